"""Keeps neutrals on their routes while those are drawn and renamed."""

from dataclasses import replace

from game.core.names import plain
from game.ui.editor.skirmish.objects import NEUTRAL, ROUTE, does_any, neutral_of
from game.ui.editor.skirmish.plan import Figures, TablePlan


def rerouted(plan: TablePlan, changed: Figures) -> Figures:
    """The neutrals whose route has another name now, and the patrols that were waiting for a new one."""
    routes = [each for each in changed.values() if each.kind == ROUTE]
    known = {plain(each.name or ROUTE): each.id for each in plan.of_class(ROUTE)}
    found = {}
    for figure in plan.of_class(NEUTRAL) if routes else ():
        neutral = neutral_of(plan.game.book, figure)
        if neutral.route in known:
            route = changed.get(known[neutral.route])
        else:
            new = (each for each in routes if each.id not in plan.figures)
            route = next(new, None) if does_any(neutral, ("patrol",)) else None
        if route and figure.id not in changed and plain(name := route.name or ROUTE) != neutral.route:
            found[figure.id] = replace(figure, properties=figure.properties | {"route": name})
    return found
