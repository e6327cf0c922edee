"""A battle's units and spells in the gallery, and its diagrams, which are in centimetres."""

from collections import Counter
from collections.abc import Sequence
from typing import ClassVar

from msgspec.structs import asdict
from pygame import Surface

from game.core.messages import Wording, say
from game.core.words import amount
from game.rules.skirmish.abilities import abilities_of
from game.rules.skirmish.armies import Profile
from game.rules.skirmish.book import Book
from game.rules.skirmish.game import AnySkirmish
from game.rules.skirmish.wording import neutral_sentence, neutrals_alike
from game.ui.boards.illustrator import Exhibit, Groups, Illustrator, Mark
from game.ui.boards.skirmish import ground, objects, pieces, terrain
from game.ui.boards.skirmish.painter import Painter, dashed
from game.ui.context import words
from game.ui.paint import svg
from game.ui.paint.sprites import Picture, icon_picture
from game.ui.table.camera import Camera

SCORES = ("move", "dice", "attack", "strength", "defence", "resilience", "courage", "health")
NOT_FOR_NEUTRALS = ("courage", "authority", "power")
BASE, TABLE, INSET = 3, (120, 120), 20
"""A diagram lies `INSET` from the corner of a bare table, so that no edge shows."""
CAST_COLOURS = {"spell": "#7434C8", "miracle": "#B47A16"}


def unit_exhibit(
    profile: Profile, picture: Picture, note: Wording, more: Sequence[Wording], is_neutral: bool = False
) -> Exhibit:
    lines = []
    if profile.weapon:
        lines.append(say("skirmish-card-weapon", artillery=profile.artillery, **asdict(profile.weapon)))
    if profile.fear:
        lines.append(say("skirmish-card-fear", fear=profile.fear))
    names = {key: say(f"skirmish-stat-{key}") for key in SCORES}
    names |= {key: say(f"gallery-stat-{key}") for key in ("authority", "power", "size")}
    names = {key: name for key, name in names.items() if not (is_neutral and key in NOT_FOR_NEUTRALS)}
    scores = [
        (name, say("ui-number", number=amount(key, getattr(profile, key)))) for key, name in names.items()
    ]
    scores.append((say("gallery-stat-base"), say("diagram-cm", cm=profile.base)))
    return Exhibit(profile.label, picture, [*lines, *more], note, scores)


def _army(book: Book, seat: int) -> list[Exhibit]:
    units = {book.profile(unit.id): unit.id for unit in book.units if unit.side == seat}
    counts = Counter(book.profile(unit.id) for unit in book.units if unit.side == seat)
    exhibits = []
    for profile, unit in units.items():
        more = [say("gallery-cost", cost=profile.cost)]
        more += [say("skirmish-card-scout", cm=book.options.scout_distance)] * profile.scout
        known = [book.setup.component_name(each) for each in book.spells_of(unit).values()]
        known += [each.title for each in abilities_of(book.setup, seat, profile)]
        more += [say("gallery-knows", names=tuple(known))] if known else []
        picture = pieces.base_picture(pieces.look_of(book, unit, seat))
        note = say("gallery-units", units=counts[profile], models=profile.models)
        exhibits.append(unit_exhibit(profile, picture, note, more))
    return exhibits


def _spells(book: Book) -> list[Exhibit]:
    exhibits = []
    for spell in book.spells.values():
        casters = (
            book.unit_name(unit.id) for unit in book.units if spell in book.spells_of(unit.id).values()
        )
        test = say("gallery-cast", dice=spell.dice, accuracy=spell.accuracy, difficulty=spell.difficulty)
        detail = [spell.description(book.words), test]
        picture = icon_picture("shield" if spell.target == "friend" else "bolt", CAST_COLOURS[spell.kind])
        note = ", ".join(dict.fromkeys(map(words, casters))) or say("gallery-no-caster")
        exhibits.append(Exhibit(book.setup.component_name(spell), picture, detail, note))
    return exhibits


class SkirmishIllustrator(Illustrator[AnySkirmish]):
    files: ClassVar[tuple[str, ...]] = ("skirmish",)

    def groups(self, game: AnySkirmish, state: object) -> Groups:
        book = game.book
        armies: Groups = [
            (say("gallery-army", name=book.setup.seat_name(seat), army=army.label), _army(book, seat))
            for seat, army in enumerate(book.armies)
            if army
        ]
        others = [(say("gallery-spells"), _spells(book)), *super().groups(game, state)]
        return [*armies, *others, (say("gallery-neutrals"), self.neutrals(game))]

    def neutrals(self, game: AnySkirmish) -> list[Exhibit]:
        exhibits = []
        for neutral, count in [] if game.problems() else neutrals_alike(game.opening):
            profile = game.book.neutral_kinds[neutral.id]
            picture = objects.neutral_picture(game.book, profile)
            note = say("gallery-units", units=count, models=profile.models)
            exhibits.append(
                unit_exhibit(profile, picture, note, [neutral_sentence(neutral)], is_neutral=True)
            )
        return exhibits

    def paint_ground(self, surface: Surface, camera: Camera) -> None:
        ground.paint_grass(surface, camera.moved(-INSET * camera.zoom, -INSET * camera.zoom), TABLE)

    def paint_mark(self, surface: Surface, camera: Camera, mark: Mark) -> None:
        if mark.draw == "terrain":
            terrain.paint_look(surface, camera, mark.at, mark.name)
        elif mark.draw == "zone":
            holder = self.usual.book.colours[None if mark.name == "nobody" else mark.side]
            objects.paint_zone(Painter(surface, camera), mark.at, holder)
        elif mark.draw == "reach":
            painter = Painter(surface, camera)
            outline = painter.round_outline(mark.at, mark.size)
            body = svg.fill(outline, "#1C4A58", 0.3) + dashed(outline, "#8FE6D2")
            surface.blit(svg.render(body, surface.size))
        else:
            super().paint_mark(surface, camera, mark)

    def piece(self, mark: Mark, camera: Camera) -> Surface:
        """A model of that side, with the role `name` if it has one."""
        book = self.usual.book
        own = [unit.id for unit in book.units if unit.side == mark.side]
        unit = min(own, key=lambda each: (book.profile(each).role != mark.name, book.profile(each).base))
        return pieces.resting_base(pieces.look_of(book, unit, mark.side), camera.pixels(BASE))
