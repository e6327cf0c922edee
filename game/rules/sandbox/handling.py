"""What each action does to the table, with its events. No piece is ever made or lost here."""

from collections.abc import Mapping
from itertools import count
from typing import Any

from msgspec.structs import replace

from game.core.chance import Chance
from game.core.events import Event
from game.core.geometry import Point
from game.core.house_rules import Counter
from game.core.names import find_name, plain
from game.rules.sandbox import events
from game.rules.sandbox.actions import (
    Action,
    Add,
    Draw,
    Give,
    Handle,
    Move,
    Numbered,
    Play,
    Put,
    Search,
    Take,
    Turn,
)
from game.rules.sandbox.judge import place_in_hand, stack_called
from game.rules.sandbox.landing import landing
from game.rules.sandbox.state import Look, Piece, Pile, Stack, State, View

FULL_TURN = 360


class Draft:
    """The working copy of a state, during one action that the judge has accepted."""

    def __init__(self, table: Point, looks: Mapping[str, Look], state: State, chance: Chance) -> None:
        self.table = table
        self.looks = looks
        self.state = state
        self.seat = state.seat
        self.chance = chance
        self.events: list[Event] = []

    def change(self, **changes: Any) -> None:
        self.state = replace(self.state, **changes)

    def stack(self, spelling: str) -> Stack:
        found = stack_called(self.state, spelling)
        assert found is not None
        return found

    def update(self, stack: Stack) -> None:
        """One that is emptied leaves the table, unless it is a bag."""
        stacks = (stack if each.id == stack.id else each for each in self.state.stacks)
        self.change(stacks=tuple(each for each in stacks if each.pieces or each.is_bag))

    def lay(self, stack: Stack, wish: Point) -> Point:
        """Put it on top of all others, or a board on top of the other boards. Returns where it lands."""
        others = [each for each in self.state.stacks if each.id != stack.id]
        laid = replace(stack, at=landing(self.table, others, self.looks, stack, wish))
        self.change(stacks=tuple(sorted([*others, laid], key=lambda each: not self._is_board(each))))
        return laid.at

    def _is_board(self, stack: Stack) -> bool:
        return not stack.is_bag and self.looks[stack.pieces[0].kind].sort == "board"

    def new_id(self) -> str:
        """It says nothing of what the stack holds."""
        taken = {plain(each.id) for each in self.state.stacks}
        number = next(each for each in count(self.state.made + 1) if f"stack{each}" not in taken)
        self.change(made=number)
        return f"stack{number}"

    def take_off(self, stack: Stack, how_many: int) -> Pile:
        """What comes out of a bag is seen."""
        self.update(replace(stack, pieces=stack.pieces[how_many:]))
        return tuple(replace(each, up=True) if stack.is_bag else each for each in stack.pieces[:how_many])

    def shown(self, piece: Piece) -> str | None:
        return self.looks[piece.kind].name if piece.up else None

    def into_hand(self, seat: int, pieces: Pile) -> None:
        self._set_hand(seat, self.state.hands[seat] + tuple(replace(each, up=True) for each in pieces))
        self.events.append(events.Receive(seat, tuple(self.looks[each.kind].name for each in pieces)))

    def out_of_hand(self, view: View, card: str) -> Piece:
        place, hand = place_in_hand(view, card), self.state.hands[self.seat]
        assert place is not None
        self._set_hand(self.seat, hand[:place] + hand[place + 1 :])
        return hand[place]

    def _set_hand(self, seat: int, hand: Pile) -> None:
        self.change(
            hands=tuple(hand if place == seat else each for place, each in enumerate(self.state.hands))
        )


def carry_out(draft: Draft, view: View, counters: Mapping[str, Counter], action: Action) -> None:
    match action:
        case Move():
            _move(draft, action)
        case Turn(stacks, degrees):
            _turn(draft, stacks, degrees)
        case Handle(verb, stacks):
            for stack in map(draft.stack, stacks):
                HANDLING[verb](draft, stack)
        case Take():
            _take(draft, action)
        case Put(stack, onto):
            _put(draft, draft.stack(stack), draft.stack(onto))
        case Draw():
            _draw(draft, action)
        case Play():
            _play(draft, view, action)
        case Give(card, seat):
            draft.events.append(events.Give(draft.seat, seat))
            draft.into_hand(seat, (draft.out_of_hand(view, card),))
        case Search(stack):
            draft.change(searching=draft.stack(stack).id)
            draft.events.append(events.Search(draft.seat, draft.stack(stack).id))
        case Add():
            _add(draft, counters, action)
        case _:
            _call(draft, action.verb, action.number if isinstance(action, Numbered) else None)


def _move(draft: Draft, action: Move) -> None:
    """A selection is lifted whole, so that its pieces do not stop against where the others were."""
    wishes = {draft.stack(name).id: at for name, at in action.moves}
    lifted = [each for each in draft.state.stacks if each.id in wishes]
    draft.change(stacks=tuple(each for each in draft.state.stacks if each.id not in wishes))
    for stack in lifted:
        draft.events.append(events.Move(draft.seat, stack.id, stack.at, draft.lay(stack, wishes[stack.id])))


def _turn(draft: Draft, stacks: tuple[str, ...], degrees: float) -> None:
    for stack in map(draft.stack, stacks):
        draft.update(replace(stack, angle=round((stack.angle + degrees) % FULL_TURN, 2) % FULL_TURN))
        draft.events.append(events.Turn(draft.seat, stack.id, degrees))


