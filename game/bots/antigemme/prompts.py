"""How normal and hard answer every prompt but `activate`."""

from math import dist, fsum

from game.bots.antigemme.attacks import effects_worth
from game.bots.antigemme.house import whole
from game.bots.antigemme.stakes import Stakes
from game.bots.dice import likely_effects
from game.core.chance import Chance
from game.core.geometry import Point, kept, turned
from game.rules.antigemme import Field, Placer, ready_units
from game.rules.antigemme.gems import Gems
from game.rules.antigemme.state import COLUMN_IDS
from game.rules.skirmish.actions import Action, Call, Deploy, First, Order
from game.rules.skirmish.choices import deployment
from game.rules.skirmish.judge import choices
from game.rules.skirmish.moving import allowance
from game.rules.skirmish.state import other

BEARINGS = (0, 22, -22, 40, -40, 55, -55)
"""Where a unit may deploy round its column, in degrees from straight back."""
MARGIN = 3.0
JITTER = 5
"""Degrees either way, so that no two battles open alike."""


def answer(field: Field, chance: Chance, contest: bool = False) -> Action:
    """With `contest`, an army that deploys second picks the other's column."""
    task = field.state.agenda[0]
    match task.kind:
        case "deploy":
            return _deploy(field, chance, contest)
        case "first":
            return First(task.seat)
        case "take" | "drop":
            stakes, sign = Stakes(field), 1 if task.kind == "take" else -1
            selections = [each for each in choices(field) if isinstance(each, Gems)]
            return max(selections, key=lambda each: stakes.change(task.seat, each.gems, sign))
        case "target":
            orders = [each for each in choices(field) if isinstance(each, Order)]
            return max(orders, key=lambda order: _aim_worth(field, order.unit))
    return Call("done" if task.kind == "resolve" else "pass")


def _deploy(field: Field, chance: Chance, contest: bool) -> Action:
    """The dearest unit first, and all at one column: an army split in two is worn down by the puppets."""
    unit = max(chance.shuffled(ready_units(field), "unit"), key=lambda unit: _cost(field, unit))
    side = field.units[unit].side
    columns = chance.shuffled([column.at for column in field.state.columns], "column")
    if not columns:
        return deployment(field, unit)
    draws = {
        at: (_strength(field, side, at, columns), contest * _strength(field, other(side), at, columns))
        for at in columns
    }
    column = max(draws, key=draws.__getitem__)
    options, placer = field.options, Placer(field, unit)
    away = options.deploy_distance + options.column_base / 2 + max(field.units[unit].bases) + MARGIN
    jitter = chance.below(2 * JITTER + 1, "bearing") - JITTER
    offsets = [turned((0, away), 180 * side + bearing + jitter) for bearing in BEARINGS]
    spots = [kept(column[0] + dx, column[1] + dy) for dx, dy in offsets]
    for spot in spots:
        placement = placer.at(spot)
        if placement.refusal is None and placer.is_direct(placement.action, [column]):
            return placement.action
    return _by_the_best_way(placer, column, spots[0]) or Order("withdraw", unit)


def _by_the_best_way(placer: Placer[Field], column: Point, wish: Point) -> Deploy | None:
    """A place that leads to the column, unless another column is a turn's run nearer."""
    wanted, usual = placer.leading_to([column], wish), placer.automatic()
    if wanted is None or usual is None:
        return wanted or usual
    columns = [each.at for each in placer.field.state.columns]
    saved = placer.way(wanted.points[0], [column]) - placer.way(usual.points[0], columns)
    return usual if saved > allowance(placer.field, placer.unit.id, "run") else wanted


def _cost(field: Field, unit: str) -> int:
    return field.book.profile(unit).cost * len(field.units[unit].bases)


def _strength(field: Field, side: int, column: Point, columns: list[Point]) -> int:
    """The cost of a side's models that are nearer to that column than to another."""
    return sum(
        field.profile(model).cost
        for model in field.state.models
        if model.side == side and min(columns, key=lambda at: dist(at, model.at)) == column
    )


def _aim_worth(field: Field, name: str) -> float:
    """Of aiming the house rule that waits at a unit or a column."""
    script = field.state.script
    if name in COLUMN_IDS:
        columns = [column.at for column in field.state.columns]
        return _strength(field, script.seat, columns[COLUMN_IDS.index(name)], columns)
    stakes, target, who = Stakes(field), whole(field, name), script.effects[0].who
    aimed = [(share, effect) for share, effect in likely_effects(script.effects) if effect.who == who]
    return fsum(share * effects_worth(stakes, [effect], script.seat, name, target) for share, effect in aimed)
