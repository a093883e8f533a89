"""Puts looks on a kart that has its driver in it."""

from collections.abc import Callable, Iterable

from panda3d.core import NodePath

from racer.sim.looks import LOOKS, LookSlot

_WHEELS = {"wheel_fl": 180.0, "wheel_rl": 180.0, "wheel_fr": 0.0, "wheel_rr": 0.0}  # each faces outward


def dress(model: NodePath, looks: Iterable[str], load: Callable[[str], NodePath]) -> None:
    """`load` gives a model in the kart's colour."""
    for name in looks:
        _FITTERS[LOOKS[name].slot](model, load(f"looks/{name}"))


def _fit_hat(model: NodePath, hat: NodePath) -> None:
    hat.reparent_to(_emptied(model.find("**/hat")))


def _fit_to_the_body(model: NodePath, look: NodePath) -> None:
    look.reparent_to(model.find("**/body"))


def _fit_wheels(model: NodePath, wheel: NodePath) -> None:
    for name, heading in _WHEELS.items():
        hub = model.find(f"**/{name}")
        bounds = hub.get_tight_bounds(hub)
        assert bounds
        low, high = bounds
        fitted = NodePath("fitted")
        wheel.copy_to(fitted).set_hpr_scale((heading, 0.0, 0.0), (high.x - low.x, high.z, high.z))
        fitted.flatten_light()  # the shaders take no account of a stretch
        fitted.reparent_to(_emptied(hub))


def _emptied(part: NodePath) -> NodePath:
    part.get_children().detach()
    return part


_FITTERS: dict[LookSlot, Callable[[NodePath, NodePath], None]] = {
    "hat": _fit_hat,
    "flag": _fit_to_the_body,
    "wings": _fit_to_the_body,
    "wheels": _fit_wheels,
}
