## The game

skirmish-title = Skirmish
skirmish-tagline = Miniatures, in scenarios of your own.
skirmish-outcome-points = { $winner } wins on victory points.
skirmish-outcome-draw = The points are level: it is a draw.
skirmish-outcome-resigned = { $winner } wins by resignation.
skirmish-outcome-effect = { $winner } wins by a spell or a special rule.
skirmish-nameless = an objective or a reserve
skirmish-option-points_to_win = Points to win
skirmish-option-points_to_win-help = The battle ends after a turn in which a side has this many points, and the lead. 0 is never.
skirmish-option-break_percent = Breaking point, in %
skirmish-option-break_percent-help = The battle ends after a turn in which a side has lost this share of its army’s cost. 0 is never.
skirmish-option-handicap = Head start, in points
skirmish-option-handicap-help = The victory points that one seat starts with.
skirmish-option-handicap_seat = Seat with the head start
skirmish-option-handicap_seat-help = Who starts with those points.
skirmish-option-token_marker = Width of a token, in cm
skirmish-option-token_marker-help = A base takes a token by touching this marker.
skirmish-option-teams = Teams
skirmish-option-teams-help = Each seat’s team. A team pools its points, and its models in a zone.
skirmish-option-deploy_distance = Distance from the middle line, in cm
skirmish-option-deploy_distance-help = How far back a seat deploys, on a map that has no deployment ground for it.

## Objectives, reserves and neutrals

skirmish-objective-title-hold = Hold the ground
skirmish-objective-title-carry = Carry the tokens
skirmish-objective-title-destroy = Wreck the structures
skirmish-objective-title-kill = Destroy units
skirmish-objective-title-survive = Stay alive
skirmish-objective-title-exit = Get away
skirmish-objective-title-count = Keep count
skirmish-objective-each =
    { $when }: { $points ->
        [one] { $points } point
       *[other] { $points } points
    } for each { $thing }.
skirmish-objective-most =
    { $when }: { $points ->
        [one] { $points } point
       *[other] { $points } points
    } for the side with the most { $thing }.
skirmish-objective-when-at_once = At once
skirmish-objective-when-end = At the end
skirmish-objective-when-each_turn = Each turn
skirmish-objective-any = {""}
skirmish-objective-named = {" "}({ $names })
skirmish-objective-such = {" "}({ $units })
skirmish-objective-hold =
    { $most ->
        [yes] zones
       *[no] zone
    } held{ $which }
skirmish-objective-carry =
    { $most ->
        [yes] things
       *[no] thing
    } carried{ $which }
skirmish-objective-bank =
    { $most ->
        [yes] things
       *[no] thing
    } carried off the table{ $which }
skirmish-objective-destroy =
    { $most ->
        [yes] structures
       *[no] structure
    } felled{ $which }
skirmish-objective-kill =
    { $usual ->
        [yes] enemy{" "}
       *[no] {""}
    }{ $most ->
        [yes] units
       *[no] unit
    } destroyed{ $which }
skirmish-objective-survive =
    { $most ->
        [yes] units
       *[no] unit
    }{ $usual ->
        [yes] {" "}of its own
       *[no] {""}
    } still on the table{ $which }
skirmish-objective-exit =
    { $most ->
        [yes] units that leave
       *[no] unit that leaves
    } by an exit{ $which }
skirmish-objective-count =
    { $most ->
        [yes] points of { $count }
       *[no] { $count }
    }
skirmish-objective-times =
    { $when }: { $points ->
        [one] { $points } point
       *[other] { $points } points
    } × { $thing }.
skirmish-objective-from = From turn { $turn }.
skirmish-objective-max = At most { $max } at a time.
skirmish-objective-if = Only if { $conditions }.
skirmish-objective-seat = Only for the side of { $who }.
skirmish-reserve = { $who } keeps back { $units }. It arrives { $when }, { $where }.
skirmish-reserve-takes =
    { $count ->
        [0] It takes no unit of these armies.
       *[other] In these armies: { $units }.
    }
skirmish-reserve-everyone = Each player
skirmish-reserve-when =
    { $turn ->
        [0] when a rule calls it
       *[other] on turn { $turn }
    }{ $roll ->
        [0] {""}
       *[other] {" "}or later, on a roll of { $roll } or more
    }
skirmish-reserve-where =
    { $has_entry ->
        [yes] by “{ $entry }”
       *[no] along its own edge
    }
