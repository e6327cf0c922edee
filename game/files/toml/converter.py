"""Turns what a person wrote into a declared type, by following that type's description."""

import math
import re
import unicodedata
from collections.abc import Collection, Mapping
from functools import cached_property
from typing import Any

from msgspec import inspect

from game.core.marks import ALSO, PICTURE
from game.core.marks import fields_of as fields_of
from game.core.marks import marks_of as marks_of
from game.core.messages import Fault, Message
from game.core.names import plain, suggestion
from game.files.named_pictures import NamedPictures, note_picture
from game.files.toml.reader import Entry, shortened

LONGEST_TEXT = 2000
LARGEST_NUMBER = 10**15

SWITCH_WORDS = {
    **dict.fromkeys(("true", "yes", "on", "1", "vrai", "oui"), True),
    **dict.fromkeys(("false", "no", "off", "0", "faux", "non"), False),
}
NUMBER = re.compile(r"[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?", re.IGNORECASE)
SPACED_THOUSANDS = re.compile(r"[+-]?\d{1,3}(\s\d{3})+([.,]\d+)?")
MAYBE_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}")


class Converter:
    @cached_property
    def pictures(self) -> NamedPictures:
        """Those that it has met so far."""
        return {}

    @cached_property
    def warnings(self) -> list[Message]:
        """Those about the files that it has been given."""
        return []

    def convert(self, entry: Entry, shape: inspect.Type) -> Any:
        match shape:
            case inspect.Metadata() if PICTURE in marks_of(shape):
                written = as_text(entry)
                return written and note_picture(self.pictures, written, entry.file)
            case inspect.Metadata():
                return self.convert(entry, shape.type)
            case inspect.StructType():
                return self.struct(entry, shape.cls)
            case inspect.VarTupleType():
                items = entry.items(shape.min_length or 0, shape.max_length)
                return tuple(self.convert(each, shape.item_type) for each in items)
            case inspect.TupleType():
                items = entry.items(len(shape.item_types), len(shape.item_types))
                return tuple(map(self.convert, items, shape.item_types))
            case inspect.UnionType():
                # A file can only leave out what may be None. Being a table or a list tells the rest apart.
                kinds = [each for each in shape.types if not isinstance(each, inspect.NoneType)]
                fitting = (each for each in kinds if _is_written_as(entry.value, each))
                return self.convert(entry, next(fitting, kinds[0]))
        return _scalar(entry, shape)

    def struct(self, entry: Entry, struct: type) -> Any:
        fields = fields_of(struct)
        others = {marks[ALSO]: key for key, each in fields.items() if ALSO in (marks := marks_of(each.type))}
        written = entry.table([*fields, *others])
        for other in others.keys() & written.keys():
            if written.setdefault(others[other], written[other]) is not written[other]:
                raise written[other].fault("rules-key-twice", first=others[other])
        return self.built(entry, written, struct)

    def built(self, entry: Entry, written: Mapping[str, Entry], struct: type) -> Any:
        values = {}
        for key, field in fields_of(struct).items():
            if key in written:
                values[field.name] = self.convert(written[key], field.type)
            elif field.required:
                raise entry.lacking(key)
        try:
            return struct(**values)
        except Fault as error:
            raise entry.located(error.message) from error


def _is_written_as(value: object, shape: inspect.Type) -> bool:
    shape = shape.type if isinstance(shape, inspect.Metadata) else shape
    is_table, is_list = isinstance(shape, inspect.StructType), isinstance(shape, inspect.CollectionType)
    return (isinstance(value, dict), isinstance(value, list)) == (is_table, is_list)


def _scalar(entry: Entry, shape: inspect.Type) -> Any:
    match shape:
        case inspect.BoolType():
            return as_switch(entry)
        case inspect.IntType():
            return as_whole(entry, shape)
        case inspect.FloatType():
            return _in_range(entry, as_number(entry), shape)
        case inspect.StrType():
            return as_text(entry, shape)
        case inspect.LiteralType():
            return as_choice(entry, shape.values)
    raise TypeError(f"a file cannot hold a {shape}")


