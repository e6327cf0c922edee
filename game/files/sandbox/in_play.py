"""Between a box and a table in play: the keys of their pictures, and a box for a table that has no file."""

from collections.abc import Mapping
from hashlib import sha256
from pathlib import PurePosixPath
from typing import Any

from msgspec import Struct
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
from game.files.sandbox.dropped import TABLE_OF_SORT
from game.rules.sandbox import Sandbox
from game.rules.sandbox.box import Board, Card, Deck, Dice, Tokens
from game.rules.sandbox.restocking import counts_in
from game.rules.sandbox.state import Look, State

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

    declared = {table: tuple(map(rekeyed, entries)) for table, entries in setup.declared.items()}
    pictures = {key_for(key): data for key, data in setup.pictures.items()}
    return replace(setup, declared=declared, pictures=pictures)


def box_of_table(game: Sandbox, state: State) -> BoxFile:
    """Just what the table has, with its cards listed. Raises Fault."""
    file, setup, held = BoxFile(), game.setup, counts_in(state)
    width, depth = game.table_of(state)
    usual = BOX.options()
    file.document |= {"name": setup.rules_name, "name_fr": setup.rules_name_fr}
    file.set_options({"width": width, "depth": depth}, as_written(usual, BOX))
    file.document[COUNTERS] = [as_declared(each, BOX, {}) for each in game.counters(state).values()]
    file.document[RULES] = [as_written(each, BOX) for each in setup.rules]
    decks: dict[str, Json] = {}
    for key, look in game.looks(state).items():
        if not held[key]:
            continue
        look = replace(look, picture=_as_file(look.picture, setup), back=_as_file(look.back, setup))
        entry = as_declared(_declared(look, held[key]), BOX, {})
        if look.sort == "card" and look.home in decks:
            decks[look.home][CARDS] += entry[CARDS]
        else:
            file.document[TABLE_OF_SORT[look.sort]].append(entry)
            decks |= {look.home: entry} if look.sort == "card" else {}
    return file


def _as_file(key: str, setup: Setup) -> str:
    data = setup.pictures.get(key)
    if data is None:
        return ""
    name = portable(PurePosixPath(key).name)
    name += "" if name.lower().endswith(SUFFIXES) else ".png"
    return (fill_folder(unsaved_pictures_folder() / _digest(data), {name: data}) / name).as_posix()


def _declared(look: Look, count: int) -> Struct:
    named: Json = {"name": look.name, "name_fr": look.name_fr, "colour": look.colour}
    width, depth = look.size
    if look.sort == "board":
        return Board(**named, picture=look.picture, width=width, depth=depth, grid=look.grid, cell=look.cell)
    if look.sort == "die":
        is_numbered = look.faces == tuple(range(1, len(look.faces) + 1))
        faces = len(look.faces) if is_numbered else tuple(map(str, look.faces))
        return Dice(**named, faces=faces, count=count, size=width)
    named |= {"count": count, PICTURE: look.picture}
    if look.sort == "token":
        shape = "square" if look.outline == "card" else look.outline
        return Tokens(**named, shape=shape, size=width, bag=look.home if look.in_bag else "")
    card = Card(**named, text=look.text, text_fr=look.text_fr, fields=look.fields)
    backs: Json = {BACK: look.back, "colour": look.back_colour}
    return Deck(name=look.home, name_fr=look.home_fr, cards=(card,), size=look.size, **backs)
