"""States to and from JSON, and whether an edited one makes sense."""

from collections.abc import Iterable
from typing import Annotated, cast

from msgspec import UNSET, Meta, Struct, UnsetType, field
from msgspec.structs import replace

from game.core.documents import as_json, checked_seat, read_as
from game.core.effects import Effect
from game.core.engine import AnyEngine
from game.core.hexes import Hex, format_hex, parse_hex
from game.core.memory import AnyMemory
from game.core.messages import Refusal, fault, refuse
from game.core.names import find_name, suggestion
from game.core.protocol import Json
from game.core.tasks import Task
from game.rules.norms.asking import has_answer
from game.rules.norms.board import GOAL, Board
from game.rules.norms.building import enclosure, guarded_cells
from game.rules.norms.kit import Kit
from game.rules.norms.moving import turn_goes_on
from game.rules.norms.state import MOST_IN_BAG, MOST_OWED, NOTHING_RECENT, Player, Recent, Script, State, View
from game.rules.norms.turn import NEXT_TURN, NextTurn
from game.rules.norms.ways import cut_off

HIDDEN = "?"
MOST_ROUNDS = 10**15
Owed = Annotated[int, Meta(ge=0, le=MOST_OWED)]


class PlayerKeys(Struct):
    character: str
    at: str
    terminus: str | None = None
    hand: tuple[str, ...] = ()
    skips: Owed = 0
    peeked: tuple[str, ...] | UnsetType = UNSET


class PlayerInternal(Struct):
    extra_steps: Owed = 0
    extra_walls: Owed = 0
    abilities_used: Owed = 0
    extra_turns: Owed | UnsetType = UNSET


class RecentKeys(Struct, omit_defaults=True):
    steps: Owed = 0
    is_over: bool = False
    walls: tuple[str, ...] = ()
    last_walls: tuple[str, ...] = ()


class Internal(Struct):
    """What only house rules bring about is left out until they do."""

    first: int | None = None
    turn: int | None = None
    round: Annotated[int, Meta(ge=1, le=MOST_ROUNDS)] = 1
    plays_left: Annotated[int, Meta(ge=-MOST_OWED, le=MOST_OWED)] | None = None
    steps_left: Annotated[int, Meta(ge=0, le=2 * MOST_OWED)] | None = None
    agenda: tuple[Script | NextTurn, ...] = ()
    played: tuple[str, ...] = ()
    players: tuple[PlayerInternal, ...] = ()
    chain: Owed = 0
    recent: RecentKeys | UnsetType = UNSET
    added: tuple[str, ...] | UnsetType = UNSET


class Keys(Struct):
    """`cells`, `starts` and `termini` are left unread, since they are the level's."""

    players: tuple[PlayerKeys, ...]
    to_move: int | None = 0
    over: bool | None = None
    winner: int | None = None
    walls: tuple[str, ...] | None = None
    bag: Annotated[int, Meta(ge=0, le=MOST_IN_BAG)] | None = None
    tiles: dict[str, str] = field(default_factory=dict)
    internal: Internal | None = None


def named(cells: Iterable[Hex]) -> list[str]:
    return [format_hex(cell) for cell in cells]


def encode_board(board: Board) -> Json:
    return {
        "cells": named(board.cells),
        "starts": named(board.starts.values()),
        "termini": named(board.termini.values()),
    }


def encode(kit: Kit, view: View, faces: dict[Hex, str]) -> Json:
    """A tile that `faces` lacks is hidden."""
    board = kit.board
    players = [_player_keys(board, each, kit.cast.name(each.character)) for each in view.players]
    internal = Internal(
        first=view.order[0],
        turn=view.turn,
        round=view.round,
        plays_left=view.plays_left,
        steps_left=view.steps_left,
        agenda=cast(tuple[Script | NextTurn, ...], view.agenda),
        played=view.played,
        players=tuple(map(_player_internal, view.players)),
        chain=view.chain,
        recent=UNSET if view.recent == NOTHING_RECENT else _recent_keys(board, view.recent),
        added=view.added or UNSET,
    )
    return encode_board(board) | {
        "walls": named(board.cells_of(view.walls)),
        "bag": view.bag,
        "tiles": {format_hex(cell): faces.get(cell, HIDDEN) for cell in board.cells_of(view.face_down)},
        "players": as_json(players),
        "internal": as_json(internal),
    }


def _names_in(board: Board, mask: int) -> tuple[str, ...]:
    return tuple(named(board.cells_of(mask)))


