"""Readers for scan layouts, videos and folders of photos."""
