"""Mistakes as a playtester makes them. Each error has its line, and says what to write instead."""

import pytest

from game.catalogue import game_class
from game.cli import main
from game.core.messages import Fault
from game.files.differences import differences
from game.files.setups import make_setup
from game.files.texts import LANGUAGES, Texts
from tests.contract.tables import WITH_RULES
from tests.files.samples import write

HEAD = 'game = "norms"\n[[counters]]\nname = "gold"\n[[rules]]\n'
DO = 'do = [{ effect = "miss_turn" }]'
ON = 'on = "move"\n'
LINE = 6


def condition(text):
    return f"{ON}if = {text}\n{DO}"


def effect(text):
    return f"{ON}do = [{text}]"


MISTAKES = [
    (condition("{ glod = 1 }"), '"gold"'),
    (condition('{ gold = "> opponents.gold" }'), '"opponent.gold"'),
    (condition('{ kind = "step" }'), '"event.kind"'),
    (condition('{ event.kind = "!= step" }'), "not = {"),
    (condition("{ round = 2 }"), '"turn"'),
    (condition("{ or = [{ gold = 1 }] }"), '"any"'),
    (condition("{ and = [{ gold = 1 }] }"), '"all"'),
    (condition("{ any = { gold = 1, turn = 2 } }"), "any = [{"),
    (condition('"gold >= 3"'), 'if = { turn = ">= 3" }'),
    (condition("{ gold >= 3 }"), "goes in quotes"),
    (condition("{ gold = >= 3 }"), "goes in quotes"),
    (condition('{ gold = "1-3" }'), "A range is a list"),
    (condition('{ gold = "3+" }'), '">= 2"'),
    (condition('{ gold = "> 2 and < 5" }'), "A range is a list"),
    (condition('{ gold = "> hand + 1" }'), "no formulas"),
    (f'{DO}\nwhen = "wall"', '"on"'),
    (f'{DO}\non = ["wall", "move"]', "a rule for each"),
    (f"{ON}then = []", '"do"'),
    (f'{ON}once = "player"\n{DO}', '"seat"'),
    (f"{ON}once = true\n{DO}", '"game"'),
    ('name = "Reset"\nset = { gold = 2 }', 'effect = "set"'),
    (effect('"miss_turn"'), 'do = [{ effect = "miss_turn" }]'),
    (effect('{ effect = "add" }'), 'counter = "gold"'),
    (effect('{ effect = "add", name = "gold" }'), '"counter"'),
    (effect('{ effect = "set", counter = "gold", value = 2 }'), '"count"'),
    (effect('{ effect = "subtract", counter = "gold" }'), '"add"'),
    (effect('{ effect = "say", message = "Hi" }'), '"text"'),
    (effect(f'{{ effect = "later", count = 2, {DO} }}'), '"turns"'),
    (effect('{ effect = "win", which = "that" }'), '"who"'),
    (effect('{ effect = "miss_turn",\nwho = "self" }'), "on one line"),
    (effect('{ effect = "win" } { effect = "win" }'), "commas"),
]


@pytest.mark.parametrize(("rule", "advice"), MISTAKES, ids=range(len(MISTAKES)))
def test_a_mistake_has_its_line_and_advice(tmp_path, rule, advice):
    with pytest.raises(Fault) as caught:
        make_setup("norms", rules=write(tmp_path / "mine.toml", HEAD + rule))
    assert caught.value.line == LINE and advice in Texts().fault(caught.value)
    assert f"ligne {LINE}" in Texts("fr").fault(caught.value)


def nested(shape, core, depth):
    return core if depth == 0 else shape % nested(shape, core, depth - 1)


@pytest.mark.parametrize(
    "rule",
    [
        condition(nested("{ not = %s }", "{ gold = 0 }", 21)),
        condition(nested("{ any = [%s], hand = 1 }", "{ gold = 0 }", 10)),
        condition("{ any = [" + "{ gold = 0 }, " * 1000 + "] }"),
        effect(
            nested(
                '{ effect = "later", who = "opponent", if = { gold = 0 }, do = %s }', '{ effect = "win" }', 20
            )
        ),
        "forbid = [" + '"use trap", ' * 1000 + "]",
    ],
    ids=["not", "any", "wide", "later", "forbid"],
)
def test_the_deepest_and_the_widest_rules_are_worded(tmp_path, capsys, rule):
    assert main(["check", str(write(tmp_path / "mine.toml", HEAD + rule))]) == 0
    assert "- #1: " in capsys.readouterr().out


@pytest.mark.parametrize("game", WITH_RULES)
@pytest.mark.parametrize(
    "shape",
    ['{ effect = "later", do = %s }', '{ effect = "choose", options = { do = %s } }'],
    ids=["later", "choose"],
)
def test_twice_the_nesting_takes_about_twice_the_texts(tmp_path, monkeypatch, game, shape):
    def texts_worded(depth):
        table, do = game_class(game).box.components[0].table, nested(shape, '{ effect = "win" }', depth)
        text = f'[[{table}]]\nname = "deep"\ndo = {do}\n[[rules]]\non = "turn_start"\ndo = {do}'
        lines = differences(make_setup(game, rules=write(tmp_path / "mine.toml", text)))
        calls.clear()
        assert all(Texts(language).plain(each) for each in lines for language in LANGUAGES)
        return len(calls)

    calls, marked = [], Texts.marked
    monkeypatch.setattr(Texts, "marked", lambda self, wording: calls.append(1) or marked(self, wording))
    assert texts_worded(10) < 2.5 * texts_worded(5)
