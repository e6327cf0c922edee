"""Any number as the key of a sweep, and the curves that it gives."""

import json

import pytest

from game.core.messages import Fault
from game.core.setup import Seat
from game.files.folders import ASSETS, LEVELS
from game.files.numbers import numbers_of, with_numbers
from game.files.setups import make_setup
from game.files.texts import Texts
from game.lab.batch import Batch, never
from game.lab.curves import sweep_curves
from game.lab.exports import html_bytes
from game.lab.pools import InProcess
from game.lab.recipes import Recipe, grid
from game.lab.running import Progress, run_batch

BOTS = (Seat("random"),) * 2
BANANA = ASSETS / "house_rules/get/banana-skins.toml"
QUICK = ("playtest", "get", "--seats", "random,random", "--jobs", "1", "--set", "trophies=1", "--games", "2")
TEMPLATE = """
game = "get"
[[counters]]
name = "coins"
start = {start}
max = {most}
[[rules]]
name = "Toll"
on = "turn_start"
if = {{ lead = [">= 1", "<= {lead}"], any = [{{ coins = {coins} }}, {{ not = {{ hand = "> {hand}" }} }}] }}
[[rules.do]]
effect = "later"
{turns}
do = [{{ effect = "draw" }}, {{ effect = "add", counter = "coins", count = {add} }}]
[[rules]]
set = {{ hand_size = {size} }}
"""
USUAL = {"start": 0, "most": 3, "lead": 4, "coins": 1, "hand": 2, "turns": "", "add": 1, "size": 5}


def written(path, **changes):
    path.write_text(TEMPLATE.format(**USUAL | changes), "utf-8")
    return path


@pytest.mark.parametrize(
    ("values", "changes"),
    [
        ({"counters.coins.start": 5, "counters.0.max": 9}, {"start": 5, "most": 9}),
        ({"rules.Toll.if.lead.1": 2}, {"lead": 2}),
        ({"rules.toll.if.any.0.coins": 3, "rules.0.if.any.1.not.hand": 4}, {"coins": 3, "hand": 4}),
        ({"rules.toll.do.later.turns": 3}, {"turns": "turns = 3"}),
        ({"rules.toll.do.0.do.add.count": -2}, {"add": -2}),
        ({"rules.1.set.hand_size": "7"}, {"size": 7}),
    ],
)
def test_a_swept_number_gives_what_editing_the_file_would(tmp_path, values, changes):
    path = tmp_path / "mine.toml"
    swept = Recipe("get", BOTS, rules=written(path)).with_values(values).setup
    assert swept == make_setup("get", BOTS, rules=written(path, **changes))


def test_every_shipped_number_has_its_own_key_and_words_and_is_read_back_unchanged():
    files = [
        each
        for game in ("get", "norms", "antigemme")
        for each in (ASSETS / "house_rules" / game).glob("*.toml")
    ]
    setups = [make_setup(each.parent.name, rules=each) for each in files]
    setups += [make_setup("skirmish", level=each) for each in (LEVELS / "skirmish").glob("*.tmx")]
    for setup in setups:
        numbers = numbers_of(setup)
        assert len({each.key for each in numbers}) == len(numbers) > 0
        assert (
            with_numbers(setup, [(each, each.value) for each in numbers if each.value is not None]) == setup
        )


def test_a_cards_count_is_its_copies_whatever_the_option_said():
    setup = (
        Recipe("get", BOTS, rules=BANANA).with_values({"cards.banana.count": 6, "cards.stop.count": 0}).setup
    )
    assert (setup.options.deck["banana"], setup.options.deck["stop"]) == (6, 0)


def test_an_army_is_named_by_its_name_or_its_seat_or_not_at_all():
    def attacks(key):
        recipe = Recipe("antigemme", BOTS, options={"armies": "azure,azure"})
        return [army.units[1].attack for army in recipe.with_values({key: 9}).setup.seat_files]

    assert attacks("armies.1.units.spearmen.attack") == [4, 9]
    assert attacks("armies.azure.units.1.attack") == attacks("units.spearmen.attack") == [9, 9]
    with pytest.raises(Fault, match="lab-in-variant"):
        Recipe("antigemme", BOTS).with_values({"units.spearmen.models": 31})


@pytest.mark.parametrize(
    ("sweep", "said"),
    [
        ("cards.banan.count=1", 'Did you mean "cards.banana.count"'),
        ("banana=1", "cards.banana.do.discard.count"),
        ("cards.banana.count=many", 'takes a number, and "many"'),
        ("cards.banana.do.discard.count=1.5", "whole number"),
        ("cards.banana.do.discard.count=999", "count=999"),
    ],
)
def test_a_wrong_key_or_value_is_refused_before_any_game(tablee, sweep, said):
    ran = tablee(*QUICK, "--rules", BANANA, "--sweep", sweep)
    assert ran.code == 2 and said in ran.err


def test_the_keys_are_listed_and_can_be_tuned(tablee):
    assert "cards.banana.do.discard.count=2" in tablee("playtest", "get", "--rules", BANANA, "--keys").out
    ran = tablee(*QUICK, "--tune", "cards.bomb.do.step_back.count=1..2", "--target", "turns=9", "--json")
    assert [each["at"] for each in json.loads(ran.out)["tuning"]["trials"]] == [1, 2]


def curves_of(*sweeps):
    recipe = Recipe("get", BOTS, options={"trophies": 1})
    batch = Batch((recipe.variant(), *grid(recipe, sweeps)), 3)
    results = run_batch(batch, InProcess(never), Progress())
    return results, sweep_curves(results)


def test_a_curve_stands_on_its_real_values_with_the_base_among_them():
    results, (share, turns, *others) = curves_of(("cards.bomb.count", "13,1,5"))
    [curve] = turns.curves
    gaps = [round(each.x - curve.dots[0].x, 2) for each in curve.dots]
    assert gaps == [0, 0.15, 0.3, 0.9] and [each.is_base for each in curve.dots] == [
        False,
        True,
        False,
        False,
    ]
    lengths = [results.columns[at].tally.estimate("turns").value for at in (2, 0, 3, 1)]
    assert sorted(range(4), key=lengths.__getitem__) == sorted(range(4), key=lambda at: curve.dots[at].y)
    assert share.even is not None and all(
        0 <= dot.low <= dot.y <= dot.high <= 1 for dot in share.curves[0].dots
    )
    assert html_bytes(results, Texts("fr")).count(b'<circle class="base"') == 2 + len(others)


def test_a_grid_has_a_curve_for_each_other_value_and_words_have_none():
    _, (_, turns, *_) = curves_of(("open_hand", "true,false"), ("cards.bomb.count", "1,5"))
    assert [[dot.is_base for dot in each.dots] for each in turns.curves] == [
        [False] * 2,
        [False, True, False],
    ]
    assert curves_of(("open_hand", "true"))[1] == []
