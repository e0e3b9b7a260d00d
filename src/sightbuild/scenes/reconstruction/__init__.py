"""Camera poses, depth and the ground, recovered from pictures."""
