"""The palette of a battlefield, in groups, with a small picture of each piece."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from pygame import FRect, Rect, Surface

from game.core.messages import Wording, say
from game.files.tiled.editing.figures import Figure
from game.rules.skirmish.colours import STOCK
from game.rules.skirmish.layout import EDGES
from game.rules.skirmish.state import HIDDEN
from game.ui import theme
from game.ui.boards.skirmish import objects
from game.ui.boards.skirmish.ground import GRASS
from game.ui.boards.skirmish.painter import Painter
from game.ui.context import px, words
from game.ui.editor.base import Swatch
from game.ui.editor.skirmish.naming import name_of
from game.ui.editor.skirmish.objects import (
    GATES,
    NEUTRAL,
    ROUTE,
    STRUCTURE,
    TOKEN,
    ZONE,
    is_face_down,
    neutral_kinds,
)
from game.ui.editor.skirmish.plan import TablePlan
from game.ui.editor.skirmish.presets import (
    DEPLOYMENT,
    DEPLOYMENTS,
    LANDSCAPE,
    OBJECTS,
    SCENARIO_LANDSCAPE,
    paint_figure,
    paint_structure,
    preset,
    seat_of,
)
from game.ui.paint import sprites, svg
from game.ui.paint.cache import cached
from game.ui.paint.sprites import Picture
from game.ui.table.camera import Camera

TERRAIN_GROUP = "editor-group-terrain"
PICTURE_SHARE, BAND_SHIFT = 0.8, 0.2
SAMPLE_TABLE = (18, 18)
"""A river and a road cross the table, which is a small one in their pictures."""


def _tile(size: int, marks: str = "") -> Surface:
    return svg.render(svg.fill(svg.rounded(0, 0, size, size, size / 7), GRASS) + marks, (size, size))


@cached
def _on_grass(picture: Picture, size: int) -> Surface:
    tile = _tile(size)
    sprites.put(tile, picture(round(size * PICTURE_SHARE)), tile.get_rect().center)
    return tile


def _band(seat: int, size: int) -> str:
    across, down = EDGES[seat]
    width, height = (size * (0.76 - 0.38 * abs(sign)) for sign in (across, down))
    left, top = size * (0.5 + across * BAND_SHIFT) - width / 2, size * (0.5 + down * BAND_SHIFT) - height / 2
    band = svg.rounded(left, top, width, height, size / 16)
    return svg.fill(band, STOCK[seat].main, 0.75) + svg.stroke(band, theme.CREAM, px(1), dash=(px(3), px(3)))


def _marker(figure: Figure) -> Picture | None:
    if figure.kind == TOKEN:
        return objects.token_picture(objects.Face(HIDDEN if is_face_down(figure) else words(name_of(figure))))
    if figure.kind == STRUCTURE:
        return objects.STRUCTURE_PICTURE
    if figure.kind == ZONE:
        return objects.flag_picture()
    if figure.kind == ROUTE:
        return sprites.icon_picture("route", objects.NEUTRAL_COLOUR)
    return sprites.icon_picture(objects.ICONS[figure.kind]) if figure.kind in GATES else None


@cached
def _piece_picture(key: str, structure: Picture | None, size: int) -> Surface:
    figure = preset(key, SAMPLE_TABLE, 1)
    picture = _tile(size, _band(seat_of(figure), size) if figure.kind == DEPLOYMENT else "")
    room = Rect(0, 0, size, size).scale_by(PICTURE_SHARE)
    painter = Painter(picture, Camera.fitting(FRect(0, 0, *figure.size).move_to(center=(0, 0)), room))
    if structure:
        paint_structure(painter, figure, structure)
    else:
        paint_figure(painter, replace(figure, centre=(0, 0)))
    return picture


def _swatch(key: str, group: str, note: Wording = "") -> Swatch:
    figure, label = preset(key, SAMPLE_TABLE), say(f"editor-preset-{key}")
    marker = _marker(figure)
    picture = partial(_on_grass, marker) if marker else partial(_piece_picture, key, None)
    caption = say(f"editor-caption-{key}", fallback=label)
    return Swatch(key, label, note or say(f"editor-kind-{figure.kind}"), picture, group, caption)


def _structures(structures: Mapping[str, Picture]) -> list[Swatch]:
    return [
        Swatch(
            key,
            say(f"editor-preset-{key}"),
            say(f"editor-kind-{key}-note"),
            partial(_piece_picture, key, art),
        )
        for key, art in structures.items()
    ]


def _neutrals(plan: TablePlan) -> list[Swatch]:
    return [
        Swatch(
            f"{NEUTRAL}-{name}",
            kind.label,
            say(f"skirmish-behaviour-{kind.behaviour}-help", reach=kind.reach, has_route=bool(kind.route)),
            partial(_on_grass, objects.neutral_picture(plan.game.book, kind)),
            "editor-group-neutrals",
            kind.label,
        )
        for name, kind in neutral_kinds(plan.game.book).items()
    ]


def _deployment(key: str, seat: int, by_number: bool) -> Swatch:
    """In a scenario a seat may deploy on any side, so it is not called by one."""
    swatch = _swatch(key, "editor-group-deployment")
    if not by_number:
        return swatch
    player = say("core-player", number=seat + 1)
    return replace(swatch, label=say("editor-ground-of", who=player), caption=player)


def swatches(plan: TablePlan) -> list[Swatch]:
    found = _structures(plan.structures)
    if plan.is_scenario:
        found += [_swatch(key, "editor-group-objects", say(f"editor-preset-{key}-note")) for key in OBJECTS]
        found += [*_neutrals(plan), _swatch(ROUTE, "editor-group-neutrals", say("editor-kind-route-help"))]
    found += [_swatch(key, TERRAIN_GROUP) for key in (*LANDSCAPE, *SCENARIO_LANDSCAPE * plan.is_scenario)]
    seats = enumerate(DEPLOYMENTS[: len(plan.seats)])
    return found + [_deployment(key, seat, plan.is_scenario) for seat, key in seats]
