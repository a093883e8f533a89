"""Throws particles: in a burst at one moment, or in a stream over the time since the last frame."""

import math
import random

from panda3d.core import LVecBase3f, NodePath, Vec3

from racer.view.colours import Colour
from racer.view.effects.crowns import Crowns
from racer.view.effects.particles import ParticleKind, Particles
from racer.view.rendering.renderer import Renderer

STILL = Vec3()
_LONG_LIFE_SECONDS = 1.0
_BRIEF_CAPACITY, _LASTING_CAPACITY = 900, 400


class Spray:
    def __init__(self, parent: NodePath, renderer: Renderer, chance: random.Random) -> None:
        # Two pools, or a pack's sparks would push confetti out of the air.
        self._brief = Particles(parent, renderer, _BRIEF_CAPACITY)
        self._lasting = Particles(parent, renderer, _LASTING_CAPACITY)
        self.crowns = Crowns(parent, renderer)
        self.random = chance.random
        self.now = 0.0
        self.elapsed = 0.0

    def begin_frame(self, now: float, elapsed: float) -> None:
        self.now, self.elapsed = now, elapsed

    def end_frame(self) -> None:
        self._brief.update(self.now)
        self._lasting.update(self.now)
        self.crowns.update(self.now)

    def clear(self) -> None:
        self._brief.clear()
        self._lasting.clear()

    def burst(
        self,
        kind: ParticleKind,
        colour: Colour,
        count: int,
        when: float,
        origin: LVecBase3f,
        carried: LVecBase3f = STILL,
        thrown: LVecBase3f = STILL,
        scatter: float = 0.0,
    ) -> None:
        """Each is thrown with up to `scatter` metres a second more, in any direction."""
        pool = self._pool_for(kind)
        for _ in range(count):
            pool.add(kind, colour, when, origin, carried, self._scattered(thrown, scatter), self.random())

    def stream(
        self,
        kind: ParticleKind,
        colour: Colour,
        per_second: float,
        source: LVecBase3f,
        velocity: LVecBase3f,
        carry: float,
        thrown: LVecBase3f = STILL,
        scatter: float = 0.0,
    ) -> None:
        """From a source that is moving at `velocity`, of which particles keep the share `carry`.

        Births are spread back over the frame, so a trail is as even at 15 frames a second as at 144.
        """
        span, roll = min(self.elapsed, kind.seconds), self.random
        if count := int(per_second * span + roll()):
            add, carried = self._pool_for(kind).add, velocity * carry
            for _ in range(count):
                age = roll() * span
                way = self._scattered(thrown, scatter)
                add(kind, colour, self.now - age, source - velocity * age, carried, way, roll())

    def flash(self, kind: ParticleKind, colour: Colour, source: LVecBase3f, bigness: float) -> None:
        """One particle for this frame alone. A stream of such large ones would fill the same pixels over.

        `bigness` is from 0 to 1.
        """
        if self.elapsed:
            self._brief.add(kind, colour, self.now - kind.seconds / 2, source, STILL, STILL, bigness)

    def stamp(
        self, kind: ParticleKind, colour: Colour, when: float, origin: LVecBase3f, carried: LVecBase3f
    ) -> None:
        """One of exactly its kind's size, so that another can be laid over it."""
        self._brief.add(kind, colour, when, origin, carried, STILL, 0.5)

    def _pool_for(self, kind: ParticleKind) -> Particles:
        return self._lasting if kind.seconds > _LONG_LIFE_SECONDS else self._brief

    def _scattered(self, thrown: LVecBase3f, scatter: float) -> LVecBase3f:
        if not scatter:
            return thrown
        roll = self.random
        return thrown + Vec3(roll() - 0.5, roll() - 0.5, roll() - 0.5).normalized() * (
            scatter * math.sqrt(roll())
        )
