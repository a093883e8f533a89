"""The world's shaders, as (vertex, fragment) pairs for `Renderer.shader`.

The world fills the screen, so it is lit at its vertices on every quality, with the renderer's own sun
and sky, and adds detail for each pixel only where that is cheap. Its colours stay in sRGB until `shown`.
"""

from collections.abc import Mapping

from racer.view.colours import Colour


def with_colours(source: tuple[str, str], colours: Mapping[str, Colour]) -> tuple[str, str]:
    """A theme's colours as constants. As uniforms they double what a pixel costs without a GPU."""
    constants = "".join(f"const vec3 {name} = vec3{colour};\n" for name, colour in colours.items())
    return source[0], "#define CONSTANT_FOG\n" + constants + source[1]


_SHARED = """
uniform float seconds;
varying vec4 light;  // and how clear the air is
varying vec2 uv;
#ifdef SHADOWS
    varying vec3 shade;
#endif
#ifdef LAVISH
    varying float emitted;  // how much it glows
#endif
"""

VERTEX = (
    _SHARED
    + """
uniform mat4 p3d_ViewProjectionMatrix;
uniform mat4 p3d_ViewMatrix;
uniform vec2 sinking;  // from what distance, and how fast

vec3 camera() { return p3d_ViewMatrixInverse[3].xyz; }

void place(vec3 point, vec3 normal, float glow) {
    float beyond = max(length(point.xy - camera().xy) - sinking.x, 0.0);
    point.z -= beyond * beyond * sinking.y;
    gl_Position = p3d_ViewProjectionMatrix * vec4(point, 1.0);
    light.rgb = mix(to_screen(ambient(normal) + sunlight(normal)), vec3(1.0), glow);
    light.a = clearness(max(length(point - camera()) - 70.0, 0.0));  // near things keep their full colour
    uv = p3d_MultiTexCoord0;
#ifdef SHADOWS
    shade = mix(to_screen(ambient(normal)), vec3(1.0), glow);
    find_in_shadow_maps(point, normal);
#endif
#ifdef LAVISH
    emitted = 0.0;
    shade -= 0.3 * (light.rgb - shade);  // crisp shadows can be deeper
#endif
}

void emit(float amount) {
#ifdef LAVISH
    emitted = amount * light.a;
#endif
}
"""
)

FRAGMENT = (
    _SHARED
    + """
#ifndef CONSTANT_FOG
    uniform vec3 fog_colour;
#endif

vec3 lit(vec3 colour) {
#ifdef SHADOWS
    return colour * mix(shade, light.rgb, sunshine());
#else
    return colour * light.rgb;
#endif
}

vec4 shown(vec3 colour, float alpha) {
    return vec4(glowing(from_display(mix(fog_colour, colour, light.a)), emitted), alpha);
}

// With how much it glows.
vec4 shown(vec4 colour, float alpha) {
    return vec4(glowing(from_display(mix(fog_colour, colour.rgb, light.a)), colour.a * light.a), alpha);
}

float zigzag(float x) { return abs(fract(x) * 2.0 - 1.0); }
float wave(float x) { float z = zigzag(x); return z * z * (6.0 - 4.0 * z) - 1.0; }  // cheaper than a cosine
float above(float threshold, float value, float softness) {
    return clamp((value - threshold) / softness + 0.5, 0.0, 1.0);
}
"""
)

