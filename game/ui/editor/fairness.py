"""Is it fair? The lab plays the level in other processes, and its answer is shown on the level."""

import contextlib
from typing import TYPE_CHECKING

from pygame import Surface

from game.core.messages import Fault, Wording, say
from game.core.setup import Setup
from game.files.setups import open_game
from game.ui.context import CONTEXT
from game.ui.lab.waiting import time_left
from game.ui.notices import Notice
from game.ui.paint import svg
from game.ui.paint.plates import mix
from game.ui.table.camera import Camera

if TYPE_CHECKING:
    from game.lab import fairness as lab
    from game.ui.editor.screen import Editor

COOL, HOT = "#FFE066", "#E02412"
FAINTEST, STRONGEST = 0.18, 0.8


def percent(share: float) -> Wording:
    return say("ui-percent", number=round(100 * share))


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
        self.time_left: Wording = ""

    def _subject(self) -> object:
        return self.editor.work.verdict.game.setup

    @property
    def found(self) -> "lab.Fairness | None":
        return self._answer if self._answer and self._about == self._subject() else None

    def _fullest_setup(self) -> Setup:
        """A board is tried with a player on every start. Raises Fault."""
        work = self.editor.work
        for count in range(work.box.most_seats, work.box.fewest_seats, -1):
            with contextlib.suppress(Fault):
                return open_game(work.setup(count)).setup
        return open_game(work.setup(work.box.fewest_seats)).setup

    def start(self, games: int) -> None:
        from game.lab.fairness import FairnessCheck

        try:
            setup = self._fullest_setup()
        except Fault as fault:
            self.editor.app.report(fault)
            return
        self.check, self._answer, self._about = FairnessCheck(setup, games), None, self._subject()
        self._games_shown, self._started, self.time_left = 0, CONTEXT.now, ""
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
            self.time_left = time_left(check.progress.fraction, CONTEXT.now - self._started)
            self.editor.refresh()

    # On the level

    def wins_of(self, entrant: str) -> Wording:
        for share in self.found.shares if self.found else ():
            if share.entrant == entrant:
                return say("editor-wins", share=percent(share.wins.value))
        return ""

    def show_layer(self, layer: str) -> None:
        self.layer = layer
        self.editor.refresh()

    @property
    def heat(self) -> "lab.Layer | None":
        layers = self.found.heat if self.found else ()
        return next((each for each in layers if each.name == self.layer), None)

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
