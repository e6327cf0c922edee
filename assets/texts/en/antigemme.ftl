### Extends skirmish

antigemme-title = L’Anti Gemme
antigemme-tagline = Two armies fight for the gems.
antigemme-thing-puppet = a puppet (**{ $id }**)
antigemme-thing-column =
    { $column ->
        [0] the west column
       *[other] the east column
    }

antigemme-outcome-points = { $winner } wins on victory points.
antigemme-outcome-pairs = The points are level, and { $winner } holds more pairs.
antigemme-outcome-gems = Points and pairs are level, and { $winner } holds more gems.
antigemme-outcome-draw = Nothing separates the two armies: it is a draw.
antigemme-outcome-resigned = { $winner } wins by resignation.
antigemme-outcome-effect = { $winner } wins by a spell, a miracle or a house rule.


antigemme-effect-elixir =
    { $who ->
        [opponent] The opponent’s
       *[other] Your
    } elixir changes by { $count }.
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

antigemme-position-column = Puppet “{ $id }” needs a “column” that is the index of a column.

antigemme-refusal-column_count =
    The level has { $count ->
        [one] one column
       *[other] { $count } columns
    }; A3 needs two.
antigemme-refusal-column_gap = Columns “{ $first }” and “{ $second }” are { $cm } cm apart; A3 needs { $limit }.
antigemme-refusal-no_centre_scenery = No terrain stands at the centre of the table (at { $x }, { $y } cm); A3 needs a piece there.
antigemme-refusal-column_turned = Column “{ $name }” must be a square that is not rotated.
antigemme-refusal-column_base = Column “{ $name }” is { $width } by { $height } cm; A3 needs a square of { $limit }.
antigemme-refusal-column_near_edge = Column “{ $name }” is { $cm } cm from the edge; A3 needs more than { $limit }.
antigemme-refusal-column_off_line = Column “{ $name }” is { $cm } cm off the middle line; A3 allows { $limit }.
antigemme-refusal-columns_touch = The two columns touch or overlap.
antigemme-refusal-no_room =
    { $seat ->
        [0] South
       *[1] North
    } has no room to deploy “{ $unit }” ({ $count ->
        [one] one base
       *[other] { $count } bases
    } of { $base } cm) more than { $limit } cm from the columns.
antigemme-refusal-column_off_table = A column would stick out over the table’s edge.
antigemme-refusal-gem_off_table = The gem at { $x }, { $y } cm would lie off the table.
antigemme-refusal-puppet_in_unit = Puppet **{ $base }** cannot belong to the unit **{ $unit }**, which is a player’s.
antigemme-refusal-absent_with_gems = The unit **{ $unit }** cannot carry gems with no model on the table.
antigemme-refusal-routed_with_gems = The unit **{ $unit }** cannot carry gems while it is routed.
antigemme-refusal-too_many_gems =
    The unit **{ $unit }** would carry { $count ->
        [one] one gem
       *[other] { $count } gems
    }, which is more than its Power of { $power }.
antigemme-refusal-off_leash = Puppet **{ $base }** is { $cm } cm from its column, and must stay under { $limit }.

antigemme-refusal-must_take = First choose which gems to take.
antigemme-refusal-must_drop = First choose which gems to drop.

antigemme-refusal-near_column = Base **{ $base }** is **{ $cm } cm** from { $what }; it must be more than { $limit }.

antigemme-refusal-strike_without_assault = The unit **{ $unit }** has walked or run. It could strike only if puppets had caught it.
antigemme-refusal-elixir_too_late = The unit **{ $unit }** has begun to act. Elixir is drunk once, before anything else.
antigemme-refusal-no_elixir = That costs { $cost } PE, and you have { $held }.

antigemme-refusal-unknown_target = No model or standing column is called “{ $target }”.
antigemme-refusal-column_needs_artillery = Only artillery can shoot at a column.
antigemme-refusal-column_immune = Columns are immune to spells and miracles.
antigemme-refusal-puppets_immune = Spells do nothing to puppets; only miracles do.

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

antigemme-refusal-not_a_column = “{ $target }” is not a standing column.
antigemme-refusal-puppets_never_rout = Puppets never rout.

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
antigemme-option-elixir_cost = Cost of elixir
antigemme-option-elixir_cost-help = The elixir points that one draught costs.
antigemme-option-elixir_bonus = Elixir bonus
antigemme-option-elixir_bonus-help = What a draught adds to a unit’s tests for one activation.
