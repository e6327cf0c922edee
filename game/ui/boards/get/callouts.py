"""Which callout shows, and where it goes so as to hide neither the chase nor the hand."""

from pygame import Rect

from game.core.messages import say
from game.rules.get.actions import Lay, Play, Start
from game.rules.get.table import Cell
from game.ui import theme
from game.ui.boards.get import figures, tips, trail
from game.ui.boards.get.gestures import Plan
from game.ui.boards.get.handling import Handling
from game.ui.boards.get.places import CUE_OVERHANG
from game.ui.context import Point, px
from game.ui.kit.widget import Tip
from game.ui.paint.text import UNBOUNDED
from game.ui.table.board import Explanation

CALLOUT_ROOM = 1.6
"""The cells that a callout leaves clear round a card that is about to be laid."""


def _across_the_window(box: Rect) -> Rect:
    """An anchor with no room at its sides, so that its callout goes over or under it."""
    return box.inflate(2 * UNBOUNDED, 0)


class Callouts:
    def __init__(self, handling: Handling) -> None:
        self.handling = handling
        self.gestures = handling.gestures
        self.table, self.places = handling.table, handling.places

    @property
    def _holding(self) -> bool:
        return self.gestures.held is not None

    def explanation(self) -> Explanation | None:
        gestures = self.gestures
        if plan := gestures.plan:
            return self._explain_plan(plan)
        if self._holding:
            return None
        if (read := self.handling.read_cell) and (about := tips.cell_tip(gestures, read)):
            return self._explain_cell(about, read, at_once=True)
        slot = gestures.pointed_slot if gestures.face_up else None
        if slot is not None and slot not in gestures.set_aside:
            tip = tips.hand_card_tip(gestures, gestures.hand[slot])
            return Explanation(tip, self._over_the_ledge(self.places.slot(slot)()))
        if self.table.by_keyboard:
            return None
        return self._explain_place(gestures.place) if gestures.place else self._explain_pile()

    def _explain_pile(self) -> Explanation | None:
        """Not in the middle of a discard, when the pointer is only on its way to the next card."""
        gestures = self.gestures
        for name, pile in self.places.piles.items():
            if pile.rect.collidepoint(self.table.pointer) and not gestures.set_aside:
                tip = tips.pile_tip(gestures.game, gestures.view, name)
                return Explanation(tip, self._over_the_ledge(pile.rect))
        return None

    def _explain_place(self, place: Point) -> Explanation | None:
        gestures, view, camera = self.gestures, self.gestures.view, self.table.camera
        if isinstance(view.pending, Play) and self.places.waiting_card().collidepoint(self.table.pointer):
            return Explanation(tips.card_tip(gestures.game, view.pending.card), self.places.waiting_card())
        cell, role = trail.cell_at(place), gestures.scene.figure_at(place, camera)
        if role and cell != view.cell_of(role) and cell not in gestures.lit_cells:
            about = tips.figure_tip(gestures.game, view, role)
            return Explanation(about, gestures.scene.body(role, camera), clear_of=self._chase())
        tip = tips.cell_tip(gestures, cell)
        return self._explain_cell(tip, cell) if tip else None

    def _chase(self) -> tuple[Rect, ...]:
        """Both figures, and the cards between them."""
        view, scene, camera = self.gestures.view, self.gestures.scene, self.table.camera
        cards = [camera.square_at(trail.centre(link.at), 1) for link in view.path[view.monster_index :]]
        return *cards, *(scene.body(role, camera) for role in figures.ROLES if scene.links)

    def _explain_cell(self, tip: Tip, cell: Cell, at_once: bool = False) -> Explanation:
        return Explanation(tip, self.table.camera.square_at(trail.centre(cell), 1), at_once, self._chase())

    def _over_the_ledge(self, card: Rect) -> Rect:
        return _across_the_window(card.union(card.move_to(top=self.places.ledge.rect.top - px(CUE_OVERHANG))))

    def _beside_the_trail(self, cell: Cell) -> Rect:
        """Where the trail runs sideways, the callout goes under it, clear of the figures."""
        box = self.table.camera.square_at(trail.centre(cell), CALLOUT_ROOM if self._holding else 1)
        view = self.gestures.view
        mover = view.cell_of(view.role_of(view.asked[0]))
        if mover is None or mover[1] != cell[1]:
            return box
        return _across_the_window(box.union(box.move_to(top=0)))

    def _explain_plan(self, plan: Plan) -> Explanation | None:
        anchor = self.handling.held_box().inflate(px(theme.L), px(theme.L))
        if isinstance(plan.action, Lay | Start):
            anchor = self._beside_the_trail(plan.action.at)
        if plan.refusal:
            footer = say("ui-let-go") if self._holding and not self.table.by_keyboard else ""
            return Explanation(self.table.refusal_tip(plan.refusal, footer), anchor, at_once=self._holding)
        tip = tips.plan_tip(self.gestures, plan)
        return Explanation(tip, anchor, at_once=True) if tip else None
