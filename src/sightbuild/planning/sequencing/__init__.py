"""Ordering chosen bricks and adding scaffolds, so that every step holds."""
