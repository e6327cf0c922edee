"""Every construct of the rule language, made by clicking the parts of a sentence."""

import tomllib

import pytest

from game.core.conditions import Filter
from game.files.folders import home
from game.files.setups import make_setup, open_game
from game.ui.kit.buttons import Clickable
from game.ui.kit.layout import Column
from game.ui.screens.dialog import Dialog
from game.ui.workshop.conditions import ConditionEditor
from game.ui.workshop.filters import FilterEditor
from game.ui.workshop.scope import Scope
from game.ui.workshop.sentence import MISFIT_PLATE, line
from tests.ui.workshop.test_house_rules import at_menu

GOLD = """game = "get"

[[counters]]
name = "gold"

[[cards]]
name = "purse"
do = [{ effect = "draw", count = "gold" }]

# Greed pays.
[[rules]]
name = "Greed"
on = "play"
if = { "event.card" = "purse", gold = "< opponent.gold" }
do = [{ effect = "add", counter = "gold" }]

[[rules]]
name = "Echo"
on = "house_rule"
if = { "event.name" = "Greed", turn = 1 }
do = [{ effect = "draw" }]
"""


def start(sit_down, game, tile, **window):
    player = at_menu(sit_down, game, **window)
    player.click("workshop", "tab-rules", "new", tile)
    return player


def with_rules(sit_down, game, text, **window):
    player = at_menu(sit_down, game, **window)
    path = home() / "house_rules" / "mine.toml"
    path.parent.mkdir(parents=True)
    path.write_text(text, encoding="utf-8")
    player.click("all-options", "load-rules", "own-mine", "tab-rules")
    return player, path


def enter(player, *clicks, text, french=None):
    """Type into the popup that the clicks open."""
    player.click(*clicks)
    player.type(str(text))
    if french:
        player.click("french")
        player.type(french)
    player.key("enter")


def saved(player):
    assert player.find("problem") is None, player.reads("problem")
    assert player.layout_faults() == []
    player.click("save")
    return tomllib.loads(player.app.top.lobby.rules.read_text(encoding="utf-8"))


def is_red(widget):
    return isinstance(widget, Clickable) and widget.face == MISFIT_PLATE


def offered(player):
    return [each.key for each in player.app.top.entries]


def test_a_counter_is_made_on_the_spot_and_the_rule_reads_as_a_sentence(sit_down):
    player = start(sit_down, "norms", "blank-trigger")
    player.click("on", "choice-wall")
    enter(player, "if-add", "new-counter", text="Walls built", french="Murs bâtis")
    enter(player, "if-0-number", text=5)
    player.click("do-add", "effect-add", "may", "choice-True", "once", "choice-turn")
    enter(player, "counter-walls_built-max", text=9)
    enter(player, "name", text="Mason", french="Maçon")
    assert "When you build a wall, if your “Walls built” is at least 5" in player.reads("form")
    file = saved(player)
    assert file["counters"] == [
        {
            "name": "walls_built",
            "label": "Walls built",
            "label_fr": "Murs bâtis",
            "start": 0,
            "per": "seat",
            "max": 9,
        }
    ]
    assert file["rules"] == [
        {
            "name": "Mason",
            "name_fr": "Maçon",
            "on": "wall",
            "if": {"walls_built": ">= 5"},
            "may": True,
            "once": "turn",
            "do": [{"effect": "add", "who": "self", "counter": "walls_built"}],
        }
    ]


def test_every_kind_of_condition(sit_down):
    player = start(sit_down, "get", "blank-trigger")
    player.click(
        "do-add", "effect-win", "on", "choice-lay", "if-add", "choice-trophies", "if-0-sign", "choice-<"
    )
    player.click("if-0-number", "count", "opponents", "choice-opponent.trophies")
    player.click("if-add", "choice-event.heading", "choice-north", "if-1-value-0", "or", "choice-east")
    player.click("if-add", "choice-last-1", "if-2-more", "or", "choice-turn", "if-2-1-0-more", "not")
    assert saved(player)["rules"][0]["if"] == {
        "trophies": "< opponent.trophies",
        "event.heading": ["north", "east"],
        "any": [{"last": "== 1"}, {"not": {"turn": ">= 1"}}],
    }


