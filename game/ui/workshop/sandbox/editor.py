"""The sandbox's part of the menu: the list of boxes, the way to change one, and dropped files."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.core.messages import Fault, Wording, say
from game.files.kinds import identify
from game.files.own_files import HOUSE_RULES, SUFFIX, Offered, examples, is_shipped, own_files, packed_rules
from game.files.sandbox import dropped
from game.files.sandbox.box_file import BOX, BoxFile
from game.files.spreadsheets import is_spreadsheet
from game.ui import theme
from game.ui.boards import showcase_of
from game.ui.context import CONTEXT
from game.ui.kit.buttons import Button, Clickable
from game.ui.kit.labels import Image, Label, heading, icon
from game.ui.kit.layout import Box, Column, Row, Space
from game.ui.kit.widget import Widget
from game.ui.screens.box_editor import BoxEditor, BoxInPlay
from game.ui.screens.browser import own_file_entry
from game.ui.screens.dialog import Entry, open_popup
from game.ui.screens.new_game import level_picture
from game.ui.workshop.sandbox.box_dialog import edit_box
from game.ui.workshop.sandbox.drop_dialog import DropDialog, usable
from game.ui.workshop.sandbox.owner import MenuBox
from game.ui.workshop.sandbox.sharing import sharing_buttons
from game.ui.workshop.sandbox.table_box import TableBox

if TYPE_CHECKING:
    from game.ui.screens.menu import Menu
    from game.ui.table.screen import TableScreen


def _is_another_games(path: Path) -> bool:
    """A sheet that cannot be read is left to be reported."""
    try:
        return is_spreadsheet(path) and identify(path).game != BOX.name
    except Fault:
        return True


class SandboxEditor(BoxEditor):
    @property
    def owner(self) -> MenuBox:
        return MenuBox(self.app)

    def at_table(self, table: "TableScreen") -> BoxInPlay:
        return TableBox(table)

    def menu_lines(self) -> list[Widget]:
        owner, lobby = self.owner, self.owner.lobby
        game, height = lobby.game, theme.SMALL_BUTTON_HEIGHT
        title: Wording = game.setup.rules_title or say("sandbox-box-empty")
        summary, picture = showcase_of(BOX.name).level_summary(game), partial(level_picture, game)
        if lobby.rules and lobby.problem:
            # The lobby's game is that of the last box that could be read.
            title, summary, picture = (
                lobby.rules.name,
                "",
                partial(level_picture, BoxFile().game(owner.seats)[0]),
            )
        texts = Column(Label(title, theme.STRONG, lines=2), Label(summary, theme.SMALL, lines=3), gap=0)
        image = Image(picture, 44 if CONTEXT.compact else 56)
        row = Row(image, texts.growing(), icon("down", theme.MUTED), gap=theme.M)
        edit = Button(
            say("sandbox-box-edit"), partial(edit_box, self.app, owner, owner.play), "pencil", height=height
        )
        sharing = sharing_buttons(
            owner, lobby.rules, None if lobby.problem or not lobby.rules else lambda: lobby.setup
        )
        return [
            heading(say("sandbox-box-title"), Space(0)),
            Clickable(row, self._offer_boxes, theme.ROW_PLATE, (theme.M, theme.S)).named("box"),
            Row(edit.named("edit-box").growing(), *sharing),
            Box(Label(say("sandbox-box-drop-help"), theme.SMALL), padding=(theme.S, 0)),
        ]

    def _choose(self, path: Path | None) -> None:
        lobby = self.owner.lobby
        lobby.set_rules(path)
        lobby.check()
        self.app.screens[0].refresh()

    def _offer_boxes(self) -> None:
        chosen = self.owner.lobby.rules

        def entry(key: str, box: Offered, note: Wording) -> Entry:
            choose = partial(self._choose, box.path)
            return Entry(f"{key}-{box.key}", box.name, choose, note, chosen=box.path == chosen)

        boxes = [
            *(entry("own", each, each.path.name) for each in own_files(HOUSE_RULES, BOX.name)),
            *(entry("pack", each, say("sandbox-box-from-pack")) for each in packed_rules(BOX.name)),
            *(
                entry("example", each, say("workshop-example"))
                for each in examples(BOX.name, CONTEXT.texts.language)
            ),
        ]
        empty = Entry("empty", say("sandbox-box-empty"), partial(self._choose, None), chosen=chosen is None)
        other = own_file_entry(self.app, say("ui-own-file"), SUFFIX, self._choose, sheets=True)
        open_popup(self.app, "box", [empty, None, *boxes, None, other])

    def take_on_menu(self, menu: "Menu", paths: list[Path]) -> list[Path]:
        """Files join the user's box if it is on show, and else start one. A sheet alone is a box already."""
        owner, is_on_show = self.owner, menu.game == BOX.name
        wanted = [each for each in usable(paths) if is_on_show or not _is_another_games(each)]
        if not wanted:
            return paths
        rules = owner.lobby.rules if is_on_show else None
        has_own_box = rules is not None and not is_shipped(rules) and [rules] != wanted
        if not has_own_box and len(wanted) == 1 and not dropped.is_picture(wanted[0]) and wanted[0].is_file():
            menu.choose(BOX.name)
            self._choose(wanted[0])
        else:
            self._ask(menu, wanted, rules, is_new=not has_own_box)
        return [each for each in paths if each not in wanted]

    def _ask(self, menu: "Menu", paths: list[Path], rules: Path | None, is_new: bool) -> None:
        owner = self.owner

        def take(file: BoxFile) -> None:
            path = owner.save(file)
            menu.choose(BOX.name)
            owner.tell_saved(path)

        try:
            box = BoxFile(rules)
        except Fault:
            box = BoxFile()  # The menu already says why it cannot be read.
        dialog = DropDialog(self.app, box, owner.seats, take, owner.play)
        dialog.is_new = is_new
        dialog.ask_about(paths)
