"""The review is the game's own table, on which any move starts a variation."""

from functools import partial, reduce
from pathlib import Path
from typing import Any

from pygame import Surface

from game.core.match import AnyMatch
from game.core.messages import Wording, say
from game.lab.mistakes import Mistake
from game.ui import theme
from game.ui.app import App
from game.ui.context import CONTEXT, words
from game.ui.keys import Key
from game.ui.kit.buttons import CHOSEN, PRIMARY, Button
from game.ui.kit.labels import Label, icon
from game.ui.kit.layout import Box, Row
from game.ui.kit.widget import Widget
from game.ui.review.job import job_for
from game.ui.review.panel import graph_bar, review_panel
from game.ui.screens import routes
from game.ui.screens.dialog import Answer, Question
from game.ui.table import commands
from game.ui.table.board import Chapter, prompt_button
from game.ui.table.screen import TableScreen

REPLAY_PAUSE = 0.7
"""Seconds between steps, at the lowest speed."""
HURRIED = 4
"""At this speed, the replay waits for no animation."""
QUOTED_LINES = 2


def _moment(chapter: Chapter) -> Wording:
    """A turn's number may mean nothing without that of its chase."""
    short, long = words(chapter.short), words(chapter.long)
    is_whole = short in long or not any(map(str.isdigit, long))
    return chapter.long if is_whole else say("ui-joined", first=chapter.short, second=chapter.long)


