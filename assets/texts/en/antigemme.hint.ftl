## Why the hinted action is good

antigemme-hint-deploy = From here, the nearest column is { $cm } cm away.
antigemme-hint-withdraw = The table has no room for this unit.
antigemme-hint-first = You get the first pick of puppets, gems and columns.
antigemme-hint-second = You see your opponent’s first move before you answer.
antigemme-hint-gems =
    You will hold { $light } Light and { $dark } Dark, which makes { $pairs ->
        [0] no pair yet
        [one] one pair
       *[other] { $pairs } pairs
    }.
antigemme-hint-target = The house rule needs a target.
antigemme-hint-carry-on = It lets the battle go on.
antigemme-hint-elixir = It adds { $bonus } to every test that this unit takes in its activation.

antigemme-hint-puppets = Wounds to expect: { $wounds }. Each puppet that dies leaves a gem.
antigemme-hint-foe =
    Wounds to expect on { $unit }: { $wounds }.{ $gems ->
        [0] {""}
        [one] {" "}That unit carries a gem.
       *[other] {" "}That unit carries { $gems } gems.
    }
antigemme-hint-column = Damage to expect: { $wounds }. The column has { $ps } PS left, and its fall is worth { $points } PV.
antigemme-hint-locked-column = The column is locked, but it can be weakened for when it opens.
antigemme-hint-held-column = The column can lose nothing until its lock opens.
antigemme-hint-help = If the cast succeeds, it helps { $unit }.
antigemme-hint-hinder = If the cast succeeds, it hinders { $unit }.
antigemme-hint-cast = On the whole, its effects are in your favour.

antigemme-hint-then-strike = The unit can then strike. { $why }
antigemme-hint-then-shoot = The unit can then shoot. { $why }
antigemme-hint-fetch =
    { $count ->
        [one] The unit ends on a gem that it can pick up.
       *[other] The unit ends on { $count } gems that it can pick up.
    }
antigemme-hint-leave = It takes the unit out of the fight.
antigemme-hint-away = It takes your gems farther from the nearest foe.
antigemme-hint-near-column = It brings the unit { $cm } cm nearer to a column.
antigemme-hint-near-gem = It brings the unit { $cm } cm nearer to a gem.
antigemme-hint-near-foe = It brings the unit { $cm } cm nearer to a foe.
antigemme-hint-shift = The unit takes up a new position.

antigemme-hint-rally = A routed unit can only try to rally.
antigemme-hint-collect =
    { $count ->
        [one] The unit picks up a gem as its activation ends.
       *[other] The unit picks up { $count } gems as its activation ends.
    }
antigemme-hint-keep =
    { $count ->
        [one] The unit stays here with its gem.
       *[other] The unit stays here with its { $count } gems.
    }
antigemme-hint-done = The unit has played its part in this turn.
antigemme-hint-wait = The unit holds its ground.
