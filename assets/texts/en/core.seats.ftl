## Resigning

core-log-resigned = **{ $who }** resigns.
core-refusal-has_resigned = { $who } has resigned.
core-position-resigned = "resigned" must list seats of this game, each once, and leave at least one.
core-position-resigned-to-move = A seat that has resigned cannot move, and a game cannot go on with one side. Undo the resignation first.
core-bad-resignation = "{ $text }" is not an action. Write "resign" and the number of a seat, such as "resign 0".
core-which-seat =
    { $seat ->
        [0] First seat
        [1] Second seat
        [2] Third seat
       *[3] Fourth seat
    }
