"""The driver of a real xArm6."""
