"""Armies, levels, positions and notation, sound and faulty."""

import pytest

from game.bots import suggest
from game.core.match import Match
from game.core.messages import Fault
from game.core.setup import Seat
from game.files.folders import ASSETS, LEVELS
from game.files.setups import make_setup
from game.rules.antigemme import AntiGemme
from tests.rules.antigemme.tables import FAR, TEXTS, Table, position, rules, worded

SHRINE = LEVELS / "antigemme" / "old-shrine.tmx"
WEST = 'name="west" type="column" x="340" y="570" width="60" height="60"'
END = " </objectgroup>"


def problems(seats=2, **setup):
    found = AntiGemme(make_setup("antigemme", seats, **setup)).problems()
    return [f"{each.rule} {worded(each)}" for each in found]


def edited(tmp_path, source, old, new):
    text = source.read_text(encoding="utf-8")
    assert old in text
    path = tmp_path / source.name
    path.write_text(text.replace(old, new, 1), encoding="utf-8")
    return path


def told(caught):
    english, french = (texts.fault(caught.value) for texts in TEXTS)
    assert english != french
    return english


@pytest.mark.parametrize("level", sorted((LEVELS / "antigemme").glob("*.tmx")), ids=lambda path: path.stem)
def test_a3_shipped_levels_are_sound(level):
    assert problems(level=level) == []


def test_a3_the_default_table_has_the_stand_ins_measures():
    level = rules().describe_level()
    assert (level["table"], [each["at"] for each in level["columns"]]) == ([120, 120], [[37, 60], [83, 60]])


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        (
            WEST,
            WEST.replace("340", "124"),
            "A3 Column “west” is 12.4 cm from the edge; A3 needs more than 15.",
        ),
        (WEST, WEST.replace("340", "334"), "are 40.6 cm apart"),
        (WEST, WEST.replace("570", "576"), "“west” is 0.6 cm off the middle line"),
        (WEST, WEST + ' rotation="30"', "“west” must be a square that is not rotated"),
        (WEST, WEST.replace('height="60"', 'height="80"'), "“west” is 6 by 8 cm"),
        (WEST, WEST.replace("column", "cover"), "one column"),
        ('name="shrine" type="impassable"', 'name="shrine"', "No terrain stands at the centre"),
        ('name="look" value="shrine"', 'name="size" value="tall"', "“shrine” has size = “tall”"),
        (
            END,
            f'<object id="90" name="camp" type="deployment" x="0" y="0" width="9" height="9"/>{END}',
            "“camp” needs",
        ),
        (
            END,
            f'<object id="90" type="impassable" x="0" y="0" width="1200" height="600"/>{END}',
            "A4 North has no room",
        ),
    ],
)
def test_a3_a_faulty_level_names_the_object_and_the_measure(tmp_path, old, new, words):
    assert any(words in each for each in problems(level=edited(tmp_path, SHRINE, old, new)))


def test_a3_half_a_centimetre_is_let_pass_and_options_allow_more(tmp_path):
    assert problems(level=edited(tmp_path, SHRINE, WEST, WEST.replace("340", "335"))) == []
    assert (
        problems(level=edited(tmp_path, SHRINE, WEST, WEST.replace("340", "240")), options={"column_gap": 50})
        == []
    )


def test_a4_a_deployment_zone_replaces_the_half(tmp_path):
    seat = '<properties><property name="seat" type="int" value="0"/></properties>'
    zone = f'<object id="90" type="deployment" x="0" y="1000" width="600" height="200">{seat}</object>{END}'
    game = AntiGemme(make_setup("antigemme", level=edited(tmp_path, SHRINE, END, zone)))
    table = Table({"abbess": []}, game=game, turn=0, edits={"abbess": {"bases": [1.5]}})
    assert (table.code("deploy abbess 58.5,110"), table.code("deploy abbess 58.51,110")) == (
        None,
        "A4 outside_zone",
    )


def test_a2_armies_must_fit_the_format():
    assert problems(options={"min_pa": 3000, "max_pa": 3000}) == []
    assert "“Azure” has 3,000 PA, which is 1 over" in problems(options={"max_pa": 2999})[0]
    assert (
        "“Ember patrol” has 1,450 PA, which is 1,050 short"
        in problems(options={"armies": "azure, ember-patrol"})[0]
    )


def test_b2_the_shipped_armies_have_28_models_with_emblems_and_french_names():
    for army in rules().book.armies:
        assert (army.pa, sum(unit.models for unit in army.units)) == (3000, 28)
        for unit in army.units:
            assert unit.name_fr
            assert (ASSETS / "art" / "skirmish" / f"role-{unit.role}.svg").is_file()


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("move = 15", "move = -2", "Unit “Knights” has move = -2.0"),
        ("range = 40", "range = 0", "Unit “Crossbows” has weapon.range"),
        ("models = 8", "models = 8000", "Unit “Spearmen” has models = 8000"),
        ("models = 6", "models = 6\nartillery = true", "Unit “Wardens” is artillery"),
    ],
)
def test_b2_a_faulty_army_names_the_file_the_unit_and_the_measure(tmp_path, old, new, words):
    path = edited(tmp_path, ASSETS / "armies" / "azure.toml", old, new)
    with pytest.raises(Fault) as caught:
        make_setup("antigemme", options={"armies": [str(path), "ember"]})
    assert words in told(caught)
    assert "azure.toml" in told(caught)


