antigemme-title = L’Anti Gemme
antigemme-tagline = Two armies fight for the gems.
antigemme-named = { $en }
antigemme-thing-base = base **{ $id }**
antigemme-thing-puppet = a puppet (**{ $id }**)
antigemme-thing-column =
    { $column ->
        [0] the west column
       *[other] the east column
    }
antigemme-thing-terrain = the terrain “{ $name }”

antigemme-outcome-points = { $winner } wins on victory points.
antigemme-outcome-pairs = The points are level, and { $winner } holds more pairs.
antigemme-outcome-gems = Points and pairs are level, and { $winner } holds more gems.
antigemme-outcome-draw = Nothing separates the two armies: it is a draw.
antigemme-outcome-effect = { $winner } wins by a spell, a miracle or a house rule.

antigemme-name-smite = Smite
antigemme-name-blessing = Blessing
antigemme-name-firebolt = Firebolt
antigemme-name-ashskin = Ashskin

antigemme-effect-points =
    { $who ->
        [opponent] The opponent’s
       *[other] Your
    } victory points change by { $count }.
antigemme-effect-elixir =
    { $who ->
        [opponent] The opponent’s
       *[other] Your
    } elixir changes by { $count }.
antigemme-effect-wound =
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
antigemme-effect-heal =
    { $who ->
        [self] The caster’s unit
       *[other] The target
    } regains up to { $count } Health.
antigemme-effect-modify =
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
antigemme-effect-appear =
    { $count ->
        [one] A puppet appears
       *[other] { $count } puppets appear
    } at the nearest standing column.
antigemme-effect-drop_gems =
    { $who ->
        [self] The caster’s unit
       *[other] The target
    } drops { $count ->
        [one] a gem
       *[other] { $count } gems
    }.
antigemme-effect-rout =
    { $who ->
        [self] The caster’s unit
       *[other] The target
    } is routed.
antigemme-effect-miss_turn =
    { $who ->
        [target] The target misses
        [opponent] The opponent lets you go first for
       *[other] You let the opponent go first for
    } { $count ->
        [one] one activation
       *[other] { $count } activations
    }.
antigemme-effect-win =
    { $who ->
        [opponent] The opponent wins
       *[other] You win
    } the game.

antigemme-notation-verb = There is no action called “{ $verb }”. { $hint }
antigemme-notation-shape = Write “{ $verb }” like this: { $example }
antigemme-notation-point = “{ $text }” is not a point. Write x,y in centimetres, such as 40,80.5, with neither over { $most }.
antigemme-notation-waypoints = A route may have { $most } waypoints at most.
antigemme-unknown-id = Nothing on the table is called “{ $id }”. { $hint }
antigemme-position-twice = The id “{ $id }” is used twice.
antigemme-position-column = Puppet “{ $id }” needs a “column” that is the index of a column.
antigemme-position-no-unit = Model “{ $id }” has no “unit”.
antigemme-position-side = Model “{ $id }” is not on the same side as its unit, “{ $unit }”.
antigemme-position-crowd = Unit “{ $unit }” has more than { $most } models.
antigemme-army-nameless-unit = Every unit needs a name.
antigemme-army-out-of-range = Unit “{ $unit }” has { $key } = { $value }; it must be from { $low } to { $high }.
antigemme-army-unarmed-artillery = Unit “{ $unit }” is artillery, so it needs a weapon.
antigemme-army-size = Army “{ $army }” has { $units } units and { $models } models; it may have 1 to { $most_units } units, and { $most_models } models at most.

antigemme-refusal-not_orthogonal = A battlefield must be an orthogonal map. Change its orientation in Tiled.
antigemme-refusal-table_size = The table is { $width } by { $height } cm; each side must be from 1 to { $most } cm. Check px_per_cm.
antigemme-refusal-object_astray = “{ $name }” has no outline, or lies more than { $most } cm from the table’s corner.
antigemme-refusal-zone_without_seat = Deployment zone “{ $name }” needs the property seat, set to 0 or 1.
antigemme-refusal-property_not_whole = “{ $name }” has { $key } = { $value }; it must be a whole number.
antigemme-refusal-bad_property = “{ $name }” has { $key } = “{ $value }”; it must be a number from { $low } to { $high }.
antigemme-refusal-column_count =
    The level has { $count ->
        [one] one column
       *[other] { $count } columns
    }; A3 needs two.
