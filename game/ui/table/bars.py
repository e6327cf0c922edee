"""The table's layout: the prompt bar, the cloth, the side panel and the timeline bar."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from game.core.messages import Wording, say
from game.ui import theme
from game.ui.context import CONTEXT, px
from game.ui.kit.buttons import CHOSEN, Button
from game.ui.kit.labels import Canvas, Label, heading, icon
from game.ui.kit.layout import Box, Column, Layers, Pinned, Row
from game.ui.kit.scroll import Scroll
from game.ui.kit.widget import Command, Tip, Widget
from game.ui.screens.differences import house_rules_label
from game.ui.table import commands
from game.ui.table.ending import ending_card
from game.ui.table.free_hand.panel import FreeHandPanel
from game.ui.table.prompt import prompt_pill

if TYPE_CHECKING:
    from game.ui.table.screen import TableScreen

TITLE_WIDTH, COMPACT_TITLE_WIDTH = 190, 130
USUAL_LOG, SHORT_LOG = 116, 68
"""The least heights of the log, with its heading."""
KEYS_LINE = "keys-line"


class SidePanel(Widget):
    """The game's own panel at its natural height, scrolling if it must, a note, and the log in what is left.

    Beside a lesson or a note the log may be short. It goes altogether if a lesson or a notice, which
    soon pass, would otherwise make the game's panel scroll.
    """

    def __init__(self, players: Widget, note: Widget | None, log: Widget, under_lesson: bool) -> None:
        self.players, self.note, self.log = Scroll(players).named("players"), note, log
        self.least_log = px(SHORT_LOG if under_lesson or note else USUAL_LOG)
        self.log_yields = under_lesson or (note is not None and note.key != KEYS_LINE)
        super().__init__([self.players, note, log])

    def place(self, box: Rect) -> None:
        self.rect, gap = box, px(theme.M)
        wanted = self.players.size_within(box.width)[1]
        for_note = self.note.size_within(box.width)[1] + gap if self.note else 0
        room = box.height - for_note - gap - max(self.least_log, self.log.size_within(box.width)[1])
        if wanted > room and self.log_yields:
            self.children = [each for each in self.children if each is not self.log]
            room = box.height - for_note
        self.players.place(box.move_to(height=max(0, min(wanted, room))))
        top = self.players.rect.bottom + gap
        if self.note:
            self.note.place(Rect(box.left, top, box.width, for_note - gap))
        if self.log in self.children:
            self.log.place(Rect(box.left, top + for_note, box.width, box.bottom - top - for_note))


def _note(table: "TableScreen") -> Widget | None:
    """The notice; or else, for someone who plays by the keys, a reminder of them. A lesson has its own."""
    if table.on_top and (notice := table.app.notices.card()):
        return notice
    keys = f"{table.game_name}-keys-line"
    if table.free_hand or table.coach or not (table.by_keyboard and CONTEXT.texts.has(keys)):
        return None
    row = Row(icon("keys", theme.MUTED), Label(say(keys), theme.SMALL).growing())
    return Box(row, theme.WELL_PLATE, theme.S).named(KEYS_LINE)


def _side_panel(table: "TableScreen") -> Widget:
    log = Column(heading(say("ui-log")), table.log.growing(), gap=theme.XS)
    players = FreeHandPanel(table.free_hand).widget() if table.free_hand else table.board.panel()
    lesson = table.coach.card() if table.coach else None
    rest = SidePanel(players, _note(table), log, under_lesson=lesson is not None)
    content = Column(lesson, rest.growing(), gap=theme.M)
    return Box(content, theme.PANEL_PLATE, (theme.S, theme.M, theme.S, theme.S))


def table_layout(table: "TableScreen") -> Widget:
    measures = CONTEXT.measures
    over_board = Layers(None if table.free_hand else table.board.over_board(), ending_card(table))
    table.board_view.covering = over_board
    rim = Canvas(lambda surface, _: table.stage.cloth.paint_rim(surface))
    left = Column(
        _prompt_bar(table).sized(height=measures.prompt_bar),
        Layers(table.board_view, over_board, rim).growing(),
        _timeline_bar(table).sized(height=measures.timeline_bar),
        gap=0,
    )
    right = Column(_tools(table).sized(height=measures.prompt_bar), _side_panel(table).growing(), gap=0)
    side = Box(right, padding=(0, 0, 0, measures.margin / 2 + 2)).sized(width=measures.side_panel)
    return Box(Row(left.growing(), side, gap=measures.margin, align="stretch"), padding=(measures.margin, 0))


def bar_button(key: str, command: Command | None, icon_name: str, keys: str, labelled: bool = True) -> Widget:
    """In a small window it loses its label, and its tip still names it."""
    label: Wording = say(f"ui-{key}")
    height = theme.BUTTON_HEIGHT - theme.XS if CONTEXT.compact else theme.BUTTON_HEIGHT
    button = Button(label if labelled and not CONTEXT.compact else None, command, icon_name, height=height)
    return button.named(key).explained(say("ui-with-keys", label=label, keys=keys) if keys else label)


def _prompt_bar(table: "TableScreen") -> Widget:
    setup = table.session.setup
    level = setup.level.title(CONTEXT.texts.language)
    subtitle = Label(level, theme.SMALL, lines=1)
    if house_rules := house_rules_label(setup):
        subtitle = Label(house_rules, theme.SMALL.coloured(theme.BRASS), lines=1)
        subtitle.explained(Tip(house_rules, say("ui-house-rules-help", level=level)))
    title = Column(
        Label(
            say(f"{table.game_name}-title"), theme.HEADING.sized(16) if CONTEXT.compact else theme.HEADING, 1
        ),
        subtitle,
        gap=0,
    )
    back = Button(*table.app.way_back, CHOSEN).named("way-back") if table.app.way_back else None
    return Row(
        bar_button("menu", partial(commands.show_menu, table), "menu", "", labelled=False),
        (back or title).sized(width=COMPACT_TITLE_WIDTH if CONTEXT.compact else TITLE_WIDTH),
        Pinned(prompt_pill(table)).growing(),
        gap=theme.S if CONTEXT.compact else theme.M,
    )


def _tools(table: "TableScreen") -> Widget:
    muted = table.app.settings.muted
    sound = ("unmute", "muted") if muted else ("mute", "sound")
    rules = bar_button("rules", partial(commands.show_rules, table), "book", "F1")
    buttons = [
        rules if CONTEXT.compact else rules.growing(),
        bar_button("fit", partial(commands.fit, table), "fit", "F"),
        bar_button(sound[0], partial(commands.toggle_sound, table), sound[1], "M", False).named("sound"),
        bar_button("settings", partial(commands.show_settings, table), "sliders", "", labelled=False),
    ]
    return Pinned(Row(*buttons), across="end" if CONTEXT.compact else "stretch")


def _timeline_bar(table: "TableScreen") -> Widget:
    session = table.session
    chapter = Label(table.history.chapters[table.match.cursor].long, theme.STRONG.sized(13), 1, "right")
    track = Row(table.timeline.growing(), chapter.sized(width=104).named("chapter"), align="stretch")
    height = theme.SMALL_BUTTON_HEIGHT if CONTEXT.compact else theme.BUTTON_HEIGHT - theme.XS
    return Row(
        bar_button("undo", None if session.undo_target() is None else table.undo, "undo", "Ctrl+Z"),
        bar_button(
            "redo", None if table.coach or session.redo_target() is None else table.redo, "redo", "Ctrl+Y"
        ),
        Box(track, theme.WELL_PLATE, (theme.S, 0, theme.L, 0)).sized(height=height).growing(),
        bar_button("hint", table.opponents.ask_for_hint if session.can_act else None, "bulb", "H"),
    )
