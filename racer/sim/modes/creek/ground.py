"""A creek as a ground: water from bank to bank, which slows a kart and slips it past the rocks."""

import math

from racer.geometry import approach, wrap
from racer.sim.events import Event
from racer.sim.grounds.road import RoadGround
from racer.sim.kart import KartState
from racer.sim.modes.creek import creek_tuning
from racer.sim.physics import WALL, Contact
from racer.sim.tuning import DT
from racer.track.collision_mesh import CollisionMesh
from racer.track.creek import CREEK, Creek
from racer.track.surfaces import WATER, Surface
from racer.track.track import Place


class CreekGround(RoadGround):
    def __init__(self, creek: Creek) -> None:
        super().__init__(creek)
        self.kind, self.creek = CREEK, creek
        self.has_rescues = self.has_slipstreams = False

    def walls(self) -> CollisionMesh:
        return self.creek.walls()

    def resist(self, kart: KartState, speed_class: float, tick: int, events: list[Event]) -> None:
        excess = kart.speed - creek_tuning.WADING_SPEED * speed_class
        if excess > 0.0:
            kept = 1.0 - excess * creek_tuning.WATER_DRAG * DT / kart.speed
            kart.vx, kart.vy, kart.speed = kart.vx * kept, kart.vy * kept, kart.speed * kept

    def locate(self, kart: KartState, tick: int) -> None:
        self.creek.follow(kart.place, kart.x, kart.y)
        kart.distance = kart.place.along - self.creek.start

    def surface_at(self, place: Place) -> Surface:
        return WATER

    def turn_from_barrier(self, kart: KartState, contact: Contact, heading_before: float) -> None:
        """The current turns a kart that holds the throttle along what it has hit, whichever way leads on.

        A road's walls turn it to face the way of the race, which here would pin it to a rock.
        """
        nx, ny, _ = contact.normal
        nose_in = nx * math.cos(heading_before) + ny * math.sin(heading_before) < 0.0
        if not (contact.other == WALL and nose_in and kart.controls.throttle > 0 and not kart.controls.steer):
            super().turn_from_barrier(kart, contact, heading_before)
            return
        section = self.creek.section(kart.place)
        way = math.copysign(1.0, nx * section.forward_y - ny * section.forward_x)
        turn = wrap(math.atan2(nx * way, -ny * way) - heading_before)
        kart.heading = wrap(heading_before + approach(0.0, turn, creek_tuning.SLIP_TURN * DT))
