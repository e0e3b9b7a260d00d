"""Answering from the measurements alone, where the question is understood and they settle it."""
