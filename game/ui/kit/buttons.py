"""Widgets that are clicked, or pressed with Enter or Space."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from pygame import SYSTEM_CURSOR_HAND, Rect, Surface

from game.core.messages import Wording
from game.ui import theme
from game.ui.context import px
from game.ui.keys import Key
from game.ui.kit.labels import Canvas, Label, icon
from game.ui.kit.layout import Box, Padding, Pinned, Row
from game.ui.kit.widget import Attention, Command, Pixel, Widget
from game.ui.paint import sprites
from game.ui.paint.plates import dot, lit, paint_plate
from game.ui.theme import Plate

BARE = Plate(None, corner=theme.BUTTON_CORNER)
DISABLED_OPACITY = 0.45
PRESSED_LIGHT = 0.02
SWITCH_SIZE, SWITCH_KNOB = (40, 24), 18


def paint_focus(surface: Surface, widget: Widget, attention: Attention, corner: float) -> None:
    if attention.by_keyboard and attention.focused == widget.key:
        paint_plate(surface, replace(theme.FOCUS_PLATE, corner=corner), widget.rect)


class Clickable(Box):
    """Any widget made into a button. With no command it is disabled, and can still explain itself."""

    def __init__(
        self, child: Widget, command: Command | None, plate: Plate = BARE, padding: Padding = 0
    ) -> None:
        super().__init__(child, plate, padding)
        self.face = plate
        self.command = command
        if command is not None:
            self.takes_focus, self.pointer_shape = True, SYSTEM_CURSOR_HAND

    def under(self, pointer: Pixel) -> list[Widget]:
        found = super().under(pointer)
        # Decoration inside a button must not swallow its clicks.
        return [each for each in found if each is self or each.takes_focus or not each.takes_pointer]

    def paint(self, surface: Surface, attention: Attention) -> None:
        plate = self.face
        if self.command and attention.hovered == self.key:
            plate = lit(plate, PRESSED_LIGHT) if attention.pressed == self.key else lit(plate)
        if plate.top or plate.rim:
            paint_plate(surface, plate, self.rect, 1 if self.command else DISABLED_OPACITY)
        Widget.paint(self, surface, attention)
        paint_focus(surface, self, attention, plate.corner)

    def release(self, pointer: Pixel) -> None:
        if self.command and self.rect.collidepoint(pointer):
            self.command()

    def key_down(self, key: Key) -> bool:
        if not (key.confirms and self.command):
            return False
        self.command()
        return True


@dataclass(frozen=True)
class Look:
    plate: Plate
    ink: str
    disabled_ink: str = theme.FAINT


PLAIN = Look(theme.BUTTON_PLATE, theme.CREAM)
PRIMARY = Look(theme.PRIMARY_PLATE, theme.INK, theme.INK)
CHOSEN = Look(theme.CHOSEN_PLATE, "#FBE3A8")
FLAT = Look(BARE, theme.MUTED)
DASHED = Look(theme.DASHED_PLATE, theme.MUTED)
ON_PAPER = Look(Plate("#FFFDF6", "#F8EFDA", theme.PAPER_LINE, theme.BUTTON_CORNER), theme.INK, "#A8987E")


class Button(Clickable):
    """A label, an icon, or both."""

    def __init__(
        self,
        label: Wording | None,
        command: Command | None,
        icon_name: str = "",
        look: Look = PLAIN,
        height: float = theme.BUTTON_HEIGHT,
    ) -> None:
        ink = look.ink if command else look.disabled_ink
        small = height < theme.BUTTON_HEIGHT
        style = theme.NAME if height > theme.BUTTON_HEIGHT else theme.STRONG.sized(13 if small else 14)
        content = Row(
            icon(icon_name, ink, theme.L if small else theme.ICON) if icon_name else None,
            None if label is None else Label(label, style.coloured(ink), lines=1),
            gap=theme.S - 2 if small else theme.S,
        )
        sideways = theme.S + 2 if small else theme.L - 2
        super().__init__(Pinned(content), command, look.plate, (0 if label is None else sideways, 0))
        self.sized(height if label is None else None, height)


def switch(on: bool, change: Callable[[bool], object]) -> Clickable:
    def paint(surface: Surface, box: Rect) -> None:
        paint_plate(surface, Plate("#C9933A" if on else "#4B3F37", corner=theme.PILL), box)
        knob = (box.right - box.height / 2 if on else box.left + box.height / 2, box.centery)
        sprites.put(surface, dot(px(SWITCH_KNOB), theme.CREAM if on else theme.MUTED), knob)
        if on:
            sprites.put(surface, sprites.icon("check", px(theme.M), theme.INK), knob)

    track = Canvas(paint).sized(*SWITCH_SIZE)
    return Clickable(track, lambda: change(not on), Plate(None, corner=theme.PILL))


@dataclass(frozen=True)
class Segment:
    value: str
    label: Wording | None = None
    icon_name: str = ""
    tip: Wording | None = None


def segments(key: str, choices: Sequence[Segment], chosen: str, change: Callable[[str], object]) -> Widget:
    """A few choices side by side, of which one is lit."""
    lit_look = Look(replace(theme.PRIMARY_PLATE, shadow=0, corner=theme.S), theme.INK)
    buttons = [
        Button(
            each.label,
            partial(change, each.value),
            each.icon_name,
            lit_look if each.value == chosen else FLAT,
            theme.SMALL_BUTTON_HEIGHT - theme.XS,
        )
        .named(f"{key}-{each.value}")
        .explained(each.tip)
        for each in choices
    ]
    return Box(Row(*buttons, gap=2), theme.WELL_PLATE, 2)
