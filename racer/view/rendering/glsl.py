"""The game's own shaders, in GLSL 120, and the pieces that they share.

They are strings so that a frozen build carries them. Lighting works on linear values. On `low` each
shader ends by encoding its colour for the screen; otherwise one pass at the end does that.
The switches that they test are listed in `quality.py`.
"""

from functools import cache

from panda3d.core import Shader

_HEADER = """
uniform vec3 sun_direction;
uniform vec3 sun_colour;
uniform vec3 sky_light;
uniform vec3 ground_light;
uniform vec4 haze;  // colour and density

vec3 to_screen(vec3 colour) { return pow(max(colour, 1e-5), vec3(1.0 / 2.2)); }
vec3 from_screen(vec3 colour) { return pow(max(colour, 1e-5), vec3(2.2)); }
vec3 nearly_from_screen(vec3 colour) { return colour * colour * (0.75 + 0.25 * colour); }

// What to write for a colour that is linear, or that is already as it should look.
#ifdef DIRECT_TO_SCREEN
    #define from_linear(colour) to_screen(colour)
    #define from_display(colour) (colour)
#else
    #define from_linear(colour) (colour)
    #define from_display(colour) nearly_from_screen(colour)
#endif

vec3 ambient(vec3 normal) { return mix(ground_light, sky_light, 0.5 + 0.5 * normal.z); }
vec3 sunlight(vec3 normal) { return sun_colour * max(dot(normal, sun_direction), 0.0); }
float clearness(float distance) { return exp(-distance * haze.a); }
float brightest(vec3 colour) { return max(max(colour.r, colour.g), colour.b); }

// Whatever is written brighter than white glows, so everything else must keep within it.
#ifdef LAVISH
    #define glowing(colour, amount) (clamp(colour, 0.0, 1.0) * (1.0 + clamp(amount, 0.0, 7.0)))
#else
    #define glowing(colour, amount) (colour)
#endif

#ifdef SHADOWS
    varying vec3 in_shadow_map_0;  // with a GPU, this one holds only what moves
#endif
#ifdef LAVISH
    varying vec3 in_shadow_map_1, in_shadow_map_2;  // the still world, near and far
#endif
"""

_VERTEX_HEADER = """
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform mat4 p3d_ModelViewMatrix;
uniform mat4 p3d_ModelMatrix;
uniform mat4 p3d_ViewMatrixInverse;
uniform vec4 p3d_ColorScale;
attribute vec4 p3d_Vertex;
attribute vec3 p3d_Normal;
attribute vec4 p3d_Color;
attribute vec2 p3d_MultiTexCoord0;

vec3 world_point() { return (p3d_ModelMatrix * p3d_Vertex).xyz; }
vec3 world_normal() { return normalize(mat3(p3d_ModelMatrix) * p3d_Normal); }
vec3 to_eye() { return p3d_ViewMatrixInverse[3].xyz - world_point(); }

#ifdef SHADOWS
#ifdef LAVISH
    uniform mat4 to_shadow_maps[3];
#else
    uniform mat4 to_shadow_maps[1];
#endif
uniform vec3 shadow_texels_m;

// A point is looked up a few texels off its surface, or the surface would shade itself in stripes.
void find_in_shadow_maps(vec3 point, vec3 normal) {
    vec3 off = 1.6 * normal + 2.0 * sun_direction;
    in_shadow_map_0 = (to_shadow_maps[0] * vec4(point + off * shadow_texels_m.x, 1.0)).xyz;
#ifdef LAVISH
    in_shadow_map_1 = (to_shadow_maps[1] * vec4(point + off * shadow_texels_m.y, 1.0)).xyz;
    in_shadow_map_2 = (to_shadow_maps[2] * vec4(point + off * shadow_texels_m.z, 1.0)).xyz;
#endif
}
#else
void find_in_shadow_maps(vec3 point, vec3 normal) {}
#endif
"""

_FRAGMENT_HEADER = """
#ifdef SHADOWS
uniform sampler2DShadow shadow_map_0;

float beyond_shadow_map(vec3 at) {
    vec3 from_middle = abs(at - 0.5);
    return smoothstep(0.38, 0.49, brightest(from_middle));
}
#endif

// From 0 in shadow to 1 in the sun.
#if defined(LAVISH)
uniform sampler2DShadow shadow_map_1, shadow_map_2;
uniform vec3 shadow_texels;

// Four blended look-ups round off the texels' steps, and the curve makes the edge crisp again.
float smoothed(sampler2DShadow map, vec3 at, float texel) {
    vec3 one = vec3(0.8, 0.3, 0.0) * texel, other = vec3(-one.y, one.x, 0.0);
    float sum = shadow2D(map, at + one).r + shadow2D(map, at - one).r;
    return smoothstep(0.3, 3.7, sum + shadow2D(map, at + other).r + shadow2D(map, at - other).r);
}

float sunshine() {
    float moving = smoothed(shadow_map_0, in_shadow_map_0, shadow_texels.x);
    float near = smoothed(shadow_map_1, in_shadow_map_1, shadow_texels.y);
    float far = smoothed(shadow_map_2, in_shadow_map_2, shadow_texels.z);
    float still = mix(near, max(far, beyond_shadow_map(in_shadow_map_2)), beyond_shadow_map(in_shadow_map_1));
    return min(still, max(moving, beyond_shadow_map(in_shadow_map_0)));
}
#elif defined(SHADOWS)
float sunshine() {
    return max(shadow2D(shadow_map_0, in_shadow_map_0).r, beyond_shadow_map(in_shadow_map_0));
}
#else
float sunshine() { return 1.0; }
#endif
"""

