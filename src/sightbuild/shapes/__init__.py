"""Shapes on the brick grid, and ways to make them from meshes and voxel files."""
