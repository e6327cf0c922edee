"""Combat from the players' own book (B14): the table asks for results, and runs the scenario on them.

Any party to a fight may be wounded, since in other books the defender strikes back.
"""

from collections.abc import Sequence

from msgspec import field as struct_field

from game.core.messages import Refusal, refuse
from game.rules.skirmish import events
from game.rules.skirmish.actions import Action, Call, Entry, Order
from game.rules.skirmish.activation import unit_refusal
from game.rules.skirmish.combat import heal, wound
from game.rules.skirmish.draft import Draft
from game.rules.skirmish.field import Field
from game.rules.skirmish.judge import ENTERING, Decision
from game.rules.skirmish.morale import flee, rally, rout
from game.rules.skirmish.state import CAUSES, Model, Seat, Spot, State

MORALE_CAUSES = ("fear", "rally")


def ask_players(
    draft: Draft, cause: str, seat: int, unit: str, models: Sequence[Model], structures: Sequence[str] = ()
) -> None:
    parties = tuple(dict.fromkeys([*(model.id for model in models), *structures]))
    leaders = {model.unit: draft.spot_of(model.unit) for model in models if not model.is_neutral}
    others = (model.seat for model in models if model.side not in draft.book.side_of(seat))
    opponent = next(others, None) if draft.book.has_scenario else None
    draft.then(Resolve(seat, unit, cause, parties, leaders, opponent))
    draft.emit(events.Resolve(seat, unit, cause, parties))


class Resolve(Decision, frozen=True):
    """`parties` has the ids of the models and structures in it, and `leaders` where their units' stood.

    `opponent` is the other seat in the fight, if any.
    """

    unit: str = ""
    cause: str = "strike"
    parties: tuple[str, ...] = ()
    leaders: dict[str, Spot] = struct_field(default_factory=dict)
    opponent: Seat | None = None

    verbs = ENTERING

    def rule(self, field: Field) -> str:
        return "B14"

    def check(self, field: Field, action: Action) -> Refusal | None:
        if isinstance(action, Entry):
            return self._check_entry(field, action)
        return self._check_morale(field, action) if isinstance(action, Order) else None

    def _check_entry(self, field: Field, entry: Entry) -> Refusal | None:
        if self.cause in MORALE_CAUSES:
            return refuse("B14", "morale_only")
        if entry.kind == "damage":
            if entry.target not in [each.id for each in field.structures if each.health]:
                return refuse("B14", f"not_a_{field.terms.structure}", target=entry.target)
        elif entry.target not in field.models:
            return refuse("B14", "not_a_model", target=entry.target)
        if entry.target not in self.parties:
            return refuse("B14", "not_a_party", target=entry.target)
        if entry.count < 1:
            return refuse("B14", "nothing_entered")
        if entry.kind == "heal":
            model = field.models[entry.target]
            if model.health >= field.profile(model).health:
                return refuse("B14", "unhurt", target=entry.target)
        return None

    def _check_morale(self, field: Field, order: Order) -> Refusal | None:
        if order.unit in field.neutrals:
            return refuse("S7", "neutrals_never_rout")
        if any(model.is_neutral and order.unit in (model.id, model.unit) for model in field.state.models):
            return refuse(field.terms.neutrals_rule, f"{field.terms.neutrals}_never_rout")
        if not any(model.id in self.parties for model in field.models_of(order.unit)):
            return refuse("B14", "not_a_party", target=order.unit)
        routed = field.units[order.unit].routed
        if order.kind == "rally" and (self.cause != "rally" or not routed):
            return unit_refusal(field, order.unit, "B14", "cannot_rally")
        if order.kind == "rout" and (routed or self.cause == "rally"):
            return unit_refusal(field, order.unit, "B14", "already_routed")
        return None

    def choices(self, field: Field) -> list[Action]:
        """Everything that may be entered now, a point at a time."""
        points = [Entry(kind, party) for party in self.parties for kind in ("wound", "heal", "damage")]
        units = dict.fromkeys(field.models[party].unit for party in self.parties if party in field.models)
        entries: list[Action] = [
            *points,
            *(Order(kind, unit) for unit in units for kind in ("rout", "rally")),
        ]
        return [Call("done"), *(each for each in entries if self.check(field, each) is None)]

    def play(self, draft: Draft, action: Action) -> None:
        """The prompt stays until `done`, or until the unit that it asks about rallies."""
        draft.leaders = dict(self.leaders)
        match action:
            case Entry("wound", target, count):
                victim = draft.field.models[target]
                wound(draft, victim, count, self._dealer(draft.field, victim))
            case Entry("heal", target, count):
                heal(draft, [draft.field.models[target]], count, self.seat)
            case Entry("damage", target, count):
                index = [each.id for each in draft.field.structures].index(target)
                draft.scenario.damage(draft, index, count, self.seat)
            case Order("rout", unit):
                rout(draft, unit, "book")
            case Order("rally", unit):
                rally(draft, unit)
                return
            case _:
                if self.cause == "rally" and draft.field.models_of(self.unit):
                    flee(draft, self.unit)
                return
        draft.then(self)

    def _dealer(self, field: Field, victim: Model) -> int | None:
        """In a scenario, it matters who strikes back (S10)."""
        is_own = victim.side in field.book.side_of(self.seat)
        if not field.book.has_scenario:
            return self.seat if self.cause in CAUSES else None
        return self.opponent if is_own else self.seat


def in_hand(state: State) -> Resolve:
    """What the players are asked to settle, when that is the prompt."""
    task = state.agenda[0]
    assert isinstance(task, Resolve)
    return task
