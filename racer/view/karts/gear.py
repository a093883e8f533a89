"""What comes and goes on a kart: flames, the items held and worn, the roller, goo and the rescue balloon."""

import math
from functools import cache, partial

import numpy as np
from panda3d.core import NodePath, TransparencyAttrib

from racer.sim import tuning
from racer.sim.items import ITEMS, roller
from racer.sim.items.item import Worn
from racer.sim.modes import MODES
from racer.view import style
from racer.view.colours import DRIFT_TIERS, PAINT, Colour, linear, rgb
from racer.view.karts.goo import Goo
from racer.view.karts.rig import Rig, load_painted
from racer.view.motion import KartMotion, pop_in
from racer.view.rendering.renderer import Renderer
from racer.view.rendering.shapes import lathe, make_glossy

_WORN: dict[str, Worn] = {name: item.worn for name, item in ITEMS.items() if item.worn}
_FLAME = rgb("#ff6a1a")
_FLAME_RADIANCE = 3.5
_FLAME_PROFILE = ((0.06, 0.0), (0.13, 0.12), (0.145, 0.26), (0.08, 0.6), (0.0, 1.0))
# Tipped from straight up to nearly straight back, and splayed so that the camera sees their length.
_FLAME_PITCH_DEGREES, _FLAME_SPLAY_DEGREES = 86.0, 9.0
_HELD_AT = (0.92, -0.55, 1.3)
_HELD_SIZE_M = 0.66
_WEARING_OFF_TICKS = tuning.ticks(1.5)
_GROW_TICKS = tuning.ticks(0.25)
_BALLOON_RADIUS_M, _BALLOON_HEIGHT_M = 0.85, 3.0

# A soap film: clear face on, and every colour toward the rim.
_SOAP_SHADER = (
    """
varying vec3 normal, eye;
varying float opacity;
void main() {
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    normal = world_normal();
    eye = to_eye();
    opacity = p3d_ColorScale.a;
}
""",
    """
varying vec3 normal, eye;
varying float opacity;
void main() {
    vec3 outward = normalize(normal), back = normalize(eye);
    float rim = 1.0 - abs(dot(outward, back));
    vec3 film = vec3(0.6, 0.72, 1.0) + vec3(0.4, -0.25, 0.0) * sin(rim * 6.0 - outward.z * 3.0);
    float glint = smoothstep(0.975, 0.985, dot(outward, normalize(back + vec3(0.4, 0.3, 1.2))));
    float alpha = min(0.12 + 1.3 * rim * rim + 0.6 * glint, 0.9);
    gl_FragColor = vec4(from_display(mix(film, vec3(1.0), glint)), alpha * opacity);
}
""",
)


def flame_colour(motion: KartMotion) -> Colour:
    if motion.surging:
        return PAINT[motion.kart.entrant.colour]
    return DRIFT_TIERS[motion.boost_tier - 1] if motion.boost_tier else _FLAME


class Gear:
    """All that its mode can have is made at the start and stashed, so nothing is loaded in mid-race."""

    def __init__(
        self, frame: NodePath, body: NodePath, rig: Rig, motion: KartMotion, renderer: Renderer
    ) -> None:
        self._motion = motion
        colour, items = motion.kart.entrant.colour, MODES[motion.state.setup.mode].items
        self._flames = [_make_flame(exhaust) for exhaust in rig.exhausts]
        for flame in self._flames:
            renderer.make_glow(flame, _FLAME_RADIANCE)
        # The film of an earlier version may show any other item, which is then made when it is needed.
        self._held = cache(partial(_make_held, frame, colour))
        self._worn = cache(partial(_make_worn, body, colour, renderer))
        self._roller = load_painted("items/roller", colour)
        self._roller.reparent_to(body)
        self._balloon = _make_balloon(body, PAINT[colour])
        self._goo = Goo(body)
        self._shown = [*self._flames, self._roller, self._balloon, self._goo.root]
        self._shown += [self._held(item.name) for item in items]
        self._shown += [self._worn(item.name) for item in items if item.worn]
        self._tints: tuple[object, ...] = ()

    def update(self, now: float, near: bool) -> bool:
        """Says whether anything has come, gone or changed its tint."""
        kart = self._motion.kart
        wanted: list[NodePath] = []
        tints: tuple[object, ...] = ()
        if kart.boosts and near:
            wanted += self._burn(now)
            tints += (flame_colour(self._motion),)
        if kart.item and not kart.roulette_ticks and near:
            last_use_as = ITEMS[kart.item].held.last_use_as
            held = self._held(last_use_as if last_use_as and kart.item_uses == 1 else kart.item)
            x, y, z = _HELD_AT
            held.set_pos_hpr(x, y, z + 0.06 * math.sin(now * 5.0), now * 110.0 % 360.0, held.get_p(), 0.0)
            wanted.append(held)
        for name, left in kart.worn.items():
            node, worn = self._worn(name), _WORN[name]
            size, quiver = _grown(left, worn.ticks), 0.03 * math.sin(now * 9.0)
            node.set_scale(size + quiver * size, size, size - quiver * size)
            flickering = left < _WEARING_OFF_TICKS and now * 4.0 % 1.0 < 0.5
            node.set_alpha_scale(worn.opacity * (0.45 if flickering else 1.0))
            wanted.append(node)
            tints += (flickering,)
        if kart.rolling:
            self._roller.set_scale(_grown(kart.boosts[tuning.Boost.ROLLER], roller.BOOST_TICKS))
            wanted.append(self._roller)
        if near and Goo.holds(kart):
            self._goo.update(now)
            tints += (kart.rival_colour,)
            wanted.append(self._goo.root)
        if kart.rescue_ticks:
            self._balloon.set_scale(pop_in(kart.rescue_ticks / _GROW_TICKS))
            wanted.append(self._balloon)

        if wanted == self._shown and tints == self._tints:
            return False
        for node in self._shown:
            node.stash()
        for node in wanted:
            node.unstash()
        self._shown, self._tints = wanted, tints
        self._goo.tint(kart.rival_colour)
        for flame in self._flames:
            flame.get_child(0).set_color_scale(*flame_colour(self._motion), 1.0)
        return True

    def _burn(self, now: float) -> list[NodePath]:
        motion = self._motion
        left = min(max(motion.kart.boosts.values()) / _GROW_TICKS, 1.0)
        size = (0.4 + 0.6 * left) * (1.0 + 0.5 * math.exp(-6.0 * (now - motion.boosted_at)))
        for phase, flame in enumerate(self._flames):
            flicker = math.sin(now * 53.0 + phase * 2.0) + math.sin(now * 31.0 + phase)
            flame.set_scale(size * (1.0 - 0.06 * flicker), size, size * (1.15 + 0.13 * flicker))
        return self._flames


