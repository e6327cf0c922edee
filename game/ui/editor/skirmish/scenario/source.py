"""The scenario's file as text, for the mistakes that no sentence can show."""

from game.core.messages import Fault, Wording, say
from game.files.texts import located
from game.files.tiled.editing.scenario import ScenarioText
from game.files.toml.reader import LARGEST_FILE
from game.ui import theme
from game.ui.context import CONTEXT
from game.ui.editor.base import Editor
from game.ui.kit.buttons import PRIMARY, Button
from game.ui.kit.labels import Label
from game.ui.kit.layout import Row
from game.ui.kit.text_area import TextArea
from game.ui.kit.widget import Widget
from game.ui.screens.dialog import Dialog

SIZE = (880, 800)
FIELD = "source"
CHECK_DELAY = 0.4
BYTES_A_LETTER = 4


def placed(fault: Fault, scenario: ScenarioText | None) -> Wording:
    """The scenario's own file needs no naming, and may not be there yet."""
    if scenario is None or fault.file != str(scenario.base):
        return located(fault)
    return say("editor-on-line", line=fault.line, message=fault.message) if fault.line else fault.message


class SourceDialog(Dialog):
    """What is typed goes into the scenario when the dialog closes, as one step."""

    def __init__(self, editor: Editor, line: int | None = None) -> None:
        super().__init__(editor.app)
        self.editor = editor
        scenario = editor.work.text.scenario
        self.found = scenario or ScenarioText.empty(editor.work.box.name, editor.work.text.base)
        self.typed = self.found.toml.decode()
        self.fault: Fault | None = None
        self._line = line
        self._check_at: float | None = None
        self.attention.focused = FIELD
        self._check()

    @property
    def scenario(self) -> ScenarioText:
        return ScenarioText(self.typed.encode(), self.found.base)

    def _check(self) -> None:
        work, self.fault = self.editor.work, None
        try:
            work.setup_under(self.scenario.read(), work.seat_count)
        except Fault as fault:
            self.fault = fault

    def _type(self, text: str) -> None:
        self.typed, self._check_at = text, CONTEXT.now + CHECK_DELAY

    def update(self) -> None:
        if self._check_at is not None and CONTEXT.now >= self._check_at:
            self._check_at = None
            self._check()
            self.refresh()

    def leave(self) -> None:
        work = self.editor.work
        if self.scenario != self.found:
            self.editor.attempt(lambda: work.become(work.scenario_text().with_scenario(self.scenario)))

    def card(self) -> Widget:
        area = TextArea(self.typed, self._type, longest=max(len(self.typed), LARGEST_FILE // BYTES_A_LETTER))
        if self._line:
            area.select_line(self._line)
            self._line = None
        verdict = placed(self.fault, self.found) if self.fault else say("editor-source-sound")
        said = Label(verdict, theme.NOTE.coloured(theme.RED_LIGHT if self.fault else theme.MINT), lines=4)
        footer = Row(
            said.named("verdict").growing(), Button(say("ui-done"), self.close, look=PRIMARY).named("done")
        )
        return self.framed(say("editor-source"), area.named(FIELD).growing(), footer).sized(*SIZE)