def _player_keys(board: Board, player: Player, name: str) -> PlayerKeys:
    at, terminus = format_hex(player.at), format_hex(player.terminus)
    peeked = _names_in(board, player.peeked) if player.peeked else UNSET
    return PlayerKeys(name, at, terminus, player.hand, player.skips, peeked)


def _player_internal(player: Player) -> PlayerInternal:
    extra_turns = player.extra_turns or UNSET
    return PlayerInternal(player.extra_steps, player.extra_walls, player.abilities_used, extra_turns)


def _recent_keys(board: Board, recent: Recent) -> RecentKeys:
    walls, last_walls = _names_in(board, recent.walls), _names_in(board, recent.last_walls)
    return RecentKeys(recent.steps, recent.is_over, walls, last_walls)


def _recent(board: Board, keys: RecentKeys, walls: int) -> Recent:
    new, last = (_mask(board, cells, "recent") & walls for cells in (keys.walls, keys.last_walls))
    return Recent(keys.steps, keys.is_over, new, last)


def _mask(board: Board, cells: Iterable[str], key: str) -> int:
    return board.mask(_cell(board, cell, key) for cell in cells)


def _upgraded(document: Json) -> Json:
    """The first release's agenda held scripts alone, and `turn_ended` stood for the task after them."""
    match document:
        case {"internal": {"agenda": [dict(first), *_] as agenda} as internal} if "kind" not in first:
            tasks = [{"kind": "script", **each} for each in read_as(agenda, list[Json])]
            tasks += [as_json(NEXT_TURN)] * bool(internal.get("turn_ended"))
            return document | {"internal": {**internal, "agenda": tasks}}
    return document


def decode(engine: AnyEngine, kit: Kit, document: Json, memory: AnyMemory) -> State:
    board, keys = kit.board, read_as(_upgraded(document), Keys)
    internal = keys.internal or Internal()
    faces = {_cell(board, cell, "tiles"): _tile(kit, name, "tiles") for cell, name in keys.tiles.items()}
    face_down = board.mask(faces)
    players = _players(kit, keys.players, internal.players, face_down)
    if gone := engine.rules.gone(memory):
        players = tuple(
            replace(each, at=each.terminus) if seat in gone else each for seat, each in enumerate(players)
        )
    if not all(_is_on_the_table(kit, each.script) and not each.script.lifted for each in memory.coming):
        raise fault("core-position-coming")
    over = keys.winner is not None if keys.over is None else keys.over
    seat = checked_seat(keys.winner if over else keys.to_move, kit.seats, "winner" if over else "to_move")
    first = seat if internal.first is None else checked_seat(internal.first, kit.seats, "first")
    walls = [_cell(board, cell, "walls") for cell in keys.walls or ()]
    view = View(
        players=players,
        walls=board.drawn_walls if keys.walls is None else board.mask(walls),
        face_down=face_down,
        bag=kit.options.walls if keys.bag is None else keys.bag,
        order=kit.turn_order((player.character for player in players), first),
        turn=seat,
        plays_left=kit.options.tiles_per_turn,
        round=internal.round,
        played=tuple(_tile(kit, name, "played") for name in internal.played),
        winner=seat if over else None,
        memory=memory,
        added=tuple(_tile(kit, name, "added") for name in internal.added or ()),
    )
    return State(_resumed(engine, kit, view, internal), faces)


def _resumed(engine: AnyEngine, kit: Kit, fresh: View, internal: Internal) -> View:
    """The turn in progress, unless the public keys were edited so that it cannot go on."""
    if internal.turn is None:
        return fresh
    view = replace(
        fresh,
        turn=checked_seat(internal.turn, kit.seats, "turn"),
        plays_left=fresh.plays_left if internal.plays_left is None else internal.plays_left,
        steps_left=internal.steps_left,
        agenda=internal.agenda,
        recent=_recent(kit.board, internal.recent, fresh.walls) if internal.recent else NOTHING_RECENT,
    )
    if view.winner is not None:
        return replace(view, agenda=())
    scripts = view.agenda[:-1] if view.agenda[1:][-1:] == (NEXT_TURN,) else view.agenda
    if view.seat != fresh.turn or not all(_is_sound(engine, kit, view, task) for task in scripts):
        return fresh
    if view.agenda:
        script = view.script
        asks = engine.offered(view, script) if script.is_pick else has_answer(kit, view, script)
        return replace(view, chain=internal.chain) if asks else fresh
    return view if turn_goes_on(kit, view) else fresh


