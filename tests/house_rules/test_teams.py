"""The option `teams`: in files, in play, in saves and in the lab."""

import csv
import io
import json

import pytest
from msgspec.structs import replace

from game.cli import main
from game.core.chance import Chance
from game.core.match import Match
from game.core.messages import Fault
from game.core.rulebook import Context
from game.files.folders import ASSETS, LEVELS
from game.files.saves import load_match, save_match
from game.files.setups import best_seating, make_setup, open_game, setup_and_warnings
from game.files.texts import LANGUAGES, Texts
from game.lab.results import Significance
from tests.house_rules.tables import play_at_random, ruled
from tests.lab.benches import played, summary, variant
from tests.rules.norms.tables import house_rules, legal, norms, play, player, position, refused

TEAMS = [0, 1, 0, 1]
EXAMPLE = ASSETS / "house_rules" / "norms" / "teams-of-two.toml"
PLACES = ("4,0", "0,3", "-1,0", "0,-5")
FOUR_BOTS = "easy,easy,easy,easy"


def in_teams(tmp_path, text, **keys):
    return position(*PLACES, game=norms(4, rules=house_rules(tmp_path, text), teams=TEAMS), **keys)


def test_teams_of_two():
    match = position(*PLACES, game=norms(4, rules=EXAMPLE), hand=["cheer"])
    play(match, "use cheer")
    assert [each.extra_steps for each in match.view(0).players] == [0, 0, 2, 0]
    play(match, "move 3,0", "move 0,2")
    assert match.document()["winners"] == []
    play(match, "move 0,0")
    assert (match.document()["winner"], match.document()["winners"]) == (2, [0, 2])


@pytest.mark.parametrize("written", [TEAMS, "0,1,0,1", "[0, 1, 0, 1]", " 0, 1, 0, 1,"])
def test_teams_are_a_list_or_its_text_in_a_flag_or_a_level(written):
    assert make_setup("norms", 4, options={"teams": written}).teams == (0, 1, 0, 1)
    level = replace(norms().setup.level, properties={"option.teams": str(written)})
    assert setup_and_warnings("norms", 4, level=LEVELS / "x.tmx", board=level)[0].teams == (0, 1, 0, 1)


@pytest.mark.parametrize("written", ["[0, -1]", '["red", "blue"]', "[0, 0.5]", "[0, 1, 0, 1, 0, 1, 0]"])
def test_a_bad_list_is_refused_with_its_line(tmp_path, written):
    with pytest.raises(Fault) as caught:
        make_setup("norms", rules=house_rules(tmp_path, f"[options]\nteams = {written}"))
    assert caught.value.line == 3


@pytest.mark.parametrize(
    ("seats", "teams", "code"),
    [(3, TEAMS, "teams_do_not_fit"), (5, TEAMS, "teams_do_not_fit"), (3, [1, 1, 1], "one_team")],
)
def test_teams_must_fit_the_seats_and_leave_an_opponent(seats, teams, code):
    with pytest.raises(Fault) as caught:
        open_game(make_setup("norms", seats, options={"teams": teams}))
    assert f"core-refusal-{code}" in repr(caught.value.message)
    assert len({Texts(each).fault(caught.value) for each in LANGUAGES}) == len(LANGUAGES)


def test_commands_seat_as_many_as_the_teams_list(capsys, tmp_path):
    game, problems = best_seating(make_setup("norms", rules=EXAMPLE))
    assert (len(game.setup.seats), problems) == (4, [])
    assert main(["check", str(EXAMPLE)]) == 0
    assert "seats 1+3 against 2+4 instead of no teams" in capsys.readouterr().out
    assert main(["playtest", "norms", "--set", "teams=0,1,1", "--games", "2", "--jobs", "1", "--json"]) == 0
    assert len(json.loads(capsys.readouterr().out)["variants"][0]["wins"]) == 3


