"""Teams in the menu, at the table and among the saved games."""

import pytest

from game.files.saves import saved_games
from game.files.texts import Texts
from game.ui.screens.saved_games import save_players
from tests.rules.norms.tables import norms, position
from tests.ui.norms.hand import at


def teams_of(player):
    return player.app.lobbies["norms"].setup.options.teams


@pytest.mark.parametrize("language", ["en", "fr"])
def test_teams_are_chosen_and_changed_beside_the_seats(sit_down, language):
    player = sit_down(language=language)
    player.click("game-norms", "add-seat", "option-teams", "teams-0101")
    assert teams_of(player) == (0, 1, 0, 1) and player.layout_faults() == []
    player.click("team-1", "join-0", "team-2", "join-1", "start")
    assert player.match.game.setup.teams == (0, 0, 1, 1)


def test_teams_follow_the_seats_as_they_come_and_go(sit_down):
    player = sit_down()
    player.click("game-norms", "all-options", "option-teams", "teams-010", "done", "add-seat")
    assert teams_of(player) == (0, 1, 0, 1)
    player.click("remove-0")
    assert teams_of(player) == (1, 0, 1)
    player.click("team-1", "join-1")
    assert "same team" in player.reads("problem")
    player.click("remove-0")
    assert teams_of(player) == () and player.find("problem") is None


def test_house_rules_with_teams_bring_their_seats(sit_down):
    player = sit_down()
    player.click("game-norms", "all-options", "load-rules", "example-teams-of-two", "play")
    assert [seat.kind for seat in player.match.game.setup.seats] == ["human", "normal", "normal", "normal"]


def test_the_ending_the_log_and_the_saved_games_name_the_teams(sit_down):
    player = sit_down(position("1,0", "0,3", "-4,0", "0,-5", game=norms(4, teams=[1, 0, 1, 0])))
    player.click(at(player, (0, 0)))
    player.wait()
    assert player.reads("ending-title") == "Team B wins!"
    assert player.reads("ending-team") == "Player 1 Player 3"
    assert Texts().plain(player.table.history.lines[-1][1].wording) == "Team B wins: Player 1 and Player 3."
    assert (
        Texts().plain(save_players(saved_games()[0])) == "Player 2 and Player 4 against Player 1 and Player 3"
    )


def test_someone_who_wins_alone_against_a_team_is_hailed_by_name(sit_down):
    player = sit_down(position("1,0", "0,3", "-4,0", game=norms(3, teams=[1, 0, 0])))
    player.click(at(player, (0, 0)))
    player.wait()
    assert player.reads("ending-title") == "Player 1 wins!" and not player.find("ending-team")
