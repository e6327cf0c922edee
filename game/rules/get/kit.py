"""The cards and options of one game, with what follows from them worked out once."""

from collections import Counter
from collections.abc import Callable

from game.core.names import plain
from game.core.rulebook import AnyRulebook
from game.core.setup import Setup
from game.rules.get.cards import Card, Cards, card_from_name
from game.rules.get.options import SEATS, Options, Role
from game.rules.get.rulebook import GetRulebook
from game.rules.get.state import Public


class Kit:
    """`options` are the usual ones. Standing rules may `set` others for a seat."""

    def __init__(self, setup: Setup) -> None:
        self.rules: AnyRulebook = GetRulebook(setup)
        self.options = setup.options_as(Options)
        self.cards = Cards(setup.components_as("cards", Card))
        self._spellings = {plain(name): name for name in self.cards}
        counts = {self.card_named(name) or name: count for name, count in self.options.deck.items()}
        self.deck_list = +Counter({name: counts.get(name, card.count) for name, card in self.cards.items()})
        self.answers = [name for name, card in self.cards.items() if card.when == "answer"]
        self.answers.sort(key=lambda name: name not in self.deck_list)
        self.asks_for_answers = any(name in self.deck_list for name in self.answers)
        settings = {key for rule in self.rules.setting for key in rule.settings}
        self.sets_lead, self.sets_trophies = "lead" in settings, "trophies" in settings
        self.sets_discards, self.sets_turns = "cards_to_discard" in settings, "chase_turns" in settings
        self.may_open_hands = self.options.open_hand or "open_hand" in settings

    def options_for(self, scene: Public, seat: int) -> Options:
        return self.rules.options(scene, seat) if self.rules.setting else self.options

    def lead_to_escape(self, scene: Public) -> int:
        """G10: it is Mr. U's own."""
        return self.options_for(scene, scene.mr_u).lead if self.sets_lead else self.options.lead

    def trophies_to_win(self, scene: Public) -> tuple[int, ...]:
        return tuple(self.options_for(scene, seat).trophies for seat in SEATS)

    def placer(self, scene: Public) -> int:
        """G4."""
        return self._seat_given(scene, lambda options: options.start_placed_by)

    def first_to_play(self, scene: Public) -> int:
        """G6."""
        return self._seat_given(scene, lambda options: options.first_turn)

    def _seat_given(self, scene: Public, role_in: Callable[[Options], Role]) -> int:
        """The seat whose role an option names. A rule that changes it for either seat prevails."""
        usual = role_in(self.options)
        roles = (role_in(self.options_for(scene, seat)) for seat in SEATS)
        return scene.seat_of(next((role for role in roles if role != usual), usual))

    def forbids(self, scene: Public, seat: int, verb: str) -> bool:
        return self.rules.ban(scene, seat, verb) is not None

    def card_named(self, spelling: str) -> str | None:
        """A card's own name, however it was typed; None if there is no such card."""
        if name := self._spellings.get(plain(spelling)):
            return name
        described = card_from_name(spelling)
        return described.name if described else None
