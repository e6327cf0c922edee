"""GET's `normal` and `hard` bots, and the reasons given with a hint."""

import pytest

from game.bots import suggest
from game.bots.get import reason, search
from game.bots.get.evaluation import column_of
from game.core.chance import Chance
from game.core.match import Match
from game.files.texts import LANGUAGES, Texts
from tests.rules.get.tables import EVERY_EFFECT, U, head_start, house_game, new_game, play, position

LEVELS = pytest.mark.parametrize("level", ["normal", "hard"])


@pytest.fixture
def hasty(monkeypatch):
    """`hard` on few nodes, for whole games."""
    monkeypatch.setattr(search, "NODES", 150)
    monkeypatch.setattr(search, "FEWEST_DEALS", 1)


def finished(game, seed, levels):
    match = Match.start(game, seed)
    while match.to_move is not None:
        assert match.cursor < 1500, "the game has stalled"
        match.play(suggest(match, levels[match.to_move]))
    return match


def move(match, level):
    return match.game.format(suggest(match, level))


def whole_turn(match, level):
    seat, chase = match.to_move, match.state.chase
    while match.to_move == seat and match.state.chase == chase:
        match.play(suggest(match, level))
    return match.state


def why(match, text):
    return Texts().plain(reason(match.game, match.view(match.to_move), match.game.parse(text)))


@pytest.mark.parametrize(
    ("level", "options"),
    [
        ("cramped", {"start_placed_by": "monster", "face_makes": "u"}),
        ("kitchen", {"hand_size": 1, "cards_to_discard": 4}),
        ("open", {"hand_size": 8, "lead": 12}),
        ("open", {"lead": 1}),
        ("open", {"lead": 3, "hand_size": 2, "chase_turns": 9}),
    ],
)
def test_they_finish_under_any_options(hasty, level, options):
    match = finished(new_game(level=level, trophies=1, **options), 1, ["normal", "hard"])
    assert match.prompt.winner in (0, 1)


def test_normal_beats_random_with_every_kind_of_card():
    matches = [finished(new_game(), seed, ["normal", "random"]) for seed in range(10)]
    assert sum(match.prompt.winner == 0 for match in matches) >= 9
    events = [each for match in matches for step in match.steps for each in step.events]
    played = {each.args["card"] for each in events if each.type == "play" and each.args["seat"] == 0}
    assert played == {"bomb", "dynamite", "switch", "face"}


def test_the_columns_follow_the_nearer_end_of_the_chase():
    assert [column_of(lead, 6) for lead in range(6)] == [0, 1, 2, 3, 4, 5]
    assert [column_of(lead, 9) for lead in range(9)] == [0, 1, 2, 3, 3, 3, 3, 4, 5]
    assert [column_of(lead, 3) for lead in range(3)] == [0, 1, 5]


@LEVELS
def test_it_makes_a_long_head_start_with_a_way_on(level):
    match = head_start("S L R L+1 S")
    state = whole_turn(match, level)
    assert state.lead >= (5 if level == "hard" else 4)
    assert match.game.open_cells(state)


@LEVELS
def test_it_chains_bonuses_into_a_catch(level):
    assert whole_turn(position("S S S", "S monster+1 S+1 L L", "L"), level).decision == "rescue"


@LEVELS
def test_it_takes_a_rescue(level):
    match = position("S", monster_holds="S", u_holds="u+1")
    play(match, "lay S 2,4")
    assert move(match, level).startswith("lay u+1")


@LEVELS
def test_it_stops_the_card_that_would_escape(level):
    game = new_game(deck={"stop": 2})
    match = position("S S S S S", "stop S S", "S", to_move=U, game=game)
    play(match, "lay S 7,4")
    assert move(match, level) == "stop"


@LEVELS
@pytest.mark.parametrize(("who", "is_played"), [("self", True), ("opponent", False)])
def test_it_judges_a_new_card_by_trying_it(tmp_path, level, who, is_played):
    game = house_game(tmp_path, f'[[cards]]\nname = "x"\ndo = [{{ effect = "win", who = "{who}" }}]')
    assert (move(position(u_holds="x S", to_move=U, game=game), level) == "play x") == is_played


@LEVELS
def test_it_plays_the_same_whatever_it_cannot_see(level):
    hand = "S S+1 dynamite bomb switch"
    deals = [position("S S S", hand, f"{card} {card}", deck=[card] * 9) for card in ("u+1", "L", "bomb")]
    assert len({move(match, level) for match in deals}) == 1


def test_reasons_give_the_true_figures():
    match = position("S S S", "S+1 u+1 L dynamite switch", "S S")
    assert why(match, "lay S+1 2,4") == "Mr. U’s lead becomes 2, and you play again."
    assert why(match, "play dynamite 1") == "Your opponent is left with no cards."
    assert why(match, "play switch") == "You become Mr. U, with a lead of 3."
    assert why(match, "discard L u+1") == "Those cards do not fit the path now."
    assert why(position("S S S", "S", "L", U), "lay L 5,4") == "Your lead becomes 4 out of 6."
    assert why(position("S S S S S", "S", "L", U), "lay L 7,4") == "It wins the chase."


def test_every_action_with_odd_cards_has_a_reason_in_both_languages(hasty, tmp_path):
    game, keys = house_game(tmp_path, EVERY_EFFECT, trophies=2), set()
    for seed, rival in enumerate(("hard", "random", "random")):
        for step in finished(game, seed, ["normal", rival]).steps[:-1]:
            view = game.view(step.state, step.state.to_move)
            actions = game.choices(view)
            for message in (reason(game, view, each) for each in actions[:4] + actions[-1:]):
                assert len({Texts(language).plain(message) for language in LANGUAGES}) == len(LANGUAGES)
                keys.add(message.key)
    assert len(keys) >= 14


@pytest.mark.parametrize("options", [{}, {"lead": 3, "hand_size": 3, "deck": {"stop": 3}}])
def test_a_sketch_is_worth_what_the_rules_then_give(options):
    match, sketched = Match.start(new_game(**options), 3), 0
    while match.to_move is not None and match.cursor < 60:
        planner = search.Planner(match.game, match.state, Chance(0), search.QUICK)
        for line in [plan.line for plan in planner.plans() if plan.line.untried]:
            played, sketched = planner.played_out(line), sketched + 1
            assert (line.worth, line.goes_on) == (played.worth, played.goes_on)
        match.play(suggest(match, "easy"))
    assert sketched > 20
