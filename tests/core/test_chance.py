from collections import Counter
from hashlib import blake2b

from game.core.chance import Chance, hashed


def test_the_hash_is_blake2_of_the_parts_so_no_upgrade_changes_a_game():
    assert hashed(7, "deal", 0) == int(blake2b(b"7|deal|0", digest_size=8).hexdigest(), 16)


def test_draws_for_one_purpose_do_not_move_another():
    busy, idle = Chance(1), Chance(1)
    busy.die("other")
    assert [busy.die("strike") for _ in range(20)] == [idle.die("strike") for _ in range(20)]


def test_a_step_goes_on_from_the_draws_before_it():
    whole = Chance(1)
    rolls = [whole.die("strike") for _ in range(20)]
    later = Chance(1, {"strike": 5})
    assert [later.die("strike") for _ in range(15)] == rolls[5:]
    assert later.drawn == {"strike": 15}


def test_dice_and_shuffles_are_even():
    chance = Chance(1)
    faces = Counter(chance.die("die") for _ in range(6000))
    orders = Counter("".join(chance.shuffled("abc", "deck")) for _ in range(6000))
    assert sorted(faces) == [1, 2, 3, 4, 5, 6] and len(orders) == 6
    assert all(880 < count < 1120 for count in (*faces.values(), *orders.values()))


def test_a_choice_of_one_draws_nothing():
    chance = Chance(1)
    assert (chance.pick(["only"], "pick"), chance.drawn) == ("only", {})
