"""Shows a step's events one after another. The state has already changed; only the picture lags behind."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from game.core.events import Event
from game.core.geometry import Point
from game.core.messages import Wording, say
from game.rules.antigemme.field import Book
from game.rules.antigemme.state import PUPPET, Gem, GemKind, Puppet, State
from game.rules.skirmish.events import Move
from game.rules.skirmish.state import Model
from game.ui import theme
from game.ui.boards.antigemme import pieces
from game.ui.boards.antigemme.narration import Narrator
from game.ui.boards.antigemme.tray import Tray, throws_of
from game.ui.context import CONTEXT
from game.ui.motion import QUICK, SLOW, Glides, Tween
from game.ui.table.board import Table

SECONDS = {
    **dict.fromkeys(("wound", "vanish", "puppet_move"), QUICK),
    **dict.fromkeys(("move", "attack", "column_acts", "gem", "take", "damage", "rout"), SLOW),
    **dict.fromkeys(("test", "appear"), 2 * SLOW),
}
"""How long each type of event holds back the next."""
SOUNDS = {"move": "step", "puppet_move": "step", "deploy": "step", "test": "dice", "tactical": "dice"}
SOUNDS |= {"wound": "hit", "damage": "thud", "column_falls": "boom", "gem": "chime", "take": "flip"}
NOTE_SECONDS = 1.2


class Dropped(Move, frozen=True):
    """A move that the player made by hand, so the bases are there already."""


@dataclass(frozen=True)
class Trail:
    """Where a piece has just been. A puppet's has its number in the order of moves."""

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
    """A blow or a shot, or with a `gem`, a gem on its way to a unit."""

    start: Point
    end: Point
    tween: Tween
    gem: GemKind | None = None


def _point(pair: Sequence[float]) -> Point:
    return pair[0], pair[1]


