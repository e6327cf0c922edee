"""A scenario's declarations in sentences, for the briefing, the panel, the editor, `check` and print."""

from game.core.conditions import Filter
from game.core.messages import Message, Wording, say, sentences
from game.core.names import plain
from game.core.words import either
from game.rules.skirmish.book import Book
from game.rules.skirmish.declarations import NAMED_BY, Objective, Reserve
from game.rules.skirmish.state import Neutral


def objective_title(objective: Objective) -> Wording:
    return objective.title or say(f"skirmish-objective-title-{objective.kind}")


def objective_sentence(book: Book, objective: Objective) -> Message:
    when = "at_once" if objective.pays_at_once else objective.when
    main = say(
        "skirmish-objective-most" if objective.most else "skirmish-objective-each",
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
    kind, which = objective.kind, say("skirmish-objective-any")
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
        units=book.words.units(reserve.units),
        when=say("skirmish-reserve-when", turn=turn or 0, roll=reserve.roll or 0),
        where=say(
            "skirmish-reserve-where",
            has_entry=bool(reserve.entry),
            entry=book.words.name("entries", reserve.entry),
        ),
    )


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
