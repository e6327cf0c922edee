"""What a house-rules file declares besides components: `[[counters]]`, `[[rules]]` and `[[actions]]`."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from game.core.conditions import EVENT, Conditions, Filter, all_conditions, counts_in
from game.core.effects import LARGEST_COUNTER, THAT, Effect, all_effects, conditions_of
from game.core.events import HouseRule
from game.core.messages import Wording, in_both_languages
from game.core.names import plain

Once = Literal["game", "round", "seat", "turn", "unit", "object"]
RuleKind = Literal["trigger", "standing", "action", "reminder"]
Tally = Annotated[int, Meta(ge=-LARGEST_COUNTER, le=LARGEST_COUNTER)]

LARGEST_MODIFIER = 20

ANNOUNCE = Effect(HouseRule.type)
"""Heads a fired rule's effects while they wait, so that its event comes just before theirs."""
MAY = Effect("may")
"""Comes before even that, in a rule that asks first."""
DUE = Effect("due")
"""Heads the effects of a `later`, once their turn has come."""
MARKERS = (ANNOUNCE.effect, MAY.effect, DUE.effect)


class Counter(Struct, frozen=True, kw_only=True):
    """A number that rules keep. It stops at `min` and at `max`."""

    name: str
    label: str = ""
    label_fr: str = ""
    start: Tally = 0
    per: Literal["seat", "table", "unit"] = "seat"
    min: Tally | None = None
    max: Tally | None = None

    @property
    def title(self) -> Wording:
        return in_both_languages(self.label or self.name.replace("_", " "), self.label_fr)

    def bounded(self, value: int) -> int:
        lowest = -LARGEST_COUNTER if self.min is None else self.min
        return max(lowest, min(value, LARGEST_COUNTER if self.max is None else self.max))


class Rule(Struct, frozen=True, kw_only=True):
    """Any of the four kinds. `name` is never empty: a rule with none is called by its number.

    An entry of `forbid` is the first word of an action, or its first two. A value of `modify` may name a
    count, perhaps after a minus sign. It leaves at least `floor_percent` of the usual stat.
    """

    name: str
    name_fr: str = ""
    is_action: bool = False
    label: str = ""
    label_fr: str = ""
    on: str = ""
    conditions: Conditions = field(default=(), name="if")
    units: Filter | None = None
    may: bool = False
    once: Once | None = None
    ends_turn: bool = False
    forbid: tuple[str, ...] = ()
    settings: dict[str, bool | int | float | str] = field(default_factory=dict, name="set")
    modify: dict[str, int | str] = field(default_factory=dict)
    floor_percent: int | None = None
    text: str = ""
    text_fr: str = ""
    do: tuple[Effect, ...] = ()

    @property
    def kind(self) -> RuleKind:
        if self.is_action:
            return "action"
        if self.do:
            return "trigger"
        return "standing" if self.forbid or self.settings or self.modify else "reminder"

    @property
    def title(self) -> Wording:
        if self.is_action:
            return in_both_languages(self.label or self.name.replace("_", " "), self.label_fr)
        return in_both_languages(self.name, self.name_fr)

    @property
    def script(self) -> tuple[Effect, ...]:
        """What is put on a game's agenda when the rule fires."""
        return (MAY, ANNOUNCE, *self.do) if self.may else (ANNOUNCE, *self.do)

    def counts_read(self) -> Iterator[str]:
        yield from counts_in(self.conditions)
        yield from counts_read_by(self.do)
        yield from (by.removeprefix("-") for by in self.modify.values() if isinstance(by, str))

    @property
    def reads_event(self) -> bool:
        in_conditions = any(name.startswith(EVENT) for name in counts_in(self.conditions))
        in_conditions |= _is_near_that(each.unit for each in all_conditions(self.conditions))
        return in_conditions or self.keeps_event or self.once == "object"

    @property
    def keeps_event(self) -> bool:
        """Whether its effects look at the event, so that its script must remember it."""
        takes_that = any(each.which or _is_about_an_object(each) for each in all_effects(self.do))
        takes_that |= _is_near_that(each.units or each.among for each in all_effects(self.do))
        takes_that |= _is_near_that(each.unit for each in all_conditions(conditions_of(self.do)))
        return takes_that or any(name.startswith(EVENT) for name in counts_read_by(self.do))


def _is_about_an_object(effect: Effect) -> bool:
    """An effect's `what` is the event's own object, unless it names another."""
    return "what" in effect.details or plain(effect.details.get("at", "")) == THAT


def _is_near_that(filters: Iterable[Filter | None]) -> bool:
    return any(THAT in map(plain, each.near) or _is_near_that([each.excluded]) for each in filters if each)


def counts_read_by(effects: tuple[Effect, ...]) -> Iterator[str]:
    yield from counts_in(conditions_of(effects))
    yield from (each.count_of.removeprefix("-") for each in all_effects(effects) if each.count_of)
