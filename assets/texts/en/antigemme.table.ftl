## The menu
antigemme-level-summary = { $width } × { $height } cm, { $turns } { $turns ->
        [one] turn
       *[other] turns
    }
antigemme-army-note = { $name } · { $pa } PA

## Names and figures
antigemme-cm = { NUMBER($cm, minimumFractionDigits: 1, maximumFractionDigits: 2) } cm
antigemme-limit = { $cm } cm
antigemme-ring = { $name } { $cm } cm
antigemme-of-limit = of { $cm } · **{ $name }**
antigemme-need = { $need ->
        [0] automatic
        [7] impossible
       *[other] { $need }+
    }
antigemme-puppet = Puppet
antigemme-puppets = Puppets
antigemme-the-puppets = the puppets
antigemme-a-puppet = a puppet
antigemme-base-name = { $unit } no. { $number }
antigemme-column = { $column ->
        [0] West column
       *[other] East column
    }
antigemme-gem-light = Light gem
antigemme-gem-dark = Dark gem
antigemme-gems-light = { $count } Light { $count ->
        [one] gem
       *[other] gems
    }
antigemme-gems-dark = { $count } Dark { $count ->
        [one] gem
       *[other] gems
    }
antigemme-deploy = Deploy
antigemme-deployment = Deployment
antigemme-turn = Turn { $turn }
antigemme-turn-of = Turn { $turn } of { $turns }
antigemme-last-turn = The last one.
antigemme-banner-falls = A column falls!
antigemme-banner-unlock = A lock opens!
antigemme-note-rout = Routed!
antigemme-note-rally = Rallied!
antigemme-note-column_acts = The puppets attack
antigemme-minimap = Click to look at another part of the battlefield.

## The panel
antigemme-score = Score
antigemme-score-vp = PV
antigemme-score-vp-help = **Victory points.** Holding { $pairs } { $pairs ->
        [one] pair
       *[other] pairs
    } earns { $points }, and felling a column { $column }.
antigemme-score-elixir = Elixir
antigemme-score-elixir-help = **Elixir** comes from the pairs that you hold. A unit that drinks it adds { $bonus } to its tests.
antigemme-score-pairs = Pairs
antigemme-score-pairs-help = A **pair** is a Light gem and a Dark one, carried by any of your units.
antigemme-yet-to-act = { $count ->
        [0] All have acted
       *[other] { $count } yet to act
    }
antigemme-released = Gems released
antigemme-released-help = Dead puppets leave gems. The first column can fall once { $first } { $first ->
        [one] pair is
       *[other] pairs are
    } out, and the second at { $second }.
antigemme-lock = { $standing ->
        [0] No column stands
       *[other] { $missing ->
            [0] The lock is open
            [one] Locked: 1 more pair
           *[other] Locked: { $missing } more pairs
        }
    }
antigemme-clock-minutes = **{ $minutes } min** left
antigemme-clock-seconds = **{ $seconds } s** left
antigemme-clock-out = Time is up
antigemme-clock-help = When the time runs out, the turn is played to its end. The clock stops while a dialog is open or you look back.

## A unit's card
antigemme-card-facts = { $models } of { $full } { $full ->
        [one] model
       *[other] models
    } · Power { $power }
antigemme-card-power-help = A unit carries as many gems as it has **Power**. This one costs { $pa } PA.
antigemme-card-weapon = **{ $artillery ->
        [yes] Artillery
       *[no] Weapon
    }** { $range } cm, { $dice } { $dice ->
        [one] die
       *[other] dice
    }, Accuracy { $accuracy }, Strength { $strength }
