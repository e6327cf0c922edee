"""What L'Anti Gemme adds to the editor of a skirmish."""
