## The menu and the panel
norms-level-summary = { $cells } cells, { $tiles } tiles
norms-steps-heading = Steps to goal
norms-round = Round { $number }
norms-bag = Walls in the bag **{ $count }**
norms-played = Played tiles **{ $count }**
norms-pass = Pass
norms-banner = { $who }: { $name }
norms-banner-aimed = { $who }: { $name } on { $target }
norms-ability-ready = Ready
norms-ability-waiting = Not yet
norms-ability-used = Used
norms-ability-help = Play it like a tile: drag it onto the board.
norms-controls-list =
    Arrows, Enter | Choose a cell, and step or drop there.
    W | Take a wall from the bag.
    1 to 9, A | Take up one of your tiles, or your ability.
norms-keys-line = **Arrows** aim, **Enter** plays. **W** takes a wall, **1** to **9** a tile, **A** your ability.

## The prompt
norms-advice-turn =
    Step to a lit cell{ $build ->
        [yes] , or { $keys ->
                [yes] take a wall with W
               *[no] drag a wall from the bag
            }
       *[no] {""}
    }.{ $play ->
        [tile] {" "}You may play a tile first.
        [ability] {" "}Your ability is ready.
       *[no] {""}
    }
norms-advice-holding-pawn = Put your pawn on a lit cell.
norms-advice-holding-wall = Put the wall on a dotted cell, or take a step instead.
norms-advice-play = { $keys ->
        [yes] Enter plays { $name }, and Esc puts it back.
       *[no] Drop { $name } on the board to play it.
    }
norms-advice-aim = { $keys ->
        [yes] Aim { $name } at an opponent with the arrows, then press Enter.
       *[no] Drop { $name } on an opponent.
    }
norms-advice-pass = You can neither move nor build.
norms-advice-step =
    Take { $count ->
        [one] one more step
       *[other] { $count } more steps
    }.
norms-advice-jump = Jump over a wall, to a lit cell.
norms-advice-wall =
    Choose a dotted cell to build { $count ->
        [one] your extra wall
       *[other] { $count } extra walls
    }.
norms-advice-step_back = Step back, to a lit cell.
norms-advice-step_back-other = Push { $who } back, to a lit cell.
norms-advice-remove_wall = Choose a lit wall to knock down.
norms-advice-take_tile = Choose a lit tile to take.
norms-advice-move_wall = Choose a lit wall to move.
norms-advice-move_wall-to = Choose a dotted cell for that wall.
norms-advice-peek = Choose a lit tile to look at in secret.
norms-advice-give_tile = Choose the tile that you give to { $who }.
norms-advice-steal_tile = Choose the tile that you take from { $who }.
norms-advice-build =
    You cannot move. { $keys ->
        [yes] Take a wall with W.
       *[no] Drag a wall from the bag.
    }
norms-advice-act = Use a house rule’s action.
norms-advice-choose_seat = Choose the opponent that it happens to.

## Before a drop, and under the pointer
norms-detour =
    +{ $count } { $count ->
        [one] step
       *[other] steps
    } for **{ $who }**
norms-shortcut =
    −{ $count } { $count ->
        [one] step
       *[other] steps
    } for **{ $who }**
norms-no-detour = Nobody’s way gets longer.
norms-trace-step = **{ $who }** has just left this cell.
norms-trace-wall = **{ $who }** has just built it.
norms-against = Against **{ $who }**
norms-steps-left =
    { $count ->
        [0] **The goal!**
        [one] **1** step left.
       *[other] **{ $count }** steps left.
    }
norms-turns-tile = Turns up this tile.
norms-pawn-help =
    Plays { $name }. **{ $count }** { $count ->
        [one] step
       *[other] steps
    } from the goal.
norms-owed-skips =
    Misses { $count ->
        [one] the next turn
       *[other] the next { $count } turns
    }.
norms-owed-extra-steps =
    The next move has { $count ->
        [one] one more step
       *[other] { $count } more steps
    }.
norms-owed-extra-walls =
    Builds { $count ->
        [one] an extra wall
       *[other] { $count } extra walls
    } next turn.
norms-owed-extra-turns =
    Has { $count ->
        [one] an extra turn
       *[other] { $count } extra turns
    } to come.
norms-thing-goal = The goal
norms-thing-goal-help = The first pawn to get here wins.
norms-thing-wall = A wall
norms-thing-wall-help = No pawn can step here.
norms-thing-tile = A face-down tile
norms-thing-tile-help = Step here to turn it up. It may help you, or send you back.
norms-known-tile = Face down: { $name }
norms-seen-by = Seen in secret by **{ $who }**.
norms-turns-known = Turns up **{ $name }**.
norms-take-up = Show the tiles that I know
norms-hand-over = **{ $name }** knows a face-down tile. The others look away.
norms-face-down-hint = **Your hint is ready.** Point at a tile that you have seen to read it.
norms-trace-moved = **{ $who }** has just moved it here.
norms-thing-hole = A fountain
norms-thing-hole-help = Nobody can enter it, or jump over it.
norms-thing-terminus = Terminus
norms-thing-terminus-help = The Terminus tile sends **{ $who }** here.
norms-thing-start = A start
norms-thing-start-help = **{ $who }** starts here. No wall can be built on it.
norms-thing-bag = The bag of walls
norms-thing-bag-help = Instead of moving, drag a wall onto any free cell. It must not cut off the way to the goal.

