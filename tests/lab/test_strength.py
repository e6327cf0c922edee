"""How much a component changes a seat's chance of winning: on made-up games, and on real ones."""

import json
from collections import Counter
from statistics import fmean

import pytest

from benchmarks.strength import TRUTH, estimates
from game.core.match import Match
from game.core.setup import Seat
from game.core.survey import Deals
from game.files.folders import ASSETS
from game.files.saves import save_match
from game.files.setups import make_setup, open_game
from game.files.texts import LANGUAGES, Texts
from game.lab.batch import Batch, BatchPlayer, Record, Variant, holders_in, play_out, survey_of
from game.lab.exports import as_json, html_bytes
from game.lab.pools import InProcess
from game.lab.report import build_report
from game.lab.running import Progress, finish_pairs, run_batch
from game.lab.saved import SavedFolder
from game.lab.strength import Strengths
from game.lab.studies import Comparison, MoreGames
from game.rules.get import events as get_events
from game.rules.get.draft import Draft
from game.rules.norms import events as norms_events
from tests.lab.benches import QUICK, made_up_results, played, quick_flags, run, summary, variant

BOTS = [Seat("random")] * 2
TILES = """
game = "norms"
[[tiles]]
name = "jackpot"
count = 2
when = "at_once"
do = [{ effect = "win" }]
[[tiles]]
name = "trapdoor"
count = 2
when = "at_once"
do = [{ effect = "miss_turn", count = 9 }]
"""
CARDS = """
game = "get"
[[cards]]
name = "jackpot"
count = 2
do = [{ effect = "win" }]
[[cards]]
name = "dud"
count = 2
do = [{ effect = "miss_turn" }]
"""
ABILITY = """
game = "norms"
[options]
characters = ["gordon", "felicia"]
partner_ahead = false
[[abilities]]
name = "triumph"
character = "gordon"
do = [{ effect = "win" }]
"""
ARMY = """
name = "Twins"
units = [{ name = "Seer", cost = 9, casts = "spell" }, { name = "Seer", cost = 9, casts = "spell" }]
spells = [{ name = "firebolt", do = [{ effect = "wound", count = 2 }] }]
rules = [{ name = "Destiny", on = "activate", do = [{ effect = "win" }] }]
"""


def written(tmp_path, text):
    path = tmp_path / "own.toml"
    path.write_text(text)
    return path


def under(tmp_path, game, rules, level, **options):
    setup = make_setup(game, [Seat(level)] * 2, rules=written(tmp_path, rules), options=QUICK[game] | options)
    return Variant("own", setup)


def played_out(setup, seed, actions=300):
    match = Match.start(open_game(setup), seed)
    play_out(match, actions)
    return match


def test_a_known_effect_is_found_though_the_leader_draws_more_and_alone_plays_the_idle_card():
    for name, found in estimates(seed=1, runs=100, games=100).items():
        assert fmean(each.value for each in found) == pytest.approx(TRUTH[name], abs=0.02)
        assert 0.9 <= fmean(each.holds(TRUTH[name]) for each in found) < 1


def drew(index, card, winner, pile=("ace", "two"), **fields):
    deals = Deals()
    deals.add(0, card, Counter(pile))
    fields = {"chairs": (0, 1), "result": "won"} | fields
    return Record(index=index, seed=index, winner=winner, deals=deals, **fields)


def test_what_chance_did_not_decide_is_left_out():
    strengths = Strengths()
    for index in range(30):
        strengths.add(drew(index, "ace", 0, pile=("ace", "ace")))
        strengths.add(drew(index, "two", None, result="unfinished"))
    strengths.add(drew(30, "rare", 0, pile=("rare", "two")))
    assert strengths.measured() == {}


