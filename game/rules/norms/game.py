"""Les Norms behind the protocol of all games, and what a window asks besides."""

from collections.abc import Mapping, Sequence
from typing import Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from game.core.box import Box, ComponentKind, SeatFiles, SheetRows
from game.core.chance import Chance
from game.core.effects import Component
from game.core.events import Event
from game.core.hexes import Hex
from game.core.memory import AnyMemory
from game.core.messages import Message, Refusal, Wording, say
from game.core.names import plain
from game.core.protocol import RESIGNED, Json, Outcome, Prompt
from game.core.ruled_game import RuledGame
from game.core.setup import Seat, Setup
from game.core.tasks import Act, Cause, Resign
from game.rules.norms import documents, judge, opening, ways
from game.rules.norms.actions import Action, Pass, Use, UseAbility, format_action, parse_action
from game.rules.norms.board import GOAL
from game.rules.norms.box import ANY, CHARACTERS, Ability, CharacterCard, NewCharacter, Options, SpecialTile
from game.rules.norms.draft import Draft
from game.rules.norms.engine import NormsEngine
from game.rules.norms.events import EVENTS
from game.rules.norms.kit import Kit
from game.rules.norms.layout import Layout
from game.rules.norms.playing import check_ability_ready, check_useful
from game.rules.norms.rulebook import VERBS, NormsRulebook
from game.rules.norms.state import Kind, Player, Script, State, View

AbilityStatus = Literal["ready", "used", "waiting", "off"]
STATUSES: dict[str, AbilityStatus] = {
    "ability_spent": "used",
    "abilities_off": "off",
    "odd_players": "off",
    "partner_absent": "off",
}


class Standing(Struct, frozen=True):
    """An ability is `waiting` when it may yet be used, and `off` when it cannot in this game."""

    seat: int
    name: Wording
    player: Player
    ability: Component | None
    ability_status: AbilityStatus
    ability_refusal: Refusal | None


class Decision(Struct, frozen=True):
    """`pawn` is the seat whose pawn is concerned, and `count` how many such decisions are due in a row.

    `effect`, `cause` and `component` say what asks for it, if anything does.
    """

    seat: int
    kind: Kind
    pawn: int
    count: int = 1
    effect: str | None = None
    cause: Cause | None = None
    component: Component | None = None


