"""Zones, objectives and the end of the battle (S4, S10, S11).

The score panel, the bots and the lab ask the same questions of a field that the control phase does.
"""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from game.core.conditions import Filter
from game.core.names import plain
from game.core.protocol import RESIGNED
from game.core.rulebook import Context
from game.rules.skirmish import events, filters
from game.rules.skirmish.declarations import Objective
from game.rules.skirmish.draft import Draft
from game.rules.skirmish.field import Field, area_of
from game.rules.skirmish.state import Ending, Model, Unit, Zone

PERCENT = 100


def award_key(index: int) -> str:
    """An objective's key in the state's `awards` and `deeds`."""
    return f"objective {index}"


def sides_left(field: Field) -> Sequence[Sequence[int]]:
    """S11: the sides without their seats that have resigned. One that has none left is out."""
    if not (resigned := field.memory.resigned):
        return field.book.sides
    return [left for side in field.book.sides if (left := [seat for seat in side if seat not in resigned])]


def is_out(field: Field, seat: int) -> bool:
    resigned = field.memory.resigned
    return seat in resigned and all(each in resigned for each in field.book.side_of(seat))


def models_in(field: Field, zone: Zone) -> list[Model]:
    """Any part of a base counts. Routed units and neutrals do not."""
    area = area_of(zone.outline)
    inside = (each for each in field.near_models(area) if not each.is_neutral)
    return [
        each for each in inside if area.gap(each.at, each.radius) < 0 and not field.units[each.unit].routed
    ]


def presence(field: Field, zone: Zone) -> list[float]:
    """What each seat has in a zone, by the zone's own measure."""
    totals = [0.0] * field.book.seat_count
    for model in models_in(field, zone):
        unit = field.units[model.unit]
        weights = {"power": unit.power / len(field.models_of(unit.id)), "cost": field.profile(model).cost}
        totals[unit.side] += weights.get(zone.by, 1)
    return totals


def would_hold(field: Field, zone: Zone) -> int | None:
    """The holder, if the control phase were now. A side's zone goes to its seat that has most in it."""
    totals, sides = presence(field, zone), sides_left(field)
    best = sole_best([round(sum(totals[seat] for seat in side), 6) for side in sides])
    return None if best is None else max(sides[best], key=totals.__getitem__)


def sole_best(scores: Sequence[float]) -> int | None:
    """The place of the one that is strictly the most, and more than nothing."""
    best = max(scores)
    return scores.index(best) if best > 0 and scores.count(best) == 1 else None


def decide_holders(draft: Draft) -> None:
    field, zones = draft.field, []
    for zone in draft.state.zones:
        holder = would_hold(field, zone)
        zones.append(replace(zone, holder=holder))
        if holder is not None and zone.holder in field.book.side_of(holder):
            continue
        if zone.holder is not None:
            draft.emit(events.ZoneLost(zone.holder, zone.id, zone.name))
        if holder is not None:
            draft.emit(events.ZoneTaken(holder, zone.id, zone.name))
    draft.change(zones=tuple(zones))


def is_named(objective: Objective, *names: str) -> bool:
    return not objective.names or not set(map(plain, objective.names)).isdisjoint(map(plain, names))


def is_for(field: Field, objective: Objective, seat: int) -> bool:
    """An objective that is given to one seat is its whole side's."""
    return objective.seat is None or objective.seat in field.book.side_of(seat)


def counts_unit(field: Field, objective: Objective, seat: int, unit: str) -> bool:
    """A filter with no `side` means opponents for `kill`, else one's own, and neutrals that it names."""
    wanted = objective.units
    is_own = unit in field.units and field.units[unit].side in field.book.side_of(seat)
    if objective.kind == "kill" and is_own and "self" not in wanted.side:
        return False
    if not wanted.side and (unit in field.units or not (wanted.name or wanted.tag)):
        usual = Filter(side=("opponent",) if objective.kind == "kill" else ("self",))
        if not filters.matches(field, usual, unit, Context(seat)):
            return False
    return filters.matches(field, wanted, unit, Context(seat, unit))


def progress(field: Field, index: int, seat: int) -> int:
    """How many things count for the seat's side just now. For deeds, it is those done so far."""
    objective, side = field.book.objectives[index], field.book.side_of(seat)
    match objective.kind:
        case "hold":
            return sum(zone.holder in side and is_named(objective, zone.name) for zone in field.state.zones)
        case "carry":
            return sum(is_named(objective, *names) for names in carried_by_side(field, seat))
        case "survive":
            units = {model.unit for model in field.state.models}
            return sum(counts_unit(field, objective, seat, unit) for unit in units)
        case "count":
            return _count(field, objective, side)
    return field.state.deeds.get(award_key(index), (0,) * field.book.seat_count)[seat]


def carried_by_side(field: Field, seat: int) -> Iterator[tuple[str, ...]]:
    for each in field.book.side_of(seat):
        for unit in field.units_of(each):
            yield from field.carried_by(unit.id)


