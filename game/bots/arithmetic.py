"""Arithmetic that gives the same bits on every Python and system, so that a bot's close calls fall alike.

Add floats with `math.fsum`, since `sum` rounds differently from Python 3.12 on.
"""

import math
from collections.abc import Iterable

TRUSTED_DIGITS = 10


def tanh(value: float) -> float:
    """Without the last digits, which depend on the system's C library."""
    return round(math.tanh(value), TRUSTED_DIGITS)


def power(base: float, exponent: float) -> float:
    """Likewise."""
    return round(math.pow(base, exponent), TRUSTED_DIGITS)


def expected(worths: Iterable[tuple[float, float]]) -> float:
    """The average of (likelihood, worth) pairs."""
    return math.fsum([share * worth for share, worth in worths])
