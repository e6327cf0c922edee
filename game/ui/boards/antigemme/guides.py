"""The lines that matter just now, drawn on the grass: where to deploy, and how far a unit reaches."""

from pygame import FRect, Rect, Surface

from game.core.geometry import Point, around
from game.core.messages import Wording, say
from game.rules.antigemme import deployment_areas, in_view, reach_of
from game.rules.antigemme.activation import check_may_attack
from game.rules.antigemme.moving import allowance
from game.rules.antigemme.state import AttackKind, Model
from game.rules.antigemme.triggers import targets as rule_targets
from game.ui import theme
from game.ui.boards.antigemme import pieces
from game.ui.boards.antigemme.gestures import Gestures
from game.ui.boards.antigemme.narration import spell_name
from game.ui.boards.antigemme.sheets import Sheets, box_round, circle, dashed, path, round_column, whole_table
from game.ui.context import px, words
from game.ui.paint import sprites, svg, text
from game.ui.paint.plates import ring
from game.ui.table.camera import Camera

RANGE_COLOUR = "#FFB27A"
LABEL_PLACES = 12
LABEL_INSET = 2.0
ZONE_TAG = (48, 16)
NAME_ROOM = (48, 40)
"""What a unit's name may take up round one of its bases."""
Ring = tuple[Point, float, str, Wording]
"""A centre, a radius, a colour and a label."""


