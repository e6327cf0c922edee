"""The two players in the side panel, with their roles, trophies and hands, and the gauge of Mr. U's lead."""

from functools import partial

from pygame import Rect, Surface

from game.core.messages import say
from game.rules.get.actions import Play, Target
from game.rules.get.cards import ROLE_COLOURS
from game.rules.get.options import SEATS
from game.ui import theme
from game.ui.boards.get import pieces, tooltips, trail
from game.ui.boards.get.gestures import Gestures, Plan
from game.ui.boards.get.scene import number_disc
from game.ui.context import CONTEXT, px
from game.ui.kit.labels import Canvas, Image, Label, chip, heading
from game.ui.kit.layout import Box, Column, Flow, Row, Space
from game.ui.kit.widget import Tip, Widget
from game.ui.paint import sprites
from game.ui.paint.cache import cached
from game.ui.paint.plates import dot, plate_picture, ring
from game.ui.table.board import player_names, player_row
from game.ui.theme import Plate

TRACK, COMPACT_TRACK = 48, 34
STEP, LATEST_STEP = 0.56, 0.74
"""As shares of the track's height."""
SMALLEST_NUMBERED = 14
TRACK_DARK = "#1C130D"
MOST_TROPHIES_DRAWN, MOST_IN_A_FAN, MOST_OPEN_CARDS = 3, 6, 24
FAN_SPREAD, FAN_TILT, FAN_CARD = 0.24, 7, 0.86


@cached
def _track(size: tuple[int, int], lead: int, goal: int) -> Surface:
    width, height = size
    picture, middle, line = sprites.clear(size), height / 2, px(3)
    first, spacing = height * 0.8, (width - height * 1.6) / goal
    places = [middle, *(first + spacing * step for step in range(1, goal)), width - middle]
    picture.fill(theme.LINE, (middle, middle - line / 2, width - height, line))
    picture.fill(theme.PAPER_LINE, (middle, middle - line / 2, places[min(lead, goal)] - middle, line))
    for step in range(1, goal):
        side = max(2, round(min(height * (LATEST_STEP if step == lead else STEP), spacing * 1.1)))
        place, is_numbered = (places[step], middle), side >= px(SMALLEST_NUMBERED)
        if step <= lead:
            disc = number_disc(step, side) if is_numbered else dot(side, ROLE_COLOURS["u"])
            sprites.put(picture, disc, place)
            continue
        colour = theme.MINT if step == lead + 1 else theme.FAINT
        sprites.put(picture, dot(side, TRACK_DARK), place)
        sprites.put(picture, ring(side, colour, 1.5 * CONTEXT.scale, dashed=True), place)
        if is_numbered:
            sprites.put(picture, pieces.lettering(str(step), side * 0.52, colour), place)
    sprites.put(picture, pieces.portrait("monster")(height), (places[0], middle))
    sprites.put(picture, dot(height, TRACK_DARK, theme.BRASS), (places[-1], middle))
    sprites.put(picture, sprites.art("get/trophy", round(height * 0.62)), (places[-1], middle))
    return picture


def _paint_track(lead: int, goal: int, surface: Surface, box: Rect) -> None:
    if box.width > 2 * box.height:
        surface.blit(_track(box.size, lead, goal), box)


def lead_gauge(gestures: Gestures) -> Widget:
    view, goal = gestures.view, gestures.game.lead_to_escape(gestures.view)
    path = gestures.scene.path if view.outcome else view.path
    lead = max(0, len(path) - 1 - trail.monster_index(path))
    note, colour = say("get-lead-to-go", count=goal - lead), theme.MINT
    if lead >= goal:
        note = say("get-lead-escaped")
    elif lead == 0 and (view.stage == "rescue" or len(path) > 1):
        note, colour = say("get-lead-caught"), theme.RED_LIGHT
    small = CONTEXT.compact
    words = theme.STRONG.sized(12 if small else 16).coloured(theme.MUTED)
    heading = Row(
        Label(say("get-lead"), words, 1),
        Label(str(lead), theme.SUBTITLE if small else theme.TITLE, 1),
        Label(say("get-lead-of", goal=goal), words, 1),
        Label(note, theme.SMALL.sized(11 if small else 13).coloured(colour), 1, "right").growing(),
        gap=theme.XS if small else theme.S,
    )
    track = Canvas(partial(_paint_track, lead, goal)).sized(height=COMPACT_TRACK if small else TRACK)
    tip = Tip(say("get-lead"), say("get-lead-help", goal=goal), "G10")
    return Column(heading, track, gap=theme.XS if small else theme.S).named("lead").explained(tip)


@cached
def _missing_trophy(size: int) -> Surface:
    picture = plate_picture(Plate(None, rim=theme.LINE, dashed=True, corner=6), (size, size)).copy()
    cup = sprites.silhouette(sprites.art("get/trophy", round(size * 0.6)), theme.LINE, 0.7)
    sprites.put(picture, cup, (size / 2, size / 2))
    return picture


@cached
def _fan(count: int, size: int) -> Surface:
    picture = sprites.clear((size * 3, size * 2))
    for card in range(count):
        offset = card - (count - 1) / 2
        back = sprites.turned(pieces.back, round(size * FAN_CARD), offset * FAN_TILT)
        place = (size * (1.5 + offset * FAN_SPREAD), size * (1 + offset**2 / 60))
        sprites.put(picture, sprites.haloed(back, theme.SHADOW, px(2), 0.6), place)
    return picture


