skirmish-warning-walled-in =
    { $seat ->
        [0] South
       *[1] North
    } may deploy on ground that is walled in. From { $x } cm across and { $y } cm down, a { $base } cm base has no way to a column. Open a way, or draw a deployment zone that leaves this ground out.
skirmish-warning-far-round =
    { $seat ->
        [0] South
       *[1] North
    } may deploy on ground that is too far round. From { $x } cm across and { $y } cm down, a { $base } cm base has { $cm } cm to go to a column: at { $run } cm a turn, that takes over half the battle. Open a way, or draw a deployment zone that leaves this ground out.
