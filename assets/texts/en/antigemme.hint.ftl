## Why the hinted action is good

antigemme-hint-deploy = From here, the nearest column is { $cm } cm away.
antigemme-hint-first = You get the first pick of puppets, gems and columns.
antigemme-hint-gems =
    You will hold { $light } Light and { $dark } Dark, which makes { $pairs ->
        [0] no pair yet
        [one] one pair
       *[other] { $pairs } pairs
    }.
antigemme-hint-elixir = It adds { $bonus } to every test that this unit takes in its activation.

antigemme-hint-neutrals = Wounds to expect: { $wounds }. Each puppet that dies leaves a gem.
antigemme-hint-foe =
    Wounds to expect on { $unit }: { $wounds }.{ $carried ->
        [0] {""}
        [one] {" "}That unit carries a gem.
       *[other] {" "}That unit carries { $carried } gems.
    }
antigemme-hint-structure = Damage to expect: { $wounds }. The column has { $ps } PS left, and its fall is worth { $points } PV.
antigemme-hint-locked-structure = The column is locked, but it can be weakened for when it opens.
antigemme-hint-held-structure = The column can lose nothing until its lock opens.

antigemme-hint-fetch =
    { $count ->
        [one] The unit ends on a gem that it can pick up.
       *[other] The unit ends on { $count } gems that it can pick up.
    }
antigemme-hint-away = It takes your gems farther from the nearest foe.
antigemme-hint-near-structure = It brings the unit { $cm } cm nearer to a column.
antigemme-hint-near-token = It brings the unit { $cm } cm nearer to a gem.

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
