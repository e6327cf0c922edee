"""The counts and counters that a condition, or an effect's number, may read."""

from collections.abc import Iterable
from functools import cache, partial
from typing import Any, get_type_hints

from msgspec import Struct
from msgspec.structs import fields

from game.core.conditions import EVENT, OPPONENT
from game.core.events import Argument, Event, parts_of
from game.core.messages import Wording, say
from game.ui.context import CONTEXT
from game.ui.kit.widget import Widget
from game.ui.screens.dialog import Entry
from game.ui.workshop.popups import Number, Section
from game.ui.workshop.scope import Change, Scope, entries

NUMBER = Argument("number")
SAID_OTHERWISE = ("seat", "label_fr")
"""An event's seat is the count `seat`, and a label is compared in its first language."""


def argument_of(scope: Scope, count: str) -> Argument | None:
    """What a count is compared with. None if it cannot be read here."""
    return scope.arguments.get(count.removeprefix(EVENT)) if count.startswith(EVENT) else NUMBER


def is_number(scope: Scope, count: str) -> bool:
    argument = argument_of(scope, count)
    return argument is not None and argument.kind == "number"


def event_counts(scope: Scope) -> dict[str, Argument]:
    """An action's own event tells nothing new, and a name is no use where there is none to give."""
    if scope.is_action or not scope.event:
        return {}
    left_out = (*SAID_OTHERWISE, *_points_of(scope.box.event_type(scope.event)))
    return {
        EVENT + name: each
        for name, each in scope.arguments.items()
        if name not in left_out and not (each.names and not scope.names(each.names))
    }


@cache
def _points_of(event: type[Event]) -> list[str]:
    """The arguments that are places in centimetres, which no single number can be compared with."""
    hints = get_type_hints(event)
    return [each.encode_name for each in fields(event) if tuple[float, float] in parts_of(hints[each.name])]


def labels_of(scope: Scope, counts: Iterable[str]) -> dict[str, Wording]:
    return {each: scope.words.count(each) for each in counts}


def counters_section(scope: Scope, key: str, chosen: str, take: Change[str]) -> Section:
    listed = entries(labels_of(scope, scope.names("counters")), chosen, take)
    new = scope.new_counter(key, lambda counter: take(counter.name))
    return Section([*listed, new], say("workshop-counters"))


def opponents_entry(scope: Scope, key: str, chosen: str, take: Change[str]) -> Entry:
    """A count that reads the same for an opponent is the whole table's."""
    said, count = CONTEXT.texts.plain, scope.words.count
    own = (each for each in (*scope.names("counters"), *scope.counts) if not each.startswith("opponent_"))
    theirs = (each for each in own if said(count(each)) != said(count(OPPONENT + each)))
    listed = entries(labels_of(scope, (OPPONENT + each for each in theirs)), chosen, take)
    show = partial(scope.pick, key, Section(listed, say("workshop-of-opponents")))
    is_chosen = chosen.startswith(OPPONENT)
    return Entry("opponents", say("workshop-opponents-count"), show, icon_name="person", chosen=is_chosen)


def _count_entry(scope: Scope, key: str, chosen: str, take: Change[str], name: str) -> Entry:
    """It opens the list of all that can stand for a number."""

    def show() -> None:
        of_event = (count for count, each in event_counts(scope).items() if each.kind == "number")
        own = entries(labels_of(scope, scope.counts), chosen, take)
        scope.pick(
            key,
            Section(entries(labels_of(scope, of_event), chosen, take), say("workshop-of-event")),
            counters_section(scope, key, chosen, take),
            Section([*own, opponents_entry(scope, key, chosen, take)], say("workshop-of-game")),
        )

    return Entry(name, say(f"workshop-by-{name}"), show, icon_name="sliders", chosen=bool(chosen))


class Amount(Struct, frozen=True):
    """A number, or else the `count` that stands for it, after a minus sign if it `may_be_minus`."""

    number: Number
    count: str
    fix: Change[Any]
    read: Change[str]
    may_be_minus: bool = False
    more: Entry | None = None

    def ask(self, scope: Scope, key: str) -> None:
        is_minus, count = self.count.startswith("-"), self.count.removeprefix("-")
        offered = [_count_entry(scope, key, "" if is_minus else count, self.read, "count")]
        if self.may_be_minus:
            offered.append(
                _count_entry(scope, key, count if is_minus else "", lambda new: self.read(f"-{new}"), "minus")
            )
        offered += filter(None, [self.more])
        ask_number = partial(scope.ask_number, key, self.number, self.fix)
        if count:
            scope.pick(
                key,
                Section(
                    [*offered, Entry("number", say("workshop-by-number"), ask_number, icon_name="pencil")]
                ),
            )
        else:
            ask_number(Section(offered))

    def part(self, scope: Scope, key: str) -> Widget:
        """It shows the count without its sign."""
        count = self.count.removeprefix("-")
        shown = scope.words.count(count) if count else self.number.shown
        return scope.part(key, shown, partial(self.ask, scope, key), is_number(scope, count))
