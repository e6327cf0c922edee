import math
import random
from dataclasses import replace

import pytest
import shapely
from pytest import approx

from game.files.folders import LEVELS
from game.files.ready_neutrals import ready_neutrals
from game.files.setups import make_setup, open_game
from game.files.tiled import read_level
from game.files.tiled.editing.saving import save_map
from game.rules.skirmish.map_objects import MOST_OBJECTS
from game.rules.skirmish.routing import paths_of
from game.ui.editor.screen import show_editor
from game.ui.editor.skirmish.gestures import handles_of
from game.ui.editor.starting import work_on
from tests.files.tiled import maps
from tests.files.tiled.test_with_tiled import exported, needs_tiled
from tests.rules.skirmish.tables import level, thing


@pytest.fixture
def blank(design):
    return design("skirmish")


def put(designer, swatch, x, y):
    designer.click(f"swatch-{swatch}", designer.at(x, y))


def draw_route(designer, *points):
    designer.click("swatch-route", *(designer.at(*each) for each in (*points, points[-1])))


def objects(designer):
    return designer.rules.book.layout.objects


def handle(designer, kind, index=0):
    editor = designer.editor
    found = handles_of(editor.only, designer.screen.stage.camera, editor.plan.reach_of(editor.only))
    return [each.at for each in found if each.kind == kind][index]


def opened(design, path, **window):
    designer = design(**window)
    show_editor(designer.app, work_on(path))
    designer.tick()
    return designer


def with_everything(designer):
    for swatch, x, y in (
        ("bridge", 45, 45),
        ("river", 45, 45),
        ("zone", 15, 58),
        ("token", 10, 20),
        ("hidden", 20, 20),
        ("structure", 70, 55),
        ("entry", 60, 5),
        ("exit", 20, 88),
        ("neutral-troll", 45, 45),
    ):
        put(designer, swatch, x, y)
    designer.click("behaviour", "behaviour-patrol")
    designer.enter("reach", "12.5")
    draw_route(designer, (30, 33), (45, 25), (60, 33))
    return designer


def test_a_blank_scenario_is_playable_and_can_be_saved(design, tmp_path):
    designer = design(draws=True).start("skirmish")
    assert designer.codes == [] and designer.editor.plan.figures == {}
    with_everything(designer).click("save")
    designer.name_file(tmp_path / "ford.tmx")
    game = open_game(make_setup("skirmish", level=tmp_path / "ford.tmx"))
    (troll,) = game.opening.state.neutrals
    assert (troll.post, troll.behaviour, troll.reach, troll.route) == ((45, 45), "patrol", 12.5, "route")
    assert [(each.at, each.hidden) for each in game.opening.state.tokens] == [
        ((10, 20), False),
        ((20, 20), True),
    ]
    assert game.warnings() == []


def test_zones_of_any_shape_share_a_name_until_one_is_given_its_own(blank):
    put(blank, "zone", 15, 45)
    blank.click("tool-rectangle")
    blank.drag(blank.at(40, 40), blank.at(50, 50))
    blank.click("tool-polygon", *(blank.at(*each) for each in ((70, 40), (80, 40), (75, 50), (70, 40))))
    assert [each.name for each in objects(blank).zones] == ["Objective"] * 3
    assert "3 objects" in blank.reads("namesakes") and objects(blank).french == {"objective": "Objectif"}
    blank.enter("name", "Mill")
    assert "mill" not in objects(blank).french
    blank.enter("name-other", "Moulin")
    blank.click("by", "by-cost", blank.at(45, 45))
    blank.enter("name", "mill")
    assert [(each.name, each.by) for each in objects(blank).zones[1:]] == [
        ("Mill", "models"),
        ("Mill", "cost"),
    ]
    assert objects(blank).french["mill"] == "Moulin"


def test_a_french_designer_names_things_in_french(design):
    designer = design("skirmish", language="fr")
    put(designer, "zone", 15, 45)
    assert designer.find("field-name").value == "Objectif"
    designer.enter("name", "Gué")
    assert (objects(designer).zones[0].name, objects(designer).french) == ("Gué", {})
    designer.enter("name-other", "Ford")
    designer.enter("name", "Le gué")
    assert (objects(designer).zones[0].name, objects(designer).french) == ("Ford", {"ford": "Le gué"})


