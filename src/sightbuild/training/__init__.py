"""Training the networks and the reasoner."""
