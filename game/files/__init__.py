"""Everything that is read from or written to a disk: levels, house rules, saves, texts and settings."""