@pytest.mark.parametrize("swatch", ["zone", "hidden", "structure", "entry", "exit", "neutral-stag", "route"])
def test_an_object_is_moved_copied_mirrored_and_removed(blank, swatch):
    draw_route(blank, (15, 40), (35, 40)) if swatch == "route" else put(blank, swatch, 25, 40)
    blank.key("escape")
    blank.drag(blank.at(25, 40), blank.at(22, 35))
    first = blank.editor.only
    assert first.centre == approx((22, 35))
    blank.click("symmetry", "symmetry-half", "twin", "duplicate")
    figures = list(blank.editor.plan.figures.values())
    assert [each.centre for each in figures] == [(22, 35), (68, 55), (26, 39), (64, 51)]
    assert {each.shape for each in figures} == {first.shape} and blank.codes == []
    assert len({each.name for each in figures}) == (4 if swatch == "route" else 1)
    blank.click("delete")
    assert len(blank.editor.plan.figures) == 2


def test_a_structure_takes_its_numbers_its_owner_and_its_handles(blank):
    blank.click("symmetry", "symmetry-down")
    put(blank, "structure", 30, 55)
    for field, value in (("health", "9"), ("resilience", "8"), ("size", "5")):
        blank.enter(field, value)
    blank.click("look", "look-machine", "owner", "owner-0")
    x, y = handle(blank, "resize", -1)
    blank.drag((x, y), (x + 4 * blank.screen.stage.camera.zoom, y))
    built = objects(blank).structures
    assert [(b.health, b.resilience, b.size, b.look, b.seat) for b in built] == [
        (9, 8, 5, "machine", seat) for seat in (0, 1)
    ]
    assert shapely.Polygon(built[1].outline).bounds == (27, 32, 37, 38)


@pytest.mark.parametrize("name", ready_neutrals())
def test_a_ready_neutral_just_works(blank, name):
    put(blank, f"neutral-{name}", 45, 45)
    assert blank.work.verdict.playable and len(blank.rules.opening.state.neutrals) == 1
    blank.key("ctrl+z")
    assert not blank.work.is_changed


def test_a_neutral_is_given_a_profile_a_reach_and_a_route_by_mouse(blank):
    put(blank, "neutral-troll", 45, 45)
    blank.drag(handle(blank, "reach"), blank.at(45, 65))
    blank.click("unit", "unit-wolves", "when_touched", "when_touched-flee", "behaviour", "behaviour-patrol")
    assert blank.codes == ["unknown_route"]
    draw_route(blank, (20, 35), (70, 35))
    blank.drag(handle(blank, "split"), blank.at(45, 20))
    blank.enter("name", "Round")
    (pack,) = blank.rules.opening.state.neutrals
    assert (pack.name, pack.reach, pack.route, pack.when_touched) == ("Wolves", 20, "round", "flee")
    assert objects(blank).routes == {"round": ((20, 35), (45, 20), (70, 35))} and blank.codes == []


def test_ground_for_a_third_and_a_fourth_player_adds_their_seats(blank):
    put(blank, "west", 0, 45)
    assert blank.codes and not blank.work.verdict.playable
    blank.click("symmetry", "symmetry-across", "twin")
    assert len(blank.rules.setup.seats) == 4 and blank.codes == []
    assert blank.rules.book.layout.deployment[2][0].centre == (81, 45)


def test_a_bridge_goes_above_what_it_comes_to_cross_unless_it_is_sent_back(blank):
    def order():
        return [each.name for each in blank.rules.book.layout.terrain]

    put(blank, "bridge", 45, 45)
    put(blank, "river", 20, 45)
    put(blank, "pond", 20, 20)
    assert order() == ["River", "Bridge", "Marsh"] and len(blank.rules.opening.ground.impassable) == 2
    blank.click(blank.at(45, 51), "to-back")
    blank.drag(blank.at(45, 51), blank.at(50, 51))
    assert order()[0] == "Bridge" and "Bridge lifts nothing" in blank.reads("problem-1")
    blank.key("escape")
    blank.click("problem-1", "to-front")
    assert order()[-1] == "Bridge" and blank.find("to-front").command is None and not blank.find("problem-1")
    blank.key("end")
    blank.drag(blank.at(50, 51), blank.at(20, 26))
    assert order() == ["River", "Marsh", "Bridge"]


