"""What every kit says in words: the briefing, the house rules in force, and the credits."""

from game.core.messages import say
from game.core.protocol import AnyGame, Told
from game.files.differences import differences_of
from game.files.printing.pen import NOTE
from game.files.printing.sheets import GAP, Sheets


def print_briefing(sheets: Sheets, game: AnyGame) -> None:
    level, language = game.setup.level, sheets.texts.language
    for paragraph in level.text("briefing", language).splitlines():
        sheets.paragraph(paragraph)
    if author := level.text("author", language):
        sheets.paragraph(say("print-author", name=author), NOTE)


def house_rules_of(game: AnyGame) -> list[Told]:
    """Components, their counts and armies are left out, since the pieces themselves show them."""
    return [each.told for each in differences_of(game) if each.kind not in ("count", "component")]


def print_house_rules(sheets: Sheets, game: AnyGame) -> None:
    if rows := [(each.title, each.detail) for each in house_rules_of(game)]:
        sheets.heading(say("print-house-rules"))
        sheets.table((1, 2), (), rows)


def print_credit(sheets: Sheets, game: AnyGame) -> None:
    sheets.y += GAP
    sheets.paragraph(say(f"print-{game.box.name}-credit"), NOTE)
