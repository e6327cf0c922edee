"""The list of problems, warnings and passed checks. Their numbers are those drawn on the level."""

from functools import partial
from typing import TYPE_CHECKING

from game.core.messages import Message, Refusal, Wording, say
from game.files.rules_page import rule_title
from game.files.texts import BOLD
from game.ui import theme
from game.ui.context import CONTEXT
from game.ui.editor.marks import badge
from game.ui.editor.options import show_options
from game.ui.kit.buttons import Clickable
from game.ui.kit.labels import Image, Label, chip, heading, icon
from game.ui.kit.layout import Box, Column, Row
from game.ui.kit.widget import Command, Tip, Widget
from game.ui.theme import Plate

if TYPE_CHECKING:
    from game.ui.editor.screen import Editor

FAULT_PLATE = Plate("#41211B", "#381C18", "#7E3328")
WARNING_PLATE = Plate("#352B18", "#2E2616", "#6E5A28")
BODY = theme.NOTE.coloured("#E6D6BE", theme.CREAM)
BADGE = 22
MOST_LISTED = 12


def findings(editor: "Editor") -> Widget:
    work, problems = editor.work, editor.bench.problems()
    warnings, fault = editor.bench.warnings(), work.verdict.fault
    cards = [_problem(editor, number, each) for number, each in enumerate(problems[:MOST_LISTED], 1)]
    if fault:
        why: Wording = (
            fault.message
            if fault.file == str(work.text.base)
            else say("core-in-file", file=fault.file or "", message=fault.message)
        )
        card = _card(
            icon("cross", theme.RED_LIGHT, BADGE),
            say("editor-bad-options"),
            why,
            partial(show_options, editor),
        )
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
    top = Row(
        Label(title, theme.STRONG, lines=2).growing(),
        chip(rule, "#2A1411", theme.RED_LIGHT) if rule else None,
    )
    row = Row(mark, Column(top, Label(body, BODY), gap=theme.XS).growing(), align="start")
    return Clickable(row, command, plate, (theme.S if CONTEXT.compact else theme.M, theme.S + 2))


def _problem(editor: "Editor", number: int, problem: Refusal) -> Widget:
    game = editor.work.box.name
    usual = rule_title(game, CONTEXT.texts.language, problem.rule).replace(BOLD, "")
    title = say(f"editor-problem-{problem.code}", fallback=usual)
    mark = Image(partial(badge, number, False), BADGE)
    card = _card(mark, title, problem.message(game), partial(_show_cause, editor, problem), problem.rule)
    return card.named(f"problem-{number}").explained(Tip(usual, say("editor-problem-help"), problem.rule))


def _warning(editor: "Editor", number: int, warning: Message) -> Widget:
    title = say("editor-unknown-class" if warning.key == "level-unknown-class" else "editor-warning")
    mark = Image(partial(badge, number, True), BADGE)
    card = _card(mark, title, warning, partial(_show_cause, editor, warning), plate=WARNING_PLATE)
    return card.named(f"problem-{number}")


def _show_cause(editor: "Editor", finding: Refusal | Message) -> None:
    editor.bench.show_cause(finding)
    editor.refresh()


def _passed(editor: "Editor", problems: list[Refusal]) -> list[Widget]:
    codes = {problem.code for problem in problems}
    lines: list[Widget] = [
        Box(
            Row(icon("check", theme.MINT, theme.L), Label(say(f"editor-passed-{key}"), theme.NOTE).growing()),
            padding=(theme.S, 0),
        )
        for key, failing in editor.bench.checks.items()
        if codes.isdisjoint(failing) and editor.bench.applies(key)
    ]
    title = Box(Label(say("editor-passed"), theme.CAPITALS), padding=(theme.S, theme.S, 0, 0))
    return [title, *lines] if lines and not editor.work.verdict.fault else []
