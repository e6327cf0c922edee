"""The editor of a `do` list, for rules, actions, cards, tiles, abilities and spells."""

from dataclasses import replace as with_changes
from functools import partial

from msgspec.structs import replace

from game.core.effects import ADD, CHOOSE, LATER, ROLL, SET, SHARED_EFFECTS, Choice, Effect
from game.core.messages import Wording, say
from game.files.language.effects import FEWEST_FACES, FEWEST_OPTIONS, MOST_FACES, MOST_OPTIONS
from game.ui import theme
from game.ui.context import CONTEXT
from game.ui.kit.layout import Box
from game.ui.kit.widget import Command, Widget
from game.ui.screens.dialog import Entry
from game.ui.workshop.conditions import ConditionEditor
from game.ui.workshop.effect_keys import EffectKeys, new_effect
from game.ui.workshop.effect_sentence import Setting
from game.ui.workshop.form import link
from game.ui.workshop.popups import Number, Section, Text
from game.ui.workshop.scope import LONGEST_TITLE, Change, Scope, at, editing, remover, spliced
from game.ui.workshop.sentence import Phrase, indented, line, lines, part, phrase

Effects = tuple[Effect, ...]

NESTING = (ROLL, LATER, CHOOSE)
DEEPEST = 3
MOST_EFFECTS = 50


