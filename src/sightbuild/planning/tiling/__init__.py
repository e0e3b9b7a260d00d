"""The parts of the geometric search: prices, laying layers, local repair, stock and notes."""
