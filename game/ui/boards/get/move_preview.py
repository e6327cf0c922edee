"""Lit cells, ghosts, dead ends and the causes of refusals, and the card in the player's fingers."""

from collections import Counter
from functools import partial

import pygame
from pygame import Rect, Surface

from game.core.tasks import Pick
from game.rules.get.actions import Action, Discard, Lay, Play, Start, Target
from game.rules.get.table import COMPASS, STEPS, Cell, Direction
from game.ui import theme
from game.ui.boards.get import pieces, trail
from game.ui.boards.get.gestures import Gestures, Plan
from game.ui.boards.get.pieces import Design
from game.ui.context import CONTEXT, px
from game.ui.motion import GLIDE
from game.ui.paint import sprites, svg
from game.ui.paint.cache import cached
from game.ui.paint.plates import dot
from game.ui.table.camera import Camera

AMBER = "#FFB23E"
GHOST_OPACITY = 0.72
SIGN, BARRIER = 0.3, 0.3
"""As shares of a cell."""


@cached
def frame(size: int, colour: str, strong: bool, wash: float = 0) -> Surface:
    """A cell's outline: dashed, or whole and glowing."""
    width = max(1.5, size / (26 if strong else 45))
    inset = width / 2 + size / 50
    outline = svg.rounded(inset, inset, size - 2 * inset, size - 2 * inset, size * pieces.CORNER)
    line = svg.stroke(outline, colour, width, dash=None if strong else (size / 14, size / 14))
    # The dark edge is lost on the cloth, and is there for a pale mat.
    picture = svg.render(svg.cased(line, width), (size, size))
    if strong:
        picture = sprites.haloed(picture, colour, size / 10, 1)
    sprites.put(picture, svg.render(svg.fill(outline, colour, wash), (size, size)), picture.get_rect().center)
    return picture


@cached
def sign(name: str, size: int, colour: str, ink: str) -> Surface:
    disc = dot(size, colour, theme.WHITE).copy()
    sprites.put(disc, sprites.icon(name, round(size * 0.64), ink), (size / 2, size / 2))
    return disc


@cached
def _lifted(design: Design, size: int, heading: Direction) -> Surface:
    tilted = sprites.turned(partial(pieces.drawn, design, heading=heading), size, sprites.HELD_TILT)
    return sprites.haloed(tilted, theme.SHADOW, px(9), 0.55, (px(5), px(10)))


def _aimed_cell(plan: Plan | None) -> Cell | None:
    return plan.action.at if plan and isinstance(plan.action, Lay | Start) else None


