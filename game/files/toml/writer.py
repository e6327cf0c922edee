"""Documents as TOML that is laid out as a person would write it. tomlkit keeps a file's own comments."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import takewhile
from typing import Any

import tomlkit
from tomlkit.container import Container
from tomlkit.items import AoT, Array, Comment, Null, Table, Whitespace

from game.core.names import plain
from game.core.protocol import Json
from game.files.toml.reader import Entry

LONGEST_LINE = 100
INDENT = "    "
COMMENTED = re.compile(r"#.*\n")


def toml_text(document: Json, before: Entry | None = None) -> str:
    """`before` is the file as it was read. What has not changed in it stays as it is written."""
    text = before.text if before else ""
    # Without a line end, what is added would run on from the last line, which may be a comment.
    file = tomlkit.parse(text + "\n" if text and not text.endswith("\n") else text)
    _give_comments_to_headers(file)
    _update(file, document, is_top=True)
    return file.as_string().lstrip("\n")


def _is_tables(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and all(isinstance(each, dict) for each in value)


def inline(value: Any) -> str:
    if isinstance(value, dict):
        pairs = ", ".join(f"{tomlkit.key(key).as_string()} = {inline(each)}" for key, each in value.items())
        return f"{{ {pairs} }}" if pairs else "{}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(inline, value))}]"
    return str(tomlkit.item(value).as_string())


def _item(value: Any, is_top: bool) -> Any:
    """Only the top level has tables with headers. A long list has an entry on each line."""
    if is_top and isinstance(value, dict):
        return _update(tomlkit.table(), value)
    if is_top and _is_tables(value):
        return AoT([_update(tomlkit.table(), each) for each in value])
    text = inline(value)
    if len(text) > LONGEST_LINE and isinstance(value, list):
        text = "[\n" + "".join(f"{INDENT}{inline(each)},\n" for each in value) + "]"
    return tomlkit.value(text)


def _update(table: Any, wanted: Json, is_top: bool = False) -> Any:
    for key in [key for key in table if key not in wanted]:
        del table[key]
    for key, value in wanted.items():
        if key in table:
            _change(table, key, value, is_top)
        else:
            table[key] = _item(value, is_top)
    return table


def _change(parent: Any, key: str | int, value: Any, is_top: bool = False) -> None:
    found = parent[key]
    if isinstance(found, dict) and isinstance(value, dict):
        # tomlkit's view of a table that is written in several places is good for one deletion only.
        for gone in [each for each in found if each not in value]:
            del parent[key][gone]
        _update(parent[key], value)
    elif isinstance(found, AoT) and _is_tables(value):
        _update_entries(found, value)
    elif isinstance(found, Table) and _is_tables(value) and is_top and not found.is_super_table():
        entries = AoT([found])
        _update_entries(entries, value)
        parent[key] = entries
    elif isinstance(found, Array) and isinstance(value, list) and COMMENTED.search(found.as_string()):
        _update_list(found, value)
    elif inline(tomlkit.item(found).unwrap()) != inline(value):
        parent[key] = _item(value, is_top)


def _update_list(items: Array, wanted: list[Any]) -> None:
    """Item by item, so that the comments between them stay."""
    matcher = SequenceMatcher(a=[*map(inline, items.unwrap())], b=[*map(inline, wanted)], autojunk=False)
    for _, start, end, first, last in reversed(matcher.get_opcodes()):
        for place, value in enumerate(wanted[first:last], start):
            if place < end:
                _change(items, place, value)
            else:
                # Left to the list's own layout, tomlkit may forget a comma before a comment.
                items.multiline(True).insert(place, _item(value, is_top=False))
        for place in reversed(range(start + last - first, end)):
            del items[place]


def _update_entries(entries: AoT, wanted: list[Json]) -> None:
    """A comment follows its entry, which is known by its name, or else by its values or its place."""
    were, updated = list(entries), list[Table]()
    for place, value in enumerate(wanted):
        spare = [each for each in were if all(each is not other for other in updated)]
        same = [each for each in spare if each == value or (_name(value) and _name(each) == _name(value))]
        edited = [each for each in spare if len(wanted) >= len(were) > place and each is were[place]]
        found = same or [each for each in edited if each not in wanted] or [tomlkit.table()]
        updated.append(_update(found[0], value))
    del entries[:]
    entries.extend(updated)


def _name(entry: Json) -> str:
    return next((plain(str(value)) for key, value in entry.items() if plain(key) == "name"), "")


def _give_comments_to_headers(file: Container) -> None:
    """tomlkit counts the comments above a header as the end of the table before."""
    tables = list(_tables_in(file))
    opening = list(takewhile(lambda pair: not isinstance(pair[1], Table | AoT), file.body))
    bodies = [opening, *(table.value.body for table in tables)]
    # Those that open the file are about all of it.
    skipped = 0 if any(key for key, _ in opening) else 1
    for body, table in list(zip(bodies, tables, strict=False))[skipped:]:
        while body and isinstance(body[-1][1], Comment | Whitespace):
            table.trivia.indent = body.pop()[1].as_string() + table.trivia.indent
            if body is opening:
                file.body[len(opening)] = None, Null()


def _tables_in(container: Container) -> Iterator[Table]:
    for _, item in container.body:
        for table in item.body if isinstance(item, AoT) else [item]:
            if isinstance(table, Table):
                yield from [] if table.is_super_table() else [table]
                yield from _tables_in(table.value)
