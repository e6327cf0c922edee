"""GET: the cards with their backs, what each does, and the table to play on."""

from functools import partial

from game.core.messages import Wording, say
from game.files.printing.notes import print_briefing, print_credit, print_house_rules
from game.files.printing.pen import CUT, GREY, INK, NOTE, PAPER, RULE, WHITE, Area, Ink, Type, has_art
from game.files.printing.scenery import Scenery
from game.files.printing.sheets import GAP, Painter, Sheets
from game.rules.get import Get
from game.rules.get.cards import EXITS, PLAIN_EMBLEM, ROLE_COLOURS, Card, card_from_name
from game.rules.get.table import looks_of, pictured_obstacles

CARD = 56.0
EDGE, RED, GREEN, SLATE = "#EAD7AE", "#C23A30", "#2E8F52", "#3C4B6B"
NAME, SENTENCES = Type(10, "bold", align="centre"), Type(7.5, align="centre")
SIGN = Type(13, "bold", WHITE, "centre")
BADGE, BADGE_AT, MEDAL, MEDAL_AT = 13.0, (0.83, 0.17), 11.0, (0.17, 0.17)
PLAN_HEIGHT, LARGEST_PLAN_CELL, SMALLEST_NUMBERED_CELL = 90.0, 10.0, 4.0
MOST_MARKERS = 24
PADDING, WAY_DEPTH = 1.5, 5.0
TRAIL, TRAIL_EDGE = "#F2DBA6", "#5B3825"
WAYS = {"S": 0, "L": 90, "R": -90}


def print_kit(sheets: Sheets, game: Get) -> None:
    """The cards come first, so that each front is on an odd page."""
    deck, cards = game.kit.deck_list, game.kit.cards
    starts = game.options.start_cards_in_play
    back = partial(sheets.art, "get/card-back")
    pieces: list[tuple[Painter, Painter]] = []
    pieces += [(partial(sheets.art, "get/card-start"), partial(sheets.art, "get/card-trophy"))] * starts
    for name, count in deck.items():
        pieces += [(partial(_paint_face, sheets, game, cards[name]), back)] * count
    sheets.part(say("print-get-cards"), say("print-get-cards-advice"))
    sheets.two_sided((CARD, CARD), pieces, say("print-get-backs"), EDGE)

    sheets.part(say("print-get-deck"))
    rows = [(str(count), cards[name].title(), game.card_description(name)) for name, count in deck.items()]
    rows.insert(0, (str(starts), say("get-name-start"), say("get-card-start")))
    sheets.table((1, 4, 11), (say("print-count"), say("print-name"), say("print-effect")), rows)
    print_house_rules(sheets, game)

    sheets.part(say("print-get-table"))
    _print_table(sheets, game)


def _paint_face(sheets: Sheets, game: Get, card: Card, area: Area) -> None:
    words = game.card_description(card.name)
    is_figure = card.played_by != "both" and card.exits == EXITS
    if _paint_picture(sheets, card, game.setup.pictures.get(card.picture), words, area):
        is_figure = False
    elif not card.exits:
        _paint_red_card(sheets, card, words, area)
    else:
        sheets.art(f"get/card-{card.played_by if is_figure else card.exits}", area)
        if _needs_words(card):
            # The panel leaves the rim in sight, where the exits are.
            _paint_words(sheets, card, words, area.part(0.14, 0.3, 0.72, 0.5))
    if card.played_by != "both" and (not is_figure or _needs_words(card)):
        _paint_medal(sheets, card.played_by, Area.around(area.at(*MEDAL_AT), MEDAL))
    if card.bonus:
        _paint_badge(sheets, card.bonus, Area.around(area.at(*BADGE_AT), BADGE))


def _paint_picture(sheets: Sheets, card: Card, data: bytes | None, words: Wording, area: Area) -> bool:
    """Whether it has one to show. Its words take no more of it than they need."""
    inside = area.inset(CARD * 0.04)
    if not sheets.photo(data, inside):
        return False
    sheets.box(inside, Ink(stroke=TRAIL_EDGE if card.exits else RED, width=1.2), 1)
    if not card.exits or _needs_words(card):
        panel = inside.inset(WAY_DEPTH if card.exits else 1.5)
        lines = len(sheets.wrap(words, SENTENCES, panel.width - 2 * PADDING))
        height = min(NAME.line + lines * SENTENCES.line + 2 * PADDING + 0.1, CARD * 0.4)
        _paint_words(sheets, card, words, Area(panel.x, panel.bottom - height, panel.width, height))
    if card.exits:
        _paint_trail_ends(sheets, card.exits, area)
    return True


def _paint_trail_ends(sheets: Sheets, exits: str, area: Area) -> None:
    """A stub where it comes in, and an arrow at each exit."""
    ink = Ink(TRAIL, TRAIL_EDGE, 0.6)
    sheets.box(area.part(0.36, 0.91, 0.28, 0.08), ink, 1)
    for each in exits:
        with sheets.turned(WAYS[each], area.centre):
            sheets.polygon([area.at(0.38, 0.125), area.at(0.5, 0.015), area.at(0.62, 0.125)], ink)


