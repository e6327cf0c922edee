"""From the kinds of piece on a table back to the entries that a box would declare them by."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from game.core.marks import PICTURE
from game.core.protocol import Json
from game.rules.sandbox.box import BOARDS, DECKS, DICE, TOKENS, Board, Card, Deck, Dice, Tokens
from game.rules.sandbox.state import Look


def declared(kinds: Iterable[tuple[Look, int]]) -> dict[str, tuple[Struct, ...]]:
    """As `Setup.declared`, for so many pieces of each look."""
    tables: dict[str, list[Struct]] = {BOARDS.table: [], TOKENS.table: [], DICE.table: []}
    decks: dict[str, Deck] = {}
    for look, count in kinds:
        named: Json = {"name": look.name, "name_fr": look.name_fr, "colour": look.colour}
        piece: Json = named | {
            "count": count,
            PICTURE: look.picture,
            "note": look.note,
            "note_fr": look.note_fr,
        }
        if look.sort == "board":
            tables[BOARDS.table].append(_board(look, named))
        elif look.sort == "die":
            is_numbered = look.faces == tuple(range(1, len(look.faces) + 1))
            faces = len(look.faces) if is_numbered else tuple(map(str, look.faces))
            tables[DICE.table].append(Dice(**named, faces=faces, count=count, size=look.size[0]))
        elif look.sort == "token":
            tables[TOKENS.table].append(_tokens(look, piece))
        else:
            deck = decks.get(look.home) or _empty_deck(look)
            card = Card(**piece, text=look.text, text_fr=look.text_fr, fields=look.fields)
            decks[look.home] = replace(deck, cards=(*deck.cards, card))
    return {table: tuple(entries) for table, entries in tables.items()} | {DECKS.table: tuple(decks.values())}


def _board(look: Look, named: Json) -> Board:
    grid: Json = {"grid": look.grid, "cell": look.cell, "hide_grid": look.hide_grid}
    return Board(**named, **grid, picture=look.picture, width=look.size[0], depth=look.size[1])


def _tokens(look: Look, piece: Json) -> Tokens:
    shape = "square" if look.outline == "card" else look.outline
    bag = look.home if look.in_bag else ""
    return Tokens(**piece, shape=shape, size=look.size[0], bag=bag, cut_out=look.cut_out)


def _empty_deck(look: Look) -> Deck:
    backs: Json = {"back": look.back, "colour": look.back_colour}
    return Deck(name=look.home, name_fr=look.home_fr, size=look.size, cut_out=look.cut_out, **backs)
