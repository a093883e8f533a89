"""Builds the set pieces' models, or only those named."""

import argparse
from pathlib import Path

from art.set_pieces import arenas, boulders, crossings, gates, machines, paintworks, swings
from art.shapes import write_glb

FOLDER = Path(__file__).resolve().parents[2] / "models" / "set_pieces"
MODULES = (machines, gates, swings, crossings, boulders, paintworks, arenas)
MAKERS = {make.__name__: make for module in MODULES for make in module.MODELS}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="name", help=", ".join(MAKERS))
    for name in parser.parse_args().names or MAKERS:
        nodes = MAKERS[name]()
        counts = ", ".join(f"{node.name} {len(node.shape)}" for node in nodes if node.shape)
        print(f"set_pieces/{name}.glb: triangles in {counts}")
        write_glb(FOLDER / f"{name}.glb", nodes)
