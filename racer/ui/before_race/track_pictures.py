"""A track as the menus show it: a view of it, and its plan."""

import zlib
from functools import cache, lru_cache
from pathlib import Path

from panda3d.core import NodePath, Texture
from PIL import Image, ImageDraw, ImageOps

from racer.files import install_folder
from racer.track.library import Listing, look_alike
from racer.view import style
from racer.view.colours import as_bytes
from racer.view.rendering.pillow_texture import texture_of

VIEW_SHAPE = 16 / 9
_VIEW_PIXELS = (384, 216)
_PLAN_PIXELS = 256
_OVERSAMPLING = 3


def add_view(parent: NodePath, listing: Listing, width: float, at: tuple[float, float], mirror: bool) -> None:
    """A user's track borrows the view of a shipped one, under its own plan."""
    view = add_shipped_view(parent, look_alike(listing).key, width, at)
    view.set_sx(-width if mirror else width)
    if listing.own:
        view.set_color_scale(0.6, 0.6, 0.7, 1.0)
        add_plan(parent, listing, width / VIEW_SHAPE, at, mirror)


def add_shipped_view(parent: NodePath, key: str, width: float, at: tuple[float, float]) -> NodePath:
    view = style.make_picture(parent, _view(key), 1.0, at)
    view.set_scale(width, 1.0, width / VIEW_SHAPE)
    return view


def view_path(key: str) -> Path:
    return install_folder() / "models" / "views" / f"{key}.jpg"


def add_plan(parent: NodePath, listing: Listing, size: float, at: tuple[float, float], mirror: bool) -> None:
    if len(listing.outline):
        style.make_picture(parent, _plan(listing), size, at).set_sx(-1.0 if mirror else 1.0)


def _view(key: str) -> Texture:
    """It goes with its page. Kept, each would take a megabyte all through the races."""
    with Image.open(view_path(key)) as file:
        view = ImageOps.fit(file.convert("RGB"), _VIEW_PIXELS)
    view.putalpha(_rounded_corners())
    return texture_of(ImageOps.flip(view), "view")


@cache
def _rounded_corners() -> Image.Image:
    corners = Image.new("L", [side * _OVERSAMPLING for side in _VIEW_PIXELS])
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, *corners.size), corners.height / 9, 255)
    return corners.reduce(_OVERSAMPLING)


def _plan(listing: Listing) -> Texture:
    pixels = zlib.decompress(_packed_plan(listing))
    return texture_of(Image.frombytes("RGBA", (_PLAN_PIXELS, _PLAN_PIXELS), pixels), "plan")


@lru_cache(maxsize=32)
def _packed_plan(listing: Listing) -> bytes:
    side = _PLAN_PIXELS * _OVERSAMPLING
    low, high = listing.outline.min(axis=0), listing.outline.max(axis=0)
    scale = 0.86 * side / max(float((high - low).max()), 1.0)
    points = [tuple(point) for point in ((listing.outline - (low + high) / 2) * scale + side / 2).tolist()]
    plan = Image.new("RGBA", (side, side), (*as_bytes(style.INK), 0))
    pen = ImageDraw.Draw(plan)
    for colour, width in ((style.INK, 0.065), (style.CREAM, 0.035)):
        pen.line([*points, *points[:2]], as_bytes(colour), round(width * side), joint="curve")
    for colour, radius in ((style.INK, 0.05), (style.PINK, 0.035)):
        pen.circle(points[0], radius * side, as_bytes(colour))
    return zlib.compress(plan.reduce(_OVERSAMPLING).tobytes(), level=1)
