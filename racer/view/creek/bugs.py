"""The bugs: rising out of a ripple, moving each in its own way, and flying into the kart that caught them."""

import math
from collections.abc import Sequence

from panda3d.core import NodePath, Point3, Vec3

from racer.geometry import wrap
from racer.sim.events import BugCaught, Event
from racer.sim.modes.creek.creek_tuning import HATCH_TICKS
from racer.sim.modes.creek.state import Bug, creek_of, run_of
from racer.sim.state import RaceState
from racer.sim.tuning import DT
from racer.track.creek import Creek
from racer.track.creek.piece import Species
from racer.view import style
from racer.view.colours import PAINT
from racer.view.creek.marks import ring
from racer.view.effects.particles import ParticleKind
from racer.view.effects.spray import Spray
from racer.view.effects.sprites import Sprite
from racer.view.motion import KartMotion, Motion, ease, pop_in, smoothstep
from racer.view.rendering.models import load_model
from racer.view.rendering.shapes import soft_shadow

_SIZE = 1.3
_FLYING_M = {Species.BUTTERFLY: 1.3, Species.DRAGONFLY: 1.5}
_FLAPS = {Species.BUTTERFLY: (11.0, 38.0), Species.DRAGONFLY: (43.0, 14.0)}  # radians a second, and degrees
_CATCH_SECONDS = 0.45
_CATCH_ARC_M = 3.0
_STAR = ParticleKind(Sprite.STAR, 0.6, (1.0, 0.4), gravity=10.0, drag=2.0, spin=8.0)
_POP = ParticleKind(Sprite.RING, 0.3, (1.2, 4.6))


class _BugView:
    def __init__(self, parent: NodePath, bug: Bug, halo: NodePath, shadow: NodePath) -> None:
        self.node = parent.attach_new_node("bug")
        self.catch: tuple[KartMotion, float] | None = None  # by whom, and when
        self._halo = halo.copy_to(self.node)
        if bug.species in _FLYING_M:
            shadow.copy_to(self._halo)
        self._model = load_model(f"bugs/{bug.species}")
        self._model.reparent_to(self.node)
        self._wings = list(self._model.find_all_matches("**/*_wing"))
        self._bearing = math.pi  # right of downstream: it comes up facing the karts

    def pose(self, bug: Bug, creek: Creek, motion: Motion) -> None:
        now, behind = motion.now, (1.0 - motion.blend) * DT
        along = bug.along - bug.along_speed * behind
        self.node.set_pos(*creek.lap.point(along, bug.offset - bug.offset_speed * behind))
        if bug.species is Species.LADYBIRD:
            self._bearing = math.pi + 0.6 * math.sin(bug.phase + 1.1 * now)
        elif bug.hatched and (bug.along_speed or bug.offset_speed):
            turn = wrap(math.atan2(bug.offset_speed, bug.along_speed) - self._bearing)
            self._bearing += ease(0.0, turn, 14.0, motion.elapsed)

        grown = 1.0 if now <= 0.0 else (bug.age_ticks - behind / DT) / HATCH_TICKS
        bob = math.sin(4.0 * now + bug.phase)
        height = (_FLYING_M[bug.species] + 0.2 * bob) * smoothstep(grown) if self._wings else 0.03
        heading = math.degrees(creek.lap.section_at(along).heading - self._bearing) - 90.0
        self._model.set_pos_hpr_scale((0, 0, height), (heading, 0, 2.0 * bob), (_SIZE * pop_in(grown),) * 3)
        self._halo.set_scale(1.0 + 0.06 * bob + 1.2 * (1.0 - smoothstep(grown)))
        for wing in self._wings:
            rate, degrees = _FLAPS[bug.species]
            lift = degrees * (0.45 + math.sin(rate * now + bug.phase))
            wing.set_r(lift if wing.name.startswith("left") else -lift)

    def fly_to(self, kart: KartMotion, share: float) -> None:
        self._halo.hide()
        arc = Vec3(0.0, 0.0, 1.2 * share + _CATCH_ARC_M * math.sin(math.pi * share))
        self._model.set_pos((kart.position - self.node.get_pos()) * smoothstep(2.0 * share) + arc)
        self._model.set_h(720.0 * share)
        self._model.set_scale(_SIZE * (1.1 - 0.9 * share))


class BugViews:
    def __init__(self, parent: NodePath, state: RaceState, motion: Motion, spray: Spray) -> None:
        self._parent, self._run, self._motion, self._spray = parent, run_of(state), motion, spray
        self._creek = creek_of(state)
        self._halo = ring(1.75, 0.1, style.WHITE, 0.8)
        self._shadow = soft_shadow(0.9, 0.9, 0.55)
        self._views: dict[int, _BugView] = {}

    def on_tick(self, events: Sequence[Event]) -> None:
        for event in events:
            if isinstance(event, BugCaught) and (view := self._views.get(event.bug)):
                kart, when = self._motion.karts[event.kart], self._motion.tick_began
                view.catch = kart, when
                self._celebrate(kart, when, view.node.get_pos() + Vec3.up())

    def clear(self) -> None:
        while self._views:
            self._views.popitem()[1].node.remove_node()

    def update(self) -> None:
        free, now = {bug.id: bug for bug in self._run.bugs}, self._motion.now
        for number in free.keys() & self._views.keys():
            if self._views[number].catch:  # the race has been put back to before it was caught
                self._views.pop(number).node.remove_node()
        for number in free.keys() - self._views.keys():
            self._views[number] = _BugView(self._parent, free[number], self._halo, self._shadow)
        for number, view in list(self._views.items()):
            if view.catch and now - view.catch[1] < _CATCH_SECONDS:
                view.fly_to(view.catch[0], max(0.0, now - view.catch[1]) / _CATCH_SECONDS)
            elif number in free:
                view.pose(free[number], self._creek, self._motion)
            else:
                self._views.pop(number).node.remove_node()

    def _celebrate(self, catcher: KartMotion, when: float, at: Point3) -> None:
        kart = catcher.kart
        colour, carried = PAINT[kart.entrant.colour], Vec3(kart.vx, kart.vy, 0.0) * 0.5
        self._spray.burst(_POP, colour, 1, when, at, carried)
        self._spray.burst(_STAR, colour, 7, when, at, carried, Vec3(0, 0, 8), 8.0)
