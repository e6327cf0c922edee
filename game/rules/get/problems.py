"""Whether a set-up can be played, and whether an edited position makes sense."""

from itertools import pairwise

from game.core.level import Level
from game.core.messages import Refusal, refuse
from game.rules.get.documents import MOST_CARDS
from game.rules.get.kit import Kit
from game.rules.get.options import SEATS
from game.rules.get.path import open_exits
from game.rules.get.state import Link, State
from game.rules.get.table import MOST_CELLS, Cell, Table, format_cell, longest_path


def problems(kit: Kit, level: Level, table: Table) -> list[Refusal]:
    found = (_check_level(kit, level, table), _check_deck(kit))
    return [each for each in found if each]


def _check_level(kit: Kit, level: Level, table: Table) -> Refusal | None:
    if level.grid.orientation != "orthogonal":
        return refuse("G2", "not_square")
    if refusal := _check_table(table):
        return refusal
    needed = kit.options.lead + 1
    longest = longest_path(table, needed)
    if longest < needed:
        return refuse("G10", "no_room", longest=longest, needed=needed)
    return None


def _check_table(table: Table) -> Refusal | None:
    if table.cols * table.rows > MOST_CELLS:
        return refuse("G2", "table_too_large", cells=table.cols * table.rows, most=MOST_CELLS)
    if table.free_count == 0:
        return refuse("G2", "no_free_cell")
    return None


def _check_deck(kit: Kit) -> Refusal | None:
    count, needed = kit.deck_list.total(), kit.options.hand_size * len(SEATS)
    if count < needed:
        return refuse("G1", "deck_too_small", count=count, needed=needed)
    if count > MOST_CARDS:
        return refuse("G1", "deck_too_large", count=count, most=MOST_CARDS)
    return None


def has_two_winners(kit: Kit, state: State) -> bool:
    """A standing rule that lowers the goal can bring that about in play."""
    return not kit.sets_trophies and min(state.trophies) >= kit.options.trophies


def check_position(kit: Kit, state: State) -> Refusal | None:
    if has_two_winners(kit, state):
        return refuse("G13", "two_winners")
    if refusal := _check_table(state.table) or check_path(kit, state):
        return refusal
    for before, link in pairwise(state.path):
        if refusal := _check_link(kit, before, link):
            return refusal
    return None


def check_path(kit: Kit, state: State) -> Refusal | None:
    """Whether it is a row of path cards on the table at all, wherever their exits point."""
    if refusal := _check_cells(state):
        return refusal
    if state.path and state.path[0].cover:
        return refuse("G8", "start_covered")
    for link in state.path[1:]:
        if any(not kit.cards[name].exits for name in (link.card, link.cover) if name):
            return refuse("G3", "red_on_path", cell=format_cell(link.at))
        if link.heading is None:
            return refuse("G5", "path_broken", cell=format_cell(link.at))
    return None


def _check_cells(state: State) -> Refusal | None:
    seen: set[Cell] = set()
    for link in state.path:
        if not state.table.is_free(link.at):
            return refuse("G2", "path_off_table", cell=format_cell(link.at))
        if link.at in seen:
            return refuse("G5", "path_repeats", cell=format_cell(link.at))
        seen.add(link.at)
    return None


def _check_link(kit: Kit, before: Link, link: Link) -> Refusal | None:
    cell = format_cell(link.at)
    if link.heading not in open_exits(kit, before):
        return refuse("G5", "path_broken", cell=cell)
    if link.cover and before.cover is None and before.heading is not None:
        return refuse("G8", "cover_skips", cell=cell)
    if not open_exits(kit, link):
        return refuse("G8", "cover_misfits", cell=cell)
    return None
