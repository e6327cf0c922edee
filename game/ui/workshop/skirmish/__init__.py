"""The skirmish in the workshop."""
