"""The review's side panel, and the bar that holds its graph."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from game.core.match import AnyMatch
from game.core.messages import Wording, say
from game.files.texts import located
from game.lab.mistakes import Mistake
from game.lab.review import Cause, percent, signed
from game.ui import theme
from game.ui.context import CONTEXT
from game.ui.kit.buttons import FLAT, PLAIN, PRIMARY, Button, Clickable, Segment, segments
from game.ui.kit.labels import Image, Label, heading, icon
from game.ui.kit.layout import Box, Column, Flow, Row, Space
from game.ui.kit.widget import Command, Tip, Widget
from game.ui.review.graph import Graph, badge, line_sample

if TYPE_CHECKING:
    from game.ui.review.screen import ReviewScreen

AVATAR = 22
BAR_HEIGHT, COMPACT_BAR_HEIGHT, TIMELINE_HEIGHT = 156, 128, 28
CONTROLS_WIDTH, REPLAY_WIDTH = 124, 52
SPEEDS = (1, 2, 4)
KEYED: tuple[Cause, ...] = ("mistake", "luck", "play")
ROW_PADDING = (theme.S, 6)
SMALL_BUTTON = theme.SMALL_BUTTON_HEIGHT


def graph_bar(screen: "ReviewScreen") -> Widget:
    match = screen.match
    earlier = partial(screen.look_at_step, match.cursor - 1) if match.cursor else None
    later = partial(screen.look_at_step, match.cursor + 1) if match.cursor < match.last else None
    name, sign = ("pause", "pause") if screen.is_replaying else ("replay", "play")

    def button(key: str, command: Command | None, icon_name: str) -> Widget:
        look = PRIMARY if key == name else PLAIN
        return Button(None, command, icon_name, look, SMALL_BUTTON).explained(say(f"review-{key}"))

    buttons = Row(
        button("earlier", earlier, "left").named("earlier"),
        button(name, screen.toggle_replay, sign).named("replay").sized(REPLAY_WIDTH),
        button("later", later, "right").named("later"),
        gap=theme.XS,
    )
    speeds = [
        Segment(str(each), f"{each}\N{MULTIPLICATION SIGN}", tip=say("review-speed")) for each in SPEEDS
    ]
    controls = Column(
        Label(screen.history.chapters[match.cursor].long, theme.STRONG.sized(13), 1, "centre").named(
            "chapter"
        ),
        Space(),
        buttons,
        segments("speed", speeds, str(screen.speed), lambda value: screen.set_speed(int(value))),
        gap=theme.XS,
    )
    track = Column(Graph(screen).growing(), screen.timeline.sized(height=TIMELINE_HEIGHT), gap=0)
    well = Box(track, theme.WELL_PLATE, (theme.S, 0, 0, 0))
    row = Row(controls.sized(width=CONTROLS_WIDTH), well.growing(), align="stretch")
    height = COMPACT_BAR_HEIGHT if CONTEXT.compact else BAR_HEIGHT
    return Box(row, padding=(0, theme.S)).sized(height=height)


class _InPlaceOf(Widget):
    """The board's own panel is still laid out, unseen, since cards and tiles fly to its rows."""

    def __init__(self, shown: Widget, unseen: Widget) -> None:
        super().__init__([shown])
        self.unseen = unseen

    def place(self, box: Rect) -> None:
        super().place(box)
        self.unseen.place(box.move_to(height=self.unseen.size_within(box.width)[1]))


def review_panel(screen: "ReviewScreen") -> Widget:
    tabs = [Segment("review", say("review-title")), Segment("table", say("review-tab-table"))]
    top = Row(segments("tab", tabs, screen.tab, screen.show_tab))
    if screen.tab == "table":
        return Column(top, screen.board.panel())
    if screen.chosen:
        return _InPlaceOf(Column(top, *_decisions(screen, screen.chosen.seat)), screen.board.panel())
    decisions = [each for seat in screen.review.seats for each in _decisions(screen, seat)]
    parts = [*_chances(screen), _progress(screen), *decisions, *_variations(screen), *_turning_points(screen)]
    return _InPlaceOf(Column(top, *parts, gap=6), screen.board.panel())


def _chances(screen: "ReviewScreen") -> Iterator[Widget]:
    review, step, setup = screen.review, screen.match.cursor, screen.session.setup
    yield heading(say("review-chances"))
    for side, seats in enumerate(screen.sides):
        seat, names = seats[0], say("ui-list", items=tuple(map(setup.seat_name, seats)))
        is_known = step < len(review.chances)
        figure: Wording = (
            say("review-percent", percent=percent(review.chances[step][seat])) if is_known else ""
        )
        row = Row(
            line_sample(side),
            Image(screen.board.avatar(seat), AVATAR),
            Label(names, theme.BODY, 2).growing(),
            Label(figure, theme.STRONG, 1).named(f"chance-{seat}"),
        )
        if is_known:
            decided, luck = signed(review.decided(step)[seat]), signed(review.luck[step][seat])
            split = say("review-split", decided=decided, luck=luck, whole=signed(review.luck_of(seat)))
            row.explained(Tip(names, split))
        yield Box(row, padding=(theme.S, 0))
    keys = (
        Row(badge(each), Label(say(f"review-key-{each}"), theme.SMALL, 1), gap=theme.XS) for each in KEYED
    )
    yield Box(Flow(*keys, gap=6), padding=(theme.S, 2, 0, 2))


