"""The effects that are coming: whose they are, when, and what they will fall on."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from game.core.effects import all_effects
from game.core.memory import Coming
from game.core.messages import Wording, say, sentences
from game.core.tasks import Script
from game.ui.kit.widget import HOUSE_RULE, Tip

if TYPE_CHECKING:
    from game.ui.table.screen import TableScreen

MOST_TOLD = 4


@dataclass(frozen=True)
class Expected:
    """All that one rule or component has put off for one seat, the soonest first."""

    seat: int
    source: str
    coming: list[Coming[Script]]

    @property
    def key(self) -> str:
        return f"coming-{self.seat}-{self.source}"

    @property
    def turns(self) -> str:
        turns = [str(each) for each in dict.fromkeys(each.turns for each in self.coming)]
        return " · ".join(turns if len(turns) <= MOST_TOLD else [*turns[: MOST_TOLD - 1], "…"])

    def tip(self, table: "TableScreen") -> Tip:
        board = table.board
        who = board.player_name(self.seat, table.session.view)
        title = say("house-for", source=board.source_name(self.source), who=who)
        rule = HOUSE_RULE + self.source if self.coming[0].script.is_rule else ""
        return Tip(title, self.sentence(table), rule)

    def sentence(self, table: "TableScreen") -> Wording:
        board, told = table.board, []
        for each in self.coming[:MOST_TOLD]:
            effects = board.game.words.effects(each.script.effects, in_rule=True)
            unit = board.game.words.name("units", each.script.context.unit)
            told.append(say("house-coming", turns=each.turns, unit=unit, named=bool(unit), effects=effects))
        if untold := len(self.coming) - len(told):
            told.append(say("house-coming-more", count=untold))
        return sentences(told)


def expected(table: "TableScreen") -> list[Expected]:
    groups: dict[tuple[int, str], list[Coming[Script]]] = {}
    is_on = table.session.ruled and table.match.to_move is not None
    for each in sorted(table.session.view.memory.coming if is_on else (), key=lambda each: each.turns):
        groups.setdefault((each.script.seat, each.script.name), []).append(each)
    return [Expected(seat, source, coming) for (seat, source), coming in groups.items()]


def remembered(table: "TableScreen", script: Script) -> Any:
    """The cell or the unit that its effects will fall on, as its event names it, or None."""
    kinds = table.board.game.box.effects
    aimed = (each for each in all_effects(script.effects) if each.which)
    things = (script.that_for(each, kinds[each.effect].that) for each in aimed)
    return next(filter(None, things), script.context.unit or None)
