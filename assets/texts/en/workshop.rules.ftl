## Lists and the gallery

workshop-about-rules = Rules can react to what happens, forbid, add actions and keep count. Click one to change it.
workshop-list-rules = Rules, in the order that they apply
workshop-list-actions = Actions
workshop-list-counters = Counters
workshop-earlier-rules = Apply it before the one above
workshop-earlier-actions = Move it up
workshop-earlier-counters = Move it up
workshop-new-counters = New counter
workshop-title-actions = Action workshop
workshop-title-counters = Counter
workshop-from-nothing = Start from a blank one
workshop-from-a-template = Or take an idea, and make it yours
workshop-kind-trigger = Reaction
workshop-kind-standing = Standing rule
workshop-kind-action = Action
workshop-kind-reminder = Reminder
workshop-about-trigger = When something happens, effects follow.
workshop-about-standing = It forbids or changes something, for as long as you say.
workshop-about-action = A new button for the player whose turn it is.
workshop-about-reminder = A rule in your own words, which players apply by hand.
workshop-comes-with =
    { $count ->
        [one] With one more rule
       *[other] With { $count } more rules
    }
workshop-still-used = **{ $name }** is still used by { $users }. Change or delete that first.

## A rule

workshop-as-players-read = Players will read
workshop-called = { $kind }: { $name }
workshop-give-name = give it a name…
workshop-rule-name = The rule’s name
workshop-rule-label = What its button says
workshop-new-action = New action
workshop-drop-rule = Leave this rule out
workshop-when = When { $event },
workshop-when-title = When…
workshop-whenever = { $event },
workshop-no-event = All through the game
workshop-at-all-times = At all times:
workshop-with = With
workshop-with-a-unit = With one of your units
workshop-then = then, { $may }:
workshop-may =
    { $may ->
        [yes] if you wish
       *[no] without asking
    }
workshop-you-may = you may do this:
workshop-how-often = This happens { $once }.
workshop-action-limits = You may do it { $once }, and { $ends }.
workshop-no-limit =
    { $action ->
        [yes] as often as you like
       *[no] every time
    }
workshop-ends-turn =
    { $ends ->
        [yes] it takes the rest of your turn
       *[no] your turn goes on
    }
workshop-by-hand = players are reminded: { $text }
workshop-write-text = write your rule here…
workshop-reminder-text = What players must do
workshop-add-remark = Add a remark for players
workshop-remark = Remark: { $text }
workshop-remark-text = A remark that follows the rule
workshop-option-is = “{ $option }” is set to { $value }.
workshop-misfit = “{ $part }” no longer fits here. Click the part in red to change it, or undo (Ctrl+Z).
workshop-needs-text = Write what players must do.
workshop-needs-standing = Say what the rule forbids or changes.
workshop-later-needs-effect = Add the effect that comes later.
workshop-endless = As it is, this action could be used without end. Limit it, have it end the turn, or have it spend what its condition asks for.

## A standing rule

workshop-add-standing = Forbid or change something
workshop-you-may-not = You may not…
workshop-for-you = Change an option, for you alone
workshop-for-profiles = Change a profile
workshop-setting = For you, { $option } is { $value }.
workshop-only-some-units = Only for some units
workshop-for-units = for { $units }
workshop-those-units = such a unit

## Conditions

workshop-if = if { $condition }
workshop-while = While { $condition }
workshop-own-if = Only if { $condition }
workshop-offered-if = Offered only if { $condition }
workshop-first-if = { $condition }
workshop-and-if = and { $condition }
workshop-or-if = or else { $condition }
workshop-always = in any case
workshop-condition-any = one of these is true:
workshop-condition-not = this is false:
workshop-condition-unit = the unit is
workshop-condition-some = there is
workshop-new-unit-condition = the unit is of some kind…
workshop-new-some-condition = there is a unit of some kind…
workshop-add-another-condition = Add another condition
workshop-and-also = And also…
workshop-or-else = Or else…
workshop-opposite = Turn it into its opposite
workshop-or-another = Or another…
workshop-typed-value = As a file or the log writes it
workshop-of-event = What has just happened
workshop-of-game = In this game
workshop-of-units = Units
workshop-of-opponents = Your opponents
workshop-opponents-count = An opponent’s…
workshop-number = A number
workshop-by-number = A fixed number…
workshop-by-count = A count or a counter…
workshop-by-minus = Minus a count or a counter…

## Filters

