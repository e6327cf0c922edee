"""A position of GET in plain terms, for taking the rules off."""

from collections.abc import Iterator, Mapping
from functools import partial
from itertools import chain

from pygame import FRect, Surface

from game.core.messages import say
from game.rules.get import Get
from game.rules.get.options import Role
from game.rules.get.state import State
from game.rules.get.table import COMPASS
from game.ui.boards.get import ground, pieces, trail
from game.ui.table.camera import Camera
from game.ui.table.spread import Deck, Ground, Kind, Pile, Score, Spread, Tray, house_dice, house_scores

CARD = 5.6
"""In centimetres, as it is printed."""
FIGURE, FIGURE_OVERHANG, SIDE_BY_SIDE = 0.8, 0.9, 0.4
"""A figure is smaller than in play, so that the card under it can still be taken."""
QUARTER_TURN = 90


def spread(game: Get, state: State) -> Spread:
    deck, pictures = Deck(say("rulesoff-deck"), pieces.back), game.setup.pictures
    cards = {
        name: Kind(
            game.kit.cards[name].title(),
            pieces.face_picture(game.kit.cards[name], pictures),
            1,
            note=[game.card_description(name)],
            deck=deck,
        )
        for name in (*game.kit.cards, *_on_the_table(state))
    }
    start = Kind(say("get-name-start"), pieces.start, 1, deck=Deck(say("rulesoff-start"), pieces.back))
    figures = [_figure(game, state, role) for role in pieces.ROLES]
    waiting = (
        [] if state.path else [Tray(say("rulesoff-waiting"), [Pile([each]) for each in (start, *figures)])]
    )

    def paint(surface: Surface, camera: Camera) -> None:
        ground.paint_table(surface, camera, state.table, game.setup.level, game.blocked(state))

    return Spread(
        unit=CARD,
        ground=Ground(FRect(0, 0, state.table.cols, state.table.rows), paint, "square"),
        piles=[*_path(state, start, cards), *_standing(state, figures)] if state.path else [],
        trays=[
            Tray(say("get-deck-title"), [Pile([cards[each] for each in state.deck], up=False, is_home=True)]),
            Tray(say("get-discards-title"), [Pile([cards[each] for each in reversed(state.discard)])]),
            *waiting,
        ],
        hands=[[cards[each] for each in hand] for hand in state.hands],
        turn_of=state.active,
        dice=house_dice(game.setup),
        scores=[*_scores(state), *house_scores(game.setup, state.memory)],
    )


def _on_the_table(state: State) -> Iterator[str]:
    """A position may hold path cards that the deck lacks."""
    laid = (each for link in state.path[1:] for each in (link.card, link.cover) if each)
    return chain(laid, state.deck, state.discard, *state.hands)


def _figure(game: Get, state: State, role: Role) -> Kind:
    note = [say("rulesoff-played-by", name=game.setup.seat_name(state.seat_of(role)))]
    picture = partial(pieces.standing, role)
    return Kind(say(f"get-role-{role}"), picture, FIGURE, note=note, overhang=FIGURE_OVERHANG)


def _path(state: State, start: Kind, cards: Mapping[str, Kind]) -> Iterator[Pile]:
    """The Monster's card lies on the one that it covers."""
    yield Pile([start], trail.centre(state.path[0].at))
    for link in state.path[1:]:
        angle = QUARTER_TURN * COMPASS.index(link.heading or COMPASS[0])
        yield Pile(
            [cards[each] for each in (link.cover, link.card) if each], trail.centre(link.at), angle=angle
        )


def _standing(state: State, figures: list[Kind]) -> Iterator[Pile]:
    places = [trail.centre(state.path[index].at) for index in (state.monster_index, -1)]
    apart = SIDE_BY_SIDE if places[0] == places[1] else 0
    for figure, (x, y), across in zip(figures, places, (-apart, apart), strict=True):
        yield Pile([figure], (x + across, y))


def _scores(state: State) -> Iterator[Score]:
    yield Score("trophies", say("rulesoff-trophies"), state.trophies)
    yield Score("chase", say("rulesoff-chase"), state.chase)
    if any(state.turns_to_miss):
        yield Score("turns_to_miss", say("rulesoff-skips"), state.turns_to_miss)
