"""Our widgets. A screen builds a tree of them anew whenever what it shows changes."""
