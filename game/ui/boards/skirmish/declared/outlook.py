"""What a move would do for a declared scenario. It is asked in each frame of a drag, so it remembers."""

from functools import lru_cache
from math import dist

from game.core.geometry import CONTACT, Area, Point, cm, near
from game.core.messages import say
from game.rules.skirmish.field import Field, area_of
from game.rules.skirmish.neutrals import WARY, living
from game.rules.skirmish.objectives import would_hold
from game.rules.skirmish.planning import Plan, with_moved
from game.rules.skirmish.state import Model, Neutral, Zone
from game.ui.boards.skirmish.declared.narration import listed, token_name
from game.ui.boards.skirmish.narration import called
from game.ui.boards.skirmish.scenario import Line

Base = tuple[Point, float]


def _count_in(area: Area, bases: list[Base]) -> int:
    return sum(bool(near([area], at, radius)) and area.gap(at, radius) < 0 for at, radius in bases)


class Outlook:
    """For the moves of one unit, in one state."""

    def __init__(self, field: Field, unit: str) -> None:
        self.field = field
        self.unit = unit
        self.models = field.models_of(unit)
        self.side = field.book.side_of(field.units[unit].side)
        bases = [(model.at, model.radius) for model in self.models]
        self._inside = {zone.id: _count_in(area_of(zone.outline), bases) for zone in field.state.zones}
        self._holders: dict[tuple[str, int], int | None] = {}
        """Who would hold a zone, with so many of the unit's bases in it."""
        free = (each for each in living(field) if each.leader != unit)
        self._neutrals = [(each, field.members(each.id)) for each in free]

    def _bases(self, plan: Plan) -> list[Base]:
        return [(at, model.radius) for at, model in zip(plan.ends, self.models, strict=True)]

    def lines(self, plan: Plan) -> list[Line]:
        bases = self._bases(plan)
        zones = (self._zone_line(zone, plan, bases) for zone in self.field.state.zones)
        lines = [*filter(None, zones), *self._token_lines(bases), *self._exit_lines(plan, bases)]
        return list({repr(line): line for line in (*lines, *self._neutral_lines(bases))}.values())

    # S4

    def _holder(self, zone: Zone, inside: int, plan: Plan | None = None) -> int | None:
        if (zone.id, inside) not in self._holders:
            field = with_moved(self.field, plan.action) if plan else self.field
            self._holders[zone.id, inside] = would_hold(field, zone)
        return self._holders[zone.id, inside]

    def _zone_line(self, zone: Zone, plan: Plan, bases: list[Base]) -> Line | None:
        inside = _count_in(area_of(zone.outline), bases)
        if not (inside or self._inside[zone.id]):
            return None
        before, after = self._holder(zone, self._inside[zone.id]), self._holder(zone, inside, plan)
        if after in self.side:
            mark, verb = ("check" if inside else ""), "keep" if zone.holder in self.side else "take"
        elif before in self.side:
            mark, verb = "warn", "lose"
        elif after is None:
            mark, verb = ("check" if inside else ""), "contest"
        else:
            mark, verb = ("warn" if inside or before is None else ""), "trail" if inside else "yield"
        return (
            (mark, say(f"skirmish-will-{verb}-zone", name=called(self.field.book, zone.name)))
            if mark
            else None
        )

    # S5 and S9

    def _token_lines(self, bases: list[Base]) -> list[Line]:
        field, marker = self.field, self.field.options.token_marker / 2
        tokens = [
            each
            for each in field.state.tokens
            if each.at and any(cm(dist(each.at, at) - radius - marker) <= CONTACT for at, radius in bases)
        ]
        if not tokens:
            return []
        if ban := field.ban(self.unit, "take"):
            return [("warn", say("skirmish-will-not-take", rule=ban.args["name"]))]
        if (room := field.room(self.unit)) <= 0:
            return [("warn", say("skirmish-will-be-full"))]
        names = listed([token_name(field.book, each) for each in tokens])
        return [("check", say("skirmish-will-take", tokens=names, all=len(tokens) <= room, count=room))]

    def _exit_lines(self, plan: Plan, bases: list[Base]) -> list[Line]:
        """A unit that walks out of a fight does nothing more."""
        field = self.field
        if not any(_count_in(area, bases) for area in field.exits_of(self.side[0])):
            return []
        is_barred = field.ban(self.unit, "leave") or (plan.kind == "walk" and field.engaged(self.unit))
        return [
            ("warn", say("skirmish-will-not-exit")) if is_barred else ("check", say("skirmish-will-exit"))
        ]

    # S7

    def _gap(self, members: list[Model], bases: list[Base]) -> float:
        return cm(min(dist(each.at, at) - each.radius - radius for each in members for at, radius in bases))

    def _notices(self, neutral: Neutral, members: list[Model], bases: list[Base]) -> bool:
        if neutral.behaviour == "guard":
            return any(cm(dist(neutral.post, at) - radius) <= neutral.reach for at, radius in bases)
        return neutral.behaviour in WARY and self._gap(members, bases) <= neutral.reach

    def _would_move(self, neutral: Neutral, members: list[Model], bases: list[Base]) -> bool:
        """It has moved once already, or stays in its fight."""
        if (
            neutral.moved
            or not self._notices(neutral, members, bases)
            or self._gap(members, bases) <= CONTACT
        ):
            return False
        return all(each.is_neutral or each.unit == self.unit for each in self.field.touched_by(members))

    def provoked(self, plan: Plan) -> list[Model]:
        bases = self._bases(plan)
        return [
            model
            for each, members in self._neutrals
            if self._would_move(each, members, bases)
            for model in members
        ]

    def _neutral_lines(self, bases: list[Base]) -> list[Line]:
        lines: list[Line] = []
        for neutral, members in self._neutrals:
            name, turns = self.field.book.unit_name(neutral.id), neutral.when_touched
            if self._gap(members, bases) > CONTACT:
                if self._would_move(neutral, members, bases):
                    lines.append(
                        ("warn", say("skirmish-will-provoke", name=name, flees=neutral.behaviour == "flee"))
                    )
                elif self._notices(neutral, members, bases):
                    lines.append(("warn", say("skirmish-will-be-in-reach", name=name)))
            elif self.field.side_of(members[0]) in self.side:
                continue
            elif (turns or neutral.behaviour) == "follow":
                lines.append(("check", say("skirmish-will-lead", name=name)))
            elif turns:
                lines.append(
                    ("warn", say("skirmish-will-turn", name=name, then=say(f"skirmish-behaviour-{turns}")))
                )
        return lines


outlook_of = lru_cache(maxsize=1)(Outlook)
