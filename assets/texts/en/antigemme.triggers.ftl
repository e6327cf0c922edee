# An event follows "When", and a count is the subject of a comparison.

antigemme-event-control = the control phase comes
antigemme-event-damage = you damage a column
antigemme-event-column_falls = you bring a column down
antigemme-event-unlock = you release the gem that unlocks the columns
antigemme-event-gem = you release a gem
antigemme-event-take = your unit takes gems
antigemme-event-drop = your unit drops gems
antigemme-event-elixir = you drink elixir, or an effect changes it
antigemme-event-appear = puppets are called up at a column
antigemme-event-column_roll = a column rolls for its place in the turn
antigemme-event-column_acts = a column acts
antigemme-event-puppet_move = a puppet moves
antigemme-event-vanish = a puppet vanishes

antigemme-count-elixir = your elixir
antigemme-count-pairs = your number of pairs of gems
antigemme-count-gems = your number of gems
antigemme-count-columns = the number of standing columns
antigemme-count-puppets = the number of puppets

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

antigemme-advice-target = Choose what the house rule falls on.
antigemme-rule-puppets = Puppets · { $column }
antigemme-verb-elixir = drink elixir
antigemme-verb-take = take gems
