"""Reading a question: its options, the objects and images that it mentions, and its point of view."""
