## The screen

editor-heading =
    { $changed ->
        [yes] Editor · unsaved
       *[no] Editor
    }
editor-title = Editor
editor-card-help = Lay out a board or a battlefield.
editor-card-unsaved = Unsaved work is waiting.
editor-untitled = Untitled
editor-tools = Tools
editor-pieces = Pieces
editor-show = Show
editor-selected = Selected
editor-key = Key: **{ $key }**
editor-zoom-minus = **Zoom out**  −
editor-zoom-plus = **Zoom in**  +
editor-cm = { $cm } cm
editor-wrong-cm = { $rule } · { $cm } cm
editor-at-point = Pointer { $x }, { $y } cm
editor-place = { $x }, { $y }
editor-table-size = Table { $width } × { $depth } cm
editor-grid-size = { $cols } × { $rows } cells
editor-at-cell = Cell { $cell }
editor-seat =
    { $seat ->
        [0] South
       *[1] North
    }
editor-snap = Snap { $cm } cm
editor-snap-help = Pieces snap to this step, to the table’s middle and to each other. Hold **Ctrl** or **Alt** to move freely.
editor-not-changed = **Nothing was changed.** { $cause }
editor-bad-number =
    “{ $typed }” is not { $whole ->
        [yes] a whole number
       *[no] a number
    } from { $low } to { $high }.
editor-crosses-itself = An outline needs three corners or more, and may not cross itself.

## Starting

editor-start-title = Which level shall we edit?
editor-start-afresh = Start afresh
editor-blank = A blank level
editor-blank-get = A bare table, to resize and clutter.
editor-blank-norms = A plain hexagon round the goal.
editor-blank-antigemme = Bare grass and the two columns.
editor-copy-of = Start from a copy
editor-copy-title = { $title }, edited
editor-your-levels = Your levels
editor-unsaved-work = Never saved
editor-recover = Recover them
editor-recover-question = Recover your changes?
editor-recover-help = This level has changes that were never saved. Last change: { $time }.
editor-discard = Discard
editor-discard-question = Discard this work?
editor-discard-help = It was never saved, so it cannot be brought back.
editor-which-game = Which game is it for?
editor-which-game-help = **{ $name }** does not name its game. Your answer is written into it when you save.
editor-no-such-level = There is no such file. To start a new level under that name, end it with .tmx and add --game.

## Files

editor-new = New level…
editor-open = Open a level…
editor-save = Save
editor-save-help = **Save the level**  Ctrl+S
editor-save-as = Save as…
editor-save-title = Save the level as
editor-saved =
    Saved as **{ $file }**. { $state ->
        [faulty] It cannot be played until its faults are mended.
        [listed] It is now among the menu’s levels.
       *[elsewhere] Open it from the menu to play it.
    }
editor-unsaved-question = Save this level first?
editor-unsaved-help = It has changes that are not in any file.
editor-unread = Another program has changed **{ $name }**, and those changes are not in the editor.
editor-keep-failed = **Save soon:** no safety copy of your work can be written in { $folder }. { $cause }
editor-unkept-help = It has no safety copy, so it is lost if you leave the game without coming back to the editor.
editor-play-anyway = Play anyway
editor-not-saved = The level was not saved
editor-pack-failed = The pack was not written
editor-elsewhere = Choose another place…
editor-reloaded = **{ $name }** was changed by another program, and has been reloaded.{ $unsaved ->
        [yes] {" "}Undo brings back your unsaved changes.
       *[no] {""}
    }
editor-reload-failed = A file was changed by another program, but cannot be read. The editor keeps what it had. { $cause }
editor-pack = Export a pack…
editor-pack-short = Pack
editor-pack-help = **Export a pack:** one file with all that a friend needs to play this level.
editor-pack-heading = A pack for a friend
editor-pack-about = One file holds the level, all that it needs, and the house rules that you choose.
editor-pack-faulty = This level has faults. Your friend will be able to edit it, but not to play it.
editor-pack-export = Export…
editor-pack-written = The pack is in **{ $file }**. Your friend only has to drop it on Tablée’s window.
editor-pack-title = Export the pack as
editor-print = Print…
editor-print-help = **Print:** a PDF to play this level on a real table.
editor-paste = Paste
editor-controls = Mouse and keys

## About the level