antigemme-card-fear = Causes **fear** { $fear }.
antigemme-card-scout = **Scouts** deploy last, in either half, over { $cm } cm from the enemy.
antigemme-stat-move = Move
antigemme-stat-move-help = **Move**: how many centimetres the unit walks.
antigemme-stat-dice = Dice
antigemme-stat-dice-help = **Dice**: how many each model throws in melee.
antigemme-stat-attack = Attack
antigemme-stat-attack-help = **Attack** is tested against Defence, to hit.
antigemme-stat-strength = Strength
antigemme-stat-strength-help = **Strength** is tested against Resilience, to wound.
antigemme-stat-defence = Defence
antigemme-stat-defence-help = **Defence** makes the unit harder to hit in melee.
antigemme-stat-resilience = Resilience
antigemme-stat-resilience-help = **Resilience** makes the unit harder to wound.
antigemme-stat-courage = Courage
antigemme-stat-courage-help = **Courage** is tested after heavy losses, against fear, and to rally.
antigemme-stat-health = Health
antigemme-stat-health-help = **Health**: the wounds that it takes to kill one model.
antigemme-stat-accuracy = Accuracy
antigemme-status-reserve = Not yet deployed.
antigemme-status-deployed = Deployed.
antigemme-status-lost = Out of the battle.
antigemme-status-active = Acting now.
antigemme-status-acted = Has acted this turn.
antigemme-status-ready = Has yet to act.
antigemme-status-routed = **Routed.**
antigemme-status-engaged = Engaged.
antigemme-status-gems = Carries **{ $gems }**.
antigemme-status-modified = { $stat } **{ $by }**.
antigemme-do-walk = Walk
antigemme-do-walk-help = Go no farther than { $cm } cm, and keep any shot or cast. Key: W
antigemme-do-run = Run
antigemme-do-run-help = Up to { $cm } cm, with no shot or cast. A drag becomes a run by itself when it is too long for a walk.
antigemme-do-assault = Assault
antigemme-do-assault-help = Charge a lit target up to { $cm } cm away, and strike it. You can also drop the unit on it. Key: A
antigemme-do-close = Close in
antigemme-do-strike = Strike
antigemme-do-strike-help = Close in and strike, in one click. To choose another target, click it instead. Key: S
antigemme-do-shoot = Shoot
antigemme-do-shoot-help = Shoot a lit target that the leader sees within { $cm } cm, and keep any walk for afterwards. Key: V
antigemme-do-cast-help = On { $target ->
        [friend] a friend
       *[enemy] an enemy
    } in sight, within { $cm } cm. Key: C
antigemme-do-elixir = Elixir
antigemme-do-elixir-help = Spend { $cost } to add { $bonus } to every test of this activation. Key: X
antigemme-do-stay = Stay
antigemme-do-stay-help = Spend the activation where it stands, and take any gems that it touches. Key: E
antigemme-do-end = End
antigemme-do-end-help = End this activation, and take any gems that the unit touches. Key: E
antigemme-do-rally = Try to rally
antigemme-do-rally-help = Test Courage: the unit rallies, or flees again. Key: E
antigemme-do-confirm = Confirm
antigemme-do-done = Done
antigemme-do-pass = Pass
antigemme-no-target = No target is in range and in sight.
antigemme-no-charge = No target is near enough.

## Tools
antigemme-tool-ruler = Ruler
antigemme-tool-ruler-help = Drag between two things to measure from edge to edge. Key: L
antigemme-tool-adjust = Adjust
antigemme-tool-adjust-help = While this is lit, a drag moves one base, a click moves the unit, and both wait to be confirmed. Ctrl-drag also moves one base.
antigemme-tool-deploy-unit = Place a unit
antigemme-tool-deploy-unit-help = Lay out the selected unit, or the next one. You can adjust it before you confirm. Key: D
antigemme-tool-deploy-army = Whole army
antigemme-tool-deploy-army-help = Lay out all your units. Once you confirm, each is deployed as its turn comes. Keys: Shift+D

## The prompt
antigemme-advice-deploy = { $keys ->
        [yes] N picks a unit and Enter takes it up. Shift+D places the whole army.
       *[no] Drag a unit from the panel into your half, or place the whole army.
    }
antigemme-advice-drafted = { $keys ->
        [yes] Arrows shift a unit. Enter confirms.
       *[no] Drag a unit to shift it, then confirm.
    }
antigemme-advice-adjust = { $keys ->
        [yes] B takes up a base. Enter confirms.
       *[no] Drag single bases, then confirm.
    }
antigemme-advice-holding = { $keys ->
        [yes] Arrows move the unit, R turns it, and Enter puts it down.
       *[no] Let go on a clear place, or press Esc. The wheel turns the unit.
    }
antigemme-advice-may-assault = { $keys ->
        [yes] Arrows move the unit, T aims at a target, and Enter confirms.
       *[no] Let go on a clear place, or on a lit target to assault it. The wheel turns the unit.
    }
antigemme-advice-one-base = { $keys ->
        [yes] Arrows move this base, B takes the next, and Enter puts it down.
       *[no] Let go to put this base here.
    }
