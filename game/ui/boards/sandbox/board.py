"""The sandbox, as the table sees it."""

from collections.abc import Sequence

from pygame import FRect, Rect, Surface

from game.core.events import Event
from game.core.messages import Wording, say
from game.rules.sandbox import Sandbox
from game.rules.sandbox.actions import Action
from game.rules.sandbox.state import View
from game.ui.boards.sandbox import figures, hand, move_preview, narration, over_board, panel, tooltips
from game.ui.boards.sandbox.animations import Animations
from game.ui.boards.sandbox.commands import Commands
from game.ui.boards.sandbox.scene import Scene
from game.ui.kit.layout import Layers
from game.ui.kit.widget import Widget
from game.ui.paint.cache import Snapshot
from game.ui.paint.sprites import Picture
from game.ui.table.board import Board, Chapter, Explanation, LogLine, Table
from game.ui.table.camera import Camera

MARGIN = 3
LEAST_VIEW = (70, 40)
"""In centimetres: what the camera shows at first, however little is on the table."""


class SandboxBoard(Board[Sandbox, View]):
    secret_hands = True
    pieces_follow_pointer = False
    closest_zoom = 50

    def __init__(self, table: Table, game: Sandbox) -> None:
        super().__init__(table, game)
        self.scene = Scene(game.table)
        self.gestures = self.cursor = Commands(table, game, self.scene)
        self.animations = Animations(self.gestures)
        self._bar = Snapshot()
        self._uncovered: int | None = None
        self.show(self.view, [])

    def show(self, view: View, events: Sequence[Event]) -> None:
        view, before = self._without_needless_cover(view), self.scene.things
        super().show(view, events)
        self.scene.table_size = self.game.table_of(view)
        self.scene.show(view, self.game.setup.pictures)
        self.gestures.show(view, events)
        self.animations.show(before, events)

    def _without_needless_cover(self, view: View) -> View:
        """An empty hand needs none, and an undo that leaves the screen where it is brings none back."""
        seat, has_secret = self.table.seat, view.hands[view.seat] or view.searching is not None
        if seat.hands.covered and (not has_secret or view.seat == self._uncovered):
            seat.hands.take_up()
            view = seat.view
        self._uncovered = None if seat.hands.covered else view.seat
        return view

    def planned_action(self) -> Action | None:
        return self.gestures.next_planned()

    def forget_plans(self) -> None:
        self.gestures.forget_plans()

    # Drawing

    def area(self) -> FRect:
        return FRect((0, 0), self.scene.table_size).inflate(MARGIN, MARGIN)

    def first_area(self) -> FRect:
        boxes = [FRect(each.box(Camera())) for each in self.scene.things.values()]
        if not boxes:
            return self.area()
        used = boxes[0].unionall(boxes[1:]).inflate(2 * MARGIN, 2 * MARGIN)
        least = FRect((0, 0), LEAST_VIEW).move_to(center=used.center)
        return used.union(least).clamp(self.area()).clip(self.area())

    def pictured_area(self) -> FRect:
        return self.first_area()

    def clear_box(self, box: Rect) -> Rect:
        return hand.clear_box(box)

    def scenery(self) -> object:
        return self.scene.table_size, [(each.stack.at, each.figure) for each in self.scene.boards]

    def paint_ground(self, surface: Surface, camera: Camera) -> None:
        self.scene.paint_ground(surface, camera)

    def paint_pieces(self, surface: Surface, camera: Camera) -> None:
        self.scene.paint(surface, camera)

    def paint_preview(self, surface: Surface, camera: Camera) -> None:
        move_preview.paint_preview(surface, camera, self.gestures)

    def paint_held(self, surface: Surface, camera: Camera) -> None:
        self.animations.paint(surface)
        move_preview.paint_held(surface, camera, self.gestures)

    # Words and widgets

    def advice(self) -> Wording:
        return tooltips.advice(self.gestures)

    def explanation(self) -> Explanation | None:
        return tooltips.explanation(self.gestures)

    def prompt_buttons(self) -> list[Widget]:
        return panel.prompt_buttons(self.gestures)

    def panel(self) -> Widget:
        return panel.panel(self.gestures)

    def over_board(self) -> Widget:
        return Layers(hand.hand_bar(self.animations, self._bar), over_board.opened(self.gestures))

    def avatar(self, seat: int) -> Picture:
        return figures.avatar(seat)

    def narrate(self, events: Sequence[Event], view: View, step: Sequence[Event]) -> list[LogLine]:
        return narration.narrate(self.game, events, view)

    def chapter(self, view: View) -> Chapter:
        """The timeline has a mark for each round of the table."""
        rounds = (view.turn - 1) // len(view.hands) + 1
        return Chapter(say("sandbox-round", round=rounds), say("sandbox-turn", turn=view.turn))