editor-details = Title, author and briefing…
editor-details-short = Details
editor-details-title = About this level
editor-by = By { $author }
editor-about-title = Title
editor-about-author = Author
editor-about-briefing = Briefing
editor-about-title-other = Title in French
editor-about-briefing-other = Briefing in French
editor-title-hint = The name in the menu
editor-author-hint = Who made it
editor-armies = Armies
editor-armies-help = Those that the menu proposes with this level.
editor-options = Options…
editor-options-short =
    { $count ->
        [0] Options
       *[other] Options ({ $count })
    }
editor-options-title = This level’s options
editor-options-help = They are saved in the level, and apply whenever it is played. House rules override them.
editor-try-rules = Try under house rules
editor-try-rules-help = They count for the checks, the trial games, the pack and the PDF, but are not saved in the level.
editor-no-rules = No house rules
editor-under-rules = House rules: { $name }

## Playing

editor-play = Play this
editor-play-help = **Try the level at the table,** and come back.  Ctrl+T
editor-play-bot = Against a bot
editor-play-people = With people on every seat
editor-play-watch = Watch bots play it
editor-mend-first = A level with faults can be saved, but not played. Mend them first.
editor-back = Editor
editor-fair = Is it fair?
editor-fair-help = Bots play the level many times, to show who wins and where things happen.
editor-fair-games =
    { $count ->
        [one] One game
       *[other] { $count } games
    }
editor-fair-quick = A first look: only a gross bias shows.
editor-fair-usual = Each share to within about 7 points.
editor-fair-long = To within about 3 points.
editor-fair-stop = Stop here
editor-fair-progress = { $done } of { $total } games played
editor-fair-running-help = A change to the level ends this run.
editor-fair-dropped = The level has changed, so the bots have stopped playing it. Ask again when it is ready.
editor-share-help = The true rate is very likely between **{ $low }** and **{ $high }**. An even share is { $even }.
editor-wins = Wins { $share }
editor-no-heat = No heat map
editor-per-game = { $count } a game

## Problems

editor-problems = Problems
editor-passed = Passed
editor-tally =
    { $faults ->
        [0] No fault
        [one] 1 fault
       *[other] { $faults } faults
    }{ $warnings ->
        [0] {""}
        [one] , 1 warning
       *[other] , { $warnings } warnings
    }
editor-more-findings = And { $count } more.
editor-problem-help = Click to select its cause. **F1** opens the rule.
editor-bad-options = The options cannot be read
editor-warning = Warning
editor-unknown-class = Unknown class
editor-problem-column_near_edge = Too near the edge
editor-problem-column_gap = Wrong gap
editor-problem-column_off_line = Off the middle line
editor-problem-column_count = Two columns are needed
editor-problem-column_turned = Column not square on
editor-problem-column_base = Column of the wrong size
editor-problem-no_centre_scenery = Nothing at the centre
editor-problem-no_room = No room
editor-problem-no_free_cell = No free cell
editor-problem-no_goal = No goal
editor-problem-several_goals = More than one goal
editor-problem-no_terminus = A Terminus is missing
editor-problem-no_start = A start is missing
editor-problem-too_few_starts = Too few starts
editor-problem-no_way = No way to the goal
editor-passed-line = Both columns are on the middle line
editor-passed-gap = The gap between them is right
editor-passed-margin = Both are far enough from the edges
editor-passed-centre = Scenery stands at the centre
editor-passed-room = Both armies have room to deploy
editor-passed-goal = There is one goal
editor-passed-starts = There are enough starts
editor-passed-termini = Each start has its Terminus
editor-passed-ways = Everyone has a way to the goal
editor-passed-path = A winning path has room
editor-passed-deck = The deck can be dealt

## Tools

editor-tool-select = Select and move
editor-tool-brush = Paint
editor-tool-fill = Fill
editor-tool-rectangle = Draw a rectangle
editor-tool-ellipse = Draw an ellipse
editor-tool-polygon = Draw a polygon
editor-tool-ruler = Ruler
editor-tool-sight = Sight from a point
editor-symmetry-help = What you add, change or remove is repeated on the other sides.
editor-symmetry-none = No symmetry
editor-symmetry-across = Mirror, left and right
editor-symmetry-down = Mirror, top and bottom
editor-symmetry-half = Half-turn
editor-symmetry-two = 2-fold, round the goal
editor-symmetry-three = 3-fold, round the goal
editor-symmetry-six = 6-fold, round the goal
editor-show-zones = Zones
editor-show-deployment = Deployment
editor-show-grid = Grid
editor-show-names = Names
editor-show-steps = Steps to the goal
editor-show-ways = Shortest ways
editor-do-copy = **Copy**  Ctrl+C
editor-do-duplicate = **Duplicate**  Ctrl+D
editor-do-delete = **Remove**  Delete
editor-do-turn = **A quarter turn.** T turns by 15°.
editor-do-twin = **Add its twin** on the other side. Choose a symmetry first.

