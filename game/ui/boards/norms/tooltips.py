"""What the board says: the prompt's advice, what a move would do, and what lies under the pointer."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import chain, islice

from pygame import Rect

from game.core.effects import Component
from game.core.hexes import Hex
from game.core.marks import PICTURE
from game.core.messages import Wording, say, sentences
from game.core.tasks import Act, Pick
from game.core.teams import team_name
from game.rules.norms import Norms
from game.rules.norms.actions import Action, ChooseCell, ChooseSeat, Move, Pass, Use, UseAbility, Wall
from game.rules.norms.board import GOAL
from game.rules.norms.state import Kind, View
from game.rules.norms.ways import steps_to_goal
from game.ui.boards.norms.gestures import Gestures, Plan
from game.ui.boards.norms.move_preview import detours, puts_a_wall
from game.ui.boards.norms.pieces import ABILITY, photo_of
from game.ui.context import Point
from game.ui.kit.widget import Tip
from game.ui.table.board import Explanation

MOST_KEPT_IN_SIGHT = 20
SUGGESTIONS: dict[type, str] = {Move: "move", Wall: "wall", ChooseCell: "cell", Pass: "pass"}


def component_of(game: Norms, view: View, seat: int, tile: str) -> Component:
    found = game.kit.ability(view, seat) if tile == ABILITY else game.kit.tiles.get(tile)
    return found or Component(name=tile)


def component_tip(game: Norms, component: Component) -> Tip:
    photo = game.setup.pictures.get(getattr(component, PICTURE, ""))
    return Tip(game.setup.component_name(component), game.words.effects(component.do), photo=photo)


def advice(gestures: Gestures) -> Wording:
    game, view, decision, held = gestures.game, gestures.view, gestures.decision, gestures.held
    if decision is None:
        return ""
    keys = gestures.table.by_keyboard
    if gestures.tile is not None:
        name = game.setup.component_name(component_of(game, view, view.seat, gestures.tile))
        key = "norms-advice-aim" if len(gestures.targets) > 1 else "norms-advice-play"
        return say(key, name=name, keys=keys)
    if decision.kind is not Kind.TURN:
        is_of_effect = decision.kind in (Kind.CHOOSE_CELL, Kind.CHOOSE_TILE)
        asked = decision.effect if is_of_effect else decision.kind.value
        if gestures.origin_of_wall:
            asked = "move_wall-to"
        if asked == "step_back" and decision.pawn != decision.seat:
            asked = "step_back-other"
        return say(f"norms-advice-{asked}", count=decision.count, who=game.setup.seat_name(decision.pawn))
    if held and (held.what != "wall" or gestures.sites):
        return say(f"norms-advice-holding-{held.what}")
    if Pass() in gestures.legal:
        return say("norms-advice-pass")
    kinds = set(map(type, gestures.legal))
    if not gestures.steps:
        return say("norms-advice-build", keys=keys) if gestures.sites else say("norms-advice-act")
    may_play = "tile" if Use in kinds else "ability" if UseAbility in kinds else "nothing"
    return say("norms-advice-turn", play=may_play, build=bool(gestures.sites), keys=keys)


def detour_words(game: Norms, view: View, added: dict[int, int]) -> tuple[Wording, ...]:
    return tuple(
        say(
            "norms-detour" if steps > 0 else "norms-shortcut",
            who=game.setup.seat_name(seat),
            count=abs(steps),
        )
        for seat, steps in added.items()
    )


def plan_tip(gestures: Gestures, plan: Plan) -> Tip | None:
    """What would follow from a legal plan."""
    game, view, decision = gestures.game, gestures.view, gestures.decision
    if puts_a_wall(gestures, plan.action):
        slowed = detour_words(game, view, detours(gestures, plan.cell))
        return Tip(body=say("ui-list", items=slowed) if slowed else say("norms-no-detour"))
    if plan.target is not None:
        return Tip(body=say("norms-against", who=game.setup.seat_name(plan.target)))
    if gestures.tile is not None:
        return component_tip(game, component_of(game, view, view.seat, gestures.tile))
    if decision is None or not gestures.moves_a_pawn:
        return None
    left = say("norms-steps-left", count=steps_to_goal(game.board, view.walls, plan.cell) or 0)
    turns = [say("norms-turns-tile")] if game.board.holds(view.face_down, plan.cell) else []
    if plan.cell in view.known:
        turns = [say("norms-turns-known", name=game.kit.tile_name(view.known[plan.cell]))]
    return Tip(body=sentences([left, *turns]))


def suggestion(game: Norms, view: View, action: Action) -> Wording:
    if isinstance(action, Move | Wall | ChooseCell | Pass):
        return say(f"norms-suggest-{SUGGESTIONS[type(action)]}")
    if isinstance(action, Pick):
        tile = view.players[view.script.holder].hand[action.option]
        return say("norms-suggest-tile", name=game.kit.tile_name(tile))
    assert not isinstance(action, Act)
    who = "" if action.target is None else game.setup.seat_name(action.target)
    if isinstance(action, ChooseSeat):
        return say("norms-suggest-seat", who=who)
    component = component_of(game, view, view.seat, action.tile if isinstance(action, Use) else ABILITY)
    key = "norms-suggest-aim" if who else "norms-suggest-play"
    return say(key, name=game.setup.component_name(component), who=who)


def pawn_tip(game: Norms, view: View, seat: int) -> Tip:
    player = view.players[seat]
    steps = game.steps_to_goal(view, seat) or 0
    facts = [say("norms-pawn-help", name=game.kit.character_name(view, seat), count=steps)]
    if (team := game.setup.team_of(seat)) is not None:
        names = tuple(game.setup.seat_name(each) for each in game.setup.team(seat))
        facts.append(say("core-team-members", team=team_name(team), who=names))
    owed = {"skips": player.skips, "extra-steps": player.extra_steps, "extra-walls": player.extra_walls}
    owed["extra-turns"] = player.extra_turns
    facts += [say(f"norms-owed-{key}", count=count) for key, count in owed.items() if count]
    return Tip(game.setup.seat_name(seat), sentences(facts), photo=photo_of(game, player.character))


def explanation(gestures: Gestures) -> Explanation | None:
    table, plan, cell = gestures.table, gestures.plan, gestures.cell
    if cell is None or gestures.place is None:
        return None
    anchor = table.camera.square_at(gestures.scene.ground.centre(cell), 1.9 if gestures.held else 1.2)
    if plan and plan.refusal:
        cause = _kept_in_sight(gestures, chain(*plan.ways_cut[:1], plan.refusal.highlight))
        return Explanation(table.refusal_tip(plan.refusal, gestures.holding), anchor, True, cause)
    tip = plan_tip(gestures, plan) if plan else _tip_of_thing(gestures, gestures.place, cell)
    if tip is None:
        return None
    lit = _kept_in_sight(gestures, () if gestures.building else gestures.steps)
    return Explanation(tip, anchor, gestures.holding or gestures.building, lit)


def _kept_in_sight(gestures: Gestures, others: Iterable[Hex]) -> tuple[Rect, ...]:
    """The goal, the pawns and a few other cells, which a callout should not hide."""
    cells = (GOAL, *(player.at for player in gestures.view.players), *islice(others, MOST_KEPT_IN_SIGHT))
    return tuple(gestures.table.camera.square_at(gestures.scene.ground.centre(cell), 1) for cell in cells)


def _tip_of_thing(gestures: Gestures, place: Point, cell: Hex) -> Tip | None:
    """A pawn's tip, or else a cell's, with what its arrow or its wall's face means."""
    game, view, scene = gestures.game, gestures.view, gestures.scene
    # The keys start each turn on one's own pawn, where a callout would only be in the way.
    if gestures.holding or (gestures.table.by_keyboard and gestures.is_on_own_pawn(place)):
        return None
    if (seat := scene.pawn_near(place, range(len(view.players)))) is not None:
        return pawn_tip(game, view, seat)
    tip = cell_tip(game, view, cell, scene.ground.holes)
    trace = next((each for each in scene.traces if each.cell == cell), None)
    if trace is None:
        return tip
    key = (
        "norms-trace-step"
        if trace.towards
        else "norms-trace-moved"
        if trace.was_moved
        else "norms-trace-wall"
    )
    meaning = say(key, who=game.setup.seat_name(trace.seat))
    return replace(tip, footer=meaning) if tip else Tip(body=meaning)


