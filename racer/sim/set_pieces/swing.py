"""The swing sweeps from side to side, and bumps whatever it meets at the bottom of its arc."""

import math
from typing import ClassVar, Final

from racer.sim.hazards.kind import HazardKind
from racer.sim.set_pieces.blows import BUMP, Striker
from racer.sim.set_pieces.piece import TOWARD, Body
from racer.sim.state import RaceState
from racer.track.set_pieces import Swing

ARM_M: Final = 10.0
LOWEST_M: Final = 0.3
HALF_LENGTH_M: Final = 1.0
HALF_WIDTH_M: Final = 1.9


class WorkingSwing(Striker[Swing]):
    blow: ClassVar[HazardKind] = BUMP

    def angle(self, seconds: float) -> float:
        """Radians to the right of straight down."""
        design = self.design
        sweep = math.sin(math.tau * (seconds - design.delay) / design.period)
        return TOWARD[design.side] * math.asin(design.reach / ARM_M) * sweep

    def bodies(self, seconds: float, state: RaceState) -> list[Body]:
        design, angle = self.design, self.angle(seconds)
        offset, height = design.offset + ARM_M * math.sin(angle), LOWEST_M + ARM_M * (1.0 - math.cos(angle))
        return [Body(design.at, offset, height, HALF_LENGTH_M, HALF_WIDTH_M)]
