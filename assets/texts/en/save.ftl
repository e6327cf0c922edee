save-not-a-save = This is not a saved game.
save-newer-format = This game was saved in format { $found } by a newer Tablée. This version reads format { $known }: update it to open the game.
save-unknown-format = This game was saved in an unknown format, "{ $found }". This version reads format { $known }.
save-torn-line = The last line of the save (line { $line }) was cut short, so the game resumes just before it.
save-pictures-missing =
    { $count ->
        [one] A picture is
       *[other] { $count } pictures are
    } missing from { $folder }. The game itself is whole. Save as writes a file that holds its own pictures.
save-damaged = The save is damaged. { $cause }
save-unreadable = This line cannot be read ({ $detail }).
save-stray-line = This line is neither a step nor a place among the steps before it.
save-step-out-of-order = Step { $expected } should be here, and "{ $action }" is another.
save-odd-effect = "{ $name }" has an effect, "{ $effect }", that this game cannot run as it is written.
save-free-hand-events = A step of the free hand must have exactly one event.
