"""Tracks made for tests, so that nothing is tuned to the shipped ones."""

import math
from functools import cache

import numpy as np

from racer import geometry
from racer.files import install_folder
from racer.track.building.generator import build_track
from racer.track.design import Point, TrackDesign
from racer.track.library import open_track

SHIPPED = sorted(path.parent.name for path in (install_folder() / "tracks").glob("*/track.toml"))


@cache
def shipped(name):
    return open_track(str(install_folder() / "tracks" / name)).track


def oval_points(straight=300.0, radius=40.0, step=10.0):
    """Anticlockwise. The start is the middle of the lower straight, at (0, 0) heading along +x."""
    half = np.arange(0, straight / 2, step)
    turn = np.linspace(-math.pi / 2, math.pi / 2, math.ceil(math.pi * radius / step), endpoint=False)
    first = [(x, 0.0) for x in half]
    first += [(straight / 2 + radius * math.cos(a), radius + radius * math.sin(a)) for a in turn]
    first += [(straight / 2 - x, 2 * radius) for x in half]
    return np.array(first + [(-x, 2 * radius - y) for x, y in first])


def oval_design(straight=300.0, radius=40.0, width=14.0, **features):
    points = tuple(Point(x=x, y=y, width=width) for x, y in oval_points(straight, radius).tolist())
    return TrackDesign(format=1, name="Oval", points=points, **features)


@cache
def oval(straight=300.0, radius=40.0, width=14.0, **features):
    return build_track(oval_design(straight, radius, width, **features))


def figure_of_eight(size=150.0, rise=0.0):
    """Rows of x, y, z. The levels are `rise` apart where they cross."""
    t = np.linspace(0, math.tau, 160, endpoint=False) + 1.0
    return np.column_stack([size * np.sin(t), size * 0.45 * np.sin(2 * t), rise / 2 * np.cos(t)])


def random_circuit(seed, grade=0.3, width=10.0, spacing=5.0, size=130.0):
    """Rows of x, y, z and width: a lumpy loop with hairpins, whose steepest hill has this grade."""
    chance = np.random.default_rng(seed)
    t = np.linspace(0, math.tau, 3000, endpoint=False)

    def waves(harmonics, fall):
        return sum(
            chance.uniform(0.3, 1) / n**fall * np.sin(n * t + chance.uniform(0, math.tau)) for n in harmonics
        )

    radius = size * np.exp(0.5 * waves(range(2, 11), 0.7))
    plan = np.column_stack([radius * np.cos(t), radius * np.sin(t) * chance.choice([-1, 1]), 0 * t])
    plan = geometry.resample(plan, geometry.distances_along(plan, closed=True)[-1] / len(t), closed=True)
    height = waves(range(1, 10), 1.0)
    plan[:, 2] = height * grade / np.abs(np.diff(height)).max() * math.dist(plan[0], plan[1])
    return geometry.resample(
        np.column_stack([plan, width * (1.15 + 0.15 * np.sin(3 * t))]), spacing, closed=True
    )


def write_csv(path, rows, header=None):
    header = header or ",".join(("x", "y", "z", "width")[: len(rows[0])])
    path.write_text(header + "\n" + "".join(",".join(f"{value:.3f}" for value in row) + "\n" for row in rows))
    return path
