"""A battle in plain terms, for taking the rules off. All has its true size, in centimetres."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Generic

from msgspec import structs
from pygame import FRect, Surface

from game.core.chance import DIE_FACES
from game.core.geometry import Point, turned
from game.core.messages import Wording, say
from game.core.protocol import Prompt
from game.core.words import amount
from game.rules.skirmish.abilities import abilities_of
from game.rules.skirmish.armies import Profile
from game.rules.skirmish.field import F
from game.rules.skirmish.game import AnySkirmish
from game.rules.skirmish.state import HIDDEN, Building, Model, State, Unit
from game.ui import theme
from game.ui.boards.skirmish import ground, objects, pieces
from game.ui.boards.skirmish.declared.scene import FLAG, TOKEN_SPREAD, middle_of
from game.ui.boards.skirmish.painter import Painter
from game.ui.boards.skirmish.unit_card import SCORES, arms
from game.ui.paint import sprites, text
from game.ui.paint.plates import dot
from game.ui.paint.sprites import Picture
from game.ui.table.camera import Camera
from game.ui.table.spread import (
    Deck,
    Ground,
    Kind,
    Pile,
    Score,
    Spread,
    Tray,
    house_dice,
    house_score,
    house_scores,
)

DICE, SPARE_WOUNDS = 10, 20
WOUND_SIZE, NUMBER_SIZE = 1.2, 4.0
CROWN, CROWN_AT = 0.36, 0.2
"""The mark of a unit's leader, as shares of its base."""
CARRIED_TURN, CARRIED_STEP, WOUND_TURN, WOUND_STEP = -45, 50, 45, 35
"""Round a base, in degrees: where the first marker lies, and each next one."""

WOUND = Kind(say("rulesoff-wound"), partial(dot, colour=theme.RED, rim=theme.WHITE), WOUND_SIZE)


def _crowned(base: Picture, size: int) -> Surface:
    picture = base(size).copy()
    sprites.put(picture, pieces.badge("leader", round(size * CROWN), theme.BRASS), (size * CROWN_AT,) * 2)
    return picture


def _line(name: Wording, value: object) -> Wording:
    return say("rulesoff-line", name=name, value=value)


def _profile_line(profile: Profile) -> Wording:
    stats = ("move", *SCORES, "health")
    values = {stat: amount(stat, getattr(profile, stat)) for stat in stats}
    parts = [say("rulesoff-stat", name=say(f"skirmish-stat-{stat}"), value=values[stat]) for stat in stats]
    return say("rulesoff-profile", stats=tuple(parts))


