"""Judging a brick file: its steps, the finished model, and the findings in words."""
