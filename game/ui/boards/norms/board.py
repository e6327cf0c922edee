"""The board of Les Norms, as the table sees it."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect, Surface

from game.core.events import Event
from game.core.hexes import parse_hex
from game.core.messages import Wording, say
from game.rules.norms import Norms
from game.rules.norms.actions import Action, Pass
from game.rules.norms.events import TurnStart
from game.rules.norms.state import View
from game.ui.boards.norms import narration, pieces, tooltips
from game.ui.boards.norms.animations import Animations
from game.ui.boards.norms.editables import NormsEditables
from game.ui.boards.norms.gestures import Gestures
from game.ui.boards.norms.ground import Ground
from game.ui.boards.norms.move_preview import MovePreview
from game.ui.boards.norms.panel import Panel
from game.ui.boards.norms.scene import Scene
from game.ui.boards.norms.tray import tray
from game.ui.kit.layout import Layers
from game.ui.kit.widget import Widget
from game.ui.paint.sprites import Picture
from game.ui.table.board import Board, Chapter, Explanation, LogLine, Table, prompt_button
from game.ui.table.camera import Camera

MARKED = 0.7
"""The middle of a cell, at whose foot a mark stands."""


class NormsBoard(Board[Norms, View]):
    closest_zoom = 190
    pieces_follow_pointer = False

    def __init__(self, table: Table, game: Norms) -> None:
        super().__init__(table, game)
        self.ground = Ground(game)
        self.scene = Scene(table, game, self.ground)
        self.animations = Animations(self.scene)
        self.gestures = self.cursor = Gestures(table, game, self.scene)
        self.move_preview = MovePreview(self.gestures)
        self.side = Panel(self.gestures)

    def show(self, view: View, events: Sequence[Event]) -> None:
        super().show(view, events)
        self.scene.show(view, events)
        self.animations.show(events)
        self.gestures.show(view)

    # Drawing

    def area(self) -> FRect:
        return self.ground.area

    def paint_ground(self, surface: Surface, camera: Camera) -> None:
        self.ground.paint(surface, camera)

    def paint_pieces(self, surface: Surface, camera: Camera) -> None:
        self.scene.paint(surface, camera)

    def paint_preview(self, surface: Surface, camera: Camera) -> None:
        self.scene.paint_seen(surface, camera)
        self.move_preview.paint(surface, camera)
        self.scene.paint_passing(surface, camera)

    def paint_held(self, surface: Surface, camera: Camera) -> None:
        self.move_preview.paint_held(surface, camera)

    # Words and widgets

    def advice(self) -> Wording:
        return tooltips.advice(self.gestures)

    def prompt_buttons(self) -> list[Widget]:
        passing = prompt_button("pass", say("norms-pass"), partial(self.table.play, Pass()))
        return [passing] if Pass() in self.gestures.legal else []

    def panel(self) -> Widget:
        return self.side.players()

    def over_board(self) -> Widget:
        cloth, offer = self.side.on_the_cloth(), tray(self.gestures)
        return Layers(cloth, offer) if offer else cloth

    def avatar(self, seat: int) -> Picture:
        return pieces.pawn_of(self.game, self.view.players[seat].character)

    def narrate(self, events: Sequence[Event], view: View, step: Sequence[Event]) -> list[LogLine]:
        return narration.narrate(self.game, events, view)

    def heading_at(self, event: Event, before: Event | None) -> Wording | None:
        return say("norms-round", number=event.round) if isinstance(event, TurnStart) else None

    def chapter(self, view: View) -> Chapter:
        return Chapter(str(view.round), say("norms-round", number=view.round))

    def area_of(self, thing: str) -> FRect | None:
        cell = parse_hex(thing)
        return None if cell is None else FRect(0, 0, MARKED, MARKED).move_to(center=self.ground.centre(cell))

    def explanation(self) -> Explanation | None:
        return tooltips.explanation(self.gestures)

    def describe(self, action: Action) -> Wording:
        return tooltips.suggestion(self.game, self.view, action)

    def paint_suggestion(self, surface: Surface, camera: Camera, action: Action) -> None:
        self.move_preview.paint_suggestion(surface, camera, action)

    def editables(self) -> NormsEditables:
        return NormsEditables(self.game, self.view)
