skirmish-refusal-must_target = First choose what the house rule falls on.
skirmish-refusal-not_a_target = **{ $name }** cannot fall on that. Choose from: { $targets }.
skirmish-event-turn_start = a game turn starts
skirmish-event-turn_end = a game turn ends
skirmish-event-tactical = a tactical roll is thrown
skirmish-event-first = you say who acts first
skirmish-event-deploy = you deploy a unit
skirmish-event-withdraw = you withdraw a unit that has no room
skirmish-event-activate = you activate a unit
skirmish-event-choose_again = a house rule stops your unit’s first action
skirmish-event-end = your unit ends its activation
skirmish-event-move = your unit moves or flees
skirmish-event-attack = your unit has shot, struck or cast
skirmish-event-test = you roll a test
skirmish-event-wound = you wound a model
skirmish-event-heal = you heal a model
skirmish-event-modify = you change a unit’s profile
skirmish-event-rout = your unit is routed
skirmish-event-rally = your unit rallies
skirmish-event-cornered = your routed unit has no way to flee
skirmish-event-destroyed = your unit is destroyed
skirmish-event-points = your victory points change
skirmish-event-will_miss = you are given an activation to miss
skirmish-event-miss_turn = you miss an activation
skirmish-event-resolve = you are asked for results from your own book
skirmish-event-roll = you roll a die for an effect
skirmish-event-time_up = the clock runs out
skirmish-event-house_rule = a house rule fires for you
skirmish-count-turn = the game turn
skirmish-count-points = your score in victory points
skirmish-count-lead = your lead in victory points
skirmish-count-units = your number of units on the table
skirmish-count-models = your number of models on the table
skirmish-count-opponent_units = your opponent’s number of units on the table
skirmish-verb-walk = walk
skirmish-verb-run = run
skirmish-verb-assault = assault
skirmish-verb-close = close in
skirmish-verb-shoot = shoot
skirmish-verb-strike = strike
skirmish-verb-cast = cast
skirmish-verb-end = end an activation
skirmish-verb-target = pick a target for an effect

# Rules

skirmish-once-round = once in each game turn
skirmish-once-turn = once for each player in each game turn
skirmish-action-when = When it is for you to act with a unit
skirmish-ends-turn =
    { $of_unit ->
        [yes] It ends that unit’s activation.
       *[no] It ends your turn: none of your units acts again before the next.
    }
skirmish-setting-units = For { $units }, “{ $option }” is { $value }.
skirmish-floor = At least { $percent }% of the usual value is left.
skirmish-effect-later =
    { $turns ->
        [one] As the next game turn starts
       *[other] As the game turn starts, { $turns } turns from now
    }: { $own }
skirmish-verb-cast-named = cast { $name }
skirmish-event-removed = an effect takes your unit off the table
skirmish-event-revived = your lost unit becomes a reserve
skirmish-event-reserve_waits = your reserve finds no room to come on

# Counts, which are the subject of a comparison

skirmish-count-turn-opponent = the game turn
skirmish-count-points-opponent = your opponent’s score in victory points
skirmish-count-lead-opponent = your opponent’s lead in victory points
skirmish-count-units-opponent = your opponent’s number of units on the table
skirmish-count-models-opponent = your opponent’s number of models on the table
skirmish-count-opponent_units-opponent = your number of units on the table
skirmish-count-unit_models = the unit’s number of models
skirmish-count-unit_models-opponent = your opponent’s number of models on the table
skirmish-count-unit_health = the unit’s total Health
skirmish-count-unit_health-opponent = the total Health of your opponent’s units
skirmish-count-unit_power = the unit’s Power
skirmish-count-unit_power-opponent = the total Power of your opponent’s units
skirmish-count-moved = the unit having moved in its activation (1 for yes, 0 for no)
skirmish-count-moved-yes = the unit has moved in this activation
skirmish-count-moved-no = the unit has not moved in this activation
skirmish-count-moved-opponent = your opponent’s active unit having moved (1 for yes, 0 for no)
skirmish-count-assaulted = the unit having assaulted in its activation (1 for yes, 0 for no)
skirmish-count-assaulted-yes = the unit has assaulted in this activation
skirmish-count-assaulted-no = the unit has not assaulted in this activation
skirmish-count-assaulted-opponent = your opponent’s active unit having assaulted (1 for yes, 0 for no)

# The arguments of events, and their values

