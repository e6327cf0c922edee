"""Setting up: N2 to N4."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from math import ceil

from msgspec.structs import replace

from game.core.chance import Chance
from game.core.events import Event
from game.core.hexes import Hex, format_hex
from game.core.memory import AnyMemory
from game.core.messages import Refusal, fault, refuse
from game.core.names import suggestion
from game.core.teams import team_problems
from game.rules.norms import events
from game.rules.norms.board import Board
from game.rules.norms.box import ANY, CHARACTERS
from game.rules.norms.kit import Kit
from game.rules.norms.layout import character_name
from game.rules.norms.state import Player, State, View

REMEMBERED_MASKS = 8


def seating_problems(kit: Kit) -> Iterator[Refusal]:
    starts = kit.board.starts
    if len(starts) < kit.seats:
        yield refuse("N3", "too_few_starts", starts=len(starts), seats=kit.seats)
    cast = kit.cast
    for corner, count in Counter(each for each in cast.picks if each != ANY).items():
        rivals = {each.known_as: each.title for each in cast.picked if each and each.corner == corner}
        if corner not in CHARACTERS:
            yield refuse("N3", "unknown_pick", name=corner, hint=suggestion(corner, (ANY, *cast.known)))
        elif len(rivals) > 1:
            yield refuse("N3", "same_corner", who=tuple(rivals.values()), corner=character_name(corner))
        elif count > 1:
            yield refuse("N3", "picked_twice", who=cast.title(corner))
        elif corner not in starts:
            yield refuse("N3", "pick_has_no_start", who=cast.title(corner))
    for each in cast.everyone():
        if cast.partner_of(each) == each.corner:
            yield refuse("N18", "own_partner", who=each.title)
    yield from team_problems(kit.options.teams, kit.seats, "N10")
    for ability in cast.orphans:
        yield refuse("N18", "ability_of_nobody", name=ability.name)


def start(kit: Kit, memory: AnyMemory, chance: Chance) -> tuple[State, list[Event]]:
    board = kit.board
    faces = _deal(kit, chance)
    told: list[Event] = [events.Deal(tuple(map(format_hex, faces)))]
    characters = _seat_characters(kit, chance)
    players = tuple(Player(name, board.starts[name], board.termini[name]) for name in characters)
    for seat, player in enumerate(players):
        told.append(events.Character(seat, kit.cast.name(player.character), format_hex(player.at)))
    first = _roll_for_first(kit.seats, chance, told)
    view = View(
        players=players,
        walls=board.drawn_walls,
        face_down=board.mask(faces),
        bag=kit.options.walls,
        order=kit.turn_order(characters, first),
        turn=first,
        plays_left=kit.options.tiles_per_turn,
        memory=memory,
    )
    return State(view, faces), [*told, events.TurnStart(first, round=1)]


def imagine(kit: Kit, view: View, chance: Chance) -> State:
    """Put under the face-down tiles those of the box that the seat has not seen."""
    cells = [cell for cell in _cells_of(kit.board, view.face_down) if cell not in view.known]
    held = [tile for player in view.players for tile in player.hand]
    seen = _less([*view.played, *held, *view.known.values()], view.added)
    tile_set = kit.tile_set() or list(kit.tiles)
    sets = ceil(max(len(kit.board.spots), len(cells) + len(seen)) / len(tile_set))
    faces = dict(zip(cells, chance.shuffled_quickly(_less(tile_set * sets, seen), "imagine"), strict=False))
    return State(replace(view, known={}), faces | view.known) if view.known else State(view, faces)


def peeked_faces(kit: Kit, state: State) -> dict[Hex, str]:
    """The face-down tiles that somebody has seen."""
    cells = (cell for player in state.view.players for cell in kit.board.cells_of(player.peeked))
    return {cell: state.faces[cell] for cell in cells if cell in state.faces}


def with_box_of(kit: Kit, before: Kit, state: State) -> State:
    """The bag gains or loses the walls that the box does. New tiles come in when the rest are dealt again."""
    view, seen = state.view, peeked_faces(kit, state)
    if (bag := view.bag + kit.options.walls - before.options.walls) < 0:
        raise fault("lab-from-walls-built", count=before.options.walls - view.bag)
    if len(seen) == len(state.faces) and Counter(kit.tile_set()) - Counter(before.tile_set()):
        raise fault("lab-from-no-tile-left")
    faces = state.faces if kit.tile_set() or not before.tile_set() else seen
    return State(replace(view, bag=bag, face_down=kit.board.mask(faces)), faces)


_cells_of = lru_cache(REMEMBERED_MASKS)(Board.cells_of)


def _less(tiles: list[str], gone: Iterable[str]) -> list[str]:
    for tile in gone:
        if tile in tiles:
            tiles.remove(tile)
    return tiles


def _deal(kit: Kit, chance: Chance) -> dict[Hex, str]:
    """N2: whole sets while the spots last, then a random part of one."""
    spots, tile_set = kit.board.spots, kit.tile_set()
    if not tile_set:
        return {}
    sets, rest = divmod(len(spots), len(tile_set))
    part = chance.shuffled(tile_set, "deal")[:rest] if rest else []
    return dict(zip(spots, chance.shuffled(tile_set * sets + part, "deal"), strict=True))


def _seat_characters(kit: Kit, chance: Chance) -> list[str]:
    """N3: picks keep their seats, and the drawn characters fill the others clockwise."""
    picked = kit.cast.picks
    pool = chance.shuffled([name for name in kit.board.starts if name not in picked], "characters")
    if kit.seats % 2 == 0:
        wanted = {kit.cast.partners.get(name) for name in picked}
        partners = [name for name in pool if name in wanted]
        pairs = chance.shuffled([pair for pair in kit.cast.pairs() if set(pair) <= set(pool)], "characters")
        pool = list(dict.fromkeys(partners + [name for pair in pairs for name in pair] + pool))
    drawn = pool[: picked.count(ANY)]
    clockwise = (name for name in kit.board.starts if name in drawn)
    return [next(clockwise) if name == ANY else name for name in picked]


def _roll_for_first(seats: int, chance: Chance, told: list[Event]) -> int:
    """N4: the highest die starts, and those who tie roll again."""
    rolling = list(range(seats))
    while len(rolling) > 1:
        dice = [chance.die(f"first/{seat}") for seat in rolling]
        told.append(events.FirstRoll(tuple(rolling), tuple(dice)))
        rolling = [seat for seat, die in zip(rolling, dice, strict=True) if die == max(dice)]
    told.append(events.FirstPlayer(rolling[0]))
    return rolling[0]
