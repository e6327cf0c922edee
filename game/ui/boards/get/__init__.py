"""GET in the window."""
