import pytest

from game.files.folders import LEVELS
from game.files.setups import best_seating, make_setup
from game.files.texts import Texts
from tests.rules.skirmish.tables import scenario, thing

HOLD = {"name": "Hold", "kind": "hold", "what": "mill"}
NORTH_MILL = thing("zone", "mill", 45, 5, 10, 10)
RIVER = thing("impassable", "river", 0, 47, 100, 6)


def bridge(x, width=8):
    return thing("passable", "bridge", x, 44, width, 12)


def warned(folder, *things, turns=5, **document):
    """Seat 0 deploys from y = 65 down, and runs 20 cm a turn."""
    game = scenario(folder, *things, options={"turns": turns}, **document)
    for warning in game.warnings():
        assert all("{" not in Texts(language).plain(warning) for language in ("en", "fr"))
    return [Texts("en").plain(each) for each in game.warnings()]


@pytest.mark.parametrize("path", sorted(LEVELS.glob("skirmish/*.tmx")), ids=lambda path: path.stem)
def test_a_shipped_scenario_has_no_warning(path):
    assert best_seating(make_setup("skirmish", level=path))[0].warnings() == []


def test_a_zone_beyond_a_river_needs_a_bridge_that_is_wide_enough_and_on_top(tmp_path):
    (cut_off,) = warned(tmp_path, RIVER, NORTH_MILL, objectives=[HOLD])
    assert "no way for Player 1 to mill (50 cm across, 10 cm down)" in cut_off
    assert warned(tmp_path, RIVER, bridge(46, 3.05), NORTH_MILL, objectives=[HOLD]) == []
    assert warned(tmp_path, RIVER, bridge(46, 2), NORTH_MILL, objectives=[HOLD]) == [cut_off]
    buried, also = warned(tmp_path, bridge(46), RIVER, NORTH_MILL, objectives=[HOLD])
    assert "bridge lifts nothing, because it lies under river" in buried and also == cut_off


def test_a_road_is_buried_only_by_a_crossing_that_nothing_lifts(tmp_path):
    road = thing("passable", "road", 47, 0, 6, 100, look="road")
    house, marsh = thing("impassable", "house", 45, 20, 10, 10), thing("difficult", "marsh", 0, 47, 100, 6)
    assert warned(tmp_path, road) == warned(tmp_path, road, house, marsh, bridge(46)) == []
    assert "road lifts nothing, because it lies under marsh" in warned(tmp_path, road, marsh)[0]


def test_the_way_round_counts_and_so_does_rough_ground(tmp_path):
    assert warned(tmp_path, RIVER, bridge(46), NORTH_MILL, objectives=[HOLD], turns=3) == []
    corner = thing("zone", "mill", 90, 5, 10, 10)
    (late,) = warned(tmp_path, RIVER, bridge(0), corner, objectives=[HOLD], turns=3)
    assert "no unit of Player 1 can reach mill" in late and "before turn 5" in late
    marsh = thing("difficult", "marsh", 0, 25, 100, 35)
    assert len(warned(tmp_path, marsh, NORTH_MILL, objectives=[HOLD], turns=3)) == 1


@pytest.mark.parametrize(("bottom", "count"), [(25.1, 0), (23, 1)])
def test_a_zone_that_a_base_can_just_touch_in_time_gets_no_warning(tmp_path, bottom, count):
    zone = thing("zone", "mill", 45, bottom - 10, 10, 10)
    assert len(warned(tmp_path, zone, objectives=[HOLD], turns=2)) == count


def test_a_side_needs_only_one_of_the_zones_but_somebody_must_reach_each(tmp_path):
    home = thing("zone", "mill", 45, 85, 10, 10)
    assert warned(tmp_path, NORTH_MILL, home, objectives=[HOLD], turns=1) == []
    lake, island = thing("impassable", "lake", 5, 38, 24, 24), thing("zone", "mill", 14, 47, 6, 6)
    (lost,) = warned(tmp_path, NORTH_MILL, home, lake, island, objectives=[HOLD])
    assert "no side has a way to mill (17 cm across, 50 cm down)" in lost


