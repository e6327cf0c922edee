"""All that stays the same through a battle: options, layout, profiles and spells."""

from collections.abc import Mapping
from typing import ClassVar

from game.core.effects import EffectKind
from game.core.geometry import cm
from game.core.messages import Wording
from game.core.names import plain
from game.core.setup import Setup
from game.rules.skirmish.armies import INFANTRY, Army, Profile, Spell, unit_id
from game.rules.skirmish.layout import Layout
from game.rules.skirmish.options import Options
from game.rules.skirmish.state import SEATS, State, Unit


class Book:
    unit_type: ClassVar[type[Unit]] = Unit
    reserved_ids: ClassVar[tuple[str, ...]] = ()
    """The ids of the scenario's pieces, which no unit may take."""

    def __init__(self, setup: Setup, layout: Layout) -> None:
        self.setup = setup
        self.options = setup.options_as(Options)
        self.layout = layout
        self.terms = layout.terms
        self.effects: Mapping[str, EffectKind] = {}
        """The game sets these, since their functions need a book."""
        self.spells = {plain(name): spell for name, spell in setup.components_as("spells", Spell).items()}
        # One army alone is played by both seats.
        self.armies = [setup.seat_file_as(seat, Army) or setup.seat_file_as(0, Army) for seat in SEATS]
        self.profiles: dict[str, Profile] = {}
        self.units = tuple(
            self._enlist(seat, profile)
            for seat, army in enumerate(self.armies)
            for profile in (army.units if army else ())
        )

    def _enlist(self, seat: int, profile: Profile) -> Unit:
        name = unit_id(profile.name, {*self.profiles, *self.reserved_ids})
        self.profiles[name] = profile
        bases = (cm(profile.base / 2),) * profile.models
        return self.unit_type(name, seat, bases, profile.move, profile.power * profile.models)

    def bare_table(self) -> State:
        """The battlefield before anyone deploys."""
        return State(table=self.layout.table, terrain=self.layout.terrain, units=self.units)

    def profile(self, unit: str) -> Profile:
        return self.profiles.get(unit, INFANTRY)

    def unit_name(self, unit: str) -> Wording:
        return self.profiles[unit].label if unit in self.profiles else unit

    def spells_of(self, unit: str) -> dict[str, Spell]:
        """What a unit can cast, by the name that the notation uses."""
        profile = self.profile(unit)
        if profile.spells:
            return {name: self.spells[name] for name in map(plain, profile.spells) if name in self.spells}
        return {name: spell for name, spell in self.spells.items() if spell.kind == profile.casts}

    @property
    def manual(self) -> bool:
        return self.options.combat == "manual"
