"""The board of Les Norms, as the table sees it."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import chain, islice

from pygame import FRect, Rect, Surface

from game.core.events import Event
from game.core.hexes import Hex
from game.core.messages import Wording, say
from game.rules.norms import Norms
from game.rules.norms.actions import Action, Pass
from game.rules.norms.board import GOAL
from game.rules.norms.state import View
from game.ui import theme
from game.ui.boards.norms import narration, pieces, tooltips
from game.ui.boards.norms.animations import Animations
from game.ui.boards.norms.editables import NormsEditables
from game.ui.boards.norms.gestures import PAWN, WALL, Gestures, Held
from game.ui.boards.norms.ground import Ground
from game.ui.boards.norms.move_preview import MovePreview
from game.ui.boards.norms.panel import Panel
from game.ui.boards.norms.scene import Scene
from game.ui.context import Point, px
from game.ui.keys import ARROWS, Key
from game.ui.kit.widget import Tip, Widget
from game.ui.motion import QUICK
from game.ui.paint import sprites
from game.ui.paint.plates import dot
from game.ui.paint.sprites import Picture
from game.ui.table.board import Board, Chapter, Explanation, LogLine, Table, prompt_button
from game.ui.table.camera import Camera

OFF_THE_EDGE = 0.01
"""Keeps the keyboard's cursor off the line between two cells, as it goes straight across staggered lines."""
LARGEST_HELD = 110
MOST_KEPT_IN_SIGHT = 20


