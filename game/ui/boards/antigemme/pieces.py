"""The pictures of gems and of the columns' tags."""

from functools import partial

from pygame import Surface

from game.rules.antigemme import Field
from game.ui import theme
from game.ui.boards.skirmish import objects
from game.ui.boards.skirmish.pieces import TAG_ICON, Look, base_picture, health_marks, pill, structure
from game.ui.context import px
from game.ui.paint import sprites, svg
from game.ui.paint.cache import cached
from game.ui.paint.plates import dot
from game.ui.paint.sprites import Picture, art, art_picture
from game.ui.table.camera import Camera
from game.ui.theme import Plate

GEMS = ("light", "dark")
GEM_COLOURS = {"light": "#FFD970", "dark": "#A868FF"}
PUPPET_COLOUR = "#C9A2FF"
ZONE_COLOUR = "#8FE6D2"

PUPPET_PICTURE = base_picture(Look("puppet", "antigemme/puppet"))
COLUMN_PICTURE = art_picture("antigemme/column")
ELIXIR_PICTURE = art_picture("antigemme/elixir")


def column(size: int) -> Surface:
    return structure("antigemme/column", size, fallen=False)


def gem_picture(kind: str) -> Picture:
    return art_picture(f"antigemme/gem-{kind}")


def _gem_on_a_disc(kind: str, size: int) -> Surface:
    marker = dot(size, "#241C2C", GEM_COLOURS[kind]).copy()
    sprites.put(marker, art(f"antigemme/gem-{kind}", round(size * 0.76)), marker.get_rect().center)
    return marker


CARRIED = {kind: partial(_gem_on_a_disc, kind) for kind in GEMS}


@cached
def gem_marker(kind: str, size: int) -> Surface:
    return sprites.haloed(_gem_on_a_disc(kind, size), GEM_COLOURS[kind], size / 3, 0.9)


@cached
def column_tag(left: int, full: int, locked: bool) -> Surface:
    lock = sprites.icon("lock" if locked else "unlock", px(TAG_ICON), theme.BRASS if locked else theme.MINT)
    return pill(
        [lock, *health_marks(left, full, ZONE_COLOUR)], Plate("#1B1626", rim="#6F6390", corner=theme.PILL)
    )


def small_map(field: Field, camera: Camera, size: tuple[int, int]) -> Surface:
    """With the columns, their zones and the gems."""
    marks = ""
    for column in field.state.columns:
        centre = camera.to_screen(column.at)
        marks += svg.stroke(svg.disc(centre, field.options.zone * camera.zoom), ZONE_COLOUR, 1, 0.6)
        marks += svg.fill(svg.outline(svg.regular(centre, max(3, 4 * camera.zoom), 4, 45)), "#D9CCF0")
    picture = objects.small_map(field, camera, size, marks)
    for gem in field.state.gems:
        sprites.put(picture, dot(px(3), GEM_COLOURS[gem.kind]), camera.to_screen(gem.at))
    return picture
