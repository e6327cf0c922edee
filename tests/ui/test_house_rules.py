"""What every table shows of house rules: counters, actions, choices, messages, refusals and the log."""

import pytest

from game.bots.process import Thought
from game.bots.reasons import house_reason
from game.core.tasks import Act, Pick
from game.files.texts import Texts
from game.ui.table.house.marks import Marks
from tests.contract.tables import every_game_with_rules
from tests.house_rules.tables import EXTRAS, play_until, rule, ruled
from tests.ui.player import new_match

TURNS = {"get": "turn", "norms": "turn", "antigemme": "activate", "skirmish": "activate"}
GOLD = {"name": "gold", "label": "Gold", "label_fr": "Or", "start": 2, "min": 0}
STORM = {"name": "storm", "per": "table"}


def add(count, counter="gold", **more):
    return {"effect": "add", "counter": counter, "count": count} | more


def action(*effects, name="buy", **more):
    return {"name": name, "label": "Buy", "label_fr": "Acheter", "do": list(effects)} | more


BUY = action(add(-2), **{"if": {"gold": ">= 2"}})
OPTIONS = [
    {"label": "Save", "label_fr": "Épargner", "do": [add(1)]},
    {"label": "Never", "if": {"gold": 99}, "do": [add(2)]},
    {"do": [add(3)]},
]


def asking(**more):
    return action({"effect": "choose", "options": OPTIONS} | more, once="turn")


@pytest.fixture
def at_table(sit_down, tmp_path):
    """A window at the first ordinary turn, with the hand taken up."""

    def sit(game, *rules, language="en", **document):
        match = ruled(tmp_path, game, *rules, **EXTRAS[game] | {"counters": [GOLD]} | document)
        play_until(match, lambda: match.prompt.kind == TURNS[game])
        player = sit_down(match, language=language)
        player.wait(20)
        if player.find("take-up"):
            player.click("take-up")
        return player

    return sit


def log(player, language="en"):
    player.app.top.lay_out()
    lines = (line for step, line in player.table.history.lines if step == player.match.cursor)
    return [Texts(language).plain(line.wording).replace("\u00a0", " ") for line in lines]


def footer(player, key, language="en"):
    return Texts(language).plain(player.find(key).tip.footer)


def wall(player):
    return next(each for each in player.match.legal() if player.match.game.format(each).startswith("wall"))


@every_game_with_rules
def test_a_game_with_no_house_rules_shows_nothing_of_them(sit_down, name):
    player = sit_down(new_match(name))
    assert not (player.find("house-bar") or player.find("why-not"))
    assert not any(isinstance(each, Marks) for each in player.table.root.walk())


@every_game_with_rules
def test_an_action_moves_a_counter_beside_its_seat_and_is_then_greyed_with_the_reason(at_table, name):
    player = at_table(name, actions=[BUY])
    seat, before = player.match.to_move, player.picture()
    assert player.find(f"counter-gold-{seat}") in player.find(f"player-{seat}").walk()
    player.click("act-buy")
    assert player.actions[-1] == "act buy" and player.reads(f"counter-gold-{seat}") == "Gold 0"
    assert player.table.counters.changes["gold", seat].by == -2 and player.picture() != before
    assert player.find("act-buy").command is None and "at least 2" in footer(player, "act-buy")
    assert "uses “Buy”" in log(player)[0] and log(player)[1].endswith("0 (-2).")
    player.key("ctrl+z")
    assert player.reads(f"counter-gold-{seat}") == "Gold 2"


@every_game_with_rules
@pytest.mark.parametrize("way", ["mouse", "digit", "arrows"])
def test_a_choice_lists_what_is_offered_and_is_answered_by_mouse_or_keys(at_table, name, way):
    player = at_table(name, actions=[asking()], language="fr")
    player.key("u", "enter")
    card = player.reads("choice")
    assert card.startswith("Acheter") and "Épargner" in card and "de 3" in card and "Never" not in card
    assert player.find("act-buy").command is None and not player.layout_faults()
    player.click("pick-2") if way == "mouse" else player.key(
        *{"digit": ["2"]}.get(way, ["down", "down", "enter"])
    )
    assert player.actions[-1] == "pick 2" and not player.find("choice")
    assert log(player, "fr")[0].startswith("Acheter : ") and "de 3" in log(player, "fr")[0]


def test_the_other_player_takes_up_their_hand_before_they_pick(at_table):
    player = at_table("get", actions=[asking(who="opponent")])
    seat = player.match.to_move
    player.click("act-buy")
    player.key("1")
    assert player.actions[-1] == "act buy" and not player.find("choice")
    player.click("take-up", "pick-0")
    assert player.reads(f"counter-gold-{1 - seat}") == "Gold 3"
    assert player.match.to_move == seat and player.find("take-up")


