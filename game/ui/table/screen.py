"""The table: a match, and the way from each gesture, bot or undo to its next picture."""

from functools import partial
from pathlib import Path
from typing import Any

from pygame import Rect, Surface

from game.core.events import Event, seen_by
from game.core.match import FREE_HAND, AnyMatch, Step
from game.core.messages import Refusal, Wording, say
from game.files.rules_page import rule_title
from game.files.tutorials import Tutorial
from game.ui.app import App
from game.ui.boards import board_class
from game.ui.context import CONTEXT
from game.ui.keys import ARROWS, Key
from game.ui.kit.buttons import PRIMARY
from game.ui.kit.widget import Command, Tip, Widget
from game.ui.notices import Notice
from game.ui.screens.dialog import Answer, Question
from game.ui.table import bars, commands
from game.ui.table.cloth_screen import ClothScreen
from game.ui.table.coach import CARD_KEY, Coach
from game.ui.table.dragging import BOARD_KEY
from game.ui.table.free_hand.mode import FreeHand
from game.ui.table.history import History
from game.ui.table.keeper import Keeper
from game.ui.table.log import Log
from game.ui.table.opponents import Opponents
from game.ui.table.session import Session
from game.ui.table.timeline import Timeline

ENDING_PAUSE = 0.5


class TableScreen(ClothScreen):
    def __init__(
        self, app: App, match: AnyMatch, source: Path | None = None, tutorial: Tutorial | None = None
    ) -> None:
        super().__init__(app)
        self.match = match
        self.game_name = match.game.box.name
        board_type = board_class(self.game_name)
        self.session = Session(match, board_type.secret_hands)
        self.session.hands.mode = app.settings.hands
        self.board = board_type(self, match.game)
        self.session.is_decision = self.board.is_decision
        self.lay_cloth(self.board)
        self.history = History(self.session, self.board)
        self.log = Log(self.history, self.go_to)
        self.timeline = Timeline(self.history, self.go_to)
        self.keeper = Keeper(app, match, self.stage, source, paused=tutorial is not None)
        self.coach = Coach(self, tutorial) if tutorial else None
        self.session.asks_before_undo = tutorial is None
        self.opponents = Opponents(self)
        self.free_hand: FreeHand | None = None
        self.ending_shown = match.to_move is None
        self._opening = source is None and match.last == 0
        self._is_finished = match.to_move_at(match.last) is None
        self._ending_due = False
        self._last_change = CONTEXT.now
        self._key_down: Key | None = None
        self._built_for_keys = False

    # What a board may ask

    def play(self, action: Any) -> bool:
        if refusal := self.session.check(action):
            self.refuse(refusal)
            return False
        if self.coach and not self.coach.lets_play(action):
            return False
        self.overlay.hush(self.pointer)
        if self.session.repeats_the_future(action):
            self.commit(action)
        else:
            self.ask_before_returning(self.match.cursor, partial(self.commit, action))
        return True

    def refuse(self, refusal: Refusal) -> None:
        link = (say("ui-read-rule", rule=refusal.rule), partial(commands.show_rules, self, refusal.rule))
        self.app.notices.post(Notice(refusal.message(self.game_name), True, link, refusal.rule))
        self.sound("refuse")
        if self.coach:
            self.coach.note_refusal(refusal)

    def refusal_tip(self, refusal: Refusal, footer: Wording = "") -> Tip:
        title = rule_title(self.game_name, CONTEXT.texts.language, refusal.rule)
        return Tip(title, refusal.message(self.game_name), refusal.rule, refused=True, footer=footer)

    # Moving through the match

    def commit(self, action: Any) -> None:
        branches = self.session.in_the_past and not self.session.repeats_the_future(action)
        self.show_new_step(self.session.play(action), branches)

    def show_new_step(self, step: Step[Any], branches: bool) -> None:
        was_finished, self._is_finished = self._is_finished, self.match.to_move_at(self.match.last) is None
        self.keeper.played()
        # A bot moves too soon for anyone to have read the news.
        if step.action == FREE_HAND or self.session.is_person(self.match.to_move_at(self.match.cursor - 1)):
            self.app.notices.drop_news()
        leaves_result = was_finished and (branches or step.action == FREE_HAND)
        if (branches or leaves_result) and self.coach is None:
            self.app.notices.post(Notice(say("ui-result-stands" if leaves_result else "ui-branched")))
        self._show(seen_by(step.events, self.session.hands.listener))
        self._ending_due = self.match.to_move is None and self.free_hand is None

    def _show(self, events: list[Event]) -> None:
        self._last_change = CONTEXT.now
        self.ending_shown = self._ending_due = False
        self.stage.tool.cancel()
        self.opponents.drop_hint()
        scenery = self.board.scenery()
        self.board.show(self.session.view, [each for each in events if each.type != FREE_HAND])
        if self.board.scenery() != scenery:
            self.stage.forget_pictures()
        if self.free_hand:
            self.free_hand.look_again()
        self._aim()
        self.refresh()

    def go_to(self, index: int) -> None:
        if self.coach and index > self.match.cursor:
            return
        forward = index == self.match.cursor + 1
        self.session.go_to(index)
        # A refusal may name a card of the hand that has just been put down.
        self.app.notices.drop_news()
        if self.coach:
            self.coach.follow_cursor()
        self.keeper.keep()
        self.overlay.clear()
        events = self.match.steps[self.match.cursor].events if forward else ()
        self._show(seen_by(events, self.session.hands.listener))

    def undo(self) -> None:
        if (target := self.session.undo_target()) is not None:
            self.ask_before_returning(target, partial(self.go_to, target))

    def redo(self) -> None:
        if (target := self.session.redo_target()) is not None:
            self.go_to(target)

    def ask_before_returning(self, index: int, go_on: Command) -> None:
        if not self.session.must_ask_to_return_to(index):
            go_on()
            return

        def agree(ask_again: bool) -> None:
            self.session.asks_before_undo = ask_again
            self.session.agree_to_return_to(index)
            go_on()

        always = Answer("undo-always", say("ui-undo-always"), partial(agree, False))
        once = Answer("undo-once", say("ui-undo-once"), partial(agree, True), PRIMARY)
        self.stage.tool.cancel()
        title, body = say("ui-undo-question"), say("ui-undo-explanation")
        # In French, Cancel and Undo are the same word.
        self.app.open(Question(self.app, title, body, always, once, cancel=say("ui-undo-stay")))

    def take_up_hand(self) -> None:
        self.session.hands.take_up()
        self.overlay.hush(self.pointer)
        self._show([])

    def start_free_hand(self) -> None:
        if editables := self.board.editables():
            self.board.cancel()
            self.board.aim(None)
            self.session.free = True
            self.stage.tool = self.free_hand = FreeHand(self, editables)
            self._show([])
            self.free_hand.begin()

    def end_free_hand(self) -> None:
        self.session.free = False
        self.stage.tool, self.free_hand = self.board, None
        self.session.hands.put_down()
        self._show([])

    def dismiss_coach(self) -> None:
        """The tutorial's game goes on as an ordinary one, or if it is over, a new one starts."""
        if self.match.to_move is None:
            commands.rematch(self)
        else:
            self.coach, self.keeper.paused = None, False
            self.refresh()

    def play_on(self) -> None:
        self.session.play_on()
        self.refresh()

    def pause(self) -> None:
        self.session.paused = True
        self.refresh()

    def show_ending(self, shown: bool) -> None:
        self.ending_shown, self._ending_due = shown, False
        if shown and self.by_keyboard:
            self.attention.focused = "ending-rematch"
        self.refresh()

    def update(self) -> None:
        if self._built_for_keys != self.by_keyboard:
            self.refresh()
        self.lay_out()
        if self._opening:
            self._opening = False
            self._show(seen_by(self.match.steps[0].events, self.session.hands.listener))
        self.overlay.update()
        if self.free_hand is None:
            self.board.update()
        at_rest_for = CONTEXT.now - max(CONTEXT.moving_until, self._last_change)
        self.keeper.update(busy=at_rest_for < 0 or self.stage.tool.holding or self.pressed is not None)
        if self.coach:
            self.coach.update(at_rest_for)
        elif self._ending_due and at_rest_for >= ENDING_PAUSE and not self.overlay.announcing:
            self.show_ending(True)
            self.sound("win")
        self.opponents.update(at_rest_for)

    def evidence(self) -> tuple[AnyMatch | None, str | None]:
        return self.match, self.session.attempt

    def calm_down(self) -> None:
        """The bots wait too, since it may be a bot's action that failed."""
        self.session.paused = self.session.bot_to_move
        self.session.attempt = None
        self.overlay.clear()
        self._show([])
        super().calm_down()

    def ask_before_leaving(self, then: Command) -> None:
        commands.leave(self, then)

    def leave(self) -> None:
        self.opponents.thinker.stop()
        self.board.show(self.session.view, [])
        self.lay_out()
        self.keeper.leave()

    # Drawing

    def build(self) -> Widget:
        self._built_for_keys = self.by_keyboard
        self.history.catch_up()
        return bars.table_layout(self)

    def floating_notice(self) -> None:
        """It is in the side panel, where it hides nothing."""

    def restyle(self) -> None:
        self.stage.forget_pictures()
        self.overlay.clear()
        self.session.hands.mode = self.app.settings.hands
        self.board.show(self.session.view, [])
        super().restyle()

    def kept_in_sight(self) -> list[Rect]:
        lesson = self.find(CARD_KEY) if self.coach else None
        return [lesson.rect] if lesson else []

    def paint_above(self, surface: Surface) -> None:
        self.opponents.paint_hint(surface)
        if self.coach:
            self.coach.paint(surface)
        super().paint_above(surface)

    # Keys

    def key_down(self, key: Key) -> None:
        repeats, self._key_down = key == self._key_down, key
        if repeats and key.confirms and self.session.hands.covered:
            # The key that ended one player's turn must not take up the other's hand.
            return
        if self.find(self.attention.focused) is None:
            self.attention.focused = BOARD_KEY
        super().key_down(key)

    def key_up(self, key: Key) -> None:
        self._key_down = None
        self.stage.tool.key_up(key)

    def shortcut(self, key: Key) -> bool:
        steers = key.confirms or key.name in ARROWS
        if self.board_view.camera_key(key) or commands.shortcut(self, key):
            return True
        if steers and self.attention.focused != BOARD_KEY:
            return False
        if key.confirms and (go_on := self._way_on()):
            self.use_keyboard()
            go_on()
            return True
        self.overlay.wake()
        was_by_keyboard, self.attention.by_keyboard = self.by_keyboard, self.by_keyboard or steers
        used = self.stage.tool.key_down(key)
        self.attention.by_keyboard = self.by_keyboard if used else was_by_keyboard
        return used or steers

    def _way_on(self) -> Command | None:
        """What Enter does while the table waits for something other than a move."""
        if self.free_hand:
            return None
        if self.session.hands.covered:
            return self.take_up_hand
        if self.coach and self.coach.awaits_next:
            return self.coach.go_on
        if self.session.bot_to_move and not self.session.bot_is_due:
            return self.play_on
        if self.match.to_move is None and self.coach and self.coach.is_last:
            return partial(self.focus, "lesson-next")
        return None
