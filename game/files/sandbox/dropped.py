"""What a sheet, a folder or a picture adds to a box. Every function may raise Fault."""

import math
from pathlib import Path
from typing import Literal, get_args

from game.core.marks import PICTURE
from game.core.messages import fault
from game.core.names import plain
from game.core.protocol import Json
from game.files.browsing import is_folder
from game.files.disk import disk_faults, write_atomically
from game.files.folders import home, stem_for
from game.files.house_rules import read_document
from game.files.named_pictures import SUFFIXES, read_picture
from game.files.pictures import upright_size
from game.files.sandbox.box_file import BACK, BOX, CARDS, BoxFile, numbered_name
from game.files.spreadsheets import is_spreadsheet
from game.files.spreadsheets.documents import SHEET
from game.files.spreadsheets.headings import folded
from game.files.spreadsheets.linked import BACKS, PICTURES, pictures_in
from game.rules.sandbox.box import BOARDS, DECKS, DICE, POKER_CARD, TOKENS
from game.rules.sandbox.state import Look

Use = Literal["board", "token", "card", "back"]
USES: tuple[Use, ...] = get_args(Use)

LONGEST_NAME = 60
TABLE_OF_SORT = {"board": BOARDS.table, "card": DECKS.table, "token": TOKENS.table, "die": DICE.table}
NEARLY_SQUARE = 0.15
LARGEST_TOKEN, LARGEST_CARD = 700, 1600
"""In pixels, for a guess at what a picture is."""
BOARD_SHARES = (0.5, 0.8)
"""The most that a new board takes of the table's width and depth."""


def is_picture(path: Path) -> bool:
    return path.suffix.lower() in SUFFIXES and not is_folder(path)


def is_deck(path: Path) -> bool:
    return is_spreadsheet(path) or is_folder(path)


def name_for(path: Path) -> str:
    return " ".join((path.name if is_folder(path) else path.stem).split())[:LONGEST_NAME] or "_"


def _size_of(picture: Path) -> tuple[int, int]:
    return upright_size(read_picture(picture)) or (1, 1)


def likely_use(picture: Path) -> Use:
    width, height = _size_of(picture)
    if set(plain(picture.stem).replace("-", "_").split("_")) & set(BACKS):
        return "back"
    if abs(width / height - 1) < NEARLY_SQUARE:
        return "token" if width <= LARGEST_TOKEN else "board"
    return "card" if width < height <= LARGEST_CARD else "board"


def add_deck(file: BoxFile, path: Path) -> None:
    """A folder of pictures, or each tab of a sheet. A deck of the same name moves to the new file."""
    if is_folder(path):
        if not pictures_in(path):
            raise fault("sheet-no-pictures-inside", name=path.name)
        key, names = PICTURES, [name_for(path)]
    else:
        key, names = SHEET, [each["name"] for each in read_document(path, BOX).value[DECKS.table]]
    for name in names:
        linked = (each for each in file.document[DECKS.table] if each.get(key))
        deck = next((each for each in linked if plain(each["name"]) == plain(name)), None)
        (deck or file.add(DECKS.table, name))[key] = path.absolute().as_posix()


def add_picture(file: BoxFile, picture: Path, use: Use, deck: Json, table: tuple[float, float]) -> None:
    """A card or a back goes to `deck`. A board is made to fit the `table`."""
    name, written = name_for(picture), picture.absolute().as_posix()
    if use == "board":
        width, height = _size_of(picture)
        room = min(table[0] * BOARD_SHARES[0], table[1] * BOARD_SHARES[1] * width / height)
        file.add(BOARDS.table, name, picture=written, width=max(1, math.floor(room)))
    elif use == "token":
        file.add(TOKENS.table, name, picture=written)
    elif use == "back":
        deck[BACK] = written
    else:
        cards = deck.setdefault(CARDS, [])
        if not (cards or deck.get(SHEET) or deck.get(PICTURES)):
            _fit_cards(deck, picture)
        cards.append({"name": numbered_name(name, [each["name"] for each in cards]), PICTURE: written})


def _fit_cards(deck: Json, picture: Path) -> None:
    """A first card that lies on its side turns the deck."""
    width, height = _size_of(picture)
    if width > height and "size" not in deck:
        deck["size"] = list(reversed(POKER_CARD))


def entry_of(file: BoxFile, look: Look) -> Json | None:
    """For a card, its deck."""
    name = look.home if look.sort == "card" else look.name
    entries: list[Json] = file.document[TABLE_OF_SORT[look.sort]]
    return next((each for each in entries if plain(each["name"]) == plain(name)), None)


def give_picture(file: BoxFile, look: Look, is_up: bool, picture: Path, target: Path) -> None:
    """To a kind of piece, or to the back of its deck. `target` is where the box will be saved."""
    entry = entry_of(file, look)
    if entry is None:
        raise fault("sandbox-box-not-in-box", name=look.home_title)
    if look.sort != "card" or not is_up:
        entry[BACK if look.sort == "card" else PICTURE] = picture.as_posix()
    elif typed := [each for each in entry.get(CARDS, ()) if each["name"] == look.name]:
        typed[0][PICTURE] = picture.as_posix()
    else:
        _keep_for_row(file, entry, look, picture, target.with_suffix("") / stem_for(entry["name"]))


def _keep_for_row(file: BoxFile, deck: Json, card: Look, picture: Path, usual_folder: Path) -> None:
    """A sheet is never written to, but a row with no picture takes that of its name in the deck's folder."""
    folder = file.path_of(deck[PICTURES]) if deck.get(PICTURES) else usual_folder
    if not folder.resolve().is_relative_to(home().resolve()):
        raise fault("sandbox-box-picture-elsewhere", name=card.title, file=folder.name)
    pictures = pictures_in(folder) if is_folder(folder) else []
    earlier = [each for each in pictures if folded(each.stem) == folded(card.name)]
    if not deck.get(SHEET) or (card.picture and not earlier) or not folded(card.name):
        source = Path(deck.get(SHEET) or folder).name
        raise fault("sandbox-box-picture-elsewhere", name=card.title, file=source)
    place = folder / (stem_for(card.name) + picture.suffix.lower())
    write_atomically(place, read_picture(picture))
    for path in (each for each in earlier if each.name.casefold() != place.name.casefold()):
        with disk_faults(path):
            path.unlink()
    deck[PICTURES] = folder.absolute().as_posix()
