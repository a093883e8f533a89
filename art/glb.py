"""Writes shapes as binary glTF: named nodes, one primitive each, vertex colours and a white material."""

import json
import struct
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from art.mesh import Array, Shape, Vector

FLOAT, UNSIGNED_SHORT, UNSIGNED_INT = 5126, 5123, 5125
VERTEX_BUFFER, INDEX_BUFFER = 34962, 34963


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


class _Document:
    def __init__(self) -> None:
        self.binary = bytearray()
        self.tables: dict[str, list[dict[str, Any]]] = {}

    def add(self, table: str, entry: dict[str, Any]) -> int:
        entries = self.tables.setdefault(table, [])
        if entry not in entries:
            entries.append(entry)
        return entries.index(entry)

    def add_array(self, values: np.ndarray, component: int, target: int) -> int:
        view = {"buffer": 0, "byteOffset": len(self.binary), "byteLength": values.nbytes, "target": target}
        self.binary += values.tobytes() + bytes(-values.nbytes % 4)
        accessor = {"bufferView": self.add("bufferViews", view), "componentType": component, "type": "SCALAR"}
        if values.ndim == 2:
            accessor |= {"type": "VEC3", "min": values.min(0).tolist(), "max": values.max(0).tolist()}
        return self.add("accessors", accessor | {"count": len(values)})

    def add_mesh(self, name: str, shape: Shape, roughness: float) -> int:
        columns = [_y_up(shape.points), _y_up(shape.normals), shape.colours.clip(0, 1)]
        corners = np.concatenate(columns, axis=2).reshape(-1, 9).round(4) + 0.0
        vertices, indices = np.unique(corners, axis=0, return_inverse=True)
        attributes = {
            attribute: self.add_array(values.astype("<f4"), FLOAT, VERTEX_BUFFER)
            for attribute, values in zip(
                ("POSITION", "NORMAL", "COLOR_0"), np.hsplit(vertices, 3), strict=True
            )
        }
        dtype, component = ("<u2", UNSIGNED_SHORT) if len(vertices) < 0xFFFF else ("<u4", UNSIGNED_INT)
        surface = {"baseColorFactor": [1, 1, 1, 1], "metallicFactor": 0, "roughnessFactor": roughness}
        primitive = {
            "attributes": attributes,
            "indices": self.add_array(indices.ravel().astype(dtype), component, INDEX_BUFFER),
            "material": self.add("materials", {"name": f"toy_{roughness}", "pbrMetallicRoughness": surface}),
        }
        return self.add("meshes", {"name": f"{name}_mesh", "primitives": [primitive]})

    def add_node(self, node: Node) -> int:
        origin = np.asarray(node.origin, dtype=float)
        entry: dict[str, Any] = {"name": node.name, "translation": _y_up(origin).round(5).tolist()}
        if node.pitch:
            half = np.radians(node.pitch) / 2
            entry["rotation"] = [round(float(np.sin(half)), 7), 0, 0, round(float(np.cos(half)), 7)]
        if node.shape:
            local = node.shape.moved(*-origin).turned(x=-node.pitch)
            entry["mesh"] = self.add_mesh(node.name, local, node.roughness)
        return self.add("nodes", entry)


def write_glb(path: Path, nodes: Sequence[Node]) -> None:
    document = _Document()
    document.add("scenes", {"nodes": [document.add_node(node) for node in nodes]})
    document.add("buffers", {"byteLength": len(document.binary)})
    text = json.dumps({"asset": {"version": "2.0"}, "scene": 0, **document.tables}, separators=(",", ":"))
    header = text.encode() + b" " * (-len(text) % 4)
    chunks = struct.pack("<I4s", len(header), b"JSON") + header
    chunks += struct.pack("<I4s", len(document.binary), b"BIN\0") + document.binary
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks)
