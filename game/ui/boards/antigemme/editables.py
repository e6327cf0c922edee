"""Columns, puppets, gems and elixir, for the free hand."""

import math

from game.core.geometry import Point, kept
from game.core.messages import Wording, say
from game.core.protocol import Json
from game.rules.antigemme.field import Book
from game.rules.antigemme.state import PUPPET
from game.ui.boards.antigemme.pieces import COLUMN_PICTURE, GEMS, PUPPET_PICTURE, gem_picture
from game.ui.boards.skirmish.declared.editables import DeclaredEditables
from game.ui.boards.skirmish.editables import LIMITS, Kind
from game.ui.table.editables import Counter, KeyPath, Piece, Pile

A_COLUMN, A_PUPPET = "a column", "a puppet"
GEM_SIZE = 3.0


class AntiGemmeEditables(DeclaredEditables):
    book: Book

    def own_kinds(self) -> dict[str, Kind]:
        column_base = self.book.options.column_base
        return super().own_kinds() | {
            A_COLUMN: Kind(say("antigemme-free-column"), COLUMN_PICTURE, column_base, "columns"),
            A_PUPPET: Kind(say("antigemme-puppet"), PUPPET_PICTURE, self.book.puppet.base),
            **{gem: Kind(say(f"antigemme-gem-{gem}"), gem_picture(gem), GEM_SIZE, "gems") for gem in GEMS},
        }

    def own_pieces(self, position: Json) -> list[Piece]:
        columns = [Piece(A_COLUMN, kept(*each["at"]), at) for at, each in enumerate(position["columns"])]
        gems = [Piece(each["kind"], kept(*each["at"]), at) for at, each in enumerate(position["gems"])]
        return super().own_pieces(position) + columns + gems

    def subject(self, path: KeyPath) -> Wording:
        match path:
            case ["elixir", int(seat)]:
                return self.book.setup.seat_name(seat)
            case ["released", str(gem)]:
                return self.name(gem)
            case ["columns", int(index), *_]:
                return str(index + 1)
        return super().subject(path)

    def supply(self, position: Json) -> list[str]:
        return [*super().supply(position), A_PUPPET, *GEMS]

    def fields(self, position: Json) -> list[Counter | Pile]:
        counts: list[KeyPath] = [("elixir", seat) for seat in range(len(position["elixir"]))]
        counts += [("released", gem) for gem in GEMS]
        counts += [("columns", index, "ps") for index in range(len(position["columns"]))]
        carried = [Pile(("units", index, "gems"), GEMS) for index in range(len(position["units"]))]
        return [*super().fields(position), *(Counter(path, LIMITS) for path in counts), *carried]

    def add(self, position: Json, kind: str, place: Point) -> None:
        if kind in GEMS:
            position["gems"].append({"kind": kind, "at": list(place)})
        elif kind == A_PUPPET:
            gaps = [math.dist(column["at"], place) for column in position["columns"]]
            self.add_model(position, "spare-puppet", place, side=PUPPET, column=gaps.index(min(gaps)))
        else:
            super().add(position, kind, place)

    def remove(self, position: Json, piece: Piece) -> None:
        if piece.kind == A_COLUMN:
            position["columns"][piece.ref]["ps"] = 0
        else:
            super().remove(position, piece)
