"""The running score and the records, as the saves give them."""

import math
from itertools import count

import pytest

from game.core.match import Match
from game.core.setup import Seat
from game.core.tasks import Resign
from game.files.saves import Autosave, load_match, save_match, saves_folder
from game.files.saves import scores as scores_module
from game.files.saves.scores import Ledger, Player, Result, players_of, record_of, running_score
from game.files.setups import make_setup, open_game
from tests.contract.tables import play_on

ZOE, MARC, LEA = (Seat(name=name) for name in ("Zoé", "Marc", "Léa"))
EASY, HARD = Seat("easy"), Seat("hard")
SEEDS = count(1)


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("TABLEE_HOME", str(tmp_path))


def result(*seats, winners=(0,), sides=None, game="norms"):
    return Result(game, next(SEEDS), seats, players_of(seats), sides or range(len(seats)), winners, 0, False)


def score(results, *seats, left_out=()):
    found = running_score(results, seats, left_out)
    return [(seats[seat].name or seats[seat].kind, wins) for seat, wins in found.wins.items()], found.draws


def read(ledger=None):
    ledger = ledger or Ledger()
    ledger.look_again()
    ledger.work(math.inf)
    return ledger.results


def won_by_seat_0(*seats):
    match = Match.start(open_game(make_setup("norms", seats)), next(SEEDS))
    play_on(match, 6).play(Resign(1))
    autosave = Autosave(match)
    autosave.sync()
    return match, autosave


def test_the_score_follows_names_across_chairs_and_games():
    games = [result(ZOE, MARC), result(MARC, Seat(name="ZOÉ"), winners=(1,), game="get"), result(MARC, ZOE)]
    games.append(result(ZOE, MARC, winners=(), game="get"))
    assert score(games, MARC, ZOE) == ([("Zoé", 2), ("Marc", 1)], 1)
    assert score(games, MARC, LEA, ZOE) == ([("Zoé", 2), ("Marc", 1), ("Léa", 0)], 1)
    assert score(games, ZOE, MARC, left_out=[games[0].seed]) == ([("Zoé", 1), ("Marc", 1)], 1)


def test_games_alone_against_bots_are_a_score_apart():
    games = [result(ZOE, EASY), result(HARD, ZOE, HARD, winners=(2,)), result(ZOE, MARC, EASY, winners=(2,))]
    assert score(games, ZOE, MARC, EASY) == ([("easy", 1), ("Zoé", 0), ("Marc", 0)], 0)
    assert score(games, ZOE, EASY) == ([("Zoé", 1), ("easy", 0)], 0)
    assert score(games, ZOE, HARD, HARD) == ([("hard", 1), ("Zoé", 0)], 0)
    assert running_score(games, (EASY, HARD), ()).seeds == []


def test_teammates_each_win_and_are_not_in_each_others_record():
    games = [result(ZOE, HARD, MARC, HARD, winners=(0, 2), sides=(0, 1, 0, 1))]
    assert score(games, ZOE, MARC) == ([("Zoé", 1), ("Marc", 1)], 0)
    games += [result(MARC, ZOE, HARD), result(ZOE, MARC, winners=(), game="get")]
    assert record_of(Player("human", "zoé"), games) == {
        ("norms", "hard"): {"won": 1, "lost": 1},
        ("norms", "human"): {"lost": 1},
        ("get", "human"): {"drawn": 1},
    }


def test_a_game_counts_once_however_it_is_undone_copied_or_ended_again():
    match, autosave = won_by_seat_0(ZOE, MARC)
    save_match(match, saves_folder() / "copy.tablee")
    reopened = load_match(autosave.path)[0]
    autosave = Autosave(reopened, autosave.path)
    for loser in (1, 0, 1, 0):
        reopened.go_to(reopened.last - 1)
        autosave.sync()
        assert score(read(), ZOE, MARC) == ([("Zoé", 1), ("Marc", 0)], 0)
        reopened.play(Resign(loser))
        autosave.sync()
        assert score(read(), ZOE, MARC) == ([("Zoé", 1), ("Marc", 0)], 0)


def test_a_variations_end_counts_for_nothing():
    match, autosave = won_by_seat_0(ZOE, MARC)
    match.vary(2).play(Resign(0))
    autosave.sync()
    assert score(read(), ZOE, MARC) == ([("Zoé", 1), ("Marc", 0)], 0)


def test_a_seat_that_changed_hands_counts_for_whoever_played_most_of_it():
    match, autosave = won_by_seat_0(ZOE, MARC)
    match.change_seat(1, Seat("hard", "Marc"))
    autosave.sync()
    assert read()[0].seats == (ZOE, MARC)


def test_saves_are_read_a_few_at_a_time_and_only_again_if_they_change(monkeypatch):
    paths = [won_by_seat_0(ZOE, MARC)[1].path for _ in range(3)]
    (saves_folder() / "damaged.tablee").write_text("{")
    opened, result_in = [], scores_module._result_in
    monkeypatch.setattr(scores_module, "_result_in", lambda path: opened.append(path) or result_in(path))
    ledger = Ledger()
    ledger.look_again()
    assert not ledger.work(-1) and len(opened) == 1 and ledger.results is None
    assert len(read(ledger)) == 3
    paths[0].unlink()
    assert len(read(ledger)) == 2 and len(opened) == 4
