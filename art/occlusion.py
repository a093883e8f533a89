"""What a shape hides of itself: baked ambient occlusion, and removal of buried triangles."""

from dataclasses import replace

import numpy as np

from art.mesh import NOTHING, Array, Colour, Shape, face_normals, frame, linear

SHADOW = (0.16, 0.13, 0.26)  # violet, because shadows in this world are cool and never black
CHUNK = 256  # rays at a time, to bound memory


def _directions(count: int) -> Array:
    """Evenly spread over the sphere, and mirrored in X so that a symmetric model is shaded symmetrically."""
    index = np.arange(count // 2) + 0.5
    z, angle = 1 - 4 * index / count, np.pi * (index * 0.6180339887 % 1)
    half = np.stack([np.sin(angle) * np.sqrt(1 - z * z), np.cos(angle) * np.sqrt(1 - z * z), z], axis=1)
    return np.vstack([half, half * (-1, 1, 1)])


def _cast(origins: Array, direction: Array, triangles: Array) -> tuple[Array, Array]:
    """For parallel rays: the distance to the first hit, and surfaces left minus surfaces entered."""
    basis = frame(direction)
    origins, triangles = origins @ basis, triangles @ basis
    triangles = triangles[np.abs(face_normals(triangles)[:, 2]) > 1e-9]
    facing = np.sign(face_normals(triangles)[:, 2])
    to_weights = np.linalg.inv(np.concatenate([triangles[..., :2], np.ones((len(triangles), 3, 1))], axis=2))
    low, high = triangles.min(axis=1), triangles.max(axis=1)
    distance, depth = np.full(len(origins), np.inf), np.zeros(len(origins))
    for chunk in np.array_split(np.argsort(origins[:, 0], kind="stable"), len(origins) // CHUNK + 1):
        x, y = origins[chunk, :1], origins[chunk, 1:2]
        ray, face = np.nonzero((low[:, 0] <= x) & (x <= high[:, 0]) & (low[:, 1] <= y) & (y <= high[:, 1]))
        ray = chunk[ray]
        weights = np.einsum("ni,nij->nj", np.c_[origins[ray, :2], np.ones(len(ray))], to_weights[face])
        ahead = (weights * triangles[face, :, 2]).sum(axis=1) - origins[ray, 2]
        hit = (weights >= 0).all(axis=1) & (ahead > 0)
        np.minimum.at(distance, ray[hit], ahead[hit])
        np.add.at(depth, ray[hit], facing[face[hit]])
    return distance, depth


def shaded(
    shape: Shape,
    among: Shape = NOTHING,
    ground: float | None = None,
    reach: float = 0.5,
    strength: float = 0.9,
    shadow: Colour = SHADOW,
    rays: int = 64,
) -> Shape:
    """Darkened where itself, the shapes `among` it or a floor at height `ground` are within `reach`."""
    corners = np.concatenate([shape.points, shape.normals], axis=2).reshape(-1, 6)
    samples, sample_of = np.unique(corners.round(5) + 0.0, axis=0, return_inverse=True)
    normals = samples[:, 3:]
    origins = samples[:, :3] + normals * reach * 0.03
    blockers = (shape + among).points
    blocked, total = np.zeros(len(samples)), np.zeros(len(samples))
    for direction in _directions(rays):
        weight = normals @ direction
        lit = weight > 0
        distance, depth = _cast(origins[lit], direction, blockers)
        if ground is not None and direction[2] < 0:
            distance = np.minimum(distance, np.maximum(origins[lit, 2] - ground, 0) / -direction[2])
        # A buried corner counts for less, or its darkness would smear over the visible part of its face.
        blocked[lit] += weight[lit] * np.clip(1 - (distance / reach) ** 2, 0, 1) * np.where(depth > 0, 0.6, 1)
        total[lit] += weight[lit]
    share = np.clip(strength * blocked / np.maximum(total, 1e-9), 0, 1)[sample_of.reshape(-1, 3), None]
    return replace(shape, colours=shape.colours * (1 - share + share * linear(shadow)))


def trimmed(shape: Shape, among: Shape = NOTHING) -> Shape:
    """Without the triangles that lie wholly inside its own solids or those `among` it."""
    blends = np.array(
        [[30, 1, 1], [1, 30, 1], [1, 1, 30], [15, 15, 2], [2, 15, 15], [15, 2, 15], [11, 11, 10]]
    )
    probes = blends / 32 @ shape.points + shape.normals.mean(axis=1, keepdims=True) * 0.002
    probes, blockers = probes.reshape(-1, 3), (shape + among).points
    buried = np.ones(len(probes), dtype=bool)
    for direction in _directions(8):  # several must agree, because pipes and patches are not closed
        buried[buried] = _cast(probes[buried], direction, blockers)[1] > 0
    return shape.only(~buried.reshape(len(shape), -1).all(axis=1))
