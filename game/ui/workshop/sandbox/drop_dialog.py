"""Files that were dropped on the window: it asks what each picture is, and adds them all to a box."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from game.core.messages import Fault, Wording, say
from game.core.protocol import Json
from game.core.setup import Seat
from game.files.named_pictures import read_picture
from game.files.pictures import upright_size
from game.files.sandbox import dropped
from game.files.sandbox.box_file import BoxFile
from game.files.sandbox.dropped import USES, Use
from game.files.texts import located
from game.rules.sandbox.box import DECKS
from game.rules.sandbox.state import Look
from game.ui import theme
from game.ui.app import App
from game.ui.boards.sandbox import pieces
from game.ui.context import CONTEXT
from game.ui.kit.buttons import PLAIN, PRIMARY, Button, Segment, segments
from game.ui.kit.labels import Image, Label
from game.ui.kit.layout import Box, Column, Row, Space
from game.ui.kit.scroll import Scroll
from game.ui.kit.widget import Command, Pixel, Widget
from game.ui.paint.sprites import Picture, icon_picture
from game.ui.screens.dialog import Dialog, choice_entries, dropdown, problem_line

WIDTH, THUMBNAIL = 760, 52
MOST_LISTED = 24
NEW_DECK = -1

Take = Callable[[BoxFile], object]
"""Gets the box with all that was added. Raises Fault."""


def usable(paths: Sequence[Path]) -> list[Path]:
    return [each for each in paths if dropped.is_deck(each) or dropped.is_picture(each)]


def _thumbnail(path: Path) -> Picture:
    data = read_picture(path)
    width, height = upright_size(data) or (1, 1)
    look = Look(sort="board", name="", home="", size=(width, height), outline="square")
    return pieces.picture(pieces.Side(look, picture=data))


class DropDialog(Dialog):
    """`box` stays as it is. With `play`, it is the menu's, and the files may start a new box instead."""

    def __init__(
        self, app: App, box: BoxFile, seats: Sequence[Seat], take: Take, play: Command | None = None
    ) -> None:
        super().__init__(app)
        self.box, self.seats, self.take, self.play = box, seats, take, play
        self.is_new = False
        self.decks: list[Path] = []
        self.uses: dict[Path, Use] = {}
        self.pictures: dict[Path, Picture] = {}
        self.deck: int | None = None
        """The index of the one that takes cards and backs, once it has been chosen."""
        self.deck_names: list[str] = []
        self.instead: tuple[Wording, Command] | None = None
        """Something else that may be done with the files."""
        self.problem: Wording = ""
        self.attention.focused = "play" if play else "add"

    @classmethod
    def offer(cls, app: App, paths: list[Path], box: BoxFile, seats: Sequence[Seat], take: Take) -> None:
        cls(app, box, seats, take).ask_about(paths)

    def ask_about(self, paths: list[Path]) -> None:
        """It opens only if there is something to ask."""
        self._take_files(paths)
        if self.uses or (self.decks and self.play and self.box.source):
            self.app.open(self)
        elif self.decks and not self._add():
            self.app.notices.post_refusal(self.problem)

    def take_together(self, paths: list[Path], pointer: Pixel) -> list[Path]:
        wanted = usable(paths)
        self._take_files(wanted)
        return [each for each in paths if each not in wanted]

    def _take_files(self, paths: list[Path]) -> None:
        """One that cannot be read is reported, and the others go on."""
        for path in (each for each in paths if each not in self.decks):
            try:
                if dropped.is_deck(path):
                    dropped.add_deck(BoxFile(), path)
                    self.decks.append(path)
                else:
                    self.pictures[path], self.uses[path] = _thumbnail(path), dropped.likely_use(path)
            except Fault as fault:
                self.app.report(fault.in_file(path))
        self._changed()

    def _with_decks(self) -> BoxFile:
        file = BoxFile(None if self.is_new else self.box.source)
        if not self.is_new:
            file.take_contents(self.box)
        for path in self.decks:
            dropped.add_deck(file, path)
        return file

    def _changed(self) -> None:
        self.problem = ""
        try:
            self.deck_names = [each["name"] for each in self._with_decks().document[DECKS.table]]
        except Fault as fault:
            self.problem = located(fault)
        self.refresh()

    @property
    def _deck_index(self) -> int:
        """The latest deck, unless another was chosen."""
        is_chosen = self.deck is not None and self.deck < len(self.deck_names)
        return self.deck if self.deck is not None and is_chosen else len(self.deck_names) - 1

    def _filled(self) -> BoxFile:
        file = self._with_decks()
        if not (file.source or file.document["name"]):
            file.document["name"] = dropped.name_for([*self.decks, *self.uses][0])
        table, deck = file.game(self.seats)[0].table, Json()
        if self._needs_deck:
            usual = CONTEXT.texts.plain(say("sandbox-box-new-decks"))
            is_new = self._deck_index == NEW_DECK
            deck = file.add(DECKS.table, usual) if is_new else file.document[DECKS.table][self._deck_index]
        for path, use in self.uses.items():
            dropped.add_picture(file, path, use, deck, table)
        return file

    def _add(self) -> bool:
        try:
            self.take(self._filled())
        except Fault as fault:
            self.problem = located(fault)
            self.refresh()
            return False
        self.close()
        return True

    def _add_and_play(self) -> None:
        if self._add() and self.play:
            self.play()

    @property
    def _needs_deck(self) -> bool:
        return bool({"card", "back"} & set(self.uses.values()))

    def _set_use(self, paths: list[Path], use: str) -> None:
        self.uses |= dict.fromkeys(paths, next(each for each in USES if each == use))
        self.refresh()

    def _set_deck(self, index: int) -> None:
        self.deck = index
        self.refresh()

    def _set_box(self, choice: str) -> None:
        self.is_new, self.deck = choice == "new", None
        self._changed()

    def card(self) -> Widget:
        rows = [self._deck_row(each) for each in self.decks]
        if len(self.uses) > 2:
            every = Label(say("sandbox-box-all-pictures", count=len(self.uses)), theme.STRONG, lines=1)
            rows.append(Box(Row(every.growing(), self._uses("all", list(self.uses))), padding=theme.S))
        for index, path in enumerate(list(self.uses)[:MOST_LISTED]):
            rows.append(self._row(self.pictures[path], path, self._uses(f"use-{index}", [path])))
        if (more := len(self.uses) - MOST_LISTED) > 0:
            rows.append(Label(say("sandbox-box-more-pictures", count=more), theme.QUIET))
        title = say("sandbox-box-what-are-they", count=len(self.uses))
        files = Scroll(Column(*rows, gap=theme.XS)).named("files").growing()
        lines = self._deck_chooser(), self._box_chooser(), problem_line(self.problem), self._footer()
        return self.framed(title, files, *lines).sized(width=WIDTH)

    def _row(self, picture: Picture, path: Path, aside: Widget) -> Widget:
        row = Row(Image(picture, THUMBNAIL), Label(path.name, theme.STRONG, lines=2).growing(), aside)
        return Box(row, theme.ROW_PLATE, theme.S)

    def _deck_row(self, path: Path) -> Widget:
        note = Label(say("sandbox-box-is-a-deck"), theme.QUIET)
        return self._row(lambda size: icon_picture("cards", theme.BRASS)(size * 2 // 3), path, note)

    def _uses(self, key: str, paths: list[Path]) -> Widget:
        uses = {self.uses[each] for each in paths}
        choices = [Segment(each, say(f"sandbox-box-use-{each}")) for each in USES]
        return segments(key, choices, uses.pop() if len(uses) == 1 else "", partial(self._set_use, paths))

    def _deck_chooser(self) -> Widget | None:
        if not (self._needs_deck and self.deck_names):
            return None
        names: dict[int, Wording] = dict(enumerate(self.deck_names)) | {
            NEW_DECK: say("sandbox-box-a-new-deck")
        }
        entries = choice_entries("deck", names, self._deck_index, self._set_deck)
        chooser = dropdown(self.app, "deck", names[self._deck_index], entries)
        return Row(Label(say("sandbox-box-which-deck"), theme.STRONG.sized(13)).growing(), chooser)

    def _box_chooser(self) -> Widget | None:
        if not (self.play and self.box.source):
            return None
        name = str(self.box.document["name"]) or self.box.source.stem
        choices = [Segment("this", name), Segment("new", say("sandbox-box-a-new-box"))]
        chooser = segments("into", choices, "new" if self.is_new else "this", self._set_box)
        return Row(Label(say("sandbox-box-which-box"), theme.STRONG.sized(13)).growing(), chooser)

    def _footer(self) -> Widget:
        instead = Button(self.instead[0], self.close_then(self.instead[1])) if self.instead else None
        play = Button(say("sandbox-box-add-and-play"), self._add_and_play, "play", PRIMARY)
        return Row(
            instead.named("instead") if instead else None,
            Space(),
            Button(say("ui-cancel"), self.close).named("cancel"),
            Button(say("sandbox-box-add"), self._add, "plus", PLAIN if self.play else PRIMARY).named("add"),
            play.named("play") if self.play else None,
        )