class Panel:
    def __init__(self, gestures: Gestures) -> None:
        self.gestures = gestures
        self.game, self.places = self.gestures.game, self.gestures.places

    def players(self) -> Widget:
        self.places.rows = {seat: self._row(seat) for seat in SEATS}
        first, second = self.game.kit.trophies_to_win(self.gestures.view)
        goal = Label(say("get-trophies-heading", count=first) if first == second else "", theme.CAPITALS, 1)
        lead = Box(lead_gauge(self.gestures), theme.ROW_PLATE, theme.S) if CONTEXT.compact else None
        players = heading(say("ui-players-heading"), goal), *self.places.rows.values()
        # The lead comes first, so that it still shows where the panel has to scroll.
        return Column(lead, *players, gap=theme.S - 2)

    def _row(self, seat: int) -> Widget:
        view, small = self.gestures.view, CONTEXT.compact
        role, active = view.role_of(seat), seat == view.to_move
        status = say("ui-to-play", name=say(f"get-role-{role}")) if active else say(f"get-role-{role}")
        about = tooltips.figure_tip(self.game, view, role)
        name: Widget = Label(self.game.setup.seat_name(seat), theme.NAME if small else theme.HEADING, lines=1)
        if seat not in self.gestures.targets:
            name = self.gestures.table.seat_button(seat, name)
        missed = view.turns_to_miss[seat]
        content = Column(
            Row(
                Image(pieces.portrait(role), 40 if small else 56).explained(about),
                player_names(name, status, active),
                chip(str(missed), "#8A2B20", icon_name="hourglass").explained(about) if missed else None,
                gap=theme.S + 2,
            ),
            Row(self._trophies(seat), Space(), self._hand(seat)),
            self._open_hand(seat) or self._seen_hand(seat),
            gap=theme.XS if small else theme.S,
        )
        padding = (theme.S, 6) if small else (theme.M, theme.S + 2)
        choose = partial(self._choose, seat) if seat in self.gestures.targets else None
        return player_row(self.gestures.table, seat, content, active, choose, padding)

    def _choose(self, seat: int) -> None:
        card = self.gestures.card
        self.gestures.carry_out(Plan(Play(card.name, seat) if card else Target(seat), None))

    def _trophy(self, seat: int, index: int, size: int) -> Surface:
        won = self.gestures.view.trophies[seat] - self.places.flights.awaited(("trophy", seat))
        return pieces.trophy(size) if index < won else _missing_trophy(size)

    def _trophies(self, seat: int) -> Widget:
        view = self.gestures.view
        won, goal = view.trophies[seat], self.game.options_for(view, seat).trophies
        drawn, size = goal if goal <= MOST_TROPHIES_DRAWN else 1, 34 if CONTEXT.compact else 50
        trophies: list[Widget] = [Image(partial(self._trophy, seat, index), size) for index in range(drawn)]
        self.places.shelves[seat] = trophies
        count = Label(say("get-trophies-of", count=won, goal=goal), theme.STRONG, 1) if drawn < goal else None
        help_text = say("get-trophies-help", name=self.game.setup.seat_name(seat), count=won, goal=goal)
        shelf = Row(*trophies, count, gap=theme.S - 2)
        return shelf.explained(Tip(body=help_text, rule="G13"))

    def _hand(self, seat: int) -> Widget:
        count, size = self.gestures.view.hand_sizes[seat], 26 if CONTEXT.compact else 40
        self.places.fans[seat] = Image(partial(_fan, min(count, MOST_IN_A_FAN)), size).sized(width=size * 2.3)
        label = Label(say("get-hand-size", count=count), theme.SMALL, 1)
        fan = Column(self.places.fans[seat], label, gap=2, align="centre")
        return fan.explained(say("get-hand-of", name=self.game.setup.seat_name(seat)))

    def _open_hand(self, seat: int) -> Widget | None:
        view = self.gestures.table.seat.open_view(seat)
        if view is None or not view.hand:
            return None
        game, size = self.game, 38 if CONTEXT.compact else 50
        cards = [
            Image(pieces.face_picture(game.card(name), game.setup.pictures), size).explained(
                tooltips.card_tip(game, name)
            )
            for name in view.hand[:MOST_OPEN_CARDS]
        ]
        return Flow(*cards, gap=theme.XS + 1).named(f"open-hand-{seat}")

    def _seen_card(self, seat: int, index: int, size: int) -> Surface:
        has_landed = not self.places.flights.awaited(("seen", seat, index))
        name = self.gestures.seen[seat][index]
        return (
            pieces.drawn(pieces.design_of(self.game.card(name), self.game.setup.pictures), size)
            if has_landed
            else sprites.clear((size, size))
        )

    def _seen_hand(self, seat: int) -> Widget | None:
        """The cards that the other seat is sure of, and a back for each of the rest."""
        game, view, seen = self.game, self.gestures.view, self.gestures.seen[seat]
        size = 38 if CONTEXT.compact else 50
        self.places.seen[seat] = [
            Image(partial(self._seen_card, seat, index), size).explained(tooltips.card_tip(game, name))
            for index, name in enumerate(seen[:MOST_OPEN_CARDS])
        ]
        if not seen:
            return None
        backs = (
            Image(pieces.back, size) for _ in range(len(seen), min(view.hand_sizes[seat], MOST_OPEN_CARDS))
        )
        key = "get-seen-open" if game.options_for(view, seat).open_hand else "get-seen-by"
        note = Label(say(key, name=game.setup.seat_name(1 - seat)), theme.SMALL, 1)
        title = Row(Image(sprites.icon_picture("eye", theme.BRASS), theme.L), note.growing(), gap=theme.XS)
        cards = Flow(*self.places.seen[seat], *backs, gap=theme.XS + 1)
        return Column(title, cards, gap=theme.XS).named(f"seen-{seat}")
