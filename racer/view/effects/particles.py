"""A pool of particles in one draw call.

A particle is packed once, when it is born. The vertex shader works out from its age where it is now,
so a frame costs Python only as much as the births in it.
"""

import struct
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from panda3d.core import (
    Geom,
    GeomNode,
    GeomTriangles,
    GeomVertexArrayFormat,
    GeomVertexData,
    GeomVertexFormat,
    LVecBase3f,
    NodePath,
    OmniBoundingVolume,
    PTA_float,
    TransparencyAttrib,
)

from racer.view.cadence import Cadence
from racer.view.colours import Colour
from racer.view.effects.sprites import Sprite, sprite_sheet
from racer.view.rendering.renderer import Renderer

# In the order that `Particles.add` writes them, four numbers each.
_COLUMNS = ("vertex", "carried_birth", "thrown_scale", "color", "life_sizes_sprite", "physics")
_CORNERS = ((-1, -1), (1, -1), (1, 1), (-1, 1))

_QUAD = (0, 1, 2, 0, 2, 3)
_VERTEX = struct.Struct(f"{4 * len(_COLUMNS)}f")

_PACKED_CORNERS = (b"", *(struct.pack("2f", *corner) for corner in _CORNERS))
_BLANK = bytes(_VERTEX.size).join(_PACKED_CORNERS)  # a place that is not in use
_SWEEPS_A_SECOND = 5.0  # until one comes, the shader hides the dead
_SPARE = 160  # places are added and taken away by this many. Some are always drawn, which compiles the shader

_SHADER = (
    f"const float SPRITES = {len(Sprite)}.0;"
    """
uniform mat4 p3d_ProjectionMatrix;
uniform float now;
attribute vec4 carried_birth, thrown_scale, life_sizes_sprite, physics;
attribute vec2 corner;
varying vec4 colour;
varying vec2 uv;
void main() {
    float age = now - carried_birth.w, spent = age / max(life_sizes_sprite.x, 1e-4);
    float gravity = physics.x, drag = max(physics.y, 1e-3), stretch = physics.z, spin = physics.w;
    float chance = p3d_Vertex.w, slowed = exp(-drag * clamp(age, 0.0, 9.0)), coasted = (1.0 - slowed) / drag;

    vec3 fall = vec3(0.0, 0.0, -gravity / drag);
    vec3 place = p3d_Vertex.xyz + carried_birth.xyz * age + fall * age + (thrown_scale.xyz - fall) * coasted;
    vec4 seen = p3d_ModelViewMatrix * vec4(place, 1.0);

    float turn = spin * (chance * 40.0 + age * (chance - 0.5) * 2.0);
    vec2 along = vec2(cos(turn), sin(turn));
    if (stretch > 0.0) {
        vec3 heading = mat3(p3d_ModelViewMatrix) * (fall + (thrown_scale.xyz - fall) * slowed);
        along = normalize(heading.xy - seen.xy * heading.z / seen.z + 1e-5);
    }
    // Stretch below zero is paper tumbling end over end.
    float length_scale = stretch < 0.0 ? cos(turn * 2.3) : 1.0 + stretch;
    float size = mix(life_sizes_sprite.y, life_sizes_sprite.z, 1.0 - (1.0 - spent) * (1.0 - spent));
    float clear_of_lens = smoothstep(1.2, 3.2, -seen.z);
    vec2 spread = along * corner.x * length_scale + vec2(-along.y, along.x) * corner.y;
    seen.xy += spread * size * thrown_scale.w * 0.5;

    bool alive = spent >= 0.0 && spent < 1.0 && clear_of_lens > 0.0;
    gl_Position = alive ? p3d_ProjectionMatrix * seen : vec4(2.0, 2.0, 2.0, 1.0);
    colour = vec4(p3d_Color.rgb, p3d_Color.a * clear_of_lens * (1.0 - smoothstep(0.55, 1.0, spent)));
    uv = vec2((life_sizes_sprite.w + 0.5 + corner.x * 0.5) / SPRITES, 0.5 + corner.y * 0.5);
}
""",
    f"const float HOT_SPRITES = {(Sprite.STAR + 1) / len(Sprite)};"
    """
uniform sampler2D p3d_Texture0;
varying vec4 colour;
varying vec2 uv;
void main() {
    vec4 sprite = texture2D(p3d_Texture0, uv);
    float hot = step(uv.x, HOT_SPRITES);
    vec3 wanted = mix(colour.rgb, vec3(1.0), sprite.r);
    gl_FragColor = vec4(glowing(from_display(wanted), 2.5 * hot), colour.a * sprite.a);
}
""",
)