antigemme-advice-first = { $keys ->
        [yes] You won the tactical roll: 1 to start, or 2 to go second.
       *[no] You won the tactical roll: choose who starts, on the right.
    }
antigemme-advice-activate = { $keys ->
        [yes] N picks a unit with a gold outline.
       *[no] Drag a unit with a gold outline, or click it for its card.
    }
antigemme-advice-move = { $keys ->
        [yes] Arrows move the unit, T aims at a target, and E ends.
       *[no] Drag the unit, or click a place or a lit target.
    }
antigemme-advice-only-move = { $keys ->
        [yes] Arrows move the unit, and E ends.
       *[no] Drag the unit, or click a place.
    }
antigemme-advice-may-still-move = { $keys ->
        [yes] The unit may still move: use the arrows, or end with E.
       *[no] The unit may still move: drag it, or end here.
    }
antigemme-advice-engaged = { $keys ->
        [yes] S strikes, or the arrows walk the unit away.
       *[no] Click a foe to strike, or drag the unit away.
    }
antigemme-advice-caught = { $keys ->
        [yes] The puppets have caught the unit. S strikes, or E ends.
       *[no] The puppets have caught the unit. Click one to strike, or end.
    }
antigemme-advice-aim = { $keys ->
        [yes] T aims at a lit target, and Enter confirms.
       *[no] Click a lit target.
    }
antigemme-advice-no-target = No target is within reach. Esc goes back.
antigemme-advice-attack = { $keys ->
        [yes] T aims and Enter confirms, or E ends.
       *[no] Click a lit target, or end the activation.
    }
antigemme-advice-routed = { $keys ->
        [yes] A routed unit can only try to rally: press E.
       *[no] A routed unit can only try to rally: see its card.
    }
antigemme-advice-take = There is room for only { $count }: choose on the right.
antigemme-advice-drop = Choose { $count } { $count ->
        [one] gem
       *[other] gems
    } to drop, on the right.
antigemme-advice-resolve = Enter the results from your book in the panel.
antigemme-advice-wounds = { $keys ->
        [yes] Fight by your book. Tab reaches the results.
       *[no] Fight by your book, then click whoever is wounded.
    }
antigemme-advice-pass = No unit is left to play.
antigemme-keys-line = **N** picks a unit, **arrows** move it, **T** aims, **Enter** confirms. **S** strikes, **C** casts, **E** ends.
antigemme-advice-ruler = { $keys ->
        [yes] Arrows move the ruler, Enter sets each end, and Esc puts it away.
       *[no] Drag to measure. Esc puts the ruler away.
    }

## Questions, and results from the players' own book
antigemme-ask-first = Who starts this turn?
antigemme-ask-take = { $unit }: take which gems?
antigemme-ask-drop = { $unit }: drop which gems?
antigemme-results-title = { $unit }: { $cause ->
        [puppets] the puppets attack
        [fear] who gives way to fear?
        [rally] does the unit rally?
        [shoot] resolve the shot
        [cast] resolve the cast
       *[strike] resolve the melee
    }
antigemme-results-left = { $models } { $models ->
        [one] model
       *[other] models
    }, { $health } Health
antigemme-results-structure = { $ps } PS left
antigemme-enter-wound = Wound
antigemme-enter-heal = Heal
antigemme-enter-damage = Damage
antigemme-enter-rout = Rout
antigemme-enter-rally = Rally

## Before a drop, and under the pointer
antigemme-odds-dice = **{ $dice } { $dice ->
        [one] die
       *[other] dice
    }** at { $target }
antigemme-odds-hit = To hit: **{ $need }**
antigemme-odds-cast = To cast: **{ $need }**
antigemme-odds-wound = To wound: **{ $need }**
antigemme-odds-expected = Wounds on average: **{ $wounds }**
antigemme-odds-blind = { $count ->
        [one] One model cannot see the target
       *[other] { $count } models cannot see the target
    }
antigemme-odds-cover = The target is in cover
antigemme-odds-locked = Locked: it cannot fall yet
antigemme-will-reach = Reaches **{ $gems }**
antigemme-will-be-full = Cannot carry more gems
antigemme-will-be-in-zone = Ends in a column’s zone
antigemme-will-be-in-waiting-zone = Ends in the zone of a column that waits for its turn
antigemme-will-wake = { $count ->
        [one] Wakes **a puppet** at once
       *[other] Wakes **{ $count } puppets** at once
    }
