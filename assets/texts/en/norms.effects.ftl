# A `bare` text is an effect on pawns, before anything is said of its reach.

norms-bare-extra_step =
    { $who ->
        [opponent] An opponent’s next move
        [opponents] Each opponent’s next move
        [teammates] Each teammate’s next move
        [everyone] Each player’s next move
       *[self] Your next move
    } has { $count ->
        [one] one more step
       *[other] { $count } more steps
    }.
norms-effect-extra_wall =
    Build { $count ->
        [one] one more wall
       *[other] { $count } more walls
    }.
norms-option-effect-extra_wall =
    Build { $count ->
        [one] one more wall
       *[other] { $count } more walls
    } { $stop_next_turn ->
        [yes] at the start of your next turn
       *[no] at once
    }.
norms-effect-jump = { norms-rule-effect-jump } If you have yet to move, this is your move’s first step.
norms-rule-effect-jump =
    Jump straight over a neighbouring wall{ $count ->
        [one] {""}
       *[other] , up to { $count } times
    }.
norms-bare-step_back =
    { $who ->
        [opponent] Push an opponent back
        [opponents] Push each opponent back
        [teammates] Push each teammate back
        [everyone] Push each pawn back
       *[self] Step back
    } { $count ->
        [one] one cell
       *[other] { $count } cells
    }{ $avoid_tiles ->
        [yes] , but not onto a tile
       *[no] {""}
    }. Back is away from the goal as the crow flies. A pawn that cannot go back misses a turn.
norms-bare-to_terminus =
    { $who ->
        [opponent] Send an opponent to their Terminus.
        [opponents] Send each opponent to their Terminus.
        [teammates] Send each teammate to their Terminus.
        [everyone] Send each player to their Terminus.
       *[self] Go to your Terminus.
    }
norms-bare-swap_places = Swap places with an opponent.
norms-bare-miss_turn =
    { $who ->
        [opponent] An opponent misses
        [opponents] Each opponent misses
        [teammates] Each teammate misses
        [everyone] Each player misses
       *[self] You miss
    } { $count ->
        [one] a turn
       *[other] { $count } turns
    }.
norms-effect-win =
    { $who ->
        [opponent] An opponent wins the game.
       *[self] You win the game.
    }
norms-effect-roll = A die decides what happens.
norms-bare-extra_turn =
    { $who ->
        [opponent] An opponent plays
        [opponents] Each opponent plays
        [teammates] Each teammate plays
        [everyone] Each player plays
       *[self] You play
    } { $count ->
        [one] one more turn
       *[other] { $count } more turns
    } in a row.
norms-effect-extend_move =
    The move that you are making has { $count ->
        [one] one more step
       *[other] { $count } more steps
    }.
norms-effect-end_turn = Your turn ends.
norms-effect-remove_wall =
    Put { $within ->
        [-1] { norms-neighbouring-walls }
        [1] { norms-neighbouring-walls }
       *[other] { norms-walls }{ norms-near-you }
    } back in the bag.
norms-effect-move_wall = Move { norms-walls }{ norms-near-you }{ norms-new-place }
norms-effect-take_tile =
    Take { $within ->
        [-1] { norms-neighbouring-tiles }
        [1] { norms-neighbouring-tiles }
       *[other] { norms-tiles }{ norms-near-you }
    }. One that acts at once is discarded instead.
norms-effect-peek = Look in secret at { norms-tiles }{ norms-near-you }.
norms-effect-give_tile =
    { $named ->
        [yes] { $who ->
                [self] Take
               *[other] Give { norms-whom }
            } { norms-some-tiles } from the box: “{ $tile }”.
       *[no] { $who ->
                [self] Draw { norms-some-tiles } at random from the box.
                [everyone] Give each other player { norms-some-tiles } from your hand, and draw as many at random from the box.
               *[other] Give { norms-whom } { norms-some-tiles } of your choice from your hand.
            }
    }{ norms-reach }
