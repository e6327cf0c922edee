"""Print-and-play kits as PDF files."""

from pathlib import Path

from game.catalogue import CATALOGUE, game_class
from game.core.messages import Fault, Message, Wording, fault, say
from game.core.names import find_name, suggestion
from game.core.ruled_game import RuledGame
from game.core.setup import Setup
from game.files.disk import write_atomically
from game.files.kinds import check_output
from game.files.settings import LARGEST_OFFSET
from game.files.texts import Texts

SUFFIX = ".pdf"
PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
"""In millimetres."""


def print_setup(
    setup: Setup,
    out: Path,
    *,
    paper: str = "a4",
    language: str = "en",
    uses_inches: bool = False,
    low_ink: bool = False,
    duplex_offset: tuple[float, float] = (0, 0),
) -> list[Message]:
    """Returns warnings, and raises Fault. A set-up that breaks a rule is printed, with a warning.

    `duplex_offset` moves the backs right and down, in millimetres.
    """
    if not all(abs(each) <= LARGEST_OFFSET for each in duplex_offset):
        raise fault("print-offset-too-large", most=LARGEST_OFFSET)
    size = PAPERS[paper_name(paper)]
    check_output(out, SUFFIX)
    # fpdf2 takes most of a second to import.
    from game.files.printing.house import print_house_pieces
    from game.files.printing.sheets import Sheets

    print_kit = CATALOGUE[setup.game].load("print_kit")
    game = game_class(setup.game)(setup)
    parts: list[Wording] = [say(f"{setup.game}-title"), setup.level.title(language), setup.rules_title]
    texts = Texts(language, uses_inches)
    sheets = Sheets(
        size, texts, " · ".join(texts.plain(each) for each in parts if each), low_ink, duplex_offset
    )
    try:
        print_kit(sheets, game)
        if isinstance(game, RuledGame):
            print_house_pieces(sheets, game)
        sheets.list_what_was_cut()
    except Fault as error:
        raise error.in_file(out) from None
    write_atomically(out, sheets.finished())
    problems = [each.citing_rule(setup.game) for each in game.problems()[:1]]
    return [say("print-unplayable", problem=each) for each in problems] + sheets.warnings()


def paper_name(spelling: str) -> str:
    name = find_name(spelling, PAPERS)
    if name is None:
        raise fault("print-unknown-paper", name=spelling, hint=suggestion(spelling, PAPERS))
    return name
