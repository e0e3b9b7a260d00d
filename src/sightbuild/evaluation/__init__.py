"""Measuring the planner as the papers do."""
