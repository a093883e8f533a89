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
    float blotch = wave(metres.x * 0.41 + 0.3 * wave(metres.y * 0.17)) * wave(dot(metres, vec2(0.1, 0.13)));
    return smoothstep(0.16, 0.5, left + 0.16 * blotch);
}

// The slope of the paint's surface: a slow swell, and the ridges that a brush leaves along y.
vec2 ripples(vec2 metres) {
    float sharp = clamp(1.0 - 5.0 * fwidth(metres.x), 0.0, 1.0);
    float bent = wave(metres.y * 0.11 + metres.x * 0.07), swell = wave(metres.x * 0.43 + 0.3 * bent);
    float ridge = wave(metres.x * 1.3 + 0.2 * swell + 0.25 * wave(metres.y * 0.19));
    return vec2(0.07 * swell + 0.05 * ridge * sharp, 0.035 * wave(metres.y * 0.23 + 0.3 * swell) * sharp);
}

// Wet paint is richer in colour. Dry paint is chalky, and shows the brush.
vec3 cured(vec3 colour, vec2 ripple, float wet) {
    vec3 rich = colour * (0.72 + 0.28 * colour / max(brightest(colour), 0.01));
    return mix(mix(colour, vec3(0.86), 0.08) * (1.0 + 0.25 * ripple.x), rich, wet);
}

// 1 between two values, with crisp edges. It fades where it would be thinner than a pixel.
float band(float value, float low, float high) {
    float blur = 1.5 * fwidth(value) + 0.01;
    return max(above(low, value, blur) - above(high, value, blur), 0.0);
}

// Adds what it mirrors to a lit colour. The fourth number is how much that glows.
vec4 glossed(vec3 colour, vec2 slope, float wet) {
    vec3 normal = normalize(vec3(-slope, 1.0)), back = normalize(eye), ray = reflect(-back, normal);
    float grazing = 1.0 - clamp(dot(normal, back), 0.0, 1.0);
    vec3 sky = to_screen(mix(haze.rgb, sky_light, clamp(ray.z * 2.0, 0.0, 1.0)));
    colour *= 1.0 - (0.1 + 0.7 * wet) * dot(slope, sun_direction.xy);
    colour += wet * 0.25 * pow(grazing + 1e-5, 5.0) * sky * (1.0 - colour);

    // The sun is seldom ahead, so there are always lights to mirror: two long ones, up and to each side.
    // They lie on whatever leans a little across the line of sight, and so slide along the ridges.
    vec2 sight = normalize(-back.xy + 1e-5);
    float across = slope.y * sight.x - slope.x * sight.y, along = dot(slope, sight) + 0.12 * back.z;
    float lean = across + 0.035 * wave(dot(sight, vec2(0.9, 1.2))) + 0.5 * along;
    float shrunk = 0.07 * (1.0 - wet);
    float bright = wet * band(lean, 0.12 + shrunk, 0.26 - shrunk), faint = band(-lean, 0.06 + shrunk, 0.2);
    float sheen = wet * (0.2 * (1.0 - smoothstep(0.0, 0.15, abs(lean - 0.17))) + 0.17 * faint);
    colour = mix(colour, mix(vec3(1.0), vec3(1.0, 0.95, 0.8), lamplit), max(0.72 * bright, sheen));

    float toward_sun = max(dot(ray, sun_direction), 1e-5);
    float glint = smoothstep(0.992, 0.996, toward_sun) + 0.2 * pow(toward_sun, 40.0);
    glint *= wet * sunshine() * min(1.6 * brightest(sun_colour), 1.0);
    colour = mix(colour, vec3(1.0, 0.98, 0.9), min(glint, 0.9));
    return vec4(colour, glint * glint + (0.15 + 0.5 * lamplit) * bright);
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
