"""A folder of saved games in words: its versions of the rules, each game, and what the players wrote."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from msgspec import Struct
from msgspec.structs import asdict

from game.core.messages import Message, Wording, say, sentences
from game.core.protocol import Json
from game.core.setup import seat_name
from game.files.differences import differences_between
from game.files.texts import Texts
from game.lab.results import Column, Results
from game.lab.sittings import MINUTE, MINUTES, PLAYED_BY, RATING, Note, Sitting
from game.lab.tally import Kept
from game.lab.versions import without_house_rules

MOST_CHANGES = 8


class Entry(Struct, frozen=True):
    """`kept` opens its game, which is of that `variant`, at the step in question."""

    title: Wording
    details: tuple[Wording, ...]
    variant: int
    kept: Kept


class Listing(Struct, frozen=True):
    title: Wording
    entries: tuple[Entry, ...]


def _tenths(value: float) -> float:
    return round(value, 1) if round(value, 1) % 1 else round(value)


def _sittings(results: Results) -> list[Sitting]:
    return [each for column in results.columns for each in column.sittings]


def _versions(results: Results) -> list[list[Column]]:
    numbers = dict.fromkeys(each.variant.version for each in results.columns)
    return [[each for each in results.columns if each.variant.version == number] for number in numbers]


def _changes(results: Results, column: Column) -> list[Message]:
    """From the base, or for the base's own rules, from the usual game."""
    setup = column.variant.setup
    since = results.base.variant.setup if column.variant.version else without_house_rules(setup)
    return [each.line for each in differences_between(since, setup)]


def opening(results: Results) -> Message:
    sittings = _sittings(results)
    counts = Counter(each.played_by for each in sittings)
    parts = [say("lab-games-by", count=counts[who], who=who) for who in PLAYED_BY if counts[who]]
    said = [say("lab-evening", games=len(sittings), versions=len(_versions(results)), parts=parts)]
    if timed := [each.seconds for each in sittings if each.seconds]:
        total, untimed = _tenths(sum(timed) / MINUTE), len(sittings) - len(timed)
        said.append(say("lab-evening-minutes", minutes=total, untimed=untimed))
    if notes := sum(len(each.notes) for each in sittings):
        said.append(say("lab-evening-notes", count=notes))
    if unfinished := sum(not each.finished for each in sittings):
        said.append(say("lab-unfinished-saves", count=unfinished))
    return sentences(said)


def versions_in_words(results: Results) -> Iterator[tuple[Message, tuple[Wording, ...]]]:
    """For each version, what it changes, and a line for each of its variants."""
    for columns in _versions(results):
        first, lines = columns[0].variant, _changes(results, columns[0])
        more = [say("lab-more-rules", count=len(lines) - MOST_CHANGES)] * (len(lines) > MOST_CHANGES)
        base = results.base.variant.rules if first.version else say("lab-usual-rules")
        text = say("lab-differs-from", name=base) if lines else say("lab-no-house-rules")
        changes = [sentences([*lines[:MOST_CHANGES], *more])] if lines else []
        yield say("lab-about", name=first.rules, text=text), (*changes, *map(_how_it_went, columns))


def _how_it_went(column: Column) -> Message:
    tally = column.tally
    said = [say("lab-games-by-sentence", count=tally.games, who=column.variant.played_by)]
    turns, minutes, rating = map(tally.estimate, ("turns", MINUTES, RATING))
    if turns.games:
        lasts = {"turns": _tenths(turns.value), "minutes": _tenths(minutes.value), "games": turns.games}
        said.append(say("lab-lasts", timed=bool(minutes.games), **lasts))
    if rating.games:
        said.append(say("lab-rated", stars=_tenths(rating.value), count=tally.sums(RATING).n))
    wins = Counter(each.players[at].seat for each in column.sittings for at in each.winners)
    named = [
        say("lab-wins-of", name=seat.name or say(f"lab-bot-{seat.kind}", fallback=seat.kind), count=count)
        for seat, count in wins.most_common(MOST_CHANGES)
    ]
    return sentences([*said, say("lab-won-by", names=named)] if named else said)


