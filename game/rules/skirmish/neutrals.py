"""What a scenario's neutrals do (S7). Each moves at most once in a turn, and attacks at most once.

One that is provoked moves at once, and attacks as that activation ends. The rest wait for the turn's end.
"""

from collections.abc import Iterator, Sequence
from math import dist
from typing import Any

from msgspec.structs import replace

from game.core.geometry import CONTACT, Point, around, cm, near
from game.core.tasks import Task
from game.rules.skirmish import events
from game.rules.skirmish.attacks import Volley, in_view, melee, shot
from game.rules.skirmish.combat import announce, throw
from game.rules.skirmish.draft import Draft
from game.rules.skirmish.field import Field, Target, base_of, gap_between
from game.rules.skirmish.manual import ask_players
from game.rules.skirmish.morale import Fear, frights
from game.rules.skirmish.moving import allowance
from game.rules.skirmish.routing import Way, paths_of
from game.rules.skirmish.settling import Settler, beside
from game.rules.skirmish.state import AttackKind, Model, Neutral

FIGHTING = ("guard", "hunt", "patrol")
WARY = (*FIGHTING, "flee")
MOST_CHARGES = 3
ARRIVED = 3.5
"""In centimetres. A base that is this near to a point of its route, or to its post, is there."""
BEARINGS = 12
MOST_ESCAPES = 4
FOLLOWING_SLACK = 10.0
"""A follower may have farther to go than its leader had."""


def change(draft: Draft, neutral: str, **changes: Any) -> None:
    neutrals = (replace(each, **changes) if each.id == neutral else each for each in draft.state.neutrals)
    draft.change(neutrals=tuple(neutrals))


def living(field: Field) -> list[Neutral]:
    return [each for each in field.state.neutrals if field.members(each.id)]


def gap_from(field: Field, neutral: Neutral, model: Model) -> float:
    """A guard measures from its post, and any other from where it stands."""
    if neutral.behaviour == "guard":
        return cm(dist(neutral.post, model.at) - model.radius)
    return min(gap_between(own, model) for own in field.members(neutral.id))


def noticed(field: Field, neutral: Neutral, anywhere: bool = False) -> list[str]:
    """The players' units within its reach, the nearest first."""
    fighters = (model for model in field.state.models if not model.is_neutral)
    gaps = sorted((gap_from(field, neutral, model), model.unit) for model in fighters)
    return list(dict.fromkeys(unit for gap, unit in gaps if anywhere or gap <= neutral.reach))


def prey_of(field: Field, neutral: Neutral) -> list[str]:
    return noticed(field, neutral, anywhere=neutral.behaviour == "hunt" or _is_roused(neutral))


def provoked(field: Field) -> list[Neutral]:
    """Those that would move now."""
    free = (each for each in living(field) if not each.moved and not _foes(field, each))
    return [each for each in free if each.behaviour in WARY and (_is_roused(each) or noticed(field, each))]


def _is_roused(neutral: Neutral) -> bool:
    """A guard that is shot at from beyond its reach keeps its move for whoever comes nearer."""
    return neutral.attacked and neutral.behaviour != "guard"


def _foes(field: Field, neutral: Neutral) -> list[Model]:
    return [each for each in field.touched_by(field.members(neutral.id)) if not each.is_neutral]


class Provoke(Task, frozen=True):
    """Straight after a move or a flight."""

    before_rules = True

    def run(self, draft: Draft) -> None:
        _note_touches(draft)
        for neutral in living(draft.field):
            if neutral.leader:
                _follow(draft, neutral)
        for neutral in provoked(draft.field):
            _move(draft, neutral)


class NeutralsAct(Task, frozen=True):
    """One neutral acts, and the task comes again once all that follows has been settled.

    After the activation of `unit`, it is for those that were provoked. With no unit, it is for all.
    """

    unit: str = ""

    def run(self, draft: Draft) -> None:
        due = (each for each in living(draft.field) if not each.done and self._is_due(draft.field, each))
        if neutral := next(due, None):
            if not neutral.moved:
                _move(draft, neutral)
            # One that finds nobody to attack may still strike back later in the turn.
            has_attacked = _attack(draft, draft.field.neutrals[neutral.id])
            change(draft, neutral.id, moved=True, done=has_attacked or not self.unit)
            draft.then(self)

    def _is_due(self, field: Field, neutral: Neutral) -> bool:
        foes = _foes(field, neutral)
        if not self.unit:
            return True
        if neutral.behaviour not in FIGHTING:
            return neutral.attacked and not foes and not neutral.moved
        if foes:
            return neutral.moved or neutral.attacked or any(each.unit == self.unit for each in foes)
        return bool(_quarry(field, neutral)) if neutral.moved else neutral in provoked(field)


def _touching(field: Field, neutral: Neutral) -> list[str]:
    """The unrouted units that touch it. Those of a follower's own side count too."""
    own = field.members(neutral.id)
    close = (each for model in own for each in near(field.bases, model.at, model.radius + CONTACT))
    fighters = (model for each in close if not (model := field.bases[each]).is_neutral)
    touching = (each for each in fighters if any(gap_between(model, each) <= CONTACT for model in own))
    return [each.unit for each in touching if not field.units[each.unit].routed]


