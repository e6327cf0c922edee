"""N1: from a level to a board, and what keeps that board from being played."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice

from game.core.hexes import ORIGIN, Hex, format_hex, from_offset, subtract
from game.core.level import Level, Tile
from game.core.messages import Message, Refusal, refuse, say
from game.core.names import plain, suggestion
from game.rules.norms.board import Board
from game.rules.norms.box import CHARACTERS
from game.rules.norms.ways import cut_off

MOST_PROBLEMS = 30
MOST_CELLS_NAMED = 6
SHARING = ({"start", "terminus"},)
"""The only classes that may mark one cell together, floor aside."""


def character_name(character: str) -> Message:
    return say(f"norms-name-{character}")


class Layout:
    """A level's classed tiles, by class and axial cell. With no goal, `0,0` is the map's corner."""

    def __init__(self, level: Level) -> None:
        self.grid = level.grid
        goal = next((tile for tile in level.tiles if tile.kind == "goal"), None)
        origin = from_offset(self.grid, goal.col, goal.row) if goal else ORIGIN
        self.marked: dict[str, list[tuple[Hex, Tile]]] = defaultdict(list)
        for tile in level.tiles:
            cell = subtract(from_offset(self.grid, tile.col, tile.row), origin)
            self.marked[tile.kind].append((cell, tile))
        self.starts = self._by_character("start")
        self.termini = self._by_character("terminus")
        self.board = Board(
            cells=(cell for marks in self.marked.values() for cell, _ in marks),
            starts={character: cells[0] for character, cells in self.starts.items()},
            termini={character: cells[0] for character, cells in self.termini.items()},
            spots=self._cells("spot"),
            walls=self._cells("wall"),
            stagger_axis=self.grid.stagger_axis,
            goal_pixel=self.grid.centre(goal.col, goal.row) if goal else self.grid.centre(0, 0),
        )

    def problems(self) -> list[Refusal]:
        if self.grid.orientation != "hexagonal":
            return [refuse("N1", "not_hexagonal")]
        return list(islice(self._problems(), MOST_PROBLEMS))

    def _problems(self) -> Iterator[Refusal]:
        goals = self._cells("goal")
        if not goals:
            yield refuse("N1", "no_goal")
        if len(goals) > 1:
            yield _at_cells("N1", "several_goals", goals)
        yield from self._unknown_characters()
        yield from self._unmatched_starts()
        yield from self._overlaps()
        if len(goals) == 1:
            yield from self._dead_ends()

    def _cells(self, kind: str) -> list[Hex]:
        return sorted({cell for cell, _ in self.marked.get(kind, ())})

    def _by_character(self, kind: str) -> dict[str, list[Hex]]:
        found = defaultdict(set)
        for cell, tile in self.marked.get(kind, ()):
            found[plain(_character(tile))].add(cell)
        return {character: sorted(found[character]) for character in CHARACTERS if character in found}

    def _unknown_characters(self) -> Iterator[Refusal]:
        for kind in ("start", "terminus"):
            for cell, tile in self.marked.get(kind, ()):
                name = _character(tile)
                if not name:
                    yield _at_cells("N1", "no_character", [cell], kind=kind)
                elif plain(name) not in CHARACTERS:
                    hint = suggestion(name, CHARACTERS)
                    yield _at_cells("N1", "unknown_character", [cell], kind=kind, name=name, hint=hint)

    def _unmatched_starts(self) -> Iterator[Refusal]:
        for character in CHARACTERS:
            starts, termini = self.starts.get(character, []), self.termini.get(character, [])
            who = character_name(character)
            if len(starts) > 1:
                yield _at_cells("N1", "several_starts", starts, who=who)
            if len(termini) > 1:
                yield _at_cells("N1", "several_termini", termini, who=who)
            if starts and not termini:
                yield _at_cells("N1", "no_terminus", starts[:1], who=who)
            if termini and not starts:
                yield _at_cells("N1", "no_start", termini[:1], who=who)

    def _overlaps(self) -> Iterator[Refusal]:
        kinds = defaultdict(list)
        for kind in ("goal", "start", "terminus", "spot", "wall"):
            for cell in self._cells(kind):
                kinds[cell].append(kind)
        for cell, found in kinds.items():
            if len(found) > 1 and set(found) not in SHARING:
                yield _at_cells("N1", "two_classes", [cell], first=found[0], second=found[-1])
        starts = list(self.board.starts.values())
        for cell in sorted({cell for cell in starts if starts.count(cell) > 1}):
            yield _at_cells("N1", "shared_start", [cell])

    def _dead_ends(self) -> Iterator[Refusal]:
        board = self.board
        lost = cut_off(board, board.drawn_walls, board.reserved) & ~board.drawn_walls
        for kind, cells in (("start", board.starts), ("terminus", board.termini)):
            for character, cell in cells.items():
                if board.holds(lost, cell):
                    yield _at_cells("N8", "no_way", [cell], kind=kind, who=character_name(character))


def _character(tile: Tile) -> str:
    return str(tile.properties.get("character", "")).strip()


def _at_cells(rule: str, code: str, cells: list[Hex], **args: object) -> Refusal:
    named = [format_hex(cell) for cell in cells[:MOST_CELLS_NAMED]] + ["…"] * (len(cells) > MOST_CELLS_NAMED)
    return Refusal(rule, code, {"cells": tuple(named), **args}, tuple(cells))
