"""The free hand: the rules pause, and a playtester edits the position or sets the next dice."""
