"""Small battles in the window, and a person who plays them by mouse."""

from math import dist

from game.core.match import Match
from game.rules.antigemme import abilities, ready_units
from game.rules.antigemme.gems import selections
from game.ui.boards.skirmish import tooltips
from game.ui.context import CONTEXT
from tests.rules.antigemme.tables import position, rules

SPARE = {"wardens": [(10, 110)], "reavers": [(10, 10)], "hounds": [(110, 10)]}
"""Units out of the way, which keep the turn from ending."""


def battle(units, puppets=(), options=None, **keys):
    return Match.from_position(rules(**options or {}), 1, position(SPARE | units, puppets, **keys))


def field_of(player):
    return player.match.game.field(player.match.state)


def places(player, unit):
    return [model.at for model in field_of(player).models_of(unit)]


def verbs(player):
    return [action.split()[0] for action in player.actions]


def drag(player, start, end, drop=True):
    player.drag(player.on_board(start), player.on_board(end), drop)
    player.tick()


def alt_drag(player, start, end, modifier="alt"):
    with player.holding(modifier):
        drag(player, start, end)


def click(player, *spots):
    for spot in spots:
        player.click(spot if isinstance(spot, str) else player.on_board(spot))
        player.tick()


def hover(player, spot):
    player.move(player.on_board(spot))


def summary(player):
    """The words of the callout beside a gesture."""
    found = tooltips.summary_of(player.table.board.gestures)
    parts = (found.headline, found.aside, *(line for _, line in found.lines))
    return [CONTEXT.texts.plain(part).replace("\u00a0", " ") for part in parts if part]


def play_by_mouse(player):
    """Answer the prompt: strike or shoot if it can be done, and otherwise make for the nearest puppet."""
    field, task = field_of(player), player.match.state.agenda[0]
    if task.kind == "deploy":
        click(player, "deploy-army", "confirm")
    elif task.kind == "first":
        click(player, f"first-{task.seat}")
    elif task.kind in ("take", "drop"):
        gems = selections(field, task)[0].gems
        click(player, f"gems-{gems.count('light')}-{gems.count('dark')}")
    else:
        _activate(player, field, ready_units(field)[0])


def _activate(player, field, unit):
    before, able, leader = player.match.cursor, abilities(field, unit), field.models_of(unit)[0]
    click(player, f"unit-{unit}")
    aims = [field.shapes_of(field.target(attack.target, unit))[0].centre for attack in able.attacks]
    if player.find("strike"):
        click(player, "strike")
    elif aims and able.attacks[0].kind == "shoot":
        click(player, aims[0])
    elif "run" in able.moves:
        goals = [model.at for model in field.state.models if model.side != leader.side] or [(50, 50)]
        goal = min(goals, key=lambda at: dist(at, leader.at))
        for reach in (2 * field.move_of(unit), field.move_of(unit)):
            share = min(1, reach / dist(goal, leader.at))
            if player.match.cursor == before:
                drag(player, leader.at, [a + (b - a) * share for a, b in zip(leader.at, goal, strict=True)])
    if player.match.cursor == before:
        click(player, f"unit-{unit}", "end")
    player.tick()
