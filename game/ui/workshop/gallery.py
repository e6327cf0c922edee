"""The start of a new rule: a blank one of each kind, or a template."""

from typing import get_args

from game.core.house_rules import RuleKind
from game.core.messages import Wording, say, sentences
from game.core.words import Words
from game.files.templates import Template, templates_of
from game.ui import theme
from game.ui.app import App
from game.ui.kit.buttons import Clickable
from game.ui.kit.labels import Label, heading, icon
from game.ui.kit.layout import Box, Column, Row, Space, in_rows
from game.ui.kit.scroll import Scroll
from game.ui.kit.widget import Command, Tip, Widget
from game.ui.screens.dialog import Dialog
from game.ui.theme import Plate
from game.ui.workshop import looks
from game.ui.workshop.inventing import FELT
from game.ui.workshop.owner import Play, RulesOwner
from game.ui.workshop.rule_dialog import RuleDialog

SIZE = (1120, 820)
ACROSS = 3
KINDS: tuple[RuleKind, ...] = get_args(RuleKind)


class Gallery(Dialog):
    def __init__(self, app: App, owner: RulesOwner, play: Play | None) -> None:
        super().__init__(app)
        self.owner = owner
        self.play = play

    def card(self) -> Widget:
        blanks = [self._blank(each) for each in KINDS]
        game = self.owner.game
        fitting = (each for each in templates_of(game.box.name) if not each.needs or game.names(each.needs))
        templates = [*map(self._template, fitting)]
        page = Column(
            heading(say("workshop-from-nothing")),
            *in_rows(blanks, len(blanks), theme.S, "stretch"),
            Space(0),
            heading(say("workshop-from-a-template")) if templates else None,
            *in_rows(templates, ACROSS, theme.S, "stretch"),
        )
        return self.framed(say("workshop-new-rules"), Scroll(page).named("gallery").growing()).sized(*SIZE)

    def _blank(self, kind: RuleKind) -> Widget:
        def start() -> None:
            self.app.open(RuleDialog.blank(self.app, self.owner, self.play, kind))

        about = Label(say(f"workshop-about-{kind}"), theme.NOTE)
        tile = self._tile(
            looks.RULE_ICONS[kind], say(f"workshop-kind-{kind}"), start, theme.DASHED_PLATE, about
        )
        return tile.named(f"blank-{kind}")

    def _template(self, template: Template) -> Widget:
        def start() -> None:
            self.app.open(RuleDialog.of_template(self.app, self.owner, self.play, template))

        game = self.owner.game
        words = Words(game.box.name, game.setup.options, template.counters, game.names)
        told = [words.rule(each) for each in template.rules]
        told += [
            say("workshop-option-is", option=title, value=value)
            for title, value in looks.options_told(game.box, template.options)
        ]
        more = (
            Label(say("workshop-comes-with", count=len(told) - 1), theme.SMALL.coloured(theme.BRASS))
            if told[1:]
            else None
        )
        tile = self._tile(
            template.icon, template.title, start, theme.ROW_PLATE, Label(told[0], theme.NOTE), more
        )
        return tile.named(f"template-{template.key}").explained(
            Tip(body=sentences(told[1:])) if more else None
        )

    def _tile(
        self, icon_name: str, title: Wording, start: Command, plate: Plate, *texts: Widget | None
    ) -> Widget:
        picture = Box(icon(icon_name, theme.BRASS, theme.ICON + 2), FELT, theme.S - 2)
        head = Row(picture, Label(title, theme.STRONG.sized(15)).growing(), gap=theme.S + 2)
        return Clickable(Column(head, *texts, gap=theme.S - 2), self.close_then(start), plate, theme.M)