# uv: how much a vertex glows (below zero for a window), and how far it sways (below zero, when it jumps).
SCENERY = (
    VERTEX
    + """
uniform float lamplit;
uniform vec3 fog_colour;
varying vec3 colour;
void main() {
    vec3 point = world_point();
    float phase = seconds * (1.5 + 4.0 * step(0.15, p3d_MultiTexCoord0.y));
    float sway = p3d_MultiTexCoord0.y;
    point += max(sway, 0.0) * sin(phase + 0.9 * (point.x + point.y)) * vec3(0.6, 0.6, 0.5);
    point.z += 0.4 * step(sway, -0.5) * abs(sin(5.0 * seconds + 3.14 * sway));
    float lit_window = lamplit * max(-p3d_MultiTexCoord0.x, 0.0);
    place(point, world_normal(), max(p3d_MultiTexCoord0.x, lit_window));
    emit(1.4 * lamplit * max(step(0.99, p3d_MultiTexCoord0.x), 0.6 * lit_window));  // less is only fill light
    colour = mix(p3d_Color.rgb, vec3(1.0, 0.55 + 0.55 * p3d_Color.g, p3d_Color.r), lit_window);
#ifndef SHADOWS
    colour = from_display(mix(fog_colour, colour * light.rgb, light.a));
#endif
}
""",
    FRAGMENT
    + """
varying vec3 colour;
void main() {
#ifdef SHADOWS
    gl_FragColor = shown(lit(colour), 1.0);
#else
    gl_FragColor = vec4(colour, 1.0);
#endif
}
""",
)

# uv: which corner of the square. The normal holds the radius, and how far the halo roams.
HALO = (
    VERTEX
    + """
uniform vec3 fog_colour;
varying vec3 colour;
void main() {
    vec3 point = world_point();
    point += p3d_Normal.y * sin(seconds * vec3(0.7, 0.9, 1.3) + point.yxx * 3.0);
    vec3 to_camera = camera() - point;
    // In front of its own lamp, and gone before it can fill the screen.
    point += normalize(to_camera) * 0.6;
    float radius = p3d_Normal.x * smoothstep(2.0, 6.0, length(to_camera));
    place(point + mat3(p3d_ViewMatrixInverse) * vec3(p3d_MultiTexCoord0 * radius, 0.0), vec3(0.0), 1.0);
    colour = mix(fog_colour, p3d_Color.rgb, light.a);
}
""",
    FRAGMENT
    + """
varying vec3 colour;
void main() {
    float near = max(1.0 - length(uv), 0.0);
    vec3 hot = mix(colour, vec3(1.0, 1.0, 0.9), near * near);
    gl_FragColor = vec4(glowing(from_display(hot), 0.0), min(1.5 * near * near, 1.0));
}
""",
)

# uv: counts tiles of the texture, across and along.
ROAD = (
    VERTEX
    + """
uniform vec3 fog_colour;
uniform vec2 sway;  // in tiles, for water
varying vec3 colour, fog;
void main() {
    vec3 point = world_point();
    place(point, world_normal(), 0.0);
    uv += sway * sin(seconds * vec2(1.9, 1.4) + point.yx * 0.7);
    colour = p3d_Color.rgb;
#ifndef SHADOWS
    colour *= light.rgb * light.a;
    fog = fog_colour * (1.0 - light.a);
#endif
}
""",
    FRAGMENT
    + """
uniform sampler2D p3d_Texture0;
varying vec3 colour, fog;
void main() {
    vec3 paving = colour * texture2D(p3d_Texture0, uv).rgb;
#ifdef SHADOWS
    gl_FragColor = shown(lit(paving), 1.0);
#else
    gl_FragColor = vec4(from_display(paving + fog), 1.0);
#endif
}
""",
)

# uv: a noise that picks patches of ground, and steepness.
LAND = (
    VERTEX
    + """
uniform float water_level;
varying vec4 colour;  // and the height above the water
void main() {
    place(world_point(), world_normal(), 0.0);
    colour = vec4(p3d_Color.rgb, p3d_Vertex.z - water_level);
}
""",
    FRAGMENT
    + """
varying vec4 colour;
void main() {
    vec3 ground = mix(ground_a, ground_b, above(0.5, uv.x, 0.02));
    ground = mix(beach, ground, above(0.55 + 0.6 * uv.x, colour.a, 0.08));
    float bed = zigzag(colour.a * 0.13 + uv.x * 0.25) + 0.45 * zigzag(colour.a * 0.41);
    vec3 rock = mix(rock_a, rock_b, 0.6 * above(0.62, bed, 0.06) + 0.6 * above(1.05, bed, 0.06));
    gl_FragColor = shown(lit(mix(ground, rock, above(0.1 + 0.1 * uv.x, uv.y, 0.05)) * colour.rgb), 1.0);
}
""",
)