def _seen_tile_tip(game: Norms, view: View, cell: Hex, seats: list[int]) -> Tip:
    footer = say("norms-seen-by", who=tuple(game.setup.seat_name(seat) for seat in seats))
    if cell not in view.known:
        return Tip(say("norms-thing-tile"), say("norms-thing-tile-help"), "N9", footer=footer)
    tile = game.kit.tiles[view.known[cell]]
    title = say("norms-known-tile", name=game.setup.component_name(tile))
    photo = game.setup.pictures.get(tile.picture)
    return Tip(title, tile.description(game.words), "N9", footer=footer, photo=photo)


def cell_tip(game: Norms, view: View, cell: Hex, holes: list[Hex]) -> Tip | None:
    board = game.board
    if seats := [seat for seat, player in enumerate(view.players) if board.holds(player.peeked, cell)]:
        return _seen_tile_tip(game, view, cell, seats)
    things = (
        (cell == GOAL, "goal", "N10"),
        (board.holds(view.walls, cell), "wall", "N7"),
        (board.holds(view.face_down, cell), "tile", "N9"),
        (cell in holes, "hole", "N1"),
    )
    for is_here, key, rule in things:
        if is_here:
            return Tip(say(f"norms-thing-{key}"), say(f"norms-thing-{key}-help"), rule)
    for key, rule, cells in (("terminus", "N16", board.termini), ("start", "N3", board.starts)):
        for character in (name for name, at in cells.items() if at == cell):
            who = game.kit.cast.title(character)
            return Tip(say(f"norms-thing-{key}"), say(f"norms-thing-{key}-help", who=who), rule)
    return None
