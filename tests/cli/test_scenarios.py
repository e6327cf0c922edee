"""A scenario is one thing: every command takes either of its two files, and seats as many as it needs."""

import json
import shutil
import zipfile

import pytest
from PIL import Image

from game.cli.referee import Referee
from game.core.messages import Fault
from game.files.folders import ASSETS, LEVELS
from game.files.kinds import FileKind, identify
from game.files.own_files import ARMIES, HOUSE_RULES, own_files
from game.files.packs import keep_pack, opened_pack, write_pack
from game.files.setups import level_files, make_setup, open_game, setup_and_warnings
from game.files.texts import LANGUAGES, Texts
from tests.files.samples import write
from tests.rules.skirmish.tables import level, thing

BRIDGES = LEVELS / "skirmish/the-two-bridges.tmx"
EITHER = pytest.mark.parametrize("path", [BRIDGES, BRIDGES.with_suffix(".toml")], ids=["map", "toml"])


def ask(referee, **request):
    return referee.answer(json.dumps(request).encode())


@EITHER
def test_check_tells_it_in_words(tablee, path):
    done, report = tablee("check", path), json.loads(tablee("check", path, "--json").out)
    assert (done.code, report["kind"], report["game"], report["seats"]) == (0, "level", "skirmish", 3)
    assert {"objectives", "ending", "reserves", "forces"} <= report["scenario"].keys()
    assert all(f"- {line}\n" in done.out for lines in report["scenario"].values() for line in lines)
    assert "for each zone held" in done.out and len(report["scenario"]["forces"]) == 3


@pytest.mark.parametrize("language", LANGUAGES)
def test_check_tells_neutrals_and_the_scenarios_own_rules(tablee, language):
    report = json.loads(
        tablee("check", LEVELS / "skirmish/the-barrow.toml", "--json", "--lang", language).out
    )
    told = " ".join(report["scenario"]["neutrals"] + report["scenario"]["special"])
    wanted = {"en": ("Wight", "The hound wakes"), "fr": ("Spectre", "Le molosse s’éveille")}[language]
    assert all(each in told for each in wanted) and report["differences"] == []


@EITHER
@pytest.mark.parametrize(
    "words", [["open"], ["play"], ["play", "skirmish", "--level"], ["play", "skirmish", "--rules"]]
)
def test_the_window_opens_on_it(tablee, windows, words, path):
    if words[-1] == "--rules":
        words, path = (
            [*words[:2], *["--level", path] * (path == BRIDGES), "--rules"],
            path.with_suffix(".toml"),
        )
    assert tablee(*words, path).code == 0
    setup = windows[0].match.game.setup
    assert (len(setup.seats), setup.rules_name) == (3, "")
    assert setup.declared == make_setup("skirmish", 3, level=BRIDGES).declared


@EITHER
@pytest.mark.parametrize("game", [{}, {"game": "skirmish"}])
def test_the_referee_seats_it(path, game):
    referee = Referee(Texts())
    assert ask(referee, op="new", level=str(path), **game)["ok"]
    assert len(ask(referee, op="state")["state"]["vp"]) == 3
    assert not ask(referee, op="new", level=str(path), players=2, **game)["ok"]
    assert ask(referee, op="new")["code"] == "cli-no-game-or-level"


@EITHER
def test_options_gives_house_rules_that_change_nothing_in_it(tablee, tmp_path, path):
    rules = write(tmp_path / "mine.toml", tablee("options", path).out)
    assert "teams = [0, 1, 1]" in rules.read_text(encoding="utf-8")
    report = json.loads(tablee("check", path, "--rules", rules, "--json").out)
    assert (report["ok"], report["differences"]) == (True, [])


def test_a_file_that_is_no_level_is_no_game_either(tablee):
    assert "neither a level" in tablee("play", ASSETS / "armies/azure.toml").err
    assert "no such file" in tablee("options", "lost.tmx").err
    assert "--level" in tablee("play", BRIDGES, "--level", "the-mill").err


@pytest.fixture
def scattered(tmp_path):
    """A scenario whose file, army and picture are each in another folder, and house rules of its name."""
    folder = tmp_path / "club"
    (folder / "rules").mkdir(parents=True)
    path = level(
        folder,
        thing("zone", "hill", 40, 40, 20, 20),
        objectives=[{"kind": "hold"}],
        options={"armies": ["../army.toml"]},
    )
    Image.new("RGB", (8, 8), "red").save(folder / "ground.png")
    (folder / "field.toml").rename(folder / "rules/own.toml")
    ground = '<imagelayer id="9"><image source="ground.png"/></imagelayer></map>'
    path.write_text(path.read_text().replace("field.toml", "rules\\own.toml").replace("</map>", ground))
    return path, write(folder / "own.toml", "[options]\nturns = 2")


