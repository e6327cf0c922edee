"""Warnings of what a house-rules file says in vain: a rule that can never fire, a counter that nothing reads.

None may be false, so each rests on what is certain for any number of players.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import TypeVar

from game.catalogue import CATALOGUE, game_class
from game.core.conditions import EVENT, OPPONENT, Condition, Conditions
from game.core.effects import ADD, LATER, SET, THAT, Effect, all_effects
from game.core.events import Acted, CounterChanged, HouseRule, arguments_of
from game.core.house_rules import Rule, counts_read_by
from game.core.limits import Limits, effects_of
from game.core.messages import Message, Wording, say
from game.core.names import find_name, plain
from game.core.setup import Setup
from game.files.house_rules import HouseRules
from game.files.language.possible import (
    Known,
    Values,
    argument_values,
    counter_values,
    obstacle,
    values_of,
    with_opponents,
)
from game.files.toml.reader import Entry, KeyPath, lines_of

MOST_WARNINGS = 20
MOST_PASSES = 6
"""Counters that unlock each other in a longer chain than this are all taken to move."""
MOST_QUOTED = 4
HUGE = 1_000_000
"""A limit as large as this is not worth telling."""

Slip = tuple[Entry, Message]
T = TypeVar("T")


def rule_warnings(setup: Setup, house_rules: HouseRules) -> list[Message]:
    """Those about the file that was read last, in its order."""
    document = house_rules.document
    if not any(key != "options" and isinstance(each.value, list | dict) for key, each in document.pairs()):
        return []
    slips = list(islice(Review(setup, house_rules).slips(), MOST_WARNINGS))
    read = list(house_rules.warnings[:MOST_WARNINGS])
    if document.cells:
        return read + [entry.located(message).message for entry, message in slips]
    lines = lines_of(document.text, [entry.path for entry, _ in slips]) if slips else []
    located = sorted(
        zip(lines, (message for _, message in slips), strict=True), key=lambda each: each[0] or 0
    )
    return read + [
        say("rules-at-line", line=str(line), message=each) if line else each for line, each in located
    ]


def _inside(entry: Entry, *path: str | int) -> Entry:
    """The entry at that path, however its keys are spelt, or else the nearest one around it."""
    for step in path:
        inner = entry.items()[step] if isinstance(step, int) else entry.find(step)
        if inner is None:
            break
        entry = inner
    return entry


class Review:
    def __init__(self, setup: Setup, house_rules: HouseRules) -> None:
        self.setup = setup
        self.house_rules = house_rules
        self.game = game_class(setup.game)(setup)
        self.limits: Limits = CATALOGUE[setup.game].load("limits")(self.game.box, setup)
        self.counts = {name: Values(*limits) for name, limits in self.limits.ranges().items()}
        self.known = self._known([])
        self._settle_counters()

    def _known(self, effects: Iterable[Effect]) -> Known:
        changes = defaultdict(list)
        for each in effects:
            if each.effect in (ADD, SET):
                changes[each.details["counter"]].append(each)
        counters = {each.name: counter_values(each, changes[each.name]) for each in self.setup.counters}
        return with_opponents(self.counts | counters)

    def _settle_counters(self) -> None:
        """A counter is moved only by what can run, which may in turn depend on a counter."""
        components = self.setup.all_components()
        for _ in range(MOST_PASSES):
            rules = [each for each in self.setup.rules if not self.why_idle(each)]
            before, self.known = self.known, self._known(self._live(effects_of(components, rules)))
            if self.known == before:
                return
        self.known = self._known(all_effects(effects_of(components, self.setup.rules)))

    def _live(self, effects: Sequence[Effect]) -> Iterator[Effect]:
        for each in effects:
            if not obstacle(each.conditions, self.known):
                yield each
                for branch in each.branches:
                    yield from self._live(branch)

    def slips(self) -> Iterator[Slip]:
        if self.game.box.counts:
            yield from self._unread_counters()
        for table, is_action in (("rules", False), ("actions", True)):
            rules = [each for each in self.house_rules.rules if each.is_action == is_action]
            for entry, rule in self._as_written(table, rules):
                yield from self._rule_slips(rule, entry)
        for table, components in self.setup.components.items():
            by_name = {plain(each.name): each for each in components}
            for entry in self._entries(table):
                if component := by_name.get(plain(str(_inside(entry, "name").value))):
                    title = self.game.names(table).get(component.name, component.name)
                    yield from self._effect_slips(component.do, entry, ("do",), title, self.known)

    def _entries(self, table: str) -> list[Entry]:
        found = self.house_rules.document.find(table)
        return found.items() if found else []

    def _as_written(self, table: str, read: Sequence[T]) -> Iterator[tuple[Entry, T]]:
        """The file's own come after those of a scenario below it."""
        entries = self._entries(table)
        return zip(entries, read[len(read) - len(entries) :], strict=True)

    def _unread_counters(self) -> Iterator[Slip]:
        read = {name for each in self.setup.all_components() for name in counts_read_by(each.do)}
        for rule in self.setup.rules:
            read.update(rule.counts_read())
            if rule.on == CounterChanged.type:
                named = (each.values for each in rule.conditions if each.count == f"{EVENT}counter")
                read.update(map(plain, next(named, self.game.names("counters"))))
        for entry, counter in self._as_written("counters", self.house_rules.counters):
            if read.isdisjoint((counter.name, OPPONENT + counter.name)):
                yield entry, say("rules-unread-counter", name=counter.name)

    def _known_in(self, rule: Rule) -> Known:
        box = self.game.box
        event = Acted.type if rule.is_action else rule.on
        return (
            {**self.known, **argument_values(box.event_type(event), box.most_seats)} if event else self.known
        )

    def why_idle(self, rule: Rule) -> tuple[str, Message] | None:
        """The key to blame, and the reason."""
        if why := self.limits.silent_events.get(rule.on):
            return "on", say("rules-why-event", event=rule.on, why=why)
        if rule.on == HouseRule.type and all(each.on in ("", rule.on) for each in self.setup.rules):
            return "on", say("rules-why-event", event=rule.on, why=say("rules-why-no-other-rule"))
        filters = [("units", rule.units), *(("if", each.unit) for each in rule.conditions)]
        for key, wanted in filters if not (rule.on or rule.is_action) else ():
            if wanted and tuple(map(plain, wanted.near)) == (THAT,):
                return key, say("rules-why-no-that")
        why = self._why_absent(rule) or self._why_false(rule.conditions, self._known_in(rule))
        return ("if", why) if why else None

    def _why_absent(self, rule: Rule) -> Message | None:
        """It waits for a card or a tile that is not in the game."""
        box = self.game.box
        counted = [kind.table for kind in box.components if kind.counted_by]
        arguments = arguments_of(box.event_type(rule.on)) if rule.on else {}
        for each in rule.conditions:
            argument = arguments.get(each.count.removeprefix(EVENT)) if each.values else None
            is_counted = argument is not None and argument.names in counted
            if is_counted and all(find_name(name, self.limits.absent) for name in each.values):
                return say("rules-why-absent", name=each.values[0])
        return None

    def _rule_slips(self, rule: Rule, entry: Entry) -> Iterator[Slip]:
        if idle := self.why_idle(rule):
            yield _inside(entry, idle[0]), say("rules-never", kind=rule.kind, name=rule.title, why=idle[1])
        else:
            yield from self._effect_slips(rule.do, entry, ("do",), rule.title, self._known_in(rule))

    def _effect_slips(
        self, effects: Sequence[Effect], holder: Entry, path: KeyPath, name: Wording, known: Known
    ) -> Iterator[Slip]:
        for place, effect in enumerate(effects):
            here = (*path, place)
            is_late = place and effects[place - 1] == Effect("win")
            if why := say("rules-why-won") if is_late else self._why_lapses(effect, known):
                yield (
                    _inside(holder, *here),
                    say("rules-idle-effect", effect=effect.effect, name=name, why=why),
                )
                continue
            yield from self._effect_slips(effect.do, holder, (*here, "do"), name, known)
            for face, outcome in enumerate(effect.outcomes):
                yield from self._effect_slips(outcome, holder, (*here, "outcomes", face), name, known)
            for number, option in enumerate(effect.options):
                at = (*here, "options", number)
                if why := self._why_false(option.conditions, known):
                    yield (
                        _inside(holder, *at),
                        say("rules-idle-option", number=number + 1, name=name, why=why),
                    )
                else:
                    yield from self._effect_slips(option.do, holder, (*at, "do"), name, known)

    def _why_lapses(self, effect: Effect, known: Known) -> Message | None:
        teams = getattr(self.setup.options, "teams", ())
        if effect.who == "teammates" and len(set(teams)) == len(teams):
            return say("rules-why-no-teams")
        if effect.effect == LATER and effect.details["turns"] > self.limits.longest_delay:
            return say("rules-why-too-late", turns=self.limits.longest_delay)
        limits = self.game.box.effects[effect.effect].counts
        if effect.count_of and limits and limits[0] == 1:
            values = values_of(effect.count_of.removeprefix("-"), known)
            if (values.where("<", 0) if effect.count_of.startswith("-") else values.where(">", 0)).is_empty:
                return say("rules-why-no-count", count=effect.count_of)
        return self._why_false(effect.conditions, known)

    def _why_false(self, conditions: Conditions, known: Known) -> Message | None:
        culprits = obstacle(conditions, known)
        if not culprits:
            return None
        first = culprits[0]
        if len(culprits) == 1 and not (first.parts or first.other):
            return self._why_out_of_reach(first, values_of(first.count, known))
        needs = self.game.words.conditions(culprits[-MOST_QUOTED:])
        is_list = len(culprits) > 1 and all(each.sign == "==" and not each.other for each in culprits)
        return say("rules-why-list" if is_list else "rules-why-never-so", needs=needs, count=first.count)

    def _why_out_of_reach(self, condition: Condition, values: Values) -> Message:
        needs, name = self.game.words.condition(condition), condition.count.removeprefix(OPPONENT)
        if name in self.game.names("counters"):
            why = "constant" if values.low == values.high else "other"
            return say("rules-why-counter", needs=needs, name=name, why=why, start=values.low)
        if values.low <= -HUGE:
            return say("rules-why-never-so", needs=needs)
        if values.high >= HUGE:
            return say("rules-why-floor", needs=needs, count=condition.count, low=values.low)
        return say("rules-why-range", needs=needs, count=condition.count, low=values.low, high=values.high)
