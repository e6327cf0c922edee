"""A game's rules page, from its Markdown in `assets/texts`, as blocks for the window and for print."""

import re
from functools import cache
from typing import Literal

from msgspec import Struct

from game.files.folders import ASSETS
from game.files.texts import BOLD, Texts

BlockKind = Literal["title", "part", "rule", "text", "item", "ruling", "stand_in"]

OUR_PARAGRAPHS: dict[str, BlockKind] = {
    "**Ruling.**": "ruling",
    "**Arbitrage.**": "ruling",
    "**Stand-in.**": "stand_in",
    "**Substitut.**": "stand_in",
}
STARTS: dict[str, BlockKind] = {"# ": "title", "## ": "part", "### ": "rule", "- ": "item", **OUR_PARAGRAPHS}
BLOCK_BREAK = re.compile(r"\n\s*\n|\n(?=- |#)")
INCLUDED = re.compile(r"^\[.*\]\(([\w-]+\.md)\)$", re.MULTILINE)
"""A line that is only a link to a file beside the page stands for that file, which games can so share."""


class Block(Struct, frozen=True):
    """A heading, a paragraph or a list item, as marked text. A rule's heading also has its id."""

    kind: BlockKind
    marked: str
    rule: str = ""


@cache
def rules_page(game: str, language: str, uses_inches: bool = False) -> tuple[Block, ...]:
    folder = ASSETS / "texts" / language
    source = (folder / f"{game}-rules.md").read_text(encoding="utf-8")
    source = INCLUDED.sub(lambda link: (folder / link[1]).read_text(encoding="utf-8"), source)
    source = Texts(language, uses_inches).page(source)
    source = re.sub(r"^(#.*)$", r"\1\n", source, flags=re.MULTILINE)
    return tuple(_block(each.strip()) for each in BLOCK_BREAK.split(source) if each.strip())


def _block(source: str) -> Block:
    start = next((each for each in STARTS if source.startswith(each)), "")
    kind = STARTS.get(start, "text")
    text = " ".join(line.strip() for line in source.removeprefix(start).split("\n")).strip()
    marked = text.replace("**", BOLD).replace("`", BOLD)
    if kind != "rule":
        return Block(kind, marked)
    rule, _, title = marked.partition(" ")
    return Block(kind, title, rule)


def rule_title(game: str, language: str, rule: str) -> str:
    return next((each.marked for each in rules_page(game, language) if rule and each.rule == rule), "")
