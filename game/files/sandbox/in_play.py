"""Between a box and a table in play: the keys of their pictures, and a box for a table that has no file."""

from collections.abc import Mapping
from hashlib import sha256
from pathlib import PurePosixPath
from typing import Any

from msgspec.structs import replace

from game.core.marks import PICTURE
from game.core.protocol import Json
from game.core.setup import Setup
from game.files.disk import fill_folder
from game.files.folders import portable, unsaved_pictures_folder
from game.files.house_rules import COUNTERS, RULES
from game.files.language.writing import as_declared, as_written
from game.files.named_pictures import SUFFIXES
from game.files.sandbox.box_file import BACK, BOX, CARDS, BoxFile
from game.rules.sandbox import Sandbox
from game.rules.sandbox.box import Deck
from game.rules.sandbox.declaring import declared
from game.rules.sandbox.restocking import counts_in
from game.rules.sandbox.state import State

DIGEST_LETTERS = 16


def _digest(data: bytes) -> str:
    return sha256(data).hexdigest()[:DIGEST_LETTERS]


def with_keys_of(setup: Setup, known: Mapping[str, bytes]) -> Setup:
    """A picture that a match knows keeps its key, and any other gets a new one, so undo shows the old one."""
    by_content = {data: key for key, data in reversed(list(known.items()))}

    def key_for(key: str) -> str:
        data = setup.pictures.get(key)
        if data == known.get(key):
            return key
        if data is None:
            return ""
        return by_content.setdefault(data, f"{_digest(data)}/{PurePosixPath(key).name}")

    def rekeyed(thing: Any) -> Any:
        changes: Json = {key: key_for(getattr(thing, key)) for key in (PICTURE, BACK) if hasattr(thing, key)}
        if isinstance(thing, Deck):
            changes[CARDS] = tuple(map(rekeyed, thing.cards))
        return replace(thing, **changes)

    tables = {table: tuple(map(rekeyed, entries)) for table, entries in setup.declared.items()}
    pictures = {key_for(key): data for key, data in setup.pictures.items()}
    return replace(setup, declared=tables, pictures=pictures)


def box_of_table(game: Sandbox, state: State) -> BoxFile:
    """Just what the table has, with its cards listed. Raises Fault."""
    file, setup, held = BoxFile(), game.setup, counts_in(state)
    width, depth = game.table_of(state)
    usual = BOX.options()
    file.document |= {"name": setup.rules_name, "name_fr": setup.rules_name_fr}
    file.set_options({"width": width, "depth": depth}, as_written(usual, BOX))
    file.document[COUNTERS] = [as_declared(each, BOX, {}) for each in game.counters(state).values()]
    file.document[RULES] = [as_written(each, BOX) for each in setup.rules]
    kinds = (
        (replace(look, picture=_as_file(look.picture, setup), back=_as_file(look.back, setup)), held[key])
        for key, look in game.looks(state).items()
        if held[key]
    )
    for table, entries in declared(kinds).items():
        file.document[table] = [as_declared(each, BOX, {}) for each in entries]
    return file


def _as_file(key: str, setup: Setup) -> str:
    data = setup.pictures.get(key)
    if data is None:
        return ""
    name = portable(PurePosixPath(key).name)
    name += "" if name.lower().endswith(SUFFIXES) else ".png"
    return (fill_folder(unsaved_pictures_folder() / _digest(data), {name: data}) / name).as_posix()
