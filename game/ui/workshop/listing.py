"""The cards, tiles, abilities, spells or rules of a lobby, as a list that leads into the workshop."""

from functools import partial

from game.core.messages import Fault, say
from game.core.triggers import Trigger
from game.files.rules_file import RULES, Invention
from game.rules.get.cards import Card
from game.ui import theme
from game.ui.app import App
from game.ui.kit.buttons import DASHED, Button, Clickable
from game.ui.kit.labels import Image, Label, heading, icon
from game.ui.kit.layout import Box, Column, Row, Space
from game.ui.kit.widget import Widget
from game.ui.screens.differences import usual_setup
from game.ui.screens.lobby import Lobby
from game.ui.workshop import looks
from game.ui.workshop.deleting import Deletion, put_back
from game.ui.workshop.inventing import ComponentDialog, RuleDialog

PICTURE, RULE_PICTURE = 52, 28


def inventions_list(app: App, lobby: Lobby, table: str) -> list[Widget]:
    try:
        own = lobby.rules_file().entries(table)
    except Fault:
        return [Label(say("workshop-mend-file"), theme.QUIET)]
    replaced = {each.name for each in own}
    usual = [
        each
        for each in usual_setup(lobby.name).components.get(table, ())
        if each.name not in replaced and not (isinstance(each, Card) and each.exits)
    ]
    deleted = [each for each in reversed(lobby.deletions) if (each.table, each.path) == (table, lobby.rules)]
    lines = [
        Label(say(f"workshop-about-{table}"), theme.NOTE),
        Button(say(f"workshop-new-{table}"), partial(_open, app, lobby, table, None), "plus", DASHED).named(
            "new"
        ),
        *(_deleted_line(app, lobby, each, index) for index, each in enumerate(deleted)),
        *(_line(app, lobby, table, each).named(f"own-{index}") for index, each in enumerate(own)),
    ]
    if usual:
        lines += [Space(0), heading(say("workshop-from-the-box"))]
    return lines + [_line(app, lobby, table, each).named(f"usual-{each.name}") for each in usual]


def _deleted_line(app: App, lobby: Lobby, deletion: Deletion, index: int) -> Widget:
    def undo() -> None:
        try:
            put_back(lobby, deletion)
        except Fault as fault:
            app.report(fault)
        lobby.check()
        app.tell_files_changed()

    button = Button(say("workshop-put-back"), undo, "undo", height=theme.SMALL_BUTTON_HEIGHT)
    label = Label(say("workshop-deleted", name=deletion.title), theme.NOTE, lines=2)
    return Box(Row(label.growing(), button.named(f"put-back-{index}")), theme.WELL_PLATE, (theme.M, theme.S))


def _open(app: App, lobby: Lobby, table: str, old: Invention | None) -> None:
    if isinstance(old, Trigger):
        app.open(RuleDialog(app, lobby, old))
    else:
        app.open(RuleDialog(app, lobby) if table == RULES else ComponentDialog(app, lobby, table, old))


def _line(app: App, lobby: Lobby, table: str, thing: Invention) -> Widget:
    texts = Column(
        Label(looks.title_of(lobby.setup, thing), theme.STRONG),
        Label(looks.sentence_of(lobby.name, thing), theme.NOTE, lines=4),
        gap=0,
    )
    picture = Image(looks.picture_of(thing), RULE_PICTURE if table == RULES else PICTURE)
    row = Row(picture, texts.growing(), icon("pencil", theme.MUTED), gap=theme.M)
    return Clickable(row, partial(_open, app, lobby, table, thing), theme.ROW_PLATE, (theme.M, theme.S))