# uv: the depth.
WATER = (
    VERTEX
    + """
varying vec3 surface;  // x, y and the distance from the eye
void main() {
    place(world_point(), vec3(0.0, 0.0, 1.0), 0.0);
    surface = vec3(world_point().xy, length(to_eye()));
}
""",
    FRAGMENT
    + """
varying vec3 surface;
void main() {
    float swell = wave(surface.x * 0.05 + surface.y * 0.03 + seconds * 0.07);
    float ripple = wave(surface.y * 0.17 + swell * 0.4 - seconds * 0.16)
        * wave(surface.x * 0.11 - swell * 0.3 + seconds * 0.1);
    vec3 colour = mix(shallow, deep, clamp(uv.x * 0.24, 0.0, 1.0));
    float near = clamp(1.1 - surface.z / 330.0, 0.0, 1.0);
    float calm = 0.9 + 0.12 * wave(surface.x * 0.013 - surface.y * 0.021);
    colour += near * (0.035 * ripple + 0.3 * above(calm, ripple, 0.05));
    float foam = 1.0 - above(0.4 + 0.14 * wave(seconds * 0.25 + swell * 0.3), uv.x, 0.06);
    gl_FragColor = shown(lit(mix(colour, vec3(1.0), 0.9 * foam)), 1.0);
}
""",
)

# Frozen water, which is open only where it is deep. It takes the same uv.
ICE = (
    WATER[0],
    FRAGMENT
    + """
varying vec3 surface;
void main() {
    float warp = wave(surface.x * 0.021 + surface.y * 0.034);
    float sheet = wave(surface.x * 0.045 + warp * 0.25) + wave(surface.y * 0.037 - warp * 0.3);
    float crack = clamp(1.0 - abs(sheet) * 14.0, 0.0, 1.0) * clamp(1.0 - surface.z / 160.0, 0.0, 1.0);
    float rim = 1.0 - above(0.12, min(uv.x, abs(uv.x - 1.5)), 0.1);
    vec3 ice = shallow * (0.97 + 0.04 * above(0.0, sheet, 0.1));
    float ripple = wave(surface.y * 0.17 + sheet * 0.5 - seconds * 0.12) * wave(surface.x * 0.13 + warp);
    vec3 water = deep + 0.04 * ripple + 0.25 * above(0.86, ripple, 0.05);
    vec3 colour = mix(mix(ice, vec3(1.0), 0.7 * crack), water, above(1.5, uv.x, 0.05));
    gl_FragColor = shown(lit(mix(colour, vec3(1.0), rim)), 1.0);
}
""",
)

# uv: from -1 to 1 across, and metres along.
PAD = (
    VERTEX + "void main() { place(world_point(), world_normal(), 1.0); emit(0.7); }",
    FRAGMENT
    + """
void main() {
    float phase = uv.y * 0.3 + abs(uv.x) * 0.55 - seconds * 1.8;
    float arrow = above(0.58, zigzag(phase), 2.0 * fwidth(phase) + 0.02);
    vec3 colour = mix(vec3(1.0, 0.5, 0.05), vec3(1.0, 0.24, 0.1), abs(uv.x));
    colour = mix(colour, vec3(1.0, 0.98, 0.7), arrow);
    gl_FragColor = shown(mix(colour, vec3(1.0), above(0.93, abs(uv.x), 0.02)), 1.0);
}
""",
)

BACKDROP = (
    """
varying vec3 colour;
void main() {
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    colour = from_display(p3d_Color.rgb);
}
""",
    """
varying vec3 colour;
void main() { gl_FragColor = vec4(glowing(colour, 0.0), 1.0); }
""",
)
