"""The ways from one screen to another. Screens lead to each other, so they are imported on the way."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.core.match import AnyMatch, Match
from game.core.messages import Fault
from game.core.protocol import AnyGame
from game.files.box_files import note_box_file
from game.files.browsing import first_place_to_look
from game.files.kinds import identify
from game.files.named_pictures import SUFFIXES as PICTURE_SUFFIXES
from game.files.saves import SUFFIX, load_match
from game.files.setups import fresh_seed, level_of_scenario
from game.files.spreadsheets import SUFFIXES as SHEET_SUFFIXES
from game.files.tutorials import Tutorial
from game.ui.app import App
from game.ui.context import CONTEXT
from game.ui.notices import Notice
from game.ui.screen import Screen
from game.ui.screens.browser import ask_to_open
from game.ui.screens.lobby import Lobby

if TYPE_CHECKING:
    from game.ui.screens.menu import Menu
    from game.ui.workshop.looks import Deal

OUR_SUFFIXES = (SUFFIX, ".tmx", ".toml", ".zip", *SHEET_SUFFIXES)


def show_menu(app: App, game: str = "") -> "Menu":
    """At a game's box, or else at that of the last game started."""
    from game.ui.screens.menu import Menu

    menu = Menu(app, game)
    app.way_back = None
    app.show(menu)
    return menu


def show_table(app: App, match: AnyMatch, source: Path | None = None) -> None:
    from game.ui.table.screen import TableScreen

    table = TableScreen(app, match, source)
    app.show(table)
    briefing = match.game.setup.level.text("briefing", CONTEXT.texts.language)
    if table.board.has_briefing:
        if source is None and match.last == 0:
            table.show_briefing(is_first=True)
    elif briefing and match.last == 0:
        app.notices.post(Notice(briefing))


def show_new_match(app: App, game: AnyGame, seed: int | None = None, rules: Path | None = None) -> None:
    """`rules` is the file that it was set up from."""
    match = Match.start(game, fresh_seed() if seed is None else seed)
    note_box_file(match, rules)
    show_table(app, match)


def start_game(app: App, lobby: Lobby, deal: "Deal | None" = None) -> None:
    """If the lobby cannot start, the screens in place say why. A `deal` is played in place of its game."""
    lobby.check()
    if lobby.problem:
        app.tell_files_changed()
    else:
        app.change_settings(names=lobby.names, last_game=lobby.name)
        show_new_match(app, deal.game if deal else lobby.game, deal.seed if deal else None, lobby.rules)


def show_tutorial(app: App, tutorial: Tutorial) -> None:
    from game.ui.table.screen import TableScreen

    app.show(TableScreen(app, tutorial.start(), tutorial=tutorial))


def show_workshop(app: App, lobby: Lobby, tab: str) -> None:
    from game.ui.screens.options_form import OptionsDialog

    show_menu(app, lobby.name)
    app.open(OptionsDialog(app, lobby, tab))


def show_lab(app: App, game: str) -> None:
    from game.ui.lab.screen import lab_of

    lab = lab_of(app)
    lab.choose(game)
    lab.enter()


def show_what_if(app: App, table: Screen, match: AnyMatch) -> None:
    from game.lab.positions import Position
    from game.ui.lab.what_if import WhatIfScreen

    WhatIfScreen(app, table, Position.of(match)).enter()


def show_review(app: App, match: AnyMatch, source: Path | None) -> None:
    """A variation leads to the review of its game, at the step where it left it."""
    from game.ui.review.screen import ReviewScreen

    review = ReviewScreen(app, match.main or match, source)
    app.show(review)
    if match.main:
        review.return_from(match)


def review_save(app: App, path: Path) -> None:
    def open_it() -> None:
        try:
            show_review(app, load_match(path)[0], path)
        except Fault as fault:
            app.report(fault.in_file(path))

    app.screens[0].ask_before_leaving(open_it)


def open_file(app: App, path: Path) -> None:
    """A save goes to the table. Any other of our files goes to the menu's new game."""
    app.screens[0].ask_before_leaving(partial(_open_file, app, path))


def _open_file(app: App, path: Path) -> None:
    path = level_of_scenario(path) or path
    try:
        kind = identify(path)
        if kind.kind == "save":
            _open_save(app, path)
        elif kind.kind == "pack":
            from game.files.packs import keep_pack

            pack = keep_pack(path)
            show_menu(app).take_pack(pack, path)
        else:
            show_menu(app).take_file(kind, path)
    except Fault as fault:
        app.report(fault.in_file(path))


def _open_save(app: App, path: Path) -> None:
    match, warnings = load_match(path)
    show_table(app, match, path)
    for warning in warnings:
        app.notices.post(Notice(warning, warning=True))


def browse(app: App) -> None:
    ask_to_open(app, OUR_SUFFIXES, app.open_file, first_place_to_look())


def browse_from_menu(app: App) -> None:
    """A picture may be chosen too, and is taken as if it had been dropped."""

    def take(path: Path) -> None:
        if path.suffix.lower() not in PICTURE_SUFFIXES or app.top.take_together([path], app.pointer):
            app.open_file(path)

    ask_to_open(app, (*OUR_SUFFIXES, *PICTURE_SUFFIXES), take, first_place_to_look())
