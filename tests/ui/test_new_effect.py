"""An effect costs its function and its two sentences: the log, the workshop and the bots need no more."""

import pytest
from msgspec.structs import replace

from game.bots import reason_for, suggest
from game.catalogue import game_class
from game.core.match import Match
from game.files import texts
from game.files.printing import print_setup
from game.files.setups import make_setup, open_game
from game.rules.get.draft import with_seat
from game.rules.get.effects import HARMS
from game.rules.skirmish.armies import SEAT, UNIT
from tests.files.printing.measures import texts_of
from tests.rules.antigemme import tables as battles
from tests.rules.get import tables as chases
from tests.rules.norms import tables as races

SENTENCES = {"en": "A curse of strength { $count } falls.", "fr": "Un sort de force { $count } tombe."}
COUNT = 3
LEVELS = ("easy", "normal", "hard")
STILL = {"abbess": {"move": 0}}
"""Far from everything, `easy` would sooner run than cast any spell."""


class Get:
    name, table, play = "get", "cards", "play omen"
    keys = "count = 2"

    def add(self, effects):
        @effects.add(HARMS)
        def curse(draft, script, seat):
            draft.change(turns_to_miss=with_seat(draft.state.turns_to_miss, seat, script.effect.count))

    def position(self, game):
        return chases.position("S S S", monster_holds="omen L R L R", u_holds="S S S S S", game=game)


class Norms:
    name, table, play = "norms", "tiles", "use omen"
    keys = 'when = "held"'

    def add(self, effects):
        @effects.add(("opponent", "self"))
        def curse(draft, script):
            draft.owe(script.subject, "skips", script.effect.count)

    def position(self, game):
        return races.position("0,4", "0,-4", game=game, hand=["omen"])


class AntiGemme:
    name, table, play = "antigemme", "spells", "cast abbess omen"
    keys = 'kind = "miracle", range = 200, accuracy = 20, dice = 3'

    def add(self, effects):
        @effects.add(SEAT[::-1])
        def curse(casting, effect):
            casting.draft.add("vp", casting.seats_for(effect)[0], -effect.count)

    def position(self, game):
        units = {"abbess": [(10, 110)], "reavers": [(10, 10)]}
        return Match.from_position(game, 1, battles.position(units, edits=STILL, vp=[5, 5]))


class AntiGemmeUnits(AntiGemme):
    def add(self, effects):
        @effects.add(UNIT)
        def curse(casting, effect):
            if casting.draft.chance.die("curse") > 1:
                casting.draft.put(*(replace(model, health=1) for model in casting.target.models))

    def position(self, game):
        units = {"abbess": [(10, 110)], "colossus": [(10, 10)]}
        return Match.from_position(game, 1, battles.position(units, edits=STILL))


every_game_with_rules = pytest.mark.parametrize(
    "case", [Get(), Norms(), AntiGemme()], ids=lambda case: case.name
)


@pytest.fixture
def cursed(case, tmp_path, monkeypatch):
    """Adds the effect. Gives a match in which seat 0 holds something that casts it on `who`."""
    effects, read = game_class(case.name).box.effects, texts._source

    def with_sentence(language, topic):
        added = f"{topic}-effect-curse = {SENTENCES[language]}\n" if topic == case.name else ""
        return read(language, topic) + added

    def start(who, rule=""):
        do = f'do = [{{ effect = "curse", who = "{who}", count = {COUNT} }}]'
        omen = f'{case.table} = [{{ name = "omen", {case.keys}, {do} }}]'
        path = tmp_path / "omen.toml"
        path.write_text(f'game = "{case.name}"\n{omen}\n' + (rule and f'rules = [{{ on = "{rule}", {do} }}]'))
        return case.position(open_game(make_setup(case.name, 2, rules=path)))

    monkeypatch.setattr(texts, "_source", with_sentence)
    texts._topic.cache_clear()
    case.add(effects)
    yield start
    del effects["curse"]
    texts._topic.cache_clear()


def sentence(language, count=COUNT):
    return SENTENCES[language].replace("{ $count }", str(count))


def the_play(case, match):
    return next(each for each in match.legal() if match.game.format(each).startswith(case.play))


def plays_it(case, match, level):
    """Whether a bot does so in its turn, or in its unit's activation."""
    assert the_play(case, match)
    actions = []
    while match.to_move == 0 and not any(each.startswith("end") for each in actions):
        actions.append(match.play(suggest(match, level)).action)
    return any(each.startswith(case.play) for each in actions)


@every_game_with_rules
@pytest.mark.parametrize("language", SENTENCES)
def test_it_is_narrated(case, cursed, sit_down, language):
    match = cursed("opponent")
    match.play(the_play(case, match))
    if match.prompt.kind == "answer":
        match.play(match.game.parse("allow"))
    player = sit_down(match, language=language)
    player.wait()
    assert player.picture()
    log = [texts.Texts(language).plain(line.wording) for _, line in player.table.history.lines]
    assert sum(line.endswith(sentence(language)) for line in log) == 1


@every_game_with_rules
@pytest.mark.parametrize("language", SENTENCES)
def test_it_is_offered_in_the_workshop(case, cursed, sit_down, language):
    player = sit_down(language=language)
    player.app.top.choose(case.name)
    player.click("workshop", "tab-rules", "new", "blank-trigger", "do-add")
    assert player.reads("effect-curse") == sentence(language, 1)
    player.click("effect-curse", "do-0-count", "value-plus", "done")
    assert player.reads("do-0-count") == "2" and player.reads("do-0").startswith(sentence(language, 2))
    assert player.find("problem") is None and player.layout_faults() == []


@every_game_with_rules
@pytest.mark.parametrize("level", LEVELS)
def test_bots_use_a_good_one_and_keep_off_a_harmful_one(case, cursed, level):
    assert plays_it(case, cursed("opponent"), level)
    assert not plays_it(case, cursed("self"), level)


@pytest.mark.parametrize("case", [AntiGemmeUnits()])
@pytest.mark.parametrize("level", LEVELS)
def test_bots_weigh_one_that_falls_on_a_unit_and_throws_a_die(case, cursed, level):
    assert plays_it(case, cursed("target"), level)
    assert not plays_it(case, cursed("self"), level)


@pytest.mark.parametrize("case", [AntiGemmeUnits()])
def test_a_bot_aims_it_at_the_other_side_in_a_house_rule(case, cursed):
    match = cursed("target", rule="turn_start")
    while match.prompt.kind != "target":
        match.play(match.legal()[-1])
    foe = "colossus" if match.to_move == 0 else "abbess"
    assert match.game.format(suggest(match, "normal")) == f"target {foe}"


@pytest.mark.parametrize("case", [Get(), Norms()], ids=lambda case: case.name)
def test_a_hint_gives_its_sentence(case, cursed):
    match = cursed("opponent")
    reason = reason_for(match.game, match.view(0), the_play(case, match))
    assert texts.Texts().plain(reason) == sentence("en")


@pytest.mark.parametrize("case", [Get()])
def test_its_card_is_printed(case, cursed, tmp_path):
    print_setup(cursed("opponent").game.setup, tmp_path / "kit.pdf")
    assert sentence("en") in " ".join(texts_of(tmp_path / "kit.pdf"))
