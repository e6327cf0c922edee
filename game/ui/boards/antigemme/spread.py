"""What L'Anti Gemme adds to a battle whose rules come off: columns, zones, puppets, gems and elixir."""

from collections.abc import Iterator

from game.core.geometry import Point
from game.core.messages import Wording, say
from game.rules.antigemme import Field
from game.rules.antigemme.state import PUPPET, PUPPET_UNITS, Puppet, State
from game.rules.skirmish.game import AnySkirmish
from game.rules.skirmish.state import Model
from game.ui.boards.antigemme import pieces
from game.ui.boards.antigemme.scene import GEM_SPREAD, paint_zone
from game.ui.boards.skirmish.painter import Painter
from game.ui.boards.skirmish.spread import Battle
from game.ui.table.spread import Kind, Pile, Score, Spread

SPARE = 12
"""Of puppets, and of each kind of gem."""


class AntiGemmeBattle(Battle[Field]):
    def __init__(self, game: AnySkirmish, state: State) -> None:
        super().__init__(game, state)
        width = self.field.options.gem_marker
        self.gems = {
            kind: Kind(say(f"antigemme-gem-{kind}"), pieces.CARRIED[kind], width) for kind in pieces.GEMS
        }

    def paint_areas(self, painter: Painter) -> None:
        for index in self.field.standing_columns:
            paint_zone(painter, self.field.structures[index], self.field.options)

    def lying(self) -> Iterator[Pile]:
        yield from super().lying()
        for index in self.field.standing_columns:
            column = Kind(
                say("antigemme-column", column=index), pieces.COLUMN_PICTURE, self.field.options.column_base
            )
            yield Pile([column], self.field.state.columns[index].at)
        places: list[Point] = []
        for gem in self.field.state.gems:
            yield Pile([self.gems[gem.kind]], (gem.at[0] + GEM_SPREAD * places.count(gem.at), gem.at[1]))
            places.append(gem.at)

    def carried(self, unit: str) -> Iterator[Pile]:
        yield from (Pile([self.gems[kind]]) for kind in self.field.units[unit].gems)
        yield from super().carried(unit)

    def supply(self) -> Iterator[Pile]:
        profile = self.field.book.puppet
        puppet = Puppet("", PUPPET_UNITS[0], PUPPET, (0, 0), profile.base / 2, profile.health, 0)
        yield from (Pile([kind] * SPARE) for kind in (self.kind_of(puppet), *self.gems.values()))
        yield from super().supply()

    def scores(self) -> Iterator[Score]:
        state = self.field.state
        yield from super().scores()
        yield Score("elixir", say("antigemme-score-elixir"), state.elixir)
        for kind, count in zip(pieces.GEMS, state.released, strict=True):
            yield Score(f"{kind}_released", say(f"rulesoff-released-{kind}"), count)
        for index, column in enumerate(state.columns):
            yield Score(f"column{index}", say("antigemme-column", column=index), column.ps)

    def name_of(self, model: Model) -> Wording:
        return say("antigemme-puppet") if isinstance(model, Puppet) else super().name_of(model)


def spread(game: AnySkirmish, state: State) -> Spread:
    return AntiGemmeBattle(game, state).spread()