def test_a_warning_or_a_fault_lights_only_the_object_that_it_is_about(design, tmp_path):
    zones = thing("zone", "mill", 60, 45, 10, 10), thing("zone", "mill", 14, 47, 6, 6)
    lake = thing("impassable", "lake", 5, 38, 24, 24)
    designer = opened(design, level(tmp_path, *zones, lake, objectives=[{"kind": "hold"}]), draws=True)
    designer.click("problem-1")
    assert designer.editor.selection == [2]
    put(designer, "token", 50, 50)
    put(designer, "token", 50, 60)
    designer.drag(designer.at(50, 60), designer.at(103, 60), drop=False)
    (problem,) = designer.editor.problems()
    assert problem.code == "object_off_table"
    designer.up()
    assert [each.id for each in designer.editor.plan.culprits(problem)] == [5]


def test_no_object_is_added_past_the_limit(design, tmp_path):
    zones = [thing("zone", "mill", 2 * x, 45, 2, 2) for x in range(MOST_OBJECTS["zone"])]
    designer = opened(design, level(tmp_path, *zones))
    put(designer, "zone", 50, 20)
    assert not designer.work.is_changed and "at most 40" in " ".join(designer.texts())


def test_antigemme_has_the_tools_only_with_a_scenario(design, tmp_path):
    old = design("antigemme")
    assert old.find("swatch-hill") and not old.find("swatch-zone") and not old.find("swatch-bridge")
    columns = [thing("column", "", x, 57, 6, 6) for x in (34, 80)]
    path = level(tmp_path, *columns, thing("cover", "", 55, 55, 10, 10), game="antigemme", size=(120, 120))
    new = opened(design, path, draws=True)
    put(new, "neutral-troll", 60, 30)
    assert new.codes == [] and len(new.rules.opening.state.neutrals) == 1 and not new.find("swatch-east")


def test_without_a_scenario_antigemme_takes_the_new_classes_for_decoration(design, tmp_path):
    drawn = maps.objects(
        maps.thing(type="zone", x=9, y=9, width=9, height=9), maps.thing("<point/>", type="token")
    )
    designer = opened(design, maps.write_map(tmp_path, drawn), draws=True)
    assert designer.work.level.things == () and len(designer.editor.plan.figures) == 1
    assert [each.key for each in designer.editor.warnings()] == ["level-unknown-class"] * 2


@pytest.mark.parametrize("path", sorted(LEVELS.glob("skirmish/*.tmx")), ids=lambda path: path.stem)
def test_the_live_table_is_the_dropped_one(design, path):
    editor = design("skirmish", path.stem).editor
    moved = {each.id: each.moved((0.5, 0.5)) for each in editor.plan.figures.values()}
    live = editor.plan.field_with(moved).state
    editor.edit(editor.plan.writing(moved))
    dropped = editor.plan.game.opening.state
    assert (live.tokens, live.neutrals) == (dropped.tokens, dropped.neutrals)
    assert [each.name for each in live.terrain] == [each.name for each in dropped.terrain]


def terrain_of(designer):
    return [each for each in designer.editor.plan.figures.values() if designer.editor.plan.is_terrain(each)]


@pytest.mark.parametrize("seats", [2, 4])
def test_scattered_terrain_is_fair_clear_and_leaves_every_way_open(blank, seats):
    put(blank, "zone", 45, 45)
    for swatch, x, y in (("south", 45, 90), ("north", 45, 0), ("east", 90, 45), ("west", 0, 45))[:seats]:
        put(blank, swatch, x, y)
    kept = [shapely.Polygon(each.outline) for each in blank.editor.plan.figures.values()]
    blank.editor.dice, seen = random.Random(1), []
    for _ in range(4):
        blank.click("scatter")
        pieces = terrain_of(blank)
        assert 4 <= len(pieces) <= 14 and pieces not in seen and blank.codes == []
        seen.append(pieces)
        for piece in pieces:
            assert not shapely.intersects(shapely.Polygon(piece.outline), kept).any()
            x, y = piece.centre
            image = (90 - y, x) if seats == 4 else (90 - x, 90 - y)
            assert any(math.dist(each.centre, image) < 0.1 and each.size == piece.size for each in pieces)
        assert len(shapely.get_parts(paths_of(blank.rules.opening, 2.5).open_ground)) == 1
    blank.key("ctrl+z")
    assert terrain_of(blank) == seen[-2]


