"""A step's events as motion, sound and banners, one after another.

A face is only ever taken from a public event, or from the hand that is on show.
"""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from game.core.effects import describe_effects
from game.core.events import Event
from game.core.messages import Wording, say
from game.rules.get.state import cards_in
from game.rules.get.table import Cell, parse_cell
from game.ui.boards.get import narration, pieces, trail
from game.ui.boards.get.flights import DECK, DISCARDS, FIRE, GOLD, SKY, Flight, Places, Spot
from game.ui.boards.get.gestures import Gestures
from game.ui.context import CONTEXT
from game.ui.motion import GLIDE, QUICK, SLOW, Tween
from game.ui.paint import sprites
from game.ui.paint.sprites import Picture

STAGGER = 0.06
MOST_IN_THE_AIR = 12
SHUFFLED_CARDS = 6
HAND_BURST, CELL_BURST, TROPHY_BURST = 3, 2.6, 2.2
"""How many times wider than its place a burst grows."""
LAST_LOOK = 0.7
"""How long the path of a finished chase stays, before it is swept away."""


class Animations:
    """Built for one step. `clock` is the time, from now, at which the next thing happens."""

    def __init__(self, gestures: Gestures, places: Places, events: Sequence[Event]) -> None:
        self.gestures = gestures
        self.places = places
        self.events = events
        self.table, self.game, self.view = gestures.table, gestures.game, gestures.view
        self.scene, self.flights = gestures.scene, places.flights
        self.path: trail.Path = self.table.seat.view_before.path
        self.clock = 0.0
        self.let_go = list(gestures.let_go)
        self.yet_to_draw = [
            sum(each["count"] for each in events if each.type == "draw" and each["seat"] == seat)
            for seat in range(len(self.view.hand_sizes))
        ]

    def perform(self) -> None:
        acts: dict[str, Callable[[Event], None]] = {
            "start": self._start,
            "lay": self._lay,
            "play": self._play,
            "discard": self._discard,
            "discard_hand": self._discard_hand,
            "draw": self._draw,
            "reshuffle": self._reshuffle,
            "step_back": self._step_back,
            "swap_roles": self._swap_roles,
            "swap_hands": self._swap_hands,
            "cancel": self._cancel,
            "roll": self._roll,
            "caught": self._caught,
            "rescue": self._rescue,
            "chase_end": self._chase_end,
        }
        for event in self.events:
            if event.type in acts:
                acts[event.type](event)

    def _name(self, event: Event, key: str = "seat") -> Wording:
        return self.game.setup.seat_name(event[key])

    def _face(self, card: str) -> Picture:
        return pieces.face_picture(self.game.card(card))

    def _cell(self, cell: Cell) -> Spot:
        return lambda: self.table.camera.square_at(trail.centre(cell), 1)

    def _fly(
        self, sides: tuple[Picture, Picture | None], start: Spot, end: Spot, bound_for: Hashable = None
    ) -> Tween:
        tween = Tween(SLOW, self.clock)
        self.flights.cards.append(Flight(*sides, start, end, tween, bound_for))
        self.clock += STAGGER
        return tween

    def _from_hand(self, seat: int, face: Picture, end: Spot, bound_for: Hashable = None) -> Tween:
        """From where the player let go of it, or else out of a hand, turning face up."""
        if not self.let_go:
            return self._fly((pieces.back, face), self.places.hand_of(seat), end, bound_for)
        tween = Tween(QUICK, self.clock)
        self.flights.cards.append(
            Flight(face, None, self.let_go.pop().copy, end, tween, bound_for, waits=True)
        )
        return tween

    def _wait_for(self, tween: Tween) -> None:
        self.clock = max(self.clock, tween.end - CONTEXT.now)

    def _start(self, event: Event) -> None:
        cell = parse_cell(event["at"])
        spot = self._cell(cell)
        flight = self._fly((pieces.trophy, pieces.start), spot, spot)
        self.scene.await_card(cell, False, flight)
        self.table.sound("flip")

    def _lay(self, event: Event) -> None:
        cell = parse_cell(event["at"])
        face = partial(pieces.face, self.game.card(event["card"]), heading=event["heading"])
        flight = self._from_hand(event["seat"], face, self._cell(cell))
        self.scene.await_card(cell, event["role"] == "monster", flight)
        self._wait_for(flight)
        self.table.sound("card", self.clock)
        self.path = trail.after(self.path, [event])
        if index := trail.index_of(self.path, cell):
            self.scene.add_walk(
                event["role"], trail.walk(self.game, *self.path[index - 1 : index + 1]), self.clock
            )
            self.table.sound("step", self.clock + SLOW)
        self.clock += QUICK

    def _play(self, event: Event) -> None:
        card = self.game.card(event["card"])
        face = pieces.face_picture(card)
        effects = describe_effects("get", card.do, options=self.game.options)
        note = say("get-banner-played", name=self._name(event), effects=effects)
        for each in self.events if len(card.do) == 1 else ():
            if each.type in ("step_back", "discard_hand"):
                kind = "bomb" if each.type == "step_back" else "dynamite"
                note = say(f"get-banner-{kind}", name=self._name(each))
        self.table.announce(say("get-banner-card", card=card.title()), face, note, self.clock)
        self.table.sound("card", self.clock)
        self._wait_for(self._from_hand(event["seat"], face, self.places.discards, DISCARDS))

    def _discard(self, event: Event) -> None:
        self.table.sound("card", self.clock)
        for card in event["cards"]:
            self._from_hand(event["seat"], self._face(card), self.places.discards, DISCARDS)
        self.clock += QUICK

    def _discard_hand(self, event: Event) -> None:
        hand = self.places.hand_of(event["seat"])
        self.flights.burst(hand, FIRE, HAND_BURST, self.clock)
        self.table.sound("boom", self.clock)
        self.clock += QUICK
        for card in event["cards"][-MOST_IN_THE_AIR:]:
            self._fly((pieces.back, self._face(card)), hand, self.places.discards, DISCARDS)
        self.clock += GLIDE

    def _draw(self, event: Event) -> None:
        seat, hand = event["seat"], self.gestures.hand
        first = self.view.hand_sizes[seat] - self.yet_to_draw[seat]
        self.yet_to_draw[seat] -= event["count"]
        self.table.sound("card", self.clock)
        for slot in range(first, first + event["count"])[-MOST_IN_THE_AIR:]:
            if seat != self.gestures.owner or slot < 0:
                self._fly((pieces.back, None), self.places.deck, self.places.hand_of(seat))
            else:
                face = self._face(hand[slot]) if self.gestures.lies_face_up else None
                self._fly((pieces.back, face), self.places.deck, self.places.slot(slot), slot)

    def _reshuffle(self, event: Event) -> None:
        self.table.sound("dice", self.clock)
        gone = [card for each in self.events if each.type == "discard" for card in each["cards"]]
        pile = [*self.table.seat.view_before.discard, *gone]
        for index in range(min(event["count"], SHUFFLED_CARDS)):
            top = self._face(pile[-1 - index]) if index < len(pile) else pieces.back
            self._fly((top, pieces.back), self.places.discards, self.places.deck, DECK)
        self.clock += GLIDE

    def _step_back(self, event: Event) -> None:
        cell = parse_cell(event["from"])
        self.flights.burst(self._cell(cell), FIRE, CELL_BURST, self.clock)
        self.table.sound("boom", self.clock)
        if index := trail.index_of(self.path, cell):
            route = trail.walk(self.game, *self.path[index - 1 : index + 1])[::-1]
            self.scene.add_walk(event["role"], route, self.clock + QUICK)
            face = partial(
                pieces.face, self.game.card(event["card"]), heading=self.path[index].heading or "north"
            )
            tween = Tween(SLOW, self.clock + QUICK)
            flight = Flight(face, None, self._cell(cell), self.places.discards, tween, DISCARDS, waits=True)
            self.flights.cards.append(flight)
        self.path = trail.after(self.path, [event])
        self.clock += QUICK + SLOW

    def _swap_roles(self, event: Event) -> None:
        note = say("get-banner-swap-note", name=self._name(event, "monster"))
        self.table.announce(say("get-banner-swap"), sprites.art_picture("get/icon-switch"), note, self.clock)
        self.table.sound("flip", self.clock)

    def _swap_hands(self, event: Event) -> None:
        for seat, size in enumerate(event["sizes"]):
            for _ in range(min(size, SHUFFLED_CARDS)):
                self._fly((pieces.back, None), self.places.hand_of(1 - seat), self.places.hand_of(seat))

    def _cancel(self, event: Event) -> None:
        note = say("get-banner-stopped-note", card=self.game.card_name(event["card"]))
        self.table.announce(say("get-banner-stopped"), sprites.art_picture("get/icon-stop"), note, self.clock)
        self.table.sound("thud", self.clock)
        self._fly((self._face(event["card"]), None), self.places.waiting_card, self.places.discards, DISCARDS)

    def _roll(self, event: Event) -> None:
        die = f"dice/die-{event['face']}"
        title = narration.sentence(self.game, event, self.view.monster) or ""
        self.clock += SLOW
        self.table.announce(
            title, sprites.art_picture(die) if sprites.has_art(die) else None, delay=self.clock
        )
        self.table.sound("dice", self.clock)
        self.clock += SLOW

    def _caught(self, event: Event) -> None:
        note = say("get-banner-caught-note", name=self._name(event))
        self.table.announce(say("get-banner-caught"), pieces.portrait("monster"), note, self.clock)
        self.table.sound("hit", self.clock)

    def _rescue(self, event: Event) -> None:
        note = say("get-banner-rescue-note", name=self._name(event))
        self.table.announce(say("get-banner-rescue"), pieces.portrait("u"), note, self.clock)
        self.table.sound("chime", self.clock)
        self.flights.burst(self._cell(self.path[-1].at), SKY, CELL_BURST, self.clock)

    def _chase_end(self, event: Event) -> None:
        winner = event["winner"]
        if winner is None:
            note = narration.sentence(self.game, event, event["monster"]) or ""
            picture = sprites.art_picture("get/icon-face")
            self.table.announce(say("get-banner-no-trophy"), picture, note, self.clock + SLOW)
        else:
            title = say("get-banner-trophy", name=self._name(event, "winner"))
            note = say(f"get-banner-{'catch' if winner == event['monster'] else 'escape'}")
            self.table.announce(title, sprites.art_picture("get/trophy"), note, self.clock + QUICK)
            self.table.sound("chime", self.clock + QUICK)
        if not self.path:
            return
        if winner is not None:
            self.flights.burst(self._cell(self.path[-1].at), GOLD, CELL_BURST, self.clock + QUICK)
        self.clock += LAST_LOOK
        if self.view.outcome is None:
            self._sweep()
        if winner is not None:
            self._award(winner)

    def _sweep(self) -> None:
        self.scene.show_until(self.path, Tween(0, self.clock))
        self.table.sound("card", self.clock)
        for link in self.path[1:][-MOST_IN_THE_AIR:]:
            for card in cards_in((self.path[0], link)):
                face = partial(pieces.face, self.game.card(card), heading=link.heading or "north")
                spots = (self._cell(link.at), self.places.discards)
                self.flights.cards.append(Flight(face, None, *spots, Tween(SLOW, self.clock), DISCARDS))

    def _award(self, winner: int) -> None:
        """The start card turns over: its back is the trophy."""
        shelf = self.places.trophy(winner, self.view.trophies[winner] - 1)
        flight = Flight(
            pieces.start,
            pieces.trophy,
            self._cell(self.path[0].at),
            shelf,
            Tween(2 * SLOW, self.clock),
            ("trophy", winner),
        )
        self.flights.cards.append(flight)
        self._wait_for(flight.tween)
        self.flights.burst(shelf, GOLD, TROPHY_BURST, self.clock)
