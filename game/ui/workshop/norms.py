"""The tiles, abilities and characters of Les Norms in the workshop."""

from typing import ClassVar

from msgspec import inspect
from msgspec.structs import replace

from game.core import hexes
from game.core.hexes import LINE_SPACING
from game.core.messages import Wording, fault, say
from game.core.names import plain
from game.core.protocol import Json
from game.core.setup import Setup
from game.files.language.writing import as_written, without_blanks
from game.files.rules_file import RulesFile
from game.files.setups import fresh_seed
from game.rules.norms import Norms
from game.rules.norms.box import (
    ANY,
    CHARACTERS,
    OWN_ABILITY,
    Ability,
    AnyCharacter,
    NewCharacter,
    SpecialTile,
)
from game.rules.norms.cast import Cast
from game.rules.norms.layout import character_name
from game.ui.boards.norms import pieces
from game.ui.kit.widget import Widget
from game.ui.paint.sprites import ROUND, Picture, Shape
from game.ui.workshop.component_dialog import ComponentDialog
from game.ui.workshop.form import close_line
from game.ui.workshop.looks import Deal, Workshop, openings
from game.ui.workshop.scope import Scope

Thing = SpecialTile | Ability | NewCharacter
OWN = " "
"""Among the names of abilities, none of which can be this, a character's own."""


class CharacterDialog(ComponentDialog):
    """Its effects are those of the character's own ability, whose other keys wait under `own`."""

    order = ("picture", "corner", "partner", "ability")

    def prepare(self) -> None:
        entry, cast = self.entry, self.cast
        entry.setdefault(
            "corner", next((each for each in CHARACTERS if cast.name(each) == each), CHARACTERS[0])
        )
        ability = self.old.ability if isinstance(self.old, NewCharacter) else None
        self.effects = ability.do if ability else ()
        entry["own"] = entry["ability"] if self.effects else {}
        entry["ability"] = OWN if self.effects or not self.old else plain(ability.name) if ability else ""
        entry["partner"] = plain(entry.get("partner", ""))

    @property
    def cast(self) -> Cast:
        return Cast(self.owner.game.setup)

    def written(self, file: RulesFile) -> Json:
        if self.entry["ability"] != OWN:
            return self.entry
        own = without_blanks(
            self.entry["own"] | {"do": [as_written(each, file.box) for each in self.effects]}
        )
        if own.get("name") == OWN_ABILITY:
            del own["name"]
        return self.entry | {"ability": own if self.effects else ""}

    def control(self, key: str, field: inspect.Field) -> Widget:
        setup, names = self.owner.game.setup, dict[str, Wording]()
        if key == "corner":
            names = {each: character_name(each) for each in CHARACTERS}
        elif key == "partner":
            known = self.cast.known.items()
            others = {
                name: each.title
                for name, each in known
                if each.corner != self.entry["corner"] and each != self.old
            }
            names = {"": say("workshop-usual-partner"), **others}
        elif key == "ability":
            listed = {each.name: setup.component_name(each) for each in setup.components["abilities"]}
            names = {OWN: say("workshop-own-ability"), "": say("workshop-usual-ability"), **listed}
        else:
            return super().control(key, field)
        chosen = self.entry[key]
        names.setdefault(chosen, self.owner.game.words.name("characters", chosen))
        return self.form.choice(self.entry, key, chosen, names)

    def effect_lines(self, scope: Scope) -> list[Widget]:
        if self.entry["ability"] != OWN:
            return []
        optional, own = say("workshop-optional"), self.entry["own"]
        labels = (
            close_line(f"ability_{key}", self.form.text(own, key, optional, "ability"))
            for key in ("label", "label_fr")
        )
        return [*labels, *super().effect_lines(scope)]


class NormsWorkshop(Workshop):
    dialogs: ClassVar = {"characters": CharacterDialog}
    shapes: ClassVar = {"characters": ROUND, "tiles": Shape(LINE_SPACING, longest_side=600)}

    def picture(self, component: Thing) -> Picture:
        if isinstance(component, NewCharacter):
            return pieces.pawn_picture(component.corner)
        face = pieces.face_of(component) if isinstance(component, SpecialTile) else pieces.ABILITY
        return pieces.tile_picture(face)

    def pictured(self, component: NewCharacter | SpecialTile, data: bytes) -> Picture:
        if isinstance(component, SpecialTile):
            return pieces.tile_picture((pieces.face_of(component), data))
        return pieces.pawn_picture(component.corner, data)

    def title(self, setup: Setup, component: Thing) -> Wording:
        return component.title if isinstance(component, NewCharacter) else super().title(setup, component)

    def check_new(self, table: str, entry: Json) -> None:
        if table == "abilities" and not entry.get("character"):
            raise fault("workshop-needs-character")

    def deal(self, game: Norms, people: list[int], component: Thing) -> Deal | None:
        if isinstance(component, SpecialTile):
            return _tile_nearby(game, people, component) if component.count else None
        cast = game.kit.cast
        if isinstance(component, NewCharacter):
            owner = cast.known.get(component.name)
        else:
            owner = next((each for each in cast.known.values() if cast.ability_of(each) == component), None)
        return _as_character(game, people, owner) if owner else None


def _as_character(game: Norms, people: list[int], character: AnyCharacter) -> Deal | None:
    """N18: an ability needs its character's partner at the table too. The other seats keep their picks."""
    setup, cast = game.setup, game.kit.cast
    corners, own, partner = list(cast.picks), character.corner, cast.partner_of(character)
    seat = next((each for each in people if corners[each] == own), people[0])
    others = [each for each in range(len(corners)) if each != seat]
    partner_seat = min(others, key=lambda each: (corners[each] != partner, corners[each] not in (ANY, own)))
    corners = [ANY if each in (own, partner) else each for each in corners]
    corners[seat], corners[partner_seat] = own, partner
    names = [
        cast.name(each) if each in CHARACTERS and cast.name(each) in cast.known else each for each in corners
    ]
    names[seat] = character.known_as
    # A character's own file would bring another ability, or another character.
    cards = [
        card if card and card.corner == corners[at] and at != seat else None
        for at, card in enumerate(cast.files)
    ]
    when_odd = game.kit.options.abilities_when_odd or len(names) % 2 == 1
    options = replace(game.kit.options, characters=tuple(names), abilities=True, abilities_when_odd=when_odd)
    trial = Norms(replace(setup, options=options, seat_files=tuple(cards)))
    return None if trial.problems() else Deal(trial, fresh_seed(), seat)


def _tile_nearby(game: Norms, people: list[int], tile: SpecialTile) -> Deal | None:
    """The person plays first, and no tile is nearer to their pawn."""
    for match in openings(game):
        seat = match.to_move
        if seat is not None and seat in people:
            pawn, faces = match.state.view.players[seat].at, match.state.faces
            gaps = {cell: hexes.distance(cell, pawn) for cell in faces}
            least = min(gaps.values(), default=0)
            if any(faces[cell] == tile.name for cell, gap in gaps.items() if gap == least):
                return Deal(game, match.seed, seat)
    return None