def test_another_scatter_keeps_a_piece_that_was_changed(blank):
    blank.editor.dice = random.Random(1)
    blank.click("scatter")
    first = terrain_of(blank)
    blank.editor.change([replace(first[0], name="Mine")])
    blank.click("scatter")
    assert {each.id for each in terrain_of(blank)} & {each.id for each in first} == {first[0].id}


@pytest.mark.parametrize("language", ["en", "fr"])
def test_every_form_fits_the_smallest_window(design, language):
    designer = with_everything(design("skirmish", language=language, size=(1024, 700)))
    for _ in designer.editor.plan.figures:
        designer.key("n")
        assert designer.editor.only and designer.layout_faults() == []


@needs_tiled
def test_objects_and_their_stacking_survive_tiled(blank, design, tmp_path):
    save_map(with_everything(blank).work.text, tmp_path / "ford.tmx")
    ours, (theirs, warnings) = read_level(tmp_path / "ford.tmx")[0], exported(tmp_path / "ford.tmx", tmp_path)
    assert warnings == [] and [each.name for each in theirs.stacked()][:2] == ["River", "Bridge"]
    for mine, other in zip(ours.stacked(), theirs.stacked(), strict=True):
        assert (mine.kind, mine.shape, repr(sorted(mine.properties.items()))) == (
            other.kind,
            other.shape,
            repr(sorted(other.properties.items())),
        )
        assert max(map(math.dist, mine.outline, other.outline)) < 0.01
    assert {each.shape for each in theirs.things} == {"rectangle", "ellipse", "point", "line"}


def test_a_map_drawn_in_tiled_in_the_usual_ways_is_read_and_edited(design, tmp_path):
    path = level(tmp_path, neutrals=[{"name": "Troll", "behaviour": "patrol"}])
    (tmp_path / "sheet.png").write_bytes(maps.png(40, 10))
    face_down, linked = maps.prop("hidden", "true", "bool"), maps.prop("route", "6", "object")
    drawn = f"""{maps.tileset('<tile id="0" type="token"/>')}<objectgroup id="1" name="Field">
        <object id="1" class="Token" x="100" y="500">{maps.props(face_down)}<point/></object>
        <object id="2" gid="1" x="190" y="510" width="20" height="20"/>
        <object id="3" type="token" x="290" y="490" width="20" height="20"><ellipse/></object>
        <object id="4" type="token" x="400" y="500"/>
        <object id="5" name="Troll" type="neutral" x="600" y="500">{maps.props(linked)}<point/></object>
        <object id="6" name="beat" x="600" y="400"><polyline points="0,0 200,0"/></object>
        <object id="7" type="passable" gid="2" x="800" y="600" width="100" height="100"/>
        </objectgroup><objectgroup id="2" name="Over" offsetx="50">
        <object id="8" type="difficult" x="700" y="540" width="200" height="20"/>"""
    path.write_text(path.read_text().replace('<objectgroup id="1" name="Field">', drawn))
    designer = opened(design, path, draws=True)
    assert [each.at for each in objects(designer).tokens] == [(x, 50) for x in (10, 20, 30, 40)]
    assert objects(designer).tokens[0].hidden and designer.codes == []
    assert designer.rules.opening.state.neutrals[0].route == "beat"
    designer.click("problem-1", "to-front")
    assert designer.editor.warnings() == [] and designer.editor.only.centre == (85, 55)
    designer.key("ctrl+a", "down")
    assert [each.at for each in objects(designer).tokens] == [(x, 51) for x in (10, 20, 30, 40)]
    assert objects(designer).routes == {"beat": ((60, 41), (80, 41))}
