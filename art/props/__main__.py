"""Builds the props, or only those named."""

import argparse
from pathlib import Path

from art.props import (
    archways,
    arenas,
    creek,
    crowd,
    fair,
    jungle,
    landmarks,
    nature,
    picnic,
    roadside,
    thickets,
    town,
    wonders,
    works,
)
from art.shapes import write_glb

FOLDER = Path(__file__).resolve().parents[2] / "models" / "props"
MODULES = (
    nature,
    thickets,
    archways,
    arenas,
    town,
    roadside,
    crowd,
    landmarks,
    wonders,
    creek,
    works,
    picnic,
    fair,
    jungle,
)
MAKERS = {make.__name__: make for module in MODULES for make in module.PROPS}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="name", help=", ".join(MAKERS))
    for name in parser.parse_args().names or MAKERS:
        nodes = MAKERS[name]()
        print(f"props/{name}.glb: {sum(len(node.shape) for node in nodes if node.shape)} triangles")
        write_glb(FOLDER / f"{name}.glb", nodes)
