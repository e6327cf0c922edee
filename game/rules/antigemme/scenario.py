"""L'Anti Gemme, moment by moment, and what its house rules can do and count."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from game.core.chance import Chance
from game.core.effects import Effect, Effects
from game.core.geometry import Point
from game.rules.antigemme import events, gems, places, puppets, scoring
from game.rules.antigemme.field import ELIXIR, Draft, Field
from game.rules.antigemme.state import Puppet
from game.rules.skirmish import effects, engine, rulebook
from game.rules.skirmish.actions import EXAMPLES, NOTATION, Notation, Order
from game.rules.skirmish.armies import SEAT, SIGNED
from game.rules.skirmish.declared import DeclaredScenario
from game.rules.skirmish.effects import Casting, on_a_unit
from game.rules.skirmish.events import Letting
from game.rules.skirmish.objectives import score_objectives
from game.rules.skirmish.state import Ending, Model

OWN_EXAMPLES = {
    "elixir": "elixir wardens",
    "take": "take wardens light dark",
    "drop": "drop wardens light dark",
    "give": "give wardens light dark",
    "damage": "damage column0 1",
}


class AntiGemmeScenario(DeclaredScenario[Draft]):
    notation = Notation(EXAMPLES | OWN_EXAMPLES, (*NOTATION.readers, gems.read_action))
    attack_event = events.Attack

    def start_turn(self, draft: Draft) -> None:
        """A6."""
        columns = tuple(replace(column, acted=False, waits=0) for column in draft.state.columns)
        draft.change(columns=columns, struck=())
        super().start_turn(draft)
        draft.bred = [
            index for index in draft.field.standing_columns if places.roll_for_puppets(draft, index)
        ]

    def after_tactical_roll(self, draft: Draft, scores: Sequence[int]) -> None:
        """A8."""
        for index in draft.bred:
            if draft.field.fighters_in_zone(index):
                puppets.roll_for_column(draft, index, scores)

    def after_move(self, draft: Draft) -> None:
        """A7: puppets react before anything else that is waiting."""
        super().after_move(draft)
        draft.first(puppets.Wake())

    def after_activation(self, draft: Draft, seat: int, unit: str) -> None:
        """A12."""
        draft.then(gems.Take(seat, unit))
        super().after_activation(draft, seat, unit)

    def between_activations(self, draft: Draft) -> None:
        draft.then(puppets.Columns())

    def prolongs_turn(self, draft: Draft) -> bool:
        """A8: the turn may have had fewer activations than a column was waiting for."""
        if is_late := any(column.waits > draft.state.activations for column in draft.state.columns):
            draft.change(columns=tuple(replace(column, waits=0) for column in draft.state.columns))
        return is_late or super().prolongs_turn(draft)

    def control(self, draft: Draft) -> None:
        """A10, A14, A15."""
        for index in range(len(draft.state.columns)):
            places.go_home(draft, index)
        places.vanish_if_all_fell(draft)
        scoring.gain_elixir(draft)
        super().control(draft)

    def obey(self, draft: Draft, seat: int, order: Order) -> None:
        """B13."""
        if order.kind != ELIXIR:
            super().obey(draft, seat, order)
            draft.change_unit(order.unit, gems=())
            return
        scoring.change_elixir(draft, seat, -draft.field.for_unit(order.unit).options.elixir_cost, order.unit)

    def model_lost(self, draft: Draft, model: Model, seat: int | None) -> None:
        """A11, A12."""
        if isinstance(model, Puppet):
            gems.release_gem(draft, model, seat)
        elif not model.is_neutral:
            draft.then_once(gems.Drop(draft.side_of(model.unit), model.unit, draft.spot_of(model.unit)))
            super().model_lost(draft, model, seat)

    def dismiss(self, draft: Draft, models: Sequence[Model]) -> None:
        super().dismiss(draft, [each for each in models if not isinstance(each, Puppet)])
        for puppet in models:
            if isinstance(puppet, Puppet):
                places.vanish(draft, puppet, "effect")

    def let_go(self, draft: Draft, unit: str, at: Point, why: Letting) -> None:
        gems.drop(draft, unit, draft.field.units[unit].gems, at, why)
        super().let_go(draft, unit, at, why)

    def damage(self, draft: Draft, structure: int, wounds: int, seat: int) -> None:
        """A5, A13."""
        if structure >= len(draft.state.columns):
            super().damage(draft, structure, wounds, seat)
            return
        active = draft.state.active
        field = draft.field.for_seat(seat, active.unit if active else "")
        column, missing = draft.state.columns[structure], field.pairs_to_unlock()
        if not wounds or not column.ps:
            return
        least = 0
        if missing:
            least = 1 if field.options.locked_takes_damage else column.ps
        ps = max(column.ps - wounds, least)
        draft.change_column(structure, ps=ps)
        held = missing > 0 and column.ps - wounds < least
        draft.emit(events.Damage(seat, structure, column.ps - ps, ps, held, missing))
        if ps == 0:
            draft.emit(events.ColumnFalls(seat, structure, column.at))
            scoring.score_column(draft, seat)

    def final_count(self, draft: Draft) -> Ending:
        """A16."""
        score_objectives(draft, "end")
        return scoring.final_count(draft)


GEM_COUNTS = ("pairs", "gems", "unit_gems")
EFFECTS = Effects(engine.SkirmishEngine.effects)
for name, kind in engine.SkirmishEngine.effects.items():
    if set(effects.LOSSES) <= set(kind.changes):
        EFFECTS[name] = replace(kind, changes=(*kind.changes, *GEM_COUNTS, "puppets"))


@EFFECTS.add(SEAT, SIGNED, changes=("elixir",))
def elixir(casting: Casting[Draft], effect: Effect) -> None:
    for seat in casting.seats_for(effect):
        scoring.change_elixir(casting.draft, seat, effect.count)


@EFFECTS.add(that=("column",), changes=("puppets",))
def appear(casting: Casting[Draft], effect: Effect) -> None:
    """At the column that a house rule falls on, or the one nearest to a spell's caster."""
    places.appear(casting.draft, casting.target.structure, effect.count)


