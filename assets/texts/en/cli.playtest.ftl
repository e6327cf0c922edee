cli-about-playtest = Let bots play many games, and report on balance, length and what a house rule changes.
cli-flag-seats-playtest = the bots that play, as in hard,normal; they change chairs after each game (default: two normal bots)
cli-flag-seed-playtest = a whole number that fixes every game of the run (default: 1)
cli-flag-max-actions = call a game unfinished after this many actions (default: 20000)
cli-flag-vs = house rules to compare with the base, on the same seeds; may be repeated
cli-flag-sweep = compare several values of an option or of any number with the base, as in walls=20,40,60 or cards.bomb.count=1,5; repeat it to try every combination
cli-flag-tune = search a range for the value that meets --target, as in lead=3..9
cli-flag-target = what --tune aims at, as in role.monster=0.5 or turns=40
cli-flag-skill = play this many more games against each weaker bot, to see how much skill pays (default: none)
cli-flag-folder = report on the saved games in this folder, and play none
cli-flag-jobs = the number of processes; it changes no result (default: one for each core)
cli-flag-cluster = play on the Dask cluster whose scheduler has this address
cli-flag-report = write the report as one HTML file
cli-flag-csv = write a row for each game
cli-flag-saves = save the shortest, longest, unfinished and crashed games in this folder
cli-flag-make-fair = try small changes to a scenario for the side that is behind, and confirm the best on fresh seeds (--games is then 60)
cli-word-game-playtest = get, norms, antigemme or skirmish; a level or a scenario; or a folder of saved games
cli-flag-games = the number of games for each variant (default: 200); with --until, the most (default: 2000)
cli-flag-until = play until the verdicts are settled, or the intervals are within this many points
cli-flag-resume = keep the games in this file, and do not play again those that it holds
cli-flag-with-bots = with a folder of saves: bots play the same set-ups, as columns beside people’s
cli-flag-strength = play this many of the games again without each ability, spell and unit, to measure its strength (default: none; cards and tiles need none)
