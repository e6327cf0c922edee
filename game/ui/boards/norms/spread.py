"""A position of Les Norms in plain terms, for taking the rules off."""

import math
from collections import Counter
from collections.abc import Iterator

from pygame import FRect

from game.core import hexes
from game.core.chance import DIE_FACES
from game.core.messages import Wording, say
from game.core.options import MOST_COPIES
from game.rules.norms import Norms
from game.rules.norms.state import State, View
from game.ui.boards.norms import ground, pieces
from game.ui.boards.norms.scene import SHARED_SPREAD
from game.ui.paint.teams import with_team
from game.ui.table.spread import Deck, Ground, Kind, Pile, Score, Spread, Tray, house_dice, house_scores

CELL = 3.0
"""In centimetres, as it is printed."""
PIECE = 0.98
"""The width of a wall or a pawn, in cells."""
OWED = ("skips", "extra_steps", "extra_walls", "extra_turns")


def spread(game: Norms, state: State) -> Spread:
    view, board = state.view, ground.Ground(game)
    angle = 0 if board.axis == "y" else pieces.FLAT_TOP_TURN
    tiles = _tiles(game, pieces.tile_size(board.axis))
    wall = Kind(
        say("rulesoff-wall"), pieces.wall, PIECE, "hex", bag=say("rulesoff-walls"), overhang=pieces.WALL
    )
    supply = Pile([wall] * min(view.bag, MOST_COPIES), up=False, angle=angle, is_home=True)
    unused = Pile([tiles[each] for each in _left_in_the_box(game, state)], up=False, is_home=True)
    return Spread(
        unit=CELL,
        ground=Ground(_round_a_cell(board), board.paint, "hex" if board.axis == "y" else "flat_hex"),
        piles=[
            *(
                Pile([tiles[state.faces[cell]]], board.centre(cell), up=False)
                for cell in game.face_down(view)
            ),
            *(Pile([wall], board.centre(cell), angle=angle) for cell in game.walls(view)),
            *_pawns(game, view, board),
        ],
        trays=[
            Tray(say("norms-thing-bag"), [supply]),
            Tray(say("rulesoff-played"), [Pile([tiles[each] for each in reversed(view.played)])]),
            *([Tray(say("rulesoff-unused"), [unused])] if unused.pieces else []),
        ],
        hands=[[tiles[each] for each in player.hand] for player in view.players],
        turn_of=view.turn,
        dice={DIE_FACES: 1} | house_dice(game.setup),
        scores=[*_scores(view), *house_scores(game.setup, view.memory)],
    )


def _round_a_cell(board: ground.Ground) -> FRect:
    """The board's area, grown until a cell is at its very centre."""
    area = board.area
    x, y = board.centre(hexes.cell_at(area.center, board.axis))
    across, down = max(x - area.left, area.right - x), max(y - area.top, area.bottom - y)
    return FRect(x - across, y - down, 2 * across, 2 * down)


def _tiles(game: Norms, side: float) -> dict[str, Kind]:
    deck, width = Deck(say("rulesoff-tiles"), pieces.tile_back), side * hexes.LINE_SPACING
    return {
        name: Kind(
            game.kit.tile_name(name),
            pieces.tile_picture(pieces.face_in(game, name)),
            width,
            "hex",
            [game.words.effects(tile.do)],
            deck,
            overhang=side / width,
        )
        for name, tile in game.kit.tiles.items()
    }


def _left_in_the_box(game: Norms, state: State) -> list[str]:
    """N2 deals part of a set. Without the rest, a list of the pieces would tell which are on the board."""
    view, tile_set = state.view, game.kit.tile_set()
    sets = math.ceil(len(game.board.spots) / len(tile_set)) if tile_set else 0
    hidden = (state.faces[cell] for cell in game.face_down(view))
    out = Counter([*hidden, *view.played, *(tile for player in view.players for tile in player.hand)])
    return sorted((Counter([*tile_set * sets, *view.added]) - out).elements())


def _pawns(game: Norms, view: View, board: ground.Ground) -> Iterator[Pile]:
    """Those that share a cell stand round its centre."""
    for seat in game.pawns(view):
        player = view.players[seat]
        sharing = [other for other in game.pawns(view) if view.players[other].at == player.at]
        angle, apart = math.tau * sharing.index(seat) / len(sharing), SHARED_SPREAD * (len(sharing) > 1)
        picture = with_team(pieces.pawn_of(game, player.character), game.setup.team_of(seat))
        name, note = game.setup.seat_name(seat), _note(game, view, seat)
        # They are not round, or two could never share a cell.
        pawn, (x, y) = Kind(name, picture, PIECE, "hex", note, overhang=pieces.PAWN), board.centre(player.at)
        yield Pile([pawn], (x + apart * math.cos(angle), y + apart * math.sin(angle)))


def _note(game: Norms, view: View, seat: int) -> list[Wording]:
    standing = game.standing(view, seat)
    lines: list[Wording] = [say("rulesoff-played-by", name=game.setup.seat_name(seat))]
    if standing.ability and standing.ability_status != "off":
        name, does = game.setup.component_name(standing.ability), game.words.effects(standing.ability.do)
        lines.append(say("rulesoff-line", name=name, value=does))
    return lines


def _scores(view: View) -> Iterator[Score]:
    yield Score("round", say("rulesoff-round"), view.round)
    yield Score("abilities", say("rulesoff-abilities"), tuple(each.abilities_used for each in view.players))
    for name in OWED:
        if any(values := tuple(getattr(each, name) for each in view.players)):
            yield Score(name, say(f"rulesoff-{name}"), values)
