"""The prompt's advice, and the callouts: a piece seen larger, what a drop would do, and a length."""

from dataclasses import dataclass

from pygame import Rect

from game.core.messages import Wording, say
from game.rules.sandbox.actions import Draw, Give
from game.ui import theme
from game.ui.boards.sandbox import pieces
from game.ui.boards.sandbox.commands import Commands
from game.ui.boards.sandbox.gestures import can_be_browsed
from game.ui.boards.sandbox.narration import Names
from game.ui.boards.sandbox.pieces import Side
from game.ui.boards.sandbox.scene import Thing
from game.ui.context import px
from game.ui.kit.labels import Image
from game.ui.kit.layout import Column, Pinned
from game.ui.kit.tips import tip_widget
from game.ui.kit.widget import Tip, Widget
from game.ui.table.ruler import Span
from game.ui.table.tool import Explanation

CARD_PICTURE, TOKEN_PICTURE = 300, 110


@dataclass(frozen=True)
class CloseUp:
    side: Side
    tip: Tip

    def widget(self) -> Widget:
        width, height = self.side.look.size
        size: float = CARD_PICTURE if self.side.look.sort == "card" else TOKEN_PICTURE
        size = min(size, (CARD_PICTURE - theme.XL) * max(width, height) / width)
        picture = Image(pieces.picture(self.side), size).sized(
            *(each * size / max(width, height) for each in (width, height))
        )
        words = tip_widget(self.tip).sized(width=max(size * width / max(width, height), 2 * TOKEN_PICTURE))
        return Column(Pinned(picture), words, gap=theme.M)


def advice(gestures: Commands) -> Wording:
    view, held = gestures.view, gestures.held
    if view.searching is not None:
        key = "search"
    elif held:
        key = "held" if held.slot is None else "held-card"
    elif gestures.tool != "move":
        key = gestures.tool
    elif gestures.scene.selected:
        key = "selected"
    elif view.seat != view.turn_of:
        key = "visiting"
    else:
        key = "free" if view.stacks or any(view.hands) else "empty"
    name = gestures.game.setup.seat_name(view.turn_of)
    return say(f"sandbox-advice-{key}", count=len(gestures.scene.selected), name=name)


def explanation(gestures: Commands) -> Explanation | None:
    if gestures.menu or gestures.enlarged:
        return None
    if gestures.held:
        return _of_a_drop(gestures)
    camera = gestures.table.camera
    if span := gestures.span:
        return _of_the_ruler(gestures, span)
    if (slot := gestures.pointed_slot()) is not None:
        side, box = gestures.figure(gestures.hand[slot]).sides[0], gestures.places.slots[slot].rect
        bar = gestures.places.bar.rect
        return Explanation(CloseUp(side, Tip(side.look.title, side.look.remark)), box, clear_of=(bar,))
    thing, by_grip = gestures.pointed()
    if thing is None or thing.figure.sort == "board" or gestures.holding or gestures.tool == "ruler":
        return None
    tip, sides = _tip_of(gestures, thing, by_grip), thing.figure.sides
    is_worth_seeing = (
        sides and sides[0].up and not by_grip and (thing.figure.sort == "card" or sides[0].picture)
    )
    anchor = thing.box(camera).clip(gestures.table.stage.box)
    return Explanation(CloseUp(sides[0], tip) if is_worth_seeing else tip, anchor)


def _of_the_ruler(gestures: Commands, span: Span) -> Explanation:
    """Beside the tape's end, and clear of what it measures to."""
    camera, thing = gestures.table.camera, gestures.pointed()[0]
    start, end = (camera.square_at(each, px(theme.XL) / camera.zoom) for each in (span.start, span.end))
    anchor = (
        end.union(thing.box(camera))
        if thing and thing.figure.sort != "board" and thing.box(camera).colliderect(end)
        else end
    )
    return Explanation(Tip(say("sandbox-cm", cm=round(span.length, 1))), anchor, True, (start.union(end),))


def _tip_of(gestures: Commands, thing: Thing, by_grip: bool) -> Tip:
    figure, stack = thing.figure, thing.stack
    body = say("sandbox-holds", count=figure.count, sort=figure.sort) if thing.has_grip else ""
    if figure.sides and figure.sides[0].up and not by_grip:
        body = figure.sides[0].look.remark or body
    if stack.locked:
        use = "locked"
    elif by_grip:
        use = "grip"
    elif figure.sort in ("die", "bag"):
        use = figure.sort
    else:
        use = "stack" if figure.count > 1 else "piece"
    key = "gallery-pile-help" if can_be_browsed(thing) and not stack.locked else f"sandbox-tip-{use}"
    footer = say(key) if gestures.can_act else ""
    return Tip(Names(gestures.game, gestures.view).heading(stack), body, footer=footer)


def _of_a_drop(gestures: Commands) -> Explanation | None:
    plan = gestures.plan
    if plan is None or not plan.actions or plan.landed:
        return None
    action, anchor = (
        plan.actions[0],
        Rect(gestures.table.pointer, (1, 1)).inflate(px(3 * theme.XXL), px(3 * theme.XXL)),
    )
    if refusal := gestures.game.check(gestures.view, action):
        return Explanation(gestures.table.refusal_tip(refusal, held=True), anchor, at_once=True)
    if isinstance(action, Give):
        wording = say("sandbox-do-give", name=gestures.game.setup.seat_name(action.seat))
    elif isinstance(action, Draw):
        wording = say("sandbox-drop-hand")
    else:
        return None
    return Explanation(Tip(wording), anchor, at_once=True)
