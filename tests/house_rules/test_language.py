"""What the rule language means, in the words that every game shares."""

import json

import pytest

from game.catalogue import game_class
from game.core.effects import LONGEST_CHAIN
from game.core.match import Match, Refused
from game.core.memory import MOST_COMING
from game.core.messages import Fault
from game.core.protocol import Prompt
from game.files.house_rules import house_rules_in
from game.files.texts import Texts
from game.files.toml.reader import Entry
from tests.house_rules.tables import EXTRAS, events_of, play_at_random, play_until, rule, ruled

GOLD = [{"name": "gold"}]
every_game_with_rules = pytest.mark.parametrize("game", ["get", "norms", "antigemme"])


def add(count=1, counter="gold", **more):
    return {"effect": "add", "counter": counter, "count": count} | {k.rstrip("_"): v for k, v in more.items()}


def table(folder, game, *rules, counters=GOLD, **more):
    extras = {} if game == "get" else EXTRAS.get(game, {})
    return ruled(folder, game, *rules, counters=counters, **extras | more)


def play(match, text):
    return match.play(match.game.parse(text))


def legal(match):
    return [match.game.format(each) for each in match.legal()]


def play_first(match, verb):
    return play(match, next(each for each in legal(match) if each.startswith(verb)))


def refusal(match, text):
    with pytest.raises(Refused) as refused:
        play(match, text)
    return refused.value.refusal


def gold(match):
    return match.document()["counters"]["gold"]


def to_first_turn(match):
    while match.prompt.kind not in ("turn", "activate"):
        play_at_random(match)
    return match.to_move


@every_game_with_rules
def test_counters_have_a_value_for_each_seat_or_one_for_the_table(tmp_path, game):
    counters = [{"name": "gold", "start": 3}, {"name": "pot", "per": "table"}]
    match = table(tmp_path, game, rule("turn_start", add(2), add(1, "pot")), counters=counters)
    play_until(match, lambda: len(events_of(match, "turn_start")) >= 2)
    assert match.view_document(None)["counters"] == {"gold": [5, 5], "pot": 2}


@pytest.mark.parametrize(
    ("game", "name"),
    [("get", "discards"), ("get", "head_start"), ("norms", "move_steps"), ("antigemme", "moved")],
)
def test_a_counter_outranks_a_newer_count_of_its_name(tmp_path, game, name):
    reading = rule("turn_start", add(name), add(f"opponent.{name}"), if_={name: 70}, once="game")
    worded = rule("turn_end", add(0), if_={name: 1})
    match = table(tmp_path, game, reading, worded, counters=[*GOLD, {"name": name, "start": 70}])
    play_until(match, lambda: events_of(match, "turn_start"))
    assert sum(gold(match)) == 140
    sentence = Texts().plain(match.game.words.rule(match.game.setup.rules[1]))
    assert f"your “{name.replace('_', ' ')}” is exactly 1" in sentence


@pytest.mark.parametrize(("game", "name"), [("get", "deck"), ("norms", "walls"), ("antigemme", "rank")])
def test_a_counter_cannot_take_the_name_of_a_main_count(tmp_path, game, name):
    with pytest.raises(Fault, match="rules-counter-taken"):
        table(tmp_path, game, counters=[{"name": name}])


def test_a_counter_cannot_change_what_the_rules_below_it_read():
    box = game_class("get").box
    counter = Entry({"counters": [{"name": "discards"}]})
    reading = Entry({"rules": [rule("lay", "draw", if_={"opponent.discards": 1})]})
    with pytest.raises(Fault, match="rules-counter-taken"):
        house_rules_in(counter, box, house_rules_in(reading, box))
    below = house_rules_in(Entry(counter.value | reading.value), box)
    assert house_rules_in(counter, box, below).counters == below.counters


def test_players_read_a_name_with_the_capitals_that_it_was_given(tmp_path):
    actions = [{"name": "Second wind", "once": "seat", "do": [add(1, "Walls built")]}]
    match = table(tmp_path, "norms", counters=[{"name": "Walls built"}], actions=actions)
    titles = [each.title for each in (*match.game.setup.counters, *match.game.setup.rules)]
    assert list(map(Texts().plain, titles)) == ["Walls built", "Second wind"]
    assert "act second_wind" in legal(match)


