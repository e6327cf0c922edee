"""The armies that a battlefield brings with it."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.core.box import SeatFiles
from game.core.messages import say
from game.core.protocol import AnyGame
from game.files.option_values import LEVEL_PREFIX
from game.files.own_files import ARMIES, SUFFIX, own_files
from game.files.seat_files import seat_file_names
from game.ui import theme
from game.ui.boards import showcase_of
from game.ui.kit.labels import Label
from game.ui.kit.layout import Column, Row
from game.ui.kit.widget import Command, Widget
from game.ui.screens.browser import open_browser
from game.ui.screens.dialog import Entry, dropdown

if TYPE_CHECKING:
    from game.ui.editor.screen import Editor


def army_choosers(editor: "Editor", game: AnyGame, seat_files: SeatFiles, then: Command) -> Widget:
    """`game` is under the level's options alone, and `then` is called after each choice."""
    app, box = editor.app, game.box
    showcase = showcase_of(box.name)
    armies = (list(getattr(game.setup.options, seat_files.option)) * box.most_seats)[: box.most_seats]

    def choose(seat: int, army: str | Path) -> None:
        written = army if isinstance(army, str) else army.absolute().as_posix()
        listed = [*armies[:seat], written, *armies[seat + 1 :]]
        editor.set_properties({LEVEL_PREFIX + seat_files.option: ",".join(listed)})
        then()

    def browse(seat: int) -> None:
        app.open(open_browser(app, (SUFFIX,), partial(choose, seat), Path.cwd()))

    def chooser(seat: int) -> Widget:
        shipped = [
            Entry(
                f"pick-{name}",
                showcase.seat_file_label(game, name),
                partial(choose, seat, name),
                chosen=name == armies[seat],
            )
            for name in seat_file_names(box.name)
        ]
        own = [
            Entry(f"own-{each.path.stem}", each.name, partial(choose, seat, each.path), each.path.name)
            for each in own_files(ARMIES, box.name)
        ]
        other = Entry("own-file", say("ui-own-file"), partial(browse, seat), icon_name="folder")
        control = dropdown(app, f"army-{seat}", showcase.seat_note(game, seat), [*shipped, *own, other])
        return Row(Label(say("editor-seat", seat=seat), theme.SMALL), control)

    texts = Column(
        Label(say("editor-armies"), theme.STRONG), Label(say("editor-armies-help"), theme.NOTE), gap=0
    )
    return Row(texts.growing(), *map(chooser, range(len(armies))), gap=theme.L)
