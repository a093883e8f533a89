"""The tour's sea and islands, with the player's kart on the road. It stays as pages come and go over it."""

import math
from itertools import pairwise

from panda3d.core import NodePath

from racer.geometry import approach, clamp
from racer.sim.chance import random_stream
from racer.sim.entrant import Entrant
from racer.tour.event import TourEvent
from racer.tour.progress import TourProgress
from racer.ui.kit.page import Page
from racer.ui.kit.showroom import plinth
from racer.ui.tour import islands
from racer.ui.tour.islands import ISLAND_PITCH, SEA, road_y, stop_x
from racer.view import style
from racer.view.colours import PAINT, mixed
from racer.view.karts.rig import Rig
from racer.view.motion import ease
from racer.view.world.drawing.mesh import Mesh, joined

_TILT_DEGREES, _LAWN_Z = 38.0, -0.045
_KART_SCALE, _KART_LIFT, _KART_SPEED, _PARKED_DEGREES = 0.075, 0.022, 1.6, -128.0
_PAN_RATE = 7.0
_SEA_SIZE, _WAVES_AN_ISLAND = 60.0, 60
_SHUT = (0.3, 0.32, 0.52, 1.0)


class Chart:
    def __init__(self, progress: TourProgress, player: Entrant, at: TourEvent, is_still: bool) -> None:
        """If it `is_still`, it cuts from place to place."""
        self._progress, self._is_still = progress, is_still
        chapters = progress.tour.chapters
        self._places = {
            event: (number, stop_x(number, stop))
            for number, chapter in enumerate(chapters)
            for stop, event in enumerate(chapter.events)
        }
        self._root = NodePath("chart")
        style.make_panel(self._root, _SEA_SIZE, _SEA_SIZE, colour=SEA)
        self.moving = self._root.attach_new_node("moving")  # whatever hangs on this pans with the land
        self._waves = _add_waves(self.moving, len(chapters))
        self._land = plinth(self.moving, (0.0, _LAWN_Z), 1.0, _TILT_DEGREES)
        self._built: set[int] = set()
        self._add_the_stripe(player)
        self._kart = self._land.attach_new_node("kart")
        self._kart.set_scale(_KART_SCALE)
        self._kart.set_h(_PARKED_DEGREES)
        Rig(self._kart, player)
        self._seconds = 0.0
        self.chapter, self._kart_x = self._places[at]
        self._goal_x, self._pan = self._kart_x, self.chapter * ISLAND_PITCH
        self.update(0.0)

    def lie_under(self, page: Page) -> None:
        self._root.reparent_to(page.root, sort=-1)

    def spot_of(self, event: TourEvent) -> tuple[float, float]:
        """Where its stop is drawn, on `moving`."""
        x = self._places[event][1]
        return x, _LAWN_Z + float(road_y(x)) * math.sin(math.radians(_TILT_DEGREES))

    def show(self, event: TourEvent) -> None:
        """The kart drives there if it is open."""
        self.chapter, x = self._places[event]
        if not self._progress.lacking(event):
            self._goal_x = x

    def update(self, dt: float) -> None:
        self._seconds += dt * (not self._is_still)
        far, middle = ISLAND_PITCH * (not self._is_still), self.chapter * ISLAND_PITCH
        self._pan = ease(clamp(self._pan, middle - far, middle + far), middle, _PAN_RATE, dt)
        self.moving.set_x(-self._pan)
        self._waves.set_x(0.03 * math.sin(self._seconds * 0.9))
        for number in range(len(self._progress.tour.chapters)):
            if number not in self._built and abs(number * ISLAND_PITCH - self._pan) < 1.6 * ISLAND_PITCH:
                self._add_island(number)
        self._drive(far / 2, dt)

    def _drive(self, furthest: float, dt: float) -> None:
        before = clamp(self._kart_x, self._goal_x - furthest, self._goal_x + furthest)
        self._kart_x = x = approach(before, self._goal_x, _KART_SPEED * dt)
        y, heading = float(road_y(x)), _PARKED_DEGREES
        if x != before:
            heading = (math.degrees(math.atan2(y - float(road_y(before)), x - before)) - 90.0) % -360.0
        self._kart.set_h(ease(self._kart.get_h(), heading, 16.0, dt))
        self._kart.set_pos(x, y, _KART_LIFT)

    def _add_island(self, number: int) -> None:
        chapters = self._progress.tour.chapters
        self._built.add(number)
        node = self._add(islands.island(number, chapters[number].theme, number == len(chapters) - 1))
        if chapters[number].opens_at > self._progress.total:
            node.set_color_scale(*_SHUT)

    def _add_the_stripe(self, player: Entrant) -> None:
        """The road on from each event that has a star is painted."""
        events, colour = self._progress.tour.events, PAINT[player.colour]
        stretches = [
            islands.stripe(self._places[event][1], self._places[following][1], colour)
            for event, following in pairwise(events)
            if self._progress.stars(event)
        ]
        if stretches:
            self._add(joined(stretches))

    def _add(self, mesh: Mesh) -> NodePath:
        return self._land.attach_new_node(mesh._replace(colours=mesh.colours**2.2).node("land"))


def _add_waves(parent: NodePath, chapters: int) -> NodePath:
    waves, chance = parent.attach_new_node("waves"), random_stream(0, "waves")
    for _ in range(_WAVES_AN_ISLAND * (chapters + 2)):
        at = chance.uniform(-1.5, chapters + 0.5) * ISLAND_PITCH, chance.uniform(-1.3, 1.3)
        style.make_panel(waves, chance.uniform(0.05, 0.14), 0.012, at, mixed(SEA, style.WHITE, 0.3))
    waves.flatten_strong()
    return waves
