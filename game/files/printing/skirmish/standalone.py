"""A scenario's kit: the handout, a quick reference and a score sheet, then what is cut out."""

from collections.abc import Sequence

from game.core.messages import say
from game.files.printing.columns import Chapter
from game.files.printing.sheets import Sheets
from game.files.printing.skirmish.cards import print_cards
from game.files.printing.skirmish.counters import print_counters
from game.files.printing.skirmish.handout import Handout
from game.files.printing.skirmish.plan import Plan, print_measures
from game.files.printing.skirmish.reference import print_reference
from game.files.printing.skirmish.score_sheet import print_score_sheet
from game.rules.skirmish.game import AnySkirmish


def print_kit(sheets: Sheets, game: AnySkirmish) -> None:
    print_scenario(sheets, Plan(sheets, game, (), {}))
    print_cards(sheets, game.opening)
    sheets.part(say("print-skirmish-counters"), say("print-cut-advice"))
    print_counters(sheets, game.opening)


def print_scenario(sheets: Sheets, plan: Plan, own_rules: Sequence[Chapter] = ()) -> None:
    """`own_rules` are the game's, for the quick reference."""
    handout = Handout(sheets, plan)
    handout.print()
    print_reference(sheets, plan.game, own_rules)
    print_score_sheet(sheets, plan.game.book)
    if not handout.has_measures:
        print_measures(sheets, plan)
