"""From a shape or a prompt to bricks, and from bricks to a verified order."""
