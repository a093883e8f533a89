"""Once a player has finished, another who has stopped getting anywhere is waited for only so long."""

from racer.sim.state import RaceState

IDLE_S = 8.0  # before the countdown begins
COUNTDOWN_S = 15.0
_HEADWAY_M = 10.0


class Stragglers:
    """However slowly someone drives, they are waited for while they keep gaining ground."""

    def __init__(self, state: RaceState) -> None:
        self._state = state
        self._players = state.setup.players
        self._marks = {kart: (state.karts[kart].distance, state.time) for kart in self._players}

    def update(self) -> None:
        """Call after every tick."""
        state = self._state
        anyone_waiting = any(state.karts[kart].finish_time is not None for kart in self._players)
        for kart, (distance, since) in self._marks.items():
            if (reached := state.karts[kart].distance) > distance + _HEADWAY_M:
                # Being shoved along by the others is not driving.
                self._marks[kart] = reached, state.time if state.karts[kart].controls.throttle else since
            elif not anyone_waiting:
                self._marks[kart] = distance, max(since, state.time - IDLE_S)

    def seconds_left(self) -> dict[int, float]:
        """For each kart that is being counted down. At zero, nobody waits for it."""
        state = self._state
        racing = [kart for kart in self._players if state.karts[kart].finish_time is None]
        if len(racing) == len(self._players):
            return {}
        idle = {kart: state.time - self._marks[kart][1] for kart in racing}
        return {
            kart: max(IDLE_S + COUNTDOWN_S - seconds, 0.0)
            for kart, seconds in idle.items()
            if seconds >= IDLE_S
        }
