"""What karts can hit in an arena, as it is drawn: the sides of slabs, pillars, and the wall."""

import math
from dataclasses import replace
from itertools import pairwise

import numpy as np

from racer import geometry
from racer.geometry import Flags, Floats
from racer.track.arena.arena import SOLID, Arena, Post
from racer.track.arena.shapes import DECK_LEVEL, Slab
from racer.track.route import RIGHT
from racer.track.track import Barrier
from racer.view.arena.outlines import Rim, floors_under, raised, rim_of
from racer.view.arena.place.dressing import Dressing
from racer.view.colours import rgb
from racer.view.world.drawing.mesh import GLOW, UP, Mesh, alternating, band, between, joined, mesh_of, quads
from racer.view.world.land.noise import ease, mix
from racer.view.world.roadway import barriers
from racer.view.world.scenery.props import Copies, load_prop

DECK_THICKNESS_M = 0.7
_STONE_M = 1.5
_A_DROP_M = 0.25
_KERB = ((-0.42, 0.0), (-0.2, 0.2), (0.04, 0.0))  # out and up. It stands proud, to be seen from far off
_ARROW_MARGIN_M, _ARROW_LIFT_M = 0.7, 0.06
_COPING_M, _MERLON_M = 0.35, 0.6
_BURIED_M = 0.3
_FOOT_SHADE = 0.74
_FACING_M, _FACING_EVERY_M, _LOWEST_FACED_M = 4.0, 6.0, 2.6
_BEAM_EVERY_M, _BEAM_M = 4.0, 0.5
_PILLAR_STRETCH = (1.9, 3.2)  # the least and the most that a pillar's model is scaled upward
_JUMP, _JUMP_ARROW, _BULB = rgb("#ff6a1a"), rgb("#fffbe0"), rgb("#fff0b4")


def outer_wall(arena: Arena, dressing: Dressing) -> Mesh:
    rim = rim_of(arena.wall, _STONE_M * 1.4)
    foot = raised(rim.points, floors_under(arena, rim.out(-0.3), SOLID))
    # Where a slab meets it, it stands on the slab, and reaches down to the land.
    below = raised(rim.points, arena.terrain(*rim.points.T) - 1.0)
    back = [line + raised(rim.outward, 0.0) for line in (foot, below)]
    under = [band(below, foot, dressing.sides[0]), band(back[0], back[1], dressing.sides[0])]
    parts = [barriers.rails(Barrier(RIGHT, foot), dressing.theme)]
    parts += [it.only(np.ptp(it.points[it.triangles, 2], axis=1) > 1.6) for it in under]
    if dressing.battlements:
        top = max(up for rail in dressing.theme.rails for _, up in rail.profile)
        corners = between(foot + raised(rim.outward * 0.1, top), foot + raised(rim.outward * 0.9, top))[::2]
        parts.append(_boxes(corners, _MERLON_M, dressing.sides[0]))
    return joined(parts)


def pillars(arena: Arena, dressing: Dressing) -> list[Copies]:
    """Hubs are left to their set pieces."""
    return [_pillar(post, dressing) for post in arena.posts if not post.is_a_hub]


def slab_work(arena: Arena, slab: Slab, dressing: Dressing) -> Mesh:
    """All of a slab but its top. A striped kerb runs wherever there is a drop."""
    if slab.is_a_jump:
        dressing = replace(dressing, sides=(_JUMP, _JUMP_ARROW), edge=(_JUMP, _JUMP_ARROW), coping=_JUMP)
    rim = rim_of(slab.outline, _STONE_M)
    tops = slab.height_at(*rim.points.T)
    middle_tops = (tops[:-1] + tops[1:]) / 2
    drop_m = middle_tops - floors_under(arena, rim.middles(0.2), middle_tops + 1.0)
    drops = (drop_m > _A_DROP_M) & arena.wall.holds(*rim.middles(0.2).T)
    is_on_top = floors_under(arena, rim.middles(-0.2), middle_tops + 3.0) < middle_tops + 0.2
    kerb = [raised(rim.out(out), slab.height_at(*rim.out(out).T) + up) for out, up in _KERB]
    stripes, lip = alternating(dressing.edge, len(drops)), kerb[-1]
    parts = [band(*pair, stripes, drops & is_on_top, (0.5, 0.0)) for pair in pairwise(kerb)]
    parts.append(band(lip, lip - UP * _COPING_M, dressing.coping, drops))
    if slab.level == DECK_LEVEL:
        parts += _underside(slab, rim, drops, dressing)
    else:
        parts += [_courses(arena, rim, tops, dressing), *_facings(arena, slab, dressing)]
        teeth = drops & (np.arange(len(drops)) % 2 == 0) & (drop_m > 1.5) & dressing.battlements
        parts.append(band(lip - UP * _COPING_M, lip - UP * (_COPING_M + _MERLON_M), dressing.coping, teeth))
    return joined([*parts, _jump_arrows(slab)] if slab.is_a_jump else parts)


def _pillar(post: Post, dressing: Dressing) -> Copies:
    outline, radius = post.outline, post.outline.round
    name, stretch, tint = dressing.pillar, geometry.clamp(radius, *_PILLAR_STRETCH), dressing.theme.flags[0]
    if post.top < SOLID:
        name, stretch, tint = "pier", (post.top - post.foot - 0.1) / load_prop("pier").height, dressing.coping
    return Copies.of(
        name, np.array([[outline.x, outline.y, post.foot]]), (0, 1), (radius, radius, stretch), tint
    )


