"""Which miniature stands for a unit, and its picture in an army's colours."""

import re
import tomllib
from functools import cache, lru_cache
from io import BytesIO

import pygame
from pygame import Surface

from game.core.names import plain
from game.files.folders import ASSETS
from game.rules.skirmish.armies import Profile
from game.rules.skirmish.colours import STOCK, Colours
from game.ui.paint.cache import cached

FOLDER = "skirmish/figures"
LARGE, HUGE, FAST = 3, 4, 15
"""Two Sizes, and a Move in centimetres."""
WILD = Colours("#9A7648", "#7A6A56", "#D8BC8A", "#4A3A2A", "#FBFAF3")
"""What neutrals wear."""


@cache
def _by_name() -> dict[str, dict[str, list[str]]]:
    return tomllib.loads((ASSETS / "art" / FOLDER / "figures.toml").read_text(encoding="utf-8"))


def _role_of(profile: Profile) -> str:
    """A unit that was given no role has `sword`, so its profile says more."""
    if profile.role != "sword":
        return profile.role
    signs = {
        "cannon": profile.artillery,
        "priest": profile.casts == "miracle",
        "mage": profile.casts == "spell",
        "giant": profile.size >= HUGE,
        "horse": profile.size >= LARGE and profile.move >= FAST,
        "claw": profile.size >= LARGE,
        "scout": profile.scout,
        "bow": profile.weapon is not None,
    }
    return next((role for role, shows in signs.items() if shows), profile.role)


@lru_cache(maxsize=256)
def figure_of(profile: Profile) -> str:
    role, words = _role_of(profile), re.findall(r"[^\W_]+", plain(profile.name))
    for figure, starts in _by_name().get(role, {}).items():
        if any(word.startswith(tuple(starts)) for word in words):
            return figure
    if role == "claw" and profile.size >= LARGE:
        return "troll"
    return "ranger" if role == "scout" and profile.weapon else role


@cached
def painted(name: str, colours: Colours, size: int) -> Surface:
    """`name` is that of a drawing of `assets/art`."""
    paints = {STOCK[0].main: colours.main, STOCK[0].pale: colours.pale, STOCK[0].deep: colours.deep}
    drawing = (ASSETS / "art" / f"{name}.svg").read_text(encoding="utf-8")
    drawing = re.sub("|".join(paints), lambda found: paints[found[0]], drawing)
    return pygame.image.load_sized_svg(BytesIO(drawing.encode()), (size, size)).convert_alpha()