def _take(draft: Draft, action: Take) -> None:
    source = draft.stack(action.stack)
    name = draft.new_id()
    new = Stack(name, source.at, draft.take_off(source, action.count), source.angle)
    at = draft.lay(new, action.at)
    draft.events.append(
        events.Take(draft.seat, source.id, name, action.count, source.at, at, draft.shown(new.pieces[0]))
    )


def _put(draft: Draft, stack: Stack, onto: Stack) -> None:
    pieces = stack.pieces + onto.pieces
    if onto.is_bag:
        pieces = tuple(
            draft.chance.shuffled((Piece(each.kind, up=False) for each in pieces), f"shuffle/{onto.id}")
        )
    draft.update(replace(stack, pieces=()))
    draft.update(replace(onto, pieces=pieces))
    draft.events.append(events.Put(draft.seat, stack.id, onto.id, len(stack.pieces), stack.at, onto.at))


def _flip(draft: Draft, stack: Stack) -> None:
    """The whole stack is turned over. A die has no back."""
    pieces = tuple(
        replace(each, up=not each.up or bool(draft.looks[each.kind].faces)) for each in stack.pieces[::-1]
    )
    draft.update(replace(stack, pieces=pieces))
    draft.events.append(events.Flip(draft.seat, stack.id, len(pieces), draft.shown(pieces[0])))


def _shuffle(draft: Draft, stack: Stack) -> None:
    """Cards end face down, so that none can be followed."""
    pieces = (
        replace(each, up=False) if draft.looks[each.kind].sort == "card" else each for each in stack.pieces
    )
    draft.update(replace(stack, pieces=tuple(draft.chance.shuffled(pieces, f"shuffle/{stack.id}"))))
    draft.events.append(events.Shuffle(draft.seat, stack.id, len(stack.pieces)))


def _roll(draft: Draft, stack: Stack) -> None:
    pieces, names, faces = [], [], []
    for piece in stack.pieces:
        look = draft.looks[piece.kind]
        if look.faces and piece.up:
            pieces.append(replace(piece, face=draft.chance.die(f"roll/{look.name}", len(look.faces)) - 1))
            names.append(look.name)
            faces.append(look.faces[pieces[-1].face])
        else:
            pieces.append(piece)
    draft.update(replace(stack, pieces=tuple(pieces)))
    draft.events.append(events.Roll(draft.seat, stack.id, tuple(names), tuple(faces)))


def _lock(draft: Draft, stack: Stack, locked: bool = True) -> None:
    draft.update(replace(stack, locked=locked))
    draft.events.append(events.Lock(draft.seat, stack.id, locked))


HANDLING: dict[str, Any] = {
    "flip": _flip,
    "shuffle": _shuffle,
    "roll": _roll,
    "lock": _lock,
    "unlock": lambda draft, stack: _lock(draft, stack, locked=False),
}


def _draw(draft: Draft, action: Draw) -> None:
    """A deal goes round one piece at a time, from the first seat."""
    source, is_dealt = draft.stack(action.stack), action.verb == "deal"
    seats = range(len(draft.state.hands)) if is_dealt else [draft.seat]
    pieces = draft.take_off(source, action.count * len(seats))
    for place, seat in enumerate(seats):
        draft.events.append(events.Draw(draft.seat, source.id, seat, action.count, source.at, is_dealt))
        draft.into_hand(seat, pieces[place :: len(seats)])


def _play(draft: Draft, view: View, action: Play) -> None:
    piece = draft.out_of_hand(view, action.card)
    piece = replace(piece, up=action.up or bool(draft.looks[piece.kind].faces))
    stack = Stack(draft.new_id(), (action.at[0], draft.table[1]), (piece,))
    draft.events.append(events.Play(draft.seat, stack.id, draft.shown(piece), draft.lay(stack, action.at)))


def _add(draft: Draft, counters: Mapping[str, Counter], action: Add) -> None:
    name = find_name(action.counter, draft.state.counters)
    assert name is not None
    values, owner = draft.state.counters[name], draft.seat if action.seat is None else action.seat
    before = values[owner] if isinstance(values, tuple) else values
    value = counters[name].bounded(before + action.count)
    after = (*values[:owner], value, *values[owner + 1 :]) if isinstance(values, tuple) else value
    draft.change(counters=draft.state.counters | {name: after})
    draft.events.append(
        events.Add(draft.seat, name, owner if isinstance(values, tuple) else None, value - before, value)
    )


def _call(draft: Draft, verb: str, number: int | None) -> None:
    state = draft.state
    if state.searching is not None:
        _end_search(draft, draft.stack(state.searching), number)
    elif number is None:
        seat = (state.turn_of + 1) % len(state.hands)
        draft.change(seat=seat, turn_of=seat, turn=state.turn + 1)
        draft.events += [events.TurnEnd(state.turn_of), events.TurnStart(seat, state.turn + 1)]
    elif verb == "seat":
        draft.change(seat=number)
        draft.events.append(events.HandOver(number))
    else:
        draft.change(winner=number)
        draft.events.append(events.Win(number))


def _end_search(draft: Draft, stack: Stack, place: int | None) -> None:
    """A bag is mixed again. A deck is left for its searcher to shuffle."""
    draft.change(searching=None)
    draft.events.append(events.SearchEnd(draft.seat, stack.id, took=place is not None))
    left = stack.pieces if place is None else stack.pieces[:place] + stack.pieces[place + 1 :]
    draft.update(
        replace(
            stack, pieces=tuple(draft.chance.shuffled(left, f"shuffle/{stack.id}")) if stack.is_bag else left
        )
    )
    if place is not None:
        draft.into_hand(draft.seat, (stack.pieces[place],))
