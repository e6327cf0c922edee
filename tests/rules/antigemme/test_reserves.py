"""Lost units that come back."""

import pytest

from game.bots import bots_of
from game.core.chance import Chance
from game.core.protocol import Prompt
from tests.rules.antigemme.tables import FAR, Table, box, columns, ruled

RECALL = """[[actions]]
name = "recall"
once = "game"
do = [{ effect = "remove", units.name = ["rangers", "trolls"] }, { effect = "revive", units = {} }]"""


def recalled(folder, options="", **keys):
    units = {"rangers": [(60, 90)], "trolls": [(60, 30)], **FAR}
    edits = {"rangers": {"bases": [1.5] * 3, "routed": True}}
    table = Table(units, game=ruled(folder, options + RECALL), edits=edits, columns=columns(0, 0), **keys)
    return table.play("act recall").reopened()


def test_b2_reserves_come_on_seat_by_seat_at_full_strength(tmp_path):
    table = recalled(tmp_path)
    assert table.game.encode_view(table.state)["reserves"] == {"rangers": 2, "trolls": 2}
    assert table.end_turn().reopened().prompt == Prompt(0, "deploy")
    assert table.code("withdraw rangers") == "A4 room_to_deploy"
    assert table.code("deploy rangers 60,111.49 64,112 68,112") == "A4 outside_entry"
    assert table.play("deploy rangers 60,111.5 64,112 68,112").prompt == Prompt(1, "deploy")
    assert table.play("deploy trolls 60,5").prompt.kind == "first"
    rangers = table.unit("rangers")
    assert (rangers.routed, rangers.arrives, rangers.power) == (
        False,
        0,
        3 * table.game.book.profile("rangers").power,
    )
    assert rangers in table.field.yet_to_act(0)


def test_the_strip_may_be_deeper(tmp_path):
    table = recalled(tmp_path, "options.edge_depth = 20\n").end_turn()
    assert table.code("deploy rangers 60,101.5 64,102 68,102") is None


def test_with_no_room_a_reserve_waits(tmp_path):
    table = recalled(tmp_path, terrain=[box("impassable", 0, 112, 120, 120)]).end_turn()
    assert (table.prompt, table.unit("rangers").arrives) == (Prompt(1, "deploy"), 3)
    assert [each["unit"] for each in table.seen("reserve_waits")] == ["rangers"]


@pytest.mark.parametrize("level", bots_of("antigemme"))
def test_bots_bring_their_reserves_on(tmp_path, level):
    table = recalled(tmp_path).end_turn()
    for _ in range(2):
        table.play(table.game.format(bots_of("antigemme")[level](table.game, table.state, Chance(1))))
    assert table.alive("rangers") and table.alive("trolls")


@pytest.mark.parametrize("level", bots_of("antigemme"))
def test_a_seat_picks_which_lost_unit_returns(tmp_path, level):
    rules = RECALL.replace('"trolls"', '"knights"').replace(", units = {}", "")
    table = Table({"rangers": [(60, 90)], "knights": [(80, 90)], **FAR}, game=ruled(tmp_path, rules))
    assert table.play("act recall").reopened().legal() == ["target rangers", "target knights"]
    table.play(table.game.format(bots_of("antigemme")[level](table.game, table.state, Chance(1))))
    assert len(table.seen("revived")) == 1
