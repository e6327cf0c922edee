"""What L'Anti Gemme adds to the board of a skirmish: columns, zones, locks, puppets, gems and elixir."""
