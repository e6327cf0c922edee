"""The stacks as they are drawn: where each is, how it is moving, and which is under a point."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Literal

import pygame
from pygame import FRect, Rect, Surface

from game.core.geometry import Point, turned
from game.rules.sandbox.state import Stack, View
from game.ui import theme
from game.ui.boards.sandbox import figures
from game.ui.boards.sandbox.figures import Figure
from game.ui.boards.sandbox.layer import Layer
from game.ui.context import CONTEXT, px
from game.ui.motion import Tween, between
from game.ui.paint import sprites, svg
from game.ui.table.camera import Camera

RISE, HOP = 0.14, 0.9
"""How much a piece grows as it flips, and how high dice jump, in centimetres."""
TUMBLES, SPIN = 7, 360
FAN_CARDS, FAN_SPREAD, FAN_TILT, FAN_SWAPS = 5, 0.2, 9, 2
SURROUND = (6, 14, 11, 120)
"""The cloth beyond the table's edge is darker."""
EDGE = (185, 216, 192, 90)
SELECTED = "#1E9BFF"
KEPT_LAYERS = 2
"""One for the present camera, and one for the whole table, which a pan and a save draw."""
SHADOW_ROOM = 32
GRIP_OUTSET = 0.45


@dataclass(frozen=True)
class Thing:
    """A stack, and what shows of it."""

    stack: Stack
    figure: Figure

    def __hash__(self) -> int:
        """Quick, since a layer looks up every stack in each frame."""
        return hash((self.stack.id, self.stack.at))

    @cached_property
    def reach(self) -> float:
        return math.hypot(*self.figure.size) / 2

    @property
    def has_grip(self) -> bool:
        return self.figure.sort != "board" and (
            self.figure.count > 1 or self.stack.is_bag or self.stack.locked
        )

    def upright(self, place: Point) -> Point:
        """A place, from its centre and as if it were not turned."""
        return turned((place[0] - self.stack.at[0], place[1] - self.stack.at[1]), -self.figure.angle)

    def covers(self, place: Point) -> bool:
        if math.dist(place, self.stack.at) > self.reach:
            return False
        (x, y), (width, depth) = self.upright(place), self.figure.size
        if self.figure.outline in ("round", "hex"):
            return math.hypot(x, y) <= (width + depth) / 4
        return abs(x) <= width / 2 and abs(y) <= depth / 2

    def die_at(self, place: Point) -> int:
        spot, dice = self.upright(place), range(len(self.figure.sides))
        return min(dice, key=lambda index: math.dist(spot, figures.die_offset(self.figure, index)))

    def box(self, camera: Camera) -> Rect:
        if self.figure.outline == "round":
            return camera.square_at(self.stack.at, self.figure.size[0])
        return svg.bounds(figures.outline(self.figure, camera.to_screen(self.stack.at), camera.zoom))

    def grip_box(self, camera: Camera) -> Rect:
        """Under its lower edge, where it hides little of even a small piece."""
        box, grip = self.box(camera), figures.grip(self.figure.count, self.stack.locked).get_rect()
        return grip.move_to(center=(box.centerx, box.bottom + round(grip.height * GRIP_OUTSET)))


@dataclass(frozen=True)
class Motion:
    """How a stack comes to be as it is. With `wait`, it stays as it was `before` until the end."""

    kind: Literal["glide", "flip", "shuffle", "roll", "wait"]
    before: Thing
    tween: Tween


Resting = tuple[Thing, bool]
"""And whether it is selected."""


class Scene:
    def __init__(self, table_size: Point) -> None:
        self.table_size = table_size
        self.things: dict[str, Thing] = {}
        """From the lowest to the topmost."""
        self.motions: dict[str, Motion] = {}
        self.leaving: list[tuple[Thing, Motion]] = []
        """Stacks that are on their way onto another."""
        self.left_behind: dict[str, Thing | None] = {}
        """What stays on the table of each stack from which something is held."""
        self.selected: set[str] = set()
        self._layers: dict[object, Layer[Resting]] = {}

    def show(self, view: View, pictures: Mapping[str, bytes]) -> None:
        """A stack that has not changed stays the same object, which is quick to compare."""
        before, self.things = self.things, {}
        for stack in view.stacks:
            thing = Thing(stack, figures.figure_of(stack, view.looks, pictures))
            self.things[stack.id] = before[stack.id] if before.get(stack.id) == thing else thing
        self.selected &= self.things.keys()

    def calm(self) -> None:
        self.motions, self.leaving = {}, []

    @property
    def boards(self) -> list[Thing]:
        return [each for each in self.things.values() if each.figure.sort == "board"]

    def on_table(self) -> Iterator[Thing]:
        """From the topmost down, less what is held."""
        things = (self.left_behind.get(name, each) for name, each in reversed(self.things.items()))
        return filter(None, things)

    def thing_at(self, place: Point) -> Thing | None:
        return next((each for each in self.on_table() if each.covers(place)), None)

    def grip_at(self, place: Point, camera: Camera) -> Thing | None:
        pixel, slack = camera.to_screen(place), px(2 * theme.XXL) / camera.zoom
        for each in self.on_table():
            is_near = each.has_grip and math.dist(place, each.stack.at) <= each.reach + slack
            if is_near and each.grip_box(camera).collidepoint(pixel):
                return each
            if each.covers(place):
                break
        return None

    def paint_ground(self, surface: Surface, camera: Camera) -> None:
        surface.fill(SURROUND)
        table = Rect(camera.box_on_screen(FRect((0, 0), self.table_size))).clip(
            surface.get_rect().inflate(99, 99)
        )
        pygame.draw.rect(surface, (0, 0, 0, 0), table, border_radius=px(theme.S))
        pygame.draw.rect(surface, EDGE, table, max(1, px(1)), px(theme.S))
        for board in self.boards:
            figures.paint_large(surface, board.figure, camera.to_screen(board.stack.at), camera.zoom)

    def paint(self, surface: Surface, camera: Camera) -> None:
        """What moves is drawn over all that does not."""
        resting, moving = [], [each for each in self.leaving if not each[1].tween.done]
        for name, whole in self.things.items():
            thing, motion = self.left_behind.get(name, whole), self.motions.get(name)
            if thing is None or thing.figure.sort == "board":
                continue
            if motion and not motion.tween.done and thing is whole and not thing.figure.is_large(camera.zoom):
                moving.insert(0, (thing, motion))
            else:
                resting.append((thing, name in self.selected))
        box = surface.get_clip()
        layer = self._layer(camera.moved(-box.left, -box.top), box.size)
        layer.show(resting)
        surface.blit(layer.picture, box)
        for thing, motion in moving:
            if not thing.figure.is_large(camera.zoom):
                _paint_moving(surface, camera, thing, motion)

    def _layer(self, camera: Camera, size: tuple[int, int]) -> Layer[Resting]:
        key = camera, size, CONTEXT.scale
        layer = self._layers.pop(key, None)
        self._layers = dict(list(self._layers.items())[1 - KEPT_LAYERS :])
        self._layers[key] = layer or Layer(size, partial(_room_of, camera), partial(_paint_resting, camera))
        return self._layers[key]


