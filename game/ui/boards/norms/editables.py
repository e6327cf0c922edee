"""The pieces of Les Norms, for the free hand. A kind is `wall`, `pawn SEAT`, or a tile's name."""

from game.core import hexes
from game.core.messages import Wording, fault, say
from game.core.protocol import Json
from game.rules.norms import Norms
from game.rules.norms.state import MOST_IN_BAG, MOST_OWED, View
from game.ui.boards.norms import pieces
from game.ui.boards.norms.scene import cell_of
from game.ui.context import Point
from game.ui.paint.sprites import Picture
from game.ui.table.editables import Counter, Editables, KeyPath, Piece, Pile

WALL, FACE_DOWN, PAWN = "a wall", "a face-down tile", "pawn "
"""No tile's name has a space, so these cannot be mistaken for one."""


class NormsEditables(Editables):
    def __init__(self, game: Norms, view: View) -> None:
        self.game = game
        self.view = view
        self.axis = game.board.stagger_axis
        self.key_step = pieces.key_step(self.axis)

    def name(self, kind: str) -> Wording:
        if kind.startswith(PAWN):
            return self.game.setup.seat_name(int(kind.removeprefix(PAWN)))
        if kind in (WALL, FACE_DOWN):
            return say("norms-thing-wall" if kind == WALL else "norms-thing-tile")
        return self.game.kit.tile_name(kind)

    def picture(self, kind: str) -> Picture:
        if kind.startswith(PAWN):
            return pieces.pawn_of(self.game, self.view.players[int(kind.removeprefix(PAWN))].character)
        if kind in (WALL, FACE_DOWN):
            return pieces.wall if kind == WALL else pieces.tile_back
        return pieces.tile_picture(pieces.face_in(self.game, kind))

    def size(self, kind: str) -> float:
        return pieces.TILE

    def label(self, path: KeyPath) -> Wording:
        who = self.game.setup.seat_name(int(path[1])) if path[0] == "players" else ""
        return say(f"norms-free-{path[-1]}", who=who)

    def _piece(self, kind: str, cell: str, ref: object) -> Piece:
        return Piece(kind, hexes.centre(cell_of(cell), self.axis), ref)

    def pieces(self, position: Json) -> list[Piece]:
        players = [(seat, position["players"][seat]) for seat in self.game.pawns(self.view)]
        return [
            *(self._piece(FACE_DOWN, cell, cell) for cell in position["tiles"]),
            *(self._piece(WALL, cell, cell) for cell in position["walls"]),
            *(self._piece(f"{PAWN}{seat}", each["at"], seat) for seat, each in players),
        ]

    def supply(self, position: Json) -> list[str]:
        return [WALL, *self.game.kit.tiles]

    def fields(self, position: Json) -> list[Counter | Pile]:
        held = [name for name, tile in self.game.kit.tiles.items() if tile.when == "held"]
        fields: list[Counter | Pile] = [Counter(("bag",), (0, MOST_IN_BAG))]
        for seat in range(len(position["players"])):
            fields.append(Pile(("players", seat, "hand"), held))
            fields.append(Counter(("players", seat, "skips"), (0, MOST_OWED)))
        return fields

    def snapped(self, place: Point) -> Point:
        return hexes.centre(hexes.cell_at(place, self.axis), self.axis)

    def _cell(self, place: Point) -> str:
        return hexes.format_hex(hexes.cell_at(place, self.axis))

    def add(self, position: Json, kind: str, place: Point) -> None:
        cell = self._cell(place)
        if cell in position["walls"] or cell in position["tiles"]:
            raise fault("norms-free-taken")
        if kind == WALL:
            position["walls"].append(cell)
        else:
            position["tiles"][cell] = kind

    def remove(self, position: Json, piece: Piece) -> None:
        if piece.kind == WALL:
            position["walls"].remove(piece.ref)
        elif piece.kind == FACE_DOWN:
            del position["tiles"][piece.ref]
        else:
            raise fault("norms-free-pawn-stays")

    def move(self, position: Json, piece: Piece, place: Point) -> None:
        if piece.kind.startswith(PAWN):
            position["players"][piece.ref]["at"] = self._cell(place)
            return
        kind = position["tiles"][piece.ref] if piece.kind == FACE_DOWN else piece.kind
        self.remove(position, piece)
        self.add(position, kind, place)
