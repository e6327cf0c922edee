"""The `[[rules]]` tables of a house-rules file."""

import re
from collections.abc import Iterator
from typing import cast

from msgspec import inspect

from game.core.box import Box
from game.core.names import find_name, plain, suggestion
from game.core.triggers import TESTS, UNHEARD, Condition, Sign, Trigger
from game.files.toml.converter import Converter, fields_of
from game.files.toml.reader import Entry, shortened
from game.files.toml.scalars import as_switch, as_text, as_whole

MOST_RULES = 200
LONGEST_RULE_NAME = 80
COMPARISON = re.compile(r"\s*(?P<sign>[^\d+−-]*?)\s*(?P<number>[+−-]?\d.*)?", re.DOTALL)
OTHER_SIGNS: dict[str, Sign] = {"": "==", "=": "==", "≥": ">=", "≤": "<=", "≠": "!=", "<>": "!="}
SLIPS = {"=>": ">=", "=<": "<=", "=!": "!="}


def read_triggers(table: Entry, box: Box, file_name: str) -> tuple[Trigger, ...]:
    """A rule with no name is called by the file's name and its own number."""
    entries = table.items()
    if len(entries) > MOST_RULES:
        raise table.fault("rules-too-many", most=MOST_RULES)
    triggers: dict[str, Trigger] = {}
    for number, entry in enumerate(entries, start=1):
        trigger = _trigger(entry, box, f"{shortened(file_name)} #{number}".strip())
        if plain(trigger.name) in triggers:
            raise (entry.find("name") or entry).fault("rules-name-twice", name=trigger.name)
        triggers[plain(trigger.name)] = trigger
    return tuple(triggers.values())


def _trigger(entry: Entry, box: Box, usual_name: str) -> Trigger:
    fields = fields_of(Trigger)
    written = entry.table(fields)
    for key in ("on", "do"):
        if key not in written:
            raise entry.lacking(key)
    event = _event(written["on"], box)
    conditions = tuple(_conditions(written["if"], box)) if "if" in written else ()
    do = Converter(box.effects).convert(written["do"], fields["do"].type)
    if not do:
        raise written["do"].fault("rules-too-few", fewest=1)
    name = as_text(written.get("name", Entry("")), inspect.StrType(max_length=LONGEST_RULE_NAME))
    return Trigger(name=name or usual_name, on=event, conditions=conditions, do=do)


def _event(entry: Entry, box: Box) -> str:
    spelling = shortened(as_text(entry))
    if event := find_name(spelling, box.events):
        return event
    if find_name(spelling, UNHEARD):
        raise entry.fault("rules-event-too-late", name=spelling)
    raise entry.fault("rules-unknown-event", name=spelling, hint=suggestion(spelling, box.events))


def _conditions(table: Entry, box: Box) -> Iterator[Condition]:
    """A count may have a list of comparisons, which is how a range is written."""
    for key, entry in table.pairs():
        count = find_name(key, box.counts)
        if count is None:
            spelling = shortened(key)
            raise entry.fault("rules-unknown-count", name=spelling, hint=suggestion(spelling, box.counts))
        comparisons = entry.items()
        if not comparisons:
            raise entry.fault("rules-too-few", fewest=1)
        yield from (_condition(each, count) for each in comparisons)


def _condition(entry: Entry, count: str) -> Condition:
    if isinstance(entry.value, bool):
        return Condition(count, "==", int(as_switch(entry)))
    parts = COMPARISON.fullmatch(" ".join(as_text(entry).split()))
    if parts is None or parts["number"] is None:
        raise entry.mismatch("rules-not-comparison")
    spelling = parts["sign"].replace(" ", "")
    sign = OTHER_SIGNS.get(spelling, cast(Sign, spelling))
    if sign not in TESTS:
        hint = suggestion(SLIPS.get(spelling, spelling), TESTS)
        raise entry.fault("rules-unknown-sign", sign=shortened(parts["sign"]), hint=hint)
    return Condition(count, sign, as_whole(entry.holding(parts["number"]), inspect.IntType()))
