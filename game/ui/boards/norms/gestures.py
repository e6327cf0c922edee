"""What is held and where the mouse or the keys aim it, what would come of that, and playing it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from game.core import hexes
from game.core.hexes import Hex
from game.core.messages import Refusal
from game.core.tasks import Pick
from game.rules.norms import Norms
from game.rules.norms.actions import Action, ChooseCell, ChooseSeat, Move, Use, UseAbility, Wall
from game.rules.norms.game import Decision
from game.rules.norms.state import Kind, View
from game.ui.boards.norms.pieces import ABILITY, key_step
from game.ui.boards.norms.scene import Scene
from game.ui.context import Point
from game.ui.keys import Key
from game.ui.kit.widget import Widget
from game.ui.motion import QUICK, Tween
from game.ui.table.board import Table
from game.ui.table.cursor import Cursor

OFF_THE_EDGE = 0.01
"""Keeps the keyboard's cursor off the line between two cells, as it goes straight across staggered lines."""


@dataclass(frozen=True)
class Held:
    """A pawn, a wall, or the tile of that name, which may be ABILITY."""

    what: Literal["pawn", "wall", "tile"]
    tile: str = ""


PAWN, WALL = Held("pawn"), Held("wall")


@dataclass(frozen=True)
class Plan:
    """What letting go here would do. `target` is the opponent that it is aimed at."""

    action: Action
    cell: Hex
    refusal: Refusal | None
    target: int | None
    ways_cut: tuple[Sequence[Hex], ...]
    """The present ways to the goal of the pawns that it would shut in."""


