"""The judge of shots, strikes and casts, and their odds (B9, B10, B12)."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from game.core.geometry import CONTACT, cm, near, within
from game.core.messages import Refusal, refuse
from game.core.names import plain
from game.rules.skirmish.actions import Attack
from game.rules.skirmish.activation import attacks_left, check_may_attack, unit_refusal
from game.rules.skirmish.armies import Spell
from game.rules.skirmish.dice import Test
from game.rules.skirmish.field import Field, Target, mark_of
from game.rules.skirmish.state import AttackKind, Mark, Model


class Volley(Struct, frozen=True):
    """Dice thrown at one target: `hit`, then `wound` for each hit. A test that is None is not taken.

    A cast's `wound` is that of its first wounding effect, and `per_hit` that effect's count, or else 0.
    """

    target: Target
    attackers: tuple[Model, ...]
    dice: int
    hit: Test | None
    wound: Test | None
    per_hit: int = 1
    cover: bool = False

    @property
    def expected(self) -> float:
        """The mean number of wounds, before any are lost for want of a victim."""
        hits = self.dice * (self.hit.mean if self.hit else 1)
        return hits * self.per_hit * (self.wound.mean if self.wound else 1)


def spell_of(field: Field, action: Attack) -> Spell | None:
    return field.book.spells_of(action.unit).get(plain(action.spell))


def check_attack(field: Field, action: Attack) -> Refusal | None:
    if refusal := check_may_attack(field, action.unit, action.kind, action.spell):
        return refusal
    target = field.target(action.target, action.unit)
    if target is None:
        rule = {"shoot": "B9", "strike": "B10", "cast": "B12"}[action.kind]
        return refuse(rule, "unknown_target", target=action.target)
    if action.kind == "shoot":
        return _check_shot(field, action.unit, target)
    if action.kind == "strike":
        return _check_strike(field, action.unit, target)
    if spell := spell_of(field, action):
        return _check_cast(field, action.unit, spell, target)
    return unit_refusal(field, action.unit, "B12", "unknown_spell", spell=action.spell)


def _is_friend(field: Field, unit: str, target: Target) -> bool:
    side = field.units[unit].side
    if target.kind == "structure":
        return field.is_own(target.structure, side)
    return target.models[0].side == side or target.models[0].unit in field.friends_of(side)


def _refuse_structure(field: Field, target: Target, why: str) -> Refusal:
    word = field.structures[target.structure].word
    rule = field.terms.structure_rule if word == field.terms.structure else "S6"
    return _refuse_target(field, target, rule, f"{word}_{why}")


def _refuse_friend(field: Field, target: Target, rule: str) -> Refusal:
    if target.kind == "structure":
        return _refuse_target(field, target, "S6", "own_structure")
    return _refuse_target(field, target, rule, "friendly_target")


def _refuse_target(field: Field, target: Target, rule: str, code: str, **args: object) -> Refusal:
    return refuse(rule, code, tuple(map(mark_of, field.shapes_of(target))), **args)


def _check_shot(field: Field, unit: str, target: Target) -> Refusal | None:
    profile = field.book.profile(unit)
    assert profile.weapon
    if _is_friend(field, unit, target):
        return _refuse_friend(field, target, "B9")
    if target.kind == "structure" and not profile.artillery:
        return _refuse_structure(field, target, "needs_artillery")
    if field.touched_by(target.models):
        return _refuse_target(field, target, "B9", "target_engaged")
    return _check_aim(field, "B9", unit, target, profile.weapon.range)


def _check_strike(field: Field, unit: str, target: Target) -> Refusal | None:
    if _is_friend(field, unit, target):
        return _refuse_friend(field, target, "B10")
    gap = min(field.gap_to(model, target) for model in field.models_of(unit))
    return _refuse_target(field, target, "B10", "not_touching", cm=gap) if gap > CONTACT else None


def _check_cast(field: Field, unit: str, spell: Spell, target: Target) -> Refusal | None:
    if target.kind == "structure":
        return _refuse_structure(field, target, "immune")
    if refusal := field.check_spell(spell, target):
        return refusal
    if _is_friend(field, unit, target) != (spell.target == "friend"):
        return _refuse_target(field, target, "B12", f"needs_{spell.target}")
    return None if target.unit == unit else _check_aim(field, "B12", unit, target, spell.range)


def _check_aim(field: Field, rule: str, unit: str, target: Target, reach: float) -> Refusal | None:
    leader = field.models_of(unit)[0]
    gap, sight = field.gap_to(leader, target), field.sight_of(unit)
    if 0 < sight < min(gap, reach):
        marks = (Mark("range", radius=sight, id=leader.id), *map(mark_of, field.shapes_of(target)))
        return refuse(rule, "out_of_sight", marks, base=leader.id, cm=gap, limit=sight)
    if gap <= reach:
        gap = field.gap_to(leader, _in_sight_of(field, [leader], target))
    if gap > reach:
        marks = (Mark("range", radius=reach, id=leader.id), *map(mark_of, field.shapes_of(target)))
        return refuse(rule, "out_of_range", marks, cm=gap, limit=reach, over=cm(gap - reach))
    if not in_view(field, leader, target):
        lines = tuple(Mark("line", (leader.at, shape.centre)) for shape in field.shapes_of(target))
        return refuse(rule, "out_of_sight", lines, base=leader.id, cm=gap, limit=0)
    return None


def in_view(field: Field, model: Model, target: Target) -> bool:
    if target.kind == "structure":
        return field.sees_structure(model, target.structure)
    return any(field.sees(model, each) for each in target.models)


def _in_sight_of(field: Field, models: Sequence[Model], target: Target) -> Target:
    """The part of a target that any of the models sees. Wholly hidden, it is judged as if in the open."""
    seen = tuple(each for each in target.models if any(field.sees(model, each) for model in models))
    return replace(target, models=seen or target.models)


def reach_of(field: Field, unit: str) -> dict[str, float]:
    """How far a unit's leader reaches, by `shoot` or a spell's name. It reaches no farther than it sees."""
    weapon, sight = field.book.profile(unit).weapon, field.sight_of(unit)
    spells = {name: spell.range for name, spell in field.book.spells_of(unit).items()}
    ranges = {"shoot": weapon.range, **spells} if weapon else spells
    return {name: min(reach, sight or reach) for name, reach in ranges.items()}


def attacks_of(field: Field, unit: str) -> list[Attack]:
    """Every attack that a unit may make now, one for each target."""
    allowed = attacks_left(field, unit)
    found = []
    if "strike" in allowed:
        found += [Attack("strike", unit, target.id) for target in fought_by(field, unit)]
    weapon, spells = field.book.profile(unit).weapon, field.book.spells_of(unit) if "cast" in allowed else {}
    aimed: list[tuple[AttackKind, str, float]] = [("cast", name, each.range) for name, each in spells.items()]
    if weapon and "shoot" in allowed:
        aimed.insert(0, ("shoot", "", weapon.range))
    for target in field.targets(unit) if aimed else ():
        leader, shapes = field.models_of(unit)[0], field.shapes_of(target)
        in_reach = (each for each in aimed if near(shapes, leader.at, leader.radius + each[2]))
        tries = (Attack(kind, unit, target.id, name) for kind, name, _ in in_reach)
        found += [attack for attack in tries if check_attack(field, attack) is None]
    return found


def fought_by(field: Field, unit: str) -> list[Target]:
    """What a unit touches: enemy units, then neutrals, then structures."""
    models = field.models_of(unit)
    foes = sorted(field.touched_by(models), key=lambda foe: foe.is_neutral)
    names = list({foe.band: foe.id for foe in foes}.values())
    names += sorted(
        {field.structures[index].id for each in models for index in field.structures_at(each.at, each.radius)}
    )
    targets = (field.target(name, unit) for name in names)
    return [target for target in targets if target and not _is_friend(field, unit, target)]


def volleys(field: Field, action: Attack) -> list[Volley]:
    """The dice of a legal attack, those at the named target first."""
    target = field.target(action.target, action.unit)
    assert target
    if action.kind == "strike":
        return _blows(field, action.unit, target)
    if action.kind == "shoot":
        return [_shot(field, action.unit, target)]
    spell = spell_of(field, action)
    assert spell
    return [_cast(field, action.unit, spell, target)]


def wound_test(field: Field, strength: int, target: Target) -> Test:
    if target.kind == "structure":
        return Test(strength, field.resilience_of(target.structure))
    return Test(strength, field.stat(target.models[0], "resilience"))


def _blows(field: Field, unit: str, named: Target) -> list[Volley]:
    idle = field.models_of(unit)
    found = []
    for target in [named, *fought_by(field, unit)]:
        shapes = field.shapes_of(target)
        if strikers := [model for model in idle if within(shapes, model.at, model.radius, CONTACT)]:
            found.append(melee(field, strikers, target, field.bonus(unit)))
            idle = [model for model in idle if model not in strikers]
    return found


def melee(field: Field, strikers: Sequence[Model], target: Target, bonus: int = 0) -> Volley:
    first = strikers[0]
    hit = None
    if target.kind != "structure":
        hit = Test(field.stat(first, "attack") + bonus, field.stat(target.models[0], "defence"))
    wound = wound_test(field.for_unit(first.unit), field.stat(first, "strength") + bonus, target)
    return Volley(target, tuple(strikers), len(strikers) * field.stat(first, "dice"), hit, wound)


def _shot(field: Field, unit: str, target: Target) -> Volley:
    models = field.models_of(unit)
    gap = field.gap_to(models[0], _in_sight_of(field, models[:1], target))
    models = [model for model in models if in_view(field, model, target)] or models
    return shot(field, models, _in_sight_of(field, models, target), gap)


def shot(field: Field, models: Sequence[Model], target: Target, gap: float) -> Volley:
    """The dice of those shooters at that range, whatever they see."""
    unit = models[0].unit
    field = field.for_unit(unit)
    weapon, bonus = field.book.profile(unit).weapon, field.bonus(unit)
    assert weapon
    cover = field.in_cover(target.models)
    accuracy = weapon.accuracy + field.modifier(unit, "accuracy") + bonus
    hit = Test(accuracy, field.shot_difficulty(gap, cover))
    wound = wound_test(field, weapon.strength + bonus, target)
    return Volley(target, tuple(models), len(models) * weapon.dice, hit, wound, cover=cover)


def _cast(field: Field, unit: str, spell: Spell, target: Target) -> Volley:
    bonus, leader = field.bonus(unit), field.models_of(unit)[0]
    if spell.target == "enemy":
        target = _in_sight_of(field, [leader], target)
    hit = Test(spell.accuracy + field.modifier(unit, "accuracy") + bonus, spell.difficulty)
    harm = next((each for each in spell.do if each.effect == "wound" and each.who == "target"), None)
    strength = harm.details.get("strength", 0) if harm else 0
    wound = wound_test(field, strength + bonus, target) if strength else None
    return Volley(target, (leader,), spell.dice, hit, wound, harm.count if harm else 0)
