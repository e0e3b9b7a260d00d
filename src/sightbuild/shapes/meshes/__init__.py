"""One reader for each mesh format. Each gives parts, or raises Unreadable with the place and the cause."""
