"""The window: the only package that uses pygame."""
