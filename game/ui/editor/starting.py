"""The ways into the editor: a blank, a copy of a shipped level, a file, or work that was never saved."""

import contextlib
from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.core.messages import Fault, Wording, say
from game.files.folders import home
from game.files.setups import LEVEL_SUFFIX, level_files, make_setup
from game.files.tiled.editing.document import open_map
from game.files.tiled.editing.recovery import Unsaved, forget, unsaved_levels
from game.files.tiled.editing.saving import is_shipped
from game.files.tiled.editing.starting import blank, copy_of
from game.rules import CATALOGUE, game_class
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
from game.ui.screens.browser import open_browser
from game.ui.screens.dates import when
from game.ui.screens.dialog import Answer, Dialog, Question
from game.ui.screens.new_game import level_picture

SIZE = (680, 700)
PICTURE = 52

Guard = Callable[[Command], object]
"""Runs a command that replaces the screen, once nothing would be lost by it."""


def _at_once(command: Command) -> None:
    command()


def levels_folder() -> Path:
    """The levels saved here are offered in the menu."""
    folder = home() / "levels"
    with contextlib.suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    return folder


def work_on(path: Path, game: str | None = None) -> Work:
    """A shipped level opens as a copy that has no file yet. Raises Fault."""
    text = open_map(path, game)
    return Work(copy_of(path)) if is_shipped(path) else Work(text, path.absolute())


def show_editor(app: App, work: Work, kept_at: Path | None = None) -> None:
    from game.ui.editor.screen import Editor

    Editor(app, work, kept_at).enter()


def begin(app: App, work: Work) -> None:
    """Open the editor, and offer any changes to the same file that were never saved."""
    show_editor(app, work)
    if unsaved := next((each for each in unsaved_levels() if work.file and each.file == work.file), None):
        answers = (
            Answer("forget", say("editor-discard"), partial(forget, unsaved.kept_at)),
            Answer("recover", say("editor-recover"), partial(recover, app, unsaved), PRIMARY),
        )
        body = say("editor-recover-help", time=when(unsaved.time))
        app.open(Question(app, say("editor-recover-question"), body, *answers))


def recover(app: App, unsaved: Unsaved) -> None:
    try:
        work = Work(unsaved.text, unsaved.file, is_saved=False)
    except Fault as fault:
        app.report(fault)
    else:
        show_editor(app, work, unsaved.kept_at)


def open_level(app: App, path: Path, guard: Guard = _at_once, game: str | None = None) -> None:
    try:
        work = work_on(path, game)
    except Fault as fault:
        if fault.message.key != "level-no-game":
            app.report(fault)
            return
        answers = [
            Answer(name, say(f"{name}-title"), partial(open_level, app, path, guard, name))
            for name in CATALOGUE
        ]
        app.open(
            Question(app, say("editor-which-game"), say("editor-which-game-help", name=path.name), *answers)
        )
    else:
        # The guard may save to this very file, which must then be read again.
        guard(partial(begin, app, work) if guard is _at_once else partial(open_level, app, path, game=game))


def browse(app: App, guard: Guard = _at_once) -> None:
    app.open(open_browser(app, (LEVEL_SUFFIX,), lambda path: open_level(app, path, guard), levels_folder()))


def offer(app: App, game: str | None = None) -> None:
    app.open(StartDialog(app, game or app.settings.last_game))


class StartDialog(Dialog):
    """`own_copy` is the recovery file of the editor under it, which is not lost work."""

    def __init__(self, app: App, game: str, guard: Guard = _at_once, own_copy: Path | None = None) -> None:
        super().__init__(app)
        self.game = game if game in CATALOGUE else next(iter(CATALOGUE))
        self.guard = guard
        self.own_copy = own_copy
        self._levels: dict[str, dict[Path, Widget]] = {}

    def restyle(self) -> None:
        self._levels = {}
        super().restyle()

    def choose(self, game: str) -> None:
        self.game = game
        self.refresh()

    def card(self) -> Widget:
        games = [Segment(name, say(f"{name}-title")) for name in CATALOGUE]
        top = Row(
            segments("start", games, self.game, self.choose),
            Space(),
            Button(
                say("editor-open"),
                partial(browse, self.app, self.guard),
                "folder",
                height=theme.SMALL_BUTTON_HEIGHT,
            ).named("open-file"),
        )
        unsaved = [
            self._unsaved(index, each)
            for index, each in enumerate(unsaved_levels())
            if each.kept_at != self.own_copy
        ]
        if self.game not in self._levels:
            self._levels[self.game] = {path: self._level(path) for path in level_files(self.game)}
        shipped = [line for path, line in self._levels[self.game].items() if is_shipped(path)]
        own = [line for path, line in self._levels[self.game].items() if not is_shipped(path)]
        fresh = partial(self.guard, lambda: show_editor(self.app, Work(blank(self.game))))
        empty = self._line(
            Pinned(icon("plus", theme.BRASS, theme.XXL)),
            say("editor-blank"),
            say(f"editor-blank-{self.game}"),
            fresh,
        )
        lines = Column(
            *([heading(say("editor-unsaved-work")), *unsaved] if unsaved else []),
            heading(say("editor-start-afresh")),
            empty.named("blank"),
            *([heading(say("editor-your-levels")), *own] if own else []),
            heading(say("editor-copy-of")),
            *shipped,
        )
        return self.framed(say("editor-start-title"), top, Scroll(lines).named(self.game).growing()).sized(
            *SIZE
        )

    def _line(self, picture: Widget, title: Wording, note: Wording, command: Command) -> Widget:
        texts = Column(Label(title, theme.NAME, lines=1), Label(note, theme.NOTE, lines=2), gap=0)
        row = Row(picture.sized(PICTURE, PICTURE), texts.growing(), icon("right", theme.MUTED), gap=theme.M)
        return Clickable(row, self.close_then(command), theme.ROW_PLATE, (theme.M, theme.S))

    def _level(self, path: Path) -> Widget:
        """One whose options are faulty cannot be pictured, but is the very one to mend."""
        command = partial(open_level, self.app, path, self.guard)
        key = f"{'copy' if is_shipped(path) else 'own'}-{path.stem}"
        try:
            game = game_class(self.game)(make_setup(self.game, level=path))
        except Fault as fault:
            return self._line(Pinned(icon("warn", theme.RED_LIGHT)), path.stem, fault.message, command).named(
                key
            )
        title, note = (
            game.setup.level.title(CONTEXT.texts.language),
            showcase_of(self.game).level_summary(game),
        )
        return self._line(Image(partial(level_picture, game), PICTURE), title, note, command).named(key)

    def _unsaved(self, index: int, unsaved: Unsaved) -> Widget:
        note = say(
            "ui-joined", first=say(f"{unsaved.game}-title", fallback=unsaved.game), second=when(unsaved.time)
        )
        command = partial(self.guard, partial(recover, self.app, unsaved))
        line = self._line(
            Pinned(icon("hourglass", theme.BRASS, theme.XXL)),
            unsaved.title or say("editor-untitled"),
            note,
            command,
        )
        drop = Answer("discard", say("editor-discard"), partial(forget, unsaved.kept_at), PRIMARY)
        question = partial(
            Question, self.app, say("editor-discard-question"), say("editor-discard-help"), drop
        )
        discard = Button(None, lambda: self.app.open(question()), "bin", FLAT).explained(
            say("editor-discard")
        )
        return Row(line.named(f"unsaved-{index}").growing(), discard.named(f"forget-{index}"))
