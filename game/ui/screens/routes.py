"""The ways from one screen to another. Screens lead to each other, so they are imported on the way."""

import secrets
from pathlib import Path

from game.core.match import AnyMatch, Match
from game.core.messages import Fault, say
from game.core.protocol import AnyGame
from game.files.kinds import FileKind, identify
from game.files.saves import SUFFIX, load_match
from game.files.tutorials import Tutorial
from game.ui.app import App
from game.ui.context import CONTEXT
from game.ui.notices import Notice
from game.ui.screens.browser import open_browser
from game.ui.screens.draft import Draft

OUR_SUFFIXES = (SUFFIX, ".tmx", ".toml", ".zip")
SEED_BITS = 48


def show_menu(app: App, offered: tuple[FileKind, Path] | None = None) -> None:
    """`offered` is a level, house rules or a seat's file for the new game."""
    from game.ui.screens.menu import Menu

    menu = app.screens[0] if offered and app.screens and isinstance(app.screens[0], Menu) else Menu(app)
    app.notices.drop_news()
    app.way_back = None
    app.show(menu)
    if offered:
        menu.take_file(*offered)


def show_table(app: App, match: AnyMatch, source: Path | None = None) -> None:
    from game.ui.table.screen import TableScreen

    app.notices.drop_news()
    app.show(TableScreen(app, match, source))
    briefing = match.game.setup.level.text("briefing", CONTEXT.texts.language)
    if briefing and match.last == 0:
        app.notices.post(Notice(briefing))


def show_new_match(app: App, game: AnyGame) -> None:
    show_table(app, Match.start(game, secrets.randbits(SEED_BITS)))


def start_game(app: App, draft: Draft) -> None:
    """If the draft cannot start, the screens in place say why."""
    draft.check()
    if draft.problem:
        app.tell_files_changed()
    else:
        app.change_settings(names=draft.names, last_game=draft.name)
        show_new_match(app, draft.game)


def show_tutorial(app: App, tutorial: Tutorial) -> None:
    from game.ui.table.screen import TableScreen

    app.notices.drop_news()
    app.show(TableScreen(app, tutorial.start(), tutorial=tutorial))


def open_file(app: App, path: Path) -> None:
    """A save goes to the table. Any other of our files goes to the menu's new game."""
    try:
        kind = identify(path)
        if kind.kind == "pack":
            _offer_pack(app, path)
            return
        if kind.kind != "save":
            show_menu(app, (kind, path))
            return
        match, warnings = load_match(path)
    except Fault as fault:
        app.report(fault.in_file(path))
        return
    show_table(app, match, path)
    for warning in warnings:
        app.notices.post(Notice(warning, warning=True))


def _offer_pack(app: App, path: Path) -> None:
    """Its level, house rules and armies replace all of the new game's. Raises Fault."""
    from game.files.packs import keep_pack
    from game.ui.screens.menu import Menu

    pack = keep_pack(path)
    menu = app.screens[0] if app.screens and isinstance(app.screens[0], Menu) else Menu(app)
    app.notices.drop_news()
    app.show(menu)
    menu.choose(pack.game)
    draft = menu.panel.draft
    draft.level, draft.rules, draft.options = pack.level, pack.rules, dict(pack.options)
    menu.panel.edit(lambda: None)
    if not draft.problem:
        app.notices.post(Notice(say("ui-file-taken", name=path.name)))


def browse(app: App) -> None:
    app.open(open_browser(app, OUR_SUFFIXES, app.open_file))
