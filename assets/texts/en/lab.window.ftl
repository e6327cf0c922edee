lab-title = Playtest lab
lab-card-line = Let bots try your house rules.
lab-invitation = What would you like to know?
lab-invitation-help = Choose a question, a level and house rules at the side. Bots then play many games, changing chairs as they go, and you get a report: who wins, how long it takes, and what your changes do.
lab-run = Run the playtest
lab-workload =
    **{ $total } games** in all{ $variants ->
        [one] { $skill ->
            [0] {""}
           *[other] : { $games }, and { $skill } for skill
        }
       *[other] : { $variants } variants × { $games }{ $skill ->
            [0] {""}
           *[other] , and { $skill } for skill
        }
    }
lab-workload-search = **{ $games } games** for each value tried, then { $then } to confirm the best.
lab-stop = Stop
lab-running = The playtest is running
lab-stopping = Stopping…
lab-running-help = You can stop at any time. The games played so far are kept.
lab-progress = { $done } of { $total } games
lab-time-left =
    About { $count } { $minutes ->
        [yes] min
       *[no] s
    } left

lab-mode-measure = How does it play?
lab-mode-measure-help = Balance and length, under the rules below.
lab-mode-compare = What do my rules change?
lab-mode-compare-help = The house rules below against the usual game, on the same seeds.
lab-mode-file = Compare with a file
lab-mode-file-help = The rules below against other house rules, on the same seeds.
lab-mode-sweep = Try several values
lab-mode-tune = Find the right value
lab-mode-folder = Study saved games
lab-mode-folder-help = The same report, on a folder of games that people played.

lab-form-question = Question
lab-form-games = Games
lab-form-games-help = How many to play under each set of rules. More games show smaller differences.
lab-form-skill = Measure skill
lab-form-skill-help = Play more games, against weaker bots, to see how much skill pays.
lab-form-seed = Seed
lab-form-seed-help = The same seed plays the same games. Change it for a second opinion.
lab-form-bots = Bots
lab-form-bots-help = They change chairs after each game, and armies change sides.
lab-form-choose-file = Choose a file…
lab-form-rules = The rules on trial
lab-form-rival = The house rules to compare with
lab-form-values = Values, with commas between them
lab-form-tried = To compare with the present value: { $names }.
lab-form-low = From
lab-form-high = To
lab-form-metric = What to measure
lab-form-target =
    { $rate ->
        [yes] Target, in per cent
       *[no] Target, for an average game
    }
lab-your-rules = Your house rules
lab-usual-rules = Usual rules
lab-nothing-changed = These are the usual rules. Change a house rule below, or load a file of them.
lab-choose-rival = Choose a house-rules file to compare with.
lab-type-numbers = Type a number for each end of the range, and for the target.
lab-choose-folder = A folder of saved games
lab-use-folder = Use this folder

lab-tab-summary = Summary
lab-tab-tuning = Search
lab-tab-wins = Wins
lab-tab-length = Length
lab-tab-endings = Endings
lab-tab-leads = Lead
lab-tab-skill = Skill
lab-tab-uses = Components
lab-tab-heat = Board
lab-tab-games = Games
lab-watch = Open on the table
lab-watching = { $title }. The timeline steps through it.
lab-back-to-report = Report

lab-save = Save
lab-save-title = Save the report as
lab-save-html = The report (HTML)
lab-save-html-help = One file to send, which opens in any browser.
lab-save-json = Every figure (JSON)
lab-save-json-help = For scripts.
lab-save-csv = A row for each game (CSV)
lab-save-csv-help = For a spreadsheet.