def _is_on_the_table(kit: Kit, script: Script) -> bool:
    """Whether the seats and cells that it names exist, and it has no answer yet."""
    if script.seat not in range(kit.seats) or script.cell is not None or script.tile is not None:
        return False
    has_cells = all(cell is None or cell in kit.board.bit for cell in (script.lifted, script.wall))
    return has_cells and script.target in (None, *(seat for seat in range(kit.seats) if seat != script.seat))


def _is_sound(engine: AnyEngine, kit: Kit, view: View, task: Task) -> bool:
    if not isinstance(task, Script) or not task.effects or not _is_on_the_table(kit, task):
        return False
    if task.lifted and (task is not view.agenda[0] or task.effect.effect != "move_wall"):
        return False
    if task.cause is None:
        # Walls that were put off add up, past what one effect may ask for.
        count = task.effect.count
        return 1 <= count <= MOST_OWED and task.effects == (Effect("extra_wall", count=count),)
    named = (each for each in kit.setup.all_components() if each.name == task.name)
    return engine.is_sound(task, [effect for each in named for effect in each.do])


def _players(
    kit: Kit, found: tuple[PlayerKeys, ...], more: tuple[PlayerInternal, ...], face_down: int
) -> tuple[Player, ...]:
    if len(found) != kit.seats:
        raise fault("norms-position-players", found=len(found), seats=kit.seats)
    more += (PlayerInternal(),) * kit.seats
    players = tuple(
        _player(kit, keys, internal, face_down) for keys, internal in zip(found, more, strict=False)
    )
    characters = [player.character for player in players]
    if twice := [name for name in characters if characters.count(name) > 1]:
        raise fault("norms-position-character-twice", name=twice[0])
    return players


def _player(kit: Kit, keys: PlayerKeys, internal: PlayerInternal, face_down: int) -> Player:
    board = kit.board
    corners = {name: corner for name, corner in kit.cast.corners.items() if corner in board.starts}
    character = corners.get(keys.character) or corners.get(find_name(keys.character, corners) or "")
    if character is None:
        hint = suggestion(keys.character, corners)
        raise fault("norms-position-character", name=keys.character, hint=hint)
    terminus = board.termini[character] if keys.terminus is None else _cell(board, keys.terminus, "terminus")
    if terminus not in board.termini.values():
        raise fault("norms-position-terminus", cell=format_hex(terminus))
    return Player(
        character=character,
        at=_cell(board, keys.at, "at"),
        terminus=terminus,
        hand=tuple(_tile(kit, name, "hand") for name in keys.hand),
        skips=keys.skips,
        extra_steps=internal.extra_steps,
        extra_walls=internal.extra_walls,
        abilities_used=internal.abilities_used,
        extra_turns=internal.extra_turns or 0,
        peeked=_mask(board, keys.peeked, "peeked") & face_down if keys.peeked else 0,
    )


def _cell(board: Board, text: str, key: str) -> Hex:
    cell = parse_hex(text)
    if cell is None or cell not in board.bit:
        raise fault("norms-position-cell", key=key, cell=text)
    return cell


def _tile(kit: Kit, spelling: str, key: str) -> str:
    if name := spelling if spelling in kit.tiles else find_name(spelling, kit.tiles):
        return name
    if spelling == HIDDEN:
        raise fault("norms-position-hidden-tile")
    raise fault("norms-position-tile", key=key, name=spelling, hint=suggestion(spelling, kit.tiles))


def check_position(kit: Kit, view: View) -> Refusal | None:
    board = kit.board
    for seat, player in enumerate(view.players):
        who, cell = kit.setup.seat_name(seat), format_hex(player.at)
        if board.holds(view.walls, player.at):
            return refuse("N7", "pawn_on_wall", (player.at,), who=who, cell=cell)
        if board.holds(view.face_down, player.at) and seat not in view.memory.resigned:
            return refuse("N9", "pawn_on_tile", (player.at,), who=who, cell=cell)
        if player.at == GOAL and view.winner != seat:
            return refuse("N10", "pawn_on_goal", (player.at,), who=who)
    misplaced = (
        ("N7", "wall_on_landmark", view.walls & board.reserved),
        ("N7", "wall_on_tile", view.walls & view.face_down),
        ("N2", "tile_on_goal", view.face_down & board.goal),
    )
    for rule, code, mask in misplaced:
        if cells := board.cells_of(mask):
            return refuse(rule, code, tuple(cells), cell=format_hex(cells[0]))
    if shut_in := cut_off(board, view.walls, guarded_cells(board, view)):
        return enclosure(kit, view, "shut_in", view.walls, shut_in)
    return None
