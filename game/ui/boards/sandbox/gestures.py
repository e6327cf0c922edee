"""The pointer and the keys at a sandbox: picking up, dropping, selecting and measuring."""

import math
from collections import deque
from collections.abc import Sequence
from typing import Literal

import pygame
from msgspec import structs
from pygame import FRect, Rect

from game.core.events import Event
from game.core.geometry import Point, turned
from game.core.messages import refuse, say
from game.rules.sandbox import Sandbox, events
from game.rules.sandbox.actions import Action, Give, Handle, Turn
from game.rules.sandbox.judge import card_word
from game.rules.sandbox.landing import shape_of
from game.rules.sandbox.state import Piece, Stack, View
from game.ui import theme
from game.ui.boards.illustrator import Exhibit
from game.ui.boards.sandbox import figures, holding
from game.ui.boards.sandbox.figures import Figure
from game.ui.boards.sandbox.holding import Held, Plan
from game.ui.boards.sandbox.illustrator import piece_exhibit
from game.ui.boards.sandbox.narration import Names
from game.ui.boards.sandbox.scene import Scene, Thing
from game.ui.context import CONTEXT, px
from game.ui.keys import ctrl_or_alt_is_down
from game.ui.kit.widget import Pixel, WholeSteps, Widget
from game.ui.paint.sprites import icon_picture
from game.ui.table import ruler
from game.ui.table.board import Table
from game.ui.table.cursor import Cursor
from game.ui.table.dragging import CLICK_SLACK

ToolName = Literal["move", "select", "ruler"]

DEGREES_A_NOTCH = 15
DOUBLE_CLICK_SECONDS = 0.4
FAR_SIDE = "?bag"
"""The kind of what is drawn from a bag, which is seen only once it lands."""


class Places:
    """The widgets sign in here as they are built."""

    def __init__(self) -> None:
        self.bar = Widget()
        self.hand = Widget()
        self.slots: list[Widget] = []
        self.rows: dict[int, Widget] = {}
        self.rows_in_sight = Rect(0, 0, 0, 0)
        """The panel may scroll, which leaves rows under the log."""

    def seat_at(self, pixel: Pixel) -> int | None:
        rows = self.rows.items() if self.rows_in_sight.collidepoint(pixel) else ()
        return next((seat for seat, row in rows if row.rect.collidepoint(pixel)), None)


def shift_is_down() -> bool:
    return bool(pygame.key.get_mods() & pygame.KMOD_SHIFT)


