"""Messages in English and French, from the Fluent files in `assets/texts`.

A key's first word names its files: `norms-option-walls` is in `norms.ftl` or `norms.ANYTHING.ftl`.
A file that starts with `### Extends TOPIC` also has that topic's texts, wherever it has none of its own.
A text may mark words as `**bold**`. A message whose key has no text is worded by its `fallback` argument.
Lengths are written in centimetres, and `inches.py` says how they are found.
"""

import re
from decimal import Decimal
from functools import cache, lru_cache
from typing import Any

from fluent.runtime import FluentBundle, FluentResource
from fluent.runtime.types import FluentFloat

from game.core.messages import Fault, Message, Wording, say
from game.files.folders import ASSETS
from game.files.inches import CM_PER_INCH, centimetres, in_inches, inches, written_inches

LANGUAGES = {"en": "English", "fr": "Français"}
BOLD = "\ue000"
"""Turns bold on or off in marked text. Unlike `**`, it cannot come from a player's name."""

LONGEST_ARGUMENT = 2400
"""Fluent refuses one of more than 2,500 characters."""

ENTRY = re.compile(r"^(-?[a-zA-Z][\w-]*) *=.*(?:\n(?![a-zA-Z#-]).*)*", re.MULTILINE)
EXTENDS = re.compile(r"### Extends (\w+)")
REFERENCE = re.compile(r"{\s*(-?[a-zA-Z][\w-]*)")
VARIABLE = re.compile(r"\$([\w-]+)")
UNPRINTABLE = re.compile(f"[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff{BOLD}]")


def _source(language: str, topic: str) -> str:
    paths = sorted((ASSETS / "texts" / language).glob(f"{topic}.*ftl"))
    return "".join(path.read_text(encoding="utf-8") + "\n" for path in paths).replace("**", BOLD)


class _Topic:
    """One topic's texts in one language. Each is parsed when first wanted, since Fluent's parser is slow."""

    def __init__(self, language: str, topic: str, uses_inches: bool) -> None:
        self.language = language
        self.uses_inches = uses_inches
        self.bundle = FluentBundle([language], use_isolating=False)
        source = _source(language, topic)
        for other in EXTENDS.findall(source):
            source = _source(language, other).replace(f"{other}-", f"{topic}-") + source
        self.unparsed: dict[str, str] = {entry[1]: entry[0] for entry in ENTRY.finditer(source)}
        self.variables: dict[str, set[str]] = {}
        """Those that each parsed text uses."""
        self.lengths: dict[str, set[str]] = {}
        """Those of them that it takes in inches."""

    def has(self, key: str) -> bool:
        if source := self.unparsed.pop(key, None):
            source, self.lengths[key] = (
                in_inches(source, self.language) if self.uses_inches else (source, set())
            )
            self.bundle.add_resource(FluentResource(source))
            self.variables[key] = set(VARIABLE.findall(source))
            for other in REFERENCE.findall(source):
                self.has(other)
                self.variables[key] |= self.variables.get(other, set())
                self.lengths[key] |= self.lengths.get(other, set())
        return self.bundle.has_message(key)


_topic = cache(_Topic)


def _worded(topic: _Topic, key: str, args: tuple[tuple[str, str | int | float], ...]) -> str:
    pattern = topic.bundle.get_message(key).value
    assert pattern is not None
    text, errors = topic.bundle.format_pattern(pattern, dict(args))
    if errors:
        raise KeyError(f"{key} in {topic.language}: {errors[0]}")
    return str(text)


_worded_once = lru_cache(maxsize=2000)(_worded)
"""A screen words the same messages at each rebuild. It is not for floats: 1.0 and 1.00 are equal."""


def _shortened(argument: str) -> str:
    return argument if len(argument) <= LONGEST_ARGUMENT else argument[: LONGEST_ARGUMENT - 1] + "…"


class Texts:
    """Words messages in one language, with lengths in centimetres or in inches."""

    def __init__(self, language: str = "en", uses_inches: bool = False) -> None:
        self.language = language
        self.uses_inches = uses_inches
        self.unit = CM_PER_INCH if uses_inches else 1.0
        """In centimetres."""

    def shown(self, cm: float) -> float:
        """A length as a person reads it."""
        return inches(cm) if self.uses_inches else cm

    def taken(self, typed: float) -> float:
        """The centimetres of a length that a person typed."""
        return centimetres(typed) if self.uses_inches else typed

    def page(self, source: str) -> str:
        """Prose of ours that is no message."""
        return in_inches(source, self.language)[0] if self.uses_inches else source

    def _topic_of(self, key: str) -> _Topic:
        return _topic(self.language, key.partition("-")[0], self.uses_inches)

    def has(self, key: str) -> bool:
        return self._topic_of(key).has(key)

    def plain(self, wording: Wording) -> str:
        return self.marked(wording).replace(BOLD, "")

    def marked(self, wording: Wording) -> str:
        """The text, with BOLD around its bold words."""
        if isinstance(wording, str):
            return UNPRINTABLE.sub("\ufffd", wording)
        topic = self._topic_of(wording.key)
        if not topic.has(wording.key):
            if "fallback" in wording.args:
                return self.marked(wording.args["fallback"])
            raise KeyError(f"no {self.language} text for {wording.key}")
        used = topic.variables[wording.key]
        # A message may offer one thing in several forms. Wording them all would double at each nesting.
        given = wording.args
        if lengths := topic.lengths[wording.key]:
            given = {name: self._length(value) if name in lengths else value for name, value in given.items()}
        args = tuple([(name, self._argument(value)) for name, value in given.items() if name in used])
        has_floats = any(isinstance(value, float) for _, value in args)
        return (_worded if has_floats else _worded_once)(topic, wording.key, args)

    def fault(self, fault: Fault) -> str:
        return self.plain(located(fault))

    def _length(self, cm: Any) -> Any:
        if isinstance(cm, str):
            return written_inches(cm, self.language)
        return inches(float(cm)) if isinstance(cm, int | float | Decimal) else cm

    def _argument(self, value: Any) -> str | int | float:
        if isinstance(value, bool):
            return "yes" if value else "no"
        if isinstance(value, int | float):
            return value
        if isinstance(value, Decimal):
            places = len(f"{value:f}".partition(".")[2])
            return FluentFloat(float(value), minimumFractionDigits=places)
        if isinstance(value, tuple | list):
            return _shortened(self._listed([str(self._argument(each)) for each in value]))
        return _shortened(self.marked(value if isinstance(value, Message) else str(value)))

    def _listed(self, items: list[str]) -> str:
        if len(items) < 2:
            return "".join(items)
        return f"{', '.join(items[:-1])} {self.plain(say('core-and'))} {items[-1]}"


def located(fault: Fault) -> Message:
    """A fault's message, after its file and line where they are known."""
    if fault.file and fault.line:
        return say("core-in-line", file=fault.file, line=str(fault.line), message=fault.message)
    if fault.file:
        return say("core-in-file", file=fault.file, message=fault.message)
    return fault.message
