"""A declared scenario's events as motion, dice, rising words and sound."""

from typing import NamedTuple, assert_never

from msgspec.structs import replace

from game.core.events import Event
from game.core.geometry import Point, cm
from game.core.messages import say
from game.rules.skirmish import events as e
from game.rules.skirmish.colours import NOBODY
from game.rules.skirmish.field import Field, area_of
from game.rules.skirmish.objectives import is_named
from game.rules.skirmish.state import NEUTRAL, Model, Token
from game.rules.skirmish.wording import objective_title
from game.ui import theme
from game.ui.boards.skirmish import objects
from game.ui.boards.skirmish.animations import Animations, Flight, Trail
from game.ui.boards.skirmish.declared.narration import token_picture
from game.ui.boards.skirmish.narration import Narrator
from game.ui.boards.skirmish.sums import need_wording
from game.ui.boards.skirmish.tray import Throw
from game.ui.motion import QUICK, SLOW, Tween
from game.ui.table.board import Table

READING_SECONDS = 1.4
"""For a reserve's die, which the tactical roll would sweep away."""
SECONDS: dict[type[Event], float] = {
    e.NeutralMove: SLOW,
    e.NeutralAppears: SLOW,
    e.NeutralTouched: SLOW,
    e.TokenTaken: QUICK,
    e.TokenDropped: QUICK,
    e.TokenRevealed: 2 * SLOW,
    e.StructureHit: SLOW,
    e.ZoneTaken: 2 * SLOW,
    e.ZoneLost: QUICK,
    e.Leave: SLOW,
    e.Scored: 2 * SLOW,
    e.ReserveRoll: READING_SECONDS,
}


class Flash(NamedTuple):
    """An outline that lights up, and fades."""

    outline: tuple[Point, ...]
    colour: str
    tween: Tween


