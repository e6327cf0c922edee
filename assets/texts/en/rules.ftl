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
rules-missing-key = "{ $key }" is missing.
rules-key-twice = "{ $key }" is given twice, since "{ $first }" spells the same key.
rules-unknown-option = There is no option called "{ $name }". { $hint }
rules-option-outside-table = "{ $key }" is an option, so it belongs under the line [options].
rules-is-seat-file = With "{ $key }", this is one seat’s file, not house rules. List it in the option "{ $option }".

## Values

rules-not-table = "{ $key }" must be a table of keys and values, not { $found }.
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
rules-not-comparison = "{ $key }" must be a number or a comparison such as ">= 2", not { $found }.
rules-saved-trigger = The house rule "{ $name }" names "{ $word }", which this game does not have.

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
