"""A kart as one view sees it: solid, or faded where it would hide the kart that the view follows."""

from panda3d.core import ColorWriteAttrib, DepthTestAttrib, NodePath, TransparencyAttrib

from racer.view.cameras.split_screen import only_in
from racer.view.rendering.renderer import Renderer

_FADED_DRAW_ORDER = 10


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
