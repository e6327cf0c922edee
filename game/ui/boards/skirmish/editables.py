"""The pieces of a skirmish, for the free hand. A kind is a unit's id, or a name that no unit can have."""

from itertools import count
from typing import NamedTuple

from game.core.geometry import kept
from game.core.messages import Wording, say
from game.core.protocol import Json
from game.rules.skirmish.book import Book
from game.rules.skirmish.state import State
from game.ui.boards.skirmish import pieces
from game.ui.boards.skirmish.narration import own_text
from game.ui.context import Point
from game.ui.paint.sprites import Picture, art_picture
from game.ui.table.editables import Counter, Editables, KeyPath, Piece, Pile

TERRAIN = "a piece of terrain"
TERRAIN_GRIP = 8.0
LIMITS = (0, 99)


class Kind(NamedTuple):
    """`listed` is the key of the position that has the pieces of this kind."""

    name: Wording
    picture: Picture
    size: float
    listed: str = "models"


def _middle(outline: list[list[float]]) -> Point:
    xs, ys = zip(*outline, strict=True)
    return (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2


def shift_outline(entry: Json, start: Point, end: Point) -> None:
    across, down = end[0] - start[0], end[1] - start[1]
    entry["outline"] = [[x + across, y + down] for x, y in entry["outline"]]


class SkirmishEditables(Editables):
    def __init__(self, book: Book, view: State) -> None:
        self.book = book
        self.view = view
        self.sides = {unit.id: unit.side for unit in view.units}
        self.kinds = self.own_kinds()
        tree = art_picture("skirmish/tree")
        self.kinds[TERRAIN] = Kind(say("skirmish-free-terrain"), tree, TERRAIN_GRIP, "terrain")
        for unit, side in self.sides.items():
            picture = pieces.base_picture(pieces.look_of(book, unit, side))
            self.kinds[unit] = Kind(book.unit_name(unit), picture, book.profile(unit).base)

    def own_kinds(self) -> dict[str, Kind]:
        """The scenario's. A neutral's is "a" and its side. Saves store them."""
        return {}

    def own_pieces(self, position: Json) -> list[Piece]:
        """The scenario's, which lie between the terrain and the models."""
        return []

    def name(self, kind: str) -> Wording:
        return self.kinds[kind].name if kind in self.kinds else kind

    def picture(self, kind: str) -> Picture:
        return self.kinds.get(kind, self.kinds[TERRAIN]).picture

    def size(self, kind: str) -> float:
        return self.kinds[kind].size

    def label(self, path: KeyPath) -> Wording:
        return own_text(self.book, f"free-{path[0]}", what=self.subject(path))

    def subject(self, path: KeyPath) -> Wording:
        """Whose counter or pile it is."""
        match path:
            case ["vp", int(seat)]:
                return self.book.setup.seat_name(seat)
            case ["units", int(index), *_]:
                return self.book.unit_name([*self.sides][index])
        return ""

    def pieces(self, position: Json) -> list[Piece]:
        found = [Piece(TERRAIN, _middle(each["outline"]), at) for at, each in enumerate(position["terrain"])]
        found += self.own_pieces(position)
        models = enumerate(position["models"])
        return found + [Piece(self.kind_of(model), kept(*model["at"]), at) for at, model in models]

    def kind_of(self, model: Json) -> str:
        return f"a {model['side']}" if isinstance(model["side"], str) else str(model["unit"])

    def supply(self, position: Json) -> list[str]:
        return [*self.sides]

    def fields(self, position: Json) -> list[Counter | Pile]:
        turn = [Counter(("turn",), (1, self.book.options.turns))] if position["turn"] else []
        return [*turn, *(Counter(("vp", seat), LIMITS) for seat in range(len(position["vp"])))]

    def snapped(self, place: Point) -> Point:
        return kept(*place)

    def add(self, position: Json, kind: str, place: Point) -> None:
        self.add_model(position, kind, place, side=self.sides[kind], unit=kind)
        self._recount(position, kind)

    def add_model(self, position: Json, stem: str, place: Point, **keys: object) -> None:
        taken = {model["id"] for model in position["models"]}
        name = next(name for number in count(1) if (name := f"{stem}-{number}") not in taken)
        position["models"].append({"id": name, "at": list(place), **keys})

    def _recount(self, position: Json, unit: str) -> None:
        """The unit's Power follows its models, and it gains a base if it has outgrown its list."""
        entry = next(each for each in position["units"] if each["id"] == unit)
        profile = self.book.profile(unit)
        living = sum(model.get("unit") == unit for model in position["models"])
        entry["bases"] += [profile.base / 2] * (living - len(entry["bases"]))
        entry["power"] = profile.power * living

    def remove(self, position: Json, piece: Piece) -> None:
        del position[self.kinds[piece.kind].listed][piece.ref]
        if piece.kind in self.sides:
            self._recount(position, piece.kind)

    def move(self, position: Json, piece: Piece, place: Point) -> None:
        entry = position[self.kinds[piece.kind].listed][piece.ref]
        if piece.kind == TERRAIN:
            shift_outline(entry, piece.place, place)
        else:
            entry["at"] = list(place)