def _note(wording: Wording) -> Widget:
    return Box(Label(wording, theme.NOTE), padding=(theme.S, 0))


def _progress(screen: "ReviewScreen") -> Widget | None:
    if screen.job.fault:
        return _note(say("review-failed", cause=located(screen.job.fault))).named("review-failed")
    if screen.review.is_done:
        return None
    return _note(say("review-working", percent=percent(screen.review.progress))).named("review-working")


def _decisions(screen: "ReviewScreen", seat: int) -> Iterator[Widget]:
    mistakes = [each for each in screen.review.mistakes if each.seat == seat]
    if mistakes or screen.review.is_done:
        title = say("review-costliest-of", name=screen.session.setup.seat_name(seat))
        yield Box(Label(title, theme.STRONG.sized(13), 2), padding=(theme.S, theme.XS, 0, 0))
    if screen.review.is_done and not mistakes:
        yield _note(say("review-no-mistake"))
    yield from (_mistake(screen, each) for each in mistakes)
    if screen.chosen:
        back = Button(say("review-whole"), screen.unchoose, "left", FLAT, SMALL_BUTTON)
        yield back.named("review-whole")


def _mistake(screen: "ReviewScreen", mistake: Mistake) -> Widget:
    loss = Label(say("review-loss", percent=percent(mistake.loss)), theme.STRONG.coloured(theme.RED_LIGHT), 1)
    chapter = Label(screen.moment(mistake.step - 1), theme.STRONG, 1)
    title = Row(badge("mistake"), chapter.growing(), loss.explained(say("review-loss-help")))
    key, played = f"mistake-{mistake.step}", screen.played_words(mistake.step)
    if mistake != screen.chosen:
        summary = Column(title, Label(played, theme.SMALL), gap=2)
        return Clickable(summary, partial(screen.choose, mistake), theme.ROW_PLATE, ROW_PADDING).named(key)
    is_before = screen.match.cursor < mistake.step
    other = ("played", partial(screen.look_at_step, mistake.step))
    name, show = other if is_before else ("better", partial(screen.choose, mistake))
    again = Button(say("review-try-again"), screen.try_again, "fork", PRIMARY, SMALL_BUTTON)
    better = theme.NOTE.coloured(theme.CREAM, theme.MINT)
    card = Column(
        title,
        Label(say("review-played", what=played), theme.NOTE).named("review-played"),
        Label(say("review-better", what=screen.better_words), better).named("review-better"),
        Label(mistake.why, theme.NOTE).named("review-why") if mistake.why else None,
        again.named("try-again"),
        Button(say(f"review-show-{name}"), show, "eye", height=SMALL_BUTTON).named("show-other"),
        gap=6,
    )
    return Box(card, theme.ACTIVE_PLATE, theme.S).named(key)


def _variations(screen: "ReviewScreen") -> Iterator[Widget]:
    if screen.match.variations:
        yield heading(say("review-variations"))
    yield from (_variation(screen, place, each) for place, each in enumerate(screen.match.variations))


def _variation(screen: "ReviewScreen", place: int, line: AnyMatch) -> Widget:
    facts: Wording = say("review-variation-steps", count=line.last - line.leaves_at)
    if line.to_move_at(line.last) is None:
        winners = tuple(map(screen.session.setup.seat_name, line.document(line.last)["winners"]))
        result = say("ui-won-by", names=say("ui-list", items=winners)) if winners else say("ui-draw")
        facts = say("ui-joined", first=facts, second=result)
    texts = Column(
        Label(screen.moment(line.leaves_at), theme.STRONG, 1),
        Label(facts, theme.SMALL, 2),
        gap=0,
    )
    remove = Button(None, partial(screen.ask_to_remove, line), "bin", FLAT, SMALL_BUTTON)
    remove.named(f"remove-variation-{place}").explained(say("review-remove"))
    row = Row(icon("fork", theme.BRASS), texts.growing(), remove)
    opening = partial(screen.open_variation, line)
    return Clickable(row, opening, theme.ROW_PLATE, ROW_PADDING).named(f"variation-{place}")


def _turning_points(screen: "ReviewScreen") -> Iterator[Widget]:
    review = screen.review
    if review.turning_points:
        yield heading(say("review-turning-points"))
    for point in review.turning_points:
        told = Label(review.told(point, screen.session.setup), theme.SMALL)
        played = Label(screen.played_words(point.step), theme.SMALL)
        texts = Column(Label(screen.moment(point.step - 1), theme.STRONG.sized(13), 1), told, played, gap=0)
        row = Row(badge(point.cause), texts.growing())
        plate = theme.ACTIVE_PLATE if point.step == screen.match.cursor else theme.ROW_PLATE
        go = partial(screen.look_at_step, point.step)
        yield Clickable(row, go, plate, ROW_PADDING).named(f"turning-point-{point.step}")
