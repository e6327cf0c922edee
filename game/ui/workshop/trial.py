"""From the workshop to a game in which the invention can be tried at once, and back."""

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from game.core import hexes
from game.core.match import AnyMatch, Match
from game.core.messages import say
from game.core.names import plain
from game.core.protocol import AnyGame
from game.files.rules_file import Invention
from game.files.setups import fresh_seed
from game.rules.antigemme import AntiGemme
from game.rules.get.cards import Card
from game.rules.norms import Norms
from game.rules.norms.box import ANY, PARTNERS, Ability, SpecialTile
from game.rules.norms.opening import picks
from game.rules.skirmish.spells import Spell
from game.ui.app import App
from game.ui.boards.norms.scene import cell_of
from game.ui.notices import Notice
from game.ui.screens import routes
from game.ui.screens.lobby import Lobby
from game.ui.workshop.looks import title_of

MOST_DEALS = 1000
"""With one copy, about one deal in ten will do in GET, and one in fifty in Les Norms."""


def try_out(app: App, lobby: Lobby, table: str, thing: Invention) -> None:
    deal = None if lobby.problem else _showing(lobby.game, thing)
    if deal:
        routes.start_game(app, lobby, deal.seed, deal.game)
    else:
        routes.start_game(app, lobby)
    if lobby.problem:
        return
    app.way_back = say("workshop-open"), partial(_go_back, app, lobby, table), "pencil"
    if deal:
        name, who = title_of(lobby.setup, thing), lobby.setup.seat_name(deal.seat)
        app.notices.post(Notice(say(f"workshop-dealt-{table}", name=name, who=who), lasting=True))


class Deal(NamedTuple):
    """A game and a seed under which a person's seat meets the invention early."""

    game: AnyGame
    seed: int
    seat: int


def _showing(game: AnyGame, thing: Invention) -> Deal | None:
    people = [index for index, seat in enumerate(game.setup.seats) if seat.is_human]
    openings = (Match.start(game, fresh_seed()) for _ in range(MOST_DEALS if people else 0))
    if isinstance(thing, Card) and thing.count:
        return _card_in_hand(openings, people, thing)
    if isinstance(thing, SpecialTile) and thing.count:
        return _tile_nearby(openings, people, thing)
    if isinstance(game, Norms) and isinstance(thing, Ability) and people:
        return _as_its_character(game, people, thing)
    if isinstance(game, AntiGemme) and isinstance(thing, Spell) and people:
        return _with_its_caster(game, people, thing)
    return None


def _as_its_character(game: Norms, people: list[int], ability: Ability) -> Deal | None:
    """N18: an ability needs its character's partner at the table too. The other seats keep their picks."""
    character = next((name for name, each in game.kit.abilities.items() if each.name == ability.name), None)
    if character is None:
        return None
    setup, names, partner = game.setup, picks(game.kit), PARTNERS[character]
    seat = next((each for each in people if names[each] == character), people[0])
    others = [each for each in range(len(names)) if each != seat]
    partner_seat = min(others, key=lambda each: (names[each] != partner, names[each] not in (ANY, character)))
    names = [ANY if name in (character, partner) else name for name in names]
    names[seat], names[partner_seat] = character, partner
    # A character's own file would bring another ability, or another character.
    cards = [
        card if card and card.character == names[at] and at != seat else None
        for at, card in enumerate(game.kit.cards)
    ]
    when_odd = game.kit.options.abilities_when_odd or len(names) % 2 == 1
    options = replace(game.kit.options, characters=tuple(names), abilities=True, abilities_when_odd=when_odd)
    trial = Norms(replace(setup, options=options, seat_files=tuple(cards)))
    return None if trial.problems() else Deal(trial, fresh_seed(), seat)


def _with_its_caster(game: AntiGemme, people: list[int], spell: Spell) -> Deal | None:
    """The seats change armies if only the bot's knows it."""
    book, setup = game.book, game.setup
    sides = {unit.side for unit in book.units if plain(spell.name) in book.spells_of(unit.id)}
    if seats := sides.intersection(people):
        return Deal(game, fresh_seed(), min(seats))
    options = replace(book.options, armies=book.options.armies[::-1])
    trial = AntiGemme(replace(setup, options=options, seat_files=setup.seat_files[::-1]))
    return Deal(trial, fresh_seed(), people[0]) if sides and not trial.problems() else None


def _card_in_hand(openings: Iterable[AnyMatch], people: list[int], card: Card) -> Deal | None:
    """If it can be, the person's role is one that may play it."""
    second_best = None
    for match in openings:
        for seat in people:
            view = match.view(seat)
            if card.name in view.hand:
                if card.is_for("monster" if view.monster == seat else "u"):
                    return Deal(match.game, match.seed, seat)
                second_best = Deal(match.game, match.seed, seat)
    return second_best


def _tile_nearby(openings: Iterable[AnyMatch], people: list[int], tile: SpecialTile) -> Deal | None:
    """The person plays first, and no tile is nearer to their pawn."""
    for match in openings:
        seat = match.to_move
        if seat is not None and seat in people:
            position = match.document()
            pawn, tiles = cell_of(position["players"][seat]["at"]), position["tiles"]
            gaps = {cell: hexes.distance(cell_of(cell), pawn) for cell in tiles}
            least = min(gaps.values(), default=0)
            if any(tiles[cell] == tile.name for cell, gap in gaps.items() if gap == least):
                return Deal(match.game, match.seed, seat)
    return None


def _go_back(app: App, lobby: Lobby, table: str) -> None:
    from game.ui.screens.options_form import OptionsDialog  # It imports the workshop.

    routes.show_menu(app, lobby.name)
    app.open(OptionsDialog(app, lobby, table))
