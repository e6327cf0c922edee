"""The editor's commands, their keys and its menu."""

from functools import partial
from typing import TYPE_CHECKING, Any

from game.core.messages import Fault, say
from game.core.setup import Seat
from game.files.setups import open_game
from game.ui.editor import exporting, filing
from game.ui.editor.details import DetailsDialog
from game.ui.editor.fields import LateField
from game.ui.editor.options import show_options
from game.ui.keys import Key
from game.ui.kit.buttons import PRIMARY
from game.ui.kit.widget import Command
from game.ui.notices import Notice
from game.ui.screens import routes
from game.ui.screens.dialog import Answer, Entry, Popup, Question, open_popup
from game.ui.screens.lobby import Lobby
from game.ui.screens.rules_page import RulesPage
from game.ui.screens.settings import SettingsDialog
from game.ui.table.dragging import BOARD_KEY

if TYPE_CHECKING:
    from game.ui.editor.screen import Editor

SWATCH_KEYS = "1234567890"
CLIPBOARD: dict[str, Any] = {}
"""By game. It outlives an editor, so that pieces can go from one level to another."""


def copy(editor: "Editor") -> None:
    if copied := editor.bench.copy():
        CLIPBOARD[editor.work.box.name] = copied


def cut(editor: "Editor") -> None:
    copy(editor)
    editor.bench.delete()


def paste(editor: "Editor") -> None:
    if copied := CLIPBOARD.get(editor.work.box.name):
        editor.bench.paste(copied, editor.bench.pointer)


def duplicate(editor: "Editor") -> None:
    if copied := editor.bench.copy():
        editor.bench.paste(copied, None)


def fit(editor: "Editor") -> None:
    editor.stage.look_at(editor.bench.area())
    editor.refresh()


def choose_tool(editor: "Editor", tool: str) -> None:
    editor.bench.choose_tool(tool)
    _take_in_hand(editor)


def choose_swatch(editor: "Editor", key: str) -> None:
    editor.bench.cancel()
    editor.bench.choose_swatch(key)
    _take_in_hand(editor)


def _take_in_hand(editor: "Editor") -> None:
    if editor.attention.by_keyboard:
        editor.view.show_cursor()
    editor.refresh()


def show_rules(editor: "Editor", rule: str = "") -> None:
    cited = editor.shown_tip()
    setup = editor.work.verdict.game.setup
    editor.app.open(
        RulesPage(editor.app, setup.game, setup, rule or (cited.rule if cited else ""), ("editor",))
    )


def offer_play(editor: "Editor") -> None:
    if not editor.work.verdict.playable:
        editor.app.notices.post(Notice(say("editor-mend-first")))
        return
    count = len(editor.work.verdict.game.setup.seats)
    person, bot = Seat(), Seat(Lobby(editor.work.box.name).usual_bot)
    seatings = {
        "bot": ([person] + [bot] * (count - 1), "bot"),
        "people": ([person] * count, "person"),
        "watch": ([bot] * count, "play"),
    }
    entries = [
        Entry(f"play-{key}", say(f"editor-play-{key}"), partial(play, editor, seats), icon_name=icon_name)
        for key, (seats, icon_name) in seatings.items()
    ]
    open_popup(editor.app, "play", entries)


def play(editor: "Editor", seats: list[Seat]) -> None:
    """The level need not be saved: the table takes it as it stands."""
    try:
        game = open_game(editor.work.setup(seats))
    except Fault as fault:
        editor.app.report(fault)
        return

    def start() -> None:
        editor.app.way_back = (say("editor-back"), editor.enter, "pencil")
        routes.show_new_match(editor.app, game)

    if editor.keeper.is_safe():
        start()
        return
    answers = (
        Answer("play-anyway", say("editor-play-anyway"), start),
        Answer("save-first", say("ui-save"), partial(filing.save, editor, start), PRIMARY),
    )
    editor.app.open(Question(editor.app, say("editor-unsaved-question"), say("editor-unkept-help"), *answers))


