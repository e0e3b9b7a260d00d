"""The frozen pretrained encoders of text and pictures."""