antigemme-will-test-fear = Must pass a fear test, or flee
antigemme-will-not-shoot = No shot or cast after a run
antigemme-will-leave = Leaves the fight, and does nothing more
antigemme-will-stay = Then stays put. To walk afterwards, first choose **Shoot** (V).
antigemme-will-longest = Longest route: **{ $length }**
antigemme-will-stop-short = Stops short, to keep together
antigemme-tip-scores = Health **{ $health }**/{ $full } · Attack **{ $attack }** · Strength **{ $strength }** · Defence **{ $defence }** · Resilience **{ $resilience }**
antigemme-tip-puppet = It attacks the nearest fighter in its column’s zone, and leaves a gem when it dies.
antigemme-tip-gem = End an activation touching it to pick it up.
antigemme-tip-draft = Laid out, but not yet deployed. Move it elsewhere, or confirm.
antigemme-tip-column = { $ps ->
        [0] It has fallen.
       *[other] **{ $ps } PS** left. Its puppets attack anyone within { $zone } cm. Felling it earns { $points } PV.
    }
antigemme-terrain-impassable = Impassable
antigemme-terrain-difficult = Difficult ground
antigemme-terrain-cover = Cover
antigemme-tip-impassable = No base may enter it. Routes go round it by themselves.
antigemme-tip-difficult = Each centimetre here counts as { $factor }.
antigemme-tip-cover = Shots are { $penalty } harder against a unit that is mostly inside.
antigemme-tip-size = Size { $size }: it hides smaller models from each other.
antigemme-suggestion = { $verb ->
        [deploy] Deploy { $unit } as shown.
        [withdraw] Withdraw { $unit }.
        [walk] Walk { $unit } as shown.
        [run] Run { $unit } as shown.
        [assault] Assault with { $unit }.
        [close] Close in with { $unit }.
        [shoot] Have { $unit } shoot at { $what }.
        [strike] Have { $unit } strike { $what }.
        [cast] Have { $unit } cast { $spell } on { $what }.
        [elixir] Give { $unit } elixir.
        [end] End the activation of { $unit }.
        [take] Take { $what }.
        [drop] Drop { $what }.
        [first] Have { $what } start.
       *[other] Carry on.
    }

## The dice tray
antigemme-tray-tactical = Tactical roll
antigemme-tray-authority = Authority +{ $by }
antigemme-tray-test = { $test ->
        [hit] Hits
        [wound] Wounds
        [cast] Casting
        [fear] Fear
        [rally] Rally
       *[losses] Courage
    }
antigemme-tray-dice = { $dice } { $dice ->
        [one] die
       *[other] dice
    }, { $need }

## The log
antigemme-log-turn_start = **Turn { $turn }** began.
antigemme-log-score = { $die }+{ $authority } for { $player }
antigemme-log-tactical = Tactical roll: { $scores }. { $tied ->
        [yes] A tie.
       *[no] **{ $winner }** won it.
    }
antigemme-log-column_roll = With fighters in its zone, { $column } rolled too: **{ $score }**. It acts { $waits ->
        [0] first
        [one] after one activation
       *[other] after { $waits } activations
    }.
antigemme-log-first = **{ $player }** { $own ->
        [yes] chose to start
       *[no] had { $first } start
    }.
antigemme-log-deploy = { $player } deployed **{ $unit }**.
antigemme-log-withdraw = **{ $unit }** found no room, and withdrew.
antigemme-log-stay = **{ $unit }** stayed put.
antigemme-log-move = **{ $unit }** { $kind ->
        [run] ran
        [assault] charged
        [close] closed in by
        [flee] fled
       *[walk] walked
    } { $length }.
antigemme-log-attack = **{ $unit }** { $kind ->
        [shoot] shot at
        [cast] cast **{ $spell }** on
       *[strike] struck
    } **{ $target }**{ $cover ->
        [yes] , in cover.
       *[no] .
    }
antigemme-log-throw = needing { $need }, rolled { $faces }
antigemme-log-test = { $test ->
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
    } ({ $throw }).
antigemme-log-wound = **{ $unit }** lost { $killed ->
        [0] { $lost } Health
        [one] a model
       *[other] { $killed } models
    }.
