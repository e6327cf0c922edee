skirmish-thing-base = base **{ $id }**
skirmish-thing-terrain = the terrain “{ $name }”
skirmish-notation-verb = There is no action called “{ $verb }”. { $hint }
skirmish-notation-shape = Write “{ $verb }” like this: { $example }
skirmish-notation-point = “{ $text }” is not a point. Write x,y in { "centimetres" }, such as 40,80.5, with neither over { $most }.
skirmish-notation-waypoints = A route may have { $most } waypoints at most.
skirmish-unknown-id = Nothing on the table is called “{ $id }”. { $hint }
skirmish-position-twice = The id “{ $id }” is used twice.
skirmish-position-no-unit = Model “{ $id }” has no “unit”.
skirmish-position-side = Model “{ $id }” is not on the same side as its unit, “{ $unit }”.
skirmish-position-crowd = Unit “{ $unit }” has more than { $most } models.
skirmish-army-nameless-unit = Every unit needs a name.
skirmish-army-out-of-range = Unit “{ $unit }” has { $key } = { $value }; it must be from { $low } to { $high }.
skirmish-army-unarmed-artillery = Unit “{ $unit }” is artillery, so it needs a weapon.
skirmish-army-size = Army “{ $army }” has { $units } units and { $models } models; it may have 1 to { $most_units } units, and { $most_models } models at most.
skirmish-effect-points =
    { $who ->
        [opponent] The opponent’s
       *[other] Your
    } victory points change by { $count }.
skirmish-effect-wound =
    For each success, { $who ->
        [self] the caster’s unit
       *[other] the target
    } takes { $strength ->
        [0] { $count ->
            [one] a wound
           *[other] { $count } wounds
        }
       *[other] { $count ->
            [one] a hit
           *[other] { $count } hits
        } of Strength { $strength }
    }.
skirmish-effect-heal =
    { $who ->
        [self] The caster’s unit
       *[other] The target
    } regains up to { $count } Health.
skirmish-effect-modify =
    { $who ->
        [self] The caster’s unit
       *[other] The target
    } adds { $count } to its { $stat ->
        [resilience] Resilience until it next activates
        [defence] Defence until it next activates
        [attack] Attack for its next activation
        [strength] Strength for its next activation
        [accuracy] Accuracy for its next activation
        [courage] Courage for its next activation
        [dice] combat dice for its next activation
       *[move] Move for its next activation
    }.
skirmish-effect-rout =
    { $who ->
        [self] The caster’s unit
       *[other] The target
    } is routed.
skirmish-effect-miss_turn =
    { $who ->
        [target] The target misses
        [opponent] The opponent lets you go first for
       *[other] You let the opponent go first for
    } { $count ->
        [one] one activation
       *[other] { $count } activations
    }.
skirmish-effect-win =
    { $who ->
        [opponent] The opponent wins
       *[other] You win
    } the game.
skirmish-refusal-not_orthogonal = A battlefield must be an orthogonal map. Change its orientation in Tiled.
skirmish-refusal-table_size = The table is { $width } by { $height } cm; each side must be from 1 to { $most } cm. Check px_per_cm.
skirmish-refusal-object_astray = “{ $name }” has no outline, or lies more than { $most } cm from the table’s corner.
skirmish-refusal-zone_without_seat = Deployment zone “{ $name }” needs the property seat, set to 0 or 1.
skirmish-refusal-property_not_whole = “{ $name }” has { $key } = { $value }; it must be a whole number.
skirmish-refusal-bad_property = “{ $name }” has { $key } = “{ $value }”; it must be a number from { $low } to { $high }.
skirmish-refusal-army_count = The option armies lists { $count }; give one army for each of the two seats, or one for both.
skirmish-refusal-army_too_small = Army “{ $army }” has { $pa } PA, which is { $by } short of the least allowed, { $limit }.
skirmish-refusal-army_too_large = Army “{ $army }” has { $pa } PA, which is { $by } over the most allowed, { $limit }.
skirmish-refusal-army_spell = In army “{ $army }”, unit “{ $unit }” knows “{ $spell }”, which is no spell or miracle. { $hint }
skirmish-refusal-manual_needs_people = Combat from your own rulebook needs two human players.
skirmish-refusal-game_over = The battle is over.
skirmish-refusal-no_clock = This game has no clock.
skirmish-refusal-time_already_up = Time has already run out: this turn is the last.
skirmish-refusal-must_first = The winner of the tactical roll must first say who starts.
skirmish-refusal-must_activate = It is time to act with a unit.
skirmish-refusal-must_resolve = First enter the results from your book, and say when that is done.
skirmish-refusal-must_pass = No unit is left to act, so you can only pass.
skirmish-refusal-no_such_seat = There is no seat { $seat }; the seats run from 0 to { $last }.
skirmish-refusal-unknown_unit = There is no unit called “{ $unit }”.
skirmish-refusal-not_your_unit = **{ $unit }** is the other player’s unit.
skirmish-refusal-deployment_over = Deployment is over.
skirmish-refusal-already_deployed = The unit **{ $unit }** has already been deployed or withdrawn.
skirmish-refusal-scouts_last = Scouts such as **{ $unit }** deploy after all the other units.
skirmish-refusal-point_count =
    The unit **{ $unit }** needs { $count ->
        [one] one point
       *[other] { $count } points
    }, one for each base, not { $given }.
