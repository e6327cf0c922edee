from tests.rules.norms.tables import legal, norms, play, player, position, refused


def status(match):
    return match.game.standing(match.view(None), 0).ability_status


def test_n18_an_ability_works_once_in_place_of_a_tile():
    match = position("6,0", "-3,0", hand=["trap"])
    assert status(match) == "ready"
    play(match, "ability")
    assert refused(match, "use trap 1") == ("N5", "no_more_plays")
    play(match, "wall 3,3", "wall 3,4")
    assert refused(match, "ability") == ("N18", "ability_spent")
    assert status(match) == "used"


def test_n18_the_partner_must_be_in_the_game_and_ahead():
    level = position("3,0", "-3,0")
    assert (refused(level, "ability"), status(level)) == (("N18", "partner_not_ahead"), "waiting")
    alone = position("6,0", "-3,0", characters="gordon deny")
    assert (refused(alone, "ability"), status(alone)) == (("N18", "partner_absent"), "off")
    assert "ability" in legal(position("3,0", "-3,0", game=norms(partner_ahead=False)))


def test_n18_no_abilities_at_an_odd_table_or_when_turned_off():
    assert refused(position("6,0", "0,7", "-3,0"), "ability") == ("N18", "odd_players")
    assert "ability" in legal(position("6,0", "0,7", "-3,0", game=norms(3, abilities_when_odd=True)))
    assert refused(position("6,0", "-3,0", game=norms(abilities=False)), "ability") == (
        "N18",
        "abilities_off",
    )


def test_n18_lovestruck():
    match = position("6,0", "-3,0")
    play(match, "ability", "move 5,0", "move 4,0", "move 3,0")
    assert (player(match)["at"], match.to_move) == ("3,0", 1)


def test_n18_cold_shoulder():
    match = position("6,0", "-3,0", characters="felicia gordon")
    assert refused(match, "ability") == ("N18", "needs_target")
    play(match, "ability 1", "move 5,0", "move 4,0")
    assert (player(match)["at"], match.to_move) == ("4,0", 0)
    play(match, "move 3,0")
    assert match.to_move == 1


def test_n18_leapfrog():
    match = position("6,0", "-3,0", characters="edrick franck", walls=["5,0"])
    play(match, "ability")
    assert legal(match) == {"move 4,0"}


def test_n18_sledgehammer():
    assert refused(position("6,0", "-3,0", characters="franck edrick"), "ability") == ("N18", "no_wall_near")
    match = position("6,0", "-3,0", characters="franck edrick", walls=["3,0", "5,0"], bag=3)
    play(match, "ability")
    assert refused(match, "choose 3,0") == ("N18", "out_of_reach")
    assert refused(match, "choose 5,1") == ("N18", "no_wall_there")
    assert refused(match, "move 5,1") == ("N18", "must_choose_cell")
    play(match, "choose 5,0", "move 5,0")
    assert (match.document()["walls"], match.document()["bag"]) == (["3,0"], 4)


def test_n18_magpie_keeps_a_bonus_and_discards_a_trap():
    assert refused(position("6,0", "-3,0", characters="shiny deny"), "ability") == ("N18", "no_tile_near")
    for tile, hand in (("stop", ["stop"]), ("terminus", [])):
        match = position("6,0", "-3,0", characters="shiny deny", tiles={"5,0": tile})
        play(match, "ability")
        assert refused(match, "choose 5,1") == ("N18", "no_tile_there")
        play(match, "choose 5,0")
        assert (player(match)["hand"], player(match)["at"], match.document()["tiles"]) == (hand, "6,0", {})


def test_n18_shove_lets_the_shover_choose_a_cell_with_no_tile():
    match = position("6,0", "-3,0", characters="deny shiny", tiles={"-4,0": "stop"})
    play(match, "ability 1")
    decision = match.game.decision(match.view(0))
    assert (decision.seat, decision.kind, decision.pawn, decision.cause.name) == (
        0,
        "choose_cell",
        1,
        "shove",
    )
    assert legal(match) == {"choose -4,1", "choose -3,-1"}
    assert refused(match, "choose -4,0") == ("N18", "tile_in_the_way")
    play(match, "choose -4,1")
    assert (player(match, 1)["at"], match.to_move) == ("-4,1", 0)


def test_n18_a_pawn_that_cannot_be_shoved_misses_a_turn():
    match = position("6,0", "-3,0", characters="deny shiny", walls=["-4,0", "-4,1", "-3,-1"])
    play(match, "ability 1")
    assert (player(match, 1)["at"], player(match, 1)["skips"]) == ("-3,0", 1)
