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


def difference(variant: Sums, base: Sums, products: Products, alpha: float = ALPHA) -> Estimate:
    """The variant less the base. Games that are not paired have no products.

    As Bonett and Price do for paired rates, it allows for one more game that differs each way, or a few
    differing games among many equal ones would seem to prove something.
    """
    games = min(variant.games, base.games)
    freedom = max(games - 1, 1)
    variance = max(variant.variance + base.variance - 2 * covariance(variant, base, products), 0.0)
    variance = variance * games / freedom + 1 / variant.n**2 + 1 / base.n**2
    value = variant.x / variant.n - base.x / base.n
    margin = student_quantile(alpha, freedom) * math.sqrt(variance)
    return Estimate(value, value - margin, value + margin, games)
