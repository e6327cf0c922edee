core-named = { $en }
core-as-it-is = { $text }
core-or = { $first } or { $second }
core-nor = { $first } or { $second }

## Rules

core-trigger =
    When { $event }{ $may ->
        [yes] , if you wish
       *[no] {""}
    }: { $effects }
core-trigger-if =
    When { $event }, if { $conditions }{ $may ->
        [yes] , and if you wish
       *[no] {""}
    }: { $effects }
core-while = While { $conditions }: { $holds }
core-reminder = { $text } (Apply this by hand.)
core-action = { $when }, you may do this: { $effects }
core-action-if = { $when }, if { $conditions }, you may do this: { $effects }
core-action-when = In your turn
core-action-of = With { $units }
core-ends-turn = It ends your turn.
core-once = At most { $once }.
core-once-game = once in the game
core-once-round = once in each round
core-once-seat = once for each player
core-once-turn = once in each of your turns
core-once-unit = once for each unit
core-once-object = once for each object
core-forbid = You may not { $verbs }.
core-forbid-units = With { $units }, you may not { $verbs }.
core-setting = For you, “{ $option }” is { $value }.
core-modify = { $by } { $stat } for { $units }.
core-verb-act = use a house rule’s action
core-verb-act-named = use “{ $name }”
core-verb-pick = pick an option
core-event-acted = you use a house rule’s action
core-event-picked = you pick an option
core-event-counter_changed = one of your counters changes

## Conditions

core-condition = { $count } is { $sign } { $number }
core-condition-among = { $count } is { $values }
core-condition-all = { $conditions }
core-condition-any = (either { $conditions })
core-condition-not = it is not so that ({ $conditions })
core-condition-unit = it is { $units }
core-sign-exactly = exactly
core-sign-other_than = other than
core-sign-less_than = less than
core-sign-at_most = at most
core-sign-more_than = more than
core-sign-at_least = at least
core-argument = the event’s “{ $name }”
core-argument-name = the house rule
core-argument-unit = the unit
core-argument-source = what asked
core-argument-option = the option’s number (the first is 0)
core-argument-label = the option
core-argument-label_fr = the option’s French label
core-argument-counter = the counter
core-argument-change = the counter’s change
core-argument-value = the counter’s new value
core-value-true = yes
core-value-false = no
core-count-counter =
    { $per ->
        [table] the table’s “{ $counter }”
        [unit] the unit’s “{ $counter }”
        [opponent] the highest “{ $counter }” of an opponent
       *[seat] your “{ $counter }”
    }
core-counter-of = the “{ $counter }” of { $who }
core-count-of-opponent = an opponent’s highest value for “{ $count }”
core-count-seat = your seat’s number (the first is 0)
core-count-seat-opponent = the highest number of an opponent’s seat
core-count-rank = your rank (the leader’s is 1)
core-count-rank-opponent = the worst rank of an opponent
core-count-rank-yes = no opponent is ahead of you
core-count-last = being last (1 for yes, 0 for no)
core-count-last-opponent = an opponent being last (1 for yes, 0 for no)
core-count-last-yes = you are last
core-count-last-no = you are not last

## Filters. Each trait follows "a unit that".

core-units = a unit that { $traits }
core-units-any = any unit
core-units-every = every unit that { $traits }
core-units-every-any = every unit
core-units-all = each of your units
core-filter-side-self = is yours
core-filter-side-opponent = is an opponent’s
core-filter-side-neutral = is neutral
core-filter-name =
    { $only ->
        [unit] is the unit in question
       *[other] is called { $names }
    }
core-filter-role = has the role { $names }
core-filter-tag = is tagged { $names }
core-filter-in = is in { $names }
core-filter-near =
    { $within ->
        [0] touches { $names }
       *[other] is within { $within } cm of { $names }
    }
core-filter-carrying = carries { $names }
core-filter-engaged =
    { $holds ->
        [yes] is engaged
       *[no] is not engaged
    }
core-filter-routed =
    { $holds ->
        [yes] is routed
       *[no] is not routed
    }
core-filter-other = is not the unit in question
core-filter-not = is not ({ $units })

## Effects

core-no-effect = Nothing happens.
core-roll = Roll a die of { $faces } faces.
core-roll-face = On a { $face }: { $effects }
core-after-roll = Whatever the roll: { $effects }
core-after-later = Straight away: { $effects }
core-after-choice = Whatever the choice: { $effects }
core-after-if = In any case: { $effects }
core-effect-if = If { $conditions }: { $effect }
core-variable =
    { $effect } (X is { $minus ->
        [yes] minus { $count }
       *[no] { $count }
    }.)
core-effect-add = Add { $count } to { $counter }.
core-effect-take = Take { $count } from { $counter }.
core-effect-set = Set { $counter } to { $count }.
core-effect-say = A message says: “{ $text }”
core-effect-later =
    { $turns ->
        [one] As your next turn starts
       *[other] In { $turns } turns
    }: { $effects }
core-effect-choose = Pick one.
core-option = ({ $number }) { $effects }
core-option-if = Only if { $conditions }: { $effects }
core-labelled = { $label }: { $effects }
core-for = For { $who }: { $effects }
core-who-self = you
core-who-opponent = an opponent
core-who-opponents = each opponent
core-who-teammates = each teammate
core-who-everyone = each player
core-who-both = each player
core-who-chosen = the player of your choice
core-who-target = the unit of your choice
core-who-that = that unit
core-who-units = every one that is { $units }
core-who-among = { $units }, of your choice

## The log

core-house-rule = House rule for **{ $who }**: { $name }.
core-effect-ran = { $source }, for **{ $who }**: { $effect }
core-chain-stopped = { $source } set off more than { $limit } effects in a row, so the rest were dropped.

## Refusals

core-refusal-forbidden = The house rule **{ $name }** forbids that.
core-refusal-not_time_to_act = **{ $name }** cannot be used at this point of the turn.
core-refusal-takes_no_unit = **{ $name }** is not for a unit.
core-refusal-not_for_that_unit = **{ $name }** needs { $units }, and it must be free to act for you now.
core-refusal-already_used = **{ $name }** can be used only { $once }.
core-refusal-condition_fails = **{ $name }** can be used only if { $needs }.
core-refusal-too_many_acts = A turn has at most { $most } free actions.
core-refusal-not_to_move = It is not for you to play.
core-refusal-unknown_action = There is no action called "{ $action }". { $hint }
core-refusal-must_pick = First pick one of the options.
core-refusal-nothing_to_pick = There is nothing to pick now.
core-refusal-not_offered = That option is not offered. Pick from: { $options }.
core-bad-notation = "{ $text }" is not an action. Write "act NAME", "act NAME UNIT" or "pick 0".
core-position-counter = These rules have no counter called "{ $name }". { $hint }
core-position-counter-shape = The counter "{ $name }" must have the shape of { $example }.
core-position-coming = It has effects to come that these rules could not have put off.
core-condition-some = there is { $units }

## Signs that read differently before a count

core-sign-less_than-count = less than
core-sign-more_than-count = more than
core-own-unit = your { $name }
