"""The only module that touches Bullet. Each kart is a sphere; the ground and the walls are meshes.

The rules choose every velocity, gravity included. Bullet moves the spheres, keeps them out of each
other and the walls, and reports what touched. It follows the state: a kart that has been put somewhere
else, or taken out, is noticed at the next step.
"""

from typing import Final, NamedTuple

import numpy as np
from panda3d.bullet import (
    BulletRigidBodyNode,
    BulletSphereShape,
    BulletTriangleMesh,
    BulletTriangleMeshShape,
    BulletWorld,
)
from panda3d.core import BitMask32, NodePath, Point3, PTA_int, PTA_LVecBase3f, TransformState, Vec3

from racer.sim.kart import KartState
from racer.sim.tuning import DT, RADIUS
from racer.track.collision_mesh import CollisionMesh

GROUND: Final = -1  # what a kart can touch, beside another kart's id
WALL: Final = -2

_GROUND_BIT: Final = BitMask32.bit(0)
_WALL_BIT: Final = BitMask32.bit(1)
_RAY_BIT: Final = BitMask32.bit(2)
_RAY_LENGTH: Final = 4.0
_DISTURBED_SPEED: Final = 1e-3


RayHit = tuple[float, tuple[float, float, float]]  # its height and its normal

_Position = tuple[float, float, float]


class Contact(NamedTuple):
    kart: int
    other: int
    normal: tuple[float, float, float]  # pointing at `kart`


class Physics:
    def __init__(self, ground: CollisionMesh, walls: CollisionMesh | None, karts: list[KartState]) -> None:
        self._world = BulletWorld()
        self._add_scenery(GROUND, ground, _GROUND_BIT | _RAY_BIT)
        if walls:
            self._add_scenery(WALL, walls, _WALL_BIT)
        self._bodies = [_sphere(kart) for kart in karts]
        self._paths = [NodePath(body) for body in self._bodies]
        # Where Bullet has each kart, or None while it is out of the world.
        self._positions: list[_Position | None] = [None] * len(karts)

    def ground_under(self, kart: KartState) -> RayHit | None:
        x, y, z = kart.x, kart.y, kart.z
        hit = self._world.ray_test_closest(Point3(x, y, z), Point3(x, y, z - _RAY_LENGTH), _RAY_BIT)
        if not hit.has_hit():
            return None
        normal = hit.hit_normal
        return z - hit.hit_fraction * _RAY_LENGTH, (normal.x, normal.y, normal.z)

    def step(self, karts: list[KartState]) -> list[Contact]:
        """Move these karts by their velocities, and take any others out. Only positions come back."""
        self._follow(karts)
        bodies, paths, positions = self._bodies, self._paths, self._positions
        intended = [Vec3(kart.vx, kart.vy, kart.vz) for kart in karts]
        for kart, velocity in zip(karts, intended, strict=True):
            bodies[kart.id].set_linear_velocity(velocity)
        self._world.do_physics(DT, 0)
        # Only ShowBase would otherwise empty this cache, and a race needs no ShowBase.
        TransformState.garbage_collect()

        disturbed = False
        for kart, velocity in zip(karts, intended, strict=True):
            path = paths[kart.id]
            kart.x, kart.y, kart.z = positions[kart.id] = path.get_x(), path.get_y(), path.get_z()
            disturbed = disturbed or not bodies[kart.id].get_linear_velocity().almost_equal(
                velocity, _DISTURBED_SPEED
            )
        return self._contacts() if disturbed else []

    def _follow(self, karts: list[KartState]) -> None:
        positions = self._positions
        if len(karts) < len(positions):
            down = {kart.id for kart in karts}
            for number, body in enumerate(self._bodies):
                if number not in down and positions[number] is not None:
                    self._world.remove(body)
                    positions[number] = None
        for kart in karts:
            known = positions[kart.id]
            if known != (kart.x, kart.y, kart.z):
                self._paths[kart.id].set_pos(kart.x, kart.y, kart.z)
                if known is None:
                    self._world.attach(self._bodies[kart.id])

    def _contacts(self) -> list[Contact]:
        contacts = []
        for manifold in self._world.get_manifolds():
            if not manifold.get_num_manifold_points():
                continue
            point = max(manifold.get_manifold_points(), key=lambda point: point.applied_impulse)
            if point.applied_impulse <= 0.0:
                continue
            first, second, normal = (
                int(manifold.node0.name),
                int(manifold.node1.name),
                point.normal_world_on_b,
            )
            if first < second:
                first, second, normal = second, first, -normal
            contacts.append(Contact(first, second, (normal.x, normal.y, normal.z)))
        return sorted(contacts)

    def _add_scenery(self, identity: int, triangles: CollisionMesh, mask: BitMask32) -> None:
        shape = BulletTriangleMesh()
        vertices, indices = PTA_LVecBase3f(), PTA_int()
        vertices.set_data(triangles.vertices.astype(np.float32).tobytes())
        indices.set_data(triangles.triangles.astype(np.int32).tobytes())
        shape.add_array(vertices, indices)
        body = BulletRigidBodyNode(str(identity))
        body.add_shape(BulletTriangleMeshShape(shape, dynamic=False))
        body.set_into_collide_mask(mask)
        body.set_friction(0.0)
        self._world.attach(body)


def _sphere(kart: KartState) -> BulletRigidBodyNode:
    body = BulletRigidBodyNode(str(kart.id))
    body.add_shape(BulletSphereShape(RADIUS))
    body.set_mass(kart.kind.mass)
    body.set_friction(0.0)
    body.set_angular_factor(Vec3(0, 0, 0))
    body.set_deactivation_enabled(False)
    body.set_into_collide_mask(_GROUND_BIT | _WALL_BIT)
    # A sphere that moves its own radius in a tick could pass through a wall.
    body.set_ccd_motion_threshold(RADIUS * 0.9)
    body.set_ccd_swept_sphere_radius(RADIUS * 0.6)
    return body
