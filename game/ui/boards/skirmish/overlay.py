"""All that lies over the pieces, each clear of the others: tape, range labels, dice tray and callout."""

from dataclasses import replace
from functools import partial

from pygame import Rect, Surface

from game.rules.skirmish.actions import Action
from game.ui.boards.skirmish import tooltips
from game.ui.boards.skirmish.move_preview import MovePreview, Rings
from game.ui.boards.skirmish.narration import with_names
from game.ui.boards.skirmish.painter import Painter
from game.ui.boards.skirmish.planning import Preview, preview_of
from game.ui.boards.skirmish.scene import Scene
from game.ui.context import CONTEXT
from game.ui.kit.widget import Widget
from game.ui.table.board import Explanation
from game.ui.table.camera import Camera

TO_ACT_WEIGHT = 3


class Overlay:
    """`cloth` is the box that the board is shown in."""

    def __init__(self, scene: Scene, preview: MovePreview, rings: Rings, cloth: Rect) -> None:
        self.gestures = scene.gestures
        self.scene = scene
        self.move_preview = preview
        self.rings = rings
        self.tray = scene.animations.tray
        self.cloth = cloth
        self.buttons: list[Widget] = []
        """Those that lie on the cloth."""
        self._covered: list[Rect] = []
        self.forget()

    def forget(self) -> None:
        """What was worked out for one state."""
        self._suggestion: tuple[Action | None, Preview | None] = (None, None)

    def make_way_for(self, callout: Rect | None) -> None:
        """The labels are drawn before the callout, so they need one more frame to get out of its way."""
        if callout and callout.collidelist(self.rings.label_boxes) >= 0:
            CONTEXT.overlay_is_moving = True

    def paint(self, painter: Painter, callout: Rect | None) -> None:
        self.move_preview.paint(painter)
        self._covered = self.move_preview.covered(painter.camera, self.gestures.shown)
        suggested = (
            self.move_preview.covered(painter.camera, self._suggestion[1]) if self._may_suggest else []
        )
        above = [button.rect for button in self.buttons] + ([callout] if callout else [])
        if self.tray.showing:
            self._paint_tray(painter.surface, painter.camera)
            above.append(self.tray.box)
        self.rings.paint_labels(painter, self._covered + suggested + above + self.scene.structure_tags)

    def _paint_tray(self, surface: Surface, camera: Camera) -> None:
        """It spares a structure's tag and a unit yet to play if it can, and yields to a gesture."""
        gestures, view = self.gestures, self.gestures.view
        yet_to_act = {unit.id for unit in view.units if not unit.acted}
        things = [(each.at, 1) for each in gestures.field.structures]
        things += [(model.at, TO_ACT_WEIGHT if model.unit in yet_to_act else 1) for model in view.models]
        pixels = [(camera.to_screen(at), weight) for at, weight in things]
        pixels += [(tag.center, TO_ACT_WEIGHT) for tag in self.scene.structure_tags]
        pointed = [camera.square_at(gestures.place, 1)] if gestures.place else []
        self.tray.paint(surface, self.cloth, pixels, self._covered + pointed)

    def summary(self) -> tooltips.Summary | None:
        gestures = self.gestures
        if gestures.span:
            return tooltips.ruler_summary(gestures, gestures.span)
        return tooltips.summary_of(gestures, gestures.shown) if gestures.shown else None

    def explanation(self) -> Explanation | None:
        found, tags = self._explanation(), self.scene.structure_tags
        return found and replace(found, clear_of=(*found.clear_of, *tags), may_stand_off=True)

    def _explanation(self) -> Explanation | None:
        gestures, camera = self.gestures, self.gestures.table.camera
        preview = gestures.preview or (None if gestures.measuring else gestures.draft)
        if gestures.span:
            anchor = camera.square_at(gestures.span.end, 3)
        elif preview:
            anchor = self.move_preview.box_of(preview, camera).clamp(self.cloth)
        else:
            place = None if gestures.holding else gestures.place
            return tooltips.explain(gestures, place) if place else None
        beside = partial(Explanation, anchor=anchor, at_once=True, clear_of=tuple(self._covered))
        if preview and preview.refusal:
            refusal = with_names(gestures.field, preview.refusal)
            return beside(gestures.table.refusal_tip(refusal, gestures.carry is not None))
        return beside(summary) if (summary := self.summary()) else None

    @property
    def _may_suggest(self) -> bool:
        """A suggestion gives way to the player's own gesture, since two tapes cannot be told apart."""
        gestures = self.gestures
        aims_an_assault = gestures.preview and gestures.preview.plan and gestures.preview.attack
        return not (gestures.holding or gestures.unconfirmed or aims_an_assault)

    def paint_suggestion(self, painter: Painter, action: Action) -> None:
        if action != self._suggestion[0]:
            self._suggestion = action, preview_of(self.gestures.field, action)
            # The rings' labels are already drawn, and must get out of its way.
            CONTEXT.redraw_at(CONTEXT.now)
        if self._may_suggest and (preview := self._suggestion[1]):
            self.move_preview.paint_suggestion(painter, preview)
