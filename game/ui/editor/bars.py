"""The editor's layout: the bar of advice, the palette, the cloth, the side panel and the status bar."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect, Surface

from game.core.messages import Wording, say
from game.ui import theme
from game.ui.context import CONTEXT, px, words
from game.ui.editor import commands, exporting, filing
from game.ui.editor.fairness_card import fairness_button, fairness_card
from game.ui.editor.findings import findings
from game.ui.editor.palette import palette
from game.ui.keys import Key
from game.ui.kit.buttons import FLAT, PRIMARY, Button
from game.ui.kit.labels import Canvas, Label, icon
from game.ui.kit.layout import Box, Column, Divider, Layers, Pinned, Row
from game.ui.kit.scroll import Scroll
from game.ui.kit.widget import Widget
from game.ui.paint import text
from game.ui.table.bars import bar_button
from game.ui.table.camera import Camera

if TYPE_CHECKING:
    from game.ui.editor.screen import Editor

TITLE_WIDTH, COMPACT_TITLE_WIDTH = 270, 160
PILL_HEIGHT = 44
POINTER_WIDTH, ZOOM_WIDTH = 200, 48
STATUS = theme.STRONG.sized(13)


def editor_layout(editor: "Editor") -> Widget:
    measures = CONTEXT.measures
    gap, foot = theme.S if CONTEXT.compact else theme.M, measures.margin / 2 + 2
    rim = Canvas(lambda surface, _: editor.stage.cloth.paint_rim(surface))
    middle = Column(
        Layers(editor.view, rim).growing(), _status_bar(editor).sized(height=measures.timeline_bar), gap=0
    )
    below = Row(Box(palette(editor), padding=(0, 0, 0, foot)), middle.growing(), gap=gap, align="stretch")
    left = Column(_top_bar(editor).sized(height=measures.prompt_bar), below.growing(), gap=0)
    right = Column(
        _main_buttons(editor).sized(height=measures.prompt_bar), _side_panel(editor).growing(), gap=0
    )
    side = Box(right, padding=(0, 0, 0, foot)).sized(width=measures.side_panel)
    return Box(Row(left.growing(), side, gap=gap, align="stretch"), padding=(measures.margin, 0))


def _top_bar(editor: "Editor") -> Widget:
    work, compact = editor.work, CONTEXT.compact
    name: Wording = work.title(CONTEXT.texts.language) or say("editor-untitled")
    title = Column(
        Label(
            say("editor-heading", changed=work.is_changed), theme.HEADING.sized(16 if compact else 18), 1
        ).named("heading"),
        Label(
            name if compact else say("ui-joined", first=say(f"{work.box.name}-title"), second=name),
            theme.SMALL,
            1,
        ),
        gap=0,
    )
    wording = editor.bench.key_advice() if editor.attention.by_keyboard else editor.bench.advice()
    advice = Label(wording, theme.PROMPT.sized(13 if compact else 15), lines=2).named("advice")
    row = Row(icon("pencil", theme.INK), advice.growing(), gap=theme.S + 2)
    pill = Box(row, theme.PROMPT_PLATE, (theme.L, 0, theme.XL, 0)).sized(height=PILL_HEIGHT)
    return Row(
        bar_button("menu", partial(commands.show_menu, editor), "menu", "", labelled=False),
        title.sized(width=COMPACT_TITLE_WIDTH if compact else TITLE_WIDTH),
        Pinned(pill).growing(),
        gap=theme.S if compact else theme.M,
    )


def _main_buttons(editor: "Editor") -> Widget:
    playable = editor.work.verdict.playable and not editor.bench.problems()
    height = theme.SMALL_BUTTON_HEIGHT + theme.XS if CONTEXT.compact else theme.BUTTON_HEIGHT
    play = Button(
        say("editor-play"), partial(commands.offer_play, editor) if playable else None, "play", height=height
    )
    save = Button(say("editor-save"), partial(filing.save, editor), look=PRIMARY, height=height)
    row = Row(
        play.named("play").explained(say("editor-play-help" if playable else "editor-mend-first")).growing(),
        save.named("save").explained(say("editor-save-help")).growing(),
    )
    return Pinned(row, across="stretch")


def _side_content(editor: "Editor") -> Widget:
    inset = (theme.XS if CONTEXT.compact else theme.S + 2, 0)
    return Column(
        fairness_card(editor.fairness),
        Box(editor.bench.inspector(), padding=inset),
        Box(Divider(), padding=inset),
        findings(editor),
        gap=theme.L,
    )


def _side_panel(editor: "Editor") -> Widget:
    small = theme.SMALL_BUTTON_HEIGHT + theme.XS
    label = None if CONTEXT.compact else say("editor-pack-short")
    pack = Button(label, partial(exporting.offer_pack, editor), "pack", height=small)
    printer = Button(None, partial(exporting.offer_printing, editor, "print"), "print", height=small)
    footer = Row(
        fairness_button(editor.fairness, small).growing(),
        pack.named("pack").explained(say("editor-pack-help")),
        printer.named("print").explained(say("editor-print-help")),
    )
    column = Column(Scroll(_side_content(editor)).named("side").growing(), footer)
    return Box(column, theme.PANEL_PLATE, (theme.S + 2, theme.L, theme.S + 2, theme.S + 2))


def _status_bar(editor: "Editor") -> Widget:
    history = editor.work.history
    height = theme.SMALL_BUTTON_HEIGHT if CONTEXT.compact else theme.BUTTON_HEIGHT - theme.XS

    def zoom(name: str) -> Widget:
        button = Button(None, partial(editor.view.camera_key, Key(name)), name, FLAT, height - theme.XS)
        return button.named(f"zoom-{name}").explained(say(f"editor-zoom-{name}"))

    fit = Button(None, partial(commands.fit, editor), "fit", FLAT, height - theme.XS).named("fit")
    readings = Row(
        Canvas(partial(_paint_readings, editor)).named("readings").growing().sized(height=height),
        editor.bench.snap_control(),
        zoom("minus"),
        Canvas(partial(_paint_zoom, editor)).sized(ZOOM_WIDTH, height),
        zoom("plus"),
        fit.explained(say("ui-with-keys", label=say("ui-fit"), keys="F")),
        gap=2,
    )
    return Row(
        bar_button("undo", partial(editor.step, back=True) if history.past else None, "undo", "Ctrl+Z"),
        bar_button("redo", partial(editor.step, back=False) if history.future else None, "redo", "Ctrl+Y"),
        Box(readings, theme.WELL_PLATE, (theme.L, 0, theme.XS, 0)).sized(height=height).growing(),
    )


def _paint_readings(editor: "Editor", surface: Surface, box: Rect) -> None:
    """The pointer's place changes with every move of the mouse, which must not lay the screen out again."""
    bench = editor.bench
    if bench.pointer:
        _paint_reading(surface, box, bench.pointer_text(bench.pointer), STATUS)
        box = box.clip(box.move(px(POINTER_WIDTH), 0))
    if text.width_of(words(bench.size_text()), theme.NOTE) <= box.width:
        _paint_reading(surface, box, bench.size_text(), theme.NOTE)


def _paint_reading(surface: Surface, box: Rect, reading: Wording, style: theme.TextStyle) -> None:
    text.paint_lines(surface, text.wrap(words(reading), style, box.width, 1), style, box)


def _paint_zoom(editor: "Editor", surface: Surface, box: Rect) -> None:
    whole = Camera.fitting(editor.bench.area(), editor.stage.clear_box)
    percent = say("ui-percent", number=round(100 * editor.stage.camera.zoom / whole.zoom))
    text.paint_lines(surface, (words(percent),), STATUS, box, "centre")
