## Why the hinted action is good

norms-hint-pass = You can neither move nor build.
norms-hint-wins = It wins the game.
norms-hint-longer =
    { $count ->
        [one] { $who }’s way gets one step longer.
       *[other] { $who }’s way gets { $count } steps longer.
    }
norms-hint-narrower = It takes away one of { $who }’s shortest ways.
norms-hint-way-in = It closes one of the ways into the goal.
norms-hint-detour = It leaves your opponents one cell fewer for a detour.
norms-hint-jump-saves =
    { $count ->
        [one] The jump saves you one step.
       *[other] The jump saves you { $count } steps.
    }
norms-hint-tile =
    { $count ->
        [one] It turns up a tile, one step from the goal.
       *[other] It turns up a tile, { $count } steps from the goal.
    }
norms-hint-nearer =
    { $count ->
        [one] It brings you to one step from the goal.
       *[other] It brings you nearer: { $count } steps to go.
    }
norms-hint-steps-left =
    { $count ->
        [one] It leaves you one step from the goal.
       *[other] It leaves you { $count } steps from the goal.
    }
norms-hint-their-steps =
    { $count ->
        [one] It leaves { $who } one step from the goal.
       *[other] It leaves { $who } { $count } steps from the goal.
    }
norms-hint-shorter =
    { $count ->
        [one] Your way gets one step shorter.
       *[other] Your way gets { $count } steps shorter.
    }
norms-hint-clears = It frees a cell beside you.
norms-hint-takes-tile = You turn up a tile without stepping on it.
norms-hint-free = It comes on top of your move.
norms-hint-may-jump = It lets you jump a wall.
norms-hint-extra-wall = It gives you an extra wall.
norms-hint-may-clear = It lets you remove a wall beside you.
norms-hint-may-push = It sends a pawn back towards the edge.
norms-hint-extra-steps =
    { $count ->
        [one] Your next move gets an extra step.
       *[other] Your next move gets { $count } extra steps.
    }
norms-hint-misses =
    { $count ->
        [one] { $who } misses a turn.
       *[other] { $who } misses { $count } turns.
    }
norms-hint-you-miss =
    { $count ->
        [one] You miss a turn.
       *[other] You miss { $count } turns.
    }
norms-hint-steals = It is the tile most worth taking.
norms-hint-spares = It is the tile that you will miss least.
norms-hint-peeks = You learn what a face-down tile near your way is.
norms-hint-moves-wall = A wall can serve you better elsewhere.
norms-hint-extra-turn = You gain a turn.
