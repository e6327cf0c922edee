skirmish-refusal-must_target = First choose what the house rule falls on.
skirmish-refusal-not_a_target = **{ $name }** cannot fall on that. Choose from: { $targets }.
skirmish-event-turn_start = a game turn starts
skirmish-event-turn_end = a game turn ends
skirmish-event-tactical = a tactical roll is thrown
skirmish-event-first = you say who acts first
skirmish-event-deploy = you deploy a unit
skirmish-event-withdraw = you withdraw a unit that has no room
skirmish-event-activate = you activate a unit
skirmish-event-choose_again = a house rule stops your unit’s first action
skirmish-event-end = your unit ends its activation
skirmish-event-move = your unit moves or flees
skirmish-event-attack = your unit has shot, struck or cast
skirmish-event-test = you roll a test
skirmish-event-wound = you wound a model
skirmish-event-heal = you heal a model
skirmish-event-modify = you change a unit’s profile
skirmish-event-rout = your unit is routed
skirmish-event-rally = your unit rallies
skirmish-event-cornered = your routed unit has no way to flee
skirmish-event-destroyed = your unit is destroyed
skirmish-event-points = your victory points change
skirmish-event-will_miss = you are given an activation to miss
skirmish-event-miss_turn = you miss an activation
skirmish-event-resolve = you are asked for results from your own book
skirmish-event-roll = you roll a die for an effect
skirmish-event-time_up = the clock runs out
skirmish-event-house_rule = a house rule fires for you
skirmish-count-turn = the game turn
skirmish-count-points = your score in victory points
skirmish-count-lead = your lead in victory points
skirmish-count-units = your number of units on the table
skirmish-count-models = your number of models on the table
skirmish-count-opponent_units = your opponent’s number of units on the table
skirmish-rule-effect-wound =
    { $who ->
        [self] Your unit
       *[other] The unit of your choice
    } takes { $strength ->
        [0] { $count ->
            [one] a wound
           *[other] { $count } wounds
        }
       *[other] { $count ->
            [one] a hit
           *[other] { $count } hits
        } of Strength { $strength }
    }.
skirmish-rule-effect-heal =
    { $who ->
        [self] Your unit
       *[other] The unit of your choice
    } regains up to { $count } Health.
skirmish-rule-effect-modify =
    { $who ->
        [self] Your unit
       *[other] The unit of your choice
    } adds { $count } to its { $stat ->
        [resilience] Resilience until it next activates
        [defence] Defence until it next activates
        [attack] Attack for its next activation
        [strength] Strength for its next activation
        [accuracy] Accuracy for its next activation
        [courage] Courage for its next activation
        [dice] combat dice for its next activation
       *[move] Move for its next activation
    }.
skirmish-rule-effect-rout =
    { $who ->
        [self] Your unit
       *[other] The unit of your choice
    } is routed.
skirmish-rule-effect-miss_turn =
    { $who ->
        [target] The unit of your choice misses
        [opponent] The opponent lets you go first for
       *[other] You let the opponent go first for
    } { $count ->
        [one] one activation
       *[other] { $count } activations
    }.
skirmish-verb-walk = walk
skirmish-verb-run = run
skirmish-verb-assault = assault
skirmish-verb-close = close in
skirmish-verb-shoot = shoot
skirmish-verb-strike = strike
skirmish-verb-cast = cast
skirmish-verb-end = end an activation
skirmish-verb-target = pick a target for an effect