def test_effects_nest_and_have_conditions_and_counts_of_their_own(sit_down):
    player = start(sit_down, "get", "blank-trigger")
    player.click("do-add", "effect-choose", "do-0-who", "choice-opponent")
    enter(player, "do-0-option-0-label", text="Wait", french="Attendre")
    player.click("do-0-option-0-more", "if", "choice-hand")
    player.click("do-0-option-0-add", "effect-draw", "do-0-option-0-0-count", "count", "choice-trophies")
    enter(player, "do-0-option-0-0-more", "later", "do-0-option-0-0-turns", text=3)
    player.click("do-0-option-1-add", "effect-roll", "do-0-option-1-0-face-1-add", "effect-say")
    enter(player, "do-0-option-1-0-face-1-0-text", text="Boo, 2.5 (or so).", french="Bouh")
    player.click("do-0-option-1-0-more", "if", "choice-last-0")
    draw = {"effect": "draw", "who": "self", "count": "trophies"}
    wait = {"effect": "later", "who": "self", "turns": 3, "do": [draw]}
    boo = {"effect": "say", "text": "Boo, 2.5 (or so).", "text_fr": "Bouh"}
    options = [
        {"label": "Wait", "label_fr": "Attendre", "if": {"hand": ">= 1"}, "do": [wait]},
        {"do": [{"effect": "roll", "if": {"last": "== 0"}, "outcomes": [[], [boo]]}]},
    ]
    assert saved(player)["rules"][0]["do"] == [{"effect": "choose", "who": "opponent", "options": options}]


def test_a_standing_rule_forbids_and_sets_only_what_may_change_in_play(sit_down):
    player = start(sit_down, "get", "blank-standing")
    assert player.reads("problem") == "Say what the rule forbids or changes."
    player.click("holds-add")
    assert "set-hand_size" in offered(player) and "set-first_monster" not in offered(player)
    player.click("forbid-play-named", "choice-play dynamite", "holds-add", "set-hand_size")
    enter(player, "set-hand_size-value", text=7)
    enter(player, "name-more", "remark", text="Keep calm.")
    assert saved(player)["rules"] == [
        {"forbid": ["play dynamite"], "set": {"hand_size": 7}, "text": "Keep calm."}
    ]


def test_an_action_is_named_after_its_button_and_cannot_be_endless(sit_down):
    player = start(sit_down, "norms", "blank-action")
    enter(player, "name", text="Big dash!")
    player.click("do-add", "effect-extra_step", "once", "choice-None")
    assert "without end. Limit it" in player.reads("problem")
    player.click("ends_turn", "choice-True")
    (action,) = saved(player)["actions"]
    assert (action["name"], action["label"], action["ends_turn"]) == ("big_dash", "Big dash!", True)
    assert "Big dash!" in player.reads("action-0")


def test_a_reminder_typed_only_in_french_serves_both_languages(sit_down):
    player = start(sit_down, "get", "blank-reminder", language="fr")
    player.click("on", "choice-")
    enter(player, "text", text="", french="On chuchote.")
    assert saved(player)["rules"] == [{"text": "On chuchote."}]


def test_a_card_has_the_same_editor_and_may_bring_a_counter(sit_down):
    player = at_menu(sit_down, "get")
    player.click("workshop", "new", "field-label_fr")
    player.type("Bourse")
    enter(player, "do-add", "effect-add", text="1st prize")
    player.click("counter-st_prize-per", "choice-table")
    file = saved(player)
    assert (file["counters"][0]["per"], file["cards"][0]["label_fr"]) == ("table", "Bourse")
    assert file["cards"][0]["do"][0]["counter"] == file["counters"][0]["name"]


