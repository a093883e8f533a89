"""Floors that move karts: the belt, the turntable and the spring."""

import math

from racer.geometry import wrap
from racer.sim import tuning
from racer.sim.events import Event, Sprung
from racer.sim.kart import KartState
from racer.sim.set_pieces.piece import TOWARD, Lane, SetPiece
from racer.sim.state import RaceState
from racer.track.set_pieces import Belt, Spring, Turntable


class WorkingBelt(SetPiece[Belt]):
    def lanes(self) -> list[Lane]:
        design = self.design
        return [Lane(design.offset, design.width / 2, design.speed > 0.0, design.speed)]

    def carry(self, kart: KartState) -> tuple[float, float] | None:
        design, place = self.design, kart.place
        if not (
            self.start <= place.along <= self.end and abs(place.offset - design.offset) <= design.width / 2
        ):
            return None
        section = self.track.section(place)
        return section.forward_x * design.speed, section.forward_y * design.speed


class WorkingTurntable(SetPiece[Turntable]):
    @property
    def spin(self) -> float:
        """Radians a second, anticlockwise from above."""
        return TOWARD[self.design.side] * self.design.speed / self.design.radius

    def lanes(self) -> list[Lane]:
        design = self.design
        aside = TOWARD[design.side] * design.radius / 2
        return [
            Lane(design.offset + way * aside, design.radius / 4, way > 0, way * design.speed / 2)
            for way in (1, -1)
        ]

    def carry(self, kart: KartState) -> tuple[float, float] | None:
        x, y, _ = self.road.point(self.design.at, self.design.offset)
        if math.hypot(kart.x - x, kart.y - y) > self.design.radius:
            return None
        return -self.spin * (kart.y - y), self.spin * (kart.x - x)

    def touch(self, kart: KartState, state: RaceState, events: list[Event]) -> None:
        if kart.grounded and self.carry(kart):
            kart.heading = wrap(kart.heading + self.spin * tuning.DT)


class WorkingSpring(SetPiece[Spring]):
    def lanes(self) -> list[Lane]:
        return [Lane(self.design.offset, self.design.width / 2, helps=True, throws_m=self.design.height)]

    def touch(self, kart: KartState, state: RaceState, events: list[Event]) -> None:
        design, place = self.design, kart.place
        on_it = (
            self.start <= place.along <= self.end and abs(place.offset - design.offset) <= design.width / 2
        )
        if on_it:
            spring(kart, design.height, state.tick, events)


def spring(kart: KartState, height_m: float, tick: int, events: list[Event]) -> None:
    """It counts as the lip of a ramp, so a trick pays. A kart that is hopping is thrown too."""
    hopping = tick - kart.drift.hopped_at <= tuning.HOP_TICKS
    if (kart.grounded or hopping) and tick - kart.on_ramp_at > tuning.HOP_TICKS:
        kart.vz = max(kart.vz if kart.grounded else 0.0, 0.0) + math.sqrt(2 * tuning.GRAVITY * height_m)
        kart.grounded, kart.air_ticks, kart.on_ramp_at = False, 0, tick
        events.append(Sprung(kart.id))
