"""A step's events as motion, sound and banners, one after another.

A face is only ever taken from an event that all at the screen may see, or from cards that are on show.
"""

from collections.abc import Hashable, Sequence
from functools import partial
from typing import assert_never

from game.core.events import Event
from game.core.messages import Wording, say
from game.rules.get import events as ev
from game.rules.get.state import View, cards_in
from game.rules.get.table import Cell, Direction, parse_cell
from game.ui import theme
from game.ui.boards.get import narration, pieces, trail
from game.ui.boards.get.flights import DECK, DISCARDS, FIRE, GOLD, SKY, Burst, Colours
from game.ui.boards.get.gestures import Gestures
from game.ui.motion import GLIDE, QUICK, SLOW, Tween
from game.ui.paint.sprites import Picture, art_picture, die_picture, icon_picture
from game.ui.table.hand import Flight, Spot
from game.ui.table.playback import Playback

STAGGER, BURST_SECONDS = 0.06, 0.55
MOST_IN_THE_AIR = 12
SHUFFLED_CARDS = 6
HAND_BURST, CELL_BURST, TROPHY_BURST = 3, 2.6, 2.2
"""How many times wider than its place a burst grows."""
LAST_LOOK = 0.7
"""How long the path of a finished chase stays, before it is swept away."""


