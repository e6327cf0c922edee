"""Every Python name that a release's manual showed is still where it was."""

from pkgutil import resolve_name

import pytest

SHOWN = {
    "game.bots": "suggest",
    "game.core.hexes": "centre cell_at",
    "game.core.match": "Match Refused",
    "game.core.messages": "Fault",
    "game.core.survey": "Survey",
    "game.files.packs": "keep_pack opened_pack write_pack",
    "game.files.printing": "print_setup",
    "game.files.saves": "save_match load_match Autosave saved_games delete_save",
    "game.files.setups": "make_setup open_game",
    "game.files.texts": "Texts",
    "game.files.tiled": "read_level level_header",
    "game.lab.fairness": "FairnessCheck.fairness FairnessCheck.stop FairnessCheck.done",
    "game.rules.get": (
        "Get.exits_of Get.open_cells Get.is_dead_end Get.discard_size Get.blocked Get.card_name Get.card "
        "Get.card_description Card View State Lay Play Start Discard Target Done Allow"
    ),
    "game.rules.norms": (
        "Norms.walls Norms.face_down Norms.standing Norms.decision Norms.steps_to_goal Norms.shortest_way"
    ),
    "game.rules.norms.actions": "Move Wall Use UseAbility ChooseCell ChooseSeat Pass",
    "game.rules.antigemme": (
        "AntiGemme.field Abilities.elixir Abilities.spent Placement Plan Target Volley abilities "
        "deployment_areas in_reserve in_view offer place_army places_of reach_of ready_units volleys "
        "with_deployed with_moved Placer.at Placer.adjust Placer.automatic Planner.prepare Planner.drag "
        "Planner.move Planner.rigid Planner.charge Planner.close_in Planner.adjust Planner.stay Planner.snap "
        "Planner.in_reach Field.target Field.in_zone Field.engaged Field.stat Field.pairs_held "
        "Field.pairs_to_unlock Field.sees Field.yet_to_act"
    ),
}


@pytest.mark.parametrize("module", SHOWN)
def test_the_names_are_where_they_were(module):
    assert all(resolve_name(f"{module}:{name}") for name in SHOWN[module].split())
