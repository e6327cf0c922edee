"""Every game comes to an end, and says how."""

from game.core.documents import as_json
from game.core.match import Match
from game.core.protocol import Outcome
from game.files.texts import LANGUAGES, Texts
from tests.contract.tables import every_game, finished


@every_game
def test_a_finished_game_has_an_outcome_and_refuses_everything(name):
    match = finished(name)
    outcome, document = match.prompt, match.document()
    assert isinstance(outcome, Outcome)
    assert (document["over"], document["to_move"], document["winner"]) == (True, None, outcome.winner)
    assert all(Texts(language).has(f"{name}-outcome-{outcome.reason}") for language in LANGUAGES)
    assert match.legal() == []
    assert match.check(match.game.parse(match.steps[-1].action)).code == "game_over"


@every_game
def test_a_finished_game_is_a_position_too(name):
    match = finished(name)
    assert Match.from_position(match.game, 0, as_json(match.document())).state == match.state
