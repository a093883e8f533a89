"""The shader for wet paint. Each crew's has a pattern, and each view lights up the paint that is its own."""

from racer.view.colours import Colour, Palette, is_light
from racer.view.world.drawing.shaders import FRAGMENT, VERTEX, with_colours
from racer.view.world.roadway.drying import GLOSS

ROWS = 17  # of vertices in a ribbon
ARROW_SPACING_M = 4.5
_DARK_MARKS = 0.6  # darkening shows more than lightening does

# uv: metres right of the road's middle, and metres along. The normal points across the road.
# The colour holds the road's edges and the number of the row.
_VERTEX = (
    VERTEX
    + f"uniform vec2 painted_spans[{ROWS}];"
    + f"const float ARROW_SPACING = {ARROW_SPACING_M};"
    + """
uniform vec4 to_texture;  // scale, then shift
uniform vec4 own_colours;  // 1 for each that this view's kart gains from
uniform vec4 beckoning;  // metres that the arrows have run, their brightness, twinkling, and others' dullness
varying vec4 in_texture;  // the place, and the size of a metre
// What a pixel needs of the uniforms is handed on, since reading them there is slow without a GPU.
varying vec4 own, lure;
varying float sheen;
#ifdef LAVISH
    varying vec3 eye;
    varying vec2 rightward;
#endif
void main() {
    // Squeezed onto the painted part of the road, so that bare road costs no pixels.
    vec2 span = painted_spans[int(p3d_Color.b + 0.5)];
    float offset = clamp(p3d_MultiTexCoord0.x, span.x, span.y);
    offset = clamp(offset, p3d_Color.r, p3d_Color.g);
    vec3 point = world_point() + p3d_Normal * offset;
    place(point, vec3(0.0, 0.0, 1.0), 0.3);
    // Sliding toward the eye wins the depth test without moving on the screen.
    vec3 view = camera() - point;
    gl_Position = p3d_ViewProjectionMatrix * vec4(point + view * 0.012, 1.0);
    uv.x = offset;
    in_texture = vec4(uv * to_texture.xy + to_texture.zw, to_texture.xy);
    sheen = 1.0 - normalize(view).z;
    own = own_colours;
    lure = vec4((uv.y - beckoning.x) / ARROW_SPACING, beckoning.yzw);
#ifdef LAVISH
    eye = view;
    rightward = p3d_Normal.xy;
#endif
}
"""
)

_PATTERNS = """
uniform sampler2D coverage;  // a channel for each colour: how much of the neighbourhood it covers

// How much one colour's cover rises over a stride each way.
vec2 bead(vec2 at, vec2 stride, vec4 which) {
    vec2 across = vec2(stride.x, 0.0), along = vec2(0.0, stride.y);
    return vec2(
        dot((texture2D(coverage, at + across) - texture2D(coverage, at - across)).bgra, which),
        dot((texture2D(coverage, at + along) - texture2D(coverage, at - along)).bgra, which));
}

// For each colour: above a half within its marks.
vec4 patterns(vec2 cell, vec2 in_spot, float wobble) {
    vec2 in_check = vec2(zigzag(cell.x * 0.75), zigzag(cell.y * 0.6)) - 0.5;
    return vec4(
        0.8 - 3.4 * dot(in_spot, in_spot),                       // spots
        zigzag(cell.x + cell.y * 0.7) - 0.1,                     // stripes
        zigzag(cell.x * 1.6 + 0.3 * wobble) - 0.16,              // waves
        0.5 + 4.0 * in_check.x * in_check.y);                    // checks
}
"""

