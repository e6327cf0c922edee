"""The box of another game's position: a file like any other, with pictures in that game's art."""

import io
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from hashlib import sha256
from itertools import count
from pathlib import Path

import pygame
from pygame import FRect, Rect, Surface

from game.core.effects import LARGEST_COUNTER
from game.core.geometry import Point, kept
from game.core.hexes import LINE_SPACING
from game.core.messages import Wording, say
from game.core.names import plain
from game.core.options import MOST_COPIES
from game.core.protocol import Json
from game.files.disk import write_atomically
from game.files.language.rules import LONGEST_NAME, MOST_COUNTERS
from game.files.named_pictures import FOLDER
from game.files.own_files import place_for, write_toml
from game.files.texts import Texts
from game.rules.sandbox import Sandbox
from game.rules.sandbox.state import HIDDEN
from game.ui import theme
from game.ui.context import CONTEXT, words
from game.ui.paint import sprites, text
from game.ui.paint.plates import mix
from game.ui.paint.sprites import Picture
from game.ui.table.camera import Camera
from game.ui.table.spread import Deck, Ground, Kind, Pile, Score

BOXES = "rules_off"
"""In the data folder."""
PIECE_PIXELS, TRAY_PIXELS, GROUND_PIXELS = 320, 480, 2400
GROUND_SCALE = 3.0
"""The interface's scale while the ground is painted, which keeps its lines and names legible."""
DIE_SIDE, SMALLEST_SIDE = 2.0, 0.5
QUARTER_TURN = 90
LONGEST_TITLE, DIGEST_LETTERS = 100, 16
TRAY_SHADE, LETTER_SHARE = 0.3, 0.55


def bounds_of(kind: Kind, unit: float) -> Point:
    """A hexagon has a point at the top."""
    width = max(kind.size * unit, SMALLEST_SIDE)
    return kept(width, width / LINE_SPACING if kind.shape == "hex" else width)


def _in_both(key: str, *lines: Wording) -> Json:
    english, french = (
        "\n".join(map(Texts(language, CONTEXT.texts.uses_inches).plain, lines)) for language in ("en", "fr")
    )
    both = {key: english, f"{key}_fr": french if french != english else ""}
    return {name: each for name, each in both.items() if each}


@contextmanager
def _at_scale(scale: float) -> Iterator[None]:
    usual, CONTEXT.scale = CONTEXT.scale, scale
    try:
        yield
    finally:
        CONTEXT.scale = usual


