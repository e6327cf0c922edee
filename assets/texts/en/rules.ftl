## Reading TOML

rules-not-toml = This is not valid TOML: { $cause }.
rules-bad-line = This is not valid TOML ({ $cause }): { $text }
rules-slip-curly-quotes = TOML needs straight quotes ("), not curly ones: { $text }
rules-slip-backslash = In TOML, write a path with / or put it in single quotes: { $text }
rules-slip-comma = In TOML, a number has no comma, and a decimal takes a point: { $text }
rules-slip-bare-word = In TOML, a word needs quotes, except true and false in lower case: { $text }
rules-too-deep = Tables and lists are nested more than { $most } deep.
rules-a-table = a table
rules-a-list = a list
rules-quoted = "{ $text }"

## Keys

rules-unknown-key = "{ $key }" is not a known key. { $hint }
rules-missing-key = "{ $key }" is missing.{ $example }
rules-key-twice = "{ $key }" is given twice, since "{ $first }" spells the same key.
rules-unknown-option = There is no option called "{ $name }". { $hint }
rules-option-outside-table = "{ $key }" is an option, so it belongs under the line [options].
rules-is-seat-file = With "{ $key }", this is one seat’s file, not house rules. List it in the option "{ $option }".

## Values

rules-not-table = "{ $key }" must be a table of keys and values, not { $found }.{ $example }
rules-not-counts = "{ $key }" must be counts such as NAME=2,OTHER=0, not { $found }.
rules-not-switch = "{ $key }" must be true or false, not { $found }.
rules-not-whole = "{ $key }" must be a whole number, not { $found }.
rules-not-number = "{ $key }" must be a number, not { $found }.
rules-not-text = "{ $key }" must be text in quotes, not { $found }.
rules-unclear-number = "{ $key }" is { $found }, which could be a decimal or thousands. Write it with digits only.
rules-huge-number = "{ $key }" is { $found }, which is far out of range.
rules-out-of-range = "{ $key }" must be from { $low } to { $high }, not { $found }.
rules-too-low = "{ $key }" must be at least { $limit }, not { $found }.
rules-too-high = "{ $key }" must be at most { $limit }, not { $found }.
rules-not-above = "{ $key }" must be more than { $limit }, not { $found }.
rules-not-below = "{ $key }" must be less than { $limit }, not { $found }.
rules-text-too-long = "{ $key }" is longer than { $most } characters.
rules-text-not-allowed = "{ $key }" cannot be { $found }.
rules-unknown-choice = "{ $key }" cannot be { $found }. { $hint }
rules-too-few =
    "{ $key }" needs at least { $fewest ->
        [one] one entry
       *[other] { $fewest } entries
    }.
rules-too-many =
    "{ $key }" may have at most { $most ->
        [one] one entry
       *[other] { $most } entries
    }.

## Triggers

rules-unknown-event = This game has no event called "{ $name }". { $hint }
rules-event-too-late = A rule cannot listen to "{ $name }", since no effect can run after it.
rules-unknown-count = This game has no count called "{ $name }". { $hint }
rules-unknown-sign = "{ $key }" has the sign "{ $sign }", which is not known. { $hint }
rules-not-comparison = "{ $key }" must be a number or a comparison such as ">= 2", not { $found }. A range is a list, as in [">= 1", "<= 3"], and there are no formulas.

## Components and seats

rules-unsafe-name = "{ $key }" cannot be { $found }. A name starts with a letter or a digit, and has up to { $most } letters, digits, "_", "+" or "-". Put anything else in "label".
rules-name-twice = "{ $name }" is defined twice.
rules-unknown-component = "{ $key }" counts "{ $name }", which does not exist. { $hint }
rules-no-seat-file = "{ $key }" names the file "{ $name }", which does not exist.
rules-seats-exactly = { $game } is for { $most } players, not { $count }.
rules-seats-between = { $game } is for { $fewest } to { $most } players, not { $count }.
rules-unplayable =
    { $more ->
        [0] This set-up cannot be played. { $problem }
        [one] This set-up cannot be played. { $problem } There is one more problem.
       *[other] This set-up cannot be played. { $problem } There are { $more } more problems.
    }

## The rule language

rules-unknown-counter = There is no counter called "{ $name }". Declare it under [[counters]]. { $hint }
rules-unsafe-counter = "{ $key }" cannot be { $found }. A counter’s name starts with a letter, and has up to { $most } letters, digits or "_". Put anything else in "label".
rules-counter-taken = "{ $name }" already has a meaning in this game’s conditions. Give the counter another name.
rules-teams-by-seat = "{ $key }" gives the team of each seat in turn. For two teams of two, write [0, 1, 0, 1].
rules-counter-start = The counter "{ $name }" must start between its "min" and its "max".
rules-counter-owner =
    The counter "{ $name }" is kept for { $per ->
        [unit] each unit
        [table] the table
       *[seat] each seat
    }, which this effect is not aimed at.
rules-aimed-twice = "{ $key }" cannot go with "{ $other }". Keep one of them.
rules-no-that =
    { $event ->
        [none] "{ $key }" needs an event, so it belongs in a rule that has "on".
       *[other] The event "{ $event }" names nothing that this effect could take as "that".
    }
rules-no-event = "{ $key }" needs an event, so it belongs in a rule that has "on".
rules-unknown-argument = This event has no argument called "{ $name }". { $hint }
rules-secret-argument = "{ $name }" is a secret of the event "{ $event }", and a rule that read it would give it away.
rules-not-a-count = "{ $key }" needs a number, which "{ $name }" is not.
rules-unknown-verb = This game has no action that starts with "{ $name }" and can be forbidden. { $hint }
rules-verb-takes-no-name = "{ $verb }" can only be forbidden as a whole, so write that word alone.
rules-option-is-fixed = The option "{ $name }" cannot change during play. Set it under [options].
rules-once-without-unit = This event names no unit, so "{ $key }" cannot be "unit".
rules-does-nothing = This rule does nothing. Give it "do", "forbid", "set" or "text".
rules-key-of-other-kind =
    { $kind ->
        [standing] A rule that forbids, sets or modifies holds for as long as its "if" does, so it cannot have "{ $key }". Make two rules.
        [reminder] A reminder has only a text to show, so it cannot have "{ $key }".
       *[trigger] A rule with "on" and "do" cannot have "{ $key }". Put it in one of the effects.
    }
rules-endless-action = The action "{ $name }" could be used without end. Give it "once", or "ends_turn = true", or effects that can make its "if" fail.
rules-unknown-name =
    "{ $key }" names "{ $name }", but there is no such { $kind ->
        [cards] card
        [tiles] tile
        [units] unit in these armies
        [tags] tag in these armies
        [roles] role
        [places] zone or terrain on this level
        [zones] zone on this level
        [structures] structure on this level
        [entries] entry or zone on this level
        [routes] line on this level
        [carried] token or neutral
        [leavers] token, neutral or unit
        [neutrals] neutral in [[neutrals]]
        [reserves] reserve in [[reserves]]
        [stats] value in a profile
        [counters] counter
        [rules] house rule
        [actions] action
       *[other] thing in this game
    }. { $hint }
rules-no-scenario-file = Its scenario is the file "{ $name }", which is not beside it.
