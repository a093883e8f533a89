"""The plainest driver, for a program that decides the controls itself."""

from racer.controls import IDLE, Controls
from racer.sim.state import RaceState


class Holding:
    """Never changes its controls. With none given, its hands are off."""

    def __init__(self, controls: Controls = IDLE) -> None:
        self.controls = controls

    def drive(self, state: RaceState, kart: int) -> Controls:
        return self.controls
