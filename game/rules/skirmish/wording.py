"""A scenario's declarations in sentences, for the briefing, the panel, the editor, `check` and print."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from game.core.conditions import Filter
from game.core.house_rules import Rule
from game.core.messages import Message, Wording, say, sentences
from game.core.names import plain
from game.core.protocol import Told
from game.core.teams import team_name
from game.core.words import amount, either
from game.rules.skirmish.armies import Profile
from game.rules.skirmish.book import Book
from game.rules.skirmish.declarations import NAMED_BY, Objective, Reserve
from game.rules.skirmish.field import Field
from game.rules.skirmish.map_objects import Post
from game.rules.skirmish.opening import neutral_at, reserve_of
from game.rules.skirmish.state import Neutral

SCORES = ("models", "move", "dice", "attack", "strength", "defence", "resilience", "health")


def scenario_parts(field: Field) -> dict[str, list[Told]]:
    """`field` is the opening. A subject is an objective's index, an icon, a profile or a seat."""
    book = field.book
    return {
        "objectives": [*_objectives(book)],
        "ending": [Told("", ending_sentence(book))],
        "special": [*_sight(book)],
        "neutrals": [
            _neutral(book.neutral_kinds[each.id], each, count) for each, count in neutrals_alike(field)
        ],
        "reserves": [_reserve(field, each) for each in book.reserves],
        "forces": [force(book, seat) for seat in book.seats],
        "abilities": [*abilities(book)],
    }


def _objectives(book: Book) -> Iterator[Told]:
    for index, each in enumerate(book.objectives):
        yield Told(objective_title(each), objective_sentence(book, each), index)
    if has_own_points(book):
        yield Told("", say(f"{book.setup.game}-briefing-own-points"))


def _sight(book: Book) -> Iterator[Told]:
    if cm := book.options.sight:
        yield Told(say("skirmish-briefing-sight"), say("skirmish-briefing-sight-text", cm=cm), "eye")


def has_own_points(book: Book) -> bool:
    """Whether the game itself scores for something, besides what the scenario declares."""
    return book.terms.scores != ("effect",)


def force(book: Book, seat: int) -> Told:
    army, name = book.armies[seat], book.setup.seat_name(seat)
    if len(book.sides) < book.seat_count:
        name = say("ui-joined", first=name, second=team_name(book.setup.teams[seat]))
    if army is None:
        return Told(name, "", seat)
    units = [say("skirmish-briefing-unit", name=each.label, models=each.models) for each in army.units]
    return Told(name, say("skirmish-briefing-army", name=army.label, pa=army.pa, units=units), seat)


def abilities(book: Book) -> Iterator[Told]:
    """The rules, actions and spells of the armies at this table."""
    setup = book.setup

    def told(table: str, name: str, title: Wording, detail: Wording, rule: Rule | None) -> Iterator[Told]:
        seats = setup.seats_with(table, name)
        if seats and seats[0] < book.seat_count and (army := book.armies[seats[0]]):
            yield Told(say("skirmish-ability-of", name=title, army=army.label), detail, rule)

    for rule in setup.rules if setup.brought else ():
        yield from told("rules", rule.name, rule.title, book.words.rule(rule), rule)
    for spell in book.spells.values() if setup.brought else ():
        yield from told(
            "spells", spell.name, setup.component_name(spell), spell.description(book.words), None
        )


def neutrals_alike(field: Field) -> list[tuple[Neutral, int]]:
    """Each sort, whose id is its key in `neutral_kinds`, and how many start on the table. Some have none."""
    alike = Counter(
        replace(each, id=each.id.partition(".")[0], name="", post=(0, 0)) for each in field.state.neutrals
    )
    for stem, kind in field.book.neutral_kinds.items():
        if all(each.id != stem for each in alike):
            alike[neutral_at(field, stem, Post(kind.name, (0, 0), stem))] = 0
    return list(alike.items())


def _neutral(profile: Profile, neutral: Neutral, count: int) -> Told:
    scores = {key: amount(key, getattr(profile, key)) for key in SCORES}
    detail = sentences([neutral_sentence(neutral), say("skirmish-briefing-profile", **scores)])
    return Told(say("skirmish-briefing-neutral", name=profile.label, count=count), detail, profile)


