"""One reader for each mesh format. Each gives parts, or raises Unreadable with the place and the cause.

They stand in for trimesh, which does not pose skins, name a malformed line or bound what a file may cost.
"""
