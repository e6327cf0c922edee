## The menu
skirmish-level-summary = { $width } × { $height } cm, { $turns } { $turns ->
        [one] turn
       *[other] turns
    }
skirmish-army-note = { $name } · { $pa } PA

## Names and figures
skirmish-cm = { NUMBER($cm, minimumFractionDigits: 1, maximumFractionDigits: 2) } cm
skirmish-limit = { $cm } cm
skirmish-ring = { $name } { $cm } cm
skirmish-of-limit = of { $cm } · **{ $name }**
skirmish-need = { $need ->
        [0] automatic
        [7] impossible
       *[other] { $need }+
    }
skirmish-base-name = { $unit } no. { $number }
skirmish-deploy = Deploy
skirmish-deployment = Deployment
skirmish-turn = Turn { $turn }
skirmish-turn-of = Turn { $turn } of { $turns }
skirmish-last-turn = The last one.
skirmish-note-rout = Routed!
skirmish-note-rally = Rallied!
skirmish-minimap = Click to look at another part of the battlefield.

## The panel
skirmish-score = Score
skirmish-score-vp = PV
skirmish-yet-to-act = { $count ->
        [0] All have acted
       *[other] { $count } yet to act
    }
skirmish-clock-out = Time is up
skirmish-clock-help = When the time runs out, the turn is played to its end. The clock stops while a dialog is open or you look back.

## A unit's card
skirmish-card-facts = { $models } of { $full } { $full ->
        [one] model
       *[other] models
    } · Power { $power }
skirmish-card-weapon = **{ $artillery ->
        [yes] Artillery
       *[no] Weapon
    }** { $range } cm, { $dice } { $dice ->
        [one] die
       *[other] dice
    }, Accuracy { $accuracy }, Strength { $strength }
skirmish-card-fear = Causes **fear** { $fear }.
skirmish-card-scout = **Scouts** deploy last, in either half, over { $cm } cm from the enemy.
skirmish-stat-move = Move
skirmish-stat-move-help = **Move**: how many centimetres the unit walks.
skirmish-stat-dice = Dice
skirmish-stat-dice-help = **Dice**: how many each model throws in melee.
skirmish-stat-attack = Attack
skirmish-stat-attack-help = **Attack** is tested against Defence, to hit.
skirmish-stat-strength = Strength
skirmish-stat-strength-help = **Strength** is tested against Resilience, to wound.
skirmish-stat-defence = Defence
skirmish-stat-defence-help = **Defence** makes the unit harder to hit in melee.
skirmish-stat-resilience = Resilience
skirmish-stat-resilience-help = **Resilience** makes the unit harder to wound.
skirmish-stat-courage = Courage
skirmish-stat-courage-help = **Courage** is tested after heavy losses, against fear, and to rally.
skirmish-stat-health = Health
skirmish-stat-health-help = **Health**: the wounds that it takes to kill one model.
skirmish-stat-accuracy = Accuracy
skirmish-status-reserve = Not yet deployed.
skirmish-status-deployed = Deployed.
skirmish-status-lost = Out of the battle.
skirmish-status-active = Acting now.
skirmish-status-acted = Has acted this turn.
skirmish-status-ready = Has yet to act.
skirmish-status-routed = **Routed.**
skirmish-status-engaged = Engaged.
skirmish-status-modified = { $stat } **{ $by }**.
skirmish-do-walk = Walk
skirmish-do-walk-help = Go no farther than { $cm } cm, and keep any shot or cast. Key: W
skirmish-do-run = Run
skirmish-do-run-help = Up to { $cm } cm, with no shot or cast. A drag becomes a run by itself when it is too long for a walk.
skirmish-do-assault = Assault
skirmish-do-assault-help = Charge a lit target up to { $cm } cm away, and strike it. You can also drop the unit on it. Key: A
skirmish-do-close = Close in
skirmish-do-strike = Strike
skirmish-do-strike-help = Close in and strike, in one click. To choose another target, click it instead. Key: S
skirmish-do-shoot = Shoot
skirmish-do-shoot-help = Shoot a lit target that the leader sees within { $cm } cm, and keep any walk for afterwards. Key: V
skirmish-do-cast-help = On { $target ->
        [friend] a friend
       *[enemy] an enemy
    } in sight, within { $cm } cm. Key: C
skirmish-do-stay = Stay
skirmish-do-end = End
skirmish-do-rally = Try to rally
skirmish-do-rally-help = Test Courage: the unit rallies, or flees again. Key: E
skirmish-do-confirm = Confirm
skirmish-do-done = Done
skirmish-do-pass = Pass
skirmish-no-target = No target is in range and in sight.
skirmish-no-charge = No target is near enough.