def objective_title(objective: Objective) -> Wording:
    return objective.title or say(f"skirmish-objective-title-{objective.kind}")


def objective_sentence(book: Book, objective: Objective) -> Message:
    when = "at_once" if objective.pays_at_once else objective.when
    usual = "skirmish-objective-times" if objective.kind == "count" else "skirmish-objective-each"
    main = say(
        "skirmish-objective-most" if objective.most else usual,
        when=say(f"skirmish-objective-when-{when}"),
        points=objective.points,
        thing=_thing(book, objective),
    )
    parts = [main]
    if objective.from_turn > 1:
        parts.append(say("skirmish-objective-from", turn=objective.from_turn))
    if objective.max is not None:
        parts.append(say("skirmish-objective-max", max=objective.max))
    if objective.conditions:
        parts.append(say("skirmish-objective-if", conditions=book.words.conditions(objective.conditions)))
    if objective.seat is not None:
        parts.append(say("skirmish-objective-seat", who=seat_name(book, objective.seat)))
    return sentences(parts)


def _thing(book: Book, objective: Objective) -> Message:
    """It follows "for each", or with `most`, "the most"."""
    kind: str = objective.kind
    which = say("skirmish-objective-any")
    if kind == "count":
        return say(
            "skirmish-objective-count", most=objective.most, count=book.words.count(plain(objective.names[0]))
        )
    if objective.names:
        names = either(book.words.name(NAMED_BY[kind], each) for each in objective.names)
        is_banked = kind == "exit" and any(plain(each) in book.names("carried") for each in objective.names)
        kind, which = "bank" if is_banked else kind, say("skirmish-objective-named", names=names)
    elif objective.units != Filter():
        which = say("skirmish-objective-such", units=book.words.units(objective.units))
    is_usual = objective.units == Filter()
    return say(f"skirmish-objective-{kind}", most=objective.most, which=which, usual=is_usual)


def seat_name(book: Book, seat: int) -> Wording:
    """A scenario may name a seat that the present table lacks."""
    return book.setup.seat_name(seat) if seat < book.seat_count else say("core-player", number=seat + 1)


def reserve_sentence(book: Book, reserve: Reserve) -> Message:
    turn = reserve.first_turn
    return say(
        "skirmish-reserve",
        who=say("skirmish-reserve-everyone") if reserve.seat is None else seat_name(book, reserve.seat),
        units=book.words.units(reserve.units, every=True),
        when=say("skirmish-reserve-when", turn=turn or 0, roll=reserve.roll or 0),
        where=say(
            "skirmish-reserve-where",
            has_entry=bool(reserve.entry),
            entry=book.words.name("entries", reserve.entry),
        ),
    )


def kept_back(field: Field, reserve: Reserve) -> tuple[Wording, ...]:
    """The names of the units that it takes, in the armies as they are."""
    units = (each.id for each in field.state.units if reserve_of(field, each.id) == reserve)
    return tuple(map(field.book.unit_name, units))


def _reserve(field: Field, reserve: Reserve) -> Told:
    parts, units = [reserve_sentence(field.book, reserve)], kept_back(field, reserve)
    if units and not reserve.units.name:
        parts.append(say("skirmish-reserve-takes", count=len(units), units=units))
    return Told(reserve.title, sentences(parts))


def neutral_sentence(neutral: Neutral) -> Message:
    usual = say(
        f"skirmish-behaviour-{neutral.behaviour}-help", reach=neutral.reach, has_route=bool(neutral.route)
    )
    if neutral.when_touched is None:
        return usual
    then = say(
        f"skirmish-behaviour-{neutral.when_touched}-help", reach=neutral.reach, has_route=bool(neutral.route)
    )
    return say("skirmish-behaviour-when-touched", usual=usual, then=then)


def ending_sentence(book: Book) -> Message:
    options = book.options
    parts = [say("skirmish-ending-turns", turns=options.turns)]
    if options.points_to_win:
        parts.append(say("skirmish-ending-points", points=options.points_to_win))
    if options.break_percent:
        parts.append(say("skirmish-ending-break", percent=options.break_percent))
    if options.handicap:
        who = seat_name(book, options.handicap_seat)
        parts.append(say("skirmish-ending-handicap", who=who, points=options.handicap))
    return sentences(parts)
