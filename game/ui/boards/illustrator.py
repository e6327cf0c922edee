"""How a game shows its things away from the table: in the gallery, and in the rules page's diagrams."""

from collections.abc import Sequence
from functools import cache, cached_property
from typing import Any, ClassVar, Generic, Literal, NamedTuple

import msgspec
from msgspec import Struct
from pygame import FRect, Surface, Vector2

from game.catalogue import CATALOGUE, game_class
from game.core.messages import Wording, say
from game.files.folders import ASSETS
from game.files.setups import make_setup
from game.ui import theme
from game.ui.context import Point, px, words
from game.ui.paint import sprites, svg, text, textures
from game.ui.paint.plates import dot
from game.ui.paint.sprites import Picture, icon_picture
from game.ui.table.board import G
from game.ui.table.camera import Camera

SIGNS = {"yes": ("check", theme.GREEN), "no": ("cross", theme.RED)}
SIGN, LINE, ARROW_HEAD, ARROW_SPREAD = 22, 2.5, 9, 30


class Exhibit(NamedTuple):
    """`note` says how many there are, or whose it is. `scores` are names and values."""

    title: Wording
    picture: Picture
    lines: Sequence[Wording] = ()
    note: Wording = ""
    scores: Sequence[tuple[Wording, Wording]] = ()


Groups = list[tuple[Wording, list[Exhibit]]]
"""Each has a heading."""


class Mark(Struct, frozen=True, forbid_unknown_fields=True):
    """A piece at each of some places, or a line through them. Sizes and places are in the board's units."""

    draw: str
    at: tuple[Point, ...]
    name: str = ""
    side: int = 0
    size: float = 0
    heading: Any = None


class Diagram(Struct, frozen=True, forbid_unknown_fields=True):
    """Its caption is the text `diagram-NAME`."""

    name: str
    centre: Point
    size: Point
    marks: tuple[Mark, ...]
    verdict: Literal["yes", "no"] | None = None


@cache
def _diagrams_in(file: str) -> dict[str, tuple[Diagram, ...]]:
    source = (ASSETS / "diagrams" / f"{file}.toml").read_bytes()
    return msgspec.toml.decode(source, type=dict[str, tuple[Diagram, ...]])


def sign(verdict: str, size: int) -> Surface:
    icon, colour = SIGNS[verdict]
    disc = dot(size, colour, theme.WHITE).copy()
    sprites.put(disc, sprites.icon(icon, size * 2 // 3, theme.WHITE), disc.get_rect().center)
    return disc


def how_many(count: int) -> Wording:
    return say("gallery-count", count=count)


class Illustrator(Generic[G]):
    """This class has no diagram, and lists only the house rules' actions."""

    files: ClassVar[tuple[str, ...]] = ()
    """In `assets/diagrams`."""

    def __init__(self, name: str) -> None:
        self.name = name

    def groups(self, game: G, state: Any) -> Groups:
        """`state` is None in the menu. What is in it may be counted, but never placed or put in order."""
        star = icon_picture("star", theme.BRASS_DARK)
        own = [each for each in game.abilities_in_words() if each.subject]
        brought = [each.subject for each in own]
        actions = (each for each in game.setup.rules if each.is_action and each not in brought)
        return [
            (say("gallery-abilities"), [Exhibit(each.title, star, [each.detail]) for each in own]),
            (
                say("gallery-actions"),
                [Exhibit(each.title, star, [game.words.rule(each)]) for each in actions],
            ),
        ]

    @cached_property
    def usual(self) -> G:
        """The rules page tells the usual rules, so its diagrams have the usual pieces."""
        game: Any = game_class(self.name)(make_setup(self.name))
        return game  # type: ignore[no-any-return]

    def diagrams(self, rule: str) -> list[Diagram]:
        return [each for file in self.files for each in _diagrams_in(file).get(rule, ())]

    def point(self, at: Point) -> Point:
        """Where a diagram's place lies on the board."""
        return at

    def paint_ground(self, surface: Surface, camera: Camera) -> None:
        surface.blit(textures.felt(surface.size))

    def piece(self, mark: Mark, camera: Camera) -> Surface:
        raise KeyError(mark.draw)

    def picture(self, diagram: Diagram, size: tuple[int, int]) -> Surface:
        surface = Surface(size)
        area = FRect((0, 0), diagram.size).move_to(center=self.point(diagram.centre))
        camera = Camera.fitting(area, surface.get_rect())
        self.paint_ground(surface, camera)
        for mark in diagram.marks:
            self.paint_mark(surface, camera, mark)
        return surface

    def paint_mark(self, surface: Surface, camera: Camera, mark: Mark) -> None:
        pixels = [camera.to_screen(self.point(each)) for each in mark.at]
        if mark.draw in ("line", "arrow"):
            _paint_line(surface, pixels, mark.draw == "arrow")
            return
        if mark.draw in SIGNS:
            sprite = sign(mark.draw, px(SIGN))
        elif mark.draw == "label":
            label = mark.name or say("diagram-cm", cm=mark.size)
            sprite = text.tag(words(label), theme.SMALL.coloured(theme.WHITE))
        else:
            sprite = self.piece(mark, camera)
        for pixel in pixels:
            sprites.put(surface, sprite, pixel)


def _paint_line(surface: Surface, pixels: list[Point], has_head: bool) -> None:
    path, tip = svg.outline(pixels, closed=False), Vector2(pixels[-1])
    if has_head:
        back = (pixels[-2] - tip).normalize() * px(ARROW_HEAD)
        corners = (tip + back.rotate(ARROW_SPREAD), tip, tip + back.rotate(-ARROW_SPREAD))
        path += svg.outline([(each.x, each.y) for each in corners], closed=False)
    body = svg.stroke(path, theme.INK, px(2 * LINE)) + svg.stroke(path, theme.WHITE, px(LINE))
    svg.draw(surface, body, pixels, px(2 * ARROW_HEAD))


@cache
def illustrator_of(game: str) -> Illustrator[Any]:
    illustrator: Illustrator[Any] = CATALOGUE[game].load("illustrator")(game)
    return illustrator
