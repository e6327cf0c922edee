"""pymunk's answers against shapely's, on seeded random shapes and at the limits."""

import random
from math import cos, sin, sqrt, tau

import pytest
import shapely

from game.core.geometry import (
    CONTACT,
    OVERLAP,
    Area,
    chains,
    crossed,
    disc,
    in_sight,
    kept,
    near,
    rectangle,
    travel_in,
    within,
)

COLUMN = rectangle(34, 57, 40, 63)
HAIR = 1e-6


def star(rng):
    """A simple outline, nearly always concave."""
    count = rng.randint(4, 12)
    angles = [tau * (corner + rng.uniform(0, 0.8)) / count for corner in range(count)]
    reaches = [rng.uniform(3, 15) for _ in angles]
    return [
        kept(30 + far * cos(angle), 30 + far * sin(angle)) for angle, far in zip(angles, reaches, strict=True)
    ]


def point(rng):
    return kept(rng.uniform(5, 55), rng.uniform(5, 55))


@pytest.mark.parametrize("seed", range(25))
def test_distance_sweep_sight_and_travel_agree_with_shapely(seed):
    rng = random.Random(seed)
    outline = star(rng)
    area, polygon = Area(outline), shapely.Polygon(outline)
    for _ in range(30):
        start, end, radius = point(rng), point(rng), rng.choice([1.5, 2, 2.5, 3])
        here, leg = shapely.Point(start), shapely.LineString([start, end])
        inside = polygon.contains(here)
        assert area.holds(start) == inside
        assert area.distance(start) == pytest.approx(
            polygon.exterior.distance(here) * (-1 if inside else 1), abs=HAIR
        )
        assert (crossed([area], start, end, radius) is area) == (radius - polygon.distance(leg) > 0.025)
        assert in_sight([area], start, end) == in_sight([area], end, start) == (not polygon.intersects(leg))
        assert travel_in([area, area], start, end) == pytest.approx(
            polygon.intersection(leg).length, abs=HAIR
        )
        if 0 < polygon.distance(leg) < radius:
            assert area.deepest(start, end, radius)[1] == pytest.approx(
                radius - polygon.distance(leg), abs=0.006
            )


@pytest.mark.parametrize("seed", range(5))
def test_discs_agree_with_shapely_and_the_sieve_loses_none(seed):
    rng = random.Random(seed)
    discs = [disc(point(rng), rng.choice([1.5, 3])) for _ in range(12)]
    for _ in range(40):
        start, end = point(rng), point(rng)
        leg = shapely.LineString([start, end])
        stoppers = [
            each for each in discs if each.reach + 2 - leg.distance(shapely.Point(each.centre)) > 0.025
        ]
        assert crossed(discs, start, end, 2) is next(iter(stoppers), None)
        close = [each for each in discs if each.gap(start, 2) <= 4]
        assert within(discs, start, 2, 4) is next(iter(close), None)
        assert set(close) <= set(near(discs, start, 6))


@pytest.mark.parametrize("seed", range(10))
def test_the_gap_between_areas_agrees_with_shapely(seed):
    rng = random.Random(seed)
    first, second = star(rng), [(x + 3 * seed, y + seed) for x, y in star(rng)]
    expected = shapely.Polygon(first).distance(shapely.Polygon(second))
    assert Area(first).gap_to(Area(second)) == pytest.approx(expected, abs=0.006)


def test_bases_of_3_and_5_cm_with_centres_14_apart_read_10():
    assert disc((0, 0), 1.5).gap((14, 0), 2.5) == 10.0


@pytest.mark.parametrize("limit", [-OVERLAP, CONTACT, 2.5, 15, 30])
@pytest.mark.parametrize("off", [-0.01, 0, 0.01])
def test_a_hundredth_either_side_of_each_limit(limit, off):
    gap = round(limit + off, 2)
    slant = (1.5 + gap) / sqrt(2)
    cases = [
        (disc((10, 10), 2), (13.5 + gap, 10)),
        (COLUMN, (41.5 + gap, 60)),
        (COLUMN, (40 + slant, 63 + slant)),
    ]
    for shape, at in cases:
        assert shape.gap(at, 1.5) == gap
        assert (within([shape], at, 1.5, limit) is shape) == (off <= 0)


