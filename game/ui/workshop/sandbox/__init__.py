"""Making and changing a sandbox's box by mouse, in the menu and at the table."""
