"""N3 and N18: who plays from each corner under one set-up, with which partner and which ability.

A corner is a shipped character's start and Terminus, and goes by that character's name.
"""

from game.core.effects import Component
from game.core.messages import Wording
from game.core.names import plain
from game.core.setup import Setup
from game.rules.norms.box import (
    ANY,
    CHARACTERS,
    PARTNERS,
    Ability,
    AnyCharacter,
    CharacterCard,
    NewCharacter,
    Options,
)

SHIPPED = {name: NewCharacter(name=name, corner=name) for name in CHARACTERS}  # type: ignore[arg-type]


class Cast:
    """A corner goes to a seat's pick, or else to the first character added there, or else to its own."""

    def __init__(self, setup: Setup) -> None:
        added = setup.components_as("characters", NewCharacter)
        self.known: dict[str, AnyCharacter] = {**SHIPPED, **added}
        """Those that can be picked by name."""
        self.files = [setup.seat_file_as(seat, CharacterCard) for seat in range(len(setup.seats))]
        names = [plain(name) for name in setup.options_as(Options).characters] + [ANY] * len(self.files)
        self.picked = picked = [
            file or self.known.get(name) for file, name in zip(self.files, names, strict=False)
        ]
        self.picks = [each.corner if each else name for each, name in zip(picked, names, strict=False)]
        """Each seat's corner, or ANY, or a name that is nobody's. Seats past the option's end draw theirs."""
        claims = [*filter(None, picked), *added.values(), *SHIPPED.values()]
        self.at: dict[str, AnyCharacter] = {each.corner: each for each in reversed(claims)}
        self.corners: dict[str, str] = {each.known_as: each.corner for each in self.everyone()}
        self.partners = {corner: self.partner_of(self.at[corner]) for corner in CHARACTERS}
        self._read_abilities(setup.components_as("abilities", Ability))

    def _read_abilities(self, abilities: dict[str, Ability]) -> None:
        self._by_name = abilities
        self._by_corner: dict[str, Ability] = {}
        self.orphans: list[Ability] = []
        """New abilities that nobody has."""
        borrowed = {plain(each.ability.name) for each in self.everyone() if each.ability}
        for place, ability in enumerate(abilities.values()):
            # The shipped abilities are in the characters' order, and one that is replaced keeps its place.
            owner_by_place = CHARACTERS[place] if place < len(CHARACTERS) else None
            if corner := ability.character or owner_by_place:
                self._by_corner[corner] = ability
            elif ability.name not in borrowed:
                self.orphans.append(ability)
        self.abilities = {corner: own for corner in CHARACTERS if (own := self.ability_of(self.at[corner]))}
        """By corner."""

    def everyone(self) -> list[AnyCharacter]:
        """Those of the seats' files included."""
        return [*self.known.values(), *filter(None, self.files)]

    def name(self, corner: str) -> str:
        """What files and states call whoever plays from there."""
        return self.at[corner].known_as

    def title(self, corner: str) -> Wording:
        return self.at[corner].title

    def partner_of(self, character: AnyCharacter) -> str:
        """The corner of the one that it names, or else of one that names it, or else the one opposite."""
        if corner := self.corners.get(plain(character.partner)):
            return corner
        is_new = character.known_as not in CHARACTERS
        suitors = (each.corner for each in self.everyone() if plain(each.partner) == character.known_as)
        return next(suitors, PARTNERS[character.corner]) if is_new else PARTNERS[character.corner]

    def pairs(self) -> list[tuple[str, str]]:
        """Each corner with its partner's, once."""
        pairs: dict[frozenset[str], tuple[str, str]] = {}
        for pair in self.partners.items():
            pairs.setdefault(frozenset(pair), pair)
        return list(pairs.values())

    def ability_of(self, character: AnyCharacter) -> Component | None:
        """Its own, or the one that it only names, or else its corner's."""
        own = character.ability
        if own is None:
            return self._by_corner.get(character.corner)
        return own if own.do else self._by_name.get(plain(own.name), own)