def test_a_secret_argument_is_not_offered_nor_that_where_there_is_none(sit_down):
    player = start(sit_down, "get", "blank-trigger")
    for event, is_offered in (("discard", True), ("receive", False)):
        player.click("on", f"choice-{event}", "if-add")
        assert ("choice-event.cards" in offered(player)) == is_offered
        player.key("escape")
    player.click("once")
    assert "choice-unit" not in offered(player)


def test_changing_the_event_keeps_what_no_longer_fits_and_says_so(sit_down):
    player, path = with_rules(sit_down, "get", GOLD)
    player.click("own-0", "on", "choice-trophy")
    assert "no longer fits" in player.reads("problem") and player.find("save").command is None
    assert is_red(player.find("if-0")) and not is_red(player.find("if-1"))
    player.click("on", "choice-rescue")
    assert saved(player)["rules"][0]["if"]["event.card"] == "purse"
    assert "# Greed pays." in path.read_text()


@pytest.mark.parametrize(
    ("clicks", "users"),
    [(["counter-0"], "Greed and purse"), (["own-0"], "Echo"), (["tab-cards", "own-0"], "Greed")],
)
def test_what_is_still_used_is_not_deleted(sit_down, clicks, users):
    player, path = with_rules(sit_down, "get", GOLD)
    player.click(*clicks, "delete")
    assert f"is still used by {users}." in player.reads("problem")
    assert path.read_text() == GOLD


def test_a_new_name_is_followed_wherever_the_old_one_was_used(sit_down):
    player, path = with_rules(sit_down, "get", GOLD)
    player.click("counter-0", "field-name")
    player.type("coins")
    player.click("save", "tab-cards", "own-0", "field-name")
    player.type("wallet")
    player.click("save", "tab-rules", "own-0")
    enter(player, "name", text="Thrift")
    player.click("save")
    by_hand = path.with_name("by-hand.toml")
    by_hand.write_text(GOLD.replace("gold", "coins").replace("purse", "wallet").replace("Greed", "Thrift"))
    found, wanted = (make_setup("get", rules=each) for each in (path, by_hand))
    assert (found.counters, found.rules, found.components) == (
        wanted.counters,
        wanted.rules,
        wanted.components,
    )


def test_a_rule_that_is_saved_unchanged_keeps_its_spelling_and_rules_change_places(sit_down):
    player, path = with_rules(sit_down, "get", GOLD)
    player.click("own-1", "save")
    assert path.read_text() == GOLD
    player.click("own-1-up")
    assert [each.name for each in make_setup("get", rules=path).rules] == ["Echo", "Greed"]


def test_a_counter_is_made_alone_deleted_and_put_back(sit_down):
    player, path = with_rules(sit_down, "get", GOLD)
    enter(player, "new-counter", "counter-label", text="Gold")
    player.click("counter-min", "done")
    assert saved(player)["counters"][1] == {
        "name": "gold_2",
        "label": "Gold",
        "start": 0,
        "per": "seat",
        "min": 0,
    }
    player.click("counter-1", "delete", "delete")
    assert len(make_setup("get", rules=path).counters) == 1
    player.click("put-back-0")
    assert len(make_setup("get", rules=path).counters) == 2


def test_escape_drops_what_was_typed_and_one_undo_takes_back_a_new_counter(sit_down):
    player = start(sit_down, "norms", "template-catch-up")
    player.click("do-0-count", "value-plus")
    player.key("escape")
    player.click("do-0-count", "done")
    assert player.find("undo").command is None
    enter(player, "if-add", "new-counter", text="Gold")
    player.click("undo")
    assert "counters" not in saved(player)


def test_a_rule_that_could_never_fire_is_warned_of(sit_down):
    player = start(sit_down, "norms", "blank-trigger")
    player.click("do-add", "effect-win")
    enter(player, "if-add", "new-counter", text="Gold")
    assert "never" in player.reads("warning") and player.find("save").command


