"""Each crew's camp: a ring on the floor, and its badge between two flags over the nearest wall."""

import math

import numpy as np
from panda3d.core import NodePath

from racer.sim.chance import Chance
from racer.sim.grounds.arena import arena_of
from racer.sim.modes.battle.battle import CAMP_LOTS, draw_camps
from racer.sim.state import RaceState
from racer.track.arena.arena import Arena
from racer.track.arena.building import CAMP_RADIUS_M
from racer.track.arena.design import Placed
from racer.track.arena.shapes import Outline
from racer.view.arena.outlines import floors_under, raised, rim_of
from racer.view.arena.place.layout import LAMPS_M
from racer.view.colours import PAINT
from racer.view.crews import make_crew_badge
from racer.view.rendering.renderer import Renderer
from racer.view.world.drawing import shaders
from racer.view.world.drawing.mesh import GLOW, Mesh, alternating, band, columns, joined
from racer.view.world.scenery.props import Copies

_RING_M, _RING_LIFT_M = 0.3, 0.08
_BADGE_M, _BADGE_UP_M, _FLAGS_APART_M, _FLAG_SCALE = 4.6, 9.4, 3.4, 1.9


def pitch_camps(parent: NodePath, state: RaceState, renderer: Renderer) -> NodePath:
    root, arena = parent.attach_new_node("camps"), arena_of(state)
    meshes = []
    for colour, camp in draw_camps(arena, state.setup.roster, Chance(state.setup.seed, CAMP_LOTS)).items():
        beyond_m, out_x, out_y = arena.wall.beyond(camp.x, camp.y)
        outward = np.array([out_x, out_y])
        at_the_wall = (camp.x, camp.y) + outward * -beyond_m
        foot = np.append(at_the_wall + outward * (LAMPS_M + 0.6), arena.terrain(*at_the_wall))
        aside = np.outer((-1, 1), (out_y, -out_x, 0.0)) * _FLAGS_APART_M
        scales = np.array([(-1, 1, 1), (1, 1, 1)]) * _FLAG_SCALE
        flags = Copies.of("flagpole", foot + aside, outward, scales, PAINT[colour]).merged()
        flags.uvs[:, 0] = 0.6
        post = columns(foot[None] + (0.0, 0.0, _BADGE_UP_M), foot[None, 2], 0.2, 1.0)
        meshes += [flags, post, _ring(arena, camp, colour)]

        board = root.attach_new_node("badge")
        board.set_pos(*(foot + np.append(outward * -0.3, _BADGE_UP_M)))
        board.set_h(math.degrees(math.atan2(-out_x, out_y)))
        make_crew_badge(board, colour, _BADGE_M)
        Renderer.make_unlit(board)
    poles = root.attach_new_node(joined(meshes).node("flags and rings"))
    poles.set_shader(renderer.shader(shaders.SCENERY))
    Renderer.cast_no_shadow(poles)
    return root


def _ring(arena: Arena, camp: Placed, colour: int) -> Mesh:
    """Dashed with white, so that it is not taken for paint."""
    rim, floor = rim_of(Outline.circle(camp, CAMP_RADIUS_M), 0.8), arena.top_at(camp.x, camp.y)[1]
    lines = [
        raised(it, floors_under(arena, it, floor + 1.0) + _RING_LIFT_M)
        for it in (rim.out(-_RING_M), rim.points)
    ]
    is_level = np.abs(np.diff(lines[1][:, 2])) + np.abs(lines[0] - lines[1])[1:, 2] < 0.7
    return band(
        lines[0], lines[1], alternating((PAINT[colour], (1.0, 1.0, 1.0)), len(is_level)), is_level, GLOW
    )