skirmish-argument-seat = the player’s seat (the first is 0)
skirmish-argument-turn = the game turn
skirmish-argument-seats = a seat that rolls
skirmish-argument-rolls = one of the dice
skirmish-argument-authority = the Authority
skirmish-argument-scores = one of the scores
skirmish-argument-winner = the winner’s seat
skirmish-argument-first = the seat that starts
skirmish-argument-unit = the unit
skirmish-argument-models = one of the models
skirmish-argument-model = the model
skirmish-argument-at = the place
skirmish-argument-origin = the attacker’s place
skirmish-argument-paths = the route
skirmish-argument-kind = it
skirmish-argument-cm = the distance in cm
skirmish-argument-target = the model or structure aimed at
skirmish-argument-spell = the spell
skirmish-argument-attackers = one of the attackers
skirmish-argument-target_kind = the target
skirmish-argument-target_unit = the target
skirmish-argument-cover = “the target is in cover”
skirmish-argument-test = the test
skirmish-argument-dice = the number of dice
skirmish-argument-value = the value
skirmish-argument-difficulty = the difficulty
skirmish-argument-need = the score that a die needs
skirmish-argument-successes = the number of successes
skirmish-argument-side = the victim’s side
skirmish-argument-radius = the base’s radius
skirmish-argument-lost = the number of points lost
skirmish-argument-health = the Health left
skirmish-argument-killed = “the model dies”
skirmish-argument-gained = the Health regained
skirmish-argument-stat = the stat
skirmish-argument-by = the change
skirmish-argument-why = the cause
skirmish-argument-points = the change in victory points
skirmish-argument-total = the new total
skirmish-argument-count = the number of activations
skirmish-argument-cause = what is to be resolved
skirmish-argument-parties = one of those involved
skirmish-argument-source = the rule or spell
skirmish-argument-roll = the roll
skirmish-argument-faces = the die’s number of faces
skirmish-value-walk = a walk
skirmish-value-run = a run
skirmish-value-assault = an assault
skirmish-value-close = closing in
skirmish-value-flee = a flight
skirmish-value-shoot = a shot
skirmish-value-strike = a strike
skirmish-value-cast = a cast
skirmish-value-hit = to hit
skirmish-value-wound = to wound
skirmish-value-losses = losses
skirmish-value-fear = fear
skirmish-value-rally = rallying
skirmish-value-effect = an effect
skirmish-value-book = your own rulebook
skirmish-value-killed = its last model’s death
skirmish-value-fled = a flight off the table
skirmish-value-routed = a rout
skirmish-value-destroyed = the unit’s loss
skirmish-value-unit = a player’s unit
skirmish-value-resilience = Resilience
skirmish-value-defence = Defence
skirmish-value-attack = Attack
skirmish-value-strength = Strength
skirmish-value-accuracy = Accuracy
skirmish-value-courage = Courage
skirmish-value-dice = combat dice
skirmish-value-move = Move

# What filters name

skirmish-filter-unit = the unit in question
skirmish-filter-that = the place where it happens
skirmish-filter-centre = the table’s centre
skirmish-filter-impassable = impassable terrain
skirmish-filter-difficult = difficult terrain
skirmish-filter-cover = cover
skirmish-filter-anything = something
skirmish-filter-nothing = nothing
skirmish-role-sword = sword
skirmish-role-shield = shield
skirmish-role-bow = bow
skirmish-role-scout = scout
skirmish-role-horse = horse
skirmish-role-claw = claw
skirmish-role-giant = giant
skirmish-role-cannon = cannon
skirmish-role-leader = leader
skirmish-role-priest = priest
skirmish-role-mage = mage

# Effects. The subject is the unit that one falls on.

skirmish-subject =
    { $who ->
        [self] Your unit
        [that] { skirmish-that }
        [units] { skirmish-every }
        [among] Pick { $units }. It
       *[other] The unit of your choice
    }
skirmish-that =
    { $on ->
        [attack] Its target
       *[other] That unit
    }
skirmish-spell-subject =
    { $who ->
        [self] The caster’s unit
       *[other] The target
    }
skirmish-who-that =
    { $on ->
        [attack] its target
       *[other] that unit
    }
skirmish-hits =
    { $strength ->
        [0] { $count ->
        [one] a wound
       *[other] { $count } wounds
    }
       *[other] { $count ->
        [one] a hit
       *[other] { $count } hits
    } of Strength { $strength }
    }
skirmish-rule-effect-wound = { skirmish-subject } takes { skirmish-hits }.
skirmish-rule-effect-wound_each = { skirmish-subject } takes { skirmish-hits } on each of its models{ skirmish-there }.
skirmish-there =
    { $who ->
        [units] {" "}there
        [among] {" "}there
       *[other] {""}
    }
skirmish-effect-wound_each = { skirmish-spell-subject } takes { skirmish-hits } on each of its models, for each success.
skirmish-rule-effect-heal = { skirmish-subject } regains up to { $count } Health.
skirmish-rule-effect-modify =
    { skirmish-subject } adds { $count } to its { $stat ->
        [resilience] Resilience until it next activates
        [defence] Defence until it next activates
        [attack] Attack for one activation
        [strength] Strength for one activation
        [accuracy] Accuracy for one activation
        [courage] Courage for one activation
        [dice] combat dice for one activation
       *[move] Move for one activation
    }.
skirmish-rule-effect-rout = { skirmish-subject } is routed.
skirmish-rule-effect-miss_turn =
    { $who ->
        [self] You let the opponent go first for
        [opponent] The opponent lets you go first for
       *[other] { skirmish-subject } misses
    } { $count ->
        [one] one activation
       *[other] { $count } activations
    }.
skirmish-effect-revive =
    { $who ->
        [self] Your lost unit
        [that] { skirmish-that }, if it is lost,
        [units] Whatever is lost, and was { $units },
        [among] Among the lost, pick { $units }. It
       *[other] The lost unit of your choice
    } comes back at full strength next turn, along its own edge.
skirmish-effect-end_battle = The battle ends, and the points are counted.
skirmish-stat-move-in-full = Move
skirmish-every =
    { $every ->
        [yes] Every unit
       *[no] Wherever there is { $units }, it
    }
skirmish-advice-target = Choose what the house rule falls on.
