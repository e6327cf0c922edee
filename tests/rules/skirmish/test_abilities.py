"""An army's file may hold rules, actions, spells and counters, for the seat that brings it alone."""

import json
import tomllib

import pytest
import tomli_w
from msgspec.structs import replace

from game.bots import suggest
from game.cli import main
from game.core.messages import Fault
from game.files.differences import differences, scenario_terms
from game.files.packs import opened_pack, write_pack
from game.files.printing import print_setup
from game.files.saves import load_match, save_match
from game.files.setups import make_setup, open_game
from game.files.texts import LANGUAGES, Texts
from game.rules.skirmish.abilities import abilities_of
from tests.files.printing.measures import texts_of
from tests.rules.skirmish.tables import battle, legal, level, next_turn, of_type, play, refusal, thing

UNITS = [
    {"name": "Chief", "role": "leader", "cost": 100, "health": 3, "casts": "spell", "tags": ["bold"]},
    {"name": "Foot", "cost": 50, "models": 2},
]
SWIFT = "[[rules]]\nname = 'Swift'\nunits = { tag = 'bold' }\nmodify = { move = %d }\n"
BOAST = """
[[counters]]
name = "pride"
per = "table"
start = %d
[[actions]]
name = "boast"
units = { tag = "bold" }
once = "game"
do = [{ effect = "points", count = "pride" }, { effect = "add", counter = "pride" }]
"""
SPELL = "[[spells]]\nname = '%s'\nrange = 99\naccuracy = 20\ndo = [{ effect = 'points', count = %d }]\n"
PLACES = {"chief": (10, 90), "foot": (20, 90), "chief_2": (10, 10), "foot_2": (20, 10)}


def armed(folder, *texts, game="skirmish", things=(), seats=2, **document):
    """Each text is the abilities of one seat's army. The same text is the same file."""
    names = {text: f"army{number}.toml" for number, text in enumerate(dict.fromkeys(texts))}
    for text, name in names.items():
        army = {"name": name[:5].title(), "units": UNITS} | tomllib.loads(text)
        (folder / name).write_text(tomli_w.dumps(army), encoding="utf-8")
    if game == "antigemme":
        things = [thing("column", "", x, 47, 6, 6) for x in (24, 70)] + [thing("cover", "", 48, 48, 4, 4)]
    path = level(folder, *things, game=game, options={"armies": [names[each] for each in texts]}, **document)
    return open_game(make_setup(game, seats, level=path))


def moves(match):
    field = match.game.field(match.state)
    return [field.move_of(unit) for unit in PLACES]


@pytest.mark.parametrize("game", ["skirmish", "antigemme"])
@pytest.mark.parametrize(
    ("texts", "wanted"),
    [
        ((SWIFT % 3, ""), [13, 10, 10, 10]),
        (("", SWIFT % 3), [10, 10, 13, 10]),
        ((SWIFT % 3, SWIFT % 3), [13, 10, 13, 10]),
        ((SWIFT % 3, SWIFT % -2), [13, 10, 8, 10]),
    ],
)
def test_a_standing_rule_holds_once_for_the_seat_that_brings_it(tmp_path, game, texts, wanted):
    assert moves(battle(armed(tmp_path, *texts, game=game), **PLACES)) == wanted


def test_a_trigger_fires_only_for_its_own_seat(tmp_path):
    rule = "[[rules]]\non = 'turn_start'\ndo = [{ effect = 'points', count = 2 }]"
    match = battle(armed(tmp_path, "", rule), **PLACES)
    before = match.state.vp[1]
    next_turn(match)
    assert match.state.vp == (0, before + 2)


