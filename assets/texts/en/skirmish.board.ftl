## A scenario's objects, where they have no name

skirmish-object-zone = Zone
skirmish-object-token = Token
skirmish-object-structure = Structure
skirmish-object-neutral = Neutral
skirmish-object-entry = Entry
skirmish-object-exit = Exit
skirmish-object-route = Route

## Names

skirmish-called = “{ $name }”
skirmish-numbered = { $number }. { $name }
skirmish-neutrals = Neutrals
skirmish-the-neutrals = the neutrals
skirmish-a-neutral = a neutral
skirmish-hidden-token = Face-down token
skirmish-a-hidden-token = a face-down token
skirmish-tag-entry = Entry · { $name }
skirmish-tag-exit = Exit · { $name }
skirmish-banner-falls = It falls!
skirmish-note-gone = Gone
skirmish-note-arrives = Reinforcements!
skirmish-note-leaves = Got away!
skirmish-note-scored = { $points } PV · { $name }
skirmish-tray-reserves = Roll for reserves
skirmish-tray-reserve =
    { $need }: { $passed ->
        [yes] they come
       *[no] they wait
    }

## The panel and the cards

skirmish-score-vp-help = **Victory points**, which the objectives pay. A team pools them.
skirmish-and-reserves = { $left } · { $count } in reserve
skirmish-card-power-help = A unit carries as many tokens as it has **Power**. This one costs { $pa } PA.
skirmish-card-neutral =
    Neutral · { $models } of { $full } { $full ->
        [one] model
       *[other] models
    }
skirmish-card-neutral-help = The table plays it, as soon as it is provoked or else at the end of the turn.
skirmish-status-neutral = **{ $behaviour }.**
skirmish-status-follows = It follows **{ $unit }**.
skirmish-status-moved = Has moved this turn.
skirmish-status-carries = Carries **{ $things }**.
skirmish-status-leads = Leads **{ $things }**.
skirmish-status-left = Has left by an exit.
skirmish-status-waiting = A **reserve**: it arrives { $when }, { $where }.
skirmish-do-stay-help = Spend the activation where it stands, and take any tokens that it touches. Key: E
skirmish-do-end-help = End this activation, and take any tokens that the unit touches. Key: E
skirmish-do-leave = Leave
skirmish-do-leave-help = Leave the table for good by this exit, with all that the unit carries. Key: O

## The prompt and its questions

skirmish-advice-deploy-lit =
    { $keys ->
        [yes] N picks a unit and Enter takes it up. Shift+D places the whole army.
       *[no] Drag a unit from the panel onto the lit ground, or place the whole army.
    }
skirmish-advice-first-of-many =
    { $keys ->
        [yes] You won the tactical roll: a number says who starts.
       *[no] You won the tactical roll: choose who starts, on the right.
    }
skirmish-advice-caught-by-neutral =
    { $keys ->
        [yes] A neutral has caught the unit. S strikes, or E ends.
       *[no] A neutral has caught the unit. Click it to strike, or end.
    }
skirmish-advice-caught = { skirmish-advice-caught-by-neutral }
skirmish-advice-may-leave =
    { $keys ->
        [yes] The unit is at an exit: O leaves the table.
       *[no] The unit is at an exit, and may leave.
    }
skirmish-advice-take-token = There is room for only { $count }: click a token, or choose on the right.
skirmish-advice-drop-token =
    Choose { $count } { $count ->
        [one] token
       *[other] tokens
    } to drop, on the right.
skirmish-ask-take-token = { $unit }: take which token?
skirmish-ask-drop-token = { $unit }: drop which token?
skirmish-results-title =
    { $unit }: { $cause ->
        [neutrals] a neutral attacks
        [fear] who gives way to fear?
        [rally] does the unit rally?
        [shoot] resolve the shot
        [cast] resolve the cast
       *[strike] resolve the melee
    }
skirmish-suggestion =
    { $verb ->
        [deploy] Deploy { $unit } as shown.
        [withdraw] Withdraw { $unit }.
        [walk] Walk { $unit } as shown.
        [run] Run { $unit } as shown.
        [assault] Assault with { $unit } as shown.
        [close] Close in with { $unit }.
        [shoot] Have { $unit } shoot at { $what }.
        [strike] Have { $unit } strike { $what }.
        [cast] Have { $unit } cast { $spell } on { $what }.
        [leave] Have { $unit } leave by the exit.
        [end] End the activation of { $unit }.
        [take] Take { $what }.
        [drop] Drop { $what }.
        [first] Have { $what } start.
       *[other] Carry on.
    }

## Before a drop

skirmish-will-take-zone = Would take **{ $name }**
skirmish-will-keep-zone = Would keep **{ $name }**
skirmish-will-lose-zone = Would lose **{ $name }**
skirmish-will-contest-zone = Contests **{ $name }**: nobody would hold it
skirmish-will-trail-zone = Not enough to take **{ $name }**
skirmish-will-yield-zone = Leaves **{ $name }** to the enemy
skirmish-will-take =
    { $all ->
        [yes] Picks up **{ $tokens }**
       *[no] Picks up { $count } of: **{ $tokens }**
    }
