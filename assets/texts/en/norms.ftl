norms-title = Les Norms
norms-tagline = Race to the heart, and build walls.
norms-outcome-goal = { $winner } reaches the goal first, and wins.
norms-outcome-resigned = { $winner } wins by resignation.
norms-outcome-effect = { $winner } wins by a house rule.

## Names

norms-name-gordon = Gordon
norms-name-felicia = Felicia
norms-name-edrick = Edrick
norms-name-franck = Franck
norms-name-shiny = Shiny
norms-name-deny = Deny
norms-name-any = Drawn at random
norms-name-helico = Heli-tractor
norms-name-bedrull = Bed Rull
norms-name-stop = Stop!
norms-name-hairpin = Hairpin bend
norms-name-terminus = Terminus
norms-name-trap = Trap
norms-name-lovestruck = Lovestruck
norms-name-cold_shoulder = Cold shoulder
norms-name-leapfrog = Leapfrog
norms-name-sledgehammer = Sledgehammer
norms-name-magpie = Magpie
norms-name-shove = Shove
norms-name-own_ability = Own ability
norms-terminus-of = { $who }’s Terminus

## Options

norms-option-walls = Walls in the bag
norms-option-walls-help = How many walls the players share.
norms-option-tiles = Special tiles
norms-option-tiles-help = How many tiles of each kind are shuffled onto the spots.
norms-option-characters = Characters
norms-option-characters-help = For each seat: a character, "any" to draw one, or a character file.
norms-option-tiles_per_turn = Tiles in a turn
norms-option-tiles_per_turn-help = How many tiles or abilities you may play before you move or build.
norms-option-steps = Steps in a move
norms-option-steps-help = How many steps a move has, before any extra ones.
norms-option-pawns_block = Pawns block
norms-option-pawns_block-help = A pawn cannot step or jump onto another pawn’s cell.
norms-option-build_reach = Reach for building
norms-option-build_reach-help = How far from your pawn you may put a wall, in cells as the crow flies. 0 is anywhere.
norms-option-goal_open = The goal is open
norms-option-goal_open-help = A pawn may enter the goal. A standing rule can close it to a player who has yet to earn it.
norms-warning-goal-closed = The goal is closed, and no rule opens it, so nobody can win by reaching it.
norms-option-teams = Teams
norms-option-teams-help = Each seat’s team. A team wins as soon as one of its pawns reaches the goal.
norms-option-stop_next_turn = Stop! waits a turn
norms-option-stop_next_turn-help = An extra wall is built at the start of your next turn, not right away.
norms-option-abilities = Abilities
norms-option-abilities-help = The characters have their abilities when the number of players is even.
norms-option-abilities_when_odd = Abilities at odd tables
norms-option-abilities_when_odd-help = Abilities also work with three or five players.
norms-option-ability_uses = Uses of an ability
norms-option-ability_uses-help = How many times in a game each ability works.
norms-option-partner_ahead = Partner must be ahead
norms-option-partner_ahead-help = An ability works only while your partner is nearer the goal than you, as the crow flies.

## Refusals: the turn

norms-refusal-game_over = The game is over.
norms-refusal-cannot_pass = You can pass only when you can neither move nor build.
norms-refusal-nothing_to_choose = There is nothing to choose now. Move or build.
norms-refusal-too_late_to_play = Tiles and abilities are played **before** you move or build.
norms-refusal-no_more_plays =
    { $count ->
        [0] No tile or ability can be played in this game.
        [one] You have already played a tile or an ability this turn.
       *[other] You have already played { $count } tiles or abilities this turn.
    }
norms-refusal-must_step = Your move is not over: take your next step.
norms-refusal-must_jump = You must jump straight over a neighbouring wall, to the cell behind it.
norms-refusal-must_build = Build your extra wall first.
norms-refusal-must_step_back = Step back first, to a cell farther from the goal as the crow flies.
norms-refusal-must_choose_cell = Choose a cell first.
norms-refusal-must_choose_seat = Choose an opponent first.
norms-refusal-must_choose_tile = Choose one of the tiles in that hand first.

