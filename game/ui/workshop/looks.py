"""What the workshop asks of a game: how its components look and read, and how to try a new one."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, ClassVar, NamedTuple

from game.catalogue import CATALOGUE
from game.core.box import Box
from game.core.effects import Component
from game.core.house_rules import Rule
from game.core.marks import PICTURE
from game.core.match import AnyMatch, Match
from game.core.messages import Message, Wording, say
from game.core.names import find_name
from game.core.options import declared_options
from game.core.protocol import AnyGame, Json
from game.core.setup import Setup
from game.core.words import Words
from game.files.differences import counter_sentence, usual_setup
from game.files.rules_file import Invention
from game.files.setups import fresh_seed
from game.ui import theme
from game.ui.kit.widget import Widget
from game.ui.paint.sprites import Picture, Shape, icon_picture
from game.ui.screen import Screen
from game.ui.workshop.form import Form

RULE_ICONS = {"trigger": "bolt", "standing": "ban", "action": "pointer", "reminder": "bell"}
MOST_DEALS = 1000
"""With one copy of a component, it can take fifty deals on average to find one that will do."""


class Deal(NamedTuple):
    """A game and a seed under which a person's seat meets a component early."""

    game: AnyGame
    seed: int
    seat: int


class Workshop:
    """A game's subclass is given only components of that game's own types."""

    dialogs: ClassVar[Mapping[str, Callable[..., Screen]]] = {}
    """By table, where a `ComponentDialog` will not do."""
    shapes: ClassVar[Mapping[str, Shape]] = {}
    """By table, for the components that can have a picture."""

    def picture(self, component: Any) -> Picture:
        return icon_picture("book", theme.BRASS)

    def pictured(self, component: Any, data: bytes) -> Picture:
        """How it looks with the picture that it names."""
        return self.picture(component)

    def title(self, setup: Setup, component: Any) -> Wording:
        return setup.component_name(component)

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
    if isinstance(thing, Component):
        workshop, data = workshop_of(setup.game), setup.pictures.get(getattr(thing, PICTURE, ""))
        return workshop.pictured(thing, data) if data else workshop.picture(thing)
    return icon_picture(RULE_ICONS[thing.kind] if isinstance(thing, Rule) else "coins", theme.BRASS)


def title_of(setup: Setup, thing: Invention) -> Wording:
    if isinstance(thing, Component):
        return workshop_of(setup.game).title(setup, thing)
    return thing.title or say("workshop-nameless-rule")


def sentence_of(words: Words, thing: Invention) -> Message:
    if isinstance(thing, Component):
        return thing.description(words)
    return words.rule(thing) if isinstance(thing, Rule) else counter_sentence(thing)


def options_told(box: Box, options: Json) -> list[tuple[Wording, Message]]:
    """The label and the value of each."""
    given = (each for each in declared_options(box.options) if each.key in options)
    return [(each.label(box.name), each.value_label(box.name, options[each.key])) for each in given]


def is_shipped(setup: Setup, table: str, name: str) -> bool:
    return bool(find_name(name, (each.name for each in usual_setup(setup.game).components.get(table, ()))))