class Guides:
    def __init__(self, gestures: Gestures) -> None:
        self.gestures = gestures
        self.sheets = Sheets()

    def paint_under(self, surface: Surface, camera: Camera) -> None:
        gestures = self.gestures
        visible = surface.get_clip()
        surface.set_clip(visible.clip(Rect(camera.box_on_screen(FRect((0, 0), gestures.view.table)))))
        if gestures.prompt == "deploy":
            self._paint_deployment(surface, camera)
        elif gestures.field.models_of(gestures.selected) and (gestures.command or not gestures.view.active):
            self._paint_rings(surface, camera, [*self._reaches(), *self._ranges()])
        surface.set_clip(visible)

    def _paint_deployment(self, surface: Surface, camera: Camera) -> None:
        gestures, field, options = self.gestures, self.gestures.field, self.gestures.field.options
        unit = field.units[gestures.selected if gestures.selected in gestures.ready else gestures.ready[0]]
        areas = [path(camera, area.outline, closed=True) for area in deployment_areas(field, unit)]
        table = whole_table(camera, gestures.view.table)
        body = svg.fill(table + "".join(areas), theme.SHADOW, 0.3)
        body += "".join(svg.stroke(area, pieces.PALE[unit.side], px(3), 0.8) for area in areas)
        barred = [
            round_column(camera, field, index, options.deploy_distance) for index in field.standing.values()
        ]
        if field.book.profile(unit.id).scout:
            foes = (model for model in gestures.view.models if model.side != unit.side)
            shade = "".join(circle(camera, foe.at, foe.radius + options.scout_distance) for foe in foes)
            body += f'<path d="{shade}" fill="#5A120C" opacity="0.3"/>'
        body += f'<path d="{"".join(barred)}" fill="#5A120C" opacity="0.22"/>'
        body += "".join(dashed(outline, theme.RED_LIGHT) for outline in barred)
        self.sheets.paint(surface, "guide", surface.get_clip(), body)
        reach = (options.deploy_distance + options.column_base / 2 - LABEL_INSET) * (-1) ** unit.side
        for index in field.standing.values():
            x, y = gestures.view.columns[index].at
            label = say("antigemme-limit", cm=options.deploy_distance)
            tag = text.tag(words(label), pieces.TAG_STYLE.coloured(theme.RED_LIGHT))
            sprites.put(surface, tag, camera.to_screen((x, y + reach)))

    def _reaches(self) -> list[Ring]:
        """As the crow flies, for the centre of the grabbed base."""
        gestures, command = self.gestures, self.gestures.command
        if gestures.intent.kind in ("shoot", "cast") or (command and not command.able.moves):
            return []
        model = gestures.field.models_of(gestures.selected)[gestures.grabbed]
        kinds = [kind for kind in ("walk", "run") if command is None or kind in command.able.moves]
        colours = {"walk": theme.MINT, "run": theme.BRASS}
        rings: list[Ring] = []
        for kind in kinds[:1] if gestures.intent.kind == "walk" else kinds:
            reach = allowance(gestures.field, gestures.selected, "run" if kind == "run" else "walk")
            label = say("antigemme-ring", name=say(f"antigemme-do-{kind}"), cm=reach)
            rings.append((model.at, reach, colours[kind], label))
        return rings

    def _ranges(self) -> list[Ring]:
        gestures, field = self.gestures, self.gestures.field
        intent, leader = gestures.intent, field.models_of(gestures.selected)[0]
        ranges = {name: cm for name, cm in reach_of(field, gestures.selected).items() if self._may_use(name)}
        if intent.aims:
            ranges = {name: cm for name, cm in ranges.items() if name == (intent.spell or intent.kind)}
        elif gestures.carry and "shoot" not in ranges:
            return []
        longest = [max(ranges, key=ranges.__getitem__)] if ranges else []
        return [
            (
                leader.at,
                ranges[name] + leader.radius,
                RANGE_COLOUR,
                say(
                    "antigemme-ring",
                    name=say("antigemme-do-shoot") if name == "shoot" else spell_name(field.book, name),
                    cm=ranges[name],
                ),
            )
            for name in longest
        ]

    def _may_use(self, name: str) -> bool:
        """A shot or a cast that the activation has spent has no range to show."""
        gestures = self.gestures
        kind: AttackKind = "shoot" if name == "shoot" else "cast"
        return gestures.command is None or check_may_attack(gestures.field, gestures.selected, kind) is None

    def _paint_rings(self, surface: Surface, camera: Camera, rings: list[Ring]) -> None:
        if not rings:
            return
        body = ""
        for at, radius, colour, _ in rings:
            outline = circle(camera, at, radius)
            body += svg.fill(outline, colour, 0.06) + dashed(outline, colour, 0.8)
        box = box_round(camera, [each[0] for each in rings], max(each[1] for each in rings))
        self.sheets.paint(surface, "guide", box, body)
        view, options = self.gestures.view, self.gestures.field.options
        taken = [
            camera.square_at(model.at, 2 * model.radius).inflate(*map(px, NAME_ROOM)) for model in view.models
        ]
        taken += [camera.square_at(column.at, 3 * options.column_base) for column in view.columns]
        zone = options.zone + options.column_base / 2
        for x, y in (column.at for column in view.columns):
            taken += [
                camera.square_at((x + across, y), 1).inflate(*map(px, ZONE_TAG)) for across in (-zone, zone)
            ]
        for at, radius, colour, label in rings:
            tag = text.tag(words(label), pieces.TAG_STYLE.coloured(colour))
            # Units go up and down the table, so a label at the side is not under the one that is dragged.
            spots = sorted(around(at, radius, LABEL_PLACES), key=lambda spot: abs(spot[1] - at[1]))
            boxes = (tag.get_rect(center=camera.to_screen(spot)) for spot in spots)
            free = (box for box in boxes if surface.get_clip().contains(box) and box.collidelist(taken) < 0)
            if place := next(free, None):
                taken.append(surface.blit(tag, place))

    def paint_over(self, surface: Surface, camera: Camera) -> None:
        """Rings on what a click would attack or wound, and a cross on what is in range but hidden."""
        gestures, field = self.gestures, self.gestures.field
        if gestures.prompt == "resolve":
            parties = gestures.view.agenda[0].parties
            self._light(surface, camera, [field.models[name] for name in parties if name in field.models])
        if gestures.prompt == "target":
            units = rule_targets(field)
            self._light(surface, camera, [model for model in field.state.models if model.unit in units])
        if gestures.command is None or gestures.measuring:
            return
        for target in gestures.command.targets(gestures.intent):
            self._light(surface, camera, list(target.models))
            if target.kind == "column":
                outline = round_column(camera, field, target.column, 0.4)
                box = box_round(camera, [field.state.columns[target.column].at], field.options.column_base)
                self.sheets.paint(surface, target.id, box, svg.stroke(outline, theme.MINT, px(2)))
        leader = gestures.command.models[0]
        reach = max((radius - leader.radius for _, radius, _, _ in self._ranges()), default=None)
        for target in field.targets(gestures.selected) if reach is not None else ():
            foes = target.models and target.models[0].side != leader.side
            if foes and field.gap_to(leader, target) <= (reach or 0) and not in_view(field, leader, target):
                mark = pieces.badge("cross", px(theme.L), theme.INK, RANGE_COLOUR)
                sprites.put(surface, mark, camera.to_screen(target.models[0].at))

    def _light(self, surface: Surface, camera: Camera, models: list[Model]) -> None:
        for model in models:
            size = camera.pixels(2 * model.radius) + px(6)
            sprites.put(surface, ring(size, theme.MINT, px(2)), camera.to_screen(model.at))
