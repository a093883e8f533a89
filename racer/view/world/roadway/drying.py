"""How wet paint looks: it gleams when it is laid, and dries to a matt coat. No rule knows of this.

A patch's texture holds how wet each cell was when the patch last changed, and its shader takes off the time
since. So drying itself costs nothing.
"""

import numpy as np
from numpy.typing import NDArray
from panda3d.core import NodePath, PTA_float, SamplerState, Texture

DRYING_S = 16.0

GLOSS = """
#ifdef LAVISH
uniform sampler2D wetness;
uniform float dried, dried_before;  // in whole dryings: by now, and when `wetness` was drawn
uniform float lamplit;
varying vec3 eye;

// From 1 to 0. It goes off in blotches.
float wetness_at(vec2 in_texture, vec2 metres) {
    float left = texture2D(wetness, in_texture).r - (dried - dried_before);
    float blotch = wave(metres.x * 0.41 + 0.3 * wave(metres.y * 0.17)) * wave(metres.y * 0.13 + metres.x * 0.1);
    return smoothstep(0.16, 0.5, left + 0.16 * blotch);
}

// The slope of the paint's surface: a slow swell, and the ridges that a brush leaves along y.
vec2 ripples(vec2 metres) {
    float sharp = clamp(1.0 - 2.5 * length(fwidth(metres)), 0.0, 1.0);
    float bent = wave(metres.y * 0.11 + metres.x * 0.07), swell = wave(metres.x * 0.37 + 0.35 * bent);
    float ridge = wave(metres.x * 1.45 + 0.3 * swell + 0.45 * wave(metres.y * 0.19));
    return vec2(0.045 * swell + 0.035 * ridge * sharp, 0.02 * wave(metres.y * 0.21 + 0.3 * swell) * sharp);
}

// Wet paint is deeper in colour. Dry paint is chalky, and shows the brush.
vec3 cured(vec3 colour, vec2 ripple, float wet) {
    return mix(mix(colour, vec3(0.86), 0.07) * (1.0 + 0.5 * ripple.x), colour * (0.7 + 0.3 * colour), wet);
}

// Adds what it mirrors to a lit colour. The fourth number is how much that glows.
vec4 glossed(vec3 colour, vec2 slope, float wet) {
    vec3 normal = normalize(vec3(-slope, 1.0)), back = normalize(eye), ray = reflect(-back, normal);
    float grazing = 1.0 - clamp(dot(normal, back), 0.0, 1.0);
    vec3 sky = to_screen(mix(haze.rgb, sky_light, clamp(ray.z * 2.0, 0.0, 1.0)));
    colour += wet * 0.34 * grazing * grazing * grazing * sky * (1.0 - colour);

    // The sun is seldom ahead, so there is also a ring of lights to mirror: clouds by day, lamps by night.
    float bearing = atan(ray.y, ray.x + 1e-6) / 6.2832, row = ray.z * 2.6;
    float lights = 0.62 * wave(bearing * 13.0 + 0.25 * wave(row)) + 0.38 * wave(row + bearing * 5.0);
    float blur = min(fwidth(lights), 1.0) + 0.05;
    float streak = (0.3 * smoothstep(0.1, 0.9, lights) + 0.55 * above(0.76, lights, 2.0 * blur)) / (1.0 + blur);
    streak *= wet * (0.35 + 0.65 * grazing);
    colour = mix(colour, mix(vec3(1.0), vec3(1.0, 0.92, 0.72), lamplit), streak);

    float toward_sun = max(dot(ray, sun_direction), 0.0);
    float glint = wet * sunshine() * (smoothstep(0.992, 0.997, toward_sun) + 0.25 * pow(toward_sun + 1e-5, 24.0));
    glint *= min(1.6 * brightest(sun_colour), 1.0);
    return vec4(mix(colour, vec3(1.0, 0.98, 0.9), min(glint, 0.9)), glint * glint + lamplit * streak * streak);
}
#endif
"""


class Drying:
    """The clock that all the paint under a node dries by."""

    def __init__(self, root: NodePath) -> None:
        self._dried, self._seconds = PTA_float([0.0]), 0.0
        root.set_shader_input("dried", self._dried)

    @property
    def dried(self) -> float:
        return self._dried[0]

    def update(self, seconds: float) -> None:
        """A clock that starts again does not make paint wet again."""
        self._dried[0] += max(seconds - self._seconds, 0.0) / DRYING_S
        self._seconds = seconds


class Wetness:
    """Of one patch of paint, with a texel for each of its cells."""

    def __init__(self, node: NodePath, drying: Drying, shape: tuple[int, ...]) -> None:
        self._drying = drying
        self._wet = np.zeros(shape, np.float32)
        self._dried_before = PTA_float([0.0])
        self._texture = Texture("wetness")
        self._texture.setup_2d_texture(shape[1], shape[0], Texture.T_unsigned_byte, Texture.F_luminance)
        self._texture.set_minfilter(SamplerState.FT_linear)
        self._texture.set_wrap_u(SamplerState.WM_clamp)
        self._texture.set_wrap_v(SamplerState.WM_clamp)
        node.set_shader_inputs(wetness=self._texture, dried_before=self._dried_before)
        self.dry()

    def dry(self) -> None:
        """For paint of unknown age: that which is first seen, or is come upon by a jump in a replay."""
        self._wet[:] = 0.0
        self._texture.set_ram_image(bytes(self._wet.size))

    def wet(self, cells: NDArray[np.bool_]) -> None:
        """And their neighbours, since paint is drawn a little beyond its cells."""
        wet, dried = self._wet, self._drying.dried
        np.maximum(wet - 255.0 * (dried - self._dried_before[0]), 0.0, out=wet)
        self._dried_before[0] = dried
        for part, fresh in ((wet, cells), (wet[:, 1:], cells[:, :-1]), (wet[:, :-1], cells[:, 1:])):
            part[fresh] = 255.0
        self._texture.set_ram_image(wet.astype(np.uint8).tobytes())
