"""The board itself: a town square in its ring road, with starts, bus stops, fountains and the goal."""

import math
from functools import cached_property

import shapely
from pygame import FRect, Surface

from game.core import hexes
from game.core.chance import hashed
from game.core.hexes import Hex
from game.rules.norms import Norms
from game.rules.norms.board import GOAL
from game.rules.norms.box import COLOURS
from game.ui import theme
from game.ui.boards.norms import pieces, town
from game.ui.context import Point, words
from game.ui.paint import sprites, svg, text
from game.ui.paint.plates import mix
from game.ui.paint.scenery import Scenery
from game.ui.table.camera import Camera
from game.ui.table.lattice import spots

CORNER = 1 / math.sqrt(3)
"""From a cell's centre to its corner."""
FRAME, FRAME_DEPTH = 0.86, 0.13
RING_ROAD = FRAME + town.STREET / 2
FRAME_SIDE, GROUT = "#40240F", "#6A4A26"
SAND_LIT, SAND_DIM = "#F3E0B2", "#D2B882"
SHADES = 8
MAT_VEIL = 0.45
"""How much of a cell's sand lies on a mat: marks are made to be read on sand."""
SMALLEST_SMOOTH_CELL, SMALLEST_NAMED_CELL = 9, 40
WIDEST_NAME, LOWEST_NAME = 0.86, 0.75
"""A long name shrinks to this share of a cell, but keeps this share of its height."""
HOME = "M-0.15 0.03V-0.15H-0.22L0 -0.36L0.22 -0.15H0.15V0.03H0.05V-0.11H-0.05V0.03Z"
BANDSTAND, BANDSTAND_RISE = 1.24, 0.12
SMALLEST_COBBLED_CELL = 24


