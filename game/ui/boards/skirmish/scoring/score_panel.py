"""The score panel: what each objective has paid and would pay, and how near the battle is to an early end."""

from collections.abc import Sequence
from functools import cached_property, partial
from typing import NamedTuple

from pygame import Rect, Surface

from game.core.messages import Wording, say, sentences
from game.core.teams import team_name
from game.rules.skirmish import objectives, wording
from game.rules.skirmish.book import Book
from game.rules.skirmish.colours import Colours
from game.rules.skirmish.field import Field
from game.rules.skirmish.map_objects import centre_of
from game.rules.skirmish.wording import has_own_points
from game.ui import theme
from game.ui.boards.skirmish import pieces
from game.ui.boards.skirmish.painter import Painter, Sheets
from game.ui.boards.skirmish.scoring import marks
from game.ui.boards.skirmish.scoring.sections import objective_key
from game.ui.context import CONTEXT, px
from game.ui.kit.buttons import BARE, Button, Clickable
from game.ui.kit.labels import Canvas, Image, Label
from game.ui.kit.layout import Box, Column, Divider, Pinned, Row
from game.ui.kit.widget import Attention, Tip, Widget
from game.ui.paint.scenery import clipped
from game.ui.table.board import Table
from game.ui.theme import Plate

CELL_WIDTHS = {2: 42, 3: 36, 4: 28}
"""By the number of sides."""
SIDE_MARK, NUMBER, GAUGE_HEIGHT = 20, 18, 4
PAID, COMING = theme.STRONG.sized(13), theme.SMALL.sized(11)
CAPTION = theme.SMALL.coloured(theme.CREAM)
PADDING = (theme.XS, 2)


class Standing(NamedTuple):
    """An objective's, side by side. `winner` is a place in the book's `sides`."""

    paid: list[int]
    coming: list[int]
    winner: int | None


def side_name(book: Book, side: Sequence[int]) -> Wording:
    return team_name(book.setup.teams[side[0]]) if len(side) > 1 else book.setup.seat_name(side[0])


def standing_of(now: Field, index: int) -> Standing:
    """`now` has its zones as the control phase would leave them. Until it pays, having most is winning."""
    book, objective = now.book, now.book.objectives[index]
    seats, awards = [side[0] for side in book.sides], now.state.awards.get(objectives.award_key(index))
    paid = [awards[seat] if awards else 0 for seat in seats]
    if now.state.ending:
        return Standing(paid, [0] * len(seats), objectives.sole_best(paid))
    coming = [objectives.pays(now, index, seat) if now.state.turn else 0 for seat in seats]
    winner = objectives.sole_best([sum(each) for each in zip(paid, coming, strict=True)])
    if not any(paid + coming) and objective.points > 0 and 0 < now.state.turn < objective.from_turn:
        has = [
            objectives.progress(now, index, each) * objectives.is_for(now, objective, each) for each in seats
        ]
        winner = objectives.sole_best(has)
    return Standing(paid, coming, winner)


class Scores:
    """Those of one view. The panel is built again far more often than the view changes."""

    def __init__(self, field: Field) -> None:
        self.field = field
        self._outlines: dict[int, list[marks.Outline]] = {}

    @cached_property
    def standings(self) -> list[Standing]:
        now = objectives.as_if_controlled(self.field)
        return [standing_of(now, index) for index in range(len(now.book.objectives))]

    @cached_property
    def projected(self) -> list[int]:
        state, sides = self.field.state, enumerate(self.field.book.sides)
        return [
            max(0, state.vp[side[0]] + sum(each.coming[place] for each in self.standings))
            for place, side in sides
        ]

    def outlines(self, index: int) -> list[marks.Outline]:
        if index not in self._outlines:
            self._outlines[index] = marks.outlines_of(self.field, self.field.book.objectives[index])
        return self._outlines[index]


class Lights(Widget):
    """Over the board: the objects of the objective that is under the pointer, or has the keyboard."""

    def __init__(self, table: Table, scores: Scores) -> None:
        super().__init__()
        self.table = table
        self.scores = scores
        self._indices = {objective_key(each): each for each in range(len(scores.field.book.objectives))}
        self._sheets: Sheets = {}

    def paint(self, surface: Surface, attention: Attention) -> None:
        index = self._indices.get(attention.focused if attention.by_keyboard else attention.hovered)
        if index is not None:
            with clipped(surface, self.rect):
                marks.paint_lit(
                    Painter(surface, self.table.camera, self._sheets), self.scores.outlines(index)
                )