@pytest.mark.parametrize(("second", "points"), [(2, (2, 2)), (5, (2, 5))])
def test_actions_and_counters_of_one_name_are_each_seats_own(tmp_path, second, points):
    shared = [{"name": "pride", "start": 9}]
    match = battle(armed(tmp_path, BOAST % 2, BOAST % second, counters=shared), **PLACES)
    assert [each for each in legal(match) if each.startswith("act")] == ["act boast chief"]
    play(match, "act boast chief", "end chief")
    assert len([each for each in legal(match) if each.startswith("act")]) == 1
    play(match, "act boast chief_2")
    assert match.state.vp == points and match.document()["counters"]["pride"] == [9, 9]
    assert refusal(match, "act boast chief_2")[1] == "already_used"


def test_a_seat_cannot_use_the_other_armys_action_or_spell(tmp_path):
    match = battle(armed(tmp_path, "", BOAST % 1 + SPELL % ("spark", 1)), **PLACES)
    assert refusal(match, "act boast chief")[1] == "unknown_action"
    assert refusal(match, "cast chief spark foot_2-1")[1] == "unknown_spell"


@pytest.mark.parametrize("name", ["spark", "firebolt"])
def test_spells_of_one_name_are_each_armys_own(tmp_path, name):
    match = battle(armed(tmp_path, SPELL % (name, 1), SPELL % (name, 3)), **PLACES)
    play(match, f"cast chief {name} foot_2-1", "end chief", f"cast chief_2 {name} foot-1")
    assert match.state.vp == (1, 3)
    assert len(match.game.book.spells_of("chief")) == (2 if name == "firebolt" else 3)


def test_an_aura_and_an_effect_mean_the_seats_own_units_of_that_name(tmp_path):
    text = """
        rules = [{ units = { name = "Foot", near = "Chief", within = 8 }, modify = { move = 1 } }]
        actions = [{ name = "cut", once = "game", do = [{ effect = "wound", units = { tag = "bold" } }] }]
    """
    match = battle(
        armed(tmp_path, text, text), chief=(10, 90), foot=(18, 90), chief_2=(90, 10), foot_2=(10, 82)
    )
    assert moves(match) == [10, 11, 10, 10]
    assert [each.unit for each in of_type(play(match, "act cut"), "wound")] == ["chief"]


def test_a_rule_with_no_filter_leaves_the_neutrals_alone(tmp_path):
    troll = {"things": [thing("neutral", "Troll", 50, 50)], "neutrals": [{"name": "Troll"}]}
    match = battle(armed(tmp_path, "[[rules]]\nset = { sight = 5 }", "", **troll), **PLACES)
    field = match.game.field(match.state)
    assert [field.for_unit(unit).options.sight for unit in ("chief", "chief_2", "troll.1")] == [5, 0, 0]


def test_abilities_follow_their_armies_to_other_seats(tmp_path):
    game = armed(tmp_path, SWIFT % 3, "")
    swapped = open_game(replace(game.setup, seat_files=game.setup.seat_files[::-1]))
    assert moves(battle(swapped, **PLACES)) == [10, 10, 13, 10]
    assert open_game(game.setup).setup == game.setup


def test_a_third_seat_that_takes_an_army_again_has_its_abilities(tmp_path):
    game = armed(tmp_path, SWIFT % 3, "", seats=3, things=[thing("deployment", "", 0, 40, 20, 20, seat=2)])
    match = battle(game, **PLACES, chief_3=(10, 50))
    assert match.game.field(match.state).move_of("chief_3") == 13


@pytest.mark.parametrize("language", LANGUAGES)
def test_they_are_worded_as_written_and_are_no_house_rules(tmp_path, language):
    game, texts = armed(tmp_path, SWIFT % 3 + BOAST % 1, ""), Texts(language)
    alone = tmp_path / "rules.toml"
    alone.write_text(SWIFT % 3)
    as_house_rule = open_game(make_setup("skirmish", level=tmp_path / "field.tmx", rules=alone))
    told = scenario_terms(game)["abilities"]
    assert texts.plain(told[0].detail) == texts.plain(game.words.rule(as_house_rule.setup.rules[0]))
    assert [texts.plain(each.title) for each in told] == ["Swift (Army0)", "boast (Army0)"]
    assert differences(game.setup) == [] and "special" not in scenario_terms(game)


