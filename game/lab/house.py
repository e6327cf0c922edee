"""What the lab counts of house rules: their uses, the options that were picked, and where counters end."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any

from game.core.effects import Choice, Effect, all_effects
from game.core.engine import NO
from game.core.events import Acted, HouseRule, Picked
from game.core.house_rules import MAY, Rule
from game.core.match import Step
from game.core.messages import Wording, say
from game.core.names import plain
from game.core.protocol import AnyGame, Prompt
from game.core.rulebook import Context
from game.core.ruled_game import AnyRuledGame, RuledGame
from game.core.setup import Setup
from game.core.survey import rule_key

DECLINED = "declined_"
OF_WINNER = "winner"


def _pick_key(source: str, number: int) -> str:
    return f"pick_{plain(source)}_{number}"


def _options(effects: Sequence[Effect]) -> list[Choice]:
    return [option for each in all_effects(effects) for option in each.options]


def is_the_scenarios(setup: Setup, rule: Rule) -> bool:
    return bool(setup.scenario and setup.scenario.has("rules", rule.name))


def house_uses(setup: Setup) -> dict[str, Wording]:
    """All that `uses_in` could count, in the file's order. A reminder with no event is never heard of."""
    uses: dict[str, Wording] = {}
    for rule in setup.rules:
        if rule.on or rule.kind != "reminder":
            is_special = rule.kind == "trigger" and is_the_scenarios(setup, rule)
            key = "lab-special-rule" if is_special else "lab-house-rule"
            uses[rule_key(rule.name)] = say(key, name=rule.title, kind=rule.kind)
        if rule.may:
            uses[DECLINED + plain(rule.name)] = say("lab-declined", name=rule.title)
        uses.update(_picks(rule.name, rule.title, rule.do))
    for each in setup.all_components():
        uses.update(_picks(each.name, setup.component_name(each), each.do))
    return uses


def _picks(name: str, title: Wording, do: Sequence[Effect]) -> Iterator[tuple[str, Wording]]:
    for number, option in enumerate(_options(do)):
        label = option.title or say("lab-option-number", number=number + 1)
        yield _pick_key(name, number), say("lab-picked", name=title, option=label)


def uses_in(game: AnyGame, steps: Sequence[Step[Any]]) -> Counter[str]:
    """A standing rule counts once for each decision that a seat makes while it holds for that seat."""
    uses: Counter[str] = Counter()
    if not isinstance(game, RuledGame) or not house_uses(game.setup):
        return uses
    fired = (event for step in steps for event in step.events if isinstance(event, HouseRule | Acted))
    uses.update(rule_key(event.name) for event in fired)
    standing = [each for each in game.setup.rules if each.kind == "standing"]
    for before, step in pairwise(steps):
        picked = next((each for each in step.events if isinstance(each, Picked)), None)
        if (picked or standing) and isinstance(prompt := game.prompt(before.state), Prompt):
            view = game.view(before.state, prompt.seat)
            uses.update(_in_force(game, game.scene(view), prompt.seat, standing))
            uses.update(_answer(game, view, picked) if picked else ())
    return uses


def _in_force(game: AnyRuledGame, scene: Any, seat: int, standing: Sequence[Rule]) -> Iterator[str]:
    contexts = [Context(seat, unit) for unit in ("", *game.rules.units_of(scene, seat))]
    for rule in standing:
        if any(game.rules.applies(scene, rule, each) for each in contexts):
            yield rule_key(rule.name)


def _answer(game: AnyRuledGame, view: Any, picked: Picked) -> list[str]:
    """A yes needs no count of its own, since its rule then fires."""
    script = game.picking(view)
    if script is None:
        return []
    if script.effect == MAY:
        return [DECLINED + plain(script.name)] if picked.option == NO else []
    sources = game.setup.rules if script.is_rule else game.setup.all_components()
    options = _options([effect for each in sources if each.name == script.name for effect in each.do])
    chosen = script.effect.options[picked.option]
    # Two options may be alike. A game that was read from a save has only copies of them.
    same = [number for number, each in enumerate(options) if each is chosen]
    alike = [number for number, each in enumerate(options) if each == chosen]
    return [_pick_key(script.name, number) for number in (same or alike)[:1]]


def final_counters(game: AnyGame, state: Any) -> dict[str, tuple[int, ...]]:
    """One value for the table, or one for each seat. A counter of units gives each seat's total."""
    if not (isinstance(game, RuledGame) and game.setup.counters):
        return {}
    scene = game.scene(game.view(state, None))
    contexts = [Context(seat) for seat in range(game.rules.seats)]
    finals = {}
    for each in game.setup.counters:
        owners = contexts[:1] if each.per == "table" else contexts
        finals[each.name] = tuple(game.rules.count(scene, each.name, owner) for owner in owners)
    return finals


def counter_cells(counters: Mapping[str, Sequence[int]]) -> dict[str, int]:
    """Final values under the CSV's headings."""
    return {
        f"counter.{name}.{seat}" if len(values) > 1 else f"counter.{name}": value
        for name, values in counters.items()
        for seat, value in enumerate(values)
    }


def house_headings(setup: Setup) -> list[str]:
    blanks = {each.name: [0] * (1 if each.per == "table" else len(setup.seats)) for each in setup.counters}
    return [*(f"use.{name}" for name in house_uses(setup)), *counter_cells(blanks)]


def counter_labels(setup: Setup) -> dict[str, Wording]:
    """By the members of the metrics `counter`."""
    labels: dict[str, Wording] = {}
    for each in setup.counters:
        labels[each.name] = say("lab-counter", name=each.title, per=each.per)
        if each.per != "table":
            labels[f"{each.name}.{OF_WINNER}"] = say("lab-counter", name=each.title, per=OF_WINNER)
    return labels


def reminders_in(setups: Sequence[Setup]) -> list[Wording]:
    rules = (each for setup in setups for each in setup.rules if each.kind == "reminder")
    return list({each.name: each.title for each in rules}.values())
