"""Turning structures, named models, blueprints and doodles into training examples."""