antigemme-log-heal = **{ $unit }** regained { $gained } Health.
antigemme-log-modify = **{ $unit }**: { $stat } { $by }.
antigemme-log-rout = **{ $unit }** broke and routed.
antigemme-log-rally = **{ $unit }** rallied.
antigemme-log-choose_again = A house rule stopped that action: **{ $unit }** must choose another.
antigemme-log-cornered = **{ $unit }** had no way to flee.
antigemme-log-destroyed = { $why ->
        [fled] **{ $unit }** fled the battle.
       *[killed] That was the end of **{ $unit }**.
    }
antigemme-log-damage = { $held ->
        [yes] The lock saved { $column }: it keeps **{ $ps } PS**.
       *[no] **{ $lost } PS** came off { $column }, leaving { $ps }.
    }
antigemme-log-column_falls = **{ $player }** brought down { $column }.
antigemme-log-appear = { $count ->
        [0] **No puppet**
        [one] **One puppet**
       *[other] **{ $count } puppets**
    } appeared at { $column }{ $blocked ->
        [yes] , out of { $roll }, for lack of room.
       *[no] .
    }
antigemme-log-column_acts = { $fallen ->
        [yes] The puppets of { $column } fought on where they stood.
       *[no] The puppets of **{ $column }** attacked.
    }{ $by_dice ->
        [yes] {" "}Dice chose which column went first.
       *[no] {""}
    }
antigemme-log-puppet_move = { $count ->
        [one] A **puppet**
       *[other] **{ $count } puppets**
    } { $why ->
        [home] went home, since the zone was empty
        [approach] advanced on **{ $unit }**, with no place in contact to reach
       *[engage] fell on **{ $unit }**, the nearest within reach
    }.
antigemme-log-vanish = A **puppet** vanished: { $why ->
        [no_place] it had no place to go home to
       *[columns_fallen] both columns had fallen
    }.
antigemme-log-gem = The puppet left a **{ $kind ->
        [light] Light
       *[dark] Dark
    } gem** (rolled { $roll }).
antigemme-log-unlock = { $pairs } { $pairs ->
        [one] pair is
       *[other] pairs are
    } out: **a column can now fall**.
antigemme-log-take = **{ $unit }** took { $gems }.
antigemme-log-drop = **{ $unit }** dropped { $gems }{ $why ->
        [power] , for want of Power.
       *[other] .
    }
antigemme-log-control = **{ $player }** held { $pairs } { $pairs ->
        [one] pair
       *[other] pairs
    }, for { $elixir } elixir.
antigemme-log-elixir = { $named ->
        [yes] **{ $unit }** drank elixir
       *[no] The elixir of **{ $player }** changed by { $change }
    }, leaving { $total }.
antigemme-log-points = **{ $player }** scored **{ $points } PV**{ $why ->
        [pairs] {" "}for pairs.
        [column] {" "}for a column.
       *[other] .
    }
antigemme-log-resolve = The table asked for results from your book.
antigemme-log-will_miss = **{ $named ->
        [yes] { $unit }
       *[no] { $player }
    }** will miss { $count } { $count ->
        [one] activation
       *[other] activations
    }.
antigemme-log-miss_turn = **{ $named ->
        [yes] { $unit }
       *[no] { $player }
    }** missed an activation.
antigemme-log-roll = **{ $source }** rolled { $roll } on a die of { $faces }.
antigemme-log-time_up = The clock ran out: turn { $turn } is the last.
antigemme-log-game_over = The battle ended, **{ $first } PV to { $second }**.

## The keys
antigemme-controls-list =
    N, 1 to 9 | Select the next unit that may play, or one by its number.
    Arrows, Enter | Move the unit by 1 cm (5 with Shift, 0.2 with Alt), and put it down or confirm.
    Wheel, R, Shift+R | Turn the unit in your hand.
    Ctrl-drag, B | Adjust one base, or the next one, before confirming.
    D, Shift+D | Lay out a unit, or the whole army.
    T, Enter | Aim at the next target, and attack it.
    W, A, V, C | Walk only, assault, shoot and keep the walk, or choose a spell.
    S, X, E | Close in and strike, drink elixir, or end the activation.
    L | Take the ruler.

## The free hand
antigemme-free-column = A column
antigemme-free-terrain = A piece of terrain
antigemme-free-turn = Turn
antigemme-free-vp = { $what }’s victory points
antigemme-free-elixir = { $what }’s elixir
antigemme-free-released = Released · { $what }
antigemme-free-columns = Structure of column { $what }
antigemme-free-units = Gems carried · { $what }