class ReviewScreen(TableScreen):
    def __init__(self, app: App, match: AnyMatch, source: Path | None) -> None:
        super().__init__(app, match, source)
        self.session.is_review, self.session.asks_before_undo = True, False
        self.ending_shown = False
        # Earlier moments may be far from where the game ended.
        self.stage.framed = self.board.area()
        self.job = job_for(match)
        self.review = self.job.review
        self.chosen: Mistake | None = None
        self.better_words: Wording = ""
        self.tab, self.speed, self.is_replaying = "review", 1, False
        self._came_from = match.cursor
        self._goes_to_variation = self._has_failed = False
        teams = self.session.setup.teams
        by_team = {team: [seat for seat, each in enumerate(teams) if each == team] for team in teams}
        self.sides = sorted(by_team.values(), key=lambda seats: not any(map(self.session.is_person, seats)))
        """The seats of each side, those with a person first."""
        self._see_as(self._people)
        self._show([])

    @property
    def _people(self) -> list[int]:
        return [seat for seat, each in enumerate(self.session.setup.seats) if each.is_human]

    def moment(self, step: int) -> Wording:
        return _moment(self.history.chapters[step])

    def _see_as(self, people: list[int]) -> None:
        hands = self.session.hands
        hands.people, hands.mode = people, "open"
        hands.take_up()

    # Looking

    def go_to(self, index: int) -> None:
        self.is_replaying = False
        if self.chosen and index not in (self.chosen.step - 1, self.chosen.step):
            self.unchoose()
        super().go_to(index)

    def look_at_step(self, index: int) -> None:
        """With its animation, unless it is the step before this one."""
        if index > 0 and index != self.match.cursor - 1:
            self.go_to(index - 1)
        self.go_to(index)

    def choose(self, mistake: Mistake) -> None:
        """Shows the position before it, as its seat saw it."""
        self.chosen, self.tab = mistake, "review"
        self._see_as([mistake.seat])
        self.go_to(mistake.step - 1)
        self.better_words = self.bots.describe(self.match.game.parse(mistake.better), bool(mistake.why))
        if self.by_keyboard:
            self.attention.focused = "try-again"

    def unchoose(self) -> None:
        self.chosen = None
        self._see_as(self._people)
        self._show([])

    def played_words(self, index: int) -> Wording:
        """The step, as the log starts to tell it."""
        lines = [line.wording for step, line in self.history.lines if step == index and not line.is_note]
        if lines:
            return reduce(
                lambda first, second: say("core-sentences", first=first, second=second), lines[:QUOTED_LINES]
            )
        seat = self.match.player_at(index)
        return "" if seat is None else say("review-played-on", name=self.session.setup.seat_name(seat))

    def show_tab(self, tab: str) -> None:
        self.tab = tab
        self.refresh()

    def toggle_replay(self) -> None:
        wanted = not self.is_replaying
        if wanted:
            self.unchoose()
            if self.match.cursor == self.match.last:
                self.go_to(0)
        self.is_replaying = wanted
        self.refresh()

    def play_on(self) -> None:
        self.toggle_replay()

    def set_speed(self, speed: int) -> None:
        self.speed = speed
        self.refresh()

    def update(self) -> None:
        if self.job.review is not self.review or bool(self.job.fault) != self._has_failed:
            self.review, self._has_failed = self.job.review, bool(self.job.fault)
            self.refresh()
        since = self._last_change if self.speed >= HURRIED else max(self._last_change, CONTEXT.moving_until)
        if self.is_replaying and CONTEXT.now - since >= REPLAY_PAUSE / self.speed**2:
            self.go_to(self.match.cursor + 1)
            self.is_replaying = self.match.cursor < self.match.last
        super().update()

    # Variations

    def commit(self, action: Any) -> None:
        self.open_variation(self.match.vary(self.match.cursor)).commit(action)

    def start_free_hand(self) -> None:
        self.open_variation(self.match.vary(self.match.cursor)).start_free_hand()

    def try_again(self) -> None:
        """A bot would only repeat itself, so it is made to play the better move."""
        if mistake := self.chosen:
            table = self.open_variation(self.match.vary(mistake.step - 1))
            if not self.session.setup.seats[mistake.seat].is_human:
                table.commit(self.match.game.parse(mistake.better))

    def open_variation(self, variation: AnyMatch) -> TableScreen:
        self._put_cursor_back()
        self._goes_to_variation = True
        variation.go_to(variation.last)
        table = VariationScreen(self.app, variation, self.saver.source_to_go_on())
        self.app.show(table)
        table.lay_out()
        return table

    def return_from(self, variation: AnyMatch) -> None:
        if variation.last == variation.leaves_at:
            self.match.drop_variation(variation)
        self.go_to(variation.leaves_at)

    def ask_to_remove(self, variation: AnyMatch) -> None:
        def remove() -> None:
            self.match.drop_variation(variation)
            self.saver.played()
            self.refresh()

        answer = Answer("remove", say("review-remove"), remove, PRIMARY)
        self.app.open(
            Question(self.app, say("review-remove-question"), say("review-remove-explanation"), answer)
        )

    # Leaving

    def _put_cursor_back(self) -> None:
        """A save opens where its cursor is, which a review must not change."""
        if self.match.cursor != self._came_from:
            self.match.go_to(self._came_from)
            self.saver.keep()
            self._show([])

    def close(self) -> None:
        self._put_cursor_back()
        routes.show_table(self.app, self.match, self.saver.source_to_go_on())

    def leave(self) -> None:
        self._put_cursor_back()
        if not self._goes_to_variation:
            self.job.cancel()
        super().leave()

    # Drawing, and keys

    def prompt_line(self) -> tuple[Wording, list[Widget]]:
        close = prompt_button("review-close", say("review-leave"), partial(commands.leave, self, self.close))
        seat = self.match.to_move
        if seat is not None and self.session.can_act and not self.is_replaying:
            return say("review-prompt-try", name=self.session.setup.seat_name(seat)), [close]
        return say("review-prompt-replay" if self.is_replaying else "review-prompt"), [close]

    def panel(self) -> Widget:
        return review_panel(self)

    def timeline_bar(self) -> Widget:
        return graph_bar(self)

    def restyle(self) -> None:
        super().restyle()
        self._see_as(self.session.hands.people)
        self._show([])

    def paint_above(self, surface: Surface) -> None:
        if self.chosen and self.match.cursor < self.chosen.step and self.bots.hint is None:
            self.bots.paint_ghost(surface, self.match.game.parse(self.chosen.better))
        super().paint_above(surface)

    def shortcut(self, key: Key) -> bool:
        steps = {"page_up": -1, "page_down": 1}
        if key == Key("p"):
            self.toggle_replay()
        elif key.name in steps:
            self.go_to(self.match.cursor + steps[key.name])
        else:
            return super().shortcut(key)
        return True


class VariationScreen(TableScreen):
    """An ordinary table, under a banner."""

    def banner(self) -> Widget:
        said = say("review-variation-banner", chapter=_moment(self.history.chapters[self.match.leaves_at]))
        go_back = partial(commands.show_review, self)
        back = Button(say("review-back"), go_back, "rise", CHOSEN, theme.SMALL_BUTTON_HEIGHT - theme.XS)
        row = Row(icon("fork", theme.BRASS), Label(said, theme.NOTE, 1).growing(), back.named("review-back"))
        plate = Box(row, theme.ACTIVE_PLATE, (theme.M, theme.XS, theme.XS, theme.XS))
        return Box(plate.named("variation-banner"), padding=(0, 0, 0, theme.XS))
