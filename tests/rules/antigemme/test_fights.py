"""Who shoots, who is hit and who is frightened, and what measures it."""

import pymunk
import pytest

from game.files.setups import make_setup
from game.rules.antigemme import AntiGemme, volleys
from tests.rules.antigemme.tables import FAR, Table, box

SCREEN = box("impassable", 62, 88, 80, 90)
"""It hides what lies behind it, east of x = 62."""


def volley_of(table, text):
    assert table.code(text) is None
    return volleys(table.field, table.game.parse(text))[0]


def test_b9_only_models_that_see_the_target_shoot():
    units = {"crossbows": [(60, 93), (64, 93), (67.5, 93)], "raiders": [(61, 80)], **FAR}
    table = Table(units, terrain=[SCREEN]).play("shoot crossbows raiders-1", shoot=1)
    assert table.seen("attack")[0]["attackers"] == ["crossbows-1"]
    assert table.seen("test")[0]["dice"] == 1


@pytest.mark.parametrize("attack", ["shoot crossbows raiders-2", "cast abbess smite raiders-2"])
def test_b9_only_models_in_sight_are_hit(attack):
    units = {attack.split()[1]: [(60, 93)], "raiders": [(60, 82), (64, 85.5), (67.5, 85.5)], **FAR}
    table = Table(units, terrain=[SCREEN]).play(attack, shoot=[6, 6, 5, 5], cast=[6, 6, 5, 5])
    assert table.alive("raiders") == ["raiders-2", "raiders-3"]
    assert table.seen("attack")[0]["at"] == [60, 82]


def test_b9_range_is_taken_to_the_nearest_model_in_sight():
    units = {"abbess": [(60, 93)], "raiders": [(60, 69), (65, 85)], **FAR}
    assert Table(units, terrain=[SCREEN]).code("cast abbess smite raiders-1") == "B12 out_of_range"


def fear_tests(table):
    return [each["unit"] for each in table.seen("test") if each["test"] == "fear"]


def test_b11_closing_in_on_something_fearsome_takes_the_fear_test():
    units = {"spearmen": [(60, 100)], "raiders": [(60, 97)], "colossus": [(70, 100)], **FAR}
    table = Table(units)
    touching = 70 - table.field.models["colossus-1"].radius - 1.52
    assert table.game.book.profile("colossus").fear
    assert fear_tests(table.play(f"close spearmen {touching},100", courage=1)) == ["spearmen"]
    assert table.seen("rout")[0]["why"] == "fear"


def test_b11_a_base_that_is_already_fighting_it_is_not_frightened_again():
    table = Table({"spearmen": [(60, 100)], "colossus": [(70, 100)], **FAR})
    touching = round(70 - table.field.models["colossus-1"].radius - 1.52, 2)
    table = Table({"spearmen": [(touching, 100)], "colossus": [(70, 100)], **FAR})
    assert not fear_tests(table.play(f"close spearmen {touching},100.1"))


@pytest.mark.parametrize("cast", ["smite raiders-1", "blessing wardens-1"])
def test_b12_a_cast_is_a_test_that_elixir_improves(cast):
    table = Table({"abbess": [(12, 100)], "raiders": [(20, 100)], **FAR}, elixir=[1, 0])
    assert volley_of(table, f"cast abbess {cast}").hit.need == 4
    assert volley_of(table.play("elixir abbess"), f"cast abbess {cast}").hit.need == 3


@pytest.mark.parametrize(
    ("units", "action", "code"),
    [
        (
            {"spearmen": [(60, 100)], "raiders": [(60, 96.97)]},
            "strike spearmen raiders-1",
            "B10 not_touching",
        ),
        ({"spearmen": [(60, 100), (65.45, 100)]}, "walk spearmen 60,99 65.45,99", "B7 broken_chain"),
        (
            {"abbess": [(60, 100)], "raiders": [(82.95, 100)]},
            "cast abbess smite raiders-1",
            "B12 out_of_range",
        ),
    ],
)
def test_a1_pymunk_decides_contact_cohesion_and_range(monkeypatch, units, action, code):
    assert Table({**units, **FAR}).code(action) is None
    measure = pymunk.Circle.point_query

    def stretched(circle, point):
        found = measure(circle, point)
        return found._replace(distance=found.distance + 0.1)

    monkeypatch.setattr(pymunk.Circle, "point_query", stretched)
    assert Table({**units, **FAR}).code(action) == code


def on_activate(tmp_path, effect):
    path = tmp_path / "rules.toml"
    path.write_text(f'game = "antigemme"\n[[rules]]\non = "activate"\ndo = [{effect}]\n')
    return AntiGemme(make_setup("antigemme", rules=path))


def modify(stat, count):
    return f'{{ effect = "modify", who = "self", stat = "{stat}", count = {count} }}'


def test_a_rule_on_activate_fires_before_the_first_action_and_ends_with_the_activation(tmp_path):
    game = on_activate(tmp_path, modify("accuracy", -20))
    table = Table({"crossbows": [(60, 100)], "raiders": [(60, 90)], **FAR}, game=game)
    table.play("shoot crossbows raiders-1")
    assert [each.type for each in table.events][:4] == ["activate", "house_rule", "modify", "attack"]
    assert table.seen("test")[0]["need"] == 7
    assert table.play("end crossbows").unit("crossbows").modifiers == ()


def test_an_action_that_a_rule_on_activate_makes_illegal_is_chosen_afresh(tmp_path):
    table = Table(
        {"spearmen": [(60, 100)], **FAR}, game=on_activate(tmp_path, modify("move", -5)), elixir=[1, 0]
    )
    table.play("walk spearmen 60,91")
    assert table.seen("choose_again") == [{"seat": 0, "unit": "spearmen"}]
    assert (table.field.models["spearmen-1"].at, table.state.active.unit) == ((60, 100), "spearmen")
    assert table.code("end wardens") == "B5 other_unit_active"
    assert not table.play("elixir spearmen", "walk spearmen 60,95").seen("house_rule")
    assert table.field.models["spearmen-1"].at == (60, 95)


def test_a_first_action_waits_through_a_question_and_a_save(tmp_path):
    game = on_activate(tmp_path, '{ effect = "heal", who = "target" }')
    table = Table({"spearmen": [(60, 100)], **FAR}, game=game).play("walk spearmen 60,91")
    table.state = game.decode({**game.encode(table.state), "to_move": 0})
    assert table.play("target wardens").field.models["spearmen-1"].at == (60, 91)


def test_a_unit_that_a_rule_on_activate_destroys_does_nothing(tmp_path):
    game = on_activate(tmp_path, '{ effect = "wound", who = "self" }')
    table = Table({"spearmen": [(60, 100)], **FAR}, game=game).play("walk spearmen 60,91")
    assert not table.seen("move") and table.prompt.seat == 1
