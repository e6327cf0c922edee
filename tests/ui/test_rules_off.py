"""Take the rules off: nothing is lost, nothing is revealed, and the game that is left stays as it was."""

import json
import shutil
from collections import Counter
from itertools import combinations
from math import dist

import pytest
from msgspec.structs import replace

from game.catalogue import CATALOGUE, games_with
from game.core import hexes
from game.core.chance import Chance
from game.core.match import Match
from game.core.setup import Seat
from game.files.folders import ASSETS, LEVELS, home
from game.files.saves import load_match, save_match
from game.files.saves.folder import saved_games
from game.files.setups import make_setup, open_game
from game.files.texts import Texts
from game.rules.sandbox.landing import snapped
from game.rules.skirmish.field import gap_between
from game.ui.boards.norms.ground import Ground
from game.ui.table.rules_off import without_rules
from game.ui.workshop.sandbox import spread_box
from tests.ui.player import new_match
from tests.ui.sandbox.hand import on

english = Texts().plain
RULES = ASSETS / "house_rules"
TRUFFLES = LEVELS / "skirmish" / "truffle-season.tmx"


@pytest.fixture(autouse=True)
def window(sit_down, monkeypatch):
    """Art needs a window, and small pictures are quicker."""
    monkeypatch.setattr(spread_box, "GROUND_PIXELS", 300)
    monkeypatch.setattr(spread_box, "PIECE_PIXELS", 48)
    sit_down()


def played(game, steps, **setup):
    match = new_match(game, **setup)
    while match.cursor < steps and match.to_move is not None:
        match.play(match.game.random_action(match.view(match.to_move), Chance(match.bot_seed())))
    return match


def at_state(match, state):
    return Match(match.game, match.seed, [replace(match.steps[-1], state=state)])


def names(pieces):
    return [each["name"] for each in pieces]


def stacks(copy, *called):
    """Those whose top piece has one of these names."""
    return [each for each in copy.document()["stacks"] if names(each["pieces"][:1])[0] in called]


def on_board(copy, place):
    """In centimetres from the centre of the board, as it is seen."""
    x, y = copy.state.stacks[0].at
    return place[0] - x, place[1] - y


def lying_at(copy, place):
    return [each for each in copy.document()["stacks"][1:] if dist(on_board(copy, each["at"]), place) < 0.03]


def test_every_game_with_rules_can_have_them_taken_off():
    assert set(CATALOGUE) - set(games_with("spread")) == {"sandbox"}


@pytest.mark.parametrize("game", games_with("spread"))
def test_the_copy_stands_alone_and_the_first_game_can_be_resumed(game, sit_down, tmp_path):
    match = played(game, 12)
    before, player = match.document(), sit_down(match)
    player.click("menu", "rules-off")
    copy = player.match
    assert copy.game.box.name == "sandbox" and not player.layout_faults()
    assert copy.state.turn_of == CATALOGUE[game].load("spread")(match.game, match.state).turn_of
    (left,) = (each for each in saved_games() if each.game == game)
    resumed, _ = load_match(left.path)
    assert match.document() == resumed.document() == before and resumed.last == match.last
    player.click("menu")
    assert "Take the rules off" not in player.texts()

    save_match(copy, tmp_path / "copy.tablee")
    shutil.rmtree(home())
    reopened, warnings = load_match(tmp_path / "copy.tablee")
    looks = reopened.game.stock.looks.values()
    assert reopened.state == copy.state and not warnings
    assert all(each.picture in reopened.game.setup.pictures for each in looks if each.sort != "die")


@pytest.mark.parametrize("game", games_with("spread"))
@pytest.mark.parametrize("steps", [0, 60])
def test_the_box_holds_just_what_is_on_the_table_under_every_shipped_house_rule(game, steps):
    for rules in sorted((RULES / game).glob("*.toml")):
        seats = "human,human,human,human" if "teams" in rules.stem else "human,human"
        match = played(game, steps, seats=seats, rules=rules)
        copy = without_rules(match)
        piles = [*(each.pieces for each in copy.state.stacks), *copy.state.hands]
        assert Counter(each.kind for pile in piles for each in pile) == copy.game.stock.counts
        for name, value in match.document()["counters"].items():
            assert copy.document()["counters"][name] == (
                next(iter(value.values())) if type(value) is dict else value
            )


