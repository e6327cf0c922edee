"""The table's layout: the prompt bar, the cloth, the side panel and the timeline bar."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from game.catalogue import FOR_THE_LAB, games_with
from game.core.messages import Wording, say
from game.core.protocol import Outcome
from game.files.differences import house_rules_label
from game.ui import theme
from game.ui.context import CONTEXT, px
from game.ui.kit.buttons import CHOSEN, FLAT, Button, switch
from game.ui.kit.labels import Canvas, Image, Label, heading, icon
from game.ui.kit.layout import Box, Column, Layers, Pinned, Row, Space
from game.ui.kit.scroll import Scroll
from game.ui.kit.widget import Command, Tip, Widget
from game.ui.screens import routes
from game.ui.screens.settings import SettingsDialog
from game.ui.table import commands, ending, notes
from game.ui.table.board import prompt_button
from game.ui.table.free_hand import FreeHandPanel
from game.ui.table.house import choice
from game.ui.table.house.bar import house_bar
from game.ui.table.house.coming import expected
from game.ui.table.house.marks import Marks
from game.ui.table.log import Spotlight
from game.ui.table.log_text import save_log

if TYPE_CHECKING:
    from game.ui.table.screen import TableScreen

TITLE_WIDTH, COMPACT_TITLE_WIDTH = 190, 130
USUAL_LOG, SHORT_LOG = 116, 68
"""The least heights of the log, with its heading."""
LOG_BUTTON = 22
KEYS_LINE = "keys-line"
AVATAR, PROMPT_HEIGHT = 34, 44


class SidePanel(Widget):
    """The game's own panel at its natural height, scrolling if it must, a note, and the log in what is left.

    Beside a lesson or a note the log may be short. It goes altogether if a lesson, a choice or a notice,
    which soon pass, would otherwise make the game's panel scroll.
    """

    def __init__(self, players: Widget, note: Widget | None, log: Widget, under_lesson: bool) -> None:
        # A choice is at the top of a scroll of its own, so that it never opens out of sight.
        is_choice = players.key == choice.PANEL_KEY
        self.players = Scroll(players).named("choosing" if is_choice else "players")
        self.note, self.log = note, log
        self.least_log = px(SHORT_LOG if under_lesson or note else USUAL_LOG)
        self.log_yields = under_lesson or is_choice or (note is not None and note.key != KEYS_LINE)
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
    keys = "house-keys-line" if table.session.choice else f"{table.game_name}-keys-line"
    if table.free_hand or table.lessons or not (table.by_keyboard and CONTEXT.texts.has(keys)):
        return None
    row = Row(icon("keys", theme.MUTED), Label(say(keys), theme.SMALL).growing())
    return Box(row, theme.WELL_PLATE, theme.S).named(KEYS_LINE)


def _why_not_switch(table: "TableScreen") -> Widget | None:
    if not any(rule.on and (rule.conditions or rule.once) for rule in table.session.setup.rules):
        return None

    def change(wanted: bool) -> None:
        table.history.tell_misses(wanted)
        table.refresh()

    control = switch(table.history.tells_misses, change).named("why-not")
    row = Row(Label(say("house-why-not"), theme.SMALL, lines=1), control)
    return row.explained(Tip(say("house-why-not"), say("house-why-not-help")))


def _side_panel(table: "TableScreen") -> Widget:
    if end_screen := ending.panel(table, table.app.notices.card() if table.on_top else None):
        return end_screen
    save = Button(None, partial(save_log, table.app, table.history), "save", FLAT, LOG_BUTTON)
    save.named("save-log").explained(say("log-save"))
    why_not = _why_not_switch(table)
    # A narrow panel has no room for both, and the menu saves the log too.
    title = heading(say("ui-log"), Row(why_not, None if why_not and CONTEXT.compact else save))
    log = Column(title, table.log.growing(), gap=theme.XS)
    players = FreeHandPanel(table.free_hand).widget() if table.free_hand else table.panel()
    if script := table.session.choice:
        players = Column(choice.card(table, script), players, gap=theme.M).named(choice.PANEL_KEY)
    lesson = table.lessons.card() if table.lessons else None
    rest = SidePanel(players, _note(table), log, under_lesson=lesson is not None)
    box = table.box_in_play.widget() if table.box_in_play else None
    content = Column(ending.score_button(table), lesson, box, rest.growing(), gap=theme.M)
    return Box(content, theme.PANEL_PLATE, (theme.S, theme.M, theme.S, theme.S))


def table_layout(table: "TableScreen") -> Widget:
    measures = CONTEXT.measures
    over_board = Layers(None if table.free_hand else table.board.over_board())
    table.board_view.covering = over_board
    rim = Canvas(lambda surface, _: table.stage.cloth.paint_rim(surface))
    game, coming = table.session.ruled, expected(table) if table.has_house_bar else []
    marks = Marks(table, coming) if coming or table.counters.declared else None
    left = Column(
        _prompt_bar(table).sized(height=measures.prompt_bar),
        table.banner(),
        house_bar(table, game, coming) if game and table.has_house_bar else None,
        Layers(table.board_view, marks, Spotlight(table.log), over_board, rim).growing(),
        table.timeline_bar(),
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
    style = theme.HEADING.sized(16) if CONTEXT.compact else theme.HEADING
    title = Column(Label(say(f"{table.game_name}-title"), style, 1), subtitle, gap=0)
    back = Button(*table.app.way_back, CHOSEN).named("way-back") if table.app.way_back else None
    return Row(
        bar_button("menu", partial(commands.show_menu, table), "menu", "", labelled=False),
        (back or title).sized(width=COMPACT_TITLE_WIDTH if CONTEXT.compact else TITLE_WIDTH),
        Pinned(_prompt_pill(table)).growing(),
        gap=theme.S if CONTEXT.compact else theme.M,
    )


def _tools(table: "TableScreen") -> Widget:
    app = table.app
    sound = ("unmute", "muted") if app.settings.muted else ("mute", "sound")
    rules = bar_button("rules", partial(commands.show_rules, table), "book", "F1")
    buttons = [
        rules if CONTEXT.compact else rules.growing(),
        bar_button("gallery", partial(commands.show_gallery, table), "cards", "", labelled=False),
        bar_button("fit", partial(commands.fit, table), "fit", "F", labelled=False),
        bar_button(sound[0], partial(commands.toggle_sound, table), sound[1], "M", False).named("sound"),
        bar_button("settings", lambda: app.open(SettingsDialog(app)), "sliders", "", labelled=False),
    ]
    return Pinned(Row(*buttons), across="end" if CONTEXT.compact else "stretch")


def timeline_bar(table: "TableScreen") -> Widget:
    session = table.session
    chapter = Label(table.history.chapters[table.session.step].long, theme.STRONG.sized(13), 1, "right")
    track = Row(table.timeline.growing(), chapter.sized(width=104).named("chapter"), align="stretch")
    height = theme.SMALL_BUTTON_HEIGHT if CONTEXT.compact else theme.BUTTON_HEIGHT - theme.XS
    hint = bar_button("hint", table.bots.ask_for_hint if session.can_act else None, "bulb", "H")
    note = bar_button("note", partial(notes.edit_note, table), "speech", "Ctrl+N", labelled=False)
    undo = None if session.undo_target() is None else table.undo
    redo = None if table.lessons or session.redo_target() is None else table.redo
    return Row(
        bar_button("undo", undo, "undo", "Ctrl+Z"),
        bar_button("redo", redo, "redo", "Ctrl+Y"),
        Box(track, theme.WELL_PLATE, (theme.S, 0, theme.L, 0)).sized(height=height).growing(),
        None if table.lessons else note,
        _what_if(table, height),
        hint if table.bots.gives_hints else None,
    ).sized(height=CONTEXT.measures.timeline_bar)


def _what_if(table: "TableScreen", height: float) -> Widget | None:
    if table.lessons or table.game_name not in games_with(*FOR_THE_LAB):
        return None
    can_ask = table.match.to_move is not None and not table.free_hand
    show = partial(routes.show_what_if, table.app, table, table.match)
    ask = partial(commands.leave, table, show) if can_ask else None
    button = Button(say("ui-what-if"), ask, "flask", height=height)
    return button.named("what-if").explained(Tip(say("ui-what-if"), say("ui-what-if-help")))


# The prompt: whose turn it is, and what they can do


def prompt_line(table: "TableScreen") -> tuple[Wording, list[Widget]]:
    session, prompt = table.session, table.match.prompt
    if table.free_hand:
        return say("free-prompt"), [prompt_button("resume", say("free-resume"), table.end_free_hand, "play")]
    if isinstance(prompt, Outcome):
        rematch = prompt_button("prompt-rematch", say("ui-rematch"), partial(commands.rematch, table))
        result = prompt_button("show-ending", say("ending-show"), partial(table.show_ending, True))
        if table.ending_shown or table.ending_due:
            return say("ending-prompt"), []
        buttons = [] if table.lessons else [result] if CONTEXT.compact else [result, rematch]
        return ending.outcome_sentence(session.setup, prompt), buttons
    if table.lessons and table.lessons.awaits_next:
        return say("tutorial-prompt-read", keys=table.by_keyboard), []
    name = session.setup.seat_name(prompt.seat)
    if session.hands.covered:
        label = say(f"{table.game_name}-take-up", fallback=say("ui-take-up"))
        asked = say(f"{table.game_name}-hand-over", name=name, fallback=say("ui-hand-over", name=name))
        if question := table.board.unseen_question():
            return question, []
        if session.hands.returning:
            asked = say("seats-hand-returns", name=name)
        return asked, [prompt_button("take-up", label, table.take_up_hand)]
    if session.can_act:
        key = "ui-your-turn-in-the-past" if session.in_the_past else "ui-your-turn"
        if session.choice:
            return say(key, name=name, advice=choice.advice(table, session.choice)), []
        return say(key, name=name, advice=table.board.advice()), table.board.prompt_buttons()
    if not session.bot_is_due:
        play_on = prompt_button("play-on", say("ui-play-on"), table.play_on, "play")
        return say("ui-bot-waits", name=name), [play_on]
    pause = [prompt_button("pause", say("ui-pause"), table.pause)] if session.only_bots_play else []
    return say("ui-bot-thinks", name=name), pause


def _prompt_pill(table: "TableScreen") -> Widget:
    wording, buttons = table.prompt_line()
    prompt = table.match.prompt
    seat = prompt.winner if isinstance(prompt, Outcome) else prompt.seat
    style = theme.PROMPT.sized(14) if CONTEXT.compact else theme.PROMPT
    row = Row(
        Space(theme.XS) if seat is None else Image(table.board.avatar(seat), AVATAR),
        Label(wording, style, lines=2).growing().named("prompt"),
        *(buttons or [Space(theme.XS)]),
        gap=theme.S + 2,
    )
    return Box(row, theme.PROMPT_PLATE, (6, 0)).sized(height=PROMPT_HEIGHT)
