## Help

cli-about = Tablée, a tabletop simulator that knows the rules. With no command, it opens the menu.
cli-commands = commands
cli-arguments = arguments
cli-shape-game = GAME
cli-shape-file = FILE
cli-shape-any_file = {"["}FILE]
cli-shape-level = LEVEL
cli-shape-subject = FILE_OR_GAME
cli-shape-seats = SEAT,SEAT
cli-shape-set = KEY=VALUE
cli-shape-sweep = KEY=A,B,C
cli-shape-tune = KEY=LOW..HIGH
cli-shape-target = METRIC=VALUE
cli-shape-folder = FOLDER
cli-shape-address = ADDRESS
cli-shape-report = FILE.html
cli-shape-command = COMMAND
cli-about-play = Go straight to a table.
cli-about-open = Open a saved game, or start a game with a pack, a level, house rules or an army.
cli-about-edit = Open the level editor.
cli-about-check = Check a level, house rules, a deck, an army, a pack or a save, and print it as understood.
cli-about-options = Print a house-rules file with every option at its default.
cli-about-pack = Put a level or a box, with all the files that it needs, in one zip file.
cli-about-print = Make a print-and-play kit, as a PDF.
cli-about-referee = Answer JSON requests, one a line, from bots and scripts.
cli-word-level_file = a Tiled map to edit, or with --game, the name of a new one
cli-word-file = the file to read
cli-word-subject = a game, a level, house rules, a deck, an army, a pack or a save
cli-flag-out = the file to write
cli-flag-paper = the size of the paper (default: a4)
cli-flag-game = the game, for a file that does not name it
cli-flag-seats = who sits where: human or a bot’s level, perhaps after a name, as in Ada:human,easy (default: two humans)
cli-flag-level = a Tiled map, or the name of a shipped level
cli-flag-rules = a house-rules file
cli-flag-set = change one option, as in walls=20 or deck.stop=2; may be repeated
cli-flag-seed = a whole number that fixes every roll and shuffle (default: a new one)
cli-flag-json = print one JSON object
cli-flag-version = print the version
cli-flag-lang = the language
cli-flag-help = print this help

## Wrong usage

cli-wrong-usage = The command is not understood ({ $cause }). Try --help.
cli-unknown-command = There is no command called "{ $name }". { $hint }
cli-unknown-flag = There is no flag { $flag } here. { $hint }
cli-missing-value = { $flag } needs a value.
cli-missing-game = Name a game, as in: tablee { $command } norms
cli-missing-file = Name a file, as in: tablee { $command } FILE
cli-extra-word = "{ $word }" was not expected. Put quotes round a value that has spaces.
cli-unknown-language = There is no language "{ $name }". Choose from: { $known }.
cli-bad-set = --set needs KEY=VALUE, not "{ $text }".
cli-bad-seed = --seed needs a whole number of up to 40 digits, not "{ $text }".
cli-unknown-seat = --seats cannot have "{ $name }". { $hint }
cli-name-too-long = A name in --seats may have at most { $most } characters.
cli-repeated-flag = { $flag } is given more than once. Only the last value, "{ $value }", is used.
cli-idle-flag = { $flag } would have no effect on this kind of file.
cli-internal-error = Tablée met an error of its own ({ $cause }). Please report it.

## options

cli-options-intro = House rules for { $title }. Change what you like, delete the rest, then run: tablee play { $game } --rules FILE
cli-options-name = My house rules
cli-option = { $label } ({ $rule }). { $help }
cli-allows-switch = true or false.
cli-allows-teams = A team’s number for each seat, such as [0, 1, 0, 1]. With [], everyone plays alone.
cli-allows-choice = One of { $names }.
cli-allows-per-seat = For each seat, a file or one of { $names }.
cli-allows-counts = Each count is from 0 to { $most }.
cli-allows-number =
    { $kind ->
        [whole] A whole number.
       *[decimal] A number.
    }
cli-allows-range =
    { $kind ->
        [whole] A whole number
       *[decimal] A number
    } from { $low } to { $high }.

## check

cli-at-line = Line { $line }: { $message }
cli-check-heading =
    { $kind ->
        [level] A level for { $title }
        [pack] A scenario pack for { $title }
        [save] A saved game of { $title }
        [seat_file] A player’s file for { $title }
       *[rules] House rules for { $title }
    }
cli-check-named = { $heading }: { $name }
cli-check-warning = Warning: { $message }
cli-check-problem = Problem: { $message }
cli-check-verdict =
    { $problems ->
        [0] { $warned ->
            [yes] It can be played, but see the warnings.
           *[no] No problems.
        }
        [one] One problem.
       *[other] { $problems } problems.
    }

## referee

cli-line-too-long = The line is longer than the limit of { $megabytes } MB.
cli-not-json = The line is not JSON in UTF-8 ({ $cause }).
cli-not-object = A request must be a JSON object.
cli-no-op = A request needs an "op". Choose from: { $known }.
cli-unknown-op = There is no op called "{ $name }". { $hint }
cli-unknown-key = "{ $op }" takes no key "{ $name }". { $hint }
cli-bad-request = That "{ $op }" request is malformed: { $cause }.
cli-no-game = There is no game yet. Send "new" or "load" first.
cli-not-your-turn = That action is not seat { $seat }’s to decide.
cli-not-for-a-seat = That "{ $op }" request concerns other seats, so it cannot be made "as" one.
cli-nothing-to-undo = There is nothing to undo.
cli-nothing-to-redo = There is nothing to redo.

## check: what differs

cli-check-differences = What differs from the usual game:
cli-check-usual = Nothing differs from the usual game.
cli-check-brought = { $option }: { $names }.

## Scenarios

cli-word-game = get, norms, antigemme or skirmish. play and options also take a level or a scenario.
cli-word-map = a Tiled map or its scenario’s file, or else a box or a spreadsheet
cli-not-a-level = This is neither a level nor the scenario of a map beside it. Try: tablee open FILE
cli-no-game-or-level = "new" needs a "game", or a "level" that names one.
cli-check-part = { $title }:
