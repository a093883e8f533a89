"""Counts of what a player has done, over all the races that they have finished."""

from collections import Counter
from collections.abc import Mapping

from racer.sim.kart import KartState
from racer.sim.modes import MODES
from racer.sim.state import RaceState

_TALLIED = ("painted_m2", "drift_boosts", "surges", "tricks", "shortcuts", "hits_dealt", "hits_taken", "bugs")


def with_race(counts: Mapping[str, int], kart: KartState, state: RaceState) -> dict[str, int]:
    """A kart that has not finished adds nothing."""
    if kart.finish_time is None:
        return dict(counts)
    mode, tally = MODES[state.setup.mode], kart.final_tally or kart.tally
    added = {
        f"played_{mode.name}": 1,
        f"won_{mode.name}": int(_has_won(kart, state)),
        "seconds": round(kart.finish_time),
        "laps": len(kart.lap_ends),
        **{name: round(getattr(tally, name)) for name in _TALLIED},
    }
    return dict(Counter(counts) + Counter(added))


def added_up(before: Mapping[str, int], mine: Mapping[str, int], theirs: Mapping[str, int]) -> dict[str, int]:
    """What two copies of the game have each counted since `before`."""
    return dict(Counter(theirs) + (Counter(mine) - Counter(before)))


def _has_won(kart: KartState, state: RaceState) -> bool:
    """A battle is won by a whole crew."""
    first = state.standings[0]
    if MODES[state.setup.mode].needs_an_arena:
        return first.entrant.colour == kart.entrant.colour
    return first is kart and len(state.karts) > 1
