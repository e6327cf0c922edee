"""Is it fair? The lab plays the level in other processes. Its answer shows on a card, and on the level.

For a scenario, the card then offers to make it fair.
"""

import contextlib
from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect, Surface

from game.core.messages import Fault, Wording, say
from game.core.setup import Setup
from game.core.survey import Remedy
from game.files.setups import open_game
from game.ui import theme
from game.ui.app import App
from game.ui.context import CONTEXT, px
from game.ui.editor.work import Work
from game.ui.kit.buttons import FLAT, PRIMARY, Button
from game.ui.kit.labels import Canvas, Label
from game.ui.kit.layout import Box, Column, Row
from game.ui.kit.widget import Widget
from game.ui.notices import Notice
from game.ui.paint import svg
from game.ui.paint.plates import mix, paint_plate
from game.ui.screens.busy import time_left
from game.ui.screens.dialog import Entry, choice_entries, dropdown, open_popup
from game.ui.table.camera import Camera
from game.ui.theme import Plate

if TYPE_CHECKING:
    from game.lab import fairness as lab
    from game.lab.running import Background

COOL, HOT = "#FFE066", "#E02412"
FAINTEST, STRONGEST = 0.18, 0.8
GAME_COUNTS = {"quick": 40, "usual": 200, "long": 1000}
BAR_HEIGHT, NAME_WIDTH, PERCENT_WIDTH = 12, 84, 44
TRACK = Plate(theme.WELL, corner=theme.XS)


def percent(share: float) -> Wording:
    return say("ui-percent", number=round(100 * share))


class Fairness:
    """An answer is about one text of the level under one set of rules, and shows only with them."""

    def __init__(
        self, app: App, work: Work, refresh: Callable[[], None], mend: Callable[[Remedy], bool]
    ) -> None:
        self.app = app
        self.work = work
        self.refresh = refresh
        self.mend = mend
        self.check: lab.FairnessCheck | None = None
        self.search: lab.RemedySearch | None = None
        self.advice: lab.Advice | None = None
        self.layer = ""
        self._answer: lab.Fairness | None = None
        self._about: object = None
        self._games_shown = 0
        self._started = 0.0
        self.time_left: Wording = ""

    def _subject(self) -> object:
        return self.work.verdict.game.setup

    @property
    def found(self) -> "lab.Fairness | None":
        return self._answer if self._answer and self._about == self._subject() else None

    @property
    def running(self) -> "Background | None":
        return self.check or self.search

    def _fullest_setup(self) -> Setup:
        """A board is tried with a player on every start, and a scenario with its own seats. Raises Fault."""
        work = self.work
        if work.box.declared:
            return open_game(work.setup(work.seat_count)).setup
        for count in range(work.box.most_seats, work.box.fewest_seats, -1):
            with contextlib.suppress(Fault):
                return open_game(work.setup(count)).setup
        return open_game(work.setup(work.box.fewest_seats)).setup

    def start(self, games: int) -> None:
        from game.lab.fairness import FairnessCheck

        try:
            setup = self._fullest_setup()
        except Fault as fault:
            self.app.report(fault)
            return
        self.check, self._answer, self._about = FairnessCheck(setup, games), None, self._subject()
        self._begin()

    def make_fair(self) -> None:
        """House rules are left out, since the change is to the scenario's own file."""
        from game.lab.fairness import RemedySearch

        try:
            setup = open_game(self.work.setup(self.work.seat_count, with_rules=False)).setup
        except Fault as fault:
            self.app.report(fault)
            return
        self.search = RemedySearch(setup, self.found)
        self._begin()

    def _begin(self) -> None:
        self._games_shown, self._started, self.time_left, self.advice = 0, CONTEXT.now, "", None
        self.refresh()

    def take_advice(self, remedy: Remedy) -> None:
        if self.mend(remedy):
            self.app.notices.post(Notice(say("editor-mend-done", change=remedy.label)))

    def stop(self) -> None:
        if self.running:
            self.running.stop()

    def dismiss(self) -> None:
        self.dismiss_search()
        self.check = self._answer = None
        self.refresh()

    def dismiss_search(self) -> None:
        self.stop()
        self.search = self.advice = None
        self.refresh()

    def follow_work(self) -> None:
        if self.running and self._about != self._subject():
            self.dismiss()
            self.app.notices.post(Notice(say("editor-fair-dropped")))

    def update(self) -> None:
        run = self.running
        if run and run.done:
            self._finish()
            if run.fault:
                self.app.report(run.fault)
            self.refresh()
        elif run and run.progress.done != self._games_shown:
            self._games_shown = run.progress.done
            self.time_left = time_left(run.progress.fraction, CONTEXT.now - self._started)
            self.refresh()

    def _finish(self) -> None:
        if self.check:
            self._answer, self.check = self.check.fairness(), None
            self.layer = self._answer.heat[0].name if self._answer and self._answer.heat else ""
        elif self.search:
            self.advice, self.search = self.search.advice(), None

    # On the level

    def wins_of(self, entrant: str) -> Wording:
        for share in self.found.shares if self.found else ():
            if share.entrant == entrant:
                return say("editor-wins", share=percent(share.wins.value))
        return ""

    def show_layer(self, layer: str) -> None:
        self.layer = layer
        self.refresh()

    @property
    def heat(self) -> "lab.Layer | None":
        layers = self.found.heat if self.found else ()
        return next((each for each in layers if each.name == self.layer), None)

    def paint_heat(self, surface: Surface, camera: Camera) -> None:
        """`camera` takes the game's own units."""
        body, corners = "", []
        for spot in self.heat.spots if self.heat else ():
            outline = [camera.to_screen(point) for point in spot.outline]
            opacity = FAINTEST + (STRONGEST - FAINTEST) * spot.heat
            body += svg.fill(svg.outline(outline), mix(COOL, HOT, spot.heat), opacity)
            corners += outline
        if corners:
            svg.draw(surface, body, corners, 1)


