"""Encoders, networks and their weights."""
