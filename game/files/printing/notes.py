"""What every kit says in words: the briefing, the house rules in force, and the credits."""

from game.core.messages import say
from game.core.protocol import AnyGame
from game.files.differences import differences_of
from game.files.printing.pen import NOTE
from game.files.printing.sheets import GAP, Sheets


def print_briefing(sheets: Sheets, game: AnyGame) -> None:
    level, language = game.setup.level, sheets.texts.language
    for paragraph in level.text("briefing", language).splitlines():
        sheets.paragraph(paragraph)
    if author := level.text("author", language):
        sheets.paragraph(say("print-author", name=author), NOTE)


def print_house_rules(sheets: Sheets, game: AnyGame) -> None:
    """Components, their counts and armies are left out, since the pieces themselves show them."""
    rows = [
        (each.title, say("core-with-rule", message=each.detail, rule=each.rule) if each.rule else each.detail)
        for each in differences_of(game)
        if each.kind not in ("count", "component")
    ]
    if rows:
        sheets.heading(say("print-house-rules"))
        sheets.table((1, 2), (), rows)


def print_credit(sheets: Sheets, game: AnyGame) -> None:
    sheets.y += GAP
    sheets.paragraph(say(f"print-{game.box.name}-credit"), NOTE)
