"""Checks every shader, at every quality, with Khronos's glslangValidator. Mesa forgives more than macOS does.

python -m tests.support.strict_shaders
"""

import importlib
import pkgutil
import subprocess
import sys
import tempfile
from itertools import product
from pathlib import Path

from panda3d.core import Shader

import racer.ui.kit.showroom
import racer.view
from racer.view.arena.floor.shaders import floor_source
from racer.view.colours import palette_in_use
from racer.view.rendering import flat_batch, glsl
from racer.view.rendering.jointed import jointed
from racer.view.rendering.quality import Techniques
from racer.view.world.drawing import shaders
from racer.view.world.roadway import paint_shader

GREY = (0.5, 0.5, 0.5)
THEME = dict.fromkeys(
    ("fog_colour", "ground_a", "ground_b", "rock_a", "rock_b", "beach", "shallow", "deep"), GREY
)
BATCHED = (glsl.VERTEX_LIT, glsl.PIXEL_LIT, glsl.UNLIT_AND_UNTEXTURED, glsl.DEPTH_ONLY, flat_batch._FLAT)


def sources():
    found = {
        source(palette_in_use(), GREY): source.__module__ for source in (paint_shader.source, floor_source)
    }
    names = [each.name for each in pkgutil.walk_packages(racer.view.__path__, "racer.view.")]
    for module in (racer.ui.kit.showroom, *map(importlib.import_module, names)):
        for name, value in vars(module).items():
            if type(value) is tuple and len(value) == 2 and "void main" in str(value[0]):
                is_themed = value in (shaders.LAND, shaders.WATER, shaders.ICE)
                found[shaders.with_colours(value, THEME) if is_themed else value] = name
    return found


def main():
    variants = {Techniques(*each).switches for each in product(("low", "medium", "high"), (False, True))}
    checked = failed = 0
    with tempfile.TemporaryDirectory() as folder:
        files = {Shader.ST_vertex: Path(folder, "it.vert"), Shader.ST_fragment: Path(folder, "it.frag")}
        for (source, name), switches in product(sources().items(), variants):
            is_whole = source[0].startswith("#version")
            plain = Shader.make(Shader.SL_GLSL, *source) if is_whole else glsl.compiled(source, *switches)
            batched = [jointed(plain)] if source in BATCHED else []
            for shader in batched if source is flat_batch._FLAT else [plain, *batched]:
                for stage, file in files.items():
                    file.write_text(shader.get_text(stage))
                run = subprocess.run(
                    ["glslangValidator", "-l", *files.values()], capture_output=True, text=True
                )
                checked += 1
                if run.returncode or "WARNING" in run.stdout:
                    failed += 1
                    print(name, *switches, run.stdout)
    print(f"{failed} of {checked} failed")
    return failed > 0


if __name__ == "__main__":
    sys.exit(main())
