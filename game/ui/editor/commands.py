"""The editor's commands, their keys and its menu."""

from functools import partial
from pathlib import Path

from game.bots import usual_level
from game.catalogue import CATALOGUE
from game.core.messages import Fault, say
from game.core.setup import Seat
from game.files.setups import LEVEL_SUFFIX, level_of_scenario, open_game
from game.ui.editor import saving
from game.ui.editor.base import Editor
from game.ui.editor.inspector import DetailsDialog
from game.ui.editor.options import show_options
from game.ui.editor.starting import Opener
from game.ui.keys import Key
from game.ui.kit.widget import Command
from game.ui.notices import Notice
from game.ui.screens import routes
from game.ui.screens.dialog import Answer, Entry, Popup, open_popup
from game.ui.screens.rules_page import RulesPage
from game.ui.screens.settings import SettingsDialog

SWATCH_KEYS = "1234567890"


def _opener(editor: Editor) -> Opener:
    return Opener(editor.app, editor.screen.open_work, partial(saving.leave, editor))


def start_another(editor: Editor) -> None:
    _opener(editor).offer(editor.work.box.name, editor.disk.kept_at)


def take_file(editor: Editor, path: Path) -> None:
    """A file has been dropped on the window."""
    if path.suffix.lower() == LEVEL_SUFFIX or level_of_scenario(path):
        _opener(editor).open_level(path)
    else:
        saving.leave(editor, partial(routes.open_file, editor.app, path))


def fit(editor: Editor) -> None:
    editor.screen.stage.look_at(editor.area())
    editor.screen.refresh()


def choose_tool(editor: Editor, tool: str) -> None:
    editor.choose_tool(tool)
    _show_choice(editor)


def choose_swatch(editor: Editor, key: str) -> None:
    editor.cancel()
    editor.choose_swatch(key)
    _show_choice(editor)


def _show_choice(editor: Editor) -> None:
    if editor.screen.attention.by_keyboard:
        editor.show_cursor()
    editor.screen.refresh()


def show_rules(editor: Editor, rule: str = "") -> None:
    cited = editor.screen.shown_tip()
    setup = editor.work.verdict.game.setup
    rule = rule or (cited.rule if cited else "")
    editor.app.open(RulesPage(editor.app, setup.game, setup, rule, ("editor",)))


def offer_play(editor: Editor) -> None:
    if not editor.work.verdict.playable:
        editor.app.notices.post(Notice(say("editor-mend-first")))
        return
    count = len(editor.work.verdict.game.setup.seats)
    game, people = editor.work.box.name, [Seat()] * count
    seatings = {"people": (people, "person")}
    if CATALOGUE[game].bots:
        bots = [Seat(usual_level(game))] * count
        seatings = {"bot": (people[:1] + bots[1:], "bot"), **seatings, "watch": (bots, "play")}
    entries = [
        Entry(f"play-{key}", say(f"editor-play-{key}"), partial(play, editor, seats), icon_name=icon_name)
        for key, (seats, icon_name) in seatings.items()
    ]
    open_popup(editor.app, "play", entries)


def play(editor: Editor, seats: list[Seat]) -> None:
    """The level need not be saved: the table takes it as it stands."""
    try:
        game = open_game(editor.work.setup(seats))
    except Fault as fault:
        editor.app.report(fault)
        return

    def start() -> None:
        editor.app.way_back = (say("editor-back"), editor.screen.enter, "pencil")
        routes.show_new_match(editor.app, game)

    if editor.disk.is_safe():
        start()
    else:
        anyway = Answer("play-anyway", say("editor-play-anyway"), start)
        saving.ask_about_unsaved(editor, say("editor-unkept-help"), anyway, start)


class _Menu(Popup):
    """The keys that it lists work while it is open."""

    def shortcut(self, key: Key) -> bool:
        if not (key.ctrl and key.name):
            return super().shortcut(key)
        self.close()
        self.opener.shortcut(key)
        return True


def show_menu(editor: Editor) -> None:
    app = editor.app

    def entry(key: str, command: Command, icon_name: str, keys: str = "") -> Entry:
        return Entry(f"menu-{key}", say(f"editor-{key}"), command, icon_name=icon_name, shortcut=keys)

    printer = entry("print", partial(saving.offer_printing, editor), "print", "Ctrl+P")
    go_home = partial(saving.leave, editor, partial(routes.show_menu, app, editor.work.box.name))
    entries = [
        entry("new", partial(start_another, editor), "file", "Ctrl+N"),
        entry("open", _opener(editor).browse, "folder", "Ctrl+O"),
        entry("save-as", partial(saving.save_as, editor), "save"),
        entry("pack", partial(saving.offer_pack, editor), "pack", "Ctrl+E"),
        *([printer] if CATALOGUE[editor.work.box.name].print_kit else []),
        None,
        entry("details", lambda: app.open(DetailsDialog(editor)), "pencil"),
        entry("options", partial(show_options, editor), "sliders"),
        entry("paste", editor.paste_clipboard, "copy", "Ctrl+V"),
        None,
        entry("controls", partial(show_rules, editor, RulesPage.CONTROLS), "keys"),
        Entry("settings", say("ui-settings"), lambda: app.open(SettingsDialog(app)), icon_name="globe"),
        Entry("main-menu", say("ui-main-menu"), go_home, icon_name="home"),
    ]
    app.open(_Menu(app, "menu", entries))


def _with_ctrl(editor: Editor, key: Key) -> dict[str, Command]:
    return {
        "z": partial(editor.step, back=not key.shift),
        "y": partial(editor.step, back=False),
        "a": editor.select_all,
        "c": editor.copy_to_clipboard,
        "x": editor.cut,
        "v": editor.paste_clipboard,
        "d": editor.duplicate,
        "s": partial(saving.save_as if key.shift else saving.save, editor),
        "n": partial(start_another, editor),
        "o": _opener(editor).browse,
        "e": partial(saving.offer_pack, editor),
        "p": partial(saving.offer_printing, editor),
        "t": partial(offer_play, editor),
        "q": partial(saving.leave, editor, editor.app.quit),
    }


def _alone(editor: Editor) -> dict[str, Command]:
    swatches = zip(SWATCH_KEYS, editor.swatches(), strict=False)
    return {
        "f1": partial(show_rules, editor),
        "f": partial(fit, editor),
        "delete": editor.delete,
        "backspace": editor.delete,
        **{tool.letter: partial(choose_tool, editor, tool.key) for tool in editor.tools},
        **{digit: partial(choose_swatch, editor, swatch.key) for digit, swatch in swatches},
    }


def command_for(editor: Editor, key: Key) -> Command | None:
    return (_with_ctrl(editor, key) if key.ctrl else _alone(editor)).get(key.name)
