"""The first few seeds of `python -m tests.soak`."""

from collections import Counter

import pytest

from tests.fuzz import games, readers, referee

GAMES = {"get": 6, "norms": 12, "antigemme": 2, "skirmish": 4}
FILES_A_SAMPLE = 12


@pytest.mark.parametrize("name", GAMES)
def test_random_games_come_to_an_end(tmp_path, name):
    results = Counter(games.play_game(name, seed, tmp_path) for seed in range(GAMES[name]))
    assert results[f"{name}, finished"] >= GAMES[name] / 2


@pytest.mark.parametrize("sample", readers.SAMPLES, ids=lambda path: path.name)
def test_a_spoilt_file_is_refused_in_words_or_read(tmp_path, sample):
    results = [readers.try_spoilt(sample, seed, tmp_path) for seed in range(FILES_A_SAMPLE)]
    assert "refused" in results


@pytest.mark.parametrize("seed", range(6))
def test_the_referee_answers_spoilt_requests(tmp_path, seed):
    assert referee.trial(seed, tmp_path) == f"sessions of {referee.REQUESTS} requests"
