"""Data for training and evaluation: examples, rendered rooms and benchmarks."""
