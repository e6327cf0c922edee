"""The choice of where to start: a blank, a copy, a level of the user's, or work that was never saved."""

from functools import partial
from pathlib import Path

from game.catalogue import CATALOGUE, game_class
from game.core.messages import Fault, Wording, say
from game.files.kept_packs import rules_of
from game.files.setups import level_files, make_setup
from game.files.tiled.editing.recovery import Unsaved, forget, unsaved_levels
from game.files.tiled.editing.saving import is_shipped
from game.files.tiled.editing.starting import blank
from game.ui import theme
from game.ui.app import App
from game.ui.boards import showcase_of
from game.ui.context import CONTEXT
from game.ui.editor.starting import Guard, at_once, browse, open_level, recover, show_editor
from game.ui.editor.work import Work
from game.ui.kit.buttons import FLAT, PRIMARY, Button, Clickable, Segment, segments
from game.ui.kit.labels import Image, Label, heading, icon
from game.ui.kit.layout import Column, Pinned, Row, Space
from game.ui.kit.scroll import Scroll
from game.ui.kit.widget import Command, Widget
from game.ui.screens.dialog import Answer, Dialog, Question, when
from game.ui.screens.new_game import level_picture

SIZE = (680, 700)
PICTURE = 52


def offer(app: App, game: str | None = None) -> None:
    app.open(StartDialog(app, game or app.settings.last_game))


class StartDialog(Dialog):
    """`own_copy` is the recovery file of the editor under it, which is not lost work."""

    def __init__(self, app: App, game: str, guard: Guard = at_once, own_copy: Path | None = None) -> None:
        super().__init__(app)
        self.game = game if game in CATALOGUE else next(iter(CATALOGUE))
        self.guard = guard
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
        games = [Segment(name, say(f"{name}-title")) for name in CATALOGUE]
        show_browser = partial(browse, self.app, self.guard)
        other = Button(say("editor-open"), show_browser, "folder", height=theme.SMALL_BUTTON_HEIGHT)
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
        command = partial(self.guard, lambda: show_editor(self.app, Work(blank(self.game))))
        picture = Pinned(icon("plus", theme.BRASS, theme.XXL))
        note = say(f"editor-blank-{self.game}")
        return self._line(picture, say("editor-blank"), note, command).named("blank")

    def _line(self, picture: Widget, title: Wording, note: Wording, command: Command) -> Widget:
        texts = Column(Label(title, theme.NAME, lines=1), Label(note, theme.NOTE, lines=2), gap=0)
        row = Row(picture.sized(PICTURE, PICTURE), texts.growing(), icon("right", theme.MUTED), gap=theme.M)
        return Clickable(row, self.close_then(command), theme.ROW_PLATE, (theme.M, theme.S))

    def _level(self, path: Path) -> Widget:
        """One whose options are faulty cannot be pictured, but is the very one to mend."""
        command = partial(open_level, self.app, path, self.guard)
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
            self.app.open(
                Question(self.app, say("editor-discard-question"), say("editor-discard-help"), drop)
            )

        game = say(f"{unsaved.game}-title", fallback=unsaved.game)
        line = self._line(
            Pinned(icon("hourglass", theme.BRASS, theme.XXL)),
            unsaved.title or say("editor-untitled"),
            say("ui-joined", first=game, second=when(unsaved.time)),
            partial(self.guard, partial(recover, self.app, unsaved)),
        )
        discard = Button(None, ask_to_discard, "bin", FLAT).explained(say("editor-discard"))
        return Row(line.named(f"unsaved-{index}").growing(), discard.named(f"forget-{index}"))
