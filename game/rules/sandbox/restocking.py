"""A table in play, brought into line with a box that has changed. What has not changed stays where it is."""

from collections import Counter
from collections.abc import Mapping

from msgspec.structs import replace

from game.core.chance import Chance
from game.core.names import plain
from game.core.setup import Setup
from game.rules.sandbox.documents import first_counters
from game.rules.sandbox.landing import size_of
from game.rules.sandbox.state import Look, Piece, Pile, Stack, State
from game.rules.sandbox.stock import Stock, free_place, laid_out


def restocked(state: State, first: Setup, new: Setup, chance: Chance) -> State:
    """`first` is the set-up that the match began with. It keeps its looks, so that undo brings them back."""
    usual, stock = Stock(first).looks, Stock(new)
    state = _without_surplus(state, stock)
    known = {each.name for each in first.counters}
    added = tuple(each for each in new.counters if each.name not in known)
    values = first_counters((*first.counters, *added), len(state.hands))
    values |= {name: each for name, each in state.counters.items() if type(each) is type(values.get(name))}
    looks = {key: look for key, look in stock.looks.items() if usual.get(key) != look}
    state = replace(state, looks=looks, added_counters=added, counters=values, searching=None)
    held = Counter(each.kind for pile in _piles(state) for each in pile)
    for home, at in laid_out(stock).items():
        lacking = [key for key in stock.homes[home] for _ in range(stock.counts[key] - held[key])]
        if lacking:
            state = _with_added(state, stock, stock.first_stack(home, at, chance), Counter(lacking), chance)
    return state


def _piles(state: State) -> list[Pile]:
    return [*(each.pieces for each in state.stacks), *state.hands]


def _without_surplus(state: State, stock: Stock) -> State:
    """Those still in their home stack go first, then those on the table, and those in hands last."""
    surplus = Counter(each.kind for pile in _piles(state) for each in pile) - stock.counts

    def trimmed(pile: Pile, home: str | None = None) -> Pile:
        left = []
        for piece in reversed(pile):
            look = stock.looks.get(piece.kind)
            if surplus[piece.kind] and (home is None or look is None or look.home == home):
                surplus[piece.kind] -= 1
            else:
                left.append(_with_a_face(piece, look))
        return tuple(reversed(left))

    stacks = [replace(each, pieces=trimmed(each.pieces, each.id)) for each in state.stacks]
    stacks = [replace(each, pieces=trimmed(each.pieces)) for each in stacks]
    kept = tuple(each for each in stacks if each.pieces or (each.is_bag and each.id in stock.homes))
    return replace(state, stacks=kept, hands=tuple(map(trimmed, state.hands)))


def _with_a_face(piece: Piece, look: Look | None) -> Piece:
    return piece if look and piece.face < max(len(look.faces), 1) else replace(piece, face=0)


def _with_added(state: State, stock: Stock, whole: Stack, lacking: Counter[str], chance: Chance) -> State:
    """New cards are shuffled into their deck, where nobody knows. `whole` is the stack as it starts."""
    new = [Piece(key, whole.pieces[0].up) for key in lacking.elements()]
    home = next((each for each in state.stacks if plain(each.id) == plain(whole.id)), None)
    if home is None:
        return _with_stack(
            state, stock.looks, replace(whole, pieces=tuple(chance.shuffled(new, "restock"))), stock
        )
    pieces = list(home.pieces)
    for piece in new:
        pieces.insert(len(pieces) if piece.up else chance.below(len(pieces) + 1, "restock"), piece)
    return replace(
        state,
        stacks=tuple(replace(each, pieces=tuple(pieces)) if each is home else each for each in state.stacks),
    )


def _with_stack(state: State, looks: Mapping[str, Look], stack: Stack, stock: Stock) -> State:
    if looks[stack.pieces[0].kind].sort == "board":
        return replace(state, stacks=(stack, *state.stacks))
    if stack.id not in stock.places:
        taken = [(each.at, size_of(each, looks)) for each in state.stacks]
        table = stock.options.width, stock.options.depth
        stack = replace(stack, at=free_place(table, taken, size_of(stack, looks)))
    return replace(state, stacks=(*state.stacks, stack))
