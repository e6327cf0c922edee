"""The low-ink style: what was a field of colour becomes a pale tint inside a line of that colour."""

import re

WHITE, FULL = "#FFFFFF", 255
LUMA = (0.299, 0.587, 0.114)
TINT, PICTURE_STRENGTH = 0.12, 0.4
"""The shares of their ink that a field of colour and a picture keep."""
BLANK_ABOVE = 215
"""A colour of that brightness is left to the paper."""
LIGHTEST_LINE, LIGHTEST_LETTERS = 150, 110
EDGE = 0.25
"""The width of the line round a tint, in millimetres."""
DRAWN_EDGE, WIDEST_LINE, BROAD_STROKE = 0.008, 0.022, 0.1
"""As shares of a drawing's width. A stroke that is broad is a field of colour, as a trail is."""

COLOUR = r"#[0-9A-Fa-f]{6}"
GRADIENT = re.compile(rf'<\w+Gradient id="([^"]+)".*?stop-color="({COLOUR})".*?</\w+Gradient>', re.DOTALL)
ELEMENT = re.compile(r"<\w+ [^>]*>")
FILL, STROKE = (re.compile(rf' {key}="({COLOUR})"') for key in ("fill", "stroke"))
STROKE_WIDTH = re.compile(r' stroke-width="([\d.]+)"')


def _brightness(colour: str) -> float:
    return sum(weight * each for weight, each in zip(LUMA, bytes.fromhex(colour[1:]), strict=True))


def is_blank(colour: str) -> bool:
    return _brightness(colour) > BLANK_ABOVE


def tint(colour: str) -> str:
    if is_blank(colour):
        return WHITE
    return "#" + bytes(round(FULL - (FULL - each) * TINT) for each in bytes.fromhex(colour[1:])).hex()


def darkened(colour: str, lightest: float = LIGHTEST_LINE) -> str:
    """What was light against a dark ground must now show against a tint."""
    share = lightest / max(lightest, _brightness(colour))
    return "#" + bytes(round(each * share) for each in bytes.fromhex(colour[1:])).hex()


def for_letters(colour: str) -> str:
    return darkened(colour, LIGHTEST_LETTERS / 3 if is_blank(colour) else LIGHTEST_LETTERS)


def line_art(body: str, width: float, printed_width: float) -> str:
    """The inside of one of our own SVG files, which is `width` wide and is printed so many mm wide."""
    for name, colour in GRADIENT.findall(body):
        body = body.replace(f"url(#{name})", colour)
    edge = width * max(DRAWN_EDGE, EDGE / printed_width) / 2
    return ELEMENT.sub(lambda found: _outlined(found[0], width, edge), GRADIENT.sub("", body))


def _outlined(element: str, width: float, edge: float) -> str:
    fill, stroke, breadth = (each.search(element) for each in (FILL, STROKE, STROKE_WIDTH))
    if stroke and breadth and float(breadth[1]) > BROAD_STROKE * width:
        wider = STROKE_WIDTH.sub(f' stroke-width="{float(breadth[1]) + 2 * edge:.2f}"', element)
        layers = ((wider, darkened(stroke[1])), (element, tint(stroke[1])))
        if element.endswith("/>") and not fill:
            return "".join(STROKE.sub(f' stroke="{colour}"', each) for each, colour in layers)
    if stroke:
        element = STROKE.sub(f' stroke="{darkened(stroke[1])}"', element)
    if breadth and float(breadth[1]) > (widest := max(WIDEST_LINE * width, 2 * edge)):
        element = STROKE_WIDTH.sub(f' stroke-width="{widest:.2f}"', element)
    if fill:
        line = "" if " stroke" in element else f' stroke="{darkened(fill[1])}" stroke-width="{2 * edge:.2f}"'
        element = FILL.sub(f' fill="{tint(fill[1])}"{line}', element)
    return element
