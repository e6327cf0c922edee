## The menu and the briefing

skirmish-scenario-summary =
    { $seats } players · { $turns ->
        [one] 1 turn
       *[other] { $turns }{"\u00a0"}turns
    } · { $count ->
        [one] 1{"\u00a0"}objective
       *[other] { $count }{"\u00a0"}objectives
    }
skirmish-briefing-objectives = Objectives
skirmish-briefing-ending = How it ends
skirmish-briefing-special = Special rules
skirmish-briefing-neutrals = Neutrals
skirmish-briefing-reserves = Reserves
skirmish-briefing-forces = Forces
skirmish-briefing-unit =
    { $name }{ $models ->
        [1] {""}
       *[other] {"\u00a0"}×{ $models }
    }
skirmish-briefing-army = { $name }, { $pa } PA: { $units }.
skirmish-briefing-neutral =
    { $name }{ $count ->
        [0] {" "}(if a rule brings it on)
        [1] {""}
       *[other] {" "}×{ $count }
    }
skirmish-briefing-profile =
    { $models ->
        [1] {""}
       *[other] { $models } models.{" "}
    }Move { $move }, Dice { $dice }, Attack { $attack }, Strength { $strength }, Defence { $defence }, Resilience { $resilience }, Health { $health }.
skirmish-briefing-legend = { $width } × { $height } cm. Each army deploys on the ground of its colour.
skirmish-briefing-sight = Limited sight
skirmish-briefing-sight-text = Nobody sees farther than { $cm } cm (B8).
skirmish-briefing-again = Read the scenario again, with its map.

## The score panel

skirmish-score-side =
    { $who } has scored { $paid }{ $coming ->
        [0] {""}
       *[other] , and would score { $coming } now
    }.
skirmish-score-winning =
    { $who } { $over ->
        [yes] won it
       *[no] is winning it
    }.
skirmish-score-nothing = It has paid nothing so far.
skirmish-score-forecast = If it ended now
skirmish-score-forecast-help = The points so far, with what each objective would pay as things stand. Below, that is the figure after a **+**.
skirmish-score-to-win = First to { $points }
skirmish-score-to-break = % lost (ends at { $percent })

## The end screen

skirmish-award-total = Victory points
skirmish-award-effect = Spells and special rules
skirmish-award-handicap = Head start
skirmish-award-rest = Set by hand
skirmish-lost-models = Models lost
skirmish-lost-cost = Share of the army’s cost
skirmish-lost-share = { $percent }%
skirmish-lost-units = Lost: { $units }.