antigemme-refusal-column_gap = Columns “{ $first }” and “{ $second }” are { $cm } cm apart; A3 needs { $limit }.
antigemme-refusal-no_centre_scenery = No terrain stands at the centre of the table (x { $x }, y { $y }); A3 needs a piece there.
antigemme-refusal-column_turned = Column “{ $name }” must be a square that is not rotated.
antigemme-refusal-column_base = Column “{ $name }” is { $width } by { $height } cm; A3 needs a square of { $limit }.
antigemme-refusal-column_near_edge = Column “{ $name }” is { $cm } cm from the edge; A3 needs more than { $limit }.
antigemme-refusal-column_off_line = Column “{ $name }” is { $cm } cm off the middle line; A3 allows { $limit }.
antigemme-refusal-columns_touch = The two columns touch or overlap.
antigemme-refusal-army_count = The option armies lists { $count }; give one army for each of the two seats, or one for both.
antigemme-refusal-army_too_small = Army “{ $army }” has { $pa } PA, which is { $by } short of the least allowed, { $limit }.
antigemme-refusal-army_too_large = Army “{ $army }” has { $pa } PA, which is { $by } over the most allowed, { $limit }.
antigemme-refusal-army_spell = In army “{ $army }”, unit “{ $unit }” knows “{ $spell }”, which is no spell or miracle. { $hint }
antigemme-refusal-manual_needs_people = Combat from your own rulebook needs two human players.
antigemme-refusal-no_room =
    { $seat ->
        [0] South
       *[1] North
    } has no room to deploy “{ $unit }” ({ $count ->
        [one] one base
       *[other] { $count } bases
    } of { $base } cm) more than { $limit } cm from the columns.
antigemme-refusal-column_off_table = A column would stick out over the table’s edge.
antigemme-refusal-gem_off_table = The gem at { $x }, { $y } would lie off the table.
antigemme-refusal-puppet_in_unit = Puppet **{ $base }** cannot belong to the unit **{ $unit }**, which is a player’s.
antigemme-refusal-absent_with_gems = The unit **{ $unit }** cannot carry gems with no model on the table.
antigemme-refusal-routed_with_gems = The unit **{ $unit }** cannot carry gems while it is routed.
antigemme-refusal-too_many_gems =
    The unit **{ $unit }** would carry { $count ->
        [one] one gem
       *[other] { $count } gems
    }, which is more than its Power of { $power }.
antigemme-refusal-off_leash = Puppet **{ $base }** is { $cm } cm from its column, and must stay under { $limit }.

antigemme-refusal-game_over = The battle is over.
antigemme-refusal-no_clock = This game has no clock.
antigemme-refusal-time_already_up = Time has already run out: this turn is the last.
antigemme-refusal-must_deploy = The armies are still deploying. Place a unit first.
antigemme-refusal-must_first = The winner of the tactical roll must first say who starts.
antigemme-refusal-must_activate = It is time to act with a unit.
antigemme-refusal-must_take = First choose which gems to take.
antigemme-refusal-must_drop = First choose which gems to drop.
antigemme-refusal-must_resolve = First enter the results from your book, and say when that is done.
antigemme-refusal-must_pass = No unit is left to act, so you can only pass.
antigemme-refusal-no_such_seat = There is no seat { $seat }; the seats are 0 and 1.
antigemme-refusal-unknown_unit = There is no unit called “{ $unit }”.
antigemme-refusal-not_your_unit = **{ $unit }** is the other player’s unit.

antigemme-refusal-deployment_over = Deployment is over.
antigemme-refusal-already_deployed = The unit **{ $unit }** has already been deployed or withdrawn.
antigemme-refusal-scouts_last = Scouts such as **{ $unit }** deploy after all the other units.
antigemme-refusal-point_count =
    The unit **{ $unit }** needs { $count ->
        [one] one point
       *[other] { $count } points
    }, one for each base, not { $given }.
antigemme-refusal-outside_half = Base **{ $base }** is **{ $cm } cm** out of your half.
antigemme-refusal-outside_zone = Base **{ $base }** is **{ $cm } cm** out of your deployment zone.
antigemme-refusal-near_column = Base **{ $base }** is **{ $cm } cm** from { $what }; it must be more than { $limit }.
antigemme-refusal-touches_enemy = Base **{ $base }** would deploy touching { $what }.
antigemme-refusal-scout_near_enemy = Scout **{ $base }** is **{ $cm } cm** from { $what }; it must be more than { $limit }.
antigemme-refusal-room_to_deploy = There is room for **{ $unit }**, so the unit cannot be withdrawn.