class MovePreview:
    def __init__(self, gestures: Gestures) -> None:
        self.gestures = gestures
        self._heading: Direction = "north"
        self._turn_from = 0.0
        self._turned_at = 0.0

    def paint(self, surface: Surface, camera: Camera) -> None:
        gestures, plan = self.gestures, self.gestures.plan
        aimed = _aimed_cell(plan)
        for cell in gestures.lit_cells:
            if cell != aimed:
                self._paint_lit(surface, camera, cell)
        if isinstance(pending := gestures.view.pending, Lay):
            self._paint_ghost(surface, camera, pending, theme.BRASS)
            self._paint_sign(surface, camera, pending.at, "hourglass", theme.BRASS)
        if plan:
            self._paint_plan(surface, camera, plan)
        self._paint_figures(surface, camera, plan)
        if read := gestures.read_cell:
            cursor = frame(camera.pixels(1), theme.WHITE, False, 0.15)
            sprites.put(surface, cursor, camera.to_screen(trail.centre(read)))

    def _paint_figures(self, surface: Surface, camera: Camera, plan: Plan | None) -> None:
        """Once more, over the marks on the cells. Those that can be aimed at glow."""
        gestures, seats = self.gestures, self.gestures.targets
        chosen = plan.action.seat if plan and isinstance(plan.action, Play | Target) else None
        glowing = [gestures.view.role_of(seat) for seat in seats if chosen in (None, seat)]
        gestures.scene.paint_in_front(surface, camera, glowing)

    def _paint_lit(self, surface: Surface, camera: Camera, cell: Cell) -> None:
        gestures, card, box = self.gestures, self.gestures.card, camera.square_at(trail.centre(cell), 1)
        is_bare = trail.index_of(gestures.view.path, cell) is None
        if card and gestures.game.is_dead_end(gestures.view, card.name, cell):
            sprites.put(surface, frame(box.width, AMBER, not is_bare, 0.2), box.center)
            self._paint_sign(surface, camera, cell, "warn", AMBER)
            return
        sprites.put(surface, frame(box.width, theme.MINT, not is_bare, 0.28 if is_bare else 0.1), box.center)
        if is_bare:
            sprites.put(surface, sprites.icon("plus", camera.pixels(0.36), "#D5F7E4"), box.center)

    def _paint_sign(self, surface: Surface, camera: Camera, cell: Cell, name: str, colour: str) -> None:
        corner = camera.to_screen((cell[0] + SIGN / 2, cell[1] + SIGN / 2))
        ink = theme.WHITE if colour == theme.RED else theme.INK
        sprites.put(surface, sign(name, camera.pixels(SIGN), colour, ink), corner)

    def _paint_ghost(self, surface: Surface, camera: Camera, action: Lay | Start, colour: str) -> None:
        gestures, box = self.gestures, camera.square_at(trail.centre(action.at), 1)
        if isinstance(action, Start):
            ghost = pieces.start(box.width)
        else:
            design = pieces.design_of(gestures.game.card(action.card), gestures.game.setup.pictures)
            covers = trail.index_of(gestures.view.path, action.at) is not None
            ghost = pieces.drawn(design, box.width, gestures.heading_at(action.at), covers)
        sprites.put(surface, ghost, box.center, GHOST_OPACITY)
        sprites.put(surface, frame(box.width, colour, True), box.center)

    def _paint_plan(self, surface: Surface, camera: Camera, plan: Plan) -> None:
        action = plan.action
        if plan.refusal:
            aimed = [action.at] if isinstance(action, Lay | Start) else []
            for cell in dict.fromkeys([*plan.refusal.highlight, *aimed]):
                box = camera.square_at(trail.centre(cell), 1)
                sprites.put(surface, frame(box.width, theme.RED, cell in aimed, 0.22), box.center)
                # A held card bears its own cross.
                if not (self.gestures.card and cell in aimed):
                    self._paint_sign(surface, camera, cell, "cross", theme.RED)
        elif isinstance(action, Lay | Start):
            self._paint_ghost(surface, camera, action, AMBER if plan.dead_end else theme.MINT)
            if plan.dead_end and isinstance(action, Lay):
                self._paint_barriers(surface, camera, action)

    def _paint_barriers(self, surface: Surface, camera: Camera, action: Lay) -> None:
        """A cross behind each exit, since none leads anywhere."""
        x, y = trail.centre(action.at)
        for direction in self.gestures.game.exits_of(action.card, self.gestures.heading_at(action.at)):
            across, down = (step * (1 + BARRIER) / 2 for step in STEPS[direction])
            barrier = sign("cross", camera.pixels(BARRIER), AMBER, theme.INK)
            sprites.put(surface, barrier, camera.to_screen((x + across, y + down)))

    def paint_suggestion(self, surface: Surface, camera: Camera, action: Action) -> None:
        """A star on each card to play, and its ghost where it would go, unless the player is aiming there."""
        gestures, visible = self.gestures, surface.get_clip()
        if isinstance(action, Lay | Start) and action.at != _aimed_cell(gestures.plan):
            surface.set_clip(visible.move_to(height=gestures.places.bar.rect.top - visible.top))
            self._paint_ghost(surface, camera, action, theme.BRASS)
            self._paint_sign(surface, camera, action.at, "star", theme.BRASS)
            surface.set_clip(visible)
        boxes = [gestures.places.slot(slot)() for slot in self._suggested_slots(action)]
        if isinstance(action, Pick) and gestures.places.offers:
            offer = gestures.places.offers[gestures.offered[action.option]]
            boxes.append(Rect(offer.rect.topleft, (offer.rect.width, offer.rect.width)))
        for box in boxes:
            star = sign("star", round(box.width * SIGN), theme.BRASS, theme.INK)
            sprites.put(surface, frame(box.width, theme.BRASS, True), box.center)
            sprites.put(surface, star, box.topleft)

    def _suggested_slots(self, action: Action) -> list[int]:
        """Those of its cards that are still in the hand."""
        gestures = self.gestures
        wanted = Counter(action.cards if isinstance(action, Discard) else ())
        wanted.update([action.card] if isinstance(action, Lay | Play) else [])
        wanted.subtract(gestures.hand[slot] for slot in gestures.set_aside)
        slots = []
        for slot, name in enumerate(gestures.hand):
            if wanted[name] > 0 and slot not in gestures.set_aside:
                wanted[name] -= 1
                slots.append(slot)
        return slots

    def _degrees_left(self) -> float:
        """How far the held card has yet to turn, clockwise, to reach its heading."""
        if CONTEXT.reduced_motion:
            self._heading = self.gestures.heading
            return 0
        # A tween would have the whole table drawn again in each frame.
        left = self._turn_from * max(0, 1 - (CONTEXT.now - self._turned_at) / GLIDE) ** 3
        if (heading := self.gestures.heading) != self._heading:
            left += 90 * (COMPASS.index(heading) - COMPASS.index(self._heading))
            left = (left + 180) % 360 - 180
            self._heading, self._turn_from, self._turned_at = heading, left, CONTEXT.now
        CONTEXT.overlay_is_moving = CONTEXT.overlay_is_moving or bool(left)
        return left

    def paint_held(self, surface: Surface, box: Rect) -> None:
        card, plan = self.gestures.card, self.gestures.plan
        if card is None:
            self._heading, self._turn_from = "north", 0
            return
        degrees = self._degrees_left()
        sprite = _lifted(pieces.design_of(card, self.gestures.game.setup.pictures), box.width, self._heading)
        sprites.put(surface, pygame.transform.rotozoom(sprite, degrees, 1) if degrees else sprite, box.center)
        if plan and plan.refusal:
            sprites.put(surface, sign("cross", px(theme.XXL - theme.XS), theme.RED, theme.WHITE), box.topleft)
        elif plan and plan.dead_end:
            sprites.put(surface, sign("warn", px(theme.XXL - theme.XS), AMBER, theme.INK), box.topleft)
