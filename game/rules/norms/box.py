"""What is in the box: the characters, the options, and the shapes of tiles and abilities."""

from typing import Annotated, Literal, get_args

from msgspec import Struct, field

from game.core.effects import Component
from game.core.options import Count, option
from game.core.teams import Teams

Character = Literal["gordon", "felicia", "edrick", "franck", "shiny", "deny"]
CHARACTERS: tuple[str, ...] = get_args(Character)
PAIRS = tuple(zip(CHARACTERS[::2], CHARACTERS[1::2], strict=True))
PARTNERS = dict(PAIRS) | {second: first for first, second in PAIRS}
ANY = "any"
"""In the option `characters`, a seat whose character is drawn."""
FARTHEST = 99
"""In cells."""


class Options(Struct, frozen=True):
    walls: Annotated[int, option("N2", 0, 9999)] = 60
    tiles: Annotated[dict[str, Count], option("N2")] = field(default_factory=dict)
    characters: Annotated[tuple[str, ...], option("N3")] = ()
    tiles_per_turn: Annotated[int, option("N5", 0, 20, in_play=True)] = 1
    steps: Annotated[int, option("N6", 1, 20, in_play=True)] = 1
    pawns_block: Annotated[bool, option("N6", in_play=True)] = False
    build_reach: Annotated[int, option("N7", 0, FARTHEST, in_play=True)] = 0
    goal_open: Annotated[bool, option("N10", in_play=True)] = True
    teams: Annotated[Teams, option("N10")] = ()
    stop_next_turn: Annotated[bool, option("N14", in_play=True)] = False
    abilities: Annotated[bool, option("N18", in_play=True)] = True
    abilities_when_odd: Annotated[bool, option("N18", in_play=True)] = False
    ability_uses: Annotated[int, option("N18", 1, 20, in_play=True)] = 1
    partner_ahead: Annotated[bool, option("N18", in_play=True)] = True


class SpecialTile(Component, frozen=True, kw_only=True):
    count: Count = 4
    when: Literal["held", "at_once"] = "held"


class Ability(Component, frozen=True, kw_only=True):
    """One that replaces a shipped ability may leave its character out."""

    character: Character | None = None


class OwnAbility(Component, frozen=True, kw_only=True):
    name: str = "own_ability"


class CharacterCard(Struct, frozen=True, kw_only=True):
    """A player's own file: the character whose start and partner it has, and what differs."""

    character: Character
    label: str = ""
    ability: OwnAbility | None = None


COLOURS = {
    "gordon": "#4A90E2",
    "felicia": "#EC6AA0",
    "edrick": "#9A74E0",
    "franck": "#4DB36B",
    "shiny": "#F4C23C",
    "deny": "#F2843C",
}
"""Each character's colour, on the screen and on paper."""
