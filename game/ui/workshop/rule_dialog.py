"""The dialogs of rules and actions, and of a counter."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from game.core.house_rules import Counter, Rule, RuleKind
from game.core.messages import Wording, fault, in_both_languages, say
from game.core.names import find_name
from game.core.options import declared_options
from game.core.protocol import Json
from game.files.house_rules import ACTIONS, COUNTERS, RULES
from game.files.language.rules import LONGEST_NAME
from game.files.language.writing import as_written
from game.files.rules_file import Invention, Put, RulesFile
from game.files.templates import Template, beside
from game.ui import theme
from game.ui.app import App
from game.ui.context import CONTEXT
from game.ui.kit.labels import Label, heading, icon
from game.ui.kit.layout import Column, Divider, Row, Space
from game.ui.kit.widget import Widget
from game.ui.screens.dialog import Entry
from game.ui.workshop import looks
from game.ui.workshop.counters import counter_phrase
from game.ui.workshop.form import close_line
from game.ui.workshop.inventing import InventionDialog
from game.ui.workshop.owner import Play, RulesOwner
from game.ui.workshop.popups import Text
from game.ui.workshop.rules import RuleEditor
from game.ui.workshop.scope import (
    LONGEST_TITLE,
    Change,
    Scope,
    at,
    editing,
    free_counter_name,
    free_name,
    spliced,
)
from game.ui.workshop.sentence import Sentence, line, part, phrase
from game.ui.workshop.standing import option_part


class Draft(Struct, frozen=True):
    """A rule that may do nothing yet, and so cannot tell its own kind."""

    kind: RuleKind
    rule: Rule

    @property
    def is_whole(self) -> bool:
        rule = self.rule
        return rule.kind == self.kind and bool(
            rule.do or rule.kind == "standing" or (rule.text and rule.kind == "reminder")
        )


def table_of(rule: Rule) -> str:
    return ACTIONS if rule.is_action else RULES


class RuleDialog(InventionDialog):
    """One rule of the file, or the new rules, counters and options that go together."""

    def __init__(
        self, app: App, owner: RulesOwner, play: Play | None, drafts: Sequence[Draft], old: Rule | None = None
    ) -> None:
        super().__init__(app, owner, play, table_of(old) if old else RULES, old)
        self.drafts = tuple(drafts)
        self.options: Json = {}
        self.template_title: Wording = ""
        self.begin()

    @classmethod
    def of_rule(cls, app: App, owner: RulesOwner, play: Play | None, old: Rule) -> "RuleDialog":
        return cls(app, owner, play, [Draft(old.kind, old)], old)

    @classmethod
    def blank(cls, app: App, owner: RulesOwner, play: Play | None, kind: RuleKind) -> "RuleDialog":
        rule = Rule(name="", on=owner.game.box.events[0] if kind in ("trigger", "reminder") else "")
        if kind == "action":
            rule = replace(
                rule, is_action=True, label=CONTEXT.texts.plain(say("workshop-new-action")), once="turn"
            )
        return cls(app, owner, play, [Draft(kind, rule)])

    @classmethod
    def of_template(cls, app: App, owner: RulesOwner, play: Play | None, template: Template) -> "RuleDialog":
        setup = owner.game.setup
        template = beside(template, setup.game, setup.counters, setup.rules)
        dialog = cls(app, owner, play, [Draft(each.kind, each) for each in template.rules])
        dialog.own_counters, dialog.options = (
            {each.name: each for each in template.counters},
            template.options,
        )
        dialog.template_title, dialog.counters_first = template.title, bool(template.counters)
        dialog.begin()
        return dialog

    def work(self) -> Json:
        return super().work() | {"drafts": self.drafts, "options": self.options}

    def name(self) -> str:
        return CONTEXT.texts.plain(self.template_title or self.drafts[0].rule.title)

    def users(self) -> list[Invention]:
        return [each.rule for each in self.drafts]

    def puts(self, file: RulesFile) -> list[Put]:
        if not all(each.is_whole for each in self.drafts) or not (self.drafts or self.options):
            raise fault("workshop-needs-effect")
        taken = [
            each.name for each in file.understood().rules if not (self.old and each.name == self.old.name)
        ]
        file.set_options(self.options, {})
        puts = []
        for rule in (each.rule for each in self.drafts):
            if rule.is_action and not rule.name:
                rule = replace(rule, name=free_name(rule.label, "action", partial(find_name, known=taken)))
            puts.append(
                Put(table_of(rule), as_written(rule, file.box), self.old, is_unchanged=rule == self.old)
            )
        return puts

    def editors(self, scope: Scope) -> list[Widget]:
        """The widgets of a later rule have its number before their keys."""
        rows: list[Widget] = []
        change = partial(self.edit, setattr, self, "drafts")
        for index, draft in enumerate(self.drafts):
            prefix, edit = (
                f"rule-{index}-" if index else "",
                editing(draft, at(self.drafts, index, change), "rule"),
            )
            drop = partial(change, spliced(self.drafts, index))
            editor = RuleEditor(scope, draft.kind, draft.rule, edit, prefix)
            leave_out = Entry("drop", say("workshop-drop-rule"), drop, icon_name="bin")
            more = [editor.remark_entry(f"{prefix}name-more"), leave_out if len(self.drafts) > 1 else None]
            rows += [Space(0), Divider(theme.LINE), Space(0)] if index else []
            rows += [_title(scope, prefix, draft, edit, more), editor.widget()]
        return [*rows, *self._options(scope)]

    def _options(self, scope: Scope) -> list[Widget]:
        def put(key: str, value: Any) -> None:
            self.options = self.options | {key: value}

        rows = []
        for option in declared_options(scope.box.options):
            if option.key in self.options:
                change = partial(self.edit, put, option.key)
                value = option_part(scope, f"option-{option.key}", option, self.options[option.key], change)
                rows.append(
                    line(phrase("workshop-option-is", option=option.label(scope.box.name), value=value))
                )
                rows.append(Label(option.help(scope.box.name), theme.NOTE))
        return [Space(0), heading(say("workshop-tab-options")), *rows] if rows else []

    def preview(self, scope: Scope) -> list[Widget]:
        told = [
            (looks.title_of(self.game.setup, each.rule), scope.words.rule(each.rule))
            for each in self.drafts
            if each.is_whole
        ]
        told += looks.options_told(scope.box, self.options)
        rows = [
            Column(Label(title, theme.NAME).named("title"), Label(sentence).named("sentence"), gap=theme.XS)
            for title, sentence in told
        ]
        return (
            [Label(say("workshop-as-players-read"), theme.CAPITALS.coloured(theme.MINT)), *rows]
            if rows
            else []
        )


def _title(scope: Scope, prefix: str, draft: Draft, change: Change[Rule], more: list[Entry | None]) -> Widget:
    """An action has a label for its button, and a name in files. Another rule has only a name."""
    rule, key = draft.rule, f"{prefix}name"
    field = "label" if rule.is_action else "name"
    text = Text(
        say(f"workshop-rule-{field}"), getattr(rule, field), getattr(rule, f"{field}_fr"), LONGEST_TITLE
    )

    def rename(value: str, french: str) -> None:
        change(replace(rule, **{field: value, f"{field}_fr": french}))

    shown: Wording = (
        in_both_languages(text.value, text.french or "") or rule.name or say("workshop-give-name")
    )
    in_files = Text(say("workshop-field-name"), rule.name, None, LONGEST_NAME)
    ask = partial(scope.ask_text, f"{key}-more", in_files, lambda name, _: change(replace(rule, name=name)))
    said = phrase(
        "workshop-called",
        kind=say(f"workshop-kind-{draft.kind}"),
        name=part(key, shown, partial(scope.ask_text, key, text, rename)),
    )
    more = [*more, Entry("in-files", in_files.title, ask, rule.name, "file") if rule.is_action else None]
    return Row(
        icon(looks.RULE_ICONS[draft.kind], theme.MUTED),
        Sentence(said, theme.QUIET).growing(),
        scope.menu(key, *more) if any(more) else None,
    )


class CounterDialog(InventionDialog):
    """The rules and components that use it follow a change of its name."""

    size = (860, 400)

    def __init__(self, app: App, owner: RulesOwner, old: Counter | None = None) -> None:
        super().__init__(app, owner, None, COUNTERS, old)
        self.counter = old or Counter(name="", label=CONTEXT.texts.plain(say("workshop-my-counter")))
        self.entry = {"name": self.counter.name}
        self.begin()

    def work(self) -> Json:
        return {"counter": self.counter, "entry": self.entry}

    def name(self) -> str:
        return self.counter.label

    def users(self) -> list[Invention]:
        return []

    def _made_up_name(self) -> str:
        others = (each for each in self.owner.game.setup.counters if each != self.old)
        return free_counter_name(self.counter.label, self.game.box, others)

    def puts(self, file: RulesFile) -> list[Put]:
        counter = replace(self.counter, name=self.entry["name"].strip() or self._made_up_name())
        return [Put(COUNTERS, as_written(counter, file.box), self.old, is_unchanged=counter == self.old)]

    def examine(self) -> None:
        """That nothing reads a new counter is no news."""
        super().examine()
        self.warnings = self.warnings if self.old else []

    def editors(self, scope: Scope) -> list[Widget]:
        users = self.titles_of_users()
        return [
            line(
                counter_phrase(scope, "counter", self.counter, partial(self.edit, setattr, self, "counter"))
            ),
            Space(0),
            close_line("name", self.form.text(self.entry, "name", self._made_up_name())),
            Label(
                say("workshop-used-by", users=users) if users else say("workshop-unused"), theme.NOTE
            ).named("users"),
        ]

    def preview(self, scope: Scope) -> list[Widget]:
        sentence = Label(looks.sentence_of(scope.words, self.counter)).named("sentence")
        return [Label(self.counter.title, theme.NAME).named("title"), sentence]