@pytest.mark.parametrize(
    ("document", "advice"),
    [
        ({"rules": [{"forbid": "build"}]}, 'Did you mean "wall"?'),
        ({"rules": [{"forbid": "step"}]}, 'Did you mean "move"?'),
        ({"rules": [rule("build", "extra_step")]}, 'Did you mean "wall"?'),
        ({"rules": [rule("wall", add())]}, "[[counters]]. There is none to choose from."),
        ({"options": {"teams": [[0, 2], [1, 3]]}}, "write [0, 1, 0, 1]"),
    ],
)
def test_a_natural_mistake_is_told_what_to_write(tmp_path, document, advice):
    with pytest.raises(Fault) as raised:
        ruled(tmp_path, "norms", **document)
    assert advice in Texts().plain(raised.value.message)


def test_a_counter_stops_at_its_bounds_and_may_otherwise_go_below_nothing(tmp_path):
    counters = [{"name": "gold", "max": 3}, {"name": "debt"}]
    match = table(tmp_path, "norms", rule("deal", add(5), add(-2, "debt")), counters=counters)
    assert match.document()["counters"] == {"gold": [3, 3], "debt": [-2, -2]}


def test_an_event_for_every_seat_is_judged_for_all_before_any_rule_fires(tmp_path):
    match = table(tmp_path, "norms", rule("deal", add(), if_={"gold": ">= opponent.gold"}), seats=3)
    assert gold(match) == [1, 1, 1]


def test_opponent_gives_the_highest_of_their_values(tmp_path):
    copy = {"effect": "set", "counter": "seen", "count": "opponent.gold"}
    rules = rule("deal", add("seat")), rule("deal", copy)
    match = table(tmp_path, "norms", *rules, counters=[*GOLD, {"name": "seen"}], seats=3)
    assert match.document()["counters"] == {"gold": [0, 1, 2], "seen": [2, 2, 1]}


@pytest.mark.parametrize(
    ("condition", "wanted"),
    [
        ({"any": [{"seat": 0}, {"seat": 2}]}, [1, 0, 1]),
        ({"not": {"seat": 0}}, [0, 1, 1]),
        ({"not": {"seat": ">= 1", "players": 3}}, [1, 0, 0]),
        ({"all": [{"any": [{"seat": 0}, {"seat": 1}]}, {"any": [{"seat": 1}, {"seat": 2}]}]}, [0, 1, 0]),
        ({"rank": 1, "last": 0}, [1, 1, 1]),
        ({"opponent": {"seat": 1}}, [0, 0, 1]),
    ],
)
def test_conditions_combine(tmp_path, condition, wanted):
    assert gold(table(tmp_path, "norms", rule("deal", add(), if_=condition), seats=3)) == wanted


def test_rank_and_last_follow_the_race(tmp_path):
    rules = [
        rule("turn_start", {"effect": "set", "counter": name[0], "count": name}) for name in ("rank", "last")
    ]
    match = table(tmp_path, "norms", *rules, counters=[{"name": "r"}, {"name": "l"}])
    seat = match.to_move

    def steps_after(move):
        return match.game.steps_to_goal(match.game.apply(match.state, move, None)[0].view, seat)

    match.play(min((each for each in match.legal() if type(each).__name__ == "Move"), key=steps_after))
    counters = match.document()["counters"]
    assert (counters["r"][1 - seat], counters["l"][1 - seat]) == (2, 1)


@pytest.mark.parametrize(("test", "fires"), [("step", 1), (["jump", "step"], 1), ("jump", 0)])
def test_a_condition_looks_at_the_event(tmp_path, test, fires):
    match = table(tmp_path, "norms", rule("move", add(), if_={"event": {"kind": test}}))
    play_first(match, "move")
    assert sum(gold(match)) == fires


def test_a_secret_argument_is_refused_when_the_file_is_read(tmp_path):
    with pytest.raises(Fault) as fault:
        table(tmp_path, "get", rule("receive", add(), if_={"event.cards": "bomb"}))
    assert "secret" in Texts().fault(fault.value) and fault.value.line


def test_an_effects_own_if_is_judged_when_its_time_comes(tmp_path):
    effects = add(), add(10, if_={"gold": 1}), add(100, if_={"gold": 1})
    assert gold(table(tmp_path, "norms", rule("deal", *effects))) == [11, 11]


def test_a_count_of_nothing_does_nothing_and_a_huge_one_does_its_most(tmp_path):
    steps = {"effect": "extra_step", "count": "gold"}
    match = table(tmp_path, "norms", rule("first_player", steps, add(500), steps))
    assert [each.count for each in events_of(match, "extra_step")] == [20]


