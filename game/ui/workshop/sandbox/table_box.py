"""A sandbox in play, and its box: changes to the box reach the table as steps that can be undone."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from msgspec.structs import replace

from game.core.chance import Chance
from game.core.messages import Fault, Message, Wording, say
from game.core.setup import Seat, Setup
from game.files.box_files import box_file_of, note_box_file
from game.files.house_rules import files_read
from game.files.own_files import Stamp, stamp
from game.files.sandbox import dropped
from game.files.sandbox.box_file import BOX, BoxFile
from game.files.sandbox.in_play import box_of_table, with_keys_of
from game.files.texts import located
from game.rules.sandbox import Sandbox
from game.rules.sandbox.landing import shape_of
from game.rules.sandbox.restocking import is_stocked, restocked
from game.rules.sandbox.state import Look, State
from game.ui import theme
from game.ui.context import CONTEXT
from game.ui.kit.buttons import FLAT, PRIMARY, Button
from game.ui.kit.labels import Label
from game.ui.kit.layout import Box, Column, Row
from game.ui.kit.widget import Pixel, Widget
from game.ui.notices import NEWS_PLATE, WARNING_PLATE, Notice
from game.ui.screens import routes
from game.ui.screens.box_editor import BoxInPlay
from game.ui.screens.picture_choice import crop_picture
from game.ui.workshop.sandbox.box_dialog import edit_box
from game.ui.workshop.sandbox.drop_dialog import DropDialog, usable
from game.ui.workshop.sandbox.forms import board_shape, card_shape, token_shape
from game.ui.workshop.sandbox.owner import BoxOwner, usual_title
from game.ui.workshop.sandbox.sharing import sharing_buttons

if TYPE_CHECKING:
    from game.ui.table.screen import TableScreen

WATCH_SECONDS = 0.5


class Reading(NamedTuple):
    """A box as it was at one moment. The pictures of its `game` have the keys that the match knows."""

    file: BoxFile
    game: Sandbox
    warnings: list[Message]


def _words_of(setup: Setup) -> dict[str, object]:
    return {"rules_name": setup.rules_name, "rules_name_fr": setup.rules_name_fr, "rules": setup.rules}


class TableBox(BoxInPlay, BoxOwner):
    """`latest` is the box that is on the disk, and `problem` says why there is none."""

    def __init__(self, table: "TableScreen") -> None:
        self.table, self.app = table, table.app
        assert isinstance(table.match.game, Sandbox)
        self.game: Sandbox = table.match.game
        self.path = box_file_of(table.match)
        self.latest: Reading | None = None
        self.problem: Wording = ""
        self._replaced: list[Reading] = []
        """The boxes that the window has written over, since the file was last edited elsewhere."""
        self._is_put_off = False
        self._stamps: dict[Path, Stamp] = {}
        self._watched_at = CONTEXT.now
        self._read()

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.game.setup.seats

    @property
    def state(self) -> State:
        state: State = self.table.match.state
        return state

    # The file

    def _reading_of(self, file: BoxFile) -> Reading:
        game, warnings = file.game(self.seats)
        return Reading(file, Sandbox(with_keys_of(game.setup, self.game.setup.pictures)), warnings)

    def _read(self) -> None:
        self.latest, self.problem, self._is_put_off = None, "", False
        if self.path is None:
            return
        watched = {self.path, *self._stamps}
        self._stamps = {each: stamp(each) for each in watched}
        try:
            self._stamps = {each: stamp(each) for each in files_read(self.path, BOX)}
            self.latest = self._reading_of(BoxFile(self.path))
        except Fault as fault:
            culprit = Path(fault.file or self.path)
            self._stamps.setdefault(culprit, stamp(culprit))
            self.problem = located(Fault(fault.message, culprit.name, fault.line))

    def watch_files(self) -> bool:
        if abs(CONTEXT.now - self._watched_at) < WATCH_SECONDS:
            return False
        self._watched_at = CONTEXT.now
        return self._catch_up()

    def _catch_up(self) -> bool:
        edited = [path for path, before in self._stamps.items() if stamp(path) != before]
        if self.path in edited:
            self._replaced = []
        if edited:
            self._read()
        return bool(edited)

    def _is_on_table(self, reading: Reading) -> bool:
        return is_stocked(self.game, self.state, reading.game)

    def box_file(self) -> BoxFile:
        """What was undone at the table stays undone when the box is next changed."""
        self._catch_up()
        if self.path is None or stamp(self.path) is None:
            return box_of_table(self.game, self.state)
        file = BoxFile(self.path)
        if not (self.latest and self._is_on_table(self.latest)):
            for earlier in [each for each in self._replaced if self._is_on_table(each)][-1:]:
                file.take_contents(earlier.file)
        return file

    def save(self, file: BoxFile) -> Path:
        before = self.latest if self.path else self._reading_of(box_of_table(self.game, self.state))
        path = super().save(file)
        self._replaced += [before] if before else []
        return path

    def use(self, path: Path) -> None:
        super().use(path)
        self.path = path
        note_box_file(self.table.match, path)
        self._read()
        self._restock()

    # The table

    def _restock(self) -> None:
        """The set-up takes the new pictures for good, since a save must have those of every step."""
        if self.latest is None:
            return
        match, new = self.table.match, self.latest.game.setup
        pictures = self.game.setup.pictures | new.pictures
        setup = replace(self.game.setup, pictures=pictures, **_words_of(new))
        if setup != self.game.setup:
            self.game.setup = setup
        if self._is_on_table(self.latest):
            self.table.saver.keep()
            self.table.refresh()
            return
        before = self.state
        state = restocked(before, setup, new, Chance(match.bot_seed()))
        self.table.edit(match.document() | self.game.encode(state), verb="box")
        has_grown = state.table != before.table or not all(before.stack(each.id) for each in state.stacks)
        if has_grown and self.table.stage.framed:
            self.table.look_at(self.table.board.first_area())

    def _reload(self) -> None:
        self._catch_up()
        try:
            self._restock()
        except Fault as fault:
            self.app.report(fault)
        for warning in self.latest.warnings[:1] if self.latest else ():
            self.app.notices.post(Notice(warning, warning=True))

    def present_setup(self) -> Setup:
        if is_stocked(self.game, self.state, self.game):
            return self.game.setup
        if self.latest and self._is_on_table(self.latest):
            return self.latest.game.setup
        return box_of_table(self.game, self.state).game(self.seats)[0].setup

    def start_again(self) -> None:
        try:
            routes.show_new_match(self.app, Sandbox(self.present_setup()), rules=self.path)
        except Fault as fault:
            self.app.report(fault)

    # Dropped files

    def take_dropped(self, paths: list[Path], pointer: Pixel) -> list[Path]:
        if wanted := usable(paths):
            self.table.stage.cursor.cancel()
            try:
                self._offer(wanted, pointer)
            except Fault as fault:
                self.app.report(fault)
        return [each for each in paths if each not in wanted]

    def _offer(self, paths: list[Path], pointer: Pixel) -> None:
        """A board fills so much of the table that a picture may fall on it by chance."""
        piece = self._piece_under(pointer) if len(paths) == 1 and dropped.is_picture(paths[0]) else None
        if piece and piece[0].sort != "board":
            self._crop_for(*piece, paths[0])
            return
        dialog = DropDialog(self.app, self.box_file(), self.seats, self._save_and_tell)
        if piece:
            label = say("sandbox-box-for-this-board", name=piece[0].title)
            dialog.instead = label, partial(self._crop_for, *piece, paths[0])
        dialog.ask_about(paths)

    def _save_and_tell(self, file: BoxFile) -> None:
        self.tell_saved(self.save(file))

    def _piece_under(self, pointer: Pixel) -> tuple[Look, bool] | None:
        """Its look, and whether it is face up. A die, a bag and a token's back have no picture."""
        place, looks = self.table.board_view.place_under(pointer), self.game.looks(self.state)
        stacks = reversed(self.state.stacks) if place else ()
        stack = next((each for each in stacks if place and shape_of(each, looks).distance(place) <= 0), None)
        if stack is None or stack.is_bag:
            return None
        look, is_up = looks[stack.pieces[0].kind], stack.pieces[0].up
        return (look, is_up) if look.sort == "card" or (is_up and look.sort != "die") else None

    def _crop_for(self, look: Look, is_up: bool, path: Path) -> None:
        def give(picture: Path) -> None:
            try:
                file = self.box_file()
                dropped.give_picture(file, look, is_up, picture, file.target(usual_title()))
                self._save_and_tell(file)
            except Fault as fault:
                self.app.report(fault)

        shapes = {
            "card": card_shape(look.size),
            "token": token_shape(look.outline),
            "board": board_shape(None),
        }
        crop_picture(self.app, shapes[look.sort], give, path)

    # The panel

    def _edit(self) -> None:
        self.table.stage.cursor.cancel()
        edit_box(self.app, self)

    def _put_off(self) -> None:
        self._is_put_off = True
        self.table.refresh()

    def _differs(self) -> bool:
        if self.latest is None:
            return False
        return _words_of(self.latest.game.setup) != _words_of(self.game.setup) or not self._is_on_table(
            self.latest
        )

    def widget(self) -> Widget:
        height, differs = theme.SMALL_BUTTON_HEIGHT, self._differs()
        edit = Button(say("sandbox-box-edit"), self._edit, "pencil", height=height).named("edit-box")
        edit.explained(say("sandbox-box-drop-help")).growing()
        sharing = sharing_buttons(self, self.path, self.present_setup)
        # Steps that were undone can be redone, so they need no offer.
        last = self.table.match.steps[-1].state
        is_undone = (
            differs
            and last is not self.state
            and self.latest
            and is_stocked(self.game, last, self.latest.game)
        )
        if self._is_put_off or is_undone or not (differs or self.problem):
            reload = Button(None, self._reload, "rotate", height=height).named("reload-box")
            return Row(edit, reload.explained(say("sandbox-box-reload")) if differs else None, *sharing)
        said = (
            say("sandbox-box-broken", cause=self.problem) if self.problem else say("sandbox-box-has-changed")
        )
        reload = Button(say("sandbox-box-reload"), self._reload, "rotate", PRIMARY, height).named(
            "reload-box"
        )
        later = Button(None, self._put_off, "cross", FLAT, theme.XL).named("reload-later")
        texts = Column(
            Label(said, theme.BODY.sized(13), lines=8).named("box-news"),
            reload if differs else None,
            align="start",
        )
        row = Row(texts.growing(), later.explained(say("ui-close")), align="start")
        return Column(
            Row(edit, *sharing), Box(row, WARNING_PLATE if self.problem else NEWS_PLATE, theme.S + 2)
        )
