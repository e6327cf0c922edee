"""States and views as JSON, and states back from it."""

from collections import Counter as Tally
from collections.abc import Mapping
from typing import Annotated, Any

from msgspec import Meta, Struct, field

from game.core.documents import as_json, checked_seat, read_as
from game.core.effects import LARGEST_COUNTER
from game.core.geometry import kept
from game.core.house_rules import Counter
from game.core.messages import fault
from game.core.names import plain, suggestion
from game.core.protocol import Json
from game.rules.sandbox.box import LONGEST_TABLE, MOST_PIECES, Place
from game.rules.sandbox.state import HIDDEN, Look, Piece, Pile, Stack, State

Few = Meta(max_length=MOST_PIECES)
Value = Annotated[int, Meta(ge=-LARGEST_COUNTER, le=LARGEST_COUNTER)]
Side = Annotated[float, Meta(ge=1, le=LONGEST_TABLE)]
Number = Annotated[int, Meta(ge=0, le=10**9)]


class PieceEntry(Struct):
    name: str
    up: bool = True
    face: int | str | None = None


class StackEntry(Struct):
    id: Annotated[str, Meta(min_length=1, max_length=200)]
    at: Place
    pieces: Annotated[tuple[PieceEntry, ...], Few]
    angle: Annotated[float, Meta(ge=-360, le=360)] = 0.0
    locked: bool = False
    bag: bool = False


class Internal(Struct, omit_defaults=True):
    """`exact` has the kinds and faces of each pile whose names alone would not tell them."""

    turn: Number = 1
    made: Number = 0
    looks: dict[str, Look] = field(default_factory=dict)
    box_counters: tuple[Counter, ...] | None = None
    table: tuple[Side, Side] | None = None
    exact: dict[str, tuple[tuple[str, Number], ...]] = field(default_factory=dict)


class Position(Struct):
    stacks: Annotated[tuple[StackEntry, ...], Few]
    hands: tuple[Annotated[tuple[PieceEntry, ...], Few], ...] = ()
    counters: dict[str, tuple[Value, ...] | Value] = field(default_factory=dict)
    to_move: int | None = 0
    turn_of: int | None = None
    searching: str | None = None
    winner: int | None = None
    internal: Internal = field(default_factory=Internal)


def kinds_by_name(looks: Mapping[str, Look]) -> dict[str, str]:
    """The first kind of each name."""
    return {look.name: key for key, look in reversed(list(looks.items()))}


def public_keys(state: State, looks: Mapping[str, Look]) -> Json:
    def pile(pieces: Pile) -> list[Json]:
        return [_piece(each, looks[each.kind]) for each in pieces]

    stacks = [
        {
            "id": each.id,
            "at": list(each.at),
            "angle": each.angle,
            "pieces": pile(each.pieces),
            "locked": each.locked,
            "bag": each.is_bag,
        }
        for each in state.stacks
    ]
    return {
        "stacks": stacks,
        "hands": list(map(pile, state.hands)),
        "counters": as_json(state.counters),
        "turn_of": state.turn_of,
        "searching": state.searching,
    }


def _piece(piece: Piece, look: Look) -> Json:
    entry: Json = {"name": look.name, "up": piece.up}
    return entry | {"face": look.faces[piece.face]} if look.faces else entry


def _piles(state: State) -> dict[str, Pile]:
    stacks = {f"stack {each.id}": each.pieces for each in state.stacks}
    return stacks | {f"hand {seat}": hand for seat, hand in enumerate(state.hands)}


def encode(state: State, looks: Mapping[str, Look], by_name: Mapping[str, str]) -> Json:
    def is_told(piece: Piece) -> bool:
        look = looks[piece.kind]
        return by_name[look.name] == piece.kind and (
            not look.faces or look.faces.index(look.faces[piece.face]) == piece.face
        )

    unclear = {name: pile for name, pile in _piles(state).items() if not all(map(is_told, pile))}
    exact = {name: tuple((each.kind, each.face) for each in pile) for name, pile in unclear.items()}
    internal = Internal(state.turn, state.made, state.looks, state.box_counters, state.table, exact)
    return public_keys(state, looks) | {"internal": as_json(internal)}


