"""Rough values of positions and cards, in tenths of a step of lead. No card is known by its name."""

from math import comb

from game.bots.arithmetic import expected
from game.rules.get import Cell, Get, State
from game.rules.get.judge import places_to_lay
from game.rules.get.state import Public
from game.rules.get.table import Table

GAME = 100_000.0
STEP = 10.0
CAUGHT = 15.0
DEAD_END = 18.0
EMPTY_HAND = 9.0
CARD_IN_HAND = 1.0
MISSED_TURN = 9.0
LIKELY_LAID = 0.7
"""The share of a step that a path card is worth while it is still in hand, in the head start."""

RED_CARD = 2.5
RESCUE_CARD = 9.0
EFFECT = 1.5
FITS = 2.0


def trophy_worth(game: Get) -> float:
    return STEP * (game.options.lead + 2)


class Stakes:
    """What winning or losing the game is worth to a seat, in trophies, if each later chase is even.

    A player who is two trophies up has little to gain from a gamble, and much to lose.
    """

    def __init__(self, game: Get, state: State, seat: int) -> None:
        ours, theirs = (max(game.options.trophies - state.trophies[each], 1) for each in (seat, 1 - seat))
        chases = ours + theirs - 1
        ways_to_win = sum(comb(chases, won) for won in range(ours, chases + 1))
        ways_that_a_trophy_decides = comb(chases - 1, ours - 1)
        self.win = (2**chases - ways_to_win) / ways_that_a_trophy_decides
        self.loss = -ways_to_win / ways_that_a_trophy_decides

    def average(self, worths: list[tuple[float, float]], decided: float) -> float:
        """Of (likelihood, worth) pairs, in trophies. A worth past `decided`, either way, ends the game."""
        if all(worth >= decided for _, worth in worths) or all(worth <= -decided for _, worth in worths):
            return expected(worths)
        return expected(
            (share, self.win if worth >= decided else self.loss if worth <= -decided else worth)
            for share, worth in worths
        )


def position_worth(game: Get, state: State, seat: int) -> float:
    if state.outcome:
        winner = state.outcome.winner
        return 0.0 if winner is None else GAME if winner == seat else -GAME
    other = 1 - seat
    worth = trophy_worth(game) * (state.trophies[seat] - state.trophies[other])
    worth += MISSED_TURN * (state.turns_to_miss[other] - state.turns_to_miss[seat])
    worth -= CARD_IN_HAND * len(state.hands[other])
    if not state.hands[other]:
        worth += EMPTY_HAND
    if state.path:
        worth += _worth_to_mr_u(game, state) * (1 if seat == state.mr_u else -1)
    return worth


def _worth_to_mr_u(game: Get, state: State) -> float:
    lead: float = state.lead
    to_go = max(game.options.lead - state.lead, 1)
    room = room_from(state.table, game.open_cells(state), {link.at for link in state.path}, to_go)
    if state.stage == "head_start":
        cards = [game.card(name) for name in state.hands[state.mr_u]]
        lead += LIKELY_LAID * min(room, sum(1 for card in cards if card.exits and card.is_for("u")))
    worth = STEP * (lead - game.options.lead / 2) - DEAD_END * (1 - room / to_go)
    return worth - CAUGHT if lead == 0 else worth


def room_from(table: Table, cells: list[Cell], taken: set[Cell], enough: int) -> int:
    """How many free cells can be reached from these, counting no further than `enough`."""
    reached, seen = list(cells), taken.union(cells)
    cols, rows, blocked = table.cols, table.rows, table.blocked
    for x, y in reached:
        if len(reached) >= enough:
            return enough
        for cell in ((x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)):
            if cell not in seen and 0 <= cell[0] < cols and 0 <= cell[1] < rows and cell not in blocked:
                seen.add(cell)
                reached.append(cell)
    return min(len(reached), enough)


def card_worth(game: Get, scene: Public, seat: int, name: str) -> float:
    card = game.card(name)
    if not card.is_for(scene.role_of(seat)):
        return 0.0
    if card.when == "rescue" and seat == scene.mr_u:
        return RESCUE_CARD
    if not card.exits:
        return RED_CARD
    cells, wanted = places_to_lay(game.kit, scene, seat)
    fits = bool(cells) and not wanted.isdisjoint(card.exits)
    return len(card.exits) / 2 + EFFECT * len(card.do) + FITS * fits
