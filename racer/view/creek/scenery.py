"""Decides what stands in and beside the creek: the forest's own props, and reeds, lilies and logs."""

import math

import numpy as np

from racer.geometry import Flags, Floats
from racer.sim.modes.creek.creek_tuning import VIEW_DEPTH
from racer.track.creek import Creek
from racer.track.creek.piece import Obstacle
from racer.view import style
from racer.view.creek.framing import Framing
from racer.view.creek.stream_bed import StreamBed
from racer.view.world.drawing.mesh import UP, Mesh, alternating, band, columns, joined
from racer.view.world.land.noise import Noise, mix
from racer.view.world.scenery.landmarks import KINDS, Site
from racer.view.world.scenery.props import Copies
from racer.view.world.scenery.scatter import Plots
from racer.view.world.themes import forest
from racer.view.world.themes.kit import BLOOMS, LEAVES, PINES, colours
from racer.view.world.themes.theme import Scatter

THEME = forest.DAY
_STONES = colours("#a89cae #968fa6 #b5a59c")
_CROWNS = LEAVES + LEAVES + colours("#ffb52e #ffa9bd")
_LILIES = colours("#ffffff #ffb3d1")

_ON_BANKS = (
    Scatter(prop="round_tree", tries_per_km=480, away_m=(3, 22), size=(0.7, 1.25), tints=_CROWNS, clump_m=24),
    Scatter(prop="pine", tries_per_km=1000, away_m=(4.5, 40), size=(0.7, 1.5), tints=PINES, cover=1),
    Scatter(prop="toadstool", tries_per_km=260, away_m=(1.8, 9), size=(0.5, 1.6), clump_m=18, cover=0.4),
    Scatter(
        prop="boulder", tries_per_km=560, away_m=(0.4, 1.8), size=(0.25, 0.85), tints=_STONES, clump_m=13
    ),
    Scatter(prop="bush", tries_per_km=520, away_m=(2.4, 13), size=(0.7, 1.3), tints=LEAVES, clump_m=20),
    Scatter(prop="reeds", tries_per_km=900, away_m=(0, 1), size=(0.7, 1.2), clump_m=9, cover=0.35),
    Scatter(prop="flowers", tries_per_km=1300, away_m=(1.6, 10), size=(1, 1.6), tints=BLOOMS, clump_m=14),
    Scatter(prop="tuft", tries_per_km=1100, away_m=(1.4, 12), size=(1, 1.7), tints=LEAVES, clump_m=11),
    Scatter(prop="lily_pads", tries_per_km=420, away_m=(-1.2, -3), clump_m=16, cover=0.3, habit="afloat"),
    Scatter(
        prop="water_lily",
        tries_per_km=200,
        away_m=(-1.2, -3),
        tints=_LILIES,
        clump_m=16,
        cover=0.3,
        habit="afloat",
    ),
)
# Nothing here is tall enough to hide a kart. `away_m` is the share of the way from the middle to the shore.
_ON_ISLANDS = (
    Scatter(prop="bush", tries_per_km=130, away_m=(0.0, 0.5), size=(0.6, 0.95), tints=LEAVES),
    Scatter(prop="toadstool", tries_per_km=130, away_m=(0.1, 0.6), size=(0.4, 0.8)),
    Scatter(prop="flowers", tries_per_km=600, away_m=(0.2, 0.75), size=(1, 1.4), tints=BLOOMS),
    Scatter(prop="reeds", tries_per_km=200, away_m=(0.85, 0.97), size=(0.6, 0.9)),
)
_BOULDER_M = (1.3, 1.05)  # half the model's length and width, at the waterline
_LOG_HALF_LENGTH_M = 5.0
_LANDMARK_SCALE = 0.34  # the camera looks down, and would cut off anything taller
_SHADOW_M = 0.3  # from a tree's foot, for each metre of its height


