"""The vocabulary in which cards, tiles, abilities and spells are written. Each game runs its own effects."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from msgspec import Struct, ValidationError, convert, field
from msgspec.structs import asdict

from game.core.chance import Chance
from game.core.events import Event
from game.core.messages import Message, say, sentences

LONGEST_CHAIN = 100
"""A step stops running effects after this many, and emits `chain_stopped`."""
CHAIN_STOPPED = "chain_stopped"


class Effect(Struct, frozen=True, omit_defaults=True):
    """One entry of a `do` list. `outcomes` belongs to `roll`; `details` holds a game's own keys."""

    effect: str
    who: str = "self"
    count: int = 1
    outcomes: "tuple[tuple[Effect, ...], ...]" = ()
    details: dict[str, Any] = field(default_factory=dict)


class EffectKind(Struct, frozen=True):
    """What a file may write for one effect. The first of `who` is the default."""

    who: tuple[str, ...] = ("self",)
    counts: tuple[int, int] | None = (1, 20)
    details: type[Struct] | None = None

    def allows(self, effect: Effect) -> bool:
        low, high = self.counts or (1, 1)
        if effect.who not in self.who or not low <= effect.count <= high:
            return False
        if bool(effect.outcomes) != (effect.effect == "roll"):
            return False
        if self.details is None:
            return not effect.details
        try:
            convert(effect.details, self.details)
        except ValidationError:
            return False
        return effect.details.keys() == set(self.details.__struct_fields__)


ROLL = EffectKind(counts=None)


class Component(Struct, frozen=True, kw_only=True):
    """A card, tile, ability or spell. With no label, it is called by the text `GAME-name-NAME`."""

    name: str
    label: str = ""
    do: tuple[Effect, ...] = ()


def rolled(effect: Effect, chance: Chance, purpose: str) -> tuple[int, tuple[Effect, ...]]:
    """Throw the die of a `roll`, which has a face for each outcome. Returns the face and its effects."""
    face = chance.die(purpose, len(effect.outcomes))
    return face, effect.outcomes[face - 1]


def chain_stopped(seat: int, source: str) -> Event:
    """`source` names the house rule or the component that is to blame."""
    return Event(CHAIN_STOPPED, {"seat": seat, "source": source, "limit": LONGEST_CHAIN})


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
        follows_roll = each.effect == "roll"
    return sentences(parts or [say("core-no-effect")])


def _describe(game: str, effect: Effect, in_rule: bool, options: Struct | None) -> Message:
    if effect.effect != "roll":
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
