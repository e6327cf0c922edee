"""The ways into the editor: a blank, a copy of a shipped level, a file, or work that was never saved."""

import contextlib
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from game.catalogue import game_class, games_with
from game.core.messages import Fault, Wording, say
from game.files.folders import levels_folder
from game.files.own_files import rules_of
from game.files.setups import LEVEL_SUFFIX, level_files, level_of_scenario, make_setup
from game.files.tiled.editing.document import open_map
from game.files.tiled.editing.saving import Unsaved, forget, is_shipped, unsaved_levels
from game.files.tiled.editing.starting import blank, copy_of
from game.ui import theme
from game.ui.app import App
from game.ui.boards import showcase_of
from game.ui.context import CONTEXT
from game.ui.editor.work import Work
from game.ui.kit.buttons import FLAT, PRIMARY, Button, Clickable, Segment, segments
from game.ui.kit.labels import Image, Label, heading, icon
from game.ui.kit.layout import Column, Pinned, Row, Space
from game.ui.kit.scroll import Scroll
from game.ui.kit.widget import Command, Widget
from game.ui.screens.browser import ask_to_open
from game.ui.screens.dialog import Answer, Dialog, Question, when
from game.ui.screens.new_game import level_picture

SIZE = (680, 700)
PICTURE = 52


def made_levels_folder() -> Path:
    """Once it exists, the file browser lists it among its places."""
    folder = levels_folder()
    with contextlib.suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    return folder


def work_on(path: Path, game: str | None = None) -> Work:
    """A shipped level opens as a copy that has no file yet. A scenario's file opens its map. Raises Fault."""
    path = level_of_scenario(path) or path
    text = open_map(path, game)
    return Work(copy_of(path)) if is_shipped(path) else Work(text, path.absolute())


@dataclass(frozen=True)
class Opener:
    """`show` puts a level on the screen. A `guard` runs a command once nothing would be lost by it."""

    app: App
    show: Callable[[Work], None]
    guard: Callable[[Command], object] | None = None

    def guarded(self, command: Command) -> None:
        if self.guard:
            self.guard(command)
        else:
            command()

    def begin(self, work: Work) -> None:
        """Open the editor, and offer any changes to the same file that were never saved."""
        self.show(work)
        if unsaved := next((each for each in unsaved_levels() if work.file and each.file == work.file), None):
            answers = (
                Answer("forget", say("editor-discard"), partial(forget, unsaved.kept_at)),
                Answer("recover", say("editor-recover"), partial(self.recover, unsaved), PRIMARY),
            )
            body = say("editor-recover-help", time=when(unsaved.time))
            self.app.open(Question(self.app, say("editor-recover-question"), body, *answers))

    def recover(self, unsaved: Unsaved) -> None:
        try:
            work = Work.recovered(unsaved)
        except Fault as fault:
            self.app.report(fault)
        else:
            self.show(work)

    def open_level(self, path: Path, game: str | None = None) -> None:
        try:
            work = work_on(path, game)
        except Fault as fault:
            if fault.message.key == "level-no-game":
                self._ask_which_game(path)
            else:
                self.app.report(fault)
            return
        if self.guard:
            # It may save to this very file, which must then be read again.
            self.guard(partial(replace(self, guard=None).open_level, path, game))
        else:
            self.begin(work)

    def _ask_which_game(self, path: Path) -> None:
        answers = [
            Answer(name, say(f"{name}-title"), partial(self.open_level, path, name))
            for name in games_with("editor")
        ]
        body = say("editor-which-game-help", name=path.name)
        self.app.open(Question(self.app, say("editor-which-game"), body, *answers))

    def browse(self) -> None:
        ask_to_open(self.app, (LEVEL_SUFFIX,), self.open_level, made_levels_folder())

    def offer(self, game: str | None = None, own_copy: Path | None = None) -> None:
        self.app.open(StartDialog(self, game or self.app.settings.last_game, own_copy))


