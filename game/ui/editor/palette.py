"""The editor's left panel: its tools, its pieces and its aids."""

from collections import defaultdict
from dataclasses import replace
from functools import partial

from game.core.messages import say
from game.ui import theme
from game.ui.context import CONTEXT, words
from game.ui.editor import commands
from game.ui.editor.base import NO_SYMMETRY, Editor, EditorTool, Swatch
from game.ui.kit.buttons import CHOSEN, PLAIN, Button, Clickable, switch
from game.ui.kit.labels import Image, Label
from game.ui.kit.layout import Box, Column, Divider, Padding, Pinned, Row, in_rows
from game.ui.kit.scroll import Scroll
from game.ui.kit.widget import Pixel, Tip, Widget
from game.ui.screens.dialog import Entry, choice_entries, open_popup

PALETTE_WIDTH, COMPACT_PALETTE_WIDTH = 204, 130
TOOL_HEIGHT = 40
PICTURE, SMALL_PICTURE, SMALLEST_PICTURE = 40, 34, 30
PICTURES_ACROSS, COMPACT_CAPTIONS_ACROSS = 3, 2
CAPTION, TIGHT_CAPTION = (theme.SMALL.sized(size).coloured(theme.CREAM) for size in (10, 9))
SHORT_CAPTION = 9
"""In letters."""
PALETTE_GAP = theme.XS + 1


class SwatchButton(Clickable):
    """A click chooses it. It can also be dragged straight on to the level."""

    def __init__(self, editor: Editor, swatch: Swatch, child: Widget, padding: Padding) -> None:
        chosen = editor.active_swatch() == swatch.key
        plate = replace(theme.ACTIVE_PLATE if chosen else theme.ROW_PLATE, corner=theme.BUTTON_CORNER)
        self.choose = partial(commands.choose_swatch, editor, swatch.key)
        super().__init__(child, self.choose, plate, padding)
        self.editor = editor
        self.named(f"swatch-{swatch.key}")

    def press(self, pointer: Pixel) -> None:
        self.choose()

    def release(self, pointer: Pixel) -> None:
        stage = self.editor.screen.stage
        if stage.box.collidepoint(pointer):
            self.editor.click(stage.camera.to_board(pointer))


def palette(editor: Editor) -> Widget:
    compact = CONTEXT.compact
    tools = [*(_tool(editor, tool) for tool in editor.tools), _symmetry(editor), _aids_button(editor)]
    column = Column(
        _heading("editor-tools"),
        *in_rows([each for each in tools if each], 3 if compact else 4, PALETTE_GAP),
        Divider() if compact else _heading("editor-pieces"),
        *_swatches(editor),
        *([] if compact else _aids(editor)),
        gap=PALETTE_GAP,
    )
    side = theme.S - 2 if compact else theme.S + 2
    panel = Box(Scroll(column).named("palette"), theme.PANEL_PLATE, (side, side if compact else theme.XS))
    return panel.sized(width=palette_width())


def palette_width() -> int:
    return COMPACT_PALETTE_WIDTH if CONTEXT.compact else PALETTE_WIDTH


def _heading(key: str) -> Widget | None:
    label = Label(say(key), theme.CAPITALS, lines=1)
    return None if CONTEXT.compact else Box(label, padding=(theme.S, theme.M, 0, theme.XS))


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
    entries = choice_entries("symmetry", labels, editor.symmetry, choose)
    look = PLAIN if editor.symmetry == NO_SYMMETRY else CHOSEN
    button = Button(None, partial(open_popup, editor.app, "symmetry", entries), "mirror", look, TOOL_HEIGHT)
    return button.named("symmetry").explained(Tip(labels[editor.symmetry], say("editor-symmetry-help")))


def _swatches(editor: Editor) -> list[Widget]:
    groups: dict[str, list[Widget]] = defaultdict(list)
    swatches = editor.swatches()
    is_narrow = CONTEXT.compact and any(each.caption for each in swatches)
    for index, swatch in enumerate(swatches):
        button = _bare_swatch(editor, swatch) if swatch.group else _named_swatch(editor, swatch)
        groups[swatch.group].append(button.explained(_tip(swatch, index)))
    lines = groups.pop("", [])
    for group, buttons in groups.items():
        caption = Box(Label(say(group), theme.SMALL, lines=1), padding=(theme.XS, theme.XS, 0, 0))
        across = COMPACT_CAPTIONS_ACROSS if is_narrow else PICTURES_ACROSS
        lines += [caption, *in_rows(buttons, across, PALETTE_GAP), *editor.group_buttons(group)]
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
    if swatch.caption:
        small = Pinned(Image(swatch.picture, SMALLEST_PICTURE))
        style = CAPTION if len(words(swatch.caption)) <= SHORT_CAPTION else TIGHT_CAPTION
        captioned = Column(small, Label(swatch.caption, style, 1, "centre"), gap=1)
        return SwatchButton(editor, swatch, captioned, (0, theme.XS, 0, 2))
    picture = Pinned(Image(swatch.picture, SMALLEST_PICTURE if CONTEXT.compact else PICTURE))
    return SwatchButton(editor, swatch, picture, 2 if CONTEXT.compact else theme.XS)


def _show(editor: Editor, key: str, on: bool) -> None:
    editor.shown[key] = on
    editor.screen.refresh()


def _aids(editor: Editor) -> list[Widget | None]:
    rows = []
    for key, on in editor.shown.items():
        label = Label(say(f"editor-show-{key}"), theme.STRONG.sized(13), lines=1)
        control = switch(on, partial(_show, editor, key)).named(f"show-{key}")
        rows.append(Box(Row(label.growing(), control), padding=(theme.S, 2, theme.XS, 2)))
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