workshop-and = { $first } and { $second }
workshop-a-unit-that = A unit that…
workshop-add-trait = Say more about the unit
workshop-trait-near = is near …
workshop-trait-not = is not of some kind…
workshop-is-not = is not
workshop-filter-not = { $denial } ({ $units })
workshop-filter-near = is within { $within } cm of { $names }
workshop-distance = Distance (cm). At 0, they touch.

## Effects

workshop-more = More
workshop-shared-effects = Counters, dice, delays and choices
workshop-effect-add = Add to a counter
workshop-effect-set = Set a counter
workshop-effect-later = Later
workshop-effect-choose = Offer a choice
workshop-effect-say = Show a message
workshop-add-help = It goes up, or down with a negative number.
workshop-set-help = It takes a new value.
workshop-later-help = Some effects wait for a later turn.
workshop-choose-help = A player picks one of several lists of effects.
workshop-say-help = Everyone reads it, and the log keeps it.
workshop-only-if = Only if…
workshop-put-off = Put it off to a later turn
workshop-replace-effect = Replace it with…
workshop-copy = Make a copy
workshop-move-down = Do this later in the list
workshop-asides = { $effect } ({ $asides })
workshop-aside = { $title }: { $value }
workshop-comma = { $first }, { $second }
workshop-for = For
workshop-which = Which
workshop-how-much = How much. A negative number takes away.
workshop-as-usual = as usual
workshop-aim-self =
    { $on_unit ->
        [yes] your unit
       *[no] you
    }
workshop-aim-target =
    { $in_rule ->
        [yes] the unit of your choice
       *[no] the target
    }
workshop-aim-that = the one in what has just happened
workshop-aim-units = every unit of some kind
workshop-aim-among = your choice among some units
workshop-aim-usual = as usual
workshop-take-that = The one in what has just happened
workshop-another-effect = Another effect…
workshop-face = On a { $face }:
workshop-faces = Faces of the die
workshop-option = Option { $number }: { $label }
workshop-option-label = What its button says
workshop-no-label = give it a name…
workshop-add-option = Add an option
workshop-offer-only-if = Offer it only if…
workshop-new-text = Your message
workshop-field-text = Message
workshop-field-turns = Turns to wait
workshop-field-counter = Counter
workshop-field-label_fr = Label in French

## Counters and texts

workshop-counters = Counters
workshop-new-counter = A new counter…
workshop-my-counter = Gold
workshop-counter-name = The counter’s name, such as “Gold”
workshop-counter = The counter { $label } is kept { $per }. It starts at { $start }, { $min } and { $max }.
workshop-per-seat-counter = for each player
workshop-per-table-counter = for the whole table
workshop-per-unit-counter = for each unit
workshop-counter-start = Its first value
workshop-counter-min = Its lowest value
workshop-counter-max = Its highest value
workshop-no-min = has no minimum
workshop-no-max = has no maximum
workshop-min = never goes below { $limit }
workshop-max = never goes above { $limit }
workshop-used-by = It is used by { $users }, which will follow a change of its name.
workshop-unused = No rule uses it yet. Pick it in a condition, or in the effect “Add to a counter”.
workshop-quoted = “{ $text }”
workshop-in-english = { $title } (in English)
workshop-in-french = In French
workshop-optional = optional
workshop-for-choose = Who picks

## Names of the games' own effects, and of their keys

workshop-effect-extend_move = Lengthen this move
workshop-effect-move_wall = Move a wall
workshop-effect-peek = Peek at a tile
workshop-effect-give_tile = Give a tile
workshop-effect-steal_tile = Steal a tile
workshop-effect-extra_turn = Extra turn
workshop-effect-end_turn = End the turn
workshop-effect-wound_each = Wound each model
workshop-effect-remove = Take off the table
workshop-effect-revive = Bring a unit back
workshop-effect-end_battle = End the battle
workshop-effect-give_gems = Hand over gems
workshop-field-within = Reach, in cells
workshop-field-slide = Longest slide, in cells (0 for any)
workshop-field-spare_new = Spares the newest walls
workshop-field-tile = Tile
workshop-no-card = any card
workshop-no-tile = none in particular
workshop-side-any = is on any side
workshop-aim-that_own = the one that acted in what has just happened
workshop-setting-units = For such a unit, { $option } is { $value }.
workshop-add-floor = Keep a share of the usual value
workshop-floor = At least { $percent }% of the usual value is left.
workshop-percent = Per cent
workshop-field-tags = Tags
workshop-help-tags = Any words, with commas between them. House rules can pick units by their tags.
workshop-unread-counter = No rule reads the counter “{ $name }” yet, so it is shown but changes nothing. Use it in a condition, or as an effect’s number.
