"""The soft glow round whatever is drawn brighter than white: lamps, flames, sparks and glints.

It takes two small passes, however many things glow and however many views there are.
"""

from direct.showbase.ShowBase import ShowBase
from panda3d.core import NodePath, Texture, Vec2

from racer.view.rendering import buffers, glsl

_SIZE = 480, 270

_GATHER = (
    buffers.PASS_VERTEX,
    """
uniform sampler2D scene;
uniform vec4 drawn;  // the share of the scene's texture that is in use, and the last place to read in it
uniform vec2 texel;
varying vec2 uv;
void main() {
    vec3 sum = vec3(0.0);
    for (int row = 0; row < 4; row++) {
        for (int column = 0; column < 4; column++) {
            vec2 at = uv + texel * (vec2(column, row) - 1.5) * 0.25;
            vec3 colour = clamp(texture2D(scene, min(at * drawn.xy, drawn.zw)).rgb, 0.0, 8.0);
            sum += colour - colour / max(brightest(colour), 1.0);
        }
    }
    gl_FragColor = vec4(sum / 16.0, 1.0);
}
""",
)

_SPREAD = (
    buffers.PASS_VERTEX,
    """
uniform sampler2D bright;
uniform vec2 texel;
uniform vec2 views;  // across and up
uniform vec2 stride;
varying vec2 uv;
void main() {
    // No glow crosses from one player's view into another's.
    vec2 low = floor(uv * views) / views + 0.5 * texel, high = low + 1.0 / views - texel;
    vec4 sum = vec4(0.0);
    for (int row = 0; row < 12; row++) {
        for (int column = 0; column < 12; column++) {
            vec2 away = vec2(column, row) - 5.5;
            float square = dot(away, away), weight = max(1.0 - square / 42.0, 0.0) / (square + 3.0);
            sum += weight * vec4(texture2D(bright, clamp(uv + away * stride, low, high)).rgb, 1.0);
        }
    }
    gl_FragColor = sum / sum.a;
}
""",
)


class Glow:
    def __init__(self, base: ShowBase) -> None:
        (first, bright), (second, spread) = (
            buffers.colour_buffer(base, "glow", buffers.GLOW + order, _SIZE, buffers.FLOATS)
            for order in range(2)
        )
        self.texture: Texture = spread
        self._buffers = first, second
        self.gathering: NodePath = buffers.add_pass(first, glsl.compiled(_GATHER))[1]
        self._spreading = buffers.add_pass(second, glsl.compiled(_SPREAD))[1]
        self._spreading.set_shader_input("bright", bright)
        for each in (self.gathering, self._spreading):
            each.set_shader_input("texel", Vec2(1 / _SIZE[0], 1 / _SIZE[1]))

    def fit(self, aspect: float, across: int, up: int) -> None:
        """To a window of that shape, with so many views each way."""
        # Samples two texels apart leave none out, since each is the mean of its neighbours.
        stride = min(2 / _SIZE[1] / up**0.5, 2 * aspect / _SIZE[0])
        self._spreading.set_shader_inputs(views=Vec2(across, up), stride=Vec2(stride / aspect, stride))

    def destroy(self) -> None:
        for buffer in self._buffers:
            buffers.release(buffer)
