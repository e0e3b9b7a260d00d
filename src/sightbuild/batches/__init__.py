"""Planning many prompts from one file."""