class Scenery:
    def __init__(self, creek: Creek, seed: int) -> None:
        self._creek = creek
        self._random = np.random.default_rng(abs(seed))
        self._noise = Noise(self._random)
        self._ground = ground = StreamBed(creek, self._noise)
        self._framing = Framing(creek, 16 / 9)
        self._plots = Plots()
        self.sites = [self._site(*sight) for piece in creek.pieces for sight in piece.sights]
        self.props = [*map(self._strew, _ON_BANKS)]
        for obstacle in creek.obstacles:
            self.props += self._dress(obstacle)

        away_from_sun = -np.array(THEME.air.lighting.sun_direction[:2])
        shadows = np.vstack(
            [
                np.column_stack(
                    [it.points[:, :2] + _SHADOW_M * np.outer(it.heights, away_from_sun), it.radii]
                )
                for it in self.props
                if it.name in ("round_tree", "pine", "bush")
            ]
        )
        self.land, self.water = ground.land(shadows), ground.water(shadows)
        self.finish = self._finish_line()

    def _site(self, prop: str, along: float, offset: float) -> Site:
        side, inland = math.copysign(1.0, offset), abs(offset) - self._creek.half_width_at(along)
        point = self._ground.on_bank(np.array([along]), np.array([side]), np.array([inland]))
        lap = self._creek.lap
        index = lap.span_at(along)[0]
        outward = lap.right[index] * side
        self._plots.claim(point, np.array([KINDS[prop].radius_m * _LANDMARK_SCALE]))
        self._plots.claim(point - np.append(lap.forward[index], 0) * 12, np.array([6.0]))
        facing = (outward + lap.forward[index]) / math.sqrt(2)
        return Site(prop, KINDS[prop], point[0], outward, facing, _LANDMARK_SCALE)

    def _strew(self, kind: Scatter) -> Copies:
        random, length = self._random, self._creek.lap.length
        count = round(kind.tries_per_km * length / 1000)
        along, side = random.uniform(0, length, count), random.choice((-1.0, 1.0), count)
        inland = mix(*kind.away_m, random.random(count) ** 1.4)
        points = self._ground.on_bank(along, side, inland)
        suits = self._noise.at(points, kind.clump_m) < mix(0.15, 0.85, kind.cover)
        if kind.habit == "afloat":
            points[:, 2] = self._creek.points(along, 0 * along)[:, 2]
            suits &= self._creek.paces[(along / self._creek.lap.spacing).astype(int)] < 1.04
        copies = self._copies(kind, points[suits])
        tall = np.flatnonzero(~copies.small)
        kept = copies.small
        tall = tall[~self._hides_the_water(copies.only(tall))]
        kept[tall] = self._plots.claim(copies.points[tall], copies.radii[tall] * 0.65)
        return copies.only(kept)

    def _copies(self, kind: Scatter, points: Floats) -> Copies:
        random, count = self._random, len(points)
        angles = random.uniform(0, math.tau, count)
        scales = mix(*kind.size, random.random((count, 1)) ** 1.5)
        tints = np.array(kind.tints)[random.integers(len(kind.tints), size=count)]
        return Copies.of(kind.prop, points, np.column_stack([np.cos(angles), np.sin(angles)]), scales, tints)

    def _hides_the_water(self, copies: Copies) -> Flags:
        """Whether a tree's crown ever comes between the camera and water that is in play."""
        lap, hides = self._creek.lap, np.zeros(len(copies.points), dtype=bool)
        crowns = copies.points + UP * copies.heights[:, None] * 0.7
        in_view = round(VIEW_DEPTH / lap.spacing)
        for back in range(0, round(self._creek.finish / lap.spacing), 5):
            eye, view = self._framing.eyes[back], slice(back, back + in_view, 2)
            near = np.flatnonzero(np.abs(crowns[:, 1] - eye[1]) < 2 * VIEW_DEPTH)
            stretch = (eye[2] - lap.centre[back, 2]) / np.maximum(eye[2] - crowns[near, 2], 1.0)
            covered = eye[:2] + (crowns[near, :2] - eye[:2]) * stretch[:, None]
            apart = np.linalg.norm(covered[:, None] - lap.centre[view, :2], axis=2) - lap.edge[view, 1]
            hides[near] |= apart.min(axis=1) < 0.6 * copies.radii[near] * stretch
        return hides

    def _dress(self, it: Obstacle) -> list[Copies]:
        if it.kind == "island":
            strewn = []
            for kind in _ON_ISLANDS:
                count = math.ceil(kind.tries_per_km * it.half_length / 500)
                share = mix(*kind.away_m, np.sqrt(self._random.random(count)))
                angles = self._random.uniform(0, math.tau, count)
                strewn.append(self._copies(kind, self._ground.on_island(it, share, angles)))
            return strewn
        ends = np.array([-1.0, 0.0, 1.0]) * it.half_length
        tail, middle, nose = self._creek.points(it.along + ends, it.offset + it.slant * ends)
        length = math.dist(tail[:2], nose[:2])
        lie = (nose - tail)[:2] / length
        if it.kind == "log":
            return [Copies.of("log", middle[None], lie, (1.0, length / 2 / _LOG_HALF_LENGTH_M, 1.0))]
        size = (it.half_length / _BOULDER_M[0], it.half_width / _BOULDER_M[1], 0.7 + 0.35 * it.half_width)
        tint = _STONES[self._random.integers(len(_STONES))]
        return [Copies.of("boulder", middle[None] - UP * 0.25, lie[::-1] * (1, -1), size, tint)]

    def _finish_line(self) -> Mesh:
        """A chequered boom across the water, between two posts."""
        creek = self._creek
        half_width = creek.half_width_at(creek.finish)
        squares = round(2 * half_width)
        offsets = np.linspace(half_width, -half_width, squares + 1, dtype=float)
        rails = [
            creek.points(np.full(squares + 1, creek.finish + row), offsets) + UP * 0.03 for row in range(3)
        ]
        chequers = (style.WHITE, style.INK, style.WHITE)
        rows = [
            band(rails[row], rails[row + 1], alternating(chequers[row : row + 2], squares)) for row in (0, 1)
        ]
        feet = rails[1][[0, -1]]
        stripes = [
            columns(feet + UP * (step + 1) * 0.8, feet[:, 2] + step * 0.8, 0.3, THEME.flags[step % 2 * 2], 8)
            for step in range(6)
        ]
        return joined([*rows, *stripes])
