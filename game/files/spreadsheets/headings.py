"""Which key a heading stands for, and which row of a sheet holds the headings."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache
from statistics import median_low

from game.files.folders import ASSETS
from game.files.toml.converter import NUMBER
from game.files.toml.reader import read_toml

FRENCH_SUFFIX = "_fr"
ROWS_SEARCHED = 30
LONGEST_HEADING = 120
UNIT = re.compile(r"[(\[](cm|pa)[)\]]\s*$", re.IGNORECASE)


def folded(heading: str) -> str:
    """The form in which two spellings of a heading are equal."""
    letters = unicodedata.normalize("NFKD", UNIT.sub("", heading[:LONGEST_HEADING]).casefold())
    return "".join(each for each in letters if each.isalnum())


@cache
def _other_headings() -> dict[str, list[str]]:
    listed: dict[str, list[str]] = read_toml(ASSETS / "spreadsheets" / "headings.toml").value
    in_french = {key + FRENCH_SUFFIX: [f"{each} fr" for each in others] for key, others in listed.items()}
    return in_french | listed


def french_heading(key: str) -> str:
    return _other_headings().get(key, [key])[0]


def keys_of_headings(headings: Sequence[str], keys: Iterable[str]) -> dict[int, str]:
    """By column. Of two headings for one key, such as `name` and `title`, the likelier has it."""
    columns = {folded(heading): column for column, heading in reversed(list(enumerate(headings)))}
    found: dict[int, str] = {}
    for key in keys:
        spellings = map(folded, (key, *_other_headings().get(key, ())))
        column = next((columns[each] for each in spellings if each in columns), None)
        if column is not None:
            found.setdefault(column, key)
    return dict(sorted(found.items()))


@cache
def _all_spellings() -> frozenset[str]:
    return frozenset(folded(each) for key, others in _other_headings().items() for each in (key, *others))


def known_headings(row: Sequence[str]) -> int:
    """How many of its cells are headings that some game knows."""
    return len(_all_spellings().intersection(map(folded, row)))


def filled(row: Sequence[str]) -> int:
    return sum(map(bool, row))


def heading_row(rows: Sequence[Sequence[str]]) -> int | None:
    """Its index among rows that are not empty. Those above it are a title."""
    rows = rows[:ROWS_SEARCHED]
    if not rows:
        return None
    known = [known_headings(row) for row in rows]
    usual_width = median_low(map(filled, rows))
    if max(known) > 1 or (usual_width == 1 and any(known)):
        return known.index(max(known))
    # With few known words to go by, a title is told by being narrower than the table.
    least = max(usual_width, min(2, max(map(filled, rows))))
    index = next(index for index, row in enumerate(rows) if filled(row) >= least)
    return index if known[index] or not any(map(NUMBER.fullmatch, rows[index])) else None
