"""The vocabulary in which cards, tiles, abilities, spells and house rules say what they do.

Each game declares its own effects, beside the few that all games share.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

from msgspec import Meta, Struct, ValidationError, convert, field, to_builtins
from msgspec.structs import asdict

from game.core.conditions import Conditions, Filter
from game.core.messages import Message, Wording, in_both_languages, say
from game.core.names import snake_case

if TYPE_CHECKING:
    from game.core.words import Words

LONGEST_CHAIN = 100
"""A step stops running effects after this many, and emits `chain_stopped`."""
USUAL_COUNTS = (1, 20)
LARGEST_COUNTER = 1_000_000

ROLL, ADD, SET, LATER, CHOOSE, SAY = SHARED_EFFECTS = ("roll", "add", "set", "later", "choose", "say")
THAT = "that"
NAMED_DETAILS = {
    "card": "cards",
    "tile": "tiles",
    "neutral": "neutrals",
    "reserve": "reserves",
    "at": "objects",
    "what": "objects",
}
"""An effect's own key of one of these names holds a name of that kind, or nothing."""

Run = TypeVar("Run", bound=Callable[..., None])


class Effect(Struct, frozen=True, omit_defaults=True):
    """One entry of a `do` list. `details` holds the keys that are its kind's own.

    `outcomes` belongs to `roll`, `do` to `later`, and `options` to `choose`. `count_of` names a count that
    stands for `count`, perhaps after a minus sign.
    """

    effect: str
    who: str = "self"
    count: int = 1
    outcomes: "tuple[tuple[Effect, ...], ...]" = ()
    details: dict[str, Any] = field(default_factory=dict)
    count_of: str = ""
    conditions: Conditions = field(default=(), name="if")
    do: "tuple[Effect, ...]" = ()
    options: "tuple[Choice, ...]" = ()
    which: str = ""
    units: Filter | None = None
    among: Filter | None = None

    @property
    def branches(self) -> "tuple[tuple[Effect, ...], ...]":
        """The lists of effects that it could lead to."""
        return (*self.outcomes, self.do, *(each.do for each in self.options))


class Choice(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One of the `options` of a `choose`. With no label, it is called by its effects."""

    label: str = ""
    label_fr: str = ""
    conditions: Conditions = field(default=(), name="if")
    do: tuple[Effect, ...] = ()

    @property
    def title(self) -> Wording:
        return in_both_languages(self.label, self.label_fr)


class EffectKind(Struct, frozen=True):
    """What a file may write for one effect, and its function. The first of `who` is the default.

    `that` lists the arguments of an event that `which = "that"` can take, the likeliest first.
    `on_units` says that `units` and `among` can aim it. `changes` lists the counts that it may change.
    """

    who: tuple[str, ...] = ("self",)
    counts: tuple[int, int] | None = USUAL_COUNTS
    details: type[Struct] | None = None
    run: Callable[..., None] = lambda *_: None
    that: tuple[str, ...] = ()
    on_units: bool = False
    changes: tuple[str, ...] = ()

    def allows(self, effect: Effect) -> bool:
        low, high = self.counts or (1, 1)
        if effect.who not in self.who or not low <= effect.count <= high:
            return False
        if bool(effect.outcomes) != (effect.effect == ROLL):
            return False
        if self.details is None:
            return not effect.details
        try:
            complete = details_of(convert(effect.details, self.details))
        except ValidationError:
            return False
        return effect.details.keys() == complete.keys()


def details_of(details: Struct) -> dict[str, Any]:
    """An effect's own keys. One that is None has been left out, so a released effect can gain such a key."""
    return {key: value for key, value in to_builtins(details).items() if value is not None}


class CounterDetails(Struct, frozen=True):
    counter: str


class LaterDetails(Struct, frozen=True):
    turns: Annotated[int, Meta(ge=1, le=99)] = 1


class SayDetails(Struct, frozen=True):
    text: Annotated[str, Meta(min_length=1)]
    text_fr: str = ""


class Effects(dict[str, EffectKind]):
    """A game's effects by name. A new one is a function under `add`, and its text `GAME-effect-NAME`."""

    @classmethod
    def shared(cls, seats: tuple[str, ...], has_units: bool = False) -> "Effects":
        """Those of every game, which the engine runs. `seats` are the game's words for `who`."""
        counter = EffectKind(
            who=(*seats, "target") if has_units else seats,
            counts=(-LARGEST_COUNTER, LARGEST_COUNTER),
            details=CounterDetails,
            that=("unit",) if has_units else (),
            on_units=has_units,
        )
        return cls(
            {
                ROLL: EffectKind(counts=None),
                ADD: counter,
                SET: counter,
                LATER: EffectKind(seats, None, LaterDetails),
                CHOOSE: EffectKind(seats, None),
                SAY: EffectKind(counts=None, details=SayDetails),
            }
        )

    def add(
        self,
        who: tuple[str, ...] = ("self",),
        counts: tuple[int, int] | None = USUAL_COUNTS,
        details: type[Struct] | None = None,
        *,
        that: tuple[str, ...] = (),
        on_units: bool = False,
        changes: tuple[str, ...] = (),
    ) -> Callable[[Run], Run]:
        def declare(run: Run) -> Run:
            self[run.__name__] = EffectKind(who, counts, details, run, that, on_units, changes)
            for name in SHARED_EFFECTS:  # They are listed last.
                self[name] = self.pop(name)
            return run

        return declare


class Component(Struct, frozen=True, kw_only=True):
    """A card, tile, ability or spell. With no label, it is called by the text `GAME-name-NAME`."""

    name: str
    label: str = ""
    label_fr: str = ""
    do: tuple[Effect, ...] = ()

    def description(self, words: "Words") -> Message:
        """What it does, after how it is used if its type has the text `GAME-use-TYPE`."""
        effects = words.effects(self.do)
        keys = {key: value for key, value in asdict(self).items() if isinstance(value, str | int | float)}
        use = f"{words.game}-use-{snake_case(type(self).__name__)}"
        return say(use, **keys, effects=effects, fallback=effects)


def all_effects(effects: Iterable[Effect]) -> Iterator[Effect]:
    """The effects, and all that they could lead to."""
    for each in effects:
        yield each
        if each.outcomes or each.do or each.options:
            for branch in each.branches:
                yield from all_effects(branch)


def conditions_of(effects: Iterable[Effect]) -> Conditions:
    """Those of the effects, of their options, and of all that they could lead to."""
    holders = (holder for each in all_effects(effects) for holder in (each, *each.options))
    return tuple(condition for holder in holders for condition in holder.conditions)  # type: ignore[attr-defined]