antigemme-refusal-unit_gone = The unit **{ $unit }** is not on the table.
antigemme-refusal-other_unit_active = First end the activation of **{ $unit }**.
antigemme-refusal-already_acted = The unit **{ $unit }** has already acted this turn.
antigemme-refusal-routed = The unit **{ $unit }** is routed. It can only end its activation.
antigemme-refusal-left_contact = The unit **{ $unit }** has walked out of contact, and can do nothing more.
antigemme-refusal-already_moved = The unit **{ $unit }** has already moved.
antigemme-refusal-move_after_strike = The unit **{ $unit }** has struck, and cannot move afterwards.
antigemme-refusal-engaged = The unit **{ $unit }** is engaged. It may close in or walk away, but not run or assault.
antigemme-refusal-not_engaged = The unit **{ $unit }** touches no foe, so it cannot close in. Assault instead.
antigemme-refusal-rush_after_shot = The unit **{ $unit }** has shot, so it can only walk.
antigemme-refusal-run_after_cast = The unit **{ $unit }** has cast, so it cannot run.
antigemme-refusal-leave_after_cast = The unit **{ $unit }** has cast, so it cannot leave contact.
antigemme-refusal-already_cast = The unit **{ $unit }** has already cast.
antigemme-refusal-cast_after_run = The unit **{ $unit }** has run, so it cannot cast.
antigemme-refusal-already_attacked = The unit **{ $unit }** has already shot or struck.
antigemme-refusal-no_weapon = The unit **{ $unit }** has no ranged weapon.
antigemme-refusal-shot_after_rush = The unit **{ $unit }** has run or assaulted, so it cannot shoot.
antigemme-refusal-shooter_engaged = The unit **{ $unit }** is engaged, so it cannot shoot.
antigemme-refusal-strike_without_assault = The unit **{ $unit }** has walked or run. It could strike only if puppets had caught it.
antigemme-refusal-elixir_too_late = The unit **{ $unit }** has begun to act. Elixir is drunk once, before anything else.
antigemme-refusal-no_elixir = That costs { $cost } PE, and you have { $held }.

antigemme-refusal-route_count =
    The unit **{ $unit }** needs { $count ->
        [one] one route
       *[other] { $count } routes
    }, one for each living model, not { $given }.
antigemme-refusal-too_far = Base **{ $base }** would go **{ $over } cm** too far: { $cm } of { $limit }.
antigemme-refusal-off_table = Base **{ $base }** would be **{ $cm } cm** over the table’s edge.
antigemme-refusal-blocked = Base **{ $base }** would cut **{ $cm } cm** into { $what } on its way.
antigemme-refusal-overlap = Base **{ $base }** would overlap { $what } by **{ $cm } cm**.
antigemme-refusal-ends_in_contact = Base **{ $base }** would end touching { $what }, at { $cm } cm. Only an assault or closing in may end within 0.05.
antigemme-refusal-nothing_to_assault = There is nothing left to assault.
antigemme-refusal-assault_short = An assault must end in contact, but base **{ $base }** stops **{ $cm } cm** from { $what }.
antigemme-refusal-close_short = Closing in must end in contact, but base **{ $base }** stops **{ $cm } cm** from { $what }.
antigemme-refusal-broken_chain = Base **{ $base }** would be **{ $over } cm** too far from its unit: a gap of { $cm }, where { $limit } is allowed.

antigemme-refusal-unknown_target = No model or standing column is called “{ $target }”.
antigemme-refusal-unknown_spell = The unit **{ $unit }** knows no spell or miracle called “{ $spell }”.
antigemme-refusal-friendly_target = You cannot attack your own unit.
antigemme-refusal-column_needs_artillery = Only artillery can shoot at a column.
antigemme-refusal-target_engaged = That target is in a melee, so it cannot be shot at.
antigemme-refusal-not_touching = No base touches that target; the nearest is **{ $cm } cm** away.
antigemme-refusal-column_immune = Columns are immune to spells and miracles.
antigemme-refusal-puppets_immune = Spells do nothing to puppets; only miracles do.
antigemme-refusal-needs_friend = That can only be cast on one of your own units.
antigemme-refusal-needs_enemy = That can only be cast on a foe.
antigemme-refusal-out_of_range = The target is **{ $over } cm** out of range: { $cm } from the leader, for a range of { $limit }.
antigemme-refusal-out_of_sight = The leader, **{ $base }**, cannot see that target.

