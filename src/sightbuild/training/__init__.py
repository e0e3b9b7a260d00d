"""Making data sets and training the models."""
