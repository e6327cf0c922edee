"""The sandbox's box as a file."""
