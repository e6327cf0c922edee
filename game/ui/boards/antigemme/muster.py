"""Deployment drafts: units that are laid out, and can be adjusted, before they are played."""

from game.core.geometry import Point, kept, turned
from game.rules.antigemme import Field, Placement, Placer, in_reserve, place_army, ready_units, with_deployed
from game.rules.skirmish.actions import Action, Deploy
from game.rules.skirmish.deployment import check_deploy, check_places
from game.ui.boards.antigemme.previews import Preview


def centre_of(points: tuple[Point, ...] | list[Point]) -> Point:
    return sum(x for x, _ in points) / len(points), sum(y for _, y in points) / len(points)


class Muster:
    """Seats deploy a unit at a time, so a `confirmed` draft waits for its turn."""

    def __init__(self, field: Field) -> None:
        self.field = field
        self.drafts: dict[str, Deploy] = {}
        self.confirmed: set[str] = set()
        self._placer: Placer[Field] | None = None

    def show(self, field: Field) -> None:
        self.field = field
        self._keep({unit.id for unit in in_reserve(field)})

    def _keep(self, units: set[str]) -> None:
        self.drafts = {unit: draft for unit, draft in self.drafts.items() if unit in units}
        self.confirmed &= units
        self._placer = None

    def forget(self) -> None:
        self._keep(set())

    def discard(self) -> bool:
        """Take back the drafts that are not confirmed. Returns whether there were any."""
        had_some = bool(self.open)
        self._keep(self.confirmed)
        return had_some

    @property
    def open(self) -> list[str]:
        return [unit for unit in self.drafts if unit not in self.confirmed]

    def put(self, draft: Deploy) -> None:
        self.drafts[draft.unit] = draft
        self.confirmed.discard(draft.unit)
        self._placer = None

    def _with_drafts(self, seat: int, but: str = "") -> Field:
        field = self.field
        for unit, draft in self.drafts.items():
            if unit != but and field.units[unit].side == seat:
                field = Field(field.book, with_deployed(field, draft))
        return field

    def placer(self, unit: str) -> Placer[Field]:
        if self._placer is None or self._placer.unit.id != unit:
            self._placer = Placer(self._with_drafts(self.field.units[unit].side, unit), unit)
        return self._placer

    def carry(self, unit: str, centre: Point, turn: float) -> Preview:
        """A draft keeps its formation wherever that is legal."""
        placer = self.placer(unit)
        if draft := self.drafts.get(unit):
            x, y = centre_of(draft.points)
            offsets = (turned((at[0] - x, at[1] - y), turn) for at in draft.points)
            points = tuple(kept(centre[0] + dx, centre[1] + dy) for dx, dy in offsets)
            if check_places(placer.field, placer.unit, points) is None:
                return Preview(unit, deploy=Deploy(unit, points))
        placement = placer.at(centre, turn)
        return Preview(unit, deploy=placement.action, refusal=placement.refusal)

    def adjust(self, unit: str, index: int, pointer: Point) -> Preview:
        placement = self.placer(unit).adjust(Placement(self.drafts[unit]), index, pointer)
        return Preview(unit, deploy=placement.action, refusal=placement.refusal, grabbed=index)

    def faulty(self) -> Preview | None:
        """The first open draft that breaks a rule."""
        for unit in self.open:
            draft, placer = self.drafts[unit], self.placer(unit)
            if refusal := check_places(placer.field, placer.unit, draft.points):
                return Preview(unit, deploy=draft, refusal=refusal)
        return None

    def place_unit(self, unit: str, wish: Point | None = None) -> bool:
        draft = self.placer(unit).automatic(wish)
        if draft:
            self.put(draft)
        return draft is not None

    def place_army(self, seat: int) -> None:
        for draft in place_army(self._with_drafts(seat), seat).values():
            if draft:
                self.put(draft)

    def confirm(self) -> None:
        self.confirmed = set(self.drafts)

    def due(self) -> Action | None:
        """The confirmed draft to play now. One that the enemy has spoilt is laid out anew, and reopened."""
        unit = next((unit for unit in ready_units(self.field) if unit in self.confirmed), None)
        if unit is None:
            return None
        draft = self.drafts[unit]
        if check_deploy(self.field, draft) is None:
            return draft
        self._keep(set(self.drafts) - {unit})
        self.place_unit(unit, centre_of(draft.points))
        return None
