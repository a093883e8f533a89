"""The shaders for an arena's floor. With its paint it is one pass, which costs the same however full."""

from racer.view.colours import Colour, Palette
from racer.view.world.drawing.shaders import VERTEX, with_colours
from racer.view.world.roadway.paint_shader import with_paints

# The colour tints the bare floor, and the first uv shades it and its paint.
_FLOOR_VERTEX = (
    VERTEX
    + """
uniform float lamplit;
uniform vec4 to_texture;  // scale, then shift
uniform vec4 to_coat;  // metres to tiles of it: for across, then for along
varying vec4 in_textures;
varying vec3 tint;
#ifdef LAVISH
    varying vec3 eye;
    varying vec4 lie;  // the floor's slope, and the size of a metre in the texture
#endif
void main() {
    place(world_point(), world_normal(), 0.2 + 0.7 * lamplit);
    light.rgb *= p3d_MultiTexCoord0.x;
#ifdef SHADOWS
    shade *= p3d_MultiTexCoord0.x;
#endif
    vec2 plan = p3d_Vertex.xy;  // not the world's, since a deck is lifted with its paint
    in_textures = vec4(plan * to_texture.xy + to_texture.zw, dot(plan, to_coat.xy), dot(plan, to_coat.zw));
    uv = plan * 0.8;
    tint = p3d_Color.rgb;
#ifdef LAVISH
    eye = to_eye();
    lie = vec4(-0.45 * world_normal().xy, to_texture.xy);
#endif
}
"""
)

# It covers most of the screen, so without a GPU each line here costs about a hundredth of a frame.
_FLOOR_FRAGMENT = """
uniform sampler2D p3d_Texture0;
varying vec4 in_textures;
varying vec3 tint;
#ifdef LAVISH
    varying vec4 lie;
#endif

void main() {
    vec4 cover = texture2D(coverage, in_textures.xy).bgra;
    float bare = 0.94 - dot(cover, vec4(1.0));
    float most = max(max(cover.r, cover.g), max(cover.b, cover.a)), best = max(most, bare);
    float pixel = abs(dFdy(uv.x)) + abs(dFdy(uv.y)), near = max(1.0 - 2.6 * pixel, 0.0);

    // Close up the strongest has the pixel. Far off each has its share of it, so that nothing shimmers.
    float least = max(best - 0.8 * pixel - 0.012, 0.0);
    vec4 which = max(cover - least, 0.0);
    float unpainted = max(bare - least, 0.0), whole = 1.0 / (dot(which, vec4(1.0)) + unpainted);
    which *= whole;
    unpainted *= whole;

    vec2 in_spot = fract(uv + vec2(0.0, 0.5 * floor(uv.x))) - 0.5;
    float marked = clamp((dot(patterns(uv, in_spot, wave(uv.y * 0.5)), which) - 0.5) * 14.0, 0.0, 1.0);
    vec4 paint = paints * which;
    float marking = paint.a * marked * near;

    // The edge is a bead of liquid: dark at its foot, and with a glint where it faces the eye.
    float facing = dFdy(most) / (abs(dFdx(most)) + pixel * 0.5);
    float glint = near * clamp(facing * 2.0, 0.0, 0.8) * max(1.0 - abs(most - 0.68) * 16.0, 0.0);
    float foot = near * clamp((0.59 - most) * 3.0, 0.0, 0.22);

    // Paint is thin enough for a trace of the floor to show, which tells of speed and slope.
    vec3 coat = texture2D(p3d_Texture0, in_textures.zw).rgb;
#ifdef LAVISH
    float wet = wetness_at(in_textures.xy, uv) * (1.0 - unpainted);
    vec2 slope = ripples(mat2(0.6, 0.5, -0.5, 0.6) * uv);
    paint.rgb = cured(paint.rgb, 0.5 * slope, wet) * (1.0 - unpainted);
    slope += lie.xy + near * bead(in_textures.xy, 0.3 * lie.zw, which) * (1.0 - smoothstep(0.5, 0.9, most));
    glint = 0.0;
#endif
    float white = max(max(marking, glint), 0.0);
    float kept = (0.79 + 0.23 * coat.r - foot + min(marking, 0.0)) * (1.0 - white);
    vec3 colour = lit(paint.rgb * kept + white + coat * tint * unpainted);
#ifdef LAVISH
    gl_FragColor = shown(glossed(colour, slope, wet), 1.0);
#else
    gl_FragColor = shown(colour, 1.0);
#endif
}
"""

# It multiplies the floor, and so shows through any paint.
INLAY = (
    """
uniform mat4 p3d_ViewProjectionMatrix;
varying vec3 colour;
void main() {
    // Sliding toward the eye wins the depth test without moving on the screen.
    vec3 slid = world_point() + to_eye() * min(0.012, 0.8 / length(to_eye()));
    gl_Position = p3d_ViewProjectionMatrix * vec4(slid, 1.0);
    colour = from_display(p3d_Color.rgb);
}
""",
    """
varying vec3 colour;
void main() { gl_FragColor = vec4(colour, 1.0); }
""",
)


def floor_source(palette: Palette, fog: Colour) -> tuple[str, str]:
    return with_colours((_FLOOR_VERTEX, with_paints(palette) + _FLOOR_FRAGMENT), {"fog_colour": fog})
