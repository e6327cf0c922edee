"""Documents as TOML that is laid out as a person would write it, with the comments that the file had."""

from collections.abc import Iterator
from typing import Any

import tomli_w

from game.core.names import plain
from game.core.protocol import Json
from game.files.toml.lines import TOKEN, KeyPath, key_lines
from game.files.toml.reader import Entry

LONGEST_LINE = 100
INDENT = "    "


def toml_text(document: Json, before: Entry | None = None) -> str:
    """`before` is the file as it was read, whose comments are carried over."""
    tables = {key: value for key, value in document.items() if isinstance(value, dict) or _is_tables(value)}
    blocks = [_pairs({key: value for key, value in document.items() if key not in tables})]
    for key, value in tables.items():
        if isinstance(value, dict):
            blocks.append(f"[{_key(key)}]\n{_pairs(value)}")
        else:
            blocks += [f"[[{_key(key)}]]\n{_pairs(each)}" for each in value]
    text = "\n".join(filter(None, blocks))
    return _with_comments(text, document, before) if before else text


def lines_of(text: str) -> list[str]:
    """`splitlines` would also cut at U+2028 and its like, which TOML allows inside a string."""
    return text.split("\n")[:-1]


def _is_tables(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and all(isinstance(each, dict) for each in value)


def _key(key: str) -> str:
    return tomli_w.dumps({key: 0}).removesuffix(" = 0\n")


def _pairs(table: Json) -> str:
    return "".join(f"{_key(key)} = {_value(value)}\n" for key, value in table.items())


def _value(value: Any) -> str:
    line = inline(value)
    if len(line) <= LONGEST_LINE or not isinstance(value, list):
        return line
    return "[\n" + "".join(f"{INDENT}{inline(each)},\n" for each in value) + "]"


def inline(value: Any) -> str:
    if isinstance(value, dict):
        pairs = ", ".join(f"{_key(key)} = {inline(each)}" for key, each in value.items())
        return f"{{ {pairs} }}" if pairs else "{}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(inline, value))}]"
    return tomli_w.dumps({"value": value}).removeprefix("value = ").removesuffix("\n")


def _with_comments(text: str, document: Json, before: Entry) -> str:
    """Each comment goes back beside or above its key, or the nearest table. One goes only with its entry."""
    lines = lines_of(text)
    places = {_plain_path(path): line - 1 for path, line in key_lines(text).items()}
    above: dict[int, list[str]] = {}
    beside: dict[int, str] = {}
    for path, comment, is_beside in _comments(before.text):
        moved = _moved(_plain_path(path), before.value, document) if path else ()
        if moved is None:
            continue
        while moved and moved not in places:
            moved = moved[:-1]
        line = places.get(moved, 0 if path is not None else len(lines))
        if is_beside and moved and line not in beside:
            beside[line] = comment
        else:
            above.setdefault(line, []).append(comment)
    written = []
    for number, line_text in enumerate(lines):
        written += [
            *above.get(number, ()),
            f"{line_text}  {beside[number]}" if number in beside else line_text,
        ]
    return "\n".join([*written, *above.get(len(lines), ())]) + "\n"


def _plain_path(path: KeyPath) -> KeyPath:
    return tuple(plain(part) if isinstance(part, str) else part for part in path)


def _comments(text: str) -> Iterator[tuple[KeyPath | None, str, bool]]:
    """Each comment, its key, and whether it shares its line. The opening ones have `()`, the last None."""
    owners: dict[int, KeyPath] = {}
    for path, line in key_lines(text).items():
        # The header of a list's entry also holds the list's own key.
        if line not in owners or (len(owners[line]) == 1 and isinstance(path[-1], int) and len(path) == 2):
            owners[line] = path
    line, is_beside = 1, False
    for token in (found[0] for found in TOKEN.finditer(text)):
        if token.startswith("#") and is_beside:
            yield owners[max(each for each in owners if each <= line)], token, True
        elif token.startswith("#"):
            following = min((each for each in owners if each > line), default=None)
            is_first = following == min(owners, default=None)
            owner = None if following is None else owners[following]
            yield () if is_first else owner, token, False
        line += token.count("\n")
        is_beside = token != "\n" and (is_beside or not token.isspace())


def _moved(path: KeyPath, old: Json, new: Json) -> KeyPath | None:
    """Where a key is now, if entries of its top-level list have come or gone. None if its own entry has."""
    if len(path) < 2 or not isinstance(path[1], int):
        return path
    were, are = (
        {plain(key): value for key, value in each.items()}.get(str(path[0]), []) for each in (old, new)
    )
    entry = were[path[1]]
    if entry in are:
        return (path[0], are.index(entry), *path[2:])
    names = [_name(each) for each in are]
    if _name(entry) and _name(entry) in names:
        return (path[0], names.index(_name(entry)), *path[2:])
    was_edited_in_place = len(are) >= len(were) and are[path[1]] not in were
    return path if was_edited_in_place else None


def _name(entry: Any) -> str:
    named = Entry(entry).find("name") if isinstance(entry, dict) else None
    return plain(str(named.value)) if named else ""