class Norms(RuledGame[State, View, Action]):
    box = Box(
        name="norms",
        fewest_seats=2,
        most_seats=len(CHARACTERS),
        options=Options,
        tile_classes=("floor", "goal", "spot", "wall", "start", "terminus"),
        components=(
            ComponentKind("tiles", SpecialTile, counted_by="tiles"),
            ComponentKind("abilities", Ability),
            ComponentKind("characters", NewCharacter),
        ),
        sheet=SheetRows(table="tiles", type=SpecialTile),
        shipped=("tiles/norms.toml", "characters/abilities.toml"),
        effects=NormsEngine.effects,
        event_types=EVENTS,
        own_counts=tuple(NormsRulebook.counts),
        own_verbs=VERBS,
        seat_files=SeatFiles("characters", CharacterCard, marker="character", plain_names=(ANY, *CHARACTERS)),
    )

    ending_rule = "N10"

    def __init__(self, setup: Setup) -> None:
        layout = Layout(setup.level)
        super().__init__(setup, NormsEngine(NormsRulebook(setup, layout.board)))
        self.board = layout.board
        self.kit = Kit(setup, self.board, self.rules)
        self._level_problems = layout.problems()
        self._tile_names = {plain(name): name for name in self.kit.tiles}

    def reseat(self, seats: tuple[Seat, ...]) -> None:
        super().reseat(seats)
        self.kit.setup = self.setup

    def problems(self) -> list[Refusal]:
        return [*self._level_problems, *opening.seating_problems(self.kit)]

    def warnings(self) -> list[Message]:
        may_open = any(rule.settings.get("goal_open") for rule in self.setup.rules)
        return [] if self.kit.options.goal_open or may_open else [say("norms-warning-goal-closed")]

    def names(self, kind: str) -> Mapping[str, Wording]:
        if kind == "effects":
            return {name: say(f"norms-value-{name}") for name in self.box.effects}
        if kind == "characters":
            return {each.known_as: each.title for each in self.kit.cast.everyone()}
        if kind == "abilities":
            own = (each.ability for each in self.kit.cast.everyone() if each.ability and each.ability.do)
            return {**super().names(kind), **{each.name: self.setup.component_name(each) for each in own}}
        return super().names(kind)

    def describe_level(self) -> Json:
        board = self.board
        return documents.encode_board(board) | {
            "characters": list(board.starts),
            "spots": documents.named(board.spots),
            "walls": documents.named(board.cells_of(board.drawn_walls)),
        }

    def start(self, chance: Chance) -> tuple[State, list[Event]]:
        state, events = opening.start(self.kit, self.rules.first_memory, chance)
        draft = Draft(self.engine, self.kit, state, chance)
        draft.events += events
        self.engine.settle(draft)
        return State(draft.state, draft.faces), draft.events

    def prompt(self, state: State) -> Prompt | Outcome:
        view = state.view
        if view.winner is None:
            return Prompt(view.seat, view.kind)
        if view.memory.resigned and self.rules.last_side(view.memory):
            return Outcome(view.winner, RESIGNED)
        return Outcome(view.winner, "goal" if view.players[view.winner].at == GOAL else "effect")

    def view(self, state: State, seat: int | None) -> View:
        view = state.view
        if seat is None or not (peeked := view.players[seat].peeked):
            return view
        cells = self.board.cells_of(peeked)
        return replace(view, known={cell: state.faces[cell] for cell in cells if cell in state.faces})

    def asked_seat(self, view: View) -> int | None:
        return view.seat if view.winner is None else None

    def passes(self, view: View) -> list[Action]:
        return [Pass()] if not view.agenda else []

    def asks_own_pick(self, view: View) -> bool:
        return view.winner is None and view.kind is Kind.CHOOSE_TILE

    def _allowed(self, view: View, seat: int) -> Sequence[Action]:
        """Only a whole turn can offer what is forbidden: any other question would have lapsed."""
        if not self.rules.banning or view.kind is not Kind.TURN:
            return self.own_choices(view)
        allowed = judge.unbanned(self.kit, view)
        if allowed and not isinstance(allowed[-1], Use | UseAbility):
            return allowed
        must_act = self.kit.is_banned(view, seat, "pass") and not all(why for _, why in self.acts(view))
        return allowed if must_act else [*allowed, Pass()]

    def _check_act(self, scene: View, seat: int, act: Act) -> Refusal | None:
        """One that would spend the turn on nothing is no way to pass."""
        if refusal := super()._check_act(scene, seat, act):
            return refusal
        rule = self.rules.actions[act.name]
        if not rule.ends_turn or len(rule.do) > 1:
            return None
        return check_useful(self.kit, scene, Script(seat, None, rule.do))

    def own_choices(self, view: View) -> list[Action]:
        return judge.choices(self.kit, view)

    def own_check(self, view: View, action: Action) -> Refusal | None:
        return judge.check(self.kit, view, action)

    def own_random_action(self, view: View, chance: Chance) -> Action:
        return judge.random_action(self.kit, view, chance)

    def apply(self, state: State, action: Action | Resign, chance: Chance) -> tuple[State, list[Event]]:
        draft = Draft(self.engine, self.kit, state, chance)
        self.engine.play(draft, action)
        return State(draft.state, draft.faces), draft.events

    def imagine(self, view: View, chance: Chance) -> State:
        return opening.imagine(self.kit, view, chance)

    def own_parse(self, text: str) -> Action:
        return parse_action(text, self._tile_names)

    def own_format(self, action: Action) -> str:
        return format_action(action)

    def own_encode(self, state: State) -> Json:
        return documents.encode(self.kit, state.view, state.faces)

    def own_encode_view(self, view: View) -> Json:
        return documents.encode(self.kit, view, view.known)

    def own_decode(self, document: Json, memory: AnyMemory) -> State:
        return documents.decode(self.engine, self.kit, document, memory)

    def redeal(self, state: State, chance: Chance) -> State:
        return self.imagine(replace(state.view, known=opening.peeked_faces(self.kit, state)), chance)

    def adopt(self, document: Json, before: Self) -> State:
        return opening.with_box_of(self.kit, before.kit, super().adopt(document, before))

    def check_position(self, state: State) -> Refusal | None:
        return documents.check_position(self.kit, state.view)

    def check_saved(self, state: State) -> Refusal | None:
        """No wall was ever built on a pawn, a tile or a landmark. The full check words what this finds."""
        board, view = self.board, state.view
        taken = board.reserved | view.face_down | board.mask(player.at for player in view.players)
        return self.check_position(state) if view.walls & ~board.drawn_walls & taken else None

    def walls(self, view: View) -> list[Hex]:
        return self.board.cells_of(view.walls)

    def pawns(self, view: View) -> list[int]:
        """The seats whose pawns are on the board."""
        gone = self.rules.gone(view.memory)
        return [seat for seat in range(self.kit.seats) if seat not in gone]

    def face_down(self, view: View) -> list[Hex]:
        return self.board.cells_of(view.face_down)

    def standing(self, view: View, seat: int) -> Standing:
        refusal = check_ability_ready(self.kit, view, seat) or self.rules.ban(view, seat, "ability")
        status = STATUSES.get(refusal.code, "waiting") if refusal else "ready"
        return Standing(
            seat,
            self.setup.seat_name(seat),
            view.players[seat],
            self.kit.ability(view, seat),
            status,
            refusal,
        )

    def decision(self, view: View) -> Decision | None:
        """What is being asked, or None once the game is over."""
        if view.winner is not None:
            return None
        if not view.agenda:
            return Decision(view.turn, view.kind, view.turn, view.steps_left or 1)
        script = view.script
        return Decision(
            seat=script.seat,
            kind=view.kind,
            pawn=script.subject,
            count=1 if view.kind is Kind.CHOOSE_SEAT else script.effect.count,
            effect=script.effect.effect,
            cause=script.cause,
            component=self.kit.component(view, script.seat, script.cause) if script.cause else None,
        )

    def steps_to_goal(self, view: View, seat: int, wall: Hex | None = None) -> int | None:
        """As things are, or with one more wall. None if that wall would shut the pawn in."""
        walls = self._walls_with(view, wall)
        return ways.steps_to_goal(self.board, walls, view.players[seat].at)

    def shortest_way(self, view: View, seat: int, wall: Hex | None = None) -> tuple[Hex, ...]:
        """From the pawn to the goal, both included. Empty if the extra wall would shut the pawn in."""
        walls = self._walls_with(view, wall)
        return ways.shortest_way(self.board, walls, view.players[seat].at)

    def _walls_with(self, view: View, cell: Hex | None) -> int:
        bit = None if cell is None else self.kit.board.bit.get(cell)
        return view.walls if bit is None else view.walls | 1 << bit
