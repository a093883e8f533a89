"""The only module that touches Bullet. Each kart is a sphere; the ground and the walls are meshes.

The rules choose every velocity, gravity included. Bullet moves the spheres, keeps them out of each
other and the walls, and reports what touched.

A step depends on the karts alone, never on the steps before it, which is what makes a restore exact. Bullet
remembers two things that would spoil that, and both are dealt with in `step`: points of contact, and the
order in which pairs of bodies first came near each other.
"""

from typing import Final, NamedTuple

import numpy as np
from panda3d.bullet import (
    BulletPersistentManifold,
    BulletRigidBodyNode,
    BulletSphereShape,
    BulletTriangleMesh,
    BulletTriangleMeshShape,
    BulletWorld,
)
from panda3d.core import (
    BitMask32,
    ConfigVariableBool,
    NodePath,
    PTA_int,
    PTA_LVecBase3f,
    TransformState,
    Vec3,
)

from racer.sim.kart import KartState
from racer.sim.tuning import DT, RADIUS
from racer.track.collision_mesh import CollisionMesh

GROUND: Final = -1  # what a kart can touch, beside another kart's id
WALL: Final = -2

_GROUND_BIT: Final = BitMask32.bit(0)
_WALL_BIT: Final = BitMask32.bit(1)
_RAY_BIT: Final = BitMask32.bit(2)
_RAY_LENGTH: Final = 4.0
# Panda3D divides by zero if collecting ever empties its cache of transforms, so this one stays in it.
_NEVER_COLLECTED: Final = TransformState.make_pos((1.0, 2.0, 3.0))
ConfigVariableBool("transform-cache").set_value(False)  # as config.prc has it, for a race with no window


RayHit = tuple[float, tuple[float, float, float]]  # its height and its normal

_Position = tuple[float, float, float]


class Contact(NamedTuple):
    kart: int
    other: int
    normal: tuple[float, float, float]  # pointing at `kart`


class GroundShapes:
    """They take most of the time that a race needs to begin. They never change, so races can share them."""

    def __init__(self, floor: CollisionMesh, walls: CollisionMesh | None) -> None:
        self.floor, self.walls = _shape(floor), _shape(walls) if walls else None


class Physics:
    def __init__(self, shapes: GroundShapes, karts: list[KartState]) -> None:
        self._world = BulletWorld()
        self._scenery = [_scenery(GROUND, shapes.floor, _GROUND_BIT | _RAY_BIT)]
        if shapes.walls is not None:
            self._scenery.append(_scenery(WALL, shapes.walls, _WALL_BIT))
        self._bodies = [_sphere(kart) for kart in karts]
        self._paths = [NodePath(body) for body in self._bodies]
        self._positions: list[_Position | None] = [None] * len(karts)  # None while out of the world
        self._refill(karts)

    def ground_under(self, kart: KartState) -> RayHit | None:
        x, y, z = kart.x, kart.y, kart.z
        hit = self._world.ray_test_closest((x, y, z), (x, y, z - _RAY_LENGTH), _RAY_BIT)
        if not hit.has_hit():
            return None
        normal = hit.get_hit_normal()
        share: float = hit.get_hit_fraction()
        return z - share * _RAY_LENGTH, (normal[0], normal[1], normal[2])

    def step(self, karts: list[KartState]) -> list[Contact]:
        """Move these karts by their velocities, and take any others out. Only positions come back."""
        self.follow(karts)
        touching = self._advance(karts)
        if _is_tangled(touching):
            self._refill(karts)
            touching = self._advance(karts)
        for kart in karts:
            path = self._paths[kart.id]
            kart.x, kart.y, kart.z = self._positions[kart.id] = path.get_x(), path.get_y(), path.get_z()
        if not touching:
            return []
        contacts = [contact for manifold in touching if (contact := _hardest_push(manifold))]
        for manifold in touching:
            manifold.clear_manifold()
        return sorted(contacts)

    def follow(self, karts: list[KartState]) -> None:
        """Leaves Bullet with just these karts, each where the state has it."""
        positions = self._positions
        same_karts = positions.count(None) + len(karts) == len(positions)
        for kart in karts:
            known = positions[kart.id]
            if known is None:
                same_karts = False
            elif known != (kart.x, kart.y, kart.z):
                self._put(kart)
        if not same_karts:
            self._refill(karts)

    def _put(self, kart: KartState) -> None:
        self._positions[kart.id] = kart.x, kart.y, kart.z
        self._paths[kart.id].set_pos(kart.x, kart.y, kart.z)

    def _refill(self, karts: list[KartState]) -> None:
        """Empties the world and fills it again in a fixed order, so that it has no past."""
        world = self._world
        for body in world.get_rigid_bodies():
            world.remove(body)
        for body in self._scenery:
            world.attach(body)
        self._positions = [None] * len(self._bodies)
        for kart in karts:
            self._put(kart)
            world.attach(self._bodies[kart.id])

    def _advance(self, karts: list[KartState]) -> list[BulletPersistentManifold]:
        """One step of Bullet. Returns the pairs of bodies that touched."""
        for kart in karts:
            self._bodies[kart.id].set_linear_velocity((kart.vx, kart.vy, kart.vz))
        self._world.do_physics(DT, 0)
        # Only ShowBase would otherwise empty this cache, and a race needs no ShowBase.
        TransformState.garbage_collect()
        return [manifold for manifold in self._world.get_manifolds() if manifold.get_num_manifold_points()]


def _is_tangled(touching: list[BulletPersistentManifold]) -> bool:
    """Whether a kart touches two things at once. Only then does the order of the pairs matter."""
    if len(touching) < 2:
        return False
    bodies = [int(node.name) for manifold in touching for node in (manifold.node0, manifold.node1)]
    karts = [body for body in bodies if body >= 0]
    return len(set(karts)) < len(karts)


def _hardest_push(manifold: BulletPersistentManifold) -> Contact | None:
    point = max(manifold.get_manifold_points(), key=lambda point: point.applied_impulse)
    if point.applied_impulse <= 0.0:
        return None
    first, second, normal = int(manifold.node0.name), int(manifold.node1.name), point.normal_world_on_b
    if first < second:
        first, second, normal = second, first, -normal
    return Contact(first, second, (normal.x, normal.y, normal.z))


def _shape(triangles: CollisionMesh) -> BulletTriangleMeshShape:
    mesh = BulletTriangleMesh()
    vertices, indices = PTA_LVecBase3f(), PTA_int()
    vertices.set_data(triangles.vertices.astype(np.float32).tobytes())
    indices.set_data(triangles.triangles.astype(np.int32).tobytes())
    mesh.add_array(vertices, indices)
    return BulletTriangleMeshShape(mesh, dynamic=False)


def _scenery(identity: int, shape: BulletTriangleMeshShape, mask: BitMask32) -> BulletRigidBodyNode:
    body = BulletRigidBodyNode(str(identity))
    body.add_shape(shape)
    body.set_into_collide_mask(mask)
    body.set_friction(0.0)
    return body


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
