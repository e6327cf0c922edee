"""What is in the box: the characters, the options, and the shapes of tiles and abilities."""

from typing import Annotated, Literal, get_args

from msgspec import Struct, field
from msgspec.structs import force_setattr, replace

from game.core.effects import Component
from game.core.marks import PictureFile, also_spelt, names_one_of
from game.core.messages import Message, Wording, fault, in_both_languages, say, sentences
from game.core.names import plain
from game.core.options import Count, option
from game.core.teams import Teams
from game.core.words import Words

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
    picture: PictureFile = ""


class Ability(Component, frozen=True, kw_only=True):
    """One that replaces a shipped ability may leave its character out."""

    character: Character | None = None


OWN_ABILITY = "own_ability"


class OwnAbility(Component, frozen=True, kw_only=True):
    """With a name and no effects, it is the ability of that name."""

    name: str = OWN_ABILITY


class _Character(Component, frozen=True, kw_only=True):
    """Whatever is left out is as for the shipped character whose corner it takes. `do` is its ability's."""

    picture: PictureFile = ""
    partner: Annotated[str, names_one_of("characters")] = ""
    ability: Annotated[OwnAbility | None, names_one_of("abilities")] = None

    def _settle(self, corner: str) -> None:
        name = plain(self.name)
        if name == ANY or (name in CHARACTERS and name != corner):
            raise fault("norms-character-name-taken", name=name)
        if self.do and self.ability:
            raise fault("norms-character-two-abilities")
        ability = OwnAbility(do=self.do) if self.do else self.ability
        # The log and the lab know an ability by its name, so those that are told apart need their own.
        if ability and ability.name == OWN_ABILITY and ability.label and name:
            ability = replace(ability, name=f"{name}_ability")
        for key, value in {"name": name, "do": (), "ability": ability}.items():
            force_setattr(self, key, value)

    def _title(self, corner: str) -> Wording:
        label = in_both_languages(self.label, self.label_fr)
        is_new = self.name not in ("", corner)
        return label or (self.name.replace("_", " ").title() if is_new else say(f"norms-name-{corner}"))


class NewCharacter(_Character, frozen=True, kw_only=True):
    """An entry of `[[characters]]`. It has the start, the Terminus and the colour of its `corner`."""

    corner: Annotated[Character, also_spelt("character")]

    def __post_init__(self) -> None:
        self._settle(self.corner)

    @property
    def known_as(self) -> str:
        return self.name

    @property
    def title(self) -> Wording:
        return self._title(self.corner)

    def description(self, words: Words) -> Message:
        parts = [say("norms-character-corner", who=say(f"norms-name-{self.corner}"))]
        if self.partner:
            parts.append(say("norms-character-partner", who=words.name("characters", self.partner)))
        if (ability := self.ability) and ability.do:
            name = in_both_languages(ability.label, ability.label_fr) or say("norms-character-its-ability")
            parts.append(say("core-new", name=name, detail=words.effects(ability.do)))
        elif ability:
            parts.append(say("norms-character-borrows", name=words.name("abilities", ability.name)))
        return sentences(parts)


class CharacterCard(_Character, frozen=True, kw_only=True):
    """The same in a player's own file, where it needs no name, and `character` is its corner."""

    name: str = ""
    character: Character

    def __post_init__(self) -> None:
        self._settle(self.character)

    @property
    def corner(self) -> str:
        return self.character

    @property
    def known_as(self) -> str:
        return self.name or self.character

    @property
    def title(self) -> Wording:
        return self._title(self.character)


AnyCharacter = NewCharacter | CharacterCard

COLOURS = {
    "gordon": "#4A90E2",
    "felicia": "#EC6AA0",
    "edrick": "#9A74E0",
    "franck": "#4DB36B",
    "shiny": "#F4C23C",
    "deny": "#F2843C",
}
"""Each character's colour, on the screen and on paper."""
