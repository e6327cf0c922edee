cli-flag-from = finish a saved game many times from one of its steps (default: its present one), in place of new games
cli-shape-from = SAVE[:STEP]
cli-flag-keys = list every key that --sweep and --tune take, with its present value, and play nothing
