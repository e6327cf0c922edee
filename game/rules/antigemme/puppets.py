"""What a column's puppets do: they engage at once, and strike as an activation ends (A7 to A9, A14, A17)."""

from collections.abc import Sequence
from itertools import groupby

from game.core.chance import DIE_FACES
from game.core.geometry import Disc, Point, cm, near
from game.core.tasks import Task
from game.rules.antigemme import events
from game.rules.antigemme.field import Draft, Field
from game.rules.antigemme.places import Walker, ZoneRoads, move_puppet
from game.rules.antigemme.state import PUPPET_UNITS, TERMS, Puppet
from game.rules.skirmish.attacks import melee
from game.rules.skirmish.combat import announce, throw
from game.rules.skirmish.field import base_of, gap_between
from game.rules.skirmish.manual import ask_players
from game.rules.skirmish.state import Model


def roll_for_column(draft: Draft, index: int, scores: Sequence[int]) -> None:
    """The column waits one activation for each player whose score it does not beat (A8)."""
    rolls = [draft.chance.die(draft.purpose("authority", index))]
    while rolls[-1] == DIE_FACES:
        rolls.append(draft.chance.die(draft.purpose("authority", index)))
    options = draft.field.for_unit(PUPPET_UNITS[index]).options
    authority = options.column_authority
    score = authority + (sum(rolls) if options.column_sixes == "add" else rolls[-1])
    waits = sum(each >= score for each in scores)
    draft.change_column(index, waits=waits)
    draft.emit(events.ColumnRoll(index, tuple(rolls), authority, score, waits))


def is_waiting(field: Field, index: int) -> bool:
    """Whether the column's place in the turn has yet to come (A8)."""
    return field.state.columns[index].waits > field.state.activations


def woken(field: Field, index: int) -> list[Puppet]:
    """The puppets of a column that would go for a fighter now."""
    if is_waiting(field, index) or not field.state.columns[index].ps:
        return []
    free = [puppet for puppet in field.puppets_of(index) if not field.touching(puppet)]
    return free if free and field.fighters_in_zone(index) else []


def strikers(field: Field, index: int) -> list[Puppet]:
    """The puppets of a column that would strike if the activation ended now."""
    if is_waiting(field, index):
        return []
    fresh = (puppet for puppet in field.puppets_of(index) if puppet.id not in field.state.struck)
    return [puppet for puppet in fresh if field.touching(puppet)]


class Wake(Task, frozen=True):
    """Straight after a move or a flight, the free puppets engage."""

    before_rules = True

    def run(self, draft: Draft) -> None:
        due = [index for index in range(len(draft.state.columns)) if woken(draft.field, index)]
        for place, index in enumerate(draft.chance.shuffled(due, draft.purpose("due", "columns"))):
            told = len(draft.events)
            _engage(draft, index)
            _tell_of_act(draft, index, told, by_dice=len(due) > 1 and place == 0)


class Columns(Task, frozen=True):
    """Between activations: let one column act, and look again once all that follows has been settled."""

    def run(self, draft: Draft) -> None:
        due = [index for index in range(len(draft.state.columns)) if _is_due(draft.field, index)]
        if not due:
            return
        index, told = draft.chance.pick(due, draft.purpose("due", "columns")), len(draft.events)
        if not draft.state.columns[index].acted:
            _engage(draft, index)
        _strike(draft, index)
        _tell_of_act(draft, index, told, by_dice=len(due) > 1)
        draft.then(self)


def _is_due(field: Field, index: int) -> bool:
    """A column that no move has woken this turn goes for whoever was in its zone already."""
    return bool(strikers(field, index) or (not field.state.columns[index].acted and woken(field, index)))


def _tell_of_act(draft: Draft, index: int, told: int, by_dice: bool) -> None:
    """Head what the puppets did since event number `told`, unless they could do nothing."""
    if len(draft.events) > told:
        draft.events.insert(
            told, events.ColumnActs(index, by_dice, fallen=draft.state.columns[index].ps == 0)
        )


def _engage(draft: Draft, index: int) -> None:
    free = woken(draft.field, index)
    if not free:
        return
    draft.change_column(index, acted=True)
    fighters = draft.field.fighters_in_zone(index)
    gaps = {puppet: {fighter: gap_between(puppet, fighter) for fighter in fighters} for puppet in free}
    radii = {puppet.radius for puppet in free}
    roads = {each: ZoneRoads(draft.field, index, [p for p in free if p.radius == each]) for each in radii}
    for puppet in sorted(free, key=lambda puppet: min(gaps[puppet].values())):
        _hunt(draft, puppet, Walker(roads[puppet.radius], draft.field, puppet), gaps[puppet])


def _hunt(draft: Draft, puppet: Puppet, walker: Walker, gaps: dict[Model, float]) -> None:
    purpose, move = draft.purpose("engage", puppet.column), draft.field.move_of(puppet.unit)
    reach = cm(move * draft.field.for_unit(puppet.unit).options.puppet_reach)
    ranks = [list(tied) for _, tied in groupby(sorted(gaps, key=gaps.__getitem__), gaps.__getitem__)]
    for tied in ranks:
        if gaps[tied[0]] > reach:
            break
        ways = {
            fighter: walker.shortest(_spots_against(draft.field, walker, fighter), reach, walker.may_stand)
            for fighter in tied
        }
        if in_reach := [(fighter, way.route) for fighter, way in ways.items() if way]:
            fighter, route = draft.chance.pick(in_reach, purpose)
            move_puppet(draft, puppet, route, "engage", fighter)
            return
    nearest = draft.chance.pick(ranks[0], purpose)
    way = walker.shortest(_spots_round(nearest, walker), walker.roads.reach, walker.roads.fits)
    if part := walker.part_of(way.route if way else (nearest.at,), move):
        move_puppet(draft, puppet, part, "approach", nearest)


def _spots_round(fighter: Model, walker: Walker) -> list[Point]:
    base = base_of(fighter)
    return [base.snap(walker.start, walker.radius), *base.slots(walker.radius)]


def _spots_against(field: Field, walker: Walker, fighter: Model) -> list[Point]:
    """The places in contact with a fighter, whether or not they are free."""
    base, radius = base_of(fighter), walker.radius
    neighbours: list[Disc] = near(field.bases, fighter.at, fighter.radius + 2 * radius)
    wedges = [at for other in neighbours for at in base.wedges(other, radius)]
    return [*_spots_round(fighter, walker), *wedges]


def _strike(draft: Draft, index: int) -> None:
    striking = strikers(draft.field, index)
    draft.change(struck=(*draft.state.struck, *(puppet.id for puppet in striking)))
    bands: dict[str, list[Model]] = {}
    for puppet in striking:
        units = list(dict.fromkeys(fighter.unit for fighter in draft.field.touching(puppet)))
        bands.setdefault(draft.chance.pick(units, draft.purpose("prey", index)), []).append(puppet)
    for unit, puppets in bands.items():
        target = draft.field.target(draft.field.models_of(unit)[0].id)
        assert target
        volley = melee(draft.field, puppets, target)
        announce(draft, "strike", volley)
        if draft.book.manual:
            ask_players(draft, TERMS.neutrals, draft.field.units[unit].side, unit, [*puppets, *target.models])
        else:
            throw(draft, "strike", volley)
