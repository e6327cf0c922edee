## Figures

lab-number = { $value }
lab-percent = { $value }%
lab-interval = { $low }–{ $high }
lab-no-interval = ?
lab-with-interval = { $figure } ({ $interval })
lab-translated = { $en }
lab-numbered = { $name } ({ $number })
lab-base = Base
lab-settings = { $settings }
lab-setting = { $option } = { $value }
lab-copies-of = Copies of { $name }
lab-games = Games
lab-others =
    { $count ->
        [one] one more
       *[other] { $count } more
    }

## Names

lab-level = { $level }
lab-times = { $count } × { $level }
lab-bot-random = Random bot
lab-bot-easy = Easy bot
lab-bot-normal = Normal bot
lab-bot-hard = Hard bot
lab-bot-human = Unnamed player
lab-against = Against { $level } bots
lab-seat-label = Seat { $number }
lab-order-label =
    { $number ->
        [1] 1st player
        [2] 2nd player
        [3] 3rd player
       *[other] { $number }th player
    }
lab-entrant-monster = Monster
lab-entrant-u = Mr. U
lab-entrant-south = South side
lab-entrant-north = North side
lab-landmark-goal = Goal
lab-landmark-column = Column
lab-elixir = Elixir
lab-unit-attacks = { $unit } (attacks)
lab-ending-goal = Goal reached
lab-ending-effect = Won by an effect
lab-ending-rule = Won by a house rule
lab-ending-trophies = Enough trophies
lab-ending-most_trophies = Most trophies
lab-ending-tie = Draw
lab-ending-card = Won by a card
lab-ending-points = On points
lab-ending-pairs = On pairs
lab-ending-gems = On gems
lab-ending-draw = Draw

lab-metric-turns = Turns
lab-metric-actions = Actions
lab-metric-lead_changes = Lead changes
lab-metric-comebacks = Comebacks
lab-metric-draws = Draws
lab-metric-unfinished = Unfinished games
lab-metric-crashed = Crashed games
lab-metric-wins = Wins for { $name }
lab-metric-role = Chases won by { $name }
lab-metric-first_role = Wins when starting as { $name }
lab-metric-partner = Wins for { $name } against their partner
lab-metric-ending = Endings “{ $name }”
lab-metric-use = Uses of { $name }

## Findings

lab-about = **{ $name }.** { $text }
lab-no-games = The run stopped before its first game ended, so there is nothing to report.
lab-moved =
    { $metric } { $rises ->
        [yes] go up
       *[no] go down
    } from { $before } to **{ $now }**.
lab-new-use = Uses of { $name } in a game: **{ $figure }**.
lab-too-few-finished = Too few games ended to compare their length.
lab-too-few-to-judge = There are too few decided games to tell whether anyone has an edge.
lab-length = A game lasts **{ $turns } turns** on average, and that average is good to within { $margin }.
lab-length-exact =
    A game lasts **{ $turns } { $turns ->
        [one] turn
       *[other] turns
    }**.
lab-stated = { $metric }: **{ $figure }**.
lab-uneven = { $metric }: **{ $figure }**, where an even share is { $even }.
lab-even = Nobody has a clear edge from the way the game is set up.
lab-skill-pays = Skill pays: the { $expert } bot scores **{ $figure }** against { $level } bots, where luck alone would give { $even }.
lab-skill-unclear = It is not clear that skill pays: the { $expert } bot scores { $figure } against { $level } bots, where luck alone would give { $even }.
lab-crashed =
    { $count ->
        [one] **One game crashed**
       *[other] **{ $count } games crashed**
    }, which is a fault in Tablée or its bots ({ $error }).
lab-unfinished =
    { $count ->
        [one] **One game was unfinished**
       *[other] **{ $count } games were unfinished**
    } after { $most } actions. Lengths leave such games out.
lab-unfinished-saves =
    { $count ->
        [one] **One game is unfinished.**
       *[other] **{ $count } games are unfinished.**
    } Lengths leave such games out.
