## Why the hinted action is good

skirmish-hint-withdraw = The table has no room for this unit.
skirmish-hint-second = You see your opponent’s first move before you answer.
skirmish-hint-target = The house rule needs a target.
skirmish-hint-carry-on = It lets the battle go on.
skirmish-hint-help = If the cast succeeds, it helps { $unit }.
skirmish-hint-hinder = If the cast succeeds, it hinders { $unit }.
skirmish-hint-cast = On the whole, its effects are in your favour.
skirmish-hint-then-strike = The unit can then strike. { $why }
skirmish-hint-then-shoot = The unit can then shoot. { $why }
skirmish-hint-leave = It takes the unit out of the fight.
skirmish-hint-near-foe = It brings the unit { $cm } cm nearer to a foe.
skirmish-hint-shift = The unit takes up a new position.
skirmish-hint-rally = A routed unit can only try to rally.
skirmish-hint-done = The unit has played its part in this turn.
skirmish-hint-wait = The unit holds its ground.
skirmish-hint-deploy = From here, the nearest structure is { $cm } cm away.
skirmish-hint-first = You get to the objectives first.
skirmish-hint-foe =
    Wounds to expect on { $unit }: { $wounds }.{ $carried ->
        [0] {""}
        [one] {" "}That unit carries a token.
       *[other] {" "}That unit carries { $carried } tokens.
    }
skirmish-hint-fetch =
    { $count ->
        [one] The unit ends on a token that it can pick up.
       *[other] The unit ends on { $count } tokens that it can pick up.
    }
skirmish-hint-away = It takes what you carry farther from the nearest foe.
skirmish-hint-near-structure = It brings the unit { $cm } cm nearer to a structure.
skirmish-hint-near-token = It brings the unit { $cm } cm nearer to a token.
skirmish-hint-collect =
    { $count ->
        [one] The unit picks up a token as its activation ends.
       *[other] The unit picks up { $count } tokens as its activation ends.
    }
skirmish-hint-keep = The unit stays here with what it carries.
skirmish-hint-start-hold = From here, the unit can hold { $name }.
skirmish-hint-start-fetch = From here, the unit can fetch { $name }.
skirmish-hint-start-catch = From here, the unit can catch { $name }.
skirmish-hint-start-wreck = From here, the unit can wreck { $name }.
skirmish-hint-start-guard = From here, the unit can guard { $name }.
skirmish-hint-start-leave = From here, the unit can leave by { $name }.
skirmish-hint-start-visit = From here, the unit can make use of { $name }.
skirmish-hint-towards-hold = The unit is on its way to hold { $name }.
skirmish-hint-towards-fetch = The unit is on its way to fetch { $name }.
skirmish-hint-towards-catch = The unit is on its way to catch { $name }.
skirmish-hint-towards-wreck = The unit is on its way to wreck { $name }.
skirmish-hint-towards-guard = The unit is on its way to guard { $name }.
skirmish-hint-towards-leave = The unit is on its way to leave by { $name }.
skirmish-hint-towards-visit = The unit is on its way to make use of { $name }.
skirmish-hint-takes = It takes { $name }.
skirmish-hint-strengthens = It tightens your hold on { $name }.
skirmish-hint-denies = It keeps your opponent from holding { $name }.
skirmish-hint-contests = The unit contests { $name }.
skirmish-hint-holds = The unit stays to hold { $name }.
skirmish-hint-catches = { $name } will follow the unit.
skirmish-hint-at-leave = The unit can then leave by { $name }.
skirmish-hint-at-visit = There, the unit can make use of { $name }.
skirmish-hint-at-guard = The unit stands guard over { $name }.
skirmish-hint-safer = You cannot afford to lose this unit, and it is safer there.
skirmish-hint-exit =
    { $count ->
        [0] The unit leaves the table.
       *[other] The unit gets away with what it carries.
    }
skirmish-hint-take-tokens = The unit has no room for them all, so take what is worth most.
skirmish-hint-drop-tokens = The unit cannot keep them all, so drop what is worth least.
skirmish-hint-wreck = Damage to expect on { $name }: { $wounds }. It has { $health } Health left.
skirmish-hint-named = “{ $name }”
skirmish-hint-start-hunt = From here, the unit can hunt down { $name }.
skirmish-hint-towards-hunt = The unit is on its way to hunt down { $name }.
skirmish-hint-start = The unit takes its place in the line.
