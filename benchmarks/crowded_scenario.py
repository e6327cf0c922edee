"""A scenario with 100 bases and 30 objects, which lie round the unit that `frames` drags."""

import tempfile
from pathlib import Path

import tomli_w
from msgspec.structs import replace

from game.core.match import AnyMatch, Match, Step
from game.files.setups import make_setup
from game.rules.skirmish.standalone import SkirmishGame
from game.rules.skirmish.state import Model
from game.rules.skirmish.turn import Activate

BASES, MOVERS, RADIUS, PITCH = 100, 8, 1.5, 3.5
PX_PER_CM = 10
BLOCKS = [(55, 78), (8, 104), (36, 104), (70, 104), (98, 104), (8, 62)]
BLOCKS += [(100, 62), (8, 10), (34, 10), (60, 10), (86, 10), (54, 30)]
"""The top left base of each unit. The first is dragged, and the first six are its side's."""
OBJECTS: dict[str, list[tuple[int, int, int, int]]] = {
    "zone": [(x, y, 20, 18) for x, y in ((50, 52), (22, 70), (80, 72), (20, 30), (82, 30), (50, 86))],
    "token": [(x, y, 2, 2) for x in (30, 44, 60, 74, 88) for y in (58, 92)],
    "structure": [(40, 66, 5, 5), (76, 62, 6, 4), (10, 44, 8, 6), (102, 44, 8, 6), (68, 42, 6, 6)],
    "neutral": [(58, 46, 2, 2), (26, 54, 2, 2), (92, 54, 2, 2), (42, 42, 2, 2), (100, 88, 2, 2)],
    "entry": [(0, 76, 10, 20), (110, 20, 10, 20)],
    "exit": [(40, 114, 40, 6), (40, 0, 40, 6)],
}  # fmt: skip
ARMY = {
    "name": "Blocks",
    "units": [{"name": f"Block {n}", "models": MOVERS, "cost": 10} for n in range(len(BLOCKS) // 2)],
}
RULES = {
    "game": "skirmish",
    "options": {"armies": ["army.toml"]},
    "neutrals": [{"name": "neutral", "role": "giant"}],
    "objectives": [{"kind": kind} for kind in ("hold", "carry", "destroy", "exit")],
}


def _level() -> str:
    boxes = ((kind, [PX_PER_CM * each for each in box]) for kind, listed in OBJECTS.items() for box in listed)
    things = "".join(
        f'<object id="{n}" type="{kind}" x="{x}" y="{y}" width="{wide}" height="{high}"><ellipse/></object>'
        for n, (kind, (x, y, wide, high)) in enumerate(boxes, 1)
    )
    return (
        '<map orientation="orthogonal" width="120" height="120" tilewidth="10" tileheight="10"><properties>'
        '<property name="game" value="skirmish"/><property name="scenario" value="crowd.toml"/></properties>'
        f'<objectgroup id="1" name="Field">{things}</objectgroup></map>'
    )


def crowded_scenario() -> AnyMatch:
    with tempfile.TemporaryDirectory() as folder:
        files = {"crowd.tmx": _level(), "crowd.toml": tomli_w.dumps(RULES), "army.toml": tomli_w.dumps(ARMY)}
        for name, text in files.items():
            Path(folder, name).write_text(text, encoding="utf-8")
        game = SkirmishGame(make_setup("skirmish", level=Path(folder, "crowd.tmx")))
    state = game.opening.state
    fighters = [
        Model(
            f"{unit.id}-{n + 1}", unit.id, unit.side, (x + PITCH * (n % 4), y + PITCH * (n // 4)), RADIUS, 1
        )
        for unit, (x, y) in zip(state.units, BLOCKS, strict=True)
        for n in range(MOVERS)
    ]
    models = (*fighters[: BASES - len(state.models)], *state.models)
    assert len(models) == BASES
    return Match(game, 1, [Step("", replace(state, models=models, turn=1, agenda=(Activate(0),)), (), {})])
