"""Growing an outline by a margin, at a cost in line with its corners."""

import shapely

MOST_PLAIN_CORNERS = 100
FIRST_STEP = 0.03
STEP_GROWTH = 4
STRAY = 0.1
"""The share of a step by which its outline may stray."""


def grown(figure: shapely.Geometry, by: float, quarter_sides: int) -> shapely.Geometry:
    """The margins of fine teeth all cross each other, so the gaps between teeth are filled in steps."""
    step = FIRST_STEP
    while 2 * step < by and shapely.get_num_coordinates(figure) > MOST_PLAIN_CORNERS:
        figure = shapely.simplify(shapely.buffer(figure, step, quad_segs=quarter_sides), STRAY * step)
        by, step = by - step, step * STEP_GROWTH
    return shapely.buffer(figure, by, quad_segs=quarter_sides)