def decode(document: Json, usual: Mapping[str, Look], counters: tuple[Counter, ...], seats: int) -> State:
    position = read_as(document, Position)
    internal, looks = position.internal, {**usual, **position.internal.looks}
    for key, look in internal.looks.items():
        if (
            look.name == HIDDEN
            or not 0 < min(look.size) <= max(look.size) <= LONGEST_TABLE
            or (look.grid != "none" and look.cell <= 0)
        ):
            raise fault("sandbox-position-look", kind=key)
    if len(position.hands) not in (0, seats):
        raise fault("sandbox-position-hands", found=len(position.hands), seats=seats)
    reader = _PileReader(looks, internal.exact)
    stacks = tuple(reader.stack(each) for each in position.stacks)
    _check_stacks(stacks)
    is_over = position.winner is not None and position.to_move is None
    seat = checked_seat(position.winner if is_over else position.to_move, seats, "to_move")
    hands = position.hands or ((),) * seats
    counters = counters if internal.box_counters is None else internal.box_counters
    return State(
        stacks=stacks,
        hands=tuple(reader.pile(f"hand {place}", hand, is_held=True) for place, hand in enumerate(hands)),
        counters=_counters(position.counters, counters, seats),
        seat=seat,
        turn_of=seat if position.turn_of is None else checked_seat(position.turn_of, seats, "turn_of"),
        turn=internal.turn,
        searching=next((each.id for each in stacks if each.id == position.searching), None),
        winner=seat if is_over else None,
        made=internal.made,
        looks=internal.looks,
        box_counters=internal.box_counters,
        table=internal.table,
    )


def _check_stacks(stacks: tuple[Stack, ...]) -> None:
    for name, count in Tally(plain(each.id) for each in stacks).items():
        if count > 1:
            raise fault("sandbox-position-twice", id=name)
    for stack in stacks:
        if not (stack.pieces or stack.is_bag):
            raise fault("sandbox-position-empty", id=stack.id)


class _PileReader:
    def __init__(self, looks: Mapping[str, Look], exact: Mapping[str, tuple[tuple[str, int], ...]]) -> None:
        self.looks = looks
        self.exact = exact
        self.by_name = kinds_by_name(looks)

    def stack(self, entry: StackEntry) -> Stack:
        pieces = self.pile(f"stack {entry.id}", entry.pieces)
        return Stack(entry.id, kept(*entry.at), pieces, entry.angle % 360, entry.locked, entry.bag)

    def pile(self, name: str, entries: tuple[PieceEntry, ...], is_held: bool = False) -> Pile:
        """The exact kinds hold for as long as the public keys agree with them."""
        exact = self.exact.get(name, ())
        notes = exact if len(exact) == len(entries) else [("", 0)] * len(entries)
        return tuple(self._piece(entry, *note, is_held) for entry, note in zip(entries, notes, strict=True))

    def _piece(self, entry: PieceEntry, kind: str, face: int, is_held: bool) -> Piece:
        if entry.name == HIDDEN:
            raise fault("sandbox-position-hidden")
        if entry.name not in self.by_name:
            raise fault("sandbox-position-piece", name=entry.name, hint=suggestion(entry.name, self.by_name))
        if kind not in self.looks or self.looks[kind].name != entry.name:
            kind = self.by_name[entry.name]
        faces = self.looks[kind].faces
        if not faces or entry.face is None:
            face = 0
        elif faces[face : face + 1] != (entry.face,):
            if entry.face not in faces:
                raise fault("sandbox-position-face", name=entry.name, face=str(entry.face))
            face = faces.index(entry.face)
        return Piece(kind, entry.up or is_held, face)


def first_counters(counters: tuple[Counter, ...], seats: int) -> dict[str, tuple[int, ...] | int]:
    return {each.name: each.start if each.per == "table" else (each.start,) * seats for each in counters}


def _counters(written: dict[str, Any], declared: tuple[Counter, ...], seats: int) -> dict[str, Any]:
    values = first_counters(declared, seats)
    for name, value in written.items():
        if name not in values:
            raise fault("core-position-counter", name=name, hint=suggestion(name, values))
        if type(value) is not type(values[name]) or (isinstance(value, tuple) and len(value) != seats):
            raise fault("core-position-counter-shape", name=name, example=str(as_json(values[name])))
        values[name] = value
    return values
