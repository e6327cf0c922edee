
# The box in the menu

sandbox-box-title = The box
sandbox-box-empty = An empty table
sandbox-box-nothing = Nothing on it yet
sandbox-box-summary = { $parts }
sandbox-box-count-board =
    { $count ->
        [one] 1 board
       *[other] { $count } boards
    }
sandbox-box-count-card =
    { $count ->
        [one] 1 card
       *[other] { $count } cards
    }
sandbox-box-count-token =
    { $count ->
        [one] 1 token
       *[other] { $count } tokens
    }
sandbox-box-count-die =
    { $count ->
        [one] 1 die
       *[other] { $count } dice
    }
sandbox-box-from-pack = From a pack
sandbox-box-edit = Edit the box
sandbox-box-drop-help = Drop a spreadsheet, pictures or a folder of pictures on the window.
sandbox-box-usual-name = My box

# Its editor

sandbox-box-itself = Name, table and rules
sandbox-box-rules = How to play
sandbox-box-rules-hint = Players find this on the rules page. Nothing enforces it.
sandbox-box-add-boards = Board
sandbox-box-add-decks = Deck
sandbox-box-add-cards = Card
sandbox-box-add-tokens = Tokens
sandbox-box-add-dice = Dice
sandbox-box-add-counters = Counter
sandbox-box-new-boards = Board
sandbox-box-new-decks = Deck
sandbox-box-new-cards = Card
sandbox-box-new-tokens = Token
sandbox-box-new-dice = Die
sandbox-box-new-counters = Score
sandbox-box-new-rules = How to play
sandbox-box-about-box = Add pieces with the buttons above, or drop a spreadsheet, pictures or a folder here.
sandbox-box-about-boards = A board starts locked, and pieces snap to its grid.
sandbox-box-about-decks = It has no cards yet. Choose a spreadsheet with a card on each row, or a folder of pictures, or add cards one by one under the deck.
sandbox-box-about-tokens = Tokens start in one stack, or in their bag.
sandbox-box-about-dice = A die has at least two faces.
sandbox-box-about-counters = A number that players raise and lower by a click, in the side panel.
sandbox-box-field-name = Name
sandbox-box-field-count = How many
sandbox-box-field-text = Text
sandbox-box-field-colour = Colour
sandbox-box-field-picture = Picture
sandbox-box-field-back = Back
sandbox-box-field-width = Width (cm)
sandbox-box-field-depth = Depth (cm)
sandbox-box-field-height = Height (cm)
sandbox-box-field-size = Size (cm)
sandbox-box-field-table-width = Width of the table (cm)
sandbox-box-field-table-depth = Depth of the table (cm)
sandbox-box-field-grid = Grid
sandbox-box-field-cell = Cell (cm)
sandbox-box-help-cell = From the centre of one cell to that of the next.
sandbox-box-field-shape = Shape
sandbox-box-field-bag = In the bag
sandbox-box-help-bag = Tokens that name the same bag are mixed, and drawn unseen.
sandbox-box-no-bag = a bag’s name, if any
sandbox-box-field-faces = Faces
sandbox-box-field-face-count = How many faces
sandbox-box-field-face-list = Each face, with commas between
sandbox-box-field-per = One for
sandbox-box-field-start = Starts at
sandbox-box-field-sheet = Spreadsheet
sandbox-box-help-sheet = A row is a card. The file stays where it is: save it again, and the cards change.
sandbox-box-field-pictures = Folder of pictures
sandbox-box-help-pictures = Each picture is a card, and one called “back” is their back. With a spreadsheet, a row takes the picture of its name.
sandbox-box-copied-on-saving = When you save a change, you get a copy of your own to edit.
sandbox-box-choose-sheet = Choose a spreadsheet
sandbox-box-choose-pictures = Choose a folder
sandbox-box-own-depth = Choose a depth
sandbox-box-usual-depth = Follow the width and the picture
sandbox-box-grid-none = None
sandbox-box-grid-square = Squares
sandbox-box-grid-hex = Hexagons
sandbox-box-shape-round = Round
sandbox-box-shape-square = Square
sandbox-box-shape-hex = Hexagon
sandbox-box-faces-numbers = Numbered
sandbox-box-faces-words = My own
sandbox-box-per-seat = Each player
sandbox-box-per-table = The table
sandbox-box-nameless = Everything in the box needs a name.
sandbox-box-changed-elsewhere = { $file } has been changed by another program. Save again to replace those changes, or cancel to keep them.

# Dropped files

sandbox-box-what-are-they =
    { $count ->
        [0] Add to a box
        [one] What is this picture?
       *[other] What are these pictures?
    }
sandbox-box-use-board = Board
sandbox-box-use-token = Token
sandbox-box-use-card = Card
sandbox-box-use-back = Card back
sandbox-box-is-a-deck = A deck of cards
sandbox-box-all-pictures = All { $count } pictures
sandbox-box-more-pictures = And { $count } more.
sandbox-box-which-deck = Cards and backs go to
sandbox-box-a-new-deck = A new deck
sandbox-box-which-box = Add to
sandbox-box-a-new-box = A new box
sandbox-box-add = Add
sandbox-box-add-and-play = Add and play
sandbox-box-for-this-board = Make it this board’s picture
sandbox-box-not-in-box = The box has nothing called “{ $name }” any more. Reload it first.
sandbox-box-picture-elsewhere = The picture of “{ $name }” comes from { $file }. Change it there, and reload the box.

# At the table

sandbox-box-has-changed = The box has changed.
sandbox-box-reload = Reload it
sandbox-box-broken = The box cannot be read, so the table stays as it is. { $cause }
