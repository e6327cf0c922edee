"""Each event as a motion on the table, or as cards in flight between the table and the hands."""

from collections.abc import Sequence
from dataclasses import replace

from msgspec import structs
from pygame import Rect, Surface

from game.core.events import Event
from game.core.geometry import Point
from game.core.messages import say
from game.rules.sandbox import events
from game.ui.boards.sandbox import figures
from game.ui.boards.sandbox.gestures import Gestures
from game.ui.boards.sandbox.scene import Motion, Thing
from game.ui.motion import GLIDE, QUICK, SLOW, Tween
from game.ui.table.hand import Flight, Spot
from game.ui.table.playback import Playback

ROLL, SHUFFLE, FLIGHT = 0.6, 0.7, 0.38
CARD_GAP, LONGEST_DEAL, MOST_FLIGHTS = 0.07, 0.9, 12
LARGEST_FLIGHT = 400


class Animations(Playback[Event]):
    def __init__(self, gestures: Gestures) -> None:
        super().__init__(gestures.table)
        self.gestures = gestures
        self.scene = gestures.scene
        self.flights: list[Flight] = []
        self._before: dict[str, Thing] = {}
        self._dropped: list[Thing] = []

    def show(self, before: dict[str, Thing], told: Sequence[Event]) -> None:
        """`before` has the stacks as they were. What was dropped by hand starts from where it was let go."""
        self._before, self._dropped, self.gestures.dropped = dict(before), self.gestures.dropped, []
        self.flights = [each for each in self.flights if told and not each.tween.done]
        self.scene.leaving = [each for each in self.scene.leaving if not each[1].tween.done]
        self.skip()
        if not told:
            self.scene.calm()
        self.play(told)

    def awaits(self, slot: int) -> bool:
        return any(each.bound_for == slot and not each.tween.done for each in self.flights)

    def paint(self, surface: Surface) -> None:
        for flight in self.flights:
            if flight.tween.started and not flight.tween.done:
                flight.paint(surface)

    def animate(self, event: Event) -> None:
        match event:
            case events.Move():
                self._glide(event.stack, self._let_go(event.stack))
            case events.Turn() if not self._is_gliding(event.stack):
                self._glide(event.stack, None)
            case events.Take():
                self._arrive(event.new, event.origin)
            case events.Play():
                self._arrive(event.stack, self.table.camera.to_board(self.gestures.places.hand.rect.center))
            case events.Put():
                self._put(event)
            case events.Flip() | events.Shuffle() | events.Roll():
                self._handle(event)
            case events.Draw():
                self._draw(event)
            case events.Give():
                self._fly(self._hand(event.seat), self._hand(event.to), figures.unknown("card"), 0)
                self.sound("card")
            case events.TurnStart() if event.turn > 1:
                name = self.gestures.game.setup.seat_name(event.seat)
                self.announce(name, figures.avatar(event.seat), say("sandbox-turn", turn=event.turn))
            case events.Add() | events.Lock() | events.Search() | events.SearchEnd():
                self.sound("pick")

    def _let_go(self, name: str) -> Thing | None:
        return next((each for each in self._dropped if each.stack.id == name), None)

    def _is_gliding(self, name: str) -> bool:
        """A turn that follows a drop at once is one that the hand has already made."""
        motion, thing = self.scene.motions.get(name), self.scene.things[name]
        return bool(motion and not motion.tween.done and motion.before.figure.angle == thing.figure.angle)

    def _glide(self, name: str, let_go: Thing | None) -> None:
        if before := let_go or self._before.get(name):
            self.scene.motions[name] = Motion("glide", before, self.tween(QUICK if let_go else GLIDE))
            self.sound("card" if before.figure.sort == "card" else "step")

    def _arrive(self, name: str, origin: Point) -> None:
        """A new stack. If it has gone onto another in the same step, `_put` shows that."""
        thing = self.scene.things.get(name)
        if self._dropped:
            self._before[name] = self._dropped[0]
        elif thing:
            self._before[name] = Thing(structs.replace(thing.stack, at=origin), thing.figure)
        if thing:
            self._glide(name, self._dropped[0] if self._dropped else None)

    def _put(self, event: events.Put) -> None:
        before, tween = self._let_go(event.stack) or self._before.get(event.stack), self.tween(GLIDE)
        if before and (target := self._before.get(event.onto)):
            landed = Thing(target.stack, replace(before.figure, angle=target.figure.angle))
            self.scene.leaving.append((landed, Motion("glide", before, tween)))
            self.scene.motions[event.onto] = Motion("wait", target, tween)
        self.sound("card")

    def _handle(self, event: events.Flip | events.Shuffle | events.Roll) -> None:
        if (before := self._before.get(event.stack)) is None:
            return
        if isinstance(event, events.Flip):
            motion = Motion("flip", before, self.tween(SLOW))
        elif isinstance(event, events.Roll):
            motion = Motion("roll", before, self.tween(ROLL))
        else:
            motion = Motion("shuffle", before, self.tween(SHUFFLE))
            self.sound("card", SHUFFLE / 2)
        self.scene.motions[event.stack] = motion
        self.sound("dice" if motion.kind == "roll" else "card")

    # To the hands

    def _hand(self, seat: int) -> Spot:
        places, is_own = self.gestures.places, seat == self.gestures.view.seat
        return lambda: _square((places.hand if is_own else places.rows.get(seat, places.hand)).rect)

    def _slot(self, slot: int) -> Spot:
        places = self.gestures.places

        def box() -> Rect:
            if slot >= len(places.slots):
                return _square(places.hand.rect)
            strip = places.slots[slot].rect
            return _square(strip.move_to(width=places.slots[-1].rect.width))

        return box

    def _draw(self, event: events.Draw) -> None:
        gestures, camera = self.gestures, self.table.camera
        source = self._let_go(event.stack) or self._before.get(event.stack)
        if source is None:
            return
        figure = source.figure if source.figure.sides else figures.unknown("token")
        box = camera.square_at(source.stack.at, min(max(figure.size), LARGEST_FLIGHT / camera.zoom))
        seats = len(gestures.view.hands) if event.is_dealt else 1
        flown = min(event.count, MOST_FLIGHTS)
        gap = min(CARD_GAP, LONGEST_DEAL / (flown * seats))
        for place in range(flown):
            after = gap * (place * seats + event.to * event.is_dealt)
            slot = len(gestures.hand) - flown + place
            if event.to == gestures.view.seat:
                self._fly(lambda: box, self._slot(slot), figure, after, slot)
            else:
                self._fly(lambda: box, self._hand(event.to), figure, after)
            self.sound("card", after)

    def _fly(
        self, start: Spot, end: Spot, figure: figures.Figure, after: float, slot: int | None = None
    ) -> None:
        """One that lands in a hand on show turns face up on its way."""
        gestures, lands_as = self.gestures, None
        if (
            slot is not None
            and gestures.face_up
            and gestures.figure(gestures.hand[slot]).sides != figure.sides
        ):
            lands_as = figures.picture(gestures.figure(gestures.hand[slot]))
        self.flights.append(Flight(figures.picture(figure), lands_as, start, end, Tween(FLIGHT, after), slot))


def _square(box: Rect) -> Rect:
    return Rect(0, 0, max(1, box.height), max(1, box.height)).move_to(center=box.center)
