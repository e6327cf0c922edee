"""The rules page's diagrams and search, the gallery, the discards, and the names on cards."""

import math
from itertools import pairwise

import pytest

from game.catalogue import CATALOGUE
from game.core.hexes import format_hex
from game.core.match import Match
from game.core.messages import say
from game.files.rules_page import rules_page
from game.files.texts import BOLD, LANGUAGES, Texts
from game.rules.norms.actions import Use, Wall
from game.ui.boards.get import pieces
from game.ui.boards.illustrator import _diagrams_in, illustrator_of
from game.ui.context import words
from game.ui.paint.search import Search
from game.ui.screens.gallery import GalleryDialog
from tests.rules.sandbox.tables import CROPS, table
from tests.ui.norms.positions import position
from tests.ui.player import edited, new_match


def listed(groups):
    return [(words(each.title), words(each.note)) for _, exhibits in groups for each in exhibits]


def titles(player):
    return [title for title, _ in listed(player.app.top.groups)]


def two_tiles_played():
    match = position({"at": "4,0", "hand": ["bedrull", "stop"]}, "-4,0", options={"tiles_per_turn": 2})
    for tile in ("bedrull", "stop"):
        match.play(Use(tile))
    return match


def places(diagram, draw):
    return [at for mark in diagram.marks if mark.draw == draw for at in mark.at]


def test_every_diagram_is_drawn_under_a_rule_with_its_captions_and_every_gallery_has_pictures(sit_down):
    sit_down()
    languages = [Texts(each) for each in LANGUAGES]
    for game in CATALOGUE:
        illustrator = illustrator_of(game)
        rules = {rule for file in illustrator.files for rule in _diagrams_in(file)}
        assert len(rules) >= 3 and rules <= {block.rule for block in rules_page(game, "en")}
        for diagram in (each for rule in rules for each in illustrator.diagrams(rule)):
            assert len({texts.marked(say(f"diagram-{diagram.name}")) for texts in languages}) == 2
            assert illustrator.picture(diagram, (60, 36)).size == (60, 36)
        for _, exhibits in illustrator.groups(illustrator.usual, None):
            assert all(each.picture(16).width and all(map(words, each.lines)) for each in exhibits)


def test_the_diagrams_of_walls_and_cohesion_agree_with_the_rules():
    for diagram in illustrator_of("norms").diagrams("N8"):
        pawn, *walls, new = ((int(q), int(r)) for q, r in places(diagram, "pawn") + places(diagram, "wall"))
        match = position(format_hex(pawn), "-4,0", walls=map(format_hex, walls))
        refusal = match.game.check(match.view(0), Wall(new))
        assert (refusal and refusal.rule) == {"yes": None, "no": "N8"}[diagram.verdict]
    for diagram in illustrator_of("skirmish").diagrams("B7"):
        widest = max(math.dist(*pair) - 3 for pair in pairwise(places(diagram, "model")))
        assert (widest <= 2.5) == (diagram.verdict == "yes")


@pytest.mark.parametrize(
    ("typed", "text", "found"),
    [
        ("MELEE", f"La {BOLD}mêlée{BOLD}", ["mêlée"]),
        ("l'arrivee manoeuvre", "Une manœuvre à l’arrivée", ["l", "arrivée", "manœuvre"]),
        ("g1", "G12 (G1)", ["G1"]),
        ("mur", "Une armure, des murs", ["mur"]),
        ("-1 (", "Un −1 (G9)", ["−1", "("]),
    ],
)
def test_a_search_ignores_case_and_accents(typed, text, found):
    assert [text[start:end] for start, end in Search(typed).spans(text)] == found


def test_typing_filters_the_rules_and_the_house_rules(sit_down):
    player = sit_down(new_match("norms", options={"walls": 12}))
    player.key("ctrl+f")
    player.type("BAG 12")
    assert "Walls in the bag (N2): 12 instead of 60." in player.texts() and not player.find("N1")
    player.click("clear-search")
    player.type("n8")
    assert player.find("diagram-wall-encloses") and not player.find("N1") and player.layout_faults() == []
    player.type("zz")
    assert player.reads("found") == "Nothing found for “n8zz”."
    player.key("escape")
    assert player.find("N1")


def test_the_gallery_has_both_armies_and_their_spells(sit_down):
    player = sit_down()
    player.click("gallery")
    assert ("Heli-tractor", "4 copies") in listed(player.app.top.groups)
    illustrator = illustrator_of("antigemme")
    shown = dict(listed(illustrator.groups(illustrator.usual, None)))
    assert {each.name for each in illustrator.usual.book.profiles.values()} | {"Puppet"} < set(shown)
    assert shown["Smite"] == "Abbess"


def test_the_gallery_tells_the_order_of_neither_a_deck_nor_its_box(tmp_path):
    decks = ([{"name": "crops", "cards": cards}] for cards in (CROPS, CROPS[::-1]))
    copies = (table(tmp_path, seed=seed, decks=each) for seed, each in enumerate(decks))
    first, second = (listed(illustrator_of("sandbox").groups(each.game, each.state)) for each in copies)
    assert first == second and [name for name, _ in first] == ["Flax", "Wheat", "Winter barley"]


def test_a_click_browses_the_discards_newest_first(sit_down):
    match = new_match("get", "human,random")
    deck = match.document()["deck"]
    thrown = [deck.pop(deck.index(name)) for name in ("L", "S")]
    player = sit_down(edited(match, deck=deck, discard=thrown))
    player.click("discards")
    assert titles(player) == ["Straight", "Left turn"]
    player.click("close", "gallery")
    assert ("Bomb", "3 copies") in listed(player.app.top.groups)
    player = sit_down(two_tiles_played())
    player.click("played")
    assert titles(player) == ["Stop!", "Bed Rull"]


def test_a_face_up_pile_is_browsed_without_its_face_down_cards(sit_down, tmp_path):
    match = table(tmp_path)
    cards = [{"name": "Flax", "up": True}, {"name": "Wheat", "up": False}, {"name": "Wheat", "up": True}]
    stacks = [{"id": "pile", "at": [60, 40], "pieces": cards}]
    player = sit_down(Match.from_position(match.game, 1, {"stacks": stacks, "hands": [[], [], []]}))
    player.click(player.table.board.scene.things["pile"].grip_box(player.table.camera).center)
    assert isinstance(player.app.top, GalleryDialog) and player.actions == []
    assert titles(player) == ["Flax", "Face down", "Wheat"]


def test_french_and_long_names_fit_on_a_card(sit_down):
    sit_down(language="fr")
    game = illustrator_of("get").usual
    designs = [pieces.design_of(card, {}) for card in game.kit.cards.values()]
    for name in {each.name for each in designs} | {"Le grand raccourci secret du vieux jardinier"}:
        assert " ".join(pieces.name_lines(name, 76)[0]) == name
    in_hand, laid = (pieces.drawn(designs[0], 76, heading) for heading in (None, "north"))
    assert in_hand.get_buffer().raw != laid.get_buffer().raw
