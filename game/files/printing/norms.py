"""Les Norms: the board, over pages to tape together, then the tiles, walls, pawns and characters."""

import math
from collections import Counter
from collections.abc import Callable
from contextlib import nullcontext
from functools import partial

import shapely

from game.core import hexes
from game.core.hexes import Hex
from game.core.level import Point
from game.core.messages import Wording, say
from game.files.printing import pen
from game.files.printing.notes import print_briefing, print_credit, print_house_rules
from game.files.printing.pen import BODY, CUT, FOLD, INK, NOTE, PAPER, STRONG, WHITE, Area, Ink, Type
from game.files.printing.scenery import Scenery
from game.files.printing.sheets import GAP, Sheets, sheet_name
from game.rules.norms import Norms
from game.rules.norms.board import GOAL
from game.rules.norms.box import COLOURS, AnyCharacter, SpecialTile
from game.rules.norms.layout import character_name

CELL, TILE = 30.0, 28.0
"""Across the flats, in millimetres."""
MAT_VEIL = 0.45
CORNER = 1 / math.sqrt(3)
FRAME = 0.8
PAWN, PAWN_FOOT, CHARACTER_CARD = (22.0, 76.0), 9.0, (88.0, 44.0)
OVERVIEW_HEIGHT = 120.0
SAND, WOOD, GROUT, TEAL, RED, SLATE = "#F8EED3", "#D9BC8C", "#A9834F", "#1F8585", "#D42C1E", "#555A6C"
TILE_NAME, TILE_SENTENCES = Type(7, "bold", align="centre"), Type(6, align="centre")


def print_kit(sheets: Sheets, game: Norms) -> None:
    board = BoardDrawing(sheets, game)
    sheets.expect(math.prod(sheets.poster_grid(board.size)))
    tiles = _tile_counts(game)
    _print_overview(sheets, game, board, tiles)
    sheets.part(say("print-norms-board"), say("print-tape-advice"))
    sheets.poster(board.size, board.paint, say("print-norms-board"))

    sheets.part(say("print-norms-pieces"), say("print-norms-pieces-advice"))
    height = 2 * CORNER * TILE
    faces = [partial(_paint_tile, sheets, game, game.kit.tiles[name]) for name in tiles.elements()]
    sheets.pieces((2 * TILE, height), faces, say("print-norms-tiles", count=len(faces)))
    # No game can use more walls than the board has room for.
    walls = [partial(_paint_wall, sheets)] * min(game.kit.options.walls, len(game.board.sites))
    sheets.pieces((TILE, height), walls, say("print-norms-walls", count=len(walls)))
    characters = _characters(game)
    pawns = [partial(_paint_pawn, sheets, game, each) for each in characters]
    sheets.pieces(PAWN, pawns, say("print-norms-pawns"))
    cards = [partial(_paint_character, sheets, game, each) for each in characters]
    sheets.pieces(CHARACTER_CARD, cards, say("print-norms-characters"))


def _characters(game: Norms) -> list[AnyCharacter]:
    """Corner by corner, all who could play from it. A seat's file stands in for the one whose name it has."""
    everyone = {each.known_as: each for each in game.kit.cast.everyone()}.values()
    return [each for corner in game.board.starts for each in everyone if each.corner == corner]


def _tile_counts(game: Norms) -> Counter[str]:
    """N2: the set is repeated on a board with more spots than it has tiles."""
    tiles = game.kit.tile_set()
    return Counter(tiles * max(1, math.ceil(len(game.board.spots) / len(tiles))) if tiles else [])


def _print_overview(sheets: Sheets, game: Norms, board: "BoardDrawing", tiles: Counter[str]) -> None:
    sheets.part(say("print-norms-overview"))
    print_briefing(sheets, game)
    cols, rows = sheets.poster_grid(board.size)
    width, height = board.size
    size = {"width": sheets.number(width / 10), "height": sheets.number(height / 10)}
    sheets.paragraph(say("print-norms-size", sheets=cols * rows, **size))
    scale = min(sheets.body.width / width, OVERVIEW_HEIGHT / height, 1)
    whole = Area.around(sheets.take(height * scale + GAP).centre, width * scale, height * scale)
    with sheets.clipped(whole):
        board.paint(whole, whole)
    for row in range(rows):
        for col in range(cols):
            part = whole.part(col / cols, row / rows, 1 / cols, 1 / rows)
            sheets.box(part, Ink(stroke=INK, dashed=True))
            tag = Area(part.x, part.y, 7, 4.5)
            sheets.box(tag, Ink(INK))
            sheets.write(sheet_name(col, row), tag.centre, Type(8, "bold", WHITE, "centre"), tag.width)
    if tiles:
        sheets.heading(say("print-norms-tiles", count=tiles.total()))
        lines = [
            (str(count), game.kit.tile_name(name), _tile_words(game, game.kit.tiles[name]))
            for name, count in tiles.items()
        ]
        sheets.table((1, 3, 12), (say("print-count"), say("print-name"), say("print-effect")), lines)
    print_house_rules(sheets, game)
    print_credit(sheets, game)


