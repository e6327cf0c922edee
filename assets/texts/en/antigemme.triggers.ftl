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

antigemme-rule-puppets = Puppets · { $column }
antigemme-verb-elixir = drink elixir
antigemme-verb-take = take gems
antigemme-event-give = your unit hands gems to another
antigemme-count-elixir-opponent = your opponent’s elixir
antigemme-count-pairs-opponent = your opponent’s number of pairs of gems
antigemme-count-gems-opponent = your opponent’s number of gems
antigemme-count-columns-opponent = the number of standing columns
antigemme-count-puppets-opponent = the number of puppets
antigemme-count-unit_gems = the unit’s number of gems
antigemme-count-unit_gems-opponent = your opponent’s number of gems
antigemme-argument-column = the column (0 is west, 1 is east)
antigemme-argument-target_column = the target’s column (0 is west, 1 is east)
antigemme-argument-pairs = the number of pairs
antigemme-argument-pairs_missing = the number of pairs that the lock still needs
antigemme-argument-elixir = the elixir gained
antigemme-argument-change = the change in elixir
antigemme-argument-ps = the structure left
antigemme-argument-held = “the lock holds”
antigemme-argument-puppet = the puppet
antigemme-argument-puppets = one of the puppets
antigemme-argument-gems = one of the gems
antigemme-argument-receiver = the receiver
antigemme-argument-score = the column’s score
antigemme-argument-waits = the number of activations that it waits
antigemme-argument-by_dice = “dice chose the column”
antigemme-argument-fallen = “the column has fallen”
antigemme-argument-path = the route
antigemme-argument-fighter = the fighter that it goes for
antigemme-value-light = a Light gem
antigemme-value-dark = a Dark gem
antigemme-value-power = a loss of Power
antigemme-value-pairs = the pairs
antigemme-value-column = a column
antigemme-value-puppet = the puppets’
antigemme-value-puppets = puppets
antigemme-value-engage = an attack
antigemme-value-approach = an approach
antigemme-value-home = going home
antigemme-value-no_place = a lack of room
antigemme-value-columns_fallen = the fall of both columns
antigemme-filter-puppets = Puppets
antigemme-filter-puppets0 = West puppets
antigemme-filter-puppets1 = East puppets
antigemme-filter-column = a standing column
antigemme-filter-column0 = the west column
antigemme-filter-column1 = the east column
antigemme-filter-gem = a gem
antigemme-filter-light = a Light gem
antigemme-filter-dark = a Dark gem
antigemme-some-gems =
    { $count ->
        [one] a gem
       *[other] up to { $count } gems
    }
antigemme-rule-effect-drop_gems =
    { antigemme-subject } drops { $count ->
        [one] a gem
       *[other] { $count } gems
    }.
antigemme-rule-effect-give_gems = { antigemme-subject } is handed { antigemme-some-gems } by your unit, if it has the Power.
antigemme-effect-give_gems = The caster’s unit hands the target { antigemme-some-gems }, if it has the Power.
antigemme-that-effect-appear =
    { $count ->
        [one] A puppet appears
       *[other] { $count } puppets appear
    } at that column.
antigemme-refusal-must_give = First choose which gems to hand over.
antigemme-refusal-give_count = The unit **{ $unit }** can hand over { antigemme-some-gems }.