class Gestures(Cursor):
    def __init__(self, table: Table, game: Norms, scene: Scene) -> None:
        super().__init__(table)
        self.game = game
        self.scene = scene
        self.held: Held | None = None
        self.rows: dict[int, Widget] = {}
        """The players' rows in the panel, which a tile can be dropped on."""
        self.plan: Plan | None = None
        self._take(scene.view)

    def _take(self, view: View) -> None:
        self.view = view
        is_asked = self.table.seat.can_act and not self.table.seat.choice
        self.decision: Decision | None = self.game.decision(view) if is_asked else None
        self.legal = self.table.seat.legal()
        self.steps = {each.cell for each in self.legal if isinstance(each, Move | ChooseCell)}
        self.sites = {each.cell for each in self.legal if isinstance(each, Wall)}
        self.origin_of_wall = view.script.origin if self._asks(Kind.CHOOSE_CELL) else None
        """The cell of the wall that is being moved."""
        if self.origin_of_wall:
            self.steps, self.sites = set(), self.steps
        self.plan = None
        self.hold(None)

    def show(self, view: View) -> None:
        self._take(view)
        if self.table.by_keyboard:
            self._aim_at_own_pawn()

    @property
    def cell(self) -> Hex | None:
        return None if self.place is None else hexes.cell_at(self.place, self.game.board.stagger_axis)

    @property
    def tile(self) -> str | None:
        """The name of the tile in the hand, which may be ABILITY."""
        return self.held.tile if self.held and self.held.what == "tile" else None

    @property
    def building(self) -> bool:
        """A wall that is owed needs no picking up."""
        return self.held == WALL or (
            self.held is None and (self._asks(Kind.WALL) or bool(self.origin_of_wall))
        )

    @property
    def moves_a_pawn(self) -> bool:
        """Whether the lit cells are places for a pawn, rather than walls or tiles to pick."""
        return self.decision is not None and self.decision.effect in (None, "jump", "step_back")

    @property
    def targets(self) -> list[int]:
        """The opponents that may be picked now."""
        if self.tile is not None:
            return [
                seat for seat in self.game.kit.opponents[self.view.seat] if self._play(seat) in self.legal
            ]
        return [each.target for each in self.legal if isinstance(each, ChooseSeat)]

    @property
    def tiles_on_offer(self) -> dict[str, Pick]:
        """Those of the hand that one is to be picked from."""
        hand = self.view.players[self.view.script.holder].hand if self._asks(Kind.CHOOSE_TILE) else ()
        return {name: Pick(hand.index(name)) for name in hand}

    def _asks(self, kind: Kind) -> bool:
        return self.decision is not None and self.decision.kind is kind

    def hold(self, held: Held | None) -> None:
        self.held = held
        self.scene.lifted = self.decision.pawn if self.decision and held == PAWN else None
        self._plan_at(self.place)

    def _plan_at(self, place: Point | None) -> None:
        self.place = place
        cell = self.cell
        action, target = self._action_at(place, cell) if place and cell and self.decision else (None, None)
        if action is None or cell is None:
            self.plan = None
        elif not (self.plan and (self.plan.action, self.plan.cell) == (action, cell)):
            refusal = self.table.seat.check(action)
            self.plan = Plan(action, cell, refusal, target, self._ways_cut(refusal))

    def _ways_cut(self, refusal: Refusal | None) -> tuple[Sequence[Hex], ...]:
        shut_in = refusal.args.get("pawns", ()) if refusal else ()
        seats = (seat for seat, player in enumerate(self.view.players) if player.character in shut_in)
        return tuple(self.game.shortest_way(self.view, seat) for seat in seats)

    def _action_at(self, place: Point, cell: Hex) -> tuple[Action | None, int | None]:
        assert self.decision is not None
        opponent = self.scene.pawn_near(place, self.game.kit.opponents[self.view.seat])
        if self.tile is not None:
            target = self._target_of_tile(opponent)
            return self._play(target), target
        if self._asks(Kind.CHOOSE_SEAT):
            return None if opponent is None else ChooseSeat(opponent), opponent
        if not self.scene.ground.area.collidepoint(place):
            return None, None
        if self.origin_of_wall:
            return None if cell == self.origin_of_wall else ChooseCell(cell), None
        if self.building:
            return Wall(cell), None
        at_home = cell == self.view.players[self.decision.pawn].at
        if (self.held == PAWN and not at_home) or cell in self.steps:
            return ChooseCell(cell) if self._asks(Kind.CHOOSE_CELL) else Move(cell), None
        return None, None

    def _target_of_tile(self, opponent: int | None) -> int | None:
        targets = self.targets
        if len(targets) == 1:
            return targets[0]
        return opponent if targets else None

    def _play(self, target: int | None) -> Action:
        assert self.tile is not None
        return UseAbility(target) if self.tile == ABILITY else Use(self.tile, target)

    def aimed_at(self, seat: int) -> Action:
        """The action that picks an opponent, with the held tile or as the decision asks."""
        return ChooseSeat(seat) if self.tile is None else self._play(seat)

    def is_on_own_pawn(self, place: Point) -> bool:
        if self.decision is None or not self.moves_a_pawn or self._asks(Kind.CHOOSE_SEAT):
            return False
        at = self.view.players[self.decision.pawn].at
        return hexes.cell_at(place, self.game.board.stagger_axis) == at

    # Picking up and letting go

    @property
    def holding(self) -> bool:
        return self.held is not None

    @property
    def invites_a_press(self) -> bool:
        plan, place = self.plan, self.place
        if plan:
            return plan.refusal is None
        return place is not None and self.is_on_own_pawn(place)

    def pick_up(self, held: Held) -> None:
        if self.table.by_keyboard and not self.steered:
            self._aim_at_own_pawn()
        self.hold(held)
        self.table.sound("pick")
        self.table.refresh()

    def aim(self, place: Point | None) -> None:
        super().aim(place)
        self._plan_at(place)
        self._peek()

    def _peek(self) -> None:
        """Where hands lie face down, a tile that has been seen shows only under the pointer."""
        hands, peeking = self.table.seat.hands, self.cell in self.view.known
        self.scene.pointed_at = self.cell
        if hands.must_peek and hands.peeking != peeking:
            hands.peeking = peeking
            self.table.refresh()

    def grab(self, place: Point) -> None:
        cell = hexes.cell_at(place, self.game.board.stagger_axis)
        if self.is_on_own_pawn(place):
            self.pick_up(PAWN)
        elif self.decision and self.decision.effect == "move_wall" and cell in self.steps:
            # Picking the wall is an action of its own, which a drag plays as it starts.
            self.table.play(ChooseCell(cell))
            self.pick_up(WALL)

    def drop(self, place: Point | None) -> None:
        self._plan_at(place)
        plan, lifted = self.plan, self.scene.lifted
        action = plan.action if plan else None
        for seat in self.targets if place is None else ():
            if self.rows[seat].rect.collidepoint(self.table.pointer):
                action = self.aimed_at(seat)
        self.cancel()
        if lifted is not None and place and not self.table.by_keyboard:
            self.scene.let_go_at = place
        played = action is not None and self.table.play(action)
        if not played and lifted is not None and place:
            self.scene.glides.add(lifted, (place, self.scene.resting_place(lifted)), Tween(QUICK))
        self.scene.let_go_at = None

    def click(self, place: Point) -> None:
        self._plan_at(place)
        if self.plan:
            self.table.play(self.plan.action)

    def cancel(self) -> bool:
        was_holding = self.holding
        if was_holding:
            self.hold(None)
            self.table.refresh()
        return was_holding

    # Keys

    def _aim_at_own_pawn(self) -> None:
        """Or at the wall that is being moved."""
        if self.decision:
            cell = self.origin_of_wall or self.view.players[self.decision.pawn].at
            self.move_to(self.scene.ground.centre(cell), (OFF_THE_EDGE, OFF_THE_EDGE))

    def origin(self) -> Point:
        if not self.steered:
            self._aim_at_own_pawn()
        return self.place or (0, 0)

    def stride(self, key: Key) -> Point:
        return key_step(self.scene.ground.axis)

    def landing(self, place: Point, by: Point) -> Point | None:
        """The cursor stays on the board, and slides along a slanting edge."""
        (x, y), slides = place, (0, 1 / 2, -1 / 2)
        places = ((x + slide * bool(by[1]), y + slide * bool(by[0])) for slide in slides)
        return next(filter(self.scene.ground.has_cell_at, places), None)

    def confirm(self) -> None:
        if not self.steered and not (self.holding and self.place):
            self._aim_at_own_pawn()
        if self.cell is None:
            return
        place = self.scene.ground.centre(self.cell)
        if self.holding:
            self.drop(place)
        elif self.is_on_own_pawn(place):
            self.pick_up(PAWN)
        else:
            self.click(place)

    def shortcut(self, key: Key) -> bool:
        if self.decision is None:
            return True
        if offered := list(self.tiles_on_offer.values()):
            picks = {str(number): pick for number, pick in enumerate(offered, start=1)}
            return key.name in picks and self.table.play(picks[key.name])
        hand = dict.fromkeys(self.view.players[self.view.seat].hand)
        by_key = {str(number): Held("tile", tile) for number, tile in enumerate(hand, start=1)}
        by_key |= {"w": WALL, "a": Held("tile", ABILITY)}
        if key.name in by_key:
            self.pick_up(by_key[key.name])
        return key.name in by_key
