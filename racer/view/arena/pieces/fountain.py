"""The fountain: its tank fills with the colour that holds its plate, and is emptied over the arena."""

import math
from collections.abc import Sequence

import numpy as np
from panda3d.core import NodePath, Point3, Vec3

from racer.geometry import Floats
from racer.sim.arena_pieces import fountain
from racer.sim.arena_pieces.fountain import WorkingFountain
from racer.sim.tuning import DT
from racer.track.arena.arena import SOLID
from racer.view import style
from racer.view.arena.pieces.fixture import MARK_LIFT_M, FixtureView
from racer.view.colours import PAINT, Colour, linear, rgb
from racer.view.effects.particles import ParticleKind
from racer.view.effects.splashes import throw_paint
from racer.view.effects.spray import STILL
from racer.view.effects.sprites import Sprite
from racer.view.rendering.shapes import strip_mark
from racer.view.set_pieces.parts import part

_TANK_FOOT_M, _TANK_M, _SPOUT_M = 4.5, 4.05, 11.0  # of the model
_FISH_OUT_M, _FISH_UP_M = 2.8, 2.7
_WATER = rgb("#a9dcf2")
_KERB_M, _KERB_SIDES, _PIPS = 0.8, 72, 24
_STEP_M = 2.0  # the kerb climbs no further than this from the fountain's own floor
_GLOW_M = 1.1
_LOOKS_EVERY_TICKS = 6
_FLIGHT_S, _BLOB_S = fountain.FLIGHT_TICKS * DT, fountain.BLOB_TICKS * DT
_FIRING_S, _RINSED_S = fountain.BLOBS * _BLOB_S, fountain.RINSED_AT_TICK * DT
_ARC_M = 7.0  # over a straight line from the spout
_BLOB_M = 0.85
_JET = ParticleKind(Sprite.DROP, 0.8, (0.9, 0.35), gravity=26.0, stretch=0.8)
_TRICKLE = ParticleKind(Sprite.DROP, 0.6, (0.3, 0.24), gravity=20.0, stretch=0.8)
_UP = Vec3.up()


