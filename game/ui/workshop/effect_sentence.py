"""One effect as its own sentence, in which the words that tell each of its keys can be clicked.

No text says which words those are. They are the ones that change when the key does.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import partial
from itertools import groupby

from msgspec.structs import replace

from game.core.conditions import Filter
from game.core.effects import Effect
from game.core.house_rules import Counter
from game.core.messages import Message, Wording, say
from game.core.words import Words
from game.ui.context import CONTEXT
from game.ui.kit.widget import Widget
from game.ui.workshop.scope import Scope, ScopeWords
from game.ui.workshop.sentence import SLOT, Phrase, filled, joined, phrase, slot

UNITS_SLOT, COUNT_SLOT = slot(0), slot(1)
WORD = re.compile(
    r" ?(?:[\ue100-\ue1ff]|\s?[.,:;()]|(?:[^\s.,:;()\ue100-\ue1ff]|[.,](?=\d)|\xa0(?![:;]))+|\s)"
)
"""With the space before it. A slot is a word, and so is a stop."""
OTHER_TEXT = "\ufffc"
"""It differs from any text or counter's name that an effect may have."""
STOP = re.compile(r"[\s.,:;()]+")


@dataclass(frozen=True)
class Setting:
    """One key of an effect. `others` are the effect with other values for it.

    Where the sentence does not tell it, it follows in brackets, as `title` and `shown`. If it `is_usual`
    too, it is left to the effect's menu. `ask` takes the key of the widget that was clicked.
    """

    key: str
    title: Wording
    shown: Wording
    others: Sequence[Effect]
    ask: Callable[[str], object]
    fits: bool = True
    is_usual: bool = False

    def part(self, scope: Scope, shown: Wording) -> Widget:
        made = scope.part(self.key, shown, partial(self.ask, self.key), self.fits)
        return made.explained(made.tip or self.title)


class _SlottedWords(ScopeWords):
    """Leaves a slot for what has an editor of its own."""

    def units(self, wanted: Filter, every: bool = False) -> Message:
        return say("core-as-it-is", text=UNITS_SLOT)

    def count(self, name: str) -> Message:
        return say("core-as-it-is", text=COUNT_SLOT)

    def effects(self, effects: Iterable[Effect], in_rule: bool = False) -> Message:
        return super().effects(effects, in_rule) if effects else say("core-as-it-is", text="")


def effect_phrase(
    scope: Scope, effect: Effect, settings: Sequence[Setting], units: Phrase, count: Phrase
) -> tuple[Phrase, list[Setting]]:
    """Returns the settings that it leaves out too. `units` and `count` fill the sentence's slots."""
    own, owners = _owners(scope, effect, settings)
    said: Phrase = []
    for owner, run in groupby(range(len(own)), key=owners.__getitem__):
        text = "".join(own[index] for index in run)
        said += (
            [" " * text.startswith(" "), owner.part(scope, text.strip())]
            if owner
            else filled(text, [units, count])
        )
    untold = [each for each in settings if each not in owners]
    asides = [
        phrase("workshop-aside", title=each.title, value=each.part(scope, each.shown))
        for each in untold
        if not each.is_usual
    ]
    if units and not any(UNITS_SLOT in each for each in own):
        asides.append(units)
    if asides:
        said = phrase("workshop-asides", effect=said, asides=joined(asides, "workshop-comma"))
    return said, [each for each in untold if each.is_usual]


def _owners(
    scope: Scope, effect: Effect, settings: Sequence[Setting]
) -> tuple[list[str], list[Setting | None]]:
    """The sentence's words, and the setting that each tells. The first to claim a word has it."""
    # The other counter has the same owner, so that only the words of the name differ.
    used = (each for each in scope.counters if each.name == effect.details.get("counter"))
    counters = (*scope.counters, *(Counter(name=OTHER_TEXT, per=each.per) for each in used))
    worded = partial(_words_of, _SlottedWords(scope, counters), scope.in_rule)
    own = worded(effect)
    owners: list[Setting | None] = [None] * len(own)
    for setting in settings:
        changed = {index for other in setting.others for index in _changed(own, worded(other))}
        free = [
            index in changed and not owners[index] and not SLOT.search(word) for index, word in enumerate(own)
        ]
        for index in _longest_run(own, free):
            owners[index] = setting
    return own, owners


def _words_of(words: Words, in_rule: bool, effect: Effect) -> list[str]:
    alone = replace(effect, conditions=(), do=(), options=())
    return WORD.findall(CONTEXT.texts.plain(words.effects([alone], in_rule)).strip())


def _changed(own: list[str], other: list[str]) -> list[int]:
    first, second = ([each.strip().casefold() for each in words] for words in (own, other))
    steps = SequenceMatcher(a=first, b=second, autojunk=False).get_opcodes()
    return [index for kind, start, end, *_ in steps if kind != "equal" for index in range(start, end)]


def _longest_run(words: list[str], free: list[bool]) -> list[int]:
    """A part neither starts nor ends with a stop."""
    runs = [list(run) for is_free, run in groupby(range(len(words)), key=free.__getitem__) if is_free]
    trimmed = [[index for index in run if not STOP.fullmatch(words[index])] for run in runs]
    longest = max(trimmed, key=len, default=[])
    return list(range(longest[0], longest[-1] + 1)) if longest else []
