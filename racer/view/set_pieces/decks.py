"""What set pieces lay on the road: a sheet that follows its curves and banks, and shaders to draw on it."""

import math

import numpy as np
from panda3d.core import NodePath, PTA_float, TransparencyAttrib

from racer.geometry import Floats, clamp
from racer.track.route import Route
from racer.view.rendering import draw_order
from racer.view.rendering.geoms import geom_node
from racer.view.rendering.renderer import Renderer
from racer.view.world.drawing.mesh import grid_triangles
from racer.view.world.drawing.shaders import FRAGMENT, VERTEX

_LIFT_M = 0.045
_STEP_M = 2.5
_AFTER_THE_PAINT = 100  # within the late bin

# uv: metres right and ahead of the middle. The colour is half the width, half the length and a number.
_PLACING = (
    VERTEX
    + """
uniform float progress;
varying vec4 deck;
void place_deck() {
    vec3 point = world_point();
    place(point, vec3(0.0, 0.0, 1.0), 0.45);
    // Toward the eye, as the paint is, so that no twist in the road can poke through.
    gl_Position = p3d_ViewProjectionMatrix * vec4(mix(point, camera(), 0.012), 1.0);
    deck = vec4(p3d_Color.rgb, progress);
}
"""
)
_VERTEX = _PLACING + "void main() { place_deck(); }"

_FRAGMENT = (
    FRAGMENT
    + """
varying vec4 deck;
const vec3 YELLOW = vec3(1.0, 0.78, 0.12), INK = vec3(0.15, 0.13, 0.25);
const vec3 VIOLET = vec3(0.52, 0.32, 0.88), CREAM = vec3(1.0, 0.95, 0.82);
const vec3 WITH = vec3(0.72, 1.0, 0.95), AGAINST = vec3(1.0, 0.27, 0.2);

float past(float threshold, float value) { return above(threshold, value, 1.5 * fwidth(value) + 0.005); }
vec3 rubber(float with_karts) { return mix(vec3(0.27, 0.12, 0.2), vec3(0.08, 0.42, 0.52), with_karts); }
vec3 hazard(float blur) { return mix(INK, YELLOW, above(0.5, zigzag((uv.x + uv.y) * 0.5), blur)); }
"""
)

# The number is how steeply its chevrons point ahead, or below zero back, and progress is metres run.
# Belts can fill half of the screen, so they are not see-through, and leave the fog to their vertices.
BELT = (
    _PLACING
    + """
uniform vec3 fog_colour;
varying vec3 fog;
void main() {
    place_deck();
    fog = fog_colour * (1.0 - light.a);
}
""",
    _FRAGMENT
    + """
varying vec3 fog;
void main() {
    float with_karts = step(0.0, deck.z), blur = 1.5 * fwidth(uv.y) + 0.02;
    float chevron = above(0.64, zigzag((uv.y - deck.w + deck.z * abs(uv.x)) * 0.2), 0.4 * blur);
    vec3 colour = mix(rubber(with_karts), mix(AGAINST, WITH, with_karts), chevron);
    vec3 rail = mix(hazard(blur), vec3(0.78, 0.82, 0.92), with_karts);
    float border = above(0.0, max(abs(uv.x) - deck.x + 0.3, abs(uv.y) - deck.y + 0.6), 0.15 * blur);
    gl_FragColor = vec4(from_display(lit(mix(colour, rail, border)) * light.a + fog), 1.0);
}
""",
)