def test_a_teammate_is_no_target(tmp_path):
    match = in_teams(tmp_path, "", hand=["trap"])
    assert legal(match, "use") == {"use trap 1", "use trap 3"}
    assert refused(match, "use trap 2") == ("N17", "a_teammate")


def test_a_teammate_cannot_be_chosen_and_is_spared_what_falls_on_opponents(tmp_path):
    effects = (
        '{ effect = "miss_turn", who = "opponents", count = 2 }, { effect = "to_terminus", who = "opponent" }'
    )
    match = in_teams(tmp_path, f'[[rules]]\non = "wall"\ndo = [{effects}]')
    play(match, "wall 2,2")
    assert [player(match, seat)["skips"] for seat in range(4)] == [0, 2, 0, 2]
    assert sorted(each.target for each in match.legal()) == [1, 3]


def test_lead_rank_and_last_leave_teammates_out(tmp_path):
    match = in_teams(tmp_path, "")

    def counts(name):
        return [match.game.rules.count(match.view(0), name, Context(seat)) for seat in range(4)]

    assert counts("steps_to_goal") == [4, 3, 1, 5]
    assert counts("lead") == [-1, -2, 2, -4]
    assert counts("rank") == [2, 2, 1, 3]
    assert counts("last") == [0, 0, 0, 1]


@pytest.mark.parametrize(("teams", "counted"), [([0, 0, 0, 1], [0, 1, 1, 0]), ([], [0, 0, 0, 0])])
def test_teammates_are_the_other_seats_of_the_team(tmp_path, teams, counted):
    text = '[[counters]]\nname = "help"\n[[rules]]\non = "wall"\n'
    text += 'do = [{ effect = "add", counter = "help", who = "teammates" }]'
    match = position(*PLACES, game=norms(4, rules=house_rules(tmp_path, text), teams=teams))
    play(match, "wall 2,2")
    assert match.document()["counters"]["help"] == counted


@pytest.mark.parametrize("seed", range(3))
def test_every_step_of_a_team_game_comes_back_from_its_save(tmp_path, seed):
    push = {"on": "wall", "do": [{"effect": "step_back", "who": "teammates"}]}
    teams = Chance(seed).shuffled([0, 0, 1, 1, 2], "teams")
    match = ruled(tmp_path, "norms", push, seats=5, seed=seed, options={"teams": teams})
    for _ in range(40):
        play_at_random(match)
    save_match(match, tmp_path / "game.tablee")
    loaded, _ = load_match(tmp_path / "game.tablee")
    assert loaded.game.setup.teams == tuple(teams)
    assert [step.state for step in loaded.steps] == [step.state for step in match.steps]


def test_a_save_with_one_team_is_damaged(tmp_path):
    path = tmp_path / "game.tablee"
    save_match(Match.start(norms(4, teams=TEAMS), 1), path)
    path.write_bytes(path.read_bytes().replace(b'"teams":[0,1,0,1]', b'"teams":[0,0,0,0]'))
    with pytest.raises(Fault) as caught:
        load_match(path)
    assert "same team" in Texts().fault(caught.value)


def test_the_lab_counts_a_win_for_every_member_and_for_the_team():
    alone, together = variant("norms", FOUR_BOTS), variant("norms", FOUR_BOTS, "teams", teams=TEAMS)
    results = played(alone, together, games=8)
    tally = results.columns[1].tally
    for kind, wins in (("wins", 16), ("seat", 16), ("character", 16), ("team", 8)):
        assert sum(map(tally.total, tally.metrics(kind))) == wins
    assert tally.total("seat.0") == tally.total("seat.2") == tally.total("team.0")
    assert (results.base.tally.even_share("seat.0"), tally.even_share("seat.0")) == (0.25, 0.5)
    assert "seat.0" not in Significance(results).changes(results.columns[1])
    rows = list(csv.DictReader(io.StringIO(results.rows.as_bytes().decode())))
    assert {row["team"] for row in rows} == {"", "0,1,0,1"}
    assert summary(results) and summary(results, "fr")