def _courses(arena: Arena, rim: Rim, tops: Floats, dressing: Dressing) -> Mesh:
    """Level rows of stones, cut off at the top and at the ground."""
    feet = np.minimum(arena.terrain(*rim.points.T) - _BURIED_M, tops)
    rows, step = [], dressing.course_m
    for row in range(math.floor(feet.min() / step), math.ceil(tops.max() / step)):
        upper, lower = (np.clip(level * step, feet, tops) for level in (row + 1, row))
        shades = [
            mix(_FOOT_SHADE, 1.0, ease(0.0, 2.5, heights - feet))[:, None] for heights in (upper, lower)
        ]
        stones = alternating(np.roll(dressing.sides, row * (step < 2.0), axis=0), len(feet) - 1)
        seen = np.maximum((upper - lower)[:-1], (upper - lower)[1:]) > 0.01
        colours = stones * between(shades[0], shades[1] * 0.95)
        rows.append(band(raised(rim.points, upper), raised(rim.points, lower), colours, seen))
    return joined(rows)


def _facings(arena: Arena, slab: Slab, dressing: Dressing) -> list[Mesh]:
    """On each straight side, wherever it is tall enough and nothing stands against it."""
    if dressing.facing is None or slab.grade:
        return []
    outline = slab.outline
    meshes: list[Mesh] = []
    forward, left = np.array([outline.cos, outline.sin]), np.array([-outline.sin, outline.cos])
    for way, along, out_m, half_m in (
        *((sign * forward, left, outline.half_length, outline.half_width) for sign in (1, -1)),
        *((sign * left, forward, outline.half_width, outline.half_length) for sign in (1, -1)),
    ):
        count = int(2 * (half_m - outline.round) // _FACING_EVERY_M)
        steps = (np.arange(count) - (count - 1) / 2) * _FACING_EVERY_M
        points = (outline.x, outline.y) + way * out_m + np.outer(steps, along)
        feet = [floors_under(arena, points + way * 0.3 + along * end, slab.high - 0.1) for end in (-2.0, 2.0)]
        fits = slab.high - np.maximum(*feet) > _LOWEST_FACED_M
        foot = np.maximum(*feet)[fits]
        sizes = np.minimum((slab.high - _COPING_M - foot) / _FACING_M, 1.1)[:, None]
        tints = np.take(dressing.terraces, np.arange(len(foot)) + len(meshes), axis=0, mode="wrap")
        meshes.append(Copies.of(dressing.facing, raised(points[fits], foot), -way, sizes, tints).merged())
    return meshes


def _underside(deck: Slab, rim: Rim, drops: Flags, dressing: Dressing) -> list[Mesh]:
    """A fascia, a ceiling with beams across it, and after dark a row of bulbs."""
    outline, ceiling = deck.outline, deck.high - DECK_THICKNESS_M
    foot, corners = raised(rim.points, ceiling), outline.corners()[::-1]
    fan = [(0, corner, corner + 1) for corner in range(1, len(corners) - 1)]
    parts = [
        band(raised(rim.points, deck.high), foot, alternating(dressing.sides, len(drops))),
        mesh_of(raised(corners, ceiling + 0.2), fan, np.multiply(dressing.decks.colour, 0.8), -UP),
    ]
    reach = outline.half_length - outline.round / 3
    along = np.linspace(-reach, reach, round(2 * reach / _BEAM_EVERY_M) + 2)[1:-1, None]
    bend = np.maximum(np.abs(along) + _BEAM_M - outline.half_length + outline.round, 0.0)
    across = outline.half_width - outline.round + np.sqrt(np.maximum(outline.round**2 - bend**2, 0.0)) - 0.1
    local = np.stack([along + np.array([-1, 1, 1, -1]) * _BEAM_M / 2, across * (-1, -1, 1, 1)], axis=-1)
    plan = local @ [(outline.cos, outline.sin), (-outline.sin, outline.cos)] + (outline.x, outline.y)
    beams = raised(plan, ceiling - 0.05)
    parts += [_boxes(beams, 0.25, dressing.coping), quads(beams[:, ::-1], dressing.coping)]
    if dressing.theme.air.lamplit:
        bulbs = raised(rim.middles(0.1)[drops][::2], ceiling)
        parts.append(Copies.of("lantern", bulbs, (0, 1), 0.2, _BULB).merged())
    return parts


def _boxes(bottoms: Floats, height: float, colour: tuple[float, float, float]) -> Mesh:
    """Each stands on a quad, whose corners are anticlockwise from above."""
    tops = bottoms + UP * height
    sides = np.stack([bottoms, np.roll(bottoms, -1, axis=1), np.roll(tops, -1, axis=1), tops], axis=2)
    return quads(np.vstack([tops, sides.reshape(-1, 4, 3)]), colour)


def _jump_arrows(jump: Slab) -> Mesh:
    """They stand proud of the paint, which shows between them."""
    outline, parts = jump.outline, []
    across = np.array([1.0, 0.0, -1.0]) * (outline.half_width - _ARROW_MARGIN_M)
    for tip in np.arange(outline.half_length - 0.6, 1.6 - outline.half_length, -1.8).tolist():
        along = tip - np.array([1.2, 0.0, 1.2])
        for back, depth, colour in ((0.0, 0.35, _JUMP_ARROW), (0.35, 0.65, _JUMP)):
            lines = []
            for behind in (back + depth, back):
                x = outline.x + (along - behind) * outline.cos - across * outline.sin
                y = outline.y + (along - behind) * outline.sin + across * outline.cos
                lines.append(np.column_stack([x, y, jump.height_at(x, y) + _ARROW_LIFT_M]))
            parts.append(band(lines[1], lines[0], colour, uvs=GLOW))
    return joined(parts)
