"""The board of L'Anti Gemme, as the table sees it."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect, Rect, Surface

from game.core.events import Event
from game.core.messages import Wording, say
from game.rules.antigemme import AntiGemme
from game.rules.antigemme.state import State
from game.rules.skirmish.actions import Action, Call, Order
from game.ui import theme
from game.ui.boards.antigemme import ground, pieces, suggestions, tips
from game.ui.boards.antigemme.clock import Clock
from game.ui.boards.antigemme.editables import AntiGemmeEditables
from game.ui.boards.antigemme.framing import Framing, action_area, whole_area
from game.ui.boards.antigemme.gestures import Carry, Gestures
from game.ui.boards.antigemme.guides import Guides
from game.ui.boards.antigemme.hints import Hints
from game.ui.boards.antigemme.keyboard import Keyboard
from game.ui.boards.antigemme.minimap import Minimap
from game.ui.boards.antigemme.narration import Narrator
from game.ui.boards.antigemme.overlay import Overlay
from game.ui.boards.antigemme.panel import Panel
from game.ui.boards.antigemme.playback import Playback
from game.ui.boards.antigemme.rings import Rings
from game.ui.boards.antigemme.scene import Scene
from game.ui.boards.antigemme.toolbar import tool_buttons
from game.ui.context import Point, px
from game.ui.keys import Key, ctrl_or_alt_is_down
from game.ui.kit.layout import Box, Layers, Pinned
from game.ui.kit.widget import Widget
from game.ui.paint import sprites
from game.ui.paint.sprites import Picture
from game.ui.table.board import Board, Chapter, Explanation, LogLine, Table, prompt_button
from game.ui.table.camera import Camera

CURSOR_KEYS = ("n", "r", "b", "t", "d", "a", "v", "c")


class AntiGemmeBoard(Board[AntiGemme, State]):
    cloth = "#22301F"
    closest_zoom = 45
    pieces_follow_pointer = False

    def __init__(self, table: Table, game: AntiGemme) -> None:
        super().__init__(table, game)
        self.gestures = Gestures(table, game)
        self.gestures.show(self.view)
        self.keyboard = Keyboard(self.gestures)
        self.playback = Playback(table, game.book, self.view)
        self.scene = Scene(self.gestures, self.playback)
        self.guides = Guides(self.gestures)
        self.rings = Rings(self.gestures)
        self.hints = Hints(self.gestures)
        self.clock = Clock(table.session.match, game.book.options.clock_minutes)
        self.side = Panel(self.gestures, self.clock, self._take_from_reserve)
        self._cloth = Rect(0, 0, 1, 1)
        self.framing = Framing(table, game.book, self._cloth)
        self.overlay = Overlay(self.scene, self.hints, self.rings, self.playback.tray, self._cloth)
        self._settled: object = None

    def show(self, view: State, events: Sequence[Event]) -> None:
        match, gestures = self.table.session.match, self.gestures
        if view is not self.view:
            gestures.show(view)
        super().show(view, events)
        self.playback.show(view, events, gestures.dropped == match.steps[match.cursor].action)
        self.framing.show(view, at_once=not events)
        self.overlay.forget()
        gestures.dropped, self._settled = "", None
        self.clock.keep()

    def update(self) -> None:
        self.playback.update()
        self.framing.update(self.holding, self.playback.busy)
        self.overlay.make_way_for(self.callout_box)
        if not self._play_what_is_due():
            self._run_clock()

    def _play_what_is_due(self) -> bool:
        """A confirmed draft, or the rest of a gesture. Each state is looked at once."""
        gestures = self.gestures
        looking_back = gestures.orders.looking_back
        if looking_back and gestures.muster.confirmed:
            gestures.muster.forget()
            self.table.refresh()
        if looking_back or self._settled is self.view or not self.table.session.can_act:
            return False
        self._settled = self.view
        action = gestures.muster.due() if gestures.prompt == "deploy" else gestures.orders.due()
        if action:
            gestures.play(action)
        elif gestures.unconfirmed:
            self.table.refresh()
        return action is not None

    def _run_clock(self) -> None:
        session, gestures = self.table.session, self.gestures
        running = not (session.in_the_past or session.paused or self.view.ending or self.view.time_up)
        reading = self.clock.reading()
        self.clock.tick(running)
        if running and self.clock.run_out and not (gestures.holding or gestures.unconfirmed):
            gestures.play(Call("time_up"))
        elif self.clock.reading() != reading:
            self.table.refresh()

    def is_decision(self, index: int) -> bool:
        return self.gestures.orders.is_decision(index)

    # The camera

    def area(self) -> FRect:
        return whole_area(self.view)

    def first_area(self) -> FRect:
        return action_area(self.game.book, self.view)

    def clear_box(self, box: Rect) -> Rect:
        self._cloth.update(box)
        return box

    # Drawing

    def paint_ground(self, surface: Surface, camera: Camera) -> None:
        ground.paint_ground(surface, camera, self.game.book, self.view)

    def paint_pieces(self, surface: Surface, camera: Camera) -> None:
        self.scene.paint_zones(surface, camera)
        limits = self.guides.paint_deployment(surface, camera)
        self.rings.paint(surface, camera)
        self.hints.paint_drafts(surface, camera)
        self.scene.paint(surface, camera, clear_of=limits)
        if not self.playback.busy:
            self.guides.paint_over(surface, camera)

    def paint_hints(self, surface: Surface, camera: Camera) -> None:
        self.overlay.paint(surface, camera, self.callout_box)

    def paint_held(self, surface: Surface, camera: Camera) -> None:
        gestures = self.gestures
        if gestures.carry and gestures.place is None:
            look = pieces.look_of(self.game.book, gestures.selected, gestures.seat)
            sprites.put(surface, pieces.held_base(look, px(theme.XXL), refused=False), self.table.pointer)

    # Words and widgets

    def advice(self) -> Wording:
        return tips.advice(self.gestures)

    def prompt_buttons(self) -> list[Widget]:
        gestures = self.gestures
        if gestures.unconfirmed:
            return [prompt_button("confirm", say("antigemme-do-confirm"), gestures.confirm, "check")]
        if gestures.prompt in ("resolve", "pass"):
            call = Call("done" if gestures.prompt == "resolve" else "pass")
            kind = call.kind
            return [prompt_button(kind, say(f"antigemme-do-{kind}"), partial(gestures.play, call), "check")]
        if gestures.command and self.view.active:
            end = partial(gestures.play, Order("end", gestures.selected))
            return [prompt_button("prompt-end", say("antigemme-do-end"), end, "check")]
        return []

    def panel(self) -> Widget:
        return self.side.widget()

    def over_board(self) -> Widget:
        minimap = Pinned(Minimap(self.gestures, self._cloth), "end", "end")
        tools = tool_buttons(self.gestures)
        self.overlay.buttons = tools.children
        return Box(Layers(tools, minimap), padding=theme.M)

    def avatar(self, seat: int) -> Picture:
        return pieces.seat_picture(seat)

    def narrate(self, events: Sequence[Event], view: State, step: Sequence[Event]) -> list[LogLine]:
        return Narrator(self.game.book, view).lines(events)

    def chapter(self, view: State) -> Chapter:
        if view.turn == 0:
            return Chapter(say("antigemme-deploy"), say("antigemme-deployment"))
        return Chapter(
            str(view.turn), say("antigemme-turn-of", turn=view.turn, turns=self.game.book.options.turns)
        )

    def final_score(self) -> tuple[int, ...]:
        return tuple(self.view.vp)

    def explanation(self) -> Explanation | None:
        return self.overlay.explanation()

    def scenery(self) -> object:
        return self.view.terrain

    def editables(self) -> AntiGemmeEditables:
        return AntiGemmeEditables(self.game.book, self.view)

    def describe(self, action: Action) -> Wording:
        return suggestions.describe(self.gestures.field, action)

    def paint_suggestion(self, surface: Surface, camera: Camera, action: Action) -> None:
        self.overlay.paint_suggestion(surface, camera, action)

    # Gestures

    @property
    def holding(self) -> bool:
        return self.gestures.holding

    @property
    def invites_a_press(self) -> bool:
        gestures, place = self.gestures, self.gestures.place
        if place is None or gestures.measuring:
            return False
        model = gestures.model_at(place)
        picks_up = gestures.drafted_at(place) or (model and model.unit in gestures.ready)
        return bool(picks_up or (gestures.preview and not gestures.preview.refusal))

    def _take_from_reserve(self, unit: str) -> None:
        self.playback.skip()
        if self.table.by_keyboard:
            self.gestures.select(unit)
            self.keyboard.pick_up()
        else:
            self.gestures.hold(unit, 0, Carry(from_reserve=True))

    def aim(self, place: Point | None) -> None:
        if place != self.gestures.place or self.gestures.preview is None:
            self.gestures.aim(place)

    def grab(self, place: Point) -> None:
        self.gestures.grab(place, single=ctrl_or_alt_is_down())
        if self.holding:
            self.playback.skip()

    def tapped(self) -> None:
        self.gestures.tapped()

    def drop(self, place: Point | None) -> None:
        self.gestures.drop(place, as_draft=ctrl_or_alt_is_down())

    def click(self, place: Point) -> None:
        if not self.table.session.can_act:
            self.playback.skip()
        self.gestures.click(place)

    def cancel(self) -> bool:
        return self.gestures.cancel()

    def wheel(self, notches: float) -> bool:
        return self.gestures.turn_by(-notches)

    def key_down(self, key: Key) -> bool:
        cursor = self.table.session.match.cursor
        used = self.keyboard.key_down(key)
        if used and key.name in CURSOR_KEYS:
            self.table.use_keyboard()
        # Someone who chooses or aims needs the table as it is. A move's own animation is left to run.
        if used and self.table.session.match.cursor == cursor:
            self.playback.skip()
        return used
