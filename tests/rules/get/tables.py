"""Short ways to set up and play a position of GET."""

from pathlib import Path

from game.core.match import Match
from game.files.setups import make_setup, open_game
from tests.contract.tables import play_texts

MONSTER, U = 0, 1

BANANA_SKINS = """
game = "get"
name = "Banana skins"

[options]
deck = { stop = 2 }

[[cards]]
name = "banana"
label = "Banana skin"
count = 2
played_by = "u"
do = [{ effect = "discard", who = "opponent", count = 2 }, { effect = "play_again" }]
"""

EVERY_EFFECT = """
game = "get"
options = { deck = { stop = 2, "LS+2" = 2, "u-1" = 1 } }
cards = [
  { name = "tax", count = 2, when = "head_start", do = [{ effect = "discard", who = "both", count = 3 }] },
  { name = "gift", count = 2, exits = "LR", do = [{ effect = "draw", who = "chosen", count = 2 }] },
  { name = "trade", do = [{ effect = "swap_hands" }, { effect = "play_again" }, { effect = "may_discard" }] },
  { name = "nap", count = 2, do = [{ effect = "miss_turn", who = "chosen" }] },
  { name = "quake", when = "rescue", do = [{ effect = "step_back", who = "both", count = 2 }] },
  { name = "mirror", count = 2, when = "answer", do = [{ effect = "swap_roles" }, { effect = "discard" }] },
  { name = "trip", when = "answer", do = [{ effect = "step_back" }] },
  { name = "snatch", when = "answer", do = [{ effect = "swap_hands" }, { effect = "cancel" }] },
  { name = "reset", when = "answer", do = [{ effect = "new_chase" }, { effect = "discard", who = "self" }] },
  { name = "luck", do = [{ effect = "roll", outcomes = [
      [{ effect = "discard_hand", who = "chosen" }], [{ effect = "draw" }], [{ effect = "win" }],
  ] }] },
]
"""

SNOOPING = """
game = "get"
cards = [
  { name = "peep", count = 4, do = [{ effect = "look" }] },
  { name = "filch", count = 5, do = [{ effect = "steal" }] },
  { name = "scout", count = 4, do = [{ effect = "search", top = 3, only = "path" }] },
  { name = "dig", count = 3, do = [{ effect = "search", count = 2 }] },
  { name = "rake", count = 3, do = [{ effect = "search", where = "discards", only = "path", count = 2 }] },
]
"""


def new_game(rules=None, level=None, **options):
    return open_game(make_setup("get", rules=rules, level=level and Path(level), options=options))


def house_game(folder, text, **options):
    path = folder / "house.toml"
    path.write_text(text, encoding="utf-8")
    return new_game(path, **options)


def eastward(cards):
    """A path from the start card at 1,4. `S/LS` is an S covered by an LS."""
    path = [{"at": "1,4", "card": "start", "cover": None}]
    for x, word in enumerate(cards.split(), start=2):
        card, _, cover = word.partition("/")
        path.append({"at": f"{x},4", "card": card, "cover": cover or None})
    return path


def position(cards="S S S", monster_holds="", u_holds="", to_move=MONSTER, game=None, seed=1, **keys):
    document = {
        "monster": MONSTER,
        "to_move": to_move,
        "hands": [monster_holds.split(), u_holds.split()],
        "deck": ["LSR"] * 20,
        "path": eastward(cards),
    }
    return Match.from_position(game or new_game(), seed, document | keys)


def head_start(u_holds, monster_holds="", **keys):
    match = position("", monster_holds, u_holds, U, path=[], **keys)
    play(match, "start 1,4")
    return match


def play(match, *actions):
    """Returns the events of all the actions."""
    return play_texts(match, actions)


def legal(match):
    return [match.game.format(each) for each in match.legal()]


def refusal(match, text):
    found = match.check(match.game.parse(text))
    return found and f"{found.rule} {found.code}"


def asked(match):
    return match.state.asked


def hand_sizes(match):
    return match.view(None).hand_sizes