@pytest.mark.parametrize("has_rules", [False, True])
def test_a_pack_opens_as_one_scenario_once_its_files_are_gone(tmp_path, scattered, has_rules):
    path, rules = scattered
    assert write_pack(tmp_path / "club.zip", path, rules if has_rules else None) == []
    shutil.rmtree(path.parent)
    pack = keep_pack(tmp_path / "club.zip")
    setup = open_game(make_setup(pack.game, level=pack.level, rules=pack.rules, options=pack.options)).setup
    assert (len(setup.declared["objectives"]), setup.seat_files[0].name, len(setup.level.images)) == (
        1,
        "Test",
        1,
    )
    assert (setup.options.turns, bool(pack.rules)) == (2 if has_rules else 5, has_rules)
    assert level_files("skirmish")[-1] == pack.level


def test_either_file_makes_the_same_pack(tablee, tmp_path, windows):
    own = BRIDGES.with_suffix(".toml")
    for number, words in enumerate([[BRIDGES], [own], [BRIDGES, "--rules", own]]):
        assert tablee("pack", *words, "--out", tmp_path / f"{number}.zip").code == 0
    assert len({path.read_bytes() for path in tmp_path.glob("*.zip")}) == 1
    assert tablee("open", tmp_path / "0.zip").code == 0 and len(windows[0].match.game.setup.seats) == 3


def zipped(tmp_path, *names):
    with zipfile.ZipFile(tmp_path / "hand.zip", "w") as archive:
        for name in names:
            archive.write(tmp_path / name, f"Top/{name}")
    return tmp_path / "hand.zip"


def test_a_scenario_zipped_by_hand(tmp_path):
    level(tmp_path, objectives=[{"kind": "kill"}])
    with opened_pack(zipped(tmp_path, "field.tmx", "field.toml", "army.toml")) as pack:
        assert pack.rules is None and len(make_setup(pack.game, level=pack.level).declared["objectives"]) == 1
    with pytest.raises(Fault, match="rules-no-scenario-file"):
        keep_pack(zipped(tmp_path, "field.tmx", "army.toml"))


@pytest.mark.parametrize(("game", "other"), [("antigemme", "skirmish"), ("skirmish", "antigemme")])
def test_armies_and_spells_serve_both_games_but_a_scenario_does_not(tmp_path, home, game, other):
    head = f"game = '{other}'\nname = 'Mine'\n"
    for folder in (ARMIES, HOUSE_RULES):
        (home / folder).mkdir(parents=True, exist_ok=True)
    army = write(home / ARMIES / "a.toml", head + "[[units]]\nname = 'Foot'\ncost = 1")
    spells = write(
        home / HOUSE_RULES / "s.toml", head + "[[spells]]\nname = 'spark'\ndo = [{effect = 'wound'}]"
    )
    whole = write(home / HOUSE_RULES / "w.toml", head + "[[objectives]]\nkind = 'kill'")
    setup = make_setup(game, rules=spells, options={"armies": [str(army)]})
    assert (setup.seat_files[0].name, setup.components["spells"][-1].name) == ("Mine", "spark")
    assert [each.path for folder in (ARMIES, HOUSE_RULES) for each in own_files(folder, game)] == [
        army,
        spells,
    ]
    with pytest.raises(Fault, match="file-of-other-game"):
        make_setup(game, rules=whole)
    with pytest.raises(Fault, match="other-game"):
        make_setup(game, level=level(tmp_path, game=other).with_suffix(".toml"))


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("name = 'A'\n[[units]]\nname = 'Foot'\ncost = 1", "seat_file"),
        ("[[spells]]\nname = 'spark'\ndo = [{ effect = 'wound' }]", "rules"),
        ("[[objectives]]\nkind = 'kill'", "rules"),
    ],
)
def test_a_file_that_names_no_game_is_for_l_anti_gemme(tmp_path, text, kind):
    assert identify(write(tmp_path / "a.toml", text)) == FileKind(kind, "antigemme")


def test_an_older_level_may_have_a_scenario_property_that_is_no_file(tmp_path):
    shipped = (LEVELS / "antigemme" / "old-shrine.tmx").read_text("utf-8")
    own = '<properties><property name="scenario" value="Ambush at dawn"/>'
    path = tmp_path / "ambush.tmx"
    path.write_text(shipped.replace("<properties>", own, 1), "utf-8")
    setup, warnings = setup_and_warnings("antigemme", level=path)
    assert open_game(setup).setup.scenario is None
    assert warnings[-1].args["hint"].key == "file-scenario-is-a-file"
