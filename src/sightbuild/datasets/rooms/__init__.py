"""Ray-traced rooms with exact depth and poses, and questions about them."""
