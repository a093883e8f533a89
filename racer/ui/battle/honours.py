"""A few things besides winning that a kart can be best at."""

from collections.abc import Callable
from typing import NamedTuple

from racer.language import tr, tr_later
from racer.sim.entrant import Entrant
from racer.sim.kart import Tally
from racer.sim.state import RaceState
from racer.sim.tuning import DT
from racer.view.hud.battle.figures import square_metres


def _seconds(seconds: float) -> str:
    return tr("{seconds} s", seconds=round(seconds))


# For each, its title, what it counts, and how to show the count.
_HONOURS: tuple[tuple[str, Callable[[Tally], float], Callable[[float], str]], ...] = (
    (tr_later("Most laid in all"), lambda tally: tally.painted_m2, square_metres),
    (tr_later("Most hits"), lambda tally: tally.hits_dealt, str),
    (tr_later("Most drifting"), lambda tally: tally.drift_ticks * DT, _seconds),
    (tr_later("Most splatted"), lambda tally: tally.hits_taken, str),
)


class Honour(NamedTuple):
    title: str
    winner: Entrant
    figure: str


def honours(state: RaceState) -> list[Honour]:
    """None is given for doing nothing. A player wins a tie, and otherwise the better place."""
    given = []
    for title, count, describe in _HONOURS:
        counts = {kart.entrant: count(kart.final_tally or kart.tally) for kart in state.standings}
        winner, most = max(counts.items(), key=lambda each: (each[1], each[0].player))
        if most >= 1:
            given.append(Honour(tr(title), winner, describe(most)))
    return given
