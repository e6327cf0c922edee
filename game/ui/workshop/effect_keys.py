"""The keys of one effect, from its declaration: whom it falls on, its number and its details."""

import dataclasses
from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from msgspec import NODEFAULT, inspect
from msgspec.structs import replace

from game.core.conditions import Filter
from game.core.documents import as_json
from game.core.effects import ADD, LATER, NAMED_DETAILS, SET, THAT, Effect
from game.core.house_rules import Counter
from game.core.messages import Wording, in_both_languages, say
from game.core.names import find_name
from game.core.words import LENGTHS, VARIABLE
from game.files.toml.converter import LONGEST_TEXT, fields_of
from game.ui.context import CONTEXT
from game.ui.screens.dialog import Entry
from game.ui.workshop.counts import Amount
from game.ui.workshop.effect_sentence import OTHER_TEXT, Setting, effect_phrase
from game.ui.workshop.filters import FilterEditor
from game.ui.workshop.form import bare, choice_name, field_name, limits_of
from game.ui.workshop.popups import Number, Section, Text
from game.ui.workshop.scope import Change, Scope, editing, entries
from game.ui.workshop.sentence import Phrase

COUNTER, FRENCH = "counter", "_fr"
UNITS, AMONG = "units", "among"
THAT_OWN, TARGET_UNIT = "that_own", "target_unit"
"""An event that has a target names two units, and `who = "self"` takes the other."""
FOR_UNITS = ("target", THAT, THAT_OWN, UNITS, AMONG)
ONE_OF = ("neutral", "token", "reserve")
"""A `spawn` brings on one thing, so each of these keys empties the others."""
MOST_COMPARED = 6
"""So many other values are enough to find the words that tell a key."""


def new_effect(scope: Scope, name: str, counter: str = "") -> Effect:
    """With the usual value for each key, and the first for one that has none."""
    kind = scope.box.effects[name]
    low, high = kind.counts or (1, 1)
    fields = fields_of(kind.details) if kind.details else {}
    details = {
        key: counter if key == COUNTER else _first_value(scope, key, each) for key, each in fields.items()
    }
    details = {key: value for key, value in details.items() if value is not None}
    if fields.keys() >= {*ONE_OF}:
        neutral = next(iter(scope.names(NAMED_DETAILS["neutral"])), "")
        details |= {"neutral": neutral} if neutral else {"token": "token"}
    return Effect(name, kind.who[0], max(low, min(1, high)), details=details)


def _first_value(scope: Scope, key: str, field: inspect.Field) -> Any:
    if field.default is not NODEFAULT:
        return as_json(field.default)
    shape = bare(field.type)
    if isinstance(shape, inspect.IntType | inspect.FloatType):
        return limits_of(shape)[0]
    return next(iter(_values(scope, key, field) or [CONTEXT.texts.plain(say("workshop-new-text"))]))


def _values(scope: Scope, key: str, field: inspect.Field) -> Mapping[Any, Wording] | None:
    """Those of a detail that is picked from a list."""
    shape, none = bare(field.type), say(f"workshop-no-{key}", fallback=say("workshop-choice-none"))
    if isinstance(shape, inspect.BoolType):
        return {each: say(f"core-value-{str(each).lower()}") for each in (True, False)}
    may_be_blank = {field.default: none} if field.default in (None, "") else {}
    if isinstance(shape, inspect.LiteralType):
        return {each: choice_name(scope.box.name, str(each)) for each in shape.values} | may_be_blank
    return may_be_blank | dict(scope.names(NAMED_DETAILS[key])) if key in NAMED_DETAILS else None


