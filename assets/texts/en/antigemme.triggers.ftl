# An event follows "When", and a count is the subject of a comparison.

antigemme-refusal-must_target = First choose what the house rule falls on.
antigemme-refusal-not_a_target = **{ $name }** cannot fall on that. Choose from: { $targets }.
antigemme-event-turn_start = a game turn starts
antigemme-event-turn_end = a game turn ends
antigemme-event-control = the control phase comes
antigemme-event-tactical = a tactical roll is thrown
antigemme-event-first = you say who acts first
antigemme-event-deploy = you deploy a unit
antigemme-event-withdraw = you withdraw a unit that has no room
antigemme-event-activate = you activate a unit
antigemme-event-choose_again = a house rule stops your unit’s first action
antigemme-event-end = your unit ends its activation
antigemme-event-move = your unit moves or flees
antigemme-event-attack = your unit has shot, struck or cast
antigemme-event-test = you roll a test
antigemme-event-wound = you wound a model
antigemme-event-heal = you heal a model
antigemme-event-modify = you change a unit’s profile
antigemme-event-rout = your unit is routed
antigemme-event-rally = your unit rallies
antigemme-event-cornered = your routed unit has no way to flee
antigemme-event-destroyed = your unit is destroyed
antigemme-event-damage = you damage a column
antigemme-event-column_falls = you bring a column down
antigemme-event-unlock = you release the gem that unlocks the columns
antigemme-event-gem = you release a gem
antigemme-event-take = your unit takes gems
antigemme-event-drop = your unit drops gems
antigemme-event-elixir = you drink elixir, or an effect changes it
antigemme-event-points = your victory points change
antigemme-event-appear = puppets are called up at a column
antigemme-event-column_roll = a column rolls for its place in the turn
antigemme-event-column_acts = a column acts
antigemme-event-puppet_move = a puppet moves
antigemme-event-vanish = a puppet vanishes
antigemme-event-will_miss = you are given an activation to miss
antigemme-event-miss_turn = you miss an activation
antigemme-event-resolve = you are asked for results from your own book
antigemme-event-roll = you roll a die for an effect
antigemme-event-time_up = the clock runs out
antigemme-event-house_rule = a house rule fires for you

antigemme-count-turn = the game turn
antigemme-count-points = your score in victory points
antigemme-count-lead = your lead in victory points
antigemme-count-elixir = your elixir
antigemme-count-pairs = your number of pairs of gems
antigemme-count-gems = your number of gems
antigemme-count-units = your number of units on the table
antigemme-count-models = your number of models on the table
antigemme-count-opponent_units = your opponent’s number of units on the table
antigemme-count-columns = the number of standing columns
antigemme-count-puppets = the number of puppets

antigemme-rule-effect-wound =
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
antigemme-rule-effect-heal =
    { $who ->
        [self] Your unit
       *[other] The unit of your choice
    } regains up to { $count } Health.
antigemme-rule-effect-modify =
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
antigemme-rule-effect-appear =
    { $count ->
        [one] A puppet appears
       *[other] { $count } puppets appear
    } at a standing column.
antigemme-rule-effect-drop_gems =
    { $who ->
        [self] Your unit
       *[other] The unit of your choice
    } drops { $count ->
        [one] a gem
       *[other] { $count } gems
    }.
antigemme-rule-effect-rout =
    { $who ->
        [self] Your unit
       *[other] The unit of your choice
    } is routed.
antigemme-rule-effect-miss_turn =
    { $who ->
        [target] The unit of your choice misses
        [opponent] The opponent lets you go first for
       *[other] You let the opponent go first for
    } { $count ->
        [one] one activation
       *[other] { $count } activations
    }.

antigemme-advice-target = Choose what the house rule falls on.
antigemme-rule-puppets = Puppets · { $column }