class BoxWriter:
    """Nothing reaches the disk before `write`. What adds a board or dice returns their stack."""

    def __init__(self, unit: float, cloth: str) -> None:
        self.unit = unit
        self.cloth = cloth
        self.tables: dict[str, list[Json]] = {}
        self.pictures: dict[str, bytes] = {}
        self._names = {HIDDEN}
        self._decks: dict[Deck, Json] = {}
        self._bags: dict[str, str] = {}

    def write(self, title: Wording, size: Point) -> Path:
        """Pictures are named after what they hold, so that all these boxes share them. Raises Fault."""
        path = place_for(None, BOXES, CONTEXT.texts.plain(title))
        for name, data in self.pictures.items():
            write_atomically(path.parent / name, data)
        options = {"width": size[0], "depth": size[1]}
        head = {"game": Sandbox.box.name, **_in_both("name", title), "options": options}
        write_toml(path, head | self.tables, None)
        return path

    def _add(self, table: str, entry: Json) -> Json:
        self.tables.setdefault(table, []).append(entry)
        return entry

    def _named(self, name: Wording) -> Json:
        """With a number, if another has that name."""
        both = {key: each[:LONGEST_TITLE] for key, each in _in_both("name", name).items()}
        endings = (f" {number}" * (number > 1) for number in count(1))
        ending = next(each for each in endings if plain(both["name"] + each) not in self._names)
        self._names.add(plain(both["name"] + ending))
        return {key: each + ending for key, each in both.items()}

    def _kept(self, picture: Surface, suffix: str = ".png") -> str:
        file = io.BytesIO()
        pygame.image.save(picture, file, f"picture{suffix}")
        name = f"{FOLDER}/{sha256(file.getvalue()).hexdigest()[:DIGEST_LETTERS]}{suffix}"
        self.pictures[name] = file.getvalue()
        return name

    # Boards and dice

    def _add_board(self, name: Wording, size: Point, at: Point, angle: float = 0, **keys: object) -> Json:
        width, depth = kept(*size)
        board = self._add("boards", self._named(name) | {"width": width, "depth": depth, "at": [*at], **keys})
        pieces = [{"name": board["name"]}]
        return {"id": board["name"], "at": at, "angle": angle, "pieces": pieces, "locked": True}

    def add_ground(self, ground: Ground, at: Point) -> Json:
        """A board's hexagons point up, so one with flat tops is drawn on its side, and turned."""
        area, zoom = ground.area, GROUND_PIXELS / max(ground.area.size)
        painted = sprites.clear((area.width * zoom, area.height * zoom))
        with _at_scale(GROUND_SCALE):
            ground.paint(painted, Camera((-area.left * zoom, -area.top * zoom), zoom))
        picture = Surface(painted.size)
        picture.fill(self.cloth)
        picture.blit(painted)
        size, grid, angle = (area.width * self.unit, area.height * self.unit), ground.grid, 0
        if grid == "flat_hex":
            size, grid, angle = (size[1], size[0]), "hex", QUARTER_TURN
        keys = {"picture": self._kept(pygame.transform.rotate(picture, angle), ".jpg")}
        cells = {} if grid == "none" else {"grid": grid, "cell": self.unit, "hide_grid": True}
        return self._add_board(say("rulesoff-board"), size, at, angle, **keys, **cells)

    def add_tray(self, name: Wording, area: FRect, heading: float) -> Json:
        zoom = TRAY_PIXELS / max(area.size)
        picture = sprites.clear((area.width * zoom, area.height * zoom))
        picture.fill(mix(theme.FELT, theme.SHADOW, TRAY_SHADE))
        style = text.in_pixels(theme.STRONG.coloured(theme.CREAM), heading * zoom * LETTER_SHARE)
        line = text.line_picture(text.wrap(words(name), style, picture.width, 1)[0], style)
        sprites.put(picture, line, Rect(0, 0, picture.width, heading * zoom).center)
        return self._add_board(name, area.size, kept(*area.center), picture=self._kept(picture))

    def add_dice(self, faces: int, how_many: int, at: Point) -> Json:
        keys = {"faces": faces, "count": how_many, "size": DIE_SIDE, "at": [*at]}
        name = self._add("dice", self._named(say("rulesoff-die", faces=faces)) | keys)["name"]
        return {"id": name, "at": at, "pieces": [{"name": name}] * how_many}

    # Pieces

    def add_pieces(self, counts: Counter[Kind], piles: Sequence[Pile]) -> dict[Kind, Iterator[str]]:
        """Returns a name for each piece. The box is in the order of names, which tells no secret."""
        names = {}
        places = {pile.pieces[0]: pile.at for pile in piles if not pile.pieces[0].deck}
        for kind in sorted(counts, key=lambda each: Texts().plain(each.name)):
            entries = [
                self._add_kind(kind, min(left, MOST_COPIES), places.get(kind))
                for left in range(counts[kind], 0, -MOST_COPIES)
            ]
            names[kind] = iter([each["name"] for each in entries for _ in range(each["count"])])
        for pile in piles:
            if pile.is_home and (deck := pile.pieces[0].deck):
                self._decks[deck]["at"] = [*pile.at]
        return names

    def home_of(self, kind: Kind) -> str:
        """The name of its deck or its bag."""
        return str(self._decks[kind.deck]["name"]) if kind.deck else self._bags[CONTEXT.texts.plain(kind.bag)]

    def _drawn(self, kind: Kind, picture: Picture) -> str:
        width, depth = bounds_of(kind, self.unit)
        canvas = sprites.clear((PIECE_PIXELS, PIECE_PIXELS * depth / width))
        sprites.put(canvas, picture(round(PIECE_PIXELS * kind.overhang)), canvas.get_rect().center)
        return self._kept(canvas)

    def _add_kind(self, kind: Kind, how_many: int, at: Point | None) -> Json:
        size = bounds_of(kind, self.unit)
        entry = self._named(kind.name) | {"count": how_many, "picture": self._drawn(kind, kind.picture)}
        entry |= _in_both("note", *kind.note)
        if deck := kind.deck:
            if deck not in self._decks:
                keys = {"size": [*size], "back": self._drawn(kind, deck.back), "cut_out": True, "cards": []}
                self._decks[deck] = self._add("decks", self._named(deck.name) | keys)
            self._decks[deck]["cards"].append(entry)
            return entry
        entry |= {"shape": kind.shape, "size": size[0], "cut_out": True} | ({"at": [*at]} if at else {})
        if bag := CONTEXT.texts.plain(kind.bag):
            entry["bag"] = self._bags[bag] = self._bags.get(bag) or self._named(bag)["name"]
        return self._add("tokens", entry)

    def add_counters(self, scores: Sequence[Score]) -> Json:
        """Returns their values. A box holds only so many, and the first are kept."""
        values: Json = {}
        for score in scores[:MOST_COUNTERS]:
            stem = plain(score.name)[:LONGEST_NAME]
            others = (f"{stem[: LONGEST_NAME // 2]}_{number}" for number in count(2))
            name = next(each for each in others if each not in values) if stem in values else stem
            per_seat = isinstance(score.value, tuple)
            start = max(score.least or 0, 0) if isinstance(score.value, tuple) else score.value
            start = min(start, LARGEST_COUNTER if score.most is None else score.most)
            keys = {
                "per": "seat" if per_seat else "table",
                "start": start,
                "min": score.least,
                "max": score.most,
            }
            given = {key: each for key, each in keys.items() if each is not None}
            self._add("counters", {"name": name, **_in_both("label", score.label), **given})
            values[name] = score.value
        return values