## The log
norms-log-rolled = **{ $die }** for { $who }
norms-log-first_roll = Dice for the first turn: { $rolls }.
norms-log-tie = A tie, so they roll again: { $rolls }.
norms-log-first_player = **{ $who }** starts.
norms-log-move =
    **{ $who }** { $kind ->
        [jump] jumps over a wall
        [step_back] steps back
        [pushed] is pushed back
        [terminus] rides to the Terminus
        [swap] changes places
       *[step] takes a step
    }.
norms-log-wall = **{ $who }** builds a wall.
norms-log-wall-slows = **{ $who }** builds a wall: { $detours }.
norms-log-wall_removed = **{ $who }** knocks a wall down.
norms-log-wall_moved = **{ $who }** moves a wall.
norms-log-wall_moved-slows = **{ $who }** moves a wall: { $detours }.
norms-log-peek = **{ $who }** looks in secret at a face-down tile.
norms-log-tile_seen = It is a **{ $name }** tile.
norms-log-tile_given =
    { $out_of ->
        [box] **{ $who }** gets a **{ $name }** tile from the box.
       *[hand] { $giver } gives **{ $who }** a **{ $name }** tile.
    }
norms-log-tile_stolen = **{ $who }** takes a **{ $name }** tile from { $target }.
norms-log-extra_turn =
    **{ $who }** will play { $count ->
        [one] an extra turn
       *[other] { $count } extra turns
    }.
norms-log-turn_cut = **{ $who }**’s turn ends there.
norms-log-wall_put_off =
    **{ $who }** will build { $count ->
        [one] an extra wall
       *[other] { $count } extra walls
    } next turn.
norms-log-tile_turned =
    **{ $who }** turns up a **{ $name }** tile{ $fate ->
        [kept] , and keeps it
       *[acts] {""}
    }.
norms-log-tile_taken =
    **{ $who }** takes a **{ $name }** tile{ $fate ->
        [discarded] , which is discarded
       *[kept] {""}
    }.
norms-log-tile_played =
    **{ $who }** plays the **{ $name }** tile{ $aimed ->
        [yes] {" "}on { $target }
       *[no] {""}
    }.
norms-log-ability_used =
    **{ $who }** uses **{ $name }**{ $aimed ->
        [yes] {" "}on { $target }
       *[no] {""}
    }.
norms-log-target = **{ $who }** picks { $target }.
norms-log-extra_step =
    **{ $who }** will take { $count ->
        [one] one more step
       *[other] { $count } more steps
    }.
norms-log-turn_owed =
    **{ $who }** will miss { $count ->
        [one] a turn
       *[other] { $count } turns
    }.
norms-log-turn_missed = **{ $who }** misses this turn.
norms-log-no_effect =
    **{ $who }** { $effect ->
        [step_back] cannot step back
        [jump] cannot jump
        [extra_wall] cannot build the extra wall
        [remove_wall] has no wall to knock down
        [move_wall] has no wall to move
        [take_tile] has no tile to take
        [steal_tile] has no tile to take
        [give_tile] has no tile to give
        [peek] has no tile to look at
        [extend_move] has no move to lengthen
       *[other] cannot do that here
    }.
norms-log-roll = **{ $who }** rolls a { $die }.
norms-log-pass = **{ $who }** passes.
norms-log-win = **{ $who }** wins!

## The hint and the free hand
norms-suggest-move = Go to the marked cell.
norms-suggest-wall = Build on the marked cell.
norms-suggest-cell = Choose the marked cell.
norms-suggest-seat = Choose { $who }.
norms-suggest-tile = Choose “{ $name }”.
norms-suggest-play = Play “{ $name }”.
norms-suggest-aim = Play “{ $name }” on { $who }.
norms-suggest-pass = Pass.
norms-free-bag = Walls in the bag
norms-free-hand = { $who }’s tiles
norms-free-skips = Turns that { $who } misses
norms-free-taken = That cell already has a wall or a tile.
norms-free-pawn-stays = Every seat needs its pawn on the board.
norms-to-play = To play
norms-refusal-pawn_on_wall-here = { $who } would stand on a wall.
norms-refusal-pawn_on_tile-here = { $who } would stand on a face-down tile.
norms-refusal-wall_on_landmark-here = A wall cannot stand on the goal, a start or a Terminus.
norms-refusal-wall_on_tile-here = A wall cannot stand on a face-down tile.
