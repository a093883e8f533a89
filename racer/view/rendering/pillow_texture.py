"""Pictures drawn with Pillow, for Panda3D to show."""

from panda3d.core import SamplerState, Texture
from PIL import Image


def texture_of(image: Image.Image, name: str) -> Texture:
    """The image is RGBA, and its row 0 is the bottom, as Panda3D has it."""
    texture = Texture(name)
    texture.setup_2d_texture(*image.size, Texture.T_unsigned_byte, Texture.F_rgba)
    texture.set_ram_image(image.tobytes("raw", "BGRA"))
    texture.set_minfilter(SamplerState.FT_linear_mipmap_linear)
    texture.set_wrap_u(SamplerState.WM_clamp)
    texture.set_wrap_v(SamplerState.WM_clamp)
    return texture