class FountainView(FixtureView[WorkingFountain]):
    def _build(self) -> None:
        self._hub = self._stand_hub(_SPOUT_M)
        part("fountain", "stone", self._hub)
        self._paint = part("fountain", "paint", self._hub)
        self._tank = part("fountain", "tank", self._hub)
        self._level = part("fountain", "paint_level", self._tank)
        self._level.set_z(_TANK_FOOT_M)
        self._air = self.root.attach_new_node("blobs")
        self._blobs = [part("fountain", "paint_blob", self._air) for _ in range(fountain.BLOBS)]
        self._mark_the_plate()
        self._held_by: int | None = None
        self._looked_at: int | None = None

    def _mark_the_plate(self) -> None:
        """A chequered kerb with a glow, and pips round it that light one by one as the tank fills."""
        radius, bearings = self.piece.design.plate, np.linspace(0.0, -math.tau, _KERB_SIDES + 1).tolist()
        chequers = [[(*colour, 1.0)] for colour in (style.INK, style.WHITE)] * (_KERB_SIDES // 2)
        kerb = self._on_the_floor(bearings, (radius, radius + _KERB_M))
        strip_mark(kerb, chequers).reparent_to(self._site)
        wall = kerb[::2, [0, 0]] + np.array([(0.0, 0.0, 0.0), (0.0, 0.0, _GLOW_M)])
        self._glow = strip_mark(wall, [(*style.WHITE, 0.6), (*style.WHITE, 0.0)])
        self._glow.reparent_to(self._site)
        pips = self._on_the_floor(bearings, (radius + _KERB_M + 0.25, radius + _KERB_M + 1.05))
        self._pips = [
            strip_mark(pips[: 3 * lit + 1], [[(*style.WHITE, alpha)] for alpha in (1.0, 1.0, 0.0)] * lit)
            for lit in range(1, _PIPS + 1)
        ]
        self._lit = self._site.attach_new_node("pips")

    def _on_the_floor(self, bearings: Sequence[float], radii: Sequence[float]) -> Floats:
        """Points by bearing and then by radius, as the site has them."""
        piece = self.piece

        def point(bearing: float, radius: float) -> tuple[float, float, float]:
            x, y = radius * math.cos(bearing), radius * math.sin(bearing)
            floor = piece.arena.footing(piece.x + x, piece.y + y, piece.z + _STEP_M)[0]
            return x, y, floor - piece.z + MARK_LIFT_M

        return np.array([[point(bearing, radius) for radius in radii] for bearing in bearings])

    def update(self, now: float) -> None:
        piece, colour = self.piece, self._colour()
        shower, into = piece.shower(now)
        is_on = self._seconds_over(now) < 0.0
        firing, warning = is_on and shower >= 0 and into < _FIRING_S, piece.warning(now) * is_on
        full = 1.0 - into / _FIRING_S if firing else self._filled(now)
        for node in (self._paint, self._level, self._air):
            node.set_color_scale(*linear(colour), 1.0)
        for node in (self._glow, self._lit):
            node.set_color_scale(*colour, 1.0)
        self._level.set_sz(max(full * _TANK_M, 0.01))
        self._lit.get_children().detach()
        if (lit := round(full * _PIPS)) and (not warning or self._blink(now)):
            self._pips[lit - 1].reparent_to(self._lit)

        strain = 0.6 if firing else warning
        girth = 1.0 + strain * (0.16 + 0.07 * math.sin(now * 38.0))
        self._tank.set_scale(girth, girth, 1.0)
        self._spout(colour, 1.0 if firing else 0.45 * warning)
        self._throw_blobs(shower, into if is_on and shower >= 0 else math.inf, colour)

    def _colour(self) -> Colour:
        """Counting the plate is too slow for every frame."""
        if (look := self._state.tick // _LOOKS_EVERY_TICKS) != self._looked_at:
            self._looked_at, self._held_by = look, self.piece.colour(self._state)
        return _WATER if self._held_by is None else PAINT[self._held_by]

    def _filled(self, now: float) -> float:
        design, (shower, into) = self.piece.design, self.piece.shower(now)
        if shower < 0:
            return max(now, 0.0) / max(design.delay, DT)
        return max(into - _FIRING_S, 0.0) / (design.period - _FIRING_S)

    @property
    def _nozzle(self) -> Point3:
        return self._site.get_pos() + _UP * (_SPOUT_M * self._hub.get_sz())

    def _spout(self, colour: Colour, force: float) -> None:
        stream = self._spray.stream
        if force:
            stream(_JET, colour, 60 * force, self._nozzle, STILL, 0.0, _UP * (6.0 + 9.0 * force), 5.0 * force)
        for east, north in ((1, 1), (1, -1), (-1, 1), (-1, -1)):
            outward = Vec3(east, north, 0.0).normalized()
            mouth = self._site.get_pos() + outward * _FISH_OUT_M + _UP * (_FISH_UP_M * self._hub.get_sz())
            stream(_TRICKLE, colour, 9, mouth, STILL, 0.0, outward * 0.8 + _UP * 4.5, 0.3)

    def _throw_blobs(self, shower: int, into: float, colour: Colour) -> None:
        style.show_if(self._air, into < _RINSED_S)
        if into >= _RINSED_S:
            return
        for number, node in enumerate(self._blobs):
            node.hide()
            flown = into - number * _BLOB_S
            if not 0.0 <= flown < _FLIGHT_S + self._spray.elapsed:
                continue
            if (blob := self.piece.blob(shower, number)).z == SOLID:
                continue
            target = Point3(blob.x, blob.y, blob.z)
            if flown < _FLIGHT_S:
                self._fly(node, target, flown / _FLIGHT_S)
            elif self._is_new(flown - _FLIGHT_S):
                _, east, north = self.piece.arena.footing(blob.x, blob.y, blob.z + 1.0)
                when, up = self._spray.now - (flown - _FLIGHT_S), Vec3(-east, -north, 1.0).normalized()
                throw_paint(self._spray, colour, when, target, fountain.BLOB_RADIUS_M, up)

    def _fly(self, node: NodePath, target: Point3, share: float) -> None:
        """Its tail, which is the model's top, streams behind."""
        nozzle = self._nozzle
        course = target - nozzle
        node.show()
        node.set_pos(nozzle + course * share + _UP * (4.0 * _ARC_M * share * (1.0 - share)))
        node.look_at(node.get_pos() + course + _UP * (4.0 * _ARC_M * (1.0 - 2.0 * share)))
        node.set_p(node.get_p() + 90.0)
        node.set_scale(_BLOB_M * min(0.4 + 4.0 * share, 1.0))
