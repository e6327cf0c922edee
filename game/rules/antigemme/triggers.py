"""The `[[rules]]` of house rules: what they count, and their effects, which have no caster."""

from functools import partial

from msgspec.structs import replace

from game.core.effects import LONGEST_CHAIN, Effect, chain_stopped
from game.core.events import Event
from game.core.messages import Refusal, refuse
from game.core.triggers import ANNOUNCE, announcement, lengthened
from game.rules.antigemme.attacks import Volley, wound_test
from game.rules.antigemme.book import Book
from game.rules.antigemme.effects import RUNNERS, Casting, roll_outcome
from game.rules.antigemme.field import Field, Target
from game.rules.antigemme.places import appear
from game.rules.antigemme.scoring import end_game
from game.rules.antigemme.state import COLUMN_IDS, Firing, Task, other
from game.rules.antigemme.step import Step
from game.rules.antigemme.wounds import deal_wounds

COUNTS = (
    *("turn", "points", "lead", "elixir", "pairs", "gems", "units", "models", "opponent_units"),
    *("columns", "puppets"),
)

ON_UNITS = ("wound", "heal", "modify", "drop_gems", "rout")
REACH_PUPPETS = ("wound", "heal")
NOT_WHILE_DEPLOYING = ("wound", "rout", "appear")
AFTERMATH = ("wake", "fear", "morale", "drop", "target")
"""The tasks that finish what has just happened, and so come before any rule."""
MOST_BURDENS = 100
"""A unit takes no more modifiers, nor activations to miss, from rules."""


def counts(field: Field, seat: int) -> dict[str, int]:
    state = field.state
    return {
        "turn": state.turn,
        "points": state.vp[seat],
        "lead": state.vp[seat] - state.vp[other(seat)],
        "elixir": state.elixir[seat],
        "pairs": field.pairs_held(seat),
        "gems": len(field.gems_held(seat)),
        "units": len(field.units_of(seat)),
        "models": sum(model.side == seat for model in state.models),
        "opponent_units": len(field.units_of(other(seat))),
        "columns": len(field.standing),
        "puppets": sum(model.is_puppet for model in state.models),
    }


def with_rules_first(step: Step, agenda: tuple[Task, ...]) -> tuple[Task, ...]:
    """Fire the rules that the latest events set off, and put them at the head of the agenda."""
    news, step.heard = step.events[step.heard :], len(step.events)
    heard = step.book.triggers.due(news, partial(counts, step.field))
    fired = (Firing(rule.name, seat, rule.script, *_named_by(event)) for rule, seat, event in heard)
    firings = (*step.state.firings, *fired)
    step.change(firings=firings, chain=step.state.chain if firings else 0)
    if firings and agenda[0].kind not in AFTERMATH:
        return (Task("target", firings[0].seat), *agenda)
    return agenda


def _named_by(event: Event) -> tuple[str, str]:
    """The unit and the column that an event is about, if any."""
    column = event.args.get("column")
    return event.args.get("unit") or "", "" if column is None else COLUMN_IDS[column]


def targets(field: Field) -> list[str]:
    """The units or columns that the next effect could fall on. Its seat is asked if there are several."""
    if not field.state.firings or field.state.chain >= LONGEST_CHAIN:
        return []
    firing = field.state.firings[0]
    effect = firing.effects[0]
    if field.state.turn == 0 and effect.effect in NOT_WHILE_DEPLOYING:
        return []
    if effect.effect == "appear":
        return _narrowed([COLUMN_IDS[index] for index in field.standing.values()], firing.column)
    if not _needs_unit(effect):
        return []
    if effect.who == "self":
        return _narrowed([unit.id for unit in field.units_of(firing.seat)], firing.unit)
    models = (each for each in field.state.models if effect.effect in REACH_PUPPETS or not each.is_puppet)
    units = list(dict.fromkeys(model.unit for model in models))
    # One choice serves the whole rule, even if its first effect destroys that unit.
    return [unit for unit in units if unit == firing.target] if firing.target else units


def _narrowed(candidates: list[str], settled: str) -> list[str]:
    return [settled] if settled in candidates else candidates


