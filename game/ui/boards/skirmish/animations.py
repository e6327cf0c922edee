"""A skirmish's events as motion, dice, rising words and sound."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import assert_never

from msgspec.structs import replace

from game.core.events import Event
from game.core.geometry import Point
from game.core.messages import Wording, say
from game.rules.skirmish import events as e
from game.rules.skirmish.field import Field
from game.rules.skirmish.state import Model
from game.ui import theme
from game.ui.boards.skirmish.narration import Narrator
from game.ui.boards.skirmish.sums import sum_wording
from game.ui.boards.skirmish.tray import Throw, Tray, roll_for_turn
from game.ui.context import CONTEXT
from game.ui.motion import QUICK, SLOW, Glides, Tween
from game.ui.paint.sprites import Picture
from game.ui.table.board import Table
from game.ui.table.playback import Playback

NOTE_SECONDS, FALL_SECONDS = 1.2, 1.6

OfTheTurn = e.TurnStart | e.Tactical | e.TimeUp
OfAUnit = e.Deploy | e.Activate | e.Move | e.Rout | e.Rally | e.Destroyed | e.Removed
OfAFight = e.Attack | e.Test | e.Wound | e.Heal
OnlyInTheLog = (
    e.TurnEnd | e.First | e.Points | e.WillMiss | e.MissTurn | e.Resolve | e.Roll | e.GameOver
) | (e.Withdraw | e.ChooseAgain | e.End | e.Modify | e.Cornered | e.Revived | e.ReserveWaits)


@dataclass(frozen=True)
class Trail:
    """Where a piece has just been. A neutral's has its number in the order of moves."""

    path: tuple[Point, ...]
    colour: str
    number: int = 0


@dataclass(frozen=True)
class Note:
    """A word that rises from a piece."""

    wording: Wording
    at: Point
    colour: str
    tween: Tween


@dataclass(frozen=True)
class Flight:
    """A blow or a shot, or with a `picture`, a thing of that `width` on its way to a unit."""

    start: Point
    end: Point
    tween: Tween
    picture: Picture | None = None
    width: float = 0


@dataclass(frozen=True)
class Fall:
    """The moment of a unit that is lost. `model` was the last of it."""

    model: Model
    why: e.Loss
    tween: Tween


