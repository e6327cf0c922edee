gallery-of = Gallery: { $game }
gallery-help = The gallery: every card, tile, ability and unit of this game
gallery-search = Search (Ctrl+F)
gallery-found =
    { $count ->
        [0] Nothing found for “{ $typed }”.
        [one] 1 result
       *[other] { $count } results
    }
gallery-empty = There is nothing here yet.
gallery-page = { $first } to { $last } of { $count }
gallery-count =
    { $count ->
        [one] 1 copy
       *[other] { $count } copies
    }
gallery-newest-first = { $count } in all, newest first
gallery-place =
    { $place ->
        [1] On top
       *[other] No. { $place } from the top
    }
gallery-browse = Click to look through them.
gallery-look-through = Look through it
gallery-face-down = Face down
gallery-pile-help = **Click the number** to look through it, or drag the number to move it. **Drag** takes the top one. **Right-click** for more.
gallery-red-cards = Red cards
gallery-path-cards = Path cards
gallery-tiles = Tiles, in one set
gallery-played = Played tiles
gallery-abilities = Abilities
gallery-characters =
    { $used ->
        [yes] Abilities
       *[no] Abilities (not used in this game)
    }
gallery-actions = House rules’ actions
gallery-spells = Spells and miracles
gallery-neutrals = Neutrals
gallery-token = Tokens
gallery-die = Dice
gallery-board = Boards
gallery-army = { $name }: { $army }
gallery-units =
    { $units ->
        [0] If a rule brings it on:{" "}
        [1] {""}
       *[other] { $units } units of{" "}
    }{ $models ->
        [one] 1 model
       *[other] { $models } models
    }
gallery-stat-size = Size
gallery-stat-base = Base
gallery-stat-power = Power
gallery-stat-authority = Authority
gallery-cost = { $cost } PA a model.
gallery-knows = Has **{ $names }**.
gallery-cast =
    { $dice ->
        [one] 1 die
       *[other] { $dice } dice
    }, Accuracy { $accuracy } against difficulty { $difficulty }.
gallery-no-caster = No unit here can cast it
gallery-puppet = It comes out of a column, attacks whoever enters its zone, and leaves a gem.
