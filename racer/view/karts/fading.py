"""A kart as one view sees it: solid, or faded where it would hide the kart that the view follows."""

from panda3d.core import ColorWriteAttrib, DepthTestAttrib, NodePath, Point3, TransparencyAttrib

from racer.geometry import lerp
from racer.view.cameras.split_screen import only_in
from racer.view.motion import KartMotion, smoothstep
from racer.view.rendering.renderer import Renderer

_FADED_ALPHA = 0.3
_FADED_DRAW_ORDER = 10
_SURE_OF_ITS_AIM_M = 2.0  # a camera any closer to its kart may be looking past it
_LONGEST_SHADOW_M = 6.0

Sightline = tuple[Point3, KartMotion | None]  # a camera and the kart that it chases, if it does


class Fading:
    def __init__(self, parent: NodePath, view: int, kart: NodePath, shadow: NodePath) -> None:
        self.opacity = 1.0
        self._root = only_in(view, parent)
        shadow.instance_to(self._root)
        self._kart = self._root.attach_new_node("kart")
        kart.instance_to(self._kart)
        # Drawn just before a faded kart, this leaves only its nearest surface to be seen.
        self._depth_pass = self._root.attach_new_node("depth only")
        self._depth_pass.set_attrib(ColorWriteAttrib.make(ColorWriteAttrib.C_off))
        self._depth_pass.set_bin("fixed", _FADED_DRAW_ORDER)
        Renderer.cast_no_shadow(self._depth_pass)
        kart.instance_to(self._depth_pass)
        self._depth_pass.stash()
        self._kart.set_attrib(DepthTestAttrib.make(DepthTestAttrib.M_less_equal))

    def set_opacity(self, opacity: float) -> None:
        if opacity == self.opacity:
            return
        self.opacity = opacity
        self._root.set_alpha_scale(opacity)
        if opacity < 1.0:
            self._kart.set_transparency(TransparencyAttrib.M_alpha)
            self._kart.set_bin("fixed", _FADED_DRAW_ORDER + 1)
            self._depth_pass.unstash()
        else:
            self._kart.clear_transparency()
            self._kart.clear_bin()
            self._depth_pass.stash()
        if opacity:
            self._root.unstash()
        else:
            self._root.stash()


def is_well_behind(sightline: Sightline, place: Point3) -> bool:
    """Too far behind the camera for a kart there, or its shadow, to show."""
    eye, followed = sightline
    if followed is None:
        return False
    view = (followed.position - eye).xy
    reach = view.length()
    return reach > _SURE_OF_ITS_AIM_M and (place - eye).xy.dot(view) < -_LONGEST_SHADOW_M * reach


def opacity_along(sightline: Sightline, motion: KartMotion) -> float:
    """A rival fades between a camera and its kart, and vanishes right at the lens."""
    eye, followed = sightline
    if followed is motion:
        return 1.0
    if followed is None:
        return round(smoothstep((motion.position - eye).length() - 1.0), 2)
    view, here = (followed.position - eye).xy, (motion.position - eye).xy
    reach = max(view.length(), 0.1)
    short_of_it = reach - here.dot(view) / reach
    beside = abs(here.x * view.y - here.y * view.x) / reach
    blocking = smoothstep(short_of_it - 1.2) * smoothstep((2.0 - beside) / 0.7)
    # Rounded, so that Panda3D sees the same few render states again and again.
    return round(lerp(1.0, _FADED_ALPHA, blocking) * smoothstep((here.length() - 1.6) / 1.4), 2)
