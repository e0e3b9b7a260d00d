"""Spatial benchmarks: reading them, answering them, and mining cases from the answers."""