class Battle(Generic[F]):
    """A scenario's subclass adds its own pieces."""

    def __init__(self, game: AnySkirmish, state: State) -> None:
        self.field: F = game.field(state)
        self.book, self.setup, self.prompt = game.book, game.setup, game.prompt(state)
        deck, width = (
            Deck(say("rulesoff-tokens"), self._token_picture(HIDDEN)),
            self.book.options.token_marker,
        )
        self._tokens = {
            name: Kind(objects.title_of(self.book, name), self._token_picture(name), width, deck=deck)
            for name in sorted({each.name for each in state.tokens})
        }
        self._flags = [*map(self._flag, self.book.seats)]
        self._kinds: dict[tuple[str, bool, int], Kind] = {}

    def _token_picture(self, name: str) -> Picture:
        return objects.token_picture(objects.face_of(self.book, name))

    def spread(self) -> Spread:
        state = self.field.state
        area = FRect((0, 0), state.table).inflate(2 * ground.FRAME, 2 * ground.FRAME)
        asked = self.prompt.seat if isinstance(self.prompt, Prompt) else 0
        return Spread(
            unit=1,
            ground=Ground(area, self._paint),
            piles=[*self.lying(), *self._models(), *self._on_models()],
            trays=[*self._off_the_table(), Tray(say("rulesoff-supply"), [*self.supply()])],
            turn_of=self.field.units[state.active.unit].side if state.active else asked,
            dice=house_dice(self.setup) | {DIE_FACES: DICE},
            scores=[*self.scores(), *house_scores(self.setup, state.memory), *self._scores_of_things()],
        )

    # What a scenario adds to

    def paint_areas(self, painter: Painter) -> None:
        """On the ground, over the terrain."""

    def lying(self) -> Iterator[Pile]:
        """Under the bases. Tokens that share a place are fanned out."""
        for zone in self.field.state.zones:
            if zone.holder is not None:
                yield Pile([self._flags[zone.holder]], middle_of(zone.outline))
        places: list[Point] = []
        for token in self.field.state.tokens:
            if token.at:
                at = token.at[0] + TOKEN_SPREAD * places.count(token.at), token.at[1]
                places.append(token.at)
                yield Pile([self._tokens[token.name]], at, up=not token.hidden)

    def carried(self, unit: str) -> Iterator[Pile]:
        return (Pile([self._tokens[each.name]], up=not each.hidden) for each in self.field.tokens_of(unit))

    def supply(self) -> Iterator[Pile]:
        yield Pile([WOUND] * SPARE_WOUNDS)
        if zones := self.field.state.zones:
            for seat in self.book.seats:
                yield Pile([self._flags[seat]] * sum(zone.holder != seat for zone in zones))

    def scores(self) -> Iterator[Score]:
        yield Score("vp", say("skirmish-score-vp"), self.field.state.vp, least=None)
        yield Score("turn", say("rulesoff-turn"), self.field.state.turn)
        if any(self.field.state.misses):
            yield Score("misses", say("rulesoff-misses"), self.field.state.misses)

    def name_of(self, model: Model) -> Wording:
        return self.book.unit_name(model.unit)

    # The ground

    def _paint(self, surface: Surface, camera: Camera) -> None:
        state, painter = self.field.state, Painter(surface, camera, on_picture=bool(self.setup.level.images))
        ground.paint_ground(surface, camera, self.book, state)
        self.paint_areas(painter)
        zones = tuple(structs.replace(each, holder=None) for each in state.zones)
        bare = structs.replace(state, tokens=(), models=(), zones=zones)
        objects.paint_objects(painter, type(self.field)(self.book, bare))
        style = text.in_pixels(theme.STRONG, camera.pixels(NUMBER_SIZE) / 2)
        for built, number in self._numbered():
            if number:
                at = middle_of(built.outline)
                painter.put(dot(camera.pixels(NUMBER_SIZE), theme.INK, theme.CREAM), at)
                painter.put(text.line_picture(str(number), style), at)

    def _numbered(self) -> Iterator[tuple[Building, int]]:
        """Structures of one name need a number, to match them with their counters. Any other has 0."""
        structures = self.field.state.structures
        for built in structures:
            namesakes = [each for each in structures if each.name == built.name]
            yield built, namesakes.index(built) + 1 if len(namesakes) > 1 else 0

    def _flag(self, seat: int) -> Kind:
        name = say("rulesoff-flag", name=self.setup.seat_name(seat))
        return Kind(name, objects.flag_picture(self.book.colours[seat]), FLAG)

    def _scores_of_things(self) -> Iterator[Score]:
        """The health of each structure, and the counters of each unit."""
        state = self.field.state
        for built, number in self._numbered():
            title = objects.title_of(self.book, built.name)
            name = say("rulesoff-numbered", name=title, number=number) if number else title
            yield Score("structure", name, built.health)
        for counter in self.setup.counters:
            if isinstance(values := state.memory.counters[counter.name], dict):
                for unit, value in values.items():
                    yield replace(
                        house_score(counter, value), label=_line(self.book.unit_name(unit), counter.title)
                    )

    # Models

    def kind_of(self, model: Model, leads: bool = False) -> Kind:
        """Models of one unit are alike, but for its leader and the wounded."""
        key = model.band, leads, model.health
        if key not in self._kinds:
            name, profile = self.name_of(model), self.field.profile(model)
            picture = pieces.base_picture(pieces.look_of(self.book, model.unit, model.side))
            note = [*self._facts(model, profile), _profile_line(profile), *self._powers(model, profile)]
            if leads:
                name, picture = say("rulesoff-leader", name=name), partial(_crowned, picture)
            self._kinds[key] = Kind(name, picture, 2 * model.radius, "round", note)
        return self._kinds[key]

    def _facts(self, model: Model, profile: Profile) -> Iterator[Wording]:
        if model.seat is not None:
            yield say("rulesoff-played-by", name=self.setup.seat_name(model.seat))
        if model.health < profile.health:
            yield say("rulesoff-wounded", left=model.health, full=profile.health)
        if (unit := self.field.units.get(model.unit)) and unit.routed:
            yield say("rulesoff-was-routed")
        elif unit and unit.acted:
            yield say("rulesoff-had-acted")

    def _powers(self, model: Model, profile: Profile) -> Iterator[Wording]:
        if self.book.known_profile(model.unit):
            yield from arms(self.field, model.unit)
        if model.seat is not None:
            for spell in self.book.spells_of(model.unit).values():
                yield _line(self.setup.component_name(spell), self.book.words.effects(spell.do))
            for rule in abilities_of(self.setup, model.seat, profile):
                yield _line(rule.title, self.book.words.rule(rule))

    def _models(self) -> Iterator[Pile]:
        rosters = (self.field.models_of(unit.id) for unit in self.field.state.units)
        leaders = {roster[0].id for roster in rosters if len(roster) > 1}
        return (Pile([self.kind_of(each, each.id in leaders)], each.at) for each in self.field.state.models)

    def _on_models(self) -> Iterator[Pile]:
        """A marker for each wound, and what a unit carries, lie on the rim of a base."""
        for model in self.field.state.models:
            for wound in range(self.field.profile(model).health - model.health):
                yield Pile([WOUND], _on_rim(model, WOUND_TURN + wound * WOUND_STEP))
        for unit in self.field.state.units:
            for leader in self.field.models_of(unit.id)[:1]:
                for place, pile in enumerate(self.carried(unit.id)):
                    yield replace(
                        pile, at=_on_rim(leader, CARRIED_TURN - place * CARRIED_STEP, pile.pieces[0].size)
                    )

    def _missing(self, unit: Unit) -> list[Pile]:
        """Its models that are not on the table, and if none is, what it carries."""
        there, health = self.field.models_of(unit.id), self.book.profile(unit.id).health
        models = (
            Model("", unit.id, unit.side, (0, 0), radius, health) for radius in unit.bases[len(there) :]
        )
        return [*(Pile([self.kind_of(each)]) for each in models), *([] if there else self.carried(unit.id))]

    def _off_the_table(self) -> Iterator[Tray]:
        places: dict[str, list[Pile]] = {"reserves": [], "left": [], "casualties": []}
        for unit in self.field.state.units:
            is_undeployed = self.field.state.turn == 0 and not unit.withdrawn
            place = "reserves" if unit.arrives or is_undeployed else "left" if unit.has_left else "casualties"
            places[place] += self._missing(unit)
        shown = (name for name, piles in places.items() if piles or name == "casualties")
        return (Tray(say(f"rulesoff-{name}"), places[name]) for name in shown)


def _on_rim(model: Model, degrees: float, beyond: float = 0) -> Point:
    """A wide thing lies mostly `beyond` the base, so as not to hide it."""
    across, down = turned((model.radius + beyond / 4, 0), degrees)
    return model.at[0] + across, model.at[1] + down


def spread(game: AnySkirmish, state: State) -> Spread:
    return Battle(game, state).spread()