@on_a_unit(EFFECTS, changes=("unit", *GEM_COUNTS))
def drop_gems(casting: Casting[Draft], effect: Effect) -> None:
    if unit := casting.unit:
        draft = casting.draft
        draft.then(gems.Drop(draft.side_of(unit), unit, draft.spot_of(unit), effect.count))


@on_a_unit(EFFECTS, ("target",), changes=("unit", *GEM_COUNTS))
def give_gems(casting: Casting[Draft], effect: Effect) -> None:
    """The unit in hand gives them to the one that the effect falls on."""
    giver, draft = casting.script.unit, casting.draft
    draft.then(gems.Give(draft.side_of(giver), giver, casting.target.unit, effect.count))


COUNTS: dict[str, Callable[[Field, int], int]] = {
    **rulebook.COUNTS,
    "elixir": lambda field, seat: field.state.elixir[seat],
    "pairs": lambda field, seat: field.pairs_held(seat),
    "gems": lambda field, seat: len(field.gems_held(seat)),
    "columns": lambda field, seat: len(field.standing_columns),
    "puppets": lambda field, seat: sum(isinstance(model, Puppet) for model in field.state.models),
}
UNIT_COUNTS: dict[str, Callable[[Field, str], int]] = {
    **rulebook.UNIT_COUNTS,
    "unit_gems": lambda field, unit: len(field.units[unit].gems) if unit in field.units else 0,
}
VERBS = rulebook.VERBS | dict.fromkeys(("elixir", "take"), "")


class AntiGemmeRulebook(rulebook.SkirmishRulebook):
    counts = COUNTS
    unit_counts = UNIT_COUNTS


class AntiGemmeEngine(engine.SkirmishEngine):
    effects = EFFECTS


def trial_draft(field: Field) -> Draft:
    """For a bot to try things on. Its dice are none of the game's."""
    return Draft(AntiGemmeEngine(AntiGemmeRulebook(field.book)), AntiGemmeScenario(), field, Chance(0))