class DeclaredAnimations(Animations):
    """`zones` and `tokens` are by id, and as far as they have been shown."""

    def __init__(self, table: Table, field: Field, narrator: Narrator) -> None:
        super().__init__(table, field, narrator)
        self.flashes: list[Flash] = []
        self.flips: dict[str, Tween] = {}

    def skip(self) -> None:
        super().skip()
        self.flashes, self.flips = [], {}

    def catch_up(self) -> None:
        super().catch_up()
        self.zones = {zone.id: zone for zone in self.field.state.zones}
        self.tokens = {token.id: token for token in self.field.state.tokens}
        self._deed: Point | None = None
        """Where something was last done that an objective may pay for."""

    def seconds(self, event: Event) -> float:
        return SECONDS.get(type(event)) or super().seconds(event)

    def begin(self, event: Event) -> None:
        if isinstance(event, e.ObjectEvent):
            self._of_an_object(event)
        elif isinstance(event, e.NeutralEvent):
            self._of_a_neutral(event)
        elif isinstance(event, e.DeedEvent):
            self._of_a_deed(event)
        else:
            super().begin(event)

    def _flash(self, outline: tuple[Point, ...], colour: str) -> None:
        self.flashes = [each for each in self.flashes if not each.tween.done]
        self.flashes.append(Flash(outline, colour, self.tween(3 * SLOW)))

    def _of_an_object(self, event: e.ObjectEvent) -> None:
        match event:
            case e.ZoneTaken():
                self._hand_over(event.object, event.seat)
                self.sound("chime")
            case e.ZoneLost():
                self._hand_over(event.object, None)
            case e.TokenRevealed() | e.TokenAppears() | e.TokenDropped():
                self.tokens[event.object] = Token(event.object, event.name, event.at)
                self.flips[event.object] = self.tween()
                if not isinstance(event, e.TokenDropped):
                    self.note(objects.title_of(self.book, event.name), event.at, objects.TOKEN_COLOUR)
                self.sound("flip")
            case e.TokenTaken():
                self.tokens[event.object] = Token(event.object, event.name, None, event.unit)
                if leader := self.leader(event.unit):
                    picture, width = token_picture(self.book, event.name), self.book.options.token_marker
                    self.flights.append(Flight(event.at, leader.at, self.tween(), picture, width))
                self.sound("flip")
            case e.ObjectRemoved():
                self._take_off(event.object)
            case _:
                assert_never(event)

    def _hand_over(self, name: str, holder: int | None) -> None:
        if zone := self.zones.get(name):
            self.zones[name] = replace(zone, holder=holder)
            self._flash(zone.outline, self.book.colours[holder].pale)

    def _take_off(self, name: str) -> None:
        if zone := self.zones.pop(name, None):
            self._flash(zone.outline, NOBODY.main)
        if (token := self.tokens.pop(name, None)) and token.at:
            self.note(say("skirmish-note-gone"), token.at, NOBODY.main)
        for index, structure in enumerate(self.field.structures):
            if structure.id == name:
                self.health[index] = 0
                self._flash(structure.base.outline, NOBODY.main)

    def _of_a_neutral(self, event: e.NeutralEvent) -> None:
        match event:
            case e.NeutralAppears():
                profile = self.book.profile(event.unit)
                for name, at in zip(event.models, event.at, strict=True):
                    self.arrive(Model(name, event.unit, NEUTRAL, at, cm(profile.base / 2), profile.health))
                self.sound("thud")
            case e.NeutralMove():
                for name, path in zip(event.models, event.paths, strict=True):
                    self.travel(name, Trail(path, objects.NEUTRAL_COLOUR))
                self.sound("step")
            case e.NeutralTouched():
                if leader := self.leader(event.neutral):
                    self.note(say(f"skirmish-behaviour-{event.behaviour}"), leader.at, objects.NEUTRAL_COLOUR)
                self.sound("chime")
            case e.NeutralRemoved():
                for name in event.models:
                    self.remove(name)
            case _:
                assert_never(event)

    def _of_a_deed(self, event: e.DeedEvent) -> None:
        match event:
            case e.StructureHit():
                self.health[event.structure] = event.health
                self.note(f"−{event.lost}", self.field.structures[event.structure].at, theme.RED_LIGHT)
                self.sound("thud")
            case e.StructureFalls():
                self._deed = event.at
                self._flash(self.field.structures[event.structure].base.outline, theme.WHITE)
                self.announce(
                    say("skirmish-banner-falls"), objects.STRUCTURE_PICTURE, self.narrator.sentence(event)
                )
                self.sound("boom")
            case e.ReserveRoll():
                self._roll(event)
            case e.ReserveArrives():
                if leader := self.leader(event.unit):
                    self.note(say("skirmish-note-arrives"), leader.at, self.book.colours[event.seat].pale)
            case e.Leave():
                self._deed = event.at
                for name in event.models:
                    self.remove(name, is_hurt=False)
                self.note(say("skirmish-note-leaves"), event.at, self.book.colours[event.seat].pale)
                self.sound("step")
            case e.Kill():
                self._deed = event.at
            case e.Scored():
                self._score(event)
            case _:
                assert_never(event)

    def _roll(self, roll: e.ReserveRoll) -> None:
        if not self.tray.throws:
            self.tray.clear(say("skirmish-tray-reserves"))
        name, passed = self.book.setup.seat_name(roll.seat), roll.roll >= roll.need
        note = say("skirmish-tray-reserve", need=need_wording(roll.need), passed=passed)
        self.tray.add(Throw(name, note, (roll.roll,), "", roll.need))
        self.sound("dice")

    def _score(self, scored: e.Scored) -> None:
        """The points rise from where they were earned."""
        objective, side = self.book.objectives[scored.objective], self.book.side_of(scored.seat)
        zones = self.zones.values() if objective.kind == "hold" else ()
        held = [zone for zone in zones if zone.holder in side and is_named(objective, zone.name)]
        for zone in held:
            self._flash(zone.outline, self.book.colours[zone.holder].pale)
        spots = [self._deed] if objective.pays_at_once and self._deed else []
        spots += [area_of(zone.outline).centre for zone in held]
        spots += [model.at for model in self.models.values() if model.side in side]
        wording = say("skirmish-note-scored", points=f"{scored.points:+}", name=objective_title(objective))
        if spots:
            self.note(wording, spots[0], self.book.colours[scored.seat].pale)
        self.sound("chime")
