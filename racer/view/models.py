"""Loads the .glb files in models/."""

from functools import cache

import gltf
from panda3d.core import Filename, NodePath, PandaNode

from racer.files import InputError, install_folder


def load_model(name: str) -> NodePath:
    """A fresh copy of a model such as "karts/light", with no parent. Copies share their vertices."""
    return NodePath(_original(name).copy_subgraph())


@cache
def _original(name: str) -> PandaNode:
    path = install_folder() / "models" / f"{name}.glb"
    if not path.is_file():
        raise InputError(path, "this model is missing")
    # Panda3D's own loader cannot read .glb in a frozen build.
    root: PandaNode = gltf.load_model(Filename.from_os_specific(str(path)))
    return root
