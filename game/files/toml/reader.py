"""TOML files as entries that remember where they were written."""

import re
import tomllib
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path
from typing import Any, Protocol

from msgspec import Struct

from game.core.messages import Fault, Message, say
from game.core.names import find_name, plain, suggestion
from game.files.disk import MEGABYTE, decode_text, naming_file, read_bytes
from game.files.foreign import naming_foreign

LARGEST_FILE = MEGABYTE
DEEPEST_NESTING = 24
LONGEST_LIST = 1000
LONGEST_SHOWN, LONGEST_LOOKED_AT = 60, 1000
RICH_TEXT = "{\\rtf"

INVISIBLE = re.compile("[\u200b\u2060\ufeff]")
"""Spaces of no width, which come with pasted text and which nobody could find from a message."""
ROUND_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}\.000")
SYNTAX_PLACE = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)$")
USUAL_SLIPS = {
    "rules-slip-curly-quotes": re.compile(r"=[\s\[]*[“”„‘’«]"),
    "rules-slip-backslash": re.compile(r'"[^"]*\\[^"\\]'),
    "rules-slip-comma": re.compile(r"=\s*\d+,\d+\s*(#|$)"),
    "rules-slip-bare-sign": re.compile(r'^[^"]*[{,]\s*[\w.]+\s*(=\s*)?([<>]|!=|==)'),
    "rules-slip-open-table": re.compile(r"{[^}]*$"),
    "rules-slip-no-comma": re.compile(r"}\s*{"),
    "rules-slip-one-bracket": re.compile(r"^\[(rules|counters|actions)\]$"),
    "rules-slip-bare-word": re.compile(r"=\s*(?!true\b|false\b)[^\W\d]\w*\s*(#|$)"),
}

KeyPath = tuple[str | int, ...]

TOKEN = re.compile(
    r'''
      (?P<skip> [ \t]+ | \#[^\n]* )
    | """ (?: [^"\\] | \\. | "(?!"") )*+ "{0,5}
    | \'\'\' (?: [^'] | '(?!'') )*+ '{0,5}
    | " (?: [^"\\\n] | \\. )*+ "?
    | ' [^'\n]* '?
    | [^\s\[\]{}=,.\#"']+
    | .
    ''',
    re.VERBOSE | re.DOTALL,
)
END = ""


def shortened(text: str) -> str:
    """Text to quote in a message of one line."""
    text = " ".join(text.split())
    return text if len(text) <= LONGEST_SHOWN else text[:LONGEST_SHOWN] + "…"


class Cells(Protocol):
    """Where in a spreadsheet the value at a path was written."""

    def key(self, path: KeyPath) -> str: ...

    def placed(self, path: KeyPath, message: Message) -> Message: ...


