"""What a declared scenario adds to the board: zones, tokens, structures, neutrals, reserves and exits."""
