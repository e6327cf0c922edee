"""Games and positions for the tests of Les Norms."""

from functools import cache

from msgspec.structs import replace

from game.core.chance import Chance
from game.core.hexes import format_hex, from_offset, neighbours, parse_hex, subtract
from game.core.level import Grid, Level, Tile
from game.core.match import Match
from game.files.folders import LEVELS
from game.files.setups import make_setup, open_game
from game.files.texts import LANGUAGES, Texts
from game.rules.norms import Norms
from tests.contract.tables import play_texts

CLOCKWISE = {2: "gordon felicia", 3: "gordon edrick felicia", 4: "gordon edrick felicia franck"}


@cache
def _usual(seats, level):
    return open_game(make_setup("norms", seats, level=LEVELS / "norms" / f"{level}.tmx"))


def norms(seats=2, level="classic", rules=None, **options):
    if not rules and not options:
        return _usual(seats, level)
    path = LEVELS / "norms" / f"{level}.tmx"
    return open_game(make_setup("norms", seats, level=path, rules=rules, options=options))


def document(*places, characters=None, hand=(), **keys):
    """Pawns on those cells of a bare board, with seat 0 to move and holding `hand`."""
    names = (characters or CLOCKWISE[len(places)]).split()
    players = [{"character": name, "at": at} for name, at in zip(names, places, strict=True)]
    players[0]["hand"] = list(hand)
    return {"to_move": 0, "players": players, **keys}


def position(*places, game=None, seed=1, **keys):
    return Match.from_position(game or norms(len(places)), seed, document(*places, **keys))


def play(match, *actions):
    """Play them all, and return their events."""
    return play_texts(match, actions)


def legal(match, verb=""):
    return {text for text in map(match.game.format, match.legal()) if text.startswith(verb)}


def worded(refusal):
    return [Texts(language).plain(refusal.message("norms")) for language in LANGUAGES]


def refused(match, text):
    """The rule and code that refuse an action, once its message is known to have words."""
    refusal = match.check(match.game.parse(text))
    assert refusal is not None, f"{text} is accepted"
    assert len(set(worded(refusal))) == len(LANGUAGES)
    assert text not in legal(match)
    return refusal.rule, refusal.code


def player(match, seat=0):
    return match.document()["players"][seat]


def ring(centre, but=()):
    return [name for name in map(format_hex, neighbours(parse_hex(centre))) if name not in but]


def random_steps(match, most):
    """Play at random, yielding before each action."""
    for _ in range(most):
        if match.to_move is None:
            return
        yield match
        match.play(match.game.random_action(match.view(match.to_move), Chance(match.bot_seed())))


def house_rules(folder, text):
    path = folder / "rules.toml"
    path.write_text(f'game = "norms"\n{text}', encoding="utf-8")
    return path


def drawn(marks, axis="y", index="odd", seats=2, size=40, **options):
    """A game on a level made of (cell, class) and (cell, class, character) marks. It may have problems."""
    grid = Grid("hexagonal", size, size, 64, 64, 32, axis, index)
    middle = from_offset(grid, size // 2, size // 2)
    places = {
        subtract(from_offset(grid, col, row), middle): (col, row)
        for col in range(size)
        for row in range(size)
    }
    tiles = [Tile(*places[cell], kind, {"character": who[0]} if who else {}) for cell, kind, *who in marks]
    return on_level(Level("norms", "drawn", grid, tiles=tuple(tiles)), seats, **options)


def on_level(level, seats=2, **options):
    return Norms(replace(norms(seats, **options).setup, level=level))