skirmish-behaviour-guard = Guard
skirmish-behaviour-hunt = Hunter
skirmish-behaviour-patrol = Patrol
skirmish-behaviour-flee = Fugitive
skirmish-behaviour-follow = Follower
skirmish-behaviour-still = Still
skirmish-behaviour-guard-help = It attacks within { $reach } cm of its post, goes no farther, and returns.
skirmish-behaviour-hunt-help = It goes for the nearest unit, wherever that is.
skirmish-behaviour-patrol-help = It walks its route, and attacks whoever comes within { $reach } cm.
skirmish-behaviour-flee-help =
    It never attacks, and keeps away from whoever comes within { $reach } cm{ $has_route ->
        [yes] , on its way along its route
       *[no] {""}
    }.
skirmish-behaviour-follow-help = It goes with the unit that touched it last, and counts as carried by it.
skirmish-behaviour-still-help = It never moves, and never attacks.
skirmish-behaviour-when-touched = { $usual } Once it is touched: { $then }
skirmish-ending-turns =
    The battle lasts { $turns ->
        [one] one turn
       *[other] { $turns } turns
    }, and the most points win.
skirmish-ending-points = It ends sooner after a turn in which a side leads with { $points } points or more.
skirmish-ending-break = It ends sooner after a turn in which a side has lost { $percent }% of its army.
skirmish-ending-handicap =
    { $who } starts with { $points ->
        [one] one point
       *[other] { $points } points
    }.

## Mistakes in a scenario

skirmish-objective-takes-names = An objective of the kind "{ $kind }" takes a name or a list of names in "what", not a filter.
skirmish-objective-one-count = An objective of the kind "count" needs the name of one count or counter in "what".
skirmish-reserve-never-comes = This reserve would never come on. Give it a "turn", or a "name" for a spawn to call.
skirmish-spawn-one-thing = A spawn brings on one thing: a "neutral", a "token" or a "reserve".
skirmish-refusal-too_many_objects = A map may have at most { $most } objects of the class "{ $kind }". “{ $name }” is one too many.
skirmish-refusal-object_off_table = “{ $name }” lies off the table.
skirmish-refusal-unknown_property = On “{ $name }”, "{ $key }" cannot be "{ $value }". { $hint }
skirmish-refusal-seat_not_playing = Seat { $seat } is named by { $name }, but only { $seats } seats are playing (the first is 0).
skirmish-refusal-seat_has_no_ground = Seat { $seat } has nowhere to deploy. A third or a fourth seat needs a deployment object of its own.
skirmish-refusal-unknown_neutral = The neutral “{ $name }” has the unit “{ $unit }”, which the scenario’s neutrals do not list. { $hint }
skirmish-refusal-no_room_for_neutral = There is no room for the neutral “{ $name }” at its place, or the map has more than { $most } neutral models.
skirmish-refusal-no_room = Seat { $seat } has no room to deploy **{ $unit }**: { $count } bases of { $base } cm.
skirmish-position-by-seat = "{ $key }" must have a number for each of the { $seats } seats.
skirmish-position-neutral = The model "{ $id }" is no seat’s, and its "unit" is none of the scenario’s neutrals.
skirmish-position-hidden-token = The token "{ $id }" is named "?", as in a view. A position needs its real name.
skirmish-position-token = The token "{ $id }" needs a place, or a carrier that is one of the units.
skirmish-refusal-token_off_table = The token **{ $token }** lies off the table.
skirmish-refusal-cannot_carry = The unit **{ $unit }** cannot carry **{ $token }**: it is gone, routed or short of Power.
skirmish-refusal-neutral_in_unit = The neutral **{ $base }** cannot belong to the unit **{ $unit }**, which is a player’s.

## Refusals in play

skirmish-refusal-not_at_exit = **{ $unit }** has no base in an exit of its own.
skirmish-refusal-own_structure = That structure is your own side’s.
skirmish-refusal-structure_needs_artillery = Only artillery can shoot at a structure.
skirmish-refusal-structure_immune = Structures are immune to spells and miracles.
skirmish-refusal-near_structure = Base **{ $base }** may not be deployed against { $what }.
skirmish-refusal-not_a_structure = **{ $target }** is no structure that still stands.
skirmish-refusal-neutrals_never_rout = Neutrals never rout.
skirmish-refusal-must_take = First choose which token to take.
skirmish-refusal-must_drop = First choose which token to drop.
skirmish-refusal-wrong_tokens = Choose up to { $count } for **{ $unit }**, from: { $tokens }.
skirmish-refusal-unknown_target = There is no model, unit or structure called **{ $target }**.
skirmish-refusal-strike_without_assault = **{ $unit }** has walked or run, so it cannot strike.