def _name(sitting: Sitting, chair: int) -> Wording:
    return seat_name(sitting.players[chair].seat, chair)


def _kept(sitting: Sitting, step: int = 0) -> Kept:
    return Kept("saved", sitting.index, 0, 0, 0, "", sitting.file, None, step)


def _game_entry(sitting: Sitting, variant: int) -> Entry:
    names = [_name(sitting, chair) for chair in range(len(sitting.players))]
    result = "won" if sitting.winners else "draw" if sitting.finished else "unfinished"
    said = [say("lab-game-result", result=result, names=[names[each] for each in sitting.winners])]
    said += [say("lab-game-minutes", minutes=_tenths(sitting.minutes))] if sitting.minutes else []
    players = list(zip(names, sitting.players, strict=True))
    if spent := [
        say("lab-minutes-of", name=name, minutes=_tenths(each.minutes))
        for name, each in players
        if each.minutes
    ]:
        said.append(say("lab-game-deciding", names=spent))
    ratings = [
        say("lab-rating-of", name=name, stars=given.stars, word=given.word, has_word=bool(given.word))
        for name, each in players
        if (given := each.rating)
    ]
    title = say("lab-game-title", file=Path(sitting.file).stem, names=names)
    return Entry(
        title, (sentences(said), *([sentences(ratings)] if ratings else [])), variant, _kept(sitting)
    )


def _note_entry(game: str, sitting: Sitting, note: Note, variant: int) -> Entry:
    said = [say("lab-note-at", file=Path(sitting.file).stem, step=note.step)]
    if note.seat is not None:
        verb = note.action.partition(" ")[0]
        action = say(f"{game}-verb-{verb}", fallback=say(f"core-verb-{verb}", fallback=note.action))
        said.append(say("lab-note-played", name=_name(sitting, note.seat), action=action))
    said += [say("lab-note-aside")] * note.aside
    return Entry(note.text, (sentences(said),), variant, _kept(sitting, note.step))


def _listings(results: Results, entries: Sequence[list[Entry]]) -> list[Listing]:
    pairs = zip(results.columns, entries, strict=True)
    return [Listing(column.variant.title, tuple(listed)) for column, listed in pairs if listed]


def game_listings(results: Results) -> list[Listing]:
    columns = enumerate(results.columns)
    return _listings(results, [[_game_entry(each, at) for each in column.sittings] for at, column in columns])


def note_listings(results: Results) -> list[Listing]:
    entries = [
        [_note_entry(results.game, each, note, at) for each in column.sittings for note in each.notes]
        for at, column in enumerate(results.columns)
    ]
    return _listings(results, entries)


def saved_json(results: Results, column: Column, texts: Texts) -> Json:
    """The keys that a folder's variants have, and no others."""
    if not column.variant.played_by:
        return {}
    saves, notes, ratings = [], [], []
    for sitting in column.sittings:
        game: Json = {"game": sitting.index, "file": sitting.file}
        players = [
            {"name": each.seat.name, "kind": each.seat.kind, MINUTES: each.minutes, "steps": each.decisions}
            for each in sitting.players
        ]
        ending = {"finished": sitting.finished, "winners": sitting.winners}
        saves.append(game | ending | {MINUTES: sitting.minutes, "players": players})
        notes += [game | asdict(each) for each in sitting.notes]
        ratings += [
            game | {"seat": chair, "name": each.seat.name, RATING: given.stars, "word": given.word}
            for chair, each in enumerate(sitting.players)
            if (given := each.rating)
        ]
    return {
        "played_by": column.variant.played_by,
        "version": column.variant.version,
        "rules": [texts.plain(each) for each in _changes(results, column)],
        "compared_with": results.base_of(column).variant.name,
        "saves": saves,
        "notes": notes,
        "ratings": ratings,
    }
