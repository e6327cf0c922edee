"""L'Anti Gemme's pieces, for the free hand. A kind is a unit's id, a gem, or a name below, with a space."""

import math
from itertools import count

from game.core.geometry import kept
from game.core.messages import Wording, say
from game.core.protocol import Json
from game.rules.antigemme.field import Book
from game.rules.antigemme.state import PUPPET, State
from game.ui.boards.antigemme import pieces
from game.ui.context import Point
from game.ui.paint.sprites import Picture, art_picture
from game.ui.table.free_hand.editables import Counter, Editables, KeyPath, Piece, Pile

A_PUPPET, A_COLUMN, TERRAIN = "a puppet", "a column", "a piece of terrain"
GEMS = ("light", "dark")
GEM_SIZE, TERRAIN_GRIP = 3.0, 8.0
MOST = 99
LISTS = {A_COLUMN: "columns", TERRAIN: "terrain", **dict.fromkeys(GEMS, "gems")}
"""Where each kind is listed in a position, unless it is a model."""


def _middle(outline: list[list[float]]) -> Point:
    xs, ys = zip(*outline, strict=True)
    return (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2


class AntiGemmeEditables(Editables):
    def __init__(self, book: Book, view: State) -> None:
        self.book = book
        self.view = view
        self.sides = {unit.id: unit.side for unit in view.units}

    def name(self, kind: str) -> Wording:
        if kind in GEMS:
            return say(f"antigemme-gem-{kind}")
        keys = {
            A_PUPPET: "antigemme-puppet",
            A_COLUMN: "antigemme-free-column",
            TERRAIN: "antigemme-free-terrain",
        }
        return say(keys[kind]) if kind in keys else self.book.unit_name(kind)

    def picture(self, kind: str) -> Picture:
        if kind in GEMS:
            return pieces.gem_picture(kind)
        if kind in self.sides:
            return pieces.base_picture(pieces.look_of(self.book, kind, self.sides[kind]))
        others = {A_PUPPET: pieces.PUPPET_PICTURE, A_COLUMN: pieces.COLUMN_PICTURE}
        return others.get(kind, art_picture("antigemme/tree"))

    def size(self, kind: str) -> float:
        if kind in self.sides:
            return self.book.profile(kind).base
        sizes = {
            A_PUPPET: self.book.puppet.base,
            A_COLUMN: self.book.options.column_base,
            TERRAIN: TERRAIN_GRIP,
        }
        return sizes.get(kind, GEM_SIZE)

    def label(self, path: KeyPath) -> Wording:
        what: Wording = ""
        if path[0] in ("vp", "elixir"):
            what = self.book.setup.seat_name(int(path[1]))
        elif path[0] == "released":
            what = self.name(str(path[1]))
        elif path[0] == "columns":
            what = str(int(path[1]) + 1)
        elif path[0] == "units":
            what = self.book.unit_name(self.view.units[int(path[1])].id)
        return say(f"antigemme-free-{path[0]}", what=what)

    def pieces(self, position: Json) -> list[Piece]:
        found = [Piece(TERRAIN, _middle(each["outline"]), at) for at, each in enumerate(position["terrain"])]
        found += [Piece(A_COLUMN, kept(*each["at"]), at) for at, each in enumerate(position["columns"])]
        found += [Piece(each["kind"], kept(*each["at"]), at) for at, each in enumerate(position["gems"])]
        for at, model in enumerate(position["models"]):
            found.append(
                Piece(A_PUPPET if model["side"] == PUPPET else model["unit"], kept(*model["at"]), at)
            )
        return found

    def supply(self, position: Json) -> list[str]:
        return [*self.sides, A_PUPPET, *GEMS]

    def fields(self, position: Json) -> list[Counter | Pile]:
        counts: list[KeyPath] = [
            (key, seat) for key in ("vp", "elixir") for seat in range(len(position["vp"]))
        ]
        counts += [("released", gem) for gem in GEMS]
        counts += [("columns", index, "ps") for index in range(len(position["columns"]))]
        turn = [Counter(("turn",), (1, self.book.options.turns))] if position["turn"] else []
        carried = [Pile(("units", index, "gems"), GEMS) for index in range(len(position["units"]))]
        return [*turn, *(Counter(path, (0, MOST)) for path in counts), *carried]

    def snapped(self, place: Point) -> Point:
        return kept(*place)

    def add(self, position: Json, kind: str, place: Point) -> None:
        if kind in GEMS:
            position["gems"].append({"kind": kind, "at": list(place)})
            return
        taken = {model["id"] for model in position["models"]}
        ids = (f"{'spare-puppet' if kind == A_PUPPET else kind}-{number}" for number in count(1))
        model = {"id": next(each for each in ids if each not in taken), "at": list(place)}
        if kind == A_PUPPET:
            gaps = [math.dist(column["at"], place) for column in position["columns"]]
            position["models"].append(model | {"side": PUPPET, "column": gaps.index(min(gaps))})
        else:
            position["models"].append(model | {"side": self.sides[kind], "unit": kind})
            self._recount(position, kind)

    def _recount(self, position: Json, unit: str) -> None:
        """The unit's Power follows its models, and it gains a base if it has outgrown its list."""
        entry = next(each for each in position["units"] if each["id"] == unit)
        profile = self.book.profile(unit)
        living = sum(model.get("unit") == unit for model in position["models"])
        entry["bases"] += [profile.base / 2] * (living - len(entry["bases"]))
        entry["power"] = profile.power * living

    def remove(self, position: Json, piece: Piece) -> None:
        if piece.kind == A_COLUMN:
            position["columns"][piece.ref]["ps"] = 0
            return
        del position[LISTS.get(piece.kind, "models")][piece.ref]
        if piece.kind in self.sides:
            self._recount(position, piece.kind)

    def move(self, position: Json, piece: Piece, place: Point) -> None:
        entry = position[LISTS.get(piece.kind, "models")][piece.ref]
        if piece.kind == TERRAIN:
            across, down = place[0] - piece.place[0], place[1] - piece.place[1]
            entry["outline"] = [[x + across, y + down] for x, y in entry["outline"]]
        else:
            entry["at"] = list(place)
