## The command

print-written = The kit is in { $file }. Print it at 100%.
print-missing-subject = Name a game or a file, as in: tablee print norms --out kit.pdf
print-missing-out = Say where the PDF goes, as in: --out kit.pdf
print-unknown-subject = "{ $name }" is neither a game nor a file. { $hint }
print-unknown-paper = There is no paper called "{ $name }". { $hint }
print-too-many-pages = The kit would take more than { $most } pages. Use a smaller board, or fewer pieces.
print-unplayable = It is printed, but cannot be played as it stands. { $problem }
print-missing-letters = The font lacks some characters, which are printed as { $sign }: { $letters }

## The window

print-open = Print…
print-open-help = A PDF of the game under these rules, to cut out and play on a real table.
print-save-title = Save the PDF as
print-advice = Print it at 100% ("actual size").

## Every kit

print-number = { $number }
print-cm = { $cm } cm
print-page = Page { $number }
print-bar = If this bar is not { $cm } cm long, print again at 100% ("actual size").
print-cut-advice = Glue the sheet to card, then cut in line with the marks.
print-tape-advice = Trim in line with the marks, lay the sheets edge to edge, and tape them from behind.
print-sheet-of = { $title }, sheet { $sheet }
print-joins = joins { $sheet }
print-author = Level by { $name }.
print-house-rules = House rules
print-count = Copies
print-name = Name
print-effect = What it does
print-in-full = Long texts in full
print-in-full-advice = A text that was too long for its piece ends in one of these numbers.

## GET

print-get-cards = Cards
print-get-backs = Backs of the cards
print-get-cards-advice = Print on both sides, turning on the long edge, or glue each sheet to the next. Cut in line with the marks.
print-get-deck = The deck
print-get-table = The table
print-get-table-size = The table is { $cols } by { $rows } cards, which takes { $width } × { $depth } cm.
print-get-obstacles = Markers for the blocked cells
print-get-credit = GET is by Isaac Fryxelius (FryxGames). The drawings and the usual mix of cards are Tablée’s stand-ins.

## Les Norms

print-norms-overview = The board at a glance
print-norms-size = The board measures { $width } × { $height } cm, on { $sheets ->
        [one] one sheet
       *[other] { $sheets } sheets
    }. Print on one side only. You will also need a die, and a bag for the walls.
print-norms-board = Board
print-norms-pieces = Pieces
print-norms-pieces-advice = Cut round each piece. Fold a tile on its dashes and glue it shut. Fold a pawn into a tent, and glue one foot over the other.
print-norms-tiles = Special tiles ({ $count })
print-norms-walls = Walls ({ $count })
print-norms-pawns = Pawns
print-norms-characters = Characters
print-norms-partner = Partner: { $name }
print-norms-corner = Corner: { $name }
print-norms-held = Keep it until you play it. { $effects }
print-norms-at_once = It acts at once. { $effects }
print-norms-credit = Les Norms is by Marcello Carlino, Tom Longepierre, Gillian Sokoloff and Alexandre Viala. The drawings, and the usual board and abilities, are Tablée’s stand-ins.

## A skirmish: the plan

print-skirmish-plan = Plan of the table
print-skirmish-plan-advice = Measures are in centimetres: x from the left edge, and y from the top edge.
print-skirmish-measures = Laying out the table
print-skirmish-scale = Scale 1:{ $ratio }
print-skirmish-impassable = Impassable
print-skirmish-difficult = Difficult ground
print-skirmish-cover = Cover
print-skirmish-deployment = Deployment
print-skirmish-side = Player { $number }, { $army }
print-skirmish-deploys = Deployment: { $side }
print-skirmish-head-name = Name
print-skirmish-head-kind = Kind
print-skirmish-head-size = Size
print-skirmish-head-x = Centre x
print-skirmish-head-y = Centre y
print-skirmish-head-shape = Shape
print-skirmish-rectangle = Rectangle, { $width } × { $depth }
print-skirmish-oval = Oval, { $width } × { $depth }
print-skirmish-circle = Circle, { $width } across
print-skirmish-turned = { $shape }, turned { $degrees }° { $way ->
        [clockwise] clockwise
       *[other] anticlockwise
    }

## A skirmish: the cards

print-skirmish-cards = Unit cards
print-skirmish-unit = { $models ->
        [one] 1 model
       *[other] { $models } models
    } · { $base } cm base · size { $size } · { $pa } PA
print-skirmish-move = Move
print-skirmish-dice = Dice
print-skirmish-attack = Attack
print-skirmish-strength = Strength
print-skirmish-defence = Defence
print-skirmish-resilience = Resilience
print-skirmish-courage = Courage
print-skirmish-health = Health
print-skirmish-authority = Authority
print-skirmish-power = Power
print-skirmish-range = Range
print-skirmish-accuracy = Accuracy
print-skirmish-difficulty = Difficulty
print-skirmish-weapon = Shoots up to { $range } cm: { $dice ->
        [one] 1 die
       *[other] { $dice } dice
    }, Accuracy { $accuracy }, Strength { $strength }.
print-skirmish-scout = Scout: deploys last, in either half.
print-skirmish-wounds = Wounds
print-skirmish-fear = Fear { $fear }.
print-skirmish-casts = Casts { $names }.
print-skirmish-spell = { $kind ->
        [miracle] Miracle
       *[spell] Spell
    }, cast on { $target ->
        [friend] a friend
       *[enemy] an enemy
    }
print-skirmish-bases = Counters in place of miniatures, { $cm } cm

## L’Anti Gemme

print-antigemme-structure = Column
print-antigemme-ring = Column’s zone: { $cm } cm
print-antigemme-keep-out = No deploying within { $cm } cm
print-antigemme-credit = L’Anti Gemme is a scenario written for Rackham’s Confrontation. Tablée has no tie to Rackham: the skirmish rules, the shipped armies and the drawings are its own stand-ins.
print-antigemme-artillery = Artillery: its shots can damage a column.
print-antigemme-puppets = Puppets
print-antigemme-puppet-base = { $base } cm base · size { $size }
print-antigemme-puppet-words = Immune to fear and to spells. A dead one drops a gem: Light if a die shows { $light } or less, else Dark. A column has { $ps } PS and Resilience { $resilience }.
print-antigemme-templates = Templates at true size
print-antigemme-columns = Columns, { $cm } cm square
print-antigemme-gems = Gems of Light and Dark, { $cm } cm
print-antigemme-puppet-bases = Puppets, { $cm } cm
print-antigemme-gauge = Gauge for a column’s zone, { $cm } cm
