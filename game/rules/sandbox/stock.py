"""The kinds of piece that a box holds, how many of each, and how they are laid out at the start."""

from collections import Counter
from collections.abc import Iterator

from game.core.chance import Chance
from game.core.geometry import Point, kept
from game.core.names import plain
from game.core.setup import Setup
from game.rules.sandbox.box import BOARDS, DECKS, DICE, TOKENS, Board, Deck, Dice, Options, Tokens
from game.rules.sandbox.state import Look, Piece, Stack

GAP = 2.0
"""Between the stacks as they are laid out, and from the table's edge."""
BAG_SIZE = (8.0, 9.0)
BOARD_PROPORTIONS = 2 / 3
DICE_IN_A_ROW = 5


class Stock:
    """A kind's key is its home and its name, so that it outlives a change to the box."""

    def __init__(self, setup: Setup) -> None:
        self.options = setup.options_as(Options)
        self.looks: dict[str, Look] = {}
        self.counts: Counter[str] = Counter()
        self.homes: dict[str, list[str]] = {}
        """The kinds that start in each stack."""
        self.places: dict[str, Point] = {}
        self.shared_names: list[str] = []
        """Those that two different stacks would go by."""
        self._sorts: dict[str, tuple[str, bool]] = {}
        for board in setup.declared_as(BOARDS.table, Board):
            self._add(_board(board), 1, board.at)
        for deck in setup.declared_as(DECKS.table, Deck):
            for look, count in _cards(deck):
                self._add(look, count, deck.at)
        for tokens in setup.declared_as(TOKENS.table, Tokens):
            self._add(_token(tokens), tokens.count, tokens.at)
        for dice in setup.declared_as(DICE.table, Dice):
            self._add(_die(dice), dice.count, dice.at)

    def _add(self, look: Look, count: int, at: Point | None) -> None:
        if self._sorts.setdefault(plain(look.home), (look.sort, look.in_bag)) != (look.sort, look.in_bag):
            self.shared_names.append(look.home)
        key = usual = f"{look.home}/{look.name}"
        while key in self.looks:
            key = f"{usual}#{len(self.looks)}"
        self.looks[key], self.counts[key] = look, count
        if count:
            self.homes.setdefault(look.home, []).append(key)
        if at is not None:
            self.places.setdefault(look.home, kept(*at))

    def first_stack(self, home: str, at: Point, chance: Chance) -> Stack:
        """A deck and a bag start shuffled and face down, and a board locked."""
        look = self.looks[self.homes[home][0]]
        is_secret = look.sort == "card" or look.in_bag
        pieces = [Piece(key, not is_secret) for key in self.homes[home] for _ in range(self.counts[key])]
        pieces = chance.shuffled(pieces, f"shuffle/{home}") if is_secret else pieces
        return Stack(home, at, tuple(pieces), locked=look.sort == "board", is_bag=look.in_bag)

    def footprint(self, home: str) -> Point:
        keys = self.homes[home]
        look = self.looks[keys[0]]
        return BAG_SIZE if look.in_bag else extent(look, sum(self.counts[key] for key in keys))


def extent(top: Look, count: int) -> Point:
    """The width and depth of a stack. Dice lie side by side."""
    if top.sort != "die":
        return top.size
    rows = -(-count // DICE_IN_A_ROW)
    return top.size[0] * min(count, DICE_IN_A_ROW), top.size[1] * rows


def _board(board: Board) -> Look:
    return Look(
        sort="board",
        name=board.name,
        name_fr=board.name_fr,
        home=board.name,
        home_fr=board.name_fr,
        size=kept(board.width, board.depth or board.width * BOARD_PROPORTIONS),
        outline="square",
        colour=board.colour,
        picture=board.picture,
        grid=board.grid,
        cell=board.cell,
        hide_grid=board.hide_grid,
    )


def _cards(deck: Deck) -> Iterator[tuple[Look, int]]:
    for card in deck.cards:
        look = Look(
            sort="card",
            name=card.name,
            name_fr=card.name_fr,
            home=deck.name,
            home_fr=deck.name_fr,
            size=deck.size,
            colour=card.colour,
            picture=card.picture,
            back=deck.back,
            back_colour=deck.colour,
            text=card.text,
            text_fr=card.text_fr,
            fields=card.fields,
            note=card.note,
            note_fr=card.note_fr,
            cut_out=deck.cut_out,
        )
        yield look, card.count


def _token(tokens: Tokens) -> Look:
    return Look(
        sort="token",
        name=tokens.name,
        name_fr=tokens.name_fr,
        home=tokens.bag or tokens.name,
        home_fr="" if tokens.bag else tokens.name_fr,
        size=(tokens.size, tokens.size),
        outline=tokens.shape,
        colour=tokens.colour,
        picture=tokens.picture,
        note=tokens.note,
        note_fr=tokens.note_fr,
        cut_out=tokens.cut_out,
        in_bag=bool(tokens.bag),
    )


def _die(dice: Dice) -> Look:
    return Look(
        sort="die",
        name=dice.name,
        name_fr=dice.name_fr,
        home=dice.name,
        home_fr=dice.name_fr,
        size=(dice.size, dice.size),
        outline="square",
        colour=dice.colour,
        faces=dice.faces if isinstance(dice.faces, tuple) else tuple(range(1, dice.faces + 1)),
    )


def free_place(table: Point, taken: list[tuple[Point, Point]], size: Point) -> Point:
    """The first place, row by row, that overlaps none of the centres and sizes `taken`. Else the middle."""
    (width, depth), (across, down) = table, size
    lefts = sorted({GAP, *(x + span[0] / 2 + GAP for (x, _), span in taken)})
    tops = sorted({GAP, *(y + span[1] / 2 + GAP for (_, y), span in taken)})
    for top in (each for each in tops if each + down <= depth):
        row = [(at, span) for at, span in taken if abs(at[1] - top - down / 2) < (span[1] + down) / 2]
        for left in (each for each in lefts if each + across <= width):
            if all(abs(at[0] - left - across / 2) >= (span[0] + across) / 2 for at, span in row):
                return kept(left + across / 2, top + down / 2)
    return kept(width / 2, depth / 2)


def laid_out(stock: Stock) -> dict[str, Point]:
    """A place for each home. The first board has the middle, and the others go round it, or else on it."""
    table, places = (stock.options.width, stock.options.depth), dict[str, Point]()
    boards = [home for home, keys in stock.homes.items() if stock.looks[keys[0]].sort == "board"]
    wanted = dict.fromkeys(boards[:1], kept(table[0] / 2, table[1] / 2)) | stock.places
    for home, (x, y) in wanted.items():
        if home in stock.homes:
            places[home] = min(x, table[0]), min(y, table[1])
    for home in (each for each in stock.homes if each not in places):
        taken = {name: (at, stock.footprint(name)) for name, at in places.items()}
        places[home] = free_place(table, list(taken.values()), stock.footprint(home))
        if places[home] == kept(table[0] / 2, table[1] / 2):
            pieces = [each for name, each in taken.items() if name not in boards]
            places[home] = free_place(table, pieces, stock.footprint(home))
    return {home: places[home] for home in stock.homes}
