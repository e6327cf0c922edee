"""Who fights, with which armies, and how the battle ends."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from itertools import product

from game.core.messages import Wording, say
from game.core.options import declared_options
from game.core.teams import TEAMS, teams_in, teams_label
from game.files.tiled.editing.figures import Figure
from game.files.tiled.markup import Node
from game.rules.skirmish.layout import EDGES
from game.rules.skirmish.state import SEATS
from game.ui.boards.skirmish.pieces import seat_picture
from game.ui.editor.base import NO_SYMMETRY
from game.ui.editor.options import army_entries, show_options
from game.ui.editor.skirmish.presets import DEPLOYMENT, DEPLOYMENTS, preset, seat_of
from game.ui.editor.skirmish.scenario.cards import seat_label
from game.ui.editor.skirmish.scenario.owner import ScenarioOwner
from game.ui.kit.labels import Image, heading
from game.ui.kit.layout import Row
from game.ui.kit.widget import Widget
from game.ui.screens.dialog import Entry
from game.ui.workshop.form import tool
from game.ui.workshop.popups import Number, Section
from game.ui.workshop.scope import entries, removal
from game.ui.workshop.sentence import Phrase, Sentence, part, phrase

ARMIES = "armies"
SEAT_PICTURE = 22
ENDINGS = {"points_to_win": 10, "break_percent": 75, "handicap": 1}
"""The options that the battle can do without, and where each starts."""


def ways_to_team(seats: int) -> list[tuple[int, ...]]:
    """Each for itself, then every way to make teams, with the fewest teams first."""
    listed = product(range(seats), repeat=seats)
    in_order = (
        each for each in listed if all(team <= max(each[:at], default=-1) + 1 for at, team in enumerate(each))
    )
    return [(), *sorted((each for each in in_order if 1 < len(set(each)) < seats), key=max)]


class Battle:
    def __init__(self, owner: ScenarioOwner) -> None:
        self.editor = owner.editor
        self.game = owner.game
        self.book = self.game.book
        self.scope = owner.scope()
        listed = self.book.options.armies or ("",)
        self.armies = [listed[seat % len(listed)] for seat in range(self.game.box.most_seats)]

    def widgets(self) -> list[Widget | None]:
        add = partial(self.scope.pick, "battle-add", Section(list(self._additions())))
        return [
            heading(say("editor-battle"), tool("battle-add", "more", say("editor-battle-more"), add)),
            self._players(),
            *map(self._army, self.book.seats),
            Sentence(self._ending()),
        ]

    # The seats

    def _players(self) -> Widget | None:
        box, count = self.game.box, self.book.seat_count
        if box.fewest_seats == box.most_seats:
            return None
        counts = {
            each: say("editor-players", count=each) for each in range(box.fewest_seats, box.most_seats + 1)
        }
        players = self.scope.choice("seats", counts, count, self._set_seats)
        teams = teams_in(self.book.options)
        if count == box.fewest_seats and not teams:
            return Sentence([players])
        labels: dict[tuple[int, ...], Wording] = {each: teams_label(each) for each in ways_to_team(count)}
        offered = [
            Entry(
                f"teams-{''.join(map(str, each))}",
                label,
                partial(self._set, TEAMS, list(each)),
                chosen=each == teams,
            )
            for each, label in labels.items()
        ]
        ask = partial(self.scope.pick, TEAMS, Section(offered))
        sides = self.scope.part(TEAMS, teams_label(teams), ask, len(teams) in (0, count))
        return Sentence(phrase("editor-players-and-teams", players=players, teams=sides))

    def _set(self, key: str, value: object) -> None:
        self.editor.set_options({key: value or None})

    def _set_seats(self, count: int) -> None:
        """Newcomers get ground to deploy on, and that of those who leave goes."""
        if count == self.book.seat_count:
            return
        plan, work = self.editor.plan, self.editor.work
        grounds = plan.of_class(DEPLOYMENT)
        bare = [seat for seat in range(count) if seat not in map(seat_of, grounds)]
        # The first two have the halves of the table, until they must leave room for others.
        new = plan.as_new(map(self._ground, bare if count > len(SEATS) else ()))

        def change(root: Node) -> None:
            plan.writing({each.id: each for each in new})(root)
            plan.removing([each for each in grounds if seat_of(each) >= count], NO_SYMMETRY)(root)

        options: Mapping[str, object] = {ARMIES: self.armies[:count], TEAMS: None}
        self.editor.attempt(lambda: work.become(work.edited(work.with_options(options), change)))

    def _ground(self, seat: int) -> Figure:
        """In the middle of the seat's edge."""
        table = self.editor.plan.table
        figure = preset(DEPLOYMENTS[seat], table)
        x, y = ((table[axis] + EDGES[seat][axis] * (table[axis] - figure.size[axis])) / 2 for axis in (0, 1))
        return replace(figure, centre=(x, y))

    def _army(self, seat: int) -> Widget:
        def choose(army: str) -> None:
            self._set(ARMIES, [army if each == seat else self.armies[each] for each in self.book.seats])

        key, army = f"army-{seat}", self.book.armies[seat]
        label = say("skirmish-army-note", name=army.label, pa=army.pa) if army else say("editor-no-army")

        def ask() -> None:
            offered = army_entries(self.editor, self.game, self.armies[seat], choose, self._own_armies())
            self.scope.pick(key, Section(offered, seat_label(seat)))

        mark = Image(seat_picture(self.book, seat), SEAT_PICTURE).explained(seat_label(seat))
        return Row(mark, Sentence([part(key, label, ask)]).growing())

    def _own_armies(self) -> dict[str, Wording]:
        """Those that the scenario has now, which may be files that came with it."""
        return {name: army.label for name, army in zip(self.armies, self.book.armies, strict=False) if army}

    # The end

    def _number(self, key: str, shown: Wording, *more: Entry | None) -> Widget:
        option = next(each for each in declared_options(self.game.box.options) if each.key == key)
        number = Number(
            option.label(self.game.box.name), getattr(self.book.options, key), (1, option.high or 1)
        )
        return part(
            key, shown, partial(self.scope.ask_number, key, number, partial(self._set, key), Section(more))
        )

    def _ending(self) -> Phrase:
        options = self.book.options
        turns = self._number("turns", say("editor-turns", turns=options.turns))
        said = phrase("editor-battle-lasts", turns=turns)
        for key in (each for each in ENDINGS if getattr(options, each)):
            value = getattr(options, key)
            shown = (
                say("ui-percent", number=value)
                if key == "break_percent"
                else say("editor-points", points=value)
            )
            amount = self._number(key, shown, removal(partial(self._set, key, None)))
            said += [" ", *phrase(f"editor-battle-{key}", amount=amount, who=self._favoured())]
        return said

    def _favoured(self) -> Widget:
        key, seat = "handicap_seat", self.book.options.handicap_seat
        listed = entries({each: seat_label(each) for each in self.book.seats}, seat, partial(self._set, key))
        return self.scope.part(
            key, seat_label(seat), partial(self.scope.pick, key, Section(listed)), seat in self.book.seats
        )

    def _additions(self) -> Iterator[Entry]:
        for key, usual in ENDINGS.items():
            if not getattr(self.book.options, key):
                yield Entry(
                    f"add-{key}",
                    say(f"editor-battle-add-{key}"),
                    partial(self._set, key, usual),
                    icon_name="plus",
                )
        yield Entry(
            "all-options", say("editor-options"), partial(show_options, self.editor), icon_name="sliders"
        )
