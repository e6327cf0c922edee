"""The scenario that a level and its file declare, moment by moment. Another scenario may add to it."""

from collections.abc import Sequence
from typing import TypeVar

from msgspec.structs import replace

from game.core.geometry import Point
from game.rules.skirmish import events, neutrals, objectives, tokens
from game.rules.skirmish.actions import Order
from game.rules.skirmish.draft import Draft
from game.rules.skirmish.field import Field, Target
from game.rules.skirmish.scenario import Scenario
from game.rules.skirmish.state import NEUTRAL, Ending, Model

D = TypeVar("D", bound=Draft)


class DeclaredScenario(Scenario[D]):
    def begin(self, draft: D) -> None:
        """S5, S11."""
        if names := [each.name for each in draft.state.tokens if each.hidden]:
            shuffled = draft.chance.shuffled(names, "tokens")
            draft.change(tokens=tokens.with_hidden_names(draft.state.tokens, shuffled))
        if draft.options.handicap:
            draft.score(draft.options.handicap_seat, draft.options.handicap, "handicap")

    def start_turn(self, draft: D) -> None:
        if draft.state.neutrals:
            fresh = (
                replace(each, moved=False, done=False, attacked=False)
                for each in neutrals.living(draft.field)
            )
            draft.change(neutrals=tuple(fresh))

    def after_move(self, draft: D) -> None:
        """S7."""
        if draft.state.neutrals:
            draft.first(neutrals.Provoke())

    def attacked(self, draft: D, target: Target) -> None:
        if target.models and target.models[0].side == NEUTRAL:
            neutrals.change(draft, target.models[0].unit, attacked=True)

    def after_activation(self, draft: D, seat: int, unit: str) -> None:
        """S5, S7."""
        if draft.state.tokens:
            draft.then(tokens.TakeTokens(seat, unit))
        if draft.state.neutrals:
            draft.then(neutrals.NeutralsAct(seat, unit))

    def prolongs_turn(self, draft: D) -> bool:
        if is_late := any(not each.done for each in neutrals.living(draft.field)):
            draft.then(neutrals.NeutralsAct())
        return is_late

    def control(self, draft: D) -> None:
        """S4, S10."""
        if draft.state.zones:
            objectives.decide_holders(draft)
        objectives.score_objectives(draft, "each_turn")

    def obey(self, draft: D, seat: int, order: Order) -> None:
        """S9: the only order is to leave."""
        before, unit = draft.field, order.unit
        carried, followers = before.tokens_of(unit), before.followers_of(unit)
        gone = [*before.models_of(unit), *(model for each in followers for model in before.members(each.id))]
        draft.change(tokens=tuple(each for each in draft.state.tokens if each not in carried))
        draft.remove(*gone)
        draft.change_unit(unit, power=0, has_left=True)
        names = (*(each.name for each in carried), *(each.name for each in followers))
        draft.emit(events.Leave(seat, unit, tuple(model.id for model in gone), names, gone[0].at))
        objectives.note_deed(draft, before, "exit", seat, unit)

    def model_lost(self, draft: D, model: Model, seat: int | None) -> None:
        if not model.is_neutral and draft.field.tokens_of(model.unit):
            draft.then_once(
                tokens.DropTokens(draft.side_of(model.unit), model.unit, draft.spot_of(model.unit))
            )

    def unit_lost(self, draft: D, before: Field, unit: str, seat: int | None) -> None:
        """S10: no side kills its own, though an objective may count its losses."""
        if not draft.book.has_scenario:
            return
        owners = draft.book.side_of(draft.side_of(unit)) if unit in before.units else ()
        if owners:
            objectives.note_deed(draft, before, "kill", owners[0], unit)
        if seat is not None and seat not in owners:
            draft.emit(events.Kill(seat, unit, before.members(unit)[0].at))
            objectives.note_deed(draft, before, "kill", seat, unit)

    def dismiss(self, draft: D, models: Sequence[Model]) -> None:
        if models:
            draft.remove(*models)
            draft.emit(
                events.NeutralRemoved(models[0].unit, tuple(model.id for model in models), models[0].at)
            )

    def let_go(self, draft: D, unit: str, at: Point, why: events.Letting) -> None:
        tokens.drop(draft, unit, draft.field.tokens_of(unit), at)
        for follower in draft.field.followers_of(unit):
            neutrals.change(draft, follower.id, leader="")

    def damage(self, draft: D, structure: int, wounds: int, seat: int) -> None:
        """S6."""
        before, struck = draft.field, draft.field.structures[structure]
        if not wounds or not struck.health:
            return
        health, built = max(struck.health - wounds, 0), before.building(struck.id)
        draft.change_building(struck.id, health=health)
        draft.emit(events.StructureHit(seat, structure, built.name, struck.health - health, health))
        if health == 0:
            unit = draft.state.active.unit if draft.state.active else ""
            draft.emit(events.StructureFalls(seat, structure, built.name, struck.at))
            objectives.note_deed(draft, before, "destroy", seat, unit, (built.name, built.id))

    def ends_early(self, draft: D) -> bool:
        return objectives.is_decided(draft.field)

    def final_count(self, draft: D) -> Ending:
        """S11."""
        objectives.score_objectives(draft, "end")
        return objectives.ending_by_points(draft.field)
