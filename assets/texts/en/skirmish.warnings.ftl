## What would spoil a scenario

skirmish-warning-buried = **{ $name }** lifts nothing, because it lies under **{ $above }**. Bring it to the front.
skirmish-warning-no-entry = { $who }’s reserves can never come on by **{ $name }**: it is another seat’s, or too small for their bases.
skirmish-warning-late-reserve = The reserve **{ $name }** is due in turn { $turn }, but the battle ends after turn { $turns }.
skirmish-warning-starts-late = “{ $objective }” counts from turn { $turn }, but the battle ends after turn { $turns }.
skirmish-warning-names-nothing =
    “{ $objective }” can never be scored: { $lacking ->
        [zone] the map has no zone to hold.
        [token] there is no such token, and no such neutral that follows.
        [structure] the map has no such structure that its side may strike.
        [exit] the map has no exit that its side may use.
       *[unit] no unit is of the kind that it names.
    }
skirmish-warning-no-way =
    “{ $objective }”: { $everyone ->
        [yes] no side has a way
       *[no] there is no way for { $who }
    } to **{ $name }** ({ $x } cm across, { $y } cm down){ $carried_off ->
        [yes] , and on to an exit
       *[no] {""}
    }. Open a way, or move it.
skirmish-warning-too-far =
    “{ $objective }”: { $everyone ->
        [yes] no side
       *[no] no unit of { $who }
    } can { $carried_off ->
        [yes] carry off
       *[no] reach
    } **{ $name }** ({ $x } cm across, { $y } cm down) before turn { $turn }, and the battle ends after turn { $turns }. Shorten the way, or add turns.
skirmish-warning-spawns-nothing = In **{ $rule }**, a "spawn" brings nothing. Give it a "neutral", a "token" or a "reserve".
skirmish-warning-for-each-seat = **{ $rule }** runs once for each seat, in every turn. For it to run only once a turn, give it once = "round".
skirmish-refusal-unknown_route = The neutral “{ $name }” has route = "{ $route }", which names no line of the map. Draw a route, or choose one that is there.
