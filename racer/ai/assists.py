"""Help for a person. Like any driver it has only the controls, so a replay needs none of it."""

from typing import NamedTuple

from racer.ai.steering_assist import SteeringAssist
from racer.controls import FULL, Controls
from racer.sim.driver import Driver
from racer.sim.state import RaceState
from racer.track.laps.line import Line


class Assists(NamedTuple):
    steering: bool = False
    auto_accelerate: bool = False


class Assisted:
    """A person's driver with whichever `assists` are on. Without a line there is no road to keep to."""

    def __init__(self, person: Driver, line: Line | None) -> None:
        self.assists = Assists()
        self._person, self._line = person, line
        self._steering: SteeringAssist | None = None

    def drive(self, state: RaceState, kart: int) -> Controls:
        controls = self._person.drive(state, kart)
        # The countdown is left to the person, who may be timing a start boost.
        if state.tick < 0:
            return controls
        if self.assists.auto_accelerate and controls.throttle >= 0:
            controls = controls._replace(throttle=FULL)
        if not (self.assists.steering and self._line):
            self._steering = None
            return controls
        self._steering = self._steering or SteeringAssist(state, kart, self._line)
        return self._steering.correct(controls)