# The number is its spin, and progress is radians turned. Arrows take the belts' colours on each half.
DISC = (
    _VERTEX,
    _FRAGMENT
    + """
void main() {
    float out_m = length(uv), share = out_m / deck.x, turn = (atan(uv.y, uv.x) - deck.w) / 6.2831853;
    float blur = length(fwidth(uv)) / max(out_m, 0.5) / 3.0, way = sign(deck.z);
    float with_karts = above(0.0, uv.x * way, 1.5);
    vec3 colour = rubber(with_karts);
    float arrows = floor(1.2 * deck.x + 0.37), rings = floor(deck.x / 5.0 + 0.37);
    float aside = zigzag(rings * (out_m - 0.33 * deck.x) / (0.67 * deck.x - 0.6));
    float chevron = above(0.66, zigzag(arrows * turn + way * 0.45 * aside), arrows * blur);
    colour = mix(colour, mix(AGAINST, WITH, with_karts), chevron);
    vec3 hub = mix(VIOLET, CREAM, above(0.5, zigzag(4.0 * turn), 4.0 * blur));
    colour = mix(hub, mix(CREAM, colour, past(0.33, share)), past(0.29, share));
    vec3 rim = mix(VIOLET, CREAM, above(0.5, zigzag(20.0 * turn), 20.0 * blur));
    gl_FragColor = shown(lit(mix(colour, rim, past(deck.x - 0.6, out_m))), 1.0 - past(deck.x, out_m));
}
""",
)

# A striped outline, which fills from the middle as progress goes to 1. The number is 1 if it is round.
TARGET = (
    _VERTEX,
    _FRAGMENT
    + """
void main() {
    vec2 beyond = abs(uv) - deck.xy, share = abs(uv) / deck.xy;
    float outside = mix(max(beyond.x, beyond.y), length(uv) - deck.x, deck.z);
    float filled = 1.0 - past(deck.w * 1.05 - 0.05, mix(max(share.x, share.y), length(share), deck.z));
    float border = past(-0.45, outside);
    vec3 colour = mix(mix(INK, vec3(0.9, 0.12, 0.12), filled), hazard(1.5 * fwidth(uv.y) + 0.01), border);
    gl_FragColor = shown(lit(colour), max(border, mix(0.4, 0.85, filled)) * (1.0 - past(0.0, outside)));
}
""",
)


class Deck:
    """A sheet on the road round a place. It stops at the road's edges."""

    def __init__(
        self,
        parent: NodePath,
        renderer: Renderer,
        source: tuple[str, str],
        road: Route,
        middle: tuple[float, float],
        size: tuple[float, float, float],
        rigid: bool = False,
        see_through: bool = True,
    ) -> None:
        """`middle` is along and offset, and `size` is as the shader has it. A rigid picture does not bend."""
        along, offset = middle
        reach = size[1] * (1.5 if rigid else 1.0)  # the inside of a bend is shorter
        places = _places(road, _steps(along, reach), _steps(offset, size[0] * (1.2 if rigid else 1.0)))
        points = np.array([[road.point(*place) for place in row] for row in places.tolist()])
        if rigid:
            section = road.section_at(along)
            axes = np.array([(section.forward_y, section.forward_x), (-section.forward_x, section.forward_y)])
            uvs = (points - road.point(*middle))[..., :2] @ axes
        else:
            uvs = (places - middle)[..., ::-1]
        points[..., 2] += _LIFT_M
        triangles = grid_triangles(*points.shape[:2])
        node = parent.attach_new_node(
            geom_node("deck", points.reshape(-1, 3), triangles, colours=size, uvs=uvs.reshape(-1, 2))
        )
        self._progress = PTA_float([0.0])
        node.set_shader(renderer.shader(source))
        node.set_shader_input("progress", self._progress)
        if see_through:
            node.set_transparency(TransparencyAttrib.M_alpha)
        node.set_depth_write(False)  # so that the karts' shadows lie on it
        node.set_bin(draw_order.LATE, _AFTER_THE_PAINT)
        renderer.cast_no_shadow(node)

    def show(self, progress: float) -> None:
        self._progress[0] = progress


def _steps(middle: float, half: float) -> list[float]:
    steps: list[float] = np.linspace(middle - half, middle + half, math.ceil(2 * half / _STEP_M) + 1).tolist()
    return steps


def _places(road: Route, alongs: list[float], offsets: list[float]) -> Floats:
    sections = [road.section_at(along) for along in alongs]
    return np.array(
        [
            [(along, clamp(offset, section.edge_left, section.edge_right)) for offset in offsets]
            for along, section in zip(alongs, sections, strict=True)
        ]
    )
