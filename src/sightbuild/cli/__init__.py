"""The command line. Each module adds its commands, and imports the heavy parts only when run."""
