"""What the editors of sentences may offer where they stand, and the parts that they all use."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from game.core.box import Box
from game.core.events import Argument, arguments_of
from game.core.house_rules import Counter
from game.core.messages import Wording, say
from game.core.names import find_name
from game.core.protocol import AnyGame
from game.core.words import Words
from game.files.house_rules import COUNTERS
from game.files.language.effects import RESERVED
from game.files.language.rules import LONGEST_NAME, MOST_COUNTERS, TITLE
from game.ui.app import App
from game.ui.kit.widget import Command, Widget
from game.ui.screens.dialog import Entry
from game.ui.workshop.form import tool
from game.ui.workshop.popups import Number, NumberPopup, Picker, Section, Text, TextPopup
from game.ui.workshop.sentence import Phrase, joined, part

LONGEST_TITLE = TITLE.max_length or 0
ROOM_FOR_A_NUMBER = 4

T = TypeVar("T")
S = TypeVar("S", bound=Struct)
Change = Callable[[T], object]
"""Takes what a gesture has made of a value. Editors never change the one that they are given."""


def editing(thing: S, change: Change[S], name: str) -> Change[Any]:
    """The change of one of a thing's fields."""
    return lambda value: change(replace(thing, **{name: value}))


def spliced(items: tuple[T, ...], index: int, *new: T) -> tuple[T, ...]:
    """With `new` in the place of one item."""
    return (*items[:index], *new, *items[index + 1 :])


def at(items: tuple[T, ...], index: int, change: Change[tuple[T, ...]]) -> Change[T]:
    """The change of one item. Just past the end, it adds one."""
    return lambda item: change(spliced(items, index, item))


def free_name(label: str, usual: str, is_taken: Callable[[str], object]) -> str:
    """A name for files, made from what players read."""
    words = re.findall(r"[^\W_]+", label.casefold())
    name = stem = "_".join(words)[: LONGEST_NAME - ROOM_FOR_A_NUMBER] or usual
    copy = 1
    while is_taken(name):
        copy += 1
        name = f"{stem}_{copy}"
    return name


def free_counter_name(label: str, box: Box, counters: Iterable[Counter]) -> str:
    taken = [*box.counts, *RESERVED, *(each.name for each in counters)]
    return free_name(re.sub(r"^[\W\d_]+", "", label), "counter", partial(find_name, known=taken))


def entries(
    labels: Mapping[T, Wording], chosen: object, change: Change[T], prefix: str = "choice"
) -> list[Entry]:
    return [
        Entry(f"{prefix}-{value}", label, partial(change, value), chosen=value == chosen)
        for value, label in labels.items()
    ]


def removal(command: Command | None) -> Entry | None:
    return Entry("remove", say("workshop-remove"), command, icon_name="cross") if command else None


def remover(key: str, command: Command | None) -> Widget:
    return tool(f"{key}-remove", "cross", say("workshop-remove"), command)


class ScopeWords(Words):
    """They know the event and the counters of what is being edited."""

    def __init__(self, scope: "Scope", counters: Sequence[Counter]) -> None:
        super().__init__(scope.box.name, scope.game.setup.options, counters, scope.names)
        self._on = scope.event


