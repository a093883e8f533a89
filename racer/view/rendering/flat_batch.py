"""A batch for part of the interface. Panels and pictures keep their order, and text is drawn over them."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from panda3d.core import (
    NodePath,
    RenderState,
    Shader,
    Texture,
    TextureAttrib,
    TransparencyAttrib,
)

from racer.view.rendering.batch import PartBatch, attrib_of, tint_of
from racer.view.rendering.batched_part import PartLook
from racer.view.rendering.jointed import jointed

_MOST_PICTURES = 12  # in one call. OpenGL 3 promises a shader 16
_SHARED = RenderState.make(TransparencyAttrib.make(TransparencyAttrib.M_alpha))

# A part's finish is the number of its picture, or -1. That is the same all over a triangle, and so the branch
# does not upset the choice of a mipmap.
_FLAT = (
    """#version 120
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform vec4 p3d_ColorScale;
attribute vec4 p3d_Vertex;
attribute vec3 p3d_Normal;
attribute vec4 p3d_Color;
attribute vec2 p3d_MultiTexCoord0;
varying vec4 colour;
varying vec3 in_picture;
void main() {
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    colour = p3d_Color * p3d_ColorScale;
    in_picture = vec3(p3d_MultiTexCoord0, part_finish);
}
""",
    "#version 120\n"
    + "".join(f"uniform sampler2D picture_{number};\n" for number in range(_MOST_PICTURES))
    + """
varying vec4 colour;
varying vec3 in_picture;
void main() {
    vec4 texel = vec4(1.0);
    if (in_picture.z < -0.5) {}
"""
    + "".join(
        f"    else if (in_picture.z < {number}.5) texel = texture2D(picture_{number}, in_picture.xy);\n"
        for number in range(_MOST_PICTURES)
    )
    + """
    gl_FragColor = colour * texel;
}
""",
)


class FlatBatch(PartBatch):
    def takes(self, state: RenderState) -> bool:
        return True

    def look_of(self, state: RenderState) -> PartLook:
        """The finish is its picture, if it has one."""
        pictures = attrib_of(state, TextureAttrib)
        return PartLook(_SHARED, pictures and pictures.get_texture(), tint_of(state))

    def fits(self, finishes: set[Any]) -> bool:
        return len(finishes - {None}) <= _MOST_PICTURES

    def dress(self, node: NodePath, finishes: Sequence[Any]) -> Sequence[float]:
        pictures = [picture for picture in dict.fromkeys(finishes) if picture is not None]
        node.set_shader(_shader())
        for number in range(_MOST_PICTURES):
            node.set_shader_input(
                f"picture_{number}", pictures[number] if number < len(pictures) else _blank()
            )
        return [-1 if picture is None else pictures.index(picture) for picture in finishes]


@cache
def _shader() -> Shader:
    return jointed(Shader.make(Shader.SL_GLSL, *_FLAT))


@cache
def _blank() -> Texture:
    texture = Texture("blank")
    texture.setup_2d_texture(1, 1, Texture.T_unsigned_byte, Texture.F_rgba8)
    texture.set_ram_image(bytes(4))
    return texture