## In house rules

skirmish-filter-zone = a zone
skirmish-filter-token = a token
skirmish-filter-structure = a structure
skirmish-filter-neutral = a neutral
skirmish-filter-entry = an entry
skirmish-filter-exit = an exit
skirmish-filter-route = a route
skirmish-filter-passable = a road or a bridge
skirmish-verb-take = take tokens
skirmish-verb-leave = leave by an exit
skirmish-count-lost_percent = the share of your side’s army that is lost, in %
skirmish-count-lost_percent-opponent = the highest share of an enemy army that is lost, in %
skirmish-count-held = the number of zones “{ $name }” that your side holds
skirmish-count-models_in = the number of your side’s models in “{ $name }”
skirmish-count-carried = the number of “{ $name }” that your side carries
skirmish-count-standing = the number of “{ $name }” still standing
skirmish-event-zone_taken = you take a zone
skirmish-event-zone_lost = you lose a zone
skirmish-event-token_taken = your unit takes a token
skirmish-event-token_dropped = your unit drops a token
skirmish-event-token_revealed = you turn a token over
skirmish-event-token_appears = you bring a token onto the table
skirmish-event-object_removed = you take an object off the table
skirmish-event-structure_hit = you damage a structure
skirmish-event-structure_falls = you fell a structure
skirmish-event-reserve_roll = you roll for a reserve
skirmish-event-reserve_arrives = your reserve comes on
skirmish-event-leave = your unit leaves by an exit
skirmish-event-kill = you destroy a unit, in a scenario
skirmish-event-scored = an objective pays your side
skirmish-event-neutral_appears = you bring a neutral onto the table
skirmish-event-neutral_move = a neutral moves
skirmish-event-neutral_touched = your unit’s touch changes what a neutral does
skirmish-event-neutral_removed = a neutral is taken off the table
skirmish-argument-object = the object’s id
skirmish-argument-name = its name
skirmish-argument-structure = the structure’s number
skirmish-argument-target_structure = the number of the structure aimed at
skirmish-argument-post = the number of the attackers’ structure
skirmish-argument-units = one of the units
skirmish-argument-carried = one of the things carried
skirmish-argument-neutral = the neutral
skirmish-argument-behaviour = its behaviour
skirmish-argument-objective = the objective’s number
skirmish-value-engage = a charge
skirmish-value-approach = an approach
skirmish-value-home = a return to its post
skirmish-value-guard = guarding
skirmish-value-hunt = hunting
skirmish-value-patrol = a patrol
skirmish-value-follow = following
skirmish-value-still = keeping still
skirmish-value-objective = an objective
skirmish-value-handicap = a head start
skirmish-effect-spawn =
    { $has_reserve ->
        [yes] The reserve “{ $reserve }” comes on
       *[no] { skirmish-spawned }
    }{ $has_at ->
        [yes] , at { $at }
       *[no] {""}
    }.
skirmish-spawned =
    { $has_neutral ->
        [yes] Bring on { $count } × “{ $neutral }”
       *[no] Put down { $count } × the token “{ $token }”
    }
skirmish-effect-reveal =
    { $has_what ->
        [yes] Turn over the face-down tokens at { $what }.
       *[no] Turn over that face-down token.
    }
skirmish-rule-effect-remove =
    { $has_what ->
        [yes] Take this off the table: { $what }.
       *[no] { skirmish-subject } is taken off the table.
    }
skirmish-effect-remove =
    { $has_what ->
        [yes] Take this off the table: { $what }.
       *[no] { skirmish-spell-subject } is taken off the table.
    }
skirmish-rule-effect-drop_tokens = { skirmish-subject } drops its tokens.
skirmish-effect-drop_tokens = { skirmish-spell-subject } drops its tokens.
skirmish-name-smite = Smite
skirmish-name-blessing = Blessing
skirmish-name-firebolt = Firebolt
skirmish-name-ashskin = Ashskin
skirmish-neutral-casts = The neutral "{ $unit }" has "casts" or "spells", but neutrals cast nothing. Give it a "weapon" instead.
