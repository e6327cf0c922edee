"""The menu and the dialogs."""
