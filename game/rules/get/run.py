"""One step in the making, and the handling of cards within it."""

from functools import partial
from typing import Any, TypeVar

from msgspec.structs import replace

from game.core.chance import Chance
from game.core.events import Event
from game.rules.get.counts import counts
from game.rules.get.kit import Kit
from game.rules.get.state import Pile, State, Task

T = TypeVar("T")


def with_seat(values: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    return (value, values[1]) if seat == 0 else (values[0], value)


class Run:
    """The state so far and the events that led to it."""

    __slots__ = ("chain", "chance", "events", "fired", "kit", "state")

    def __init__(self, kit: Kit, state: State, chance: Chance) -> None:
        self.kit = kit
        self.state = state
        self.chance = chance
        self.events: list[Event] = []
        self.chain = state.chain
        self.fired: list[Task] = []
        """The effects of house rules that have yet to join the state's tasks."""

    def set(self, **changes: Any) -> None:
        self.state = replace(self.state, **changes)

    def emit(self, type: str, seat: int, **args: Any) -> None:
        self.tell(Event(type, {"seat": seat, **args}))

    def tell(self, event: Event) -> None:
        """House rules count things as they stand at the event."""
        self.events.append(event)
        if event.type in self.kit.triggers.listening:
            for trigger, seat, _ in self.kit.triggers.due([event], partial(counts, self.state)):
                self.fired += [Task(seat, trigger.name, effect, is_rule=True) for effect in trigger.script]

    def show_to(self, seat: int, cards: Pile) -> None:
        """Tell one seat, and nobody else, which cards it has just got."""
        self.tell(Event("receive", {"seat": seat, "cards": list(cards)}, (seat,), reveals=True))

    def take(self, seat: int, cards: Pile) -> None:
        hand = list(self.state.hands[seat])
        for card in cards:
            hand.remove(card)
        self.set(hands=with_seat(self.state.hands, seat, tuple(hand)))

    def throw_away(self, seat: int, cards: Pile) -> None:
        """Move cards from a hand to the discard pile."""
        self.take(seat, cards)
        self.set(discard=self.state.discard + cards)

    def refill(self, seat: int) -> None:
        self.draw(seat, self.kit.options.hand_size - len(self.state.hands[seat]))

    def draw(self, seat: int, count: int) -> None:
        """G14: an empty deck is made anew from the discards. With both empty, the hand stays short."""
        while count > 0 and (self.state.deck or self.state.discard):
            if not self.state.deck:
                self.set(deck=tuple(self.chance.shuffled(self.state.discard, "shuffle")), discard=())
                self.emit("reshuffle", seat, count=len(self.state.deck))
            state = self.state
            cards = state.deck[:count]
            self.set(deck=state.deck[count:], hands=with_seat(state.hands, seat, state.hands[seat] + cards))
            self.emit("draw", seat, count=len(cards))
            self.show_to(seat, cards)
            count -= len(cards)
