"""A position that is played on afresh, perhaps with another deck."""

from msgspec.structs import replace

from game.core.chance import Chance
from game.core.messages import fault
from game.rules.get.kit import Kit
from game.rules.get.state import State
from game.rules.get.taking import Search, taking


def redealt(state: State, chance: Chance) -> State:
    """Each hand has been seen by its seat, and so have the cards that one is going through."""
    task, deck = taking(state), state.deck
    is_searched = isinstance(task, Search) and task.where == "deck"
    first, last = (task.skip, task.skip + task.top) if isinstance(task, Search) and is_searched else (0, 0)
    unseen = chance.shuffled(sorted(deck[:first] + deck[last:]), "redeal")
    searched = chance.shuffled(sorted(deck[first:last]), "redeal")
    return replace(state, deck=(*unseen[:first], *searched, *unseen[first:]))


def with_deck_of(kit: Kit, before: Kit, state: State) -> State:
    """New copies go into the deck. Those that must go leave the deck, or else the discards."""
    deck, discard = [*(kit.deck_list - before.deck_list).elements(), *state.deck[::-1]], list(state.discard)
    for name in (before.deck_list - kit.deck_list).elements():
        pile = next((each for each in (deck, discard) if name in each), None)
        if pile is None:
            raise fault("lab-from-card-in-play", name=before.cards[name].title())
        pile.remove(name)
    return replace(state, deck=tuple(deck[::-1]), discard=tuple(discard))
