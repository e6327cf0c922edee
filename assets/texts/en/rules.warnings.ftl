rules-at-line = Line { $line } of the house rules: { $message }
rules-unread-counter = Nothing reads the counter "{ $name }", so it is shown but changes nothing. Use it in an "if" or a "count".
rules-never =
    { $kind ->
        [action] The action “{ $name }” can never be used.
        [standing] The rule “{ $name }” can never apply.
       *[other] The rule “{ $name }” can never fire.
    } { $why }
rules-idle-effect = In “{ $name }”, the effect "{ $effect }" can never run. { $why }
rules-idle-option = In “{ $name }”, option { $number } is never offered. { $why }

## Why

rules-why-event = The event "{ $event }" cannot happen, since { $why }.
rules-why-no-effect = nothing in this game has the effect "{ $effect }"
rules-why-no-action = there are no [[actions]]
rules-why-no-other-rule = no other rule has an "on"
rules-why-option = the option "{ $option }" rules it out
rules-why-absent = It waits for "{ $name }", of which this game has no copy.
rules-why-won = The game has just been won. Put it before the "win".
rules-why-no-teams = Nobody has a teammate. Set the option "teams".
rules-why-too-late = The game ends with turn { $turns }.
rules-why-no-count = Its count, "{ $count }", never comes to 1 or more.
rules-why-never-so = It is never true that { $needs }.
rules-why-list = It is never true that { $needs }. All of a list must hold: for one or the other, write any = [{"{"} { $count } = … {"}"}, {"{"} { $count } = … {"}"}].
rules-why-counter =
    It needs that { $needs }, but { $why ->
        [constant] nothing that can run changes "{ $name }" from { $start }
       *[other] nothing can bring "{ $name }" to that
    }.
rules-why-floor = It needs that { $needs }, but "{ $count }" is never below { $low }.
rules-why-range = It needs that { $needs }, but while the game lasts "{ $count }" is from { $low } to { $high }.
rules-why-no-that = It has no event, so no unit is near "that".
