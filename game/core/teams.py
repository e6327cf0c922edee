"""Teams. A game has them by declaring one option, and by listing `team_problems` among its problems.

    teams: Annotated[Teams, option("N10")] = ()

Files number the teams from 0. People know them by their letters.
"""

from collections.abc import Sequence
from string import ascii_uppercase
from typing import Annotated

from msgspec import Meta

from game.core.messages import Message, Refusal, refuse, say

TEAMS = "teams"
"""The option's key."""
LAST_TEAM = len(ascii_uppercase) - 1
Teams = tuple[Annotated[int, Meta(ge=0, le=LAST_TEAM)], ...]


def team_letter(team: int) -> str:
    return ascii_uppercase[team]


def team_name(team: int) -> Message:
    return say("core-team", letter=team_letter(team))


def teams_label(teams: Sequence[int]) -> Message:
    """The option's value, in words."""
    return say("core-as-it-is", text=", ".join(map(team_letter, teams))) if teams else say("core-no-teams")


def team_problems(teams: Sequence[int], seats: int, rule: str) -> list[Refusal]:
    if teams and len(teams) != seats:
        return [refuse(rule, "teams_do_not_fit", listed=len(teams), seats=seats)]
    return [refuse(rule, "one_team")] if len(set(teams)) == 1 else []
