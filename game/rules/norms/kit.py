"""One set-up, laid out for the rules to consult: the board, the options, the tiles and the abilities."""

from collections.abc import Iterable
from functools import cached_property
from itertools import chain
from operator import getitem

from game.core.effects import Component, Effect, all_effects
from game.core.house_rules import Rule, counts_read_by
from game.core.messages import Wording
from game.core.rulebook import AnyRulebook
from game.core.setup import Setup
from game.core.tasks import Cause
from game.rules.norms.actions import Action, Wall
from game.rules.norms.board import Board, bits_of
from game.rules.norms.box import Options, SpecialTile
from game.rules.norms.cast import Cast
from game.rules.norms.state import View

BYTE = 8


class _Byte(dict[int, list[Action]]):
    """The walls for each value of one byte of a mask, listed when that value is first met."""

    def __init__(self, walls: list[Wall | None]) -> None:
        self.walls = walls

    def __missing__(self, value: int) -> list[Action]:
        self[value] = [wall for bit in bits_of(value) if (wall := self.walls[bit])]
        return self[value]


class WallLister:
    def __init__(self, board: Board) -> None:
        walls = {bit: Wall(cell) for bit, cell in board.cell_of_bit.items()}
        firsts = range(0, board.size, BYTE)
        self._bytes = [_Byte([walls.get(bit) for bit in range(first, first + BYTE)]) for first in firsts]

    def walls_on(self, mask: int) -> list[Action]:
        walls: list[Action] = []
        for some in map(getitem, self._bytes, mask.to_bytes(len(self._bytes), "little")):
            walls += some
        return walls


def _looks_at_recent(setup: Setup, effects: tuple[Effect, ...]) -> bool:
    counts = chain(counts_read_by(effects), *(rule.counts_read() for rule in setup.rules))
    is_counted = any(name.endswith("move_steps") for name in counts)
    return is_counted or any(
        each.effect == "extend_move" or each.details.get("spare_new") for each in effects
    )


class Kit:
    def __init__(self, setup: Setup, board: Board, rules: AnyRulebook) -> None:
        self.setup = setup
        self.rules = rules
        self.board = board
        self.seats = len(setup.seats)
        self.opponents = [setup.opponents(seat) for seat in range(self.seats)]
        self.options = setup.options_as(Options)
        self.fixed_options = None if rules.setting else self.options
        """Where no standing rule sets any. The busiest checks try these before `options_of`."""
        self.tiles = setup.components_as("tiles", SpecialTile)
        self.cast = Cast(setup)
        self.abilities = self.cast.abilities
        self._aimed = [
            component.do
            for component in setup.all_components()
            if any(each.who == "opponent" for each in all_effects(component.do))
        ]
        holders: list[Component | Rule] = [*setup.all_components(), *setup.rules]
        effects = tuple(all_effects(effect for each in holders for effect in each.do))
        self.keeps_recent = _looks_at_recent(setup, effects)
        self.tells_opponents_apart = any(e.effect == "steal_tile" or "within" in e.details for e in effects)
        """Whether a tile that can be played on one opponent may be refused on another."""

    def options_of(self, view: View, seat: int) -> Options:
        """As the standing rules have them for that seat."""
        options: Options = self.rules.options(view, seat) if self.rules.setting else self.options
        return options

    def plays_left(self, view: View) -> int:
        """How many more tiles or abilities may be played in this turn."""
        more = self.options_of(view, view.turn).tiles_per_turn - self.options.tiles_per_turn
        return max(0, view.plays_left + more)

    def is_banned(self, view: View, seat: int, verb: str) -> bool:
        return bool(self.rules.banning) and self.rules.ban(view, seat, verb) is not None

    @cached_property
    def wall_lister(self) -> WallLister:
        return WallLister(self.board)

    def needs_opponent(self, component: Component) -> bool:
        return component.do in self._aimed

    def tile_set(self) -> list[str]:
        """N2: every special tile in the box."""
        return list(chain.from_iterable([name] * self.options.tiles.get(name, 0) for name in self.tiles))

    def ability(self, view: View, seat: int) -> Component | None:
        return self.abilities.get(view.players[seat].character)

    def component(self, view: View, seat: int, cause: Cause) -> Component | None:
        if cause.kind == "rule":
            rule = next((each for each in self.setup.rules if each.name == cause.name), None)
            return (
                Component(
                    name=rule.name,
                    label=rule.label or rule.name,
                    label_fr=rule.label_fr or rule.name_fr,
                    do=rule.do,
                )
                if rule
                else None
            )
        return self.tiles.get(cause.name) if cause.kind == "tile" else self.ability(view, seat)

    def character_name(self, view: View, seat: int) -> Wording:
        return self.cast.title(view.players[seat].character)

    def tile_name(self, name: str) -> Wording:
        return self.setup.component_name(self.tiles[name])

    def turn_order(self, characters: Iterable[str], first: int) -> tuple[int, ...]:
        """N4: the seats clockwise by start, from the first player."""
        seats = {character: seat for seat, character in enumerate(characters)}
        ring = [seats[character] for character in self.board.starts if character in seats]
        place = ring.index(first)
        return tuple(ring[place:] + ring[:place])
