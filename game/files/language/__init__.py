"""The rule language, from what a file holds to the core's types, and back."""
