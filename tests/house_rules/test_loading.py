"""`[[rules]]` as people write them."""

import pytest

from game.core.conditions import Condition
from game.core.messages import Fault
from game.files.folders import ASSETS
from game.files.kinds import identify
from game.files.saves import load_match, save_match
from game.files.setups import best_seating, make_setup
from game.files.texts import Texts
from tests.contract.tables import every_game_with_rules
from tests.house_rules.tables import rule, ruled

WIN = 'do = [{ effect = "win" }]'


def read(folder, text):
    path = folder / "mine.toml"
    path.write_text(f'game = "norms"\n[[rules]]\n{text}\n', encoding="utf-8")
    return make_setup("norms", rules=path).triggers


@pytest.mark.parametrize(
    ("written", "wanted"),
    [
        ('">= 1"', [(">=", 1)]),
        ('" <-3 "', [("<", -3)]),
        ('"≥ 2"', [(">=", 2)]),
        ('"= 2"', [("==", 2)]),
        ("4", [("==", 4)]),
        ("-4", [("==", -4)]),
        ("true", [("==", 1)]),
        ('["> 1", "!= 5"]', [(">", 1), ("!=", 5)]),
    ],
)
def test_comparisons_are_read_in_any_usual_spelling(tmp_path, written, wanted):
    [trigger] = read(tmp_path, f'ON = " Turn End"\nIf = {{ LEAD = {written} }}\n{WIN}')
    assert (trigger.name, trigger.on) == ("#1", "turn_end")
    assert trigger.conditions == tuple(Condition("lead", *each) for each in wanted)


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (f'on = "turn_ned"\n{WIN}', 3, 'no event called "turn_ned". Did you mean "turn_end"?'),
        (f'on = "win"\n{WIN}', 3, "no effect can run after it"),
        (f'on = "wall"\nif = {{ bags = 1 }}\n{WIN}', 4, 'no count called "bags". Did you mean "bag"?'),
        (f'on = "wall"\n{WIN}\n[rules.if]\nbag = "=> 1"', 6, 'Did you mean ">="?'),
        (f'on = "wall"\nif = {{ bag = "lots" }}\n{WIN}', 4, "a comparison such as"),
        (f'on = "wall"\nif = {{ bag = "> 1.5" }}\n{WIN}', 4, "whole number"),
        (f'on = "wall"\nif = "bag > 1"\n{WIN}', 4, "must be a table"),
        (f'on = "wall"\niff = {{ bag = 1 }}\n{WIN}', 4, 'Did you mean "if"?'),
        ('on = "wall"\ndo = [{ effect = "jmup" }]', 4, 'Did you mean "jump"?'),
        ('on = "wall"\ndo = []', 4, "at least one"),
        (WIN, 2, '"rules.on" is missing'),
        (f'name = "A"\non = "wall"\n{WIN}\n[[rules]]\nname = "a"\non = "move"\n{WIN}', 7, "defined twice"),
    ],
)
def test_a_slip_names_its_line_and_the_nearest_word(tmp_path, text, line, words):
    with pytest.raises(Fault) as caught:
        read(tmp_path, text)
    assert caught.value.line == line
    assert words in Texts("en").fault(caught.value)
    assert Texts("fr").fault(caught.value)


def test_a_file_of_rules_alone_is_known_by_its_events(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text(f'[[rules]]\non = "control"\n{WIN}')
    assert identify(path).game == "antigemme"


def test_a_save_whose_rule_was_damaged_is_refused(tmp_path):
    path = tmp_path / "game.tablee"
    save_match(ruled(tmp_path, "norms", rule("wall", "win", if_={"bag": 1})), path)
    path.write_text(path.read_text("utf-8").replace('"count":"bag"', '"count":"sack"'), "utf-8")
    with pytest.raises(Fault) as caught:
        load_match(path)
    assert "sack" in Texts().fault(caught.value)


@every_game_with_rules
def test_each_game_ships_examples_that_can_be_played(name):
    examples = list((ASSETS / "house_rules" / name).glob("*.toml"))
    assert len(examples) >= 3
    for game, problems in (best_seating(make_setup(name, rules=path)) for path in examples):
        assert game.setup.rules_name and not problems