def _tile_words(game: Norms, tile: SpecialTile) -> Wording:
    return say(f"print-norms-{tile.when}", effects=game.words.effects(tile.do))


class BoardDrawing:
    """The board at any scale. `bounds` is in cells, and `size` in millimetres at true size."""

    def __init__(self, sheets: Sheets, game: Norms) -> None:
        self.sheets = sheets
        self.board = game.board
        self.level = game.setup.level
        self.axis = game.board.stagger_axis
        self.scenery = Scenery(sheets, game.setup.level)
        centres = shapely.multipoints([hexes.centre(cell, self.axis) for cell in self.board.cells or [GOAL]])
        self.frame = [(x, y) for x, y in shapely.get_coordinates(centres.convex_hull.buffer(FRAME))]
        self.bounds = Area.holding(self.frame)
        self.size = self.bounds.width * CELL, self.bounds.height * CELL

    def paint(self, whole: Area, in_sight: Area) -> None:
        sheets, board = self.sheets, self.board
        cell = whole.width / self.bounds.width

        def to_paper(point: Point) -> Point:
            return whole.x + (point[0] - self.bounds.x) * cell, whole.y + (point[1] - self.bounds.y) * cell

        def seen(cells: tuple[Hex, ...] | list[Hex]) -> list[Area]:
            areas = (Area.around(to_paper(hexes.centre(each, self.axis)), cell) for each in cells)
            return [area for area in areas if area.inset(-cell / 4).meets(in_sight)]

        def from_map(pixel: Point) -> Point:
            return to_paper(hexes.from_pixel(self.level.grid, pixel, board.goal_pixel))

        sheets.polygon([to_paper(point) for point in self.frame], Ink(WOOD, GROUT, cell / 60))
        self._paint_cells(seen(board.cells), from_map, in_sight)
        for area in seen(board.spots):
            sheets.polygon(self._hexagon(area, 0.8), Ink("#D5EBE4", TEAL, cell / 60))
            sheets.write("?", area.centre, Type(cell * 0.9, "bold", TEAL, "centre"))
        turn = 0 if self.axis == "y" else 30
        for area in seen(board.cells_of(board.drawn_walls)):
            sheets.polygon(self._hexagon(area), Ink(SLATE))
            sheets.art("norms/wall", area.inset(-cell * 0.06), turn)
        for area in seen(list(board.holes())):
            sheets.art("norms/fountain", area)
        for area in seen([GOAL] if GOAL in board.cells else []):
            sheets.art("norms/goal", area.inset(-cell * 0.08), turn)
        for character, start in board.starts.items():
            for area in seen([start]):
                self._paint_place(area, character, COLOURS[character], COLOURS[character], [character])
        for character, terminus in board.termini.items():
            for area in seen([terminus]):
                self._paint_place(area, character, WHITE, RED, ["bus-stop", character])

    def _paint_cells(self, cells: list[Area], to_paper: Callable[[Point], Point], in_sight: Area) -> None:
        """Between the level's art, as in Tiled. Art that lies over them leaves their edges in sight."""
        decorations, underlay = self.level.decorations, self.level.underlay
        self.scenery.paint(decorations[:underlay], to_paper, in_sight)
        with self.sheets.pdf.local_context(fill_opacity=MAT_VEIL) if self.level.mat else nullcontext():
            for area in cells:
                self.sheets.polygon(self._hexagon(area), Ink(SAND, GROUT, area.width / 60))
        if decorations[underlay:] or self.level.mat:
            self.scenery.paint(decorations[underlay:], to_paper, in_sight)
            for area in cells:
                self.sheets.polygon(self._hexagon(area), Ink(stroke=INK, width=area.width / 60))

    def _hexagon(self, area: Area, share: float = 1) -> list[Point]:
        return pen.regular(area.centre, area.width * CORNER * share, 6, 30 if self.axis == "y" else 0)

    def _paint_place(self, area: Area, character: str, fill: str, rim: str, drawings: list[str]) -> None:
        """A start or a Terminus, which shows whose it is by face and by name."""
        self.sheets.polygon(self._hexagon(area, 0.93), Ink(fill, rim, area.width / 20))
        row = area.part(0.1, 0.12, 0.8, 0.54)
        for index, drawing in enumerate(drawings):
            self.sheets.art(f"norms/{drawing}", row.part(index / len(drawings), 0, 1 / len(drawings), 1))
        name = Type(area.width * 0.28, "bold", align="centre")
        self.sheets.write(character_name(character), area.at(0.5, 0.76), name)


