"""The ink that each game's kit takes in the low-ink style, against the usual one."""

import tempfile
from pathlib import Path

import pypdfium2  # type: ignore[import-untyped]
from PIL import ImageStat

from game.catalogue import games_with
from game.core.setup import Setup
from game.files.own_files import examples
from game.files.printing import print_setup
from game.files.setups import make_setup

PIXELS_PER_POINT, FULL = 300 / 72, 255


def ink_in(path: Path, scale: float = PIXELS_PER_POINT) -> float:
    """In pages of solid black: how far red, green and blue fall short of white, on average."""
    pages = (page.render(scale=scale).to_pil().convert("RGB") for page in pypdfium2.PdfDocument(path))
    return sum(1 - sum(ImageStat.Stat(page).mean) / 3 / FULL for page in pages)


def kits() -> dict[str, Setup]:
    """A game with no levels has no pieces of its own, so its example boxes stand for it."""
    found = {}
    for game in games_with("print_kit"):
        if game in games_with("levels"):
            found[game] = make_setup(game)
        else:
            found |= {
                f"{game} {each.key}": make_setup(game, rules=each.path) for each in examples(game, "en")
            }
    return found


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        usual, low = Path(folder) / "usual.pdf", Path(folder) / "low.pdf"
        for name, setup in kits().items():
            print_setup(setup, usual)
            print_setup(setup, low, low_ink=True)
            before, after = ink_in(usual), ink_in(low)
            print(
                f"{name:<24}{before:6.2f} pages of black, then {after:5.2f}: {1 - after / before:.0%} saved"
            )


if __name__ == "__main__":
    main()
