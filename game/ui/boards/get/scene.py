"""What lies on the table for all to see: the path, the Monster's covers, and both figures."""

import math
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.core.chance import hashed
from game.rules.get import Get
from game.rules.get.options import Role
from game.rules.get.table import COMPASS, Cell, Direction, beside
from game.ui import theme
from game.ui.boards.get import pieces, trail
from game.ui.boards.get.pieces import Design
from game.ui.boards.get.trail import Path
from game.ui.context import Point
from game.ui.motion import SLOW, Glides, Tween, along
from game.ui.paint import sprites
from game.ui.paint.cache import cached
from game.ui.paint.plates import dot
from game.ui.table.camera import Camera

# Sizes and distances are in cells.
FIGURE_SIZES: dict[Role, float] = {"monster": 1.42, "u": 1.55}
FIGURE_BODY = (0.62, 0.86)
"""The width and height that take the pointer, as shares of a figure's size."""
FEET_BELOW_TRAIL, SIDE_BY_SIDE, HOP = 0.14, 0.36, 0.12
COVER, COVER_TILTS = 0.95, (-2.0, -1.0, 1.0, 2.0)
PAW, PAW_SHARES, PAW_STRIDE = 0.17, (0.24, 0.68), 0.035
NUMBER, NUMBER_SHARES = 0.28, (0.5, 0.3, 0.7, 0.14, 0.86)
"""A card's number, and the places along its trail that it tries in turn."""
SMALLEST_NUMBER = 12


class Pose(NamedTuple):
    """A figure's size, as a share of the usual one, and how far it is from its place on the trail."""

    scale: float = 1
    across: float = 0
    down: float = 0


POSE_STEPS = 6
DUCKED, NEAR_EDGE = 0.72, 0.2
"""The scale of a figure that makes way, and how far below the centre of its card it then stands."""
CORNER = (0.48, -0.48)
"""Where Mr. U waits, from the centre of his card, while that is the one to cover."""


@cached
def _shadow(size: int) -> Surface:
    return sprites.resting(sprites.silhouette(pieces.back(size), "#3A2616"))


def _printed(design: Design, heading: Direction, way_out: Direction, size: int) -> Surface:
    """A cover, with the Monster's tracks along the way that she takes. Her own card has its paw."""
    picture = pieces.drawn(design, size, heading, covering=True).copy()
    if design.drawing == "monster":
        return picture
    paw = sprites.art("get/paw", max(1, round(size * PAW)))
    for share, side in zip(PAW_SHARES, (-1, 1), strict=True):
        here, ahead = (pygame.Vector2(trail.point_on(heading, way_out, share + by)) for by in (0, 0.01))
        forward = (ahead - here).normalize()
        place = (here + forward.rotate(90) * side * PAW_STRIDE + (0.5, 0.5)) * size
        turned = pygame.transform.rotozoom(paw, forward.angle_to((0, -1)), 1)
        sprites.put(picture, turned, (place.x, place.y))
    return picture


@cached
def _cover(design: Design, heading: Direction, way_out: Direction, tilt: float, size: int) -> Surface:
    tilted = sprites.turned(partial(_printed, design, heading, way_out), size, tilt)
    return sprites.haloed(tilted, theme.SHADOW, size / 40, 0.6, (0, size / 60))


@cached
def number_disc(number: int, size: int) -> Surface:
    disc = dot(size, "#17699A", theme.CREAM).copy()
    sprites.put(disc, pieces.lettering(str(number), size * 0.56), (size / 2, size / 2))
    return disc


