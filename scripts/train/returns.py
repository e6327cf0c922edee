"""The targets of TD(λ), for many games at once."""

from math import ceil, log

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

NEGLIGIBLE = 0.001


def returns(guesses: Floats, results: Floats, is_cut: NDArray[np.bool_], trace: float) -> Floats:
    """What each moment turned out to be worth: its result, or if that is NaN, the moments that follow it.

    `trace` is λ: how much of the next moment's own return counts, in place of its guess. A moment that
    `is_cut` keeps its guess.
    """
    ends = np.where(is_cut, guesses, results)
    goes_on, targets = np.isnan(ends), guesses
    for _ in range(ceil(log(NEGLIGIBLE, trace))):
        targets = np.where(goes_on, np.roll(guesses + trace * (targets - guesses), -1), ends)
    return targets
