"""What can never happen under a set-up, for the warnings about house rules.

All that is said here must be certain, for any number of players. What is not known is left open.
"""

import math
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import Any, ClassVar

from game.core.box import Box
from game.core.effects import ADD, CHOOSE, SET, Component, Effect, all_effects
from game.core.events import Acted, CounterChanged, Picked
from game.core.house_rules import Rule
from game.core.messages import Message, say
from game.core.setup import Setup

Range = tuple[float, float]
FROM_ZERO: Range = (0, math.inf)


def effects_of(components: Iterable[Component], rules: Iterable[Rule]) -> list[Effect]:
    lists = (*(each.do for each in components), *(each.do for each in rules))
    return [effect for each in lists for effect in each]


class Limits:
    """A game's subclass gives the ranges of its own counts, and the events that its options rule out."""

    caused_by: ClassVar[Mapping[str, tuple[str, ...]]] = {}
    """The events that only certain effects bring about."""
    longest_delay = math.inf
    """The most `turns` that a `later` can wait, and still run."""

    def __init__(self, box: Box, setup: Setup) -> None:
        self.box = box
        self.setup = setup

    def own_ranges(self) -> Mapping[str, Range]:
        return {}

    def ruled_out(self) -> Iterator[tuple[str, str]]:
        """Events, each with the option that keeps it from happening."""
        return iter(())

    def ranges(self) -> dict[str, Range]:
        seats = self.box.most_seats
        return {"seat": (0, seats - 1), "rank": (1, seats), "last": (0, 1), **self.own_ranges()}

    def values_of(self, option: str) -> list[Any]:
        """Its own, and those that standing rules may give it."""
        settings = (rule.settings for rule in self.setup.rules)
        return [getattr(self.setup.options, option), *(each[option] for each in settings if option in each)]

    @cached_property
    def absent(self) -> set[str]:
        """The cards or tiles that have no copy, and that no effect names."""
        effects = all_effects(effects_of(self.setup.all_components(), self.setup.rules))
        named = {str(value).casefold() for each in effects for value in each.details.values()}
        options = (kind.counted_by for kind in self.box.components if kind.counted_by)
        counts = (each for option in options for each in getattr(self.setup.options, option).items())
        return {name for name, count in counts if not count and name.casefold() not in named}

    @cached_property
    def effects(self) -> list[Effect]:
        """All that could run."""
        listed = (kind.table for kind in self.box.components if kind.counted_by)
        unused = [
            each for table in listed for each in self.setup.components[table] if each.name in self.absent
        ]
        components = (each for each in self.setup.all_components() if each not in unused)
        return list(all_effects(effects_of(components, self.setup.rules)))

    @cached_property
    def silent_events(self) -> dict[str, Message]:
        """Those that cannot happen, and why."""
        rules, used = self.setup.rules, {each.effect for each in self.effects}
        causes = {CounterChanged.type: (ADD, SET), Picked.type: (CHOOSE,), **self.caused_by}
        silent = {
            event: say("rules-why-no-effect", effect=effects[0])
            for event, effects in causes.items()
            if used.isdisjoint(effects)
        }
        if any(rule.may for rule in rules):
            silent.pop(Picked.type, None)
        if not any(rule.is_action for rule in rules):
            silent[Acted.type] = say("rules-why-no-action")
        for event, option in self.ruled_out():
            silent[event] = say("rules-why-option", option=option)
        return silent
