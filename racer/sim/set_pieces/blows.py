"""Being hit by a set piece. Like an item's hit, it is followed by immunity, and a bubble takes it."""

import math
from typing import ClassVar, Final

from racer.sim import tuning
from racer.sim.events import Event
from racer.sim.hazards import hits
from racer.sim.hazards.kind import Blow, HazardKind, HazardLook
from racer.sim.kart import KartState
from racer.sim.set_pieces.piece import D, SetPiece
from racer.sim.state import RaceState

CRUSH: Final = HazardKind(name="crush")
BUMP: Final = HazardKind(
    name="bump", blow=Blow(spins=False, speed_kept=0.5), look=HazardLook(splash="#fff2c8")
)

HEADROOM_M: Final = 1.6  # a kart passes under anything higher
BODY_HEIGHT_M: Final = 2.6  # and over anything, if it is this high
KNOCK_SPEED: Final = 5.0


class Striker(SetPiece[D]):
    blow: ClassVar[HazardKind] = CRUSH

    def touch(self, kart: KartState, state: RaceState, events: list[Event]) -> None:
        place = kart.place
        for body in self.bodies(state.time, state):
            aside = place.offset - body.offset
            if (
                abs(place.along - body.along) < body.half_length + tuning.RADIUS
                and abs(aside) < body.half_width + tuning.RADIUS / 2
                and -HEADROOM_M < self._height_of(kart) - body.height < BODY_HEIGHT_M
            ):
                hits_before = kart.tally.hits_taken
                hits.strike(kart, self.blow, None, state, events)
                if kart.tally.hits_taken > hits_before:
                    self._knock_aside(kart, aside, state.tick)

    def _height_of(self, kart: KartState) -> float:
        return kart.z - tuning.RIDE_HEIGHT - self.track.point(kart.place)[2]

    def _knock_aside(self, kart: KartState, aside: float, tick: int) -> None:
        """Off the body, but never toward a drop."""
        if self.road.fenced[kart.place.index, int(aside > 0.0)]:
            section, speed = self.track.section(kart.place), math.copysign(KNOCK_SPEED, aside)
            kart.vx, kart.vy = kart.vx + section.forward_y * speed, kart.vy - section.forward_x * speed
            kart.shoved_at = tick
