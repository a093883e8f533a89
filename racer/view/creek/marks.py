"""What tells the karts apart on a shared screen, and what the water does round them."""

from panda3d.core import ColorWriteAttrib, DepthTestAttrib, NodePath, Point3, Vec3

from racer.language import tr
from racer.sim.kart import KartState
from racer.sim.modes.creek.creek_tuning import CATCH_REACH, DRIFT_REACH
from racer.sim.modes.creek.state import creek_of, run_of
from racer.sim.state import RaceState
from racer.view import style
from racer.view.circuit.name_tags import player_tag
from racer.view.colours import PAINT, Colour, mixed
from racer.view.effects.particles import ParticleKind
from racer.view.effects.spray import STILL, Spray
from racer.view.effects.sprites import Sprite
from racer.view.karts.kart_view import KartView
from racer.view.motion import KartMotion, wobble
from racer.view.rendering import draw_order
from racer.view.rendering.renderer import Renderer
from racer.view.rendering.shapes import lathe, lay_on_road

FOAM = (0.93, 0.99, 1.0)
_WAKE = ParticleKind(Sprite.PUFF, 0.8, (0.5, 1.1), alpha=0.45, drag=1.6, spin=1.0)
_DROP = ParticleKind(Sprite.DROP, 0.5, (0.34, 0.16), gravity=22.0, stretch=0.6)
_WAVE = ParticleKind(Sprite.PUFF, 0.35, (0.7, 1.4), alpha=0.75, gravity=6.0, spin=3.0)
_MIST = ParticleKind(Sprite.PUFF, 0.9, (0.8, 2.0), alpha=0.55, gravity=2.0, drag=1.5, spin=1.5)
_WHEELS = (Point3(-0.9, 0.3, 0.45), Point3(0.9, 0.3, 0.45))  # high enough that the water cuts no puff in half
_TAG_BELOW_M = 2.1  # on the screen, where it hides nothing that the kart is driving at
_TAG_BEFORE_HOLE_M = 0.05
_TAG_PALENESS = 0.65  # or a blue or a green one is lost on the water
_RING_LIFT_M = 0.05


def ring(radius: float, width: float, colour: Colour, alpha: float) -> NodePath:
    """Lying on the water."""
    fade = ((0.06, 0.0), (0.0, alpha), (-width, alpha), (-width - 0.06, 0.15 * alpha), (-radius, 0.0))
    node = lathe([(radius + out, _RING_LIFT_M) for out, _ in fade], [(*colour, a) for _, a in fade], sides=20)
    lay_on_road(node)
    return node


def tag_of(kart: KartState, players: list[int]) -> str:
    """What a player is called on screen. A rival has no tag."""
    if kart.id not in players:
        return ""
    return player_tag(players.index(kart.id)) if len(players) > 1 else tr("YOU")


def _make_tag(scene: NodePath, words: str, colour: Colour) -> NodePath:
    """Over the water, rocks and foam, but behind any kart."""
    tag = scene.attach_new_node("tag")
    face = tag.attach_new_node("facing the camera")
    face.set_billboard_point_eye()
    Renderer.make_unlit(face)
    text = style.make_text(face, words, 0.9, (0.0, -_TAG_BELOW_M), colour=colour, align=style.CENTRE).node
    # It lies below the water, so this first cuts a hole in the scenery's depth, which only karts then fill.
    hole = text.copy_to(face)
    hole.set_bin(draw_order.UNDER_KARTS, 0)
    hole.set_attrib(DepthTestAttrib.make(DepthTestAttrib.M_always))
    hole.set_attrib(ColorWriteAttrib.make(ColorWriteAttrib.C_off))
    text.set_bin("unsorted", 0)
    text.set_depth_write(False)
    text.set_y(-_TAG_BEFORE_HOLE_M)
    return tag


class KartMarks:
    def __init__(self, scene: NodePath, view: KartView, tag: str, state: RaceState, spray: Spray) -> None:
        self._scene, self._view, self._run, self._spray = scene, view, run_of(state), spray
        self._creek = creek_of(state)
        colour = PAINT[view.motion.kart.entrant.colour]
        self._ring = ring(CATCH_REACH, 0.3, colour, 0.95)
        self._ring.reparent_to(scene)
        self._tag = _make_tag(scene, tag, mixed(colour, style.WHITE, _TAG_PALENESS))

    def update(self, now: float, is_tagged: bool) -> None:
        """The tag is made for the shared camera, and suits no other."""
        style.show_if(self._tag, is_tagged)
        motion, kart = self._view.motion, self._view.motion.kart
        self._ring.set_pos(motion.position - Vec3(0.0, 0.0, motion.height or 0.0))
        reach = DRIFT_REACH if kart.drift.side else CATCH_REACH
        self._ring.set_scale(reach / CATCH_REACH + 0.25 * wobble(now - motion.cheered_at, 3.0, 8.0))
        self._tag.set_pos(motion.position)
        if kart.grounded:
            self._make_a_wake(motion)
        if shove := self._run.shoves[kart.id]:
            section = self._creek.section(kart.place)
            way = Vec3(section.forward_x, section.forward_y, 0.0) * (1.0 if shove > 0.0 else -1.0)
            carried = way * (self._run.pace if shove > 0.0 else -self._run.pace)
            thrown = Vec3(0.0, 0.0, 2.0)
            for step in range(-3, 4):
                crest = motion.position + way * (0.12 * step * step - 2.3) + way.cross(Vec3.up()) * 0.9 * step
                self._spray.stream(
                    _WAVE, FOAM, 20 * abs(shove), crest + Vec3(0, 0, 0.4), carried, 1.0, thrown, 1.5
                )

    def _make_a_wake(self, motion: KartMotion) -> None:
        kart, stream = motion.kart, self._spray.stream
        to_world, velocity = self._view.body.get_mat(self._scene), Vec3(kart.vx, kart.vy, 0.0)
        speed = abs(kart.speed)
        for wheel in _WHEELS:
            at, outward = to_world.xform_point(wheel), to_world.xform_vec(Vec3(wheel.x, 0.0, 0.0))
            stream(_WAKE, FOAM, 3.0 * speed, at, velocity, 0.1, outward * 3.6, 0.4)
            sliding = 2.2 if kart.drift.side * wheel.x < 0 else 1.0
            thrown = outward * 3.0 * sliding + Vec3(0.0, 0.0, 2.0 + 0.25 * speed)
            stream(_DROP, FOAM, 1.5 * speed * sliding, at, velocity, 0.6, thrown, 1.8)


def mist_the_falls(state: RaceState, spray: Spray) -> None:
    run, creek = run_of(state), creek_of(state)
    for piece in creek.pieces:
        for fall in piece.falls:
            if run.back - 5.0 < fall.along < run.front + 25.0:
                offset = (2.0 * spray.random() - 1.0) * creek.half_width_at(fall.along)
                foot = Point3(*creek.lap.point(fall.along + 2.0, offset))
                spray.stream(_MIST, FOAM, 16 * fall.drop_m, foot, STILL, 0.0, Vec3(0.0, 0.0, 3.5), 2.5)
