"""What `python -m scripts.train` has learnt, as `assets/learnt/GAME/NAME.json`. A set-up carries it."""

import json
from functools import cache
from typing import Any

from game.files.folders import ASSETS

LEARNT = ASSETS / "learnt"


@cache
def learnt_for(game: str) -> dict[str, Any]:
    """Each of the game's parts, by name. All set-ups share them, so they must not be changed."""
    return {path.stem: json.loads(path.read_bytes()) for path in sorted((LEARNT / game).glob("*.json"))}
