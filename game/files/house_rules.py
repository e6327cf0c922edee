"""House-rules files: a name, options, triggers, and components that join or replace the shipped ones."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import cast

from msgspec import Struct, field, inspect
from msgspec.structs import replace

from game.catalogue import game_class, game_name
from game.core.box import Box, ComponentKind
from game.core.effects import Component
from game.core.messages import Fault, say
from game.core.names import find_name, plain, suggestion
from game.core.triggers import TESTS, UNHEARD, Condition, Sign, Trigger
from game.files.folders import ASSETS
from game.files.toml.converter import Converter, as_text, as_whole, fields_of
from game.files.toml.reader import Entry, read_toml, shortened

LONGEST_NAME = 40
MOST_COMPONENTS = 200
SAFE_NAME = re.compile(rf"[^\W_][\w+-]{{0,{LONGEST_NAME - 1}}}")
"""A name is one word of an action, so it has no space, comma or other sign of the notation."""

Components = dict[str, dict[str, Component]]
"""By table, then by name."""

MOST_RULES = 200
LONGEST_RULE_NAME = 80
COMPARISON = re.compile(r"\s*(?P<sign>[^\d+−-]*?)\s*(?P<number>[+−-]?\d.*)?", re.DOTALL)
OTHER_SIGNS: dict[str, Sign] = {"": "==", "=": "==", "≥": ">=", "≤": "<=", "≠": "!=", "<>": "!="}
SLIPS = {"=>": ">=", "=<": "<=", "=!": "!="}


class HouseRules(Struct, frozen=True):
    """`components` holds all that are in force, the shipped ones included."""

    components: Components
    name: str = ""
    options: list[Entry] = field(default_factory=list)
    triggers: tuple[Trigger, ...] = ()


def read_house_rules(path: Path | None, box: Box) -> HouseRules:
    """The shipped rules, with a file's on top."""
    return house_rules_in(read_toml(path), box) if path else _shipped_rules(box.name)


def house_rules_in(document: Entry, box: Box) -> HouseRules:
    return _applied(document, box, _shipped_rules(box.name), own_spelling=False)


def declared_game(document: Entry) -> str | None:
    """The game that a file says it is for."""
    entry = document.find("game")
    if entry is None:
        return None
    spelling = as_text(entry)
    try:
        return game_name(shortened(spelling))
    except Fault as error:
        raise entry.located(error.message) from error


def check_game(document: Entry, box: Box) -> None:
    found = declared_game(document)
    if found not in (None, box.name):
        entry = document.find("game") or document
        raise entry.located(say("file-of-other-game", found=found, wanted=box.name))


def seat_file_marker(document: Entry, box: Box) -> Entry | None:
    """The key that tells a seat's file, such as an army, from house rules."""
    return document.find(box.seat_files.marker) if box.seat_files else None


def find_component(spelling: str, kind: ComponentKind, known: Mapping[str, Component]) -> Component | None:
    """A known one, or else one that its name alone describes, in whichever case it is typed."""
    if name := find_name(spelling, known):
        return known[name]
    word = "".join(spelling.split())
    described = kind.from_name and (kind.from_name(word.upper()) or kind.from_name(word.lower()))
    return known.get(described.name, described) if described else None


@cache
def _shipped_rules(game: str) -> HouseRules:
    box = game_class(game).box
    rules = HouseRules({kind.table: {} for kind in box.components})
    for name in box.shipped:
        rules = _applied(read_toml(ASSETS / name), box, rules, own_spelling=True)
    return replace(rules, name="")


def _applied(document: Entry, box: Box, base: HouseRules, own_spelling: bool) -> HouseRules:
    check_game(document, box)
    if box.seat_files and (marker := document.find(box.seat_files.marker)):
        raise marker.fault("rules-is-seat-file", option=box.seat_files.option)
    keys = ["game", "name", "options", "rules", *(kind.table for kind in box.components)]
    for key, entry in document.pairs():
        if not find_name(key, keys) and find_name(key, fields_of(box.options)):
            raise entry.fault("rules-option-outside-table")
    written = document.table(keys)
    components = {table: dict(known) for table, known in base.components.items()}
    for kind in box.components:
        if kind.table in written:
            _add_components(written[kind.table], kind, box, components[kind.table], own_spelling)
    options = [entry for _, entry in written["options"].pairs()] if "options" in written else []
    name = as_text(written["name"]) if "name" in written else ""
    triggers = read_triggers(written["rules"], box, name) if "rules" in written else ()
    return HouseRules(components, name, base.options + options, triggers)


def _add_components(
    table: Entry, kind: ComponentKind, box: Box, known: dict[str, Component], own_spelling: bool
) -> None:
    seen = set()
    for entry in table.items():
        named = entry.find("name")
        if named is not None:
            name = as_text(named) if own_spelling else _settled_name(named, kind, known)
            if name in seen:
                raise named.fault("rules-name-twice", name=name)
            seen.add(name)
            entry = entry.holding(entry.value | {named.path[-1]: name})
        component = Converter(box.effects).struct(entry, kind.type)
        known[component.name] = component
        table.check_count(len(known), MOST_COMPONENTS)


def _settled_name(entry: Entry, kind: ComponentKind, known: Mapping[str, Component]) -> str:
    """The one spelling by which the notation calls a component."""
    text = as_text(entry)
    if found := find_component(text, kind, known):
        return found.name
    if not SAFE_NAME.fullmatch(plain(text)):
        raise entry.mismatch("rules-unsafe-name", most=LONGEST_NAME)
    return plain(text)


def read_triggers(table: Entry, box: Box, file_name: str) -> tuple[Trigger, ...]:
    """A rule with no name is called by the file's name and its own number."""
    triggers: dict[str, Trigger] = {}
    for number, entry in enumerate(table.items(most=MOST_RULES), start=1):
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
    if find_name(spelling, UNHEARD):
        raise entry.fault("rules-event-too-late", name=spelling)
    return entry.name_among(box.events, spelling, "rules-unknown-event")


def _conditions(table: Entry, box: Box) -> Iterator[Condition]:
    """A count may have a list of comparisons, which is how a range is written."""
    for key, entry in table.pairs():
        count = entry.name_among(box.counts, key, "rules-unknown-count")
        yield from (_condition(each, count) for each in entry.items(fewest=1))


def _condition(entry: Entry, count: str) -> Condition:
    if isinstance(entry.value, bool):
        return Condition(count, "==", int(entry.value))
    parts = COMPARISON.fullmatch(" ".join(as_text(entry).split()))
    if parts is None or parts["number"] is None:
        raise entry.mismatch("rules-not-comparison")
    spelling = parts["sign"].replace(" ", "")
    sign = OTHER_SIGNS.get(spelling, cast(Sign, spelling))
    if sign not in TESTS:
        hint = suggestion(SLIPS.get(spelling, spelling), TESTS)
        raise entry.fault("rules-unknown-sign", sign=shortened(parts["sign"]), hint=hint)
    return Condition(count, sign, as_whole(entry.holding(parts["number"]), inspect.IntType()))