skirmish-refusal-outside_half = Base **{ $base }** is **{ $cm } cm** out of your half.
skirmish-refusal-outside_zone = Base **{ $base }** is **{ $cm } cm** out of your deployment zone.
skirmish-refusal-touches_enemy = Base **{ $base }** would deploy touching { $what }.
skirmish-refusal-scout_near_enemy = Scout **{ $base }** is **{ $cm } cm** from { $what }; it must be more than { $limit }.
skirmish-refusal-room_to_deploy = There is room for **{ $unit }**, so the unit cannot be withdrawn.
skirmish-refusal-unit_gone = The unit **{ $unit }** is not on the table.
skirmish-refusal-other_unit_active = First end the activation of **{ $unit }**.
skirmish-refusal-already_acted = The unit **{ $unit }** has already acted this turn.
skirmish-refusal-routed = The unit **{ $unit }** is routed. It can only end its activation.
skirmish-refusal-left_contact = The unit **{ $unit }** has walked out of contact, and can do nothing more.
skirmish-refusal-already_moved = The unit **{ $unit }** has already moved.
skirmish-refusal-move_after_strike = The unit **{ $unit }** has struck, and cannot move afterwards.
skirmish-refusal-engaged = The unit **{ $unit }** is engaged. It may close in or walk away, but not run or assault.
skirmish-refusal-not_engaged = The unit **{ $unit }** touches no foe, so it cannot close in. Assault instead.
skirmish-refusal-rush_after_shot = The unit **{ $unit }** has shot, so it can only walk.
skirmish-refusal-run_after_cast = The unit **{ $unit }** has cast, so it cannot run.
skirmish-refusal-leave_after_cast = The unit **{ $unit }** has cast, so it cannot leave contact.
skirmish-refusal-already_cast = The unit **{ $unit }** has already cast.
skirmish-refusal-cast_after_run = The unit **{ $unit }** has run, so it cannot cast.
skirmish-refusal-already_attacked = The unit **{ $unit }** has already shot or struck.
skirmish-refusal-no_weapon = The unit **{ $unit }** has no ranged weapon.
skirmish-refusal-shot_after_rush = The unit **{ $unit }** has run or assaulted, so it cannot shoot.
skirmish-refusal-shooter_engaged = The unit **{ $unit }** is engaged, so it cannot shoot.
skirmish-refusal-route_count =
    The unit **{ $unit }** needs { $count ->
        [one] one route
       *[other] { $count } routes
    }, one for each living model, not { $given }.
