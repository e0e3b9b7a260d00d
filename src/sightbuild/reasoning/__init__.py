"""The Think-Capture pipeline: choose targets, measure them, and answer a question."""
