"""What never changes in a battle: the grass, the level's decorations, and the terrain with its edges."""

from collections import defaultdict
from collections.abc import Sequence
from random import Random
from typing import NamedTuple, Self

import shapely
from pygame import FRect, Rect, Surface

from game.core.geometry import Point, kept
from game.core.level import Decoration, Level
from game.rules.skirmish.book import Book
from game.rules.skirmish.layout import INVISIBLE, own_picture
from game.rules.skirmish.state import Piece, State
from game.ui import theme
from game.ui.boards.skirmish.painter import corners_of
from game.ui.boards.skirmish.terrain import FLAT_COLOURS, look_of, paint_terrain
from game.ui.context import px
from game.ui.paint import sprites, svg, textures
from game.ui.paint.cache import cached
from game.ui.paint.scenery import Scenery, clipped
from game.ui.table.camera import Camera

GRASS = "#4A6238"
FRAME = 1.1
"""The width of the battlefield's wooden edge, in centimetres."""
TUFTS = 700
TUFT_WIDTH = 1.3
BLADES = ((0.1, 0.3), (0.5, 0.05), (0.9, 0.25))
SEED = 3


class Cover(NamedTuple):
    """The ground that something is drawn on, in centimetres. A road or a bridge `lifts` what is under it."""

    outline: Sequence[Point]
    is_terrain: bool
    is_picture: bool
    lifts: bool = False

    @classmethod
    def of(cls, decoration: Decoration, scale: float) -> Self:
        outline = [(x / scale, y / scale) for x, y in decoration.outline]
        return cls(outline, is_terrain=False, is_picture=decoration.image is not None)


@cached
def _tuft(size: int, pebble: bool) -> Surface:
    if pebble:
        return svg.render(svg.fill(svg.disc((size / 2, size / 2), size / 7), "#A9AC8C", 0.45), (size, size))
    blades = "".join(
        svg.outline([(size * (0.35 + across * 0.3), size * 0.8), (size * across, size * down)], closed=False)
        for across, down in BLADES
    )
    return svg.render(svg.stroke(blades, "#93B062", max(0.7, size / 14), 0.42), (size, size))


def paint_grass(surface: Surface, camera: Camera, table: Point) -> None:
    """A bare battlefield of that width and height, in its frame."""
    whole = camera.box_on_screen(FRect((0, 0), table))
    frame = camera.pixels(FRAME)
    for margin, colour in ((frame + px(2), "#0E130C"), (frame, "#5A3B22"), (px(1), theme.BRASS_DARK)):
        surface.fill(colour, Rect(whole.inflate(2 * margin, 2 * margin)).clip(surface.get_clip()))
    shown = Rect(whole).clip(surface.get_clip())
    if not (shown.width and shown.height):
        return
    surface.blit(textures.felt(shown.size, GRASS), shown)
    random = Random(SEED)
    for index in range(TUFTS):
        at = camera.to_screen((random.uniform(1, table[0] - 1), random.uniform(1, table[1] - 1)))
        if shown.collidepoint(at):
            sprites.put(surface, _tuft(camera.pixels(TUFT_WIDTH), index % 4 == 0), at)
    for left in range(shown.left, shown.right - px(3), px(10)):
        surface.fill("#7C9064", Rect(left, whole.centery, px(3), px(1)).clip(shown))


def paint_ground(surface: Surface, camera: Camera, book: Book, view: State) -> None:
    paint_grass(surface, camera, view.table)
    level, scale = book.setup.level, book.layout.scale
    scenery = scenery_of(surface, camera, level, scale)
    stack = _stack(level, scale, [piece for piece in view.terrain if piece.look != INVISIBLE])
    for each in stack:
        if isinstance(each, Decoration):
            scenery.paint([each])
            continue
        with clipped(surface, scenery.edge):
            corners = [scenery.to_screen(point) for point in each.picture.outline] if each.picture else []
            edge = [camera.to_screen(point) for point in each.piece.outline]
            if not (each.picture and scenery.put_inside(each.picture, corners, edge)):
                paint_terrain(surface, camera, each.piece)
    with clipped(surface, scenery.edge):
        paint_hidden_edges(surface, camera, [_cover_of(each, scale) for each in stack])


def scenery_of(surface: Surface, camera: Camera, level: Level, scale: float) -> Scenery:
    return Scenery(surface, level, lambda at: camera.to_screen((at[0] / scale, at[1] / scale)))