class Entry(Struct, frozen=True):
    """A value as it was written. One from a flag or a request has no file, and so no text.

    One from a spreadsheet has `cells` in place of text.
    """

    value: Any
    path: KeyPath = ()
    file: Path | None = None
    text: str = ""
    cells: Cells | None = None

    @property
    def key(self) -> str:
        if self.cells:
            return shortened(self.cells.key(self.path))
        return shortened(".".join(part for part in self.path if isinstance(part, str)))

    def holding(self, value: Any, *keys: str | int) -> "Entry":
        """Another value from the same place, or from one inside it."""
        return Entry(value, (*self.path, *keys), self.file, self.text, self.cells)

    def located(self, message: Message) -> Fault:
        message = self.cells.placed(self.path, message) if self.cells else message
        return Fault(message, str(self.file) if self.file else None, line_of(self.text, self.path))

    def fault(self, code: str, /, **args: Any) -> Fault:
        return self.located(say(code, key=self.key, **args))

    def lacking(self, key: str) -> Fault:
        return self.located(say("rules-missing-key", key=self.holding(None, key).key, example=_example(key)))

    def mismatch(self, code: str, /, **args: Any) -> Fault:
        """A fault whose message shows the value."""
        return self.fault(code, found=self._shown(), **args)

    def items(self, fewest: int = 0, most: int | None = None) -> list["Entry"]:
        """The entries of a list. A lone value is a list of one."""
        is_list = isinstance(self.value, list | tuple)
        count = len(self.value) if is_list else 1
        self.check_count(count, max(LONGEST_LIST, most or 0))
        self.check_count(count, most)
        if count < fewest:
            raise self.fault("rules-too-few", fewest=fewest)
        return [self.holding(each, index) for index, each in enumerate(self.value)] if is_list else [self]

    def check_count(self, count: int, most: int | None) -> None:
        if most is not None and count > most:
            raise self.fault("rules-too-many", most=most)

    def name_among(self, known: Collection[str], spelling: str, code: str) -> str:
        """The known name that is spelt, or else a fault that suggests one."""
        spelling = shortened(spelling)
        if name := find_name(spelling, known):
            return name
        raise self.fault(code, name=spelling, hint=suggestion(spelling, known))

    def pairs(self) -> Iterator[tuple[str, "Entry"]]:
        """The entries of a table, by their keys as written."""
        if not isinstance(self.value, dict):
            raise self.mismatch("rules-not-table", example=_example(self.key.rpartition(".")[2]))
        self.check_count(len(self.value), LONGEST_LIST)
        spellings: dict[str, str] = {}
        for key, value in self.value.items():
            entry = self.holding(value, key)
            if (first := spellings.setdefault(plain(key), key)) != key:
                raise entry.fault("rules-key-twice", first=shortened(first))
            yield key, entry

    def table(self, known: Collection[str]) -> dict[str, "Entry"]:
        """The entries of a table, by the known keys that they spell."""
        return {entry.name_among(known, key, "rules-unknown-key"): entry for key, entry in self.pairs()}

    def find(self, wanted: str) -> "Entry | None":
        return next((entry for key, entry in self.pairs() if plain(key) == wanted), None)

    def _shown(self) -> Message | str:
        if isinstance(self.value, dict):
            return say("rules-a-table")
        if isinstance(self.value, list | tuple):
            return say("rules-a-list")
        if self.value is None:
            return "null"
        if isinstance(self.value, bool):
            return str(self.value).lower()
        if isinstance(self.value, str):
            return say("rules-quoted", text=shortened(self.value))
        try:
            return shortened(str(self.value))
        except ValueError:  # Python will not print a number of thousands of digits.
            return "…"


def _example(key: str) -> Message:
    """How that key is written, after a space, or else nothing."""
    return say(f"rules-example-{plain(key)}", fallback="")


def read_toml(path: Path) -> Entry:
    with naming_foreign(path, "toml"):
        return toml_in(read_bytes(path, LARGEST_FILE), path)


def toml_in(data: bytes, path: Path) -> Entry:
    """As `read_toml`, for bytes that stand for the file at `path`."""
    with naming_file(path):
        text = with_plain_spaces(INVISIBLE.sub("", decode_text(data)))
        return Entry(parse_toml(text), (), path, text)


def parse_toml(text: str) -> dict[str, Any]:
    if "\0" in text:
        raise Fault(say("file-not-text"))
    if text.startswith(RICH_TEXT):
        raise Fault(say("file-rich-text"))
    if line := line_deeper_than(text, DEEPEST_NESTING):
        raise Fault(say("rules-too-deep", most=DEEPEST_NESTING), line=line)
    try:
        return tomllib.loads(text, parse_float=_float_or_text)
    except ValueError as error:
        raise _syntax_fault(text, str(error)) from error


def _float_or_text(written: str) -> float | str:
    """`2.000` may mean two thousand. As text, it is refused as unclear where a whole number is due."""
    return written if ROUND_THOUSANDS.fullmatch(written) else float(written)


