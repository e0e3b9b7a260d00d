"""The network that reads questions."""
