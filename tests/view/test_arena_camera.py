"""A battle's camera, behind drivers who blunder into everything. It needs no window."""

import math
import random

import numpy as np
import pytest
from panda3d.core import Camera, NodePath, Point3

from racer.controls import FULL, Controls
from racer.session import RaceOptions
from racer.sim import tuning
from racer.sim.grounds.arena import arena_ground_of
from racer.sim.race import Race
from racer.track.arena.arena_files import SHIPPED_ARENAS, arena_file
from racer.track.arena.shapes import DECK_LEVEL
from racer.view.arena.arena_camera import HEAD_M, ArenaCamera
from racer.view.arena.place.stonework import DECK_THICKNESS_M
from racer.view.arena.surroundings import ArenaSurroundings
from racer.view.motion import Motion

AHEAD, BACK = Controls(throttle=FULL), Controls(throttle=-FULL)


class Filmed:
    def __init__(self, key, karts=2):
        self.arena = arena_file(key).open()
        self.race = Race(RaceOptions(mode="battle", karts=karts).setup_on(self.arena))
        self.state = self.race.state
        while self.state.tick < 0:
            self.race.step([Controls()] * karts)
        self.scene = NodePath("scene")
        self.motion = Motion(self.state, ArenaSurroundings(self.arena))
        self.nodes = [self.scene.attach_new_node(Camera("camera")) for _ in range(karts)]
        self.cameras = [
            ArenaCamera(node, self.scene, self.state, kart)
            for node, kart in zip(self.nodes, self.motion.karts, strict=True)
        ]

    def put(self, x, y, degrees, kart=0, under=99.0):
        state, ground = self.state.karts[kart], arena_ground_of(self.state)
        state.x, state.y, state.heading = x, y, math.radians(degrees)
        state.place = ground.place_under(x, y, under)
        state.z = ground.point(state.place)[2] + tuning.RIDE_HEIGHT
        self.race.restore(self.race.snapshot())
        self.cameras[kart].follow(self.motion.karts[kart])

    def step(self, *controls):
        self.motion.on_tick(self.race.step([*controls, *[Controls()] * (len(self.nodes) - len(controls))]))
        for camera in self.cameras:
            camera.on_tick()
        return [camera.update(1.0, 16 / 9) for camera in self.cameras]

    def sees(self, point):
        node = self.nodes[0]
        return node.node().get_lens().project(node.get_relative_point(self.scene, point), Point3())


def is_solid(arena, points):
    x, y, z = points.T
    solid = z < arena.terrain(x, y)
    for post in arena.posts:
        solid |= post.outline.holds(x, y) & (z < post.top - 0.1)
    for slab in arena.slabs:
        bottom = slab.high - DECK_THICKNESS_M if slab.level == DECK_LEVEL else -np.inf
        solid |= slab.outline.holds(x, y) & (bottom < z) & (z < slab.height_at(x, y))
    return solid


@pytest.mark.parametrize("key", SHIPPED_ARENAS)
def test_nothing_ever_stands_between_it_and_its_driver(key):
    film, chance = Filmed(key, karts=4), random.Random(key)
    things = [it.outline for it in (*film.arena.slabs, *film.arena.posts)]
    heads, eyes = [], []
    for tick in range(1200):
        if tick % 150 == 0:
            for kart in range(4):
                while True:
                    near = chance.choice(things)
                    x, y = near.corners()[chance.randrange(4)] + [chance.uniform(-5, 5) for _ in "xy"]
                    under = chance.choice((-99.0, 99.0))
                    floor = film.arena.floor_under(x, y, under)[1]
                    if floor < 50 and film.arena.nearest_wall(x, y, floor + 0.3)[0] > 1.2:
                        film.put(x, y, chance.uniform(0, 360), kart, under)
                        if not is_solid(film.arena, np.array([[x, y, film.state.karts[kart].z]]))[0]:
                            break
        if tick % 30 == 0:
            controls = [
                Controls(chance.choice((-FULL, 0, FULL)), chance.choice((FULL, FULL, -FULL)))
                for _ in range(4)
            ]
        eyes += film.step(*controls)
        heads += [(kart.x, kart.y, kart.z + HEAD_M) for kart in film.state.karts]
    heads, eyes = np.array(heads), np.array(eyes)
    between = heads + (eyes - heads) * np.linspace(0.04, 1.0, 25)[:, None, None]
    assert not is_solid(film.arena, between.reshape(-1, 3)).any()
    assert np.median(np.linalg.norm(eyes - heads, axis=1)) > 7.0  # so it has not merely hugged the kart


@pytest.mark.parametrize(("key", "y"), [("fountain-square", 38.0), ("clock-yard", 14.0)])
def test_in_reverse_it_shows_the_floor_that_the_kart_is_backing_onto_and_keeps_under_a_deck(key, y):
    film = Filmed(key)
    film.put(0.0, y, 270)
    kart = film.state.karts[0]
    film.step(Controls())
    assert not film.sees(Point3(kart.x, kart.y + 3.5, 0.0))
    for _ in range(80):
        eye = film.step(BACK)[0]
        assert eye.z < film.arena.heights[DECK_LEVEL][film.arena.cell_at(eye.x, eye.y)]
    assert kart.speed < -3.0 and film.sees(Point3(kart.x, kart.y + 3.5, 0.0))


def test_from_high_in_a_bounce_the_kart_and_its_landing_are_both_in_view():
    film = Filmed("trampoline-top")
    bed, kart = film.arena.set_pieces[0], film.state.karts[0]
    film.put(bed.x + 1.0, bed.y - 13.0, 90)
    floor = film.arena.terrain(bed.x, bed.y)
    for _ in range(300):
        film.step(AHEAD)
        if kart.z > floor + 6.0 and kart.vz < -3.0:
            break
    seconds = 0.6
    assert kart.z > floor + 6.0 and film.sees(Point3(kart.x, kart.y, kart.z - tuning.RIDE_HEIGHT))
    assert film.sees(Point3(kart.x + kart.vx * seconds, kart.y + kart.vy * seconds, floor))