def _needs_unit(effect: Effect) -> bool:
    return effect.effect in ON_UNITS or effect.who == "target"


def asks(field: Field, seat: int) -> bool:
    return len(targets(field)) > 1 and field.state.firings[0].seat == seat


def check_target(field: Field, name: str) -> Refusal | None:
    allowed = targets(field)
    if name in allowed:
        return None
    return refuse("B12", "not_a_target", name=field.state.firings[0].rule, targets=", ".join(allowed))


def aim(step: Step, name: str) -> None:
    """Take the seat's answer. The effect then has one target, and runs."""
    firing, *others = step.state.firings
    effect = firing.effects[0]
    if effect.effect == "appear":
        aimed = replace(firing, column=name)
    elif effect.who == "self":
        aimed = replace(firing, unit=name)
    else:
        aimed = replace(firing, target=name)
    step.change(firings=(aimed, *others))


def run_next(step: Step) -> None:
    """Run one effect of the first rule that waits."""
    if not step.state.firings:
        return
    firing, *others = step.state.firings
    if step.state.chain >= LONGEST_CHAIN:
        step.change(firings=())
        step.events.append(chain_stopped(firing.seat, firing.rule))
        return
    aimed_at = targets(step.field)
    effect, *rest = firing.effects
    if effect.effect == "roll":
        purpose = step.purpose("rule", f"{firing.seat}/{firing.rule}")
        rest = [*roll_outcome(step, effect, firing.seat, firing.rule, purpose), *rest]
    waiting = [replace(firing, effects=tuple(rest))] if rest else []
    step.change(firings=(*waiting, *others), chain=lengthened(step.state.chain, effect))
    if effect == ANNOUNCE:
        step.events.append(announcement(firing.seat, firing.rule))
    elif aimed_at:
        _run_on(step, effect, firing.seat, aimed_at[0])
    elif effect.effect == "win" and _is_dead_heat(step, firing, effect):
        end_game(step)
    elif effect.effect not in ("roll", "appear") and not _needs_unit(effect):
        RUNNERS[effect.effect](_casting(step, firing.seat, Target("", "unit")), effect)


def _is_dead_heat(step: Step, firing: Firing, win: Effect) -> bool:
    """Whether the same rule is about to give the other seat the game too. The usual count then decides."""
    rivals = (each for each in step.state.firings if each.rule == firing.rule and each.seat != firing.seat)
    return any(win in each.effects for each in rivals)


def _casting(step: Step, seat: int, target: Target) -> Casting:
    """A spell's effects serve as they are, cast with one success by the target upon itself."""
    return Casting(step, Volley(target, target.models[:1], 0, None, None), seat, successes=1)


def _run_on(step: Step, effect: Effect, seat: int, name: str) -> None:
    if effect.effect == "appear":
        appear(step, COLUMN_IDS.index(name), effect.count, [])
        return
    models = tuple(each for each in step.state.models if each.unit == name)
    unit = step.field.units.get(name)
    target = Target(models[0].id, "unit", models)
    is_full = unit is not None and max(len(unit.modifiers), unit.misses) >= MOST_BURDENS
    if effect.effect == "wound":
        _wound(step, effect, seat, target)
    elif not (is_full and effect.effect in ("modify", "miss_turn")):
        RUNNERS[effect.effect](_casting(step, seat, target), effect)


def _wound(step: Step, effect: Effect, seat: int, target: Target) -> None:
    """The rule's seat deals the wounds, and the worst hurt suffer first."""
    wounds, unit = effect.count, target.models[0].unit
    if strength := effect.details.get("strength", 0):
        test, purpose = wound_test(step.field, strength, target), step.purpose("rule", unit)
        wounds = step.test(test, wounds, purpose, seat=seat, unit=unit, target=target.id, test="wound")
    deal_wounds(step, sorted(target.models, key=lambda model: model.health), wounds, seat)


def is_sound(book: Book, firing: Firing) -> bool:
    """Whether a firing from a document holds only effects of the rule that it names."""
    known = book.triggers.may_run(firing.rule)
    return bool(firing.effects) and all(each in known for each in firing.effects)
