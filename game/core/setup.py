"""Everything that is settled before the first roll: seats, options, level and components."""

from collections.abc import Sequence
from typing import Any, TypeVar

from msgspec import Struct, field
from msgspec.structs import astuple, replace

from game.core.effects import Component
from game.core.house_rules import Counter, Rule
from game.core.level import Level
from game.core.messages import Wording, in_both_languages, say
from game.core.teams import teams_in

S = TypeVar("S", bound=Struct)

HUMAN = "human"


class Seat(Struct, frozen=True):
    """`kind` is `human` or a bot's level. A seat with no name is called by its number or its level."""

    kind: str = HUMAN
    name: str = ""

    @property
    def is_human(self) -> bool:
        return self.kind == HUMAN


def seat_name(seat: Seat, index: int) -> Wording:
    return seat.name or say("core-player" if seat.is_human else "core-bot", number=index + 1)


def name_among(seats: Sequence[Seat], index: int) -> Wording:
    """Among people, a bot goes by its level, as it does in the scores, unless another has that level too."""
    seat, kinds = seats[index], [each.kind for each in seats]
    if seat.name or seat.is_human or HUMAN not in kinds or kinds.count(seat.kind) > 1:
        return seat_name(seat, index)
    return say(f"ui-bot-{seat.kind}", fallback=seat_name(seat, index))


class ScenarioPart(Struct, frozen=True):
    """What a level's scenario brought to a set-up, which is therefore no house rule.

    `options` are as the scenario left them. `names` are its counters, rules, components and the options
    that it sets, as `TABLE.NAME`.
    """

    options: Struct
    names: tuple[str, ...] = ()

    def has(self, table: str, name: str) -> bool:
        return f"{table}.{name}" in self.names


class Brought(Struct, frozen=True):
    """Whose a rule, a counter or a component of a seat's file is, and what that file calls it."""

    seats: tuple[int, ...]
    written: str


class Setup(Struct, frozen=True, kw_only=True):
    """`components` is by table name. `seat_files` has each seat's army or character, if any.

    `pictures` has the bytes of the files that either names in a `picture`, but for any that cannot be shown.
    `brought` says, by `TABLE.NAME`, which rules, counters and components come from the seats' files.
    `learnt` has what the trainer has learnt for the game's bots, by part. No rule reads it, nor is it saved.
    """

    game: str
    seats: tuple[Seat, ...]
    options: Struct
    level: Level
    components: dict[str, tuple[Component, ...]] = field(default_factory=dict)
    seat_files: tuple[Struct | None, ...] = ()
    declared: dict[str, tuple[Struct, ...]] = field(default_factory=dict)
    counters: tuple[Counter, ...] = ()
    rules: tuple[Rule, ...] = ()
    scenario: ScenarioPart | None = None
    rules_name: str = ""
    rules_name_fr: str = ""
    pictures: dict[str, bytes] = field(default_factory=dict)
    brought: dict[str, Brought] = field(default_factory=dict)
    learnt: dict[str, Any] = field(default_factory=dict)

    def seats_with(self, table: str, name: str) -> tuple[int, ...] | None:
        """None for what is everybody's."""
        brought = self.brought.get(f"{table}.{name}")
        return brought.seats if brought else None

    def is_for(self, seat: int, table: str, name: str) -> bool:
        return seat in (self.seats_with(table, name) or (seat,))

    def name_for(self, seat: int, table: str, written: str) -> str:
        """What a seat's file calls so may go by another name, if that one was taken."""
        own = (key for key, each in self.brought.items() if seat in each.seats and each.written == written)
        return next((key.partition(".")[2] for key in own if key.startswith(f"{table}.")), written)

    def without_abilities(self) -> "Setup":
        """The seats' files still hold theirs."""
        if not self.brought:
            return self

        def shared(table: str, things: tuple[Any, ...]) -> tuple[Any, ...]:
            return tuple(each for each in things if self.seats_with(table, each.name) is None)

        components = {table: shared(table, each) for table, each in self.components.items()}
        counters, rules = shared("counters", self.counters), shared("rules", self.rules)
        return replace(self, components=components, counters=counters, rules=rules, brought={})

    @property
    def triggers(self) -> tuple[Rule, ...]:
        return tuple(each for each in self.rules if each.kind == "trigger")

    @property
    def rules_title(self) -> Wording:
        return in_both_languages(self.rules_name, self.rules_name_fr)

    @property
    def teams(self) -> tuple[int, ...]:
        """Each seat's team. A seat that the option `teams` does not reach plays alone."""
        listed: tuple[int, ...] = teams_in(self.options)[: len(self.seats)]
        return (*listed, *(-1 - seat for seat in range(len(listed), len(self.seats))))

    def team_of(self, seat: int) -> int | None:
        """None for a seat that plays alone, as all do without the option."""
        team = self.teams[seat]
        return team if team >= 0 else None

    def team(self, seat: int) -> list[int]:
        """The seat, and its teammates."""
        teams = self.teams
        return [other for other, team in enumerate(teams) if team == teams[seat]]

    def opponents(self, seat: int) -> list[int]:
        teams = self.teams
        return [other for other, team in enumerate(teams) if team != teams[seat]]

    def all_components(self) -> list[Component]:
        """Those of the tables, and any that they or the seats' files hold, such as an ability."""
        listed = [each for table in self.components.values() for each in table]
        parts = (part for each in (*listed, *self.seat_files) if each for part in astuple(each))
        return listed + [each for each in parts if isinstance(each, Component)]

    def options_as(self, options_type: type[S]) -> S:
        assert isinstance(self.options, options_type)
        return self.options

    def components_as(self, table: str, component_type: type[S]) -> dict[str, S]:
        """The components of one table, by name."""
        return {each.name: each for each in self.components[table] if isinstance(each, component_type)}

    def declared_as(self, table: str, entry_type: type[S]) -> tuple[S, ...]:
        return tuple(each for each in self.declared.get(table, ()) if isinstance(each, entry_type))

    def seat_file_as(self, seat: int, file_type: type[S]) -> S | None:
        found = self.seat_files[seat] if seat < len(self.seat_files) else None
        return found if isinstance(found, file_type) else None

    def seat_name(self, seat: int) -> Wording:
        return name_among(self.seats, seat)

    def rule_title(self, name: str) -> Wording:
        return next((each.title for each in self.rules if each.name == name), name)

    def component_name(self, component: Component) -> Wording:
        """Its own label, or the translated name of a shipped one, or else its bare name."""
        label = in_both_languages(component.label, component.label_fr)
        return label or say(f"{self.game}-name-{component.name}", fallback=component.name)
