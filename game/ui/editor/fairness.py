"""Is it fair? The lab plays the level in other processes, and its answer is shown on the level."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect, Surface

from game.core.messages import Fault, Wording, say
from game.files.setups import open_game
from game.ui import theme
from game.ui.context import CONTEXT, px
from game.ui.kit.buttons import FLAT, Button
from game.ui.kit.labels import Canvas, Label
from game.ui.kit.layout import Box, Column, Row
from game.ui.kit.widget import Widget
from game.ui.lab.waiting import time_left
from game.ui.notices import Notice
from game.ui.paint import svg
from game.ui.paint.plates import mix, paint_plate
from game.ui.screens.dialog import Entry, dropdown, open_popup
from game.ui.table.camera import Camera
from game.ui.theme import Plate

if TYPE_CHECKING:
    from game.lab import fairness as lab
    from game.ui.editor.screen import Editor

GAME_COUNTS = {"quick": 40, "usual": 200, "long": 1000}
COOL, HOT = "#FFE066", "#E02412"
FAINTEST, STRONGEST = 0.18, 0.8
BAR_HEIGHT, NAME_WIDTH, PERCENT_WIDTH = 12, 84, 44
TRACK = Plate(theme.WELL, corner=theme.XS)


def _percent(share: float) -> Wording:
    return say("ui-percent", number=round(100 * share))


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


class Fairness:
    """An answer is about one text of the level under one set of rules, and shows only with them."""

    def __init__(self, editor: "Editor") -> None:
        self.editor = editor
        self.check: lab.FairnessCheck | None = None
        self.layer = ""
        self._answer: lab.Fairness | None = None
        self._about: object = None
        self._games_shown = 0
        self._started = 0.0
        self._left: Wording = ""

    def _subject(self) -> object:
        return self.editor.work.verdict.game.setup

    @property
    def found(self) -> "lab.Fairness | None":
        return self._answer if self._answer and self._about == self._subject() else None

    def start(self, games: int) -> None:
        """A board is tried with a player on every start."""
        from game.lab.fairness import FairnessCheck

        work = self.editor.work
        counts = range(work.box.most_seats, work.box.fewest_seats - 1, -1)
        for count in counts:
            try:
                setup = open_game(work.setup(count)).setup
            except Fault as fault:
                if count == counts[-1]:
                    self.editor.app.report(fault)
            else:
                self.check, self._answer, self._about = FairnessCheck(setup, games), None, self._subject()
                self._games_shown, self._started, self._left = 0, CONTEXT.now, ""
                break
        self.editor.refresh()

    def stop(self) -> None:
        if self.check:
            self.check.stop()

    def dismiss(self) -> None:
        self.stop()
        self.check = self._answer = None
        self.editor.refresh()

    def follow_work(self) -> None:
        if self.check and self._about != self._subject():
            self.dismiss()
            self.editor.app.notices.post(Notice(say("editor-fair-dropped")))

    def update(self) -> None:
        check = self.check
        if check and check.done:
            self.check, self._answer = None, check.fairness()
            self.layer = self._answer.heat[0].name if self._answer and self._answer.heat else ""
            if check.fault:
                self.editor.app.report(check.fault)
            self.editor.refresh()
        elif check and check.progress.done != self._games_shown:
            self._games_shown = check.progress.done
            self._left = time_left(check.progress.fraction, CONTEXT.now - self._started)
            self.editor.refresh()

    # On the level

    def wins_of(self, entrant: str) -> Wording:
        shares = self.found.shares if self.found else ()
        return next(
            (
                say("editor-wins", share=_percent(each.wins.value))
                for each in shares
                if each.entrant == entrant
            ),
            "",
        )

    @property
    def heat(self) -> "lab.Layer | None":
        return (
            next((each for each in self.found.heat if each.name == self.layer), None) if self.found else None
        )

    def paint_heat(self, surface: Surface, camera: Camera) -> None:
        """`camera` takes the game's own units."""
        spots = self.heat.spots if self.heat else ()
        outlines = [[camera.to_screen(point) for point in spot.outline] for spot in spots]
        body = "".join(
            svg.fill(
                svg.outline(outline), mix(COOL, HOT, spot.heat), FAINTEST + (STRONGEST - FAINTEST) * spot.heat
            )
            for spot, outline in zip(spots, outlines, strict=True)
        )
        if spots:
            svg.draw(surface, body, (point for outline in outlines for point in outline), 1)

    # In the panel

    def button(self, height: float) -> Widget:
        if self.check:
            return Button(say("editor-fair-stop"), self.stop, "cross", height=height).named("fair-stop")
        entries = [
            Entry(
                f"fair-{key}",
                say("editor-fair-games", count=games),
                partial(self.start, games),
                say(f"editor-fair-{key}"),
            )
            for key, games in GAME_COUNTS.items()
        ]
        playable = self.editor.work.verdict.playable
        offer = partial(open_popup, self.editor.app, "fair", entries) if playable else None
        button = Button(say("editor-fair"), offer, "flask", height=height).named("fair")
        return button.explained(say("editor-fair-help" if playable else "editor-mend-first"))

    def card(self) -> Widget | None:
        if self.check:
            progress = self.check.progress
            lines: list[Widget | None] = [
                Canvas(partial(_paint_bar, progress.fraction, theme.BRASS)).sized(height=BAR_HEIGHT),
                Label(say("editor-fair-progress", done=progress.done, total=progress.total), theme.NOTE),
                Label(self._left, theme.NOTE).named("fair-left") if self._left else None,
                Label(say("editor-fair-running-help"), theme.SMALL),
            ]
        elif found := self.found:
            lines = [
                Label(
                    say("ui-joined", first=found.title, second=say("editor-fair-games", count=found.games)),
                    theme.SMALL,
                ),
                *map(self._share, found.shares),
                Label(found.sentence, theme.NOTE).named("fair-verdict"),
                *self._heat_controls(found),
            ]
        else:
            return None
        close = (
            Button(None, self.dismiss, "cross", FLAT, theme.XL).named("fair-close").explained(say("ui-close"))
        )
        top = Row(Label(say("editor-fair"), theme.NAME).growing(), close)
        return Box(Column(top, *lines), theme.ROW_PLATE, theme.M).named("fairness")

    def _share(self, share: "lab.Share") -> Widget:
        row = Row(
            Label(share.label, theme.STRONG.sized(13), lines=2).sized(width=NAME_WIDTH),
            Canvas(partial(_paint_share, share)).sized(height=BAR_HEIGHT).growing(),
            Label(_percent(share.wins.value), theme.STRONG.sized(13), 1, "right").sized(width=PERCENT_WIDTH),
            gap=theme.XS,
        )
        figures = {
            "low": _percent(share.wins.low),
            "high": _percent(share.wins.high),
            "even": _percent(share.even),
        }
        return row.named(f"share-{share.entrant}").explained(say("editor-share-help", **figures))

    def _heat_controls(self, found: "lab.Fairness") -> list[Widget]:
        def choose(layer: str) -> None:
            self.layer = layer
            self.editor.refresh()

        labels: dict[str, Wording] = {"": say("editor-no-heat")} | {
            each.name: each.label for each in found.heat
        }
        entries = [
            Entry(f"heat-{name}", label, partial(choose, name), chosen=name == self.layer)
            for name, label in labels.items()
        ]
        chooser = Row(dropdown(self.editor.app, "heat", labels[self.layer], entries))
        if not (self.heat and self.heat.spots):
            return [chooser]
        most = round(max(spot.per_game for spot in self.heat.spots), 2)
        scale = Canvas(_paint_scale).sized(height=theme.S).growing()
        return [
            chooser,
            Row(Label("0", theme.SMALL), scale, Label(say("editor-per-game", count=most), theme.SMALL)),
        ]
