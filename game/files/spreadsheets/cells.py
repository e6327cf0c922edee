"""How a cell writes what TOML would write as a list or a table: effects, a weapon, or several words."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from msgspec import inspect

from game.core.effects import Effect, EffectKind
from game.core.marks import LENGTH
from game.core.messages import Fault, fault
from game.core.names import find_name
from game.core.protocol import Json
from game.files.toml.converter import marks_of
from game.files.toml.reader import parse_toml, shortened
from game.files.toml.writer import inline

TOKEN = re.compile(
    r""" "(?:[^"\\]|\\.)*" | “[^”]*” | «[^»]*» | (?:\d,\d|[^\s;,=:\[\]{}"“«])+ | [^\S\n]+ | . """,
    re.VERBOSE | re.DOTALL,
)
BREAKS, EQUALS = (";", ",", "\n"), ("=", ":")
OPENING, CLOSING = ("[", "{"), ("]", "}")
BARE_WORD = re.compile(r"[\w.+-]+")
WHOLE_NUMBER = re.compile(r"[+−-]?\d+")
LONGEST_CELL = 20_000
TICKS = ("x", "✓", "✔")
WIDE_SIGNS = str.maketrans("．，－", ".,-")
EFFECT = "effect"

Effects = Mapping[str, EffectKind]


def bare(shape: inspect.Type) -> inspect.Type:
    """Without its marks, and without being optional."""
    if isinstance(shape, inspect.UnionType):
        return bare(next(each for each in shape.types if not isinstance(each, inspect.NoneType)))
    return bare(shape.type) if isinstance(shape, inspect.Metadata) else shape


def _holds_effects(shape: inspect.Type) -> bool:
    return isinstance(shape, inspect.VarTupleType) and getattr(shape.item_type, "cls", None) is Effect


def cell_value(text: str, shape: inspect.Type, effects: Effects) -> Any:
    """What TOML would hold, for a cell that is not empty. The converter reads numbers. Raises Fault."""
    is_length, shape = LENGTH in marks_of(shape), bare(shape)
    if isinstance(shape, inspect.IntType | inspect.FloatType):
        number = text.translate(WIDE_SIGNS)
        return number.removesuffix("cm").strip() if is_length else number
    if isinstance(shape, inspect.BoolType):
        return text.casefold() in TICKS or text
    if not isinstance(shape, inspect.VarTupleType | inspect.StructType):
        return text
    if len(text) > LONGEST_CELL:
        raise _unreadable(text)
    if text.startswith(OPENING):
        return _toml_value(text)
    if _holds_effects(shape):
        return [_effect(words, effects, text) for words in _phrases(text)]
    if isinstance(shape, inspect.StructType):
        others, pairs = _pairs([word for words in _phrases(text) for word in words], text)
        if others:
            raise fault("sheet-not-pairs", text=shortened(text))
        return pairs
    return [each.strip() for each in re.split("[,;\n]", text) if each.strip()]


def _unreadable(text: str) -> Fault:
    return fault("sheet-unreadable-cell", text=shortened(text))


def _toml_value(text: str) -> Any:
    try:
        return parse_toml(f"value = {text}")["value"]
    except Fault as error:
        raise _unreadable(text) from error


def _phrases(text: str) -> Iterator[list[str]]:
    """The words between two breaks. All that is in brackets is one word."""
    words: list[str] = []
    depth = 0
    for token in TOKEN.findall(text + "\n"):
        if depth:
            words[-1] += token
        elif token in BREAKS:
            yield from [words] if words else []
            words = []
        elif not token.isspace():
            words.append(token)
        depth += (token in OPENING) - (token in CLOSING)
    if depth:
        raise _unreadable(text)


def _word_value(word: str) -> Any:
    if word.startswith(("“", "«")):
        return word[1:-1].strip()
    return _toml_value(word) if word.startswith((*OPENING, '"')) else word


def _pairs(words: list[str], text: str) -> tuple[list[str], Json]:
    """The words that stand alone, and each `key=value`."""
    others, pairs = list[str](), dict[str, Any]()
    remaining = iter(words)
    for word in remaining:
        if word not in EQUALS:
            others.append(word)
        elif others and others[-1] not in pairs and (value := next(remaining, None)):
            pairs[others.pop()] = _word_value(value)
        else:
            raise _unreadable(text)
    return others, pairs


def _effect(words: list[str], effects: Effects, text: str) -> Json:
    """Its name comes first, and may have spaces. After it a number is its count, and a word says who."""
    others, pairs = _pairs(words, text)
    longest = max((name.count("_") + 1 for name in effects), default=1)
    lengths = range(min(longest, len(others)), 0, -1)
    length = next((each for each in lengths if find_name(" ".join(others[:each]), effects)), len(others))
    effect: Json = {EFFECT: " ".join(others[:length])} if others else {}
    for word in others[length:]:
        key = "count" if WHOLE_NUMBER.fullmatch(word) else "who"
        if key in effect or key in pairs:
            raise _unreadable(text)
        effect[key] = word
    return effect | pairs


def cell_text(value: Any) -> str:
    """The other way, for a list as `as_written` gives it."""
    if all(isinstance(each, dict) and EFFECT in each for each in value):
        return "; ".join(map(_effect_text, value))
    is_plain = all(isinstance(each, str) and re.fullmatch(r"\w[\w .+-]*", each) for each in value)
    return ", ".join(value) if is_plain else inline(value)


def _effect_text(effect: Json) -> str:
    words = []
    for key, value in effect.items():
        if key in (EFFECT, "who") or (key == "count" and isinstance(value, int)):
            words.append(str(value))
        else:
            is_bare = isinstance(value, str) and BARE_WORD.fullmatch(value)
            words.append(f"{key}={value if is_bare else inline(value)}")
    return " ".join(words)
