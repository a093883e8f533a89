"""Textures to draw into, and passes that fill a whole picture with one shader."""

from direct.showbase.ShowBase import ShowBase
from panda3d.core import (
    Camera,
    CardMaker,
    DisplayRegion,
    FrameBufferProperties,
    GraphicsBuffer,
    GraphicsOutput,
    GraphicsPipe,
    NodePath,
    OmniBoundingVolume,
    SamplerState,
    Shader,
    Texture,
    WindowProperties,
)

from racer.files import NoWindowError

Size = tuple[int, int]

# The order in which buffers are drawn. The window is at 0.
SHADOWS, SCENE, GLOW = -30, -20, -10
FLOATS = 16  # as bits for each colour: only these can be brighter than white

_FORMATS = {8: Texture.F_rgba8, 10: Texture.F_rgb10_a2, FLOATS: Texture.F_rgba16}

PASS_VERTEX = """
varying vec2 uv;
void main() {
    gl_Position = vec4(p3d_Vertex.xz, 0.0, 1.0);
    uv = p3d_MultiTexCoord0;
}
"""


def colour_buffer(
    base: ShowBase, name: str, sort: int, size: Size, bits: int, depth_bits: int = 0, samples: int = 0
) -> tuple[GraphicsBuffer, Texture]:
    properties = FrameBufferProperties()
    properties.set_rgba_bits(bits, bits, bits, 2 if bits == 10 else bits)
    properties.set_float_color(bits == FLOATS)
    properties.set_depth_bits(depth_bits)
    properties.set_multisamples(samples)
    buffer, texture = _buffer(base, name, sort, size, properties), _texture(name, SamplerState.FT_linear)
    texture.set_format(_FORMATS[bits])
    buffer.add_render_texture(texture, GraphicsOutput.RTM_bind_or_copy, GraphicsOutput.RTP_color)
    return buffer, texture


def shadow_buffer(base: ShowBase, texels: int, bits: int) -> tuple[GraphicsBuffer, Texture]:
    properties = FrameBufferProperties()
    properties.set_depth_bits(bits)
    buffer = _buffer(base, "shadows", SHADOWS, (texels, texels), properties)
    texture = _texture("shadows", SamplerState.FT_shadow)
    texture.set_format(Texture.F_depth_component)
    buffer.add_render_texture(texture, GraphicsOutput.RTM_bind_or_copy, GraphicsOutput.RTP_depth)
    buffer.set_clear_depth_active(True)
    return buffer, texture


def release(buffer: GraphicsOutput) -> None:
    texture = buffer.get_texture()
    buffer.clear_render_textures()
    buffer.get_engine().remove_window(buffer)
    texture.release_all()


def add_pass(output: GraphicsOutput, shader: Shader) -> tuple[DisplayRegion, NodePath]:
    """Its vertex shader is `PASS_VERTEX`. The node takes the shader's inputs."""
    card = CardMaker("pass")
    card.set_frame_fullscreen_quad()
    picture = NodePath(card.generate())
    picture.node().set_bounds(OmniBoundingVolume())
    picture.node().set_final(True)
    picture.set_shader(shader)
    picture.set_depth_test(False)
    picture.set_depth_write(False)
    region = output.make_display_region()
    region.set_camera(picture.attach_new_node(Camera("filter")))
    return region, picture


def _buffer(
    base: ShowBase, name: str, sort: int, size: Size, properties: FrameBufferProperties
) -> GraphicsBuffer:
    flags = GraphicsPipe.BF_refuse_window | GraphicsPipe.BF_resizeable
    buffer = base.graphics_engine.make_output(
        base.pipe, name, sort, properties, WindowProperties(size=size), flags, base.win.get_gsg(), base.win
    )
    if not isinstance(buffer, GraphicsBuffer):
        raise NoWindowError
    buffer.disable_clears()
    return buffer


def _texture(name: str, sampling: int) -> Texture:
    texture = Texture(name)
    texture.set_wrap_u(SamplerState.WM_clamp)
    texture.set_wrap_v(SamplerState.WM_clamp)
    set_sampling(texture, sampling)
    return texture


def set_sampling(texture: Texture, sampling: int) -> None:
    texture.set_minfilter(sampling)  # type: ignore[arg-type]
    texture.set_magfilter(sampling)  # type: ignore[arg-type]