## Tools
skirmish-tool-ruler = Ruler
skirmish-tool-ruler-help = Drag between two things to measure from edge to edge. Key: L
skirmish-tool-adjust = Adjust
skirmish-tool-adjust-help = While this is lit, a drag moves one base, a click moves the unit, and both wait to be confirmed. Ctrl-drag also moves one base.
skirmish-tool-deploy-unit = Place a unit
skirmish-tool-deploy-unit-help = Lay out the selected unit, or the next one. You can adjust it before you confirm. Key: D
skirmish-tool-deploy-army = Whole army
skirmish-tool-deploy-army-help = Lay out all your units. Once you confirm, each is deployed as its turn comes. Keys: Shift+D

## The prompt
skirmish-advice-deploy = { $keys ->
        [yes] N picks a unit and Enter takes it up. Shift+D places the whole army.
       *[no] Drag a unit from the panel into your half, or place the whole army.
    }
skirmish-advice-drafted = { $keys ->
        [yes] Arrows shift a unit. Enter confirms.
       *[no] Drag a unit to shift it, then confirm.
    }
skirmish-advice-adjust = { $keys ->
        [yes] B takes up a base. Enter confirms.
       *[no] Drag single bases, then confirm.
    }
skirmish-advice-holding = { $keys ->
        [yes] Arrows move the unit, R turns it, and Enter puts it down.
       *[no] Let go on a clear place, or press Esc. The wheel turns the unit.
    }
skirmish-advice-may-assault = { $keys ->
        [yes] Arrows move the unit, T aims at a target, and Enter confirms.
       *[no] Let go on a clear place, or on a lit target to assault it. The wheel turns the unit.
    }
skirmish-advice-one-base = { $keys ->
        [yes] Arrows move this base, B takes the next, and Enter puts it down.
       *[no] Let go to put this base here.
    }
skirmish-advice-first = { $keys ->
        [yes] You won the tactical roll: 1 to start, or 2 to go second.
       *[no] You won the tactical roll: choose who starts, on the right.
    }
skirmish-advice-activate = { $keys ->
        [yes] N picks a unit with a gold outline.
       *[no] Drag a unit with a gold outline, or click it for its card.
    }
skirmish-advice-move = { $keys ->
        [yes] Arrows move the unit, T aims at a target, and E ends.
       *[no] Drag the unit, or click a place or a lit target.
    }
skirmish-advice-only-move = { $keys ->
        [yes] Arrows move the unit, and E ends.
       *[no] Drag the unit, or click a place.
    }
skirmish-advice-may-still-move = { $keys ->
        [yes] The unit may still move: use the arrows, or end with E.
       *[no] The unit may still move: drag it, or end here.
    }
skirmish-advice-engaged = { $keys ->
        [yes] S strikes, or the arrows walk the unit away.
       *[no] Click a foe to strike, or drag the unit away.
    }
skirmish-advice-aim = { $keys ->
        [yes] T aims at a lit target, and Enter confirms.
       *[no] Click a lit target.
    }
skirmish-advice-no-target = No target is within reach. Esc goes back.
skirmish-advice-attack = { $keys ->
        [yes] T aims and Enter confirms, or E ends.
       *[no] Click a lit target, or end the activation.
    }
skirmish-advice-only-end = { $keys ->
        [yes] It can neither move nor attack now. E ends.
       *[no] It can neither move nor attack now. End the activation.
    }
skirmish-advice-routed = { $keys ->
        [yes] A routed unit can only try to rally: press E.
       *[no] A routed unit can only try to rally: see its card.
    }
skirmish-advice-resolve = Enter the results from your book in the panel.
skirmish-advice-wounds = { $keys ->
        [yes] Fight by your book. Tab reaches the results.
       *[no] Fight by your book, then click whoever is wounded.
    }
skirmish-advice-pass = No unit is left to play.
skirmish-keys-line = **N** picks a unit, **arrows** move it, **T** aims, **Enter** confirms. **S** strikes, **C** casts, **E** ends.
skirmish-advice-ruler = { $keys ->
        [yes] Arrows move the ruler, Enter sets each end, and Esc puts it away.
       *[no] Drag to measure. Esc puts the ruler away.
    }

## Questions, and results from the players' own book
skirmish-ask-first = Who starts this turn?
skirmish-results-left = { $models } { $models ->
        [one] model
       *[other] models
    }, { $health } Health
skirmish-results-structure = { $ps } PS left
skirmish-enter-wound = Wound
skirmish-enter-heal = Heal
skirmish-enter-damage = Damage
skirmish-enter-rout = Rout
skirmish-enter-rally = Rally

## Before a drop, and under the pointer
skirmish-odds-dice = **{ $dice } { $dice ->
        [one] die
       *[other] dice
    }** at { $target }
skirmish-odds-expected = Wounds on average: **{ $wounds }**
skirmish-odds-blind = { $count ->
        [one] One model cannot see the target
       *[other] { $count } models cannot see the target
    }
