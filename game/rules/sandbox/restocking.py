"""A table in play, brought into line with a box that has changed. What has not changed stays where it is."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from operator import attrgetter

from msgspec.structs import replace

from game.core.chance import Chance
from game.core.names import plain
from game.core.setup import Setup
from game.rules.sandbox.documents import first_counters
from game.rules.sandbox.game import Sandbox
from game.rules.sandbox.landing import size_of
from game.rules.sandbox.state import Look, Piece, Pile, Stack, State
from game.rules.sandbox.stock import Stock, free_place, laid_out


def restocked(state: State, first: Setup, new: Setup, chance: Chance) -> State:
    """`first` is the set-up that the match began with. It keeps its looks, so that undo brings them back."""
    usual, stock = Stock(first), Stock(new)
    state = _following_names(state, usual.looks | state.looks, stock)
    state = _with_counters(_without_surplus(state, stock), first, new)
    looks = {key: look for key, look in stock.looks.items() if usual.looks.get(key) != look}
    width, depth = stock.options.width, stock.options.depth
    stacks = tuple(
        replace(each, at=(min(each.at[0], width), min(each.at[1], depth))) for each in state.stacks
    )
    table = None if stock.options == usual.options else (width, depth)
    state = replace(state, stacks=stacks, looks=looks, table=table, searching=None)
    held = counts_in(state)
    for home, at in laid_out(stock).items():
        lacking = [key for key in stock.homes[home] for _ in range(stock.counts[key] - held[key])]
        if lacking:
            state = _with_added(state, stock, stock.first_stack(home, at, chance), Counter(lacking), chance)
    return state


def is_stocked(game: Sandbox, state: State, box: Sandbox) -> bool:
    """Whether a table has just what a box would give it."""
    held, looks = counts_in(state), game.looks(state)
    return (
        held == box.stock.counts
        and all(looks[key] == box.stock.looks[key] for key in held)
        and tuple(game.counters(state).values()) == box.setup.counters
        and game.table_of(state) == box.table
    )


def counts_in(state: State) -> Counter[str]:
    """By kind, on the table and in hands."""
    return Counter(each.kind for pile in _piles(state) for each in pile)


def _with_counters(state: State, first: Setup, new: Setup) -> State:
    values = first_counters(new.counters, len(state.hands))
    for counter in new.counters:
        kept = state.counters.get(counter.name)
        if kept is not None and type(kept) is type(values[counter.name]):
            bounded = counter.bounded
            values[counter.name] = bounded(kept) if isinstance(kept, int) else tuple(map(bounded, kept))
    return replace(
        state, counters=values, box_counters=None if new.counters == first.counters else new.counters
    )


def _unnamed(look: Look) -> Look:
    return replace(look, name="", name_fr="", home="", home_fr="")


def _new_names(gone: Mapping[str, Look], come: Mapping[str, Look]) -> dict[str, str]:
    """A kind was renamed if it alone went and one alone came, of its name, its look or its deck."""
    renamed: dict[str, str] = {}
    for trait in (attrgetter("name"), _unnamed, attrgetter("home")):
        groups: defaultdict[object, tuple[list[str], list[str]]] = defaultdict(lambda: ([], []))
        paired = {*renamed, *renamed.values()}
        for side, looks in enumerate((gone, come)):
            for key in (each for each in looks if each not in paired):
                look = looks[key]
                groups[look.sort, look.in_bag, trait(look)][side].append(key)
        renamed |= {old[0]: new[0] for old, new in groups.values() if len(old) == len(new) == 1}
    return renamed


def _following_names(state: State, before: Mapping[str, Look], stock: Stock) -> State:
    """A card whose name is mended stays in its hand, and a renamed deck where it lies."""
    held = counts_in(state)
    gone = {key: before[key] for key in held if key not in stock.looks}
    renamed = _new_names(gone, {key: stock.looks[key] for key in +stock.counts if key not in held})
    taken = {plain(each.id) for each in state.stacks}
    homes: dict[str, str] = {}
    for old, new in ((before[old].home, stock.looks[new].home) for old, new in renamed.items()):
        if old not in stock.homes and (plain(new) not in taken or plain(new) == plain(old)):
            homes.setdefault(old, new)
            taken.add(plain(new))

    def pile(pieces: Pile) -> Pile:
        return tuple(replace(each, kind=renamed.get(each.kind, each.kind)) for each in pieces)

    stacks = (
        replace(each, id=homes.get(each.id, each.id), pieces=pile(each.pieces)) for each in state.stacks
    )
    return replace(state, stacks=tuple(stacks), hands=tuple(map(pile, state.hands)))


def _piles(state: State) -> list[Pile]:
    return [*(each.pieces for each in state.stacks), *state.hands]


def _without_surplus(state: State, stock: Stock) -> State:
    """Those still in their home stack go first, then those on the table, and those in hands last."""
    surplus = counts_in(state) - stock.counts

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
    bags = {home for home, kinds in stock.homes.items() if stock.looks[kinds[0]].in_bag}
    kept = tuple(each for each in stacks if each.pieces or (each.is_bag and each.id in bags))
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
