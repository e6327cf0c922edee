"""What happened in a step, for the animation, the log, house rules and statistics.

An event is a Struct, whose class gives its type: `TurnMissed` is `turn_missed`. A save's events are checked
against these declarations as it is read, so that the table and the lab can trust them.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from typing import Annotated, Any, ClassVar, Literal, get_args, get_origin, get_type_hints

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType

from game.core.chance import DIE_FACES
from game.core.effects import Effect
from game.core.names import snake_case

LARGEST = 10**18


class Names(Struct, frozen=True):
    """Marks an argument that names something: `exists` takes it, the game, and the state after the step.

    With a `kind`, `Game.names` lists what a house rule may compare it with.
    """

    exists: Callable[[Any, Any, Any], bool] = lambda *_: True
    kind: str = ""


class OnePer(Struct, frozen=True):
    """Marks a list that is as long as another argument."""

    argument: str


Whole = Annotated[int, Meta(ge=-LARGEST, le=LARGEST)]
Count = Annotated[int, Meta(ge=0, le=LARGEST)]
Face = Annotated[int, Meta(ge=1, le=LARGEST)]
Die = Annotated[int, Meta(ge=1, le=DIE_FACES)]
Seat = Annotated[int, Names(lambda seat, game, state: 0 <= seat < len(game.setup.seats))]


class Event(Struct, frozen=True, tag=snake_case, tag_field="type", forbid_unknown_fields=True):
    type: ClassVar[str]

    def __init_subclass__(cls) -> None:
        cls.type = snake_case(cls.__name__)

    @property
    def audience(self) -> tuple[int, ...] | None:
        """The seats that may see it. None is the whole room."""
        return None

    @property
    def reveals(self) -> bool:
        """Whether it showed something hidden, so that undoing it asks first."""
        return False

    @property
    def is_lapse(self) -> bool:
        """Whether all it tells is that an effect could not be carried out."""
        return False

    @property
    def args(self) -> dict[str, Any]:
        """By their names in JSON, which are also those that the texts use."""
        args = self.as_json()
        del args["type"]
        return args

    def as_json(self) -> dict[str, Any]:
        values = msgspec.to_builtins(self).items()
        return {name: _with_lists(value) if type(value) is tuple else value for name, value in values}


def _with_lists(value: Any) -> Any:
    return [_with_lists(each) for each in value] if isinstance(value, tuple) else value


class SeatEvent(Event, frozen=True):
    """Something that happens to one seat, for which it sets off house rules."""

    seat: Seat


RuleName = Annotated[str, Names(kind="rules")]


class HouseRule(SeatEvent, frozen=True):
    """It comes just before the events of the rule's effects. A reminder has no others."""

    name: RuleName


class Acted(SeatEvent, frozen=True):
    name: RuleName
    unit: Annotated[str, Names(kind="units")] | None


class Picked(SeatEvent, frozen=True):
    """`source` names the house rule or the component that asked. A rule's `may` has no label."""

    source: str
    option: Count
    label: str
    label_fr: str


class CounterChanged(SeatEvent, frozen=True):
    """For the table's counter, `seat` is the one that changed it."""

    counter: Annotated[str, Names(lambda name, game, state: name in game.names("counters"), "counters")]
    change: Whole
    value: Whole
    unit: Annotated[str, Names(kind="units")] | None


class Said(SeatEvent, frozen=True):
    text: str
    text_fr: str


class Delayed(SeatEvent, frozen=True):
    source: str
    turns: Count


class DelayEnded(SeatEvent, frozen=True):
    """It comes just before the events of the effects that were put off."""

    source: str


class ChainStopped(SeatEvent, frozen=True):
    """`source` names the house rule or the component that is to blame."""

    source: str
    limit: Count


def _is_effect(written: dict[str, Any], game: Any, state: Any) -> bool:
    effect = msgspec.convert(written, Effect)
    return effect.effect in game.box.effects and game.box.effects[effect.effect].allows(effect)


class EffectRan(SeatEvent, frozen=True):
    """An effect changed the game, and has no event of its own. The log gives its sentence."""

    source: str
    effect: Annotated[Effect, Names(_is_effect)]


class Resigned(SeatEvent, frozen=True):
    """It is the first event of its step."""


def resigner(events: Sequence[Event]) -> int | None:
    """The seat that resigned in a step. It need not have been the one to move."""
    return events[0].seat if events and isinstance(events[0], Resigned) else None


class FreeHand(Event, frozen=True):
    """An edit that a playtester made outside the rules. `dice` are the faces chosen for the next dice."""

    verb: str | UnsetType = UNSET
    kind: str | UnsetType = UNSET
    path: Annotated[tuple[str | Count, ...], Meta(min_length=1)] | UnsetType = UNSET
    value: Whole | UnsetType = UNSET
    number: Whole | UnsetType = UNSET
    dice: tuple[Whole, ...] | UnsetType = UNSET

    @property
    def reveals(self) -> bool:
        return self.verb == "look"


RuleEvent = (
    HouseRule | Acted | Picked | CounterChanged | Said | Delayed | DelayEnded | ChainStopped | EffectRan
) | Resigned
RULE_EVENTS: tuple[Any, ...] = get_args(RuleEvent)
"""The events that all games share."""
UNHEARD = (
    "win",
    "game_over",
    *(each.type for each in (Said, Delayed, DelayEnded, ChainStopped, EffectRan, Resigned)),
)
"""The events that set off no rule."""


class Argument(Struct, frozen=True):
    """What a house rule may compare an event's argument with. `names` is a kind that `Game.names` lists."""

    kind: Literal["number", "switch", "choice", "text"]
    choices: tuple[str, ...] = ()
    names: str = ""
    is_secret: bool = False


@cache
def arguments_of(declared: type[Event]) -> dict[str, Argument]:
    """By their names in JSON. One that is a list is compared item by item."""
    hints = get_type_hints(declared, include_extras=True)
    has_audience = declared.audience is not Event.audience
    return {
        each.encode_name: _argument(list(parts_of(hints[each.name])), has_audience and each.name != "seat")
        for each in msgspec.structs.fields(declared)
    }


def parts_of(hint: Any) -> Iterator[Any]:
    """A type, and all the types and marks in it."""
    yield hint
    for part in get_args(hint):
        yield from parts_of(part)


def _argument(parts: list[Any], is_secret: bool) -> Argument:
    choices = tuple(value for each in parts if get_origin(each) is Literal for value in get_args(each))
    names = next((each.kind for each in parts if isinstance(each, Names)), "")
    if choices:
        return Argument("choice", choices, is_secret=is_secret)
    if str in parts:
        return Argument("text", names=names, is_secret=is_secret)
    return Argument("switch" if bool in parts else "number", is_secret=is_secret)


def seen_by(events: Iterable[Event], seat: int | None) -> list[Event]:
    """The events that a seat may see. None stands for the whole room."""
    return [each for each in events if each.audience is None or seat in each.audience]