@pytest.mark.parametrize("game", ["get", "antigemme"])
@pytest.mark.parametrize("keeps_file", [True, False])
def test_adding_to_the_box_moves_nothing_and_loses_no_art(game, keeps_file, sit_down):
    player = sit_down(played(game, 30))
    player.click("menu", "rules-off")
    before, looks, box = player.match.state, player.match.game.stock.looks, player.table.box_in_play
    if not keeps_file:
        shutil.rmtree(box.path.parent)
    file = box.box_file()
    file.document.setdefault("tokens", []).append({"name": "coin", "count": 3})
    box.use(box.save(file))
    after = player.match.state
    assert after.stacks[:-1] == before.stacks and len(after.stack("coin").pieces) == 3
    assert (after.hands, after.counters) == (before.hands, before.counters)
    assert {key: player.match.game.looks(after)[key] for key in looks} == looks


def test_a_game_with_no_move_yet_is_kept_too(sit_down):
    sit_down(new_match("norms")).click("menu", "rules-off")
    assert "norms" in [each.game for each in saved_games()]


def test_a_data_folder_that_cannot_be_written_leaves_the_game_on_the_screen(sit_down):
    player = sit_down(played("norms", 2))
    (home() / spread_box.BOXES).write_text("in the way")
    player.click("menu", "rules-off")
    assert player.match.game.box.name == "norms" and any(spread_box.BOXES in each for each in player.texts())


def test_bots_become_people_and_the_screen_stays_with_the_person():
    seats = [Seat("easy", "Robot"), Seat("human", "Ada")]
    match = Match.start(open_game(make_setup("get", seats)), 1)
    while match.state.active != 0:
        match.play(match.legal()[0])
    copy = without_rules(match)
    assert copy.game.setup.seats == (Seat("human", "Robot"), Seat("human", "Ada"))
    assert (copy.state.turn_of, copy.state.seat) == (0, 1)


# GET


def test_get_keeps_its_deck_hands_discards_path_and_trophies():
    match = played("get", 0)
    while not (match.state.discard and any(link.cover for link in match.state.path)):
        match.play(match.game.random_action(match.view(match.to_move), Chance(match.bot_seed())))
    state, copy = match.state, without_rules(match)
    document = copy.document()

    def titles(cards):
        return [english(match.game.card_name(each)) for each in cards if each]

    piles = {each["id"]: each["pieces"] for each in document["stacks"]}
    assert names(piles["Deck"]) == titles(state.deck) and not any(each["up"] for each in piles["Deck"])
    assert list(map(names, document["hands"])) == list(map(titles, state.hands))
    assert titles(reversed(state.discard)) in map(names, piles.values())
    assert document["counters"]["trophies"] == list(state.trophies)
    for link in state.path:
        place = (
            (link.at[0] + 0.5 - state.table.cols / 2) * 5.6,
            (link.at[1] + 0.5 - state.table.rows / 2) * 5.6,
        )
        card = lying_at(copy, place)[0]
        assert names(card["pieces"]) == titles([link.cover, link.card])
        assert card["angle"] == {"east": 90, "south": 180, "west": 270}.get(link.heading, 0)
        x, y = card["at"]
        assert dist(snapped(copy.state.stacks, copy.game.stock.looks, (x + 2, y - 2)), (x, y)) < 0.02


def known_to(copy, seat):
    """All that a seat can learn: its view, and the box."""
    return json.dumps(copy.view_document(seat)), copy.view(seat), copy.game.setup


def test_get_tells_a_seat_nothing_of_the_deck_or_the_other_hand():
    match = played("get", 6)
    other = at_state(match, match.game.imagine(match.view(0), Chance(5)))
    assert other.state.deck != match.state.deck and other.state.hands[1] != match.state.hands[1]
    assert known_to(without_rules(match), 0) == known_to(without_rules(other), 0)


# Les Norms


