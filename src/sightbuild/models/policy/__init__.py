"""The motor policy's network, and the layout of its inputs and outputs."""
