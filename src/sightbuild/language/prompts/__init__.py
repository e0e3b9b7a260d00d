"""Reading what a prompt asks to build."""
