"""The editor of an `if`: a line for each condition."""

from collections.abc import Mapping
from functools import partial

from msgspec.structs import replace

from game.core.conditions import (
    ANY,
    EVENT,
    NOT,
    SIGN_NAMES,
    SOME,
    UNIT,
    Condition,
    Conditions,
    Filter,
    Sign,
)
from game.core.effects import LARGEST_COUNTER
from game.core.events import Argument
from game.core.messages import Wording, say
from game.core.words import LENGTHS
from game.ui.context import CONTEXT
from game.ui.kit.widget import Widget
from game.ui.screens.dialog import Entry
from game.ui.workshop import counts
from game.ui.workshop.filters import FilterEditor
from game.ui.workshop.form import link
from game.ui.workshop.popups import Number, Section
from game.ui.workshop.scope import Change, Scope, at, editing, entries, remover, spliced
from game.ui.workshop.sentence import Phrase, indented, line, lines, part, phrase

LIMITS = (-LARGEST_COUNTER, LARGEST_COUNTER)
DEEPEST, MOST_EXAMPLES = 3, 3


class ConditionEditor:
    """`lead` is the text of the first line, which has the argument `condition`."""

    def __init__(self, scope: Scope, depth: int = 0) -> None:
        self.scope = scope
        self.depth = depth

    def widget(
        self, key: str, conditions: Conditions, change: Change[Conditions], lead: str = "workshop-if"
    ) -> Widget:
        """The lines, and a button that adds one."""
        return lines(*self.lines(key, conditions, change, lead), self.adder(key, conditions, change))

    def adder(self, key: str, conditions: Conditions, change: Change[Conditions]) -> Widget:
        add = partial(self.ask, f"{key}-add", at(conditions, len(conditions), change))
        label = say("workshop-add-another-condition" if conditions else "workshop-add-condition")
        return link(f"{key}-add", label, add)

    def lines(self, key: str, conditions: Conditions, change: Change[Conditions], lead: str) -> list[Widget]:
        def edit_or_drop(index: int, new: Condition | None) -> None:
            change(spliced(conditions, index, *filter(None, [new])))

        rows: list[Widget] = []
        for index, condition in enumerate(conditions):
            own, edit = f"{key}-{index}", partial(edit_or_drop, index)
            said = phrase("workshop-and-if" if index else lead, condition=self._phrase(own, condition, edit))
            rows.append(
                line(said, self._menu(own, conditions, index, change), remover(own, partial(edit, None)))
            )
            if condition.parts:
                rows.append(self._parts(own, condition, edit))
        return rows

    def ask(self, key: str, take: Change[Condition], old: Condition | None = None) -> None:
        """Offer all that a condition can be about. One that takes the place of `old` keeps its test."""
        scope, chosen = self.scope, old.count if old else ""
        start = partial(self._start, key, take, old)
        of_event = [
            Entry(
                f"choice-{count}",
                scope.words.count(count),
                partial(start, count),
                self._examples(count, argument),
                chosen=count == chosen,
            )
            for count, argument in counts.event_counts(scope).items()
        ]
        of_game: list[Entry] = []
        for count in scope.counts:
            if statements := self._statements(count):
                labels = self._labels(statements)
                of_game += [
                    Entry(
                        f"choice-{count}-{each.number}", labels[each], partial(take, each), chosen=each == old
                    )
                    for each in statements
                ]
            else:
                of_game += entries(counts.labels_of(scope, [count]), chosen, start)
        scope.pick(
            key,
            Section(of_event, say("workshop-of-event")),
            counts.counters_section(scope, key, chosen, start),
            Section([*of_game, counts.opponents_entry(scope, key, chosen, start)], say("workshop-of-game")),
            Section(self._about_units(take, old), say("workshop-of-units")),
        )

    def _examples(self, count: str, argument: Argument) -> Wording:
        """An argument's name alone may say little."""
        values = [CONTEXT.texts.plain(each) for each in (self._values(count, argument) or {}).values()]
        return ", ".join(values[:MOST_EXAMPLES]) + "…" * (len(values) > MOST_EXAMPLES)

    def _about_units(self, take: Change[Condition], old: Condition | None) -> list[Entry]:
        offered = (UNIT, SOME) if self.scope.has_unit else (SOME,)
        labels = {each: say(f"workshop-new-{each}-condition") for each in offered if self.scope.box.has_units}
        wanted = old.unit if old and old.unit else Filter()
        return entries(labels, old and old.count, lambda count: take(Condition(count, "==", 1, unit=wanted)))

    def _start(self, key: str, take: Change[Condition], old: Condition | None, count: str) -> None:
        argument = counts.argument_of(self.scope, count) or counts.NUMBER
        if argument.kind == "number":
            is_comparison = old and not (old.values or old.unit or self._is_statement(old))
            kept = replace(old, count=count) if old and is_comparison else Condition(count, ">=", 1)
            take(kept if count.startswith(EVENT) else replace(kept, number=round(kept.number)))
        elif old is None or old.count != count:
            labels = self._values(count, argument)
            self.scope.ask_name(
                key, labels, "", lambda value: take(Condition(count, "==", 0, values=(value,)))
            )

    def _values(self, count: str, argument: Argument) -> Mapping[str, Wording] | None:
        if argument.names:
            return self.scope.names(argument.names)
        values = ("true", "false") if argument.kind == "switch" else argument.choices
        return {each: self.scope.words.value(each, count.removeprefix(EVENT)) for each in values} or None

    def _statements(self, count: str) -> list[Condition]:
        """A count that is only ever 1 or 0 has a text for each."""
        topics = (self.scope.box.name, "core")
        is_worded = count not in self.scope.names("counters") and all(
            any(CONTEXT.texts.has(f"{topic}-count-{count}-{word}") for topic in topics)
            for word in ("yes", "no")
        )
        return [Condition(count, "==", number) for number in (1, 0)] if is_worded else []

    def _labels(self, statements: list[Condition]) -> dict[Condition, Wording]:
        return {each: self.scope.words.condition(each) for each in statements}

    def _is_statement(self, condition: Condition) -> bool:
        return condition in self._statements(condition.count)

    def _menu(self, key: str, conditions: Conditions, index: int, change: Change[Conditions]) -> Widget:
        condition, edit, anchor = conditions[index], at(conditions, index, change), f"{key}-more"

        def add(new: Condition) -> None:
            change(spliced(conditions, index, condition, new))

        def allow(new: Condition) -> None:
            parts = condition.parts if condition.count == ANY else ((condition,),)
            edit(Condition(ANY, "==", 1, parts=(*parts, (new,))))

        opposite = (
            condition.parts[0]
            if condition.count == NOT
            else (Condition(NOT, "==", 1, parts=((condition,),)),)
        )
        deny = partial(change, spliced(conditions, index, *opposite))
        may_nest = self.depth < DEEPEST
        return self.scope.menu(
            key,
            Entry("and", say("workshop-and-also"), partial(self.ask, anchor, add)),
            Entry("or", say("workshop-or-else"), partial(self.ask, anchor, allow)) if may_nest else None,
            Entry("not", say("workshop-opposite"), deny) if may_nest or condition.count == NOT else None,
        )

    def _parts(self, key: str, condition: Condition, change: Change[Condition | None]) -> Widget:
        """A part goes with its last condition, and the whole with its last part."""

        def edit(index: int, conditions: Conditions) -> None:
            parts = spliced(condition.parts, index, *filter(None, [conditions]))
            change(replace(condition, parts=parts) if parts else None)

        inner, rows = ConditionEditor(self.scope, self.depth + 1), list[Widget]()
        for index, conditions in enumerate(condition.parts):
            lead, own = "workshop-or-if" if index else "workshop-first-if", f"{key}-{index}"
            always = line(
                phrase(lead, condition=say("workshop-always")), remover(own, partial(edit, index, ()))
            )
            rows += inner.lines(own, conditions, partial(edit, index), lead) or [always]
        return indented(*rows)

    def _phrase(self, key: str, condition: Condition, change: Change[Condition | None]) -> Phrase:
        scope, count = self.scope, condition.count
        if condition.parts:
            return phrase(f"workshop-condition-{count}")
        ask = partial(self.ask, key, change, condition)
        if condition.unit is not None:
            units = FilterEditor(scope).phrase(
                f"{key}-units", condition.unit, editing(condition, change, "unit")
            )
            fits = count == SOME or scope.has_unit
            return [scope.part(key, say(f"workshop-condition-{count}"), ask, fits), " ", *units]
        if self._is_statement(condition):
            return [part(key, scope.words.condition(condition), ask)]
        argument = counts.argument_of(scope, count)
        fits = argument is not None and (argument.kind == "number") == _is_of_numbers(condition, argument)
        subject = scope.part(key, scope.words.count(count), ask, fits)
        if not condition.values:
            sign, number = self._sign(key, condition, change), self._number(key, condition, change)
            return phrase("core-condition", count=subject, sign=sign, number=number)

        def edit(values: tuple[str, ...]) -> None:
            change(replace(condition, values=values) if values else None)

        own = {each: scope.words.value(each, count.removeprefix(EVENT)) for each in condition.values}
        labels = self._values(count, argument) if argument else own
        values = scope.alternatives(f"{key}-value", labels, condition.values, edit)
        return phrase("core-condition-among", count=subject, values=values)

    def _sign(self, key: str, condition: Condition, change: Change[Condition]) -> Widget:
        signs: dict[Sign, Wording] = {sign: say(f"core-sign-{name}") for sign, name in SIGN_NAMES.items()}
        return self.scope.choice(f"{key}-sign", signs, condition.sign, editing(condition, change, "sign"))

    def _number(self, key: str, condition: Condition, change: Change[Condition]) -> Widget:
        value = float(condition.number) if condition.count.startswith(EVENT) else condition.number
        amount = counts.Amount(
            Number(say("workshop-number"), value, LIMITS, condition.count in LENGTHS),
            condition.other,
            fix=lambda number: change(replace(condition, number=number, other="")),
            read=lambda count: change(replace(condition, number=0, other=count)),
        )
        return amount.part(self.scope, f"{key}-number")


def _is_of_numbers(condition: Condition, argument: Argument) -> bool:
    """A list of values may be of numbers, if that is what the argument is."""
    if not condition.values:
        return True
    return argument.kind == "number" and all(each.removeprefix("-").isdecimal() for each in condition.values)
