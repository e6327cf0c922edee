"""Why a house rule did not fire, and where a step's numbers came from.

The step is played again to find out, so that play itself pays nothing.
"""

from collections.abc import Callable, Sequence
from typing import Any
from weakref import WeakKeyDictionary

from game.core.conditions import EVENT, SOME, UNIT, Condition, counts_in
from game.core.engine import Miss
from game.core.events import Event
from game.core.match import FREE_HAND, AnyMatch
from game.core.messages import Fault, Message, Wording, say, sentences
from game.core.ruled_game import AnyRuledGame, RuledGame

_TWINS: WeakKeyDictionary[AnyRuledGame, AnyRuledGame] = WeakKeyDictionary()
"""For each game, another with its set-up, whose engine may be watched."""


def why_not(match: AnyMatch, index: int, name: Callable[[int], Wording] | None = None) -> list[Message]:
    """A sentence for each rule that heard its event in that step, and did not fire. `name` names a seat.

    Conditions read only what is public, so any seat may be told. A step that today's rules would play
    otherwise has no answer.
    """
    game = match.game
    if not (isinstance(game, RuledGame) and game.rules.listening):
        return []
    if game not in _TWINS:
        _TWINS[game] = type(game)(game.setup)  # type: ignore[call-arg]
    twin, told = _TWINS[game], []
    for miss in _misses(twin, match, index):
        sentence = _sentence(twin, miss, (name or game.setup.seat_name)(miss.context.seat))
        if sentence not in told:
            told.append(sentence)
    return told


def with_sums(match: AnyMatch, index: int) -> Sequence[Event]:
    """A step's events. If today's rules would play it otherwise, their numbers are only the stored totals."""
    game, events = match.game, match.steps[index].events
    if not (index and isinstance(game, RuledGame) and game.has_sums(events)):
        return events
    if (action := _action(game, match, index)) is None:
        return events
    again = game.events_with_sums(match.steps[index - 1].state, action, match.chance_of(index))
    return again if tuple(again) == events else events


def _misses(twin: AnyRuledGame, match: AnyMatch, index: int) -> list[Miss]:
    step, chance = match.steps[index], match.chance_of(index)
    misses = twin.engine.misses = []
    if index == 0:
        state, events = twin.start(chance)
    elif (action := _action(twin, match, index)) is not None:
        state, events = twin.apply(match.steps[index - 1].state, action, chance)
    else:
        return []
    is_same = tuple(events) == step.events and twin.encode(state) == twin.encode(step.state)
    return misses if is_same else []


def _action(twin: AnyRuledGame, match: AnyMatch, index: int) -> Any:
    """The step's action, if it is one that the rules accept."""
    if match.steps[index].action == FREE_HAND:
        return None
    try:
        action = twin.parse(match.steps[index].action)
    except Fault:
        return None
    view = twin.view(match.steps[index - 1].state, match.to_move_at(index - 1))
    return None if twin.check(view, action) else action


def _sentence(game: AnyRuledGame, miss: Miss, who: Wording) -> Message:
    words, rule = game.words, miss.rule
    if miss.context.unit:
        who = say("core-miss-unit", who=who, unit=words.name("units", miss.context.unit))
    if miss.condition is None:
        assert rule.once
        return say("core-miss-spent", rule=rule.title, who=who, once=words.once(rule.once))
    needs = say("core-miss", rule=rule.title, who=who, needs=words.condition(miss.condition))
    values = _values(game, miss, miss.condition)
    return sentences([needs, say("core-miss-values", values=values)]) if values else needs


def _values(game: AnyRuledGame, miss: Miss, condition: Condition) -> tuple[Message, ...]:
    names = (name for name in counts_in([condition]) if name not in (UNIT, SOME))
    found = {name: game.rules.count(miss.scene, name, miss.context) for name in names}
    return tuple(
        say("core-miss-value", count=game.words.count(name), value=_shown(game, value, name))
        for name, value in found.items()
    )


def _shown(game: AnyRuledGame, value: Any, count: str) -> Any:
    if isinstance(value, list) and value:
        return tuple(_shown(game, each, count) for each in value)
    if isinstance(value, bool | str):
        return game.words.value(
            str(value).lower() if isinstance(value, bool) else value, count.removeprefix(EVENT)
        )
    return value if isinstance(value, int | float) else say("core-miss-nothing")
