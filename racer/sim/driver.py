"""A person, an AI and a tape are all drivers. The race cannot tell them apart."""

from typing import Protocol

from racer.controls import Controls
from racer.sim.state import RaceState


class Driver(Protocol):
    def drive(self, state: RaceState, kart: int) -> Controls: ...
