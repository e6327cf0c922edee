"""A scenario in words, part by part, for the briefing and the rules page."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from game.core.messages import Wording, say, sentences
from game.core.teams import TEAMS, team_name
from game.files.differences import Difference, special_rules
from game.rules.skirmish import wording
from game.rules.skirmish.armies import Profile
from game.rules.skirmish.book import Book
from game.rules.skirmish.field import Field
from game.rules.skirmish.game import AnySkirmish
from game.rules.skirmish.map_objects import Post
from game.rules.skirmish.opening import neutral_at
from game.rules.skirmish.state import Neutral
from game.ui import theme
from game.ui.boards.sections import Item, Section
from game.ui.boards.skirmish import objects, pieces
from game.ui.boards.skirmish.scoring.marks import number_picture
from game.ui.paint.sprites import icon_picture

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


def objective_key(index: int) -> str:
    return f"objective-{index}"


def _objectives(book: Book) -> Iterator[Item]:
    for index, each in enumerate(book.objectives):
        title, sentence = wording.objective_title(each), wording.objective_sentence(book, each)
        yield Item(title, sentence, partial(number_picture, index + 1), objective_key(index))
    if has_own_points(book):
        yield Item("", say(f"{book.setup.game}-briefing-own-points"), pieces.structure_picture(book))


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