class Gestures(Cursor):
    """`Commands` adds the keys and the menus."""

    def __init__(self, table: Table, game: Sandbox, scene: Scene) -> None:
        super().__init__(table)
        self.game = game
        self.scene = scene
        self.places = Places()
        self.view: View = table.seat.view
        self.can_act = False
        self.tool: ToolName = "move"
        self.held: Held | None = None
        self.plan: Plan | None = None
        self.dropped: list[Thing] = []
        """Where the last gesture let go of things, for their animation to start from."""
        self.plays_down = False
        self.key_slot: int | None = None
        self.stretched_from: Point | None = None
        """Where the rubber band or the ruler starts, while it is being drawn out."""
        self.span: ruler.Span | None = None
        self.planned: deque[Action] = deque()
        self._kept_selected: set[str] = set()
        self._around: holding.Surroundings | None = None
        self._picked_at = 0.0
        self._gripped: Thing | None = None
        self._turn_to_come = 0.0
        """Of a piece that was turned while held, and has no id until it is laid down."""
        self._notches = WholeSteps()

    def show(self, view: View, told: Sequence[Event]) -> None:
        if self._turn_to_come and told and isinstance(first := told[0], events.Take | events.Play):
            self.planned.append(
                Turn((first.new if isinstance(first, events.Take) else first.stack,), self._turn_to_come)
            )
        self._turn_to_come = 0.0
        if view.seat != self.view.seat:
            self._kept_selected, self.plays_down = set(), False
        self.view, self.span = view, None
        self.can_act = self.table.seat.can_act and view.searching is None
        self.scene.selected, self._kept_selected = self._kept_selected & self.scene.things.keys(), set()
        self._put_back()

    @property
    def face_up(self) -> bool:
        """Nothing that depends on the hand may be shown unless this is so."""
        return self.view.viewer == self.view.seat and not self.table.seat.hands.face_down

    @property
    def hand(self) -> Sequence[Piece]:
        return self.view.hands[self.view.seat]

    def thing(self, stack: Stack) -> Thing:
        return Thing(stack, figures.figure_of(stack, self.view.looks, self.game.setup.pictures))

    def figure(self, piece: Piece) -> Figure:
        return self.thing(Stack("", (0, 0), (piece,))).figure

    def play(self, *actions: Action) -> None:
        """One after another. The table drops any selection at each step, so it is kept here."""
        self._kept_selected, self.planned = set(self.scene.selected), deque(actions[1:])
        if actions and not self.table.play(actions[0]):
            self.forget_plans()

    def next_planned(self) -> Action | None:
        if not self.planned:
            return None
        self._kept_selected = set(self.scene.selected)
        return self.planned.popleft()

    def forget_plans(self) -> None:
        self.planned.clear()
        self.dropped, self._turn_to_come = [], 0.0

    # Aiming

    def pointed(self) -> tuple[Thing | None, bool]:
        """What the cursor is on, and whether that is by its grip."""
        if self.place is None:
            return None, False
        gripped = None if self.steered else self.scene.grip_at(self.place, self.table.camera)
        return gripped or self.scene.thing_at(self.place), gripped is not None

    def aim(self, place: Point | None) -> None:
        super().aim(place)
        self.plan = self._plan_at(place) if self.held else None
        if place and self.stretched_from and self.tool == "ruler":
            self.span = self._measured(self.stretched_from, place)

    def _plan_at(self, place: Point | None) -> Plan | None:
        held, pointer = self.held, self.table.pointer
        if held is None:
            return None
        if place is not None and self._around:
            return holding.plan_on_table(self._around, place)
        seat = self.places.seat_at(pointer)
        if self.places.bar.rect.collidepoint(pointer) or seat == self.view.seat:
            return holding.plan_into_hand(held)
        return Plan([Give(held.card, seat)]) if held.slot is not None and seat is not None else None

    def _measured(self, start: Point, end: Point) -> ruler.Span:
        first, second = (
            thing if thing and thing.figure.sort != "board" else None
            for thing in map(self.scene.thing_at, (start, end))
        )
        shapes = [shape_of(each.stack, self.view.looks) if each else None for each in (first, second)]
        under = (None, None) if first is second else (shapes[0], shapes[1])
        return ruler.span(start, end, under, 1 / self.table.camera.zoom)

    @property
    def holding(self) -> bool:
        return self.held is not None or self.stretched_from is not None

    @property
    def invites_a_press(self) -> bool:
        thing = self.pointed()[0]
        return self.can_act and thing is not None and not _is_fixed(thing)

    # Picking up

    def grab(self, place: Point) -> None:
        self.place = place
        thing, by_grip = self.pointed()
        self._gripped = thing if by_grip else None
        is_free = thing is None or _is_fixed(thing) or thing.figure.sort == "board"
        if self.tool == "ruler" or (is_free and (self.tool == "select" or shift_is_down())):
            self.stretched_from, self.span = place, None
        elif thing is None or _is_fixed(thing) or not self.can_act:
            return
        elif shift_is_down():
            self.stretched_from = place
        elif thing.stack.id in self.scene.selected:
            self._lift(
                [each for name, each in self.scene.things.items() if name in self.scene.selected], place
            )
        elif by_grip or ctrl_or_alt_is_down() or len(thing.stack.pieces) <= (not thing.stack.is_bag):
            self.scene.selected = set()
            self._lift([thing], place)
        else:
            self.scene.selected = set()
            self._lift_one(thing, place)

    def _lift(self, things: list[Thing], place: Point) -> None:
        if loose := [each for each in things if not each.stack.locked]:
            self.scene.left_behind = dict.fromkeys(each.stack.id for each in loose)
            self._hold(Held(loose, place))
        else:
            self.table.refuse(refuse("T2", "locked"))

    def _lift_one(self, thing: Thing, place: Point) -> None:
        """The top piece, or of dice, the one under the pointer."""
        stack, is_dice = thing.stack, thing.figure.sort == "die"
        under = thing.die_at(place) if is_dice else 0
        dx, dy = turned(figures.die_offset(thing.figure, under), stack.angle) if is_dice else (0, 0)
        one = Stack(
            stack.id, (stack.at[0] + dx, stack.at[1] + dy), stack.pieces[under : under + 1], stack.angle
        )
        rest = structs.replace(stack, pieces=stack.pieces[:under] + stack.pieces[under + 1 :])
        if stack.is_bag:
            lifted = Thing(
                structs.replace(one, at=place, pieces=(Piece(FAR_SIDE, False),)), figures.unknown("token")
            )
        else:
            lifted = self.thing(one)
        # What lies under the top is not known, so a face-down one is shown with the same back.
        if not (stack.is_bag or rest.pieces[0].up):
            rest = structs.replace(rest, pieces=(Piece(stack.pieces[0].kind, up=False), *rest.pieces[1:]))
        self.scene.left_behind = {stack.id: self.thing(rest)}
        self._hold(Held([lifted], place, under=under))

    def pick_up(self, slot: int) -> None:
        if self.can_act:
            piece = structs.replace(self.hand[slot], up=not self.plays_down)
            thing = self.thing(Stack("", (0, 0), (piece,)))
            self._hold(Held([thing], (0, 0), slot=slot, card=card_word(self.view, slot)))

    def _hold(self, held: Held) -> None:
        self.held, self._picked_at = held, CONTEXT.now
        self._around = holding.Surroundings(self.scene, self.view, held)
        self.plan = self._plan_at(self.place)
        self.table.sound("pick")
        self.table.refresh()

    def turn_held_over(self) -> None:
        """Only a card from the hand: any other would show its face before the log says so."""
        if self.held and self.held.slot is not None:
            stack = self.held.things[0].stack
            piece = structs.replace(stack.pieces[0], up=not stack.pieces[0].up)
            self.held.things = [self.thing(structs.replace(stack, pieces=(piece,)))]
            self.plan = self._plan_at(self.place)

    def peek(self, peeking: bool) -> None:
        hands = self.table.seat.hands
        if hands.must_peek and hands.peeking != peeking:
            hands.peeking = peeking
            if not peeking and self.held and self.held.slot is not None:
                self._put_back()
            self.table.refresh()

    def wheel(self, notches: float) -> bool:
        if self.held:
            self.turn_held(-DEGREES_A_NOTCH * self._notches.add(notches))
        return self.held is not None

    def turn_held(self, degrees: float) -> None:
        if self.held:
            self.held.turn = math.remainder(self.held.turn + degrees, 360)
            self.plan = self._plan_at(self.place)

    # Letting go

    def tapped(self) -> None:
        start, held = self.stretched_from, self.held
        if start is not None and self.tool != "ruler":
            self.stretched_from = None
            self._toggle(start)
        elif held and held.slot is None and self.tool == "select":
            self._put_back()
            self._toggle(held.grip)
        elif held and held.slot is None and self._gripped and can_be_browsed(self._gripped):
            self.browse(self._gripped)

    def browse(self, thing: Thing) -> None:
        """Only what lies face up in it."""
        looks, pictures = self.view.looks, self.game.setup.pictures
        hidden = Exhibit(say("gallery-face-down"), icon_picture("mask", theme.MUTED))
        shown = [
            piece_exhibit(looks[each.kind], pictures) if each.up else hidden for each in thing.stack.pieces
        ]
        self.table.browse(Names(self.game, self.view).heading(thing.stack), shown)

    def _toggle(self, place: Point) -> None:
        self.place = place
        thing = self.pointed()[0]
        if thing and thing.figure.sort != "board":
            self.scene.selected ^= {thing.stack.id}
        elif not shift_is_down():
            self.scene.selected = set()
        self.table.refresh()

    def click(self, place: Point) -> None:
        self.cancel()

    def drop(self, place: Point | None) -> None:
        if self.stretched_from is not None:
            self._end_stretch(self.stretched_from, place or self.table.camera.to_board(self.table.pointer))
            return
        held, plan = self.held, self._plan_at(place)
        self._put_back()
        self.table.refresh()
        if held is None or plan is None:
            return
        slack = px(CLICK_SLACK) / self.table.camera.zoom
        if place and held.slot is None and not held.turn and math.dist(place, held.grip) <= slack:
            if CONTEXT.now - self._picked_at <= DOUBLE_CLICK_SECONDS:
                self._double_click(held)
            return
        self.dropped = held.carried(place or self.table.camera.to_board(self.table.pointer))
        self._turn_to_come = held.turn if plan.landed and not held.is_whole else 0.0
        self.play(*plan.actions)

    def _double_click(self, held: Held) -> None:
        """It rolls dice, and flips a lone piece."""
        things = [self.scene.things[each.stack.id] for each in held.things]
        names = tuple(each.stack.id for each in things)
        if all(each.figure.sort == "die" for each in things):
            self.play(Handle("roll", names))
        elif all(each.figure.sort in ("card", "token") and each.figure.count == 1 for each in things):
            self.play(Handle("flip", names))

    def _end_stretch(self, start: Point, end: Point) -> None:
        self.stretched_from = None
        if self.tool == "ruler":
            self.span = self._measured(start, end)
        else:
            band = band_between(start, end)
            inside = (each for each in self.scene.on_table() if band.collidepoint(each.stack.at))
            names = {each.stack.id for each in inside if each.figure.sort != "board"}
            self.scene.selected = names | (self.scene.selected if shift_is_down() else set())
        self.table.refresh()

    def _put_back(self) -> None:
        self.held = self.plan = self._around = self.stretched_from = None
        self.scene.left_behind = {}

    def cancel(self) -> bool:
        if self.holding or self.span:
            self._put_back()
            self.span = None
        elif self.scene.selected:
            self.scene.selected = set()
        else:
            return False
        self.table.refresh()
        return True

    def lose_input(self) -> None:
        self.peek(False)
        self._put_back()

    def choose_tool(self, tool: ToolName) -> None:
        self._put_back()
        self.tool, self.span = tool, None
        self.table.refresh()


def can_be_browsed(thing: Thing) -> bool:
    return thing.figure.sort in ("card", "token") and thing.figure.count > 1 and thing.stack.pieces[0].up


def _is_fixed(thing: Thing) -> bool:
    """Whether there is nothing of it that could be picked up."""
    return thing.stack.locked and len(thing.stack.pieces) <= (not thing.stack.is_bag)


def band_between(start: Point, end: Point) -> FRect:
    band = FRect(start, (end[0] - start[0], end[1] - start[1]))
    band.normalize()
    return band