def test_a_teammates_win_counts_and_only_what_stands_out_is_told():
    def game(index, lucky):
        card, winner = ("bomb" if index % 2 else "S"), (2 if index % 2 == lucky(index) else 1)
        return drew(index, card, winner, ("bomb", "S"), chairs=(0, 1, 2, 3), teams=(0, 1, 0, 1))

    def results(lucky):
        found = made_up_results([])
        for index in range(60):
            found.base.tally.games += 1
            found.base.strengths.add(game(index, lucky))
        return found

    decisive, idle = results(lambda index: 1), results(lambda index: index // 2 % 2)
    assert decisive.base.strengths.measured()["bomb"].value == pytest.approx(1, abs=0.05)
    assert "Drawing Bomb in place of another raises" in summary(decisive)
    assert idle.base.strengths.measured()["bomb"].holds(0) and "Drawing" not in summary(idle)


def test_each_draw_of_get_is_set_against_the_deck_as_it_then_was(monkeypatch):
    truth, emit = Deals(), Draft.emit

    def watched(draft, event):
        if isinstance(event, get_events.Receive) and isinstance(draft.events[-1], get_events.Draw):
            for place, card in enumerate(event.cards):
                truth.add(event.seat, card, Counter(event.cards[place:] + draft.state.deck))
        emit(draft, event)

    monkeypatch.setattr(Draft, "emit", watched)
    setup = make_setup("get", BOTS, rules=ASSETS / "house_rules/get/spies.toml", options={"trophies": 5})
    match = played_out(setup, 2, actions=600)
    assert {"reshuffle", "take", "steal"} <= {event.type for step in match.steps for event in step.events}
    found = survey_of(setup).read(match.steps).deals
    assert found.drawn == truth.drawn and found.weight == pytest.approx(truth.weight)
    assert all(found.surplus[seat] == pytest.approx(truth.surplus[seat]) for seat in (0, 1))


def test_a_tile_that_somebody_peeked_at_is_no_luck(tmp_path):
    rules = 'game = "norms"\n[[rules]]\non = "turn_start"\ndo = [{ effect = "peek" }]'
    setup = under(tmp_path, "norms", rules, "random").setup
    match = played_out(setup, 1)
    told = [event for step in match.steps for event in step.events]
    peeked = {each.at for each in told if isinstance(each, norms_events.TileSeen)}
    shown = [each for each in told if isinstance(each, norms_events.TileShown)]
    blind = Counter(each.tile for each in shown if each.at not in peeked)
    assert blind.total() < len(shown) and survey_of(setup).read(match.steps).deals.drawn == blind


@pytest.mark.parametrize(
    ("game", "rules", "poor"), [("get", CARDS, "dud"), ("norms", TILES, "trapdoor")], ids=["get", "norms"]
)
def test_a_house_component_that_wins_at_once_is_strong_and_a_harmful_one_is_not(tmp_path, game, rules, poor):
    longer = {"lead": 6, "trophies": 2} if game == "get" else {}
    results = run(Comparison(Batch((under(tmp_path, game, rules, "easy", **longer),), 90)))
    (figures,) = as_json(results, Texts("en"))["variants"]
    strength = figures["strength"]
    assert next(iter(strength)) == "jackpot" and strength["jackpot"]["interval"][0] > 0.1
    assert strength[poor]["interval"][0] < 0 and strength[poor]["value"] < 0.1
    assert 0.5 < figures["plays_per_draw"]["jackpot"]["value"] <= 1
    assert "Drawing jackpot in place of another raises" in summary(results)
    (section,) = (each for each in build_report(results).sections if each.key == "strength")
    values = [row.bars[0].estimate.value for row in section.charts[0].rows]
    assert values == sorted(values, reverse=True) and values[-1] < 0
    assert all(b'class="aside"' in html_bytes(results, Texts(each)) for each in LANGUAGES)
    compared = played(variant(game, "easy,easy"), results.base.variant, games=2)
    compared.columns[1].strengths = results.base.strengths
    assert "Try next: weaken jackpot" in summary(compared)


def test_an_ability_is_measured_by_pairs_however_many_games_the_run_shares(tablee, tmp_path):
    flags = ("playtest", "norms", "--seats", "random,random", "--rules", written(tmp_path, ABILITY))
    flags += ("--max-actions", 3000, *quick_flags("norms"))

    def answer(*more):
        return json.loads(tablee(*flags, "--json", "--jobs", 1, *more).out)

    shared, apart, without = (
        answer("--games", 8, "--strength", 8),
        answer("--games", 2, "--strength", 8),
        answer("--games", 2),
    )
    triumph = shared["variants"][0]["strength"]["triumph"]
    assert triumph == apart["variants"][0]["strength"]["triumph"]
    assert triumph["value"] > 0.2 and triumph["games"] == 8
    assert apart["variants"][0]["metrics"] == without["variants"][0]["metrics"]
    assert "Games played to measure strength, besides those counted here: 22." in apart["cautions"]
    assert "triumph" not in without["variants"][0]["strength"]
    assert any("triumph" in each and "--strength" in each for each in without["cautions"])


def test_one_seat_alone_loses_a_unit_a_spell_or_an_armys_ability(tmp_path):
    army = str(written(tmp_path, ARMY))
    setup = make_setup("skirmish", BOTS, options={"armies": [army, army], "turns": 1})
    survey = survey_of(setup)
    held = holders_in(survey, Match.start(survey.game, 1))
    assert held.keys() == survey.subjects().keys() == {"unit_seer", "firebolt_2", "ashskin", "rule_destiny"}
    assert [unit.side for unit in survey.without("unit_seer", 0, 1).game.book.units] == [0, 1, 1]
    book = survey.without("firebolt_2", 1, 1).game.book
    assert [set(book.spells_of(each.id)) for each in book.units[1:3]] == [
        {"firebolt_2", "ashskin"},
        {"ashskin"},
    ]
    book = survey.without("ashskin", 0, 1).game.book
    assert ["ashskin" in book.spells_of(each.id) for each in book.units] == [False, False, True, True]
    for seat in (0, 1):
        play_out(match := survey.without("rule_destiny", seat, 1), 100)
        assert match.prompt.winner == 1 - seat


def test_a_pair_that_crashes_is_counted_and_spoils_nothing(monkeypatch):
    batch = Batch((variant("norms", "easy,easy"),), 1, strength=1)
    monkeypatch.setattr(type(survey_of(batch.variants[0].setup)), "without", lambda *_: 1 / 0)
    ((record,),), strengths = BatchPlayer(batch).play(range(1)), Strengths()
    strengths.add(record)
    strengths.add_pairs(record)
    assert record.finished and strengths.failed == strengths.played == 2


def test_saved_games_give_the_dealt_ones_unless_the_free_hand_was_used(tmp_path):
    for seed in range(7):
        match = Match.start(open_game(variant(trophies=3).setup), seed)
        if not seed:
            match.edit(None, verb="look")
        play_out(match, 2000)
        save_match(match, tmp_path / f"{seed}.tablee")
    results = run(SavedFolder(tmp_path))
    assert results.base.tally.games == 7 and results.base.strengths.measured()["S"].games == 6


def test_pairs_that_were_counted_before_a_stop_are_not_counted_again():
    batch, progress = Batch((variant("norms", "easy,easy"),), 1, strength=4), Progress()
    with InProcess(progress.stopping) as pool:
        results = run_batch(batch, pool, progress)
        first = progress.done
        progress.stopping = lambda: progress.done > first
        finish_pairs(results, batch, pool, progress)
    counted = results.base.strengths.played
    assert run(MoreGames(results, 2)).base.strengths.played == counted