def fairness_button(fairness: Fairness, height: float) -> Widget:
    if fairness.running:
        return Button(say("editor-fair-stop"), fairness.stop, "cross", height=height).named("fair-stop")
    entries = []
    for key, games in GAME_COUNTS.items():
        label, note = say("editor-fair-games", count=games), say(f"editor-fair-{key}")
        entries.append(Entry(f"fair-{key}", label, partial(fairness.start, games), note))
    playable = fairness.work.verdict.playable
    offer = partial(open_popup, fairness.app, "fair", entries) if playable else None
    button = Button(say("editor-fair"), offer, "flask", height=height).named("fair")
    return button.explained(say("editor-fair-help" if playable else "editor-mend-first"))


def fairness_card(fairness: Fairness) -> Widget | None:
    """A search, and then its advice, lie over the answer until they are closed."""
    title, closing = say("editor-fair"), fairness.dismiss
    if fairness.check:
        lines = _progress(fairness.check, fairness.time_left)
    elif not (found := fairness.found):
        return None
    elif fairness.search or fairness.advice:
        title, closing, lines = say("editor-mend"), fairness.dismiss_search, _mending(fairness)
    else:
        lines = _answer(fairness, found)
    close = Button(None, closing, "cross", FLAT, theme.XL).named("fair-close")
    top = Row(Label(title, theme.NAME).growing(), close.explained(say("ui-close")))
    return Box(Column(top, *lines), theme.ROW_PLATE, theme.M).named("fairness")


def _progress(check: "Background", time_left: Wording) -> list[Widget | None]:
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
        _draws(found),
        Label(found.sentence, theme.NOTE).named("fair-verdict"),
        _search_button(fairness) if found.has_remedies else None,
        Label(say("editor-fair-objectives"), theme.SMALL) if found.objectives else None,
        *map(_scoring, found.objectives),
        _heat_chooser(fairness, found),
        _heat_scale(fairness.heat),
    ]


def _draws(found: "lab.Fairness") -> Widget | None:
    if not found.draws.value:
        return None
    return Label(say("editor-fair-draws", share=percent(found.draws.value)), theme.NOTE).named("fair-draws")