skirmish-will-not-take = May not take tokens ({ $rule })
skirmish-will-be-full = Cannot carry any more
skirmish-will-exit = Reaches an **exit**, and may then leave
skirmish-will-not-exit = Reaches an exit, but may not leave now
skirmish-will-provoke =
    { $flees ->
        [yes] Scares off **{ $name }**
       *[no] Provokes **{ $name }** at once
    }
skirmish-will-be-in-reach = Ends within reach of **{ $name }**
skirmish-will-lead = Touches **{ $name }**, who will follow
skirmish-will-turn = Touches **{ $name }**, who becomes: { $then }

## Under the pointer

skirmish-terrain-passable = Open way
skirmish-tip-passable = The terrain under it does not count.
skirmish-tip-also = **{ $title }.** { $body }
skirmish-tip-stakes = Counts for: **{ $objectives }**.
skirmish-tip-token = End an activation touching it to pick it up.
skirmish-tip-hidden-token = Nobody knows what it is. End an activation touching it to turn it over and pick it up.
skirmish-tip-structure = It blocks the way and the view. Strike it, or shoot at it with artillery.
skirmish-tip-structure-scores = Health **{ $health }** · Resilience **{ $resilience }** · Size **{ $size }**
skirmish-tip-owner = It belongs to **{ $who }**, whose side cannot strike it.
skirmish-tip-rubble = It has fallen. Its rubble hinders nobody.
skirmish-tip-holder =
    { $somebody ->
        [yes] **{ $who }** holds it.
       *[no] Nobody holds it.
    }
skirmish-tip-taker =
    If the turn ended now, { $somebody ->
        [yes] **{ $who }**
       *[no] nobody
    } would.
skirmish-tip-zone =
    As each turn ends, it goes to the side with the { $by ->
        [power] most Power
        [cost] highest cost
       *[models] most models
    } in it.
skirmish-tip-share = **{ $amount }** for { $who }
skirmish-tip-presence = Now: { $counts }.
skirmish-tip-entry =
    An entry, where { $somebody ->
        [yes] the reserves of **{ $who }**
       *[no] anybody’s reserves
    } come on.
skirmish-tip-coming = Still to come: **{ $units }**.
skirmish-tip-exit =
    An exit for { $somebody ->
        [yes] the side of **{ $who }**
       *[no] every side
    }. A unit with a base in it may leave, with what it carries.

## The log

skirmish-log-points = **{ $player }** scored **{ $points } PV**.
skirmish-log-handicap = **{ $player }** had a head start of **{ $points } PV**.
skirmish-log-scored =
    **{ $player }** { $gains ->
        [yes] scored
       *[no] lost
    } **{ $points } PV**: { $name }.
skirmish-log-zone_taken = **{ $player }** took **{ $name }**.
skirmish-log-zone_lost = **{ $player }** lost **{ $name }**.
skirmish-log-token_taken = **{ $unit }** picked up **{ $name }**.
skirmish-log-token_dropped = **{ $unit }** dropped **{ $name }**.
skirmish-log-token_revealed = { $player } turned a token over: it was **{ $name }**.
skirmish-log-token_appears = On the table came **{ $name }**.
skirmish-log-object_removed = A rule took **{ $name }** off the table.
skirmish-log-structure_hit = **{ $lost } Health** came off { $name }, leaving { $health }.
skirmish-log-structure_falls = **{ $player }** brought down **{ $name }**.
skirmish-log-reserve_roll =
    { $player } rolled **{ $roll }** for { $units }, needing { $need }: { $passed ->
        [yes] **the reserve comes on**
       *[no] the reserve waits
    }.
skirmish-log-reserve_arrives = { $player } brought on **{ $unit }** from the reserve.
skirmish-log-leave =
    **{ $unit }** left by an exit{ $laden ->
        [yes] , with **{ $carried }**.
       *[no] .
    }
skirmish-log-kill = **{ $player }** was credited with destroying **{ $unit }**.
skirmish-log-neutral_appears = **{ $unit }** came onto the table.
skirmish-log-neutral_move =
    **{ $unit }** { $why ->
        [approach] closed on the nearest unit
        [home] went back to its post
        [patrol] went along its route
        [flee] ran away
        [follow] followed its leader
       *[engage] charged
    }.
skirmish-log-neutral_touched =
    **{ $unit }** touched **{ $neutral }**, who now { $behaviour ->
        [follow] follows
        [hunt] hunts
        [patrol] patrols
        [flee] flees
        [still] keeps still
       *[guard] stands guard
    }.
skirmish-log-neutral_removed = **{ $unit }**: taken off the table.

## The free hand

skirmish-free-carried = A token that is carried
skirmish-free-flag = The flag of { $who }, for a zone
skirmish-free-no-zone = A flag goes in a zone.
skirmish-free-structures = Health · { $what }

## The keys

skirmish-controls-list =
    N, 1 to 9 | Select the next unit that may play, or one by its number.
    Arrows, Enter | Move the unit by 1 cm (5 cm with Shift, 0.2 cm with Alt), and put it down or confirm.
    Wheel, R, Shift+R | Turn the unit in your hand.
    Ctrl-drag, B | Adjust one base, or the next one, before confirming.
    D, Shift+D | Lay out a unit, or the whole army.
    T, Enter | Aim at the next target, and attack it.
    W, A, V, C | Walk only, assault, shoot and keep the walk, or choose a spell.
    S, O, E | Close in and strike, leave by an exit, or end the activation.
    L | Take the ruler.
