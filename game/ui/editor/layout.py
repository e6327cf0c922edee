"""The editor's bars and panels: advice above, the palette, the status bar, and the list of problems."""

from functools import partial
from typing import Self

from pygame import Rect, Surface

from game.catalogue import CATALOGUE, FOR_THE_LAB
from game.core.messages import Message, Refusal, Wording, say
from game.files.rules_page import rule_title
from game.files.texts import BOLD
from game.ui import theme
from game.ui.context import CONTEXT, px, words
from game.ui.editor import commands, saving
from game.ui.editor.base import Editor
from game.ui.editor.fairness import fairness_button, fairness_card, percent
from game.ui.editor.marks import badge
from game.ui.editor.options import show_options
from game.ui.editor.palette import palette
from game.ui.keys import Key
from game.ui.kit.buttons import FLAT, PRIMARY, Button, Clickable
from game.ui.kit.labels import Canvas, Image, Label, chip, heading, icon
from game.ui.kit.layout import Box, Column, Divider, Layers, Pinned, Row, Space
from game.ui.kit.scroll import Scroll
from game.ui.kit.widget import Command, Tip, Widget
from game.ui.paint import text
from game.ui.table.bars import bar_button
from game.ui.table.camera import Camera
from game.ui.table.dragging import BoardView
from game.ui.theme import Plate

TITLE_WIDTH, COMPACT_TITLE_WIDTH = 270, 160
PILL_HEIGHT = 44
POINTER_WIDTH, ZOOM_WIDTH = 200, 48
STATUS = theme.STRONG.sized(13)
FAULT_PLATE = Plate("#41211B", "#381C18", "#7E3328")
WARNING_PLATE = Plate("#352B18", "#2E2616", "#6E5A28")
BODY = theme.NOTE.coloured("#E6D6BE", theme.CREAM)
BADGE = 22
MOST_LISTED = 12
SIDE = "side"


def editor_layout(editor: Editor, view: BoardView) -> Widget:
    measures = CONTEXT.measures
    gap, foot = theme.S if CONTEXT.compact else theme.M, measures.margin / 2 + 2
    rim = Canvas(lambda surface, _: view.stage.cloth.paint_rim(surface))
    status = _status_bar(editor, view).sized(height=measures.timeline_bar)
    middle = Column(Layers(view, rim).growing(), status, gap=0)
    below = Row(Box(palette(editor), padding=(0, 0, 0, foot)), middle.growing(), gap=gap, align="stretch")
    left = Column(_top_bar(editor).sized(height=measures.prompt_bar), below.growing(), gap=0)
    buttons = _main_buttons(editor).sized(height=measures.prompt_bar)
    right = Column(buttons, _side_panel(editor).growing(), gap=0)
    side = Box(right, padding=(0, 0, 0, foot)).sized(width=measures.side_panel)
    return Box(Row(left.growing(), side, gap=gap, align="stretch"), padding=(measures.margin, 0))


def _top_bar(editor: Editor) -> Widget:
    work, compact = editor.work, CONTEXT.compact
    name: Wording = work.title or say("editor-untitled")
    subtitle = name if compact else say("ui-joined", first=say(f"{work.box.name}-title"), second=name)
    style = theme.HEADING.sized(16 if compact else 18)
    caption = Label(say("editor-heading", changed=work.is_changed), style, 1).named("heading")
    title = Column(caption, Label(subtitle, theme.SMALL, 1), gap=0)
    wording = editor.advice(editor.screen.attention.by_keyboard)
    advice = Label(wording, theme.PROMPT.sized(13 if compact else 15), lines=2).named("advice")
    row = Row(icon("pencil", theme.INK), advice.growing(), gap=theme.S + 2)
    pill = Box(row, theme.PROMPT_PLATE, (theme.L, 0, theme.XL, 0)).sized(height=PILL_HEIGHT)
    return Row(
        bar_button("menu", partial(commands.show_menu, editor), "menu", "", labelled=False),
        title.sized(width=COMPACT_TITLE_WIDTH if compact else TITLE_WIDTH),
        Pinned(pill).growing(),
        gap=theme.S if compact else theme.M,
    )


