import copy
import json

import pytest

from game.core.chance import Chance
from game.core.match import Match
from game.core.messages import Fault
from game.files.texts import LANGUAGES, Texts
from tests.rules.norms.tables import document, legal, norms, play, position, random_steps, ring


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        (document("4,0", "-4,0", walls=["4,0"]), "Player 1 stands on the wall at 4,0"),
        (document("4,0", "-4,0", walls=ring("-4,0")), "shut Player 2 in"),
        (document("4,0", "-4,0", tiles={"4,0": "trap"}), "stands on the face-down tile"),
        (document("0,0", "-4,0"), "stands on the goal"),
        (document("4,0", "-4,0", walls=["0,0"]), "The wall at 0,0"),
        (document("4,0", "-4,0", walls=["5,0"], tiles={"5,0": "trap"}), "on a face-down tile"),
        (document("4,0", "-4,0", tiles={"0,0": "trap"}), "lies on the goal"),
        (document("4,0", "1,1"), '"1,1", which is not a cell'),
        (document("4,0", "-4,0", tiles={"5,0": "?"}), "whole state"),
        (document("4,0", "-4,0", hand=["trapp"]), 'Did you mean "trap"'),
        (document("4,0", "-4,0", characters="gordon gordon"), "Two players"),
        (document("4,0", "-4,0", characters="gordon bob"), '"bob"'),
        (document("4,0", "-4,0", "0,4"), "lists 3"),
        (document("4,0", "-4,0", bag=-1), "bag"),
        (document("4,0", "-4,0", to_move=2), "to_move"),
        ({"players": [{"character": "deny", "at": "4,0", "terminus": "3,0"}] * 2}, "not a Terminus"),
    ],
)
def test_an_impossible_position_is_refused_with_the_reason(keys, reason):
    with pytest.raises(Fault) as error:
        Match.from_position(norms(), 1, keys)
    english, french = (Texts(language).fault(error.value) for language in LANGUAGES)
    assert reason in english
    assert french != english


def mid_jump():
    match = position("4,0", "-4,0", hand=["helico"], walls=["3,0"])
    play(match, "use helico")
    return match.document()


def test_a_position_resumes_in_mid_turn():
    assert legal(Match.from_position(norms(), 1, mid_jump())) == {"move 2,0"}


@pytest.mark.parametrize(("edit", "seat"), [({"internal": None}, 0), ({"walls": []}, 0), ({"to_move": 1}, 1)])
def test_public_keys_outrank_the_turn_in_progress(edit, seat):
    prompt = Match.from_position(norms(), 1, mid_jump() | edit).prompt
    assert (prompt.seat, prompt.kind) == (seat, "turn")


def paths(value, path=()):
    yield path
    if isinstance(value, dict | list) and path not in (("cells",), ("starts",), ("termini",)):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from paths(value[key], (*path, key))


def test_an_odd_value_anywhere_is_refused_or_plays():
    original, played = mid_jump(), 0
    for *parents, key in list(paths(original))[1:]:
        for odd in (None, -1, 0, 1, 999, 10**30, "", "0,0", "roll", "ability", [], {}, True):
            holder = edited = copy.deepcopy(original | {"cells": []})
            for parent in parents:
                holder = holder[parent]
            holder[key] = odd
            try:
                match = Match.from_position(norms(), 1, edited)
            except Fault:
                continue
            played += sum(1 for _ in random_steps(match, 3))
    assert played > 100


def test_secrets_never_reach_a_view_or_a_bot():
    first = position("4,0", "-3,0", characters="shiny deny", tiles={"3,0": "trap", "5,0": "terminus"})
    second = position("4,0", "-3,0", characters="shiny deny", tiles={"5,0": "stop", "3,0": "hairpin"})
    for seat in (0, 1, None):
        assert first.view(seat) == second.view(seat)
        assert json.dumps(first.view_document(seat)) == json.dumps(second.view_document(seat))
    assert first.view_document(0)["tiles"] == {"3,0": "?", "5,0": "?"}


def test_an_imagined_state_holds_the_tiles_that_nobody_has_seen():
    match = Match.start(norms(4), 3)
    for _ in random_steps(match, 300):
        pass
    imagined = match.game.imagine(match.view(0), Chance(5))
    assert 0 < len(imagined.faces) < 24
    assert imagined.view == match.view(0)
    assert imagined.faces.keys() == match.state.faces.keys()
    assert sorted(imagined.faces.values()) == sorted(match.state.faces.values())
    assert imagined.faces != match.state.faces


@pytest.mark.parametrize(
    "text", ["", "move", "move 1", "wall a,b", "use", "use 1", "ability x", "pass 1", "jump"]
)
def test_text_outside_the_notation_is_a_fault(text):
    with pytest.raises(Fault, match="norms-not-an-action"):
        norms().parse(text)


def test_notation_forgives_case_and_spaces():
    game = norms()
    assert [game.format(game.parse(text)) for text in (" MOVE  6, 0 ", "Use Trap  1")] == [
        "move 6,0",
        "use trap 1",
    ]