VERTEX_LIT = (
    """
uniform struct p3d_MaterialParameters { vec4 baseColor; float roughness; } p3d_Material;
varying vec4 colour;
void main() {
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    vec4 albedo = p3d_Material.baseColor * p3d_Color * p3d_ColorScale;
    vec3 normal = world_normal(), eye = to_eye();
    float facing = max(dot(normal, normalize(normalize(eye) + sun_direction)), 0.0);
    float gloss = 0.3 * max(1.0 - 1.6 * p3d_Material.roughness, 0.0) * pow(facing, 24.0);
    vec3 lit = albedo.rgb * (ambient(normal) + sunlight(normal)) + gloss * sun_colour;
    colour = vec4(from_linear(mix(haze.rgb, lit, clearness(length(eye)))), albedo.a);
}
""",
    """
varying vec4 colour;
void main() { gl_FragColor = vec4(glowing(colour.rgb, 0.0), colour.a); }
""",
)

# Glossy plastic. More of its light comes from the sky than the world's does, so that it keeps its colours in
# shadow.
PIXEL_LIT = (
    """
uniform struct p3d_MaterialParameters { vec4 baseColor; float roughness; } p3d_Material;
varying vec4 albedo, surface;  // the normal, and roughness
varying vec3 eye;
void main() {
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    albedo = p3d_Material.baseColor * p3d_Color * p3d_ColorScale;
    surface = vec4(world_normal(), p3d_Material.roughness);
    eye = to_eye();
    find_in_shadow_maps(world_point(), surface.xyz);
}
""",
    """
varying vec4 albedo, surface;
varying vec3 eye;
void main() {
    vec3 normal = normalize(surface.xyz + 1e-6), back = normalize(eye);
    vec3 sun = 0.8 * sunlight(normal) * sunshine();
    float polish = clamp(1.0 - 1.3 * surface.w, 0.0, 1.0);
    float off_glint = max(1.0 - dot(normal, normalize(back + sun_direction + 1e-6)), 0.0);
    float glint = 1.0 / (1.0 + 110.0 * polish * off_glint);
    float rim = 1.0 - clamp(dot(normal, back), 0.0, 1.0);
    vec3 mirrored = ambient(reflect(-back, normal)) * polish * (0.03 + 0.4 * rim * rim * rim * rim);
    vec3 lit = albedo.rgb * (1.25 * ambient(normal) + sun) + mirrored + 2.2 * polish * glint * glint * sun;
    gl_FragColor = vec4(glowing(mix(haze.rgb, lit, clearness(length(eye))), 0.0), albedo.a);
}
""",
)

UNLIT = (
    """
uniform mat4 p3d_TextureMatrix;
varying vec4 colour;
varying vec2 uv;
void main() {
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    colour = p3d_Color * p3d_ColorScale;
    uv = (p3d_TextureMatrix * vec4(p3d_MultiTexCoord0, 0.0, 1.0)).xy;
}
""",
    """
uniform sampler2D p3d_Texture0;
uniform vec4 p3d_TexAlphaOnly;
uniform float drawn_in_linear;
varying vec4 colour;
varying vec2 uv;
void main() {
    vec4 wanted = colour * (texture2D(p3d_Texture0, uv) + p3d_TexAlphaOnly);
    gl_FragColor = vec4(mix(wanted.rgb, from_screen(wanted.rgb), drawn_in_linear), wanted.a);
}
""",
)

UNLIT_AND_UNTEXTURED = (
    """
uniform float drawn_in_linear;
uniform float radiance;
varying vec4 colour;
varying float thinned;
void main() {
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    colour = p3d_Color * p3d_ColorScale;
    // In linear light a little white goes a long way, and would give a soft edge a rim.
    thinned = 0.75 * drawn_in_linear * min(min(colour.r, colour.g), colour.b);
    colour.rgb = mix(colour.rgb, from_screen(colour.rgb), drawn_in_linear) * radiance;
}
""",
    """
varying vec4 colour;
varying float thinned;
void main() { gl_FragColor = vec4(colour.rgb, colour.a * mix(1.0, colour.a, min(thinned, 1.0))); }
""",
)

DEPTH_ONLY = (
    "void main() { gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex; }",
    "void main() { gl_FragColor = vec4(1.0); }",
)


@cache
def compiled(source: tuple[str, str], *switches: str) -> Shader:
    """A (vertex, fragment) pair, with the shared helpers in scope and each switch defined."""
    top = "#version 120\n" + "".join(f"#define {switch}\n" for switch in switches) + _HEADER
    return Shader.make(Shader.SL_GLSL, top + _VERTEX_HEADER + source[0], top + _FRAGMENT_HEADER + source[1])
