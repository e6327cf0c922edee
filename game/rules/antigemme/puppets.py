"""What a column's puppets do: they engage at once, and strike as an activation ends (A7 to A9, A14, A17)."""

from collections.abc import Sequence
from itertools import groupby

from game.core.chance import DIE_FACES
from game.core.events import Event
from game.core.geometry import Disc, Point, cm, near
from game.rules.antigemme.attacks import melee
from game.rules.antigemme.combat import announce, throw
from game.rules.antigemme.field import Field, base_of, gap_between
from game.rules.antigemme.manual import ask_players
from game.rules.antigemme.places import move_puppet
from game.rules.antigemme.puppet_ways import Walker, ZoneRoads
from game.rules.antigemme.state import Model, Task
from game.rules.antigemme.step import Step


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


def is_waiting(field: Field, index: int) -> bool:
    """Whether the column's place in the turn has yet to come (A8)."""
    return field.state.columns[index].waits > field.state.activations


def woken(field: Field, index: int) -> list[Model]:
    """The puppets of a column that would go for a fighter now."""
    if is_waiting(field, index) or not field.state.columns[index].ps:
        return []
    free = [puppet for puppet in field.puppets_of(index) if not field.touching(puppet)]
    return free if free and field.fighters_in_zone(index) else []


def strikers(field: Field, index: int) -> list[Model]:
    """The puppets of a column that would strike if the activation ended now."""
    if is_waiting(field, index):
        return []
    fresh = (puppet for puppet in field.puppets_of(index) if puppet.id not in field.state.struck)
    return [puppet for puppet in fresh if field.touching(puppet)]


def wake(step: Step) -> None:
    """Straight after a move or a flight, the free puppets engage."""
    due = [index for index in range(len(step.state.columns)) if woken(step.field, index)]
    for place, index in enumerate(step.chance.shuffled(due, step.purpose("due", "columns"))):
        told = len(step.events)
        _engage(step, index)
        _tell_of_act(step, index, told, by_dice=len(due) > 1 and place == 0)


def run_columns(step: Step) -> None:
    """Between activations: let one column act, and look again once all that follows has been settled."""
    due = [index for index in range(len(step.state.columns)) if _is_due(step.field, index)]
    if not due:
        return
    index, told = step.chance.pick(due, step.purpose("due", "columns")), len(step.events)
    if not step.state.columns[index].acted:
        _engage(step, index)
    _strike(step, index)
    _tell_of_act(step, index, told, by_dice=len(due) > 1)
    step.later.append(Task("columns"))


def _is_due(field: Field, index: int) -> bool:
    """A column that no move has woken this turn goes for whoever was in its zone already."""
    return bool(strikers(field, index) or (not field.state.columns[index].acted and woken(field, index)))


def _tell_of_act(step: Step, index: int, told: int, by_dice: bool) -> None:
    """Head what the puppets did since event number `told`, unless they could do nothing."""
    if len(step.events) > told:
        about = {"column": index, "by_dice": by_dice, "fallen": step.state.columns[index].ps == 0}
        step.events.insert(told, Event("column_acts", about))


def _engage(step: Step, index: int) -> None:
    free = woken(step.field, index)
    if not free:
        return
    step.change_column(index, acted=True)
    fighters = step.field.fighters_in_zone(index)
    gaps = {puppet: {fighter: gap_between(puppet, fighter) for fighter in fighters} for puppet in free}
    radii = {puppet.radius for puppet in free}
    roads = {each: ZoneRoads(step.field, index, [p for p in free if p.radius == each]) for each in radii}
    for puppet in sorted(free, key=lambda puppet: min(gaps[puppet].values())):
        _hunt(step, puppet, Walker(roads[puppet.radius], step.field, puppet), gaps[puppet])


def _hunt(step: Step, puppet: Model, walker: Walker, gaps: dict[Model, float]) -> None:
    purpose, options = step.purpose("engage", puppet.column), step.options
    reach = cm(options.puppet_move * options.puppet_reach)
    ranks = [list(tied) for _, tied in groupby(sorted(gaps, key=gaps.__getitem__), gaps.__getitem__)]
    for tied in ranks:
        if gaps[tied[0]] > reach:
            break
        ways = {
            fighter: walker.shortest(_room_beside(step.field, walker, fighter), reach) for fighter in tied
        }
        if in_reach := [(fighter, way.route) for fighter, way in ways.items() if way]:
            fighter, route = step.chance.pick(in_reach, purpose)
            move_puppet(step, puppet, route, "engage", fighter)
            return
    nearest = step.chance.pick(ranks[0], purpose)
    beside = [at for at in _spots_round(nearest, walker) if walker.roads.fits(at)]
    way = walker.shortest(beside, walker.roads.reach)
    if part := walker.part_of(way.route if way else (nearest.at,), options.puppet_move):
        move_puppet(step, puppet, part, "approach", nearest)


def _spots_round(fighter: Model, walker: Walker) -> list[Point]:
    base = base_of(fighter)
    return [base.snap(walker.start, walker.radius), *base.slots(walker.radius)]


def _room_beside(field: Field, walker: Walker, fighter: Model) -> list[Point]:
    """The places in contact with a fighter where the puppet may stand."""
    base, radius = base_of(fighter), walker.radius
    neighbours: list[Disc] = near(field.bases, fighter.at, fighter.radius + 2 * radius)
    wedges = [at for other in neighbours for at in base.wedges(other, radius)]
    return [at for at in (*_spots_round(fighter, walker), *wedges) if walker.may_stand(at)]


def _strike(step: Step, index: int) -> None:
    striking = strikers(step.field, index)
    step.change(struck=(*step.state.struck, *(puppet.id for puppet in striking)))
    bands: dict[str, list[Model]] = {}
    for puppet in striking:
        units = list(dict.fromkeys(fighter.unit for fighter in step.field.touching(puppet)))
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
