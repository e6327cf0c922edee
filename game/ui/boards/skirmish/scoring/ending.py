"""For the end screen: where each side's points came from, and what it lost."""

from collections.abc import Iterator, Sequence

from game.core.messages import Wording, say
from game.rules.skirmish import objectives, wording
from game.rules.skirmish.field import Field
from game.ui import theme
from game.ui.boards.skirmish import pieces
from game.ui.boards.skirmish.scoring.score_panel import side_name
from game.ui.kit.labels import Image, Label
from game.ui.kit.layout import Box, Column, Divider, Row
from game.ui.kit.widget import Widget
from game.ui.theme import TextStyle

CELL_WIDTH, SIDE_MARK, MOST_BESIDE = 58, 24, 2


def _line(key: str, title: Widget, cells: Sequence[Widget]) -> Widget:
    if len(cells) > MOST_BESIDE:
        return Column(title, Row(*(each.growing() for each in cells), gap=0), gap=0).named(key)
    return Row(title.growing(), *(each.sized(width=CELL_WIDTH) for each in cells), gap=0).named(key)


def _figures(key: str, title: Wording, figures: Sequence[int], style: TextStyle = theme.NOTE) -> Widget:
    cells = [
        Label(str(each), style if each else style.coloured(theme.FAINT), 1, "centre") for each in figures
    ]
    return _line(key, Label(title, style), cells)


def _sources(field: Field) -> Iterator[Widget]:
    """Every objective, then whatever else has paid. The free hand's points are what is left over."""
    book, state = field.book, field.state
    seats, awards = [side[0] for side in book.sides], dict(state.awards)
    for index, each in enumerate(book.objectives):
        paid = awards.pop(objectives.award_key(index), (0,) * book.seat_count)
        line = _figures(f"award-{index}", wording.objective_title(each), [paid[seat] for seat in seats])
        yield line.explained(wording.objective_sentence(book, each))
    for key, paid in awards.items():
        title = say(f"{book.setup.game}-award-{key}", fallback=key)
        yield _figures(f"award-{key}", title, [paid[seat] for seat in seats])
    rest = [state.vp[seat] - sum(paid[seat] for paid in state.awards.values()) for seat in seats]
    if any(rest):
        yield _figures("award-rest", say("skirmish-award-rest"), rest)


def _toll(field: Field, side: Sequence[int]) -> Widget:
    units = [unit for unit in field.state.units if unit.side in side]
    lost = {unit.id: count for unit in units if (count := objectives.models_lost(field, unit))}
    toll = say("ui-count-of", count=sum(lost.values()), most=sum(len(unit.bases) for unit in units))
    names = [
        say("skirmish-briefing-unit", name=field.book.unit_name(unit), models=n) for unit, n in lost.items()
    ]
    label = Label(toll, theme.SMALL, 1, "centre")
    return label.explained(say("skirmish-lost-units", units=names) if names else None)


def _losses(field: Field) -> Iterator[Widget]:
    sides = field.book.sides
    shares = (say("skirmish-lost-share", percent=objectives.lost_percent(field, side[0])) for side in sides)
    cells = [Label(each, theme.SMALL, 1, "centre") for each in shares]
    yield _line(
        "models-lost", Label(say("skirmish-lost-models"), theme.SMALL), [_toll(field, side) for side in sides]
    )
    yield _line("cost-lost", Label(say("skirmish-lost-cost"), theme.SMALL), cells)


def reckoning(field: Field) -> Widget:
    book = field.book
    sides = [
        Column(
            Row(*(Image(pieces.seat_picture(book, seat), SIDE_MARK) for seat in side), gap=0),
            Label(side_name(book, side), theme.SMALL, 2, "centre"),
            gap=0,
            align="centre",
        )
        for side in book.sides
    ]
    total = [field.state.vp[side[0]] for side in book.sides]
    rows = Column(
        _line("award-sides", Label(""), sides),
        _figures("ending-score", say("skirmish-award-total"), total, theme.STRONG),
        Divider(),
        *_sources(field),
        Divider(),
        *_losses(field),
        gap=theme.XS,
    )
    return Box(rows, theme.WELL_PLATE, theme.S).named("reckoning")
