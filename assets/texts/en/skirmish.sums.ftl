skirmish-sum = { $value } against { $difficulty }: **{ $need }**
skirmish-sum-side = { $name } { $total }
skirmish-sum-in-full = { $side } ({ $terms })
skirmish-sum-difficulty = Difficulty
skirmish-sum-fear = Fear
skirmish-terms = { $first }, { $second }
skirmish-term = { $sign }{ $by } for { $source }
skirmish-term-printed = usually { $by }
skirmish-term-range = a range of { $cm } cm
skirmish-term-cover = cover
skirmish-term-bonus = the scenario
skirmish-term-effect = an effect
skirmish-term-either = { $first } or { $second }
skirmish-term-floor = the floor of 0
skirmish-term-rounding = rounding
skirmish-log-sum = { $sum }.
skirmish-log-rolled = Rolled { $faces }.
skirmish-log-sixes =
    { $count ->
        [one] The 6 added a die
       *[other] Each 6 added a die
    }: { $faces }.
skirmish-tray-sixes =
    { $count ->
        [one] A 6 adds a die
       *[other] Each 6 adds a die: { $count } more
    }
skirmish-odds-sixes = Each 6 adds a die
skirmish-odds-hit = To hit, { $sum }
skirmish-odds-cast = To cast, { $sum }
skirmish-odds-wound = To wound, { $sum }
skirmish-will-test-fear = Must pass a fear test, or flee. { $sum }
