"""The whole language, outside the window: `check`, the referee, packs, kits and the kinds of file."""

import json

import pytest

from game.cli import main
from game.cli.referee import Referee
from game.core.house_rules import Counter
from game.core.messages import Fault
from game.files.differences import differences
from game.files.folders import LEVELS
from game.files.kinds import FileKind, check_output, identify
from game.files.packs import opened_pack, write_pack
from game.files.printing.house import track_values
from game.files.setups import make_setup
from game.files.texts import LANGUAGES, Texts
from tests.files.samples import write
from tests.house_rules.tables import WHOLE


@pytest.mark.parametrize("language", LANGUAGES)
def test_check_prints_the_sentences_of_the_rules_page_and_no_shipped_component(capsys, language):
    assert main(["check", str(WHOLE), "--lang", language]) == 0
    out = capsys.readouterr().out
    lines = [f"- {Texts(language).plain(each)}" for each in differences(make_setup("norms", rules=WHOLE))]
    assert len(lines) == 10 and out.splitlines()[3:-2] == lines
    assert ("Faire ses courses" in out, "Jour de marché" in out) == (language == "fr",) * 2
    assert "helico" not in out.lower() and "{" not in out


def test_check_json_keeps_its_keys_and_gains_the_sentences(capsys):
    main(["check", str(WHOLE), "--json"])
    report = json.loads(capsys.readouterr().out)
    assert {"name", "on", "if", "do"} <= report["rules"][0].keys() and report["tiles"][0]["name"] == "helico"
    assert report["differences"][1].startswith("Gold: A counter for each player, which starts at 2.")
    assert report["warnings"] == [] and [each["name"] for each in report["counters"]] == ["gold", "debt"]


def test_check_says_so_when_nothing_differs_and_names_the_armies(capsys, tmp_path):
    main(["check", str(write(tmp_path / "a.toml", "game = 'get'"))])
    assert "Nothing differs" in capsys.readouterr().out
    main(["check", str(write(tmp_path / "a.toml", "[options]\narmies = ['ember', 'azure']"))])
    assert "ember and azure" in capsys.readouterr().out


@pytest.fixture
def ask():
    referee = Referee(Texts())

    def ask(op, **keys):
        return referee.answer(json.dumps({"op": op, **keys}).encode())

    assert ask("new", game="norms", rules=str(WHOLE), seed=7) == {"ok": True}
    return ask


def first_legal(ask, verb):
    return next(each for each in ask("legal")["actions"] if each.startswith(verb))


def test_the_referee_plays_an_action_and_its_choice(ask):
    seat = ask("state")["state"]["to_move"]
    events = ask("play", action="act shop")["events"]
    assert [each["type"] for each in events] == ["acted", "counter_changed"]
    assert ask("state", seat=1 - seat)["state"]["counters"]["gold"][seat] == 0
    assert ask("legal")["actions"] == ["pick 0", "pick 2"]
    assert [ask("check", action=each)["code"] for each in ("pick 1", "pass")] == ["not_offered", "must_pick"]
    assert ask("play", action="pick 0")["events"][0]["label"] == "Boots"
    refusal = ask("check", action="wall 3,0")
    assert (refusal["code"], refusal["rule"]) == ("forbidden", "Broke") and "Broke" in refusal["message"]
    assert ask("check", action="act shop")["code"] == "already_used"
    assert '"shop"' in ask("check", action="act shpo")["message"]


def test_a_choice_survives_undo_a_save_and_a_position(ask, tmp_path):
    before = ask("state")
    ask("play", action="act shop")
    during, legal, path = ask("state"), ask("legal"), str(tmp_path / "game.tablee")
    assert ask("undo")["ok"] and ask("state") == before
    assert ask("redo")["ok"] and ask("save", path=path)["ok"] and ask("play", action="pick 2")["ok"]
    after = ask("state")
    assert ask("load", path=path) == {"ok": True} and (ask("state"), ask("legal")) == (during, legal)
    assert ask("play", action="pick 2")["ok"] and ask("state") == after
    assert ask("new", game="norms", rules=str(WHOLE), position=during["state"])["ok"]
    assert (ask("state"), ask("legal")) == (during, legal)