## Refusals: moving

norms-refusal-off_board = There is no cell { $cell } on this board.
norms-refusal-not_a_neighbour = That cell is not next to **{ $who }**. A pawn goes one cell at a time.
norms-refusal-wall_in_the_way = A wall stands on that cell.
norms-refusal-pawn_in_the_way = **{ $who }** is on that cell, and pawns block in this game.
norms-refusal-goal_closed = A house rule keeps **the goal** closed to you for now.
norms-refusal-no_wall_to_jump = There is no wall to jump over in that direction.
norms-refusal-hole_is_no_wall = A hole is not a wall, so you cannot jump over it.
norms-refusal-landing_shut_in = You would land on a cell with no way to the goal.
norms-refusal-not_farther = A step back must end farther from the goal **as the crow flies**. That cell is { $there } away, and the pawn { $here }.
norms-refusal-tile_in_the_way = This step back cannot end on a face-down tile.

## Refusals: building

norms-refusal-bag_empty = The bag has no wall left.
norms-refusal-wall_off_board = A wall must stand on the board, which has no cell { $cell }.
norms-refusal-cell_taken =
    { $what ->
        [goal] A wall cannot stand on **the goal**.
        [start] A wall cannot stand on **a start**.
        [terminus] A wall cannot stand on **a Terminus**.
        [pawn] A wall cannot stand on **a pawn**.
        [tile] A wall cannot stand on **a face-down tile**.
       *[wall] There is already **a wall** there.
    }
norms-refusal-would_enclose = A wall here would shut **{ $who }** in. Every pawn and Terminus needs a way to the goal.
norms-refusal-wall_too_far =
    In this game, a wall must stand { $reach ->
        [one] next to
       *[other] within { $reach } cells of
    } **{ $who }**.
norms-refusal-wall_must_move = The wall must go to another cell.
norms-refusal-slide_too_long =
    This wall can be moved by { $reach ->
        [one] one cell
       *[other] { $reach } cells
    } at most.
norms-refusal-wall_is_new = The previous player has just built or moved that wall, so it must stay.
norms-refusal-wall_is_stuck = That wall has no cell to go to.

## Refusals: tiles and abilities

norms-refusal-unknown_tile = There is no tile called "{ $name }". { $hint }
norms-refusal-tile_not_held = You hold no **{ $name }** tile.
norms-refusal-acts_at_once = **{ $name }** acts when it is turned up, and cannot be played from the hand.
norms-refusal-needs_target = **{ $name }** is played against an opponent: say which.
norms-refusal-takes_no_target = **{ $name }** is not played against anyone.
norms-refusal-no_such_seat = There is no seat { $seat }: the seats run from 0 to { $last }.
norms-refusal-a_teammate = { $who } is your teammate. Choose an opponent.
norms-refusal-not_an_opponent = Choose an opponent, not yourself.
norms-refusal-no_jump = There is no wall beside you that you could jump over.
norms-refusal-no_room_for_wall = No wall can be built: the bag is empty, or no cell would take one.
norms-refusal-no_wall_near = There is no wall near enough for you to remove.
norms-refusal-no_tile_near = There is no face-down tile near enough for you to take.
norms-refusal-out_of_reach = Choose a cell next to **{ $who }**.
norms-refusal-no_wall_there = That cell has no wall.
norms-refusal-no_tile_there = That cell has no face-down tile.
norms-refusal-cell_too_far = Choose a cell within { $reach } cells of **{ $who }**.
norms-refusal-pawn_too_far = **{ $who }** is too far away for this.
norms-refusal-nobody_in_reach = That would reach no pawn from here.
norms-refusal-empty_hand = **{ $who }** holds no tile.
norms-refusal-already_seen = You have already looked at that tile.
norms-refusal-no_wall_to_move = There is no wall that you could move.
norms-refusal-no_tile_to_see = There is no new face-down tile that you could look at.
norms-refusal-no_tile_to_give = You have no tile to give.
norms-refusal-no_tile_to_steal = That hand has no tile to take.
norms-refusal-abilities_off = Abilities are turned off in this game.
norms-refusal-odd_players = Abilities are not used with an odd number of players.
norms-refusal-ability_spent = You have used up your ability.
norms-refusal-partner_absent = This ability needs its partner, **{ $who }**, who is not in the game.
norms-refusal-partner_not_ahead = This ability works only while **{ $who }** is nearer the goal than you **as the crow flies**, whatever is in the way: { $who } is { $theirs } away, and you are { $yours }.

