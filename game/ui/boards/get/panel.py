"""The two players in the side panel: their roles, trophies and hands."""

from functools import partial

from pygame import Surface

from game.core.messages import say
from game.rules.get.actions import Play, Target
from game.rules.get.options import SEATS
from game.ui import theme
from game.ui.boards.get import faces, figures, tips
from game.ui.boards.get.gestures import Plan
from game.ui.boards.get.handling import Handling
from game.ui.boards.get.lead import lead_gauge
from game.ui.context import CONTEXT, px
from game.ui.kit.buttons import Clickable
from game.ui.kit.labels import Image, Label, chip, heading
from game.ui.kit.layout import Box, Column, Flow, Row, Space
from game.ui.kit.widget import Tip, Widget
from game.ui.paint import sprites
from game.ui.paint.cache import cached
from game.ui.paint.plates import plate_picture
from game.ui.theme import Plate

TARGET_PLATE = Plate("#24382C", rim=theme.MINT, rim_width=1.5, dashed=True)
MOST_TROPHIES_DRAWN, MOST_IN_A_FAN, MOST_OPEN_CARDS = 3, 6, 24
FAN_SPREAD, FAN_TILT, FAN_CARD = 0.24, 7, 0.86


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
        back = sprites.turned(faces.back, round(size * FAN_CARD), offset * FAN_TILT)
        place = (size * (1.5 + offset * FAN_SPREAD), size * (1 + offset**2 / 60))
        sprites.put(picture, sprites.haloed(back, theme.SHADOW, px(2), 0.6), place)
    return picture


class Panel:
    def __init__(self, handling: Handling) -> None:
        self.handling = handling
        self.gestures = handling.gestures
        self.game, self.places = self.gestures.game, self.gestures.places

    def players(self) -> Widget:
        self.places.rows = {seat: self._row(seat).named(f"player-{seat}") for seat in SEATS}
        goal = Label(say("get-trophies-heading", count=self.game.options.trophies), theme.CAPITALS, lines=1)
        lead = Box(lead_gauge(self.gestures), theme.ROW_PLATE, theme.S) if CONTEXT.compact else None
        players = heading(say("ui-players-heading"), goal), *self.places.rows.values()
        # The lead comes first, so that it still shows where the panel has to scroll.
        return Column(lead, *players, gap=theme.S - 2)

    def _row(self, seat: int) -> Widget:
        view, small = self.gestures.view, CONTEXT.compact
        role, active = view.role_of(seat), seat == view.to_move
        status = say("ui-to-play", name=say(f"get-role-{role}")) if active else say(f"get-role-{role}")
        about = tips.figure_tip(self.game, view, role)
        names = Column(
            Label(self.game.setup.seat_name(seat), theme.NAME if small else theme.HEADING, lines=1),
            Label(status, theme.NOTE.coloured(theme.BRASS if active else theme.MUTED), lines=1),
            gap=0,
        )
        missed = view.turns_to_miss[seat]
        content = Column(
            Row(
                Image(figures.portrait(role), 40 if small else 56).explained(about),
                names.growing(),
                chip(str(missed), "#8A2B20", icon_name="hourglass").explained(about) if missed else None,
                gap=theme.S + 2,
            ),
            Row(self._trophies(seat), Space(), self._hand(seat)),
            self._open_hand(seat),
            gap=theme.XS if small else theme.S,
        )
        padding = (theme.S, 6) if small else (theme.M, theme.S + 2)
        if seat in self.gestures.targets:
            return Clickable(content, partial(self._choose, seat), TARGET_PLATE, padding)
        return Box(content, theme.ACTIVE_PLATE if active else theme.ROW_PLATE, padding)

    def _choose(self, seat: int) -> None:
        card = self.gestures.card
        self.handling.carry_out(Plan(Play(card.name, seat) if card else Target(seat), None))

    def _trophy(self, seat: int, index: int, size: int) -> Surface:
        won = self.gestures.view.trophies[seat] - self.places.flights.awaited(("trophy", seat))
        return faces.trophy(size) if index < won else _missing_trophy(size)

    def _trophies(self, seat: int) -> Widget:
        won, goal = self.gestures.view.trophies[seat], self.game.options.trophies
        drawn, size = goal if goal <= MOST_TROPHIES_DRAWN else 1, 34 if CONTEXT.compact else 50
        self.places.shelves[seat] = [
            Image(partial(self._trophy, seat, index), size) for index in range(drawn)
        ]
        count = Label(say("get-trophies-of", count=won, goal=goal), theme.STRONG, 1) if drawn < goal else None
        help_text = say("get-trophies-help", name=self.game.setup.seat_name(seat), count=won, goal=goal)
        shelf = Row(*self.places.shelves[seat], count, gap=theme.S - 2)
        return shelf.explained(Tip(body=help_text, rule="G13"))

    def _hand(self, seat: int) -> Widget:
        count, size = self.gestures.view.hand_sizes[seat], 26 if CONTEXT.compact else 40
        self.places.fans[seat] = Image(partial(_fan, min(count, MOST_IN_A_FAN)), size).sized(width=size * 2.3)
        label = Label(say("get-hand-size", count=count), theme.SMALL, 1)
        fan = Column(self.places.fans[seat], label, gap=2, align="centre")
        return fan.explained(say("get-hand-of", name=self.game.setup.seat_name(seat)))

    def _open_hand(self, seat: int) -> Widget | None:
        view = self.gestures.hands.open_view(seat)
        if view is None or not view.hand:
            return None
        size = 38 if CONTEXT.compact else 50
        cards = [
            Image(faces.face_picture(self.game.card(name)), size).explained(tips.card_tip(self.game, name))
            for name in view.hand[:MOST_OPEN_CARDS]
        ]
        return Flow(*cards, gap=theme.XS + 1).named(f"open-hand-{seat}")
