"""The running score, wherever it shows, and the dialog with its reset and each name's record."""

from collections import deque
from collections.abc import Iterator, Sequence
from functools import partial
from typing import get_args

from game.bots import bots_of
from game.catalogue import CATALOGUE
from game.core.messages import Wording, say
from game.core.setup import HUMAN, Seat, seat_name
from game.files.saves.scores import (
    Player,
    RunningScore,
    Verdict,
    people_in,
    players_of,
    record_of,
    running_score,
)
from game.ui import theme
from game.ui.app import App
from game.ui.context import CONTEXT
from game.ui.kit.buttons import PRIMARY, Button, Clickable
from game.ui.kit.labels import Label, heading, icon
from game.ui.kit.layout import Box, Column, Row
from game.ui.kit.scroll import Scroll
from game.ui.kit.widget import Tip, Widget
from game.ui.screens.dialog import Answer, Dialog, Entry, Question, dropdown
from game.ui.theme import Plate, TextStyle

SIZE, CELL_WIDTH = (620, 620), 76
READING_SECONDS = 0.01
"""Of each tick, while saves are left to read."""
VERDICTS: tuple[Verdict, ...] = get_args(Verdict)


class Scores:
    """A screen's part. It reads the saves between frames, and is worked out anew only after a change."""

    def __init__(self, app: App) -> None:
        self.app = app
        self._kept: deque[tuple[object, RunningScore]] = deque(maxlen=2)
        app.ledger.look_again()

    def update(self) -> None:
        if self.app.ledger.work(READING_SECONDS):
            self.app.top.refresh()

    def between(self, seats: Sequence[Seat]) -> RunningScore:
        asked = self.app.ledger.results or [], tuple(seats), self.app.settings.left_out_of_score
        if all(known != asked for known, _ in self._kept):
            self._kept.append((asked, running_score(*asked)))
        return next(score for known, score in self._kept if known == asked)

    def button(self, seats: Sequence[Seat], plate: Plate, lines: int = 1) -> Widget:
        """The score, which opens the dialog."""
        score = self.between(seats)
        told = score_line(score) if score.seeds else say("scores-title")
        row = Row(icon("trophy", theme.BRASS, theme.L), Label(told, theme.STRONG.sized(13), lines).growing())
        button = Clickable(row, lambda: self.app.open(ScoresDialog(self, seats)), plate, (theme.M, 6))
        return button.named("scores").explained(Tip(told, say("scores-help")))


def _bot_name(kind: str) -> Wording:
    return say(f"ui-bot-{kind}", fallback=kind)


def score_line(score: RunningScore) -> Wording:
    """As in "Zoé 2, Marc 1"."""
    parts = []
    for index, wins in score.wins.items():
        seat = score.seats[index]
        name = seat_name(seat, index) if seat.is_human else _bot_name(seat.kind)
        # "Player 1 2" would be misread.
        key = "scores-wins-apart" if CONTEXT.texts.plain(name)[-1].isdigit() else "scores-wins"
        parts.append(say(key, name=name, wins=wins))
    parts += [say("scores-draws", count=score.draws)] if score.draws else []
    return ", ".join(map(CONTEXT.texts.plain, parts))


def _line(title: Wording, cells: Sequence[Wording], style: TextStyle) -> Widget:
    labels = (Label(each, style, 1, "centre").sized(width=CELL_WIDTH) for each in cells)
    return Row(Label(title, style, lines=1).growing(), *labels, gap=0)


class ScoresDialog(Dialog):
    def __init__(self, scores: Scores, seats: Sequence[Seat]) -> None:
        super().__init__(scores.app)
        self.scores, self.seats = scores, seats
        self.chosen: Player | None = None

    def update(self) -> None:
        self.scores.update()

    def card(self) -> Widget:
        if self.app.ledger.results:
            content = [heading(say("scores-running")), self._running(), *self._record()]
        else:
            content = [Label(say("scores-reading" if self.app.ledger.results is None else "scores-none"))]
        return self.framed(say("scores-title"), *content).sized(*SIZE)

    def _running(self) -> Widget:
        score = self.scores.between(self.seats)
        texts = Column(
            Label(score_line(score), theme.SUBTITLE, lines=3).named("running-score"),
            Label(say("scores-games", count=len(score.seeds)), theme.NOTE),
            gap=2,
        )
        reset = Button(
            say("scores-reset"), partial(self._ask_to_reset, score) if score.seeds else None, "rotate"
        )
        return Box(Row(texts.growing(), reset.named("reset-score")), theme.WELL_PLATE, theme.M)

    def _ask_to_reset(self, score: RunningScore) -> None:
        def reset() -> None:
            saved = {each.seed for each in self.app.ledger.results or ()}
            left_out = saved.intersection((*self.app.settings.left_out_of_score, *score.seeds))
            self.app.change_settings(left_out_of_score=tuple(sorted(left_out)))

        agree = Answer("reset", say("scores-reset"), reset, PRIMARY)
        self.app.open(Question(self.app, say("scores-reset-question"), say("scores-reset-help"), agree))

    def _choose(self, person: Player) -> None:
        self.chosen = person
        self.refresh()

    def _record(self) -> list[Widget]:
        names = {each: seat_name(*seat) for each, seat in people_in(self.app.ledger.results or ()).items()}
        person = self.chosen or next(each for each in (*players_of(self.seats), *names) if each in names)
        entries = [
            Entry(f"person-{place}", name, partial(self._choose, each), chosen=each == person)
            for place, (each, name) in enumerate(names.items())
        ]
        chooser = dropdown(self.app, "record-of", names.get(person, ""), entries)
        games = Scroll(Column(*self._games(person))).named("record")
        return [Row(heading(say("scores-record")), chooser), games.growing()]

    def _games(self, person: Player) -> Iterator[Widget]:
        record = record_of(person, self.app.ledger.results or ())
        for game in CATALOGUE:
            if not (kinds := [kind for played, kind in record if played == game]):
                continue
            usual = [HUMAN, *(bots_of(game) if CATALOGUE[game].has("bots") else ())]
            lines = [_line(say(f"{game}-title"), [say(f"scores-{each}") for each in VERDICTS], theme.STRONG)]
            for kind in filter(kinds.__contains__, dict.fromkeys(usual + kinds)):
                counts = record[game, kind]
                against = say("scores-people" if kind == HUMAN else "scores-bot", bot=_bot_name(kind))
                line = _line(against, [str(counts[each]) for each in VERDICTS], theme.QUIET)
                lines.append(line.named(f"record-{game}-{kind}"))
            yield Box(Column(*lines, gap=theme.XS), theme.ROW_PLATE, (theme.M, theme.S))
