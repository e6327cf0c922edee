"""A request that is made `as` a seat sees and does only what that seat may."""

import json

import pytest

from game.catalogue import games_with
from game.cli.referee import SHAPES, Referee
from game.files.texts import Texts


@pytest.fixture
def referee():
    return Referee(Texts())


@pytest.fixture
def ask(referee):
    def ask(op, asker=None, **keys):
        keys |= {} if asker is None else {"as": asker}
        return referee.answer(json.dumps({"op": op, **keys}).encode())

    return ask


@pytest.mark.parametrize("game", games_with("bots"))
def test_each_seat_acts_undoes_and_redoes_only_for_itself(referee, ask, game):
    ask("new", game=game, seed=3)
    for _ in range(8):
        mover, before = referee.match.to_move, ask("state")
        other = 1 - mover
        action = ask("bot", mover, level="random")["action"]
        assert ask("legal", other) == ask("legal", other, seat=mover) == {"ok": True, "actions": []}
        assert ask("legal", mover) == ask("legal")
        assert ask("bot", other)["code"] == "not_your_turn"
        for op in ("check", "play"):
            assert ask(op, other, action=action, seat=mover)["code"] == "not_your_turn"
        assert ask("state") == before
        assert ask("check", mover, action=action)["ok"] and ask("play", mover, action=action)["ok"]
        for op in ("undo", "redo"):
            assert ask(op, other)["code"] == "not_your_turn"
            assert ask(op, mover) == {"ok": True}
        assert ask("state", other) == ask("state", seat=other)


def test_a_refusal_says_nothing_of_the_other_hand(referee, ask):
    ask("new", game="get", seed=3)
    tried = set()
    for _ in range(30):
        tried |= set(ask("legal")["actions"])
        ask("play", action=ask("bot", level="random")["action"])
    other = 1 - referee.match.to_move
    assert len({ask("check", action=each).get("message") for each in tried}) > 1
    assert len({json.dumps(ask("check", other, action=each)) for each in (*tried, "nonsense")}) == 1


def test_a_seat_never_sees_the_cards_that_another_receives(referee, ask, tmp_path):
    rules = tmp_path / "rules.toml"
    rules.write_text('[[rules]]\non = "turn_end"\ndo = [{ effect = "draw", who = "both" }]')
    ask("new", game="get", seed=3, rules=str(rules))
    hidden = 0
    while not hidden and referee.match.to_move is not None:
        mover, action = referee.match.to_move, ask("bot", level="easy")["action"]
        for keys in ({"seat": 1 - mover}, {}):
            told = ask("play", mover, action=action, **keys)["events"]
            assert all(each["seat"] == mover and not keys for each in told if each["type"] == "receive")
            ask("undo")
        hidden += len(ask("play", action=action)["events"]) - len(told)
    assert hidden


def test_seat_is_still_only_a_filter(referee, ask):
    ask("new", game="get")
    assert ask("play", action=ask("legal")["actions"][0], seat=1 - referee.match.to_move)["ok"]


def test_what_concerns_everyone_is_for_the_host(ask, tmp_path):
    path = str(tmp_path / "game.tablee")
    ask("new", game="get")
    replies = [ask("new", 0, game="norms"), ask("save", 0, path=path), ask("load", 0, path=path)]
    assert {each["code"] for each in (*replies, ask("state", 0, seat=1))} == {"not_for_a_seat"}
    assert ask("hello", 0)["ok"] and list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("asker", [None, 2, -1, True, "0"])
def test_no_op_takes_a_seat_that_is_not_there(ask, asker, tmp_path):
    ask("new", game="antigemme")
    for _ in range(2):
        action = ask("legal")["actions"][0]
        ask("play", action=action)
    ask("undo")
    file, ends = {"path": str(tmp_path / "game")}, {"from": "column0", "to": "column1"}
    keys = {"new": {"game": "get"}, "save": file, "load": file, "measure": ends}
    keys |= {op: {"action": action} for op in ("play", "check")}
    assert [op for op in SHAPES if op != "hello" and ask(op, **keys.get(op, {}), **{"as": asker})["ok"]] == []


def test_no_seat_undoes_the_free_hand(referee, ask):
    ask("new", game="get")
    referee.match.edit(None, dice=[6])
    assert [ask("undo", seat)["code"] for seat in (0, 1)] == ["not_your_turn"] * 2


def test_an_error_of_ours_quotes_nothing_to_a_seat(referee, ask, monkeypatch):
    ask("new", game="get")
    monkeypatch.setattr(referee.match, "view_document", lambda _: {}["bomb"])
    assert "bomb" in ask("state", seat=0)["message"] and "bomb" not in ask("state", 0)["message"]