def _needs_words(card: Card) -> bool:
    """Whether a path card does more than its drawing and its badge can say."""
    usual = card_from_name(card.name)
    if usual is None or card.label or card.own_text:
        return True
    return (usual.exits, usual.do, usual.when) != (card.exits, card.do, card.when)


def _paint_red_card(sheets: Sheets, card: Card, words: Wording, area: Area) -> None:
    sheets.box(area.inset(CARD * 0.03), Ink(RED), CARD * 0.055)
    centre = area.at(0.5, 0.28)
    sheets.disc(centre, CARD * 0.43, Ink("#FCE9C0"))
    own_icon = f"get/icon-{card.name}"
    emblem = own_icon if has_art(own_icon) else card.emblem or PLAIN_EMBLEM
    sheets.art(emblem, Area.around(centre, CARD * 0.31), colour=INK if emblem.startswith("ui/") else None)
    _paint_words(sheets, card, words, area.part(0.07, 0.53, 0.86, 0.4))


def _paint_words(sheets: Sheets, card: Card, words: Wording, panel: Area) -> None:
    sheets.box(panel, Ink(PAPER), 2)
    inside = panel.inset(PADDING)
    sheets.write(card.title(), (inside.centre[0], inside.y + NAME.line / 2), NAME, inside.width)
    below = Area(inside.x, inside.y + NAME.line, inside.width, inside.height - NAME.line)
    sheets.fill(words, below, SENTENCES, middle=True)


def _paint_medal(sheets: Sheets, role: str, area: Area) -> None:
    sheets.disc(area.centre, area.width, Ink(ROLE_COLOURS[role], PAPER, 0.8))
    if role == "u":
        sheets.write("U", area.centre, SIGN)
    else:
        sheets.art("get/paw", area.inset(area.width * 0.2), colour=PAPER)


def _paint_badge(sheets: Sheets, bonus: str, area: Area) -> None:
    """A plus is round and a minus is square."""
    if bonus.startswith("+"):
        sheets.disc(area.centre, area.width - 1, Ink(GREEN, PAPER, 1))
    else:
        sheets.box(area.inset(0.8), Ink(SLATE, PAPER, 1), 2.5)
    sheets.write(bonus.replace("-", "−"), area.centre, SIGN, area.width - 4)


def _print_table(sheets: Sheets, game: Get) -> None:
    cols, rows, looks = game.table.cols, game.table.rows, looks_of(game.setup.level)
    print_briefing(sheets, game)
    width, depth = (sheets.number(count * CARD / 10) for count in (cols, rows))
    sheets.paragraph(say("print-get-table-size", cols=cols, rows=rows, width=width, depth=depth))
    cell = min(LARGEST_PLAN_CELL, (sheets.body.width - 4 * GAP) / cols, PLAN_HEIGHT / rows)
    plan = Area.around(sheets.take(rows * cell + 3 * GAP).centre, cols * cell, rows * cell)
    sheets.box(plan, Ink(PAPER, GREY, 0.4))
    level, (map_width, map_height) = game.setup.level, game.setup.level.grid.size
    scenery = Scenery(sheets, level)
    scenery.paint(level.decorations, lambda at: plan.at(at[0] / map_width, at[1] / map_height), plan)
    step = int(SMALLEST_NUMBERED_CELL / cell) + 1
    for col in range(0, cols, step):
        sheets.line([plan.at(col / cols, 0), plan.at(col / cols, 1)], Ink(stroke=RULE))
        sheets.write(str(col), (plan.x + (col + 0.5) * cell, plan.y - 2.5), NOTE.aligned("centre"))
    for row in range(0, rows, step):
        sheets.line([plan.at(0, row / rows), plan.at(1, row / rows)], Ink(stroke=RULE))
        sheets.write(str(row), (plan.x - 1.5, plan.y + (row + 0.5) * cell), NOTE.aligned("right"))
    pictured = pictured_obstacles(level)
    for (col, row), look in looks.items():
        place = plan.part(col / cols, row / rows, 1 / cols, 1 / rows)
        if (col, row) in pictured:
            sheets.box(place, Ink(stroke=INK, width=0.5))
        elif len(looks) <= MOST_MARKERS:
            sheets.art(f"get/{look}", place)
        else:
            sheets.box(place, Ink(GREY))
    print_credit(sheets, game)
    if len(looks) <= MOST_MARKERS:
        markers = [partial(_paint_obstacle, sheets, look) for look in looks.values()]
        sheets.pieces((CARD, CARD), markers, say("print-get-obstacles"))


def _paint_obstacle(sheets: Sheets, look: str, area: Area) -> None:
    sheets.art(f"get/{look}", area.inset(2))
    sheets.box(area, CUT)
