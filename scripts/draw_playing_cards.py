"""Draws the faces of the sandbox's 52 cards: `python -m scripts.draw_playing_cards`."""

from game.files.folders import ASSETS

FOLDER = ASSETS / "art" / "sandbox" / "cards"
RED, BLACK, GOLD = "#C22B2B", "#1F1B24", "#D9A441"
STEM = "M-1 2Q-1 8-4 10H4Q1 8 1 2Z"
SUITS = {
    "spades": (BLACK, "M0-10C3-5 9-2 9 2.5A4.6 4.6 0 0 1 0 3.6A4.6 4.6 0 0 1-9 2.5C-9-2-3-5 0-10Z" + STEM),
    "hearts": (RED, "M0 10C-3 5-9.5 1-9.5-4A4.8 4.8 0 0 1 0-5A4.8 4.8 0 0 1 9.5-4C9.5 1 3 5 0 10Z"),
    "diamonds": (RED, "M0-10Q3-4.5 8 0Q3 4.5 0 10Q-3 4.5-8 0Q-3-4.5 0-10Z"),
    "clubs": (BLACK, "M-3-2A4.5 4.5 0 1 1 3-2A4.5 4.5 0 1 1 1 4H-1A4.5 4.5 0 1 1-3-2Z" + STEM),
}
PAIR, CORNERS = [(0, -48), (0, 48)], [(x, y) for x in (-19, 19) for y in (-48, 48)]
SIX = [*CORNERS, (-19, 0), (19, 0)]
EIGHT = [*CORNERS, *((x, y) for x in (-19, 19) for y in (-16, 16))]
PIPS = {
    "2": PAIR,
    "3": [*PAIR, (0, 0)],
    "4": CORNERS,
    "5": [*CORNERS, (0, 0)],
    "6": SIX,
    "7": [*SIX, (0, -24)],
    "8": [*SIX, (0, -24), (0, 24)],
    "9": [*EIGHT, (0, 0)],
    "10": [*EIGHT, (0, -32), (0, 32)],
}
CAP = "M-19-25Q-20-42 0-41Q18-41 20-25ZM4-40Q8-54 22-53Q18-42 4-40Z"
TIARA = "M-18-25L-21-40Q-12-32-9-44Q-3-36 0-51Q3-36 9-44Q12-32 21-40L18-25Z"
CROWN = "M-19-25L-22-46L-10-36L-2-45V-48H-5V-52H-2V-55H2V-52H5V-48H2V-45L10-36L22-46L19-25Z"
HATS = {"J": CAP, "Q": TIARA, "K": CROWN, "V": CAP, "D": TIARA, "R": CROWN}
"""By the English letter, and by the French one."""


def pip(x: float, y: float, scale: float = 1.1, is_upright: bool = True) -> str:
    return f'<use href="#p" transform="translate({x} {y}) scale({scale if is_upright else -scale})"/>'


def middle(rank: str, colour: str) -> str:
    if rank in PIPS:
        return "".join(pip(x, y, is_upright=y <= 0) for x, y in PIPS[rank])
    if rank not in HATS:
        return pip(0, 0, 3)
    frame = f'<rect x="-31" y="-62" width="62" height="124" rx="5" fill="#F7E9C4" stroke="{colour}"/>'
    hat = f'<path d="{HATS[rank]}" fill="{GOLD}" stroke="{colour}" stroke-linejoin="round"/>'
    return f'{frame}{hat}<text y="18" font-size="48">{rank}</text>{pip(0, 42, 1.3)}'


def face(rank: str, colour: str, shape: str) -> str:
    size = 27 if len(rank) == 1 else 22
    index = f'<g id="i"><text x="-46" y="-60" font-size="{size}">{rank}</text>{pip(-46, -45, 0.9)}</g>'
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" width="630" height="880" viewBox="-63 -88 126 176">\n'
        f'<defs><path id="p" d="{shape}"/></defs>\n'
        '<rect x="-63" y="-88" width="126" height="176" fill="#FFFDF7"/>\n'
        f'<g fill="{colour}" font-weight="bold" text-anchor="middle">\n'
        f'{index}<use href="#i" transform="rotate(180)"/>\n{middle(rank, colour)}\n</g>\n</svg>\n'
    )


def main() -> None:
    for suit, (colour, shape) in SUITS.items():
        for rank in ("A", *PIPS, *HATS):
            (FOLDER / f"{suit}-{rank.lower()}.svg").write_text(face(rank, colour, shape), "utf-8")


if __name__ == "__main__":
    main()
