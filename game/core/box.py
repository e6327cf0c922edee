"""What is in a game's box: all that the menu and the file readers must know before a game starts."""

from collections.abc import Callable, Mapping

from msgspec import Struct, field
from msgspec.structs import force_setattr, replace

from game.core.conditions import SHARED_COUNTS
from game.core.effects import Component, EffectKind
from game.core.events import RULE_EVENTS, UNHEARD, Event
from game.core.level import Properties, scenario_of


class ComponentKind(Struct, frozen=True):
    """One `[[table]]` of a house-rules file.

    `counted_by` names the option that holds a count for each of them; such a type has a `count` field.
    `from_name` makes one that a name alone describes, such as GET's `LS+1`.
    """

    table: str
    type: type[Component]
    counted_by: str | None = None
    from_name: Callable[[str], Component | None] | None = None


class SheetRows(Struct, frozen=True, kw_only=True):
    """What a spreadsheet is to a game: its rows are the entries of the list `table`, each of that `type`.

    The list is one of components, or else that of a seat's file, which a column `title` may name. Or it is
    `within` each entry of the `Declared` that has this `sheet`, with the keys `sheet`, `pictures`, `back`
    and `at`. A column among the `signs` marks a sheet as this game's. The key `others` takes other columns.
    """

    table: str
    type: type[Struct]
    most: int | None = None
    signs: tuple[str, ...] = ()
    title: str = ""
    within: str = ""
    others: str = ""


class Declared(Struct, frozen=True):
    """A `[[table]]` of a scenario's file whose entries are no components, such as its objectives.

    An entry takes the place of an earlier file's of the same name. If it `is_named`, each must have its own.
    Of two `proportions`, the second follows from the first and the entry's picture when it is left out.
    """

    table: str
    type: type[Struct]
    most: int
    is_named: bool = False
    proportions: tuple[str, str] | None = None
    sheet: SheetRows | None = None


class SeatFiles(Struct, frozen=True):
    """An option that lists a name or a file for each seat, such as `armies`.

    A name is a TOML file in the `folder` of `assets/`, or one of `plain_names`, which need no file.
    `marker` is a top-level key that tells such a file from house rules.
    """

    option: str
    type: type[Struct]
    marker: str
    folder: str | None = None
    plain_names: tuple[str, ...] = ()


class NoOptions(Struct, frozen=True):
    """Those of a game that has none."""


class Box(Struct, frozen=True, kw_only=True):
    """`shipped` lists the files under `assets/` that hold the usual components, as house rules do.

    `events`, `counts` and `verbs` are what a house rule's `on`, `if` and `forbid` may name. The texts
    `GAME-event-TYPE`, `GAME-count-NAME` and `GAME-verb-VERB` explain them. Each verb is listed with the kind
    of name that may follow it in a ban, if any. `has_units` says that filters apply. Each of `named_counts`
    is followed by a dot and a name of that kind.

    `scenario_classes` are read only on a map that has a `scenario`. An object of `point_classes` may be a
    mere point, and one of `line_classes` is a polyline. It takes the files of the games that it `also_reads`.
    """

    name: str
    fewest_seats: int
    most_seats: int
    options: type[Struct] = NoOptions
    tile_classes: tuple[str, ...] = ()
    object_classes: tuple[str, ...] = ()
    scenario_classes: tuple[str, ...] = ()
    point_classes: tuple[str, ...] = ()
    line_classes: tuple[str, ...] = ()
    components: tuple[ComponentKind, ...] = ()
    declared: tuple[Declared, ...] = ()
    also_reads: tuple[str, ...] = ()
    shipped: tuple[str, ...] = ()
    effects: Mapping[str, EffectKind] = field(default_factory=dict)
    event_types: tuple[type[Event], ...] = RULE_EVENTS
    own_counts: tuple[str, ...] = ()
    named_counts: Mapping[str, str] = field(default_factory=dict)
    own_verbs: Mapping[str, str] = field(default_factory=dict)
    has_units: bool = False
    seat_files: SeatFiles | None = None
    sheet: SheetRows | None = None

    def __post_init__(self) -> None:
        for kind in self.declared:
            if kind.sheet:
                force_setattr(self, "sheet", replace(kind.sheet, within=kind.table))

    @property
    def usual_seats(self) -> int:
        """Even a game that may be played alone starts with two."""
        return min(max(self.fewest_seats, 2), self.most_seats)

    @property
    def events(self) -> tuple[str, ...]:
        return tuple(each.type for each in self.event_types if each.type not in UNHEARD)

    @property
    def counts(self) -> tuple[str, ...]:
        return (*self.own_counts, *SHARED_COUNTS) if self.own_counts else ()

    @property
    def verbs(self) -> dict[str, str]:
        return {**self.own_verbs, "act": "actions", "pick": ""} if self.own_verbs else {}

    def classes_on(self, properties: Properties) -> tuple[str, ...]:
        """The classes of object that the rules read, on a map with those properties."""
        return (
            (*self.object_classes, *self.scenario_classes) if scenario_of(properties) else self.object_classes
        )

    def event_type(self, name: str) -> type[Event]:
        return next(each for each in self.event_types if each.type == name)
