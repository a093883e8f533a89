"""Draws a shape as a small outlined picture, in numpy so that it needs no display and repeats exactly."""

from pathlib import Path

import numpy as np
from PIL import Image

from art.mesh import Array, Shape, face_normals, linear, unit
from art.toybox import INK

SIZE, OVERSAMPLE = 128, 4
CANVAS = SIZE * OVERSAMPLE
SUN = unit((-0.45, -0.7, 0.65))
HALFWAY = unit(SUN + np.array([0, -1, 0]))


def _rasterise(shape: Shape, margin: float) -> tuple[Array, np.ndarray]:
    """Normal and colour at each pixel, and which pixels are covered, looking along +Y."""
    flat = shape.points[..., [0, 2]] * (1, -1)
    low, high = flat.min(axis=(0, 1)), flat.max(axis=(0, 1))
    flat = (flat - (low + high) / 2) * (CANVAS - 2 * margin) / (high - low).max() + CANVAS / 2
    surface, depth = np.zeros((CANVAS, CANVAS, 6)), np.full((CANVAS, CANVAS), np.inf)
    attributes = np.concatenate([shape.normals, shape.colours], axis=2)
    for index in np.flatnonzero(face_normals(shape.points)[:, 1] < -1e-9):
        (left, top), (right, bottom) = (
            flat[index].min(axis=0).astype(int),
            flat[index].max(axis=0).astype(int) + 1,
        )
        y, x = np.mgrid[top:bottom, left:right] + 0.5
        weights = np.stack([x, y, np.ones_like(x)], axis=-1) @ np.linalg.inv(np.c_[flat[index], np.ones(3)])
        distance, window = weights @ shape.points[index, :, 1], np.s_[top:bottom, left:right]
        nearer = (weights >= -1e-9).all(axis=-1) & (distance < depth[window])
        depth[window][nearer] = distance[nearer]
        surface[window][nearer] = weights[nearer] @ attributes[index]
    return surface, np.isfinite(depth)


def _lit(normals: Array, colours: Array) -> Array:
    sun = np.clip(normals @ SUN * 0.8 + 0.2, 0, 1)[..., None]
    gloss = np.clip(normals @ HALFWAY, 0, 1)[..., None] ** 70
    return colours * ((0.4, 0.38, 0.5) + sun * (0.75, 0.73, 0.58)) + gloss * 0.22


def _grown(mask: np.ndarray, radius: int) -> np.ndarray:
    grown, row, reached = mask.copy(), mask.copy(), 0
    for up in range(radius, -1, -1):
        while reached < int(np.sqrt(radius**2 - up**2)):
            row, reached = row | np.roll(row, 1, axis=1) | np.roll(row, -1, axis=1), reached + 1
        grown |= np.roll(row, up, axis=0) | np.roll(row, -up, axis=0)
    return grown


def write_picture(path: Path, shape: Shape, outline: int) -> None:
    """The shape as seen along +Y, filling the frame, with an outline that many pixels thick."""
    surface, covered = _rasterise(shape, (outline + 2) * OVERSAMPLE)
    colour = np.where(covered[..., None], _lit(unit(surface[..., :3]), surface[..., 3:]), linear(INK))
    pixels = np.dstack([colour.clip(0, 1) ** (1 / 2.2), _grown(covered, outline * OVERSAMPLE)])
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray((pixels * 255).round().astype(np.uint8)).reduce(OVERSAMPLE).save(path, optimize=True)