@pytest.mark.parametrize(("depth", "stopped"), [(0.01, False), (0.02, False), (0.03, True)])
def test_a_sweep_may_graze_by_two_hundredths(depth, stopped):
    clear = 1.5 - depth
    x, y = 40 + clear / sqrt(2), 63 + clear / sqrt(2)
    assert COLUMN.stops((40 + clear, 50), (40 + clear, 70), 1.5) == stopped
    assert COLUMN.stops((x - 5, y + 5), (x + 5, y - 5), 1.5) == stopped
    assert disc((0, 0), 2).stops((-9, 2 + clear), (9, 2 + clear), 1.5) == stopped


def test_a_base_in_contact_can_leave_or_stand_still():
    foe = disc((0, 0), 1.5)
    assert not foe.stops((2.98, 0), (9, 0), 1.5)
    assert not foe.stops((2.98, 0), (2.98, 0), 1.5)
    assert not COLUMN.stops((41.5, 60), (41.5, 60), 1.5)


def test_sight_does_not_slip_along_the_seam_of_two_walls():
    walls = [rectangle(0, 0, 5, 5), rectangle(5, 0, 10, 5)]
    assert not in_sight(walls, (5, -3), (5, 9))
    assert not in_sight(walls, (5, 9), (5, -3))


def test_a_round_wood_does_not_block_the_corner_of_its_box():
    wood = Area([kept(10 * cos(tau * step / 64), 10 * sin(tau * step / 64)) for step in range(64)])
    assert in_sight([wood], (4, 12), (12, 4))
    assert not in_sight([wood], (2, 12), (12, 2))


def test_the_outline_that_crashes_pymunks_decomposition_is_measured():
    outline = [
        (11, 6),
        (-5, 18),
        (-14, 1),
        (-14, -1),
        (-9, -2),
        (-9, -4),
        (-2, -19),
        (3, -22),
        (2, -7),
        (8, -11),
    ]
    expected = shapely.Polygon(outline).distance(shapely.Point(5, -12))
    assert Area(outline).distance((5, -12)) == pytest.approx(expected)


@pytest.mark.parametrize(
    "outline", [[(0, 0)], [(0, -4), (0, 4)], [(0, -4), (0, 0), (0, 4)], [(-4, -4), (0, 4), (0, -4), (-4, 4)]]
)
def test_thin_and_crossed_outlines_still_block(outline):
    area = Area(outline)
    assert area.gap((5, 0), 1) == 4
    assert area.stops((5, 0), (-9, 0), 1)
    assert all(area.gap(at, 1) > 0 for ring in area.corners(1) for at in ring)


def test_slots_snaps_and_wedges_touch_without_overlap():
    first, second = disc((20, 20), 1.5), disc((24.3, 21.1), 2)
    for shape in (first, COLUMN):
        spots = [*shape.slots(2.5), shape.snap((38, 61), 2.5), shape.snap(shape.centre, 2.5)]
        assert all(0 <= shape.gap(at, 2.5) <= CONTACT for at in spots)
    wedges = first.wedges(second, 1.5)
    assert len(wedges) == 2
    assert all(0 <= shape.gap(at, 1.5) <= CONTACT for at in wedges for shape in (first, second))


def test_chains_link_by_gap_or_by_tie():
    bases = [disc((x, 0), 1.5) for x in (0, 11, 5.5, 16.51)]
    assert chains(bases, 2.5) == [[0, 2, 1], [3]]
    assert len(chains(bases, 2.5, [{"foe"}, set(), set(), {"foe"}])) == 1


@pytest.mark.parametrize("outline", [[(0, 0), (9, 0), (9, 9), (5, 2), (0, 9)], [(0, 0), (9, 0)], [(4, 4)]])
def test_coming_within_a_gap_agrees_with_the_gap(outline):
    area = Area(outline)
    for point in ((x / 2, y / 2) for x in range(-2, 21) for y in range(-2, 21)):
        assert area.comes_within(0.5, point) == (area.gap(point, 0) <= 0.5)
