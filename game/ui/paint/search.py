"""Typed words, found at the start of words in a text, whatever their case and accents."""

import re
import unicodedata
from functools import cache

from game.files.texts import BOLD

SPELT = {"œ": "oe", "æ": "ae", "’": "'", "−": "-", BOLD: ""}
SEPARATOR = re.compile(r"[\s']+|(?<=\w)-")


@cache
def _folded(letter: str) -> str:
    parts = unicodedata.normalize("NFKD", letter).casefold()
    return "".join(SPELT.get(each, each) for each in parts if not unicodedata.combining(each))


def folded(text: str) -> str:
    return "".join(map(_folded, text))


class Search:
    """A number is matched whole, so that `G1` does not find `G12`."""

    def __init__(self, typed: str) -> None:
        self.typed = typed
        self.words = [each for each in SEPARATOR.split(folded(typed)) if each]
        self._patterns = [
            re.compile("(?<![a-z0-9])" * word[0].isalnum() + re.escape(word) + r"(?!\d)" * word[-1].isdigit())
            for word in self.words
        ]

    def is_in(self, text: str) -> bool:
        """Whether every word is."""
        plain = folded(text) if self.words else ""
        return all(each.search(plain) for each in self._patterns)

    def spans(self, text: str) -> list[tuple[int, int]]:
        """The start and the end of each match."""
        places = [place for place, letter in enumerate(text) for _ in _folded(letter)]
        found = (match for each in self._patterns for match in each.finditer(folded(text)))
        return [(places[match.start()], places[match.end() - 1] + 1) for match in found]
