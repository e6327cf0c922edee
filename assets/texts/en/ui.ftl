## Everywhere
ui-close = Close
ui-cancel = Cancel
ui-done = Done
ui-on = on
ui-off = off
ui-number = { $number }
ui-percent = { $number }%
ui-joined = { $first } · { $second }
ui-list = { $items }
ui-times = { $name } ×{ $count }
ui-with-keys = **{ $label }**  { $keys }
ui-show-more = Show more ({ $count } left)
ui-today = Today, { $time }
ui-yesterday = Yesterday, { $time }
ui-date =
    { $day } { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }, { $time }
ui-no-display = There is no display to open a window on. The commands check, options, playtest, pack, print and referee work without one.

## The menu
ui-motto = Pull up a chair. The table knows the rules.
ui-welcome = Welcome to the table
ui-welcome-help = Pick a box and start. No rulebook to read: the table says what you can do, and saves every move.
ui-open-help = A saved game, a friend’s pack, a level, house rules, a spreadsheet or a picture. You can also drop it on this window.
ui-continue = Continue
ui-watch = Watch again
ui-all-saved-games = All games
ui-player-range = { $fewest } to { $most } players
ui-player-count = { $count } players
ui-minutes = { $count } min
ui-new-game = New game
ui-start = Start the game
ui-seats = Seats
ui-count-of = { $count } of { $most }
ui-add-seat = Add a seat
ui-remove-seat = Remove this seat
ui-a-person = A person plays this seat
ui-a-bot = A bot plays this seat
ui-type-a-name = Type a name here
ui-bot-random = Random bot
ui-bot-random-help = Plays any legal move.
ui-bot-easy = Easy bot
ui-bot-easy-help = Plays to win, without looking ahead.
ui-level = Level
ui-own-file = A file of your own…
ui-file-taken = **{ $name }** is ready for the new game.
ui-house-rules = House rules
ui-house-rules-help = On the level “{ $level }”. The rules page shows what differs.
ui-all-house-rules = All house rules
ui-changed-count = { $count } changed
ui-changed = changed
ui-load-house-rules = Load a file…
ui-reset = Usual rules

## Files
ui-saved-games = Saved games
ui-no-saves = No game has been saved yet. Every game that you play will be.
ui-actions =
    { $count ->
        [one] { $count } action
       *[other] { $count } actions
    }
ui-old-line = moves taken back
ui-experiment = experiment
ui-finished-experiment = finished experiment
ui-finished = finished
ui-delete = Delete
ui-delete-question = Delete this game?
ui-delete-explanation = **{ $title }**, played by { $players }, will be gone for good.
ui-open = Open…
ui-save-as = Save as…
ui-open-title = Open a file
ui-save-title = Save the game as
ui-open-file = Open
ui-save = Save
ui-name-or-path = A file’s name, or a whole path
ui-folder-up = Up one folder
ui-folder-empty = There is no folder here, and no { $kinds } file.
ui-no-such-file = There is no file called “{ $name }” here.
ui-replace = Replace it
ui-replace-question = Replace this file?
ui-exists = There is already a file called **{ $name }** here.
ui-place-home = Home
ui-place-desktop = Desktop
ui-place-documents = Documents
ui-place-downloads = Downloads
ui-place-computer = Computer
ui-saved-as = Saved as **{ $file }**
ui-autosave-failed = **The game could not be saved.** Play goes on, and Save as can keep it elsewhere. { $cause }

## Settings
ui-settings = Settings
ui-setting-language = Language
ui-setting-scale = Interface size
ui-setting-scale-help = It is never larger than the window can hold.
ui-scale-auto = Follow the window
ui-setting-sounds = Sounds
ui-setting-motion = Reduced motion
ui-setting-motion-help = Pieces go straight to their places.
ui-setting-pace = Pace of the bots
ui-pace-slow = Slow
ui-pace-steady = Steady
ui-pace-fast = Fast
ui-setting-hands = Secret hands
ui-setting-hands-help = Between two people at this screen.
ui-hands-cover = Take up in turn
ui-hands-peek = Hold to peek
ui-hands-open = Open
ui-setting-fullscreen = Full screen

