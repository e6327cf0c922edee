"""What house rules add to a battle, played by mouse."""

from game.core.match import Match
from game.ui.boards.skirmish.move_preview import range_ring
from game.ui.context import CONTEXT
from tests.rules.antigemme.tables import columns, example, position, ruled
from tests.ui.antigemme.hand import SPARE, click, drag, places, verbs


def battle(game, units, **keys):
    return Match.from_position(game, 1, position(SPARE | units, columns=columns(0, 0), **keys))


def shown(player):
    return " ".join(player.texts()).replace("\u00a0", " ")


def test_a_lost_unit_is_picked_and_dragged_back_on(sit_down, tmp_path):
    rules = """[[rules]]
    on = "end"
    once = "game"
    do = [{ effect = "remove", units.role = ["horse", "scout"] }, { effect = "revive", who = "target" }]"""
    player = sit_down(battle(ruled(tmp_path, rules), {"knights": [(60, 90)], "rangers": [(80, 90)]}))
    click(player, "unit-wardens", "end", "target-knights", "unit-reavers", "end", "unit-hounds", "end")
    assert "A reserve comes on" in shown(player)
    player.drag("unit-knights", player.on_board((50, 115)))
    click(player, "confirm")
    assert verbs(player)[-1] == "deploy" and places(player, "knights")[0][1] > 110


def test_the_card_names_the_rules_and_offers_nothing_forbidden(sit_down, tmp_path):
    rules = '[[rules]]\nname = "Mud"\nforbid = ["walk"]\nmodify = { move = -3 }\nset = { sight = 20 }'
    player = sit_down(battle(ruled(tmp_path, rules), {"crossbows": [(60, 90)]}))
    click(player, "unit-crossbows")
    assert player.find("run") and not player.find("walk")
    assert all(each in shown(player) for each in ("Move −3 (Mud)", "May not walk (Mud)", "20 (Mud)"))
    assert CONTEXT.texts.plain(range_ring(player.table.board.gestures).label).startswith("Sight 20")
    drag(player, (60, 90), (63, 90))
    assert verbs(player)[0] == "run"


def test_gems_are_handed_over(sit_down):
    edits = {"spearmen": {"gems": ["light", "dark"], "power": 4}}
    units = {"spearmen": [(60, 90)], "knights": [(66, 90)]}
    player = sit_down(battle(example("heavy-stones"), units, edits=edits))
    click(player, "unit-spearmen", "act-pass_gems", "gems-0-1")
    assert player.match.game.field(player.match.state).units["knights"].gems == ("dark",)
