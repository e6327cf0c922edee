"""The dice tray: the last throws, with the faces that succeeded."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from pygame import Rect, Surface

from game.core.messages import Wording, say
from game.ui import theme
from game.ui.boards.skirmish import pieces
from game.ui.context import CONTEXT, Point, px
from game.ui.kit.labels import Image, Label
from game.ui.kit.layout import Box, Column, Flow, Row
from game.ui.kit.widget import Attention, Widget
from game.ui.motion import QUICK, Moment, Tween
from game.ui.paint import sprites
from game.ui.paint.cache import cached
from game.ui.theme import Plate

SECONDS = 6
SEE_THROUGH = 0.25
MOST_ROWS, MOST_DICE = 4, 16
WIDTH, COMPACT_WIDTH = 290, 220
DIE, SMALL_DIE, MANY_DICE = 36, 24, 5
MOST_PLAIN_DICE = 2
PLACES = {0: (1, 0, 0.75, 0.25, 0.5), 0.5: (1, 0), 1: (1, 0.75, 0.5, 0.25)}
"""Where the tray may lie, the best first. Each share of the way across the cloth has its shares down it."""
TILTS = (-7, 5, -3, 9, 2, -10)
WOOD = Plate("#8A5A30", "#5A371B", "#3A2210", theme.PANEL_CORNER, shadow=6)
VELVET = Plate("#34101A", "#561A26", "#22090F", theme.BUTTON_CORNER)


@dataclass(frozen=True)
class Throw:
    """Faces of `need` or more get a tick. Those after the first `thrown` were earned by sixes."""

    title: Wording
    note: Wording
    faces: tuple[int, ...]
    figure: str
    need: int | None = None
    thrown: int = MOST_DICE
    sum: Wording = ""


@cached
def _die(face: int, tilt: int, passed: bool | None, size: int) -> Surface:
    die = sprites.turned(sprites.art_picture(f"dice/die-{face}"), size, tilt)
    die = sprites.padded(sprites.tinted(die, "#34101A", 0.4) if passed is False else die, size // 5)
    if passed:
        corner = (die.get_width() * 0.74, die.get_height() * 0.74)
        sprites.put(die, pieces.badge("check", round(size * 0.46), theme.GREEN, theme.WHITE), corner)
    return die


def roll_for_turn(title: Wording, faces: Sequence[int], authority: int, score: int) -> Throw:
    return Throw(title, say("skirmish-tray-authority", by=authority), tuple(faces), str(score))


def _row(throw: Throw) -> Widget:
    size = SMALL_DIE if CONTEXT.compact or throw.need is None or len(throw.faces) > MANY_DICE else DIE
    dice: list[Widget] = []
    for index, face in enumerate(throw.faces[:MOST_DICE]):
        if index == throw.thrown:
            dice.append(Label("+", theme.STRONG.coloured(theme.BRASS)))
        passed = None if throw.need is None else face >= throw.need
        dice.append(Image(partial(_die, face, TILTS[index % len(TILTS)], passed), size))
    if len(throw.faces) > MOST_DICE:
        dice.append(Label("…", theme.STRONG))
    title = Label(throw.title, theme.STRONG.sized(12), 1)
    if throw.need is None:
        names = Column(title, Label(throw.note, theme.SMALL, 1) if throw.note else None, gap=0)
        return Row(names.growing(), *dice[-MOST_PLAIN_DICE:], Label(throw.figure, theme.SUBTITLE), gap=5)
    words = Row(title, Label(throw.note, theme.SMALL, 1, "right").growing())
    added = len(throw.faces) - throw.thrown
    sixes = Label(say("skirmish-tray-sixes", count=added), theme.SMALL.coloured(theme.BRASS))
    return Column(
        words,
        Label(throw.sum, theme.SMALL) if throw.sum else None,
        Row(Flow(*dice, gap=5).growing(), Label(throw.figure, theme.FIGURE)),
        sixes if added > 0 else None,
        gap=2,
    )


class Tray:
    """It is only a picture, so the board stays within reach beneath it."""

    def __init__(self) -> None:
        self.title: Wording = ""
        self.throws: list[Throw] = []
        self._picture: Surface | None = None
        self._while = Moment(0)
        self._entrance = Tween(0)
        self._place: Point | None = None
        self.box = Rect()

    @property
    def showing(self) -> bool:
        return bool(self.throws) and not self._while.done

    def clear(self, title: Wording = "") -> None:
        self.title, self.throws, self._picture = title, [], None

    def add(self, throw: Throw) -> None:
        if not self.showing:
            self._entrance, self._place = Tween(QUICK), None
        self.throws, self._picture = [*self.throws, throw][-MOST_ROWS:], None
        self._while = Moment(SECONDS)

    def card(self) -> Widget:
        title = Label(self.title, theme.SMALL.coloured(theme.BRASS), 2) if self.title else None
        velvet = Box(Column(title, *map(_row, self.throws), gap=theme.S - 2), VELVET, (theme.M, theme.S))
        return Box(velvet, WOOD, theme.S - 2).sized(width=COMPACT_WIDTH if CONTEXT.compact else WIDTH)

    def paint(
        self, surface: Surface, cloth: Rect, things: list[tuple[Point, int]], wanted: list[Rect]
    ) -> None:
        """It opens where it hides the least of `things`, weighted pixels, and moves only to halve that.

        It turns see-through while it lies over anything `wanted`.
        """
        margin = px(theme.M)
        if self._picture is None:
            card = self.card()
            card.place(Rect((margin, margin), card.size_within(cloth.width)))
            self._picture = sprites.clear(card.rect.inflate(2 * margin, 2 * margin).size)
            card.paint(self._picture, Attention())
        first = self._picture.get_rect(topleft=cloth.topleft)
        width, height = cloth.width - first.width, cloth.height - first.height
        boxes = {(x, y): first.move(x * width, y * height) for x in PLACES for y in PLACES[x]}
        hidden = {
            place: sum(weight for pixel, weight in things if box.collidepoint(pixel))
            for place, box in boxes.items()
        }
        best = min(boxes, key=hidden.__getitem__)
        if self._place is None or 2 * hidden[best] < hidden[self._place]:
            self._place = best
        self.box = boxes[self._place]
        opacity = SEE_THROUGH if self.box.collidelist(wanted) >= 0 else 1
        sprites.put(surface, self._picture, self.box.center, opacity * self._entrance.eased)
