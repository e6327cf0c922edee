"""One true line on why an action is good, worked out from what it changes."""

from math import dist

from game.bots.skirmish.attacks import attack_worth
from game.bots.skirmish.lines import after_move
from game.bots.skirmish.purposes import NOTICEABLE, named, purpose
from game.bots.skirmish.values import Values
from game.core.geometry import Point
from game.core.messages import Message, say, sentences
from game.rules.skirmish.actions import Action, Attack, Deploy, First, Move, Order
from game.rules.skirmish.attacks import attacks_of, spell_of, volleys
from game.rules.skirmish.field import Field, Target
from game.rules.skirmish.routing import paths_of
from game.rules.skirmish.state import FARTHEST, Model

WORTH_TELLING = 0.1
"""In victory points."""


def reason(values: Values, action: Action) -> Message:
    """For any legal action. A move may both serve an objective and lead to an attack."""
    why = purpose(values, action)
    if why is None:
        return _plain_reason(values, action)
    attack = (
        _next_attack(values.after(after_move(values, action)), action.unit)
        if isinstance(action, Move)
        else None
    )
    return sentences([why, _plain_reason(values, action)]) if attack else why


def _plain_reason(values: Values, action: Action) -> Message:
    match action:
        case Deploy():
            return _deploying(values, action)
        case Move():
            return _moving(values, action)
        case Attack():
            return _attacking(values, action)
        case First(seat):
            return _why(values, "first" if seat == values.field.state.agenda[0].seat else "second")
        case Order("end", unit):
            return _ending(values, unit)
        case Order("withdraw" | "target" as kind):
            return _why(values, kind)
    return values.explain(action) or _why(values, "carry-on")


def _why(values: Values, key: str, **args: object) -> Message:
    """A scenario words those that name its pieces."""
    return say(f"{values.game.box.name}-hint-{key}", **args)


def _deploying(values: Values, action: Deploy) -> Message:
    bases = list(zip(action.points, values.field.units[action.unit].bases, strict=True))
    gaps = [structure.gap(at, radius) for structure in values.field.standing for at, radius in bases]
    return _why(values, "deploy", cm=round(min(gaps))) if gaps else _why(values, "carry-on")


def _attacking(values: Values, attack: Attack) -> Message:
    field, volley = values.field, volleys(values.field, attack)[0]
    target, wounds = volley.target, round(volley.expected, 1)
    if attack.kind == "cast" and not volley.per_hit:
        return _casting(values, attack, target)
    if target.kind == "neutrals" and target.models[0].unit in field.neutrals:
        return say(
            "skirmish-hint-foe", unit=field.book.unit_name(target.models[0].unit), wounds=wounds, carried=0
        )
    if target.kind == "neutrals":
        return _why(values, "neutrals", wounds=wounds)
    if target.kind == "unit":
        name = field.book.unit_name(target.unit)
        return _why(values, "foe", unit=name, wounds=wounds, carried=values.carried(target.unit))
    health = field.structures[target.structure].health
    if not values.is_raced_for(target.structure):
        return named("wreck", field.structures[target.structure].name, wounds=wounds, health=health)
    if least := values.least_health(target.structure):
        return _why(values, "locked-structure" if health > least else "held-structure")
    return _why(
        values, "structure", wounds=wounds, ps=health, points=values.structure_points(target.structure)
    )


def _casting(values: Values, attack: Attack, target: Target) -> Message:
    """A cast that does no plain harm."""
    field, spell = values.field, spell_of(values.field, attack)
    assert spell
    if attack_worth(values, field, attack) <= 0:
        return _why(values, "carry-on")
    effects = {(effect.effect, effect.who) for effect in spell.do}
    if target.kind == "unit" and all(who == "target" for _, who in effects):
        return _why(
            values, "help" if spell.target == "friend" else "hinder", unit=field.book.unit_name(target.unit)
        )
    return _why(values, "cast")


def _tokens_taken(values: Values, unit: str) -> int:
    return min(len(values.tokens_touched(unit)), values.room(unit))


def _ending(values: Values, unit: str) -> Message:
    field = values.field
    if field.units[unit].routed and field.state.active is None:
        return _why(values, "rally")
    if count := _tokens_taken(values, unit):
        return _why(values, "collect", count=count)
    if tokens := values.carried(unit):
        return _why(values, "keep", count=tokens)
    return _why(values, "done" if field.state.active else "wait")


def _next_attack(values: Values, unit: str) -> Attack | None:
    """Its best shot or strike, if any is of use."""
    attacks = (attack for attack in attacks_of(values.field, unit) if attack.kind != "cast")
    worths = {attack: attack_worth(values, values.field, attack) for attack in attacks}
    return max((each for each in worths if worths[each] > 0), key=worths.__getitem__, default=None)


def _moving(values: Values, move: Move) -> Message:
    field, after = values.field, values.after(after_move(values, move))
    if move.kind == "walk" and field.engaged(move.unit):
        count = _tokens_taken(after, move.unit)
        return _why(values, "fetch", count=count) if count else _why(values, "leave")
    attack = _next_attack(after, move.unit)
    if attack and attack.kind == "strike":
        return _why(values, "then-strike", why=_attacking(after, attack))
    if count := _tokens_taken(after, move.unit):
        return _why(values, "fetch", count=count)
    side = field.units[move.unit].side
    if (
        values.stakes
        and values.stakes.places
        and after.promised(side) - values.promised(side) > WORTH_TELLING
    ):
        return say("core-hint-place")
    if attack:
        return _why(values, "then-shoot", why=_attacking(after, attack))
    return _nearing(values, field.models_of(move.unit), after.field.models_of(move.unit))


def _nearing(values: Values, before: list[Model], after: list[Model]) -> Message:
    """What the unit has come nearest to, among the things that it has made for."""
    field = values.field
    foes = values.foe_models(field.units[before[0].unit].side)
    goals = {
        "near-structure": [structure.centre for structure in field.standing],
        "near-token": [token.at for token in values.tokens] if values.room(before[0].unit) else [],
        "near-foe": [foe.at for foe in foes],
    }
    spans = {
        key: [_way_to(field, models, points) for models in (before, after)]
        for key, points in goals.items()
        if points
    }
    was, now = spans.get("near-foe", (0.0, 0.0))
    if now - was >= NOTICEABLE and values.carried(before[0].unit):
        return _why(values, "away")
    nearer = {key: was - now for key, (was, now) in spans.items() if was - now >= NOTICEABLE}
    if not nearer:
        return _why(values, "shift")
    key = max(nearer, key=lambda each: round(nearer[each]))
    return _why(values, key, cm=round(nearer[key]))


def _way_to(field: Field, models: list[Model], goals: list[Point]) -> float:
    """The shortest way from any of the models to any of the goals. None is shorter than the straight line."""
    least: float = FARTHEST
    for crow, start, radius, goal in sorted(
        (dist(m.at, at), m.at, m.radius, at) for m in models for at in goals
    ):
        if crow >= least:
            break
        least = min(least, paths_of(field, radius).length(start, goal))
    return least