@dataclass(frozen=True)
class ParticleKind:
    sprite: Sprite
    seconds: float
    sizes_m: tuple[float, float]  # at birth and at death
    alpha: float = 1.0
    gravity: float = 0.0
    drag: float = 0.1
    stretch: float = 0.0  # extra length along the way it was thrown; below zero it flutters
    spin: float = 0.0  # radians a second, at most

    @cached_property
    def numbers(self) -> tuple[float, ...]:
        physics = (self.gravity, self.drag, self.stretch, self.spin)
        return (self.alpha, self.seconds, *self.sizes_m, float(self.sprite), *physics)


class Particles:
    """When the pool is full, the oldest make way."""

    def __init__(self, parent: NodePath, renderer: Renderer, capacity: int) -> None:
        self._capacity = capacity
        self._alive: list[tuple[float, bytes]] = []  # when each dies, and its four vertices
        self._written = self._room = 0  # of those, and for how many
        self._sweeps = Cadence(_SWEEPS_A_SECOND)
        self._geom_node = _make_quads()
        # Written to directly. Reached through its Geom, it would be copied whole at each change.
        self._vertices = self._geom_node.modify_geom(0).modify_vertex_data().modify_array(0)
        self._now = PTA_float([0.0])
        node = parent.attach_new_node(self._geom_node)
        node.set_shader(renderer.shader(_SHADER))
        node.set_shader_input("now", self._now)
        node.set_texture(sprite_sheet())
        node.set_transparency(TransparencyAttrib.M_alpha)
        node.set_two_sided(True)
        node.set_depth_write(False)
        node.set_bin("fixed", 0)
        renderer.cast_no_shadow(node)

    def add(
        self,
        kind: ParticleKind,
        colour: Colour,
        birth: float,
        origin: LVecBase3f,
        carried: LVecBase3f,
        thrown: LVecBase3f,
        chance: float,
    ) -> None:
        """It keeps the `carried` velocity and loses the `thrown` one. `chance`, 0 to 1, varies its looks."""
        vertex = _VERTEX.pack(
            *(origin.x, origin.y, origin.z, chance * 97.0 % 1.0),
            *(carried.x, carried.y, carried.z, birth),
            *(thrown.x, thrown.y, thrown.z, 0.7 + 0.6 * chance),
            *colour,
            *kind.numbers,
        )
        self._alive.append((birth + kind.seconds, vertex.join(_PACKED_CORNERS)))

    def clear(self) -> None:
        self._alive = []
        self._write_all()

    def update(self, now: float) -> None:
        self._now[0] = now
        if self._sweeps.is_due(now) or len(self._alive) > min(self._room, self._capacity):
            alive = [each for each in self._alive if each[0] > now][-self._capacity :]
            if len(alive) < len(self._alive) or len(alive) >= self._room:
                self._alive = alive
                self._write_all()
        if born := b"".join([quad for _, quad in self._alive[self._written :]]):
            self._vertices.modify_handle().set_subdata(self._written * len(_BLANK), len(born), born)
            self._written = len(self._alive)

    def _write_all(self) -> None:
        count = self._written = len(self._alive)
        if not count + _SPARE // 2 <= self._room <= count + 2 * _SPARE:
            self._room = count + _SPARE
            indices = np.arange(self._room)[:, None] * len(_CORNERS) + _QUAD
            triangles = self._geom_node.modify_geom(0).modify_primitive(0)
            triangles.modify_vertices().modify_handle().set_data(indices.astype(np.uint16).tobytes())
        quads = [quad for _, quad in self._alive]
        self._vertices.modify_handle().set_data(b"".join([*quads, _BLANK * (self._room - count)]))


def _make_quads() -> GeomNode:
    layout = GeomVertexArrayFormat()
    for column in _COLUMNS:
        layout.add_column(column, 4, Geom.NT_float32, Geom.C_color if column == "color" else Geom.C_other)
    layout.add_column("corner", 2, Geom.NT_float32, Geom.C_other)
    vertices = GeomVertexData(
        "particles", GeomVertexFormat.register_format(GeomVertexFormat(layout)), Geom.UH_dynamic
    )
    geom = Geom(vertices)
    geom.add_primitive(GeomTriangles(Geom.UH_dynamic))
    # Only the shader knows where they are.
    geom.set_bounds(OmniBoundingVolume())
    node = GeomNode("particles")
    node.add_geom(geom)
    node.set_bounds(OmniBoundingVolume())
    return node
