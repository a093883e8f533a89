"""The tide: its water, the ducks that it floats, and the wet line on the floor that it comes up to."""

import math

import numpy as np
from numpy.typing import NDArray
from panda3d.core import NodePath, PTA_LVecBase4f, SamplerState, Texture, TransparencyAttrib, Vec4

from racer.geometry import Flags, Floats, lerp
from racer.sim.arena_pieces.tide import WorkingTide
from racer.sim.chance import random_stream
from racer.track.arena.shapes import GROUND_LEVEL
from racer.view import style
from racer.view.arena.pieces.fixture import MARK_LIFT_M, FixtureView
from racer.view.motion import pop_in, smoothstep
from racer.view.rendering.geoms import geom_node
from racer.view.rendering.shapes import lay_on_road
from racer.view.set_pieces.parts import STOP, part
from racer.view.world.drawing.shaders import FRAGMENT, VERTEX

_WATER_CELLS, _LINE_CELLS = 16, 3  # along each side of a square of their meshes
_DRY_M = 0.4  # above high water: the most that the chart of the bed holds
_WET_M = 0.9  # how far below high water the line fades away
_CLIFF_M = 0.8
_WALL_M = 0.2  # from one cell to the next
_FOAM_CELLS, _WALL_FOAM = 2, 1.3
_DUCKS, _ON_THE_LINE = 7, 60
_LAST_EBB_S = 1.5  # it goes out for good when time is up, to show the floor
_DUCK_DRAUGHT_M = 0.5

# tide: the level; the height of the bed where the chart is black, and its range; the time.
_WATER = (
    VERTEX
    + """
uniform vec4 tide[1];
varying vec2 spot;
void main() {
    place(world_point(), vec3(0.0, 0.0, 1.0), 0.3);
    spot = world_point().xy;
}
""",
    FRAGMENT
    + """
uniform sampler2D p3d_Texture0;
uniform vec4 tide[1];
varying vec2 spot;
void main() {
    vec2 chart = texture2D(p3d_Texture0, uv).rg;
    float depth = tide[0].x - tide[0].y - chart.r * tide[0].z, time = tide[0].w;
    float swell = wave(spot.x * 0.11 + time * 0.2) * wave(spot.y * 0.13 - time * 0.15);
    float shore = min(depth * 2.6, 1.25 - 2.6 * chart.g) + 0.1 * swell;
    float foam = 1.0 - above(0.3, shore, 0.05);
    float crest = zigzag(spot.y * 0.22 + spot.x * 0.08 + 0.35 * swell + time * 0.25);
    foam = max(foam, 0.7 - 0.7 * above(0.05, abs(shore - 0.62), 0.04));
    foam = max(foam, 0.55 * above(0.97 - 0.1 * swell, crest, 0.03));
    vec3 water = mix(vec3(0.5, 0.95, 0.95), vec3(0.2, 0.72, 0.95), min(depth * 0.7, 1.0)) + 0.03 * crest;
    gl_FragColor = shown(lit(mix(water, vec3(1.0), foam)), mix(0.72, 0.96, foam));
}
""",
)

# uv: how far below high water, as a share of the line's depth. alarm: how brightly it warns.
_LINE = (
    VERTEX
    + """
varying vec2 spot;
void main() {
    place(world_point(), vec3(0.0, 0.0, 1.0), 0.3);
    spot = world_point().xy;
}
""",
    FRAGMENT
    + """
uniform vec4 alarm[1];
varying vec2 spot;
void main() {
    float below = uv.x + 0.035 * wave(spot.x * 0.31) * wave(spot.y * 0.27);
    float wet = above(0.04, below, 0.02) * clamp(1.0 - below, 0.0, 1.0);
    float foam = 1.0 - above(0.17 + 0.1 * alarm[0].x, below, 0.02);
    vec3 colour = mix(mix(vec3(0.16, 0.42, 0.55), vec3(0.1, 0.75, 1.0), alarm[0].x), vec3(1.0), foam);
    gl_FragColor = shown(lit(colour), wet * max(0.62 + 0.3 * alarm[0].x, foam));
}
""",
)