@every_game_with_rules
def test_later_runs_as_that_seats_turn_starts(tmp_path, game):
    later = {"effect": "later", "turns": 2, "do": [add()]}
    match = table(tmp_path, game, rule("turn_start", later, once="game"))
    play_until(match, lambda: events_of(match, "delayed"))
    [coming] = match.document()["coming"]
    play_until(match, lambda: sum(gold(match)), most=900)
    own_turns = [each for each in events_of(match, "turn_start") if each.seat == coming["seat"]]
    assert (coming["turns"], len(own_turns), gold(match)[coming["seat"]]) == (2, 3, 1)
    assert "coming" not in match.document()


@pytest.mark.parametrize("game", ["get", "norms"])
def test_later_counts_a_missed_turn(tmp_path, game):
    effects = {"effect": "later", "do": [add()]}, {"effect": "miss_turn", "who": "self"}
    match = table(tmp_path, game, rule("turn_start", *effects, once="game"))
    play_until(match, lambda: events_of(match, "turn_missed"))
    assert gold(match)[events_of(match, "turn_missed")[0].seat] == 1


def test_effects_to_come_cannot_pile_up_without_end(tmp_path):
    match = table(tmp_path, "norms", rule("wall", *[{"effect": "later", "turns": 99, "do": [add()]}] * 90))
    for _ in range(7):
        play_first(match, "wall")
    assert len(match.document()["coming"]) == MOST_COMING


CHOICE = {
    "effect": "choose",
    "who": "opponent",
    "options": [{"label": "No", "if": {"gold": 9}, "do": [add(9)]}, {"do": [add(2)]}, {"label": "Nothing"}],
}


@every_game_with_rules
def test_who_picks_among_the_options_that_hold_and_is_self_inside(tmp_path, game):
    match = table(tmp_path, game, rule("turn_start", CHOICE, add(), once="game"))
    play_until(match, lambda: match.prompt.kind == "pick")
    picker = 1 - events_of(match, "house_rule")[0].seat
    assert (match.prompt, legal(match)) == (Prompt(picker, "pick"), ["pick 1", "pick 2"])
    assert refusal(match, "pick 0").code == "not_offered"
    again = Match.from_position(match.game, 1, json.loads(json.dumps(match.document())))
    play(again, "pick 1")
    assert (gold(again)[picker], gold(again)[1 - picker]) == (2, 1)


def test_a_choice_with_nothing_to_offer_lapses(tmp_path):
    match = table(tmp_path, "norms", rule("deal", CHOICE | {"options": CHOICE["options"][:1]}, add()))
    assert (match.prompt.kind, gold(match)) == ("turn", [1, 1])


def test_once_is_not_spent_by_saying_no(tmp_path):
    match = table(tmp_path, "norms", rule("wall", add(), may=True, once="game"))
    for answer in ("pick 1", "pick 0"):
        play_first(match, "wall")
        play(match, answer)
    play_first(match, "wall")
    assert (match.prompt.kind, sum(gold(match)), len(events_of(match, "house_rule"))) == ("turn", 1, 1)


def test_once_is_not_spent_by_effects_that_lapse(tmp_path):
    match = table(tmp_path, "norms", rule("wall", add(if_={"walls": ">= 2"}), once="game"))
    totals = [play_first(match, "wall") and sum(gold(match)) for _ in range(3)]
    assert totals == [0, 1, 1]


@pytest.mark.parametrize(("once", "times"), [("game", 1), ("seat", 2), ("round", 3), ("turn", 6)])
def test_once_limits_a_rule(tmp_path, once, times):
    twice = rule("wall", add(1, "walls_seen"), add(1, "walls_seen"))
    limited = rule("counter_changed", add(), once=once, if_={"event.counter": "walls_seen"})
    match = table(tmp_path, "norms", twice, limited, counters=[*GOLD, {"name": "walls_seen"}])
    for _ in range(6):
        play_first(match, "wall")
    assert sum(gold(match)) == times


DASH = {"name": "dash", "if": {"gold": ">= 2"}, "do": [add(-2)]}


@every_game_with_rules
def test_a_free_action_is_offered_while_its_if_holds(tmp_path, game):
    match = table(tmp_path, game, counters=[{"name": "gold", "start": 3}], actions=[DASH])
    seat = to_first_turn(match)
    assert "act dash" in legal(match)
    play(match, "ACT Dash")
    assert (match.to_move, gold(match)[seat], "act dash" in legal(match)) == (seat, 1, False)
    assert (refusal(match, "act dash").rule, refusal(match, "act dush").code) == ("dash", "unknown_action")


