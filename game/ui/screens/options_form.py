"""A game's options as a form, made from their declarations."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from game.core.messages import Wording, say
from game.core.options import MOST_COPIES, Option, declared_options
from game.ui import theme
from game.ui.app import App
from game.ui.kit.buttons import PRIMARY, Button, switch
from game.ui.kit.fields import stepper
from game.ui.kit.labels import Label, chip
from game.ui.kit.layout import Box, Column, Divider, Row, Space
from game.ui.kit.scroll import Scroll
from game.ui.kit.widget import Widget
from game.ui.screens.browser import open_browser
from game.ui.screens.dialog import Dialog, Entry, dropdown
from game.ui.screens.differences import changed_options, counted_name, value_wording
from game.ui.screens.draft import Draft

SIZE = (720, 780)
NO_LIMIT = 1_000_000

Edit = Callable[..., None]
"""Calls one of the draft's methods with its arguments, then checks the draft and redraws."""


def option_control(app: App, draft: Draft, option: Option, edit: Edit) -> Widget:
    value: Any = getattr(draft.setup.options, option.key)
    key, change = f"option-{option.key}", partial(edit, draft.set_option, option.key)
    if option.kind == "switch":
        return switch(value, change).named(key)
    if option.kind == "choice":
        entries = [
            Entry(
                f"choice-{each}",
                option.choice_label(draft.name, each),
                partial(change, each),
                chosen=each == value,
            )
            for each in option.choices
        ]
        return dropdown(app, key, value_wording(draft.name, option, value), entries)
    limits = (option.low or 0, NO_LIMIT if option.high is None else option.high)
    return stepper(key, float(value) if option.kind == "decimal" else value, limits, change)


def problem_line(problem: Wording) -> Widget | None:
    return Label(problem, theme.NOTE.coloured(theme.RED_LIGHT), lines=5).named("problem") if problem else None


class OptionsDialog(Dialog):
    def __init__(self, app: App, draft: Draft) -> None:
        super().__init__(app)
        self.draft = draft

    def edit(self, change: Callable[..., object], *arguments: object) -> None:
        change(*arguments)
        self.draft.check()
        self.refresh()

    def card(self) -> Widget:
        draft = self.draft
        changed = changed_options(draft.setup)
        lines: list[Widget] = []
        for option in declared_options(draft.box.options):
            if option.kind != "per_seat":
                lines += [Divider(), self._line(option, option in changed), *self._counts(option)]
        reset = partial(self.edit, draft.set_rules, None) if draft.options or draft.rules else None
        footer = Row(
            Button(say("ui-load-house-rules"), self._browse, "folder").named("load-rules"),
            Button(say("ui-reset"), reset, "undo").named("reset"),
            Space(),
            Button(say("ui-done"), self.close, look=PRIMARY).named("done"),
        )
        title = draft.setup.rules_name or say("ui-house-rules")
        form = Scroll(Column(*lines, gap=theme.S + 2)).named("form").growing()
        return self.framed(title, form, problem_line(draft.problem), footer).sized(*SIZE)

    def _browse(self) -> None:
        load = partial(self.edit, self.draft.set_rules)
        self.app.open(open_browser(self.app, (".toml",), load, Path.cwd()))

    def _line(self, option: Option, changed: bool) -> Widget:
        title = Row(
            Label(option.label(self.draft.name), theme.STRONG),
            Label(option.rule, theme.SMALL),
            chip(say("ui-changed"), theme.BRASS, theme.INK) if changed else None,
        )
        texts = Column(title, Label(option.help(self.draft.name), theme.NOTE), gap=0)
        control = None if option.kind == "counts" else option_control(self.app, self.draft, option, self.edit)
        return Row(texts.growing(), control, gap=theme.L)

    def _counts(self, option: Option) -> list[Widget]:
        if option.kind != "counts":
            return []
        lines: list[Widget] = []
        for name, count in getattr(self.draft.setup.options, option.key).items():
            change = partial(self.edit, self.draft.set_count, option.key, name)
            control = stepper(f"option-{option.key}-{name}", count, (0, MOST_COPIES), change)
            row = Row(Label(counted_name(self.draft.setup, name), lines=1).growing(), control)
            lines.append(Box(row, padding=(theme.XL, 0, 0, 0)))
        return lines
