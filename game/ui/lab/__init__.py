"""The playtest lab in the window: its form, its progress and its report."""
