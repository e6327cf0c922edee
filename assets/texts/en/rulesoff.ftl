rulesoff-title = Take the rules off
rulesoff-help = Copy this position to a table where anything goes.
rulesoff-done = The rules are off. The game that you left is in **Saved games**, as it was.
rulesoff-too-large = With its reserves beside it, this table would be over { $most } cm long, which is too large to be copied.

## Pieces and places

rulesoff-board = Board
rulesoff-dice = Dice
rulesoff-die = D{ $faces }
rulesoff-deck = Deck
rulesoff-start = Start
rulesoff-waiting = To place
rulesoff-wall = Wall
rulesoff-walls = Walls
rulesoff-tiles = Tiles
rulesoff-played = Tiles played
rulesoff-unused = Left in the box
rulesoff-tokens = Tokens
rulesoff-wound = Wound
rulesoff-flag = Flag ({ $name })
rulesoff-leader = { $name } (leader)
rulesoff-supply = Supply
rulesoff-reserves = Reserves
rulesoff-left = Gone by an exit
rulesoff-casualties = Casualties

## Their notes

rulesoff-line = { $name }: { $value }
rulesoff-stat = { $name }{"\u00a0"}{ $value }
rulesoff-profile = { $stats }.
rulesoff-played-by = Played by { $name }.
rulesoff-wounded = Health { $left } of { $full } when the rules came off.
rulesoff-was-routed = Its unit was routed.
rulesoff-had-acted = Its unit had acted in that turn.

## Counters

rulesoff-trophies = Trophies
rulesoff-chase = Chase
rulesoff-round = Round
rulesoff-turn = Turn
rulesoff-abilities = Abilities used
rulesoff-skips = Turns to miss
rulesoff-misses = Activations to miss
rulesoff-extra_steps = Extra steps
rulesoff-extra_walls = Extra walls
rulesoff-extra_turns = Extra turns
rulesoff-numbered = { $name } { $number }
rulesoff-released-light = Light released
rulesoff-released-dark = Dark released