class Playback:
    """`models`, `gems` and `structure` are the table as far as it has been shown."""

    def __init__(self, table: Table, book: Book, view: State) -> None:
        self.table = table
        self.book = book
        self.view = view
        self.narrator = Narrator(book, view)
        self.tray = Tray()
        self.glides = Glides()
        self.trails: list[Trail] = []
        self.notes: list[Note] = []
        self.flights: list[Flight] = []
        self.fading: list[tuple[Model, Tween]] = []
        self.arriving: dict[str, Tween] = {}
        self._cues: deque[tuple[float, Event]] = deque()
        self._free_at = 0.0
        self._lateness = 0.0
        self._catch_up()

    @property
    def busy(self) -> bool:
        return bool(self._cues) or CONTEXT.now < self._free_at

    def _catch_up(self) -> None:
        self.models = {model.id: model for model in self.view.models}
        self.gems = list(self.view.gems)
        self.structure = [column.ps for column in self.view.columns]

    def skip(self) -> None:
        """Be at the present at once, since the player has reached for something."""
        if self._cues:
            CONTEXT.moving_until = min(CONTEXT.moving_until, CONTEXT.now + SLOW)
        self._cues.clear()
        self._free_at = 0.0
        self.glides.clear()
        self.tray.clear()
        self.trails, self.notes, self.flights, self.fading, self.arriving = [], [], [], [], {}
        self._catch_up()

    def show(self, view: State, events: Sequence[Event], dropped: bool) -> None:
        """A move that was `dropped` is already where it ends."""
        self.view = view
        if not events:
            self.skip()
            return
        moment = max(CONTEXT.now, self._free_at)
        for event in events:
            in_place = dropped and event.type == "move" and event["kind"] != "flee"
            self._cues.append((moment, Dropped(**event.args) if in_place else event))
            if not (in_place or CONTEXT.reduced_motion):
                moment += SECONDS.get(event.type, 0)
        self._free_at = moment
        CONTEXT.moving_until = max(CONTEXT.moving_until, moment)
        self.update()

    def update(self) -> None:
        while self._cues and self._cues[0][0] <= CONTEXT.now:
            moment, event = self._cues.popleft()
            self._lateness = CONTEXT.now - moment
            show: Callable[[Event], None] | None = getattr(self, f"_on_{event.type}", None)
            if show:
                show(event)
            if event.type in SOUNDS:
                self.table.sound(SOUNDS[event.type])
            if not self._cues:
                self._catch_up()

    def _tween(self, seconds: float = SLOW) -> Tween:
        return Tween(seconds, -self._lateness)

    def _note(self, wording: Wording, at: Point, colour: str) -> None:
        self.notes = [note for note in self.notes if not note.tween.done]
        self.notes.append(Note(wording, at, colour, self._tween(NOTE_SECONDS)))

    def _leader(self, unit: str) -> Model | None:
        return next((model for model in self.models.values() if model.unit == unit), None)

    def _note_on(self, event: Event, colour: str) -> None:
        if leader := self._leader(event["unit"]):
            self._note(say(f"antigemme-note-{event.type}"), leader.at, colour)

    def _travel(self, name: str, path: Sequence[Sequence[float]], glides: bool = True) -> tuple[Point, ...]:
        route = tuple(map(_point, path))
        if name in self.models:
            self.models[name] = replace(self.models[name], at=route[-1])
            if glides:
                self.glides.add(name, route, SLOW, -self._lateness)
        return route

    def _remove(self, name: str) -> None:
        if model := self.models.pop(name, None):
            self.fading.append((model, self._tween(2 * SLOW)))

    def _throw(self, event: Event) -> None:
        self.tray.add(throws_of(self.narrator, event))

    # One method for each type of event that shows.

    def _on_activate(self, event: Event) -> None:
        self.trails, self.flights, self.fading = [], [], []
        self.glides.clear()

    def _on_turn_start(self, event: Event) -> None:
        if event["seat"] == 0:
            self.tray.clear()
            last = self.view.time_up or event["turn"] == self.book.options.turns
            note = say("antigemme-last-turn") if last else ""
            self.table.announce(say("antigemme-turn", turn=event["turn"]), note=note)

    def _on_deploy(self, event: Event) -> None:
        self.tray.clear()
        for model in self.view.models:
            if model.id in event["models"]:
                self.models[model.id], self.arriving[model.id] = model, self._tween(QUICK)

    def _on_move(self, event: Event) -> None:
        for name, path in zip(event["models"], event["paths"], strict=True):
            route = self._travel(name, path, glides=event.type == "move")
            self.trails.append(Trail(route, pieces.PALE[event["seat"]]))

    def _on_dropped(self, event: Event) -> None:
        self._on_move(event)
        self.table.sound("step")

    def _on_column_acts(self, event: Event) -> None:
        self._note(
            say("antigemme-note-column_acts"), self.view.columns[event["column"]].at, pieces.PUPPET_COLOUR
        )

    def _on_puppet_move(self, event: Event) -> None:
        number = 1 + sum(trail.number > 0 for trail in self.trails)
        self.trails.append(Trail(self._travel(event["puppet"], event["path"]), pieces.PUPPET_COLOUR, number))

    def _on_appear(self, event: Event) -> None:
        puppet = self.book.puppet
        for name, at in zip(event["puppets"], event["at"], strict=True):
            self.models[name] = Puppet(
                name, PUPPET, PUPPET, _point(at), puppet.base / 2, puppet.health, event["column"]
            )
            self.arriving[name] = self._tween()
        if event["dice"]:
            self._throw(event)

    def _on_vanish(self, event: Event) -> None:
        self._remove(event["puppet"])

    def _on_attack(self, event: Event) -> None:
        self.tray.clear(self.narrator.sentence(event))
        for name in event["attackers"]:
            if model := self.models.get(name):
                self.flights.append(Flight(model.at, _point(event["at"]), self._tween(2 * SLOW)))

    def _on_test(self, event: Event) -> None:
        # A test for losses joins the throws that caused them, which the player is still reading.
        if event["test"] in ("fear", "rally") or (event["test"] == "losses" and not self.tray.showing):
            self.tray.clear(self.narrator.unit_name(event["unit"]))
        self._throw(event)

    def _on_tactical(self, event: Event) -> None:
        self.tray.clear(say("antigemme-tray-tactical"))
        self._throw(event)

    def _on_column_roll(self, event: Event) -> None:
        self._throw(event)

    def _on_wound(self, event: Event) -> None:
        self._note(f"−{event['lost']}", _point(event["at"]), theme.RED_LIGHT)
        if event["killed"]:
            self._remove(event["model"])
        elif model := self.models.get(event["model"]):
            self.models[model.id] = replace(model, health=event["health"])

    def _on_heal(self, event: Event) -> None:
        if model := self.models.get(event["model"]):
            self._note(f"+{event['gained']}", model.at, theme.MINT)

    def _on_rout(self, event: Event) -> None:
        self._note_on(event, theme.RED_LIGHT)

    def _on_rally(self, event: Event) -> None:
        self._note_on(event, theme.MINT)

    def _on_destroyed(self, event: Event) -> None:
        for name in event["models"]:
            self._remove(name)

    def _on_damage(self, event: Event) -> None:
        self.structure[event["column"]] = event["ps"]
        self._note(f"−{event['lost']}", self.view.columns[event["column"]].at, theme.RED_LIGHT)

    def _on_column_falls(self, event: Event) -> None:
        self.table.announce(
            say("antigemme-banner-falls"), pieces.COLUMN_PICTURE, self.narrator.sentence(event)
        )

    def _on_unlock(self, event: Event) -> None:
        self.table.announce(
            say("antigemme-banner-unlock"), pieces.COLUMN_PICTURE, self.narrator.sentence(event)
        )

    def _on_time_up(self, event: Event) -> None:
        self.table.announce(say("antigemme-clock-out"), note=self.narrator.sentence(event))

    def _on_gem(self, event: Event) -> None:
        self.gems.append(Gem(event["kind"], _point(event["at"])))
        self._throw(event)

    def _on_take(self, event: Event) -> None:
        leader = self._leader(event["unit"])
        for gem in map(Gem, event["gems"], map(_point, event["at"])):
            if gem in self.gems and leader:
                self.gems.remove(gem)
                self.flights.append(Flight(gem.at, leader.at, self._tween(), gem.kind))

    def _on_drop(self, event: Event) -> None:
        self.gems += [Gem(kind, _point(event["at"])) for kind in event["gems"]]
