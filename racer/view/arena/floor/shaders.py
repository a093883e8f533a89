"""The shaders for an arena's floor. It and its paint are one pass, which costs the same however full it is."""

from racer.view.colours import Palette
from racer.view.world.drawing.shaders import VERTEX
from racer.view.world.roadway.paint_shader import with_paints

# The colour tints the bare floor, and the first uv shades it and its paint.
_FLOOR_VERTEX = (
    VERTEX
    + """
uniform float lamplit;
uniform vec4 to_texture;  // scale, then shift
uniform vec4 to_coat;  // metres to tiles of it: for across, then for along
uniform vec4 own_colours;  // 1 for each that this view's kart gains from
uniform vec4 beckoning;  // the same as for a road's paint
varying vec4 in_textures, tint, own, lure;
void main() {
    place(world_point(), world_normal(), 0.2 + 0.7 * lamplit);
    light.rgb *= p3d_MultiTexCoord0.x;
#ifdef SHADOWS
    shade *= p3d_MultiTexCoord0.x;
#endif
    uv = p3d_Vertex.xy;  // not the world's, since a deck is lifted with its paint
    in_textures = vec4(uv * to_texture.xy + to_texture.zw, dot(uv, to_coat.xy), dot(uv, to_coat.zw));
    tint = vec4(p3d_Color.rgb, to_texture.x);
    own = own_colours;
    lure = vec4(0.35 * seconds, to_texture.y, beckoning.zw);
}
"""
)

_FLOOR_FRAGMENT = """
uniform sampler2D p3d_Texture0;
uniform sampler2D coverage;  // a channel for each colour: how much of the neighbourhood it covers
varying vec4 in_textures, tint, own, lure;

void main() {
    vec4 cover = texture2D(coverage, in_textures.xy).bgra;
    float total = dot(cover, vec4(1.0)), bare = 0.94 - total;
    float most = max(max(cover.r, cover.g), max(cover.b, cover.a)), best = max(most, bare);
    float pixel_m = dot(fwidth(uv), vec2(0.6)), near = clamp(1.2 - 4.0 * pixel_m, 0.0, 1.0);

    // Close up the strongest has the pixel. Far off each has its share of it, so that nothing shimmers.
    float sharpness = 1.0 / min(1.1 * pixel_m + 0.012, best);
    vec4 which = max((cover - best) * sharpness + 1.0, 0.0);
    float unpainted = max((bare - best) * sharpness + 1.0, 0.0);
    float whole = 1.0 / (dot(which, vec4(1.0)) + unpainted);
    which *= whole;
    unpainted *= whole;
    float painted = 1.0 - unpainted, mine = dot(which, own), quiet = 0.6 * lure.w * (1.0 - mine);

    vec2 cell = uv * 0.8;
    vec2 staggered = cell + vec2(0.0, 0.5 * floor(cell.x));
    vec2 in_spot = abs(fract(staggered) - 0.5);
    float wobble = wave(uv.y * 0.4);
    float marked = above(0.5, dot(patterns(cell, in_spot, wobble), which), 2.0 * pixel_m + 0.02) * near;
    vec4 paint = paints * which;
    vec3 colour = mix(paint.rgb, vec3(step(0.0, paint.a)), abs(paint.a) * marked);
    colour = mix(colour, vec3(dot(colour, vec3(0.27, 0.52, 0.09))), quiet);

    // The edge is a bead of liquid: dark on the side away from the light, and with a glint on the other.
    vec4 beside = texture2D(coverage, in_textures.xy + vec2(0.16, 0.16) * vec2(tint.a, lure.y)).bgra;
    float toward_light = 6.5 * (dot(beside, which) - most);
    colour *= 1.0 - 0.22 * near * (1.0 - above(0.56, most, 0.07));
    float glint = above(0.6, toward_light + 0.2 * wobble, 0.3) * max(1.0 - abs(most - 0.66) * 20.0, 0.0);
    float twinkle = zigzag(lure.x + dot(floor(staggered), vec2(0.37, 0.29))) - 0.8;
    twinkle -= 0.8 * (in_spot.x + in_spot.y) + 14.0 * in_spot.x * in_spot.y;
    float shine = near * max(0.75 * glint * painted, mine * clamp(twinkle * 30.0, 0.0, 1.0) * lure.z);

    // Paint is thin enough for a trace of the floor to show, which is what tells of speed and slope.
    vec3 coat = texture2D(p3d_Texture0, in_textures.zw).rgb;
    colour = colour * (0.79 + 0.23 * coat.r) + coat * tint.rgb * unpainted;
    gl_FragColor = shown(mix(lit(colour), vec3(1.0), shine), 1.0);
}
"""

# It multiplies the floor, and so shows through any paint.
INLAY = (
    """
uniform mat4 p3d_ViewProjectionMatrix;
varying vec3 colour;
void main() {
    // Sliding toward the eye wins the depth test without moving on the screen.
    gl_Position = p3d_ViewProjectionMatrix * vec4(world_point() + to_eye() * min(0.012, 0.8 / length(to_eye())), 1.0);
    colour = from_display(p3d_Color.rgb);
}
""",
    """
varying vec3 colour;
void main() { gl_FragColor = vec4(colour, 1.0); }
""",
)


def floor_source(palette: Palette) -> tuple[str, str]:
    return _FLOOR_VERTEX, with_paints(palette) + _FLOOR_FRAGMENT
