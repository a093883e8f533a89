"""Turns a shader into one for a `PartBatch`, where each part has a place, a tint and a roughness of its own.

It works on the shader's text, so that none has to be written twice. What the vertex shader reads as its
vertex, normal, colour scale and roughness are then the part's.
"""

import re
from functools import cache

from panda3d.core import Shader

MOST_JOINTS = 40  # at five vectors each, they leave room for the rest in the 256 that OpenGL 3 promises

_DECLARED = re.compile(r"(?:attribute|uniform) (vec\d) p3d_(Vertex|Normal|ColorScale);")
_READ = re.compile(r"\bp3d_(Vertex|Normal|ColorScale)\b")

_POSE = f"""
uniform mat4 p3d_TransformTable[{MOST_JOINTS}];
uniform vec4 part_tints[{MOST_JOINTS}];
uniform vec4 p3d_ColorScale;
attribute vec4 p3d_Vertex;
attribute vec3 p3d_Normal;
attribute vec2 part;  // its joint and its finish
void main() {{
    int joint = int(part.x + 0.5);
    mat4 pose = p3d_TransformTable[joint];
    part_Vertex = pose * p3d_Vertex;
    part_Normal = mat3(pose) * p3d_Normal;
    part_ColorScale = part_tints[joint] * p3d_ColorScale;
    part_finish = part.y;
    shade_part();
}}
"""


@cache
def jointed(shader: Shader) -> Shader:
    version, text = shader.get_text(Shader.ST_vertex).split("\n", 1)
    text = _READ.sub(r"part_\1", _DECLARED.sub(r"\1 part_\2 = \1(0.0);", text))
    text = text.replace("p3d_Material.roughness", "part_finish").replace("void main()", "void shade_part()")
    vertex = f"{version}\nfloat part_finish = 0.0;\n{text}{_POSE}"
    return Shader.make(Shader.SL_GLSL, vertex, shader.get_text(Shader.ST_fragment))
