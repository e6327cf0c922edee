"""Components, counters and rules as a person would write them. Reading that gives the same thing back."""

from typing import Any

from msgspec import Struct
from msgspec.structs import fields

from game.core.box import Box
from game.core.conditions import ALL, ANY, ANYTHING, EVENT, NOT, NOTHING, Condition, Conditions, Filter
from game.core.effects import Effect
from game.core.house_rules import Rule
from game.core.protocol import Json

SWITCHES = {"true": True, "false": False}


def as_written(thing: Struct, box: Box) -> Json:
    """Keys that are empty or off are left out. The lists and tables are new, and may be changed."""
    if isinstance(thing, Effect):
        return _effect(thing, box)
    values = {
        each.encode_name: _key(each.encode_name, getattr(thing, each.name), box) for each in fields(thing)
    }
    if isinstance(thing, Filter):
        return _filter(values)
    if isinstance(thing, Rule):
        del values["is_action"]
    kept = without_blanks(values)
    # An action with an empty filter is for any unit, and one with none is for the seat.
    return {"units": {}} | kept if values.get("units") == {} else kept


def as_declared(thing: Struct, box: Box, before: Json) -> Json:
    """An objective or the like. A key that has its usual value is left out, unless it was there `before`."""
    usual = {each.encode_name for each in fields(thing) if getattr(thing, each.name) == each.default}
    return {
        key: value[0] if isinstance(value, list) and len(value) == 1 and key == "what" else value
        for key, value in as_written(thing, box).items()
        if key not in usual or key in before
    }


def without_blanks(values: Json) -> Json:
    """`do` goes last, since it is the longest."""
    kept = (key for key, value in values.items() if value is not False and value not in (None, "", [], {}))
    return {key: values[key] for key in sorted(kept, key=lambda key: key == "do")}


def conditions_as_written(conditions: Conditions, box: Box) -> Json:
    """What cannot share the table with an entry of the same key goes under `all`."""
    table: Json = {}
    lists: dict[str, list[Any]] = {}
    for each in conditions:
        value = _test(each, box)
        stands_alone = each.count == ANY or bool(each.values)
        if each.count in table and (stands_alone or each.count not in lists):
            table.setdefault(ALL, []).append({each.count: value})
        elif stands_alone:
            table[each.count] = value
        else:
            tests = lists.setdefault(each.count, [])
            tests.append(value)
            table[each.count] = tests if len(tests) > 1 else value
    return table


def _test(condition: Condition, box: Box) -> Any:
    if condition.count in (ANY, NOT):
        parts = [conditions_as_written(each, box) for each in condition.parts]
        return parts[0] if condition.count == NOT and parts else parts
    if condition.unit is not None:
        return _value(condition.unit, box)
    if not condition.values:
        return f"{condition.sign} {condition.other or condition.number}"
    values = [_plain_value(each) if condition.count.startswith(EVENT) else each for each in condition.values]
    return values if len(values) > 1 else values[0]


def _plain_value(text: str) -> bool | int | str:
    is_whole = text.removeprefix("-").isdecimal() and str(int(text)) == text
    return int(text) if is_whole else SWITCHES.get(text, text)


def _filter(values: Json) -> Json:
    kept = {key: value for key, value in values.items() if value is not None and value != []}
    if kept.get("carrying") in ([ANYTHING], [NOTHING]):
        kept["carrying"] = kept["carrying"] == [ANYTHING]
    return {
        key: value[0] if isinstance(value, list) and len(value) == 1 else value for key, value in kept.items()
    }


def _key(key: str, value: Any, box: Box) -> Any:
    return conditions_as_written(value, box) if key == "if" else _value(value, box)


def _value(value: Any, box: Box) -> Any:
    if isinstance(value, Struct):
        return as_written(value, box)
    if isinstance(value, tuple):
        return [_value(each, box) for each in value]
    if isinstance(value, dict):
        return {key: _value(each, box) for key, each in value.items()}
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _effect(effect: Effect, box: Box) -> Json:
    kind = box.effects.get(effect.effect)
    written: Json = {"effect": effect.effect}
    if kind is None or len(kind.who) > 1 or effect.who not in kind.who:
        written["who"] = effect.who
    written |= without_blanks(effect.details)
    if effect.count != 1 or effect.count_of:
        written["count"] = effect.count_of or effect.count
    written |= {key: _value(each, box) for key in ("units", "among") if (each := getattr(effect, key))}
    branches = {key: _value(getattr(effect, key), box) for key in ("which", "outcomes", "options", "do")}
    return written | without_blanks({"if": conditions_as_written(effect.conditions, box), **branches})
