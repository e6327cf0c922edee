"""The report on an evening's folder: versions, minutes, notes, ratings, and bots beside people."""

import csv
import io

import pytest

from game.core.match import Match
from game.core.messages import Fault
from game.core.setup import Seat
from game.files.saves import save_match
from game.files.setups import make_setup, open_game
from game.files.texts import LANGUAGES, Texts
from game.lab.evening import note_listings
from game.lab.exports import as_json, html_bytes, replay
from game.lab.saved import BotsBeside, SavedFolder
from tests.contract.tables import new_match
from tests.lab.benches import QUICK, run

NOTE = "=1+1 <b>**slow**</b>\nagain"
ZOE, MARC, BOT = Seat(name="Zoé"), Seat(name="Marc"), Seat("random")


def played(seed, *seats, actions=1000, **options):
    """Zoé takes 6 seconds over each step, and anyone else 3."""
    match = Match.start(open_game(make_setup("get", seats, options=QUICK["get"] | options)), seed)
    while match.to_move is not None and match.last < actions:
        match.seconds_played += 6 if seats[match.to_move].name.lower() == "zoé" else 3
        match.play(match.legal()[seed % len(match.legal())])
    return match


@pytest.fixture(scope="module")
def evening(tmp_path_factory):
    folder = tmp_path_factory.mktemp("evening")
    games = [played(1, ZOE, MARC), played(2, MARC, Seat(name="zoé")), played(3, ZOE, MARC, actions=2)]
    games += [played(4, ZOE, BOT), played(5, ZOE, MARC, hand_size=3), played(6, BOT, MARC, hand_size=3)]
    games[0].note(2, NOTE)
    games[0].rate(0, 5, "=fun")
    games[1].rate(0, 2)
    for number, match in enumerate(games):
        save_match(match, folder / f"{number}.tablee")
    copy, undone = played(1, ZOE, MARC), played(1, ZOE, MARC, actions=3)
    copy.rate(1, 2)
    undone.note(3, "undone")
    save_match(copy, folder / "copy.tablee")
    save_match(undone, folder / "undone.tablee", line="undone")
    return folder, games, run(SavedFolder(folder))


def test_variants_are_named_by_their_rules_and_bots_are_kept_apart(evening):
    found = as_json(evening[2], Texts("fr"))
    assert [(each["name"], each["games"], each["compared_with"]) for each in found["variants"]] == [
        ("base", 3, "base"),
        ("base, against bots", 1, "base"),
        ("Cards in hand = 3", 1, "base"),
        ("Cards in hand = 3, against bots", 1, "base, against bots"),
    ]
    assert "3 au lieu de" in found["variants"][2]["rules"][0]
    assert "4 entre personnes et 2 contre des robots" in found["summary"][0]


def test_minutes_are_of_finished_games_and_of_each_persons_own_steps(evening):
    _, games, results = evening
    base = as_json(results, Texts())["variants"][0]
    steps = [
        sum(each.to_move_at(at) == seat for at in range(each.last)) for seat, each in enumerate(games[:2])
    ]
    figures = {name: each["value"] for name, each in base["metrics"].items()}
    assert figures["minutes"] == pytest.approx((games[0].clock + games[1].clock) / 120, abs=1e-4)
    assert figures["deciding.Zoé"] == pytest.approx(sum(steps) * 6 / 120, abs=1e-4)
    assert figures["rating"] == 3 and len(base["ratings"]) == 3


def test_notes_stay_text_in_every_output_and_open_their_step(evening):
    _, games, results = evening
    notes = as_json(results, Texts())["variants"][0]["notes"]
    assert [(each["step"], each["text"], each["aside"]) for each in notes] == [
        (2, NOTE, False),
        (3, "undone", True),
    ]
    assert notes[0]["action"] == games[0].steps[2].action
    row = next(csv.DictReader(io.StringIO(results.rows.as_bytes().decode())))
    assert (row["played_by"], row["rating.0"], row["word.0"]) == ("people", "5", "'=fun")
    assert row["notes"].startswith("2 (") and NOTE in row["notes"]
    assert all(b"=1+1 &lt;b&gt;**slow**&lt;/b&gt;" in html_bytes(results, Texts(each)) for each in LANGUAGES)
    assert replay(results, 0, note_listings(results)[0].entries[0].kept).cursor == 2


def test_bots_play_each_version_beside_people(evening):
    results = run(SavedFolder(evening[0], bots=BotsBeside(3, levels=("random",))))
    first, second = (each for each in results.columns if each.variant.played_by == "lab")
    assert (first.tally.games, second.tally.games, results.base_of(second)) == (3, 3, first)
    again = replay(results, results.columns.index(second), second.tally.kept[0])
    assert (again.game.setup.options.hand_size, again.last) == (3, second.tally.kept[0].actions)
    assert results.rows.as_bytes().count(b",lab,") == 6
    with pytest.raises(Fault):
        run(SavedFolder(evening[0], bots=BotsBeside(3, levels=("human",))))


def test_the_sandboxs_notes_are_reported_too(tmp_path):
    match = new_match("sandbox")
    match.note(0, "Too many piles")
    save_match(match, tmp_path / "a.tablee")
    assert b"Too many piles" in html_bytes(run(SavedFolder(tmp_path)), Texts())
