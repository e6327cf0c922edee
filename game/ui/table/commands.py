"""The table's commands that are no move in the game, and their keys."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from game.catalogue import CATALOGUE, FOR_A_REVIEW
from game.core.chance import Chance
from game.core.messages import say
from game.core.setup import HUMAN
from game.files.saves import SUFFIX, saves_folder
from game.ui.context import CONTEXT
from game.ui.keys import Key
from game.ui.kit.buttons import PRIMARY
from game.ui.kit.widget import Command
from game.ui.notices import LINK_KEY, Notice
from game.ui.screens import gallery, routes, searching
from game.ui.screens.browser import ask_to_save
from game.ui.screens.dialog import Answer, Entry, Question, open_popup
from game.ui.screens.rules_page import RulesPage
from game.ui.screens.saved_games import SavedGames
from game.ui.table import notes, players, rules_off
from game.ui.table.dragging import BOARD_KEY
from game.ui.table.log_text import save_log

if TYPE_CHECKING:
    from game.ui.table.screen import TableScreen


def show_rules(table: "TableScreen", rule: str = "") -> None:
    table.stage.cursor.cancel()
    table.app.open(RulesPage(table.app, table.game_name, table.session.setup, rule))


def search_rules(table: "TableScreen") -> None:
    show_rules(table)
    table.app.top.focus(searching.FIELD)


def show_gallery(table: "TableScreen") -> None:
    table.stage.cursor.cancel()
    gallery.show_gallery(table.app, table.session.match.game, table.session.match.state)


def show_rules_in_question(table: "TableScreen") -> None:
    """The rules, at the one that a callout or a refusal on the screen cites."""
    cited = table.shown_tip() or table.app.notices.current
    show_rules(table, cited.rule if cited else "")


def fit(table: "TableScreen") -> None:
    table.look_at(table.board.area())


def toggle_sound(table: "TableScreen") -> None:
    table.app.change_settings(muted=not table.app.settings.muted)


def save_as(table: "TableScreen") -> None:
    name = CONTEXT.texts.plain(say(f"{table.game_name}-title"))
    ask_to_save(table.app, say("ui-save-title"), SUFFIX, table.saver.save_as, saves_folder(), name)


def leave(table: "TableScreen", then: Command) -> None:
    """Ask first if the game is on no disk."""
    if not table.saver.is_at_risk():
        then()
        return
    answers = (
        Answer("leave-anyway", say("ui-leave-anyway"), then),
        Answer("save-as", say("ui-save-as"), partial(save_as, table), PRIMARY),
    )
    table.app.open(Question(table.app, say("ui-unsaved-question"), say("ui-game-not-saved"), *answers))


def go_to_menu(table: "TableScreen") -> None:
    leave(table, partial(routes.show_menu, table.app, table.game_name))


def rematch(table: "TableScreen") -> None:
    again = partial(routes.show_new_match, table.app, table.board.game)
    leave(table, table.box_in_play.start_again if table.box_in_play else again)


def _has_review(table: "TableScreen") -> bool:
    return CATALOGUE[table.game_name].has(*FOR_A_REVIEW) and not table.lessons


def can_review(table: "TableScreen") -> bool:
    """The review sees every hand, so it is not for someone who is still playing a game with secrets."""
    match = table.match.main or table.match
    if not _has_review(table) or match.last == 0:
        return False
    if table.match.main or match.to_move_at(match.last) is None:
        return True
    # A seat that was handed to a bot can be taken back.
    played = {match.player_at(index) for index in range(match.last + 1) if match.kind_at(index) == HUMAN}
    if table.session.only_bots_play and played <= set(table.session.resigned):
        return True
    game, states = match.game, (step.state for step in match.steps)
    hidden = (game.imagine(game.view(each, None), Chance(0)) != each for each in states)
    return not (table.board.secret_hands or any(hidden))


def show_review(table: "TableScreen") -> None:
    """From a variation, it is the review of the game itself."""
    leave(table, lambda: routes.show_review(table.app, table.match, table.saver.source_to_go_on()))


def _review_entries(table: "TableScreen") -> Iterator[Entry]:
    if can_review(table):
        label = say("review-back" if table.match.main else "review-title")
        yield Entry("review", label, partial(show_review, table), say("review-help"), "rise")
    elif _has_review(table) and table.match.last:
        explain = partial(table.app.notices.post, Notice(say("review-not-yet")))
        yield Entry("review", say("review-title"), explain, say("review-not-yet"), "lock")


def _start_again(table: "TableScreen") -> None:
    if table.lessons:
        routes.show_tutorial(table.app, table.lessons.tutorial)
    else:
        rematch(table)


def _hint_by_key(table: "TableScreen") -> None:
    """A second press goes to the button that plays the hint, which is many Tabs away."""
    if table.bots.is_offering_hint:
        table.focus(LINK_KEY)
    else:
        table.bots.ask_for_hint()


def _optional_entries(table: "TableScreen") -> Iterator[Entry]:
    if not (table.free_hand or table.lessons) and table.board.editables():
        note = say("free-help-secret" if table.board.secret_hands else "free-help")
        yield Entry("free-hand", say("free-title"), table.start_free_hand, note, "pencil")
    if rules_off.is_offered(table.game_name) and not table.lessons:
        take_off = partial(rules_off.take_off, table)
        yield Entry("rules-off", say("rulesoff-title"), take_off, say("rulesoff-help"), "unlock")
    if table.board.has_briefing or table.session.setup.level.text("briefing", CONTEXT.texts.language):
        yield Entry("briefing", say("ui-briefing"), table.show_briefing, icon_name="book")


def show_menu(table: "TableScreen") -> None:
    app = table.app
    table.stage.cursor.cancel()
    kept = "ui-game-not-saved" if table.saver.is_at_risk() else "ui-game-is-saved"
    saved = say("ui-tutorial-not-saved" if table.lessons else kept)
    controls = partial(show_rules, table, RulesPage.CONTROLS)
    entries = [
        Entry("save-as", say("ui-save-as"), partial(save_as, table), icon_name="save", shortcut="Ctrl+S"),
        Entry("menu-save-log", say("log-save"), partial(save_log, app, table.history), icon_name="save"),
        Entry("open", say("ui-open"), partial(routes.browse, app), icon_name="folder", shortcut="Ctrl+O"),
        Entry("saved-games", say("ui-saved-games"), lambda: app.open(SavedGames(app)), icon_name="hourglass"),
        None,
        *(() if table.session.is_review else _review_entries(table)),
        *(() if table.session.is_review else players.menu_entries(table)),
        *_optional_entries(table),
        Entry("controls", say("ui-controls"), controls, icon_name="keys"),
        Entry("rematch", say("ui-start-again"), partial(_start_again, table), icon_name="rotate"),
        Entry("main-menu", say("ui-main-menu"), partial(go_to_menu, table), saved, "home"),
        Entry("quit", say("ui-quit"), table.close_window, icon_name="cross", shortcut="Ctrl+Q"),
    ]
    if app.way_back:
        label, command, icon_name = app.way_back
        entries[:0] = [Entry("menu-way-back", label, command, icon_name=icon_name), None]
    open_popup(app, "menu", entries)


def escape(table: "TableScreen") -> None:
    """Back out of one thing at a time."""
    if table.stage.cursor.cancel():
        return
    if table.app.notices.current:
        table.app.notices.dismiss()
    elif table.ending_shown:
        table.show_ending(False)
    elif table.attention.focused != BOARD_KEY:
        table.focus(BOARD_KEY)
    else:
        table.attention.by_keyboard = True
        show_menu(table)


def shortcut(table: "TableScreen", key: Key) -> bool:
    with_ctrl: dict[str, Command] = {
        "z": table.redo if key.shift else table.undo,
        "y": table.redo,
        "n": partial(notes.edit_note, table),
        "f": partial(search_rules, table),
        "s": partial(save_as, table),
        "o": partial(routes.browse, table.app),
        "q": table.close_window,
    }
    alone: dict[str, Command] = {
        "f1": partial(show_rules_in_question, table),
        "f": partial(fit, table),
        "h": partial(_hint_by_key, table),
        "m": partial(toggle_sound, table),
        "escape": partial(escape, table),
    }
    command = (with_ctrl if key.ctrl else alone).get(key.name)
    if command:
        command()
    return command is not None
