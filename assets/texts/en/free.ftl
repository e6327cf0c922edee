free-title = Free hand
free-help = Pause the rules, to try a position.
free-help-secret = Pause the rules. It shows every hand, and the deck.
free-prompt = **Free hand.** Drag any piece; drop it off the board to remove it.
free-resume = Resume
free-piece-help = Drag it anywhere. To remove it, drop it off the board or press Delete.
free-supply = Drag onto the board
free-dice = The next dice
free-dice-help = Click faces, and the next dice will show them in turn.
free-dice-set = They will show **{ $faces }**.
free-dice-clear = Leave them to chance
free-turn = Who is to play
free-fields = Hands and counts
free-take-out = **{ $piece }**. Click to take it out.
free-put-in = Put one in

## The log
free-log = **Free hand.** { $what }
free-log-look = Everything is turned face up.
free-log-move = Moved: { $piece }.
free-log-add = Added: { $piece }.
free-log-remove = Removed: { $piece }.
free-log-set = { $field }: { $value }.
free-log-give = { $field }: one more.
free-log-take = { $field }: one fewer.
free-log-turn = { $who } is to play.
free-log-dice =
    { $count ->
        [0] The next dice are left to chance.
        [one] The next die will show { $faces }.
       *[other] The next dice will show { $faces }.
    }

free-log-lesson = The tutorial sets the scene.
free-log-box = The box has changed, and the table now matches it.
