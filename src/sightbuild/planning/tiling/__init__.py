"""The parts of the geometric search: prices, laying layers, local repair, colours and stock."""