@dataclass(frozen=True)
class Scope:
    """`counters` may be ahead of the game's. With no `add_counter`, none can be made on the spot.

    `event` is the one that sets off what is edited, and `has_unit` says that there is a unit in hand.
    Editors add to `complaints` what is still to be done before their work can be saved.
    """

    app: App
    game: AnyGame
    counters: tuple[Counter, ...]
    add_counter: Change[Counter] | None = None
    event: str = ""
    has_unit: bool = False
    in_rule: bool = True
    is_action: bool = False
    complaints: list[Wording] = field(default_factory=list)

    @property
    def box(self) -> Box:
        return self.game.box

    @cached_property
    def words(self) -> Words:
        return ScopeWords(self, self.counters)

    @property
    def arguments(self) -> dict[str, Argument]:
        """Those of the event that a rule may read."""
        declared = arguments_of(self.box.event_type(self.event)) if self.event else {}
        return {name: each for name, each in declared.items() if not each.is_secret}

    @property
    def counts(self) -> tuple[str, ...]:
        """The game's own, less those that a counter outranks."""
        return tuple(each for each in self.box.counts if each not in self.names(COUNTERS))

    def names(self, kind: str) -> Mapping[str, Wording]:
        if kind == COUNTERS:
            return {each.name: each.title for each in self.counters}
        return self.game.names(kind) if kind else {}

    def part(self, key: str, shown: Wording, command: Command, fits: bool = True) -> Widget:
        """One that no longer fits is kept, in red, until its author has changed it."""
        if fits:
            return part(key, shown, command)
        self.complaints.append(say("workshop-misfit", part=shown))
        return part(key, shown, command, fits).explained(self.complaints[-1])

    def pick(self, key: str, *sections: Section) -> None:
        """The list drops from the widget with that key."""
        self.app.open(Picker(self.app, key, *sections))

    def ask_number(self, key: str, number: Number, change: Change[Any], *sections: Section) -> None:
        self.app.open(NumberPopup(self.app, key, number, change, *sections))

    def ask_text(self, key: str, text: Text, change: Callable[[str, str], object], *more: Section) -> None:
        self.app.open(TextPopup(self.app, key, text, change, *more))

    def choice(self, key: str, labels: Mapping[T, Wording], chosen: T, change: Change[T]) -> Widget:
        return part(key, labels[chosen], partial(self.pick, key, Section(entries(labels, chosen, change))))

    def number(self, key: str, number: Number, change: Change[Any], *sections: Section) -> Widget:
        return part(key, number.shown, partial(self.ask_number, key, number, change, *sections))

    def menu(self, key: str, *offered: Entry | None) -> Widget:
        show = partial(self.pick, f"{key}-more", Section(offered))
        return tool(f"{key}-more", "more", say("workshop-more"), show)

    def ask_name(
        self, key: str, labels: Mapping[str, Wording] | None, name: str, change: Change[str], *more: Section
    ) -> None:
        """With no `labels`, any name may be typed."""
        if labels is not None:
            self.pick(key, Section(entries(labels, find_name(name, labels), change)), *more)
            return
        text = Text(say("workshop-typed-value"), name, None, LONGEST_NAME)
        self.ask_text(key, text, lambda typed, _: typed and change(typed), *more)

    def alternatives(
        self,
        key: str,
        labels: Mapping[str, Wording] | None,
        values: tuple[str, ...],
        change: Change[tuple[str, ...]],
        link: str = "core-or",
    ) -> Phrase:
        """Values, of which any will do: a part for each. Taking off the last leaves none."""
        others = labels and {name: label for name, label in labels.items() if not find_name(name, values)}
        parts: list[Phrase] = []
        for index, value in enumerate(values):
            own = f"{key}-{index}"
            add = partial(self.ask_name, own, others, "", at(values, len(values), change))
            another = Entry("or", say("workshop-or-another"), add, icon_name="plus")
            remove = removal(partial(change, spliced(values, index)))
            commands = Section([None if others == {} else another, remove])
            ask = partial(self.ask_name, own, labels, value, at(values, index, change), commands)
            known = labels and find_name(value, labels)
            shown = labels[known] if labels and known else value
            parts.append([self.part(own, shown, ask, labels is None or bool(known))])
        return joined(parts, link)

    def new_counter(self, key: str, use: Change[Counter], per: Any = "seat") -> Entry | None:
        """An entry that asks what the counter is called, and puts it to use."""
        add = self.add_counter
        if add is None or len(self.counters) >= MOST_COUNTERS:
            return None

        def make(label: str, french: str) -> None:
            if label:
                name = free_counter_name(label, self.box, self.counters)
                counter = Counter(name=name, label=label, label_fr=french, per=per)
                add(counter)
                use(counter)

        ask = partial(self.ask_text, key, Text(say("workshop-counter-name"), "", "", LONGEST_TITLE), make)
        return Entry("new-counter", say("workshop-new-counter"), ask, icon_name="plus")
