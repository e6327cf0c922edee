
## The handout

print-skirmish-facts =
    { $game } · { $seats } players · { $turns ->
        [one] 1 turn
       *[other] { $turns } turns
    }
print-skirmish-by = A scenario by { $name }
print-skirmish-caption = Scale 1:{ $ratio }. Places are centres, in centimetres from the left edge and from the top.
print-skirmish-continued = The scenario, continued
print-skirmish-key = On the map
print-skirmish-victory = Victory
print-skirmish-term = **{ $title }.** { $detail }
print-skirmish-key-line = **{ $name }** · { $about }. { $where }
print-skirmish-of-size = { $kind }, size { $size }
print-skirmish-passable = Open ground
print-skirmish-hidden = Face-down tokens
print-skirmish-about-hidden = Shuffle { $mix }
print-skirmish-about-token = Token
print-skirmish-about-route = Route
print-skirmish-about-zone =
    Zone, held by { $by ->
        [power] Power
        [cost] cost
       *[models] models
    }
print-skirmish-about-building =
    Structure{ $owned ->
        [yes] {" "}of { $who }
       *[no] {""}
    }, Resilience { $resilience }, Health { $health }, size { $size }
print-skirmish-about-entry =
    Entry{ $owned ->
        [yes] {" "}for { $who }
       *[no] {""}
    }
print-skirmish-about-exit =
    Exit{ $owned ->
        [yes] {" "}for { $who }
       *[no] {""}
    }
print-skirmish-place = ({ $x },{"\u00a0"}{ $y })
print-skirmish-at = At { $places }
print-skirmish-shape-at = { $shape }, at { $places }
print-skirmish-patch = About { $width } × { $depth }
print-skirmish-strip = { $width } wide, from { $first } to { $last }
print-skirmish-line = From { $first } to { $last }
print-skirmish-along = { $depth } deep, along the { $edge } edge

## The quick reference

print-skirmish-reference = Quick reference
print-skirmish-reference-advice = With this scenario’s figures. Its special rules come first. Measure from edge to edge.
print-skirmish-credit = The skirmish rules and the drawings are Tablée’s own. The order of a turn, the table of tests and the range bands are modelled on public accounts of Rackham’s Confrontation and AT-43.
print-skirmish-chapter-turn = A turn
print-skirmish-chapter-tests = Tests
print-skirmish-chapter-activation = An activation
print-skirmish-chapter-moving = Moving
print-skirmish-chapter-attacks = Attacks
print-skirmish-chapter-morale = Morale
print-skirmish-chapter-objects = On this table
print-skirmish-reference-start = **To deploy**, make a tactical roll. The player after the winner places a unit, and so on in turn. Scouts come last, and may use the whole table over { $scout_distance } cm from the enemy.
print-skirmish-reference-roll = **1. Tactical roll**, once reserves have come on: a die plus your best Authority. The winner says who starts.
print-skirmish-reference-activate = **2. Activations.** Take turns to activate one unit, until all have acted.
print-skirmish-reference-control = **3. Control.** Neutrals act, zones change hands, and objectives pay.
print-skirmish-reference-test = Take the difficulty from your value, to find what each die needs. A 6 earns another die.
print-skirmish-needs =
    { $needs ->
        [none] Fail
        [all] Pass
       *[die] { $face }+
    }
print-skirmish-reference-orders = One move, one shot or strike, and one cast, in any order. No move follows a strike.
print-skirmish-reference-walk = **Walk** up to your Move, and touch no enemy.
print-skirmish-reference-run = **Run** up to Move × { $run_factor }, with no shot or cast.
print-skirmish-reference-assault = **Assault** up to Move × { $assault_factor }, with no shot, to end touching a target, which you may strike.
print-skirmish-reference-engaged = **Engaged**, close in by up to your Move and strike, or walk away and do nothing else.
print-skirmish-reference-ground = Pass through friends only. **Difficult** ground counts × { $difficult_factor }, unless a road or a bridge lies over it.
print-skirmish-reference-cohesion = A unit ends its move in one chain, with no gap over { $cohesion } cm.
print-skirmish-reference-sight =
    **Sight** runs from centre to centre. It is cut by a structure, or by terrain that is taller than both models and holds neither.{ $sight ->
        [0] {""}
       *[other] {" "}It ends at { $sight } cm.
    }