def flat_topped(tmp_path):
    for name in ("norms.tsx", "norms.png"):
        shutil.copy(LEVELS / "norms" / name, tmp_path)
    text = (LEVELS / "norms" / "open.tmx").read_text("utf-8")
    (tmp_path / "flat.tmx").write_text(text.replace('staggeraxis="y"', 'staggeraxis="x"'), "utf-8")
    return tmp_path / "flat.tmx"


@pytest.mark.parametrize("is_flat", [False, True])
def test_norms_keeps_its_walls_tiles_and_pawns_on_hexagons_that_snap(is_flat, tmp_path):
    match = played("norms", 14, **({"level": flat_topped(tmp_path)} if is_flat else {}))
    game, view, copy = match.game, match.state.view, without_rules(match)
    board, looks = Ground(game), copy.game.stock.looks
    assert board.axis == ("x" if is_flat else "y") and game.walls(view)
    (pawn,) = stacks(copy, english(game.setup.seat_name(0)))
    origin = [at - 3 * each for at, each in zip(pawn["at"], board.centre(view.players[0].at), strict=True)]

    def place(cell):
        return tuple(
            start + 3 * each for start, each in zip(origin, hexes.centre(cell, board.axis), strict=True)
        )

    for cell in game.board.cells:
        x, y = place(cell)
        assert dist(snapped(copy.state.stacks, looks, (x + 0.9, y - 0.9)), (x, y)) < 0.03
    for cell in game.walls(view):
        assert names(lying_at(copy, on_board(copy, place(cell)))[0]["pieces"]) == ["Wall"]
    for cell in game.face_down(view):
        tile = {"name": english(game.kit.tile_name(match.state.faces[cell])), "up": False}
        assert lying_at(copy, on_board(copy, place(cell)))[0]["pieces"] == [tile]
    assert copy.state.stack("Walls").is_bag and len(copy.state.stack("Walls").pieces) == view.bag
    assert stacks(copy, "D6")


def test_norms_keeps_the_tiles_in_hand():
    match = new_match("norms")
    view, tile = match.state.view, next(iter(match.game.kit.tiles))
    view = replace(view, players=(view.players[0], replace(view.players[1], hand=(tile, tile))))
    hands = without_rules(at_state(match, replace(match.state, view=view))).document()["hands"]
    assert list(map(names, hands)) == [[], [english(match.game.kit.tile_name(tile))] * 2]


def test_norms_tells_nothing_of_the_face_down_tiles_even_if_only_part_of_a_set_was_dealt():
    first = new_match("norms")
    match = new_match("norms", options={"tiles": dict.fromkeys(first.game.kit.tiles, 9)})
    other = at_state(match, match.game.imagine(match.view(0), Chance(5)))
    assert Counter(other.state.faces.values()) != Counter(match.state.faces.values())
    assert known_to(without_rules(match), 0) == known_to(without_rules(other), 0)


def test_a_wall_is_dragged_from_the_bag_to_a_hexagon(sit_down):
    player = sit_down(new_match("norms"))
    pawn = english(player.match.game.setup.seat_name(0))
    player.click("menu", "rules-off")
    (x, y), walls = player.match.state.stacks[0].at, len(stacks(player.match, "Wall"))
    player.drag(on(player, "Walls"), player.on_board((x + 3.5, y + 0.4)))
    assert len(stacks(player.match, "Wall")) == walls + 1 and stacks(player.match, pawn)
    assert dist(player.match.state.stacks[-1].at, (x + 3, y)) < 0.02


# Battles


def stack_of(copy, match, model):
    width, depth = match.state.table
    lying = lying_at(copy, (model.at[0] - width / 2, model.at[1] - depth / 2))
    return next(each for each in lying if look_of(copy, each).outline == "round")


def look_of(copy, stack):
    return copy.game.stock.looks[copy.state.stack(stack["id"]).pieces[0].kind]


@pytest.mark.parametrize("game", ["antigemme", "skirmish"])
def test_the_ruler_agrees_with_the_battle(game):
    match = played(game, 40)
    copy, models = without_rules(match), match.state.models[::3]
    assert len({each.radius for each in models}) > 1
    for first, second in combinations(models, 2):
        ids = (stack_of(copy, match, each)["id"] for each in (first, second))
        assert copy.game.measure(copy.state, *ids) == pytest.approx(
            max(gap_between(first, second), 0), abs=0.02
        )


