"""Names as people type them: any case, stray spaces, and the odd slip."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache

from game.core.messages import Message, say

MOST_LISTED = 12
OTHER_WORDS = {
    "on": ("when", "event", "trigger"),
    "do": ("then", "effect", "effects"),
    "if": ("unless", "while", "condition", "conditions", "cost"),
    "any": ("or", "either"),
    "all": ("and",),
    "count": ("value", "amount", "number", "by"),
    "counter": ("name",),
    "label": ("name", "title"),
    "text": ("message", "description"),
    "start": ("initial", "default", "value"),
    "seat": ("player",),
    "turn": ("round",),
    "turns": ("count", "delay", "rounds"),
    "add": ("subtract", "gain", "lose", "spend", "increase", "decrease"),
    "game": ("true",),
    "wall": ("build",),
    "move": ("step",),
}
"""What people write in place of a word of ours, though it looks nothing like it."""


@lru_cache(maxsize=2000)
def plain(name: str) -> str:
    """The form in which two spellings of one name are equal."""
    return "_".join(unicodedata.normalize("NFKC", name).casefold().split())


def find_name(name: str, known: Iterable[str]) -> str | None:
    """The known name that `name` spells, if any."""
    wanted = plain(name)
    return next((each for each in known if plain(each) == wanted), None)


def suggestion(name: str, known: Iterable[str]) -> Message:
    """A sentence that offers the nearest known name, or else lists them."""
    spellings = {plain(each): each for each in known}
    meant = [word for word, others in OTHER_WORDS.items() if word in spellings and plain(name) in others]
    if nearest := meant or get_close_matches(plain(name), spellings, n=1, cutoff=0.5):
        return say("core-did-you-mean", name=spellings[nearest[0]])
    names = list(spellings.values())
    listed = names[:MOST_LISTED] + ["…"] * (len(names) > MOST_LISTED)
    return say("core-known-names", names=", ".join(listed), count=len(names))


def snake_case(class_name: str) -> str:
    """What JSON calls a class: `TurnMissed` is `turn_missed`."""
    return re.sub("(?<!^)(?=[A-Z])", "_", class_name.rpartition(".")[2]).lower()
