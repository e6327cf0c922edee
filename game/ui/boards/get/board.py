"""The board of GET, as the table sees it."""

from collections.abc import Sequence

from pygame import FRect, Rect, Surface

from game.core.events import Event
from game.core.messages import Wording, say
from game.rules.get import Get
from game.rules.get.actions import Action, Play
from game.rules.get.state import View
from game.rules.get.table import Cell, format_cell
from game.ui import theme
from game.ui.boards.get import ground, narration, pieces, tooltips, trail
from game.ui.boards.get.animations import Animations
from game.ui.boards.get.editables import GetEditables
from game.ui.boards.get.flights import QUESTION_OVERHANG, Places, bar_height
from game.ui.boards.get.gestures import Gestures
from game.ui.boards.get.ground import Framing, around
from game.ui.boards.get.hand import hand_bar, lying
from game.ui.boards.get.move_preview import MovePreview
from game.ui.boards.get.panel import Panel
from game.ui.boards.get.scene import Scene
from game.ui.boards.get.tooltips import Tooltips
from game.ui.context import px
from game.ui.kit.widget import Widget
from game.ui.motion import QUICK
from game.ui.paint import sprites
from game.ui.paint.cache import Snapshot
from game.ui.paint.sprites import Picture
from game.ui.table.board import Board, Chapter, Explanation, LogLine, Table
from game.ui.table.camera import Camera


class GetBoard(Board[Get, View]):
    cloth = "#2A2044"
    secret_hands = True
    pieces_follow_pointer = False

    def __init__(self, table: Table, game: Get) -> None:
        super().__init__(table, game)
        self.scene = Scene(game)
        self.places = Places()
        self.gestures = self.cursor = Gestures(table, game, self.scene, self.places)
        self.animations = Animations(self.gestures)
        self.move_preview = MovePreview(self.gestures)
        self.tooltips = Tooltips(self.gestures)
        self.side = Panel(self.gestures)
        self.framing = Framing(table, game)
        self._bar = Snapshot()
        self._step: int | None = None
        self.show(self.view, [])

    def show(self, view: View, events: Sequence[Event]) -> None:
        seat = self.table.seat
        taken_up = seat.step == self._step and self.view.seat is None and view.seat is not None
        self._step = seat.step
        super().show(view, events)
        self.gestures.show(view)
        if view.decision == "start" and self.table.seat.can_act and self.gestures.place is None:
            self.gestures.aim_at_the_middle()
        if taken_up:
            self.animations.turn_the_hand_up()
            return
        # The last chase of a game stays on the table.
        stays = view.outcome and not view.path
        self.scene.show(trail.after(seat.view_before.path, seat.events_at(seat.step)) if stays else view.path)
        self.animations.show(view, events)
        self.scene.make_way(self._cells_in_play(view), gliding=bool(events))
        self.framing.follow(view, QUICK if events else None)

    def _cells_in_play(self, view: View) -> list[Cell]:
        """Those of both players, lest a figure change size at every turn. Mr. U stays put in his own turn."""
        if not view.path or self.scene.path != view.path:
            return []
        bare = view.path[view.monster_index + 1 : -1 if view.active == view.mr_u else None]
        return [*(link.at for link in bare[:1]), *self.game.open_cells(view)]

    def update(self) -> None:
        self.framing.update(self.view)

    # Drawing

    def area(self) -> FRect:
        return ground.area_of(self.view.table)

    def pictured_area(self) -> FRect:
        path = self.scene.links
        return around([link.at for link in path]).inflate(1, 1) if path else self.area()

    def clear_box(self, box: Rect) -> Rect:
        return Rect(box.topleft, (box.width, box.height - px(bar_height() + QUESTION_OVERHANG - theme.S)))

    def paint_ground(self, surface: Surface, camera: Camera) -> None:
        blocked = self.game.blocked(self.view)
        ground.paint_table(surface, camera, self.view.table, self.game.setup.level, blocked)

    def paint_pieces(self, surface: Surface, camera: Camera) -> None:
        self.scene.paint_cards(surface, camera)
        self.scene.paint_figures(surface, camera)

    def paint_preview(self, surface: Surface, camera: Camera) -> None:
        self.move_preview.paint(surface, camera)

    def paint_held(self, surface: Surface, camera: Camera) -> None:
        if isinstance(pending := self.view.pending, Play):
            box = self.places.waiting_card()
            design = pieces.design_of(self.game.card(pending.card), self.game.setup.pictures)
            sprites.put(surface, lying(design, box.width, theme.BRASS), box.center)
        self.places.flights.paint(surface)
        self.move_preview.paint_held(surface, self.gestures.held_box())

    # Words and widgets

    def advice(self) -> Wording:
        return tooltips.advice(self.gestures)

    def unseen_question(self) -> Wording:
        name = self.game.setup.seat_name(self.view.asked[0])
        return say("get-unseen-prompt", name=name) if self.gestures.asks_unseen else ""

    def panel(self) -> Widget:
        return self.side.players()

    def over_board(self) -> Widget:
        return hand_bar(self.gestures, self._bar)

    def avatar(self, seat: int) -> Picture:
        return pieces.portrait(self.view.role_of(seat))

    def scenery(self) -> object:
        return self.view.table

    def editables(self) -> GetEditables:
        return GetEditables(self.game)

    def narrate(self, events: Sequence[Event], view: View, step: Sequence[Event]) -> list[LogLine]:
        return narration.narrate(self.game, events, view, step)

    def source_name(self, name: str) -> Wording:
        return narration.source_name(self.game, name)

    def rule_picture(self, seat: int) -> Picture:
        return sprites.icon_picture("flask", theme.BRASS)

    def area_of(self, thing: str) -> FRect | None:
        cells = (link.at for link in self.scene.links if format_cell(link.at) == thing)
        return next((FRect(cell, (1, 1)) for cell in cells), None)

    def final_score(self) -> tuple[int, ...]:
        return tuple(self.view.trophies)

    def heading_at(self, event: Event, before: Event | None) -> Wording | None:
        return narration.heading_at(event)

    def chapter(self, view: View) -> Chapter:
        chase = say("get-chase", number=view.chase)
        return Chapter(chase, say("get-turn", number=view.turn) if view.turn and not view.outcome else chase)

    def describe(self, action: Action) -> Wording:
        return tooltips.suggestion(self.gestures, action)

    def paint_suggestion(self, surface: Surface, camera: Camera, action: Action) -> None:
        self.move_preview.paint_suggestion(surface, camera, action)

    def explanation(self) -> Explanation | None:
        return self.tooltips.explanation()
