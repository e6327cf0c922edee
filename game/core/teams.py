"""Teams. A game has them by declaring one option, and by listing `team_problems` among its problems.

    teams: Annotated[Teams, option("N10")] = ()

Files number the teams from 0. People know them by their letters.
"""

from collections.abc import Iterable, Sequence
from string import ascii_uppercase
from typing import Annotated

from msgspec import Meta

from game.core.messages import Message, Refusal, Wording, refuse, say

TEAMS = "teams"
"""The option's key."""
LAST_TEAM = len(ascii_uppercase) - 1
Teams = tuple[Annotated[int, Meta(ge=0, le=LAST_TEAM)], ...]


def teams_in(options: object) -> Teams:
    """Empty if there are none, or the game has no such option."""
    return getattr(options, TEAMS, ())


def team_letter(team: int) -> str:
    return ascii_uppercase[team]


def team_name(team: int) -> Message:
    return say("core-team", letter=team_letter(team))


def members(teams: Sequence[int]) -> dict[int, list[int]]:
    """The seats of each team."""
    return {team: [seat for seat, each in enumerate(teams) if each == team] for team in sorted(set(teams))}


def versus(sides: Iterable[Wording]) -> Message:
    first, *others = sides
    said = say("core-as-it-is", text=first)
    for each in others:
        said = say("core-versus", first=said, second=each)
    return said


def teams_label(teams: Sequence[int]) -> Message:
    """The option's value, in words."""
    if not teams:
        return say("core-no-teams")
    sides = ("+".join(str(seat + 1) for seat in seats) for seats in members(teams).values())
    return say("core-teams", sides=versus(sides))


def team_problems(teams: Sequence[int], seats: int, rule: str) -> list[Refusal]:
    if len(set(teams)) == 1:
        return [refuse(rule, "one_team")]
    fits = len(teams) in (0, seats)
    return [] if fits else [refuse(rule, "teams_do_not_fit", listed=len(teams), seats=seats)]