def _syntax_fault(text: str, cause: str) -> Fault:
    lines = text.rstrip().split("\n")
    place = SYNTAX_PLACE.search(cause)
    if place is None:
        return Fault(say("rules-not-toml", cause=shortened(cause)))
    line = min(int(place[1] or len(lines)), len(lines))
    written = shortened(lines[line - 1])
    for slip, pattern in USUAL_SLIPS.items():
        if pattern.search(lines[line - 1][:LONGEST_LOOKED_AT].strip()):
            return Fault(say(slip, text=written), line=line)
    return Fault(say("rules-bad-line", text=written, cause=shortened(cause[: place.start()])), line=line)


def _tokens(text: str) -> Iterator[tuple[str, int]]:
    """Each with its line."""
    line = 1
    for found in TOKEN.finditer(text):
        if found["skip"] is None:
            yield found[0], line
            line += found[0].count("\n")


def with_plain_spaces(text: str) -> str:
    """Text pasted from a web page has no-break spaces, which TOML allows only in strings and comments."""
    if text.isascii():
        return text
    return TOKEN.sub(lambda found: " " if found[0].isspace() and not found[0].isascii() else found[0], text)


def line_deeper_than(text: str, limit: int) -> int | None:
    """The first line on which brackets, or the dots of one key, nest past the limit."""
    brackets = dots = 0
    for token, line in _tokens(text):
        if token in ("[", "{"):
            brackets += 1
        elif token in ("]", "}"):
            brackets -= 1
        elif token == ".":
            dots += 1
        elif token in ("=", ",", "\n"):
            dots = 0
        if max(brackets, dots) > limit:
            return line
    return None


def line_of(text: str, path: KeyPath) -> int | None:
    """The line of a key or list item in valid TOML, or else that of the nearest table around it."""
    return lines_of(text, [path])[0]


def lines_of(text: str, paths: Iterable[KeyPath]) -> list[int | None]:
    """As `line_of`, for several at the cost of one."""
    lines, found = _Scanner(text).scan(), []
    for path in paths:
        while path and path not in lines:
            path = path[:-1]
        found.append(lines.get(path))
    return found


class _Scanner:
    """Finds the line of every key and list item in valid TOML, which tomllib does not tell."""

    def __init__(self, text: str) -> None:
        self.tokens = _tokens(text)
        self.token, self.line = next(self.tokens, (END, 1))
        self.lines: dict[KeyPath, int] = {}
        self.latest_entry: dict[KeyPath, int] = {}

    def advance(self) -> None:
        self.token, self.line = next(self.tokens, (END, self.line))

    def skip(self, *texts: str) -> bool:
        found = self.token in texts
        if found:
            self.advance()
        return found

    def scan(self) -> dict[KeyPath, int]:
        table: KeyPath = ()
        while self.token != END:
            if self.skip("["):
                table = self.header()
            elif not self.skip("\n", "]"):
                self.pair(table)
        return self.lines

    def header(self) -> KeyPath:
        is_list = self.skip("[")
        path = self.key(())
        if is_list:
            self.latest_entry[path] = self.latest_entry.get(path, -1) + 1
            path = (*path, self.latest_entry[path])
            self.lines[path] = self.line
        return path

    def key(self, path: KeyPath) -> KeyPath:
        while True:
            (name,) = tomllib.loads(f"{self.token} = 0")
            path = (*path, name)
            self.lines.setdefault(path, self.line)
            self.advance()
            if not self.skip("."):
                return path
            if path in self.latest_entry:
                path = (*path, self.latest_entry[path])

    def pair(self, table: KeyPath) -> None:
        path = self.key(table)
        self.skip("=")
        self.value(path)

    def value(self, path: KeyPath) -> None:
        self.lines.setdefault(path, self.line)
        if self.skip("{"):
            while not self.skip("}", END):
                if not self.skip(",", "\n"):
                    self.pair(path)
        elif self.skip("["):
            index = 0
            while not self.skip("]", END):
                if not self.skip(",", "\n"):
                    self.value((*path, index))
                    index += 1
        else:
            while self.token not in (",", "]", "}", "\n", END):
                self.advance()
