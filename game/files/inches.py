"""Texts are written in centimetres. This rewrites them for those who use inches.

A length is a number or a variable just before `cm`, or before `×`, `by` or `to` and another length.
A variable called `cm` is one too, as is `limit` in a text that has others.
`{ "cm" }` and `{ "centimetres" }` stay as they are.
"""

import math
import re

CM_PER_INCH = 2.54
INCH_MARK = "″"
PLACES = 2

NUMBER = r"(?<![\w.,$])\d+(?:[.,]\d+)?"
PLACEABLE = r"\{ *(?:NUMBER\()?\$(\w+)(?:,[^{}]*\))? *\}"
AMOUNT = re.compile(rf"{PLACEABLE}|{NUMBER}")
ONE = f"(?:{AMOUNT.pattern})"
SPACE = r'(?:[ \u00a0\u202f]|\{ ?"\\u00a0" ?\})'
LINK = rf"(?:{SPACE}(?:×|by|to|sur|à){SPACE}|{SPACE}?[,;] (?=\{{))"
LENGTHS = re.compile(rf"(?P<amounts>(?:{ONE}{LINK})?{ONE}){SPACE}cm\b")
UNIT = re.compile(r'(?<![\w$"-])(?:\bcm\b(?![\w"-]| *=)|(?:[Aa] )?centim[eè]t(?:re|er)s?\b(?!"))')
WORDS = {
    "en": {"A centimetre": "An inch", "a centimetre": "an inch", "centimetre": "inch"},
    "fr": {"centimètre": "pouce"},
}
PLURALS = {"en": "inches", "fr": "pouces"}


def inches(cm: float) -> float:
    """To the hundredth, but never down to nothing: a base that is too far is so by something."""
    exact = cm / CM_PER_INCH
    places = max(PLACES, -math.floor(math.log10(abs(exact)))) if exact and math.isfinite(exact) else PLACES
    return round(exact, min(places, 2 * PLACES))


def centimetres(typed: float) -> float:
    """To the hundredth that files keep."""
    return round(typed * CM_PER_INCH, PLACES)


def written_inches(cm: str, language: str) -> str:
    """Of a number that is already written out. Anything else comes back as it is."""
    try:
        written = f"{inches(float(cm.replace(',', '.').replace('−', '-'))):g}"
    except ValueError:
        return cm
    return written.replace(".", ",") if language == "fr" else written


def in_inches(source: str, language: str) -> tuple[str, set[str]]:
    """A text's source or a page's, and the variables that must now be given in inches."""
    lengths = {"cm"}

    def amount(found: re.Match[str]) -> str:
        if found[1]:
            lengths.add(found[1])
            return found[0]
        return written_inches(found[0], language) + INCH_MARK

    source, count = LENGTHS.subn(lambda found: AMOUNT.sub(amount, found["amounts"]), source)
    if count:
        lengths.add("limit")
    source = re.sub(PLACEABLE, lambda found: found[0] + INCH_MARK * (found[1] in lengths), source)
    return UNIT.sub(lambda found: _unit(found[0], language), source), lengths


def _unit(written: str, language: str) -> str:
    return WORDS[language].get(written, PLURALS[language])
