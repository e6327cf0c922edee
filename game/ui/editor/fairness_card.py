"""The side panel's button for "Is it fair?", and its card: the run's progress, then who wins."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect, Surface

from game.core.messages import Wording, say
from game.ui import theme
from game.ui.context import px
from game.ui.editor.fairness import COOL, HOT, Fairness, percent
from game.ui.kit.buttons import FLAT, Button
from game.ui.kit.labels import Canvas, Label
from game.ui.kit.layout import Box, Column, Row
from game.ui.kit.widget import Widget
from game.ui.paint import svg
from game.ui.paint.plates import paint_plate
from game.ui.screens.dialog import Entry, dropdown, open_popup
from game.ui.theme import Plate

if TYPE_CHECKING:
    from game.lab import fairness as lab

GAME_COUNTS = {"quick": 40, "usual": 200, "long": 1000}
BAR_HEIGHT, NAME_WIDTH, PERCENT_WIDTH = 12, 84, 44
TRACK = Plate(theme.WELL, corner=theme.XS)


def fairness_button(fairness: Fairness, height: float) -> Widget:
    if fairness.check:
        return Button(say("editor-fair-stop"), fairness.stop, "cross", height=height).named("fair-stop")
    entries = [
        Entry(
            f"fair-{key}",
            say("editor-fair-games", count=games),
            partial(fairness.start, games),
            say(f"editor-fair-{key}"),
        )
        for key, games in GAME_COUNTS.items()
    ]
    playable = fairness.editor.work.verdict.playable
    offer = partial(open_popup, fairness.editor.app, "fair", entries) if playable else None
    button = Button(say("editor-fair"), offer, "flask", height=height).named("fair")
    return button.explained(say("editor-fair-help" if playable else "editor-mend-first"))


def fairness_card(fairness: Fairness) -> Widget | None:
    if fairness.check:
        lines = _progress(fairness.check, fairness.time_left)
    elif found := fairness.found:
        lines = _answer(fairness, found)
    else:
        return None
    close = Button(None, fairness.dismiss, "cross", FLAT, theme.XL).named("fair-close")
    top = Row(Label(say("editor-fair"), theme.NAME).growing(), close.explained(say("ui-close")))
    return Box(Column(top, *lines), theme.ROW_PLATE, theme.M).named("fairness")


def _progress(check: "lab.FairnessCheck", time_left: Wording) -> list[Widget | None]:
    progress = check.progress
    return [
        Canvas(partial(_paint_bar, progress.fraction, theme.BRASS)).sized(height=BAR_HEIGHT),
        Label(say("editor-fair-progress", done=progress.done, total=progress.total), theme.NOTE),
        Label(time_left, theme.NOTE).named("fair-left") if time_left else None,
        Label(say("editor-fair-running-help"), theme.SMALL),
    ]


def _answer(fairness: Fairness, found: "lab.Fairness") -> list[Widget | None]:
    games = say("editor-fair-games", count=found.games)
    return [
        Label(say("ui-joined", first=found.title, second=games), theme.SMALL),
        *map(_share, found.shares),
        Label(found.sentence, theme.NOTE).named("fair-verdict"),
        _heat_chooser(fairness, found),
        _heat_scale(fairness.heat),
    ]


def _share(share: "lab.Share") -> Widget:
    wins, style = share.wins, theme.STRONG.sized(13)
    row = Row(
        Label(share.label, style, lines=2).sized(width=NAME_WIDTH),
        Canvas(partial(_paint_share, share)).sized(height=BAR_HEIGHT).growing(),
        Label(percent(wins.value), style, 1, "right").sized(width=PERCENT_WIDTH),
        gap=theme.XS,
    )
    tip = say("editor-share-help", low=percent(wins.low), high=percent(wins.high), even=percent(share.even))
    return row.named(f"share-{share.entrant}").explained(tip)


def _heat_chooser(fairness: Fairness, found: "lab.Fairness") -> Widget:
    labels: dict[str, Wording] = {"": say("editor-no-heat")}
    labels |= {each.name: each.label for each in found.heat}
    entries = [
        Entry(f"heat-{name}", label, partial(fairness.show_layer, name), chosen=name == fairness.layer)
        for name, label in labels.items()
    ]
    return Row(dropdown(fairness.editor.app, "heat", labels[fairness.layer], entries))


def _heat_scale(heat: "lab.Layer | None") -> Widget | None:
    if not (heat and heat.spots):
        return None
    most = round(max(spot.per_game for spot in heat.spots), 2)
    scale = Canvas(_paint_scale).sized(height=theme.S).growing()
    return Row(Label("0", theme.SMALL), scale, Label(say("editor-per-game", count=most), theme.SMALL))


def _paint_bar(share: float, colour: str, surface: Surface, box: Rect) -> None:
    paint_plate(surface, TRACK, box)
    paint_plate(surface, Plate(colour, corner=theme.XS), Rect(box.topleft, (box.width * share, box.height)))


def _paint_share(share: "lab.Share", surface: Surface, box: Rect) -> None:
    """The wins, a line over their interval, and a tick at the even share."""
    _paint_bar(share.wins.value, theme.BRASS if share.uneven else theme.GREEN, surface, box)
    low, high = (box.left + box.width * each for each in (share.wins.low, share.wins.high))
    surface.fill(theme.CREAM, (low, box.centery - px(1), high - low, px(2)))
    surface.fill(theme.WHITE, (box.left + box.width * share.even, box.top - px(3), px(1), box.height + px(6)))


def _paint_scale(surface: Surface, box: Rect) -> None:
    body = svg.gradient("heat", box.topleft, box.topright, COOL, HOT)
    svg.draw(
        surface,
        body + svg.fill(svg.rounded(*box.topleft, *box.size, px(theme.XS)), "url(#heat)"),
        [box.topleft, box.bottomright],
        0,
    )
