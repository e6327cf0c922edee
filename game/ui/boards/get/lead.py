"""The lead: how many cards Mr. U is ahead, out of those that he needs."""

from functools import partial

from pygame import Rect, Surface

from game.core.messages import say
from game.rules.get.emblems import ROLE_COLOURS
from game.ui import theme
from game.ui.boards.get import faces, figures, trail
from game.ui.boards.get.gestures import Gestures
from game.ui.boards.get.scene import number_disc
from game.ui.context import CONTEXT, px
from game.ui.kit.labels import Canvas, Label
from game.ui.kit.layout import Column, Row
from game.ui.kit.widget import Tip, Widget
from game.ui.paint import sprites
from game.ui.paint.cache import cached
from game.ui.paint.plates import dot, ring

TRACK, COMPACT_TRACK = 48, 34
STEP, LATEST_STEP = 0.56, 0.74
"""As shares of the track's height."""
SMALLEST_NUMBERED = 14
DARK = "#1C130D"


@cached
def _track(size: tuple[int, int], lead: int, goal: int) -> Surface:
    width, height = size
    picture, middle, line = sprites.clear(size), height / 2, px(3)
    first, spacing = height * 0.8, (width - height * 1.6) / goal
    places = [middle, *(first + spacing * step for step in range(1, goal)), width - middle]
    picture.fill(theme.LINE, (middle, middle - line / 2, width - height, line))
    picture.fill(theme.PAPER_LINE, (middle, middle - line / 2, places[min(lead, goal)] - middle, line))
    for step in range(1, goal):
        side = max(2, round(min(height * (LATEST_STEP if step == lead else STEP), spacing * 1.1)))
        place = (places[step], middle)
        if step <= lead:
            sprites.put(
                picture,
                number_disc(step, side) if side >= px(SMALLEST_NUMBERED) else dot(side, ROLE_COLOURS["u"]),
                place,
            )
            continue
        colour = theme.MINT if step == lead + 1 else theme.FAINT
        sprites.put(picture, dot(side, DARK), place)
        sprites.put(picture, ring(side, colour, 1.5 * CONTEXT.scale, dashed=True), place)
        if side >= px(SMALLEST_NUMBERED):
            sprites.put(picture, faces.lettering(str(step), side * 0.52, colour), place)
    sprites.put(picture, figures.portrait("monster")(height), (places[0], middle))
    sprites.put(picture, dot(height, DARK, theme.BRASS), (places[-1], middle))
    sprites.put(picture, sprites.art("get/trophy", round(height * 0.62)), (places[-1], middle))
    return picture


def _paint_track(lead: int, goal: int, surface: Surface, box: Rect) -> None:
    if box.width > 2 * box.height:
        surface.blit(_track(box.size, lead, goal), box)


def lead_gauge(gestures: Gestures) -> Widget:
    view, goal = gestures.view, gestures.game.options.lead
    path = gestures.scene.path if view.outcome else view.path
    lead = max(0, len(path) - 1 - trail.monster_index(path))
    note, colour = say("get-lead-to-go", count=goal - lead), theme.MINT
    if lead >= goal:
        note = say("get-lead-escaped")
    elif lead == 0 and (view.stage == "rescue" or len(path) > 1):
        note, colour = say("get-lead-caught"), theme.RED_LIGHT
    small = CONTEXT.compact
    words = theme.STRONG.sized(12 if small else 16).coloured(theme.MUTED)
    heading = Row(
        Label(say("get-lead"), words, 1),
        Label(str(lead), theme.SUBTITLE if small else theme.TITLE, 1),
        Label(say("get-lead-of", goal=goal), words, 1),
        Label(note, theme.SMALL.sized(11 if small else 13).coloured(colour), 1, "right").growing(),
        gap=theme.XS if small else theme.S,
    )
    track = Canvas(partial(_paint_track, lead, goal)).sized(height=COMPACT_TRACK if small else TRACK)
    tip = Tip(say("get-lead"), say("get-lead-help", goal=goal), "G10")
    return Column(heading, track, gap=theme.XS if small else theme.S).named("lead").explained(tip)
