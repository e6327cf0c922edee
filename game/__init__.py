"""Tablée: a tabletop simulator that knows the rules."""

import os

# pygame prints a banner when imported, and standard output carries only results.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
