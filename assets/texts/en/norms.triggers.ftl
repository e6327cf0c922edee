# An event follows "When", and a count is the subject of a comparison.

norms-event-turn_start = your turn starts
norms-event-turn_end = your turn ends
norms-event-turn_missed = you miss a turn
norms-event-move = your pawn moves or is moved
norms-event-wall = you build a wall
norms-event-pass = you have to pass
norms-event-tile_turned = your pawn turns a tile up
norms-event-tile_taken = you take a tile from beside your pawn
norms-event-tile_played = you play a tile
norms-event-ability_used = you use your ability
norms-event-target = you are asked for an opponent and pick one
norms-event-wall_removed = you knock a wall down
norms-event-wall_put_off = your extra wall is put off to your next turn
norms-event-extra_step = you are given extra steps
norms-event-turn_owed = you are given a turn to miss
norms-event-roll = you roll a die for an effect
norms-event-no_effect = an effect on you cannot be carried out
norms-event-deal = the tiles are dealt
norms-event-character = you get your character
norms-event-first_roll = dice are rolled for the first turn
norms-event-first_player = you win the first turn
norms-event-house_rule = a house rule fires for you

norms-count-turn = the round
norms-count-steps_to_goal = your number of steps to the goal
norms-count-lead = your lead in steps over the best opponent
norms-count-hand = the number of tiles in your hand
norms-count-bag = the number of walls in the bag
norms-count-walls = the number of walls on the board
norms-count-tiles = the number of face-down tiles
norms-count-players = the number of players
