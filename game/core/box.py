"""What is in a game's box: all that the menu and the file readers must know before a game starts."""

from collections.abc import Callable, Mapping

from msgspec import Struct, field

from game.core.conditions import SHARED_COUNTS
from game.core.effects import Component, EffectKind
from game.core.events import RULE_EVENTS, UNHEARD, Event


class ComponentKind(Struct, frozen=True):
    """One `[[table]]` of a house-rules file.

    `counted_by` names the option that holds a count for each of them; such a type has a `count` field.
    `from_name` makes one that a name alone describes, such as GET's `LS+1`.
    """

    table: str
    type: type[Component]
    counted_by: str | None = None
    from_name: Callable[[str], Component | None] | None = None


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
    of name that may follow it in a ban, if any. `has_units` says that filters apply.
    """

    name: str
    fewest_seats: int
    most_seats: int
    options: type[Struct] = NoOptions
    tile_classes: tuple[str, ...] = ()
    object_classes: tuple[str, ...] = ()
    components: tuple[ComponentKind, ...] = ()
    shipped: tuple[str, ...] = ()
    effects: Mapping[str, EffectKind] = field(default_factory=dict)
    event_types: tuple[type[Event], ...] = RULE_EVENTS
    own_counts: tuple[str, ...] = ()
    own_verbs: Mapping[str, str] = field(default_factory=dict)
    has_units: bool = False
    seat_files: SeatFiles | None = None

    @property
    def events(self) -> tuple[str, ...]:
        return tuple(each.type for each in self.event_types if each.type not in UNHEARD)

    @property
    def counts(self) -> tuple[str, ...]:
        return (*self.own_counts, *SHARED_COUNTS) if self.own_counts else ()

    @property
    def verbs(self) -> dict[str, str]:
        return {**self.own_verbs, "act": "actions", "pick": ""} if self.own_verbs else {}

    def event_type(self, name: str) -> type[Event]:
        return next(each for each in self.event_types if each.type == name)