@pytest.mark.parametrize(("key", "word"), [("pick-0", "yes"), ("pick-1", "no")])
def test_a_rule_that_asks_first_is_answered_yes_or_no(at_table, key, word):
    player = at_table("norms", rule("wall", add(1), name="Wage", may=True))
    player.table.play(wall(player))
    assert "Add 1" in player.reads("choice") and player.reads(key).endswith(word.title())
    player.click(key)
    assert log(player)[0].endswith(f"says {word} to “Wage”.") and len(log(player)) == 1 + (word == "yes")


def test_a_rule_that_only_counts_has_no_line_of_its_own(at_table):
    player = at_table("norms", rule("wall", add(1, "storm"), name="Tally"), counters=[STORM])
    player.table.play(wall(player))
    [line] = log(player)
    assert line.endswith("storm: 1 (+1).") and "Tally" not in line
    assert player.reads("counter-storm") == "storm 1"


def test_a_message_to_every_seat_is_shown_and_logged_once(at_table):
    hello = {"effect": "say", "text": "Night falls.", "text_fr": "La nuit tombe."}
    rules = rule("turn_start", hello, name="Dusk"), {"on": "turn_start", "name": "Hush", "text": "Whisper."}
    player = at_table("antigemme", *rules)
    step = next(
        index for index, each in enumerate(player.match.steps) if "said" in [e.type for e in each.events]
    )
    assert sum(each.type == "said" for each in player.match.steps[step].events) == 2
    told = []
    player.table.overlay.tell = lambda title, text: told.append(Texts("fr").plain(text))
    player.table.go_to(step - 1)
    player.table.go_to(step)
    assert told == ["La nuit tombe.", "Whisper."]
    lines = [line for line in log(player) if "Dusk" in line or "Hush" in line]
    assert lines == ["Dusk: Night falls.", "Hush (apply it by hand): Whisper."]


def test_a_refusal_names_the_house_rule_in_force_and_opens_the_page_at_it(at_table):
    ban = {"name": "N7", "name_fr": "Pauvreté", "if": {"gold": 0}, "forbid": ["wall"]}
    others = [rule("move", add(1), name=f"Rule {number}") for number in range(12)]
    player = at_table("norms", *others, ban, actions=[BUY], language="fr")
    forbidden = wall(player)
    assert not player.find("in-force-N7")
    player.click("act-buy")
    assert player.reads("in-force-N7") == "Pauvreté"
    player.table.play(forbidden)
    assert "Pauvreté" in player.reads("notice")
    player.click("notice-link")
    page, shown = player.find("page-0"), player.find("house:N7")
    assert page.offset and shown.rect.top == page.rect.top and "Pauvreté" in player.reads("house:N7")
    assert any(text.startswith("Or\u00a0:") for text in player.texts())


def test_the_log_says_on_request_why_a_rule_did_not_fire(at_table):
    player = at_table("norms", rule("wall", add(1), name="Rich", if_={"gold": "> 5"}))
    player.table.play(wall(player))
    usual = log(player)
    player.click("why-not")
    assert log(player)[:-1] == usual and log(player)[-1].endswith("your “Gold” was 2.")
    player.click("why-not")
    assert log(player) == usual


@every_game_with_rules
def test_what_does_not_fit_in_the_bar_is_listed_and_still_works(at_table, name):
    counters = [GOLD, *({"name": f"c{n}", "per": ("table", "seat")[n % 2]} for n in range(24))]
    actions = [action(add(1), name=f"a{number}", once="turn") for number in range(20)]
    player = at_table(name, counters=counters, actions=actions)
    buttons = [each.rect for each in player.find("house-bar").walk() if each.takes_focus or each.tip]
    assert all(player.find("house-bar").rect.contains(each) for each in buttons)
    assert all(len(each.collidelistall(buttons)) == 1 for each in buttons)
    assert (
        player.find("more-state") and player.reads("more-counters-0") == "+8" and not player.layout_faults()
    )
    player.click("more-actions", "act-a19")
    assert player.actions[-1] == "act a19"


@every_game_with_rules
def test_the_free_hand_sets_counters_within_their_limits(at_table, name):
    player = at_table(name, counters=[GOLD | {"start": 1}, STORM])
    player.click("menu", "free-hand", "free-counters-storm-plus", "free-counters-gold-1-minus")
    assert player.match.document()["counters"] == {"gold": [1, 0], "storm": 1}
    assert player.find("free-counters-gold-1-minus").command is None
    assert log(player)[0].startswith("Free hand. Gold · ") and log(player)[0].endswith(": 0.")