class Scene:
    """`path` may outlast the view's: the cards of a finished chase stay until they are swept away."""

    def __init__(self, game: Get) -> None:
        self.game = game
        self.path: Path = ()
        self.sweep: Tween | None = None
        self.arrivals: dict[tuple[Cell, bool], Tween] = {}
        """The flights of the cards that are yet to land, by their cell and whether they cover another."""
        self._resting: dict[Role, Point] = {}
        self.walks = Glides()
        self._poses: dict[Role, tuple[Pose, Pose, Tween | None]] = {}

    def show(self, path: Path) -> None:
        self.path, self.sweep, self.arrivals, self.walks = path, None, {}, Glides()
        stands_on = {"monster": trail.monster_index(path), "u": -1}
        self._resting = {
            role: trail.standing_place(self.game, path[stands_on[role]]) for role in pieces.ROLES if path
        }

    def show_until(self, path: Path, sweep: Tween) -> None:
        arrivals, walks = self.arrivals, self.walks
        self.show(path)
        self.sweep, self.arrivals, self.walks = sweep, arrivals, walks

    def make_way(self, cells: Sequence[Cell], gliding: bool) -> None:
        """Figures are taller than a card, and must not hide the cells where play goes on."""
        for role in self._resting:
            walks = [tween for _, tween in self.walks.ahead(role)]
            before, after = self._pose(role), self._pose_clear_of(role, cells)
            change = (walks[-1] if walks else Tween(SLOW)) if gliding and before != after else None
            self._poses[role] = (before, after, change)

    def _pose_clear_of(self, role: Role, cells: Sequence[Cell]) -> Pose:
        places = {"monster": self.path[trail.monster_index(self.path)].at, "u": self.path[-1].at}
        (x, y), (at_x, at_y) = trail.centre(places[role]), self._resting[role]
        if places[role] in cells:
            across = -CORNER[0] if self._faces_left(role) else CORNER[0]
            return Pose(DUCKED, x + across - at_x, y + CORNER[1] - at_y)
        is_crowded = bool(cells) and places["monster"] == places["u"]
        if is_crowded or beside(places[role], "north") in cells:
            return Pose(DUCKED, x - at_x, y + NEAR_EDGE - at_y)
        return Pose()

    def _pose(self, role: Role) -> Pose:
        before, after, change = self._poses.get(role, (Pose(), Pose(), None))
        if change is None or change.done:
            return after
        # Each size of a figure is drawn anew, and kept.
        share = round(change.eased * POSE_STEPS) / POSE_STEPS
        return Pose(*(old + (new - old) * share for old, new in zip(before, after, strict=True)))

    @property
    def links(self) -> Path:
        return () if self.sweep and self.sweep.started else self.path

    def _has_arrived(self, cell: Cell, is_cover: bool) -> bool:
        flight = self.arrivals.get((cell, is_cover))
        return flight is None or flight.done

    def _feet(self, role: Role) -> tuple[Point, float]:
        """Where a figure is on the trail, and how high it hops."""
        for route, tween in self.walks.ahead(role):
            return along(route, tween.linear), HOP * tween.arc
        return self._resting[role], 0

    def figure_box(self, role: Role, camera: Camera) -> Rect:
        """The square that a figure is drawn in. On the same card, the two step apart."""
        (x, y), hop = self._feet(role)
        other, _ = self._feet("u" if role == "monster" else "monster")
        closeness = max(0.0, 1 - pygame.Vector2(x, y).distance_to(other))
        leads_left = self.path[-1].heading == "west"
        pose = self._pose(role)
        x += pose.across + SIDE_BY_SIDE * pose.scale * closeness * (1 if (role == "u") != leads_left else -1)
        y += pose.down
        size = FIGURE_SIZES[role] * pose.scale
        return camera.square_at((x, y + FEET_BELOW_TRAIL - hop - size * pieces.FEET), size)

    def body(self, role: Role, camera: Camera) -> Rect:
        box = self.figure_box(role, camera)
        return box.scale_by(*FIGURE_BODY).move(0, box.height * (1 - FIGURE_BODY[1]) / 2)

    def figure_at(self, place: Point, camera: Camera) -> Role | None:
        pixel = pygame.Vector2(camera.to_screen(place))
        under = [role for role in pieces.ROLES if self.links and self.body(role, camera).collidepoint(pixel)]
        return min(under, key=lambda role: pixel.distance_to(self.body(role, camera).center), default=None)

    def paint_cards(self, surface: Surface, camera: Camera) -> None:
        # A pixel to spare, so that no rounding leaves a gap in the trail.
        size = camera.pixels(1) + 1
        laid = [link for link in self.links if self._has_arrived(link.at, is_cover=False)]
        places = [camera.to_screen(trail.centre(link.at)) for link in laid]
        for place in places:
            sprites.put(surface, _shadow(size), place)
        for link, place in zip(laid, places, strict=True):
            if link.heading:
                sprites.put(
                    surface,
                    pieces.drawn(
                        pieces.design_of(self.game.card(link.card), self.game.setup.pictures),
                        size,
                        link.heading,
                    ),
                    place,
                )
            else:
                sprites.put(surface, pieces.start(size), place)
        first_bare = trail.monster_index(self.path) + 1
        for index, link in enumerate(self.links):
            if link.cover and self._has_arrived(link.at, is_cover=True):
                self._paint_cover(surface, camera, index)
            elif first_bare <= index < len(laid) - 1 and camera.pixels(NUMBER) >= SMALLEST_NUMBER:
                place = camera.to_screen(self.number_place(index))
                sprites.put(surface, number_disc(index - first_bare + 1, camera.pixels(NUMBER)), place)

    def number_place(self, index: int) -> Point:
        """On the card's trail, and clear of its signs."""
        link = self.path[index]
        (x, y), signs = (
            link.at,
            pieces.signs_of(pieces.design_of(self.game.card(link.card), self.game.setup.pictures)),
        )
        places = [trail.place_on(link, self._way_out(index), share) for share in NUMBER_SHARES]

        def is_clear(place: Point) -> bool:
            on_card = place[0] - x, place[1] - y
            return all(math.dist(on_card, at) >= (NUMBER + width) / 2 for at, width in signs)

        return next(filter(is_clear, places), places[0])

    def _way_out(self, index: int) -> Direction:
        link = self.path[index]
        if index + 1 < len(self.path):
            return self.path[index + 1].heading or COMPASS[0]
        return self.game.exits_of(link.cover or link.card, link.heading or COMPASS[0])[0]

    def _paint_cover(self, surface: Surface, camera: Camera, index: int) -> None:
        link = self.path[index]
        assert link.cover and link.heading
        design = pieces.design_of(self.game.card(link.cover), self.game.setup.pictures)
        tilt = COVER_TILTS[hashed(link.at) % len(COVER_TILTS)]
        cover = _cover(design, link.heading, self._way_out(index), tilt, camera.pixels(COVER))
        sprites.put(surface, cover, camera.to_screen(trail.centre(link.at)))

    def _figures(self, camera: Camera) -> list[tuple[Role, Rect]]:
        """From the back to the front."""
        if not (self.links and self._has_arrived(self.path[0].at, is_cover=False)):
            return []
        roles = sorted(pieces.ROLES, key=lambda role: self._feet(role)[0][1])
        return [(role, self.figure_box(role, camera)) for role in roles]

    def _faces_left(self, role: Role) -> bool:
        return role == "u" and self.path[-1].heading == "west"

    def paint_figures(self, surface: Surface, camera: Camera) -> None:
        for role, box in self._figures(camera):
            sprites.put(surface, pieces.shadow(role, box.width, self._faces_left(role)), box.center)
            sprites.put(surface, pieces.standing(role, box.width, self._faces_left(role)), box.center)

    def paint_in_front(self, surface: Surface, camera: Camera, glowing: Sequence[Role]) -> None:
        """The figures again, with no shadows, over whatever has been drawn on the cells since."""
        for role, box in self._figures(camera):
            glow = theme.MINT if role in glowing else ""
            sprites.put(surface, pieces.standing(role, box.width, self._faces_left(role), glow), box.center)