def _room_of(camera: Camera, resting: Resting) -> Rect:
    """With its thickness, its shadow and its grip."""
    thing = resting[0]
    margin = px(SHADOW_ROOM) + 2 * figures.thickness(thing.figure, camera.zoom)
    box = thing.box(camera).inflate(margin, margin)
    return box.union(thing.grip_box(camera)) if thing.has_grip else box


def _paint_resting(camera: Camera, surface: Surface, resting: Resting) -> None:
    (thing, is_selected), zoom = resting, camera.zoom
    figure, centre = thing.figure, camera.to_screen(thing.stack.at)
    if figure.is_large(zoom):
        figures.paint_large(surface, figure, centre, zoom)
    else:
        sprite = figures.glowing(figure, zoom, SELECTED) if is_selected else figures.resting(figure, zoom)
        sprites.put(surface, sprite, centre)
    if thing.has_grip:
        surface.blit(figures.grip(figure.count, thing.stack.locked), thing.grip_box(camera))


def _paint_moving(surface: Surface, camera: Camera, thing: Thing, motion: Motion) -> None:
    figure, before, tween, zoom = thing.figure, motion.before.figure, motion.tween, camera.zoom
    x, y = camera.to_screen(between(motion.before.stack.at, thing.stack.at, tween.eased))
    if motion.kind == "wait":
        sprites.put(surface, figures.resting(before, zoom), (x, y))
    elif motion.kind == "flip":
        sprite, growth = figures.resting(figure if tween.linear > 0.5 else before, zoom), 1 + RISE * tween.arc
        sprites.put(
            surface, sprites.squeezed(sprite, abs(math.cos(math.pi * tween.linear)) * growth, growth), (x, y)
        )
    elif motion.kind == "roll":
        tumbling = _tumbled(figure, int(TUMBLES * (1 - tween.linear)))
        sprites.put(
            surface, figures.bare(tumbling, zoom, SPIN * tween.eased), (x, y - HOP * zoom * tween.arc)
        )
    elif motion.kind == "shuffle":
        _paint_shuffle(surface, figure, (x, y), zoom, tween)
    else:
        left = ((before.angle - figure.angle + 180) % 360 - 180) * (1 - tween.eased)
        sprite = figures.resting(figure, zoom)
        sprites.put(surface, pygame.transform.rotozoom(sprite, -left, 1) if left else sprite, (x, y))


def _tumbled(figure: Figure, tumbles_left: int) -> Figure:
    sides = (
        replace(each, face=(each.face + tumbles_left * (1 + place % 2)) % (len(each.look.faces) or 1))
        for place, each in enumerate(figure.sides)
    )
    return replace(figure, sides=tuple(sides))


def _paint_shuffle(surface: Surface, figure: Figure, centre: Point, zoom: float, tween: Tween) -> None:
    """Cards fan out, one way and then the other. Anything else is shaken."""
    swing = math.sin(FAN_SWAPS * math.pi * tween.linear)
    is_fanned = figure.sort == "card"
    sprite = figures.resting(replace(figure, count=1) if is_fanned else figure, zoom)
    for place in range(-(FAN_CARDS // 2), FAN_CARDS // 2 + 1) if is_fanned else [1]:
        dx, dy = turned((place * swing * FAN_SPREAD * figure.size[0] * zoom, 0), figure.angle)
        tilted = pygame.transform.rotozoom(sprite, -place * swing * FAN_TILT, 1)
        sprites.put(surface, tilted, (centre[0] + dx, centre[1] + dy))