_FRAGMENT = """
varying vec4 in_texture;
varying vec4 own, lure;
varying float sheen;
#ifdef LAVISH
    varying vec2 rightward;
#endif

// They run in lanes narrower than a kart's trail, so that any stripe has some.
// Gives an arrow, and the shadow behind it that shows it up on a pale paint.
vec2 arrows(float softness) {
    float lane = uv.x * 0.72, from_middle = abs(fract(lane) - 0.5);
    float behind_tip = fract(0.5 * floor(lane) - lure.x - 0.8 * from_middle);
    float behind = above(0.25, behind_tip, softness);
    float shadow = behind * max(1.5 - 2.0 * behind_tip, 0.0);
    vec2 arrow = vec2(above(softness, behind_tip, softness) - behind, shadow);
    return mix(arrow * above(from_middle, 0.43, softness), vec2(0.15), min(softness * 1.5, 1.0));
}

void main() {
    vec2 wobble = vec2(wave(uv.y * 0.23 + uv.x * 0.19), wave(uv.x * 0.53 + uv.y * 0.11));
    vec2 at = in_texture.xy + wobble * vec2(0.002, 0.0056);
    vec4 cover = texture2D(coverage, at).bgra;
    float total = dot(cover, vec4(1.0));
    float most = max(max(cover.r, cover.g), max(cover.b, cover.a));
    vec4 which = clamp((cover - most) * 40.0 + 1.0, 0.0, 1.0);
    which /= dot(which, vec4(1.0));
    float mine = dot(which, own), quiet = lure.w * (1.0 - mine);
    float softness = fwidth(lure.x) + 0.01, near = clamp((0.97 - sheen) * 7.0, 0.0, 1.0);

    // The patterns are drawn out along the road, which is seen at a slant and at speed.
    vec2 cell = uv * vec2(1.1, 0.55);
    vec2 staggered = cell + vec2(0.0, 0.5 * floor(cell.x));
    vec2 in_spot = abs(fract(staggered) - 0.5);
    vec4 paint = paints * which;
    float pattern = dot(patterns(cell, in_spot, wobble.x), which);
    float marked = above(0.5, pattern, 5.0 * softness) * min(near * 2.0, 1.0);
    vec3 colour = mix(paint.rgb, vec3(step(0.0, paint.a)), abs(paint.a) * marked * (1.0 - 0.35 * mine));
    colour = mix(colour, vec3(dot(colour, vec3(0.27, 0.52, 0.09))), quiet);

    // The edge is a bead of liquid, which is dark at its foot.
    colour *= 0.8 + 0.2 * above(0.53, most, 0.08);
#ifdef LAVISH
    float wet = wetness_at(at, uv);
    vec2 slope = ripples(uv);
    colour = cured(colour, slope, wet);
    vec2 rise = bead(at, vec2(0.25, 0.5) * in_texture.zw, which) * vec2(0.9, 0.45);
    slope += rise * (1.0 - smoothstep(0.5, 0.85, most));
    float white = 0.0;
#else
    // It glints on one side. The screen's own slope tells which, for much less than a second look-up.
    vec2 rise = vec2(dFdx(most), dFdy(most));
    float toward_light = (rise.x - 0.3 * rise.y) / (abs(rise.x) + abs(rise.y) + 1e-5);
    float glint = above(0.4, toward_light + 0.4 * wobble.x, 0.5) * max(1.0 - abs(most - 0.61) * 24.0, 0.0);
    float white = near * glint * (0.8 - 1.6 * quiet) + 0.1 * sheen * sheen * (1.0 - mine);
#endif

    // One's own paint shines by its own light, in shadow and at dusk too.
    vec2 arrow = arrows(softness) * above(0.55, most, 0.04) * mine * lure.y;
    colour *= 1.0 - arrow.y * vec3(0.12, 0.36, 0.3);
    float twinkle = zigzag(lure.x * 0.5 + dot(floor(staggered), vec2(0.37, 0.29))) - 0.78;
    twinkle -= 0.7 * (in_spot.x + in_spot.y) + 14.0 * in_spot.x * in_spot.y;
    float shine = max(arrow.x, mine * clamp(twinkle * 30.0, 0.0, 1.0) * lure.z * near);
    colour = mix(mix(lit(colour), colour, mine), vec3(1.0), max(white, shine));
    float alpha = above(0.43, total, fwidth(total) + 0.01);
#ifdef LAVISH
    vec2 in_plan = slope.x * rightward + slope.y * vec2(-rightward.y, rightward.x);
    gl_FragColor = shown(glossed(colour, in_plan, wet * (1.0 - 0.6 * quiet)), alpha);
#else
    gl_FragColor = shown(colour, alpha);
#endif
}
"""


def source(palette: Palette, fog: Colour) -> tuple[str, str]:
    return with_colours((_VERTEX, with_paints(palette) + _FRAGMENT), {"fog_colour": fog})


def with_paints(palette: Palette) -> str:
    """The start of a fragment shader, with the `paints` and their `patterns`.

    Each paint's fourth number is how much lighter its pattern is, or below zero how much darker.
    """
    paints = tuple(
        value
        for paint in palette.paints
        for value in (*paint, palette.pattern_strength * (-_DARK_MARKS if is_light(paint) else 1.0))
    )
    return f"{FRAGMENT}const mat4 paints = mat4{paints};{_PATTERNS}{GLOSS}"
