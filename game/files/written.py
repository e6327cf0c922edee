"""Components, rules and armies as the keys and values that a file holds for them."""

from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from game.core.box import Box
from game.core.effects import Effect
from game.core.protocol import Json
from game.core.triggers import Trigger


def as_written(thing: Struct, box: Box) -> Json:
    """Keys that are empty or off are left out. The lists and tables are new, and may be changed."""
    if isinstance(thing, Effect):
        return _effect(thing, box)
    values = {key: _value(value, box) for key, value in asdict(thing).items()}
    if isinstance(thing, Trigger):
        values = {
            "name": thing.name,
            "on": thing.on,
            "if": comparisons(values["conditions"]),
            "do": values["do"],
        }
    return without_blanks(values)


def without_blanks(values: Json) -> Json:
    """`do` goes last, since it is the longest."""
    kept = (key for key, value in values.items() if value is not False and value not in (None, "", [], {}))
    return {key: values[key] for key in sorted(kept, key=lambda key: key == "do")}


def comparisons(conditions: list[Json]) -> Json:
    """The `if` table for some conditions, each of which has a `count`, a `sign` and a `number`."""
    by_count: dict[str, list[str]] = {}
    for each in conditions:
        by_count.setdefault(each["count"], []).append(f"{each['sign']} {each['number']}")
    return {count: tests[0] if len(tests) == 1 else tests for count, tests in by_count.items()}


def _value(value: Any, box: Box) -> Any:
    if isinstance(value, Struct):
        return as_written(value, box)
    if isinstance(value, tuple):
        return [_value(each, box) for each in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _effect(effect: Effect, box: Box) -> Json:
    written: Json = {"effect": effect.effect}
    if len(box.effects[effect.effect].who) > 1:
        written["who"] = effect.who
    if effect.count != 1:
        written["count"] = effect.count
    if effect.outcomes:
        written["outcomes"] = _value(effect.outcomes, box)
    return written | without_blanks(effect.details)
