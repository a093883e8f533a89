"""Builds the karts, drivers, looks, items, portraits and icons: `python -m art.build_models [folder]`."""

import argparse
from pathlib import Path

from art.animals import ANIMALS
from art.drivers import driver_nodes
from art.items import ITEMS, icon_nodes
from art.karts import KARTS, kart_nodes
from art.looks.table import LOOK_MODELS, look_nodes, posed_for_its_picture
from art.mesh import linear
from art.pictures import write_picture
from art.shapes import Node, Shape, join, write_glb
from art.toybox import PINK

MODELS = Path(__file__).resolve().parent.parent / "models"
KART_TRIANGLES, DRIVER_TRIANGLES, ITEM_TRIANGLES, BOX_TRIANGLES = 2500, 1600, 600, 300
LOOK_TRIANGLES, WHEEL_TRIANGLES = 500, 260

# Degrees about X, Y and Z that show each item at its most recognisable.
ICON_POSES = {
    "turbo": (75, 42, 0),
    "triple_turbo": (80, 0, 0),
    "puddle": (60, 0, 0),
    "marble": (15, 0, 20),
    "dart": (105, 45, 0),
    "paint_bomb": (12, 14, 0),
    "bubble": (0, 0, 0),
    "roller": (80, 30, 0),
    "tin": (24, -20, 0),
    "sponge": (26, -22, 0),
    "rainbow": (6, 0, 0),
    "sprinkler": (8, 0, 0),
    "pogo": (14, 35, 0),
    "ball": (20, 0, 0),
    "cloud": (-4, 0, 0),
}


def _write_model(path: Path, nodes: list[Node], budget: int) -> None:
    triangles = sum(len(node.shape) for node in nodes if node.shape)
    print(f"{path.parent.name}/{path.name}: {triangles} of {budget} triangles")
    if triangles > budget:
        raise ValueError(f"{path.name} is over its triangle budget")
    write_glb(path, nodes)


def _tinted(nodes: list[Node]) -> Shape:
    """The whole model, with a paint colour where the game would put one."""
    tint = linear(PINK)
    return join(
        Shape(
            node.shape.points, node.shape.normals, node.shape.colours * (tint if node.name == "paint" else 1)
        )
        for node in nodes
        if node.shape
    )


def build_looks(folder: Path) -> None:
    for slot, makers in LOOK_MODELS.items():
        for make in makers:
            nodes, path = look_nodes(make(), slot), folder / "looks" / f"{make.__name__}.glb"
            _write_model(path, nodes, WHEEL_TRIANGLES if slot == "wheels" else LOOK_TRIANGLES)
            write_picture(path.with_suffix(".png"), posed_for_its_picture(_tinted(nodes), slot), outline=4)


def build(folder: Path) -> None:
    build_looks(folder)
    for name, make_kart in KARTS.items():
        _write_model(folder / "karts" / f"{name}.glb", kart_nodes(make_kart()), KART_TRIANGLES)
    for name, make_animal in ANIMALS.items():
        nodes = driver_nodes(make_animal())
        _write_model(folder / "drivers" / f"{name}.glb", nodes, DRIVER_TRIANGLES)
        head = _tinted([node for node in nodes if node.name in ("head", "hat")])
        write_picture(folder / "portraits" / f"{name}.png", head.turned(z=205).turned(x=6), outline=3)
    for name, make_item in ITEMS.items():
        nodes = make_item().nodes()
        _write_model(
            folder / "items" / f"{name}.glb", nodes, BOX_TRIANGLES if name == "box" else ITEM_TRIANGLES
        )
    for name, pose in ICON_POSES.items():
        write_picture(folder / "icons" / f"{name}.png", _tinted(icon_nodes(name)).turned(*pose), outline=5)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=MODELS)
    build(parser.parse_args().folder)