class Ground:
    def __init__(self, game: Norms) -> None:
        self.game = game
        self.board = game.board
        self.level = game.setup.level
        self.axis = game.board.stagger_axis
        self.centres = {cell: self.centre(cell) for cell in game.board.cells}
        self.holes = game.board.holes()
        points = shapely.multipoints(list(self.centres.values()) or [(0, 0)])
        self._ring = points.convex_hull.buffer(RING_ROAD)
        self.frame = [(x, y) for x, y in shapely.get_coordinates(self._ring)]
        self._inside = points.convex_hull.buffer(FRAME / 2)
        left, top, right, bottom = points.bounds
        self.area = FRect(left, top, right - left, bottom - top + FRAME_DEPTH).inflate(2 * FRAME, 2 * FRAME)

    def centre(self, cell: Hex) -> Point:
        return hexes.centre(cell, self.axis)

    def has_cell_at(self, place: Point) -> bool:
        """Whether the cell there is within the frame. It may be a hole."""
        return bool(shapely.contains_xy(self._inside, *self.centre(hexes.cell_at(place, self.axis))))

    def corners(self, camera: Camera, cell: Hex, share: float = 1) -> list[Point]:
        """A cell's outline on the screen, clockwise."""
        centre = camera.to_screen(self.centre(cell))
        return svg.regular(centre, CORNER * share * camera.zoom, 6, pieces.first_corner(self.axis))

    def paint(self, surface: Surface, camera: Camera) -> None:
        # A designer's own pictures take the town's place.
        self.paint_under_cells(surface, camera, in_town=not self.level.images)
        self.paint_cells(surface, camera)
        self.paint_features(surface, camera)

    @cached_property
    def town(self) -> town.Town:
        starts = {character: self.centre(cell) for character, cell in self.board.starts.items()}
        marks = (each.outline for each in self.level.decorations if each.outline)
        marked = [shapely.multipoints([*map(self._from_pixel, outline)]).envelope for outline in marks]
        return town.Town(shapely.union_all([self._ring.buffer(town.STREET / 2), *marked]), starts, self.area)

    def _from_pixel(self, pixel: Point) -> Point:
        return hexes.from_pixel(self.level.grid, pixel, self.board.goal_pixel)

    def _scenery(self, surface: Surface, camera: Camera) -> Scenery:
        return Scenery(surface, self.level, lambda pixel: camera.to_screen(self._from_pixel(pixel)))

    def paint_under_cells(self, surface: Surface, camera: Camera, in_town: bool = False) -> None:
        if self.centres and not self.level.mat:
            self._paint_surroundings(surface, camera, in_town)
        self._scenery(surface, camera).paint(self.level.decorations[: self.level.underlay])

    def _cells_in_sight(self, surface: Surface, camera: Camera) -> list[Hex]:
        seen = camera.area_of(surface.get_rect()).inflate(2, 2)
        return [cell for cell, centre in self.centres.items() if seen.collidepoint(centre)]

    def _paint_over_cells(self, surface: Surface, camera: Camera) -> None:
        """The level's art leaves the cells' edges in sight."""
        if not (decorations := self.level.decorations[self.level.underlay :]):
            return
        self._scenery(surface, camera).paint(decorations)
        if camera.zoom >= SMALLEST_SMOOTH_CELL:
            self._paint_clear_cells(surface, camera, self._cells_in_sight(surface, camera), 0)

    def _paint_clear_cells(self, surface: Surface, camera: Camera, cells: list[Hex], veil: float) -> None:
        rim, width = (FRAME_SIDE, 0.09) if self.level.mat else (GROUT, 0.06)
        if cells:
            edges = "".join(svg.outline(self.corners(camera, cell)) for cell in cells)
            body = svg.fill(edges, SAND_LIT, veil) + svg.stroke(edges, rim, camera.zoom * width)
            body += svg.stroke(edges, SAND_LIT, camera.zoom * 0.02)
            svg.draw(surface, body, [camera.to_screen(self.centres[cell]) for cell in cells], camera.zoom)

    def paint_features(self, surface: Surface, camera: Camera) -> None:
        if camera.zoom >= SMALLEST_SMOOTH_CELL and not self.level.images:
            self._paint_gardens(surface, camera)
        self._paint_over_cells(surface, camera)
        for character, cell in self.board.starts.items():
            self._paint_start(surface, camera, cell, character)
        for character, cell in self.board.termini.items():
            self._paint_terminus(surface, camera, cell, character)
        fountain = sprites.resting_art("norms/fountain", camera.pixels(0.98))
        for cell in self.holes:
            sprites.put(surface, fountain, camera.to_screen(self.centre(cell)))
        goal = sprites.glowing_art("norms/goal", camera.pixels(pieces.tile_size(self.axis) * 1.12), "#FFC83C")
        if any(tile.kind == "goal" for tile in self.level.tiles):
            x, y = self.centre(GOAL)
            sprites.put(surface, goal, camera.to_screen((x, y)))
            town.put(surface, camera, "bandstand", BANDSTAND, (x, y - BANDSTAND_RISE))

    def _paint_surroundings(self, surface: Surface, camera: Camera, in_town: bool) -> None:
        is_built = in_town and camera.zoom >= SMALLEST_SMOOTH_CELL
        if in_town:
            surface.fill(town.LAWN)
        if is_built:
            town.paint_streets(surface, camera, self._ring)
        town.paint_ring_road(surface, camera, self._ring)
        if is_built:
            self.town.paint(surface, camera)

    def _paint_gardens(self, surface: Surface, camera: Camera) -> None:
        """Trees grow where the board leaves a bay inside the ring road."""
        seen = camera.area_of(surface.get_rect()).inflate(1, 1).clip(self.area)
        taken = {*self.centres, *self.holes}
        # Flat-topped cells are the others, mirrored in the diagonal.
        order = 1 if self.axis == "y" else -1
        for spot in spots(FRect(seen.topleft[::order], seen.size[::order]), (1, hexes.LINE_SPACING), 0.5):
            line = round(spot.at[1] / hexes.LINE_SPACING)
            place = round(spot.at[0] - line / 2)
            cell = (place, line) if self.axis == "y" else (line, place)
            if cell not in taken and shapely.contains_xy(self._inside, *self.centre(cell)):
                town.put(surface, camera, spot.one_of("tree", 4), 1, self.centre(cell))

    def _sand(self, cell: Hex) -> str:
        reach = max(self.area.width, self.area.height) / 2
        dimness = 0.75 * math.hypot(*self.centres[cell]) / reach + 0.25 * (hashed(cell) % SHADES) / SHADES
        return mix(SAND_LIT, SAND_DIM, min(1, dimness))

    def paint_cells(self, surface: Surface, camera: Camera) -> None:
        cells = self._cells_in_sight(surface, camera)
        if camera.zoom < SMALLEST_SMOOTH_CELL:
            for cell in cells:
                surface.fill(SAND_DIM, camera.square_at(self.centres[cell], 1))
            return
        if self.level.mat:
            self._paint_clear_cells(surface, camera, cells, MAT_VEIL)
            return
        body = svg.fill("".join(svg.outline(self.corners(camera, cell)) for cell in self.holes), town.VERGE)
        beds = "".join(svg.outline(self.corners(camera, cell, 0.99)) for cell in cells)
        body += svg.stroke(beds, FRAME_SIDE, camera.zoom * 0.09) + svg.fill(beds, GROUT)
        body += svg.stroke(beds, "#8C6C3E", camera.zoom * 0.03)
        for cell in cells:
            corners = self.corners(camera, cell, 0.955)
            body += svg.fill(svg.outline(corners), self._sand(cell))
            lit_edge = self.corners(camera, cell, 0.92)[3:]
            body += svg.stroke(svg.outline(lit_edge, closed=False), theme.WHITE, camera.zoom * 0.02, 0.35)
        if cells:
            svg.draw(surface, body, [camera.to_screen(self.centres[cell]) for cell in cells], camera.zoom)
        if camera.zoom >= SMALLEST_COBBLED_CELL:
            for cell in cells:
                town.put(surface, camera, f"cobbles-{hashed(cell) % 3}", 1, self.centres[cell])

    def _paint_start(self, surface: Surface, camera: Camera, cell: Hex, character: str) -> None:
        colour, corners = COLOURS[character], self.corners(camera, cell, 0.955)
        ink = mix(colour, theme.INK, 0.72)
        x, y = camera.to_screen(self.centre(cell))
        half = camera.zoom / 2
        shades = (mix(colour, theme.WHITE, share) for share in (0.4, 0.1))
        body = svg.gradient("start", (x, y - half), (x, y + half), *shades)
        body += svg.fill(svg.outline(corners), "url(#start)")
        home = svg.fill(HOME, ink) + svg.stroke(HOME, ink, 0.02)
        body += f'<g transform="translate({x} {y}) scale({camera.zoom})">{home}</g>'
        svg.draw(surface, body, corners, 1)
        if camera.zoom >= SMALLEST_NAMED_CELL:
            style = text.in_pixels(theme.TextStyle(theme.BOLD, 1, 1.4, ink), camera.zoom * 0.21)
            name = text.line_picture(words(self.game.kit.cast.title(character)), style)
            if (excess := name.width / (camera.zoom * WIDEST_NAME)) > 1:
                name = sprites.squeezed(name, 1 / excess, max(1 / excess, LOWEST_NAME))
            sprites.put(surface, name, (x, y + half * 0.38))

    def _paint_terminus(self, surface: Surface, camera: Camera, cell: Hex, character: str) -> None:
        corners = self.corners(camera, cell, 0.92)
        outline = svg.outline(corners)
        body = svg.fill(outline, "#F6E9DA") + svg.stroke(outline, theme.RED, camera.zoom * 0.06)
        svg.draw(surface, body, corners, camera.zoom * 0.1)
        x, y = self.centre(cell)
        sign = sprites.art("norms/bus-stop", camera.pixels(0.74))
        sprites.put(surface, sign, camera.to_screen((x - 0.1, y)))
        owner = pieces.pawn_of(self.game, character)(camera.pixels(0.44))
        sprites.put(surface, owner, camera.to_screen((x + 0.2, y + 0.12)))
