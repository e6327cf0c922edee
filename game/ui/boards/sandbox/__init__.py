"""The sandbox on the screen."""