skirmish-refusal-too_far = Base **{ $base }** would go **{ $over } cm** too far: { $cm } of { $limit }.
skirmish-refusal-off_table = Base **{ $base }** would be **{ $cm } cm** over the table’s edge.
skirmish-refusal-blocked = Base **{ $base }** would cut **{ $cm } cm** into { $what } on its way.
skirmish-refusal-overlap = Base **{ $base }** would overlap { $what } by **{ $cm } cm**.
skirmish-refusal-ends_in_contact = Base **{ $base }** would end touching { $what }, at { $cm } cm. Only an assault or closing in may end within 0.05 cm.
skirmish-refusal-nothing_to_assault = There is nothing left to assault.
skirmish-refusal-assault_short = An assault must end in contact, but base **{ $base }** stops **{ $cm } cm** from { $what }.
skirmish-refusal-close_short = Closing in must end in contact, but base **{ $base }** stops **{ $cm } cm** from { $what }.
skirmish-refusal-broken_chain = Base **{ $base }** would be **{ $over } cm** too far from its unit: a gap of { $cm }, where { $limit } is allowed.
skirmish-refusal-unknown_spell = The unit **{ $unit }** knows no spell or miracle called “{ $spell }”.
skirmish-refusal-friendly_target = You cannot attack your own unit.
skirmish-refusal-target_engaged = That target is in a melee, so it cannot be shot at.
skirmish-refusal-not_touching = No base touches that target; the nearest is **{ $cm } cm** away.
skirmish-refusal-needs_friend = That can only be cast on one of your own units.
skirmish-refusal-needs_enemy = That can only be cast on a foe.
skirmish-refusal-out_of_range = The target is **{ $over } cm** out of range: { $cm } from the leader, for a range of { $limit }.
skirmish-refusal-not_manual = The table rolls for combat in this game, so results cannot be entered.
skirmish-refusal-morale_only = This is a test of morale: no wound or damage comes of it.
skirmish-refusal-not_a_model = “{ $target }” is not a model on the table.
skirmish-refusal-not_a_party = “{ $target }” takes no part in what is being resolved.
skirmish-refusal-nothing_entered = Enter one point or more.
skirmish-refusal-unhurt = “{ $target }” has no wound to heal.
skirmish-refusal-cannot_rally = The unit **{ $unit }** can rally only when it is routed, and as it activates.
skirmish-refusal-already_routed = The unit **{ $unit }** is already routed.
skirmish-option-armies = Armies
skirmish-option-armies-help = A shipped army’s name, or an army file, for each seat.
skirmish-option-turns = Turns
skirmish-option-turns-help = How many turns a battle lasts.
skirmish-option-clock_minutes = Clock (minutes)
skirmish-option-clock_minutes-help = When it runs out, the turn in progress is the last; the scenario gives 120, and 0 means no clock.
skirmish-option-min_pa = Smallest army (PA)
skirmish-option-min_pa-help = The fewest army points that an army may have.
skirmish-option-max_pa = Largest army (PA)
skirmish-option-max_pa-help = The most army points that an army may have.
skirmish-option-combat = Combat
skirmish-option-combat-help = Whether the table rolls for attacks and morale, or two people use their own rulebook.
skirmish-option-combat-auto = By the table
skirmish-option-combat-manual = From your own rulebook
skirmish-option-scout_distance = Scouts from the enemy (cm)
skirmish-option-scout_distance-help = Scouts deploy farther than this from every enemy.
skirmish-option-run_factor = Run
skirmish-option-run_factor-help = How many times its Move a unit may run.
skirmish-option-assault_factor = Assault
skirmish-option-assault_factor-help = How many times its Move a unit may go in an assault.
skirmish-option-difficult_factor = Difficult terrain
skirmish-option-difficult_factor-help = How many times a centimetre of difficult terrain counts.
skirmish-option-cohesion = Cohesion (cm)
skirmish-option-cohesion-help = The widest gap that still links two bases of a unit.
skirmish-option-cover_penalty = Cover
skirmish-option-cover_penalty-help = How much harder it is to shoot at a unit in cover.
skirmish-option-range_band = Range band (cm)
skirmish-option-range_band-help = Each whole band to the target makes a shot one harder.
skirmish-option-morale_percent = Morale threshold (%)
skirmish-option-morale_percent-help = A unit tests Courage when first down to this share of its models.
skirmish-option-morale_difficulty = Morale difficulty
skirmish-option-morale_difficulty-help = What Courage is tested against for losses, and to rally.
skirmish-option-flee_factor = Flight
skirmish-option-flee_factor-help = How many times its Move a routed unit flees.

skirmish-use-spell =
    { $kind ->
        [miracle] A miracle
       *[spell] A spell
    } on { $target ->
        [friend] a friend
       *[enemy] an enemy
    } within { $range } cm. { $effects }
skirmish-refusal-outside_entry = Base **{ $base }** is **{ $cm } cm** out of the ground where reserves come on.
skirmish-refusal-must_deploy = A unit has yet to be deployed. Place it first.
skirmish-refusal-out_of_sight =
    { $limit ->
        [0] The leader, **{ $base }**, cannot see that target.
       *[other] The leader sees no farther than **{ $limit } cm**, and that target is { $cm } away.
    }
skirmish-option-edge_depth = Reserves from the edge (cm)
skirmish-option-edge_depth-help = A reserve comes on with all its bases this near to its own edge.
skirmish-option-sight = Sight (cm)
skirmish-option-sight-help = How far a model sees, to shoot or to cast; 0 means no limit.