def test_they_are_on_the_cards_of_the_units_that_have_them(tmp_path):
    game = armed(tmp_path, SWIFT % 3 + BOAST % 1 + "[[rules]]\nname = 'All'\nforbid = ['run']", "")
    book = game.book
    cards = [[rule.name for rule in abilities_of(game.setup, u.side, book.profile(u.id))] for u in book.units]
    assert cards == [["Swift", "All", "boast"], ["All"], [], []]
    print_setup(game.setup, tmp_path / "kit.pdf")
    pages = texts_of(tmp_path / "kit.pdf")
    assert "Swift (Army0)" in pages[0] and pages[3].count("Swift.") == 1


def test_they_travel_in_a_save_and_in_a_pack(tmp_path):
    game = armed(tmp_path, BOAST % 2 + SWIFT % 1 + SPELL % ("spark", 1), BOAST % 5)
    match = battle(game, **PLACES)
    play(match, "act boast chief", "end chief")
    save_match(match, tmp_path / "game.tablee")
    write_pack(tmp_path / "pack.zip", tmp_path / "field.tmx")
    for path in tmp_path.glob("*.toml"):
        path.unlink()
    again = load_match(tmp_path / "game.tablee")[0]
    assert again.game.setup == game.setup and again.document() == match.document()
    play(again, "act boast chief_2")
    assert again.state.vp == (2, 5)
    with opened_pack(tmp_path / "pack.zip") as pack:
        assert open_game(make_setup(pack.game, level=pack.level)).setup.rules == game.setup.rules


@pytest.mark.parametrize("bot", ["normal", "hard"])
def test_a_bot_uses_its_armys_action(tmp_path, bot):
    match = battle(armed(tmp_path, "", BOAST % 3), to_move=1, **PLACES)
    while match.state.turn == 1:
        match.play(suggest(match, bot) if match.to_move == 1 else match.game.parse(ending(match)))
    assert match.state.vp == (0, 3)


def ending(match):
    return next(each for each in legal(match) if each.startswith("end"))


@pytest.mark.parametrize(
    ("text", "line", "word"),
    [
        ("[[rules]]\nunits = { tag = 'bolt' }\nmodify = { move = 1 }", 7, '"bold"'),
        ("[[rules]]\nif = { pride = 1 }\nforbid = ['run']", 7, "pride"),
        ("[[objectives]]\nkind = 'kill'", 6, "objectives"),
    ],
)
def test_a_mistake_names_the_armys_file_and_line(tmp_path, capsys, text, line, word):
    path = tmp_path / "army.toml"
    path.write_text(f"name = 'A'\n[[units]]\nname = 'Chief'\ncost = 1\ntags = ['bold']\n{text}")
    with pytest.raises(Fault) as caught:
        make_setup("skirmish", options={"armies": [str(path)]})
    assert (caught.value.file, caught.value.line) == (str(path), line)
    assert main(["check", str(path), "--set", "min_pa=0"]) == 1 and word in capsys.readouterr().err


def test_check_tells_an_armys_abilities_and_warns_of_idle_ones(tmp_path, capsys):
    armed(tmp_path, SWIFT % 3 + "[[counters]]\nname = 'idle'", "")
    assert main(["check", str(tmp_path / "army0.toml"), "--game", "skirmish", "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert (
        report["scenario"]["abilities"][0].startswith("Swift (Army0): +3 Move")
        and "idle" in report["warnings"][0]
    )


def test_the_lab_counts_them(tmp_path, capsys):
    armed(tmp_path, BOAST % 2, "")
    words = ["--level", str(tmp_path / "field.toml"), "--games", "2", "--seats", "easy,easy", "--jobs", "1"]
    assert main(["playtest", "skirmish", *words, "--set", "turns=1"]) == 0
    report = capsys.readouterr().out
    assert "boast" in report and "pride" in report
