"""The log's sums, groups, folds and text file, and one name for each player."""

import random

import pytest

from game.bots import suggest
from game.core.match import Match
from game.core.misses import with_sums
from game.core.setup import Seat
from game.files.folders import LEVELS
from game.files.saves.records import saves_folder
from game.files.texts import Texts
from game.rules.skirmish import events
from game.rules.skirmish.attacks import attacks_of, volleys
from game.rules.skirmish.sums import explaining, terms_of
from game.ui.boards.skirmish.sums import sum_wording, throw_wording
from game.ui.table.outline import LATEST_LINES, SHORTEST_FOLD, Outline
from tests.rules.antigemme.tables import box, position, ruled
from tests.ui.antigemme.hand import SPARE, drag, summary
from tests.ui.norms.positions import position as race
from tests.ui.player import new_match

RANK = [(56, 100), (60, 100), (64, 100)]
HOUSE = """
game = "antigemme"
[[rules]]
name = "Impetus"
if = { assaulted = true }
modify = { strength = 1 }
[[rules]]
name = "Fog"
modify = { accuracy = -1, defence = -9 }
[[rules]]
name = "Nerves"
on = "activate"
do = [{ effect = "modify", who = "self", stat = "attack", count = 2 }]
"""


def plain(wording, language="en"):
    return Texts(language).plain(wording).replace("\u00a0", " ")


def told(player):
    return [plain(line.wording) for _, line in player.table.history.lines]


def test_the_terms_of_every_test_add_up_to_the_numbers_that_were_played(tmp_path):
    (tmp_path / "house.toml").write_text(HOUSE)
    level = LEVELS / "antigemme" / "skirmish.tmx"
    match = new_match("antigemme", seed=2, level=level, rules=tmp_path / "house.toml")
    sources = set()
    while match.to_move is not None and match.state.turn < 3:
        step = match.play(suggest(match, "easy"))
        assert not any(hasattr(getattr(each, "value", 0), "terms") for each in step.events)
        again = with_sums(match, match.cursor)
        assert tuple(again) == step.events
        for test in (each for each in again if isinstance(each, events.Test)):
            assert hasattr(test.value, "terms")
            for number in (test.value, test.difficulty):
                assert sum(each.by for each in terms_of(number)) == number
                sources |= {plain(each.source) for each in terms_of(number)}
    assert sources >= {"Impetus", "Fog", "Nerves", "the floor of 0"}


def test_a_shot_names_its_range_its_cover_and_its_house_rule(tmp_path):
    units = SPARE | {"crossbows": RANK, "raiders": [(56, 75)]}
    start = position(units, terrain=[box("cover", 50, 70, 70, 80)])
    match = Match.from_position(ruled(tmp_path, HOUSE.partition('"antigemme"')[2]), 1, start)
    field = match.game.field(match.state)
    shot = next(each for each in attacks_of(field, "crossbows") if "raiders" in each.target)
    (volley,), (played,) = volleys(explaining(field), shot), volleys(field, shot)
    assert volley == played
    assert plain(sum_wording("shoot", volley.hit)) == (
        "Accuracy 2 (usually 3, −1 for Fog) against Difficulty 3 (+2 for a range of 22 cm, +1 for cover): 4+"
    )


@pytest.mark.parametrize(
    ("language", "sentence"),
    [
        ("en", "Strength 4 against Resilience 6: 5+. Rolled 6 2. Each 6 added a die: 6 1."),
        ("fr", "Force 4 contre Résistance 6 : 5+. Dés : 6 2. Chaque 6 ajoute un dé : 6 1."),
    ],
)
def test_a_stored_test_is_told_from_its_totals(language, sentence):
    numbers = {"dice": 2, "value": 4, "difficulty": 6, "need": 5, "rolls": (6, 2, 6, 1), "successes": 2}
    test = events.Test(seat=0, unit="knights", test="wound", **numbers)
    assert plain(throw_wording("wound", test), language) == sentence


def test_the_preview_and_the_log_give_the_same_sums_under_one_activation(sit_down, tmp_path):
    start = position(SPARE | {"spearmen": RANK, "raiders": [(58, 88), (62, 88)]})
    rules = HOUSE.partition('"antigemme"')[2].rpartition("[[rules]]")[0]
    player = sit_down(Match.from_position(ruled(tmp_path, rules), 1, start))
    drag(player, (60, 100), (58, 88), drop=False)
    sums = [line.partition(", ")[2] for line in summary(player) if line.startswith("To ")]
    assert len(sums) == 2 and "+1 for Impetus" in sums[1] and "Each 6 adds a die" in summary(player)
    player.up()
    player.wait(1)
    lines, outline = told(player), player.table.history.outline
    assert all(any(each in line for line in lines) for each in sums)
    assert [outline.opens(index) for index in range(4)] == [True, False, False, False]


def test_folds_are_the_longest_runs_of_wholly_plain_turns():
    chance = random.Random(1)
    for _ in range(200):
        turns = [[chance.random() < 0.85 for _ in range(chance.randint(1, 2))] for _ in range(12)]
        outline, runs, total = Outline(), [[]], sum(map(len, turns))
        for turn in turns:
            first = len(outline.headings)
            for place, is_plain in enumerate(turn):
                outline.add("", place == 0, is_plain)
            if all(turn) and first + len(turn) <= total - LATEST_LINES:
                runs[-1] += range(first, first + len(turn))
            else:
                runs.append([])
        outline.add("later", True, False)
        outline.forget_from(total)
        wanted = {index: run for run in runs if len(run) >= SHORTEST_FOLD for index in run}
        assert {index: list(fold) for index in range(total) if (fold := outline.fold_at(index))} == wanted


def test_a_race_is_folded_opened_lit_named_and_saved(sit_down):
    match = race("7,0", "-7,0")
    for cell in ("6,0", "-6,0", "7,0", "-7,0") * 3:
        match.play(match.game.parse(f"move {cell}"))
    player = sit_down(match, size=(1280, 1000))
    player.table.change_seat(0, Seat(name="Zoé"))
    player.tick()
    assert player.reads("log-fold-0") == "8 plain moves, until Round 4" and not player.find("log-3")
    player.click("log-fold-0")
    assert player.reads("log-2") == "Zoé takes a step."
    player.move(player.pixel("log-2"))
    (lit,) = player.find("log-spotlight").boxes(player.table.attention)
    assert lit == player.table.camera.box_on_screen(player.table.board.area_of("7,0"))
    player.click("log-fold-0", "save-log")
    player.key("enter")
    text = (saves_folder() / "Les Norms log.txt").read_text()
    assert "ROUND 2\nZoé takes a step.\nPlayer 2 takes a step.\n\nROUND 3" in text
    assert text.count("takes a step") == 12 and "Gordon" not in text
