"""What the workshop asks of a game: how its components look and read, and how to try a new one."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from game.catalogue import CATALOGUE
from game.core.effects import Component
from game.core.house_rules import Rule
from game.core.match import AnyMatch, Match
from game.core.messages import Message, Wording, say
from game.core.protocol import AnyGame, Json
from game.core.setup import Setup
from game.core.words import Words
from game.files.rules_file import Invention
from game.files.setups import fresh_seed
from game.ui import theme
from game.ui.kit.widget import Widget
from game.ui.paint.sprites import Picture, icon_picture
from game.ui.workshop.form import Form

MOST_DEALS = 1000
"""With one copy of a component, it can take fifty deals on average to find one that will do."""


class Deal(NamedTuple):
    """A game and a seed under which a person's seat meets a component early."""

    game: AnyGame
    seed: int
    seat: int


class Workshop:
    """A game's subclass is given only components of that game's own types."""

    def picture(self, component: Any) -> Picture:
        return icon_picture("book", theme.BRASS)

    def title(self, setup: Setup, component: Any) -> Wording:
        return setup.component_name(component)

    def sentence(self, words: Words, component: Any) -> Message:
        return words.effects(component.do)

    def is_listed(self, component: Any) -> bool:
        """Whether a shipped component is offered as one to change."""
        return True

    def control(self, form: Form, entry: Json, key: str) -> Widget | None:
        """A control for one of a component's keys, where the usual one will not do."""
        return None

    def check_new(self, table: str, entry: Json) -> None:
        """Raises Fault if a component that replaces no shipped one lacks something."""

    def deal(self, game: Any, people: list[int], component: Any) -> Deal | None:
        """`people` are the seats that are no bot's, and there is at least one."""
        return None


def workshop_of(game: str) -> Workshop:
    record = CATALOGUE[game]
    workshop: Workshop = record.load("workshop")() if record.workshop else Workshop()
    return workshop


def openings(game: AnyGame) -> Iterator[AnyMatch]:
    return (Match.start(game, fresh_seed()) for _ in range(MOST_DEALS))


def picture_of(setup: Setup, thing: Invention) -> Picture:
    return (workshop_of(setup.game) if isinstance(thing, Component) else Workshop()).picture(thing)


def title_of(setup: Setup, thing: Invention) -> Wording:
    if isinstance(thing, Rule):
        return thing.name or say("workshop-nameless-rule")
    return workshop_of(setup.game).title(setup, thing)


def sentence_of(setup: Setup, thing: Invention) -> Message:
    words = Words(setup.game, None, setup.counters)
    if isinstance(thing, Rule):
        return words.rule(thing)
    return workshop_of(setup.game).sentence(words, thing)
