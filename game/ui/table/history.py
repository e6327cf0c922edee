"""The match in words: its log lines and its chapters, kept in step with it a step at a time."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any, assert_never

from game.core.events import (
    RULE_EVENTS,
    Acted,
    ChainStopped,
    CounterChanged,
    Delayed,
    DelayEnded,
    EffectRan,
    Event,
    FreeHand,
    HouseRule,
    Picked,
    RuleEvent,
    Said,
)
from game.core.messages import Wording, in_both_languages, say
from game.ui.context import CONTEXT
from game.ui.paint.sprites import icon_picture
from game.ui.table.board import AnyBoard, Chapter, LogLine
from game.ui.table.editables import Editables
from game.ui.table.session import Session


def narrate(board: AnyBoard, events: Sequence[Event], view: Any) -> list[LogLine]:
    """One step in sentences. The events that all games share are worded here, and the rest by the board."""
    lines = []
    for is_shared, run in groupby(events, lambda event: isinstance(event, (*RULE_EVENTS, FreeHand))):
        if not is_shared:
            lines += board.narrate(list(run), view, events)
            continue
        for event in run:
            if isinstance(event, FreeHand):
                lines.append(_edit_line(board.editables(), event))
            elif isinstance(event, RuleEvent):
                lines.append(LogLine(_rule_sentence(board, event, view), board.rule_picture(event.seat)))
    return lines


def _rule_sentence(board: AnyBoard, event: RuleEvent, view: Any) -> Wording:
    setup, words, who = board.game.setup, board.game.words, board.player_name(event.seat, view)
    match event:
        case HouseRule():
            return say("core-house-rule", name=words.name("rules", event.name), who=who)
        case Acted():
            return say("core-log-acted", name=words.name("rules", event.name), who=who)
        case Picked():
            return say("core-log-picked", option=in_both_languages(event.label, event.label_fr), who=who)
        case CounterChanged():
            return say(
                "core-log-counter", counter=words.name("counters", event.counter), value=event.value, who=who
            )
        case Said():
            return in_both_languages(event.text, event.text_fr)
        case Delayed():
            return say("core-log-delayed", source=board.source_name(event.source), turns=event.turns, who=who)
        case DelayEnded():
            return say("core-log-delay-ended", source=board.source_name(event.source), who=who)
        case ChainStopped():
            return say("core-chain-stopped", source=board.source_name(event.source), limit=event.limit)
        case EffectRan():
            in_rule = any(rule.name == event.source for rule in setup.rules)
            effect = words.effects([event.effect], in_rule)
            source = event.source if in_rule else board.source_name(event.source)
            return say("core-effect-ran", source=source or say(f"{setup.game}-title"), who=who, effect=effect)
        case _:
            assert_never(event)


def _edit_line(editables: Editables | None, event: FreeHand) -> LogLine:
    try:
        what = _described(editables, event)
        CONTEXT.texts.plain(what)
    except (LookupError, ValueError):
        # A save may describe an edit by a piece or a field that the free hand does not know.
        what = ""
    line = what if event.verb == "lesson" else say("free-log", what=what)
    return LogLine(line, icon_picture("pencil"))


def _described(editables: Editables | None, event: FreeHand) -> Wording:
    args = dict(event.args)
    if editables and "kind" in args:
        args["piece"] = editables.name(args["kind"])
    if editables and "path" in args:
        args["field"] = editables.label(tuple(args["path"]))
    if "dice" in args:
        args |= {"faces": tuple(map(str, args["dice"])), "count": len(args["dice"])}
    return say(f"free-log-{args.get('verb')}", **args, fallback="")


class History:
    def __init__(self, session: Session, board: AnyBoard) -> None:
        self.session = session
        self.board = board
        self.lines: list[tuple[int, LogLine]] = []
        """Each with the index of its step."""
        self.chapters: list[Chapter] = []
        """One for each step."""
        self.marks: list[tuple[int, Wording]] = []
        """The steps at which a chapter starts."""
        self._told: list[object] = []

    def catch_up(self) -> None:
        match = self.session.match
        known = min(len(self._told), len(match.steps))
        while known and self._told[known - 1] is not match.steps[known - 1]:
            known -= 1
        self._forget_from(known)
        for index, step in enumerate(match.steps[known:], start=known):
            view = match.game.view(step.state, None)
            events = self.session.events_at(index)
            self.lines += [(index, line) for line in narrate(self.board, events, view)]
            chapter = self.board.chapter(view)
            if not self.marks or chapter.short != self.marks[-1][1]:
                self.marks.append((index, chapter.short))
            self.chapters.append(chapter)
            self._told.append(step)

    def _forget_from(self, index: int) -> None:
        del self._told[index:], self.chapters[index:]
        while self.lines and self.lines[-1][0] >= index:
            self.lines.pop()
        while self.marks and self.marks[-1][0] >= index:
            self.marks.pop()