class Animations(Playback[Event]):
    """`models`, and each structure's `health`, are the table as far as it has been shown.

    A scenario's subclass adds its own events, by the methods from `catch_up` to `begin`.
    """

    def __init__(self, table: Table, field: Field, narrator: Narrator) -> None:
        super().__init__(table)
        self.book = field.book
        self.field = field
        self.narrator = narrator
        self.tray = Tray()
        self.glides = Glides()
        self.trails: list[Trail] = []
        self.notes: list[Note] = []
        self.flights: list[Flight] = []
        self.fading: list[tuple[Model, Tween, bool]] = []
        """Each with whether it goes because it is hurt."""
        self.arriving: dict[str, Tween] = {}
        self.falls: list[Fall] = []
        self._dropped = False
        self.catch_up()

    def skip(self) -> None:
        super().skip()
        self.glides.clear()
        self.tray.clear()
        self.trails, self.notes, self.flights, self.fading, self.arriving = [], [], [], [], {}
        self.falls = []
        self.catch_up()

    def show(self, field: Field, events: Sequence[Event], dropped: bool) -> None:
        """A move that was `dropped` is already where it ends."""
        self.field, self._dropped = field, dropped
        if events:
            self.play(events)
        else:
            self.skip()

    @property
    def time_left(self) -> float:
        return max(0, self._free_at - CONTEXT.now)

    def pause(self, seconds: float) -> None:
        """Before whatever is shown next."""
        self._free_at = CONTEXT.now + self.time_left + (0 if CONTEXT.reduced_motion else seconds)

    @property
    def is_falling(self) -> bool:
        return any(not fall.tween.done for fall in self.falls)

    def animate(self, event: Event) -> None:
        if self._dropped and isinstance(event, e.Move) and event.kind != "flee":
            self.in_turn(partial(self._move, event, glides=False), 0)
        else:
            self.in_turn(partial(self.begin, event), self.seconds(event))

    def catch_up(self) -> None:
        self.models = {model.id: model for model in self.field.state.models}
        self.health = [structure.health for structure in self.field.structures]

    def seconds(self, event: Event) -> float:
        """How long an event holds back the next."""
        match event:
            case e.Wound():
                return QUICK
            case e.Move() | e.Attack() | e.Rout():
                return SLOW
            case e.Destroyed():
                return FALL_SECONDS - SLOW
        return 2 * SLOW if isinstance(event, e.Test) else 0

    def begin(self, event: Event) -> None:
        if isinstance(event, OfTheTurn):
            self._of_the_turn(event)
        elif isinstance(event, OfAUnit):
            self._of_a_unit(event)
        elif isinstance(event, OfAFight):
            self._of_a_fight(event)

    def _of_the_turn(self, event: OfTheTurn) -> None:
        match event:
            case e.TurnStart():
                if event.seat == 0:
                    self.tray.clear()
                    last = self.field.state.time_up or event.turn >= self.field.for_seat(None).options.turns
                    note = say("skirmish-last-turn") if last else ""
                    self.announce(say("skirmish-turn", turn=event.turn), note=note)
            case e.Tactical():
                self.tray.clear(say("skirmish-tray-tactical"))
                rows = zip(event.seats, event.rolls, event.authority, event.scores, strict=True)
                for seat, die, authority, score in rows:
                    self.tray.add(roll_for_turn(self.book.setup.seat_name(seat), [die], authority, score))
                self.sound("dice")
            case e.TimeUp():
                self.announce(say("skirmish-clock-out"), note=self.narrator.sentence(event))
            case _:
                assert_never(event)

    def _of_a_unit(self, event: OfAUnit) -> None:
        match event:
            case e.Deploy():
                self.tray.clear()
                for model in (each for each in self.field.state.models if each.id in event.models):
                    self.arrive(model, QUICK)
                self.sound("step")
            case e.Activate():
                self.trails, self.flights, self.fading = [], [], []
                self.glides.clear()
            case e.Move():
                self._move(event, glides=True)
            case e.Rout() | e.Rally():
                if leader := self.leader(event.unit):
                    colour = theme.RED_LIGHT if isinstance(event, e.Rout) else theme.MINT
                    self.note(say(f"skirmish-note-{event.type}"), leader.at, colour)
            case e.Destroyed() | e.Removed():
                for name in event.models:
                    self.remove(name)
                if isinstance(event, e.Destroyed):
                    self._fall(event.unit, event.why)
            case _:
                assert_never(event)

    def _of_a_fight(self, event: OfAFight) -> None:
        match event:
            case e.Attack():
                self.tray.clear(self.narrator.sentence(event))
                attackers = (self.models[name] for name in event.attackers if name in self.models)
                self.flights += [Flight(model.at, event.at, self.tween(2 * SLOW)) for model in attackers]
            case e.Test():
                self._throw(event)
            case e.Wound():
                self.note(f"−{event.lost}", event.at, theme.RED_LIGHT)
                if event.killed:
                    self._kill(event.model)
                elif model := self.models.get(event.model):
                    self.models[model.id] = replace(model, health=event.health)
                self.sound("hit")
            case e.Heal():
                if model := self.models.get(event.model):
                    self.note(f"+{event.gained}", model.at, theme.MINT)
            case _:
                assert_never(event)

    def _kill(self, name: str) -> None:
        """A scenario's neutrals have no event of their own for their end."""
        model = self.models.get(name)
        self.remove(name)
        is_named = model and model.is_neutral and self.book.known_profile(model.unit)
        if model and is_named and not self.leader(model.unit):
            self._fall(model.unit, "killed")

    def _fall(self, unit: str, why: e.Loss) -> None:
        if lost := [each for each in self.fading if each[0].unit == unit]:
            self.fading.remove(lost[-1])
            self.falls = [fall for fall in self.falls if not fall.tween.done]
            self.falls.append(Fall(lost[-1][0], why, self.tween(FALL_SECONDS)))
            self.sound("hit")

    def _move(self, move: e.Move, glides: bool) -> None:
        for name, path in zip(move.models, move.paths, strict=True):
            self.travel(name, Trail(path, self.book.colours[move.seat].pale), glides)
        self.sound("step")

    def _throw(self, test: e.Test) -> None:
        # A test for losses joins the throws that caused them, which the player is still reading.
        if test.test in ("fear", "rally") or (test.test == "losses" and not self.tray.showing):
            self.tray.clear(self.narrator.unit_name(test.unit))
        title = say("skirmish-tray-test", test=test.test)
        note = say("skirmish-tray-dice", dice=test.dice)
        told = sum_wording(self.narrator.kind_of(test), test)
        self.tray.add(Throw(title, note, test.rolls, str(test.successes), test.need, test.dice, told))
        self.sound("dice")

    # What an animation is made of

    def note(self, wording: Wording, at: Point, colour: str) -> None:
        self.notes = [note for note in self.notes if not note.tween.done]
        self.notes.append(Note(wording, at, colour, self.tween(NOTE_SECONDS)))

    def leader(self, unit: str) -> Model | None:
        return next((model for model in self.models.values() if model.unit == unit), None)

    def arrive(self, model: Model, seconds: float = SLOW) -> None:
        self.models[model.id], self.arriving[model.id] = model, self.tween(seconds)

    def travel(self, name: str, trail: Trail, glides: bool = True) -> None:
        self.trails.append(trail)
        if name in self.models:
            self.models[name] = replace(self.models[name], at=trail.path[-1])
            if glides:
                self.glides.add(name, trail.path, self.tween())

    def remove(self, name: str, is_hurt: bool = True) -> None:
        if model := self.models.pop(name, None):
            self.fading.append((model, self.tween(2 * SLOW), is_hurt))
