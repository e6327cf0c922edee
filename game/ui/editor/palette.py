"""The left panel: tools, things to put down, and aids to show."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.core.messages import say
from game.ui import theme
from game.ui.context import CONTEXT
from game.ui.editor import commands
from game.ui.editor.base import NO_SYMMETRY, Editor, EditorTool, Swatch
from game.ui.editor.fields import choices
from game.ui.kit.buttons import CHOSEN, PLAIN, Button, Clickable, switch
from game.ui.kit.labels import Image, Label
from game.ui.kit.layout import Box, Column, Divider, Pinned, Row, Space
from game.ui.kit.scroll import Scroll
from game.ui.kit.widget import Pixel, Tip, Widget
from game.ui.screens.dialog import Entry, open_popup

WIDTH, COMPACT_WIDTH = 204, 130
TOOL_HEIGHT = 40
PICTURE, SMALL_PICTURE, SMALLEST_PICTURE = 40, 34, 30
PICTURES_ACROSS = 3


class SwatchButton(Clickable):
    """A click chooses it. It can also be dragged straight on to the level."""

    def __init__(self, editor: Editor, swatch: Swatch, child: Widget, padding: float) -> None:
        chosen = editor.active_swatch() == swatch.key
        plate = replace(theme.ACTIVE_PLATE if chosen else theme.ROW_PLATE, corner=theme.BUTTON_CORNER)
        self.take = partial(commands.choose_swatch, editor, swatch.key)
        super().__init__(child, self.take, plate, padding)
        self.editor = editor
        self.named(f"swatch-{swatch.key}")

    def press(self, pointer: Pixel) -> None:
        self.take()

    def release(self, pointer: Pixel) -> None:
        stage = self.editor.screen.stage
        if stage.box.collidepoint(pointer):
            self.editor.click(stage.camera.to_board(pointer))


def palette(editor: Editor) -> Widget:
    compact = CONTEXT.compact
    tools = [*(_tool(editor, tool) for tool in editor.tools), _symmetry(editor), _aids_button(editor)]
    column = Column(
        _heading("editor-tools"),
        *_grid([each for each in tools if each], 3 if compact else 4),
        Divider() if compact else _heading("editor-pieces"),
        *_swatches(editor),
        *([] if compact else _aids(editor)),
        gap=theme.XS + 1,
    )
    padding = theme.S - 2 if compact else theme.S + 2
    panel = Box(
        Scroll(column).named("palette"), theme.PANEL_PLATE, (padding, padding if compact else theme.XS)
    )
    return panel.sized(width=COMPACT_WIDTH if compact else WIDTH)


def _heading(key: str) -> Widget | None:
    label = Label(say(key), theme.CAPITALS, lines=1)
    return None if CONTEXT.compact else Box(label, padding=(theme.S, theme.M, 0, theme.XS))


def _grid(cells: Sequence[Widget], across: int) -> list[Widget]:
    padded = [*cells, *(Space() for _ in range(-len(cells) % across))]
    rows = (padded[start : start + across] for start in range(0, len(padded), across))
    return [Row(*(each.growing() for each in row), gap=theme.XS + 1) for row in rows]


def _tool(editor: Editor, tool: EditorTool) -> Widget:
    look = CHOSEN if editor.tool == tool.key else PLAIN
    button = Button(None, partial(commands.choose_tool, editor, tool.key), tool.icon_name, look, TOOL_HEIGHT)
    tip = say("ui-with-keys", label=say(f"editor-tool-{tool.key}"), keys=tool.letter.upper())
    return button.named(f"tool-{tool.key}").explained(tip)


def _symmetry(editor: Editor) -> Widget:

    def choose(symmetry: str) -> None:
        editor.symmetry = symmetry
        editor.screen.refresh()

    labels = {each: say(f"editor-symmetry-{each}") for each in (NO_SYMMETRY, *editor.symmetries)}
    entries = choices("symmetry", labels, editor.symmetry, choose)
    look = PLAIN if editor.symmetry == NO_SYMMETRY else CHOSEN
    button = Button(None, partial(open_popup, editor.app, "symmetry", entries), "mirror", look, TOOL_HEIGHT)
    return button.named("symmetry").explained(Tip(labels[editor.symmetry], say("editor-symmetry-help")))


def _swatches(editor: Editor) -> list[Widget]:
    groups: dict[str, list[Widget]] = defaultdict(list)
    for index, swatch in enumerate(editor.swatches()):
        button = _bare_swatch(editor, swatch) if swatch.group else _named_swatch(editor, swatch)
        groups[swatch.group].append(button.explained(_tip(swatch, index)))
    lines = groups.pop("")
    for group, buttons in groups.items():
        caption = Box(Label(say(group), theme.SMALL, lines=1), padding=(theme.XS, theme.XS, 0, 0))
        lines += [caption, *_grid(buttons, PICTURES_ACROSS)]
    return lines


def _tip(swatch: Swatch, index: int) -> Tip:
    key = commands.SWATCH_KEYS[index : index + 1]
    return Tip(swatch.label, swatch.note, footer=say("editor-key", key=key) if key else "")


def _named_swatch(editor: Editor, swatch: Swatch) -> Widget:
    if CONTEXT.compact:
        label = Label(swatch.label, theme.STRONG.sized(12), lines=2)
        row = Row(Image(swatch.picture, SMALL_PICTURE), label.growing(), gap=theme.XS + 2)
        return SwatchButton(editor, swatch, row, theme.XS)
    chosen = editor.active_swatch() == swatch.key
    note = Label(swatch.note, theme.SMALL.coloured(theme.BRASS if chosen else theme.MUTED), lines=1)
    texts = Column(Label(swatch.label, theme.STRONG, lines=1), note, gap=0)
    row = Row(Image(swatch.picture, PICTURE), texts.growing(), gap=theme.S + 2)
    return SwatchButton(editor, swatch, row, theme.XS + 1)


def _bare_swatch(editor: Editor, swatch: Swatch) -> Widget:
    picture = Pinned(Image(swatch.picture, SMALLEST_PICTURE if CONTEXT.compact else PICTURE))
    return SwatchButton(editor, swatch, picture, 2 if CONTEXT.compact else theme.XS)


def _show(editor: Editor, key: str, on: bool) -> None:
    editor.shown[key] = on
    editor.screen.refresh()


def _aids(editor: Editor) -> list[Widget | None]:
    rows = [
        Box(
            Row(
                Label(say(f"editor-show-{key}"), theme.STRONG.sized(13), lines=1).growing(),
                switch(on, partial(_show, editor, key)).named(f"show-{key}"),
            ),
            padding=(theme.S, 2, theme.XS, 2),
        )
        for key, on in editor.shown.items()
    ]
    return [_heading("editor-show"), *rows] if rows else []


def _aids_button(editor: Editor) -> Widget | None:
    entries = [
        Entry(f"show-{key}", say(f"editor-show-{key}"), partial(_show, editor, key, not on), chosen=on)
        for key, on in editor.shown.items()
    ]
    if not (CONTEXT.compact and entries):
        return None
    button = Button(None, partial(open_popup, editor.app, "aids", entries), "sliders", height=TOOL_HEIGHT)
    return button.named("aids").explained(say("editor-show"))
