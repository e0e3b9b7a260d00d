"""The learned model that proposes the next block."""
