"""Estimates and their intervals, from a few running sums.

Every figure is a ratio: each game adds `x` to the top and `n` to the bottom. A win rate has `n` of 1, or 0
for a game that does not count. A rate of chases has several to a game, and they are not independent, so
the variance is always taken between games. The sums are whole numbers, so their order changes nothing.
"""

import math
from statistics import NormalDist

from msgspec import Struct

PERCENT = 100
ALPHA = 0.05
FEWEST_TO_TELL = 20
"""With fewer games than this behind a figure, no difference is called clear."""
EXACT_DIGITS = 9
"""Figures that are equal must compare as equal, however their floats were rounded."""
MIXTURE_GAMES = 50
"""It makes an any-time interval tightest at about ten times as many games, where most verdicts come."""


class Sums(Struct):
    """`games` counts those that had a say."""

    games: int = 0
    x: int = 0
    n: int = 0
    xx: int = 0
    xn: int = 0
    nn: int = 0

    def add(self, x: int, n: int) -> None:
        self.games += 1
        self.x += x
        self.n += n
        self.xx += x * x
        self.xn += x * n
        self.nn += n * n

    @property
    def variance(self) -> float:
        """That of the ratio, by the delta method."""
        return covariance(self, self, Products(self.xx, self.xn, self.xn, self.nn))

    @property
    def cautious_variance(self) -> float:
        """As Bonett and Price do for paired rates, it allows for one more game that differs.

        Otherwise a few differing games among many equal ones would seem to prove something.
        """
        return self.variance * self.games / max(self.games - 1, 1) + 1 / self.n**2


class Products(Struct):
    """Sums of products between a game and its twin, which had the same seed in the base."""

    xx: int = 0
    xn: int = 0
    nx: int = 0
    nn: int = 0

    def add(self, x: int, n: int, twin_x: int, twin_n: int) -> None:
        self.xx += x * twin_x
        self.xn += x * twin_n
        self.nx += n * twin_x
        self.nn += n * twin_n


class Estimate(Struct, frozen=True):
    """A value with its 95% interval, and the number of games behind it."""

    value: float
    low: float
    high: float
    games: int

    @property
    def margin(self) -> float:
        return (self.high - self.low) / 2

    def holds(self, value: float) -> bool:
        return self.low <= value <= self.high


def covariance(first: Sums, second: Sums, products: Products) -> float:
    residuals = (
        products.xx * first.n * second.n
        - products.xn * first.n * second.x
        - products.nx * first.x * second.n
        + products.nn * first.x * second.x
    )
    return residuals / (first.n * second.n) ** 2


def normal_quantile(alpha: float) -> float:
    """How many standard errors leave `alpha` outside, on both sides together."""
    return -NormalDist().inv_cdf(alpha / 2)


def student_quantile(alpha: float, freedom: int) -> float:
    """The same for Student's t: exact up to two degrees of freedom, then by Fisher's expansion."""
    if freedom <= 1:
        return 1 / math.tan(math.pi * alpha / 2)
    if freedom == 2:
        return math.sqrt(2 / (alpha * (2 - alpha)) - 2)
    z = normal_quantile(alpha)
    terms = (
        z,
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
        (79 * z**9 + 776 * z**7 + 1482 * z**5 - 1920 * z**3 - 945 * z) / 92160,
    )
    return math.fsum(term / freedom**power for power, term in enumerate(terms))


def any_time_quantile(alpha: float, games: int) -> float:
    """The same for an interval that must hold at every look, however many: Robbins's normal mixture."""
    grown = 1 + max(games, 1) / MIXTURE_GAMES
    return math.sqrt(grown / (grown - 1) * math.log(grown / alpha**2))


def any_time_alpha(alpha: float, games: int) -> float:
    """The risk to give an ordinary interval, for it to hold at every look."""
    return math.erfc(any_time_quantile(alpha, games) / math.sqrt(2))


def rate(sums: Sums, alpha: float = ALPHA) -> Estimate:
    """Wilson's interval, on as many independent trials as the games are worth."""
    if not sums.n:
        return Estimate(0.0, 0.0, 1.0, 0)
    share, variance = sums.x / sums.n, sums.variance
    worth = share * (1 - share) / variance if variance > 0 else sums.games
    trials = min(max(worth, sums.games), sums.n)
    weight = normal_quantile(alpha) ** 2 / trials
    middle = (share + weight / 2) / (1 + weight)
    spread = math.sqrt(weight * share * (1 - share) + weight**2 / 4) / (1 + weight)
    low = 0.0 if sums.x == 0 else middle - spread
    return Estimate(share, low, 1.0 if sums.x == sums.n else middle + spread, sums.games)


def rate_of(hits: int, games: int) -> Estimate:
    return rate(Sums(games, hits, games, hits, hits, games))


def mean(sums: Sums, lowest: float = 0.0) -> Estimate:
    """Student's interval, for a count. One game alone says nothing of the spread, and gets none."""
    if not sums.n:
        return Estimate(0.0, 0.0, 0.0, 0)
    value, freedom = sums.x / sums.n, max(sums.games - 1, 1)
    margin = student_quantile(ALPHA, freedom) * math.sqrt(sums.variance * sums.games / freedom)
    return Estimate(value, max(value - margin, lowest), value + margin, sums.games)


def paired_covariance(variant: Sums, base: Sums, products: Products) -> float:
    """On the scale of `cautious_variance`. Games that are not paired have no products."""
    games = max(variant.games, base.games)
    return covariance(variant, base, products) * games / max(games - 1, 1)


def difference(variant: Sums, base: Sums, shared: float, errors: float) -> Estimate:
    """The variant less the base, give or take so many standard errors. `shared` is their covariance."""
    value = variant.x / variant.n - base.x / base.n
    margin = errors * math.sqrt(max(variant.cautious_variance + base.cautious_variance - 2 * shared, 0.0))
    return Estimate(value, value - margin, value + margin, min(variant.games, base.games))