class EffectEditor:
    def __init__(self, scope: Scope, depth: int = 0) -> None:
        self.scope = scope
        self.depth = depth

    def widget(self, key: str, effects: Effects, change: Change[Effects]) -> Widget:
        rows = [self._effect(f"{key}-{index}", effects, index, change) for index in range(len(effects))]
        if not self.depth:
            rows = [
                Box(each, theme.ROW_PLATE, (theme.M, theme.S - 2, theme.XS, theme.S - 2)) for each in rows
            ]
        offer = partial(self.ask, f"{key}-add", at(effects, len(effects), change))
        add = link(f"{key}-add", say("workshop-add-effect"), offer if len(effects) < MOST_EFFECTS else None)
        return lines(*rows, add)

    def ask(self, key: str, take: Change[Effect], chosen: str = "") -> None:
        names = [each for each in self.scope.box.effects if self.depth < DEEPEST or each not in NESTING]
        offered = {name: self._entry(key, name, take, name == chosen) for name in names}
        self.scope.pick(
            key,
            Section([offered[each] for each in names if each not in SHARED_EFFECTS], say("workshop-of-game")),
            Section(
                [offered[each] for each in names if each in SHARED_EFFECTS], say("workshop-shared-effects")
            ),
        )

    def _entry(self, key: str, name: str, take: Change[Effect], is_chosen: bool) -> Entry | None:
        """An effect that has no short name goes by its sentence."""
        scope, effect = self.scope, self._new(name)
        command: Command = partial(take, effect)
        if name in (ADD, SET) and not scope.counters:
            new = scope.new_counter(key, lambda counter: take(new_effect(scope, name, counter.name)))
            if new is None:
                return None
            command = new.command
        is_shared = name in SHARED_EFFECTS
        note: Wording = (
            say(f"workshop-{name}-help") if is_shared else scope.words.effects([effect], scope.in_rule)
        )
        title = say(f"workshop-effect-{name}")
        label, note = (title, note) if CONTEXT.texts.has(title.key) else (note, "")
        return Entry(
            f"effect-{name}", label, (lambda: None) if is_chosen else command, note, chosen=is_chosen
        )

    def _new(self, name: str) -> Effect:
        counters = self.scope.counters
        effect = new_effect(self.scope, name, counters[-1].name if counters else "")
        if name == ROLL:
            return replace(effect, outcomes=((),) * FEWEST_FACES)
        return replace(effect, options=(Choice(), Choice())) if name == CHOOSE else effect

    def _conditions(self, effect: Effect) -> ConditionEditor:
        is_aimed = bool(effect.units or effect.among or effect.which or effect.who == "target")
        return ConditionEditor(with_changes(self.scope, has_unit=True) if is_aimed else self.scope)

    def _effect(self, key: str, effects: Effects, index: int, change: Change[Effects]) -> Widget:
        effect, edit = effects[index], at(effects, index, change)
        if effect.effect == ROLL:
            said, usual = self._roll(key, effect, edit), list[Setting]()
        else:
            said, usual = EffectKeys(
                self.scope, key, effect, edit, partial(self._swap, effect, edit)
            ).phrase()
        remove = remover(key, partial(change, spliced(effects, index)))
        head = line(said, self._menu(key, effects, index, change, usual), remove).named(key)
        rows = [head, *self._branches(key, effect, edit)]
        if not effect.conditions:
            return lines(*rows)
        edit_conditions = editing(effect, edit, "conditions")
        conditions = self._conditions(effect).lines(
            f"{key}-if", effect.conditions, edit_conditions, "workshop-own-if"
        )
        return lines(*conditions, indented(*rows))

    def _swap(self, effect: Effect, change: Change[Effect], key: str) -> None:
        """The new one keeps the old one's conditions."""
        self.ask(key, lambda new: change(replace(new, conditions=effect.conditions)), effect.effect)

    def _menu(
        self, key: str, effects: Effects, index: int, change: Change[Effects], usual: list[Setting]
    ) -> Widget:
        effect, edit, anchor = effects[index], at(effects, index, change), f"{key}-more"
        held = effect.conditions

        def move(name: str, to: int) -> Entry | None:
            others = spliced(effects, index)
            moved = partial(change, (*others[:to], effect, *others[to:]))
            return (
                Entry(name, say(f"workshop-move-{name}"), moved, icon_name=name)
                if 0 <= to < len(effects)
                else None
            )

        add_if = partial(
            self._conditions(effect).ask, anchor, at(held, len(held), editing(effect, edit, "conditions"))
        )
        swap = partial(self._swap, effect, edit, anchor)
        put_off = partial(edit, replace(self._new(LATER), do=(effect,)))
        may_nest = self.depth < DEEPEST and effect.effect not in NESTING
        copy = partial(change, spliced(effects, index, effect, effect))
        return self.scope.menu(
            key,
            *(
                Entry(each.key, each.title, partial(each.ask, anchor), each.shown, "sliders")
                for each in usual
            ),
            Entry("if", say("workshop-only-if"), add_if, icon_name="fork"),
            Entry("later", say("workshop-put-off"), put_off, icon_name="hourglass") if may_nest else None,
            Entry("replace", say("workshop-replace-effect"), swap, icon_name="pencil"),
            Entry("copy", say("workshop-copy"), copy, icon_name="copy")
            if len(effects) < MOST_EFFECTS
            else None,
            move("up", index - 1),
            move("down", index + 1),
        )

    def _branches(self, key: str, effect: Effect, change: Change[Effect]) -> list[Widget]:
        inner = EffectEditor(self.scope, self.depth + 1)
        if effect.effect == LATER:
            if not effect.do:
                self.scope.complaints.append(say("workshop-later-needs-effect"))
            inner = EffectEditor(with_changes(self.scope, in_rule=True), inner.depth)
            return [indented(inner.widget(f"{key}-do", effect.do, editing(effect, change, "do")))]
        if effect.effect == ROLL:
            return inner._faces(key, effect.outcomes, editing(effect, change, "outcomes"))
        if effect.effect == CHOOSE:
            return inner._options(key, effect.options, editing(effect, change, "options"))
        return []

    def _roll(self, key: str, effect: Effect, change: Change[Effect]) -> Phrase:
        """Only faces on which nothing happens can be taken off by their number."""
        faces = effect.outcomes
        in_use = max((face for face, effects in enumerate(faces, start=1) if effects), default=0)
        number = Number(say("workshop-faces"), len(faces), (max(FEWEST_FACES, in_use), MOST_FACES))

        def resize(count: int) -> None:
            change(replace(effect, outcomes=(faces + ((),) * count)[:count]))

        return phrase("core-roll", faces=self.scope.number(f"{key}-faces", number, resize))

    def _faces(
        self, key: str, faces: tuple[Effects, ...], change: Change[tuple[Effects, ...]]
    ) -> list[Widget]:
        rows = []
        for index, effects in enumerate(faces):
            own, edit = f"{key}-face-{index}", at(faces, index, change)
            remove = partial(change, spliced(faces, index)) if len(faces) > FEWEST_FACES else None
            head = phrase("workshop-face", face=index + 1)
            if effects:
                rows += [line(head, remover(own, remove)), indented(self.widget(own, effects, edit))]
                continue
            add = partial(self.ask, f"{own}-add", at(effects, 0, edit))
            nothing = part(f"{own}-add", say("core-no-effect"), add)
            rows.append(line([*head, " ", nothing], remover(own, remove)))
        return rows

    def _options(
        self, key: str, options: tuple[Choice, ...], change: Change[tuple[Choice, ...]]
    ) -> list[Widget]:
        rows = []
        for index in range(len(options)):
            rows += self._option(f"{key}-option-{index}", options, index, change)
        add = partial(change, (*options, Choice())) if len(options) < MOST_OPTIONS else None
        return [*rows, link(f"{key}-add-option", say("workshop-add-option"), add)]

    def _option(
        self, key: str, options: tuple[Choice, ...], index: int, change: Change[tuple[Choice, ...]]
    ) -> list[Widget]:
        scope, option, edit = self.scope, options[index], at(options, index, change)
        text = Text(
            say("workshop-option-label"), option.label, option.label_fr, max(LONGEST_TITLE, len(option.label))
        )
        rename = partial(
            scope.ask_text,
            f"{key}-label",
            text,
            lambda label, french: edit(replace(option, label=label, label_fr=french)),
        )
        shown = say("workshop-quoted", text=option.title) if option.title else say("workshop-no-label")
        conditions, held, edit_held = (
            ConditionEditor(scope),
            option.conditions,
            editing(option, edit, "conditions"),
        )
        add_if = partial(conditions.ask, f"{key}-more", at(held, len(held), edit_held))
        menu = scope.menu(key, Entry("if", say("workshop-offer-only-if"), add_if, icon_name="fork"))
        remove = partial(change, spliced(options, index)) if len(options) > FEWEST_OPTIONS else None
        head = phrase("workshop-option", number=index + 1, label=part(f"{key}-label", shown, rename))
        body = indented(
            *conditions.lines(f"{key}-if", held, edit_held, "workshop-offered-if"),
            self.widget(key, option.do, editing(option, edit, "do")),
        )
        return [line(head, menu, remover(key, remove)), body]