class ScorePanel:
    def __init__(self, table: Table, scores: Scores) -> None:
        self.table = table
        self.scores = scores
        self.field, self.book = scores.field, scores.field.book
        self.cell_width = CELL_WIDTHS.get(len(self.book.sides), CELL_WIDTHS[2])

    def widget(self) -> Widget:
        """The totals come first, since a long list may run out of sight."""
        totals = [*self._forecast(), *self._gauges()]
        lines = [*map(self._objective, range(len(self.book.objectives)))]
        column = Column(self._heading(), *totals, Divider() if totals and lines else None, *lines, gap=2)
        return Box(column, theme.WELL_PLATE, theme.XS).named("objectives")

    def _row(self, first: Widget, cells: Sequence[Widget]) -> Widget:
        return Row(first.growing(), *(each.sized(width=self.cell_width) for each in cells), gap=2)

    def _heading(self) -> Widget:
        book, height = self.book, theme.SMALL_BUTTON_HEIGHT - theme.XS
        is_cramped = CONTEXT.compact and len(book.sides) > 2
        read = Button(
            None if is_cramped else say("ui-briefing"), self.table.show_briefing, "book", height=height
        )
        read.named("read-briefing").explained(say("skirmish-briefing-again"))
        sides = [
            Pinned(Image(pieces.avatar(book, side[0]), SIDE_MARK)).explained(side_name(book, side))
            for side in book.sides
        ]
        return Box(self._row(Pinned(read, "start"), sides), padding=(0, 0, theme.XS, 0))

    def _objective(self, index: int) -> Widget:
        book, objective, standing = self.book, self.book.objectives[index], self.scores.standings[index]
        title = wording.objective_title(objective)
        number = Image(partial(marks.number_picture, index + 1), NUMBER)
        name = Row(number, Label(title, CAPTION, lines=3).growing(), gap=theme.XS + 1)
        cells = [self._cell(index, place).named(f"paid-{index}-{place}") for place in range(len(book.sides))]
        tip = Tip(title, wording.objective_sentence(book, objective), "S10", footer=self._verdict(standing))
        for label in name.walk():
            label.explained(tip)
        line = Clickable(self._row(name, cells), partial(self._find, index), BARE, PADDING)
        return line.named(objective_key(index)).explained(tip)

    def _verdict(self, standing: Standing) -> Wording:
        names, is_over = (
            [side_name(self.book, side) for side in self.book.sides],
            bool(self.field.state.ending),
        )
        parts = [
            say("skirmish-score-side", who=name, paid=paid, coming=coming)
            for name, paid, coming in zip(names, standing.paid, standing.coming, strict=True)
            if paid or coming
        ]
        if standing.winner is not None:
            parts.append(say("skirmish-score-winning", who=names[standing.winner], over=is_over))
        return sentences(parts) if parts else say("skirmish-score-nothing")

    def _cell(self, index: int, place: int) -> Widget:
        standing, seat = self.scores.standings[index], self.book.sides[place][0]
        if not objectives.is_for(self.field, self.book.objectives[index], seat):
            return Label("–", PAID.coloured(theme.FAINT), 1, "centre")
        paid, coming = standing.paid[place], standing.coming[place]
        figures = [Label(str(paid), PAID.coloured(theme.CREAM if paid else theme.MUTED), 1, "centre")]
        if coming:
            figures.append(
                Label(
                    f"{coming:+}", COMING.coloured(theme.MINT if coming > 0 else theme.RED_LIGHT), 1, "centre"
                )
            )
        return _lit(
            Column(*figures, gap=-theme.XS), self.book.colours[seat] if standing.winner == place else None
        )

    def _find(self, index: int) -> None:
        for outline in self.scores.outlines(index)[:1]:
            self.table.stage.bring_into_view(centre_of(outline))

    def _total(self, key: str, tip: Tip, cells: Sequence[Widget], **args: int) -> Widget:
        caption = Label(say(f"skirmish-score-{key}", **args), theme.SMALL, lines=3)
        return Box(self._row(caption, cells), padding=PADDING).named(key).explained(tip)

    def _forecast(self) -> list[Widget]:
        """A game's own points at the end are more than the objectives can tell."""
        state, points = self.field.state, self.scores.projected
        if state.ending or not state.turn or has_own_points(self.book):
            return []
        best = objectives.sole_best(points)
        cells = [
            _lit(
                Label(str(points[place]), PAID, 1, "centre"),
                self.book.colours[side[0]] if place == best else None,
            )
            for place, side in enumerate(self.book.sides)
        ]
        return [self._total("forecast", Tip(body=say("skirmish-score-forecast-help"), rule="S11"), cells)]

    def _gauges(self) -> list[Widget]:
        field, options = self.field, self.field.for_seat(None).options
        seats, found = [side[0] for side in self.book.sides], []
        if goal := options.points_to_win:
            cells = [_gauge(field.state.vp[seat], goal, self.book.colours[seat].pale) for seat in seats]
            tip = Tip(body=say("skirmish-ending-points", points=goal), rule="S11")
            found.append(self._total("to-win", tip, cells, points=goal))
        if limit := options.break_percent:
            cells = [_gauge(objectives.lost_percent(field, seat), limit, theme.RED_LIGHT) for seat in seats]
            tip = Tip(body=say("skirmish-ending-break", percent=limit), rule="S11")
            found.append(self._total("to-break", tip, cells, percent=limit))
        return found


def _lit(figures: Widget, colours: Colours | None) -> Widget:
    """The winner's has a rim as well as a colour."""
    plate = Plate(colours.deep, rim=colours.pale, corner=theme.S - 2) if colours else None
    box = Box(figures, plate, (0, 1))
    box.takes_pointer = False
    return box


def _gauge(value: int, limit: int, colour: str) -> Widget:
    def paint(surface: Surface, box: Rect) -> None:
        track = box.inflate(-px(theme.XS), 0)
        surface.fill(theme.LINE, track)
        surface.fill(colour, track.move_to(width=track.width * min(value, limit) // limit))

    return Column(
        Label(str(value), COMING.coloured(theme.CREAM), 1, "centre"),
        Canvas(paint).sized(height=GAUGE_HEIGHT),
        gap=0,
    )
