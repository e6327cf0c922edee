"""What the camera shows at first, and how it pans to what happens off screen. A small map has the rest."""

from pygame import FRect, Rect, Surface

from game.core.messages import say
from game.rules.skirmish.deployment import deployment_areas, in_reserve
from game.rules.skirmish.field import area_of
from game.rules.skirmish.state import Model, State
from game.ui import theme
from game.ui.boards.skirmish import pieces
from game.ui.boards.skirmish.gestures import Gestures
from game.ui.boards.skirmish.ground import FRAME
from game.ui.boards.skirmish.narration import DRAWN
from game.ui.boards.skirmish.painter import width_of
from game.ui.context import CONTEXT, px
from game.ui.kit.widget import Attention, Pixel, Widget
from game.ui.paint import sprites
from game.ui.paint.plates import dot, paint_plate
from game.ui.paint.textures import edge_strips
from game.ui.table.camera import Camera
from game.ui.table.follower import Follower, shifted_to_hold
from game.ui.theme import Plate

ELBOW_ROOM = 4.0
"""What the camera shows round the action, in centimetres."""
SIDE, COMPACT_SIDE = 112, 80
PLATE = Plate(theme.WELL, rim=theme.LINE, corner=theme.S, shadow=4)


def _box_of(model: Model) -> FRect:
    return FRect(model.at, (0, 0)).inflate(2 * model.radius, 2 * model.radius)


def whole_area(view: State) -> FRect:
    return FRect((0, 0), view.table).inflate(4 * FRAME, 4 * FRAME)


def action_area(gestures: Gestures) -> FRect:
    view, reach = gestures.view, gestures.scenario.reach(gestures.field)
    sides = {each.at: width_of(each) + 2 * reach * (each.word != DRAWN) for each in gestures.field.structures}
    boxes = [FRect(at, (0, 0)).inflate(side, side) for at, side in sides.items()]
    boxes += map(_box_of, view.models)
    boxes += [FRect(at, (0, 0)) for at in (token.at for token in view.tokens) if at]
    outlines = [each.outline for each in view.zones]
    for outline in outlines + [each.outline for each in gestures.field.book.layout.objects.gates]:
        left, top, right, bottom = area_of(outline).bounds
        boxes.append(FRect(left, top, right - left, bottom - top))
    if view.turn == 0 or in_reserve(gestures.field) or not boxes:
        return whole_area(view)
    return boxes[0].unionall(boxes).inflate(2 * ELBOW_ROOM, 2 * ELBOW_ROOM).clip(whole_area(view))


class Framing:
    """Pans to the units that a step has changed, or else the neutrals, if none is in view. It never zooms."""

    def __init__(self, gestures: Gestures) -> None:
        self.gestures = gestures
        self.view = gestures.view
        self.follower = Follower(gestures.table, sharp=False)

    def _wanted(self, before: State) -> list[FRect]:
        gestures, view = self.gestures, self.view
        if view.turn > 0 and gestures.prompt == "deploy":
            areas = deployment_areas(gestures.field, gestures.field.units[gestures.ready[0]])
            return [FRect(area.centre, (0, 0)).inflate(ELBOW_ROOM, ELBOW_ROOM) for area in areas[:1]]
        changed = [model for model in view.models if model not in before.models]
        gone = [model for model in before.models if model not in view.models]
        lost = [model for model in gone if model.id not in gestures.field.models]
        fighters = [model for model in changed + lost if not model.is_neutral]
        # Neutrals that merely appear are not worth a look.
        return list(map(_box_of, fighters or gone))

    def show(self, view: State, delay: float | None) -> bool:
        """Whether it pans: after a delay, or else at once."""
        before, self.view = self.view, view
        shown, boxes = self.follower.shown, self._wanted(before) if view is not before else []
        is_busy = self.follower.gliding and delay is not None
        if is_busy or not boxes or any(shown.collidepoint(box.center) for box in boxes):
            return False
        roomy = boxes[0].unionall(boxes).inflate(2 * ELBOW_ROOM, 2 * ELBOW_ROOM)
        self.follower.glide_to(shifted_to_hold(shifted_to_hold(shown, roomy), boxes[0]).center, delay)
        return True

    def update(self, holding: bool) -> None:
        """It never moves the table from under a hand."""
        if holding:
            self.follower.stop()
        self.follower.update()


class Minimap(Widget):
    """`cloth` is the box that the board is shown in."""

    takes_pointer = True

    def __init__(self, gestures: Gestures, cloth: Rect) -> None:
        super().__init__()
        self.gestures = gestures
        self.cloth = cloth
        self.area = FRect((0, 0), gestures.view.table)
        self._picture: Surface | None = None
        side = COMPACT_SIDE if CONTEXT.compact else SIDE
        self.sized(side, side).named("minimap").explained(say("skirmish-minimap"))

    @property
    def _shown(self) -> FRect:
        return self.gestures.table.camera.area_of(self.cloth)

    @property
    def _camera(self) -> Camera:
        return Camera.fitting(self.area, Rect((0, 0), self.rect.size).inflate(-px(theme.S), -px(theme.S)))

    @property
    def is_needed(self) -> bool:
        shown, models = self._shown, self.gestures.view.models
        return not (self.gestures.holding or all(shown.collidepoint(each.at) for each in models))

    def under(self, pointer: Pixel) -> list[Widget]:
        return super().under(pointer) if self.is_needed else []

    def _draw(self) -> Surface:
        view, camera = self.gestures.view, self._camera
        picture = self.gestures.scenario.small_map(self.gestures.field, camera, self.rect.size)
        for model in view.models:
            colour = (
                self.gestures.field.book.colours[model.side].pale
                if isinstance(model.side, int)
                else pieces.NEUTRAL_DEEP
            )
            sprites.put(picture, dot(px(3), colour), camera.to_screen(model.at))
        return picture

    def paint(self, surface: Surface, attention: Attention) -> None:
        if not self.is_needed:
            return
        self._picture = self._picture or self._draw()
        paint_plate(surface, PLATE, self.rect)
        surface.blit(self._picture, self.rect)
        frame = Rect(self._camera.box_on_screen(self._shown.clip(self.area))).move(self.rect.topleft)
        for strip in edge_strips(frame, px(1)):
            surface.fill(theme.CREAM, strip)

    def press(self, pointer: Pixel) -> None:
        place = self._camera.to_board((pointer[0] - self.rect.left, pointer[1] - self.rect.top))
        self.gestures.table.stage.centre_on(place, sharp=True)
