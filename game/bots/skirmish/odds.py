"""The chances of each number of wounds: exact for dice that are known, and Poisson's for a guess."""

from collections.abc import Sequence
from functools import lru_cache
from math import exp, fsum
from operator import mul

from game.bots.arithmetic import TRUSTED_DIGITS
from game.core.chance import DIE_FACES
from game.rules.skirmish.attacks import Volley
from game.rules.skirmish.dice import CERTAIN, HOPELESS, Test

MOST_WOUNDS = 12
"""No attack is reckoned to do more."""
MOST_SIXES = 8
"""One die is reckoned to bring no more successes."""

Odds = tuple[float, ...]
"""The chances of 0, 1, 2… wounds or successes. The last entry stands for any more."""


def chance_of(test: Test, dice: int = 1) -> float:
    """Of at least one success."""
    return 1 - odds_of(dice, test, None)[0]


def volley_odds(volley: Volley) -> Odds:
    return odds_of(volley.dice, volley.hit, volley.wound, volley.per_hit)


def odds_of(dice: int, hit: Test | None, wound: Test | None, per_hit: int = 1) -> Odds:
    """Each hit throws `per_hit` dice to wound. A test that is None is passed."""
    return _odds_by_need(dice, hit.need if hit else CERTAIN, wound.need if wound else CERTAIN, per_hit)


@lru_cache(maxsize=1024)
def _odds_by_need(dice: int, to_hit: int, to_wound: int, per_hit: int) -> Odds:
    one_hit = _repeated(_one_die(to_wound), per_hit)
    rows = [
        [chance * each for each in _repeated(one_hit, hits)] for hits, chance in enumerate(_one_die(to_hit))
    ]
    return _repeated(_capped([fsum(each) for each in zip(*rows, strict=True)]), dice)


def _one_die(need: int) -> Odds:
    """A six succeeds, and is thrown again (B3)."""
    if need in (CERTAIN, HOPELESS):
        return _capped([0.0, 1.0] if need == CERTAIN else [1.0])
    chances = [(need - 1) / DIE_FACES]
    chances.append((DIE_FACES - need + chances[0]) / DIE_FACES)
    while len(chances) <= MOST_SIXES:
        chances.append(chances[-1] / DIE_FACES)
    chances[-1] += 1 - fsum(chances)
    return _capped(chances)


@lru_cache(maxsize=1024)
def _repeated(once: Odds, times: int) -> Odds:
    if times <= 1:
        return once if times == 1 else _capped([1.0])
    first, second = _repeated(once, times // 2), _repeated(once, times - times // 2)
    return _capped([fsum(map(mul, first, second[total::-1])) for total in range(MOST_WOUNDS)])


def _capped(chances: list[float]) -> Odds:
    short = (chances + [0.0] * MOST_WOUNDS)[:MOST_WOUNDS]
    return (*short, max(1 - fsum(short), 0.0))


def weighed(by_wounds: Sequence[float], chances: Odds) -> float:
    """The worth to expect, where the last entry of `by_wounds` stands for any more wounds."""
    return fsum([*map(mul, by_wounds, chances), by_wounds[-1] * fsum(chances[len(by_wounds) :])])


@lru_cache(maxsize=4096)
def odds(mean: float, most: int) -> Odds:
    """When only the mean is guessed at. Dice that add dice come close to Poisson's law."""
    chances, chance = [], round(exp(-mean), TRUSTED_DIGITS)
    for count in range(most):
        chances.append(chance)
        chance *= mean / (count + 1)
    return (*chances, max(1 - fsum(chances), 0.0))


def expected(by_wounds: Sequence[float], mean: float) -> float:
    return fsum(map(mul, by_wounds, odds(mean, len(by_wounds) - 1)))
