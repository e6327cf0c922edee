"""Where each key of a TOML text is written, which tomllib does not tell."""

import re
import tomllib
from collections.abc import Iterator
from typing import NamedTuple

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


class Token(NamedTuple):
    text: str
    line: int


def tokens(text: str) -> Iterator[Token]:
    line = 1
    for found in TOKEN.finditer(text):
        if found["skip"] is None:
            yield Token(found[0], line)
            line += found[0].count("\n")


def with_plain_spaces(text: str) -> str:
    """Text pasted from a web page has no-break spaces, which TOML allows only in strings and comments."""
    if text.isascii():
        return text
    return TOKEN.sub(lambda found: " " if found[0].isspace() and not found[0].isascii() else found[0], text)


def line_deeper_than(text: str, limit: int) -> int | None:
    """The first line on which brackets, or the dots of one key, nest past the limit."""
    brackets = dots = 0
    for token in tokens(text):
        if token.text in ("[", "{"):
            brackets += 1
        elif token.text in ("]", "}"):
            brackets -= 1
        elif token.text == ".":
            dots += 1
        elif token.text in ("=", ",", "\n"):
            dots = 0
        if max(brackets, dots) > limit:
            return token.line
    return None


def key_lines(text: str) -> dict[KeyPath, int]:
    """The line of every key and list item in valid TOML."""
    return _Scanner(text).scan()


def line_of(text: str, path: KeyPath) -> int | None:
    """The line of a key or list item in valid TOML, or else that of the nearest table around it."""
    lines = key_lines(text)
    while path and path not in lines:
        path = path[:-1]
    return lines.get(path)


class _Scanner:
    def __init__(self, text: str) -> None:
        self.tokens = tokens(text)
        self.token = Token(END, 1)
        self.lines: dict[KeyPath, int] = {}
        self.latest_entry: dict[KeyPath, int] = {}
        self.advance()

    def advance(self) -> None:
        self.token = next(self.tokens, Token(END, self.token.line))

    def skip(self, *texts: str) -> bool:
        found = self.token.text in texts
        if found:
            self.advance()
        return found

    def scan(self) -> dict[KeyPath, int]:
        table: KeyPath = ()
        while self.token.text != END:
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
            self.lines[path] = self.token.line
        return path

    def key(self, path: KeyPath) -> KeyPath:
        while True:
            (name,) = tomllib.loads(f"{self.token.text} = 0")
            path = (*path, name)
            self.lines.setdefault(path, self.token.line)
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
        self.lines.setdefault(path, self.token.line)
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
            while self.token.text not in (",", "]", "}", "\n", END):
                self.advance()
