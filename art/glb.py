"""Writes shapes as binary glTF: named nodes, one primitive each, vertex colours and a white material."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pygltflib as gltf

from art.mesh import Array, Shape, Vector

_COMPONENTS = {"float32": gltf.FLOAT, "uint16": gltf.UNSIGNED_SHORT, "uint32": gltf.UNSIGNED_INT}


@dataclass(frozen=True)
class Node:
    """A named part. Its shape is in the model's coordinates; `origin` is where it pivots."""

    name: str
    shape: Shape | None = None
    origin: Vector = (0, 0, 0)
    roughness: float = 0.35
    pitch: float = 0  # degrees that its own axes are turned about X


def _y_up(vectors: Array) -> Array:
    """glTF is Y-up, and Panda3D turns it back on loading."""
    return vectors[..., [0, 2, 1]] * (1, 1, -1) + 0.0


def _add_array(model: gltf.GLTF2, values: np.ndarray, target: int) -> int:
    blob = model.binary_blob() or b""
    model.set_binary_blob(blob + values.tobytes())  # saving aligns each view
    accessor = gltf.Accessor(
        bufferView=len(model.bufferViews),
        componentType=_COMPONENTS[values.dtype.name],
        count=len(values),
        type=gltf.SCALAR,
    )
    if values.ndim == 2:
        accessor.type, accessor.min, accessor.max = gltf.VEC3, values.min(0).tolist(), values.max(0).tolist()
    model.bufferViews.append(
        gltf.BufferView(buffer=0, byteOffset=len(blob), byteLength=values.nbytes, target=target)
    )
    model.accessors.append(accessor)
    return len(model.accessors) - 1


def _add_material(model: gltf.GLTF2, roughness: float) -> int:
    surface = gltf.PbrMetallicRoughness(metallicFactor=0, roughnessFactor=roughness)
    material = gltf.Material(name=f"toy_{roughness}", pbrMetallicRoughness=surface)
    if material not in model.materials:
        model.materials.append(material)
    return model.materials.index(material)


def _add_mesh(model: gltf.GLTF2, name: str, shape: Shape, roughness: float) -> int:
    columns = [_y_up(shape.points), _y_up(shape.normals), shape.colours.clip(0, 1)]
    corners = np.concatenate(columns, axis=2).reshape(-1, 9).round(4) + 0.0
    vertices, indices = np.unique(corners, axis=0, return_inverse=True)
    points, normals, colours = (
        _add_array(model, values.astype("<f4"), gltf.ARRAY_BUFFER) for values in np.hsplit(vertices, 3)
    )
    indices = indices.ravel().astype("<u2" if len(vertices) < 0xFFFF else "<u4")
    primitive = gltf.Primitive(
        attributes=gltf.Attributes(POSITION=points, NORMAL=normals, COLOR_0=colours),
        indices=_add_array(model, indices, gltf.ELEMENT_ARRAY_BUFFER),
        material=_add_material(model, roughness),
    )
    model.meshes.append(gltf.Mesh(name=f"{name}_mesh", primitives=[primitive]))
    return len(model.meshes) - 1


def _add_node(model: gltf.GLTF2, node: Node) -> None:
    origin = np.asarray(node.origin, dtype=float)
    entry = gltf.Node(name=node.name, translation=_y_up(origin).round(5).tolist())
    if node.pitch:
        half = np.radians(node.pitch) / 2
        entry.rotation = [round(float(np.sin(half)), 7), 0, 0, round(float(np.cos(half)), 7)]
    if node.shape:
        local = node.shape.moved(*-origin).turned(x=-node.pitch)
        entry.mesh = _add_mesh(model, node.name, local, node.roughness)
    model.nodes.append(entry)


def write_glb(path: Path, nodes: Sequence[Node]) -> None:
    model = gltf.GLTF2(scene=0, scenes=[gltf.Scene(nodes=list(range(len(nodes))))], buffers=[gltf.Buffer()])
    for node in nodes:
        _add_node(model, node)
    path.parent.mkdir(parents=True, exist_ok=True)
    model.save_binary(path)
