"""The changes between two JSON documents. A path is a list of keys and indexes.

["set", path, value]                    add or replace a value
["drop", path]                          remove a key
["splice", path, start, count, items]   replace `count` items of a list
"""

from collections.abc import Iterable, Sequence
from itertools import takewhile
from typing import Any

from msgspec.json import encode

Change = list[Any]
Path = list[str | int]


def _same(old: Any, new: Any) -> bool:
    """Stricter than `==`, which confuses 1 with true and ignores the order of keys."""
    return bool(old == new) and encode(old) == encode(new)


def changes_between(old: Any, new: Any, path: Sequence[str | int] = ()) -> list[Change]:
    if _same(old, new):
        return []
    if isinstance(old, dict) and isinstance(new, dict) and _keeps_order(old, new):
        changes: list[Change] = [["drop", [*path, key]] for key in old if key not in new]
        for key, value in new.items():
            inner = [*path, key]
            changes += changes_between(old[key], value, inner) if key in old else [["set", inner, value]]
        return changes
    if isinstance(old, list) and isinstance(new, list):
        return _list_changes(old, new, list(path))
    return [["set", list(path), new]]


def _keeps_order(old: dict[str, Any], new: dict[str, Any]) -> bool:
    """Whether dropping keys and adding others at the end gives the new order, which rules may rely on."""
    kept = [key for key in old if key in new]
    return kept == list(new)[: len(kept)]


def _list_changes(old: list[Any], new: list[Any], path: Path) -> list[Change]:
    start = _common_length(old, new)
    end = _common_length(reversed(old[start:]), reversed(new[start:]))
    removed, added = old[start : len(old) - end], new[start : len(new) - end]
    splice = ["splice", path, start, len(removed), added]
    if len(removed) != len(added):
        return [splice]
    one_by_one = []
    for index in range(start, start + len(added)):
        one_by_one += changes_between(old[index], new[index], [*path, index])
    return min(one_by_one, [splice], key=lambda changes: len(encode(changes)))


def _common_length(old: Iterable[Any], new: Iterable[Any]) -> int:
    return sum(takewhile(bool, map(_same, old, new)))


def changed(document: Any, changes: Iterable[Change]) -> Any:
    """A new document that shares what is unchanged. Raises LookupError or ValueError if they do not fit."""
    for change in changes:
        match change:
            case ["set", list(path), value]:
                document = _replaced(document, path, value)
            case ["drop", [*path, str(key)]]:
                table = dict(_inside(document, path, dict))
                del table[key]
                document = _replaced(document, path, table)
            case ["splice", list(path), int(start), int(count), list(items)]:
                old = _inside(document, path, list)
                if not 0 <= start <= start + count <= len(old):
                    raise IndexError(path)
                document = _replaced(document, path, old[:start] + items + old[start + count :])
            case _:
                raise ValueError(change[:2])
    return document


def _inside(document: Any, path: Path, kind: type) -> Any:
    for key in path:
        document = _container(document, key)[key]
    if not isinstance(document, kind):
        raise ValueError(path)
    return document


def _replaced(document: Any, path: Path, value: Any) -> Any:
    if not path:
        return value
    key, *rest = path
    copy = _container(document, key).copy()
    copy[key] = _replaced(copy[key], rest, value) if rest else value
    return copy


def _container(document: Any, key: object) -> Any:
    if (type(document), type(key)) not in ((dict, str), (list, int)):
        raise KeyError(key)
    return document
