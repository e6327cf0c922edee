"""Our typeface, and for the letters that it lacks, the system's fonts. Those are sought only when needed."""

import re
import unicodedata
import warnings
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple

import pygame
import pygame.freetype

from game.files.folders import ASSETS
from game.ui import theme

SURELY_OURS = re.compile(r"[\x00-\u0148\u014a-\u017f\u2010-\u2027\u202f]*")
"""Latin letters and punctuation, which spares most texts any look-up."""
PREFERRED = (
    *("notosanscjksc", "notosanscjkjp", "wenquanyimicrohei", "dejavusans"),
    *("segoeui", "microsoftyahei", "yugothic", "malgungothic", "nirmalaui", "leelawadeeui"),
    *("pingfang", "hiraginosansgb", "applesdgothicneo", "arialunicode"),
)
"""Plain faces of Linux, Windows and macOS, by pygame's names for them."""
ONLY_BOXES = "lastresort"
"""A font of macOS that claims every letter, and draws each as a box."""
LIGHT_WEIGHTS = (theme.REGULAR, theme.MEDIUM)
MOST_OPEN_FONTS = 64


class Face(NamedTuple):
    """A font's file. `script` is an ISO 15924 code, by which a borrowed font joins and orders its letters."""

    path: str
    script: str = ""


@cache
def own_face(name: str) -> Face:
    return Face(str(ASSETS / "fonts" / f"{name}.otf"))


@lru_cache(MOST_OPEN_FONTS)
def font(face: Face, size: int) -> pygame.Font:
    opened = pygame.Font(face.path, size)
    if face.script:
        from fontTools.unicodedata import script_horizontal_direction

        opened.set_script(face.script)
        if script_horizontal_direction(face.script, "LTR") == "RTL":
            opened.set_direction(pygame.DIRECTION_RTL)
    return opened


def forget_fonts() -> None:
    """Fonts do not outlive pygame.quit."""
    font.cache_clear()


def system_fonts(bold: bool) -> Iterator[str]:
    """A file for each of the system's families, the likeliest to match ours first."""
    with warnings.catch_warnings(action="ignore"):  # pygame warns on a system that cannot list its fonts.
        installed = set(pygame.font.get_fonts()) - {ONLY_BOXES}
    others = sorted(installed - set(PREFERRED), key=lambda name: ("sans" not in name, name))
    for name in (*PREFERRED, *others):
        if name in installed and (path := pygame.font.match_font(name, bold)):
            yield path


def _has_letter(path: str, letter: str) -> bool:
    """`pygame.Font` cannot tell: it measures the box that it would draw."""
    pygame.freetype.init()
    try:
        face = pygame.freetype.Font(path, theme.BODY.size, ucs4=True)
        return face.scalable and face.get_metrics(letter)[0] is not None
    except (OSError, pygame.error):
        return False


@cache
def _borrowed_face(letter: str, bold: bool) -> Face | None:
    """None for a letter that our typeface has, or that no font has."""
    if not letter.isprintable() or _has_letter(own_face(theme.REGULAR).path, letter):
        return None
    from fontTools.unicodedata import script

    return next(
        (Face(path, script(letter)) for path in system_fonts(bold) if _has_letter(path, letter)), None
    )


def _is_attached(letter: str) -> bool:
    """Accents and joiners go with the letter before them."""
    return unicodedata.category(letter) in ("Mn", "Cf")


def in_faces(text: str, name: str) -> list[tuple[str, Face]]:
    """A text in pieces, each with the face to draw it in. `name` is one of our typeface's weights."""
    own = own_face(name)
    if SURELY_OURS.fullmatch(text):
        return [(text, own)]
    faces: list[Face] = []
    for letter in text:
        if faces and _is_attached(letter):
            faces.append(faces[-1])
        else:
            faces.append(_borrowed_face(letter, name not in LIGHT_WEIGHTS) or own)
    # The words of a name must be one piece, to be put in order from right to left.
    for gap in re.finditer(r"(?<=\S) +(?=\S)", text):
        if faces[gap.start() - 1] == faces[gap.end()]:
            faces[gap.start() : gap.end()] = [faces[gap.end()]] * len(gap[0])
    pieces = groupby(zip(text, faces, strict=True), key=lambda pair: pair[1])
    return [("".join(letter for letter, _ in pairs), face) for face, pairs in pieces]
