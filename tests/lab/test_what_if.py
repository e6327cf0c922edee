"""Bots finish a saved position, under its own rules and under others."""

import json
from collections import Counter

import pytest

from game.catalogue import FOR_THE_LAB, games_with
from game.core.chance import Chance
from game.core.match import Match
from game.core.messages import Fault
from game.core.setup import Seat
from game.files.folders import ASSETS
from game.files.saves import load_match, save_match
from game.files.setups import make_setup, open_game
from game.files.texts import Texts
from game.lab.batch import Batch, Record, play_out
from game.lab.positions import Position, split_step
from game.lab.recipes import Recipe
from game.lab.studies import Comparison
from game.lab.verdicts import fairness_metrics
from tests.lab.benches import run, summary

BOTS = (Seat("random", "Ada"), Seat("random"))
EXAMPLES = ASSETS / "house_rules"
BANANA = EXAMPLES / "get/banana-skins.toml"
QUICK = ("--seats", "random,random", "--jobs", "1", "--games", "4")


def played(game, actions, **files):
    match = Match.start(open_game(make_setup(game, BOTS, **files)), 3)
    play_out(match, actions)
    return match


def recipe_at(match):
    return Recipe(match.game.box.name, BOTS, position=Position.of(match))


def start_of(variant, seed=0):
    return variant.position.start(open_game(variant.setup), seed)


def refusal(recipe, values):
    with pytest.raises(Fault) as raised:
        recipe.with_values(values)
    return Texts("en").fault(raised.value)


@pytest.mark.parametrize("game", games_with(*FOR_THE_LAB))
def test_each_seat_sees_the_same_position_in_every_deal_and_under_rules_that_change_nothing(game):
    match = played(game, 25)
    for seed in range(2):
        again = start_of(recipe_at(match).variant(), seed)
        assert [again.view_document(seat) for seat in (0, 1)] == [
            match.view_document(seat) for seat in (0, 1)
        ]
    assert match.game.adopt(match.document(), match.game) == match.game.decode(match.document())


def test_only_what_nobody_has_seen_is_dealt_afresh():
    match = played("get", 10)
    states = [start_of(recipe_at(match).variant(), seed).state for seed in range(3)]
    assert len({each.deck for each in states}) == 3
    assert all(Counter(each.deck) == Counter(match.state.deck) for each in states)
    base = recipe_at(played("norms", 10)).variant()
    assert start_of(base, 1).state.faces != start_of(base, 2).state.faces


def test_new_cards_tiles_and_counters_take_part():
    match = played("get", 10)
    deck = start_of(recipe_at(match).rival(BANANA)).state.deck
    assert Counter(deck) - Counter(match.state.deck) == {"banana": 2, "stop": 2}
    norms = recipe_at(played("norms", 10))
    chairs = norms.rival(EXAMPLES / "norms/musical-chairs.toml")
    new = set(chairs.setup.options.tiles) - set(norms.setup.options.tiles)
    assert new and new <= {face for seed in range(3) for face in start_of(chairs, seed).state.faces.values()}
    assert start_of(norms.rival(EXAMPLES / "norms/crumbling-walls.toml")).document()["counters"]["built"]


def test_a_games_own_file_is_taken_away():
    variant = recipe_at(played("get", 0, rules=BANANA)).rival(BANANA)
    assert variant.name == "without house rules" and not {"banana", "stop"} & set(
        start_of(variant).state.deck
    )


def test_what_the_opening_would_have_set_is_carried_into_the_position():
    match = played("norms", 30)
    norms, walls = recipe_at(match), match.game.setup.options.walls
    assert start_of(norms.with_values({"walls": walls + 5})).state.view.bag == match.state.view.bag + 5
    assert "already left the bag" in refusal(norms, {"walls": 0})
    match = played("antigemme", 25)
    battle = recipe_at(match)
    values = {"units.abbess.move": 15, "units.abbess.health": 6, "column_ps": 5}
    state = start_of(battle.with_values(values)).state
    assert (state.units[0].move, {each.ps for each in state.columns}) == (15, {5})
    assert [each.health for each in state.models if each.unit == state.units[0].id] == [6]
    assert "too late to change" in refusal(battle, {"units.abbess.base": 4})


def test_a_card_in_a_hand_cannot_leave_the_game():
    match = played("get", 10)
    assert "in a hand or on the path" in refusal(recipe_at(match), {f"deck.{match.state.hands[0][0]}": 0})


def test_the_step_is_told_from_a_drive_and_from_a_name(tmp_path):
    steps = [
        split_step(each)[1] for each in (r"C:\a.tablee", r"C:\a.tablee:12", "C:a", "at 12:30.tablee", "a.b:x")
    ]
    assert steps == [None, "12", None, None, "x"]


def test_the_command_tells_wins_by_name_and_saves_games_that_open(tablee, tmp_path):
    match, save = played("get", 5000, options={"trophies": 1}), tmp_path / "game.tablee"
    save_match(match, save)
    before = save.read_bytes()
    ran = tablee(
        "playtest", "--from", f"{save}:4", *QUICK, "--vs", BANANA, "--json", "--saves", tmp_path / "kept"
    )
    found = json.loads(ran.out)
    assert found["from_step"] == 4 and [each["name"] for each in found["variants"]] == [
        "base",
        "Banana skins",
    ]
    for variant in found["variants"]:
        assert [variant["by"]["player"][name]["wins"] for name in ("Ada", "#2")] == variant["wins"]
    assert "Fairness is" in found["summary"][0] and "Ada wins" in found["summary"][1]
    assert save.read_bytes() == before
    kept = [load_match(each)[0] for each in (tmp_path / "kept").iterdir()]
    assert len(kept) == 4 and all(each.to_move_at(each.last) is None for each in kept)
    assert {(each.first_step, each.state.hands) for each in kept} == {(4, match.steps[4].state.hands)}
    for words, said in [
        (("get", "--from", save), "Choose an earlier step"),
        (("--from", f"{save}:9999"), "has no step"),
        (("norms", "--from", f"{save}:4"), "and not of"),
        (("--from", f"{save}:4", "--skill", "5"), "cannot go with --from"),
    ]:
        assert said in tablee("playtest", *words, *QUICK).err


@pytest.mark.parametrize(
    ("game", "effect", "secret"), [("get", '"search", top = 3', "searched"), ("norms", '"peek"', "known")]
)
def test_what_one_seat_has_looked_at_is_not_dealt_again(tmp_path, game, effect, secret):
    rules = tmp_path / "look.toml"
    rules.write_text(f'[[rules]]\non = "turn_start"\ndo = [{{ effect = {effect} }}]', "utf-8")
    match = played(game, 20, rules=rules)
    views = [(step.state, seat, match.game.view(step.state, seat)) for step in match.steps for seat in (0, 1)]
    assert any(getattr(view, secret) for _, _, view in views)
    for state, seat, view in views:
        assert match.game.view(match.game.redeal(state, Chance(1)), seat) == view


def test_a_seat_that_resigned_has_no_share_and_draws_are_told():
    bots = (Seat("easy"),) * 3
    match = Match.start(open_game(make_setup("norms", bots, options={"steps": 3, "walls": 0})), 3)
    match.play(match.game.parse("resign 0"))
    results = run(Comparison(Batch((Recipe("norms", bots, position=Position.of(match)).variant(),), 2)))
    assert fairness_metrics(results.base) == ["player.#2", "player.#3"]
    assert results.base.tally.even_share("player.#2") == 0.5
    results.add([Record(index=2, seed=2, chairs=(0, 1, 2), result="draw")])
    assert "That leaves out draws, which are 33%" in summary(results)
