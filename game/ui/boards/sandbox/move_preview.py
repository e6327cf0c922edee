"""What follows the pointer: the lit stack, where a held one would land, the rubber band and the ruler."""

import math

import pygame
from pygame import Rect, Surface

from game.core.messages import say
from game.ui import theme
from game.ui.boards.sandbox import figures
from game.ui.boards.sandbox.commands import Commands
from game.ui.boards.sandbox.gestures import band_between
from game.ui.boards.sandbox.scene import SELECTED, Thing
from game.ui.context import px, words
from game.ui.paint import plates, sprites, text
from game.ui.table.camera import Camera
from game.ui.table.ruler import paint_tape

MOST_LIFTED = 40
"""A larger selection is carried as it lay, which spares drawing each piece anew."""
GHOST_OPACITY, HELD_OPACITY = 0.45, 0.92
SMALLEST_HELD = 44
"""A piece from the hand is never carried smaller than this many design units."""
TARGET = "#19D67A"
BAND_LIGHT = (4, 14, 30)
KEY_RING = 26


def _paint_outline(surface: Surface, camera: Camera, thing: Thing, colour: str) -> None:
    corners = figures.outline(thing.figure, camera.to_screen(thing.stack.at), camera.zoom)
    pygame.draw.polygon(surface, colour, corners, px(2))


def _paint_lit(surface: Surface, camera: Camera, thing: Thing, colour: str) -> None:
    if thing.figure.is_large(camera.zoom):
        _paint_outline(surface, camera, thing, colour)
    else:
        sprites.put(
            surface, figures.glowing(thing.figure, camera.zoom, colour), camera.to_screen(thing.stack.at)
        )


def paint_preview(surface: Surface, camera: Camera, gestures: Commands) -> None:
    place, start, plan = gestures.place, gestures.stretched_from, gestures.plan
    if plan and plan.onto:
        _paint_lit(surface, camera, plan.onto, TARGET)
    for thing in plan.landed if plan else []:
        if thing.figure.is_large(camera.zoom):
            _paint_outline(surface, camera, thing, theme.MINT)
        else:
            sprites.put(
                surface, figures.footprint(thing.figure, camera.zoom), camera.to_screen(thing.stack.at)
            )
    if not gestures.holding and gestures.invites_a_press and gestures.tool != "ruler":
        _paint_pointed(surface, camera, gestures)
    if start and place and gestures.tool != "ruler":
        band = Rect(camera.box_on_screen(band_between(start, place))).clip(surface.get_clip().inflate(9, 9))
        surface.fill(BAND_LIGHT, band.clip(surface.get_clip()), pygame.BLEND_RGB_ADD)
        pygame.draw.rect(surface, SELECTED, band, max(1, px(1.5)))
    if span := gestures.span:
        paint_tape(surface, camera, (span.start, span.end), [span.length], math.inf)
    if place and gestures.steered:
        sprites.put(surface, plates.ring(px(KEY_RING), theme.WHITE, px(2)), camera.to_screen(place))


def _paint_pointed(surface: Surface, camera: Camera, gestures: Commands) -> None:
    thing, by_grip = gestures.pointed()
    motion = gestures.scene.motions.get(thing.stack.id) if thing else None
    if thing is None or (motion and not motion.tween.done):
        return
    _paint_lit(surface, camera, thing, SELECTED if thing.stack.id in gestures.scene.selected else theme.BRASS)
    if thing.has_grip:
        surface.blit(figures.grip(thing.figure.count, thing.stack.locked, by_grip), thing.grip_box(camera))


def paint_held(surface: Surface, camera: Camera, gestures: Commands) -> None:
    held = gestures.held
    if held is None:
        return
    place = gestures.place if gestures.steered and gestures.place else camera.to_board(gestures.table.pointer)
    carried = held.carried(place)
    for thing in carried:
        figure, centre, zoom = thing.figure, camera.to_screen(thing.stack.at), camera.zoom
        if figure.is_large(zoom):
            sprites.put(surface, figures.picture(figure)(px(4 * SMALLEST_HELD)), centre, GHOST_OPACITY)
        elif len(carried) > MOST_LIFTED:
            sprites.put(surface, figures.resting(figure, zoom), centre)
        else:
            zoom = zoom if held.slot is None else max(zoom, px(SMALLEST_HELD) / max(figure.size))
            sprites.put(surface, figures.lifted(figure, zoom), centre, HELD_OPACITY)
    if held.turn:
        x, y = camera.to_screen(place)
        angle = words(say("sandbox-degrees", degrees=round(carried[0].figure.angle)))
        sprites.put(surface, text.tag(angle), (x + px(theme.XXL), y - px(theme.XL)))
