"""L'Anti Gemme: a plan for a real table, cards for the units and spells, and templates at true size."""

from game.files.printing.antigemme.cards import print_cards
from game.files.printing.antigemme.plan import print_plan
from game.files.printing.antigemme.templates import print_counters, print_templates
from game.files.printing.sheets import Sheets
from game.rules.antigemme import AntiGemme


def print_kit(sheets: Sheets, game: AntiGemme) -> None:
    print_plan(sheets, game)
    print_cards(sheets, game.book)
    print_templates(sheets, game.book)
    print_counters(sheets, game.book)
