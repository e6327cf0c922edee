"""Scenarios written on the spot, in centimetres, and battles that start from chosen places."""

import tomllib
from pathlib import Path
from xml.sax.saxutils import quoteattr

import pytest
import tomli_w

from game.core.chance import Chance
from game.core.match import Match, Refused
from game.files.setups import make_setup, open_game

PX_PER_CM = 10
ARMY = {
    "name": "Test",
    "units": [
        {"name": "Chief", "role": "leader", "cost": 100, "power": 2, "health": 2},
        {"name": "Foot", "cost": 50, "models": 2},
    ],
}
"""Seat 0 has `chief` and `foot`, seat 1 `chief_2` and `foot_2`, and so on."""


def thing(kind, name, x, y, width=None, height=None, points=None, **properties):
    """A rectangle by its top left corner, a point, or a polyline through `points` from x, y."""
    size = f' width="{width * PX_PER_CM}" height="{height * PX_PER_CM}"' if width else ""
    line = " ".join(f"{across * PX_PER_CM},{down * PX_PER_CM}" for across, down in points or ())
    shape = f'<polyline points="{line}"/>' if points else "" if width else "<point/>"
    listed = "".join(
        f"<property name={quoteattr(k)} value={quoteattr(str(v))}/>" for k, v in properties.items()
    )
    place = f'x="{x * PX_PER_CM}" y="{y * PX_PER_CM}"{size}'
    inside = f"<properties>{listed}</properties>{shape}"
    return f'<object name={quoteattr(name)} type="{kind}" {place}>{inside}</object>'


def level(folder, *things, game="skirmish", size=(100, 100), army=ARMY, **document):
    (folder / "army.toml").write_text(tomli_w.dumps(army), encoding="utf-8")
    document["options"] = {"armies": ["army.toml"], "min_pa": 0} | document.get("options", {})
    (folder / "field.toml").write_text(tomli_w.dumps({"game": game} | document), encoding="utf-8")
    objects = "\n".join(each.replace("<object", f'<object id="{n}"') for n, each in enumerate(things, 1))
    (folder / "field.tmx").write_text(
        f'<map version="1.8" orientation="orthogonal" width="{size[0]}" height="{size[1]}" tilewidth="10" '
        f'tileheight="10"><properties><property name="game" value="{game}"/><property name="scenario" '
        f'value="field.toml"/></properties><objectgroup id="1" name="Field">'
        f"\n{objects}\n</objectgroup></map>",
        encoding="utf-8",
    )
    return folder / "field.tmx"


def scenario(folder, *things, seats=2, game="skirmish", **document):
    return open_game(make_setup(game, seats, level=level(folder, *things, game=game, **document)))


MILL = thing("zone", "mill", 40, 40, 20, 20)
HOLD = {"kind": "hold", "what": "mill", "when": "each_turn"}
TROLL = {"name": "Troll", "health": 3, "move": 10}
CORNERS = [
    thing("deployment", "", x, y, 25, 25, seat=n)
    for n, (x, y) in enumerate([(0, 40), (75, 40), (40, 0), (40, 75)])
]


def crowded_level(folder, game, seats):
    """A table that has everything at once."""
    columns = [thing("column", "", x, 47, 6, 6) for x in (24, 70)] + [thing("cover", "", 48, 48, 4, 4)]
    things = [
        MILL,
        *(thing("token", name, 30 + 8 * n, 30, hidden=n % 2) for n, name in enumerate("abcabc")),
        *(thing("neutral", "Troll", 15 + 14 * n, 62, behaviour=each, route="beat",
                when_touched="follow" * (n % 2))
          for n, each in enumerate(("guard", "hunt", "patrol", "flee", "follow", "still"))),
        thing("", "beat", 10, 70, points=[(0, 0), (40, 0), (40, -40)]),
        thing("structure", "gate", 60, 35, 6, 3, health=1, resilience=1),
        thing("exit", "", 0, 0, 100, 6),
        *(columns if game == "antigemme" else CORNERS[:seats]),
    ]  # fmt: skip
    spawns = [
        {"effect": "spawn", "neutral": "imp", "at": "mill"},
        {"effect": "spawn", "token": "d", "at": "that"},
    ]
    return level(
        folder,
        *things,
        game=game,
        options={"teams": [0, 1, 0, 1]} if seats == 4 else {},
        neutrals=[TROLL, {"name": "Imp", "models": 3, "weapon": {"range": 20, "accuracy": 4, "strength": 3}}],
        objectives=[HOLD, *({"kind": each} for each in ("carry", "destroy", "kill", "survive", "exit"))],
        reserves=[{"units": {"name": "foot"}, "turn": 2, "roll": 3}],
        rules=[{"on": "end", "once": "round", "do": spawns}],
    )


def crowded(folder, game, seats):
    return open_game(make_setup(game, seats, level=crowded_level(folder, game, seats)))


def written(folder, text, *things, **more):
    return scenario(folder, *things, **tomllib.loads(text), **more)


def shipped(name, seats=2, rules=None):
    return open_game(make_setup("skirmish", seats, level=Path(name), rules=rules))


def battle(game, to_move=0, turn=1, seed=1, **places):
    """Each unit named stands in a row from its place. The others are lost, but for the reserves."""
    position = Match.start(game, seed).document()
    for unit, (x, y) in places.items():
        listed = next(each for each in position["units"] if each["id"] == unit)
        step = 2 * listed["bases"][0] + 0.5
        position["models"] += [
            {"id": f"{unit}-{n + 1}", "unit": unit, "side": listed["side"], "at": [x + step * n, y]}
            for n in range(len(listed["bases"]))
        ]
    position["internal"]["agenda"] = []
    return Match.from_position(game, seed, position | {"turn": turn, "to_move": to_move})


def play(match, *actions):
    return [event for text in actions for event in match.play(match.game.parse(text)).events]


def refusal(match, text):
    with pytest.raises(Refused) as refused:
        play(match, text)
    return refused.value.refusal.rule, refused.value.refusal.code


def legal(match):
    return [match.game.format(each) for each in match.legal()]


def finish_turn(match):
    """Every unit stays where it is."""
    turn, events = match.state.turn, []
    while match.to_move is not None and match.state.turn == turn:
        events += play(
            match, next(each for each in legal(match) if each.startswith(("end", "first", "deploy")))
        )
    return events


def next_turn(match, first=0):
    events = finish_turn(match)
    return events + play(match, f"first {first}") if match.prompt.kind == "first" else events


def finish(match):
    while match.to_move is not None:
        finish_turn(match)
    return match.document()


def play_at_random(match):
    return match.play(match.game.random_action(match.view(match.to_move), Chance(match.bot_seed())))


def of_type(events, kind):
    return [each for each in events if each.type == kind]


def set_dice(match, *faces):
    match.edit(None, verb="dice", dice=list(faces))
