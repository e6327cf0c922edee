"""The editor of one rule of any kind."""

from collections.abc import Iterator
from dataclasses import replace as with_changes
from functools import partial
from typing import Any

from msgspec.structs import replace

from game.core.conditions import Filter
from game.core.events import Acted
from game.core.house_rules import Rule, RuleKind
from game.core.messages import Wording, in_both_languages, say
from game.files.language.rules import keys_of, once_choices
from game.files.toml.converter import LONGEST_TEXT
from game.ui.kit.widget import Widget
from game.ui.screens.dialog import Entry
from game.ui.workshop.conditions import ConditionEditor
from game.ui.workshop.effects import EffectEditor
from game.ui.workshop.filters import FilterEditor
from game.ui.workshop.popups import Section, Text
from game.ui.workshop.scope import Change, Scope, editing, entries, remover
from game.ui.workshop.sentence import Phrase, line, lines, part, phrase
from game.ui.workshop.standing import StandingEditor


class RuleEditor:
    """The kind is given, since a rule that does nothing yet has none. Widgets' keys start with `prefix`."""

    def __init__(
        self, scope: Scope, kind: RuleKind, rule: Rule, change: Change[Rule], prefix: str = ""
    ) -> None:
        scope = with_changes(
            scope, event=Acted.type if kind == "action" else rule.on, is_action=kind == "action"
        )
        has_unit = {"action": bool(rule.units), "standing": True}.get(kind, "unit" in scope.arguments)
        self.scope = with_changes(scope, has_unit=has_unit and scope.box.has_units)
        self.kind = kind
        self.rule = rule
        self.change = change
        self.prefix = prefix
        self.keys = keys_of(kind, scope.box)

    def _edit(self, name: str) -> Change[Any]:
        return editing(self.rule, self.change, name)

    def widget(self) -> Widget:
        rule, key = self.rule, self.prefix
        lead = (
            "workshop-while" if self.kind == "standing" or not (rule.on or rule.is_action) else "workshop-if"
        )
        editor, edit = ConditionEditor(self.scope), self._edit("conditions")
        opening, limits = self._opening(), self._limits()
        if not rule.conditions:
            opening += [" ", editor.adder(f"{key}if", (), edit)]
        return lines(
            line(opening) if opening else None,
            editor.widget(f"{key}if", rule.conditions, edit, lead) if rule.conditions else None,
            *self._body(),
            line(limits) if limits else None,
            self._remark() if rule.text and self.kind != "reminder" else None,
        )

    def remark_entry(self, anchor: str) -> Entry | None:
        """For a menu, while the rule has no remark."""
        if self.rule.text or self.kind == "reminder":
            return None
        ask = partial(self._ask_text, anchor, say("workshop-remark-text"))
        return Entry("remark", say("workshop-add-remark"), ask, icon_name="speech")

    def _opening(self) -> Phrase:
        if self.kind == "standing":
            return [] if self.rule.conditions else phrase("workshop-at-all-times")
        if self.kind == "action":
            return self._actor()
        scope, key, on = self.scope, f"{self.prefix}on", self.rule.on
        shown = scope.words.event(on) if on else say("workshop-no-event")
        event = part(key, shown, partial(self._ask_event, key))
        return phrase("workshop-when" if on else "workshop-whenever", event=event)

    def _ask_event(self, key: str) -> None:
        scope = self.scope
        labels: dict[str, Wording] = {"": say("workshop-no-event")} if self.kind == "reminder" else {}
        labels |= {each: scope.words.event(each) for each in scope.box.events}
        scope.pick(key, Section(entries(labels, self.rule.on, self._edit("on")), say("workshop-when-title")))

    def _actor(self) -> Phrase:
        scope, wanted, key = self.scope, self.rule.units, f"{self.prefix}units"
        in_turn = say(f"{scope.box.name}-action-when", fallback=say("core-action-when"))
        if "units" not in self.keys:
            return phrase("workshop-whenever", event=in_turn)
        labels: dict[str, Wording] = {"seat": in_turn, "unit": say("workshop-with-a-unit")}

        def take(actor: str) -> None:
            self._edit("units")(wanted or Filter() if actor == "unit" else None)

        show = partial(scope.pick, key, Section(entries(labels, "unit" if wanted else "seat", take)))
        if wanted is None:
            return phrase("workshop-whenever", event=part(key, in_turn, show))
        units = FilterEditor(scope).phrase(key, wanted, self._edit("units"))
        return [part(key, say("workshop-with"), show), " ", *units]

    def _body(self) -> Iterator[Widget]:
        scope, rule, key = self.scope, self.rule, self.prefix
        if self.kind == "standing":
            yield StandingEditor(scope, key, rule, self.change).widget()
        elif self.kind == "reminder":
            if not rule.text:
                scope.complaints.append(say("workshop-needs-text"))
            yield line(phrase("workshop-by-hand", text=self._text(say("workshop-reminder-text"))))
        else:
            if not rule.do:
                scope.complaints.append(say("workshop-needs-effect"))
            yield line(self._then())
            yield EffectEditor(scope).widget(f"{key}do", rule.do, self._edit("do"))

    def _then(self) -> Phrase:
        if "may" not in self.keys:
            return phrase("workshop-you-may")
        labels = {each: say("workshop-may", may=each) for each in (False, True)}
        may = self.scope.choice(f"{self.prefix}may", labels, self.rule.may, self._edit("may"))
        return phrase("workshop-then", may=may)

    def _onces(self) -> list[str]:
        has_unit = bool(self.rule.units) if self.kind == "action" else "unit" in self.scope.arguments
        return [each for each in once_choices(self.scope.box) if has_unit or each not in ("unit", "object")]

    def _limits(self) -> Phrase:
        scope, rule, key = self.scope, self.rule, f"{self.prefix}once"
        if "once" not in self.keys or not (rule.on or rule.is_action or rule.once):
            return []

        def label(once: Any) -> Wording:
            if once is None:
                return say("workshop-no-limit", action=rule.is_action)
            return scope.words.once(once)

        offered = Section(
            entries({each: label(each) for each in (None, *self._onces())}, rule.once, self._edit("once"))
        )
        # The event of a trigger may give an object where it names no unit.
        fits = rule.once in (None, *self._onces()) or (rule.once == "object" and not rule.is_action)
        once = scope.part(key, label(rule.once), partial(scope.pick, key, offered), fits)
        if self.kind != "action":
            return phrase("workshop-how-often", once=once)
        labels = {each: say("workshop-ends-turn", ends=each) for each in (False, True)}
        ends = scope.choice(f"{self.prefix}ends_turn", labels, rule.ends_turn, self._edit("ends_turn"))
        return phrase("workshop-action-limits", once=once, ends=ends)

    def _ask_text(self, anchor: str, title: Wording) -> None:
        rule = self.rule

        def take(text: str, french: str) -> None:
            self.change(replace(rule, text=text, text_fr=french))

        self.scope.ask_text(anchor, Text(title, rule.text, rule.text_fr, LONGEST_TEXT), take)

    def _text(self, title: Wording) -> Widget:
        shown = in_both_languages(self.rule.text, self.rule.text_fr) or say("workshop-write-text")
        key = f"{self.prefix}text"
        return part(key, shown, partial(self._ask_text, key, title))

    def _remark(self) -> Widget:
        rule, key, title = self.rule, f"{self.prefix}text", say("workshop-remark-text")
        remove = remover(key, partial(self.change, replace(rule, text="", text_fr="")))
        return line(phrase("workshop-remark", text=self._text(title)), remove)
