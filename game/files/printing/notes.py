"""What every kit says in words: the briefing, the house rules in force, and the credits."""

from game.core.messages import Wording, say
from game.core.options import declared_options
from game.core.protocol import AnyGame
from game.files.printing.pen import NOTE
from game.files.printing.sheets import GAP, Sheets
from game.files.setups import make_setup


def print_briefing(sheets: Sheets, game: AnyGame) -> None:
    level, language = game.setup.level, sheets.texts.language
    for paragraph in level.text("briefing", language).splitlines():
        sheets.paragraph(paragraph)
    if author := level.text("author", language):
        sheets.paragraph(say("print-author", name=author), NOTE)


def print_house_rules(sheets: Sheets, game: AnyGame) -> None:
    """Counts and armies are left out, since the pieces themselves show them."""
    setup, usual = game.setup, make_setup(game.box.name).options
    rows: list[tuple[Wording, Wording]] = []
    for option in declared_options(game.box.options):
        now, before = getattr(setup.options, option.key), getattr(usual, option.key)
        if option.kind not in ("per_seat", "counts") and now != before:
            now, before = option.value_label(setup.game, now), option.value_label(setup.game, before)
            change = say("print-changed", now=now, before=before, rule=option.rule)
            rows.append((option.label(setup.game), change))
    rows += [(rule.title, game.words.rule(rule)) for rule in setup.rules]
    if rows:
        sheets.heading(say("print-house-rules"))
        sheets.table((1, 2), (), rows)


def print_credit(sheets: Sheets, game: AnyGame) -> None:
    sheets.y += GAP
    sheets.paragraph(say(f"print-{game.box.name}-credit"), NOTE)