antigemme-refusal-other_unit_chooses = It is for **{ $unit }** that gems must be chosen.
antigemme-refusal-take_count =
    The unit **{ $unit }** must take exactly { $count ->
        [one] one gem
       *[other] { $count } gems
    }.
antigemme-refusal-drop_count =
    The unit **{ $unit }** must drop exactly { $count ->
        [one] one gem
       *[other] { $count } gems
    }.
antigemme-refusal-no_such_gems = For **{ $unit }**, the choice is among { $light } Light and { $dark } Dark.

antigemme-refusal-not_manual = The table rolls for combat in this game, so results cannot be entered.
antigemme-refusal-morale_only = This is a test of morale: no wound or damage comes of it.
antigemme-refusal-not_a_column = “{ $target }” is not a standing column.
antigemme-refusal-not_a_model = “{ $target }” is not a model on the table.
antigemme-refusal-not_a_party = “{ $target }” takes no part in what is being resolved.
antigemme-refusal-nothing_entered = Enter one point or more.
antigemme-refusal-unhurt = “{ $target }” has no wound to heal.
antigemme-refusal-puppets_never_rout = Puppets never rout.
antigemme-refusal-cannot_rally = The unit **{ $unit }** can rally only when it is routed, and as it activates.
antigemme-refusal-already_routed = The unit **{ $unit }** is already routed.

