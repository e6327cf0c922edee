"""What happened in a step, for the animation, the log, house rules and statistics.

An event is a Struct, whose class gives its type: `TurnMissed` is `turn_missed`. A save's events are checked
against these declarations as it is read, so that the table and the lab can trust them.
"""

from collections.abc import Callable, Iterable
from typing import Annotated, Any, ClassVar

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType

from game.core.chance import DIE_FACES
from game.core.effects import Effect
from game.core.names import snake_case

LARGEST = 10**18


class Names(Struct, frozen=True):
    """Marks an argument that names something: `exists` takes it, the game, and the state after the step."""

    exists: Callable[[Any, Any, Any], bool]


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
    def args(self) -> dict[str, Any]:
        """By their names in JSON, which are also those that the texts use."""
        args = self.as_json()
        del args["type"]
        return args

    def as_json(self) -> dict[str, Any]:
        return {name: _with_lists(value) for name, value in msgspec.to_builtins(self).items()}


def _with_lists(value: Any) -> Any:
    return [_with_lists(each) for each in value] if isinstance(value, tuple) else value


class SeatEvent(Event, frozen=True):
    """Something that happens to one seat, for which it sets off house rules."""

    seat: Seat


class HouseRule(SeatEvent, frozen=True):
    """It comes just before the events of the rule's effects."""

    name: str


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


RULE_EVENTS = (HouseRule, ChainStopped, EffectRan)
"""The events that all games share."""


def seen_by(events: Iterable[Event], seat: int | None) -> list[Event]:
    """The events that a seat may see. None stands for the whole room."""
    return [each for each in events if each.audience is None or seat in each.audience]