class EffectKeys:
    """An effect on units has one aim: a word for `who`, the event's unit, or a filter.

    Any other has its `who` and its `which` apart. `swap` offers other effects, from a widget's key.
    """

    def __init__(
        self, scope: Scope, key: str, effect: Effect, change: Change[Effect], swap: Change[str]
    ) -> None:
        self.swap = swap
        self.scope = scope
        self.key = key
        self.effect = effect
        self.change = change
        self.kind = scope.box.effects[effect.effect]
        self.counter = scope.words.counters.get(effect.details.get(COUNTER, ""))
        self.has_that = any(each in scope.arguments for each in self.kind.that)
        self.aim = self._present_aim()

    def _present_aim(self) -> str:
        effect = self.effect
        if effect.units or effect.among:
            return UNITS if effect.units else AMONG
        if not (effect.which and self.kind.on_units):
            return effect.who
        return THAT_OWN if effect.who == "self" and THAT_OWN in self._aims() else THAT

    def phrase(self) -> tuple[Phrase, list[Setting]]:
        """And the settings that it does not tell, since they are as usual."""
        scope, effect, units = self.scope, self.effect, []
        if wanted := effect.units or effect.among:
            units = FilterEditor(scope).phrase(
                f"{self.key}-units", wanted, editing(effect, self.change, self.aim)
            )
        count: Phrase = [self._amount().part(scope, f"{self.key}-count-of")] if effect.count_of else []
        # What changes a few words has its pick before what may reword the whole.
        details = list(self._details())
        first, last = (details, []) if self.counter else ([], details)
        settings = [*first, *self._count(), *self._who(), *last, *self._which()]
        return effect_phrase(scope, effect, settings, units, count)

    def _amount(self) -> Amount:
        effect, limits = self.effect, self.kind.counts or (1, 1)
        title = say("workshop-how-much" if limits[0] < 0 and effect.effect != SET else "workshop-how-many")
        usual = new_effect(self.scope, effect.effect).count
        take_that = partial(self.change, replace(effect, which=THAT, count=usual, count_of=""))
        is_offered = self.has_that and not (self.kind.on_units or effect.which)
        return Amount(
            Number(title, effect.count, limits, effect.details.get("stat") in LENGTHS),
            effect.count_of,
            fix=lambda number: self.change(replace(effect, count=number, count_of="")),
            read=lambda count: self.change(replace(effect, count=usual, count_of=count)),
            may_be_minus=limits[0] < 0,
            more=Entry("that", say("workshop-take-that"), take_that, icon_name="bolt")
            if is_offered
            else None,
        )

    def _count(self) -> Iterator[Setting]:
        if self.kind.counts is None:
            return
        effect = self.effect
        count = 2 if effect.count_of else effect.count + (1 if effect.count >= 0 else -1)
        shown = VARIABLE if effect.count_of else say("ui-number", number=effect.count)
        other, ask = replace(effect, count=count, count_of=""), partial(self._amount().ask, self.scope)
        is_usual = bool(effect.which) and effect.count == 1
        yield Setting(f"{self.key}-count", say("workshop-how-many"), shown, [other], ask, is_usual=is_usual)

    def _which(self) -> Iterator[Setting]:
        effect = self.effect
        if self.kind.on_units or not (self.has_that or effect.which):
            return
        labels = {each: say(f"workshop-aim-{each or 'usual'}") for each in ("", THAT)}
        offered = {each: replace(effect, which=each) for each in (labels if self.has_that else [""])}
        ask = partial(self._ask_among, offered, labels, effect.which)
        others = [replace(effect, which="" if effect.which else THAT)]
        title, shown = say("workshop-which"), labels[effect.which]
        yield Setting(
            f"{self.key}-which", title, shown, others, ask, self.has_that, is_usual=not effect.which
        )

    def _aims(self) -> list[str]:
        aims = list(self.kind.who)
        if self.kind.on_units:
            has_two_units = self.has_that and TARGET_UNIT in self.scope.arguments and "self" in aims
            aims += [THAT] * self.has_that + [THAT_OWN] * has_two_units + [UNITS, AMONG]
        if self.counter is None:
            return aims
        if self.counter.per == "unit":
            return [each for each in aims if each in ("self", *FOR_UNITS)]
        return [each for each in aims if each not in FOR_UNITS]

    def _aimed(self, aim: str) -> Effect:
        """A filter is kept from `units` to `among`."""
        effect, who = self.effect, self.kind.who
        if not self.kind.on_units:
            return replace(effect, who=aim)
        unaimed = replace(
            effect, who="target" if "target" in who else who[0], which="", units=None, among=None
        )
        if aim in (UNITS, AMONG):
            return replace(unaimed, **{aim: effect.units or effect.among or Filter()})
        if aim in who:
            return replace(unaimed, who=aim)
        return replace(unaimed, which=THAT, who="self" if aim == THAT_OWN else unaimed.who)

    def _who(self) -> Iterator[Setting]:
        scope, aims = self.scope, self._aims()
        is_common = self.counter is not None and self.counter.per == "table"
        if self.aim in aims and (len(aims) == 1 or is_common):
            return
        on_unit = self.counter.per == "unit" if self.counter else self.kind.who[0] == "target"
        labels = {
            aim: say(
                f"workshop-aim-{aim}", on_unit=on_unit, in_rule=scope.in_rule, fallback=scope.words.who(aim)
            )
            for aim in (*aims, self.aim)
        }
        offered = {aim: self._aimed(aim) for aim in aims}
        others = [each for aim, each in offered.items() if aim != self.aim]
        title = say(f"workshop-for-{self.effect.effect}", fallback=say("workshop-for"))
        ask = partial(self._ask_among, offered, labels, self.aim)
        is_usual = self.effect.effect == LATER and self.aim == "self"
        yield Setting(f"{self.key}-who", title, labels[self.aim], others, ask, self.aim in aims, is_usual)

    def _ask_among(
        self, offered: Mapping[str, Effect], labels: Mapping[str, Wording], chosen: str, key: str
    ) -> None:
        """Each is shown with the sentence that it would give."""
        scope, listed = self.scope, []
        for name, effect in offered.items():
            is_short = not (effect.do or effect.options)
            note = scope.words.effects([replace(effect, conditions=())], scope.in_rule) if is_short else ""
            take = partial(self.change, self.effect if name == chosen else effect)
            listed.append(Entry(f"choice-{name}", labels[name], take, note, chosen=name == chosen))
        swap = Entry("replace", say("workshop-another-effect"), partial(self.swap, key), icon_name="pencil")
        scope.pick(key, Section(listed), Section([swap]))

    def _with(self, **details: Any) -> Effect:
        """A key that may be left out has no value until it is given."""
        emptied = dict.fromkeys(ONE_OF, "") if any(map(details.get, ONE_OF)) else {}
        given = (self.effect.details | emptied | details).items()
        return replace(self.effect, details={name: value for name, value in given if value is not None})

    def _details(self) -> Iterator[Setting]:
        fields = fields_of(self.kind.details) if self.kind.details else {}
        for name, field in fields.items():
            if self.effect.effect in (ADD, SET):
                yield self._counter()
            elif not (name.endswith(FRENCH) and name.removesuffix(FRENCH) in fields):
                setting = self._detail(name, field, name + FRENCH in fields)
                # It would reword the whole sentence, so it waits in the menu.
                is_idle = name in ONE_OF and not self.effect.details.get(name)
                yield dataclasses.replace(setting, others=[]) if is_idle else setting

    def _detail(self, name: str, field: inspect.Field, has_french: bool) -> Setting:
        scope, key, value = self.scope, f"{self.key}-{name}", self.effect.details.get(name)
        title, shape, is_usual = field_name(name), bare(field.type), value == field.default

        def take(new: Any) -> None:
            self.change(self._with(**{name: new}))

        if (labels := _values(scope, name, field)) is not None:
            chosen = (
                find_name(value, filter(None, labels)) or value if name in NAMED_DETAILS and value else value
            )
            others = [self._with(**{name: each}) for each in labels if each != chosen][-MOST_COMPARED:]
            listed = Section(entries(labels, chosen, take), title)
            return Setting(
                key,
                title,
                labels.get(chosen, str(value)),
                others,
                lambda at: scope.pick(at, listed),
                chosen in labels,
                is_usual,
            )
        if isinstance(shape, inspect.IntType | inspect.FloatType):
            given = limits_of(shape)[0] if value is None else value
            number = Number(
                title, float(given) if isinstance(shape, inspect.FloatType) else int(given), limits_of(shape)
            )
            usual = Entry("none", say("workshop-as-usual"), partial(take, None), chosen=value is None)
            shown = usual.label if value is None else say("ui-number", number=value)
            more, others = (
                Section([usual] if field.default is None else []),
                [self._with(**{name: given + 1})],
            )
            return Setting(
                key,
                title,
                shown,
                others,
                lambda at: scope.ask_number(at, number, take, more),
                is_usual=is_usual,
            )
        return self._text(name, field, has_french)

    def _text(self, name: str, field: inspect.Field, has_french: bool) -> Setting:
        key, details, shape = f"{self.key}-{name}", self.effect.details, bare(field.type)
        longest = getattr(shape, "max_length", None) or LONGEST_TEXT
        text = Text(field_name(name), details.get(name, ""), details.get(name + FRENCH), longest)

        def written(value: str, french: str) -> Effect:
            return self._with(**{name: value}, **({name + FRENCH: french} if has_french else {}))

        def take(value: str, french: str) -> None:
            if value or not field.required:
                self.change(written(value, french))

        shown = in_both_languages(text.value, text.french or "") or say("workshop-choice-none")
        ask, is_usual = partial(self.scope.ask_text, text=text, change=take), text.value == field.default
        return Setting(key, text.title, shown, [written(OTHER_TEXT, "")], ask, is_usual=is_usual)

    def _counter(self) -> Setting:
        key, name = f"{self.key}-{COUNTER}", self.effect.details[COUNTER]
        other = self._with(counter=OTHER_TEXT)
        return Setting(key, field_name(COUNTER), name, [other], self._ask_counter, bool(self.counter))

    def _ask_counter(self, key: str) -> None:
        """A filter is never dropped, so an effect that has one is offered only the counters of units."""
        scope, aim = self.scope, self.aim

        def take(counter: Counter) -> None:
            effect = self._with(counter=counter.name)
            is_for_units = counter.per == "unit"
            stays = aim == "self" or (aim in FOR_UNITS) == is_for_units
            self.change(effect if stays else replace(effect, who="self", which=""))

        has_filter = aim in (UNITS, AMONG)
        offered = [
            Entry(f"choice-{each.name}", each.title, partial(take, each), chosen=each == self.counter)
            for each in scope.counters
            if each.per == "unit" or not has_filter
        ]
        new = scope.new_counter(key, take, "unit" if aim in FOR_UNITS else "seat")
        scope.pick(key, Section([*offered, new], say("workshop-counters")))
