"""Reading English: one vocabulary, the prompt's reader and the question's reader."""
