"""The effects that every game has, but for `roll`. Each is run for one seat, or for one unit."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from msgspec.structs import replace

from game.core.effects import ADD, CHOOSE, LATER, SAY, SET
from game.core.events import CounterChanged, Delayed, Said
from game.core.house_rules import DUE
from game.core.memory import MOST_COMING, Coming
from game.core.rulebook import Context
from game.core.tasks import Script

if TYPE_CHECKING:
    from game.core.engine import AnyDraft


def change_counter(draft: "AnyDraft", script: Script, owner: Context) -> None:
    effect, rules = script.effect, draft.engine.rules
    counter = rules.counters[effect.details["counter"]]
    if counter.per == "unit" and not owner.unit:
        return
    before = rules.count(draft.scene, counter.name, owner)
    value = counter.bounded(before + effect.count if effect.effect == ADD else effect.count)
    if value != before:
        draft.change(memory=draft.state.memory.with_value(counter.name, owner.seat, owner.unit, value))
        unit = owner.unit if counter.per == "unit" else None
        draft.emit(CounterChanged(owner.seat, counter.name, value - before, value, unit))


def later(draft: "AnyDraft", script: Script, owner: Context) -> None:
    memory, turns = draft.state.memory, script.effect.details["turns"]
    if len(memory.coming) < MOST_COMING:
        # The rule's `once` is spent now, and not again when these run.
        cause = script.cause and replace(script.cause, once="")
        waiting = replace(script, cause=cause, effects=(DUE, *script.effect.do))
        coming = Coming(turns, draft.engine.handed_to(draft, waiting, owner.seat))
        draft.change(memory=replace(memory, coming=(*memory.coming, coming)))
        draft.emit(Delayed(owner.seat, script.name, turns))


def choose(draft: "AnyDraft", script: Script, owner: Context) -> None:
    """Hands the choice to whoever is to pick. One that is run for `self` has had nothing to offer."""
    if script.effect.who != "self":
        own = replace(script, effects=(replace(script.effect, who="self"),))
        draft.then(draft.engine.handed_to(draft, own, owner.seat))


def say(draft: "AnyDraft", script: Script, owner: Context) -> None:
    draft.emit(Said(owner.seat, **script.effect.details))


SHARED: dict[str, Callable[["AnyDraft", Script, Context], None]] = {
    ADD: change_counter,
    SET: change_counter,
    LATER: later,
    CHOOSE: choose,
    SAY: say,
}
