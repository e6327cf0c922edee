"""The bots at the table: their moves, at the chosen pace, and the hint that the strongest of them gives."""

from functools import partial
from typing import TYPE_CHECKING, Any

from pygame import Surface

from game.bots import bots_of, suggest
from game.bots.process import Thought, thinking_for
from game.catalogue import CATALOGUE
from game.core.messages import Fault, Wording, say
from game.core.tasks import Act, Pick
from game.files.processes import Worker
from game.ui.notices import Notice
from game.ui.table.house.hints import paint_suggestion, suggestion

if TYPE_CHECKING:
    from game.ui.table.screen import TableScreen

PAUSES = {"slow": 1.2, "steady": 0.45, "fast": 0.0}
MOST_RESTARTS = 2


class Bots:
    def __init__(self, table: "TableScreen") -> None:
        self.table = table
        self.match = table.match
        self.worker: Worker | None = None
        self._asked: tuple[object, str] = (None, "")
        self.gives_hints = CATALOGUE[table.match.game.box.name].has("bots")
        self.hint: Any = None
        self._hint_wording: Wording = ""
        self._hint_notice: Notice | None = None
        self._hint_wanted = False
        self._deaths = 0

    def update(self, at_rest_for: float) -> None:
        session = self.table.session
        if session.bot_is_due:
            action = self._move()
            pace = "slow" if self.table.lessons else self.table.app.settings.bot_pace
            being_read = self.table.overlay.announcing and pace != "fast"
            if action is not None and at_rest_for >= PAUSES[pace] and not being_read:
                self.table.commit(action)
        elif self._hint_wanted and (thought := self._think("hard", explain=True)):
            self._show_hint(thought)
        elif self.is_offering_hint and self._offer() != self._hint_notice:
            self._post(self._offer())

    def _move(self) -> Any:
        if self.table.lessons and (reply := self.table.lessons.reply()) is not None:
            return reply
        thought = self._think(self.table.session.setup.seats[self.match.to_move or 0].kind)
        return None if thought is None else self.match.game.parse(thought.action)

    def _think(self, level: str, explain: bool = False) -> Thought | None:
        if self._deaths > MOST_RESTARTS:
            return Thought(self.match.game.format(suggest(self.match, "random")), None)
        levels = list(bots_of(self.table.game_name))
        answer = self.answer(level if level in levels else levels[-1], explain)
        if not isinstance(answer, Fault):
            return answer
        self.stop()
        self._deaths += 1
        key = "ui-bot-replaced" if self._deaths > MOST_RESTARTS else "ui-bot-restarted"
        self.table.app.notices.post(Notice(say(key), warning=True))
        return None

    def answer(self, level: str, explain: bool = False) -> Thought | Fault | None:
        """A bot's action for the present step, or None while it thinks in its own process."""
        match, step = self.match, self.match.steps[self.match.cursor]
        prepare = None if self.worker else partial(thinking_for, match.game.setup)
        self.worker = self.worker or Worker()
        if prepare or self._asked[0] is not step or self._asked[1] != level:
            self._asked = step, level
            self.worker.ask(match.view(match.to_move), level, match.bot_seed(), explain, prepare=prepare)
        answer: Thought | Fault | None = self.worker.answer()
        return answer

    def stop(self) -> None:
        if self.worker:
            self.worker.end()
        self.worker = None

    def ask_for_hint(self) -> None:
        if self.gives_hints and self.table.session.can_act and self._deaths <= MOST_RESTARTS:
            self._hint_wanted, self.hint = True, None
            self._post(Notice(say("ui-hint-coming"), lasting=True))

    def _post(self, notice: Notice) -> None:
        self._hint_notice = notice
        self.table.app.notices.post(notice)

    def _is_shared(self, action: object) -> bool:
        """A game may ask for a `pick` of its own, which its board shows."""
        return isinstance(action, Act) or (isinstance(action, Pick) and self.table.session.choice is not None)

    def describe(self, action: Any, has_reason: bool) -> Wording:
        if self._is_shared(action):
            return suggestion(self.table, action, has_reason)
        return self.table.board.describe(action)

    def _show_hint(self, thought: Thought) -> None:
        self._hint_wanted, self.hint = False, self.match.game.parse(thought.action)
        what = self.describe(self.hint, has_reason=bool(thought.reason))
        self._hint_wording = say("ui-hint-given", what=what, why=thought.reason or "")
        self._post(self._offer())

    def _offer(self) -> Notice:
        """Even a hint that names no card, such as to give up, tells what the hand lacks."""
        is_secret = self.table.session.hands.face_down
        wording = say(f"{self.table.game_name}-face-down-hint") if is_secret else self._hint_wording
        return Notice(wording, link=(say("ui-play-it"), self._play_hint), lasting=True)

    def _play_hint(self) -> None:
        self.table.play(self.hint)

    @property
    def is_offering_hint(self) -> bool:
        return self.hint is not None and self.table.app.notices.current == self._hint_notice

    def drop_hint(self) -> None:
        """A hint is for one decision, and may tell of a secret hand."""
        self._hint_wanted, self.hint = False, None
        if self._hint_notice in self.table.app.notices.queue:
            self.table.app.notices.drop_news()

    def paint_hint(self, surface: Surface) -> None:
        lessons = self.table.lessons
        action = lessons.shown_action if lessons and self.hint is None else self.hint
        if action is not None and not self.table.session.hands.face_down:
            self.paint_ghost(surface, action)

    def paint_ghost(self, surface: Surface, action: Any) -> None:
        if self._is_shared(action):
            paint_suggestion(self.table, surface, action)
        else:
            surface.set_clip(self.table.stage.box)
            self.table.board.paint_suggestion(surface, self.table.camera, action)
            surface.set_clip(None)
