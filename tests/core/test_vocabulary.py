"""Names, options, effects and events: the small values that all games share."""

from typing import Annotated, Literal

from msgspec import Struct

from game.core.effects import Effect, all_effects
from game.core.events import seen_by
from game.core.names import find_name, suggestion
from game.core.options import Option, declared_options, option
from game.core.words import Words
from game.files.texts import Texts
from game.rules.get.events import Draw, Receive

WIN, MISS = Effect("win"), Effect("miss_turn")
ROLL = Effect("roll", outcomes=((WIN,), (), (MISS,)))


class Options(Struct, frozen=True):
    walls: Annotated[int, option("N2", 0, 99)] = 60
    side: Annotated[Literal["a", "b"], option("N3")] = "a"


def test_names_ignore_case_and_spaces():
    assert find_name(" Pawns  BLOCK ", ["walls", "pawns_block"]) == "pawns_block"
    assert find_name("pawn", ["pawns_block"]) is None


def test_a_suggestion_is_the_nearest_name_or_else_the_list():
    assert Texts().plain(suggestion("wals", ["bag", "walls"])) == 'Did you mean "walls"?'
    assert Texts().plain(suggestion("zzz", ["bag", "walls"])) == "Choose from: bag, walls."


def test_options_are_read_from_their_declaration():
    assert declared_options(Options) == (
        Option("walls", "N2", "whole", 60, low=0, high=99),
        Option("side", "N3", "choice", "a", choices=("a", "b")),
    )


def test_a_roll_is_listed_and_worded_face_by_face():
    assert list(all_effects([ROLL])) == [ROLL, WIN, MISS]
    assert "On a 2: Nothing happens." in Texts().plain(Words("norms").effects([ROLL]))


def test_a_private_event_is_hidden_from_other_seats_and_from_the_room():
    public, private = Draw(1, 1), Receive(1, ("S",))
    assert seen_by([public, private], 1) == [public, private]
    assert seen_by([public, private], 0) == seen_by([public, private], None) == [public]
