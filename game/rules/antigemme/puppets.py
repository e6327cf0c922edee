"""A column's act: its puppets engage and strike (A7 to A9, A14, A17)."""

from collections.abc import Sequence
from itertools import groupby
from math import dist

from game.core.chance import DIE_FACES
from game.core.geometry import OVERLAP, Disc, Point, Shape, cm, near, towards, within
from game.rules.antigemme.attacks import melee
from game.rules.antigemme.combat import announce, throw
from game.rules.antigemme.field import TOO_DEEP, Field, base_of, gap_between
from game.rules.antigemme.manual import ask_players
from game.rules.antigemme.places import move_puppet
from game.rules.antigemme.state import Model, Task
from game.rules.antigemme.step import Step

STRIDE = 0.25
"""A puppet that cannot go its whole Move tries this much less, and so on."""


def roll_for_column(step: Step, index: int, scores: Sequence[int]) -> None:
    """The column waits one activation for each player whose score it does not beat (A8)."""
    rolls = [step.chance.die(step.purpose("authority", index))]
    while rolls[-1] == DIE_FACES:
        rolls.append(step.chance.die(step.purpose("authority", index)))
    authority = step.options.column_authority
    score = authority + (sum(rolls) if step.options.column_sixes == "add" else rolls[-1])
    waits = sum(each >= score for each in scores)
    step.change_column(index, waits=waits)
    step.emit("column_roll", column=index, rolls=rolls, authority=authority, score=score, waits=waits)


def is_due(field: Field, index: int) -> bool:
    column = field.state.columns[index]
    if column.acted or column.waits > field.state.activations:
        return False
    puppets = field.puppets_of(index)
    if puppets and column.ps and field.fighters_in_zone(index):
        return True
    return any(field.touching(puppet) for puppet in puppets)


def run_columns(step: Step) -> None:
    """Let one column act, if any is due, and look again once all that follows has been settled."""
    due = [index for index in range(len(step.state.columns)) if is_due(step.field, index)]
    if not due:
        return
    index = step.chance.pick(due, step.purpose("due", "columns"))
    step.change_column(index, acted=True)
    fallen = step.state.columns[index].ps == 0
    step.emit("column_acts", column=index, by_dice=len(due) > 1, fallen=fallen)
    if not fallen:
        _engage(step, index)
    _strike(step, index)
    step.later.append(Task("columns"))


def _engage(step: Step, index: int) -> None:
    field = step.field
    fighters = field.fighters_in_zone(index)
    if not fighters:
        return
    free = [puppet for puppet in field.puppets_of(index) if not field.touching(puppet)]
    gaps = {puppet: {fighter: gap_between(puppet, fighter) for fighter in fighters} for puppet in free}
    for puppet in sorted(free, key=lambda puppet: min(gaps[puppet].values())):
        _hunt(step, index, puppet, gaps[puppet])


def _hunt(step: Step, index: int, puppet: Model, gaps: dict[Model, float]) -> None:
    purpose = step.purpose("engage", index)
    ranks = [list(tied) for _, tied in groupby(sorted(gaps, key=gaps.__getitem__), gaps.__getitem__)]
    for tied in ranks:
        room = [(fighter, at) for fighter in tied if (at := _room_beside(step.field, index, puppet, fighter))]
        if room:
            fighter, at = step.chance.pick(room, purpose)
            move_puppet(step, puppet, at, "engage", fighter)
            return
    nearest = step.chance.pick(ranks[0], purpose)
    if at := _advance(step.field, index, puppet, nearest):
        move_puppet(step, puppet, at, "approach", nearest)


def _solids_near(field: Field, puppet: Model, at: Point, reach: float) -> list[Shape]:
    bases = [base for base in near(field.bases, at, reach) if field.bases[base].id != puppet.id]
    return [*bases, *near(field.walls, at, reach)]


def _may_stand(field: Field, index: int, at: Point, radius: float, solids: list[Shape]) -> bool:
    return (
        not within(solids, at, radius, TOO_DEEP)
        and field.over_edge(at, radius) <= OVERLAP
        and field.in_zone(index, at, radius)
    )


def _room_beside(field: Field, index: int, puppet: Model, fighter: Model) -> Point | None:
    """The nearest place in contact with a fighter that the puppet can reach as the crow flies."""
    reach, radius = cm(field.options.puppet_move * field.options.puppet_reach), puppet.radius
    base = base_of(fighter)
    solids = _solids_near(field, puppet, fighter.at, fighter.radius + 2 * radius)
    spots = [base.snap(puppet.at, radius), *base.slots(radius)]
    spots += [at for other in solids if isinstance(other, Disc) for at in base.wedges(other, radius)]
    for at in sorted(spots, key=lambda at: dist(at, puppet.at)):
        if cm(dist(at, puppet.at)) > reach:
            break
        if _may_stand(field, index, at, radius, solids):
            return at
    return None


def _advance(field: Field, index: int, puppet: Model, fighter: Model) -> Point | None:
    move = field.options.puppet_move
    length = min(move, gap_between(puppet, fighter))
    solids = _solids_near(field, puppet, puppet.at, length + puppet.radius)
    while length > 0:
        at = towards(puppet.at, fighter.at, length)
        if cm(dist(at, puppet.at)) <= move and _may_stand(field, index, at, puppet.radius, solids):
            return at
        length -= STRIDE
    return None


def _strike(step: Step, index: int) -> None:
    bands: dict[str, list[Model]] = {}
    for puppet in step.field.puppets_of(index):
        if units := list(dict.fromkeys(fighter.unit for fighter in step.field.touching(puppet))):
            bands.setdefault(step.chance.pick(units, step.purpose("prey", index)), []).append(puppet)
    for unit, puppets in bands.items():
        target = step.field.target(step.field.models_of(unit)[0].id)
        assert target
        volley = melee(step.field, puppets, target)
        announce(step, "strike", volley)
        if step.book.manual:
            ask_players(step, "puppets", step.field.units[unit].side, unit, [*puppets, *target.models])
        else:
            throw(step, "strike", volley)