antigemme-option-armies = Armies
antigemme-option-armies-help = A shipped army’s name, or an army file, for each seat.
antigemme-option-turns = Turns
antigemme-option-turns-help = How many turns a battle lasts.
antigemme-option-clock_minutes = Clock (minutes)
antigemme-option-clock_minutes-help = When it runs out, the turn in progress is the last; the scenario gives 120, and 0 means no clock.
antigemme-option-min_pa = Smallest army (PA)
antigemme-option-min_pa-help = The fewest army points that an army may have.
antigemme-option-max_pa = Largest army (PA)
antigemme-option-max_pa-help = The most army points that an army may have.
antigemme-option-combat = Combat
antigemme-option-combat-help = Whether the table rolls for attacks and morale, or two people use their own rulebook.
antigemme-option-combat-auto = By the table
antigemme-option-combat-manual = From your own rulebook
antigemme-option-zone = Column zone (cm)
antigemme-option-zone-help = Puppets attack fighters nearer than this to their column, and never go farther.
antigemme-option-column_gap = Gap between columns (cm)
antigemme-option-column_gap-help = How far apart a level must set the columns.
antigemme-option-column_margin = Columns from the edge (cm)
antigemme-option-column_margin-help = A level’s columns must be farther than this from every edge.
antigemme-option-column_base = Column base (cm)
antigemme-option-column_base-help = The side of a column’s square, which the level must match.
antigemme-option-column_size = Column size
antigemme-option-column_size-help = Only taller terrain hides a column from artillery; a level may give its own size.
antigemme-option-layout_tolerance = Layout tolerance (cm)
antigemme-option-layout_tolerance-help = How far a level may stray from the middle line, the columns’ gap and the centre.
antigemme-option-centre_scenery = Scenery at the centre
antigemme-option-centre_scenery-help = Whether a level must have terrain at the centre of the table.
antigemme-option-deploy_distance = Deployment distance (cm)
antigemme-option-deploy_distance-help = Units deploy farther than this from both columns.
antigemme-option-column_ps = Structure points
antigemme-option-column_ps-help = The damage that fells a column.
antigemme-option-column_resilience = Column Resilience
antigemme-option-column_resilience-help = What Strength is tested against to damage a column.
antigemme-option-appear_dice = Dice for puppets
antigemme-option-appear_dice-help = How many dice each column throws for new puppets each turn.
antigemme-option-places_per_side = Places on a side
antigemme-option-places_per_side-help = How many puppets can stand against each side of a column.
antigemme-option-puppet_reach = Puppets’ reach
antigemme-option-puppet_reach-help = How many times its Move a puppet may go to engage.
antigemme-option-column_authority = Column Authority
antigemme-option-column_authority-help = What a column adds to its die in the tactical roll.
antigemme-option-column_sixes = A column’s sixes
antigemme-option-column_sixes-help = Whether the die that follows a 6 adds to it or replaces it.
antigemme-option-column_sixes-add = Add up
antigemme-option-column_sixes-replace = Are replaced
antigemme-option-light_up_to = Light up to
antigemme-option-light_up_to-help = A gem is Light on this score or less, and Dark above it.
antigemme-option-gem_marker = Gem marker (cm)
antigemme-option-gem_marker-help = The width of the marker that a base must touch to take a gem.
antigemme-option-first_lock = First lock
antigemme-option-first_lock-help = The pairs that must be released before one column can fall.
antigemme-option-second_lock = Second lock
antigemme-option-second_lock-help = The pairs that must be released before the other column can fall.
antigemme-option-locked_takes_damage = Locked columns take damage
antigemme-option-locked_takes_damage-help = Whether a locked column can be worn down to its last point.
antigemme-option-elixir_per_pair = Elixir for a pair
antigemme-option-elixir_per_pair-help = The elixir points that each pair held gives each turn.
antigemme-option-pairs_needed = Pairs to collect
antigemme-option-pairs_needed-help = How many pairs meet the main objective.
antigemme-option-pairs_points = Points for the pairs
antigemme-option-pairs_points-help = The victory points of the main objective.
antigemme-option-column_points = Points for a column
antigemme-option-column_points-help = The victory points for felling a column.
antigemme-option-pairs_scored = Pairs score
antigemme-option-pairs_scored-help = Whether the pairs must be held at the end, or score for good when first held.
antigemme-option-pairs_scored-end = At the end
antigemme-option-pairs_scored-once = As soon as held
antigemme-option-columns_scored = Columns that score
antigemme-option-columns_scored-help = Whether both columns give points, or only the first to fall.
antigemme-option-columns_scored-each = Each one
antigemme-option-columns_scored-first = The first only
antigemme-option-tie_break = Break ties
antigemme-option-tie_break-help = Whether pairs held, then gems held, settle equal points.
antigemme-option-puppet_base = Puppet base (cm)
antigemme-option-puppet_base-help = The width of a puppet’s base, and of its place.
antigemme-option-puppet_size = Puppet size
antigemme-option-puppet_size-help = Only taller terrain hides a puppet.
antigemme-option-puppet_move = Puppet Move (cm)
antigemme-option-puppet_move-help = How far a puppet goes when it cannot engage.
antigemme-option-puppet_dice = Puppet dice
antigemme-option-puppet_dice-help = The dice that each puppet strikes with.
antigemme-option-puppet_attack = Puppet Attack
antigemme-option-puppet_attack-help = What a puppet tests against Defence.
antigemme-option-puppet_strength = Puppet Strength
antigemme-option-puppet_strength-help = What a puppet tests against Resilience.
antigemme-option-puppet_defence = Puppet Defence
antigemme-option-puppet_defence-help = How hard a puppet is to hit in melee.
antigemme-option-puppet_resilience = Puppet Resilience
antigemme-option-puppet_resilience-help = How hard a puppet is to wound.
antigemme-option-puppet_health = Puppet Health
antigemme-option-puppet_health-help = The wounds that kill a puppet.
antigemme-option-scout_distance = Scouts from the enemy (cm)
antigemme-option-scout_distance-help = Scouts deploy farther than this from every enemy.
antigemme-option-run_factor = Run
antigemme-option-run_factor-help = How many times its Move a unit may run.
antigemme-option-assault_factor = Assault
antigemme-option-assault_factor-help = How many times its Move a unit may go in an assault.
antigemme-option-difficult_factor = Difficult terrain
antigemme-option-difficult_factor-help = How many times a centimetre of difficult terrain counts.
antigemme-option-cohesion = Cohesion (cm)
antigemme-option-cohesion-help = The widest gap that still links two bases of a unit.
antigemme-option-cover_penalty = Cover
antigemme-option-cover_penalty-help = How much harder it is to shoot at a unit in cover.
antigemme-option-range_band = Range band (cm)
antigemme-option-range_band-help = Each whole band to the target makes a shot one harder.
antigemme-option-morale_percent = Morale threshold (%)
antigemme-option-morale_percent-help = A unit tests Courage when first down to this share of its models.
antigemme-option-morale_difficulty = Morale difficulty
antigemme-option-morale_difficulty-help = What Courage is tested against for losses, and to rally.
antigemme-option-flee_factor = Flight
antigemme-option-flee_factor-help = How many times its Move a routed unit flees.
antigemme-option-elixir_cost = Cost of elixir
antigemme-option-elixir_cost-help = The elixir points that one draught costs.
antigemme-option-elixir_bonus = Elixir bonus
antigemme-option-elixir_bonus-help = What a draught adds to a unit’s tests for one activation.
