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