skirmish-will-not-shoot = No shot or cast after a run
skirmish-will-leave = Leaves the fight, and does nothing more
skirmish-will-stay = Then stays put. To walk afterwards, first choose **Shoot** (V).
skirmish-will-longest = Longest route: **{ $length }**
skirmish-will-stop-short = Stops short, to keep together
skirmish-tip-scores = Health **{ $health }**/{ $full } · Attack **{ $attack }** · Strength **{ $strength }** · Defence **{ $defence }** · Resilience **{ $resilience }**
skirmish-tip-draft = Laid out, but not yet deployed. Move it elsewhere, or confirm.
skirmish-terrain-impassable = Impassable
skirmish-terrain-difficult = Difficult ground
skirmish-terrain-cover = Cover
skirmish-tip-impassable = No base may enter it. Routes go round it by themselves.
skirmish-tip-difficult = Each centimetre here counts as { $factor }.
skirmish-tip-cover = Shots are { $penalty } harder against a unit that is mostly inside.
skirmish-tip-size = Size { $size }: it hides smaller models from each other.

## The dice tray
skirmish-tray-tactical = Tactical roll
skirmish-tray-authority = Authority +{ $by }
skirmish-tray-test = { $test ->
        [hit] Hits
        [wound] Wounds
        [cast] Casting
        [fear] Fear
        [rally] Rally
       *[losses] Courage
    }
skirmish-tray-dice = { $dice } { $dice ->
        [one] die
       *[other] dice
    }

## The log
skirmish-log-score = { $die }+{ $authority } for { $player }
skirmish-log-tactical = Tactical roll: { $scores }. { $tied ->
        [yes] A tie.
       *[no] **{ $winner }** won it.
    }
skirmish-log-first = **{ $player }** { $own ->
        [yes] chose to start
       *[no] had { $first } start
    }.
skirmish-log-deploy = { $player } deployed **{ $unit }**.
skirmish-log-withdraw = **{ $unit }** found no room, and withdrew.
skirmish-log-stay = **{ $unit }** stayed put.
skirmish-log-move = **{ $unit }** { $kind ->
        [run] ran
        [assault] charged
        [close] closed in by
        [flee] fled
       *[walk] walked
    } { $length }.
skirmish-log-attack = **{ $unit }** { $kind ->
        [shoot] shot at
        [cast] cast **{ $spell }** on
       *[strike] struck
    } **{ $target }**{ $cover ->
        [yes] , in cover.
       *[no] .
    }
skirmish-log-test = { $test ->
        [hit] **{ $successes } { $successes ->
            [one] hit
           *[other] hits
        }**
        [wound] **{ $successes } { $successes ->
            [one] wound
           *[other] wounds
        }**
        [cast] The cast { $successes ->
            [0] **failed**
           *[other] **worked**
        }
       *[other] **{ $unit }** { $successes ->
            [0] failed
           *[other] passed
        } a test of Courage { $test ->
            [fear] against fear
            [rally] to rally
           *[other] for losses
        }
    }. { $throw }
skirmish-log-wound = **{ $unit }** lost { $killed ->
        [0] { $lost } Health
        [one] a model
       *[other] { $killed } models
    }.
skirmish-log-heal = **{ $unit }** regained { $gained } Health.
skirmish-log-modify = **{ $unit }**: { $stat } { $by }.
skirmish-log-rout = **{ $unit }** broke and routed.
skirmish-log-rally = **{ $unit }** rallied.
skirmish-log-choose_again = A house rule stopped that action: **{ $unit }** must choose another.
skirmish-log-cornered = **{ $unit }** had no way to flee.
skirmish-log-destroyed = { $why ->
        [fled] **{ $unit }** fled the battle.
       *[killed] That was the end of **{ $unit }**.
    }
skirmish-log-resolve = The table asked for results from your book.
skirmish-log-will_miss = **{ $named ->
        [yes] { $unit }
       *[no] { $player }
    }** will miss { $count } { $count ->
        [one] activation
       *[other] activations
    }.
skirmish-log-miss_turn = **{ $named ->
        [yes] { $unit }
       *[no] { $player }
    }** missed an activation.
skirmish-log-roll = **{ $source }** rolled { $roll } on a die of { $faces }.
skirmish-log-time_up = The clock ran out: turn { $turn } is the last.
skirmish-log-game_over = The battle ended, **{ $first } PV to { $second }**.

## The free hand
skirmish-free-terrain = A piece of terrain
skirmish-free-turn = Turn
skirmish-free-vp = { $what }’s victory points
skirmish-log-removed = **{ $unit }**: taken off the table.
skirmish-log-revived = **{ $unit }** will come back in turn { $turn }.
skirmish-log-reserve_waits = **{ $unit }** found no room to come on, and must wait a turn.
skirmish-sight = Sight
skirmish-status-coming = A reserve: it comes on in turn { $turn }.
skirmish-status-arriving = A reserve: it comes on now.
skirmish-status-changed =
    { $stat } **{ $more ->
        [yes] +
       *[no] −
    }{ $by }** ({ $rule }).
skirmish-status-banned = May not **{ $verb }** ({ $rule }).
skirmish-advice-reserve =
    { $keys ->
        [yes] A reserve comes on. N picks it and Enter takes it up, or D places it.
       *[no] A reserve comes on. Drag it from the panel onto the lit ground.
    }
skirmish-status-set = { $option }: **{ $value }** ({ $rule }).
