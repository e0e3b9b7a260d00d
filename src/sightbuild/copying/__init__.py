"""Copying a measured object: its evidence, the shape that fits it, its colours and its scale."""
