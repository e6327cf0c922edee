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
skirmish-hint-neutrals = Wounds to expect: { $wounds }.
skirmish-hint-foe =
    Wounds to expect on { $unit }: { $wounds }.{ $carried ->
        [0] {""}
        [one] {" "}That unit carries a token.
       *[other] {" "}That unit carries { $carried } tokens.
    }
skirmish-hint-structure = Damage to expect: { $wounds }. The structure has { $ps } Health left.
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
