"""A scenario in words, part by part, for the briefing and the rules page."""

from functools import partial

from game.core.messages import say
from game.core.protocol import Told
from game.files.differences import SPECIAL, Difference, scenario_terms
from game.rules.skirmish.book import Book
from game.rules.skirmish.game import AnySkirmish
from game.ui import theme
from game.ui.boards.sections import Item, Section
from game.ui.boards.skirmish import objects, pieces
from game.ui.boards.skirmish.scoring.marks import number_picture
from game.ui.paint.sprites import icon_picture

<<<<<<< Updated upstream
TOLD_ELSEWHERE = ("turns", "points_to_win", "break_percent", "handicap", "handicap_seat", "sight", TEAMS)
"""The options that have sentences of their own."""
SCORES = ("models", "move", "dice", "attack", "strength", "defence", "resilience", "health")


def sections_of(game: AnySkirmish) -> list[Section]:
    """Those that have anything in them."""
    book, field = game.book, game.opening
    found = {
        "objectives": [*_objectives(book)],
        "ending": [Item("", wording.ending_sentence(book), icon_picture("hourglass", theme.BRASS_DARK))],
        "special": [*_sight(book), *map(rule_item, special_rules(game, TOLD_ELSEWHERE))],
        "neutrals": [*_neutrals(field)],
        "reserves": [*_reserves(field)],
        "forces": [_force(book, seat) for seat in book.seats],
    }
    return [Section(key, say(f"skirmish-briefing-{key}"), items) for key, items in found.items() if items]
=======
ICONS = {"ending": "hourglass", SPECIAL: "bolt", "reserves": "entry"}


def sections_of(game: AnySkirmish) -> list[Section]:
    return [
        Section(part, say(f"skirmish-briefing-{part}"), [_item(game.book, part, each) for each in told])
        for part, told in scenario_terms(game).items()
    ]
>>>>>>> Stashed changes


def objective_key(index: int) -> str:
    return f"objective-{index}"


def rule_item(difference: Difference) -> Item:
    return Item(difference.title, difference.told.detail, icon_picture(ICONS[SPECIAL], theme.BRASS_DARK))


<<<<<<< Updated upstream
def has_own_points(book: Book) -> bool:
    """Whether the game itself scores for something, besides what the scenario declares."""
    return book.terms.scores != ("effect",)


def _sight(book: Book) -> Iterator[Item]:
    if cm := book.options.sight:
        picture = icon_picture("eye", theme.BRASS_DARK)
        yield Item(say("skirmish-briefing-sight"), say("skirmish-briefing-sight-text", cm=cm), picture)


def rule_item(told: Difference) -> Item:
    detail = say("core-with-rule", message=told.detail, rule=told.rule) if told.rule else told.detail
    return Item(told.title, detail, icon_picture("bolt", theme.BRASS_DARK))


def _counted(profile: Profile) -> Wording:
    return say("skirmish-briefing-unit", name=profile.label, models=profile.models)


def _force(book: Book, seat: int) -> Item:
    army, team, name = book.armies[seat], pieces.team_of(book, seat), book.setup.seat_name(seat)
    if team is not None:
        name = say("ui-joined", first=name, second=team_name(team))
    units = [*map(_counted, army.units)] if army else []
    detail = say("skirmish-briefing-army", name=army.label, pa=army.pa, units=units) if army else ""
    return Item(name, detail, pieces.avatar(book, seat))


def _reserves(field: Field) -> Iterator[Item]:
    for reserve in field.book.reserves:
        picture = icon_picture("entry", theme.BRASS_DARK)
        yield Item(reserve.title, wording.reserve_sentence(field.book, reserve), picture)


def _neutrals(field: Field) -> Iterator[Item]:
    """Those that are alike are told once. Any that are not on the table at first come last."""
    kinds = field.book.neutral_kinds
    alike = Counter(
        replace(each, id=each.id.partition(".")[0], name="", post=(0, 0)) for each in field.state.neutrals
    )
    for neutral, count in alike.items():
        yield _neutral(kinds[neutral.id], neutral, count)
    for stem, kind in kinds.items():
        if all(each.id != stem for each in alike):
            yield _neutral(kind, neutral_at(field, stem, Post(kind.name, (0, 0), stem)), 0)


def _neutral(profile: Profile, neutral: Neutral, count: int) -> Item:
    scores = {key: getattr(profile, key) for key in SCORES}
    detail = sentences([wording.neutral_sentence(neutral), say("skirmish-briefing-profile", **scores)])
    title = say("skirmish-briefing-neutral", name=profile.label, count=count)
    return Item(title, detail, objects.neutral_picture(profile.role))
=======
def _item(book: Book, part: str, told: Told) -> Item:
    item = partial(Item, told.title, told.detail)
    match part:
        case "objectives" if told.subject is None:
            return item(pieces.structure_picture(book))
        case "objectives":
            return item(partial(number_picture, told.subject + 1), objective_key(told.subject))
        case "neutrals":
            return item(objects.neutral_picture(told.subject.role))
        case "forces":
            return item(pieces.avatar(book, told.subject))
    return item(icon_picture(ICONS[part], theme.BRASS_DARK))
>>>>>>> Stashed changes
