"""Loads the .glb files in models/."""

from functools import cache

from gltf._converter import Converter
from gltf.parseutils import parse_gltf_file
from panda3d.core import Filename, Geom, NodePath, PandaNode

from racer.causes import Cause
from racer.files import InputError, install_folder


class _Converter(Converter):  # type: ignore[misc]
    def calculate_tangents(self, geom: Geom) -> None:
        """They are only for normal maps, which nothing here has, and take most of the time."""


def load_model(name: str) -> NodePath:
    """A fresh copy of a model such as "karts/light", with no parent. Copies share their vertices."""
    return NodePath(_original(name).copy_subgraph())


@cache
def _original(name: str) -> PandaNode:
    return read_model(name)


def read_model(name: str) -> PandaNode:
    """From its file, and not kept: for a caller that keeps the model in a form of its own."""
    path = install_folder() / "models" / f"{name}.glb"
    if not path.is_file():
        raise InputError(path, Cause("this model is missing"))
    # Panda3D's own loader cannot read .glb in a frozen build.
    file = Filename.from_os_specific(str(path))
    converter = _Converter(file)
    converter.update(parse_gltf_file(file))
    root: PandaNode = converter.active_scene.node()
    return root