class Animations(Playback[ev.GetEvent]):
    def __init__(self, gestures: Gestures) -> None:
        super().__init__(gestures.table)
        self.gestures = gestures
        self.game, self.places = gestures.game, gestures.places
        self.scene, self.flights = gestures.scene, gestures.places.flights
        self.name = self.game.setup.seat_name

    def show(self, view: View, events: Sequence[Event]) -> None:
        """`path` is the path as far as the step's events have been animated."""
        self.view = view
        self.events = [each for each in events if isinstance(each, ev.GetEvent)]
        self.path: trail.Path = self.table.seat.view_before.path
        self.let_go = list(self.gestures.let_go)
        self.yet_to_draw = [
            sum(each.count for each in events if isinstance(each, ev.Draw) and each.seat == seat)
            for seat in range(len(self.view.hand_sizes))
        ]
        self.skip()
        self.flights.clear()
        self.play(self.events)

    def turn_the_hand_up(self) -> None:
        """What the last player set in motion goes on meanwhile."""
        flights, hand = self.flights, self.gestures.hand
        flights.cards = [each for each in flights.cards if not isinstance(each.bound_for, int)]
        self.table.sound("card")
        turning = hand[: len(self.places.slots)] if self.gestures.lies_face_up else ()
        for index, name in enumerate(turning):
            face, slot = self._face(name), self.places.slot(index)
            tween = Tween(GLIDE, min(index * STAGGER / 2, QUICK))
            flights.cards.append(Flight(pieces.back, face, slot, slot, tween, index, waits=True))

    def animate(self, event: ev.GetEvent) -> None:  # noqa: C901 (a case for each event)
        match event:
            case ev.Start():
                self._start(parse_cell(event.at))
            case ev.Lay():
                self._lay(event)
            case ev.Play():
                self._play(event)
            case ev.Discard():
                self._discard(event)
            case ev.DiscardHand():
                self._discard_hand(event)
            case ev.Draw():
                self._draw(event)
            case ev.Reshuffle():
                self._reshuffle(event)
            case ev.StepBack():
                self._step_back(event)
            case ev.SwapRoles():
                self._banner("swap", art_picture("get/icon-switch"), "flip", name=self.name(event.monster))
            case ev.SwapHands():
                self._swap_hands(event)
            case ev.Cancel():
                name, face = self.game.card_name(event.card), self._face(event.card)
                self._banner("stopped", art_picture("get/icon-stop"), "thud", card=name)
                self._fly((face, None), self.places.waiting_card, self.places.discards, DISCARDS)
            case ev.Roll():
                self._roll(event)
            case ev.Caught():
                self._banner("caught", pieces.portrait("monster"), "hit", name=self.name(event.seat))
            case ev.Rescue():
                self._banner("rescue", pieces.portrait("u"), "chime", name=self.name(event.seat))
                self._burst(self._cell(self.path[-1].at), SKY, CELL_BURST)
            case ev.ChaseEnd():
                self._chase_end(event)
            case ev.Look():
                self._look(event)
            case ev.Steal():
                self._steal(event)
            case ev.Take():
                self._take(event)
            case ev.Shuffle():
                self._shuffle(event)
            case ev.See() | ev.Lose() | ev.MaySteal() | ev.Search():
                pass
            case ev.TurnStart() | ev.TurnEnd() | ev.TurnMissed() | ev.ChaseStart() | ev.HeadStart():
                pass
            case ev.Done() | ev.Receive() | ev.Announce() | ev.Allow() | ev.Fizzle() | ev.Target():
                pass
            case ev.PlayAgain() | ev.MayDiscard() | ev.MustDiscard() | ev.MissTurn():
                pass
            case ev.Trophy() | ev.GameOver():
                pass
            case _:
                assert_never(event)

    def _banner(self, key: str, picture: Picture, sound: str, **args: Wording) -> None:
        self.announce(say(f"get-banner-{key}"), picture, say(f"get-banner-{key}-note", **args))
        self.sound(sound)

    def _burst(self, spot: Spot, colours: Colours, reach: float, after: float = 0) -> None:
        self.flights.bursts.append(Burst(spot, colours, reach, self.tween(BURST_SECONDS, after)))

    def _face(self, card: str) -> Picture:
        return pieces.face_picture(self.game.card(card), self.game.setup.pictures)

    def _laid(self, card: str, heading: Direction | None) -> Picture:
        design = pieces.design_of(self.game.card(card), self.game.setup.pictures)
        return partial(pieces.drawn, design, heading=heading or "north")

    def _cell(self, cell: Cell) -> Spot:
        return lambda: self.table.camera.square_at(trail.centre(cell), 1)

    def _fly(
        self, sides: tuple[Picture, Picture | None], start: Spot, end: Spot, bound_for: Hashable = None
    ) -> Tween:
        tween = self.tween()
        self.flights.cards.append(Flight(*sides, start, end, tween, bound_for))
        self.wait(STAGGER)
        return tween

    def _from_hand(self, seat: int, face: Picture, end: Spot, bound_for: Hashable = None) -> Tween:
        """From where the player let go of it, or else out of a hand, turning face up."""
        if not self.let_go:
            return self._fly((pieces.back, face), self.places.hand_of(seat), end, bound_for)
        start, tween = self.let_go.pop().copy, self.tween(QUICK)
        self.flights.cards.append(Flight(face, None, start, end, tween, bound_for, waits=True))
        return tween

    def _start(self, cell: Cell) -> None:
        spot = self._cell(cell)
        self.sound("flip")
        self.scene.arrivals[cell, False] = self._fly((pieces.trophy, pieces.start), spot, spot)

    def _lay(self, event: ev.Lay) -> None:
        cell = parse_cell(event.at)
        flight = self._from_hand(event.seat, self._laid(event.card, event.heading), self._cell(cell))
        self.scene.arrivals[cell, event.role == "monster"] = flight
        self.wait_for(flight)
        self.sound("card")
        self.path = trail.after(self.path, [event])
        if index := trail.index_of(self.path, cell):
            route = trail.walk(self.game, *self.path[index - 1 : index + 1])
            self.scene.walks.add(event.role, route, self.tween())
            self.sound("step", after=SLOW)
        self.wait(QUICK)

    def _play(self, event: ev.Play) -> None:
        card = self.game.card(event.card)
        face = pieces.face_picture(card, self.game.setup.pictures)
        effects = self.game.words.effects(card.do)
        note = say("get-banner-played", name=self.name(event.seat), effects=effects)
        for each in self.events if len(card.do) == 1 else ():
            if isinstance(each, ev.StepBack | ev.DiscardHand):
                kind = "bomb" if isinstance(each, ev.StepBack) else "dynamite"
                note = say(f"get-banner-{kind}", name=self.name(each.seat))
        if not self.gestures.offered:
            self.announce(say("get-banner-card", card=card.title()), face, note)
        self.sound("card")
        self.wait_for(self._from_hand(event.seat, face, self.places.discards, DISCARDS))

    def _discard(self, event: ev.Discard) -> None:
        self.sound("card")
        for card in event.cards:
            self._from_hand(event.seat, self._face(card), self.places.discards, DISCARDS)
        self.wait(QUICK)

    def _discard_hand(self, event: ev.DiscardHand) -> None:
        hand = self.places.hand_of(event.seat)
        self._burst(hand, FIRE, HAND_BURST)
        self.sound("boom")
        self.wait(QUICK)
        for card in event.cards[-MOST_IN_THE_AIR:]:
            self._fly((pieces.back, self._face(card)), hand, self.places.discards, DISCARDS)
        self.wait(GLIDE)

    def _draw(self, event: ev.Draw) -> None:
        seat, hand = event.seat, self.gestures.hand
        first = self.view.hand_sizes[seat] - self.yet_to_draw[seat]
        self.yet_to_draw[seat] -= event.count
        self.sound("card")
        for slot in range(first, first + event.count)[-MOST_IN_THE_AIR:]:
            if seat != self.gestures.owner or slot < 0:
                self._fly((pieces.back, None), self.places.deck, self.places.hand_of(seat))
            else:
                face = self._face(hand[slot]) if self.gestures.lies_face_up else None
                self._fly((pieces.back, face), self.places.deck, self.places.slot(slot), slot)

    def _reshuffle(self, event: ev.Reshuffle) -> None:
        self.sound("dice")
        gone = [card for each in self.events if isinstance(each, ev.Discard) for card in each.cards]
        pile = [*self.table.seat.view_before.discard, *gone]
        for index in range(min(event.count, SHUFFLED_CARDS)):
            top = self._face(pile[-1 - index]) if index < len(pile) else pieces.back
            self._fly((top, pieces.back), self.places.discards, self.places.deck, DECK)
        self.wait(GLIDE)

    def _step_back(self, event: ev.StepBack) -> None:
        cell = parse_cell(event.origin)
        self._burst(self._cell(cell), FIRE, CELL_BURST)
        self.sound("boom")
        if index := trail.index_of(self.path, cell):
            route = trail.walk(self.game, *self.path[index - 1 : index + 1])[::-1]
            self.scene.walks.add(event.role, route, self.tween(after=QUICK))
            face = self._laid(event.card, self.path[index].heading)
            tween = self.tween(SLOW, QUICK)
            flight = Flight(face, None, self._cell(cell), self.places.discards, tween, DISCARDS, waits=True)
            self.flights.cards.append(flight)
        self.path = trail.after(self.path, [event])
        self.wait(QUICK + SLOW)

    def _swap_hands(self, event: ev.SwapHands) -> None:
        for seat, size in enumerate(event.sizes):
            for _ in range(min(size, SHUFFLED_CARDS)):
                self._fly((pieces.back, None), self.places.hand_of(1 - seat), self.places.hand_of(seat))

    def _look(self, event: ev.Look) -> None:
        """A banner would hide the cards, if some are to be picked from."""
        holder = 1 - event.seat
        if not self.gestures.offered:
            eye = icon_picture("eye", theme.BRASS)
            self._banner("look", eye, "flip", name=self.name(event.seat), other=self.name(holder))
        for index, name in enumerate(self.gestures.seen[holder][:MOST_IN_THE_AIR]):
            spots = self.places.hand_of(holder), self.places.seen_card(holder, index)
            self._fly((pieces.back, self._face(name)), *spots, ("seen", holder, index))
        self.wait(GLIDE)

    def _gained(self, event: ev.Steal | ev.Take) -> Picture | None:
        """The face of its card, which a secret event tells just after it."""
        after = next(place for place, each in enumerate(self.events) if each is event) + 1
        told = next(iter(self.events[after:]), None)
        return self._face(told.cards[0]) if isinstance(told, ev.Lose | ev.Receive) else None

    def _steal(self, event: ev.Steal) -> None:
        face, hand_of = self._gained(event), self.places.hand_of
        if not self.gestures.offered:
            names = {"name": self.name(event.seat), "other": self.name(event.victim)}
            self._banner("steal", face or pieces.back, "card", **names)
        self.wait_for(self._fly((face or pieces.back, None), hand_of(event.victim), hand_of(event.seat)))

    def _take(self, event: ev.Take) -> None:
        self.sound("card")
        sides = (self._face(event.card), None) if event.card else (pieces.back, self._gained(event))
        pile = self.places.deck if event.where == "deck" else self.places.discards
        self.wait_for(self._fly(sides, pile, self.places.hand_of(event.seat)))

    def _shuffle(self, event: ev.Shuffle) -> None:
        self.sound("dice")
        for _ in range(min(event.count, SHUFFLED_CARDS)):
            self._fly((pieces.back, None), self.places.deck, self.places.deck)
        self.wait(GLIDE)

    def _roll(self, event: ev.Roll) -> None:
        self.wait(SLOW)
        self.announce(narration.sentence(self.game, event, self.view.monster) or "", die_picture(event.face))
        self.sound("dice")
        self.wait(SLOW)

    def _chase_end(self, event: ev.ChaseEnd) -> None:
        winner = event.winner
        if winner is None:
            note = narration.sentence(self.game, event, event.monster) or ""
            picture = art_picture("get/icon-face")
            self.announce(say("get-banner-no-trophy"), picture, note, after=SLOW)
        else:
            title = say("get-banner-trophy", name=self.name(winner))
            roles = {"monster": self.name(event.monster), "runner": self.name(1 - event.monster)}
            note = say(f"get-banner-{'catch' if winner == event.monster else 'escape'}", **roles)
            self.announce(title, art_picture("get/trophy"), note, after=QUICK)
            self.sound("chime", after=QUICK)
        if not self.path:
            return
        if winner is not None:
            self._burst(self._cell(self.path[-1].at), GOLD, CELL_BURST, after=QUICK)
        self.wait(LAST_LOOK)
        if self.view.outcome is None:
            self._sweep()
        if winner is not None:
            self._award(winner)

    def _sweep(self) -> None:
        self.scene.show_until(self.path, self.tween(0))
        self.sound("card")
        for link in self.path[1:][-MOST_IN_THE_AIR:]:
            for card in cards_in((self.path[0], link)):
                face, spots = self._laid(card, link.heading), (self._cell(link.at), self.places.discards)
                self.flights.cards.append(Flight(face, None, *spots, self.tween(), DISCARDS))

    def _award(self, winner: int) -> None:
        """The start card turns over: its back is the trophy."""
        shelf = self.places.trophy(winner, self.view.trophies[winner] - 1)
        start = self._cell(self.path[0].at)
        flight = Flight(pieces.start, pieces.trophy, start, shelf, self.tween(2 * SLOW), ("trophy", winner))
        self.flights.cards.append(flight)
        self.wait_for(flight.tween)
        self._burst(shelf, GOLD, TROPHY_BURST)