## Advice

editor-advice-brush = **{ $name }.** Click or drag to paint.
editor-advice-fill = **{ $name }.** Click to fill like cells.
editor-advice-cells =
    { $count ->
        [0] **Click a cell,** or drag a box round several.
       *[other] **Drag the selection** to move it. Shift adds to it.
    }
editor-advice-select =
    { $count ->
        [0] **Drag a piece,** or take one from the palette.
       *[other] **{ $count } pieces.** Drag them, or turn them with T.
    }
editor-advice-one = **{ $name }.** { $state ->
        [structure] Drag it, or type its place.
        [reach] Drag it, or the square that sets its reach.
        [corner] Arrows move this corner; Delete removes it.
        [polygon] Drag it, its handles or its corners.
       *[other] Drag it or its handles.
    }
editor-advice-place = **{ $name }.** Click to put it down. Hold Shift for more.
editor-advice-rectangle = **{ $name }.** Drag out a rectangle.
editor-advice-ellipse = **{ $name }.** Drag out an ellipse.
editor-advice-polygon = **{ $name }.** Click each corner, then the first again.
editor-advice-ruler = **Ruler.** Drag, or click both ends.
editor-advice-sight = **Sight.** Shaded ground is hidden. Click to stay there.
editor-advice-move = **Moving { $count ->
        [one] { $name }
       *[other] { $count } pieces
    }.** Hold Shift to keep it in line.
editor-advice-resize = **Resizing { $name }.** Hold Shift to keep its shape.
editor-advice-turn = **Turning { $name }.** Hold Shift for steps of 45°.
editor-advice-corner = **Reshaping { $name }.** Its outline may not cross itself.
editor-advice-draw = **Drawing { $name }.** Hold Shift for equal sides.
editor-keys-brush = **{ $name }.** Arrows aim, and Space paints.
editor-keys-fill = **{ $name }.** Arrows aim, and Space fills.
editor-keys-cells = **Space selects a cell,** and Alt+arrows move it.
editor-keys-select =
    { $count ->
        [0] **1 to 0** take a new piece. **Page Down** selects one.
       *[other] **{ $count } pieces.** Arrows move them, and T turns them.
    }
editor-keys-one = **{ $name }.** Arrows move it, T turns it, and Enter goes to its measures.
editor-keys-place = **{ $name }.** Arrows aim, faster with Shift. Space puts it down.
editor-keys-rectangle = { editor-keys-place }
editor-keys-ellipse = { editor-keys-place }
editor-keys-polygon = **{ $name }.** Space adds a corner, and Enter closes the outline.
editor-keys-ruler = **Ruler.** Press Space at each end.
editor-keys-sight = **Sight.** Shaded ground is hidden. Arrows move the eye.

## Cells

editor-cells-selected =
    { $count ->
        [one] One cell
       *[other] { $count } cells
    }
editor-field-cols = Columns
editor-field-cols-help = The map’s width, in cells. What no longer fits is cut off.
editor-field-rows = Rows
editor-field-rows-help = The map’s height, in cells. What no longer fits is cut off.
editor-steps =
    { $count ->
        [one] 1 step
       *[other] { $count } steps
    }
editor-get-mug = Mug
editor-get-bowl = Bowl
editor-get-blocked-note = Blocks its cell
editor-get-empty = Bare table
editor-get-empty-note = Frees a cell
editor-norms-floor = Cell
editor-norms-floor-note = Plain ground
editor-norms-empty = Hole
editor-norms-empty-note = No cell here
editor-norms-spot = Spot
editor-norms-spot-note = Gets a special tile
editor-norms-wall = Wall
editor-norms-wall-note = Already built
editor-norms-goal = Goal
editor-norms-goal-note = Only one
editor-norms-start-group = Starts
editor-norms-terminus-group = Termini
editor-norms-start = Start: { $who }
editor-norms-start-note = Where that character begins. Painting it again moves it.
editor-norms-terminus = Terminus: { $who }
editor-norms-terminus-note = That character’s bus stop. Painting it again moves it.

