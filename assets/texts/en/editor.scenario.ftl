
## The scenario's side of the editor

editor-tab-scenario = Scenario
editor-tab-map = Table
editor-tab-piece = Selection
editor-add-scenario = Add a scenario
editor-add-scenario-help = **A scenario** adds objectives, reserves, neutrals and special rules to this map. They are saved with it.
editor-restart-scenario = Start a new scenario
editor-story-help = Give it a title and a briefing.
editor-its-name = The name that players read
editor-move-up = Move up
editor-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
editor-ask-points = Victory points
editor-ask-from_turn = The first turn that counts
editor-ask-max = The most points at a time
editor-ask-turn = The turn of arrival
editor-ask-roll = The roll that is needed

## Objectives

editor-objectives = Objectives
editor-objectives-add = Add an objective
editor-objectives-open = Rename…
editor-objectives-none = With none, each enemy unit destroyed is worth a point.
editor-objective-way =
    { $most ->
        [yes] for the most
       *[no] for each
    }
editor-objective-count =
    { $most ->
        [yes] points
       *[no] point
    } of a count
editor-objective-add-seat = Only for one player…
editor-objective-add-from_turn = Only from a later turn
editor-objective-add-max = At most so many points
editor-objective-add-if = Only if…
editor-objective-start-hold-each-turn = Hold the zones, each turn
editor-objective-start-hold = Hold the zones at the end
editor-objective-start-carry = Carry the tokens at the end
editor-objective-start-bank = Carry tokens off the table
editor-objective-start-destroy = Wreck the structures
editor-objective-start-kill = Destroy enemy units
editor-objective-start-slay = Slay the neutrals
editor-objective-start-exit = Break through to an exit
editor-objective-start-survive = Stay alive
editor-objective-name-hold-each-turn = Hold the zones
editor-objective-name-hold = The last word
editor-objective-name-carry = Carry the tokens
editor-objective-name-bank = Get away with it
editor-objective-name-destroy = Wreck the structures
editor-objective-name-kill = Destroy the enemy
editor-objective-name-slay = Slay the neutrals
editor-objective-name-exit = Break through
editor-objective-name-survive = Stay alive

## Reserves

editor-reserves = Reserves
editor-reserves-add = Add reinforcements
editor-reserves-open = Rename…
editor-reserve-name = Reinforcements
editor-reserve-start-turn = Reinforcements on turn 3
editor-reserve-start-roll = Reinforcements on a roll
editor-reserve-start-seat = Relief for one player
editor-reserve-start-call = Units that a rule calls
editor-reserve-roll = { $turn } or later, on a roll of { $roll } or more
editor-reserve-add-roll = Only on a roll

## Neutrals

editor-neutrals = Neutrals
editor-neutrals-add = Add a neutral
editor-neutrals-open = Change its profile…
editor-neutral-name = Creature
editor-neutral-own = One of your own…
editor-neutral-own-help = Give it a profile and a behaviour. It then joins the palette.
editor-neutral-summary =
    { $behaviour } · { $count ->
        [0] not on the map
       *[other] { $count } on the map
    }
editor-neutral-place = Place one on the map
editor-neutral-title = A neutral’s profile
editor-neutral-conduct = What it does, unless the map says otherwise
editor-neutral-no-route = None
editor-neutral-no-change = No change
editor-neutral-name-taken = Another neutral is called “{ $name }”.

## Rules, seats and the end

editor-special-rules = Special rules
editor-rules-add = Add a rule
editor-all-rules = All rules and spells…
editor-mend-for-rules = They can be changed once the scenario’s mistake is mended.
editor-battle = The battle
editor-battle-more = Other ways to end, and all the options
editor-players = { $count } players
editor-players-and-teams = { $players }, { $teams }
editor-no-army = Choose an army…
editor-turns =
    { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }
editor-battle-lasts = It lasts { $turns }.
editor-battle-points_to_win = It ends sooner if a side leads with { $amount }.
editor-battle-break_percent = It ends sooner if a side has lost { $amount } of its army.
editor-battle-handicap = { $who } starts with { $amount }.
editor-battle-add-points_to_win = End at a number of points
editor-battle-add-break_percent = End when an army breaks
editor-battle-add-handicap = Give a player a head start
editor-in-side-panel = Choose them beside the map, under **The battle**.

## Mistakes

editor-bad-scenario = The scenario has a mistake
editor-on-line = Line { $line }: { $message }
editor-names-nothing = It names “{ $name }”, and there is no such thing any more. Click to choose something else.
editor-renamed = The scenario still names “{ $old }”, which is now “{ $new }”.
editor-follow-name = Use the new name
editor-source = The scenario as text
editor-source-open = Edit as text
editor-source-help = The scenario’s TOML, with its comments. It is saved beside the map.
editor-source-sound = There is no mistake in it.
editor-briefing-hint = The story that players read first. Enter starts a new paragraph.
editor-title-other-hint = If empty, the first title is used
editor-briefing-other-hint = If empty, the first briefing is used
editor-objective = { $when }: { $points } { $way } { $thing } { $which }.
editor-objective-any = of any name
editor-objective-named = called { $names }
editor-objective-such = ({ $such })
editor-objective-nothing-yet = (none on the map yet)
editor-advice-sentence =
    **Click a gold word** to change it.{ $lit ->
        [yes] {" "}What it is about is lit on the map.
       *[no] {""}
    }
editor-print-short = Print
editor-objective-if = Only if { $condition }