class NormsBoard(Board[Norms, View]):
    closest_zoom = 190
    pieces_follow_pointer = False

    def __init__(self, table: Table, game: Norms) -> None:
        super().__init__(table, game)
        self.ground = Ground(game)
        self.scene = Scene(table, game, self.ground)
        self.animations = Animations(self.scene)
        self.gestures = Gestures(table, game, self.scene)
        self.move_preview = MovePreview(self.gestures)
        self.side = Panel(self.gestures, self._pick_up)
        self._steering = False
        """Whether the keys placed the cursor. If the pointer did, they start again from the pawn."""

    def show(self, view: View, events: Sequence[Event]) -> None:
        super().show(view, events)
        self.scene.show(view, events)
        self.animations.show(events)
        self.gestures.show(view)
        if self.table.by_keyboard:
            self._aim_at_own_pawn()

    # Drawing

    def area(self) -> FRect:
        return self.ground.area

    def paint_ground(self, surface: Surface, camera: Camera) -> None:
        self.ground.paint(surface, camera)

    def paint_pieces(self, surface: Surface, camera: Camera) -> None:
        self.scene.paint(surface, camera)

    def paint_preview(self, surface: Surface, camera: Camera) -> None:
        cursor = self.table.by_keyboard and self.gestures.decision is not None
        self.move_preview.paint(surface, camera, cursor)
        self.scene.paint_passing(surface, camera)

    def _hand_place(self, camera: Camera) -> Point:
        cell = self.gestures.cell
        if self.table.by_keyboard and cell:
            return camera.to_screen(self.ground.centre(cell))
        return self.table.pointer

    def paint_held(self, surface: Surface, camera: Camera) -> None:
        held, plan = self.gestures.held, self.gestures.plan
        if held is None:
            return
        refused = plan is not None and plan.refusal is not None
        size = min(camera.pixels(1), px(LARGEST_HELD))
        if held == WALL:
            sprite = pieces.lifted_wall(size, refused)
        elif held.what == "tile":
            sprite = pieces.lifted_tile(pieces.face_in(self.game, held.tile), size)
        else:
            sprite = sprites.lifted_art(f"norms/{self.view.players[self.scene.lifted or 0].character}", size)
        place = self._hand_place(camera)
        sprites.put(surface, sprite, place)
        if refused:
            sprites.put(surface, dot(px(26), theme.WHITE), place)
            sprites.put(surface, sprites.icon("cross", px(theme.ICON), theme.RED), place)

    # Words and widgets

    def advice(self) -> Wording:
        return tooltips.advice(self.gestures)

    def prompt_buttons(self) -> list[Widget]:
        passing = prompt_button("pass", say("norms-pass"), partial(self.table.play, Pass()))
        return [passing] if Pass() in self.gestures.legal else []

    def panel(self) -> Widget:
        return self.side.players()

    def over_board(self) -> Widget:
        return self.side.on_the_cloth()

    def avatar(self, seat: int) -> Picture:
        return pieces.pawn_picture(self.view.players[seat].character)

    def narrate(self, events: Sequence[Event], view: View, step: Sequence[Event]) -> list[LogLine]:
        return narration.narrate(self.game, events, view)

    def player_name(self, seat: int, view: View) -> Wording:
        return self.game.kit.pawn_name(view, seat)

    def chapter(self, view: View) -> Chapter:
        return Chapter(str(view.round), say("norms-round", number=view.round))

    def explanation(self) -> Explanation | None:
        gestures, plan, cell = self.gestures, self.gestures.plan, self.gestures.cell
        if cell is None or gestures.place is None:
            return None
        anchor: Rect = self.table.camera.square_at(self.ground.centre(cell), 1.9 if gestures.held else 1.2)
        if plan and plan.refusal:
            footer = say("ui-let-go") if gestures.held and not self.table.by_keyboard else ""
            refusal = self.table.refusal_tip(plan.refusal, footer)
            cause = chain(*plan.ways_cut[:1], plan.refusal.highlight)
            return Explanation(refusal, anchor, True, self._kept_in_sight(cause))
        tip = tooltips.plan_tip(gestures, plan) if plan else self._tip_of_thing(gestures.place, cell)
        if tip is None:
            return None
        lit = () if gestures.building else gestures.steps
        return Explanation(tip, anchor, self.holding or gestures.building, self._kept_in_sight(lit))

    def _tip_of_thing(self, place: Point, cell: Hex) -> Tip | None:
        """The keys start each turn on one's own pawn, where a callout would only be in the way."""
        if self.holding or (self.table.by_keyboard and self.gestures.is_on_own_pawn(place)):
            return None
        if (seat := self.scene.pawn_near(place, range(len(self.view.players)))) is not None:
            return tooltips.pawn_tip(self.game, self.view, seat)
        tip = tooltips.cell_tip(self.game, self.view, cell, self.ground.holes)
        return tooltips.with_trace(tip, self.game, self.view, self.scene.traces, cell)

    def _kept_in_sight(self, others: Iterable[Hex]) -> tuple[Rect, ...]:
        """The goal, the pawns and a few other cells, which a callout should not hide."""
        cells = (GOAL, *(player.at for player in self.view.players), *islice(others, MOST_KEPT_IN_SIGHT))
        return tuple(self.table.camera.square_at(self.ground.centre(cell), 1) for cell in cells)

    def describe(self, action: Action) -> Wording:
        return tooltips.suggestion(self.game, self.view, action)

    def paint_suggestion(self, surface: Surface, camera: Camera, action: Action) -> None:
        self.move_preview.paint_suggestion(surface, camera, action)

    def editables(self) -> NormsEditables:
        return NormsEditables(self.game, self.view)

    # Gestures

    @property
    def holding(self) -> bool:
        return self.gestures.held is not None

    @property
    def invites_a_press(self) -> bool:
        plan, place = self.gestures.plan, self.gestures.place
        if plan:
            return plan.refusal is None
        return place is not None and self.gestures.is_on_own_pawn(place)

    def _pick_up(self, held: Held) -> None:
        if self.table.by_keyboard and not self._steering:
            self._aim_at_own_pawn()
        self.gestures.hold(held)
        self.table.sound("pick")
        self.table.refresh()

    def aim(self, place: Point | None) -> None:
        self._steering = False
        self.gestures.aim(place)

    def grab(self, place: Point) -> None:
        if self.gestures.is_on_own_pawn(place):
            self._pick_up(PAWN)

    def drop(self, place: Point | None) -> None:
        self.gestures.aim(place)
        plan, lifted = self.gestures.plan, self.scene.lifted
        action = plan.action if plan else None
        for seat in self.gestures.targets if place is None else ():
            if self.side.rows[seat].rect.collidepoint(self.table.pointer):
                action = self.gestures.aimed_at(seat)
        self.cancel()
        if lifted is not None and place and not self.table.by_keyboard:
            self.scene.let_go_at = place
        played = action is not None and self.table.play(action)
        if not played and lifted is not None and place:
            self.scene.glides.add(lifted, (place, self.scene.resting_place(lifted)), QUICK)
        self.scene.let_go_at = None

    def click(self, place: Point) -> None:
        self.gestures.aim(place)
        if self.gestures.plan:
            self.table.play(self.gestures.plan.action)

    def cancel(self) -> bool:
        was_holding = self.holding
        if was_holding:
            self.gestures.hold(None)
            self.table.refresh()
        return was_holding

    def _aim_at_own_pawn(self) -> None:
        if decision := self.gestures.decision:
            pawn = self.ground.centre(self.view.players[decision.pawn].at)
            self._aim_by_key(pawn, (OFF_THE_EDGE, OFF_THE_EDGE))

    def _aim_by_key(self, start: Point, by: Point) -> None:
        """The cursor stays on the board, and slides along a slanting edge."""
        for slide in (0, 1 / 2, -1 / 2):
            place = (start[0] + by[0] + slide * bool(by[1]), start[1] + by[1] + slide * bool(by[0]))
            if self.ground.has_cell_at(place):
                self._steering = True
                self.gestures.aim(place)
                self.table.bring_into_view(place)
                return

    def _steer(self, key: Key) -> None:
        if not self._steering:
            self._aim_at_own_pawn()
        across, down = ARROWS[key.name]
        wide, high = pieces.key_step(self.ground.axis)
        self._aim_by_key(self.gestures.place or (0, 0), (across * wide, down * high))

    def _confirm(self) -> None:
        if not self._steering and not (self.holding and self.gestures.place):
            self._aim_at_own_pawn()
        cell = self.gestures.cell
        if cell is None:
            return
        place = self.ground.centre(cell)
        if self.holding:
            self.drop(place)
        elif self.gestures.is_on_own_pawn(place):
            self._pick_up(PAWN)
        else:
            self.click(place)

    def key_down(self, key: Key) -> bool:
        if key.ctrl:
            return False
        if key.name in ARROWS:
            self._steer(key)
        elif key.confirms:
            self._confirm()
        elif self.gestures.decision:
            hand = dict.fromkeys(self.view.players[self.view.seat].hand)
            pieces_by_key = {str(number): Held("tile", tile) for number, tile in enumerate(hand, start=1)}
            pieces_by_key |= {"w": WALL, "a": Held("tile", pieces.ABILITY)}
            if key.name not in pieces_by_key:
                return False
            self._pick_up(pieces_by_key[key.name])
        return True
