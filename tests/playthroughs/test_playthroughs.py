from tests.contract.tables import every_game
from tests.playthroughs.record import FOLDER, replayed, transcript


@every_game
def test_the_recorded_game_plays_out_the_same(name):
    """If a rule was changed on purpose, see `record.py`."""
    recorded = (FOLDER / f"{name}.txt").read_text(encoding="utf-8")
    match = replayed(name, recorded)
    assert transcript(match).splitlines() == recorded.splitlines()
    assert match.to_move is None
