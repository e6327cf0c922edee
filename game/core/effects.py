"""The vocabulary in which cards, tiles, abilities and spells are written. Each game declares its own."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, TypeVar

from msgspec import Struct, ValidationError, convert, field
from msgspec.structs import asdict

from game.core.messages import Message, say, sentences

LONGEST_CHAIN = 100
"""A step stops running effects after this many, and emits `chain_stopped`."""
ROLL = "roll"
"""The effect that every game has: a die with a face for each of its `outcomes`."""
USUAL_COUNTS = (1, 20)

Run = TypeVar("Run", bound=Callable[..., None])


class Effect(Struct, frozen=True, omit_defaults=True):
    """One entry of a `do` list. `outcomes` belongs to `roll`; `details` holds a game's own keys."""

    effect: str
    who: str = "self"
    count: int = 1
    outcomes: "tuple[tuple[Effect, ...], ...]" = ()
    details: dict[str, Any] = field(default_factory=dict)


class EffectKind(Struct, frozen=True):
    """What a file may write for one effect, and its function. The first of `who` is the default."""

    who: tuple[str, ...] = ("self",)
    counts: tuple[int, int] | None = USUAL_COUNTS
    details: type[Struct] | None = None
    run: Callable[..., None] = lambda *_: None

    def allows(self, effect: Effect) -> bool:
        low, high = self.counts or (1, 1)
        if effect.who not in self.who or not low <= effect.count <= high:
            return False
        if bool(effect.outcomes) != (effect.effect == ROLL):
            return False
        if self.details is None:
            return not effect.details
        try:
            convert(effect.details, self.details)
        except ValidationError:
            return False
        return effect.details.keys() == set(self.details.__struct_fields__)


class Effects(dict[str, EffectKind]):
    """A game's effects by name. A new one is a function under `add`, and its text `GAME-effect-NAME`."""

    def add(
        self,
        who: tuple[str, ...] = ("self",),
        counts: tuple[int, int] | None = USUAL_COUNTS,
        details: type[Struct] | None = None,
    ) -> Callable[[Run], Run]:
        def declare(run: Run) -> Run:
            self[run.__name__] = EffectKind(who, counts, details, run)
            self[ROLL] = self.pop(ROLL, EffectKind(counts=None))  # It is listed last.
            return run

        return declare


class Component(Struct, frozen=True, kw_only=True):
    """A card, tile, ability or spell. With no label, it is called by the text `GAME-name-NAME`."""

    name: str
    label: str = ""
    do: tuple[Effect, ...] = ()


def all_effects(effects: Iterable[Effect]) -> Iterator[Effect]:
    """The effects, and those that their rolls could lead to."""
    for each in effects:
        yield each
        for outcome in each.outcomes:
            yield from all_effects(outcome)


def odd_effect(effects: Iterable[Effect], kinds: Mapping[str, EffectKind]) -> Effect | None:
    """The first of the effects, or of their outcomes, that no file could have written."""
    for each in all_effects(effects):
        if each.effect not in kinds or not kinds[each.effect].allows(each):
            return each
    return None


def describe_effects(
    game: str, effects: Iterable[Effect], in_rule: bool = False, options: Struct | None = None
) -> Message:
    """The effects in sentences, from the texts `GAME-effect-NAME`.

    One that reads differently in a `[[rules]]` table also has the text `GAME-rule-effect-NAME`.
    One that depends on the game's `options` also has `GAME-option-effect-NAME`, for when they are known.
    """
    parts, follows_roll = [], False
    for each in effects:
        described = _describe(game, each, in_rule, options)
        parts.append(say("core-after-roll", effects=described) if follows_roll else described)
        follows_roll = each.effect == ROLL
    return sentences(parts or [say("core-no-effect")])


def _describe(game: str, effect: Effect, in_rule: bool, options: Struct | None) -> Message:
    if effect.effect != ROLL:
        args = {"who": effect.who, "count": effect.count, **effect.details}
        usual = say(f"{game}-effect-{effect.effect}", **args)
        if options is not None:
            usual = say(f"{game}-option-effect-{effect.effect}", fallback=usual, **args, **asdict(options))
        return say(f"{game}-rule-effect-{effect.effect}", fallback=usual, **args) if in_rule else usual
    faces = [
        say("core-roll-face", face=face, effects=describe_effects(game, outcome, in_rule, options))
        for face, outcome in enumerate(effect.outcomes, start=1)
    ]
    return sentences([say("core-roll", faces=len(faces)), *faces])