def paint_own_picture(surface: Surface, camera: Camera, book: Book, outline: Sequence[Point]) -> bool:
    """That of the structure with this outline. False if it has none."""
    level, scale = book.setup.level, book.layout.scale
    for thing in level.things if level.images else ():
        picture = thing.picture if thing.kind == "structure" else None
        if (
            picture
            and picture.photo
            and tuple(kept(x / scale, y / scale) for x, y in thing.outline) == outline
        ):
            scenery = scenery_of(surface, camera, level, scale)
            corners, edge = ([*map(scenery.to_screen, each)] for each in (picture.outline, thing.outline))
            return scenery.put_inside(picture, corners, edge)
    return False


class _Laid(NamedTuple):
    piece: Piece
    picture: Decoration | None = None


def _stack(level: Level, scale: float, terrain: Sequence[Piece]) -> list[_Laid | Decoration]:
    """Lowest first. A position may have terrain that its level has not, which goes on top."""
    waiting: dict[tuple[str, tuple[Point, ...]], list[Piece]] = defaultdict(list)
    for piece in terrain:
        waiting[piece.kind, piece.outline].append(piece)
    stack: list[_Laid | Decoration] = []
    for each in level.stacked():
        if isinstance(each, Decoration):
            stack.append(each)
            continue
        picture = own_picture(each.kind, each.properties, each.picture)
        if same := waiting[each.kind, tuple(kept(x / scale, y / scale) for x, y in each.outline)]:
            stack.append(_Laid(same.pop(0), picture))
        elif picture and each.kind == "deployment":
            stack.append(picture)
    return stack + [_Laid(piece) for pieces in waiting.values() for piece in pieces]


def _cover_of(drawn: _Laid | Decoration, scale: float) -> Cover:
    if isinstance(drawn, Decoration):
        return Cover.of(drawn, scale)
    lifts = drawn.piece.kind == "passable"
    return Cover(drawn.piece.outline, is_terrain=True, is_picture=drawn.picture is not None, lifts=lifts)


def small_map(view: State, camera: Camera, size: tuple[int, int], marks: str = "") -> Surface:
    """The battlefield in flat colours, under some `marks` in SVG."""
    shapes = [(corners_of(view.table), GRASS)]
    shapes += [([*piece.outline], FLAT_COLOURS[look_of(piece)]) for piece in view.terrain]
    body = "".join(
        svg.fill(svg.outline([*map(camera.to_screen, points)]), colour) for points, colour in shapes
    )
    return svg.render(body + marks, size)


def paint_hidden_edges(surface: Surface, camera: Camera, stack: Sequence[Cover]) -> None:
    """`stack` is lowest first."""
    for edge in _hidden_edges(stack):
        points = [camera.to_screen((x, y)) for x, y in shapely.get_coordinates(edge).tolist()]
        path = svg.outline(points, closed=False)
        body = svg.stroke(path, theme.SHADOW, px(2.6), 0.5) + svg.stroke(path, theme.CREAM, px(1), 0.8)
        svg.draw(surface, body, points, px(3))


def _hidden_edges(stack: Sequence[Cover]) -> list[shapely.LineString]:
    """All of a picture's, since its clear parts count too, and of other terrain what lies under something."""
    first = next((place for place, each in enumerate(stack) if each.is_terrain), len(stack))
    solid = [each for each in stack[first:] if (each.is_terrain or each.is_picture) and len(each.outline) > 2]
    grounds = [shapely.make_valid(shapely.Polygon(each.outline)) for each in solid]
    tree, edges = shapely.STRtree(grounds), []
    for place, each in enumerate(solid):
        if not each.is_terrain:
            continue
        edge = shapely.LineString([*each.outline, each.outline[0]])
        if each.is_picture:
            edges.append(edge)
            continue
        above = [] if each.lifts else [other for other in tree.query(edge, "intersects") if other > place]
        if over := [grounds[other] for other in above if not solid[other].lifts]:
            lifted = shapely.union_all([grounds[other] for other in above if solid[other].lifts])
            hidden = shapely.get_parts(edge.intersection(shapely.union_all(over)).difference(lifted))
            edges += [part for part in hidden if isinstance(part, shapely.LineString) and part.length]
    return edges
