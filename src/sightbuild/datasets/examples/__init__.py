"""Turning structures, named models, procedural families and doodles into training examples."""
