"""The board of L'Anti Gemme, as the table sees it."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect, Rect, Surface

from game.core.events import Event
from game.core.messages import Wording, say
from game.rules.antigemme import AntiGemme
from game.rules.antigemme.actions import Action, Call, Order
from game.rules.antigemme.state import Model, State
from game.ui import theme
from game.ui.boards.antigemme import callouts, ground, pieces, suggestions, tips
from game.ui.boards.antigemme.clock import Clock
from game.ui.boards.antigemme.gestures import Carry, Gestures
from game.ui.boards.antigemme.guides import Guides
from game.ui.boards.antigemme.hints import Hints
from game.ui.boards.antigemme.keyboard import Keyboard
from game.ui.boards.antigemme.minimap import Minimap
from game.ui.boards.antigemme.narration import Narrator
from game.ui.boards.antigemme.panel import Panel
from game.ui.boards.antigemme.playback import Playback
from game.ui.boards.antigemme.previews import Preview
from game.ui.boards.antigemme.refusals import with_names
from game.ui.boards.antigemme.rings import Rings
from game.ui.boards.antigemme.scene import Scene
from game.ui.boards.antigemme.toybox import AntiGemmeToybox
from game.ui.context import CONTEXT, Point, px
from game.ui.keys import Key, alt_is_down
from game.ui.kit.buttons import CHOSEN, PLAIN, Button
from game.ui.kit.layout import Box, Column, Layers, Pinned
from game.ui.kit.widget import Command, Tip, Widget
from game.ui.paint import sprites
from game.ui.paint.sprites import Picture
from game.ui.table.board import Board, Chapter, Explanation, LogLine, Table
from game.ui.table.camera import Camera
from game.ui.table.follower import Follower
from game.ui.table.prompt import prompt_button

CURSOR_KEYS = ("n", "r", "b", "t", "d", "a", "v", "c")
ELBOW_ROOM = 4.0
"""What the camera shows round the action, in centimetres."""
TO_ACT_WEIGHT = 3


def _box_of(model: Model) -> FRect:
    return FRect(model.at, (0, 0)).inflate(2 * model.radius, 2 * model.radius)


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
        self.follower = Follower(table, self.first_area())
        self._covered: list[Rect] = []
        self._suggestion: tuple[Action | None, Preview | None] = (None, None)
        self._settled: object = None
        self._callout: tuple[callouts.Summary, Widget] | None = None

    def show(self, view: State, events: Sequence[Event]) -> None:
        before, match = self.view, self.table.session.match
        super().show(view, events)
        if view is not before:
            self.gestures.show(view)
        self.playback.show(view, events, self.gestures.dropped == match.steps[match.cursor].action)
        if view is not before:
            self._follow(view.turn != before.turn, self.playback.seconds_left if events else None)
        self._suggestion = None, None
        self.gestures.dropped, self._callout, self._settled = "", None, None
        self.clock.keep()

    def update(self) -> None:
        self.playback.update()
        if self.holding:
            self.follower.stop()
        self.follower.update()
        if self.callout_box and self.callout_box.collidelist(self.rings.label_boxes) >= 0:
            # The labels are drawn before the callout, so they need one more frame to get out of its way.
            CONTEXT.air_is_moving = True
        session, gestures = self.table.session, self.gestures
        looking_back = gestures.orders.looking_back
        if looking_back and gestures.muster.confirmed:
            gestures.muster.forget()
            self.table.refresh()
        if session.can_act and not looking_back and self._settled is not self.view:
            self._settled = self.view
            if action := gestures.muster.due() if gestures.prompt == "deploy" else gestures.orders.due():
                gestures.play(action)
                return
            if gestures.unconfirmed:
                self.table.refresh()
        self._run_clock()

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
        return FRect((0, 0), self.view.table).inflate(4 * ground.FRAME, 4 * ground.FRAME)

    def first_area(self) -> FRect:
        """The whole table to deploy on, and then the armies and the zones."""
        if self.view.turn == 0:
            return self.area()
        options = self.game.book.options
        zone = 2 * options.zone + options.column_base
        boxes = [FRect(column.at, (0, 0)).inflate(zone, zone) for column in self.view.columns]
        boxes += map(_box_of, self.view.models)
        action = boxes[0].unionall(boxes) if boxes else self.area()
        return action.inflate(2 * ELBOW_ROOM, 2 * ELBOW_ROOM).clip(self.area())

    def _follow(self, new_turn: bool, delay: float | None) -> None:
        """Frame the action on each turn, or when it leaves the view, unless the player has the camera."""
        shown = self.table.camera.area_of(self._cloth)
        strayed = not all(shown.contains(_box_of(model)) for model in self.view.models)
        if self.follower.has_the_camera and (new_turn or strayed or self.follower.gliding):
            self.follower.glide_to(self.first_area(), delay)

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
        self.hints.paint(surface, camera)
        self._covered = self.hints.covered(camera, self.gestures.shown)
        suggested = self.hints.covered(camera, self._suggestion[1]) if self._may_suggest else []
        above = [self.callout_box] if self.callout_box else []
        if self.playback.tray.showing:
            self._paint_tray(surface, camera)
            above.append(self.playback.tray.box)
        self.rings.paint_labels(surface, camera, self._covered + suggested + above)

    def _paint_tray(self, surface: Surface, camera: Camera) -> None:
        """It would sooner hide anything than a unit that is to be played, and yields to a gesture."""
        gestures, view = self.gestures, self.view
        yet_to_act = {unit.id for unit in view.units if not unit.acted}
        things = [(column.at, 1) for column in view.columns]
        things += [(model.at, TO_ACT_WEIGHT if model.unit in yet_to_act else 1) for model in view.models]
        pixels = [(camera.to_screen(at), weight) for at, weight in things]
        pointed = [camera.square_at(gestures.place, 1)] if gestures.place else []
        self.playback.tray.paint(surface, self._cloth, pixels, self._covered + pointed)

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

    def _tool(
        self, key: str, command: Command, icon_name: str, lit: bool = False, labelled: bool = False
    ) -> Widget:
        label = say(f"antigemme-tool-{key}")
        shown = label if labelled or not CONTEXT.compact else None
        button = Button(shown, command, icon_name, CHOSEN if lit else PLAIN, theme.SMALL_BUTTON_HEIGHT)
        return button.named(key).explained(Tip(label, say(f"antigemme-tool-{key}-help")))

    def over_board(self) -> Widget:
        gestures = self.gestures
        tools = [self._tool("ruler", gestures.toggle_ruler, "ruler", gestures.measuring)]
        if gestures.prompt in ("deploy", "activate"):
            tools.append(self._tool("adjust", gestures.toggle_adjusting, "select", gestures.adjusting))
        if gestures.prompt == "deploy":
            tools.append(self._tool("deploy-unit", gestures.lay_out_unit, "plus", labelled=True))
            tools.append(self._tool("deploy-army", gestures.lay_out_army, "star", labelled=True))
        # The second seat deploys at the top, so the buttons get out of its way.
        top = not (gestures.prompt == "deploy" and gestures.seat == 1)
        column = Pinned(Column(*tools, gap=theme.XS + 2, align="end"), "end", "start" if top else "centre")
        return Box(Layers(column, Pinned(Minimap(gestures, self._cloth), "end", "end")), padding=theme.M)

    def avatar(self, seat: int) -> Picture:
        return pieces.seat_picture(seat)

    def narrate(self, events: Sequence[Event], view: State) -> list[LogLine]:
        return Narrator(self.game.book, view).lines(events)

    def chapter(self, view: State) -> Chapter:
        if view.turn == 0:
            return Chapter(say("antigemme-deploy"), say("antigemme-deployment"))
        return Chapter(
            str(view.turn), say("antigemme-turn-of", turn=view.turn, turns=self.game.book.options.turns)
        )

    def summary(self) -> callouts.Summary | None:
        gestures = self.gestures
        if gestures.span:
            return callouts.ruler_summary(gestures.field, gestures.span)
        return callouts.summary_of(gestures.field, gestures.shown) if gestures.shown else None

    def explanation(self) -> Explanation | None:
        gestures, camera = self.gestures, self.table.camera
        preview = gestures.preview or (None if gestures.measuring else gestures.draft)
        if gestures.span:
            anchor = camera.square_at(gestures.span.end, 3)
        elif preview:
            anchor = self.hints.box_of(preview, camera).clamp(self._cloth)
        else:
            return tips.explain(gestures, gestures.place) if gestures.place and not gestures.holding else None
        clear_of = tuple(self._covered)
        if preview and preview.refusal:
            footer = say("ui-let-go") if gestures.carry and not self.table.by_keyboard else ""
            tip = self.table.refusal_tip(with_names(gestures.field, preview.refusal), footer)
            return Explanation(tip, anchor, at_once=True, clear_of=clear_of)
        summary = self.summary()
        if summary is None:
            return None
        if self._callout is None or self._callout[0] != summary:
            self._callout = summary, summary.widget()
        return Explanation(self._callout[1], anchor, at_once=True, clear_of=clear_of)

    def scenery(self) -> object:
        return self.view.terrain

    def toybox(self) -> AntiGemmeToybox:
        return AntiGemmeToybox(self.game.book, self.view)

    def describe(self, action: Action) -> Wording:
        return suggestions.describe(self.gestures.field, action)

    @property
    def _may_suggest(self) -> bool:
        """A suggestion gives way to the player's own gesture, since two tapes cannot be told apart."""
        return not (self.gestures.holding or self.gestures.unconfirmed)

    def paint_suggestion(self, surface: Surface, camera: Camera, action: Action) -> None:
        if action != self._suggestion[0]:
            self._suggestion = action, suggestions.preview_of(self.gestures.field, action)
            # The rings' labels are already drawn, and must get out of its way.
            CONTEXT.redraw_at(CONTEXT.now)
        if self._may_suggest and (preview := self._suggestion[1]):
            self.hints.paint_suggestion(surface, camera, preview)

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
        self.gestures.grab(place, single=alt_is_down())
        if self.holding:
            self.playback.skip()

    def tapped(self) -> None:
        self.gestures.tapped()

    def drop(self, place: Point | None) -> None:
        self.gestures.drop(place, as_draft=alt_is_down())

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


BOARD = AntiGemmeBoard
