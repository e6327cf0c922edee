"""How the shared engine runs the effects of Les Norms: whom they fall on, what they ask, when they lapse."""

from msgspec.structs import asdict, replace

from game.core import engine, tasks
from game.core.effects import CHOOSE, SHARED_EFFECTS
from game.core.events import Event
from game.core.hexes import Hex, parse_hex
from game.core.protocol import RESIGNED
from game.core.rulebook import Context
from game.core.tasks import Pick
from game.rules.norms import events
from game.rules.norms.actions import ChooseCell, ChooseSeat, Move, Wall
from game.rules.norms.asking import WHERE_IT_IS, ban_on, check_piece, event_cell, has_answer, subjects
from game.rules.norms.building import may_build
from game.rules.norms.draft import Draft
from game.rules.norms.effects import EFFECTS, is_put_off, lapse
from game.rules.norms.moving import may_land
from game.rules.norms.state import SEVERAL, Player, Script
from game.rules.norms.turn import TURN


class NormsEngine(engine.Engine[Draft, Script]):
    effects = EFFECTS
    script_type = Script

    def seat_to_move(self, draft: Draft) -> int:
        return draft.state.seat

    def phase(self, draft: Draft) -> tasks.Task:
        return TURN

    def owners(self, draft: Draft, script: Script) -> list[Context]:
        return [Context(seat) for seat in subjects(draft.kit, draft.state, script)]

    def end_turn(self, draft: Draft, seat: int, unit: str) -> None:
        draft.end_turn()

    def win_by_resignation(self, draft: Draft, winner: int) -> None:
        draft.win(winner, RESIGNED)

    def withdraw(self, draft: Draft, seat: int) -> None:
        """N10. The pawn is booked at its Terminus, where no wall may stand or shut it in anyway."""
        player = draft.state.players[seat]
        for tile in player.hand:
            draft.discard(tile)
        draft.change_player(seat, **asdict(Player(player.character, player.terminus, player.terminus)))
        if seat == draft.state.turn:
            draft.end_turn()

    def script_of(self, draft: Draft, rule: tasks.Script, event: Event) -> Script:
        script = Script(rule.seat, rule.cause, rule.effects, self._only_opponent(rule.seat))
        return replace(script, wall=event_cell(script, WHERE_IT_IS)) if script.context.event else script

    def handed_to(self, draft: Draft, script: Script, seat: int) -> Script:
        return script if seat == script.seat else replace(script, seat=seat, target=self._only_opponent(seat))

    def _only_opponent(self, seat: int) -> int | None:
        opponents = self.rules.opponents(seat)
        return opponents[0] if len(opponents) == 1 else None

    def asks(self, draft: Draft, script: Script) -> bool:
        if script.asks is None:
            return False
        is_answered = script.cell is not None or script.tile is not None or is_put_off(draft, script)
        return not is_answered and has_answer(draft.kit, draft.state, script)

    def is_banned(self, draft: Draft, script: Script) -> bool:
        """A question whose answers are forbidden is never asked."""
        return False

    def pick(self, draft: Draft, script: Script, option: int) -> None:
        if script.is_pick:
            super().pick(draft, script, option)
        else:
            self.answer(draft, script, Pick(option))

    def answer(
        self, draft: Draft, script: Script, action: ChooseSeat | ChooseCell | Move | Wall | Pick
    ) -> None:
        effect, *rest = script.effects
        if isinstance(action, ChooseSeat):
            draft.then(replace(script, target=action.target))
            draft.emit(events.Target(script.seat, action.target))
            return
        if isinstance(action, ChooseCell) and effect.effect == "move_wall" and script.origin is None:
            draft.then(replace(script, lifted=action.cell))
            return
        more = (replace(effect, count=effect.count - 1),) * (effect.count > 1)
        if "within" in effect.details:
            draft.set_off(replace(script, effects=tuple(rest), lifted=None))
            draft.set_off(replace(script, effects=more, lifted=None, is_reached=True))
        else:
            draft.set_off(replace(script, effects=(*more, *rest), lifted=None))
        if isinstance(action, Pick):
            answered = replace(script, tile=draft.state.players[script.holder].hand[action.option])
        else:
            answered = replace(script, cell=action.cell)
        draft.set_off(replace(answered, effects=(effect,)))

    def roll(self, draft: Draft, script: Script, faces: int) -> int:
        face = draft.chance.die(f"roll/{draft.state.round}/{script.seat}/{script.name}", faces)
        draft.emit(events.Roll(script.seat, face, faces))
        return face

    def run_first(self, draft: Draft, script: Script) -> None:
        """A shared effect has no function of this game's to tell that it is forbidden."""
        name = script.effect.effect
        may_ask = name == CHOOSE or (script.target is None and name in SHARED_EFFECTS)
        if may_ask and ban_on(draft.kit, draft.state, script):
            lapse(draft, script)
        else:
            super().run_first(draft, script)

    def run_effect(self, draft: Draft, script: Script) -> None:
        effect, seats = script.effect, subjects(draft.kit, draft.state, script)
        if effect.who in SEVERAL:
            draft.then(*map(script.aimed_at, seats))
            return
        aimed = _with_that(draft, script) if effect.which else script
        if seats and aimed and not _is_forbidden(draft, script):
            EFFECTS[effect.effect].run(draft, aimed)
        else:
            draft.emit(events.NoEffect(script.seat, effect.effect))


def _is_forbidden(draft: Draft, script: Script) -> bool:
    is_open = script.cell is None and script.tile is None
    return is_open and ban_on(draft.kit, draft.state, script) is not None and not is_put_off(draft, script)


def _with_that(draft: Draft, script: Script) -> Script | None:
    """The script with the event's own cell or tile for an answer. None if that has gone, or will not do."""
    name = script.effect.effect
    if name in ("give_tile", "steal_tile") and not script.gives_from_box:
        tile = script.that(EFFECTS[name].that)
        is_held = script.subject != script.seat and tile in draft.state.players[script.holder].hand
        return replace(script, tile=tile) if is_held else None
    if not script.takes_that_cell:
        return script
    cell = parse_hex(str(script.that_for(script.effect, EFFECTS[name].that)))
    is_fit = cell is not None and cell in draft.kit.board.bit and _suits(draft, script, cell)
    return replace(script, cell=cell) if is_fit else None


def _suits(draft: Draft, script: Script, cell: Hex) -> bool:
    kit, view, name = draft.kit, draft.state, script.effect.effect
    if name == "extra_wall":
        return may_build(kit.board, view, kit.board.bit[cell])
    if name in ("jump", "step_back"):
        return may_land(kit, view, script, cell)
    return check_piece(kit, view, script, cell) is None
