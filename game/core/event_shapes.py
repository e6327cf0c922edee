"""What each type of event must hold. A save's events are checked, so that its readers can trust them.

A shape has a test for each argument. No rule runs: a test asks only whether a value is of the right kind,
and whether what it names exists.
"""

import json
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from game.core.chance import DIE_FACES
from game.core.effects import CHAIN_STOPPED
from game.core.events import Event
from game.core.messages import fault
from game.core.triggers import HOUSE_RULE

LARGEST = 10**18
LONGEST_QUOTE = 60
ABSENT = object()
"""What a test is given for an argument that the event lacks."""


class Context(NamedTuple):
    """The game, the state that the event's step led to, and all of the event's arguments."""

    game: Any
    state: Any
    args: Mapping[str, Any]


Test = Callable[[Any, Context], bool]
Shapes = Mapping[str, Mapping[str, Test]]


def check_events(events: Iterable[Event], shapes: Shapes, game: Any, state: Any) -> None:
    """Raises a Fault that names the first event and argument that do not fit."""
    for event in events:
        shape = shapes.get(event.type)
        if shape is None:
            raise fault("core-event-unknown", type=_quoted(event.type))
        context = Context(game, state, event.args)
        for name, test in shape.items():
            if not test(event.args.get(name, ABSENT), context):
                if name not in event.args:
                    raise fault("core-event-lacks", type=event.type, name=name)
                raise fault("core-event-value", type=event.type, name=name, value=_quoted(event[name]))
        if strays := event.args.keys() - shape.keys():
            raise fault("core-event-stray", type=event.type, name=_quoted(min(strays)))
        if not all(seat(each, context) for each in event.audience or ()):
            raise fault("core-event-value", type=event.type, name="audience", value=_quoted(event.audience))


def _quoted(value: Any) -> str:
    written = json.dumps(value, ensure_ascii=False)
    return written if len(written) <= LONGEST_QUOTE else written[:LONGEST_QUOTE] + "…"


def text(value: Any, context: Context) -> bool:
    return isinstance(value, str)


def flag(value: Any, context: Context) -> bool:
    return isinstance(value, bool)


def seat(value: Any, context: Context) -> bool:
    return type(value) is int and 0 <= value < len(context.game.setup.seats)


def whole(low: int = -LARGEST, high: int = LARGEST) -> Test:
    return lambda value, context: type(value) is int and low <= value <= high


def number(low: float, high: float) -> Test:
    return lambda value, context: type(value) in (int, float) and low <= value <= high


def one_of(*words: str) -> Test:
    return lambda value, context: value in words


def either(first: Test, second: Test) -> Test:
    return lambda value, context: first(value, context) or second(value, context)


def or_null(test: Test) -> Test:
    return lambda value, context: value is None or test(value, context)


def or_absent(test: Test) -> Test:
    return lambda value, context: value is ABSENT or test(value, context)


def list_of(test: Test, fewest: int = 0, most: int = LARGEST) -> Test:
    def is_list(value: Any, context: Context) -> bool:
        fits = isinstance(value, list) and fewest <= len(value) <= most
        return fits and all(test(each, context) for each in value)

    return is_list


def for_each(name: str, test: Test) -> Test:
    """A list with an item for each of another argument's, which must come earlier in the shape."""
    is_list = list_of(test)
    return lambda value, context: is_list(value, context) and len(value) == len(context.args[name])


count = whole(0)
die = whole(1, DIE_FACES)

CHAIN_SHAPES: Shapes = {
    HOUSE_RULE: {"seat": seat, "name": text},
    CHAIN_STOPPED: {"seat": seat, "source": text, "limit": count},
}
"""The events that all games share."""