def test_effects_and_conditions_on_units_and_the_events_own(sit_down):
    player = start(sit_down, "antigemme", "blank-trigger")
    player.click("do-add", "effect-wound", "do-0-who")
    assert "choice-that" not in offered(player)
    player.click("choice-units", "do-0-units-add", "trait-near", "choice-column")
    enter(player, "do-0-units-near-within", text="7,5")
    enter(player, "do-0-more", "do-0-strength", text=4)
    player.click("do-0-who", "choice-among", "on", "choice-attack", "once", "choice-unit")
    player.click("do-add", "effect-heal", "do-1-who", "choice-that_own")
    player.click("if-add", "choice-unit", "if-0-units-add", "trait-role", "choice-bow")
    player.click("on", "choice-turn_end")
    assert all(is_red(player.find(key)) for key in ("if-0", "do-1-who", "once"))
    player.click("undo")
    (rule,) = saved(player)["rules"]
    assert (rule["if"], rule["once"]) == ({"unit": {"role": "bow"}}, "unit")
    assert rule["do"] == [
        {"effect": "wound", "who": "target", "strength": 4, "among": {"near": "column", "within": 7.5}},
        {"effect": "heal", "who": "self", "which": "that"},
    ]


def test_a_standing_rule_and_an_action_for_some_units(sit_down):
    player = start(sit_down, "antigemme", "blank-standing")
    player.click("units", "units-add", "trait-carrying", "choice-gem", "holds-add", "modify-move")
    player.click("modify-move-by", "minus", "choice-unit_gems", "holds-add", "floor", "save", "new")
    player.click(
        "blank-action", "units", "choice-unit", "units-add", "trait-routed-False", "once", "choice-unit"
    )
    player.click("do-add", "effect-points")
    file = saved(player)
    assert file["rules"] == [
        {"units": {"carrying": "gem"}, "modify": {"move": "-unit_gems"}, "floor_percent": 50}
    ]
    assert (file["actions"][0]["units"], file["actions"][0]["once"]) == ({"routed": False}, "unit")


def test_an_effect_takes_the_events_own_cell_whoever_it_falls_on(sit_down):
    player = start(sit_down, "norms", "blank-trigger")
    player.click("do-add", "effect-to_terminus", "do-0-who", "choice-everyone")
    player.click("do-0-more")
    assert "do-0-which" not in offered(player)
    player.key("escape")
    player.click("on", "choice-tile_turned", "do-0-more", "do-0-which", "choice-that")
    enter(player, "do-0-more", "do-0-within", text=1)
    (effect,) = saved(player)["rules"][0]["do"]
    assert effect == {"effect": "to_terminus", "who": "everyone", "which": "that", "within": 1}
    player.click("own-0", "do-0-who", "replace", "effect-remove_wall", "do-0-count", "that")
    assert saved(player)["rules"][0]["do"] == [{"effect": "remove_wall", "which": "that"}]


class Bare(Dialog):
    """Another screen's use of the editors, with no file and no lobby."""

    conditions, units = (), Filter()

    def card(self):
        scope = Scope(self.app, self.game, ())
        conditions = ConditionEditor(scope).widget(
            "if", self.conditions, lambda new: self.put("conditions", new)
        )
        units = FilterEditor(scope).phrase("units", self.units, lambda new: self.put("units", new))
        return self.framed("", Column(conditions, line(units))).sized(width=600)

    def put(self, name, value):
        setattr(self, name, value)
        self.refresh()


def test_the_editors_of_conditions_and_filters_work_alone(sit_down):
    player = at_menu(sit_down, "antigemme")
    bare = Bare(player.app)
    bare.game = open_game(make_setup("antigemme"))
    player.app.open(bare)
    player.click(
        "units-add", "trait-side-opponent", "units-add", "trait-not", "units-not-add", "trait-routed-True"
    )
    player.click("if-add")
    assert "new-counter" not in offered(player) and "choice-unit" not in offered(player)
    player.click("choice-some", "if-0-units-add", "trait-engaged-False")
    assert bare.units == Filter(side=("opponent",), excluded=Filter(routed=True))
    assert bare.conditions[0].unit == Filter(engaged=False)