lab-never-used = **Never used:** { $names }.
lab-tune-met = **{ $key } = { $value }** meets the target of { $target } ({ $metric }). On fresh seeds it gives { $figure } ({ $interval }).
lab-tune-out-of-reach = No value tried for “{ $key }” reaches the target of { $target } ({ $metric }). The nearest is **{ $value }**, which gives { $figure } ({ $interval }) on fresh seeds.
lab-tune-stopped = The search for a value of “{ $key }” that gives { $target } ({ $metric }) ended before one was confirmed.
lab-tune-no-data = No game gave a figure to compare with { $target } ({ $metric }), whatever the value of “{ $key }”.

## Cautions

lab-stopped =
    The run was stopped early, and { $games ->
        [one] its one game is
       *[other] the games played so far are
    } kept.
lab-search-games = Games played in the search, before those counted here: { $count }. Values tried: { $values }.
lab-skill-games = Games played to measure skill, besides those counted here: { $count }.
lab-many-comparisons = This report makes { $count } comparisons, so a few intervals will miss by chance. “Clear” allows for that: chance alone earns the word in about one report out of twenty, at most.
lab-bots-are-not-people = Bots are not people. They do not bluff, bargain, learn or get bored, and other bots may give other figures. Try what you find at a real table.
lab-people-differ = These games were not played on shared seeds, and who played them matters as much as the rules. Bots are not people either, so expect a playtest by bots to differ.
lab-free-handed =
    { $count ->
        [one] **Free hand was used in one game** ({ $name }). It counts like the others, though it
       *[other] **Free hand was used in { $count } games** (such as { $name }). They count like the others, though they
    } may not have kept to the rules.
lab-save-left-out = A file was left out. { $cause }
lab-more-warnings = Further files left out: { $count }.

## The report

lab-report-title = Playtest report: { $game }
lab-subtitle =
    { $games ->
        [one] One game
       *[other] { $games } games
    }{ $variants ->
        [one] {""}
       *[other] {" "}for each of { $variants } variants
    } · { $level } · bots: { $seats } · seed { $seed }
lab-no-level = no level
lab-subtitle-saves =
    { $games ->
        [one] One saved game
       *[other] { $games } saved games
    }
lab-legend = Whiskers are 95% intervals. A dashed line is an even share. ★ clearly differs from that share, or from the base.
lab-table-legend = In brackets: 95% intervals. * clearly differs from an even share, or from the base.
lab-section-cautions = How far to trust this
lab-section-tuning = The search
lab-section-tuning-note = Every value was tried on the same seeds. The charts further down show the chosen one on fresh seeds.
lab-section-wins = Who wins
lab-section-wins-note = What the set-up alone is worth.
lab-section-length = Length
lab-section-length-note = How long a game takes.
lab-section-endings = Endings
lab-section-endings-note = What brings a game to its close.
lab-section-leads = The lead
lab-section-leads-note = Whether the result stays open until late.
lab-section-skill = How much skill pays
lab-section-skill-note = The more the better player wins, the less luck decides.
lab-wins-not-measured = No game had a winner.
lab-skill-not-measured = Not measured: no game was played between players known to differ. Seat bots of two levels, or ask for skill games (“Measure skill” in the window, --skill in a terminal).
lab-section-uses = Components
lab-section-uses-note = What is never used may be too weak, too rare or impossible to play.
lab-section-heat = On the board
lab-section-heat-note = The darker a place, the more happened there. The scale is stretched at its pale end, so that rare events show.
lab-section-games = Games to look at
lab-games-in-file = Save one, then open it in Tablée to watch it on the table.
lab-games-left-out = Some are too many or too long to fit in this file: playtest --saves FOLDER writes them all.
lab-download = Save the game

