"""The editor of a counter: one sentence."""

from functools import partial

from msgspec.structs import replace

from game.core.effects import LARGEST_COUNTER
from game.core.house_rules import Counter
from game.core.messages import say
from game.ui.kit.widget import Widget
from game.ui.screens.dialog import Entry
from game.ui.workshop.popups import Number, Section, Text
from game.ui.workshop.scope import LONGEST_TITLE, Change, Scope, editing
from game.ui.workshop.sentence import Phrase, part, phrase

TALLIES = (-LARGEST_COUNTER, LARGEST_COUNTER)


def counter_phrase(scope: Scope, key: str, counter: Counter, change: Change[Counter]) -> Phrase:
    """Its name in files stays as it is, so the rules that use it follow a change of label."""
    label = Text(
        say("workshop-counter-name"),
        counter.label or counter.name,
        counter.label_fr,
        max(LONGEST_TITLE, len(counter.label)),
    )

    def rename(text: str, french: str) -> None:
        if text and (text, french) != (label.value, label.french):
            change(replace(counter, label=text, label_fr=french))

    owners = ("seat", "table", "unit") if scope.box.has_units else ("seat", "table")
    low, high = (
        usual if own is None else own for own, usual in zip((counter.min, counter.max), TALLIES, strict=True)
    )
    start = Number(say("workshop-counter-start"), counter.start, (low, high))
    return phrase(
        "workshop-counter",
        label=part(
            f"{key}-label",
            say("workshop-quoted", text=counter.title),
            partial(scope.ask_text, f"{key}-label", label, rename),
        ),
        per=scope.choice(
            f"{key}-per",
            {each: say(f"workshop-per-{each}-counter") for each in owners},
            counter.per,
            editing(counter, change, "per"),
        ),
        start=scope.number(f"{key}-start", start, editing(counter, change, "start")),
        min=_bound(scope, key, "min", counter, change),
        max=_bound(scope, key, "max", counter, change),
    )


def _bound(scope: Scope, key: str, name: str, counter: Counter, change: Change[Counter]) -> Widget:
    """A bound cannot pass the counter's start."""
    key, value, edit = f"{key}-{name}", getattr(counter, name), editing(counter, change, name)
    limits = (TALLIES[0], counter.start) if name == "min" else (counter.start, TALLIES[1])
    none = say(f"workshop-no-{name}")
    number = Number(say(f"workshop-counter-{name}"), counter.start if value is None else value, limits)
    unbound = Entry("none", none, partial(edit, None), chosen=value is None)
    shown = none if value is None else say(f"workshop-{name}", limit=value)
    return part(key, shown, partial(scope.ask_number, key, number, edit, Section([unbound])))
