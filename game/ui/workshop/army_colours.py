"""An army's colour and banner, in the army builder."""

from functools import partial

from game.core.marks import PICTURE
from game.core.messages import say
from game.core.protocol import Json
from game.ui import theme
from game.ui.kit.buttons import BARE, Clickable
from game.ui.kit.labels import Image, Label
from game.ui.kit.layout import Column, Flow, Pinned
from game.ui.kit.widget import Widget
from game.ui.paint.plates import dot
from game.ui.paint.sprites import Picture
from game.ui.workshop.form import Form, close_line, toggle

COLOUR = "colour"
OFFERED = (
    *("#C23A30", "#E8832A", "#F2C83C", "#5FA832", "#0E9C86", "#38B5E0"),
    *("#2F74CC", "#A043C0", "#EC6AA0", "#855230", "#EDE8DC", "#33323A"),
)
SWATCH, BANNER = 26, 120


def colours_page(form: Form, army: Json, banner: Picture) -> Widget:
    chosen = army.get(COLOUR, "").upper()

    def swatch(colour: str) -> Widget:
        spot = Image(partial(dot, colour=colour, rim=theme.MUTED), SWATCH)
        plate = theme.CHOSEN_PLATE if colour == chosen else BARE
        return Clickable(spot, partial(form.set, army, COLOUR, colour), plate, theme.XS).named(
            f"colour-{colour}"
        )

    usual = toggle(
        "colour-usual", say("workshop-seat-colour"), not chosen, partial(form.set, army, COLOUR, "")
    )
    return Column(
        Label(say("workshop-army-about-colours"), theme.NOTE),
        Pinned(Image(banner, BANNER).named("banner")),
        close_line("banner", form.picture(army, PICTURE, "army")),
        close_line("army_colour", form.text(army, COLOUR, "#RRGGBB", "army")),
        Flow(*map(swatch, OFFERED), gap=0),
        Pinned(usual, "start"),
        gap=theme.M,
    )
