"""The cards and options of one game, with what follows from them worked out once."""

from collections import Counter

from game.core.names import plain
from game.core.setup import Setup
from game.rules.get.cards import Card, card_from_name
from game.rules.get.options import Options


class Cards(dict[str, Card]):
    """Cards by name. A position may hold a path card that the deck lacks, so those are made on demand."""

    def __missing__(self, name: str) -> Card:
        card = card_from_name(name)
        if card is None:
            raise KeyError(name)
        return card


class Kit:
    def __init__(self, setup: Setup) -> None:
        self.options = setup.options_as(Options)
        self.cards = Cards(setup.components_as("cards", Card))
        self._spellings = {plain(name): name for name in self.cards}
        counts = {self.card_named(name) or name: count for name, count in self.options.deck.items()}
        self.deck_list = +Counter({name: counts.get(name, card.count) for name, card in self.cards.items()})
        self.answers = [name for name, card in self.cards.items() if card.when == "answer"]
        self.answers.sort(key=lambda name: name not in self.deck_list)
        self.asks_for_answers = any(name in self.deck_list for name in self.answers)

    def card_named(self, spelling: str) -> str | None:
        """A card's own name, however it was typed; None if there is no such card."""
        if name := self._spellings.get(plain(spelling)):
            return name
        described = card_from_name(spelling)
        return described.name if described else None
