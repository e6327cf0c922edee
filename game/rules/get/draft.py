"""One step in the making, and the handling of cards within it."""

from typing import TypeVar

from msgspec.structs import replace

from game.core import engine, tasks
from game.core.chance import Chance
from game.core.events import Event
from game.rules.get import events
from game.rules.get.actions import Discard
from game.rules.get.kit import Kit
from game.rules.get.options import SEATS
from game.rules.get.state import NOTHING_SEEN, Pile, State

T = TypeVar("T")


def with_seat(values: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    return (value, values[1]) if seat == 0 else (values[0], value)


def without(pile: Pile, cards: Pile) -> Pile:
    """The pile less its first copy of each of the cards, where it has one."""
    left = list(pile)
    for card in cards:
        if card in left:
            left.remove(card)
    return tuple(left)


def with_open_hands(kit: Kit, state: State) -> State:
    """A hand that is face up has been seen, and is remembered once it is hidden again."""
    for seat in SEATS:
        if kit.options_for(state, seat).open_hand:
            state = replace(state, seen=with_seat(state.seen, seat, tuple(sorted(state.hands[seat]))))
    return state


class Draft(engine.Draft[State]):
    def __init__(self, rules: engine.AnyEngine, kit: Kit, state: State, chance: Chance) -> None:
        super().__init__(rules, state, chance)
        self.kit = kit

    def emit(self, event: Event) -> None:
        """House rules count things as they stand at the event."""
        self.events.append(event)
        if event.type in self.engine.rules.listening:
            self.engine.listen(self)

    def forbids(self, seat: int, verb: str) -> bool:
        return self.kit.forbids(self.state, seat, verb)

    def give(self, seat: int, card: str) -> None:
        self.change(hands=with_seat(self.state.hands, seat, (*self.state.hands[seat], card)))

    def take(self, seat: int, cards: Pile) -> None:
        """The other seat can no longer be sure of a card that it had seen, once a copy of it has gone."""
        if (seen := self.state.seen) is not NOTHING_SEEN:
            self.change(seen=with_seat(seen, seat, without(seen[seat], cards)))
        hand = list(self.state.hands[seat])
        for card in cards:
            hand.remove(card)
        self.change(hands=with_seat(self.state.hands, seat, tuple(hand)))

    def throw_away(self, seat: int, cards: Pile) -> None:
        """Move cards from a hand to the discard pile."""
        self.take(seat, cards)
        self.change(discard=self.state.discard + cards)

    def discard(self, seat: int, cards: Pile, forced: bool = False) -> None:
        cards = tuple(sorted(cards))
        self.throw_away(seat, cards)
        self.emit(events.Discard(seat, cards, forced))

    def force_discard(self, seat: int, cards: Pile) -> None:
        self.discard(seat, cards, forced=True)
        pending = self.state.pending
        if seat == self.state.active and pending and pending.card in cards:
            self.lose_pending()

    def refill(self, seat: int) -> None:
        self.draw(seat, self.options_of(seat).hand_size - len(self.state.hands[seat]))

    def draw(self, seat: int, count: int) -> None:
        """G14: an empty deck is made anew from the discards. With both empty, the hand stays short."""
        while count > 0 and (self.state.deck or self.state.discard):
            if not self.state.deck:
                self.change(deck=tuple(self.chance.shuffled(self.state.discard, "shuffle")), discard=())
                self.emit(events.Reshuffle(seat, len(self.state.deck)))
            state = self.state
            cards = state.deck[:count]
            hands = with_seat(state.hands, seat, state.hands[seat] + cards)
            self.change(deck=state.deck[count:], hands=hands)
            self.emit(events.Draw(seat, len(cards)))
            self.emit(events.Receive(seat, cards))
            count -= len(cards)

    def lose_pending(self) -> None:
        """An answer has made the card that it answered unplayable."""
        if pending := self.state.pending:
            self.change(pending=None)
            self.emit(events.Fizzle(self.state.active, pending.card))


class ForcedDiscard(tasks.Task, frozen=True):
    """G20: the victim of an effect picks the cards."""

    count: int = 1

    before_rules = True

    def waits(self, draft: Draft) -> bool:
        return not draft.forbids(self.seat, "discard")

    def play(self, draft: Draft, action: Discard) -> None:
        draft.force_discard(self.seat, action.cards)
        if left := self.count - len(action.cards):
            draft.then(replace(self, count=left))
