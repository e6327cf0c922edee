"""GET's pieces, for the free hand. The path is a chain, so it grows and shrinks at its ends."""

from game.core.messages import Wording, fault, say
from game.core.protocol import Json
from game.rules.get import Get
from game.rules.get.table import parse_cell
from game.ui.boards.get import pieces, trail
from game.ui.context import Point
from game.ui.paint.sprites import Picture, art_picture
from game.ui.table.editables import Counter, Editables, KeyPath, Piece, Pile

START, OBSTACLE = "start", "an obstacle"


def _cell(place: Point) -> str:
    return "{},{}".format(*trail.cell_at(place))


def _centre(cell: str) -> Point:
    return trail.centre(parse_cell(cell))


class GetEditables(Editables):
    seat_fields = (("monster",),)

    def __init__(self, game: Get) -> None:
        self.game = game
        self.cards = [card.name for card in game.setup.components["cards"]]

    def name(self, kind: str) -> Wording:
        return say("get-free-obstacle") if kind == OBSTACLE else self.game.card_name(kind)

    def picture(self, kind: str) -> Picture:
        if kind in (START, OBSTACLE):
            return art_picture("get/card-start" if kind == START else "get/mug")
        return pieces.face_picture(self.game.card(kind), self.game.setup.pictures)

    def size(self, kind: str) -> float:
        return 1

    def label(self, path: KeyPath) -> Wording:
        who = self.game.setup.seat_name(int(path[1])) if path[1:] else ""
        return say(f"get-free-{path[0]}", who=who)

    def pieces(self, position: Json) -> list[Piece]:
        obstacles = [Piece(OBSTACLE, _centre(cell), cell) for cell in position["table"]["blocked"]]
        path = enumerate(position["path"])
        cards = [Piece(link["cover"] or link["card"], _centre(link["at"]), at) for at, link in path]
        return obstacles + cards

    def supply(self, position: Json) -> list[str]:
        paths = [name for name in self.cards if self.game.card(name).exits]
        return [*(paths if position["path"] else [START]), OBSTACLE]

    def fields(self, position: Json) -> list[Counter | Pile]:
        seats = range(len(position["hands"]))
        piles: list[KeyPath] = [*(("hands", seat) for seat in seats), ("deck",), ("discard",)]
        settings = (rule.settings.get("trophies", 0) for rule in self.game.setup.rules)
        most = max([self.game.options.trophies, *map(int, settings)]) - 1
        return [
            *(Pile(path, self.cards) for path in piles),
            *(Counter(("trophies", seat), (0, most)) for seat in seats),
            Counter(("monster",), (0, len(seats) - 1)),
        ]

    def snapped(self, place: Point) -> Point:
        return trail.centre(trail.cell_at(place))

    def add(self, position: Json, kind: str, place: Point) -> None:
        """A card on an empty cell extends the path, and one on the path covers that card."""
        cell = _cell(place)
        under = next((link for link in position["path"] if link["at"] == cell), None)
        if kind == OBSTACLE:
            position["table"]["blocked"].append(cell)
        elif under:
            under["cover"] = kind
        else:
            position["path"].append({"at": cell, "card": kind, "cover": None})

    def remove(self, position: Json, piece: Piece) -> None:
        path = position["path"]
        if piece.kind == OBSTACLE:
            position["table"]["blocked"].remove(piece.ref)
        elif path[piece.ref]["cover"]:
            path[piece.ref]["cover"] = None
        elif piece.ref == len(path) - 1:
            path.pop()
        else:
            raise fault("get-free-only-the-end")

    def move(self, position: Json, piece: Piece, place: Point) -> None:
        """The start card takes the whole path with it."""
        if piece.kind != START:
            super().move(position, piece, place)
            return
        across, down = place[0] - piece.place[0], place[1] - piece.place[1]
        for link in position["path"]:
            x, y = _centre(link["at"])
            link["at"] = _cell((x + across, y + down))