def test_a_position_may_edit_counters(ask):
    def start(counters):
        return ask("new", game="norms", rules=str(WHOLE), position=state | {"counters": counters})

    state = ask("state")["state"]
    assert start({"gold": [1, 1]})["ok"] and ask("state")["state"]["counters"] == {"gold": [1, 1], "debt": 0}
    assert ask("check", action="act shop")["code"] == "condition_fails"
    assert '"gold"' in start({"glod": [1, 1]})["message"] and "[2, 2]" in start({"gold": 3})["message"]


def test_a_state_tells_what_is_coming_and_who_won(ask):
    seat = ask("state")["state"]["to_move"]
    ask("play", action=first_legal(ask, "wall"))
    assert ask("state", seat=0)["state"]["coming"] == [{"seat": seat, "turns": 2, "source": "Crumbling"}]
    assert ask("new", game="norms", players=4, level="quick", options={"teams": [0, 1, 0, 1], "walls": 0})[
        "ok"
    ]
    while not (state := ask("state")["state"])["over"]:
        assert state["winners"] == [] and ask("play", action=ask("bot", level="easy")["action"])["ok"]
    assert state["winners"] == [state["winner"] % 2, state["winner"] % 2 + 2]


def test_the_referee_says_why_a_rule_did_not_fire(ask):
    assert ask("why_not") == {"ok": True, "reasons": []}
    ask("play", action=first_legal(ask, "wall"))
    (reason,) = ask("why_not", **{"as": 0})["reasons"]
    assert "Alms" in reason and "Gold" in reason and "2" in reason


def test_the_referee_passes_on_the_warnings(ask, tmp_path):
    rules = write(tmp_path / "a.toml", "[[counters]]\nname = 'idle'")
    assert "Nothing reads" in ask("new", game="get", rules=str(rules))["warnings"][0]


def test_a_pack_carries_it_all(tmp_path):
    write_pack(tmp_path / "pack.zip", LEVELS / "norms/quick.tmx", WHOLE)
    with opened_pack(tmp_path / "pack.zip") as pack:
        packed = make_setup(pack.game, level=pack.level, rules=pack.rules)
    loose = make_setup("norms", rules=WHOLE)
    assert (packed.counters, packed.rules, packed.rules_title) == (
        loose.counters,
        loose.rules,
        loose.rules_title,
    )


@pytest.mark.parametrize(
    ("text", "game"),
    [
        ("[[actions]]\nname = 'a'\nonce = 'game'\ndo = [{ effect = 'extra_step' }]", "norms"),
        ("[[rules]]\nforbid = ['lay']", "get"),
        ("[[counters]]\nname = 'xp'\nper = 'unit'", "antigemme"),
    ],
)
def test_rules_with_no_game_are_known_by_their_words(tmp_path, text, game):
    assert identify(write(tmp_path / "a.txt", text)) == FileKind("rules", game)


def test_rules_that_suit_any_game_need_its_name_but_are_house_rules_still(tmp_path):
    path = write(tmp_path / "a.toml", "[[counters]]\nname = 'gold'")
    with pytest.raises(Fault, match="file-no-game"):
        identify(path)
    assert identify(path, "get") == FileKind("rules", "get")
    check_output(path, ".toml")
    with pytest.raises(Fault, match="file-would-replace"):
        check_output(write(tmp_path / "b.toml", "[[rules]]\nlint = true"), ".toml")


@pytest.mark.parametrize(
    ("keys", "ends"),
    [
        ({}, (0, 12)),
        ({"start": -3}, (-3, 9)),
        ({"min": 1, "start": 2, "max": 5}, (1, 5)),
        ({"start": 50}, (44, 56)),
        ({"start": 20, "min": 0, "max": 20}, (8, 20)),
    ],
)
def test_a_printed_track_holds_the_start(keys, ends):
    values = track_values(Counter(name="a", **keys))
    assert (values[0], values[-1]) == ends
