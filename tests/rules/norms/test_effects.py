import re

import pytest

from game.core.effects import SHARED_EFFECTS, Effect, details_of
from game.core.match import Match
from game.core.messages import Fault
from game.core.protocol import Outcome
from game.core.words import Words
from game.files.folders import PACKAGE
from game.files.texts import LANGUAGES, Texts
from game.rules.norms.effects import EFFECTS
from tests.rules.norms.tables import house_rules, legal, norms, play, player, position, refused

CHAIRS = """
name = "Musical chairs"

[[tiles]]
name = "chairs"
count = 2
when = "held"             # or "at_once"
do = [{ effect = "swap_places", who = "opponent" }]
"""


@pytest.fixture
def with_tile(tmp_path):
    """Seat 0 holds the tile `new`, and another lies before it."""

    def make(do, when="held", **keys):
        rules = house_rules(tmp_path, f'[[tiles]]\nname = "new"\nwhen = "{when}"\ndo = [{do}]')
        game = norms(3, rules=rules)
        return position("4,0", "0,4", "-3,0", game=game, hand=["new"], tiles={"3,0": "new"}, **keys)

    return make


def places(match):
    return [each["at"] for each in match.document()["players"]]


def test_musical_chairs(tmp_path):
    game = norms(rules=house_rules(tmp_path, CHAIRS))
    assert game.kit.tile_set().count("chairs") == 2
    match = position("6,0", "-1,0", game=game, hand=["chairs"])
    play(match, "use chairs 1", "move 0,0")
    assert (places(match), match.prompt) == (["0,0", "6,0"], Outcome(0, "goal"))


def test_a_tile_that_acts_at_once_asks_for_its_opponent_once(with_tile):
    match = with_tile('{ effect = "swap_places" }, { effect = "miss_turn", who = "opponent" }', "at_once")
    play(match, "move 3,0")
    assert legal(match) == {"choose 1", "choose 2"}
    assert refused(match, "move 2,0") == ("N9", "must_choose_seat")
    play(match, "choose 2")
    assert (places(match), player(match, 2)["skips"], match.to_move) == (["-3,0", "0,4", "3,0"], 1, 1)


def test_an_effect_may_reach_every_opponent(with_tile):
    match = with_tile('{ effect = "step_back", who = "opponents" }')
    play(match, "use new", "choose 0,5", "choose -4,0")
    assert (places(match), match.prompt.kind) == (["4,0", "0,5", "-4,0"], "turn")


def test_a_count_repeats_an_effect_while_it_can_be_done(with_tile):
    match = with_tile('{ effect = "remove_wall", count = 3 }', walls=["5,0", "4,1"])
    events = play(match, "use new", "choose 5,0", "choose 4,1")
    assert (match.document()["walls"], events[-1].type, match.prompt.kind) == ([], "no_effect", "turn")


def test_an_earlier_effect_may_make_a_later_one_possible(with_tile):
    match = with_tile('{ effect = "extra_wall" }, { effect = "jump" }')
    play(match, "use new", "wall 4,1", "move 4,2")
    assert (places(match)[0], match.to_move) == ("4,2", 1)


def test_win_ends_the_game_before_later_effects(with_tile):
    match = with_tile('{ effect = "win" }, { effect = "to_terminus" }')
    play(match, "use new")
    assert (match.prompt, places(match)[0]) == (Outcome(0, "effect"), "4,0")


def test_a_roll_runs_the_outcome_of_its_face_and_undo_cannot_change_it(with_tile):
    outcomes = '[{ effect = "miss_turn" }], [{ effect = "miss_turn", count = 2 }], []'
    faces = set()
    for seed in range(12):
        match = with_tile(
            f'{{ effect = "roll", outcomes = [{outcomes}] }}, {{ effect = "extra_step" }}', seed=seed
        )
        events = play(match, "use new")
        face = events[1].args["die"]
        assert (player(match)["skips"], match.view(0).players[0].extra_steps) == (face % 3, 1)
        match.go_to(0)
        assert play(match, "use new") == events
        faces.add(face)
    assert faces == {1, 2, 3}


def test_a_chain_is_stopped_after_a_hundred_effects(with_tile):
    match = with_tile(", ".join(['{ effect = "miss_turn", who = "opponents" }'] * 40))
    events = play(match, "use new")
    assert (events[-1].type, events[-1].args["source"]) == ("chain_stopped", "new")
    assert (player(match, 1)["skips"], match.prompt.kind) == (33, "turn")


@pytest.mark.parametrize("head", ['name = "homesick"\ncharacter = "gordon"', 'name = "lovestruck"'])
def test_an_ability_takes_over_by_character_or_by_name(tmp_path, head):
    rules = house_rules(tmp_path, f'[[abilities]]\n{head}\ndo = [{{ effect = "to_terminus" }}]')
    match = position("6,0", "-3,0", game=norms(rules=rules))
    play(match, "ability")
    assert places(match)[0] == "-6,-1"


def test_a_new_ability_must_name_its_character(tmp_path):
    with pytest.raises(Fault) as error:
        norms(rules=house_rules(tmp_path, '[[abilities]]\nname = "lost"\ndo = [{ effect = "win" }]'))
    assert '"lost" needs a "character"' in Texts().fault(error.value)


def each_detail(kind):
    if kind.details is None:
        return [{}]
    usual, others = details_of(kind.details()), {"within": 2, "slide": 1, "tile": "trap"}
    return [usual, *(usual | {key: others.get(key, True)} for key in kind.details.__struct_fields__)]


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_form_of_each_effect_has_its_own_sentence(language):
    forms = [
        Effect(name, who, count, details=details)
        for name, kind in EFFECTS.items()
        if name not in SHARED_EFFECTS
        for who in kind.who
        for count in ((1, 2) if kind.counts else (1,))
        for details in each_detail(kind)
    ]
    assert len({Texts(language).plain(Words("norms").effects([each])) for each in forms}) == len(forms)


def test_the_examples_of_the_docs_can_be_played(tmp_path):
    page = (PACKAGE.parent / "docs" / "norms.md").read_text(encoding="utf-8")
    rules, character = tmp_path / "rules.toml", tmp_path / "shiny.toml"
    newcomer, examples = tmp_path / "owl.toml", re.findall(r"```toml\n(.*?)```", page, re.DOTALL)
    for path, text in zip((newcomer, character, rules), examples, strict=True):
        path.write_text(text, encoding="utf-8")
    assert norms(rules=newcomer, characters=["owl"]).kit.cast.picks[0] == "edrick"
    game = norms(4, rules=rules, characters=[str(character), "gordon"])
    view = Match.start(game, 1).view(None)
    assert [game.standing(view, seat).ability.name for seat in (0, 1)] == ["own_ability", "homesick"]
    assert game.kit.tile_set().count("spring") == 3
