"""The marks that matter just now: where to deploy, and what can be attacked."""

from pygame import Rect, Surface

from game.core.messages import say
from game.rules.antigemme import deployment_areas, in_view
from game.rules.skirmish.judge import targets as rule_targets
from game.rules.skirmish.manual import in_hand
from game.rules.skirmish.state import Model
from game.ui import theme
from game.ui.boards.antigemme import pieces
from game.ui.boards.antigemme.gestures import Gestures
from game.ui.boards.antigemme.rings import range_ring
from game.ui.boards.antigemme.sheets import (
    Sheets,
    box_round,
    circle,
    dashed,
    path,
    round_column,
    table_box,
    whole_table,
)
from game.ui.context import px, words
from game.ui.paint import sprites, svg, text
from game.ui.paint.plates import ring
from game.ui.table.camera import Camera

LABEL_INSET = 2.0
BARRED = "#5A120C"


class Guides:
    def __init__(self, gestures: Gestures) -> None:
        self.gestures = gestures
        self.sheets = Sheets()

    def paint_deployment(self, surface: Surface, camera: Camera) -> list[Rect]:
        """Where the next unit may go, if one is to be deployed. Returns the boxes of its labels."""
        if self.gestures.prompt != "deploy":
            return []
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
            body += f'<path d="{shade}" fill="{BARRED}" opacity="0.3"/>'
        body += f'<path d="{"".join(barred)}" fill="{BARRED}" opacity="0.22"/>'
        body += "".join(dashed(outline, theme.RED_LIGHT) for outline in barred)
        self.sheets.paint(surface, "deployment", table_box(camera, gestures.view.table), body)
        reach = (options.deploy_distance + options.column_base / 2 - LABEL_INSET) * (-1) ** unit.side
        label = say("antigemme-limit", cm=options.deploy_distance)
        tag = text.tag(words(label), pieces.TAG_STYLE.coloured(theme.RED_LIGHT))
        columns = (gestures.view.columns[index].at for index in field.standing.values())
        return [sprites.put(surface, tag, camera.to_screen((x, y + reach))) for x, y in columns]

    def paint_over(self, surface: Surface, camera: Camera) -> None:
        """Rings on what a click would attack or wound, and a cross on what is in range but hidden."""
        gestures, field = self.gestures, self.gestures.field
        if gestures.prompt == "resolve":
            parties = in_hand(gestures.view).parties
            self._light(surface, camera, [field.models[name] for name in parties if name in field.models])
        if gestures.prompt == "target":
            units = rule_targets(field)
            self._light(surface, camera, [model for model in field.state.models if model.unit in units])
        if gestures.command is None or gestures.measuring:
            return
        for target in gestures.command.targets(gestures.intent):
            self._light(surface, camera, list(target.models))
            if target.kind == "structure":
                outline = round_column(camera, field, target.structure, 0.4)
                box = box_round(camera, [field.state.columns[target.structure].at], field.options.column_base)
                self.sheets.paint(surface, target.id, box, svg.stroke(outline, theme.MINT, px(2)))
        self._cross_out_hidden_foes(surface, camera)

    def _cross_out_hidden_foes(self, surface: Surface, camera: Camera) -> None:
        field, unit = self.gestures.field, self.gestures.selected
        if (longest := range_ring(self.gestures)) is None:
            return
        leader = field.models_of(unit)[0]
        foes = (each for each in field.targets(unit) if each.models and each.models[0].side != leader.side)
        for foe in foes:
            in_range = field.gap_to(leader, foe) <= longest.radius - leader.radius
            if in_range and not in_view(field, leader, foe):
                mark = pieces.badge("cross", px(theme.L), theme.INK, longest.colour)
                sprites.put(surface, mark, camera.to_screen(foe.models[0].at))

    def _light(self, surface: Surface, camera: Camera, models: list[Model]) -> None:
        for model in models:
            size = camera.pixels(2 * model.radius) + px(6)
            sprites.put(surface, ring(size, theme.MINT, px(2)), camera.to_screen(model.at))
