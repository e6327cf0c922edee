"""What a move sets off before its unit can act again: the puppets that it wakes, and the tests of fear."""

from math import fsum

from msgspec import Struct
from msgspec.structs import replace

from game.bots.antigemme.odds import Odds, chance_of, volley_odds, weighed
from game.bots.antigemme.stakes import Stakes
from game.rules.antigemme import Field, Target, Volley, with_moved
from game.rules.antigemme.puppets import Wake, is_waiting, woken
from game.rules.antigemme.scenario import trial_draft
from game.rules.skirmish.actions import Move
from game.rules.skirmish.attacks import melee
from game.rules.skirmish.dice import Test
from game.rules.skirmish.morale import frights
from game.rules.skirmish.state import Model

RASH = 0.5
"""A move is rash if the puppets are at least this likely to wipe the unit out."""
SWAMPED = 4
"""It is rash too if it brings so many puppets for each model, and they would have the better of the blows."""


class Fright(Struct, frozen=True):
    """A unit that must test against fear, and the chance that it flees."""

    unit: str
    flees: float


def after_move(field: Field, move: Move) -> Field:
    """The field once the puppets have answered (A7). Dice only break their ties, so any will do."""
    moved = with_moved(field, move)
    if field.engaged(move.unit) and move.kind == "walk":
        assert moved.state.active
        moved = moved.after(replace(moved.state, active=replace(moved.state.active, left=True)))
    if not any(woken(moved, index) for index in moved.standing.values()):
        return moved
    draft = trial_draft(moved)
    Wake().run(draft)
    return draft.field


def frights_of(before: Field, after: Field, move: Move) -> list[Fright]:
    if move.kind not in ("assault", "close"):
        return []
    found = []
    for unit, fear in frights(after, move.unit, before).items():
        courage = after.stat(after.models_of(unit)[0], "courage") + after.bonus(unit)
        found.append(Fright(unit, 1 - chance_of(Test(courage, fear))))
    return found


def assailants(field: Field, unit: str) -> list[Model]:
    """The puppets that will yet strike a unit in this turn if it stays, with those that are yet to wake."""
    models = field.models_of(unit)
    found = [foe for foe in field.touched_by(models) if foe.is_neutral and foe.id not in field.state.struck]
    for index in field.standing.values():
        is_due = is_waiting(field, index) or not field.state.columns[index].acted
        if is_due and any(field.in_zone(index, each.at, each.radius) for each in models):
            found += [puppet for puppet in field.puppets_of(index) if not field.touching(puppet)]
    return found


def _blows(field: Field, unit: str, puppets: list[Model]) -> Volley:
    models = tuple(field.models_of(unit))
    return melee(field, puppets, Target(models[0].id, "unit", models, unit))


def mauling(field: Field, unit: str, puppets: list[Model]) -> Odds:
    """The odds of the wounds that the puppets would deal."""
    return volley_odds(_blows(field, unit, puppets))


def peril(stakes: Stakes, field: Field, unit: str, killed: float = 0.0) -> float:
    """What the puppets' blows will cost a unit's owner, once it has killed so many of them."""
    puppets = assailants(field, unit)
    if len(puppets) <= killed:
        return 0.0
    return (1 - killed / len(puppets)) * weighed(stakes.harm(unit), mauling(field, unit, puppets))


def is_rash(before: Field, after: Field, unit: str) -> bool:
    """Whether a move brings on more puppets, and far more than the unit can take on."""
    puppets = assailants(after, unit)
    if len(puppets) <= len(assailants(before, unit)):
        return False
    models = after.models_of(unit)
    zones = {puppet.post for puppet in puppets}
    # Those that found no room beside the unit will take the place of any that it kills.
    crowd = [each for each in after.state.models if each.post in zones and not after.touching(each)]
    crowd = list(dict.fromkeys([*puppets, *crowd]))
    if len(crowd) >= SWAMPED * len(models):
        dealt = melee(after, models, Target(puppets[0].id, "neutrals", tuple(puppets))).expected
        if dealt < _blows(after, unit, crowd).expected:
            return True
    health = sum(model.health for model in models)
    return fsum(mauling(after, unit, puppets)[health:]) >= RASH