def _grown(ticks_left: int, lifetime: int) -> float:
    return pop_in(min(lifetime - ticks_left, ticks_left * 2) / _GROW_TICKS)


def _make_flame(exhaust: NodePath) -> NodePath:
    """A coloured sheath, which is the first child, with a white core drawn over it."""
    flame = exhaust.attach_new_node("flame")
    flame.set_hpr(math.copysign(_FLAME_SPLAY_DEGREES, exhaust.get_x()), _FLAME_PITCH_DEGREES, 0.0)
    sheath = lathe(_FLAME_PROFILE, [(1, 1, 1, alpha) for alpha in (1.0, 0.95, 0.9, 0.8, 0.4)], sides=14)
    core = lathe(_FLAME_PROFILE, [(1, 1, heat, heat) for heat in (1.0, 1.0, 0.9, 0.55, 0.1)], sides=14)
    core.set_scale(0.62, 0.62, 0.7)
    sheath.reparent_to(flame)
    core.reparent_to(flame)
    flame.set_bin("fixed", 1)
    Renderer.make_unlit(flame, textured=False)
    flame.set_depth_write(False)
    return flame


def _make_held(parent: NodePath, colour: int, name: str) -> NodePath:
    item, model = ITEMS[name], load_painted(f"items/{name}", colour)
    bounds = model.get_tight_bounds()
    assert bounds is not None
    low, high = bounds
    scale = _HELD_SIZE_M / max(high - low) * item.held.scale
    model.set_scale(scale)
    model.set_two_sided(item.held.two_sided)
    model.set_pos(-(low + high) * scale / 2)
    holder = parent.attach_new_node("held")
    holder.set_pos_hpr(_HELD_AT, (0.0, item.held.tilt_degrees, 0.0))
    model.reparent_to(holder)
    return holder


def _make_worn(parent: NodePath, colour: int, renderer: Renderer, name: str) -> NodePath:
    worn, model = _WORN[name], load_painted(f"items/{name}", colour)
    model.reparent_to(parent)
    model.set_z(worn.height_m)
    model.set_transparency(TransparencyAttrib.M_alpha, 1)
    if worn.soapy:
        model.set_shader(renderer.shader(_SOAP_SHADER))
        model.set_depth_write(False)
        model.set_bin("fixed", 3)
        renderer.cast_no_shadow(model)
    return model


def _make_balloon(parent: NodePath, colour: Colour) -> NodePath:
    balloon = parent.attach_new_node("balloon")
    radius, middle = _BALLOON_RADIUS_M, _BALLOON_HEIGHT_M
    dome = [(radius * math.cos(a), middle + radius * math.sin(a)) for a in np.linspace(-0.7, math.pi / 2, 8)]
    knot = middle - radius * 1.25
    stripes = np.array([linear(colour), linear(colour), linear(style.CREAM), linear(style.CREAM)] * 5)
    lathe([(0.0, knot - 0.02), (0.12, knot), *dome], stripes[:, None], sides=20).reparent_to(balloon)
    for x, y in ((-0.55, -0.7), (0.55, -0.7), (-0.5, 0.6), (0.5, 0.6)):
        rope = lathe([(0.018, 0.0), (0.018, 1.0)], linear(style.CREAM), sides=4)
        rope.reparent_to(balloon)
        rope.set_pos(x, y, 0.5)
        rope.look_at(0.0, 0.0, middle)
        rope.set_p(rope, -90.0)
        rope.set_sz(math.dist((x, y, 0.5), (0.0, 0.0, middle)))
    make_glossy(balloon)
    balloon.flatten_strong()
    return balloon
