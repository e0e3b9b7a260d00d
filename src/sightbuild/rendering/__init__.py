"""Pictures of builds and shapes, drawn with no display or GPU."""
