"""The learned shape model: recogniser, prior and decoder."""
