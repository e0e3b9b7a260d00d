"""LeRobot's data set format, version 3.0, written and read without the `lerobot` package."""
