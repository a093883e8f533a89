"""The gate shuts a road on some laps. It goes by the leader's lap, so it is the same for everybody."""

from collections.abc import Callable
from typing import Final

from racer.geometry import clamp, lerp
from racer.sim.set_pieces.blows import Striker
from racer.sim.set_pieces.piece import Body
from racer.sim.state import RaceState
from racer.track.set_pieces import Gate

RAISED_M: Final = 5.0
HALF_LENGTH_M: Final = 0.4
WARNING_S: Final = 4.0  # long enough for a kart that has chosen this road to get through
MOVING_S: Final = 1.0

_IS_SHUT_ON: Final[dict[str, Callable[[int, int], bool]]] = {
    "first": lambda lap, laps: lap == 1,
    "last": lambda lap, laps: lap == laps,
    "odd": lambda lap, laps: lap % 2 == 1,
    "even": lambda lap, laps: lap % 2 == 0,
    "until_last": lambda lap, laps: lap < laps,
}


class WorkingGate(Striker[Gate]):
    def bars_the_way(self, state: RaceState) -> bool:
        return self._is_shut_on(_leaders_lap(state)[0], state)

    def shut(self, seconds: float, state: RaceState) -> float:
        """From 0 when it is right up to 1 when it is down."""
        lap, began = _leaders_lap(state)
        before, now = self._is_shut_on(max(1, lap - 1), state), self._is_shut_on(lap, state)
        return lerp(before, now, clamp((seconds - began - WARNING_S * now) / MOVING_S, 0.0, 1.0))

    def bodies(self, seconds: float, state: RaceState) -> list[Body]:
        section = self.road.section_at(self.design.at)
        middle, half = (
            (section.edge_left + section.edge_right) / 2,
            (section.edge_right - section.edge_left) / 2,
        )
        return [
            Body(self.design.at, middle, RAISED_M * (1.0 - self.shut(seconds, state)), HALF_LENGTH_M, half)
        ]

    def warning(self, seconds: float, state: RaceState) -> float:
        if not self.bars_the_way(state) or self.shut(seconds, state) == 1.0:
            return 0.0
        return clamp((seconds - _leaders_lap(state)[1]) / WARNING_S, 0.0, 1.0)

    def _is_shut_on(self, lap: int, state: RaceState) -> bool:
        return _IS_SHUT_ON[self.design.shut](lap, state.setup.rules.laps)


def _leaders_lap(state: RaceState) -> tuple[int, float]:
    """Its number from 1, and the time at which it began."""
    done = min(max(len(kart.lap_ends) for kart in state.karts), state.setup.rules.laps - 1)
    began = (
        min(kart.lap_ends[done - 1] for kart in state.karts if len(kart.lap_ends) >= done) if done else 0.0
    )
    return done + 1, began
