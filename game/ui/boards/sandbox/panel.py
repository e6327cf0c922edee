"""The side panel: the tools, each player with their hand's size and their counters, and the table's own."""

from functools import partial
from typing import cast

from pygame import Rect, Surface

from game.core.house_rules import Counter
from game.core.messages import say
from game.rules.sandbox.actions import Add, Call, Numbered
from game.ui import theme
from game.ui.boards.sandbox import figures
from game.ui.boards.sandbox.commands import END_KEY, Commands, Menu
from game.ui.boards.sandbox.gestures import ToolName, shift_is_down
from game.ui.kit.buttons import FLAT, Button, Segment, segments
from game.ui.kit.labels import Canvas, Image, Label, icon
from game.ui.kit.layout import Box, Column, Flow, Layers, Row
from game.ui.kit.widget import Widget
from game.ui.table.board import player_names, player_row, prompt_button

TOOLS = {"move": "pointer", "select": "rect", "ruler": "ruler"}
AVATAR, SMALL_BUTTON, VALUE_WIDTH = 28, 24, 40
SHIFT_STEP = 10
MOST_OPEN_CARDS, OPEN_CARD = 24, 36


def tools(gestures: Commands) -> Widget:
    def choose(name: str) -> None:
        gestures.choose_tool(cast(ToolName, name))

    def ask_who_wins() -> None:
        gestures.open_menu(Menu(win.rect.topleft, []))

    choices = [Segment(name, None, picture, say(f"sandbox-tool-{name}")) for name, picture in TOOLS.items()]
    win = Button(None, ask_who_wins if gestures.can_act else None, "trophy", height=theme.SMALL_BUTTON_HEIGHT)
    win.named("win").explained(say("sandbox-declare-winner"))
    return Flow(segments("tool", choices, gestures.tool, choose), win)


def _counter(gestures: Commands, counter: Counter, value: int, seat: int | None) -> Widget:
    def button(name: str, by: int) -> Widget:
        def add() -> None:
            gestures.play(Add(counter.name, by * (SHIFT_STEP if shift_is_down() else 1), seat))

        can_change = gestures.can_act and not gestures.held and counter.bounded(value + by) != value
        made = Button(None, add if can_change else None, name, height=SMALL_BUTTON)
        return made.named(f"{name}-{counter.name}" + ("" if seat is None else f"-{seat}"))

    return Row(
        Label(counter.title, theme.NOTE, lines=1).growing(),
        button("minus", -1),
        Label(str(value), theme.STRONG, 1, "centre").sized(width=max(VALUE_WIDTH, 10 * len(str(value)))),
        button("plus", 1),
        gap=2,
    )


def _counters(gestures: Commands, seat: int | None) -> list[Widget]:
    """A seat's, or the table's."""
    declared, rows = gestures.game.counters(gestures.view), []
    for name, values in gestures.view.counters.items():
        if isinstance(values, tuple) == (seat is not None) and name in declared:
            value = values[seat or 0] if isinstance(values, tuple) else values
            rows.append(_counter(gestures, declared[name], value, seat))
    return rows


def _open_hand(gestures: Commands, seat: int) -> Widget | None:
    """If the people have agreed to play with open hands."""
    theirs = gestures.table.seat.open_view(seat) if seat != gestures.view.seat else None
    if theirs is None or not theirs.hands[seat]:
        return None
    looks = [theirs.looks[each.kind] for each in theirs.hands[seat][:MOST_OPEN_CARDS]]
    shown = (figures.alone(look, gestures.game.setup.pictures) for look in looks)
    cards = (Image(figures.picture(each), OPEN_CARD).explained(each.sides[0].look.title) for each in shown)
    return Flow(*cards, gap=2)


def _player(gestures: Commands, seat: int) -> Widget:
    view, held, name = gestures.view, gestures.held, gestures.game.setup.seat_name(seat)
    is_turn = seat == view.turn_of and view.winner is None
    note = say("sandbox-in-hand", count=len(view.hands[seat]), turn=is_turn)
    if seat == view.seat:
        screen: Widget = (
            icon("eye", theme.BRASS, theme.L).sized(SMALL_BUTTON).explained(say("sandbox-has-screen"))
        )
    else:
        command = partial(gestures.play, Numbered("seat", seat)) if gestures.can_act and not held else None
        screen = Button(None, command, "right", FLAT, SMALL_BUTTON).named(f"seat-{seat}")
        screen.explained(say("sandbox-hand-screen", name=name))
    title = Label(name, theme.STRONG, lines=1)
    names = player_names(
        title if held else gestures.table.seat_button(seat, title), note, is_turn, theme.SMALL
    )
    heading = Row(Image(figures.avatar(seat), AVATAR), names, screen)
    content = Column(heading, _open_hand(gestures, seat), *_counters(gestures, seat), gap=2)
    is_target = held is not None and held.slot is not None and seat != view.seat
    row = player_row(
        gestures.table, seat, content, is_turn, partial(gestures.drop, None) if is_target else None
    )
    gestures.places.rows[seat] = row
    return row


def panel(gestures: Commands) -> Widget:
    shared = _counters(gestures, None)

    def note_sight(surface: Surface, _: Rect) -> None:
        gestures.places.rows_in_sight = surface.get_clip()

    column = Column(
        tools(gestures),
        Box(Column(*shared, gap=2), theme.WELL_PLATE, (theme.S, theme.XS)) if shared else None,
        *(_player(gestures, seat) for seat in range(len(gestures.view.hands))),
        gap=theme.XS + 1,
    )
    return Layers(Canvas(note_sight), column)


def prompt_buttons(gestures: Commands) -> list[Widget]:
    view = gestures.view
    if view.searching is not None:
        return []
    if view.seat != view.turn_of:
        back = partial(gestures.play, Numbered("seat", view.turn_of))
        return [prompt_button("hand-back", say("sandbox-hand-back"), back)]
    label = say("sandbox-end-turn")
    end = prompt_button("end", label, partial(gestures.play, Call("end")))
    return [end.explained(say("ui-with-keys", label=label, keys=END_KEY.upper()))]
