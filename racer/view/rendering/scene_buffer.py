"""A picture of the scene that is drawn off the screen, and the pass that puts it in the window.

The buffer is always as large as the window. A lower render scale uses a corner of it, so that the scale can
move from one frame to the next with nothing to allocate.
"""

from collections.abc import Sequence

from direct.showbase.ShowBase import ShowBase
from panda3d.core import PTA_LVecBase4f, SamplerState, Vec4

from racer.view.cameras.split_screen import WHOLE, Tile
from racer.view.rendering import buffers, glsl
from racer.view.rendering.buffers import Size
from racer.view.rendering.glow import Glow
from racer.view.rendering.quality import Techniques

_SAMPLES = 4
_AFTER_EVERY_VIEW = 100

_TO_THE_WINDOW = (
    """
uniform vec4 drawn;  // the share of the scene's texture that is in use, and the last place to read in it
varying vec2 uv;
varying vec4 in_scene;  // the place, and the last place
void main() {
    gl_Position = vec4(p3d_Vertex.xz, 0.0, 1.0);
    uv = p3d_MultiTexCoord0;
    in_scene = vec4(uv * drawn.xy, drawn.zw);
}
""",
    """
uniform sampler2D scene;
uniform sampler2D spread_glow;
varying vec2 uv;
varying vec4 in_scene;

vec3 scene_at(vec2 at) { return texture2D(scene, min(at, in_scene.zw)).rgb; }

void main() {
    vec3 colour = scene_at(in_scene.xy);
#if defined(DIRECT_TO_SCREEN)
    gl_FragColor = vec4(colour, 1.0);
#elif defined(SMOOTH_EDGES)
    // Blurs a little along an edge, and not across it.
    vec2 pixel = vec2(dFdx(uv.x), dFdy(uv.y));
    float brightness = colour.r + colour.g;
    vec2 edge = vec2(dFdy(brightness), -dFdx(brightness));
    vec2 along = pixel * edge / (max(abs(edge.x), abs(edge.y)) + 0.06);
    colour = 0.4 * colour + 0.3 * (scene_at(in_scene.xy + along) + scene_at(in_scene.xy - along));
    vec3 root = sqrt(colour);  // and so nearly `to_screen`, for much less
    gl_FragColor = vec4(root * (1.19 - root * (0.31 - 0.12 * root)), 1.0);
#else
#ifdef LAVISH
    // What is brighter than white keeps its hue. Its glow tints what lies round it as well as adding
    // light, or it would not show against a sunlit road.
    float own = max(brightest(colour), 1.0);
    vec3 glow = texture2D(spread_glow, uv).rgb;
    float strength = brightest(glow) + 1e-4, share = 1.0 - exp(-0.9 * strength);
    vec3 veil = glow * share / strength;
    colour = max(colour / own, 0.0);
    colour *= 1.0 - 0.45 * (share - veil) / (own * own);
    colour += veil * (1.0 - colour) / own;
#endif
    gl_FragColor = vec4(to_screen(colour), 1.0);
#endif
}
""",
)


class SceneBuffer:
    def __init__(self, base: ShowBase, techniques: Techniques) -> None:
        self._techniques = techniques
        samples = _SAMPLES if techniques.lavish else 0
        width, height = base.win.size
        self.output, self._texture = buffers.colour_buffer(
            base, "scene", buffers.SCENE, (width, height), techniques.colour_bits, 24, samples
        )
        self.output.set_clear_color_active(True)
        self.output.set_clear_depth_active(True)
        # Multisampling is resolved only within the last region to be drawn.
        self.output.make_display_region().set_sort(_AFTER_EVERY_VIEW)
        self._showing, picture = buffers.add_pass(
            base.win, glsl.compiled(_TO_THE_WINDOW, *techniques.switches)
        )
        self._drawn = PTA_LVecBase4f.empty_array(1)
        picture.set_shader_inputs(scene=self._texture, drawn=self._drawn)
        self._glow = Glow(base) if techniques.lavish else None
        if self._glow:
            self._glow.gathering.set_shader_inputs(scene=self._texture, drawn=self._drawn)
            picture.set_shader_input("spread_glow", self._glow.texture)

    def fit(self, size: Size, used: Size, places: Sequence[Tile]) -> None:
        """To a window of that size, and views that are drawn in so many of its pixels."""
        if tuple(self.output.size) != size:
            self.output.set_size(*size)
        (width, height), (across, up) = size, used
        self._drawn[0] = Vec4(across / width, up / height, (across - 0.5) / width, (up - 0.5) / height)
        if not self._techniques.has_gpu:  # where blending four texels is slow, and at full size does nothing
            sampling = SamplerState.FT_nearest if used == size else SamplerState.FT_linear
            buffers.set_sampling(self._texture, sampling)
        if self._glow:
            tile = places[0] if places else WHOLE
            self._glow.fit(width / height, round(1 / tile.width), round(1 / tile.height))

    def set_active(self, drawn: bool, shown: bool) -> None:
        """Drawn and not shown, it still passes one pixel to the window, to have that shader compiled."""
        self.output.set_active(drawn)
        self._showing.set_active(drawn)
        self._showing.set_sort(1 if shown else -1)
        share = 1.0 if shown else 1 / self.output.get_y_size()
        self._showing.set_dimensions(0.0, share, 0.0, share)

    def destroy(self) -> None:
        self._showing.get_window().remove_display_region(self._showing)
        buffers.release(self.output)
        if self._glow:
            self._glow.destroy()
