"""Reading a question: its options, the things and images that it mentions, and its point of view."""
