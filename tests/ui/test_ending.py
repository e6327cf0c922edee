"""The end screen, and the running score in the window."""

import pytest

from game.core.setup import Seat
from game.core.survey import Notes
from game.core.tasks import Resign
from game.files.settings import load_settings
from game.ui.screens import routes
from tests.contract.tables import every_game, finished
from tests.ui.norms.hand import at
from tests.ui.norms.positions import position


def score_in(player, key="scores"):
    return " ".join(player.reads(key).split())


@every_game
def test_every_game_tells_its_story_beside_the_board(sit_down, name):
    player = sit_down(finished(name), language="fr")
    assert player.reads("ending-story").split()[0].isdigit() and player.layout_faults() == []
    assert not player.find("ending").rect.colliderect(player.table.stage.box)


@pytest.mark.parametrize(
    ("leaders", "winner", "changes", "halfway"),
    [([0, None, 0], 0, 0, None), ([0, 1, 1], 0, 2, 1), ([0, 2], 2, 0, 0), ([], None, 0, None)],
)
def test_the_lead_changes_when_another_side_takes_it(leaders, winner, changes, halfway):
    notes = Notes()
    notes.leaders = leaders
    assert (notes.lead_changes(winner, lambda seat: seat % 2), notes.ahead_at_halfway) == (changes, halfway)


def test_a_comeback_is_told_once_it_has_been_seen_at_any_camera(sit_down):
    player = sit_down(position("2,0", "-2,0"))
    table, stage = player.table, player.table.stage
    for action in ("move 3,0", "move -1,0", "move 2,0", "move -1,1", "move 1,0", "move -1,0"):
        table.play(player.match.game.parse(action))
    stage.zoom(5, stage.box.topleft)
    zoom = stage.camera.zoom
    assert not stage.box.collidepoint(at(player, (0, 0)))
    player.match.seconds_played = 600
    table.play(player.match.game.parse("move 0,0"))
    player.tick()
    assert player.find("ending-title") is None
    player.until(lambda: player.find("ending-title"))
    assert stage.box.collidepoint(at(player, (0, 0))) and stage.camera.zoom == zoom
    assert [text for text in player.texts() if "wins" in text] == ["Player 1 wins!"]
    story = player.reads("ending-story")
    assert story.startswith("4 rounds 10 minutes 1 lead change 7 moves")
    assert story.endswith("A comeback: Player 2 was ahead at halfway.")


def test_a_variations_end_is_told_as_one(sit_down):
    variation = finished("norms").vary(2)
    variation.play(Resign(0))
    player = sit_down(variation)
    assert player.reads("ending-title").endswith("would have won")
    assert "counts for nothing" in player.reads("ending-uncounted") and player.find("ratings") is None
    assert player.find("ending-review")


def test_the_score_runs_through_rematches_to_the_menu_and_can_be_reset(sit_down):
    match = position("7,0", "-7,0")
    for seat, name in enumerate(("Zoé", "Marc")):
        match.change_seat(seat, Seat(name=name))
    player = sit_down(match)
    assert player.find("scores") is None
    for loser, score in ((0, "Marc 1, Zoé 0"), (1, "Zoé 1, Marc 1"), (1, "Zoé 2, Marc 1")):
        player.table.play(Resign(loser))
        player.until(lambda: player.find("ending-title"))
        assert score_in(player) == score
        player.click("ending-rematch")
        assert score_in(player) == score
    routes.show_menu(player.app, "get")
    assert score_in(player) == "Zoé 2, Marc 1"
    player.click("scores", "reset-score", "reset", "record-of", "person-1")
    assert (
        score_in(player, "running-score") == "Zoé 0, Marc 0"
        and len(load_settings()[0].left_out_of_score) == 3
    )
    assert player.reads("record-norms-human") == "Against people 1 0 2"
