"""Cards that come into a hand by `steal` or `search`, and the decisions that those ask for."""

from collections import Counter
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.core.tasks import Pick, Task
from game.rules.get import events
from game.rules.get.actions import Done
from game.rules.get.cards import HIDDEN, Card
from game.rules.get.draft import Draft, without
from game.rules.get.events import Place
from game.rules.get.kit import Kit
from game.rules.get.state import Pile, Public, State, View

DEEPEST = 99
Sort = Literal["any", "path", "red"]


class SearchDetails(Struct, frozen=True):
    """`top` is how many cards are gone through, or 0 for all, below the first `skip`.

    `only` and `card` limit what may be taken.
    """

    where: Place = "deck"
    top: Annotated[int, Meta(ge=0, le=DEEPEST)] = 0
    skip: Annotated[int, Meta(ge=0, le=DEEPEST)] = 0
    only: Sort = "any"
    card: str = ""


class Steal(Task, frozen=True):
    """The seat picks one of the cards that it has seen in the other hand, or else an unseen one."""

    count: int = 1

    before_rules = True

    def options(self, scene: State | View) -> list[str]:
        seen = scene.seen[1 - self.seat]
        return [*sorted(set(seen)), *[HIDDEN] * (len(seen) < scene.hand_sizes[1 - self.seat])]

    def waits(self, draft: Draft) -> bool:
        return bool(draft.state.seen[1 - self.seat]) and not draft.forbids(self.seat, "pick")

    def run(self, draft: Draft) -> None:
        if not draft.state.seen[1 - self.seat]:
            self._take(draft, HIDDEN)

    def play(self, draft: Draft, action: Pick) -> None:
        self._take(draft, self.options(draft.state)[action.option])

    def _take(self, draft: Draft, option: str) -> None:
        steal_card(draft, self.seat, option)
        if self.count > 1:
            draft.then(replace(self, count=self.count - 1))


def steal_card(draft: Draft, thief: int, option: str) -> None:
    """HIDDEN is any card that the thief has not seen, and leaves what it knows of the rest as it was."""
    victim, seen = 1 - thief, draft.state.seen
    is_blind = option == HIDDEN
    card = option
    if is_blind:
        card = draft.chance.pick(without(draft.state.hands[victim], seen[victim]), "steal")
    draft.take(victim, (card,))
    if is_blind:
        draft.change(seen=seen)
    draft.give(thief, card)
    draft.emit(events.Steal(thief, victim, is_blind))
    draft.emit(events.Lose(victim, (card,)))
    draft.emit(events.Receive(thief, (card,)))
    pending = draft.state.pending
    if victim == draft.state.active and pending and pending.card == card:
        draft.lose_pending()


class Search(Task, frozen=True):
    """The seat goes through the `top` cards of a pile. A search of the deck asks whatever it holds."""

    count: int = 1
    where: Place = "deck"
    top: int = 1
    only: Sort = "any"
    card: str = ""
    skip: Annotated[int, Meta(ge=0, le=DEEPEST)] = 0

    before_rules = True

    def cards(self, state: State) -> Pile:
        """They are sorted, since the order of the deck is no part of what is learnt."""
        pile = state.deck if self.where == "deck" else state.discard[::-1]
        return tuple(sorted(pile[self.skip :][: self.top]))

    def allows(self, card: Card) -> bool:
        is_of_the_sort = self.only in ("any", "path" if card.exits else "red")
        return is_of_the_sort and self.card in ("", card.name)

    def options(self, kit: Kit, cards: Pile) -> list[str]:
        return [name for name in Counter(cards) if self.allows(kit.cards[name])]

    def is_a_choice(self, kit: Kit, state: State) -> bool:
        if not (self.count and self.top):
            return False
        return self.where == "deck" or len(self.options(kit, self.cards(state))) > 1

    def waits(self, draft: Draft) -> bool:
        return self.is_a_choice(draft.kit, draft.state) and not draft.forbids(self.seat, "pick")

    def run(self, draft: Draft) -> None:
        options = self.options(draft.kit, self.cards(draft.state))
        if self.where == "discards" and self.count and len(options) == 1:
            self._take(draft, options[0])
        else:
            self._finish(draft)

    def play(self, draft: Draft, action: Pick | Done) -> None:
        if isinstance(action, Pick):
            self._take(draft, self.options(draft.kit, self.cards(draft.state))[action.option])
        else:
            draft.emit(events.Done(self.seat, "search"))
            self._finish(draft)

    def _take(self, draft: Draft, card: str) -> None:
        take_from_pile(draft, self.seat, self.where, card)
        draft.then(replace(self, count=self.count - 1, top=self.top - 1))

    def _finish(self, draft: Draft) -> None:
        if self.where == "deck":
            draft.change(deck=tuple(draft.chance.shuffled(draft.state.deck, "shuffle")))
            draft.emit(events.Shuffle(self.seat, len(draft.state.deck)))


def take_from_pile(draft: Draft, seat: int, where: Place, card: str) -> None:
    """The copy that is nearest to the top. The room sees which card it is only if it was a discard."""
    if where == "deck":
        draft.change(deck=without(draft.state.deck, (card,)))
    else:
        draft.change(discard=without(draft.state.discard[::-1], (card,))[::-1])
    draft.give(seat, card)
    draft.emit(events.Take(seat, where, None if where == "deck" else card))
    draft.emit(events.Receive(seat, (card,)))


def taking(scene: Public) -> Steal | Search | None:
    """The decision that the game waits for, if it is one of these."""
    task = scene.agenda[0] if scene.agenda else None
    return task if isinstance(task, Steal | Search) else None


def searched_by(state: State, seat: int | None) -> Pile:
    task = taking(state)
    return task.cards(state) if isinstance(task, Search) and task.seat == seat else ()


def offered_cards(kit: Kit, view: View) -> list[str]:
    """What each `pick N` would take. It is empty for any seat but the one that picks."""
    task = taking(view)
    if task is None or task.seat != view.seat:
        return []
    return task.options(view) if isinstance(task, Steal) else task.options(kit, view.searched)
