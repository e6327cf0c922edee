"""What stands on the table before anyone deploys, and how a neutral is put there (S7, S8)."""

from collections.abc import Iterator
from itertools import count

from msgspec.structs import replace

from game.core.geometry import CONTACT, Disc, Point, around, cm, disc, kept, within
from game.core.names import plain
from game.core.rulebook import Context
from game.rules.skirmish import filters
from game.rules.skirmish.declarations import Reserve
from game.rules.skirmish.field import TOO_DEEP, F, Field
from game.rules.skirmish.map_objects import Post
from game.rules.skirmish.settling import beside
from game.rules.skirmish.state import NEUTRAL, ON_CALL, Model, Neutral, State

MOST_NEUTRAL_MODELS = 120
"""On the table at one time. Past it, a `spawn` lapses."""
RINGS = (1.5, 3, 4.5, 6, 8, 10, 13, 16)
"""How far from its place a neutral may be put, in centimetres."""
SPOTS_IN_A_RING = 12


def opening(field: F) -> F:
    """The bare table, with the neutrals at their posts and the reserves held back. No token is shuffled."""
    for post in field.book.layout.objects.posts:
        field = field.after(with_neutral(field, post) or field.state)
    units = list(field.state.units)
    for place, unit in enumerate(units):
        if reserve := reserve_of(field, unit.id):
            arrives, roll = reserve.first_turn or ON_CALL, reserve.roll or 0
            units[place] = replace(unit, arrives=arrives, roll=roll, entry=plain(reserve.entry))
    return field.after(replace(field.state, units=tuple(units))) if field.book.reserves else field


def reserve_of(field: Field, unit: str) -> Reserve | None:
    """The first that takes the unit."""
    seat = field.units[unit].side
    own = (each for each in field.book.reserves if each.seat in (None, seat))
    return next((each for each in own if filters.matches(field, each.units, unit, Context(seat))), None)


def with_neutral(field: Field, post: Post) -> State | None:
    """The state with one more neutral, at its post or near it. None if it has no profile or no room."""
    stem = field.book.neutral_stem(post.unit)
    if stem is None:
        return None
    kind, state = field.book.neutral_kinds[stem], field.state
    radius = cm(kind.base / 2)
    is_crowded = sum(model.side == NEUTRAL for model in state.models) + kind.models > MOST_NEUTRAL_MODELS
    spots = None if is_crowded else _room(field, post.at, radius, kind.models)
    if spots is None:
        return None
    ids = (f"{stem}.{number}" for number in count(state.made + 1))
    name = next(each for each in ids if each not in field.neutrals and not field.members(each))
    models = (Model(f"{name}-{n}", name, NEUTRAL, at, radius, kind.health) for n, at in enumerate(spots, 1))
    neutral = neutral_at(field, name, replace(post, at=spots[0]))
    return replace(
        state, models=(*state.models, *models), neutrals=(*state.neutrals, neutral), made=state.made + 1
    )


def neutral_at(field: Field, unit: str, post: Post) -> Neutral:
    kind = field.book.neutral_kinds[unit.partition(".")[0]]
    return Neutral(
        id=unit,
        name=post.name,
        post=post.at,
        behaviour=post.behaviour or kind.behaviour,
        reach=kind.reach if post.reach is None else post.reach,
        route=plain(kind.route if post.route is None else post.route),
        when_touched=post.when_touched or kind.when_touched,
    )


def _spots_round(at: Point) -> Iterator[Point]:
    yield kept(*at)
    for radius in RINGS:
        yield from around(at, radius, SPOTS_IN_A_RING)


def _room(field: Field, at: Point, radius: float, bases: int) -> list[Point] | None:
    """It touches no player's base, so that nobody is engaged by its coming."""
    solids = [*field.bases, *field.walls]
    fighters = [base for base, model in field.bases.items() if not model.is_neutral]
    placed: list[Disc] = []

    def is_clear(spot: Point) -> bool:
        is_covered = within(placed, spot, radius, TOO_DEEP) or within(solids, spot, radius, TOO_DEEP)
        return not (
            field.over_edge(spot, radius) > 0 or is_covered or within(fighters, spot, radius, CONTACT)
        )

    while len(placed) < bases:
        spots = beside(placed, radius, field.options.cohesion, at) if placed else _spots_round(at)
        if (spot := next(filter(is_clear, spots), None)) is None:
            return None
        placed.append(disc(spot, radius))
    return [base.centre for base in placed]
