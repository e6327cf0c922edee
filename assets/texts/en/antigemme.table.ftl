## Names and figures
antigemme-puppet = Puppet
antigemme-puppets = Puppets
antigemme-the-puppets = the puppets
antigemme-a-puppet = a puppet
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
antigemme-banner-falls = A column falls!
antigemme-banner-unlock = A lock opens!
antigemme-note-column_acts = The puppets attack

## The panel
antigemme-score-vp-help = **Victory points.** Holding { $pairs } { $pairs ->
        [one] pair
       *[other] pairs
    } earns { $points }, and felling a column { $column }.
antigemme-score-elixir = Elixir
antigemme-score-elixir-help = **Elixir** comes from the pairs that you hold. A unit that drinks it adds { $bonus } to its tests.
antigemme-score-pairs = Pairs
antigemme-score-pairs-help = A **pair** is a Light gem and a Dark one, carried by any of your units.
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

## A unit's card
antigemme-card-power-help = A unit carries as many gems as it has **Power**. This one costs { $pa } PA.
antigemme-status-gems = Carries **{ $gems }**.
antigemme-do-elixir = Elixir
antigemme-do-elixir-help = Spend { $cost } to add { $bonus } to every test of this activation. Key: X
antigemme-do-stay-help = Spend the activation where it stands, and take any gems that it touches. Key: E
antigemme-do-end-help = End this activation, and take any gems that the unit touches. Key: E

## The prompt
antigemme-advice-caught = { $keys ->
        [yes] The puppets have caught the unit. S strikes, or E ends.
       *[no] The puppets have caught the unit. Click one to strike, or end.
    }
antigemme-advice-take = There is room for only { $count }: choose on the right.
antigemme-advice-drop = Choose { $count } { $count ->
        [one] gem
       *[other] gems
    } to drop, on the right.

## Questions, and results from the players' own book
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

## Before a drop, and under the pointer
antigemme-odds-locked = Locked: it cannot fall yet
antigemme-will-reach = Reaches **{ $gems }**
antigemme-will-be-full = Cannot carry more gems
antigemme-will-be-in-zone = Ends in a column’s zone
antigemme-will-be-in-waiting-zone = Ends in the zone of a column that waits for its turn
antigemme-will-wake = { $count ->
        [one] Wakes **a puppet** at once
       *[other] Wakes **{ $count } puppets** at once
    }
antigemme-tip-puppet = It attacks the nearest fighter in its column’s zone, and leaves a gem when it dies.
antigemme-tip-gem = End an activation touching it to pick it up.
antigemme-tip-column = { $ps ->
        [0] It has fallen.
       *[other] **{ $ps } PS** left. Its puppets attack anyone within { $zone } cm. Felling it earns { $points } PV.
    }
antigemme-suggestion = { $verb ->
        [deploy] Deploy { $unit } as shown.
        [withdraw] Withdraw { $unit }.
        [walk] Walk { $unit } as shown.
        [run] Run { $unit } as shown.
        [assault] Assault with { $unit } as shown.
        [close] Close in with { $unit }.
        [shoot] Have { $unit } shoot at { $what }.
        [strike] Have { $unit } strike { $what }.
        [cast] Have { $unit } cast { $spell } on { $what }.
        [elixir] Give { $unit } elixir.
        [end] End the activation of { $unit }.
        [take] Take { $what }.
        [drop] Drop { $what }.
        [give] Hand over { $what }.
        [first] Have { $what } start.
       *[other] Carry on.
    }

## The log
antigemme-log-column_roll = With fighters in its zone, { $column } rolled too: **{ $score }**. It acts { $waits ->
        [0] first
        [one] after one activation
       *[other] after { $waits } activations
    }.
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
        [effect] an effect removed it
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

## The keys
antigemme-controls-list =
    N, 1 to 9 | Select the next unit that may play, or one by its number.
    Arrows, Enter | Move the unit by 1 cm (5 cm with Shift, 0.2 cm with Alt), and put it down or confirm.
    Wheel, R, Shift+R | Turn the unit in your hand.
    Ctrl-drag, B | Adjust one base, or the next one, before confirming.
    D, Shift+D | Lay out a unit, or the whole army.
    T, Enter | Aim at the next target, and attack it.
    W, A, V, C | Walk only, assault, shoot and keep the walk, or choose a spell.
    S, X, E | Close in and strike, drink elixir, or end the activation.
    O | Leave by a scenario’s exit.
    L | Take the ruler.

## The free hand
antigemme-free-column = A column
antigemme-free-elixir = { $what }’s elixir
antigemme-free-released = Released · { $what }
antigemme-free-columns = Structure of column { $what }
antigemme-free-units = Gems carried · { $what }
antigemme-ask-give = { $unit }: hand over which gems?
antigemme-advice-give = Choose { antigemme-some-gems } to hand over, on the right.
antigemme-log-give = **{ $unit }** handed { $gems } to **{ $receiver }**.
antigemme-term-bonus = elixir
