"""Points for places, and how a crew race adds them up. A crew is the karts of one colour."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from racer.sim.state import RaceState

_PODIUM_BONUS: Final = (4, 2, 1)


@dataclass(frozen=True)
class CrewScore:
    colour: int
    karts: int
    points: int


def points_for(place: int, karts: int) -> int:
    """One for every kart beaten, and more on the podium."""
    return karts - place + (_PODIUM_BONUS[place - 1] if place <= len(_PODIUM_BONUS) else 0)


def score_crews(colours: Sequence[int]) -> list[CrewScore]:
    """From the colours of the karts in their order, the crews in theirs. The best kart breaks a tie.

    A crew that is short of the biggest has each empty seat scored at its own average, so size earns nothing.
    """
    earned: dict[int, list[int]] = {}
    for index, colour in enumerate(colours):
        earned.setdefault(colour, []).append(points_for(index + 1, len(colours)))
    seats = max([len(points) for points in earned.values()])
    scores = [
        CrewScore(colour, len(points), round(sum(points) * seats / len(points)))
        for colour, points in earned.items()
    ]
    return sorted(scores, key=lambda crew: -crew.points)


def crew_standings(state: RaceState) -> list[CrewScore]:
    """As the karts stand now."""
    return score_crews([kart.entrant.colour for kart in state.standings])
