"""Fitting bricks, plates, tiles and slopes to a fine shape: design its skin, then cover it with few parts."""
