"""The match in words: its log lines and its chapters, kept in step with it a step at a time."""

from game.core.events import seen_by
from game.core.match import FREE_HAND
from game.core.messages import Wording
from game.ui.table.board import AnyBoard, Chapter, LogLine
from game.ui.table.free_hand.narration import narrate_edit
from game.ui.table.session import Session


class Chronicle:
    def __init__(self, session: Session, board: AnyBoard) -> None:
        self.session = session
        self.board = board
        self.lines: list[tuple[int, LogLine]] = []
        """Each with the index of its step."""
        self.chapters: list[Chapter] = []
        """One for each step."""
        self.marks: list[tuple[int, Wording]] = []
        """The steps at which a chapter starts."""
        self._told: list[object] = []

    def catch_up(self) -> None:
        match = self.session.match
        known = min(len(self._told), len(match.steps))
        while known and self._told[known - 1] is not match.steps[known - 1]:
            known -= 1
        self._forget_from(known)
        for index, step in enumerate(match.steps[known:], start=known):
            view = match.game.view(step.state, None)
            events = seen_by(step.events, self.session.hands.listener)
            if step.action == FREE_HAND:
                lines = [narrate_edit(self.board.editables(), each) for each in events]
            else:
                lines = self.board.narrate(events, view)
            self.lines += [(index, line) for line in lines]
            chapter = self.board.chapter(view)
            if not self.marks or chapter.short != self.marks[-1][1]:
                self.marks.append((index, chapter.short))
            self.chapters.append(chapter)
            self._told.append(step)

    def _forget_from(self, index: int) -> None:
        del self._told[index:], self.chapters[index:]
        while self.lines and self.lines[-1][0] >= index:
            self.lines.pop()
        while self.marks and self.marks[-1][0] >= index:
            self.marks.pop()