## Problems of a level or a set-up

norms-refusal-not_hexagonal = Les Norms needs a hexagonal map. In Tiled, set the map’s orientation to Hexagonal (Staggered).
norms-refusal-no_goal = The board has no goal. Give one cell a tile of the class "goal".
norms-refusal-several_goals = The board has goals at { $cells }, but needs exactly one.
norms-refusal-no_character =
    The { $kind ->
        [terminus] Terminus
       *[start] start
    } at { $cells } has no "character" property.
norms-refusal-unknown_character =
    The { $kind ->
        [terminus] Terminus
       *[start] start
    } at { $cells } belongs to "{ $name }", who is not a character. { $hint }
norms-refusal-several_starts = { $who } has starts at { $cells }, but needs exactly one.
norms-refusal-several_termini = { $who } has Terminus cells at { $cells }, but needs exactly one.
norms-refusal-no_terminus = { $who } has a start at { $cells }, but no Terminus.
norms-refusal-no_start = { $who } has a Terminus at { $cells }, but no start.
norms-refusal-two_classes = The cell { $cells } cannot be both "{ $first }" and "{ $second }".
norms-refusal-shared_start = The cell { $cells } is the start of more than one character.
norms-refusal-no_way =
    { $who }’s { $kind ->
        [terminus] Terminus
       *[start] start
    } at { $cells } has no way to the goal.
norms-refusal-too_few_starts =
    The board has { $starts ->
        [0] no start
        [one] only one start
       *[other] only { $starts } starts
    } for { $seats } players.
norms-refusal-unknown_pick = There is no character called "{ $name }". { $hint }
norms-refusal-same_corner = { $who } share { $corner }’s corner, so only one of them can play.
norms-refusal-own_partner = { $who } and their partner start from the same corner, so they can never play together. Choose another partner.
norms-refusal-picked_twice = { $who } is picked for more than one seat.
norms-refusal-pick_has_no_start = { $who } is picked, but has no start on this board.
norms-refusal-ability_of_nobody = The new ability "{ $name }" needs a "character", to say whose it is.

## Faults of an action or a position

norms-not-an-action = "{ $text }" is not an action. Write "move q,r", "wall q,r", "use TILE [SEAT]", "ability [SEAT]", "choose q,r", "choose SEAT" or "pass".
norms-position-players = "players" lists { $found }, but the game has { $seats } seats.
norms-position-character = No character called "{ $name }" has a start on this board. { $hint }
norms-position-character-twice = Two players have the character "{ $name }".
norms-position-cell = "{ $key }" has "{ $cell }", which is not a cell of this board.
norms-position-terminus = "terminus" is { $cell }, which is not a Terminus of this board.
norms-position-tile = "{ $key }" has the unknown tile "{ $name }". { $hint }
norms-position-hidden-tile = A tile is "?". Start from the whole state, not from what one seat sees.
norms-refusal-pawn_on_wall = { $who } stands on the wall at { $cell }.
norms-refusal-pawn_on_tile = { $who } stands on the face-down tile at { $cell }.
norms-refusal-pawn_on_goal = { $who } stands on the goal, but is not the winner.
norms-refusal-wall_on_landmark = The wall at { $cell } stands on the goal, a start or a Terminus.
norms-refusal-wall_on_tile = The wall at { $cell } stands on a face-down tile.
norms-refusal-tile_on_goal = A face-down tile lies on the goal.
norms-refusal-shut_in = The walls shut { $who } in, with no way to the goal.

norms-use-special_tile =
    { $when ->
        [at_once] It acts as it is turned up.
       *[held] Keep it, and play it before a move.
    } { $effects }