@every_game_with_rules
def test_a_hint_to_act_or_to_pick_is_worded_and_played(at_table, name):
    player = at_table(name, actions=[asking()])
    for hint, words in ((Act("buy"), "Use “Buy”."), (Pick(2), "Option 2: Add 3")):
        player.table.bots.answer = lambda *_, hint=hint: Thought(player.match.game.format(hint), None)
        before = player.picture()
        player.click("hint")
        assert player.reads("notice").startswith(words) and player.picture() != before
        player.click("notice-link")
    assert player.actions[-2:] == ["act buy", "pick 2"]


def test_a_hint_tells_the_effects_of_an_option_with_no_label_once(at_table):
    player = at_table("norms", actions=[asking()])
    player.click("act-buy")
    reason = house_reason(player.match.game, player.table.session.view, Pick(2))
    player.table.bots.answer = lambda *_: Thought("pick 2", reason)
    player.click("hint")
    assert player.reads("notice").startswith("Option 2. Add 3") and player.reads("notice").count("Add 3") == 1


@pytest.mark.parametrize("banned", ["wall", "use"])
def test_a_held_wall_is_sent_to_a_dotted_cell_only_if_there_is_one(at_table, banned):
    player = at_table("norms", {"forbid": banned})
    player.click("bag")
    assert any("dotted cell" in each for each in player.texts()) == (banned != "wall")


def test_a_wall_that_will_crumble_shows_its_countdown(at_table):
    later = {"effect": "later", "turns": 3, "do": [{"effect": "remove_wall", "which": "that"}]}
    player = at_table("norms", rule("wall", later, name="Crumbling"))
    seat, built = player.match.to_move, wall(player)
    cell, key = player.match.game.format(built).split()[1], f"coming-{seat}-Crumbling"
    player.table.play(built)
    assert log(player)[1].startswith("Crumbling will take effect") and len(log(player)) == 2
    player.table.play(wall(player))
    assert player.reads(key) == "Crumbling 2"
    assert Texts().plain(player.find(key).tip.body).startswith("In 2 turns: ")
    marks = next(each for each in player.table.root.walk() if isinstance(each, Marks))
    assert marks.countdowns[cell] == (2, key)
    assert player.table.board.area_of(cell).center == pytest.approx(
        player.table.board.ground.centre(built.cell)
    )


def test_a_countdown_has_a_tip_for_its_own_wall_and_lets_the_pointer_through(at_table):
    later = {"effect": "later", "turns": 3, "do": [{"effect": "remove_wall", "which": "that"}]}
    player = at_table("norms", rule("wall", later, name="Crumbling"))
    cell = player.match.game.format(wall(player)).split()[1]
    for _ in range(3):
        player.table.play(wall(player))
    player.wait()
    foot = player.table.camera.box_on_screen(player.table.board.area_of(cell)).midbottom
    player.move((round(foot[0]), round(foot[1])))
    assert "Crumbling" in player.callout() and player.callout().count("In ") == 1
    assert "In 2 turns: Put that wall back" in player.callout()
    assert player.table.board_view in player.table.root.under(foot)


FURY = {"name": "fury", "per": "unit", "start": 1}
RAGE = action(add(-1, "fury"), name="rage", units={"side": "self"}, **{"if": {"fury": 1}})


def test_a_units_action_is_for_the_selected_unit_whose_card_has_its_counters(at_table):
    player = at_table("antigemme", counters=[FURY], actions=[RAGE])
    assert footer(player, "act-rage").startswith("Select")
    unit = player.table.board.gestures.ready[1]
    player.click(f"unit-{unit}", "act-rage")
    assert player.actions[-1] == f"act rage {unit}"
    assert player.find(f"counter-fury-{unit}") in player.find("card").walk()
    assert player.reads(f"counter-fury-{unit}") == "fury 0"


def test_an_activation_ends_by_itself_only_once_no_action_is_open_to_its_unit(at_table):
    player = at_table("antigemme", counters=[FURY], actions=[RAGE])
    match = player.match
    player.table.play(next(each for each in match.legal() if match.game.format(each).startswith("run ")))
    player.wait()
    unit = match.state.active.unit
    player.click("act-rage")
    player.wait()
    assert player.actions[-2:] == [f"act rage {unit}", f"end {unit}"]
    player.key("ctrl+z")
    assert player.actions[-1].startswith("run ")