def _scoring(objective: "lab.Scoring") -> Widget:
    share = objective.scored.value
    often = say("editor-fair-scored", share=percent(share)) if share else say("editor-fair-never-scored")
    by_side = [
        say(
            "editor-fair-side-scored",
            side=each.label,
            share=percent(each.scored.value),
            points=round(each.points.value, 1),
        )
        for each in objective.sides
    ]
    return Column(
        Label(objective.label, theme.STRONG.sized(13)),
        Label(often, theme.NOTE if share else theme.NOTE.coloured(theme.RED_LIGHT)).named(
            f"scored-{objective.name}"
        ),
        *(Label(each, theme.SMALL) for each in by_side if share),
        gap=0,
    )


def _mending(fairness: Fairness) -> list[Widget | None]:
    aside = Label(say("editor-mend-no-rules"), theme.SMALL) if fairness.work.rules else None
    if search := fairness.search:
        stage = Label(say(f"editor-mend-{search.progress.stage or 'measuring'}"), theme.NOTE)
        return [stage.named("mend-stage"), *_progress(search, fairness.time_left), aside]
    return [*_advice(fairness, fairness.advice), aside] if fairness.advice else []


def _search_button(fairness: Fairness) -> Widget:
    button = Button(say("editor-mend"), fairness.make_fair, "star", height=theme.XXL)
    return button.named("make-fair").explained(say("editor-mend-help"))


def _advice(fairness: Fairness, advice: "lab.Advice") -> Iterator[Widget]:
    yield Label(advice.sentence, theme.NOTE).named("mend-verdict")
    if advice.offer:
        take = partial(fairness.take_advice, advice.offer)
        yield Button(say("editor-mend-apply"), take, "check", PRIMARY, theme.XXL).named("mend-apply")
    if advice.was_stopped:
        yield _search_button(fairness)
        return
    after = {each.entrant: each for each in advice.after}
    for share in advice.before:
        changed = after.get(share.entrant)
        bars = [_dated(share, "before"), _dated(changed, "after")] if changed else [_dated(share, "now")]
        yield Column(Label(share.label, theme.STRONG.sized(13)), *bars, gap=theme.XS)


def _dated(share: "lab.Share", when: str) -> Widget:
    wins = share.wins
    figures = {"share": percent(wins.value), "low": round(100 * wins.low), "high": round(100 * wins.high)}
    words = Label(say(f"editor-mend-{when}", **figures), theme.NOTE).named(f"{when}-{share.entrant}")
    bar = Canvas(partial(_paint_share, share)).sized(height=BAR_HEIGHT)
    return Column(words, bar, gap=2).explained(_share_help(share))


def _share_help(share: "lab.Share") -> Wording:
    wins = share.wins
    return say("editor-share-help", low=percent(wins.low), high=percent(wins.high), even=percent(share.even))


def _share(share: "lab.Share") -> Widget:
    style = theme.STRONG.sized(13)
    row = Row(
        Label(share.label, style, lines=3).sized(width=NAME_WIDTH),
        Canvas(partial(_paint_share, share)).sized(height=BAR_HEIGHT).growing(),
        Label(percent(share.wins.value), style, 1, "right").sized(width=PERCENT_WIDTH),
        gap=theme.XS,
    )
    return row.named(f"share-{share.entrant}").explained(_share_help(share))


def _heat_chooser(fairness: Fairness, found: "lab.Fairness") -> Widget:
    labels: dict[str, Wording] = {"": say("editor-no-heat")}
    labels |= {each.name: each.label for each in found.heat}
    entries = choice_entries("heat", labels, fairness.layer, fairness.show_layer)
    return Row(dropdown(fairness.app, "heat", labels[fairness.layer], entries))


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
    body += svg.fill(svg.rounded(*box.topleft, *box.size, px(theme.XS)), "url(#heat)")
    svg.draw(surface, body, [box.topleft, box.bottomright], 0)