## The table
ui-menu = Menu
ui-rules = Rules
ui-gallery = Gallery
ui-fit = Fit
ui-mute = Mute
ui-no-sound = There is no sound device, so the table is silent. Turn the sounds off to stop this message.
ui-unmute = Sound on
ui-undo = Undo
ui-redo = Redo
ui-log = Log
ui-players-heading = Players
ui-to-play = { $name } · to play
ui-your-turn = **Your turn, { $name }.** { $advice }
ui-your-turn-in-the-past = **Earlier: { $name } to play.** { $advice }
ui-hand-over = **Over to { $name }.** The other player looks away.
ui-take-up = Take up my hand
ui-bot-thinks = **{ $name }** is playing…
ui-bot-waits = **{ $name }** is to play, and waits for you.
ui-bot-restarted = The bot stopped unexpectedly, and has been started again.
ui-bot-replaced = The bot keeps stopping, so its moves are now drawn at random.
ui-play-on = Play on
ui-clock-minutes = **{ $minutes } min** left
ui-clock-seconds = **{ $seconds } s** left
ui-pause = Pause
ui-let-go = Esc puts it back
ui-read-rule = Read the rule
ui-branched = Play goes on from here. What was undone is kept among the saved games.
ui-result-stands = Play goes on from here, as an experiment. The finished game keeps its result.
ui-briefing = Briefing
ui-choice-gone = { $file } was chosen last time, but is no longer there.
ui-choices-replaced = { $file } replaces some of what you had chosen.
ui-choices-back = Go back to my choices
ui-level-seat-file = Leave it to the level and rules
ui-undo-question = Go back past something seen?
ui-undo-explanation = Since then a card was drawn, a die rolled or a tile turned. It will come out the same again, and everyone now knows it.
ui-undo-once = Go back
ui-undo-stay = Stay here
ui-undo-always = Go back, and stop asking
ui-start-again = Start again
ui-main-menu = Main menu
ui-game-not-saved = This game could not be saved, and would be lost.
ui-unsaved-question = Leave this game?
ui-leave-anyway = Leave anyway
ui-game-is-saved = This game is already saved.
ui-tutorial-not-saved = A tutorial is not saved.
ui-quit = Quit
ui-wins = { $name } wins!
ui-draw = A draw
ui-rematch = Rematch

## The rules page
ui-rules-of = Rules of { $game }
ui-ruling = Our ruling
ui-stand-in = Our stand-in
ui-house-rules-in-force = **{ $name }**: this game differs from the rules below.
ui-controls = Mouse and keys
ui-controls-list =
    Drag, or click and click | Move a piece.
    Esc, right click | Put it back.
    Wheel, + and − | Zoom.
    Drag the cloth, Ctrl+arrows | Pan.
    F | Fit the whole table.
    Tab, Enter | Reach any button, and press it.
    Ctrl+Z, Ctrl+Y | Undo and redo.
    Ctrl+N | A note on this step.
    Ctrl+S, Ctrl+O | Save as, and open.
    F1 | The rules, at the one that a refusal cites.
    Ctrl+F | Search the rules.
    H | A hint. H again, then Enter, plays it.
    M, F11 | Mute, and full screen.

## The hint, and the stronger bots
ui-hint = Hint
ui-hint-coming = Looking for a good move…
ui-hint-given = **{ $what }** { $why }
ui-play-it = Play it
ui-bot-normal = Normal bot
ui-bot-normal-help = Weighs every move, and answers at once.
ui-bot-hard = Hard bot
ui-bot-hard-help = Looks ahead, at your replies too.

## Unexpected errors
ui-error = **Something went wrong inside Tablée.** Your game is safe. The details are in { $file }
ui-error-unreported = **Something went wrong inside Tablée**, and no report could be written: { $error }
ui-briefing-start = To the table
ui-briefing-back = Back to the game
ui-scenario = Scenario
ui-seats-set-by-scenario = The scenario sets the number of seats.
ui-choose-folder-title = Choose a folder
ui-choose-folder = This folder