class TideView(FixtureView[WorkingTide]):
    def _build(self) -> None:
        arena, design = self.piece.arena, self.piece.design
        self._bed = bed = arena.heights[GROUND_LEVEL].astype(float)
        self._range_m = max(design.high + _DRY_M - arena.lowest, _DRY_M)
        self._tide, self._alarm = PTA_LVecBase4f.empty_array(1), PTA_LVecBase4f.empty_array(1)
        self.root.set_shader_inputs(tide=self._tide, alarm=self._alarm)
        self._sea = self.root.attach_new_node("sea")
        self._make_water()
        self._make_line()
        floor = arena.takes_paint[GROUND_LEVEL]
        deep = floor & (bed < min(arena.lowest + _DUCK_DRAUGHT_M, design.high))
        self._ducks = [
            (part("tide", "duck", self._sea), spot) for spot in self._spread(deep, _DUCKS, _FOAM_CELLS * 3)
        ]
        self._plant_the_line(floor & (abs(bed - design.high) < 0.03))

    def _plant_the_line(self, cells: Flags) -> None:
        """It lies on a slope that faces away from whoever needs it most, so it has flags."""
        chance = random_stream(0, "tide line")
        standing, self._bulbs = (self.root.attach_new_node(name) for name in ("flags and shells", "bulbs"))
        for number, spot in enumerate(self._spread(cells, _ON_THE_LINE, 0)):
            name = ("flag", "starfish", "flag", "shell")[number % 4]
            part("tide", name, standing).set_pos_hpr(spot, (chance.uniform(0.0, 360.0), 0.0, 0.0))
            if name == "flag":
                part("tide", "lit_bulb", self._bulbs).set_pos(spot)
        standing.flatten_strong()
        self._bulbs.flatten_strong()

    def update(self, now: float) -> None:
        piece, ebbed = self.piece, smoothstep(self._seconds_over(now) / _LAST_EBB_S)
        level = lerp(piece.level(now), piece.design.low, ebbed)
        alarm = 0.0 if ebbed else 1.0 if piece.level(now + 0.1) > level else piece.warning(now)
        self._alarm[0] = Vec4(alarm * (1.0 if self._showing.calm else 0.7 + 0.3 * math.sin(now * 9.0)))
        self._bulbs.set_color_scale(*STOP, 1.0)
        style.show_if(self._bulbs, alarm and self._blink(now))
        style.show_if(self._sea, level > piece.arena.lowest)
        if level <= piece.arena.lowest:
            return
        self._sea.set_z(level)
        self._tide[0] = Vec4(level, piece.arena.lowest, self._range_m, now)
        for number, (duck, (x, y, bed)) in enumerate(self._ducks):
            phase = now * 2.2 + number * 1.9
            duck.set_pos_hpr_scale(
                (x, y, 0.06 * math.sin(phase)),
                (number * 130.0 + now * 18.0, 9.0 * math.cos(phase), 7.0 * math.sin(1.3 * phase)),
                (pop_in((level - bed) / _DUCK_DRAUGHT_M),) * 3,
            )

    def _make_water(self) -> None:
        arena, bed = self.piece.arena, self._bed
        rows, columns, triangles = _squares(bed < self.piece.design.high, _WATER_CELLS)
        points = np.column_stack([arena.xs[columns], arena.ys[rows], np.zeros(len(rows))])
        uvs = np.column_stack([(columns + 0.5) / arena.columns, (rows + 0.5) / arena.rows])
        water = self._sea.attach_new_node(geom_node("water", points, triangles, uvs=uvs))
        self._dress(water, _WATER)
        water.set_texture(self._chart())

    def _chart(self) -> Texture:
        """Red is the height of the bed, and green how near a wall is."""
        bed = self._bed
        heights = np.clip((bed - self.piece.arena.lowest) / self._range_m, 0.0, 1.0)
        steps = np.hypot(*np.gradient(heights)) * self._range_m
        walls = np.minimum(_WALL_FOAM * _blurred((steps > _WALL_M).astype(float), _FOAM_CELLS), 1.0)
        texels = np.dstack([np.zeros_like(walls), walls, heights])  # Panda3D's order is blue, green, red
        chart = Texture("bed")
        chart.setup_2d_texture(bed.shape[1], bed.shape[0], Texture.T_unsigned_byte, Texture.F_rgb)
        chart.set_ram_image((texels * 255).round().astype(np.uint8).tobytes())
        chart.set_minfilter(SamplerState.FT_linear)
        return chart

    def _make_line(self) -> None:
        arena, bed = self.piece.arena, self._bed
        below = (self.piece.design.high - bed) / _WET_M
        rows, columns, triangles = _squares((below > 0.0) & (below < 1.0), _LINE_CELLS)
        points = np.column_stack([arena.xs[columns], arena.ys[rows], bed[rows, columns] + MARK_LIFT_M])
        gentle = triangles[np.ptp(points[triangles, 2], axis=1) < _CLIFF_M]
        uvs = np.column_stack([below[rows, columns], np.zeros(len(rows))])
        line = self.root.attach_new_node(geom_node("tide line", points, gentle, uvs=uvs))
        lay_on_road(line)
        self._dress(line, _LINE)

    def _dress(self, node: NodePath, shader: tuple[str, str]) -> None:
        node.set_shader(self._showing.renderer.shader(shader))
        node.set_transparency(TransparencyAttrib.M_alpha)
        node.set_depth_write(False)
        self._showing.renderer.cast_no_shadow(node)

    def _spread(self, cells: Flags, count: int, clear_cells: int) -> list[tuple[float, float, float]]:
        """Points on some of those cells, evenly round the arena, and that far from any other cell."""
        arena = self.piece.arena
        rows, columns = np.nonzero(_blurred(cells.astype(float), clear_cells) > 0.999)
        x, y = arena.xs[columns], arena.ys[rows]
        chosen = np.argsort(np.arctan2(y, x))[:: max(math.ceil(len(x) / count), 1)]
        return [(x.item(n), y.item(n), self._bed.item(rows[n], columns[n])) for n in chosen]


def _squares(wanted: Flags, side: int) -> tuple[NDArray[np.intp], NDArray[np.intp], NDArray[np.intp]]:
    """Squares that cover those cells: the row and column of each corner, and the triangles between them."""
    squares = np.unique(np.argwhere(wanted) // side, axis=0)
    corners = (squares[:, None] + np.array([(0, 0), (0, 1), (1, 1), (1, 0)])).reshape(-1, 2) * side
    shared, numbers = np.unique(np.minimum(corners, np.array(wanted.shape) - 1), axis=0, return_inverse=True)
    return shared[:, 0], shared[:, 1], numbers.reshape(-1, 4)[:, [0, 1, 2, 0, 2, 3]].reshape(-1, 3)


def _blurred(values: Floats, reach: int) -> Floats:
    steps = range(-reach, reach + 1)
    for axis in (0, 1):
        total = np.zeros(values.shape)
        for step in steps:  # one at a time, since each is megabytes
            total += np.roll(values, step, axis)
        values = total / len(steps)
    return values
