"""Ways of choosing the bricks that fill a shape."""