@pytest.mark.parametrize("game", ["antigemme", "skirmish"])
@pytest.mark.parametrize("steps", [0, 40])
def test_every_model_is_on_the_battlefield_or_beside_it(game, steps):
    match = played(game, steps)
    state = replace(match.state, models=match.state.models[2:])
    copy = without_rules(at_state(match, state))
    bases = [each for each in copy.document()["stacks"] if "Played by" in look_of(copy, each).note]
    beside = [each for each in bases if on_board(copy, each["at"])[0] > state.table[0] / 2]
    assert len(bases) == sum(len(unit.bases) for unit in state.units)
    assert len(bases) - len(beside) == sum(not each.is_neutral for each in state.models) and beside
    assert copy.state.counters["vp"] == state.vp


def test_a_model_s_profile_and_wounds_are_read_by_pointing_at_it(sit_down):
    match = played("antigemme", 40)
    field = match.game.field(match.state)
    tough = next(each for each in match.state.models if each.health > 1)
    hurt, profile = replace(tough, health=1), field.profile(tough)
    models = tuple(hurt if each is tough else each for each in match.state.models)
    player = sit_down(at_state(match, replace(match.state, models=models)))
    player.click("menu", "rules-off")
    stack = stack_of(player.match, match, hurt)
    player.move(on(player, stack["id"]))
    player.wait()
    told = english(player.table.board.explanation().content.tip.body)
    assert f"Health 1 of {profile.health}" in told and f"Attack\u00a0{profile.attack}" in told
    near = [
        each for each in stacks(player.match, "Wound") if dist(each["at"], stack["at"]) < hurt.radius + 0.1
    ]
    assert len(near) == profile.health - 1


def test_anti_gemme_keeps_its_columns_gems_and_elixir():
    match = played("antigemme", 40)
    state = match.state
    carrier = next(each for each in state.units if any(model.unit == each.id for model in state.models))
    units = tuple(replace(each, gems=("dark", "dark") if each is carrier else ()) for each in state.units)
    copy = without_rules(at_state(match, replace(state, units=units, gems=(), elixir=(1, 3))))
    assert sorted(len(each["pieces"]) for each in stacks(copy, "Dark gem")) == [1, 1, 12]
    assert copy.state.counters["elixir"] == (1, 3) and copy.state.counters["column1"] == state.columns[1].ps
    for column in state.columns:
        (stack,) = lying_at(copy, (column.at[0] - state.table[0] / 2, column.at[1] - state.table[1] / 2))
        assert look_of(copy, stack).size[0] == match.game.book.options.column_base


def test_each_structure_has_a_counter_of_its_own_name():
    match = new_match("skirmish", level=LEVELS / "skirmish" / "the-siege-park.tmx")
    first, *others = match.state.structures
    copy = without_rules(
        at_state(match, replace(match.state, structures=(replace(first, health=1), *others)))
    )
    values = {each.label: copy.state.counters[each.name] for each in copy.game.setup.counters}
    assert [values[f"Engine {number}"] for number in range(1, 7)] == [1, *(each.health for each in others)]


def test_hidden_tokens_keep_their_names_and_tell_none():
    match = new_match("skirmish", level=TRUFFLES)
    state, copy = match.state, without_rules(match)
    hidden = [each for each in state.tokens if each.hidden]
    for token in hidden:
        (stack,) = lying_at(copy, (token.at[0] - state.table[0] / 2, token.at[1] - state.table[1] / 2))
        assert stack["pieces"] == [{"name": token.name.capitalize(), "up": False}]
    swapped = tuple(
        replace(one, name=other.name) for one, other in zip(hidden, [*hidden[1:], hidden[0]], strict=True)
    )
    assert swapped != tuple(hidden) == state.tokens
    other = without_rules(at_state(match, replace(state, tokens=swapped)))
    assert known_to(copy, 0) == known_to(other, 0)


def test_a_card_that_the_deck_lacks_goes_into_the_box_too():
    match = played("get", 3)
    odd = at_state(match, replace(match.state, hands=(("LS+1", "LR+1"), ())))
    assert sum(map(len, CATALOGUE["get"].load("spread")(odd.game, odd.state).hands)) == 2
