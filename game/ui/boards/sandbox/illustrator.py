"""A box's pieces in the gallery, and the sandbox's diagrams, which are in centimetres."""

import re
from collections.abc import Mapping

from pygame import Surface

from game.core.messages import in_both_languages, say
from game.rules.sandbox import Sandbox
from game.rules.sandbox.box import POKER_CARD
from game.rules.sandbox.restocking import counts_in
from game.rules.sandbox.state import Look, State
from game.ui.boards.illustrator import Exhibit, Groups, Illustrator, Mark, how_many
from game.ui.boards.sandbox import figures, pieces
from game.ui.context import words
from game.ui.table.camera import Camera

DIGITS = 9


def piece_exhibit(look: Look, pictures: Mapping[str, bytes]) -> Exhibit:
    told = [in_both_languages(look.text, look.text_fr), " · ".join(map(str, look.faces[: figures.MOST_DICE]))]
    told += [
        look.remark,
        *(say("sandbox-field", heading=each.heading, value=each.value) for each in look.fields),
    ]
    return Exhibit(look.title, pieces.picture(pieces.side_of(look, pictures)), [*filter(None, told)])


def _by_name(look: Look) -> tuple[bool, str, str]:
    """The order of a box that was made from a position could give away that of its deck."""
    name = re.sub(r"\d+", lambda number: number[0].zfill(DIGITS), words(look.title).casefold())
    return look.sort != "card", look.home if look.sort == "card" else look.sort, name


class SandboxIllustrator(Illustrator[Sandbox]):
    files = ("sandbox",)

    def groups(self, game: Sandbox, state: State | None) -> Groups:
        looks = game.looks(state) if state else game.stock.looks
        counts = counts_in(state) if state else +game.stock.counts
        groups: dict[str, list[Exhibit]] = {}
        for kind in sorted(counts, key=lambda kind: (_by_name(looks[kind]), kind)):
            look = looks[kind]
            heading = look.home_title if look.sort == "card" else say(f"gallery-{look.sort}")
            exhibit = piece_exhibit(look, game.setup.pictures)._replace(note=how_many(counts[kind]))
            groups.setdefault(words(heading), []).append(exhibit)
        return list(groups.items())

    def piece(self, mark: Mark, camera: Camera) -> Surface:
        """One with no name is face down. `side` is how many lie under it."""
        look = Look(sort="card", name=mark.name, home="", size=POKER_CARD)
        if mark.draw == "token":
            look = Look(sort="token", name=mark.name, home="", size=(mark.size, mark.size), outline="round")
        figure = figures.Figure((pieces.side_of(look, {}, bool(mark.name)),), 1 + mark.side)
        return figures.bare(figure, camera.zoom)