def _note_touches(draft: Draft) -> None:
    """A follower goes with the unit that touched it last."""
    mover = draft.state.active.unit if draft.state.active else ""
    for neutral in living(draft.field):
        is_waiting = neutral.when_touched or neutral.behaviour == "follow"
        if not is_waiting or not (touching := _touching(draft.field, neutral)):
            continue
        behaviour, leader = neutral.when_touched or neutral.behaviour, neutral.leader
        if behaviour == "follow":
            leader = mover if mover in touching else leader or touching[0]
        if (behaviour, leader) != (neutral.behaviour, neutral.leader):
            change(draft, neutral.id, behaviour=behaviour, leader=leader, when_touched=None)
            seat = draft.side_of(leader or touching[0])
            draft.emit(events.NeutralTouched(seat, leader or touching[0], neutral.id, behaviour))


def _move(draft: Draft, neutral: Neutral) -> None:
    change(draft, neutral.id, moved=True)
    field = draft.field
    if neutral.behaviour == "flee":
        if not _run_away(draft, neutral):
            _patrol(draft, neutral)
    elif neutral.behaviour in FIGHTING and not _foes(field, neutral):
        _go_for_prey(draft, neutral)
    _note_touches(draft)


def _go_for_prey(draft: Draft, neutral: Neutral) -> None:
    field = draft.field
    prey = prey_of(field, neutral)
    if any(_charge(draft, neutral, unit) for unit in prey[:MOST_CHARGES]):
        return
    if prey and _quarry(field, neutral):
        return
    if prey:
        own = field.members(neutral.id)[0]
        nearest = min(field.models_of(prey[0]), key=lambda model: gap_between(own, model))
        pace = allowance(field, neutral.id, "walk" if field.book.profile(neutral.id).weapon else "run")
        _head_for(draft, neutral, nearest.at, pace, "approach")
    elif neutral.behaviour == "patrol":
        _patrol(draft, neutral)
    elif dist(field.members(neutral.id)[0].at, neutral.post) > CONTACT and neutral.behaviour == "guard":
        _head_for(draft, neutral, neutral.post, allowance(field, neutral.id, "run"), "home")


def ways_to_charge(field: Field, neutral: Neutral, target: Target) -> Sequence[Way] | None:
    limit = allowance(field, neutral.id, "assault")
    if min(field.gap_to(model, target) for model in field.members(neutral.id)) > limit + CONTACT:
        return None
    return Settler(field, neutral.id, limit).charge(field.shapes_of(target), limit, closing=False)


def _charge(draft: Draft, neutral: Neutral, unit: str) -> bool:
    target = draft.field.target(unit)
    assert target is not None
    if has_gone := _go(draft, neutral, ways_to_charge(draft.field, neutral, target), "engage"):
        _frighten(draft, neutral)
    return has_gone


def _frighten(draft: Draft, neutral: Neutral) -> None:
    """B11."""
    for unit, fear in frights(draft.field, neutral.id).items():
        if draft.book.manual:
            ask_players(draft, "fear", draft.side_of(unit), unit, draft.field.models_of(unit))
        else:
            draft.then(Fear(draft.side_of(unit), unit, fear))


def _head_for(draft: Draft, neutral: Neutral, goal: Point, limit: float, why: events.NeutralAim) -> bool:
    """By the shortest way over the terrain, for as far as it can."""
    field, own = draft.field, draft.field.members(neutral.id)[0]
    aim = paths_of(field, own.radius).along(own.at, goal, limit)
    return limit > 0 and _go(draft, neutral, Settler(field, neutral.id, limit).towards(0, aim, 0, limit), why)


def may_go(field: Field, neutral: Neutral, ways: Sequence[Way] | None) -> bool:
    if not ways or all(way.cost <= CONTACT for way in ways):
        return False
    moves = zip(field.members(neutral.id), ways, strict=True)
    return neutral.behaviour != "guard" or not any(_strays(neutral, model, way) for model, way in moves)


def _go(draft: Draft, neutral: Neutral, ways: Sequence[Way] | None, why: events.NeutralAim) -> bool:
    if not (ways and may_go(draft.field, neutral, ways)):
        return False
    models = draft.field.members(neutral.id)
    moves = list(zip(models, ways, strict=True))
    draft.put(*(replace(model, at=way.route[-1]) for model, way in moves))
    paths = tuple((model.at, *way.route) for model, way in moves)
    draft.emit(events.NeutralMove(neutral.id, why, tuple(model.id for model in models), paths))
    return True


def _strays(guard: Neutral, model: Model, way: Way) -> bool:
    """Part of its base must stay within reach of the post, or at least come no farther."""
    limit = max(guard.reach + model.radius, dist(guard.post, model.at))
    return any(cm(dist(guard.post, at) - limit) > 0 for at in way.route)


