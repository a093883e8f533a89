import numpy as np
from panda3d.core import Vec3

from racer.view.effects.particles import ParticleKind, Particles
from racer.view.effects.sprites import Sprite
from tests.support.pictures import pixels_of

BRIEF, LASTING = (ParticleKind(Sprite.PUFF, seconds, (0.5, 0.5)) for seconds in (0.1, 9.0))


def test_each_is_seen_from_the_frame_of_its_birth_until_it_dies_or_makes_way(base, renderer):
    root = base.render.attach_new_node("spray")
    pool = Particles(root, renderer, capacity=150)

    def add(kind, now, side, count=1):
        for _ in range(count):
            pool.add(kind, (1.0, 0.0, 0.0), now, Vec3(2.0 * side, 10.0, 0.0), Vec3(), Vec3(), 0.5)

    def seen(now):
        pool.update(now)
        for _ in range(2):
            base.task_mgr.step()
        red = (pixels_of(base) @ (1, -1, -1) > 100).any(axis=0)
        return [bool(third.any()) for third in np.array_split(red, 3)]

    assert seen(0.0) == [False, False, False]
    add(LASTING, 0.01, -1)
    assert seen(0.01) == [True, False, False]
    add(BRIEF, 0.02, 0, count=100)  # more than there was room for
    assert seen(0.02) == [True, True, False]
    add(LASTING, 0.03, 1)
    assert seen(0.03) == [True, True, True]
    assert seen(0.2) == [True, False, True]
    add(LASTING, 0.21, 0, count=149)
    assert seen(0.21) == [False, True, True]
    pool.clear()
    assert seen(0.22) == [False, False, False]
    root.remove_node()
