"""An outline with many corners is sifted before pymunk is asked, and the answers must not change."""

import random
from math import cos, sin, tau

import pytest
import shapely

from game.core.geometry import Area, travel_in

TEETH = 300
STAR = [
    (50 + (10 - step % 2 * 3) * cos(tau * step / TEETH), 50 + (10 - step % 2 * 3) * sin(tau * step / TEETH))
    for step in range(TEETH)
]


def test_a_rich_outline_is_measured_as_shapely_measures_it():
    area, figure, draw = Area(STAR), shapely.Polygon(STAR), random.Random(1)
    for _ in range(100):
        start, end = [(draw.uniform(35, 65), draw.uniform(35, 65)) for _ in range(2)]
        point, leg = shapely.Point(start), shapely.LineString([start, end])
        inside = figure.contains(point)
        assert area.holds(start) == inside
        assert area.distance(start) == pytest.approx(figure.exterior.distance(point) * (-1 if inside else 1))
        assert area.meets(start, end, 1.5) == (figure.distance(leg) <= 1.5)
        assert travel_in([area], start, end) == pytest.approx(figure.intersection(leg).length, abs=1e-6)


def test_the_way_round_a_rich_outline_has_few_corners_and_clears_it():
    area = Area(STAR)
    (ring,) = area.corners(1.5)
    assert len(ring) < 40
    assert not any(area.stops(*leg, 1.5) for leg in zip(ring, ring[1:] + ring[:1], strict=True))
