lab-leave = Leaving by an exit
lab-side = { $name } ({ $edges })
lab-edge-south = south
lab-edge-north = north
lab-edge-east = east
lab-edge-west = west
lab-note-leads-skirmish = Average for a game. The leader would have more points if the battle ended there.
lab-layer-tokens = Where tokens are taken
lab-plan-zone = Zones are outlined in blue.
lab-plan-structure = Structures are purple.
lab-plan-token = A diamond is where a token starts.

## Objectives

lab-goal-for = { $name }: { $side }
lab-metric-scored = Games with a score for { $name }
lab-metric-times = Scorings of { $name }
lab-metric-points = Points from { $name }
lab-never-scored = **Never scored:** { $names }.
lab-unscored = never scored
lab-tab-objectives = Objectives
lab-section-objectives = Objectives
lab-section-objectives-note = One that is never scored may be out of reach, or not worth the trouble.
lab-chart-scored = How often each is scored
lab-note-scored = Share of the finished games in which that side scored it.
lab-chart-points = What each is worth
lab-note-points = Average points in a finished game.

## Make it fair

lab-remedy-handicap =
    { $points ->
        [0] No head start for { $who }
        [one] A head start of 1 point for { $who }
       *[other] A head start of { $points } points for { $who }
    }
lab-remedy-points =
    { $points ->
        [one] “{ $name }” worth { $points } point instead of { $before }
       *[other] “{ $name }” worth { $points } points instead of { $before }
    }
lab-remedy-reserve = “{ $name }” on turn { $turn } instead of { $before }
lab-remedy-reserve-of = Reserves of { $who }
lab-balance-stopped = The search was stopped before any change was confirmed.
lab-balance-undecided = **Too few games had a winner** to tell which side is behind, out of { $games } played.
lab-balance-fair = **The scenario is already fair**, as far as { $games } games can tell. An edge of under { $points } points could be missed.
lab-balance-fair-after-all = **The scenario is already fair**, as far as { $games } games can tell. { $side } seemed behind at first, but fresh games did not bear that out.
lab-balance-nothing_to_try = **No small change helps.** { $side } is behind, and no head start or change of points would have evened out these { $games } games. Look at the armies or the map.
lab-balance-no_help = **Nothing clearly helped** { $side }. The best try was this: { $change }. It was not confirmed in { $games } fresh games. Look at the armies or the map.
lab-balance-better = **{ $change }.** In { $games } fresh games this clearly helps, though the sides are still uneven. Make the change, then search again.
lab-balance-made_fair = **{ $change }.** In { $games } fresh games this clearly helps, and no side keeps a clear edge.
lab-balance-shares = { $metric }: { $before } before, **{ $after }** after.
lab-balance-games = Games played to choose the change, none of which is counted here: { $count }. Changes tried: { $changes }.
lab-balance-needs-scenario = Only a scenario can be made fair. For another level, try --tune.
lab-balance-alone = --make-fair cannot be combined with { $flag }.
lab-tab-balance = Search
lab-section-balance = The changes tried
lab-section-balance-note = These few games only chose the best. The charts further down show it on fresh seeds.
lab-remedy-in-place = { $change }, where { $who } had { $before }

## A scenario's own rules

lab-special-rule = { $name } (special rule)
lab-tab-special = Special rules
lab-section-special = Special rules
lab-section-special-note = The scenario’s own. One that hardly ever fires changes little.
