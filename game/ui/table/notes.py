"""What playtesters write down: a note on any step, and a rating at the end."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import Surface

from game.core.messages import say
from game.core.remarks import LONGEST_NOTE, LONGEST_WORD, MOST_STARS, Rating
from game.ui import theme
from game.ui.keys import Key
from game.ui.kit.buttons import BARE, FLAT, PRIMARY, Button, Clickable
from game.ui.kit.fields import TextField
from game.ui.kit.labels import Image, Label, icon
from game.ui.kit.layout import Box, Column, Row, Space
from game.ui.kit.text_area import TextArea
from game.ui.kit.widget import Command, Widget
from game.ui.notices import Notice
from game.ui.paint import svg
from game.ui.paint.cache import cached
from game.ui.screens.dialog import QUESTION_WIDTH, Dialog

if TYPE_CHECKING:
    from game.ui.table.screen import TableScreen

NOTE_ROWS, LINES_OF_A_STEP, STEP_HEIGHT = 4, 2, 64
STAR, STAR_POINTS, STAR_WAIST = 22, 5, 0.45


def _keep(table: "TableScreen") -> None:
    if not table.saver.keeping:
        table.app.notices.post(Notice(say("ui-kept-in-a-copy")))
    table.saver.keep_though_unplayed()
    table.saver.played()
    table.refresh()


def edit_note(table: "TableScreen", step: int | None = None) -> None:
    """That of the present step, unless another is given. A tutorial is not saved, so it takes none."""
    if not table.lessons:
        table.stage.cursor.cancel()
        table.app.open(NoteDialog(table, table.match.cursor if step is None else step))


class _NoteField(TextArea):
    def key_down(self, key: Key) -> bool:
        if key.name == "enter" and not key.shift and self.submit:
            self.submit()
            return True
        return super().key_down(key)


class NoteDialog(Dialog):
    """However it is left, what was typed is kept. Its arrows go to other steps, and the table stays."""

    def __init__(self, table: "TableScreen", step: int) -> None:
        super().__init__(table.app)
        self.table = table
        self._show(step)

    def _show(self, step: int) -> None:
        self.step, self.text = step, self.table.match.remarks.notes.get(step, "")
        self.attention.focused = f"note-text-{step}"

    def _write(self) -> None:
        match = self.table.match
        if self.text.strip() != match.remarks.notes.get(self.step, ""):
            match.note(self.step, self.text)
            _keep(self.table)

    def _turn_to(self, step: int) -> None:
        self._write()
        self._show(step)
        self.refresh()

    def _remove(self) -> None:
        self.text = ""
        self.close()

    def leave(self) -> None:
        self._write()

    def _arrow(self, key: str, icon_name: str, step: int) -> Widget:
        turn = partial(self._turn_to, step) if 0 <= step <= self.table.match.last else None
        return Button(None, turn, icon_name, FLAT).named(key).explained(say(f"ui-{key}"))

    def _what_happened(self) -> Widget:
        history = self.table.history
        told = [line.wording for step, line in history.lines if step == self.step and not line.is_note]
        where = say("ui-note-where", step=self.step, chapter=history.chapters[self.step].long)
        lines = [Label(each, theme.QUIET, lines=1) for each in told[:LINES_OF_A_STEP]]
        row = Row(
            self._arrow("note-earlier", "left", self.step - 1),
            Column(Label(where, theme.STRONG, lines=1), *lines, gap=0).growing().named("note-step"),
            self._arrow("note-later", "right", self.step + 1),
        )
        return row.sized(height=STEP_HEIGHT)

    def card(self) -> Widget:
        typed = partial(setattr, self, "text")
        field = _NoteField(self.text, typed, say("ui-note-hint"), LONGEST_NOTE, NOTE_ROWS)
        field.submit = self.close
        is_written = self.step in self.table.match.remarks.notes
        remove = Button(say("ui-note-remove"), self._remove, "bin").named("note-remove")
        done = Button(say("ui-note-done"), self.close, look=PRIMARY).named("note-done")
        buttons = Row(remove if is_written else None, Space(), done)
        content = self._what_happened(), field.named(f"note-text-{self.step}"), buttons
        return self.framed(say("ui-note"), *content).sized(width=QUESTION_WIDTH)


class WordDialog(Dialog):
    def __init__(self, table: "TableScreen", seat: int) -> None:
        super().__init__(table.app)
        self.table, self.seat = table, seat
        self.rating = table.match.remarks.ratings[seat]
        self.word = self.rating.word
        self.attention.focused = "rating-text"

    def leave(self) -> None:
        self.table.match.rate(self.seat, self.rating.stars, self.word)
        _keep(self.table)

    def card(self) -> Widget:
        field = TextField(self.word, partial(setattr, self, "word"), say("ui-rating-hint"), LONGEST_WORD)
        field.submit = self.close
        done = Button(say("ui-note-done"), self.close, look=PRIMARY).named("note-done")
        title = say("ui-rating-title", name=self.table.match.game.setup.seat_name(self.seat))
        row = Row(field.named("rating-text").growing(), done)
        return self.framed(title, row).sized(width=QUESTION_WIDTH)


@cached
def _star(colour: str, size: int) -> Surface:
    centre = (size / 2, size / 2)
    points = svg.regular(centre, size / 2, 2 * STAR_POINTS)
    points[1::2] = svg.regular(centre, size / 2 * STAR_WAIST, 2 * STAR_POINTS)[1::2]
    return svg.render(svg.fill(svg.outline(points), colour), (size, size))


def _rating_row(table: "TableScreen", seat: int) -> Widget:
    given = table.match.remarks.ratings.get(seat, Rating(0))

    def rate(stars: int) -> None:
        table.match.rate(seat, 0 if stars == given.stars else stars, given.word)
        _keep(table)

    def star(stars: int) -> Widget:
        picture = Image(partial(_star, theme.BRASS if stars <= given.stars else theme.LINE), STAR)
        button = Clickable(picture, partial(rate, stars), BARE, 2).named(f"rating-{seat}-{stars}")
        return button.explained(say("ui-rating-stars", stars=stars))

    ask: Command | None = (lambda: table.app.open(WordDialog(table, seat))) if given.stars else None
    word = Row(
        icon("speech", theme.MUTED, theme.L),
        Label(given.word or say("ui-rating-word"), theme.SMALL, 1).growing(),
    )
    stars = Row(*map(star, range(1, MOST_STARS + 1)), gap=0)
    return Column(
        Row(Label(table.match.game.setup.seat_name(seat), theme.NOTE, lines=2).growing(), stars, gap=0),
        Clickable(word, ask, BARE, theme.XS).named(f"rating-{seat}-word") if ask else None,
        gap=0,
    )


def rating_widget(table: "TableScreen") -> Widget | None:
    """Stars for each person. A click on the last lit one takes them back."""
    people = [seat for seat, each in enumerate(table.match.game.setup.seats) if each.is_human]
    if table.lessons or table.match.main or not people:
        return None
    rows = [_rating_row(table, seat) for seat in people]
    asked = Label(say("ui-rating-question"), theme.SMALL, 1, "centre")
    return Box(Column(asked, *rows, gap=0), theme.WELL_PLATE, (theme.S, theme.XS)).named("ratings")
