"""What cup rivals remember. A rival comes back until one of you has beaten the other twice."""

import random
from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from racer.sim.entrant import Entrant

CUPS_TO_SETTLE = 2


class Meeting(Struct, frozen=True):
    cup: str  # its identity, so that none is counted twice
    animal: str  # the rival's
    won: bool  # by the player


def joined(meetings: Sequence[Meeting], more: Sequence[Meeting]) -> tuple[Meeting, ...]:
    known = {meeting.cup for meeting in meetings}
    return (*meetings, *(meeting for meeting in more if meeting.cup not in known))


def results_against(meetings: Sequence[Meeting], animal: str) -> list[bool]:
    return [meeting.won for meeting in meetings if meeting.animal == animal]


def open_score(meetings: Sequence[Meeting], animal: str) -> tuple[int, int]:
    """The player's cups and the rival's, since their rivalry was last settled."""
    mine = theirs = 0
    for won in results_against(meetings, animal):
        mine, theirs = mine + won, theirs + (not won)
        if CUPS_TO_SETTLE in (mine, theirs):
            mine = theirs = 0
    return mine, theirs


def choose_rival(meetings: Sequence[Meeting], field: Sequence[Entrant], chance: random.Random) -> Entrant:
    """Whoever has a score to settle, or else one of those who have been met least."""
    met = Counter(meeting.animal for meeting in meetings)
    drawn = chance.sample(field, len(field))
    return min(drawn, key=lambda it: (not any(open_score(meetings, it.animal)), met[it.animal]))
