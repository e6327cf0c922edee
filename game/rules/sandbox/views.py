"""What a seat sees of the table (T3), and a whole table that agrees with that."""

from collections import Counter
from collections.abc import Mapping

from msgspec.structs import asdict, replace

from game.core.chance import Chance
from game.rules.sandbox.state import HIDDEN, Look, Piece, Pile, State, View

UNSEEN = Piece(HIDDEN, up=False)
"""One that lies under another, or in a bag, so that not even its back shows."""
NO_LOOK = Look(sort="card", name=HIDDEN, home="", size=(1.0, 1.0))


def back_of(look: Look) -> tuple[str, Look]:
    """Its key, and what it shows. The kinds of one bag have the same back, if they have the same shape."""
    is_own_home = look.sort != "card" and not look.in_bag
    back = Look(
        sort=look.sort,
        name=HIDDEN,
        home="" if is_own_home else look.home,
        home_fr="" if is_own_home else look.home_fr,
        size=look.size,
        outline=look.outline,
        back=look.back,
        back_colour=look.back_colour,
        cut_out=look.cut_out and bool(look.back),
    )
    return f"{HIDDEN}{back.sort}/{back.home}/{back.outline}/{back.size}", back


def view_of(state: State, looks: Mapping[str, Look], seat: int | None) -> View:
    seen: dict[str, Look] = {HIDDEN: NO_LOOK}

    def shown(piece: Piece) -> Piece:
        seen[piece.kind] = looks[piece.kind]
        return piece

    def backwards(piece: Piece) -> Piece:
        key, back = back_of(looks[piece.kind])
        seen[key] = back
        return Piece(key, up=False)

    def pile(pieces: Pile, is_bag: bool) -> Pile:
        top = [backwards(pieces[0])] if pieces and not (is_bag or pieces[0].up) else []
        return (*top, *(shown(each) if each.up else UNSEEN for each in pieces[len(top) :]))

    searched = state.searching if seat == state.seat else None
    stacks = tuple(
        replace(
            each,
            pieces=tuple(map(shown, each.pieces)) if each.id == searched else pile(each.pieces, each.is_bag),
        )
        for each in state.stacks
    )
    hands = tuple(
        tuple(map(shown, hand)) if place == seat else (UNSEEN,) * len(hand)
        for place, hand in enumerate(state.hands)
    )
    return View(**asdict(replace(state, stacks=stacks, hands=hands, looks=seen)), viewer=seat)


def imagined(view: View, looks: Mapping[str, Look], counts: Counter[str], chance: Chance) -> State:
    """The hidden pieces are those of the box that are not in sight, or failing that, any."""
    piles = [*(each.pieces for each in view.stacks), *view.hands]
    unseen = chance.shuffled(
        (counts - Counter(each.kind for pile in piles for each in pile)).elements(), "imagine"
    )

    def guess(piece: Piece) -> Piece:
        def fits(kind: str) -> bool:
            return piece.kind == HIDDEN or back_of(looks[kind])[0] == piece.kind

        kind = next(filter(fits, reversed(unseen)), None)
        if kind is not None:
            unseen.remove(kind)
        return Piece(kind or next(filter(fits, looks)), up=False)

    def with_top(pile: Pile) -> Pile:
        has_back = pile and pile[0] != UNSEEN and view.looks[pile[0].kind].name == HIDDEN
        return (guess(pile[0]), *pile[1:]) if has_back else pile

    # Those whose backs show have the fewest kinds to be, so they go first.
    tops = [replace(each, pieces=with_top(each.pieces)) for each in view.stacks]
    stacks = tuple(
        replace(each, pieces=tuple(guess(p) if p == UNSEEN else p for p in each.pieces)) for each in tops
    )
    hands = tuple(
        tuple(replace(guess(p), up=True) if p == UNSEEN else p for p in hand) for hand in view.hands
    )
    changed = {
        key: look for key, look in view.looks.items() if look.name != HIDDEN and look != looks.get(key)
    }
    fields = asdict(replace(view, stacks=stacks, hands=hands, looks=changed))
    del fields["viewer"]
    return State(**fields)