def stops_of(field: Field, neutral: Neutral) -> tuple[Point, ...]:
    """The points that it makes for in turn. A patrol comes back along a route that is no loop."""
    route = field.book.layout.objects.routes.get(neutral.route, ())
    if neutral.behaviour != "patrol" or len(route) < 2:
        return route
    return route[:-1] if dist(route[0], route[-1]) <= ARRIVED else (*route, *route[-2:0:-1])


def _patrol(draft: Draft, neutral: Neutral) -> None:
    """Its Move is spent on as many legs as it lasts."""
    stops, stop, left = stops_of(draft.field, neutral), neutral.stop, draft.field.move_of(neutral.id)
    for _ in stops:
        own = draft.field.members(neutral.id)[0]
        goal = stops[stop % len(stops)]
        if dist(own.at, goal) > CONTACT:
            way = paths_of(draft.field, own.radius).length(own.at, goal)
            _head_for(draft, neutral, goal, left, "patrol")
            left -= way
        is_last = neutral.behaviour != "patrol" and stop >= len(stops) - 1
        if is_last or dist(draft.field.members(neutral.id)[0].at, goal) > ARRIVED:
            break
        stop = (stop + 1) % len(stops)
        if left <= CONTACT:
            break
    change(draft, neutral.id, stop=stop)


def _run_away(draft: Draft, neutral: Neutral) -> bool:
    """To where the nearest unit is farthest. False if it has nobody to run from."""
    field, own = draft.field, draft.field.members(neutral.id)[0]
    if not (neutral.attacked or _foes(field, neutral) or noticed(field, neutral)):
        return False
    limit, fighters = field.move_of(neutral.id), [each for each in field.state.models if not each.is_neutral]

    def safety(at: Point) -> float:
        return min((dist(at, each.at) for each in fighters), default=0.0) - field.over_edge(at, own.radius)

    settler = Settler(field, neutral.id, limit)
    for spot in sorted(around(own.at, limit, BEARINGS), key=safety, reverse=True)[:MOST_ESCAPES]:
        ways = settler.towards(0, spot, 0, limit)
        if ways and safety(ways[0].route[-1]) > safety(own.at) and _go(draft, neutral, ways, "flee"):
            break
    return True


def _follow(draft: Draft, neutral: Neutral) -> None:
    field, own = draft.field, draft.field.members(neutral.id)[0]
    leaders, cohesion = field.models_of(neutral.leader), field.options.cohesion
    if not leaders or min(gap_between(own, each) for each in leaders) <= cohesion:
        return
    limit = max(allowance(field, each, "run") for each in (neutral.id, neutral.leader)) + FOLLOWING_SLACK
    settler = Settler(field, neutral.id, limit)
    first = settler.first_way(0, beside(map(base_of, leaders), own.radius, cohesion, own.at), (), limit)
    if not _go(draft, neutral, settler.follow(0, first, 0, limit) if first else None, "follow"):
        _head_for(draft, neutral, leaders[0].at, limit, "follow")


def may_shoot(field: Field, neutral: Neutral, target: Target) -> bool:
    weapon, own = field.book.profile(neutral.id).weapon, field.members(neutral.id)[0]
    in_range = weapon is not None and field.gap_to(own, target) <= weapon.range
    return in_range and in_view(field, own, target) and not field.engaged(target.unit)


def _quarry(field: Field, neutral: Neutral) -> Target | None:
    """The nearest unit that it has noticed, and can shoot."""
    prey = prey_of(field, neutral) if field.book.profile(neutral.id).weapon else ()
    return next((each for each in map(field.target, prey) if each and may_shoot(field, neutral, each)), None)


def _attack(draft: Draft, neutral: Neutral) -> bool:
    if neutral.behaviour not in FIGHTING:
        return False
    field, models = draft.field, draft.field.members(neutral.id)
    if _foes(field, neutral):
        for unit, strikers in _strikers(draft, neutral):
            if target := draft.field.target(unit):
                _throw(draft, "strike", melee(draft.field, strikers, target))
        return True
    if target := _quarry(field, neutral):
        _throw(draft, "shoot", shot(field, models, target, field.gap_to(models[0], target)))
    return target is not None


def _strikers(draft: Draft, neutral: Neutral) -> Iterator[tuple[str, list[Model]]]:
    """A model that touches several units strikes one of them at random."""
    by_unit: dict[str, list[Model]] = {}
    for model in draft.field.members(neutral.id):
        touched = (each.unit for each in draft.field.touching(model) if not each.is_neutral)
        if units := list(dict.fromkeys(touched)):
            by_unit.setdefault(draft.chance.pick(units, draft.purpose("prey", neutral.id)), []).append(model)
    return iter(by_unit.items())


def _throw(draft: Draft, kind: AttackKind, volley: Volley) -> None:
    announce(draft, kind, volley)
    if draft.book.manual:
        unit, parties = volley.target.unit, [*volley.attackers, *volley.target.models]
        ask_players(draft, draft.book.terms.neutrals, draft.side_of(unit), unit, parties)
    else:
        throw(draft, kind, volley)
