lab-house-rule =
    { $name } ({ $kind ->
        [action] action
        [standing] standing rule
        [reminder] reminder
       *[other] house rule
    })
lab-option-number = option { $number }
lab-counter =
    { $name }, { $per ->
        [table] for the table
        [unit] for all of a player’s units
        [winner] for the winner
       *[seat] for each player
    }
lab-metric-counter = At the end: { $name }
lab-metric-house = Times in a game: { $name }
lab-reminders-ignored = Bots ignore reminders, which people apply by hand. So these games were played without { $names }.
lab-tab-house = House rules
lab-section-house = House rules
lab-section-house-note = A rule that hardly ever fires changes little, however strong it is.
lab-chart-fired = How often each rule fires
lab-note-fired = Average number of times in a game, with the actions used and the options picked.
lab-chart-held = How often each standing rule holds
lab-note-held = Average number of decisions in a game that players make under it.
lab-note-counter = Average value of the counter when a game ends.
lab-declined = { $name } (declined)
lab-picked = “{ $option }” in { $name }
lab-interval-below-zero = { $low } to { $high }
