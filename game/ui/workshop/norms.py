"""The tiles and abilities of Les Norms in the workshop."""

from msgspec.structs import replace

from game.core import hexes
from game.core.messages import fault
from game.core.protocol import Json
from game.files.setups import fresh_seed
from game.rules.norms import Norms
from game.rules.norms.box import ANY, PARTNERS, Ability, SpecialTile
from game.rules.norms.opening import picks
from game.ui.boards.norms import pieces
from game.ui.paint.sprites import Picture
from game.ui.workshop.looks import Deal, Workshop, openings


class NormsWorkshop(Workshop):
    def picture(self, component: SpecialTile | Ability) -> Picture:
        face = pieces.face_of(component) if isinstance(component, SpecialTile) else pieces.ABILITY
        return pieces.tile_picture(face)

    def check_new(self, table: str, entry: Json) -> None:
        if table == "abilities" and not entry.get("character"):
            raise fault("workshop-needs-character")

    def deal(self, game: Norms, people: list[int], component: SpecialTile | Ability) -> Deal | None:
        if isinstance(component, Ability):
            return _as_its_character(game, people, component)
        return _tile_nearby(game, people, component) if component.count else None


def _as_its_character(game: Norms, people: list[int], ability: Ability) -> Deal | None:
    """N18: an ability needs its character's partner at the table too. The other seats keep their picks."""
    character = next((name for name, each in game.kit.abilities.items() if each.name == ability.name), None)
    if character is None:
        return None
    setup, names, partner = game.setup, picks(game.kit), PARTNERS[character]
    seat = next((each for each in people if names[each] == character), people[0])
    others = [each for each in range(len(names)) if each != seat]
    partner_seat = min(others, key=lambda each: (names[each] != partner, names[each] not in (ANY, character)))
    names = [ANY if name in (character, partner) else name for name in names]
    names[seat], names[partner_seat] = character, partner
    # A character's own file would bring another ability, or another character.
    cards = [
        card if card and card.character == names[at] and at != seat else None
        for at, card in enumerate(game.kit.cards)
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
