"""The events that house rules add to every game, as the log's sentences."""

from collections.abc import Sequence
from typing import Any, assert_never

from game.core.effects import ADD, CHOOSE, SET
from game.core.engine import YES
from game.core.events import (
    Acted,
    ChainStopped,
    CounterChanged,
    Delayed,
    DelayEnded,
    EffectRan,
    Event,
    HouseRule,
    Picked,
    Resigned,
    RuleEvent,
    Said,
)
from game.core.house_rules import Rule
from game.core.messages import Message, Wording, in_both_languages, say
from game.core.tasks import Script
from game.ui.table.board import AnyBoard
from game.ui.table.house.messages import Saying, sayings


def only_counts(rule: Rule) -> bool:
    return rule.kind == "trigger" and not rule.may and all(each.effect in (ADD, SET) for each in rule.do)


class RuleNarrator:
    """For one step. `asked` is the script whose question the step answered, if any."""

    def __init__(self, board: AnyBoard, events: Sequence[Event], view: Any, asked: Script | None) -> None:
        self.board, self.events, self.view, self.asked = board, events, view, asked
        self.setup, self.words = board.game.setup, board.game.words
        self.rules = {each.name: each for each in self.setup.rules}
        self.sayings = {each.place: each for each in sayings(self.setup, events)}

    def is_aside(self, place: int) -> bool:
        """Whether the event is all that a rule did, which is only to count, and needs no line of its own."""
        if not isinstance(self.events[place], CounterChanged):
            return False
        cause = next((each for each in self.events[place::-1] if not isinstance(each, CounterChanged)), None)
        return (
            isinstance(cause, HouseRule) and cause.name in self.rules and only_counts(self.rules[cause.name])
        )

    def sentence(self, place: int, event: RuleEvent) -> Message | None:
        """None where another line says it all."""
        who, source_name = self._who(event.seat), self.board.source_name
        if place in self.sayings:
            return self._saying(self.sayings[place])
        match event:
            case HouseRule() if not self._goes_without_saying(place, event):
                return say("core-house-rule", name=self.words.name("rules", event.name), who=who)
            case HouseRule() | Said():
                return None
            case Acted():
                name = self.words.name("rules", event.name)
                return say("house-log-acted", name=name, who=self._who(event.seat, event.unit))
            case Resigned():
                return say("core-log-resigned", who=who)
            case Picked():
                return self._picked(event, who)
            case CounterChanged():
                return self._counted(event)
            case Delayed():
                return say("house-log-delayed", source=source_name(event.source), turns=event.turns, who=who)
            case DelayEnded():
                return say("house-log-delay-ended", source=source_name(event.source), who=who)
            case ChainStopped():
                return say("core-chain-stopped", source=source_name(event.source), limit=event.limit)
            case EffectRan():
                effect = self.words.effects([event.effect], event.source in self.rules)
                source = source_name(event.source) or say(f"{self.setup.game}-title")
                return say("core-effect-ran", source=source, who=who, effect=effect)
            case _:
                assert_never(event)

    def _who(self, seat: int, unit: str | None = None) -> Wording:
        return self.words.name("units", unit) if unit else self.board.player_name(seat, self.view)

    def _goes_without_saying(self, place: int, event: HouseRule) -> bool:
        rule = self.rules.get(event.name)
        if rule is None:
            return False
        following = self.events[place + 1] if place + 1 < len(self.events) else None
        names_it = isinstance(following, Delayed | EffectRan) and following.source == rule.name
        is_named = names_it or isinstance(following, Said)
        return is_named or rule.may or rule.kind == "reminder" or only_counts(rule)

    def _saying(self, saying: Saying) -> Message:
        return say("house-log-said", about=saying.title(self.board, self.view), text=saying.text)

    def _picked(self, event: Picked, who: Wording) -> Message:
        source, effect = self.board.source_name(event.source), self.asked.effect if self.asked else None
        if effect and effect.effect != CHOOSE:
            return say("house-log-answered", who=who, source=source, accepts=event.option == YES)
        if event.label:
            label = in_both_languages(event.label, event.label_fr)
            return say("house-log-picked", who=who, source=source, option=label)
        if effect and event.option < len(effect.options):
            effects = self.words.effects(effect.options[event.option].do, event.source in self.rules)
            return say("house-log-picked-effects", who=who, source=source, effects=effects)
        return say("house-log-picked-number", who=who, source=source, number=event.option + 1)

    def _counted(self, event: CounterChanged) -> Message:
        counter = next(each for each in self.setup.counters if each.name == event.counter)
        key = "house-log-table-counter" if counter.per == "table" else "house-log-counter"
        who = self._who(event.seat, event.unit)
        return say(key, counter=counter.title, who=who, value=event.value, by=f"{event.change:+}")
