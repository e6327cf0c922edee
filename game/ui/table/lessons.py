"""Takes a learner through a tutorial's lessons at the table."""

from functools import partial
from typing import TYPE_CHECKING, Any

from pygame import Surface

from game.core.messages import Fault, Refusal, say
from game.files.tutorials import LEARNER, Lesson, Tutorial
from game.ui import theme
from game.ui.context import px
from game.ui.kit.buttons import ON_PAPER, PRIMARY, Button
from game.ui.kit.labels import Label, chip
from game.ui.kit.layout import Box, Column, Flow, Row
from game.ui.kit.widget import Widget
from game.ui.notices import Notice
from game.ui.paint.plates import paint_plate
from game.ui.screens import routes
from game.ui.theme import Plate

if TYPE_CHECKING:
    from game.ui.table.screen import TableScreen

CARD_KEY = "lesson-card"
PAUSE_BETWEEN_LESSONS = 0.4
POINTER = Plate(None, rim=theme.BRASS, rim_width=3, dashed=True)


class Lessons:
    """`starts` has the cursor at the start of each lesson so far, so that undo goes back through them."""

    def __init__(self, table: "TableScreen", tutorial: Tutorial) -> None:
        self.table = table
        self.match = table.match
        self.tutorial = tutorial
        self.starts = [self.match.cursor]
        self._was_refused = False

    @property
    def lesson(self) -> Lesson:
        return self.tutorial.lessons[len(self.starts) - 1]

    @property
    def is_last(self) -> bool:
        return len(self.starts) == len(self.tutorial.lessons)

    @property
    def awaits_next(self) -> bool:
        """Whether there is nothing to do but read the lesson and go on."""
        return not self.is_last and (not self.lesson.show or bool(self.lesson.refused and self.is_done))

    def _played(self, by_learner: bool) -> list[str]:
        """The learner's actions in this lesson, or the rival's."""
        indices = range(self.starts[-1], self.match.cursor)
        mine = (index for index in indices if (self.match.to_move_at(index) == LEARNER) == by_learner)
        return [self.match.steps[index + 1].action for index in mine]

    @property
    def is_done(self) -> bool:
        if self.lesson.refused:
            return self._was_refused
        return any(map(self.lesson.ends_with, self._played(by_learner=True)))

    def _legal(self, text: str) -> Any:
        action = self.match.game.parse(text)
        return None if self.match.check(action) else action

    @property
    def shown_action(self) -> Any:
        """The next of the lesson's own actions that can be played, if any."""
        if self.is_done or self.match.to_move != LEARNER or not self.lesson.show:
            return None
        if self.lesson.refused:
            return self.match.game.parse(self.lesson.show[0])
        played = self._played(by_learner=True)
        legal = (self._legal(text) for text in self.lesson.show if text not in played)
        return next((action for action in legal if action is not None), None)

    def reply(self) -> Any:
        """The rival's action as the lesson has it, or None to let the bot choose."""
        left = self.lesson.replies[len(self._played(by_learner=False)) :]
        return self._legal(left[0]) if left else None

    def lets_play(self, action: Any) -> bool:
        """Once the lesson's own way is closed, anything goes, so that nobody is ever stuck."""
        text = self.match.game.format(action)
        skips = not self._played(by_learner=True) and self.lesson.is_skipped_by(text)
        if self.lesson.allows(text) and not skips:
            return True
        if self.lesson.show and not self.is_done and self.shown_action is None:
            return True
        key = "tutorial-not-now" if self.lesson.show else "tutorial-read-first"
        self.table.app.notices.post(Notice(say(key)))
        return False

    def note_refusal(self, refusal: Refusal) -> None:
        self._was_refused = self._was_refused or refusal.code == self.lesson.refused
        self.table.refresh()

    def follow_cursor(self) -> None:
        if self.match.cursor < self.starts[-1]:
            self.starts = [start for start in self.starts if start <= self.match.cursor]
            self._was_refused = False

    def update(self, at_rest_for: float) -> None:
        waiting = self.table.session.bot_to_move or at_rest_for < PAUSE_BETWEEN_LESSONS
        if self.is_done and not (waiting or self.is_last or self.lesson.refused):
            self.go_on()

    def go_on(self) -> None:
        lesson = self.tutorial.lessons[len(self.starts)]
        self._was_refused = False
        self.table.app.notices.drop_news()
        if lesson.position or lesson.dice:
            position = self.match.document() | lesson.position if lesson.position else None
            try:
                self.table.edit(position, verb="lesson", dice=list(lesson.dice))
            except Fault as fault:
                self.table.app.report(fault)
        self.starts.append(self.match.cursor)
        self.table.sound("win" if self.match.to_move is None else "chime")
        self.table.refresh()

    def paint(self, surface: Surface) -> None:
        """The frame round the widget that the lesson starts from."""
        begun = self.is_done or self._played(by_learner=True)
        if self.lesson.point and not begun and (widget := self.table.find(self.lesson.point)):
            paint_plate(surface, POINTER, widget.rect.inflate(px(theme.S), px(theme.S)))

    def card(self) -> Widget:
        key = f"tutorial-{self.tutorial.game}-{self.lesson.name}"
        count = say("tutorial-count", number=len(self.starts), count=len(self.tutorial.lessons))
        text = say(f"{key}-text", keys=self.table.by_keyboard)
        done = chip(say("tutorial-well-done"), theme.GREEN, icon_name="check") if self.is_done else None
        column = Column(
            Row(Label(count, theme.CAPITALS.coloured(theme.INK_SOFT), lines=1).growing(), done),
            Label(say(key), theme.HEADING.coloured(theme.INK)).named("lesson"),
            Label(text, theme.BODY.coloured(theme.INK_SOFT, theme.INK)).named("lesson-text"),
            Flow(*self._buttons(), gap=theme.XS, align="end"),
            gap=theme.XS + 2,
        )
        return Box(column, theme.PAPER_PLATE, theme.M).named(CARD_KEY)

    def _buttons(self) -> list[Widget]:
        height = theme.SMALL_BUTTON_HEIGHT
        leave = partial(routes.show_menu, self.table.app, self.table.game_name)
        if self.is_last:
            menu = Button(say("ui-main-menu"), leave, look=ON_PAPER, height=height).named("lesson-leave")
            play = Button(say("tutorial-play-on"), self.table.end_tutorial, look=PRIMARY, height=height)
            return [menu, play.named("lesson-next")]
        if self.awaits_next:
            return [Button(say("tutorial-next"), self.go_on, "right", PRIMARY, height).named("lesson-next")]
        if (action := self.shown_action) is not None:
            show = partial(self.table.play, action)
            return [Button(say("tutorial-show-me"), show, look=ON_PAPER, height=height).named("lesson-show")]
        return []
