"""Who sits where, during a game: renaming a seat, handing it to a bot and back, and resigning."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace
from pygame import Rect

from game.bots import bots_of
from game.core.messages import Wording, say
from game.core.setup import HUMAN, Seat, name_among
from game.core.tasks import Resign
from game.ui import theme
from game.ui.kit.buttons import BARE, PRIMARY, Button, Clickable
from game.ui.kit.fields import TextField
from game.ui.kit.labels import Image, Label, icon
from game.ui.kit.layout import Box, Column, Pinned, Row
from game.ui.kit.scroll import Scroll
from game.ui.kit.widget import Widget
from game.ui.screens.dialog import Answer, Dialog, Entry, Question, choice_entries, dropdown
from game.ui.screens.new_game import LONGEST_NAME

if TYPE_CHECKING:
    from game.ui.table.screen import TableScreen

WIDTH, AVATAR, KIND_WIDTH, RESIGN_WIDTH, MARK = 660, 36, 160, 136, 13


def menu_entries(table: "TableScreen") -> Iterator[Entry]:
    if table.lessons:
        return
    note = say("seats-help" if table.bots.gives_hints else "seats-help-names")
    yield Entry("seats", say("seats-title"), partial(_show, table), note, "people")
    if seats := _may_resign(table):
        yield Entry(
            "resign", say("seats-resign-entry"), partial(_ask_to_resign, table, seats), icon_name="flag"
        )


class _NameAndMark(Row):
    """The mark gives way to a name that needs its room."""

    def place(self, box: Rect) -> None:
        name, mark = self.children[0], self.children[-1]
        if name.size_within(box.width)[0] + self.gap + mark.size_within(box.width)[0] > box.width:
            self.children = [name]
        super().place(box)


def seat_button(table: "TableScreen", seat: int, name: Widget) -> Widget:
    """A name in the side panel, which opens its seat. The keys reach that through the menu."""
    if table.lessons:
        return name
    mark = "pencil" if table.session.is_person(seat) else "bot"
    row = _NameAndMark(name, icon(mark, theme.MUTED, MARK), gap=theme.XS)
    button = Clickable(row, partial(_show, table, seat), BARE).named(f"change-seat-{seat}")
    button.takes_focus = False
    return Pinned(button.explained(say("seats-change")), across="start")


def _show(table: "TableScreen", seat: int | None = None) -> None:
    table.hide_hands()
    table.app.open(PlayersDialog(table, seat))


def _may_resign(table: "TableScreen") -> list[int]:
    session = table.session
    if session.ruled is None or table.free_hand:
        return []
    return [seat for seat in session.hands.people if not session.check(Resign(seat))]


def _ask_to_resign(table: "TableScreen", seats: list[int]) -> None:
    setup, resigned = table.session.setup, table.session.resigned
    left = [seat for seat in range(len(setup.seats)) if seat not in resigned]
    ending = [len({setup.teams[other] for other in left if other != seat}) == 1 for seat in seats]
    body = "ends" if all(ending) else "may-end" if any(ending) else "goes-on"
    answers = [
        Answer(
            f"resign-{seat}",
            say("seats-resigns", name=setup.seat_name(seat)),
            partial(table.play, Resign(seat)),
        )
        for seat in seats
    ]
    question = Question(
        table.app,
        say("seats-resign-question"),
        say(f"seats-resign-{body}"),
        *answers,
        cancel=say("seats-play-on"),
    )
    table.hide_hands()
    # A stray Enter must not give the game away.
    question.attention.focused = "cancel"
    table.app.open(question)


class PlayersDialog(Dialog):
    """One seat, or all. The changes are made as it closes, so that the save is written anew only once."""

    def __init__(self, table: "TableScreen", seat: int | None) -> None:
        super().__init__(table.app)
        self.table = table
        self.seats = {
            index: each for index, each in enumerate(table.session.setup.seats) if seat in (None, index)
        }

    def _change(self, seat: int, key: str, value: str) -> None:
        self.seats[seat] = replace(self.seats[seat], **{key: value})
        self.refresh()

    def leave(self) -> None:
        before = self.table.session.setup.seats
        for index, each in self.seats.items():
            if (seat := Seat(each.kind, each.name.strip())) != before[index]:
                self.table.change_seat(index, seat)

    def card(self) -> Widget:
        rows = Scroll(Column(*map(self._row, self.seats), gap=theme.XS)).named("seat-rows")
        done = Button(say("seats-done"), self.close, look=PRIMARY).named("seats-done")
        return self.framed(say("seats-title"), rows.growing(), Pinned(done, across="end")).sized(width=WIDTH)

    def _row(self, index: int) -> Widget:
        seat = self.seats[index]
        seats = (self.seats.get(*each) for each in enumerate(self.table.session.setup.seats))
        unnamed = name_among([Seat(each.kind) for each in seats], index)
        name = TextField(seat.name, partial(self._change, index, "name"), unnamed, LONGEST_NAME)
        name.submit = self.close
        row = Row(
            Image(self.table.board.avatar(index), AVATAR),
            name.named(f"name-{index}").growing(),
            self._kind(index) if self.table.bots.gives_hints else None,
            self._resigning(index).sized(width=RESIGN_WIDTH) if self.table.session.ruled else None,
        )
        return Box(row, theme.ROW_PLATE, theme.S)

    def _kind(self, index: int) -> Widget:
        kind = self.seats[index].kind
        labels: dict[str, Wording] = {HUMAN: say("seats-person")}
        labels |= {each: say(f"ui-bot-{each}", fallback=each) for each in bots_of(self.table.game_name)}
        choose = partial(self._change, index, "kind")
        entries = choice_entries(
            "kind",
            labels,
            kind,
            choose,
            lambda each: say(
                f"ui-bot-{each}-help", fallback=say("ui-a-person" if each == HUMAN else "ui-a-bot")
            ),
        )
        chooser = dropdown(self.app, f"kind-of-{index}", labels.get(kind, kind), entries)
        return Pinned(chooser, across="end").sized(width=KIND_WIDTH)

    def _resigning(self, index: int) -> Widget:
        if index in self.table.session.resigned:
            return Label(say("seats-has-resigned"), theme.NOTE, 1, "centre")
        ask = self.close_then(partial(_ask_to_resign, self.table, [index]))
        is_open = self.seats[index].is_human and index in _may_resign(self.table)
        button = Button(
            say("seats-resign"), ask if is_open else None, "flag", height=theme.SMALL_BUTTON_HEIGHT
        )
        return button.named(f"resign-seat-{index}")