@pytest.mark.parametrize("game", ["get", "norms"])
def test_an_action_may_end_the_turn(tmp_path, game):
    match = table(tmp_path, game, actions=[{"name": "rest", "ends_turn": True, "do": [add()]}])
    seat = to_first_turn(match)
    play(match, "act rest")
    assert (match.to_move, gold(match)[seat]) == (1 - seat, 1)


@pytest.mark.parametrize(
    "change",
    [{"if": {}}, {"do": [add(2)]}, {"do": [{"effect": "later", "do": [add(-2)]}]}, {"if": {"turn": ">= 2"}}],
)
def test_a_free_action_that_could_never_run_out_is_refused(tmp_path, change):
    with pytest.raises(Fault) as fault:
        table(tmp_path, "norms", actions=[DASH | change])
    assert "without end" in Texts().fault(fault.value)


def test_free_actions_that_feed_each_other_stop_at_the_limit(tmp_path):
    refund = rule("acted", add(2))
    match = table(tmp_path, "norms", refund, counters=[{"name": "gold", "start": 2}], actions=[DASH])
    for _ in range(LONGEST_CHAIN):
        play(match, "act dash")
    assert refusal(match, "act dash").code == "too_many_acts"


@pytest.mark.parametrize(
    "echo",
    [
        {"on": "house_rule", "text": "Again."},
        rule("house_rule", add(if_={"gold": 5})),
        rule("counter_changed", add()),
    ],
)
def test_the_limit_on_chains_holds_for_the_whole_language(tmp_path, echo):
    match = table(tmp_path, "norms", rule("first_player", add()), echo)
    assert len(events_of(match, "chain_stopped")) == 1 and match.legal()


@pytest.mark.parametrize("game", ["get", "norms"])
def test_choices_that_set_themselves_off_are_stopped(tmp_path, game):
    empty = {"effect": "choose", "options": [{"label": "On"}]}
    match = table(tmp_path, game, rule("turn_start", empty, once="game"), rule("picked", empty))
    play_until(match, lambda: events_of(match, "chain_stopped"), most=LONGEST_CHAIN + 30)
    assert match.prompt.kind == "turn"


def test_a_ban_names_its_rule_and_holds_only_while_its_if_does(tmp_path):
    match = table(tmp_path, "norms", {"name": "Late start", "if": {"turn": 1}, "forbid": ["wall"]})
    refused = refusal(match, "wall 1,1")
    assert (refused.code, refused.rule) == ("forbidden", "Late start")
    assert "Late start" in Texts().plain(refused.message("norms"))
    play_first(match, "move"), play_first(match, "move")
    assert any(each.startswith("wall") for each in legal(match))


@every_game_with_rules
def test_a_game_in_which_everything_is_forbidden_goes_on(tmp_path, game):
    verbs = list(table(tmp_path, game).game.box.verbs)
    match = table(tmp_path, game, {"forbid": verbs}, rule("turn_start", CHOICE))
    while match.to_move is not None and match.cursor < 20:
        match.play(match.legal()[0])
    played = {step.action.split()[0] for step in match.steps[1:]}
    assert played - {"start", "deploy", "first"} in ({"pass"}, {"done"}, {"end"})


def test_a_reminder_is_told_when_its_event_happens_and_changes_nothing(tmp_path):
    match = table(tmp_path, "norms", {"name": "Sing", "on": "wall", "text": "Sing a verse."})
    assert [each.type for each in play_first(match, "wall").events][:3] == ["wall", "house_rule", "turn_end"]


def test_a_position_may_edit_or_leave_out_counters(tmp_path):
    match = table(tmp_path, "norms", counters=[{"name": "gold", "start": 3}])
    position = match.document()
    assert gold(Match.from_position(match.game, 1, position | {"counters": {"gold": [7, 0]}})) == [7, 0]
    assert gold(Match.from_position(match.game, 1, position | {"counters": {}})) == [3, 3]
    for counters, said in (
        ({"gould": [1, 1]}, '"gold"?'),
        ({"gold": 4}, "[3, 3]"),
        ({"gold": [1]}, "[3, 3]"),
    ):
        with pytest.raises(Fault) as fault:
            Match.from_position(match.game, 1, position | {"counters": counters})
        assert said in Texts().fault(fault.value)
