import re

import pytest

from game.core.messages import SHARED_REFUSALS
from game.core.options import declared_options
from game.files.folders import ASSETS, PACKAGE
from game.files.texts import LANGUAGES, Texts
from game.rules.norms.box import CHARACTERS, Options
from tests.rules.norms.tables import norms, play, position, worded


def refusal_texts(language):
    text = (ASSETS / "texts" / language / "norms.ftl").read_text(encoding="utf-8")
    return dict(re.findall(r"^norms-refusal-(\w+) =(.*(?:\n .*)*)", text, re.MULTILINE))


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_refusal_in_the_rules_has_a_message_of_its_own(language):
    source = "".join(path.read_text(encoding="utf-8") for path in (PACKAGE / "rules" / "norms").glob("*.py"))
    texts = refusal_texts(language)
    assert set(re.findall(r'(?:"N\d+"|refuse\(rule), "(\w+)"', source)) <= {*texts, *SHARED_REFUSALS}
    assert [code for code in texts if f'"{code}"' not in source] == []
    assert len(set(texts.values())) == len(texts)


@pytest.mark.parametrize("language", LANGUAGES)
def test_options_and_components_are_named(language):
    kit = norms().kit
    keys = [f"norms-option-{each.key}{end}" for each in declared_options(Options) for end in ("", "-help")]
    names = [*CHARACTERS, *kit.tiles, *(each.name for each in kit.abilities.values())]
    assert [
        key for key in keys + [f"norms-name-{name}" for name in names] if not Texts(language).has(key)
    ] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_rules_page_has_a_heading_for_each_rule(language):
    page = (ASSETS / "texts" / language / "norms-rules.md").read_text(encoding="utf-8")
    assert re.findall(r"^### N(\d+) \S", page, re.MULTILINE) == [str(number) for number in range(1, 19)]


def test_n18_a_locked_ability_gives_both_distances_as_the_crow_flies():
    match = position("4,0", "-5,0", walls=["3,0", "3,1", "4,-1", "2,1", "3,-1"])
    view = match.view(None)
    assert match.game.steps_to_goal(view, 1) < match.game.steps_to_goal(view, 0)
    english, french = worded(match.check(match.game.parse("ability")))
    assert "as the crow flies" in english and "Player 2 is 5 away, and you are 4." in english
    assert "à vol d’oiseau" in french and "Joueur 2 en est à 5, et vous à 4." in french


def test_n15_a_refused_step_back_gives_both_distances_as_the_crow_flies():
    match = position("5,0", "-5,0", tiles={"4,0": "hairpin"})
    play(match, "move 4,0")
    english, french = worded(match.check(match.game.parse("move 3,0")))
    assert english.endswith("as the crow flies. That cell is 3 away, and the pawn 4.")
    assert french.endswith("à vol d’oiseau. Cette case en est à 3, et le pion à 4.")


@pytest.mark.parametrize(("waits", "when"), [(False, "at once"), (True, "at the start of your next turn")])
def test_n14_stop_says_when_its_wall_is_built(waits, when):
    game = norms(stop_next_turn=waits)
    assert Texts("en").plain(game.words.effects(game.kit.tiles["stop"].do)) == f"Build one more wall {when}."


def test_n12_a_jump_says_that_it_is_the_move():
    game = norms()
    leapfrog = Texts("en").plain(game.words.effects(game.kit.abilities["edrick"].do))
    assert leapfrog.endswith("this is your move’s first step.")
