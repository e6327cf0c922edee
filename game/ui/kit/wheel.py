"""Turns of the wheel, for whatever moves in whole steps."""

DIGITS = 4
"""Ten tenths must make a step."""


class WholeSteps:
    """A trackpad sends many small fractions of a notch. They add up, until the way changes."""

    def __init__(self) -> None:
        self._left_over = 0.0

    def add(self, steps: float) -> int:
        """The whole steps that are now due."""
        if steps * self._left_over < 0:
            self._left_over = 0.0
        total = self._left_over + steps
        whole = int(round(total, DIGITS))
        self._left_over = total - whole
        return whole