## The battlefield

editor-pieces-selected = { $count } pieces
editor-deploys-here =
    { $seat ->
        [0] South (player 1)
       *[1] North (player 2)
    } deploys here
editor-preset-column = Column
editor-preset-rock = Crag
editor-preset-shrine = Shrine
editor-preset-pond = Marsh
editor-preset-wood = Wood
editor-preset-south = South’s zone
editor-preset-north = North’s zone
editor-kind-column = Column
editor-kind-impassable = Impassable
editor-kind-difficult = Difficult
editor-kind-cover = Cover
editor-kind-deployment = Deployment
editor-kind-none = Decoration
editor-kind-column-note = Two are needed
editor-kind-column-help = Its zone reaches { $zones } cm, and nobody deploys within { $deployment } cm of it (A1, A4).
editor-kind-impassable-help = No model may enter it (B6).
editor-kind-difficult-help = A centimetre in it costs { $factor } (B6).
editor-kind-cover-help = It shelters the models in it from shots (B8).
editor-kind-none-help = The rules ignore it. Give it a class to make it count.
editor-class-help = What the rules take it for.
editor-look-help = How it is drawn. The rules ignore this.
editor-name-help = Messages call it by this name.
editor-shape-rectangle = Rectangle
editor-shape-ellipse = Ellipse
editor-shape-polygon = Polygon
editor-shape-capsule = Capsule
editor-shape-tile = Picture
editor-sight-help = A column hides what is behind it. So does terrain whose size is greater than that of both models, unless one of them stands in it (B8).
editor-field-eye = Size of the larger model
editor-field-eye-help = Most infantry has size 2, and cavalry 3.
editor-field-table-width = Table’s width
editor-field-table-width-help = The table grows or shrinks round its centre.
editor-field-table-depth = Table’s depth
editor-field-table-depth-help = From one army’s edge to the other’s.
editor-field-x = X
editor-field-x-help = From the table’s left edge to its centre.
editor-field-y = Y
editor-field-y-help = From the table’s top edge to its centre.
editor-field-turn = Angle
editor-field-turn-help = In degrees, clockwise.
editor-field-width = Width
editor-field-width-help = Before it is turned.
editor-field-depth = Depth
editor-field-depth-help = Before it is turned.
editor-field-size = Size
editor-field-size-help = How tall it is. It hides two models from each other if both are smaller (B8).
editor-field-corner-x = Corner’s X
editor-field-corner-x-help = From the table’s left edge.
editor-field-corner-y = Corner’s Y
editor-field-corner-y-help = From the table’s top edge.

## The list of controls

editor-controls-list =
    Click, drag | Use the tool. With Shift, add to the selection.
    Right or middle drag, Ctrl+arrows | Pan.
    Wheel, + and −, F | Zoom, and fit the whole level.
    Esc, right click | Give up a drag, a tool or the selection.
    1 to 0 | Take something from the palette.
    Arrows, Space | Move the cursor, and click with it.
    V, B, G | On cells: select, paint and fill.
    Alt+arrows | On cells: move the selection.
    V, R, E, P, M, L | On a battlefield: select, rectangle, ellipse, polygon, ruler and sight.
    Page Down, Page Up | Select the next or the last piece. Shift keeps the others.
    Arrows, T | Move pieces by 1 cm (Shift: 5 cm, Alt: 0.1 cm), and turn them.
    Enter | Go to the selected piece’s measures. Esc comes back.
    C, I | Go to the next corner of a polygon or a route, and insert one.
    Home, End | Bring terrain to the front, or send it to the back.
    Ctrl+A, C, X, V, D | Select all, copy, cut, paste and duplicate.
    Delete | Remove the selection.
    Ctrl+Z, Ctrl+Y | Undo and redo.
    Ctrl+S, Ctrl+Shift+S | Save, and save as.
    Ctrl+T | Try the level at the table.
    Ctrl+E, Ctrl+P | Export a pack, and print.
    Tab, Enter | Reach any button or field, and confirm it.
