"""The colours that tell the seats apart, on the table and on paper. No rule reads them."""

import colorsys
from collections.abc import Sequence
from math import dist
from typing import NamedTuple

FULL = 255
LEAST_DISTANCE = 90
"""Between two seats' colours, in red, green and blue from 0 to 255."""
BRIGHTEST_UNDER_WHITE = 135
LUMA = (0.299, 0.587, 0.114)
PALE, DEEP, WASH = 0.78, 0.2, 0.92
"""Lightnesses."""


class Colours(NamedTuple):
    """White letters can be read on `strong`. `wash` is a ground on paper."""

    main: str
    strong: str
    pale: str
    deep: str
    wash: str


NOBODY = Colours("#F3EBD3", "#5E6068", "#F3EBD3", "#2A241E", "#FBFAF3")
STOCK: dict[int | None, Colours] = {
    0: Colours("#2F74CC", "#2F74CC", "#8DBBF5", "#17305A", "#DCE9F9"),
    1: Colours("#C23A30", "#C23A30", "#F59A8C", "#57191A", "#FAE0DC"),
    2: Colours("#A043C0", "#8E3BAB", "#E0A6F5", "#431A54", "#EFDFF7"),
    3: Colours("#0E9C86", "#0C8A76", "#7BE8D2", "#0B423A", "#D5F0EA"),
    None: NOBODY,
}
"""By seat."""


def _parts(colour: str) -> list[int]:
    digits = colour.removeprefix("#")
    return list(bytes.fromhex(digits if len(digits) > len("rgb") else "".join(2 * each for each in digits)))


def _written(parts: Sequence[float]) -> str:
    return "#" + bytes(map(round, parts)).hex().upper()


def shades_of(colour: str) -> Colours:
    parts = _parts(colour)
    hue, _, saturation = colorsys.rgb_to_hls(*(each / FULL for each in parts))
    brightness = sum(share * each for share, each in zip(LUMA, parts, strict=True))
    strong = [each * BRIGHTEST_UNDER_WHITE / max(brightness, BRIGHTEST_UNDER_WHITE) for each in parts]
    shades = (colorsys.hls_to_rgb(hue, lightness, saturation) for lightness in (PALE, DEEP, WASH))
    pale, deep, wash = (_written([each * FULL for each in shade]) for shade in shades)
    return Colours(_written(parts), _written(strong), pale, deep, wash)


def colours_of(wanted: Sequence[str]) -> dict[int | None, Colours]:
    """`wanted` has each army's colour, or no text. A seat that would look like another takes a stock one."""
    given: dict[int | None, Colours] = {}

    def distance(colours: Colours) -> float:
        """From the nearest that is given, as far as that matters."""
        gaps = (dist(_parts(colours.main), _parts(each.main)) for each in given.values())
        return min([LEAST_DISTANCE, *gaps])

    for seat, colour in enumerate(wanted):
        if colour and distance(shades_of(colour)) == LEAST_DISTANCE:
            given[seat] = shades_of(colour)
    left = [seat for seat in range(len(wanted)) if seat not in given]
    spare = [each for each in STOCK.values() if each != NOBODY]
    for seat in sorted(left, key=lambda each: -distance(STOCK[each])):
        given[seat] = max([STOCK[seat], *spare], key=distance)
    return STOCK | given
