"""One true line on why an action is good, worked out from what it changes."""

from math import dist

from game.bots.antigemme.aftermath import after_move
from game.bots.antigemme.attacks import attack_worth
from game.bots.antigemme.stakes import Stakes
from game.core.geometry import Point
from game.core.messages import Message, Wording, say
from game.rules.antigemme import AntiGemme, Field, Target, volleys
from game.rules.antigemme.gems import Gems, gems_touched
from game.rules.antigemme.state import State, pairs_in
from game.rules.skirmish.actions import Action, Attack, Deploy, First, Move, Order
from game.rules.skirmish.attacks import attacks_of, spell_of
from game.rules.skirmish.routing import paths_of
from game.rules.skirmish.state import FARTHEST, Model

NOTICEABLE = 1.0
"""A move that changes a distance by less, in centimetres, is not said to change it."""


def reason(game: AntiGemme, view: State, action: Action) -> Message:
    """For any legal action."""
    field = game.field(view)
    match action:
        case Deploy():
            return _deploying(field, action)
        case Move():
            return _moving(field, action)
        case Attack():
            return _attacking(field, action)
        case Gems():
            return _choosing_gems(field, action)
        case First(seat):
            return _why("first" if seat == view.agenda[0].seat else "second")
        case Order("end", unit):
            return _ending(field, unit)
        case Order("elixir"):
            return _why("elixir", bonus=field.options.elixir_bonus)
        case Order("withdraw" | "target" as kind):
            return _why(kind)
    return _why("carry-on")


def _why(key: str, **args: object) -> Message:
    return say(f"antigemme-hint-{key}", **args)


def _name(field: Field, target: Target) -> Wording:
    return field.book.unit_name(target.unit) if target.kind == "unit" else ""


def _deploying(field: Field, action: Deploy) -> Message:
    bases = list(zip(action.points, field.units[action.unit].bases, strict=True))
    gaps = [column.gap(at, radius) for column in field.standing for at, radius in bases]
    return _why("deploy", cm=round(min(gaps))) if gaps else _why("carry-on")


def _choosing_gems(field: Field, action: Gems) -> Message:
    held = list(field.gems_held(field.units[action.unit].side))
    for gem in action.gems:
        if action.kind == "take":
            held.append(gem)
        else:
            held.remove(gem)
    return _why("gems", pairs=pairs_in(tuple(held)), light=held.count("light"), dark=held.count("dark"))


def _attacking(field: Field, attack: Attack) -> Message:
    volley = volleys(field, attack)[0]
    target, wounds = volley.target, round(volley.expected, 1)
    if attack.kind == "cast" and not volley.per_hit:
        return _casting(field, attack, target)
    if target.kind == "neutrals":
        return _why("puppets", wounds=wounds)
    if target.kind == "unit":
        return _why("foe", unit=_name(field, target), wounds=wounds, gems=len(field.units[target.unit].gems))
    ps = field.state.columns[target.structure].ps
    if field.pairs_to_unlock():
        return _why("locked-column" if field.options.locked_takes_damage and ps > 1 else "held-column")
    return _why("column", wounds=wounds, ps=ps, points=Stakes(field).column_points())


def _casting(field: Field, attack: Attack, target: Target) -> Message:
    """A cast that does no plain harm."""
    spell = spell_of(field, attack)
    assert spell
    if attack_worth(Stakes(field), field, attack) <= 0:
        return _why("carry-on")
    effects = {(effect.effect, effect.who) for effect in spell.do}
    if target.kind == "unit" and all(who == "target" for _, who in effects):
        return _why("help" if spell.target == "friend" else "hinder", unit=_name(field, target))
    return _why("cast")


def _gems_taken(field: Field, unit: str) -> int:
    return min(len(gems_touched(field, unit)), Stakes(field).room(unit))


def _ending(field: Field, unit: str) -> Message:
    if field.units[unit].routed and field.state.active is None:
        return _why("rally")
    if count := _gems_taken(field, unit):
        return _why("collect", count=count)
    if gems := len(field.units[unit].gems):
        return _why("keep", count=gems)
    return _why("done" if field.state.active else "wait")


def _moving(field: Field, move: Move) -> Message:
    after = after_move(field, move)
    if move.kind == "walk" and field.engaged(move.unit):
        count = _gems_taken(after, move.unit)
        return _why("fetch", count=count) if count else _why("leave")
    stakes = Stakes(after)
    attacks = [attack for attack in attacks_of(after, move.unit) if attack.kind != "cast"]
    attacks.sort(key=lambda attack: -attack_worth(stakes, after, attack))
    useful = attacks and attack_worth(stakes, after, attacks[0]) > 0
    if useful and attacks[0].kind == "strike":
        return _why("then-strike", why=_attacking(after, attacks[0]))
    if count := _gems_taken(after, move.unit):
        return _why("fetch", count=count)
    if useful:
        return _why("then-shoot", why=_attacking(after, attacks[0]))
    return _nearing(field, field.models_of(move.unit), after.models_of(move.unit))


def _nearing(field: Field, before: list[Model], after: list[Model]) -> Message:
    """What the unit has come nearest to, among the things that it has made for."""
    foes = [each for each in field.state.models if each.side != before[0].side]
    goals = {
        "near-column": [column.centre for column in field.standing],
        "near-gem": [gem.at for gem in field.state.gems] if Stakes(field).room(before[0].unit) else [],
        "near-foe": [foe.at for foe in foes],
    }
    spans = {
        key: [_way_to(field, models, points) for models in (before, after)]
        for key, points in goals.items()
        if points
    }
    was, now = spans.get("near-foe", (0.0, 0.0))
    if now - was >= NOTICEABLE and field.units[before[0].unit].gems:
        return _why("away")
    nearer = {key: was - now for key, (was, now) in spans.items() if was - now >= NOTICEABLE}
    if not nearer:
        return _why("shift")
    key = max(nearer, key=lambda each: round(nearer[each]))
    return _why(key, cm=round(nearer[key]))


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
