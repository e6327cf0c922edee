"""What tokens, followers, structures and lives are worth to a side, by the score."""

from collections.abc import Sequence
from functools import cached_property
from math import fsum

from msgspec import Struct
from msgspec.structs import replace

from game.bots.skirmish.score import Score, Stream, added, from_then_on, rivals_of, scaled
from game.bots.skirmish.travel import Travel
from game.bots.skirmish.ways import all_along, arrivals, at_best
from game.core.conditions import Filter
from game.core.geometry import Point
from game.core.names import plain
from game.rules.skirmish import objectives
from game.rules.skirmish.field import Field
from game.rules.skirmish.game import AnySkirmish
from game.rules.skirmish.state import HIDDEN, Token

DENIED = 0.5
"""What is kept from a rival counts this much: he might not have had it."""
UNSEEN = 0.97
"""A face-down token is worth this much of its mean, so that it pays to look."""
BY_FORCE = 6.0
"""What must be kept to the end goes to the army that is left, so it counts this much more in the pot."""
GATHERING_TURNS, FIGHTING_TURNS = 2, 3
"""The last turns are too few to win it by force, and it takes so many before them to be sure."""
A_STEP = 0.01
"""In turns. What has just been taken cannot be carried off at once."""
UNIT_COUNTS = (
    "units",
    "models",
    "opponent_units",
    "lost_percent",
    "unit_models",
    "unit_health",
    "unit_power",
)


class Haul(Struct, frozen=True, dict=True):
    """It pays its `income` while it is on the table, or else once, in the turn in which it is `taken_off`."""

    income: Stream
    taken_off: Stream

    def __add__(self, other: "Haul") -> "Haul":
        return Haul(added(self.income, other.income), added(self.taken_off, other.taken_off))

    def times(self, share: float) -> "Haul":
        return Haul(scaled(self.income, share), scaled(self.taken_off, share))

    @cached_property
    def by_leaving(self) -> Stream:
        """What it gains by leaving, in each turn."""
        return added(self.taken_off, scaled(from_then_on(self.income), -1))

    @property
    def is_banked(self) -> bool:
        """Whether it pays before the last turn, so that nothing can take those points back."""
        return any(self.taken_off) or any(self.income[:-1])

    @cached_property
    def most(self) -> float:
        return fsum(self.income) + (max(0.0, *self.by_leaving) if any(self.taken_off) else 0.0)