lab-by-role = Chases won, by role
lab-by-first_role = Games won, by first role
lab-by-character = Wins by character
lab-by-partner = Each character against its partner
lab-by-army = Wins by army
lab-by-side = Wins by side of the table
lab-by-team = Wins by team
lab-by-order = Wins by turn order
lab-by-seat = Wins by seat
lab-by-player = Wins by player
lab-by-bot = Wins by bot
lab-note-decided = Share of the games that had a winner.
lab-note-role = Share of the chases that had a winner.
lab-note-character = Share of the decided games in which it played.
lab-note-player = Share of the decided games in which they played.
lab-note-partner = Share of the games that one of the pair won.
lab-note-all = Share of all games.
lab-note-finished = Average for a finished game.
lab-note-uses = Average number of uses in a game.
lab-note-skill = Its score in extra games, with draws shared out.
lab-note-trials = The dashed line is the target, { $target }.
lab-note-comebacks = Games won by someone who was behind at half time.
lab-note-leads = Average for a game.
lab-note-leads-get = Average for a game. The leader has more trophies.
lab-note-leads-norms = Average for a game. The leader ends a round nearest the goal.
lab-note-leads-antigemme = Average for a game. The leader has more points, or else pairs, or else gems.
lab-chart-turns = Turns in a game
lab-chart-actions = Actions in a game
lab-chart-lengths = Games by number of turns
lab-chart-endings = How games end
lab-chart-leads = Lead changes
lab-chart-lead-counts = Games by number of lead changes
lab-chart-comebacks = Comebacks
lab-chart-skill = { $bot }, against weaker ones
lab-chart-uses = How often each is used
lab-unused = never used
lab-from-games =
    { $games ->
        [one] From one game.
       *[other] From { $games } games.
    }
lab-clearly-uneven = Clearly not an even share.
lab-change =
    Change from the base: { $by }{ $rate ->
        [yes] {" "}points
       *[no] {""}
    }, give or take { $margin }, which is { $clear ->
        [yes] clear
       *[no] not clear
    }.
lab-bin = { $span }: { $figure } of games ({ $interval })
lab-scale-top = Top of the scale: { $top } of games
lab-per-game = { $count } a game
lab-place = { $place }: { $count }
lab-layer-steps = Where pawns step
lab-layer-walls = Where walls are built
lab-layer-path = Where Mr. U runs
lab-layer-starts = Where chases start
lab-layer-catches = Where Mr. U is caught
lab-layer-moves = Where moves end
lab-layer-losses = Where fighters fall
lab-layer-gems = Where gems are picked up

lab-kept-shortest = Shortest game
lab-kept-longest = Longest game
lab-kept-unfinished = Unfinished game
lab-kept-crashed = Crashed game
lab-kept-of = { $title }: { $name }
lab-kept-length = Turns: { $turns }. Actions: { $actions }.
lab-kept-crash = Actions before the crash: { $actions }. { $error }.
lab-kept-seed = Game { $number }, seed { $seed }.
lab-kept-file = { $name }

## What can go wrong

lab-interrupt-hint = Ctrl+C stops, and keeps the results.
lab-bad-count = { $flag } needs a whole number from { $least } to { $most }, not "{ $text }".
lab-bad-shape = { $flag } needs { $shape }, not "{ $text }".
lab-no-humans = Only bots play in a playtest. For games between people, give it a folder of their saves.
lab-not-with-saves = { $flag } has no meaning for a folder of saved games.
lab-would-overwrite = { $file } is named twice, and would be overwritten.
lab-grid-too-large = These sweeps make { $count } combinations, and the limit is { $most }.
lab-variant-count = Give from 1 to { $most } variants to compare with the base.
lab-tune-needs-target = --tune and --target go together, as in: --tune lead=3..9 --target role.monster=50%
lab-tune-alone = --tune cannot be combined with --vs or --sweep.
lab-not-a-number-option = "{ $key }" is not a number, so it cannot be tuned. Compare its values instead.
lab-bad-range =
    The range for { $key } needs two { $whole ->
        [yes] whole numbers
       *[no] numbers
    }, the lower first.
lab-unknown-metric = There is no metric called "{ $name }". { $hint }
lab-bad-target =
    The target for { $metric } { $rate ->
        [yes] must be from 0% to 100%
       *[no] must be a number of 0 or more, not a percentage
    }.
lab-no-saves = There is no saved game to report on in this folder. { $cause }
lab-mixed-saves = This folder has saves of several games ({ $games }). Name one, as in: playtest GAME --folder FOLDER
lab-cannot-open = That game crashed in a way that leaves nothing to open ({ $cause }).
lab-workers-die = The processes that play the games keep stopping. Try --jobs 1 to see why.
lab-needs-dask = --cluster needs Dask. In Tablée’s folder, run: pipx install --force --include-deps ".[cluster]"
lab-cluster-unreachable = No Dask scheduler answers at { $address } ({ $cause }).
lab-cluster-idle = The cluster at { $address } has no worker.
lab-cluster-failed = The cluster at { $address } failed ({ $cause }). The scheduler and each worker need this same version of Tablée installed.