def _count(field: Field, objective: Objective, side: Sequence[int]) -> int:
    """A side pools what each seat has of its own."""
    rules, name = field.book.rules, plain(objective.names[0])
    assert rules is not None
    values = [rules.count(field, name, Context(seat)) for seat in side]
    return int(sum(values) if rules.is_pooled(name) else values[0])


def is_open(field: Field, objective: Objective, seat: int, unit: str = "") -> bool:
    """Whether it can pay that side now."""
    rules, owner = field.book.rules, seat if objective.seat is None else objective.seat
    if (
        not is_for(field, objective, seat)
        or max(field.state.turn, 1) < objective.from_turn
        or is_out(field, seat)
    ):
        return False
    return not objective.conditions or bool(
        rules and rules.holds(field, objective.conditions, Context(owner, unit))
    )


def _capped(objective: Objective, things: int) -> int:
    points = objective.points * things
    return points if objective.max is None else max(-objective.max, min(points, objective.max))


def pays(field: Field, index: int, seat: int) -> int:
    """What it would pay the seat's side, if its time to be scored were now."""
    objective, sides = field.book.objectives[index], sides_left(field)
    if objective.pays_at_once or not is_open(field, objective, seat):
        return 0
    if not objective.most:
        return _capped(objective, progress(field, index, seat))
    best = sole_best([progress(field, index, side[0]) for side in sides])
    return _capped(objective, best is not None and seat in field.book.side_of(sides[best][0]))


def as_if_controlled(field: Field) -> Field:
    """With each zone held as it would be, if the control phase were now."""
    zones = tuple(replace(zone, holder=would_hold(field, zone)) for zone in field.state.zones)
    return field.after(replace(field.state, zones=zones)) if zones else field


def score_objectives(draft: Draft, when: str) -> None:
    """All are judged before any is paid."""
    field, listed = draft.field, enumerate(draft.book.objectives)
    due = [(index, side[0]) for index, each in listed if each.when == when for side in draft.book.sides]
    for index, seat, points in [(index, seat, pays(field, index, seat)) for index, seat in due]:
        _pay(draft, index, seat, points)


def _pay(draft: Draft, index: int, seat: int, points: int) -> None:
    if points:
        draft.emit(events.Scored(seat, index, draft.book.objectives[index].name, points))
        draft.score(seat, points, "objective", award_key(index))


def note_deed(
    draft: Draft, before: Field, kind: str, seat: int, unit: str, names: Sequence[str] = ()
) -> None:
    """A unit was killed or has left, or it felled the structure of those `names`. `before` still has it."""
    for index, objective in enumerate(draft.book.objectives):
        if objective.kind != kind or not is_open(before, objective, seat, unit):
            continue
        if kind == "destroy":
            things = int(is_named(objective, *names))
        elif objective.names:
            leaving = (before.names_of(unit), *before.carried_by(unit))
            things = sum(is_named(objective, *each) for each in leaving)
        else:
            things = int(counts_unit(before, objective, seat, unit))
        if things:
            draft.tally("deeds", award_key(index), seat, things)
            _pay(draft, index, seat, _capped(objective, things) if objective.pays_at_once else 0)


def models_lost(field: Field, unit: Unit) -> int:
    """Reserves, and units that have left by an exit, are not lost. Those of a seat that resigned are."""
    is_spared = unit.side not in field.memory.resigned if unit.withdrawn else unit.arrives
    if is_spared or unit.has_left or not field.state.turn:
        return 0
    return len(unit.bases) - len(field.models_of(unit.id))


def lost_percent(field: Field, seat: int) -> int:
    """Of the side's cost."""
    whole = lost = 0
    for unit in field.state.units:
        if unit.side in field.book.side_of(seat):
            cost = max(field.book.profile(unit.id).cost, 1)
            whole += cost * len(unit.bases)
            lost += cost * models_lost(field, unit)
    return lost * PERCENT // whole if whole else 0


def leader(field: Field, points: Sequence[int]) -> int | None:
    """The first seat of the side that has strictly the most."""
    sides = sides_left(field)
    scores = [points[side[0]] for side in sides]
    return sides[scores.index(max(scores))][0] if scores.count(max(scores)) == 1 else None


def projected_points(field: Field) -> list[int]:
    """Each seat's, if the battle ended now."""
    if field.state.ending:
        return list(field.state.vp)
    now, listed = as_if_controlled(field), range(len(field.book.objectives))
    return [vp + sum(pays(now, index, seat) for index in listed) for seat, vp in enumerate(field.state.vp)]


def is_decided(field: Field) -> bool:
    """Asked after a turn: whether the battle ends before its time."""
    options, ahead = field.for_seat(None).options, leader(field, field.state.vp)
    if options.points_to_win and ahead is not None and field.state.vp[ahead] >= options.points_to_win:
        return True
    sides = sides_left(field) if options.break_percent else ()
    return any(lost_percent(field, side[0]) >= options.break_percent for side in sides)


def ending_by_points(field: Field) -> Ending:
    winner = leader(field, field.state.vp)
    if field.memory.resigned and len(sides_left(field)) == 1:
        return Ending(winner, RESIGNED)
    return Ending(winner, "draw" if winner is None else "points")