def test_b2_ids_are_unique_and_safe_whatever_the_names(tmp_path):
    names = ["Épée, 1>2", "épée 1 2", "山田", "column0", "puppet", "epee_1_2_2"]
    path = tmp_path / "odd.toml"
    path.write_text(
        'name = "Odd"\n' + "".join(f'[[units]]\nname = "{name}"\ncost = 500\n' for name in names), "utf-8"
    )
    match = Match.start(AntiGemme(make_setup("antigemme", options={"armies": [str(path)]})), 1)
    while match.state.turn == 0:
        match.play(match.game.parse(match.game.format(suggest(match, "random"))))
    ids = [each.id for each in (*match.state.units, *match.state.models)]
    assert len(set(ids)) == len(ids) > 24
    assert "column0" not in ids


def test_b12_an_army_may_not_name_an_unknown_spell(tmp_path):
    path = edited(tmp_path, ASSETS / "armies" / "azure.toml", 'casts = "miracle"', 'spells = ["smit"]')
    assert "smite" in problems(options={"armies": [str(path)]})[0]


def test_b14_needs_two_people():
    assert problems([Seat(), Seat("easy")], options={"combat": "manual"})[0].startswith("B14")


def test_a_position_is_played_by_its_public_keys():
    document = position(
        {"strangers": [(100, 20)], **FAR}, edits={"strangers": {"move": 3, "power": 5}}, to_move=1
    )
    document["models"][0]["radius"] = 4
    document |= {"table": [200, 130], "columns": [{"at": [150, 65], "ps": 9}]}
    match = Match.from_position(rules(), 1, document)
    assert match.check(rules().parse("walk strangers 103.01,20")).code == "too_far"
    assert match.document()["units"][0] | {"bases": [4], "power": 5} == match.document()["units"][0]
    while match.to_move is not None:
        match.play(suggest(match, "easy"))
    assert match.state.turn == 6


def test_edits_outrank_an_activation_in_progress():
    match = Match.from_position(rules(), 1, position({"abbess": [(60, 110)], **FAR}))
    match.play(rules().parse("walk abbess 60,105"))
    document = match.document()
    assert Match.from_position(rules(), 1, document | {"to_move": 1}).legal()[-1].unit == "reavers"
    without = document | {"models": document["models"][1:], "units": document["units"][1:]}
    assert Match.from_position(rules(), 1, without).legal()[-1].unit == "wardens"


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"id": "reavers-1"}, "used twice"),
        ({"side": 1}, "same side"),
        ({"side": "puppet"}, "index of a column"),
        ({"unit": None}, "has no “unit”"),
        ({"at": [37, 60]}, "overlap the west column"),
        ({"at": [-5, 60]}, "over the table’s edge"),
        ({"at": [float("nan"), 60]}, "models[0].at"),
        ({"radius": 0}, "models[0].radius"),
    ],
)
def test_a_senseless_position_is_refused_with_the_reason(change, words):
    document = position(FAR)
    document["models"][0] |= change
    with pytest.raises(Fault) as caught:
        Match.from_position(rules(), 1, document)
    assert words in told(caught)


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"edits": {"wardens": {"gems": ["dark", "dark"]}}}, "2 gems, which is more than its Power of 1"),
        ({"edits": {"wardens": {"gems": ["dark"], "power": 0}}}, "one gem, which is more than its Power"),
        ({"edits": {"wardens": {"gems": ["dark"], "routed": True}}}, "while it is routed"),
        ({"edits": {"knights": {"gems": ["dark"], "power": 6}}}, "with no model on the table"),
        ({"gems": [{"kind": "dark", "at": [120.01, 5]}]}, "off the table. (A11)"),
        ({"columns": [{"at": [2.8, 60], "ps": 4}]}, "A column would stick out"),
    ],
)
def test_a12_a_position_with_impossible_gems_or_columns_is_refused(keys, words):
    with pytest.raises(Fault) as caught:
        Table({**FAR, "knights": []}, **keys)
    assert words in told(caught)


def test_a17_a_position_with_a_puppet_in_a_player_s_unit_is_refused():
    document = position(FAR, puppets=[(37, 50)])
    document["models"][-1]["unit"] = "wardens"
    with pytest.raises(Fault) as caught:
        Match.from_position(rules(), 1, document)
    assert "cannot belong to the unit" in told(caught)


def test_a12_a_position_may_hold_the_gems_that_are_about_to_be_dropped():
    document = position(FAR, edits={"wardens": {"gems": ["light", "dark"]}})
    document["internal"] = {"agenda": [{"kind": "drop", "unit": "wardens", "at": [10, 110]}]}
    match = Match.from_position(rules(), 1, document)
    match.play(match.game.parse("drop wardens dark"))
    assert match.state.units[0].gems == ("light",)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "wlak a 1,1",
        "walk a",
        "walk a 1",
        "walk a nan,1",
        "walk a 1e999,1",
        "walk a 1,1>",
        "take a gold",
        "first x",
        "walk a " + "1,1>" * 200,
    ],
    ids=lambda text: text[:20],
)
def test_text_that_is_no_action_is_a_fault(text):
    with pytest.raises(Fault) as caught:
        rules().parse(text)
    assert told(caught)


def test_points_are_kept_to_a_hundredth():
    assert (
        rules().format(rules().parse(" WALK a  40.004,80>44.10,-0 100,1e1")) == "walk a 40,80>44.1,0 100,10"
    )
