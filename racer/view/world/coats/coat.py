"""A pattern in its colours and at its size, and the texture that shows it."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from panda3d.core import SamplerState, Texture

from racer.geometry import Floats
from racer.track.surfaces import MUD, SHALLOWS, PatchLook
from racer.view.colours import Colour, rgb
from racer.view.world.coats.grains import GRAINS
from racer.view.world.coats.materials import MATERIALS
from racer.view.world.coats.tile import COLUMNS, ROWS, Pattern
from racer.view.world.themes.theme import Paving, Span

# A road is seen at a slant, so its mipmap is chosen by the texels along it. With more across, lines that run
# ahead stay sharp, as they would with anisotropic filtering, which a software renderer cannot afford.
_WIDENED = 2
_SHARPENED = 0.4  # in mipmap levels
_ANISOTROPY_ON_A_GPU = 8
_PLANKS_M = (7.0, 7.0)


class Coat(NamedTuple):
    pattern: Pattern
    colour: Colour
    second: Colour
    slab_m: Span
    sway_m: float = 0.0

    def uvs(self, places: Floats) -> Floats:
        """From metres across the road and along it."""
        uvs: Floats = places / np.multiply(self.slab_m, self.pattern.slabs)
        return uvs

    def picture(self) -> Floats:
        picture = self.pattern.draw(self.colour, self.second)
        return picture.clip(0.0, 1.0, out=picture)


def lap_coat(paving: Paving) -> Coat:
    return Coat(MATERIALS[paving.material], paving.road, paving.line, paving.slab_m)


def shortcut_coat(paving: Paving) -> Coat:
    if paving.boardwalk:
        return Coat(GRAINS["planks"], paving.shortcut, paving.masonry, _PLANKS_M)
    return lap_coat(paving)._replace(colour=paving.shortcut)


def patch_coat(look: PatchLook, paving: Paving) -> Coat:
    usual = (rgb(each) for each in look.colours) if look.colours else (paving.rough, paving.dust)
    colour, second = {MUD.patch: paving.mud, SHALLOWS.patch: paving.shallows}.get(look) or usual
    return Coat(GRAINS[look.grain], colour, second, (look.tile_m, look.tile_m), look.sway_m)


@lru_cache(maxsize=10)  # enough for one track
def texture_of(coat: Coat, has_gpu: bool) -> Texture:
    texels = np.full((ROWS, COLUMNS, 4), 255, np.uint8)
    texels[..., 2::-1] = coat.picture() * 255 + 0.5
    texture = Texture("coat")
    texture.setup_2d_texture(COLUMNS * _WIDENED, ROWS, Texture.T_unsigned_byte, Texture.F_rgba)
    texture.set_ram_image(texels.repeat(_WIDENED, axis=1).tobytes())
    texture.set_keep_ram_image(False)  # once the driver has its own
    sampler = SamplerState()
    if has_gpu:
        sampler.set_minfilter(SamplerState.FT_linear_mipmap_linear)
        sampler.set_anisotropic_degree(_ANISOTROPY_ON_A_GPU)
    else:
        sampler.set_minfilter(SamplerState.FT_linear_mipmap_nearest)  # blending two doubles the cost
        sampler.set_lod_bias(-_SHARPENED)
    sampler.set_magfilter(SamplerState.FT_linear)
    texture.set_default_sampler(sampler)
    return texture