class StartDialog(Dialog):
    """`own_copy` is the recovery file of the editor under it, which is not lost work."""

    def __init__(self, opener: Opener, game: str, own_copy: Path | None) -> None:
        super().__init__(opener.app)
        self.games = games_with("editor")
        self.game = game if game in self.games else self.games[0]
        self.opener = opener
        self.own_copy = own_copy
        self.attention.focused = "blank"
        self._levels: dict[str, dict[Path, Widget]] = {}

    def restyle(self) -> None:
        self._levels = {}
        super().restyle()

    def choose(self, game: str) -> None:
        self.game = game
        self.refresh()

    def card(self) -> Widget:
        games = [Segment(name, say(f"{name}-title")) for name in self.games]
        other = Button(say("editor-open"), self.opener.browse, "folder", height=theme.SMALL_BUTTON_HEIGHT)
        top = Row(segments("start", games, self.game, self.choose), Space(), other.named("open-file"))
        parts = [(key, lines) for key, lines in self._parts().items() if lines]
        column = Column(*(each for key, lines in parts for each in (heading(say(key)), *lines)))
        choices = Scroll(column).named(self.game).growing()
        return self.framed(say("editor-start-title"), top, choices).sized(*SIZE)

    def _parts(self) -> dict[str, list[Widget]]:
        """The lines, by the key of their heading."""
        if self.game not in self._levels:
            self._levels[self.game] = {path: self._level(path) for path in level_files(self.game)}
        levels = self._levels[self.game].items()
        unsaved = [each for each in unsaved_levels() if each.kept_at != self.own_copy]
        return {
            "editor-unsaved-work": [self._unsaved(index, each) for index, each in enumerate(unsaved)],
            "editor-start-afresh": [self._blank()],
            "editor-your-levels": [line for path, line in levels if not is_shipped(path)],
            "editor-copy-of": [line for path, line in levels if is_shipped(path)],
        }

    def _blank(self) -> Widget:
        command = partial(self.opener.guarded, lambda: self.opener.show(Work(blank(self.game))))
        picture = Pinned(icon("plus", theme.BRASS, theme.XXL))
        note = say(f"editor-blank-{self.game}")
        return self._line(picture, say("editor-blank"), note, command).named("blank")

    def _line(self, picture: Widget, title: Wording, note: Wording, command: Command) -> Widget:
        texts = Column(Label(title, theme.NAME, lines=1), Label(note, theme.NOTE, lines=2), gap=0)
        row = Row(picture.sized(PICTURE, PICTURE), texts.growing(), icon("right", theme.MUTED), gap=theme.M)
        return Clickable(row, self.close_then(command), theme.ROW_PLATE, (theme.M, theme.S))

    def _level(self, path: Path) -> Widget:
        """One whose options are faulty cannot be pictured, but is the very one to mend."""
        command = partial(self.opener.open_level, path)
        key = f"{'copy' if is_shipped(path) else 'own'}-{path.stem}"
        try:
            game = game_class(self.game)(make_setup(self.game, level=path, rules=rules_of(path)))
        except Fault as fault:
            warning = Pinned(icon("warn", theme.RED_LIGHT))
            return self._line(warning, path.stem, fault.message, command).named(key)
        title = game.setup.level.title(CONTEXT.texts.language)
        note = showcase_of(self.game).level_summary(game)
        return self._line(Image(partial(level_picture, game), PICTURE), title, note, command).named(key)

    def _unsaved(self, index: int, unsaved: Unsaved) -> Widget:
        def ask_to_discard() -> None:
            drop = Answer("discard", say("editor-discard"), partial(forget, unsaved.kept_at), PRIMARY)
            title = say("editor-discard-question")
            self.app.open(Question(self.app, title, say("editor-discard-help"), drop))

        game = say(f"{unsaved.game}-title", fallback=unsaved.game)
        line = self._line(
            Pinned(icon("hourglass", theme.BRASS, theme.XXL)),
            unsaved.title or say("editor-untitled"),
            say("ui-joined", first=game, second=when(unsaved.time)),
            partial(self.opener.guarded, partial(self.opener.recover, unsaved)),
        )
        discard = Button(None, ask_to_discard, "bin", FLAT).explained(say("editor-discard"))
        return Row(line.named(f"unsaved-{index}").growing(), discard.named(f"forget-{index}"))
