"""Photos and scans, and the geometry that places cameras and objects in them."""