norms-effect-steal_tile = Take { norms-some-tiles } of your choice from the hand of { norms-whom }.{ norms-reach }
norms-effect-extra_step = { norms-bare-extra_step }{ norms-reach }
norms-effect-step_back = { norms-bare-step_back }{ norms-reach }
norms-effect-to_terminus = { norms-bare-to_terminus }{ norms-reach }
norms-effect-swap_places = { norms-bare-swap_places }{ norms-reach }
norms-effect-miss_turn = { norms-bare-miss_turn }{ norms-reach }
norms-effect-extra_turn = { norms-bare-extra_turn }{ norms-reach }

## which = "that"

norms-that-effect-extra_step = { norms-bare-extra_step } { norms-reach-that }
norms-that-effect-to_terminus = { norms-bare-to_terminus } { norms-reach-that }
norms-that-effect-swap_places = { norms-bare-swap_places } { norms-reach-that }
norms-that-effect-miss_turn = { norms-bare-miss_turn } { norms-reach-that }
norms-that-effect-extra_turn = { norms-bare-extra_turn } { norms-reach-that }
norms-that-effect-extra_wall = Build a wall on that cell, if one may stand there.
norms-that-effect-jump = Jump to that cell, however far away.
norms-that-effect-step_back =
    { $within ->
        [-1] { $who ->
                [self] Step
               *[other] Push { norms-whom }
            } back to that cell, if it is farther from the goal as the crow flies{ $avoid_tiles ->
                [yes] {" "}and has no tile
               *[no] {""}
            }.
       *[other] { norms-bare-step_back } { norms-reach-that }
    }
norms-that-effect-remove_wall = Put that wall back in the bag.
norms-that-effect-move_wall = Move that wall{ norms-new-place }
norms-that-effect-take_tile = Take that face-down tile. If it acts at once, it is discarded instead.
norms-that-effect-peek = Look in secret at that face-down tile.
norms-that-effect-give_tile =
    { $named ->
        [yes] { norms-effect-give_tile }
       *[no] Give that tile to { norms-whom }, if it is in your hand.{ norms-reach }
    }
norms-that-effect-steal_tile = Take that tile from the hand of { norms-whom }.{ norms-reach }

## Parts of those sentences. A `within` that is left out is -1.

norms-whom =
    { $who ->
        [opponent] an opponent
        [opponents] each opponent
        [teammates] each teammate
        [everyone] each player
       *[self] yourself
    }
norms-walls =
    { $count ->
        [one] a wall
       *[other] up to { $count } walls
    }
norms-neighbouring-walls =
    { $count ->
        [one] a neighbouring wall
       *[other] up to { $count } neighbouring walls
    }
norms-tiles =
    { $count ->
        [one] a face-down tile
       *[other] up to { $count } face-down tiles
    }
norms-neighbouring-tiles =
    { $count ->
        [one] a neighbouring face-down tile
       *[other] up to { $count } neighbouring face-down tiles
    }
norms-some-tiles =
    { $count ->
        [one] a tile
       *[other] { $count } tiles
    }
norms-near-you =
    { $within ->
        [-1] {""}
        [1] {" "}next to your pawn
       *[other] {" "}within { $within } cells of your pawn
    }
norms-new-place =
    { $slide ->
        [0] {" "}to any other cell
        [1] {" "}to a cell next to it
       *[other] {" "}by at most { $slide } cells, to one
    } where you could build.{ $spare_new ->
        [yes] {" "}A wall that the previous player has just built or moved must stay.
       *[no] {""}
    }
norms-reach =
    { $within ->
        [-1] {""}
        [0] {" "}This reaches only pawns on the same cell as yours.
        [1] {" "}This reaches only pawns within one cell of yours.
       *[other] {" "}This reaches only pawns within { $within } cells of yours.
    }
norms-reach-that =
    This reaches only pawns { $within ->
        [-1] on
        [0] on
        [1] on or next to
       *[other] within { $within } cells of
    } that cell.
