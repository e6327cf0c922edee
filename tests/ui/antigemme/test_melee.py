from itertools import combinations
from random import Random

import shapely
from msgspec.structs import replace

from game.rules.skirmish.armies import Profile, Weapon
from game.rules.skirmish.state import Modifier
from game.rules.skirmish.threats import threats_to
from game.ui.boards.antigemme.board import AntiGemmeBoard
from game.ui.boards.skirmish import figures
from game.ui.boards.skirmish.scene import Tags
from game.ui.boards.skirmish.sight import Sight
from game.ui.paint.sprites import has_art
from tests.rules.antigemme.tables import box, rules
from tests.ui.antigemme.hand import battle, click, field_of

RANK = [(56, 100), (59, 100), (62, 100)]


def field_with(units, **keys):
    match = battle(units, **keys)
    return match.game.field(match.state)


def threats(units, **keys):
    field = field_with({"raiders": [(60, 80)], "wardens": [(5, 115)]} | units, **keys)
    return [(each.by.unit, each.means, each.cm) for each in threats_to(field, field.target("raiders"))]


def test_a_threat_is_what_the_rules_would_allow_even_to_a_unit_that_has_played():
    assert threats({"spearmen": [(60, 103)]}, edits={"spearmen": {"acted": True}}) == [
        ("spearmen", "charge", 20)
    ]
    assert threats({"spearmen": [(60, 104)]}) == []
    assert threats({"spearmen": [(60, 100)]}, edits={"spearmen": {"routed": True}}) == []
    assert threats({"spearmen": [(60, 83)], "crossbows": [(60, 110)]}) == [("spearmen", "strike", 0)]
    assert threats({"crossbows": [(60, 110)]}) == [("crossbows", "shoot", 27)]
    assert threats({"crossbows": [(60, 32)]}) == [("crossbows", "walk_shoot", 45)]
    wall = [box("impassable", 20, 88, 100, 92)]
    assert threats({"spearmen": [(60, 100)], "crossbows": [(60, 110)]}, terrain=wall) == []


def test_the_lit_ground_is_where_the_rules_see():
    terrain = [
        box("cover", 50, 70, 70, 80),
        box("impassable", 20, 90, 30, 95),
        box("cover", 80, 90, 99, 99, 1),
    ]
    chance = Random(1)
    for eye in ((60, 100), (60, 75), (31.6, 92)):
        field = field_with({"spearmen": [eye]}, terrain=terrain)
        sight = Sight(field, AntiGemmeBoard.scenario, field.target("spearmen"))
        places = [(chance.uniform(0, 120), chance.uniform(0, 120)) for _ in range(300)]
        seen = [field.sees(sight.leader, replace(sight.leader, at=at)) for at in places]
        assert seen == [sight.ground.contains(shapely.Point(at)) for at in places]
        assert any(seen) and not all(seen)


def test_each_shipped_unit_has_its_own_figure_and_a_house_made_one_a_fitting_one():
    shipped = [figures.figure_of(unit) for army in rules().book.armies for unit in army.units]
    assert len(set(shipped)) == len(shipped)
    table = figures._by_name()
    named = {*shipped, *table, *(name for each in table.values() for name in each)}
    assert all(has_art(f"{figures.FOLDER}/{name}") for name in named)
    bow = Weapon(range=30, accuracy=4, strength=3)
    assert figures.figure_of(Profile(name="Elves", cost=1, weapon=bow)) == "bow"
    assert figures.figure_of(Profile(name="Arbalétriers", cost=1, weapon=bow)) == "crossbow"
    assert figures.figure_of(Profile(name="Spearmen", cost=1, role="horse")) == "horse"


def test_a_melee_is_labelled_studied_and_fought_at_the_players_zoom(sit_down):
    units = {"spearmen": RANK, "raiders": [(56, 97), (59, 97)], "witch": [(62, 97)], "abbess": [(59, 94)]}
    player = sit_down(battle(units, options={"combat": "manual"}))
    board, camera = player.table.board, player.table.camera
    tags = board.scene.unit_tags
    bases = [camera.square_at(each.at, each.radius) for each in field_of(player).state.models]
    assert len(tags) == 7 and not any(first.colliderect(second) for first, second in combinations(tags, 2))
    assert all(tag.collidelist(bases) < 0 for tag in tags)

    click(player, "sight", (56, 97))
    assert "Spearmen" in player.reads("sight-card") and "Abbess" in player.reads("sight-card")
    click(player, (56, 100))
    assert board.gestures.sight.leader.unit == "spearmen" and "Witch" in player.reads("sight-card")
    player.key("i", "escape")
    assert not player.find("sight-card") and not player.actions

    player.move(player.on_board((60, 98)))
    player.wheel(3)
    zoom = player.table.camera.zoom
    click(player, (56, 100), (62, 97))
    player.wait()
    for _ in range(field_of(player).models_of("witch")[0].health):
        player.wait()
        click(player, field_of(player).models_of("witch")[0].at)
    for _ in range(3):
        player.tick(seconds=0.15)
    assert [fall.model.unit for fall in board.animations.falls] == ["witch"] and board.animations.is_falling
    click(player, (70, 100))
    assert not board.animations.is_falling and player.table.camera.zoom == zoom


def test_a_tag_names_its_spell_and_the_strike_button_gives_its_sums(sit_down):
    player = sit_down(battle({"spearmen": RANK, "raiders": [(56, 97)]}))
    field = field_of(player)
    click(player, "unit-spearmen")
    assert "Attack 4 against Defence 3: 4+" in player.find("strike").tip.footer.replace("\u00a0", " ")
    tags = Tags(player.table.board.gestures, None, [])
    for unit, spell in (("spearmen", "Blessing"), ("raiders", "Ashskin")):
        helped = replace(field.units[unit], modifiers=(Modifier("resilience", 1),))
        assert tags._status(helped, field.models_of(unit)).details[-1] == (
            "sparkle",
            f"Resilience +1 ({spell})",
        )
