"""What the scenario's lists share: a kind of declaration, and the parts that several sentences have."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from functools import partial
from itertools import chain, count
from typing import ClassVar, Generic, TypeVar

from msgspec.structs import replace

from game.core.box import Declared
from game.core.conditions import Filter
from game.core.messages import Wording, say
from game.core.names import find_name
from game.files.texts import Texts
from game.files.toml.converter import fields_of
from game.rules.skirmish.declarations import NeutralKind, Objective, Reserve
from game.ui.editor.skirmish.scenario.owner import ScenarioOwner
from game.ui.kit.widget import Command, Widget
from game.ui.screens.dialog import Entry
from game.ui.workshop.form import bare, limits_of
from game.ui.workshop.popups import Number, Section, Text
from game.ui.workshop.scope import Change, Scope, editing, entries, removal

LONGEST_TITLE = 80

Declaration = Objective | Reserve | NeutralKind
D = TypeVar("D", Objective, Reserve, NeutralKind)
Objects = tuple[Collection[str], Collection[str]]
"""Classes of the map's objects, and the names that are meant among them. No name means all."""
NO_OBJECTS: Objects = ((), ())


@dataclass(frozen=True)
class Start(Generic[D]):
    """A template. `swatch` is what the map still lacks for it, to be taken from the palette."""

    key: str
    label: Wording
    note: Wording
    icon_name: str
    thing: D
    swatch: str = ""


def titled(thing: D, key: str, taken: Collection[str] = ()) -> D:
    """Named by one of our texts, in both languages, with a number if that name is `taken`."""
    english, french = (Texts(language).plain(say(key)) for language in ("en", "fr"))
    endings = chain([""], (f" {number}" for number in count(2)))
    ending = next(each for each in endings if not find_name(english + each, taken))
    return replace(thing, name=english + ending, name_fr=french + ending)


def objects_near(units: Filter) -> tuple[str, ...]:
    return *units.inside, *units.near, *units.carrying, *units.name


class Cards(ABC, Generic[D]):
    """One of the scenario's lists. Its texts are `editor-TABLE`, and the same with `-add` and `-none`."""

    kind: ClassVar[Declared]
    of_type: type[D]

    def __init__(self, owner: ScenarioOwner) -> None:
        self.owner = owner
        self.book = owner.game.book
        self.scope: Scope = owner.scope()

    @abstractmethod
    def starts(self) -> Iterable[Start[D]]: ...

    @abstractmethod
    def title(self, thing: D) -> Wording: ...

    @abstractmethod
    def mark(self, thing: D) -> Widget: ...

    @abstractmethod
    def body(self, key: str, thing: D, change: Change[D]) -> list[Widget | None]: ...

    @abstractmethod
    def objects(self, thing: D) -> Objects: ...

    def additions(self, key: str, thing: D, change: Change[D]) -> list[Entry | None]:
        """What its sentence may gain. `key` is that of the card's menu."""
        return []

    def put(self, index: int, old: D | None, new: D) -> None:
        owner, name = self.owner, old.name if old else ""
        owner.editor.attempt(lambda: owner.rename(name, new.name, owner.putting(self.kind, index, new)))

    def remove(self, index: int, thing: D) -> None:
        self.owner.remove(self.kind, index)

    def open(self, key: str, thing: D, change: Change[D]) -> None:
        """A click on its title."""

        def rename(name: str, french: str) -> None:
            if name or not self.needs_name(thing):
                change(replace(thing, name=name, name_fr=french))

        self.scope.ask_text(
            key, Text(say("editor-its-name"), thing.name, thing.name_fr, LONGEST_TITLE), rename
        )

    def needs_name(self, thing: D) -> bool:
        return False

    def asking(
        self, key: str, thing: D, name: str, change: Change[D], usual: int, *more: Entry | None
    ) -> Command:
        """For one of its numbers, whose title is the text `editor-ask-NAME`."""
        limits = limits_of(bare(fields_of(self.of_type)[name].type))
        value = getattr(thing, name)
        number = Number(say(f"editor-ask-{name}"), usual if value is None else value, limits)
        return partial(self.scope.ask_number, key, number, editing(thing, change, name), Section(more))

    def extra(self, key: str, thing: D, name: str, change: Change[D]) -> Widget:
        """The part for a number that the sentence can do without."""
        drop = partial(editing(thing, change, name), fields_of(self.of_type)[name].default)
        shown = say("ui-number", number=getattr(thing, name))
        return self.scope.part(
            f"{key}-{name}", shown, self.asking(f"{key}-{name}", thing, name, change, 0, removal(drop))
        )

    def seat_chooser(self, key: str, seat: int | None, choose: Callable[[int | None], object]) -> Command:
        labels = {each: seat_label(each) for each in (None, *self.book.seats)}
        return partial(self.scope.pick, key, Section(entries(labels, seat, choose)))

    def seat_part(self, key: str, seat: int | None, choose: Callable[[int | None], object]) -> Widget:
        fits = seat is None or seat in self.book.seats
        return self.scope.part(key, seat_label(seat), self.seat_chooser(key, seat, choose), fits)


def seat_label(seat: int | None) -> Wording:
    return say("skirmish-reserve-everyone") if seat is None else say("core-player", number=seat + 1)