def as_switch(entry: Entry) -> bool:
    meaning = _switch_meaning(entry.value)
    if meaning is None:
        raise entry.mismatch("rules-not-switch")
    return meaning


def as_number(entry: Entry) -> float:
    return _number(entry, "rules-not-number")


def as_whole(entry: Entry, bounds: inspect.IntType) -> int:
    if isinstance(entry.value, str) and MAYBE_THOUSANDS.fullmatch(entry.value.strip()):
        raise entry.mismatch("rules-unclear-number")
    number = _number(entry, "rules-not-whole")
    if number != int(number):
        raise entry.mismatch("rules-not-whole")
    return int(_in_range(entry, number, bounds))


def as_text(entry: Entry, shape: inspect.StrType | None = None) -> str:
    shape = shape or inspect.StrType()
    if not isinstance(entry.value, str) and not _is_ordinary_number(entry.value):
        raise entry.mismatch("rules-not-text")
    text = unicodedata.normalize("NFC", str(entry.value).strip())
    longest = shape.max_length or LONGEST_TEXT
    if len(text) > longest:
        raise entry.fault("rules-text-too-long", most=longest)
    if len(text) < (shape.min_length or 0) or not re.search(shape.pattern or "", text):
        raise entry.mismatch("rules-text-not-allowed")
    return text


def as_choice(entry: Entry, choices: Collection[Any]) -> Any:
    """The choice that is spelt. `true` also spells a choice such as `on`."""
    spellings = {plain(str(each)): each for each in choices}
    text = str(entry.value) if isinstance(entry.value, bool) else as_text(entry)
    if plain(text) in spellings:
        return spellings[plain(text)]
    meaning = _switch_meaning(text)
    for each in choices:
        if meaning is not None and isinstance(each, str) and _switch_meaning(each) is meaning:
            return each
    raise entry.mismatch("rules-unknown-choice", hint=suggestion(shortened(text), map(str, choices)))


def _switch_meaning(value: Any) -> bool | None:
    if isinstance(value, str):
        return SWITCH_WORDS.get(plain(value))
    return bool(value) if value in (0, 1) else None


def _is_ordinary_number(value: Any) -> bool:
    return type(value) in (int, float) and abs(value) < LARGEST_NUMBER


def _number(entry: Entry, complaint: str) -> float:
    value = entry.value
    if isinstance(value, str) and len(value) <= LONGEST_TEXT:
        text = value.strip().replace("−", "-")
        if SPACED_THOUSANDS.fullmatch(text):
            text = "".join(text.split())
        value = float(text.replace(",", ".")) if NUMBER.fullmatch(text) else math.nan
    if type(value) in (int, float) and abs(value) >= LARGEST_NUMBER:
        raise entry.mismatch("rules-huge-number")
    if not _is_ordinary_number(value):
        raise entry.mismatch(complaint)
    return float(value)


def _in_range(entry: Entry, number: float, bounds: inspect.IntType | inspect.FloatType) -> float:
    low, high = bounds.ge, bounds.le
    if low is not None and high is not None and not low <= number <= high:
        raise entry.mismatch("rules-out-of-range", low=f"{low:g}", high=f"{high:g}")
    if low is not None and number < low:
        raise entry.mismatch("rules-too-low", limit=f"{low:g}")
    if high is not None and number > high:
        raise entry.mismatch("rules-too-high", limit=f"{high:g}")
    if bounds.gt is not None and number <= bounds.gt:
        raise entry.mismatch("rules-not-above", limit=f"{bounds.gt:g}")
    if bounds.lt is not None and number >= bounds.lt:
        raise entry.mismatch("rules-not-below", limit=f"{bounds.lt:g}")
    return number