def _token(area: Area) -> list[Point]:
    return pen.regular(area.centre, TILE * CORNER, 6, 30)


def _paint_tile(sheets: Sheets, game: Norms, tile: SpecialTile, area: Area) -> None:
    """Its face and its back share a side, along which it is folded."""
    face, back = area.part(0, 0, 0.5, 1), area.part(0.5, 0, 0.5, 1)
    sheets.polygon(_token(face), Ink(PAPER, CUT.stroke, CUT.width))
    sheets.polygon(_token(back), Ink(TEAL, CUT.stroke, CUT.width))
    sheets.polygon(pen.regular(back.centre, TILE * CORNER * 0.78, 6, 30), Ink(stroke="#EBBC5E", width=0.4))
    sheets.write("?", back.centre, Type(34, "bold", PAPER, "centre"))
    sheets.line([area.at(0.5, 0.25), area.at(0.5, 0.75)], Ink(stroke=WHITE, width=0.3, dashed=True))
    name = game.kit.tile_name(tile.name)
    if sheets.medallion(game.setup.pictures.get(tile.picture), Area.around(face.at(0.5, 0.41), TILE * 0.7)):
        sheets.write(name, face.at(0.5, 0.77), TILE_NAME, TILE * 0.72)
    elif pen.has_art(f"norms/icon-{tile.name}") and not tile.label:
        sheets.art(f"norms/icon-{tile.name}", Area.around(face.at(0.5, 0.42), TILE * 0.56))
        sheets.write(name, face.at(0.5, 0.73), TILE_NAME, TILE - 4)
    else:
        sheets.art("ui/star", Area.around(face.at(0.5, 0.15), 5), colour=TEAL)
        sheets.write(name, face.at(0.5, 0.29), TILE_NAME, TILE - 3)
        words = game.words.effects(tile.do)
        sheets.fill(words, face.part(0.06, 0.35, 0.88, 0.42), TILE_SENTENCES, middle=True)


def _paint_wall(sheets: Sheets, area: Area) -> None:
    sheets.polygon(_token(area), Ink(SLATE, WHITE, 0.3))
    sheets.art("norms/wall", area.inset(0.6))


def _paint_face(sheets: Sheets, game: Norms, character: AnyCharacter, area: Area, turn: float = 0) -> None:
    if not sheets.medallion(game.setup.pictures.get(character.picture), area.inset(1), turn):
        sheets.art(f"norms/{character.corner}", area, turn)


def _paint_pawn(sheets: Sheets, game: Norms, character: AnyCharacter, area: Area) -> None:
    """A strip that folds into a tent, with its two feet glued one over the other."""
    side = area.height / 2 - PAWN_FOOT
    sheets.box(Area.around(area.centre, area.width, 2 * side), Ink(COLOURS[character.corner]))
    x, ridge = area.centre
    for way, turn in ((1, 0), (-1, 180)):
        _paint_face(
            sheets, game, character, Area.around((x, ridge + way * side * 0.42), area.width - 2), turn
        )
        at = x, ridge + way * side * 0.87
        with sheets.turned(turn, at):
            sheets.write(character.title, at, STRONG.aligned("centre"), area.width - 2)
    for y in (ridge - side, ridge, ridge + side):
        sheets.line([(area.x, y), (area.right, y)], FOLD)
    sheets.box(area, CUT)


def _paint_character(sheets: Sheets, game: Norms, character: AnyCharacter, area: Area) -> None:
    cast = game.kit.cast
    ability = cast.ability_of(character)
    sheets.box(area.part(0, 0, 0.33, 1), Ink(COLOURS[character.corner]))
    _paint_face(sheets, game, character, area.part(0.02, 0, 0.29, 1))
    words = area.part(0.37, 0, 0.6, 1)
    sheets.write(character.title, words.at(0, 0.15), Type(13, "bold"), words.width)
    partner = say("print-norms-partner", name=cast.title(cast.partner_of(character)))
    if character.known_as != character.corner:
        corner = say("print-norms-corner", name=character_name(character.corner))
        partner = say("ui-joined", first=partner, second=corner)
    sheets.write(partner, words.at(0, 0.28), NOTE, words.width)
    if ability and game.kit.options.abilities:
        sheets.write(game.setup.component_name(ability), words.at(0, 0.45), STRONG, words.width)
        sheets.fill(game.words.effects(ability.do), words.part(0, 0.52, 1, 0.43), BODY)
    sheets.box(area, CUT)
