file-would-replace =
    This file exists and is not { $kind ->
        [table] the lab’s table of games
        [report] a report of the lab
        [figures] the lab’s figures
        [kit] a print-and-play kit
        [save] a saved game
        [level] a level
        [pack] a scenario pack
       *[rules] house rules
    }, so it was left alone. Choose another name.
