"""The options that a level sets, in the form that the menu has, and house rules to try the level under."""

import contextlib
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.core.messages import Fault, say
from game.core.options import declared_options
from game.files.option_values import LEVEL_PREFIX
from game.files.own_files import HOUSE_RULES, SUFFIX, examples, own_files
from game.files.texts import located
from game.files.tiled.editing.document import set_properties
from game.files.tiled.properties import Value
from game.rules import game_class
from game.ui import theme
from game.ui.kit.buttons import PRIMARY, Button
from game.ui.kit.labels import Label
from game.ui.kit.layout import Column, Row, Space
from game.ui.kit.scroll import Scroll
from game.ui.kit.widget import Widget
from game.ui.screens.browser import open_browser
from game.ui.screens.dialog import Entry, open_popup
from game.ui.screens.differences import usual_setup
from game.ui.screens.draft import Draft
from game.ui.screens.options_form import SIZE, OptionsDialog
from game.ui.workshop.bench import problem_line

if TYPE_CHECKING:
    from game.ui.editor.screen import Editor


def change_properties(editor: "Editor", changes: dict[str, Value | None], run: str = "") -> None:
    editor.edit(partial(set_properties, changes=changes), run)


class LevelOptions(Draft):
    """A draft that writes into the level. `options` are the level's properties."""

    def __init__(self, editor: "Editor") -> None:
        super().__init__(editor.work.box.name)
        self.editor = editor
        self.check()

    def check(self) -> None:
        work = self.editor.work
        with contextlib.suppress(Fault):
            self.game = game_class(self.name)(work.setup(self.box.fewest_seats, with_rules=False))
        self.problem = located(work.verdict.fault) if work.verdict.fault else ""
        per_seat = [
            LEVEL_PREFIX + each.key for each in declared_options(self.box.options) if each.kind == "per_seat"
        ]
        self.options = {
            name: value
            for name, value in work.level.properties.items()
            if name.startswith(LEVEL_PREFIX) and (name not in per_seat or self.problem)
        }

    def clear(self) -> None:
        change_properties(self.editor, dict.fromkeys(self.options))

    def set_rules(self, path: Path | None) -> None:
        self.editor.work.rules = path
        self.editor.work.judge_again()
        self.editor.follow_work()

    def set_option(self, key: str, value: Any) -> None:
        is_usual = value == getattr(usual_setup(self.name).options, key)
        change_properties(self.editor, {LEVEL_PREFIX + key: None if is_usual else value}, run=f"option {key}")

    def set_count(self, key: str, name: str, count: int) -> None:
        """The whole table is written, since a level may hold it in one property or in many."""
        usual, counts = (
            getattr(usual_setup(self.name).options, key),
            getattr(self.setup.options, key) | {name: count},
        )
        whole = LEVEL_PREFIX + key
        changes: dict[str, Value | None] = {
            each: None for each in self.options if each.startswith(f"{whole}.")
        }
        changes[whole] = (
            ", ".join(f"{each}={n}" for each, n in counts.items() if n != usual.get(each, 0)) or None
        )
        change_properties(self.editor, changes, run=f"option {key} {name}")


class LevelOptionsDialog(OptionsDialog):
    draft: LevelOptions

    def card(self) -> Widget:
        draft, rules = self.draft, self.draft.editor.work.rules
        under = say("editor-under-rules", name=rules.stem) if rules else say("editor-try-rules")
        footer = Row(
            Button(under, self._pick, "folder").named("load-rules").explained(say("editor-try-rules-help")),
            Button(say("ui-reset"), partial(self.edit, draft.clear) if draft.options else None, "undo").named(
                "reset"
            ),
            Space(),
            Button(say("ui-done"), self.close, look=PRIMARY).named("done"),
        )
        form = Scroll(Column(*self._options())).named("form").growing()
        about = Label(say("editor-options-help"), theme.QUIET)
        return self.framed(
            say("editor-options-title"), about, form, problem_line(draft.problem), footer
        ).sized(*SIZE)

    def _pick(self) -> None:
        take, rules = partial(self.edit, self.draft.set_rules), self.draft.editor.work.rules
        offered = (*own_files(HOUSE_RULES, self.draft.name), *examples(self.draft.name))

        def browse() -> None:
            self.app.open(open_browser(self.app, (SUFFIX,), take, Path.cwd()))

        entries = [
            Entry("no-rules", say("editor-no-rules"), partial(take, None), chosen=rules is None),
            *(
                Entry(
                    f"rules-{each.path.stem}", each.name, partial(take, each.path), chosen=each.path == rules
                )
                for each in offered
            ),
            Entry("own-file", say("ui-load-house-rules"), browse, icon_name="folder"),
        ]
        open_popup(self.app, "load-rules", entries)


def show_options(editor: "Editor") -> None:
    editor.app.open(LevelOptionsDialog(editor.app, LevelOptions(editor)))
