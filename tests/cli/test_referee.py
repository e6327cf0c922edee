import json

import pytest

from game.catalogue import games_with
from game.cli.referee import LONGEST_LINE, Referee
from game.files.texts import Texts
from tests.contract.tables import HOUSE_RULES


@pytest.fixture
def referee():
    return Referee(Texts())


@pytest.fixture
def ask(referee):
    return lambda op, **keys: referee.answer(json.dumps({"op": op, **keys}).encode())


def play_bots(ask, actions):
    for _ in range(actions):
        assert ask("play", action=ask("bot", level="easy")["action"])["ok"]


def test_hello(ask):
    assert ask("hello", id=4) == {
        "ok": True,
        "protocol": 1,
        "games": ["get", "norms", "antigemme", "skirmish", "sandbox"],
        "id": 4,
    }


@pytest.mark.parametrize("game", games_with("bots"))
def test_a_session(ask, game, tmp_path):
    path = str(tmp_path / "game.tablee")
    assert ask("new", game=game, seed=7) == {"ok": True}
    assert ask("check", action=ask("legal")["actions"][0]) == {"ok": True}
    assert ask("bot") == ask("bot")
    play_bots(ask, 3)
    third = ask("state")
    assert ask("undo") == ask("save", path=path) == {"ok": True}
    second = ask("state")
    assert (second["state"]["step"], third["state"]["step"]) == (2, 3)
    assert ask("new", game=game, position=third["state"])["ok"] and ask("state") == third
    assert ask("undo")["code"] == "cli-nothing-to-undo"
    assert ask("load", path=path)["ok"] and ask("state") == second
    assert ask("redo")["ok"] and ask("state") == third
    assert ask("redo")["code"] == "cli-nothing-to-redo"


def test_new_takes_a_level_rules_and_options(ask):
    rules = str(HOUSE_RULES / "norms.toml")
    ask("new", game="norms", players=3, level="open", rules=rules, options={"walls": 5})
    state = ask("state")["state"]
    assert (len(state["players"]), len(state["cells"]), state["bag"]) == (3, 169, 5)
    assert "chairs" in state["tiles"].values()
    assert ask("new", game="norms", level="open", rules=rules, position=state) == {"ok": True}


def test_a_refusal_names_its_rule_and_check_gives_the_same(ask):
    ask("new", game="norms")
    refusal = ask("play", action="wall 0,0")
    assert (refusal["ok"], refusal["rule"]) == (False, "N7") and "*" not in refusal["message"]
    assert ask("check", action="wall 0,0") == refusal and ask("state")["state"]["step"] == 0


def test_a_seat_sees_only_what_it_may(ask):
    ask("new", game="get", seed=7)
    play_bots(ask, 1)
    ask("play", action=next(each for each in ask("legal")["actions"] if each.startswith("lay")))
    mover = ask("state")["state"]["to_move"]
    view = ask("state", seat=1 - mover)["state"]
    assert set(view["hands"][mover]) == set(view["deck"]) == {"?"} and "?" not in view["hands"][1 - mover]
    assert ask("legal", seat=1 - mover)["actions"] == []
    everything = ask("play", action="done")["events"]
    ask("undo")
    seen = ask("play", action="done", seat=1 - mover)["events"]
    assert seen != everything and all(each in everything for each in seen)


@pytest.mark.parametrize(
    ("walls", "reason"), [(["4,0"], "wall"), (["5,0", "3,0", "4,1", "4,-1", "5,-1", "3,1"], "N8")]
)
def test_a_pawn_on_a_wall_or_ringed_by_walls_is_refused_and_the_next_request_works(ask, walls, reason):
    ask("new", game="norms")
    before = ask("state")
    first, second = before["state"]["players"]
    position = before["state"] | {"players": [first | {"at": "4,0"}, second], "tiles": {}}
    reply = ask("new", game="norms", position=position | {"walls": walls})
    assert not reply["ok"] and reason in reply["message"] and "rule" not in reply
    assert ask("state") == before


@pytest.mark.parametrize(
    ("line", "words"),
    [
        (b"", "not JSON"),
        (b"{", "not JSON"),
        (b'{"op": "\xe9"}', "not JSON"),
        (b"[" * 100_000, "100 deep"),
        (b" " * (LONGEST_LINE + 1), "limit of 4 MB"),
        (b"[]", "must be a JSON object"),
        (b'{"op": []}', 'needs an "op"'),
        (b'{"op": "answer"}', "no op called"),
        (b'{"op": "state", "saet": 0}', 'Did you mean "seat"?'),
        (b'{"op": "state", "seat": 2}', "from 0 to 1"),
        (b'{"op": "state", "seat": true}', "malformed"),
        (b'{"op": "play"}', "action"),
        (b'{"op": "play", "action": "wall 3,0", "seat": -1}', "from 0 to 1"),
        (b'{"op": "play", "action": "fly"}', "fly"),
        (b'{"op": "bot", "level": "esay"}', 'Did you mean "easy"?'),
        (b'{"op": "measure", "from": "a", "to": "b"}', "no centimetres"),
        (b'{"op": "new", "game": "chess"}', "no game called"),
        (b'{"op": "new", "game": "norms", "players": 1000000000000}', "2 to 6"),
        (b'{"op": "new", "game": "norms", "options": {"wals": 1}}', 'Did you mean "walls"?'),
        (b'{"op": "new", "game": "norms", "options": {"walls": null}}', "not null"),
        (b'{"op": "new", "game": "norms", "level": "a\\u0000"}', "error"),
        (b'{"op": "new", "game": "norms", "position": {}}', "players"),
        (b'{"op": "load", "path": "gone.tablee"}', "gone.tablee: There is no such file."),
        (b'{"op": "save", "path": "."}', "folder"),
    ],
    ids=lambda value: ascii(value[:50]),
)
def test_a_bad_line_gets_a_message_but_no_rule_and_changes_nothing(referee, ask, line, words):
    ask("new", game="norms")
    before = ask("state")
    reply = referee.answer(line)
    assert (reply["ok"], "rule" in reply) == (False, False) and words in reply["message"]
    assert reply["code"] != "cli-internal-error" and ask("state") == before


def test_there_is_no_game_before_new(ask):
    assert ask("state")["code"] == "cli-no-game"


def test_measure_gives_the_gap_between_columns(ask):
    ask("new", game="antigemme")
    there, back = (ask("measure", **{"from": f"column{a}", "to": f"column{1 - a}"}) for a in (0, 1))
    assert there["cm"] > 0 and there == back