def _main_buttons(editor: Editor) -> Widget:
    playable = editor.work.verdict.playable and not editor.problems()
    height = theme.SMALL_BUTTON_HEIGHT + theme.XS if CONTEXT.compact else theme.BUTTON_HEIGHT
    offer = partial(commands.offer_play, editor) if playable else None
    play = Button(say("editor-play"), offer, "play", height=height)
    save = Button(say("editor-save"), partial(saving.save, editor), look=PRIMARY, height=height)
    row = Row(
        play.named("play").explained(say("editor-play-help" if playable else "editor-mend-first")).growing(),
        save.named("save").explained(say("editor-save-help")).growing(),
    )
    return Pinned(row, across="stretch")


class _Pages(Scroll):
    """Each page of the side panel keeps its own place."""

    def __init__(self, content: Widget, page: str) -> None:
        super().__init__(content)
        self.page = page
        self.offsets: dict[str, int] = {}

    def inherit(self, old: Self) -> None:
        super().inherit(old)
        self.offsets = old.offsets | {old.page: old.offset}
        self.offset = self.offsets.get(self.page, 0)


def _footer(editor: Editor) -> Widget:
    """A scenario is made to be handed out, so its Pack and Print have a row, and their names."""
    small, record = theme.SMALL_BUTTON_HEIGHT + theme.XS, CATALOGUE[editor.work.box.name]
    is_spelt_out = editor.has_scenario
    label = say("editor-pack-short") if is_spelt_out or not CONTEXT.compact else None
    pack = Button(label, partial(saving.offer_pack, editor), "pack", height=small)
    label = say("editor-print-short") if is_spelt_out else None
    printer = Button(label, partial(saving.offer_printing, editor), "print", height=small)
    ways_out = [pack.named("pack").explained(say("editor-pack-help"))]
    ways_out += [printer.named("print").explained(say("editor-print-help"))] if record.print_kit else []
    fair = fairness_button(editor.fairness, small) if record.has(*FOR_THE_LAB) else None
    if is_spelt_out:
        return Column(fair, Row(*(each.growing() for each in ways_out), gap=theme.XS), gap=theme.XS)
    return Row((fair or Space()).growing(), *ways_out)


def _side_panel(editor: Editor) -> Widget:
    inset = (theme.XS if CONTEXT.compact or editor.has_scenario else theme.S + 2, 0)
    inspector, divider = Box(editor.inspector(), padding=inset), Box(Divider(), padding=inset)
    content = Column(
        fairness_card(editor.fairness), inspector, divider, _findings(editor).named("findings"), gap=theme.L
    )
    column = Column(
        editor.side_head(), _Pages(content, editor.side_page).named(SIDE).growing(), _footer(editor)
    )
    return Box(column, theme.PANEL_PLATE, (theme.S + 2, theme.L, theme.S + 2, theme.S + 2))