class Things:
    """For one decision."""

    def __init__(self, game: AnySkirmish, score: Score, travel: Travel) -> None:
        self.game = game
        self.field = score.field
        self.score = score
        self.travel = travel
        self.nothing = Haul(score.nothing, score.nothing)
        self.counts_lives = not score.aims.keys().isdisjoint(("kill", "survive", "exit", "count"))
        self._hauls: dict[tuple[object, ...], Haul] = {}
        self._pairs: dict[tuple[int, Token | str], tuple[Haul, float]] = {}
        self._cargoes: dict[str, float] = {}

    def haul(self, seat: int, names: Sequence[str], has: bool = False) -> Haul:
        """Of one thing that can be carried."""
        return Haul(self.score.stream("carry", seat, names, has=has), self.score.stream("bank", seat, names))

    def token_haul(self, seat: int, token: Token) -> Haul:
        """One that lies face down may be any of those not yet seen."""
        has = token.carrier is not None and self.field.units[token.carrier].side in self.field.book.side_of(
            seat
        )
        if not token.hidden and token.name != HIDDEN:
            return self.haul(seat, (token.name, "token"), has)
        key = seat, token.hidden
        if key not in self._hauls:
            hauls = (self.haul(seat, (name, "token")) for name in self._unseen)
            self._hauls[key] = sum(hauls, self.nothing).times(
                (UNSEEN if token.hidden else 1) / len(self._unseen)
            )
        return self._hauls[key]

    def doubt(self, seat: int) -> float:
        """How far, on average, the worth of a face-down token is from their mean."""
        worths = [self.haul(seat, (name, "token")).most for name in self._unseen]
        mean = fsum(worths) / len(worths)
        return fsum(abs(each - mean) for each in worths) / len(worths)

    @cached_property
    def _unseen(self) -> list[str]:
        return self.game.unseen_tokens(self.field.state) or ["token"]

    def follower_haul(self, seat: int, neutral: str) -> Haul:
        leader = self.field.neutrals[neutral].leader
        has = bool(leader) and self.field.units[leader].side in self.field.book.side_of(seat)
        return self.haul(seat, sorted(self.field.names_of(neutral)), has)

    def hauls(self, seat: int, thing: Token | str) -> tuple[Haul, float]:
        """Of a token or a follower: the side's own, and the worth of keeping it from the others."""
        if (seat, thing) not in self._pairs:
            self._pairs[seat, thing] = self._find_hauls(seat, thing)
        return self._pairs[seat, thing]

    def _find_hauls(self, seat: int, thing: Token | str) -> tuple[Haul, float]:
        own, *others = (
            self.follower_haul(each, thing) if isinstance(thing, str) else self.token_haul(each, thing)
            for each in (seat, *rivals_of(self.field, seat))
        )
        return own, DENIED * max(fsum(each.most for each in others) / len(others), 0.0)

    def taken(self, unit: str, thing: Token | str, at: Point, turns: float = 0.0, now: bool = True) -> float:
        """To a unit that takes it there, in this turn or so many later."""
        haul, denied = self.hauls(self.field.units[unit].side, thing)
        chances = arrivals(turns, now, self.travel.count)
        worth = all_along(haul.income, chances) + denied * max(chances)
        if any(haul.taken_off):
            worth += max(chances) * self.by_leaving_later(unit, haul, at, max(turns, not now) + A_STEP)
        return worth

    def by_leaving_later(self, unit: str, haul: Haul, at: Point, turns: float) -> float:
        """For a unit that sets out from there, so many turns after this one."""
        chances = arrivals(turns + self.travel.turns_to_exit(unit, at), False, self.travel.count)
        return max(at_best(haul.by_leaving, chances), 0.0)

    def own_haul(self, unit: str) -> Haul:
        """Of a unit, with all that it carries."""
        if (unit,) not in self._hauls:
            seat, score = self.field.units[unit].side, self.score
            names = sorted(self.field.names_of(unit))
            leaves = added(score.stream("exit", seat, unit=unit), score.stream("bank", seat, names))
            haul = Haul(self._survival(unit, seat), leaves)
            self._hauls[unit,] = sum((self.hauls(seat, each)[0] for each in self._carried(unit)), haul)
        return self._hauls[unit,]

    def _carried(self, unit: str) -> list[Token | str]:
        return [*self.field.tokens_of(unit), *(each.id for each in self.field.followers_of(unit))]

    def cargo(self, unit: str) -> float:
        """What its owner loses if it lets go of all that it carries."""
        if unit not in self._cargoes:
            carried, models = self._carried(unit), self.field.models_of(unit)
            self._cargoes[unit] = fsum(self._kept(unit, each, models[0].at) for each in carried if models)
        return self._cargoes[unit]

    def _kept(self, unit: str, thing: Token | str, at: Point) -> float:
        haul, denied = self.hauls(self.field.units[unit].side, thing)
        return fsum(haul.income) + denied + self._hope_of_leaving(unit, haul, at)

    def _hope_of_leaving(self, unit: str, haul: Haul, at: Point) -> float:
        if not any(haul.taken_off):
            return 0.0
        turns = self.travel.turns_to_exit(unit, at) - self.travel.is_ready(unit)
        chances = arrivals(max(turns, 0.0), turns <= 0 and self.travel.is_ready(unit), self.travel.count)
        return max(at_best(haul.by_leaving, chances), 0.0)

    def _survival(self, unit: str, seat: int) -> Stream:
        """What a side is paid in each turn, for as long as that unit is on the table."""
        stream = self.score.stream("survive", seat, unit=unit, has=True)
        for aim in self.score.aims.get("count", ()):
            if not aim.names.isdisjoint(UNIT_COUNTS):
                with_it, without = (
                    objectives.progress(field, aim.index, seat) for field in (self.field, self._without(unit))
                )
                points = (
                    (with_it - without) * self.score.slope(aim, seat, True) * self.score.openness(aim, seat)
                )
                stream = added(stream, scaled(self.score.timing(aim.objective), points))
        return stream

    def _without(self, unit: str) -> Field:
        state = self.field.state
        return self.field.after(
            replace(state, models=tuple(each for each in state.models if each.unit != unit))
        )

    def death(self, unit: str, seat: int) -> Stream:
        """What a side gains on its rivals if a unit or a neutral dies in each turn, its cargo aside."""
        key = "death", unit, seat
        if not self.counts_lives:
            return self.score.nothing
        if key not in self._hauls:
            own = self._death(unit, seat)
            rivals = self.score.of_rivals(
                seat, lambda each: self._death(unit, each, is_killer=unit in self.field.units)
            )
            self._hauls[key] = Haul(added(own, scaled(rivals, -1)), self.score.nothing)
        return self._hauls[key].income

    def _death(self, unit: str, seat: int, is_killer: bool = True) -> Stream:
        score, owner = self.score, self.field.units.get(unit)
        lost = from_then_on(self._survival(unit, seat))
        if owner and owner.side in self.field.book.side_of(seat) and (models := self.field.models_of(unit)):
            leaves = Haul(score.nothing, score.stream("exit", seat, unit=unit))
            lost = added(lost, (self._hope_of_leaving(unit, leaves, models[0].at),) * len(lost))
        return added(score.stream("kill", seat, unit=unit) if is_killer else score.nothing, scaled(lost, -1))

    def is_singled_out(self, unit: str, seat: int) -> bool:
        """Whether an objective that picks among units wants it alive for that side, or dead for a rival."""
        field, aims = self.field, self.score.aims
        wanted = [(aim, seat) for kind in ("survive", "exit") for aim in aims.get(kind, ())]
        wanted += [(aim, each) for aim in aims.get("kill", ()) for each in rivals_of(field, seat)]
        return any(
            aim.objective.units != Filter()
            and objectives.is_for(field, aim.objective, each)
            and objectives.counts_unit(field, aim.objective, each, unit)
            for aim, each in wanted
        )

    def fall(self, structure: str, seat: int) -> Stream:
        """What a side gains on its rivals by felling a structure, in each turn."""
        score, names = self.score, (plain(self.field.building(structure).name), structure)

        def kept(each: int) -> Stream:
            return from_then_on(score.stream("keep", each, names, has=True))

        own = score.stream("destroy", seat, names)
        denied = score.of_rivals(seat, lambda each: score.stream("destroy", each, names))
        is_race = max(own) > 0 and self.field.building(structure).seat is None
        return added(
            own, scaled(kept(seat), -1), score.of_rivals(seat, kept), scaled(denied, DENIED * is_race)
        )

    def pot(self) -> float:
        """About what is left to be won after this turn, by the side that could win most."""
        field, score, totals = self.field, self.score, []
        by_force = BY_FORCE * min(max(self.travel.count - GATHERING_TURNS, 0) / FIGHTING_TURNS, 1.0)
        lives = dict.fromkeys(each.unit for each in field.state.models if self.counts_lives)
        for seat, *_ in field.book.sides:
            parts = [fsum(score.stream("hold", seat, (zone.name,))[1:]) for zone in field.state.zones]
            if self.travel.count > 1:
                hauls = [self.token_haul(seat, each) for each in field.state.tokens]
                hauls += [self.follower_haul(seat, each) for each in self.followers]
                parts += [each.most + by_force * each.income[-1] * (not each.is_banked) for each in hauls]
                parts += [abs(self.fall(each.id, seat)[1]) for each in field.state.structures if each.health]
                parts += [abs(self.death(unit, seat)[1]) / 2 for unit in lives]
            totals.append(fsum(max(each, 0.0) for each in parts))
        return max(totals)

    @cached_property
    def followers(self) -> list[str]:
        """The neutrals that follow, or would."""
        neutrals = (each for each in self.field.state.neutrals if self.field.members(each.id))
        return [each.id for each in neutrals if "follow" in (each.behaviour, each.when_touched)]