def test_reserves_set_out_in_their_turn_from_their_entry(tmp_path):
    late = {"seat": 0, "units": {"side": "self"}, "turn": 4}
    assert "before turn 7" in warned(tmp_path, NORTH_MILL, objectives=[HOLD], reserves=[late])[0]
    gate, by_gate = thing("entry", "gate", 0, 0, 30, 10, seat=0), late | {"entry": "gate"}
    assert warned(tmp_path, NORTH_MILL, gate, objectives=[HOLD], reserves=[by_gate]) == []
    assert "can never come on by gate" in warned(tmp_path, gate, reserves=[by_gate | {"seat": 1}])[0]
    assert "is due in turn 4" in warned(tmp_path, reserves=[late], turns=3)[0]


def test_a_rule_that_lengthens_moves_leaves_only_the_lack_of_a_way(tmp_path):
    haste = [{"units": {"role": "leader"}, "modify": {"move": 20}}]
    assert warned(tmp_path, NORTH_MILL, objectives=[HOLD], rules=haste, turns=1) == []
    assert len(warned(tmp_path, RIVER, NORTH_MILL, objectives=[HOLD], rules=haste)) == 1


def test_a_structure_may_be_shot_from_across_a_river_and_its_owner_need_not_reach_it(tmp_path):
    tower, wreck = thing("structure", "tower", 47, 20, 6, 6, seat=1), [{"kind": "destroy"}]
    assert len(warned(tmp_path, RIVER, tower, objectives=wreck)) == 1
    bow = {"name": "Bow", "cost": 10, "weapon": {"range": 30, "accuracy": 3, "strength": 3}}
    assert warned(tmp_path, RIVER, tower, objectives=wreck, army={"name": "Bows", "units": [bow]}) == []
    assert warned(tmp_path, RIVER, tower) == []


def test_a_token_must_be_fetched_and_then_carried_to_an_exit(tmp_path):
    things = thing("token", "shard", 50, 10), thing("exit", "road", 0, 95, 100, 5, seat=0)
    bank = [{"kind": "exit", "what": "shard"}]
    assert "can carry off shard" in warned(tmp_path, *things, objectives=bank, turns=6)[0]
    assert warned(tmp_path, *things, objectives=bank, turns=8) == []


def test_a_face_down_prize_may_be_at_any_place(tmp_path):
    tokens = thing("token", "prize", 50, 5, hidden=True), thing("token", "dud", 50, 95, hidden=True)
    assert warned(tmp_path, *tokens, objectives=[{"kind": "carry", "what": "prize"}], turns=1) == []


@pytest.mark.parametrize(
    ("objective", "words"),
    [
        ({"kind": "hold"}, "no zone"),
        ({"kind": "carry"}, "no such token"),
        ({"kind": "destroy"}, "no such structure"),
        ({"kind": "exit"}, "no exit"),
        ({"kind": "kill", "what": {"role": "horse"}}, "no unit"),
        ({"kind": "survive", "seat": 0, "what": {"name": "chief_2"}}, "no unit"),
        ({"kind": "kill", "from_turn": 6}, "counts from turn 6"),
    ],
)
def test_an_objective_that_can_never_be_scored(tmp_path, objective, words):
    (warning,) = warned(tmp_path, objectives=[objective | {"name": "Idle"}])
    assert "Idle" in warning and words in warning


def test_what_may_yet_appear_or_move_is_not_nothing(tmp_path):
    objectives = [
        {"kind": "kill", "what": {"name": "imp"}},
        {"kind": "kill", "what": {"routed": True, "not": {"engaged": False}}},
        {"kind": "carry", "what": "shard"},
        {"kind": "carry", "what": "imp"},
    ]
    rules = [{"on": "kill", "do": [{"effect": "spawn", "token": "shard", "at": "centre"}]}]
    imp = {"name": "imp", "when_touched": "follow"}
    assert warned(tmp_path, objectives=objectives, rules=rules, neutrals=[imp]) == []
