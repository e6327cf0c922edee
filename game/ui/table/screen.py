"""The table: a match, and the way from each gesture, bot or undo to its next picture."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

from pygame import FRect, Surface

from game.core.events import Event
from game.core.events import FreeHand as FreeHandEvent
from game.core.match import AnyMatch
from game.core.messages import BY_A_HOUSE_RULE, Refusal, Wording, say
from game.core.protocol import Json
from game.core.setup import Seat
from game.files.rules_page import rule_title
from game.files.tutorials import Tutorial
from game.ui.app import App
from game.ui.boards import board_class
from game.ui.boards.illustrator import Exhibit
from game.ui.context import CONTEXT
from game.ui.keys import Key
from game.ui.kit.buttons import PRIMARY
from game.ui.kit.tips import rule_link
from game.ui.kit.widget import HOUSE_RULE, Command, Pixel, Tip, Widget
from game.ui.notices import Notice
from game.ui.screens.backdrop import Cloth
from game.ui.screens.box_editor import box_editor_of
from game.ui.screens.briefing import BriefingDialog
from game.ui.screens.dialog import Answer, Question
from game.ui.screens.gallery import show_pile
from game.ui.screens.rules_page import RulesPage
from game.ui.screens.scores import Scores
from game.ui.table import bars, commands, ending, players, shortcuts
from game.ui.table.autoplay import Autoplay
from game.ui.table.bots import Bots
from game.ui.table.camera import Camera
from game.ui.table.dragging import BOARD_KEY, BoardView, Handle
from game.ui.table.frame import StageFrame
from game.ui.table.free_hand import FreeHand
from game.ui.table.history import History
from game.ui.table.house import bar as house_bar
from game.ui.table.house import messages
from game.ui.table.house.counters import Counters
from game.ui.table.input import TableInput
from game.ui.table.lessons import CARD_KEY, Lessons
from game.ui.table.log import Log
from game.ui.table.notes import edit_note
from game.ui.table.overlay import Overlay
from game.ui.table.saver import Saver
from game.ui.table.session import Session
from game.ui.table.stage import Stage
from game.ui.table.timeline import Timeline

ENDING_PAUSE = 0.5
TIME_TO_LOOK_AWAY = 2.0


def _cited(refusal: Refusal) -> str:
    """Where the rules page has its rule."""
    return HOUSE_RULE + refusal.rule if refusal.code in BY_A_HOUSE_RULE else refusal.rule


class TableScreen(TableInput):
    """Its board knows it only as a `Table`."""

    def __init__(
        self, app: App, match: AnyMatch, source: Path | None = None, tutorial: Tutorial | None = None
    ) -> None:
        super().__init__(app)
        self.match = match
        self.game_name = match.game.box.name
        board_type = board_class(self.game_name)
        self.session = self.seat = Session(match, board_type.secret_hands)
        self.session.hands.mode = app.settings.hands
        self.overlay = Overlay(app.speaker)
        self.sound, self.announce = self.overlay.sound, self.overlay.announce
        self.counters = Counters(self)
        self.has_house_bar = house_bar.is_wanted(match.game.setup)
        self.board = board_type(self, match.game)
        self.stage = Stage(self.board, Cloth(self.board.cloth))
        self.stage.cursor = self.board.cursor
        self.frame = StageFrame(self, self.stage, right_click=lambda: self.stage.cursor.right_click())
        self.board_view = BoardView(self.stage)
        self.history = History(self.session, self.board)
        self.log = Log(self.history, self.go_to, partial(edit_note, self))
        self.timeline = Timeline(self.history, self.go_to, partial(edit_note, self))
        self.saver = Saver(app, match, self.stage, source, paused=tutorial is not None)
        self.lessons = Lessons(self, tutorial) if tutorial else None
        self.session.asks_before_undo = tutorial is None
        self.bots = Bots(self)
        self.autoplay = Autoplay(self)
        self.free_hand: FreeHand | None = None
        editor = box_editor_of(app, self.game_name)
        self.box_in_play = editor.at_table(self) if editor else None
        self.scores = Scores(app)
        self.ending_shown = match.to_move is None
        self._opening = source is None and match.last == 0
        self._is_finished = match.to_move_at(match.last) is None
        self.ending_due = False
        self._last_change = CONTEXT.now
        self._key_down: Key | None = None
        self._built_for_keys = False

    # What a board may ask

    @property
    def camera(self) -> Camera:
        return self.stage.camera

    def drop_refusal(self) -> None:
        if any(notice.rule for notice in self.app.notices.queue):
            self.app.notices.drop_news()

    def look_at(self, area: FRect) -> None:
        self.stage.look_at(area)
        self.app.redraw()

    def handle(self, child: Widget, pick_up: Command, held: bool = False) -> Widget:
        return Handle(child, self.board_view, pick_up, held, partial(self.focus, BOARD_KEY))

    def play(self, action: Any) -> bool:
        if refusal := self.session.check(action):
            self.refuse(refusal)
            return False
        if self.lessons and not self.lessons.lets_play(action):
            return False
        self.overlay.hush(self.pointer)
        if self.session.repeats_the_future(action):
            self.commit(action)
        else:
            self.ask_before_returning(self.match.cursor, partial(self.commit, action))
        return True

    def refuse(self, refusal: Refusal) -> None:
        rule = _cited(refusal)
        link = (rule_link(rule), partial(commands.show_rules, self, rule))
        self.app.notices.post(Notice(refusal.message(self.game_name), True, link, rule))
        self.sound("refuse")
        if self.lessons:
            self.lessons.note_refusal(refusal)

    def refusal_tip(self, refusal: Refusal, held: bool) -> Tip:
        footer = say("ui-let-go") if held and not self.by_keyboard else ""
        rule = _cited(refusal)
        title = rule_title(self.game_name, CONTEXT.texts.language, rule)
        return Tip(title, refusal.message(self.game_name), rule, refused=True, footer=footer)

    def counters_of(self, owner: int | str) -> Widget | None:
        return self.counters.beside(owner)

    def seat_button(self, seat: int, name: Widget) -> Widget:
        return players.seat_button(self, seat, name)

    def change_seat(self, seat: int, now: Seat) -> None:
        self.session.change_seat(seat, now)
        self.saver.played()
        self.app.ledger.look_again()
        self.history.retell()
        # A refusal or a banner may tell of a hand that has just been put down.
        self.app.notices.drop_news()
        self.overlay.clear()
        ending_shown = self.ending_shown
        self._show([])
        self.ending_shown = ending_shown

    # Moving through the match

    def commit(self, action: Any) -> None:
        branches = self.session.in_the_past and not self.session.repeats_the_future(action)
        self.session.play(action)
        self._show_new_step(branches, is_edit=False)

    def edit(self, position: Json | None, **what: Any) -> None:
        """A step outside the rules. Raises Fault for nonsense."""
        branches = self.session.in_the_past
        self.session.edit(position, **what)
        self._show_new_step(branches, is_edit=True)

    def _show_new_step(self, branches: bool, is_edit: bool) -> None:
        was_finished, self._is_finished = self._is_finished, self.match.to_move_at(self.match.last) is None
        self.saver.played()
        if self._is_finished:
            self.app.ledger.look_again()
        # A bot moves too soon for anyone to have read the news.
        if is_edit or self.session.is_person(self.match.player_at(self.match.cursor)):
            self.app.notices.drop_news()
        leaves_result = was_finished and (branches or is_edit)
        if (branches or leaves_result) and self.lessons is None:
            self.app.notices.post(Notice(say("ui-result-stands" if leaves_result else "ui-branched")))
        self._show(self.session.events_at(self.match.cursor))
        self.ending_due = self.match.to_move is None and not (self.free_hand or self.lessons)

    def _show(self, events: list[Event]) -> None:
        self._last_change = CONTEXT.now
        self.ending_shown = self.ending_due = self.autoplay.has_looked = False
        self.stage.cursor.cancel()
        self.bots.drop_hint()
        scenery = self.board.scenery()
        self.board.show(self.session.view, [each for each in events if not isinstance(each, FreeHandEvent)])
        if self.board.scenery() != scenery:
            self.stage.forget_pictures()
        self.counters.look_again()
        for saying in messages.sayings(self.session.setup, events):
            self.overlay.tell(saying.title(self.board, self.session.view), saying.text)
        if self.free_hand:
            self.free_hand.look_again()
        self._aim()
        self.refresh()

    def go_to(self, index: int) -> None:
        if self.lessons and index > self.match.cursor:
            return
        forward = index == self.match.cursor + 1
        self.session.go_to(index)
        # A refusal may name a card of the hand that has just been put down.
        self.app.notices.drop_news()
        if self.lessons:
            self.lessons.follow_cursor()
        self.saver.keep()
        self.overlay.clear()
        self._show(self.session.events_at(self.match.cursor) if forward else [])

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
        self.stage.cursor.cancel()
        title, body = say("ui-undo-question"), say("ui-undo-explanation")
        # In French, Cancel and Undo are the same word.
        self.app.open(Question(self.app, title, body, always, once, cancel=say("ui-undo-stay")))

    def show_briefing(self, is_first: bool = False) -> None:
        if not self.board.has_briefing:
            commands.show_rules(self, RulesPage.BRIEFING)
            return
        self.stage.cursor.cancel()
        level, show_rules = (
            self.session.setup.level,
            partial(commands.show_rules, self, RulesPage.INTRODUCTION),
        )
        self.app.open(BriefingDialog(self.app, level, self.board.briefing, show_rules, is_first))

    def browse(self, title: Wording, newest_first: Sequence[Exhibit]) -> None:
        self.stage.cursor.cancel()
        show_pile(self.app, title, newest_first)

    def take_up_hand(self) -> None:
        self.session.hands.take_up()
        self.overlay.hush(self.pointer)
        self._show([])

    def hide_hands(self) -> None:
        """Another player may be coming to the screen."""
        self.stage.cursor.cancel()
        if self.session.hands.shared and self.match.to_move is not None:
            self.session.hands.put_down()
            self.app.notices.drop_news()
            self._show([])

    def start_free_hand(self) -> None:
        if editables := self.board.editables():
            self.board.cursor.cancel()
            self.board.cursor.aim(None)
            self.session.free = True
            self.stage.tool = self.stage.cursor = self.free_hand = FreeHand(self, editables)
            self._show([])
            self.free_hand.begin()

    def end_free_hand(self) -> None:
        self.session.free = False
        self.stage.tool, self.stage.cursor, self.free_hand = self.board, self.board.cursor, None
        self.session.hands.put_down()
        self._show([])

    def end_tutorial(self) -> None:
        """The tutorial's game goes on as an ordinary one, or if it is over, a new one starts."""
        if self.match.to_move is None:
            commands.rematch(self)
        else:
            self.lessons, self.saver.paused = None, False
            self.refresh()

    def play_on(self) -> None:
        self.session.play_on()
        self.refresh()

    def pause(self) -> None:
        self.session.paused = True
        self.refresh()

    def show_ending(self, shown: bool) -> None:
        self.ending_shown, self.ending_due = shown, False
        if shown:
            ending.bring_last_move_into_view(self)
        if shown and self.by_keyboard:
            self.attention.focused = "ending-rematch"
        self.refresh()

    def update(self) -> None:
        if self._built_for_keys != self.by_keyboard:
            self.refresh()
        self.lay_out()
        if self._opening:
            self._opening = False
            self._show(self.session.events_at(0))
        self.overlay.update()
        self.scores.update()
        if self.free_hand is None:
            self.board.update()
            self.autoplay.update()
        at_rest_for = CONTEXT.now - max(CONTEXT.moving_until, self._last_change)
        self.saver.update(busy=at_rest_for < 0 or self.stage.cursor.holding or self.pressed is not None)
        if self.lessons:
            self.lessons.update(at_rest_for)
        elif self.ending_due and at_rest_for >= ENDING_PAUSE and not self.overlay.announcing:
            self.show_ending(True)
            self.sound("win")
        if self.session.hands.returning and CONTEXT.now - self._last_change >= TIME_TO_LOOK_AWAY:
            self.take_up_hand()
        self.bots.update(at_rest_for)

    def files_changed(self) -> None:
        self.app.ledger.look_again()
        super().files_changed()

    def watch_files(self) -> bool:
        return bool(self.box_in_play and self.box_in_play.watch_files())

    def take_together(self, paths: list[Path], pointer: Pixel) -> list[Path]:
        return self.box_in_play.take_dropped(paths, pointer) if self.box_in_play else paths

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
        self.bots.stop()
        self.board.show(self.session.view, [])
        self.lay_out()
        self.saver.leave()

    # Drawing

    def build(self) -> Widget:
        self._built_for_keys = self.by_keyboard
        self.history.catch_up()
        return bars.table_layout(self)

    def prompt_line(self) -> tuple[Wording, list[Widget]]:
        """The review has its own, as it has of the next two."""
        return bars.prompt_line(self)

    def panel(self) -> Widget:
        return self.board.panel()

    def timeline_bar(self) -> Widget:
        return bars.timeline_bar(self)

    def banner(self) -> Widget | None:
        """A strip over the board, which marks a variation."""
        return None

    def floating_notice(self) -> None:
        """It is in the side panel, where it hides nothing."""

    def restyle(self) -> None:
        self.stage.forget_pictures()
        self.overlay.clear()
        self.session.hands.mode = self.app.settings.hands
        self.board.show(self.session.view, [])
        super().restyle()

    def paint(self, surface: Surface) -> None:
        self.frame.paint(surface)

    def paint_above(self, surface: Surface) -> None:
        self.bots.paint_hint(surface)
        if self.lessons:
            self.lessons.paint(surface)
        lesson = self.find(CARD_KEY) if self.lessons else None
        self.overlay.paint(surface, self.stage, self._explanation(), in_sight=[lesson.rect] if lesson else [])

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
        self.stage.cursor.key_up(key)

    def shortcut(self, key: Key) -> bool:
        return shortcuts.route(self, key)
