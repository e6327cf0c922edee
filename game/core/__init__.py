"""What every game shares: the protocol, the match, chance, options, effects and level data."""