def _status_bar(editor: Editor, view: BoardView) -> Widget:
    history = editor.work.history
    height = theme.SMALL_BUTTON_HEIGHT if CONTEXT.compact else theme.BUTTON_HEIGHT - theme.XS

    def zoom(name: str) -> Widget:
        button = Button(None, partial(view.camera_key, Key(name)), name, FLAT, height - theme.XS)
        return button.named(f"zoom-{name}").explained(say(f"editor-zoom-{name}"))

    fit = Button(None, partial(commands.fit, editor), "fit", FLAT, height - theme.XS).named("fit")
    readings = Row(
        Canvas(partial(_paint_readings, editor)).named("readings").growing().sized(height=height),
        editor.snap_control(),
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


def _paint_readings(editor: Editor, surface: Surface, box: Rect) -> None:
    """The pointer's place changes with every move of the mouse, which must not lay the screen out again."""
    if editor.pointer:
        _paint_reading(surface, box, editor.pointer_text(editor.pointer), STATUS)
        box = box.clip(box.move(px(POINTER_WIDTH), 0))
    if text.width_of(words(editor.size_text()), theme.NOTE) <= box.width:
        _paint_reading(surface, box, editor.size_text(), theme.NOTE)


def _paint_reading(surface: Surface, box: Rect, reading: Wording, style: theme.TextStyle) -> None:
    text.paint_lines(surface, text.wrap(words(reading), style, box.width, 1), style, box)


def _paint_zoom(editor: Editor, surface: Surface, box: Rect) -> None:
    whole = Camera.fitting(editor.area(), editor.screen.stage.clear_box)
    zoom = percent(editor.screen.stage.camera.zoom / whole.zoom)
    text.paint_lines(surface, (words(zoom),), STATUS, box, "centre")


def _findings(editor: Editor) -> Widget:
    """Problems, warnings and passed checks. Their numbers are those drawn on the level."""
    work, problems = editor.work, editor.problems()
    warnings, fault = editor.warnings(), work.verdict.fault
    cards = [_problem(editor, number, each) for number, each in enumerate(problems[:MOST_LISTED], 1)]
    if fault:
        in_file = say("core-in-file", file=fault.file or "", message=fault.message)
        why = fault.message if fault.file == str(work.text.base) else in_file
        cross = icon("cross", theme.RED_LIGHT, BADGE)
        if in_scenario := editor.scenario_fault(fault):
            card = _card(cross, say("editor-bad-scenario"), *in_scenario)
        else:
            card = _card(cross, say("editor-bad-options"), why, partial(show_options, editor))
        cards.insert(0, card.named("problem-options"))
    numbered = enumerate(warnings[:MOST_LISTED], len(problems) + 1)
    cards += [_warning(editor, number, each) for number, each in numbered]
    if unlisted := len(problems[MOST_LISTED:]) + len(warnings[MOST_LISTED:]):
        cards.append(Label(say("editor-more-findings", count=unlisted), theme.NOTE))
    faults = len(problems) + bool(fault)
    colour = theme.RED_LIGHT if faults else theme.BRASS if warnings else theme.MINT
    count = Label(say("editor-tally", faults=faults, warnings=len(warnings)), theme.NOTE.coloured(colour))
    return Column(heading(say("editor-problems"), count.named("tally")), *cards, *_passed(editor, problems))


def _card(
    mark: Widget, title: Wording, body: Wording, command: Command, rule: str = "", plate: Plate = FAULT_PLATE
) -> Widget:
    cited = chip(rule, "#2A1411", theme.RED_LIGHT) if rule else None
    top = Row(Label(title, theme.STRONG, lines=2).growing(), cited)
    row = Row(mark, Column(top, Label(body, BODY), gap=theme.XS).growing(), align="start")
    return Clickable(row, command, plate, (theme.S if CONTEXT.compact else theme.M, theme.S + 2))


def _problem(editor: Editor, number: int, problem: Refusal) -> Widget:
    game = editor.work.box.name
    usual = rule_title(game, CONTEXT.texts.language, problem.rule).replace(BOLD, "")
    title = say(f"editor-problem-{problem.code}", fallback=usual)
    mark = Image(partial(badge, number, False), BADGE)
    card = _card(mark, title, problem.message(game), partial(_show_cause, editor, problem), problem.rule)
    return card.named(f"problem-{number}").explained(Tip(usual, say("editor-problem-help"), problem.rule))


def _warning(editor: Editor, number: int, warning: Message) -> Widget:
    title = say("editor-unknown-class" if warning.key == "level-unknown-class" else "editor-warning")
    mark = Image(partial(badge, number, True), BADGE)
    card = _card(mark, title, warning, partial(_show_cause, editor, warning), plate=WARNING_PLATE)
    return card.named(f"problem-{number}")


def _show_cause(editor: Editor, finding: Refusal | Message) -> None:
    editor.show_cause(finding)
    editor.screen.refresh()


def _passed(editor: Editor, problems: list[Refusal]) -> list[Widget]:
    codes = {problem.code for problem in problems}
    lines: list[Widget] = []
    for key, failing in editor.checks.items():
        if codes.isdisjoint(failing) and editor.applies(key):
            label = Label(say(f"editor-passed-{key}"), theme.NOTE)
            lines.append(Box(Row(icon("check", theme.MINT, theme.L), label.growing()), padding=(theme.S, 0)))
    title = Box(Label(say("editor-passed"), theme.CAPITALS), padding=(theme.S, theme.S, 0, 0))
    return [title, *lines] if lines and not editor.work.verdict.fault else []
