"""Measuring speed: every feature on a small and a large input, and some of them beside their baselines."""
