"""Who stands where, on whose side, and who touches whom."""

from collections.abc import Container, Iterable, Mapping, Sequence
from functools import cached_property
from typing import ClassVar, Self

from game.core.geometry import CONTACT, Disc, Point, Shape, disc, near
from game.core.geometry.queries import contacts
from game.rules.skirmish.book import Book
from game.rules.skirmish.state import NEUTRAL, Model, Neutral, State, Unit

NO_FRIENDS: frozenset[str] = frozenset()


class Positions:
    """The part of a `Field` that knows only the models. Each answer is kept once it has been wanted."""

    lasting: ClassVar[dict[str, tuple[str, ...]]] = {
        "models": ("models", "bases", "_base_by_id", "_rosters", "_contacts", "_touching", "_engaged"),
        "units": ("units",),
    }
    """The answers that depend on one part of the state alone."""

    def __init__(self, book: Book, state: State) -> None:
        self.book = book
        self.state = state
        self._friends: dict[int | str, set[str]] = {}
        self._earlier_contacts: Mapping[Disc, Sequence[Disc]] = {}

    def after(self, state: State) -> Self:
        """The field of a later state. What is known of the parts that have not changed still holds."""
        field = type(self)(self.book, state)
        known, carried = vars(self), vars(field)
        for part, answers in self.lasting.items():
            if getattr(state, part) is getattr(self.state, part):
                carried.update({key: known[key] for key in answers if key in known})
        if state.neutrals is not self.state.neutrals:
            carried.pop("_touching", None)
            carried.pop("_engaged", None)
        field._earlier_contacts = known.get("_contacts", self._earlier_contacts)
        return field

    @cached_property
    def units(self) -> Mapping[str, Unit]:
        return {unit.id: unit for unit in self.state.units}

    @cached_property
    def neutrals(self) -> dict[str, Neutral]:
        return {each.id: each for each in self.state.neutrals}

    @cached_property
    def models(self) -> dict[str, Model]:
        return {model.id: model for model in self.state.models}

    @cached_property
    def bases(self) -> dict[Disc, Model]:
        return {disc(model.at, model.radius): model for model in self.state.models}

    @cached_property
    def _base_by_id(self) -> dict[str, Disc]:
        """Shapes are compared by identity, so a target's must be the very ones that `bases` holds."""
        return {model.id: base for base, model in self.bases.items()}

    @cached_property
    def _rosters(self) -> dict[str, list[Model]]:
        rosters: dict[str, list[Model]] = {}
        for model in self.state.models:
            if type(model.side) is int:
                rosters.setdefault(model.unit, []).append(model)
        return rosters

    def models_of(self, unit: str) -> list[Model]:
        """A unit's living models. The first leads."""
        return self._rosters.get(unit, [])

    def members(self, unit: str) -> list[Model]:
        """The same, of neutrals too."""
        return self.models_of(unit) or [model for model in self.state.models if model.unit == unit]

    def units_of(self, seat: int) -> list[Unit]:
        """A seat's units that are on the table."""
        return [unit for unit in self.state.units if unit.side == seat and unit.id in self._rosters]

    def yet_to_act(self, seat: int) -> list[Unit]:
        return [unit for unit in self.units_of(seat) if not unit.acted]

    def side_of(self, model: Model) -> int | str:
        """In a fight, a follower is on its leader's side."""
        neutral = self.neutrals.get(model.unit) if model.side == NEUTRAL else None
        return self.units[neutral.leader].side if neutral and neutral.leader else model.side

    def friends_of(self, side: int | str) -> Container[str]:
        """The units of another `side` that are no foes: teammates', followers, or other neutrals."""
        if not self.book.has_scenario:
            return NO_FRIENDS
        if side not in self._friends:
            self._friends[side] = self._find_friends(side)
        return self._friends[side]

    def _find_friends(self, side: int | str) -> set[str]:
        if isinstance(side, str):
            return {model.unit for model in self.state.models if model.is_neutral}
        units = {unit.id for unit in self.state.units if unit.side in self.book.side_of(side)}
        return units | {each.id for each in self.state.neutrals if each.leader in units}

    def foes_among(self, bases: Iterable[Disc], side: int | str) -> list[Disc]:
        models, friends = self.bases, self.friends_of(side)
        return [base for base in bases if (model := models[base]).side != side and model.unit not in friends]

    def near_models(self, shape: Shape) -> list[Model]:
        """Those that may touch it."""
        return [self.bases[base] for base in near(self.bases, shape.centre, shape.reach)]

    def foes_at(self, side: int | str, at: Point, radius: float) -> list[Model]:
        """The models of other sides that a base would touch there."""
        close = self.foes_among(near(self.bases, at, radius + CONTACT), side)
        return [self.bases[base] for base in close if base.gap(at, radius) <= CONTACT]

    @cached_property
    def _contacts(self) -> Mapping[Disc, Sequence[Disc]]:
        return contacts(self.bases, self._earlier_contacts)

    @cached_property
    def _touching(self) -> dict[str, list[Model]]:
        """By the id of each model that fights. Its foes come in the order of the state."""
        fighting = [base for base in self.bases if self._contacts[base]]
        found = {}
        for base in fighting:
            model = self.bases[base]
            if foes := self.foes_among(self._contacts[base], self.side_of(model)):
                found[model.id] = [self.bases[each] for each in sorted(foes, key=fighting.index)]
        return found

    def touching(self, model: Model) -> Sequence[Model]:
        return self._touching.get(model.id, ())

    def touched_by(self, models: Iterable[Model]) -> list[Model]:
        touching = self._touching
        return list({foe.id: foe for model in models for foe in touching.get(model.id, ())}.values())

    def engaged(self, unit: str) -> bool:
        return unit in self._engaged

    @cached_property
    def _engaged(self) -> set[str]:
        return {each.unit for each in self.state.models if each.id in self._touching and not each.is_neutral}
