"""The board of a skirmish, as the table sees it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import ClassVar

from pygame import FRect, Rect, Surface

from game.core.events import Event
from game.core.messages import Wording, say
from game.rules.skirmish.actions import Action, Call, Order
from game.rules.skirmish.game import AnySkirmish
from game.rules.skirmish.state import State
from game.ui import theme
from game.ui.boards.skirmish import ground, invisible, pieces, tooltips
from game.ui.boards.skirmish.animations import Animations
from game.ui.boards.skirmish.editables import SkirmishEditables
from game.ui.boards.skirmish.framing import Framing, Minimap, action_area, whole_area
from game.ui.boards.skirmish.gestures import Carry, Gestures
from game.ui.boards.skirmish.keyboard import Keyboard
from game.ui.boards.skirmish.move_preview import MovePreview, Rings
from game.ui.boards.skirmish.narration import Narrator, heading_at, with_names
from game.ui.boards.skirmish.painter import Painter, Sheets
from game.ui.boards.skirmish.panel import Panel, tool_buttons
from game.ui.boards.skirmish.planning import Preview, preview_of
from game.ui.boards.skirmish.scenario import AnyBoardScenario
from game.ui.boards.skirmish.scene import Scene
from game.ui.context import CONTEXT, Point, px
from game.ui.keys import Key, ctrl_or_alt_is_down
from game.ui.kit.layout import Box, Layers, Pinned
from game.ui.kit.widget import Widget
from game.ui.motion import SLOW
from game.ui.paint import sprites
from game.ui.paint.sprites import Picture
from game.ui.table.board import Board, Chapter, Explanation, LogLine, Table, prompt_button
from game.ui.table.camera import Camera

TO_ACT_WEIGHT = 3
CURSOR_KEYS = ("n", "r", "b", "t", "d", "a", "v", "c")


class SkirmishBoard(Board[AnySkirmish, State]):
    """A scenario's board gives a `scenario`, and its subclasses of the parts that its pieces change."""

    scenario: ClassVar[AnyBoardScenario]
    scene_type: ClassVar[type[Scene]] = Scene
    animations_type: ClassVar[type[Animations]] = Animations
    narrator_type: ClassVar[type[Narrator]] = Narrator
    editables_type: ClassVar[type[SkirmishEditables]] = SkirmishEditables

    cloth = "#22301F"
    closest_zoom = 45
    pieces_follow_pointer = False

    def __init__(self, table: Table, game: AnySkirmish) -> None:
        super().__init__(table, game)
        self.gestures = Gestures(table, game, self.scenario)
        self.gestures.show(self.view)
        self.keyboard = Keyboard(self.gestures)
        self.narrator = self.narrator_type(game.book, self.view)
        self.animations = self.animations_type(table, self.gestures.field, self.narrator)
        self.scene = self.scene_type(self.gestures, self.animations)
        self.rings = Rings(self.scene)
        self.move_preview = MovePreview(self.gestures)
        self.side = Panel(self.gestures, self._take_from_reserve)
        self._sheets: Sheets = {}
        self._cloth = Rect(0, 0, 1, 1)
        """The box that the board is shown in."""
        self.framing = Framing(self.gestures)
        self._buttons: list[Widget] = []
        """Those that lie on the cloth."""
        self._minimap: Minimap | None = None
        self._covered: list[Rect] = []
        """What the tape and the ghosts took up in the last frame."""
        self._suggestion: tuple[Action | None, Preview | None] = (None, None)

    def show(self, view: State, events: Sequence[Event]) -> None:
        seat, gestures = self.table.seat, self.gestures
        if view is not self.view:
            gestures.show(view)
        super().show(view, events)
        dropped = gestures.dropped is not None and seat.was_played(gestures.dropped, seat.step)
        if self.framing.show(view, self.animations.time_left if events else None) and events:
            self.animations.pause(SLOW)
        self.animations.show(gestures.field, events, dropped)
        self._suggestion = (None, None)
        gestures.dropped = None

    def update(self) -> None:
        self.animations.update()
        self.framing.update(self.holding)
        # The labels are drawn before the callout, so they need one more frame to get out of its way.
        if self.callout_box and self.callout_box.collidelist(self.rings.label_boxes) >= 0:
            CONTEXT.overlay_is_moving = True

    def planned_action(self) -> Action | None:
        """A confirmed draft, or the rest of a gesture."""
        gestures = self.gestures
        action = gestures.deployment.due() if gestures.prompt == "deploy" else gestures.second_action()
        if action is None and gestures.unconfirmed:
            self.table.refresh()
        return action

    def forget_plans(self) -> None:
        if self.gestures.deployment.confirmed:
            self.gestures.deployment.forget()
            self.table.refresh()

    @property
    def is_mid_gesture(self) -> bool:
        return self.holding or self.gestures.unconfirmed

    # The camera

    def area(self) -> FRect:
        return whole_area(self.view)

    def first_area(self) -> FRect:
        return action_area(self.gestures)

    def clear_box(self, box: Rect) -> Rect:
        self._cloth.update(box)
        return box

    # Drawing

    def _painter(self, surface: Surface, camera: Camera) -> Painter:
        return Painter(surface, camera, self._sheets, on_picture=bool(self.game.setup.level.images))

    @property
    def _widget_boxes(self) -> list[Rect]:
        minimap = [self._minimap] if self._minimap and self._minimap.is_needed else []
        return [widget.rect for widget in (*self._buttons, *minimap)]

    def paint_ground(self, surface: Surface, camera: Camera) -> None:
        ground.paint_ground(surface, camera, self.game.book, self.view)

    def paint_pieces(self, surface: Surface, camera: Camera) -> None:
        painter = self._painter(surface, camera)
        self.scene.paint_areas(painter)
        limits = self.move_preview.paint_deployment(painter)
        self.rings.paint(painter)
        if self.gestures.sight:
            self.gestures.sight.paint_ground(painter)
        self.move_preview.paint_drafts(painter)
        self.scene.paint(painter, clear_of=limits + self._widget_boxes)
        if not self.animations.busy:
            self.move_preview.paint_targets(painter)

    def paint_preview(self, surface: Surface, camera: Camera) -> None:
        painter, preview = self._painter(surface, camera), self.move_preview
        gestures = self.gestures
        invisible.reveal(painter, self.view.terrain, gestures.place, bool(gestures.shown or gestures.span))
        self.scene.paint_pointed(painter)
        preview.paint(painter)
        self._covered = preview.covered(camera, self.gestures.shown)
        suggested = preview.covered(camera, self._suggestion[1]) if self._may_suggest else []
        above = self._widget_boxes + ([self.callout_box] if self.callout_box else [])
        if self.animations.tray.showing:
            self._paint_tray(surface, camera)
            above.append(self.animations.tray.box)
        self.rings.paint_labels(painter, self._covered + suggested + above + self.scene.structure_tags)

    def _paint_tray(self, surface: Surface, camera: Camera) -> None:
        """It spares a structure's tag and a unit yet to play if it can, and yields to a gesture."""
        gestures, view = self.gestures, self.gestures.view
        yet_to_act = {unit.id for unit in view.units if not unit.acted}
        things = [(each.at, 1) for each in gestures.field.structures]
        things += [(model.at, TO_ACT_WEIGHT if model.unit in yet_to_act else 1) for model in view.models]
        pixels = [(camera.to_screen(at), weight) for at, weight in things]
        pixels += [(tag.center, TO_ACT_WEIGHT) for tag in self.scene.structure_tags + self.scene.unit_tags]
        pointed = [camera.square_at(gestures.place, 1)] if gestures.place else []
        self.animations.tray.paint(surface, self._cloth, pixels, self._covered + pointed)

    @property
    def _may_suggest(self) -> bool:
        """A suggestion gives way to the player's own gesture, since two tapes cannot be told apart."""
        preview = self.gestures.preview
        aims_an_assault = preview and preview.plan and preview.attack
        return not (self.is_mid_gesture or aims_an_assault)

    def paint_suggestion(self, surface: Surface, camera: Camera, action: Action) -> None:
        if action != self._suggestion[0]:
            self._suggestion = action, preview_of(self.gestures.field, action)
            # The rings' labels are already drawn, and must get out of its way.
            CONTEXT.redraw_at(CONTEXT.now)
        if self._may_suggest and (preview := self._suggestion[1]):
            self.move_preview.paint_suggestion(self._painter(surface, camera), preview)

    def paint_held(self, surface: Surface, camera: Camera) -> None:
        gestures = self.gestures
        if gestures.carry and gestures.place is None:
            look = pieces.look_of(self.game.book, gestures.selected, gestures.seat)
            sprites.put(surface, pieces.held_base(look, px(theme.XXL), refused=False), self.table.pointer)

    # Words and widgets

    def advice(self) -> Wording:
        return tooltips.advice(self.gestures)

    def prompt_buttons(self) -> list[Widget]:
        gestures = self.gestures
        if gestures.unconfirmed:
            return [prompt_button("confirm", say("skirmish-do-confirm"), gestures.confirm, "check")]
        if gestures.prompt in ("resolve", "pass"):
            call = Call("done" if gestures.prompt == "resolve" else "pass")
            kind = call.kind
            return [prompt_button(kind, say(f"skirmish-do-{kind}"), partial(gestures.play, call), "check")]
        buttons, leave = [], Order("leave", gestures.selected)
        if gestures.command and leave in gestures.command.able.orders:
            buttons.append(
                prompt_button("prompt-leave", say("skirmish-do-leave"), partial(gestures.play, leave), "exit")
            )
        if gestures.command and gestures.command.able.end and self.view.active:
            end = partial(gestures.play, Order("end", gestures.selected))
            buttons.append(prompt_button("prompt-end", say("skirmish-do-end"), end, "check"))
        return buttons

    def panel(self) -> Widget:
        return self.side.widget()

    def over_board(self) -> Widget:
        self._minimap = Minimap(self.gestures, self._cloth)
        minimap = Pinned(self._minimap, "end", "end")
        tools = tool_buttons(self.gestures)
        self._buttons = tools.children
        return Box(Layers(tools, minimap), padding=theme.M)

    def avatar(self, seat: int) -> Picture:
        return pieces.avatar(self.game.book, seat)

    def narrate(self, events: Sequence[Event], view: State, step: Sequence[Event]) -> list[LogLine]:
        return self.narrator_type(self.game.book, view).lines(events)

    def heading_at(self, event: Event, before: Event | None) -> Wording | None:
        return heading_at(event, before)

    def chapter(self, view: State) -> Chapter:
        if view.turn == 0:
            return Chapter(say("skirmish-deploy"), say("skirmish-deployment"))
        turns = max(self.game.field(view).for_seat(None).options.turns, view.turn)
        return Chapter(str(view.turn), say("skirmish-turn-of", turn=view.turn, turns=turns))

    @property
    def selected_unit(self) -> str:
        return self.gestures.selected

    def area_of(self, thing: str) -> FRect | None:
        """A unit's is its leader's base, wherever that is drawn."""
        leader = next((each for each in self.animations.models.values() if each.unit == thing), None)
        if leader is None:
            return None
        at = self.animations.glides.place(leader.id, leader.at)
        return FRect(0, 0, 2 * leader.radius, 2 * leader.radius).move_to(center=at)

    def final_score(self) -> tuple[int, ...]:
        return tuple(self.view.vp)

    def explanation(self) -> Explanation | None:
        found, tags = self._explanation(), self.scene.structure_tags
        return found and replace(found, clear_of=(*found.clear_of, *tags), may_stand_off=True)

    def _explanation(self) -> Explanation | None:
        gestures, camera = self.gestures, self.table.camera
        preview = gestures.preview or (None if gestures.measuring else gestures.draft)
        if gestures.span:
            anchor = camera.square_at(gestures.span.end, 3)
        elif preview:
            anchor = self.move_preview.box_of(preview, camera).clamp(self._cloth)
        else:
            place = None if gestures.holding else gestures.place
            return tooltips.explain(gestures, place) if place else None
        beside = partial(Explanation, anchor=anchor, at_once=True, clear_of=tuple(self._covered))
        if preview and preview.refusal:
            refusal = with_names(gestures.field, preview.refusal)
            return beside(self.table.refusal_tip(refusal, gestures.carry is not None))
        return beside(summary) if (summary := tooltips.summary_of(gestures)) else None

    def scenery(self) -> object:
        return self.view.terrain

    def editables(self) -> SkirmishEditables:
        return self.editables_type(self.game.book, self.view)

    def describe(self, action: Action) -> Wording:
        return self.narrator.describe(self.gestures.field, action)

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
        if gestures.looking:
            return model is not None
        picks_up = gestures.drafted_at(place) or (model and model.unit in gestures.ready)
        return bool(
            picks_up or gestures.answer_at(place) or (gestures.preview and not gestures.preview.refusal)
        )

    def _take_from_reserve(self, unit: str) -> None:
        self.animations.skip()
        self.gestures.looking, self.gestures.sight = False, None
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
            self.animations.skip()

    def tapped(self) -> None:
        self.gestures.tapped()

    def drop(self, place: Point | None) -> None:
        self.gestures.drop(place, as_draft=ctrl_or_alt_is_down())

    def click(self, place: Point) -> None:
        if self.animations.is_falling or not self.table.seat.can_act:
            self.animations.skip()
        self.gestures.click(place)

    def cancel(self) -> bool:
        return self.gestures.cancel()

    def wheel(self, notches: float) -> bool:
        return self.gestures.turn_by(-notches)

    def key_down(self, key: Key) -> bool:
        step = self.table.seat.step
        used = self.keyboard.key_down(key)
        if used and key.name in CURSOR_KEYS:
            self.table.use_keyboard()
        # Someone who chooses or aims needs the table as it is. A move's own animation is left to run.
        if used and self.table.seat.step == step:
            self.animations.skip()
        return used
