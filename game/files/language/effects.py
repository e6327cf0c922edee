"""Reads effects, and the conditions and filters that they and house rules have."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple, cast

from msgspec import inspect
from msgspec.structs import replace

from game.core.box import Box
from game.core.conditions import (
    ALL,
    ANY,
    ANYTHING,
    EVENT,
    FILTER_NAMES,
    NOT,
    NOTHING,
    OPPONENT,
    SOME,
    TESTS,
    UNIT,
    Condition,
    Conditions,
    Filter,
    Sign,
)
from game.core.effects import (
    ADD,
    CHOOSE,
    LATER,
    NAMED_DETAILS,
    ROLL,
    SET,
    THAT,
    Choice,
    Effect,
    EffectKind,
    details_of,
)
from game.core.events import Argument, arguments_of
from game.core.house_rules import Counter
from game.core.marks import NAMES
from game.core.messages import Message, say
from game.core.names import find_name, plain, suggestion
from game.files.toml.converter import (
    Converter,
    as_choice,
    as_number,
    as_switch,
    as_text,
    as_whole,
    fields_of,
    marks_of,
)
from game.files.toml.reader import Entry, shortened

FEWEST_FACES, MOST_FACES = 2, 100
FEWEST_OPTIONS, MOST_OPTIONS = 1, 20

COMPARISON = re.compile(r"\s*(?P<sign>[^\d+−-]*?)\s*(?P<number>[+−-]?\d.*)?", re.DOTALL)
WITH_A_COUNT = re.compile(r"(?P<sign>[^\w]*)(?P<count>[^\W\d][\w.]*)")
NO_NUMBER = re.compile(r"\d\s*[-+*/<>]|\s[^\W\d]")
"""A range or a formula, where one number is due."""
COUNT_NAME = re.compile(r"(?P<minus>[-−]?)\s*(?P<count>[^\W\d][\w.]*)")
OTHER_SIGNS: dict[str, Sign] = {"": "==", "=": "==", "≥": ">=", "≤": "<=", "≠": "!=", "<>": "!="}
SLIPS = {"=>": ">=", "=<": "<=", "=!": "!="}
RESERVED = (ANY, ALL, NOT, UNIT, SOME, EVENT.rstrip("."), OPPONENT.rstrip("."))


class Mention(NamedTuple):
    """A name that only a whole set-up can vouch for. `Game.names` lists those of its kind."""

    kind: str
    name: str
    entry: Entry


class EffectReader(Converter):
    """`event` is the type of the one that sets off what is being read, if any."""

    def __init__(self, box: Box, counters: Sequence[Counter] = ()) -> None:
        self.box = box
        self.counters = {each.name: each for each in counters}
        self.mentions: list[Mention] = []
        self.event = ""

    def arguments_of(self, event: str) -> dict[str, Argument]:
        return arguments_of(self.box.event_type(event)) if event else {}

    @property
    def arguments(self) -> dict[str, Argument]:
        return self.arguments_of(self.event)

    def convert(self, entry: Entry, shape: inspect.Type) -> Any:
        """Where a field may name a component or hold one, a name stands for one that has nothing else."""
        kind = marks_of(shape).get(NAMES)
        if kind and isinstance(entry.value, str) and entry.value.strip():
            self.mention(kind, entry)
            if isinstance(shape, inspect.Metadata) and not isinstance(shape.type, inspect.StrType):
                entry = entry.holding({"name": entry.value})
        return super().convert(entry, shape)

    def struct(self, entry: Entry, struct: type) -> Any:
        if struct is Effect:
            return self._effect(entry)
        return self.filter(entry) if struct is Filter else super().struct(entry, struct)

    def built(self, entry: Entry, written: Mapping[str, Entry], struct: type) -> Any:
        """Any table may have an `if`, and may say in `name_kinds` which of its keys hold names."""
        built = super().built(entry, {key: each for key, each in written.items() if key != "if"}, struct)
        if "if" in written and "if" in fields_of(struct):
            built = replace(built, conditions=self.conditions(written["if"]))
        for key, kind in getattr(built, "name_kinds", {}).items():
            holds_names = key in written and not isinstance(written[key].value, dict)
            for each in written[key].items() if holds_names else ():
                if kind == "counts":
                    self.count_name(each, as_text(each))
                else:
                    self.mention(kind, each)
        return built

    def mention(self, kind: str, entry: Entry, spelling: str | None = None) -> str:
        name = shortened(as_text(entry) if spelling is None else spelling)
        if kind:
            self.mentions.append(Mention(kind, name, entry))
        return name

    def effects(self, entry: Entry, fewest: int = 0) -> tuple[Effect, ...]:
        return tuple(map(self._effect, entry.items(fewest)))

    def _effect(self, entry: Entry) -> Effect:
        named = entry.find("effect")
        if named is None:
            raise entry.lacking("effect")
        name = as_choice(named, self.box.effects)
        kind = self.box.effects[name]
        if not kind.that and (which := entry.find("which")):
            raise which.fault("rules-takes-no-that", effect=name)
        written = entry.table(effect_keys(name, kind))
        effect = Effect(
            effect=name,
            who=as_choice(written["who"], kind.who) if "who" in written else kind.who[0],
            details=details_of(self.built(entry, written, kind.details)) if kind.details else {},
            conditions=self.conditions(written["if"]) if "if" in written else (),
            **self._count(written.get("count"), kind),
            **self._branches(name, entry, written),
            **self._aim(written, kind),
        )
        for key, names in NAMED_DETAILS.items():
            if key in written and effect.details[key]:
                self.mention(names, written[key])
        return self._with_counter(effect, written) if name in (ADD, SET) else effect

    def _count(self, entry: Entry | None, kind: EffectKind) -> dict[str, Any]:
        low, high = kind.counts or (1, 1)
        usual = max(low, min(1, high))
        if entry is None:
            return {"count": usual}
        if isinstance(entry.value, str) and (parts := COUNT_NAME.fullmatch(entry.value.strip())):
            minus = "-" if parts["minus"] else ""
            return {"count": usual, "count_of": minus + self._numeric_count(entry, parts["count"])}
        return {"count": as_whole(entry, inspect.IntType(ge=low, le=high))}

    def _branches(self, name: str, entry: Entry, written: Mapping[str, Entry]) -> dict[str, Any]:
        def listed(key: str) -> Entry:
            return written.get(key, entry.holding([], key))

        if name == ROLL:
            return {"outcomes": tuple(map(self.effects, listed("outcomes").items(FEWEST_FACES, MOST_FACES)))}
        if name == CHOOSE:
            return {
                "options": tuple(
                    map(
                        partial(self.struct, struct=Choice),
                        listed("options").items(FEWEST_OPTIONS, MOST_OPTIONS),
                    )
                )
            }
        return {"do": self.effects(listed("do"), fewest=1)} if name == LATER else {}

    def _aim(self, written: Mapping[str, Entry], kind: EffectKind) -> dict[str, Any]:
        keys = [key for key in ("which", "units", "among") if key in written]
        if len(keys) > 1:
            raise written[keys[1]].fault("rules-aimed-twice", other=keys[0])
        if keys != ["which"]:
            return {key: self.filter(written[key]) for key in keys}
        which = as_choice(written["which"], (THAT,))
        if not any(name in self.arguments and not self.arguments[name].is_secret for name in kind.that):
            raise written["which"].fault("rules-no-that", event=self.event or "none")
        return {"which": which}

    def _with_counter(self, effect: Effect, written: Mapping[str, Entry]) -> Effect:
        name = written["counter"].name_among(
            self.counters, effect.details["counter"], "rules-unknown-counter"
        )
        is_for_units = effect.who == "target" or effect.which or effect.units or effect.among
        is_of_units = self.counters[name].per == "unit"
        if (is_for_units and not is_of_units) or (is_of_units and effect.who not in ("self", "target")):
            raise written["counter"].fault("rules-counter-owner", name=name, per=self.counters[name].per)
        return replace(effect, details={"counter": name})

    def filter(self, entry: Entry) -> Filter:
        written = entry.table(fields_of(Filter))
        carrying = written.get("carrying")
        if carrying is not None and isinstance(carrying.value, bool):
            written["carrying"] = carrying.holding(ANYTHING if carrying.value else NOTHING)
        for switch in [each for each in ("engaged", "routed") if each in written]:
            either = {as_switch(each): each for each in written.pop(switch).items(fewest=1)}
            if len(either) == 1:
                [written[switch]] = either.values()
        if "within" in written and "near" not in written:
            raise entry.lacking("near")
        for key, kind in FILTER_NAMES.items():
            for each in written[key].items(fewest=1) if key in written else ():
                self.mention(kind, each)
        return cast(Filter, self.built(entry, written, Filter))

    def conditions(self, table: Entry) -> Conditions:
        """Those on one count are kept together, as they would be written."""
        found = [each for key, entry in table.pairs() for each in self._conditions(key, entry)]
        counts = [each.count for each in found]
        return tuple(sorted(found, key=lambda each: counts.index(each.count)))

    def _conditions(self, key: str, entry: Entry) -> Iterator[Condition]:
        """TOML makes a table of a dotted key, unless it is in quotes."""
        first, dot, rest = (part.strip() for part in key.partition("."))
        word = plain(first)
        if dot and word in (*RESERVED, *self.box.named_counts):
            entry = entry.holding({rest: entry.value})
        if word == ANY:
            # A lone table would be one alternative, all of whose keys must hold, which nobody means.
            if isinstance(entry.value, dict) and len(entry.value) > 1:
                raise entry.fault("rules-any-needs-list")
            yield Condition(ANY, "==", 1, parts=tuple(map(self.conditions, entry.items(fewest=1))))
        elif word == ALL:
            yield from (each for table in entry.items(fewest=1) for each in self.conditions(table))
        elif word == NOT:
            yield from (Condition(NOT, "==", 1, parts=(self.conditions(each),)) for each in entry.items(1))
        elif word in (UNIT, SOME) and self.box.has_units:
            yield from (Condition(word, "==", 1, unit=self.filter(each)) for each in entry.items(fewest=1))
        else:
            yield from self._dotted(word if dot and isinstance(entry.value, dict) else key, entry)

    def _dotted(self, key: str, entry: Entry) -> Iterator[Condition]:
        last = plain(key).rpartition(".")[2]
        if f"{last}." in (EVENT, OPPONENT) or (
            last in self.box.named_counts and isinstance(entry.value, dict)
        ):
            for name, inner in entry.pairs():
                yield from self._dotted(f"{key}.{name}", inner)
        else:
            yield from self._tests(entry, self.count_name(entry, key))

    def count_name(self, entry: Entry, spelling: str) -> str:
        spelling = plain(spelling)
        if spelling.startswith(EVENT):
            if not self.event:
                raise entry.fault("rules-no-event")
            name = entry.name_among(self.arguments, spelling.removeprefix(EVENT), "rules-unknown-argument")
            if self.arguments[name].is_secret:
                raise entry.fault("rules-secret-argument", name=name, event=self.event)
            return EVENT + name
        prefix = OPPONENT if spelling.startswith(OPPONENT) else ""
        family, dot, thing = spelling.removeprefix(prefix).partition(".")
        if dot and family in self.box.named_counts:
            return f"{prefix}{family}.{self.mention(self.box.named_counts[family], entry, thing)}"
        known = (*self.box.counts, *self.counters, *(f"{each}.NAME" for each in self.box.named_counts))
        if found := find_name(spelling.removeprefix(prefix), known):
            return prefix + found
        name = shortened(spelling.removeprefix(prefix))
        raise entry.fault("rules-unknown-count", name=name, hint=self._count_hint(name, known))

    def _count_hint(self, name: str, known: Sequence[str]) -> Message:
        """It may also be meant for an event's argument, an opponent's count, or a word such as `any`."""
        if name in self.arguments:
            return say("core-did-you-mean", name=EVENT + name)
        if name.startswith(OPPONENT.rstrip(".")):
            return say("core-did-you-mean", name=OPPONENT + (name.partition(".")[2] or "COUNT"))
        return suggestion(name, (*known, ANY, ALL, NOT))

    def _argument(self, count: str) -> Argument:
        return self.arguments[count.removeprefix(EVENT)] if count.startswith(EVENT) else Argument("number")

    def _numeric_count(self, entry: Entry, spelling: str) -> str:
        count = self.count_name(entry, spelling)
        if self._argument(count).kind != "number":
            raise entry.fault("rules-not-a-count", name=count)
        return count

    def _tests(self, entry: Entry, count: str) -> Iterator[Condition]:
        """A list of comparisons must all hold, which is how a range is written.

        For an event's argument, a list of plain values is a choice.
        """
        argument, items = self._argument(count), entry.items(fewest=1)
        if argument.kind != "number":
            yield Condition(count, "==", 0, values=tuple(self._value(each, argument) for each in items))
        elif count.startswith(EVENT) and len(items) > 1 and all(type(each.value) is int for each in items):
            yield Condition(count, "==", 0, values=tuple(map(as_text, items)))
        else:
            yield from (self._comparison(each, count) for each in items)

    def _value(self, entry: Entry, argument: Argument) -> str:
        if str(entry.value).lstrip().startswith("!"):
            raise entry.fault("rules-value-needs-not")
        if argument.kind == "switch":
            return str(as_switch(entry)).lower()
        return as_choice(entry, argument.choices) if argument.choices else self.mention(argument.names, entry)

    def _comparison(self, entry: Entry, count: str) -> Condition:
        if isinstance(entry.value, bool):
            return Condition(count, "==", int(entry.value))
        text = " ".join(as_text(entry).split())
        named = WITH_A_COUNT.fullmatch(text)
        if named and (named["sign"] or "." in text or find_name(text, (*self.box.counts, *self.counters))):
            return Condition(
                count, _sign(entry, named["sign"]), 0, self._numeric_count(entry, named["count"])
            )
        parts = COMPARISON.fullmatch(text)
        if parts is None or parts["number"] is None or NO_NUMBER.search(parts["number"]):
            raise entry.mismatch("rules-not-comparison")
        sign, written = _sign(entry, parts["sign"]), entry.holding(parts["number"])
        if count.startswith(EVENT) and not (number := as_number(written)).is_integer():
            return Condition(count, sign, number)
        return Condition(count, sign, as_whole(written, inspect.IntType()))


def _sign(entry: Entry, written: str) -> Sign:
    spelling = written.replace(" ", "")
    sign = OTHER_SIGNS.get(spelling, cast(Sign, spelling))
    if sign not in TESTS:
        hint = suggestion(SLIPS.get(spelling, spelling), TESTS)
        raise entry.fault("rules-unknown-sign", sign=shortened(written), hint=hint)
    return sign


def effect_keys(name: str, kind: EffectKind) -> list[str]:
    keys = ["effect", "who", "if"]
    keys += ["count"] if kind.counts else []
    keys += {ROLL: ["outcomes"], LATER: ["do"], CHOOSE: ["options"]}.get(name, [])
    keys += ["which"] if kind.that else []
    keys += ["units", "among"] if kind.on_units else []
    return keys + list(fields_of(kind.details) if kind.details else [])
