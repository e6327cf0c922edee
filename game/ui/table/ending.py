"""The end screen. It takes the side panel's place, so that it hides nothing on the board."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect, Surface

from game.catalogue import CATALOGUE
from game.core.messages import Message, Wording, say, sentences
from game.core.protocol import Outcome
from game.core.setup import Setup
from game.core.survey import Notes
from game.core.teams import team_letter
from game.ui import theme
from game.ui.context import CONTEXT
from game.ui.kit.buttons import FLAT, PLAIN, PRIMARY, Button
from game.ui.kit.labels import Image, Label
from game.ui.kit.layout import Box, Column, Layers, Pinned, Row, in_rows
from game.ui.kit.scroll import Scroll
from game.ui.kit.widget import Widget
from game.ui.paint import svg
from game.ui.paint.cache import cached
from game.ui.paint.sprites import Picture, art_picture, haloed, put
from game.ui.screens.busy import MINUTE
from game.ui.table import commands, notes

if TYPE_CHECKING:
    from game.ui.table.screen import TableScreen

PORTRAIT, SMALL_PORTRAIT, RAYS, PORTRAIT_SHARE = 112, 56, 14, 0.68
AVATAR, FIGURES_ACROSS, FEW_SEATS, MOST_FIXED_RATINGS = 24, 3, 2, 4
PLACES = ("to", "at", "unit")
"""The arguments by which an event may name a cell or a unit."""


def outcome_sentence(setup: Setup, outcome: Outcome) -> Message:
    winner = "" if outcome.winner is None else setup.seat_name(outcome.winner)
    said = say(f"{setup.game}-outcome-{outcome.reason}", winner=winner)
    if outcome.winner is None or (team := setup.team_of(outcome.winner)) is None:
        return said
    return sentences([said, say("core-team-shares-win", letter=team_letter(team))])


def bring_last_move_into_view(table: "TableScreen") -> None:
    """The camera pans if it must, and keeps its zoom."""
    steps = range(table.match.cursor, 0, -1)
    events = (event for index in steps for event in reversed(table.session.events_at(index)))
    things = (getattr(event, name, None) for event in events for name in PLACES)
    areas = (table.board.area_of(each) for each in things if isinstance(each, str))
    if area := next(filter(None, areas), None):
        shown, room = table.camera.box_on_screen(area), FRect(table.stage.clear_box)
        if not room.contains(shown):
            table.stage.pan(round(room.centerx - shown.centerx), round(room.centery - shown.centery))


@cached
def _in_glory(portrait: Picture, size: int) -> Surface:
    centre = (size / 2, size / 2)
    rays = svg.rays(centre, size / 2, RAYS)
    picture = svg.render(svg.fill(rays, theme.BRASS, 0.3), (size, size))
    put(picture, haloed(portrait(round(size * PORTRAIT_SHARE)), theme.BRASS, size / 12, 0.9), centre)
    return picture


def _team_of_several(setup: Setup, outcome: Outcome) -> int | None:
    """The winning team. Someone who won alone is hailed by name."""
    winner = outcome.winner
    return setup.team_of(winner) if winner is not None and len(setup.team(winner)) > 1 else None


def _result(table: "TableScreen", outcome: Outcome) -> Widget:
    setup, is_variation = table.session.setup, table.match.main is not None
    if outcome.winner is None:
        title, portrait = say("ui-draw"), art_picture("ui/logo")
    else:
        title = say("ending-would-win" if is_variation else "ui-wins", name=setup.seat_name(outcome.winner))
        portrait = table.board.avatar(outcome.winner)
        if (team := _team_of_several(setup, outcome)) is not None:
            title = say(
                "ending-team-would-win" if is_variation else "core-team-wins", letter=team_letter(team)
            )
    why = say(f"ending-by-{outcome.reason}", fallback=outcome_sentence(setup, outcome))
    is_tight = CONTEXT.compact and (table.board.has_briefing or len(setup.seats) > FEW_SEATS)
    words = Column(
        Pinned(Image(partial(_in_glory, portrait), SMALL_PORTRAIT if is_tight else PORTRAIT)),
        Label(title, theme.FIGURE if CONTEXT.compact else theme.TITLE, 3, "centre").named("ending-title"),
        Label(why, theme.QUIET, align="centre").named("ending-reason"),
        gap=0,
    )
    close = Button(None, partial(table.show_ending, False), "cross", FLAT, theme.SMALL_BUTTON_HEIGHT)
    return Layers(words, Pinned(close.named("ending-close").explained(say("ending-close")), "end", "start"))


def _figure(value: object, caption: Wording, lines: int = 2) -> Widget:
    labels = Label(str(value), theme.SUBTITLE, 1, "centre"), Label(caption, theme.SMALL, lines, "centre")
    return Column(*labels, gap=0)


def _well(key: str, *rows: Widget | None) -> Widget:
    return Box(Column(*rows, gap=theme.XS), theme.WELL_PLATE, (theme.XS, theme.S)).named(key)


def _winning_team(table: "TableScreen", outcome: Outcome) -> Widget | None:
    setup = table.session.setup
    if outcome.winner is None or _team_of_several(setup, outcome) is None:
        return None
    members = (
        Pinned(Row(Image(table.board.avatar(seat), AVATAR), Label(setup.seat_name(seat), theme.QUIET, 1)))
        for seat in setup.team(outcome.winner)
    )
    return _well("ending-team", *members)


def _final_score(table: "TableScreen") -> Widget | None:
    name_of, score = table.session.setup.seat_name, table.board.final_score()
    figures = [_figure(points, name_of(seat), lines=1) for seat, points in enumerate(score)]
    return _well("ending-score", *in_rows(figures, FEW_SEATS, theme.XS)) if figures else None


def _story(table: "TableScreen", outcome: Outcome) -> Widget:
    match, setup, record = table.match, table.session.setup, CATALOGUE[table.game_name]
    steps = match.steps[: match.cursor + 1]
    read, story = Notes(), {"table-rounds": sum(index <= match.cursor for index, _ in table.history.marks)}
    if record.has("survey"):
        survey = record.load("survey")(match.game)
        read = survey.read(steps)
        story = survey.story(steps, read)
    (length, count), *others = story.items()
    figures = {length: count}
    if seconds := round(steps[-1].seconds):
        figures |= {"seconds": seconds} if seconds < MINUTE else {"minutes": round(seconds / MINUTE)}
    if read.leaders and (changes := read.lead_changes(outcome.winner, setup.teams.__getitem__)):
        figures["lead-changes"] = changes
    figures |= {name: count for name, count in others if count}
    cells = [_figure(count, say(f"ending-{name}", count=count)) for name, count in figures.items()]
    ahead, winners, comeback = read.ahead_at_halfway, match.game.winners(outcome), None
    if winners and ahead is not None and ahead not in winners:
        comeback = Label(say("ending-comeback", name=setup.seat_name(ahead)), theme.NOTE, align="centre")
    return _well("ending-story", *in_rows(cells, min(len(cells), FIGURES_ACROSS), 0, "start"), comeback)


def _standing(table: "TableScreen") -> Widget | None:
    """The running score, or why this end does not change it."""
    if table.match.main or table.saver.autosave.line != "played":
        told = say("ending-variation" if table.match.main else "ending-experiment")
        return Label(told, theme.NOTE.coloured(theme.BRASS), align="centre").named("ending-uncounted")
    return score_button(table, lines=3)


def score_button(table: "TableScreen", lines: int = 2) -> Widget | None:
    seats = table.session.setup.seats
    if table.lessons or table.session.is_review or not table.scores.between(seats).seeds:
        return None
    return table.scores.button(seats, theme.BUTTON_PLATE, lines)


def _buttons(table: "TableScreen") -> Iterator[Widget]:
    if has_review := commands.can_review(table):
        label = say("review-back" if table.match.main else "ending-review")
        review = Button(label, partial(commands.show_review, table), "rise", PRIMARY)
        yield review.named("ending-review").explained(say("review-help"))
    again = partial(commands.rematch, table)
    rematch = Button(say("ui-rematch"), again, "rotate", PLAIN if has_review else PRIMARY)
    menu = Button(None, partial(commands.go_to_menu, table), "home").explained(say("ui-main-menu"))
    yield Row(rematch.named("ending-rematch").growing(), menu.named("ending-menu"))


def panel(table: "TableScreen", notice: Widget | None) -> Widget | None:
    """The result and the buttons stay in sight, and what lies between them scrolls if it must."""
    outcome = table.match.prompt
    if not (table.ending_shown and isinstance(outcome, Outcome)):
        return None
    reckoning = table.board.reckoning()
    score = None if reckoning else _final_score(table)
    told = Column(_standing(table), _winning_team(table, outcome), score, _story(table, outcome), reckoning)
    ratings, is_crowded = notes.rating_widget(table), len(table.session.hands.people) > MOST_FIXED_RATINGS
    content = Column(
        _result(table, outcome),
        Scroll(Column(told, ratings if is_crowded else None)).named("ending").growing(),
        None if is_crowded else ratings,
        notice,
        *_buttons(table),
    )
    return Box(content, theme.DIALOG_PLATE, theme.S)
