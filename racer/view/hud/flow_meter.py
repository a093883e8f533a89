"""The flow meter: a strip of road that fills with the kart's own paint, and leads to the bolt of a surge."""

from panda3d.core import NodePath

from racer.sim import tuning
from racer.view import style, symbols
from racer.view.colours import PAINT, Colour, is_light, mixed, rgb
from racer.view.crews import crew_badge, make_crew_badge
from racer.view.motion import KartMotion, smoothstep, wobble

FLOW_METER_HEIGHT = 0.125  # of the badge, which is its tallest part
_STEP_WIDTH, _BAR_HEIGHT, _RIM, _EDGE = 0.15, 0.064, 0.01, 0.011
_LENGTH = _STEP_WIDTH * tuning.FLOW_STEPS
_LEFT = -_LENGTH / 2
_BADGE_X, _BOLT_X = _LEFT - 0.05, -_LEFT + 0.07
_BOLT, _FUSE_HEIGHT = 0.1, 0.02
_ROAD, _UNLIT = rgb("#e4d9c6"), rgb("#8576bd")
_GOO_DARKNESS = 0.25
_GOBS = ((0.2, 0.034), (0.43, 0.05), (0.58, 0.028), (0.72, 0.042), (0.9, 0.032))  # (how far along, length)
_GRID_GROWTH, _SETTLING_SECONDS = 0.4, 0.5


class FlowMeter:
    def __init__(self, bottom: NodePath) -> None:
        self._node = bottom.attach_new_node("flow")
        span, middle = _BOLT_X - _BADGE_X, ((_BOLT_X + _BADGE_X) / 2, 0.0)
        track = self._node.attach_new_node("track")
        # The pale edge sets it off from a road that is often of the same colour.
        style.make_panel(track, span, _BAR_HEIGHT + 2 * _RIM + _EDGE, middle, style.CREAM, radius=0.004)
        for x, diameter in ((_BADGE_X, FLOW_METER_HEIGHT), (_BOLT_X, _BOLT + _RIM)):
            style.make_disc(track, diameter + _EDGE, (x, 0.0), style.CREAM)
        style.make_panel(track, span, _BAR_HEIGHT + 2 * _RIM, middle, radius=0.004)
        style.make_panel(track, span, _BAR_HEIGHT, middle, _ROAD, radius=0.004)
        track.flatten_strong()

        self._goo = _make_goo(self._node)
        self._paint = self._node.attach_new_node("paint")
        self._fill = _make_bar(self._paint, _BAR_HEIGHT, style.WHITE)
        self._tip = symbols.make_shape(self._paint, symbols.ARROWHEAD, _BAR_HEIGHT)
        notches = self._node.attach_new_node("notches")
        for step in range(1, tuning.FLOW_STEPS):
            at = (_LEFT + step * _STEP_WIDTH, 0.0)
            symbols.make_shape(notches, symbols.CHEVRON, _BAR_HEIGHT + _RIM, at, style.INK)
        notches.flatten_strong()
        self._fuse = self._node.attach_new_node("fuse")
        _make_bar(self._fuse, _FUSE_HEIGHT + _RIM, style.INK)
        self._burning = _make_bar(self._fuse, _FUSE_HEIGHT, style.WHITE)

        self._surge = self._node.attach_new_node("surge")
        self._surge.set_x(_BOLT_X)
        style.make_disc(self._surge, _BOLT + _RIM)
        self._socket = style.make_disc(self._surge, _BOLT - _RIM)
        self._bolt = symbols.make_shape(self._surge, symbols.BOLT, _BOLT * 0.74)
        self._crew = self._node.attach_new_node("crew")
        self._crew.set_x(_BADGE_X)
        style.make_disc(self._crew, FLOW_METER_HEIGHT)
        self._badge = make_crew_badge(self._crew, 0, FLOW_METER_HEIGHT - 2 * _RIM)
        self._tints: tuple[object, ...] = ()
        self._levels: tuple[float, ...] = ()

    def update(self, motion: KartMotion, now: float) -> None:
        kart = motion.kart
        charge, ready = kart.surge_ticks / tuning.SURGE_CHARGE_TICKS, kart.flow_step == tuning.FLOW_STEPS
        if (tints := (kart.entrant.colour, kart.rival_colour, ready, motion.surging)) != self._tints:
            self._tints = tints
            self._tint(*tints)
        if (levels := (kart.flow, charge)) != self._levels:
            self._levels = levels
            self._fill_to(*levels)
        style.show_if(self._goo, kart.is_sticking)

        # It is larger on the grid, where a player learns their colour.
        size = 1.0 + _GRID_GROWTH * (1.0 - smoothstep(now / _SETTLING_SECONDS))
        height, shake = size * FLOW_METER_HEIGHT / 2 - 0.02, 4.0 * wobble(now - motion.flow_fell_at, 4.0, 6.0)
        self._node.set_pos_hpr_scale(0.0, 0.0, height, 0.0, 0.0, shake, size, size, size)
        style.scale_to(self._crew, 1.0 + 0.45 * wobble(now - motion.flow_rose_at, 2.5, 7.0))
        burst = 0.25 + 0.4 * wobble(now - motion.boosted_at, 2.5, 6.0) if motion.surging else 0.25 * charge**2
        style.scale_to(self._surge, 1.0 + burst)

    def _fill_to(self, flow: float, charge: float) -> None:
        style.show_if(self._paint, flow)
        self._fill.set_sx(max(flow, 0.001))
        self._tip.set_x(_LEFT + _LENGTH * flow)
        style.show_if(self._fuse, charge)
        for bar in self._fuse.get_children():
            bar.set_sx(max(charge, 0.001) * (_BOLT_X - _BOLT / 2 - _LEFT) / _LENGTH)

    def _tint(self, colour: int, rival_colour: int, ready: bool, surging: bool) -> None:
        self._badge.set_texture(crew_badge(colour))
        self._goo.set_color_scale(*mixed(PAINT[rival_colour], style.INK, _GOO_DARKNESS), 1.0)
        self._paint.set_color_scale(*PAINT[colour], 1.0)
        # The charge is kept while flow is low, but lit then it would be taken for flow.
        lit = style.WHITE if is_light(PAINT[colour]) else style.GOLD
        self._burning.set_color_scale(*(lit if ready else _UNLIT), 1.0)
        self._fuse.set_sz(1.0 if ready else 0.45)
        self._fuse.set_z(0.0 if ready else -0.4 * _BAR_HEIGHT)
        self._socket.set_color_scale(*(style.GOLD if surging else style.SLATE), 1.0)
        self._bolt.set_color_scale(*(style.INK if surging else style.GOLD if ready else _UNLIT), 1.0)


def _make_goo(parent: NodePath) -> NodePath:
    """It hangs from the top of the road, so that it is not taken for flow."""
    goo, top, width = parent.attach_new_node("goo"), _BAR_HEIGHT / 2, 0.03
    style.make_panel(goo, _LENGTH, 0.016, (0.0, top - 0.008), style.WHITE, radius=0.004)
    for share, length in _GOBS:
        at = (_LEFT + share * _LENGTH, top - length / 2)
        style.make_panel(goo, width, length, at, style.WHITE, radius=width / 2 - 0.002)
    goo.flatten_strong()
    return goo


def _make_bar(parent: NodePath, height: float, colour: Colour) -> NodePath:
    """As long as the meter, and scaled from its left end."""
    bar = parent.attach_new_node("bar")
    bar.set_x(_LEFT)
    style.make_panel(bar, _LENGTH, height, (_LENGTH / 2, 0.0), colour, radius=0.004)
    return bar
