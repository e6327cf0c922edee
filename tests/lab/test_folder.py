"""Saved games in which a playtester went outside the rules."""

import pytest

from game.catalogue import games_with
from game.core.match import Match
from game.files.saves import save_match
from game.files.setups import make_setup, open_game
from game.files.texts import LANGUAGES, Texts
from game.lab.exports import html_bytes
from game.lab.saved import SavedFolder
from tests.lab.benches import QUICK, run


def play_on(match, actions):
    for _ in range(actions):
        if match.to_move is not None:
            match.play(match.legal()[0])


@pytest.mark.parametrize("game", games_with("survey"))
def test_a_game_with_free_hand_steps_counts_and_is_named(tmp_path, game):
    match = Match.start(open_game(make_setup(game, options=QUICK[game])), 1)
    opening = match.document()
    play_on(match, 3)
    save_match(match, tmp_path / "honest.tablee")
    match.edit(None, verb="look")
    match.edit(opening, verb="set", path=["turn"], value=1)
    match.edit(None, verb="dice", dice=[1])
    play_on(match, 3)
    save_match(match, tmp_path / "nudged.tablee")

    results = run(SavedFolder(tmp_path))
    assert results.base.tally.games == 2
    (caution,) = results.warnings
    assert "Free hand was used in one game (nudged.tablee)" in Texts("en").plain(caution)
    assert all(b"nudged.tablee" in html_bytes(results, Texts(each)) for each in LANGUAGES)