print-skirmish-reference-shoot = **Shoot** a free target that your leader sees in range, if you are free. Test Accuracy, at 1 for each whole { $range_band } cm, plus { $cover_penalty } if over half of the target is in cover.
print-skirmish-reference-strike = **Strike** with each model in contact: Attack against Defence.
print-skirmish-reference-wounds = **Wound**: for each hit, Strength against Resilience. A success takes 1 Health, from a hurt model first, then from the nearest.
print-skirmish-reference-cast = **Cast** on a target in sight and range: the spell’s Accuracy against its difficulty.
print-skirmish-reference-courage = The first time that a unit is down to { $morale_percent }% of its models, test **Courage** with one die, at { $morale_difficulty }.
print-skirmish-reference-fear = After an assault, a unit that causes no **fear** tests Courage against that of one that does.
print-skirmish-reference-routed = One that fails is **routed**. It flees Move × { $flee_factor } towards its own edge, and is lost if it gets there. When activated, it only tests again, to rally or flee.
print-skirmish-reference-zones = A **zone** goes to the side with strictly the most in it, at each control. Any part of a base counts. Routed units and neutrals do not.
print-skirmish-reference-tokens = A unit takes the **tokens** that it touches as its activation ends, up to its Power, and turns them face up. It drops them if routed or destroyed.
print-skirmish-reference-structures = A **structure** stops movement and sight. Blows always hit it, and have only to wound. No spell harms it, nor any shot but artillery’s. A side cannot attack its own.
print-skirmish-reference-neutrals = A **neutral** moves and attacks once a turn at most: as soon as a move ends within its reach, or else at the turn’s end. It never routs. To touch one, assault it.
print-skirmish-reference-reserves = **Reserves** deploy wholly in their entry, or within { $edge_depth } cm of their own edge, and act in that turn. With no room, they wait.
print-skirmish-reference-exits = A unit with a base in an **exit** may leave with all that it carries, unless it is routed.
print-antigemme-reference-puppets = As a turn starts, each standing column brings out { $appear_dice }d6 **puppets**, as far as its places allow. They attack any fighter within { $zone } cm of it, go no farther, and return when none is left.
print-antigemme-reference-gems = A dead puppet leaves a **gem**. A unit carries as many as it has Power. Each turn, a pair of Light and Dark earns { $elixir_per_pair } PE. For { $elixir_cost } PE, a unit adds { $elixir_bonus } in every test of its activation.
print-antigemme-reference-columns = No **column** falls until { $first_lock } pairs have been released, nor the second until { $second_lock } have.
print-antigemme-reference-points = { $pairs_needed } pairs are worth { $pairs_points } **PV**, and felling a column { $column_points }.

## The score sheet

print-skirmish-score = Score sheet
print-skirmish-score-advice = Write the points in the white boxes. An objective pays nothing in a grey one.
print-skirmish-score-turn = Turn { $turn }
print-skirmish-score-end = End
print-skirmish-score-worth =
    { $points ->
        [one] 1 point
       *[other] { $points } points
    } { $most ->
        [yes] for the most
       *[no] each
    }
print-skirmish-score-running = Running total
print-skirmish-score-from = From a head start of { $points }
print-skirmish-score-player = Played by
print-skirmish-score-losses =
    PA lost, of { $pa }{ $breaks_at ->
        [0] {""}
       *[other] {" "}(breaks at { $breaks_at })
    }
print-skirmish-score-winner = Winner
print-skirmish-score-date = Date
print-antigemme-score-own = Gems and columns

## Cards and counters

print-skirmish-counters = Counters at true size
print-skirmish-tokens = Tokens, { $cm } cm: fold each on its dashes, and glue it shut
print-skirmish-flags = Markers for who holds a zone
print-skirmish-artillery = Artillery: its shots can damage a structure.
print-skirmish-neutral-facts =
    Neutral · { $models ->
        [one] 1 model
       *[other] { $models } models
    } · { $base } cm base · size { $size }
print-skirmish-structure-facts = Structure · size { $size }
print-skirmish-askew = { $shape }, turned as shown
print-skirmish-tags = Tagged { $tags }.
print-special-pieces = Pieces for the special rules
