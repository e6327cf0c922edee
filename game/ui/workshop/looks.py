"""The picture, the name and the sentence of a card, tile, ability, spell or rule."""

from game.core.effects import Component, describe_effects
from game.core.messages import Message, Wording, say, sentences
from game.core.setup import Setup
from game.core.triggers import Trigger
from game.files.rules_file import Invention
from game.rules.get.cards import Card
from game.rules.norms.box import SpecialTile
from game.rules.skirmish.spells import Spell
from game.ui import theme
from game.ui.boards.get.pieces import face_picture
from game.ui.boards.norms import pieces
from game.ui.paint.sprites import Picture, art_picture, icon_picture


def picture_of(thing: Invention) -> Picture:
    match thing:
        case Card():
            return face_picture(thing)
        case SpecialTile():
            return pieces.tile_picture(pieces.face_of(thing))
        case Spell():
            return art_picture("antigemme/gem-light" if thing.kind == "miracle" else "antigemme/gem-dark")
        case Trigger():
            return icon_picture("book", theme.BRASS)
    return pieces.tile_picture(pieces.ABILITY)


def title_of(setup: Setup, thing: Invention) -> Wording:
    if isinstance(thing, Trigger):
        return thing.name or say("workshop-nameless-rule")
    return thing.title() if isinstance(thing, Card) else setup.component_name(thing)


def sentence_of(game: str, thing: Invention) -> Message:
    if isinstance(thing, Trigger):
        return thing.description(game)
    if isinstance(thing, Card):
        return thing.description()
    return sentences([*_use_of(thing), describe_effects(game, thing.do)])


def _use_of(component: Component) -> list[Message]:
    if isinstance(component, SpecialTile):
        return [say("workshop-tile-use", when=component.when)]
    if isinstance(component, Spell):
        return [
            say("workshop-spell-use", kind=component.kind, target=component.target, range=component.range)
        ]
    return []
