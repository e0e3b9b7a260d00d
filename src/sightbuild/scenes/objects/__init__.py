"""Objects in 3D, fused from their sightings and measured."""
