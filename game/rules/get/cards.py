"""G3, G20: a card is data, and says its own name and use."""

import re
from typing import Literal

from msgspec.structs import force_setattr, replace

from game.core.effects import ADD, Component, Effect, all_effects
from game.core.marks import PictureFile
from game.core.messages import Message, Wording, fault, in_both_languages, say, sentences
from game.core.options import Count
from game.core.words import Words
from game.rules.get.options import Role

START = "start"
HIDDEN = "?"
EXITS = "LSR"
CHOSEN = "chosen"

BONUSES = {"+": "play_again", "-": "may_discard"}
PATH_NAME = re.compile(r"(?:(?P<role>monster|u)|(?P<exits>(?=[lsr])l?s?r?))(?P<bonus>[+-][1-9])?")


class Card(Component, frozen=True, kw_only=True):
    """A path card if it has exits, and a red card if not.

    `when` is `turn`, or else another moment at which it may be played too: in the `head_start`, by the
    Monster once she has made her `catch`, or as a `rescue`. An `answer` is played at no other moment.
    `text` is its author's own words, which no rule reads.
    """

    count: Count = 1
    exits: str = ""
    played_by: Literal["both", "u", "monster"] = "both"
    when: Literal["turn", "head_start", "catch", "rescue", "answer"] = "turn"
    picture: PictureFile = ""
    text: str = ""
    text_fr: str = ""

    def __post_init__(self) -> None:
        letters = set(self.exits.upper()) - set(" ,")
        if not letters <= set(EXITS):
            raise fault("get-card-bad-exits", card=self.name, exits=self.exits)
        force_setattr(self, "exits", "".join(each for each in EXITS if each in letters))
        if self.name.casefold() in ("", START, HIDDEN):
            raise fault("get-card-bad-name", card=self.name)
        if self.count and not (self.exits or self.do) and PATH_NAME.fullmatch(self.name.casefold()):
            raise fault("get-card-needs-exits", card=self.name)
        if self.when == "answer" and (self.exits or self.has_effect(*BONUSES.values())):
            raise fault("get-card-bad-answer", card=self.name)
        if self.when != "answer" and self.has_effect("cancel"):
            raise fault("get-card-bad-cancel", card=self.name)

    @property
    def needs_seat(self) -> bool:
        """Whether it is played at a seat, like dynamite. Other cards ask for a target when they need it."""
        return not self.exits and any(each.who == CHOSEN for each in self.do)

    @property
    def bonus(self) -> str:
        """The badge in its corner, such as `+1` or `-1`; empty if it has none, or one that depends."""
        sure = (each for each in self.do if not (each.conditions or each.count_of))
        badges = (f"{sign}{each.count}" for each in sure for sign in BONUSES if BONUSES[sign] == each.effect)
        return next(badges, "")

    @property
    def emblem(self) -> str:
        """The art of the first thing that it does besides its bonus; empty if there is none."""
        power = next((each for each in self.do if not (self.bonus and each.effect in BONUSES.values())), None)
        if power is None:
            return ""
        takes_away = power.effect == ADD and (power.count < 0 or power.count_of.startswith("-"))
        return "ui/minus" if takes_away else EMBLEMS.get(power.effect, PLAIN_EMBLEM)

    def is_for(self, role: Role) -> bool:
        return self.played_by in ("both", role)

    def has_effect(self, *names: str) -> bool:
        return any(each.effect in names for each in all_effects(self.do))

    def title(self) -> Wording:
        """Its name for people, such as "Left turn +1"."""
        if label := in_both_languages(self.label, self.label_fr):
            return label
        if not (self.exits and PATH_NAME.fullmatch(self.name.casefold())):
            return say(f"get-name-{self.name}", fallback=self.name)
        is_figure = self.played_by != "both" and self.exits == EXITS
        shape = say(f"get-name-{self.played_by if is_figure else self.exits}")
        if not self.bonus:
            return shape
        return say("get-card-with-bonus", shape=shape, bonus=self.bonus.replace("-", "−"))

    @property
    def own_text(self) -> Wording:
        return in_both_languages(self.text.strip(), self.text_fr.strip())

    def description(self, words: Words) -> Message:
        """Its own text, then what it does, who may play it and when, in sentences."""
        parts = [say("core-as-it-is", text=self.own_text)] if self.own_text else []
        if self.exits:
            parts.append(say("get-card-exits", exits=exits_in_words(self.exits)))
        if self.do or not parts:
            parts.append(words.effects(self.do))
        if self.played_by != "both":
            parts.append(say("get-card-played-by", role=self.played_by))
        if self.when != "turn":
            parts.append(say(f"get-card-when-{self.when}"))
        return sentences(parts)


def aimed(effect: Effect, seat: int, target: int) -> Effect:
    """The effect once `seat` has chosen its target, if it asked for one."""
    if effect.who != CHOSEN:
        return effect
    return replace(effect, who="self" if target == seat else "opponent")


def exits_in_words(exits: str) -> tuple[Message, ...]:
    return tuple(say(f"get-exit-{each}") for each in exits)


def card_from_name(name: str) -> Card | None:
    """The path card that a name describes: exits or a role, then any bonus, as in `LS+1` or `monster-1`."""
    parts = PATH_NAME.fullmatch("".join(name.casefold().split()))
    if parts is None:
        return None
    bonus = parts["bonus"] or ""
    do = (Effect(BONUSES[bonus[0]], count=int(bonus[1:])),) if bonus else ()
    if parts["role"] == "u":
        return Card(name=f"u{bonus}", count=0, exits=EXITS, do=do, played_by="u", when="rescue")
    if parts["role"]:
        return Card(name=f"monster{bonus}", count=0, exits=EXITS, do=do, played_by="monster")
    exits = parts["exits"].upper()
    return Card(name=exits + bonus, count=0, exits=exits, do=do)


class Cards(dict[str, Card]):
    """Cards by name. A position may hold a path card that the deck lacks, so those are made on demand."""

    def __missing__(self, name: str) -> Card:
        card = card_from_name(name)
        if card is None:
            raise KeyError(name)
        return card


EMBLEMS = {
    "play_again": "get/bonus-plus",
    "may_discard": "get/bonus-minus",
    "discard": "ui/bin",
    "discard_hand": "get/icon-dynamite",
    "draw": "get/card-back",
    "step_back": "get/icon-bomb",
    "swap_roles": "get/icon-switch",
    "swap_hands": "ui/rotate",
    "new_chase": "get/icon-face",
    "cancel": "get/icon-stop",
    "miss_turn": "ui/hourglass",
    "win": "get/trophy",
    "roll": "dice/die-5",
    "look": "ui/eye",
    "steal": "ui/mask",
    "search": "ui/search",
    "add": "ui/plus",
    "set": "ui/sliders",
    "later": "ui/clock",
    "choose": "ui/fork",
    "say": "ui/speech",
}
"""An invented card shows the first thing that it does."""
PLAIN_EMBLEM = "ui/star"
ROLE_COLOURS = {"monster": "#9B45C8", "u": "#2487B8"}
