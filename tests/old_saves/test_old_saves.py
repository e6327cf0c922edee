"""Saves from released formats. They are never written again: when one stops opening, the code is wrong."""

import json
from pathlib import Path

import pytest
from msgspec.structs import asdict

from game.core.documents import as_json
from game.core.match import FREE_HAND, Match
from game.files import setups
from game.files.folders import home
from game.files.saves import load_match, save_match
from game.files.saves.changes import changed
from game.files.texts import LANGUAGES, Texts
from game.ui.launch import make_app
from tests.contract.tables import play_on
from tests.ui.player import Player

SAVES = sorted(Path(__file__).parent.glob("*.tablee"))


@pytest.mark.parametrize("path", SAVES, ids=lambda path: path.stem)
def test_an_old_save_shows_what_was_played_and_goes_on(path, monkeypatch):
    header, *lines = map(json.loads, path.read_bytes().splitlines())
    monkeypatch.setattr(setups, "_read_level", None)
    lines = [each for each in lines if each.keys().isdisjoint({"note", "rating", "variation"})]
    match, warnings = load_match(path)
    cursor = lines.pop()["cursor"] if "cursor" in lines[-1] else len(lines)
    assert (warnings, match.cursor) == ([], cursor)
    assert header["options"].items() <= as_json(asdict(match.game.setup.options)).items()

    written = header["state"]
    for index, line in enumerate(lines, start=1):
        written, shown = changed(written, line["changes"]), match.document(index)
        assert match.steps[index].action == line["action"]
        assert [key for key in written if key != "internal" and written[key] != shown[key]] == []

    if match.to_move is None:
        match.go_to(match.last // 2)
    resumed_at = match.cursor
    assert play_on(match, 3, levels=("random",)).cursor == resumed_at + 3


@pytest.mark.parametrize("path", SAVES, ids=lambda path: path.stem)
def test_an_old_save_is_told_in_the_log_from_start_to_end(path):
    match, _ = load_match(path)
    app = make_app(match, source=path, size=(1024, 700))
    player = Player(app)
    lines = player.table.history.lines
    assert len(lines) > match.last / 2
    assert all(Texts(language).plain(line.wording) for _, line in lines for language in LANGUAGES)
    app.shut()


def test_an_old_save_keeps_its_rules_and_its_free_hand():
    match, _ = load_match(Path(__file__).with_name("format-1-rules-and-free-hand.tablee"))
    assert [each.name for each in match.game.setup.triggers] == ["Second wind"]
    assert [step.action for step in match.steps[5:7]] == [FREE_HAND, FREE_HAND]
    match.go_to(6)
    assert (match.document()["bag"], match.set_dice()) == (7, [2, 1])


@pytest.mark.parametrize(
    ("name", "counter", "values", "coming"),
    [("get", "luck", [8, 5], 4), ("norms", "gold", [2, 2, 2, 5], 5), ("antigemme", "zeal", [3, 2], 1)],
)
def test_a_save_keeps_its_counters_its_coming_effects_and_the_choice_that_waits(
    name, counter, values, coming
):
    match, _ = load_match(Path(__file__).with_name(f"format-2-rule-language-{name}.tablee"))
    state = match.document()
    assert (state["counters"][counter], len(state["coming"])) == (values, coming)
    assert [match.game.format(each) for each in match.legal()] == ["pick 0", "pick 1"]
    assert any(each.type == "delay_ended" for step in play_on(match, 40).steps[-40:] for each in step.events)


def test_a_save_of_format_3_keeps_its_times_notes_ratings_variation_and_stand_in():
    match, _ = load_match(Path(__file__).with_name("format-3-notes-and-variation.tablee"))
    [variation], remarks = match.variations, match.remarks
    assert [step.seconds for step in match.steps[:3]] == [0, 3, 7.7]
    assert (remarks.notes, remarks.ratings[0].word) == ({3: "Is a wall allowed here?"}, "tense")
    assert set(remarks.played_by.values()) == {"easy"}
    assert (variation.leaves_at, variation.last, variation.remarks.notes) == (4, 7, {5: "Quicker"})


def test_a_save_of_format_2_finds_its_picture_beside_it():
    match, _ = load_match(Path(__file__).with_name("format-2-shared-picture.tablee"))
    assert match.game.setup.level.images["photo.png"].startswith(b"\x89PNG")


@pytest.mark.parametrize("name", ["get", "norms", "antigemme"])
def test_a_save_that_stopped_in_the_middle_of_an_effect_plays_on_as_its_release_did(name):
    """The steps after each of its stops are the release's own."""
    saved, _ = load_match(Path(__file__).with_name(f"format-1-mid-effect-{name}.tablee"))
    stops = [index for index in range(saved.last) if is_in_an_effect(saved, index)]
    assert saved.cursor in stops and len(stops) >= 5
    for index in stops:
        match = Match(saved.game, saved.seed, saved.steps[: index + 1])
        recorded = saved.steps[index + 1]
        played = match.play(match.game.parse(recorded.action))
        assert (played.events, match.prompt) == (recorded.events, saved.game.prompt(recorded.state))
        assert match.document() | {"internal": None} == saved.document(index + 1) | {"internal": None}


def is_in_an_effect(match, index):
    state = match.steps[index].state
    agenda = match.game.view(state, None).agenda
    return bool(agenda) and (agenda[0].before_rules or agenda[0].kind == "answer")


@pytest.mark.parametrize(("kept", "seconds"), [("95\n", 95), ("9999\n", 300), ("soon", 0), (None, 0)])
def test_a_save_of_format_1_keeps_its_clock(tmp_path, kept, seconds):
    old = (Path(__file__).parent / "format-1-antigemme.tablee").read_bytes()
    path = tmp_path / "timed.tablee"
    path.write_bytes(old.replace(b'"clock_minutes":0', b'"clock_minutes":5'))
    clock = home() / "clocks" / "414a4f3fdc455647.txt"  # The name that the first release gave it.
    if kept:
        clock.parent.mkdir(parents=True)
        clock.write_text(kept)
    match, _ = load_match(path)
    assert match.seconds_played == seconds

    save_match(match, path)
    clock.unlink(missing_ok=True)
    assert load_match(path)[0].seconds_played == seconds
