"""The game's own shaders, in GLSL 120, and the pieces that they share.

They are strings so that a frozen build carries them. Lighting works on linear values. On `low` each
shader ends by encoding its colour for the screen; with simplepbr one pass at the end does that.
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
"""

VERTEX_LIT = (
    """
uniform struct p3d_MaterialParameters { vec4 baseColor; vec4 emission; float roughness; } p3d_Material;
varying vec4 colour;
void main() {
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    vec4 albedo = p3d_Material.baseColor * p3d_Color * p3d_ColorScale;
    vec3 normal = world_normal(), eye = to_eye();
    float facing = max(dot(normal, normalize(normalize(eye) + sun_direction)), 0.0);
    float gloss = 0.3 * max(1.0 - 1.6 * p3d_Material.roughness, 0.0) * pow(facing, 24.0);
    vec3 lit = albedo.rgb * (ambient(normal) + sunlight(normal)) + gloss * sun_colour;
    lit += p3d_Material.emission.rgb;
    colour = vec4(from_linear(mix(haze.rgb, lit, clearness(length(eye)))), albedo.a);
}
""",
    """
varying vec4 colour;
void main() { gl_FragColor = colour; }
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
varying vec4 colour;
void main() {
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    colour = p3d_Color * p3d_ColorScale;
    colour.rgb = mix(colour.rgb, from_screen(colour.rgb), drawn_in_linear);
}
""",
    VERTEX_LIT[1],
)

DEPTH_ONLY = (
    "void main() { gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex; }",
    "void main() { gl_FragColor = vec4(1.0); }",
)

# Takes the place of simplepbr's filmic curve, which turns a toy's colours to pastel.
PLAIN_TONE_MAP = (
    """
varying vec2 uv;
void main() {
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    uv = p3d_MultiTexCoord0;
}
""",
    """
uniform sampler2D tex;
varying vec2 uv;
void main() {
#ifdef SMOOTH_EDGES
    // Blurs a little along an edge, and not across it.
    vec2 pixel = vec2(dFdx(uv.x), dFdy(uv.y));
    vec3 middle = texture2D(tex, uv).rgb;
    float brightness = middle.r + middle.g;
    vec2 edge = vec2(dFdy(brightness), -dFdx(brightness));
    vec2 along = pixel * edge / (max(abs(edge.x), abs(edge.y)) + 0.06);
    vec3 colour = 0.4 * middle + 0.3 * (texture2D(tex, uv + along).rgb + texture2D(tex, uv - along).rgb);
    vec3 root = sqrt(colour);  // and so nearly `to_screen`, for much less
    gl_FragColor = vec4(root * (1.19 - root * (0.31 - 0.12 * root)), 1.0);
#else
    gl_FragColor = vec4(to_screen(texture2D(tex, uv).rgb), 1.0);
#endif
}
""",
)


@cache
def compiled(source: tuple[str, str], *switches: str) -> Shader:
    """A (vertex, fragment) pair, with the shared helpers in scope and each switch defined."""
    top = "#version 120\n" + "".join(f"#define {switch}\n" for switch in switches) + _HEADER
    return Shader.make(Shader.SL_GLSL, top + _VERTEX_HEADER + source[0], top + source[1])
