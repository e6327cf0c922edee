"""Tiles, abilities and dice change the race, so everyone is told of them in big words."""

from game.core.events import Event
from game.core.messages import say
from game.rules.norms import Norms
from game.rules.norms.state import View
from game.ui.boards.norms import narration, pieces, tooltips
from game.ui.motion import GLIDE, SLOW
from game.ui.paint import sprites
from game.ui.table.board import Table

AFTER_THE_FLIP = GLIDE + SLOW
BEFORE_THE_ROLL = 3 * SLOW


def announce(table: Table, game: Norms, event: Event, view: View) -> None:
    if event.type in ("tile_played", "ability_used"):
        _announce_effect(table, game, event, view, 0)
    elif event.type == "tile_turned" and event["fate"] == "acts":
        _announce_effect(table, game, event, view, AFTER_THE_FLIP)
    elif event.type == "roll":
        face = f"dice/die-{event['die']}"
        die = sprites.art_picture(face) if sprites.has_art(face) else None
        table.announce(narration.sentence(game, event, view), die, delay=BEFORE_THE_ROLL)
        table.sound("dice", BEFORE_THE_ROLL)


def _announce_effect(table: Table, game: Norms, event: Event, view: View, delay: float) -> None:
    seat, tile, target = event["seat"], event.args.get("tile", pieces.ABILITY), event.args.get("target")
    component = tooltips.component_of(game, view, seat, tile)
    title = say(
        "norms-banner" if target is None else "norms-banner-aimed",
        who=game.kit.pawn_name(view, seat),
        name=game.setup.component_name(component),
        target="" if target is None else game.kit.pawn_name(view, target),
    )
    picture = pieces.tile_picture(pieces.face_in(game, tile))
    table.announce(title, picture, game.kit.effects_in_words(component), delay)
    table.sound("card")
