"""Measuring a real cell, and the camera's pose in it."""
