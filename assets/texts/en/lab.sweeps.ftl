
## The numbers that can be varied

lab-key-trail = { $first } › { $then }
lab-key-entry = No. { $number }
lab-key-condition = if { $count } { $sign }
lab-key-cards = Cards
lab-key-tiles = Tiles
lab-key-abilities = Abilities
lab-key-characters = Characters
lab-key-spells = Spells
lab-key-counters = Counters
lab-key-rules = Rules
lab-key-actions = Actions
lab-key-objectives = Objectives
lab-key-reserves = Reserves
lab-key-neutrals = Neutrals
lab-key-armies = Armies
lab-key-amount = How many
lab-key-outcomes = Face
lab-key-not = Except
lab-key-start = Starts at
lab-key-min = Least
lab-key-max = Most
lab-key-points = Points
lab-key-from_turn = From turn
lab-key-seat = Seat, from 0
lab-key-turn = Turn of arrival
lab-key-roll = Roll to arrive
lab-key-floor_percent = Least percentage left
lab-key-filter-within = Distance
lab-key-base = Base
lab-key-move = Move
lab-key-range = Range
lab-key-reach = Reach
lab-key-needs-number = { $key } takes a number, and "{ $text }" is not one.
lab-in-variant = { $name }: { $cause }
lab-key-unset = not set

## Curves

lab-tab-sweep = Curves
lab-section-sweep = Value by value
lab-section-sweep-note = Each point has its 95% interval. The ringed one is the base, and a dashed line is an even share.
lab-curve-point = { $name }: { $figure }
lab-form-second = A second thing to vary, for a grid
lab-form-add-second = Vary a second thing
lab-form-drop-second = Vary only the first
lab-form-now = Now { $value }
lab-form-variable = What to vary
lab-mode-sweep-help = An option or any number, at each value that you list.
lab-mode-tune-help = Search for the value of a number that meets your target.
lab-unknown-key =
    Nothing here is called "{ $name }".{ $count ->
        [0] { "" }
       *[other] { " " }Did you mean { $nearest }?
    } Add --keys to list all that can be varied.
lab-key-changed = **{ $name }**: { $now } instead of { $before }.
