"""Where shapes come from. Each source understands one kind of request, and gives a `Subject`."""