class _Menu(Popup):
    """The keys that it lists work while it is open."""

    def shortcut(self, key: Key) -> bool:
        if not (key.ctrl and key.name):
            return super().shortcut(key)
        self.close()
        self.opener.shortcut(key)
        return True


def show_menu(editor: "Editor") -> None:
    app = editor.app

    def entry(key: str, command: Command, icon_name: str, keys: str = "") -> Entry:
        return Entry(f"menu-{key}", say(f"editor-{key}"), command, icon_name=icon_name, shortcut=keys)

    entries = [
        entry("new", partial(filing.start_another, editor), "file", "Ctrl+N"),
        entry("open", partial(filing.browse, editor), "folder", "Ctrl+O"),
        entry("save-as", partial(filing.save_as, editor), "save"),
        entry("pack", partial(exporting.offer_pack, editor), "pack", "Ctrl+E"),
        entry("print", partial(exporting.offer_printing, editor, "menu"), "print", "Ctrl+P"),
        None,
        entry("details", lambda: app.open(DetailsDialog(editor)), "pencil"),
        entry("options", partial(show_options, editor), "sliders"),
        entry("paste", partial(paste, editor), "copy", "Ctrl+V"),
        None,
        entry("controls", partial(show_rules, editor, RulesPage.CONTROLS), "keys"),
        Entry("settings", say("ui-settings"), lambda: app.open(SettingsDialog(app)), icon_name="globe"),
        Entry(
            "main-menu",
            say("ui-main-menu"),
            partial(filing.leave, editor, partial(routes.show_menu, app, editor.work.box.name)),
            icon_name="home",
        ),
    ]
    app.open(_Menu(app, "menu", entries))


def escape(editor: "Editor") -> None:
    """Back out of one thing at a time."""
    if isinstance(field := editor.find(editor.attention.focused), LateField):
        field.revert()
    if editor.attention.focused != BOARD_KEY:
        editor.focus(BOARD_KEY)
    elif editor.bench.give_up():
        return
    elif editor.app.notices.current:
        editor.app.notices.dismiss()
    else:
        editor.attention.by_keyboard = True
        show_menu(editor)


def _with_ctrl(editor: "Editor", key: Key) -> dict[str, Command]:
    return {
        "z": partial(editor.step, back=not key.shift),
        "y": partial(editor.step, back=False),
        "a": editor.bench.select_all,
        "c": partial(copy, editor),
        "x": partial(cut, editor),
        "v": partial(paste, editor),
        "d": partial(duplicate, editor),
        "s": partial(filing.save_as if key.shift else filing.save, editor),
        "n": partial(filing.start_another, editor),
        "o": partial(filing.browse, editor),
        "e": partial(exporting.offer_pack, editor),
        "p": partial(exporting.offer_printing, editor, "print"),
        "t": partial(offer_play, editor),
        "q": partial(filing.leave, editor, editor.app.quit),
    }


def _alone(editor: "Editor") -> dict[str, Command]:
    bench = editor.bench
    swatches = zip(SWATCH_KEYS, bench.swatches(), strict=False)
    return {
        "f1": partial(show_rules, editor),
        "f": partial(fit, editor),
        "delete": bench.delete,
        "backspace": bench.delete,
        **{tool.letter: partial(choose_tool, editor, tool.key) for tool in bench.tools},
        **{digit: partial(choose_swatch, editor, swatch.key) for digit, swatch in swatches},
    }


def shortcut(editor: "Editor", key: Key) -> bool:
    if key.name == "escape":
        escape(editor)
    elif command := (_with_ctrl(editor, key) if key.ctrl else _alone(editor)).get(key.name):
        editor.finish_typing()
        # Undo first takes back what is under way. Anything else would act behind its back.
        if key.name not in ("z", "y", "f"):
            editor.bench.cancel()
        command()
        if not (editor.on_top or editor.app.top.attention.focused):
            # A list that a key has opened answers to Enter, even if the mouse was used last.
            editor.app.top.lay_out()
            editor.app.top.move_focus(1)
    else:
        return False
    editor.refresh()
    return True
