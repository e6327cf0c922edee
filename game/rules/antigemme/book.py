"""All that stays the same through a battle: options, layout, profiles and spells."""

from game.core.geometry import cm
from game.core.messages import Wording
from game.core.names import plain
from game.core.setup import Setup
from game.rules.antigemme.armies import INFANTRY, Army, Profile, unit_id
from game.rules.antigemme.layout import Layout
from game.rules.antigemme.options import Options
from game.rules.antigemme.spells import Spell
from game.rules.antigemme.state import COLUMN_IDS, PUPPET, PUPPET_UNITS, SEATS, Column, State, Unit


class Book:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.options = options = setup.options_as(Options)
        self.layout = Layout(setup.level, options)
        self.spells = {plain(name): spell for name, spell in setup.components_as("spells", Spell).items()}
        self.triggers = setup.indexed_triggers()
        # One army alone is played by both seats.
        self.armies = [setup.seat_file_as(seat, Army) or setup.seat_file_as(0, Army) for seat in SEATS]
        self.profiles: dict[str, Profile] = {}
        self.units = tuple(
            self._enlist(seat, profile)
            for seat, army in enumerate(self.armies)
            for profile in (army.units if army else ())
        )
        self.puppet = Profile(
            name=PUPPET,
            base=options.puppet_base,
            size=options.puppet_size,
            move=options.puppet_move,
            dice=options.puppet_dice,
            attack=options.puppet_attack,
            strength=options.puppet_strength,
            defence=options.puppet_defence,
            resilience=options.puppet_resilience,
            health=options.puppet_health,
            cost=0,
        )

    def _enlist(self, seat: int, profile: Profile) -> Unit:
        name = unit_id(profile.name, {*self.profiles, *COLUMN_IDS, PUPPET, *PUPPET_UNITS})
        self.profiles[name] = profile
        bases = (cm(profile.base / 2),) * profile.models
        return Unit(name, seat, bases, profile.move, profile.power * profile.models)

    def bare_table(self) -> State:
        """The battlefield before anyone deploys."""
        layout = self.layout
        columns = tuple(Column(column.at, self.options.column_ps) for column in layout.columns)
        return State(table=layout.table, terrain=layout.terrain, columns=columns, units=self.units)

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

    def column_size(self, index: int) -> int:
        drawn = self.layout.columns
        return drawn[index].size if index < len(drawn) else self.options.column_size

    @property
    def manual(self) -> bool:
        return self.options.combat == "manual"
