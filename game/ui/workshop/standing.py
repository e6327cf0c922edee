"""What a standing rule does: a line for each ban, option and change of profile."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from msgspec.structs import replace

from game.core.conditions import Filter
from game.core.house_rules import Rule
from game.core.messages import Wording, say
from game.core.names import find_name, plain
from game.core.options import Option, declared_options
from game.core.words import LENGTHS, VARIABLE, signed
from game.files.language.rules import MODIFIER, PERCENT
from game.ui import theme
from game.ui.kit.layout import Box
from game.ui.kit.widget import Widget
from game.ui.screens.dialog import Entry
from game.ui.workshop.counts import Amount
from game.ui.workshop.filters import FilterEditor
from game.ui.workshop.form import NO_LIMIT, limits_of, link
from game.ui.workshop.popups import Number, Section
from game.ui.workshop.scope import Change, Scope, at, editing, entries, remover, spliced
from game.ui.workshop.sentence import Phrase, line, lines, part, phrase

USUAL_FLOOR = 50


def usual_teams(most_seats: int) -> list[tuple[int, ...]]:
    """None, then for each number of seats two teams and any others of equal size, seated in turn."""
    return [
        (),
        *(
            tuple(seat % teams for seat in range(seats))
            for seats in range(3, most_seats + 1)
            for teams in range(2, seats)
            if teams == 2 or seats % teams == 0
        ),
    ]


def option_part(scope: Scope, key: str, option: Option, value: Any, change: Change[Any]) -> Widget:
    """The value of a switch, a choice, a number or the teams."""
    game = scope.box.name
    if option.kind == "teams":
        labels = {
            each: option.value_label(game, each)
            for each in (*usual_teams(scope.box.most_seats), tuple(value))
        }
        return scope.choice(key, labels, tuple(value), lambda teams: change(list(teams)))
    if option.kind in ("switch", "choice"):
        values = option.choices or (True, False)
        return scope.choice(key, {each: option.value_label(game, each) for each in values}, value, change)
    limits = (option.low or 0, NO_LIMIT if option.high is None else option.high)
    number = Number(
        option.label(game), float(value) if option.kind == "decimal" else value, limits, option.is_length
    )
    return scope.number(key, number, change)


def _without(table: dict[str, Any], key: str) -> dict[str, Any]:
    return {name: value for name, value in table.items() if name != key}


class StandingEditor:
    def __init__(self, scope: Scope, prefix: str, rule: Rule, change: Change[Rule]) -> None:
        self.scope = scope
        self.prefix = prefix
        self.rule = rule
        self.change = change
        self.edit: Callable[[str], Change[Any]] = partial(editing, rule, change)
        self.options = {each.key: each for each in declared_options(scope.box.options) if each.in_play}

    def widget(self) -> Widget:
        held = [*self._bans(), *self._settings(), *self._modifiers(), *self._floor()]
        if not held:
            self.scope.complaints.append(say("workshop-needs-standing"))
        rows = [Box(each, theme.ROW_PLATE, (theme.M, theme.S - 2, theme.XS, theme.S - 2)) for each in held]
        key = f"{self.prefix}holds-add"
        return lines(self._units(), *rows, link(key, say("workshop-add-standing"), partial(self._ask, key)))

    def _units(self) -> Widget | None:
        wanted, key, edit = self.rule.units, f"{self.prefix}units", self.edit("units")
        if wanted is not None:
            units = FilterEditor(self.scope).phrase(key, wanted, edit)
            return line(phrase("workshop-for-units", units=units), remover(key, partial(edit, None)))
        if self.scope.box.has_units:
            return link(key, say("workshop-only-some-units"), partial(edit, Filter()))
        return None

    def _ask(self, key: str) -> None:
        rule = self.rule
        add_ban = at(rule.forbid, len(rule.forbid), self.edit("forbid"))
        floor = Entry("floor", say("workshop-add-floor"), partial(self.edit("floor_percent"), USUAL_FLOOR))
        self.scope.pick(
            key,
            Section(self._verbs(key, "", add_ban), say("workshop-you-may-not")),
            Section(self._free_options(""), say("workshop-for-you")),
            Section(
                [*self._free_stats(""), floor if rule.modify and not rule.floor_percent else None],
                say("workshop-for-profiles"),
            ),
        )

    def _verbs(self, key: str, chosen: str, take: Change[str]) -> list[Entry]:
        """A verb that may take a name is offered with one too."""
        scope, offered = self.scope, list[Entry]()
        for verb, kind in scope.box.verbs.items():
            if verb == chosen or verb not in self.rule.forbid:
                offered += entries({verb: scope.words.verb(verb)}, chosen, take, "forbid")
            if names := scope.names(kind):
                labels = {f"{verb} {plain(name)}": title for name, title in names.items()}
                show = partial(scope.pick, key, Section(entries(labels, chosen, take)))
                is_chosen = chosen.startswith(f"{verb} ")
                offered.append(
                    Entry(f"forbid-{verb}-named", scope.words.verb(f"{verb} …"), show, chosen=is_chosen)
                )
        return offered

    def _bans(self) -> Iterator[Widget]:
        scope, bans, edit = self.scope, self.rule.forbid, self.edit("forbid")
        for index, ban in enumerate(bans):
            key, (verb, _, name) = f"{self.prefix}forbid-{index}", ban.partition(" ")
            show = partial(scope.pick, key, Section(self._verbs(key, ban, at(bans, index, edit))))
            fits = not name or bool(find_name(name, scope.names(scope.box.verbs[verb])))
            said = phrase("core-forbid", verbs=scope.part(key, scope.words.verb(ban), show, fits))
            yield line(said, remover(key, partial(edit, spliced(bans, index))))

    def _free_options(self, old: str) -> list[Entry]:
        """One that takes the place of `old` starts from its value in this game."""
        scope, settings = self.scope, self.rule.settings

        def take(name: str) -> None:
            if name != old:
                self.edit("settings")(
                    _without(settings, old) | {name: getattr(scope.game.setup.options, name)}
                )

        free = (each for name, each in self.options.items() if name == old or name not in settings)
        return entries({each.key: each.label(scope.box.name) for each in free}, old, take, "set")

    def _settings(self) -> Iterator[Widget]:
        scope, settings, edit = self.scope, self.rule.settings, self.edit("settings")

        def put(name: str, value: Any) -> None:
            edit(settings | {name: value})

        for name, value in settings.items():
            key, option = f"{self.prefix}set-{name}", self.options[name]
            show = partial(scope.pick, key, Section(self._free_options(name)))
            which = part(key, option.label(scope.box.name), show).explained(option.help(scope.box.name))
            said = phrase(
                "workshop-setting-units" if self.rule.units else "workshop-setting",
                option=which,
                value=option_part(scope, f"{key}-value", option, value, partial(put, name)),
            )
            yield line(said, remover(key, partial(edit, _without(settings, name))))

    def _free_stats(self, old: str) -> list[Entry]:
        modifiers = self.rule.modify
        stats: dict[str, Wording] = {
            name: title
            for name, title in self.scope.names("stats").items()
            if name == old or name not in modifiers
        }
        edit = self.edit("modify")
        return entries(
            stats, old, lambda name: edit(_without(modifiers, old) | {name: modifiers.get(old, 1)}), "modify"
        )

    def _modifiers(self) -> Iterator[Widget]:
        for stat, by in self.rule.modify.items():
            key, others = f"{self.prefix}modify-{stat}", _without(self.rule.modify, stat)
            # A floor goes with the last change that it limits.
            without = replace(
                self.rule, modify=others, floor_percent=self.rule.floor_percent if others else None
            )
            yield line(self._modifier(key, stat, by), remover(key, partial(self.change, without)))

    def _modifier(self, key: str, stat: str, by: int | str) -> Phrase:
        scope = self.scope

        def put(new: int | str) -> None:
            self.edit("modify")(self.rule.modify | {stat: new})

        count, fixed = (by, 1) if isinstance(by, str) else ("", by)
        amount = Amount(
            Number(say("workshop-how-much"), fixed, limits_of(MODIFIER), stat in LENGTHS),
            count,
            put,
            put,
            may_be_minus=True,
        )
        shown = ("-" if count.startswith("-") else "+") + VARIABLE if count else signed(stat, fixed)
        said = phrase(
            "core-modify",
            by=part(f"{key}-by", shown, partial(amount.ask, scope, f"{key}-by")),
            stat=part(
                key,
                scope.words.name("stats", stat),
                partial(scope.pick, key, Section(self._free_stats(stat))),
            ),
            units=say("workshop-those-units" if self.rule.units else "core-units-all"),
        )
        return (
            phrase("core-variable", effect=said, count=amount.part(scope, f"{key}-count"), minus=False)
            if count
            else said
        )

    def _floor(self) -> Iterator[Widget]:
        if self.rule.floor_percent:
            key, edit = f"{self.prefix}floor_percent", self.edit("floor_percent")
            percent = self.scope.number(
                key, Number(say("workshop-percent"), self.rule.floor_percent, limits_of(PERCENT)), edit
            )
            yield line(phrase("workshop-floor", percent=percent), remover(key, partial(edit, None)))
