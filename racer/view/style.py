"""The look of the interface: its font, its colours, and makers of text, panels and pictures.

Sizes are in aspect2d's units, where the window is 2 high. Things draw in the order they were made.
"""

import math
import string
from collections.abc import Iterator
from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np
from panda3d.core import (
    CardMaker,
    DynamicTextFont,
    Filename,
    NodePath,
    SamplerState,
    TextNode,
    TextProperties,
    TextPropertiesManager,
    Texture,
    TexturePool,
    TransparencyAttrib,
)

from racer.causes import Cause
from racer.files import InputError, install_folder
from racer.language import numeral
from racer.view import lettering
from racer.view.colours import Colour, rgb
from racer.view.rendering.geoms import geom_node

INK = rgb("#261a45")
SLATE = rgb("#4a3a80")
MIST = rgb("#cfc4f2")
CREAM = rgb("#fff6e3")
WHITE = rgb("#ffffff")
GOLD = rgb("#ffd21f")
SILVER = rgb("#dfeaf7")
BRONZE = rgb("#ffa35c")
PINK = rgb("#ff3d8b")
RED = rgb("#ff4040")
GREEN = rgb("#4df09b")
SKY = rgb("#38d0ff")
ORANGE = rgb("#ff9a1f")

LEFT, CENTRE, RIGHT = TextNode.A_left, TextNode.A_center, TextNode.A_right
CAP_MIDDLE = 0.35  # the middle of a capital letter above its baseline, as a share of the text's size

_LINE_HEIGHT = 1.21  # of every font, as a share of the text's size
_SHRINK_STEP, _LEAST_SHARE = 0.94, 0.5
_LARGE_TEXT = 0.1
_SMALL_GLYPH_PIXELS, _LARGE_GLYPH_PIXELS = 48, 144
_OUTLINE_POINTS = 0.7  # of a 10 point font
_CORNER_ERROR = 0.0006  # roughly how far a corner's straight pieces stray from the circle
SOFT_EDGE = 0.003  # about a pixel, since the interface is drawn without anti-aliasing


class Text:
    """A line or block of text. Setting what it already says costs nothing, so set it every frame."""

    def __init__(self, parent: NodePath, layers: list[TextNode], size: float, room: "_Room") -> None:
        self.node = parent.attach_new_node("text")
        self.node.set_scale(size)
        for layer in layers:
            self.node.attach_new_node(layer)
        self._layers = layers
        self._face = layers[-1]
        self._size, self._room = size, room
        self._text = ""
        self._colour: Colour | None = None

    def set(self, text: str) -> None:
        if text == self._text:
            return
        self._text = text
        text, size, room = lettering.shown_as_it_is(text), self._size, self._room
        self._lay_out(text, size)
        while room.max_lines and self._is_taller_than(room.max_lines, size):
            size *= _SHRINK_STEP
            self._lay_out(text, size)
        if room.max_width is not None:
            size = min(size, room.max_width / max(self._face.get_width(), 1e-6))
        if room.max_width is not None or room.max_lines:
            self.node.set_scale(size)

    def set_colour(self, colour: Colour) -> None:
        if colour != self._colour:
            self._colour = colour
            self._face.set_text_color(*colour, 1.0)

    @property
    def width(self) -> float:
        return self._face.get_width() * self.node.get_sx()

    @property
    def height(self) -> float:
        return self._face.get_num_rows() * self._face.get_line_height() * self.node.get_sz()

    def _lay_out(self, text: str, size: float) -> None:
        is_large, width = self._size >= _LARGE_TEXT, self._room.wrap_width
        if width is not None and not lettering.wraps_at_spaces(text):
            text, width = _wrapped(text, width / size, is_large), None
        runs = lettering.runs(text)
        for layer in self._layers:
            _letter(layer, runs, is_large, layer is not self._face)
            if width is None:
                layer.clear_wordwrap()
            else:
                layer.set_wordwrap(width / size)

    def _is_taller_than(self, lines: int, size: float) -> bool:
        share = size / self._size
        return self._face.get_num_rows() * share > lines and share > _LEAST_SHARE


class _Room(NamedTuple):
    wrap_width: float | None
    max_width: float | None
    max_lines: int | None


def _letter(layer: TextNode, runs: list[lettering.FontRun], large: bool, fattened: bool) -> None:
    first = runs[0].face
    layer.set_font(font(large, fattened, first))
    marked = (
        text if face == first else f"\1{_font_markup(large, fattened, face)}\1{text}\2" for face, text in runs
    )
    layer.set_wtext("".join(marked).replace(lettering.NO_BREAK_SPACE, " "))


@cache
def _font_markup(large: bool, fattened: bool, face: str) -> str:
    """The name by which a text changes to that font for a while."""
    name, properties = f"{face} {large} {fattened}", TextProperties()
    properties.set_font(font(large, fattened, face))
    TextPropertiesManager.get_global_ptr().set_properties(name, properties)
    return name


def _wrapped(text: str, room: float, large: bool) -> str:
    advances = {}
    for face, words in lettering.runs(text):
        made = font(large, False, face)
        for letter in words:
            advances[letter] = made.space_advance if letter.isspace() else made.get_glyph(ord(letter)).advance
    return lettering.wrapped(text, room, lambda words: sum(map(advances.__getitem__, words)))


def make_text(
    parent: NodePath,
    text: str,
    size: float,
    at: tuple[float, float] = (0.0, 0.0),
    colour: Colour = WHITE,
    align: int = LEFT,
    *,
    outlined: bool = True,
    wrap_width: float | None = None,
    max_width: float | None = None,
    max_lines: int | None = None,
) -> Text:
    """`at` is on the first baseline. Text wraps at `wrap_width`, or shrinks to fit `max_width`.

    Wrapped text shrinks until it is no taller than `max_lines` of its full size.
    """
    # The outline is a layer of its own, or each letter's would bite into the one before.
    layers = []
    for fattened in (True, False) if outlined else (False,):
        layer = TextNode("outline" if fattened else "face")
        layer.set_font(font(size >= _LARGE_TEXT, fattened, lettering.DISPLAY))
        layer.set_text_color(*INK, 1.0)
        layer.set_align(align)  # type: ignore[arg-type]
        layers.append(layer)
    made = Text(parent, layers, size, _Room(wrap_width, max_width, max_lines))
    made.node.set_pos(at[0], 0.0, at[1])
    made.set_colour(colour)
    made.set(text)
    return made


def make_panel(
    parent: NodePath,
    width: float,
    height: float,
    at: tuple[float, float] = (0.0, 0.0),
    colour: Colour = INK,
    alpha: float = 1.0,
    radius: float = 0.04,
) -> NodePath:
    """A rounded rectangle with its middle at `at`. Its colour is its colour scale, so it can be changed."""
    radius = min(radius, width / 2, height / 2)
    steps = 2 + math.ceil(math.sqrt(radius / _CORNER_ERROR) * math.pi / 8)
    quarter = np.repeat(np.arange(4), steps)
    angles = (quarter + np.tile(np.linspace(0, 1, steps), 4)) * math.pi / 2
    outward = np.column_stack([np.cos(angles), np.zeros_like(angles), np.sin(angles)])
    signs = np.array([(1, 0, 1), (-1, 0, 1), (-1, 0, -1), (1, 0, -1)])[quarter]
    corners = signs * (width / 2 - radius, 0, height / 2 - radius)
    points = np.vstack([corners + outward * (radius - SOFT_EDGE / 2 + edge) for edge in (0, SOFT_EDGE)])

    count = len(angles)
    here, following = np.arange(count), (np.arange(count) + 1) % count
    fringe = [(here, here + count, following + count), (here, following + count, following)]
    triangles = np.vstack([_fat_triangles(count), *(np.column_stack(corners) for corners in fringe)])
    colours = np.repeat([(1, 1, 1, 1), (1, 1, 1, 0)], count, axis=0)
    panel = parent.attach_new_node(geom_node("panel", points, triangles, colours=colours))
    panel.set_pos(at[0], 0.0, at[1])
    panel.set_color_scale(*colour, alpha)
    panel.set_transparency(TransparencyAttrib.M_alpha)
    return panel


def _fat_triangles(corners: int) -> list[tuple[int, int, int]]:
    """Fills a convex outline by cutting off every other corner. A fan's slivers cost far more to draw."""
    outline = list(range(corners))
    triangles: list[tuple[int, int, int]] = []
    while len(outline) > 2:
        triangles += zip(outline[::2], outline[1::2], [*outline[2:], outline[0]][::2], strict=False)
        outline = outline[::2]
    return triangles


def make_disc(
    parent: NodePath, diameter: float, at: tuple[float, float] = (0.0, 0.0), colour: Colour = INK
) -> NodePath:
    return make_panel(parent, diameter, diameter, at, colour, radius=diameter)


def make_picture(
    parent: NodePath, texture: Texture, size: float, at: tuple[float, float] = (0.0, 0.0)
) -> NodePath:
    """A square picture with its middle at `at`."""
    card = CardMaker("picture")
    card.set_frame(-size / 2, size / 2, -size / 2, size / 2)
    node = parent.attach_new_node(card.generate())
    node.set_pos(at[0], 0.0, at[1])
    node.set_texture(texture)
    node.set_transparency(TransparencyAttrib.M_alpha)
    return node


def show_if(node: NodePath, wanted: object) -> None:
    if wanted:
        node.show()
    else:
        node.hide()


def scale_to(node: NodePath, size: float) -> None:
    """Setting the scale that a node already has costs many times more than looking."""
    if node.get_sx() != size:
        node.set_scale(size)


@cache
def picture(name: str) -> Texture:
    """A picture from models/, such as "portraits/fox" or "icons/dart"."""
    texture = TexturePool.load_texture(_asset(f"models/{name}.png"))
    texture.set_minfilter(SamplerState.FT_linear_mipmap_nearest)
    texture.set_wrap_u(SamplerState.WM_clamp)
    texture.set_wrap_v(SamplerState.WM_clamp)
    return texture


@cache
def font(large: bool, fattened: bool, face: str) -> DynamicTextFont:
    made = DynamicTextFont(_asset(f"fonts/{face}"))
    made.set_pixels_per_unit(_LARGE_GLYPH_PIXELS if large else _SMALL_GLYPH_PIXELS)
    made.set_line_height(_LINE_HEIGHT)
    made.set_page_size(*[1024 if large else 512] * 2)
    made.set_texture_margin(4)
    made.set_minfilter(SamplerState.FT_linear_mipmap_nearest)
    if fattened:
        made.set_outline((*WHITE, 1.0), _OUTLINE_POINTS, 0.0)
    return made


def draw_glyphs_ahead(large_words: str) -> Iterator[None]:
    """A glyph at each step. Each takes milliseconds, so those that a race needs are drawn before it."""
    for large, fattened in product((True, False), repeat=2):
        letters = string.ascii_uppercase + "stndrhm" if large else string.ascii_letters
        for character in string.digits + ".,:/+-!%²'" + letters:
            font(large, fattened, lettering.DISPLAY).get_glyph(ord(character))
            yield
    for (face, words), fattened in product(lettering.runs(large_words), (True, False)):
        for character in set(words) - {lettering.NO_BREAK_SPACE}:
            font(True, fattened, face).get_glyph(ord(character))
            yield


def clock(seconds: float) -> str:
    """Such as "1:02.345"."""
    minutes, milliseconds = divmod(round(max(seconds, 0.0) * 1000), 60_000)
    return f"{minutes}:{numeral(milliseconds / 1000, '06.3f')}"


def position_colour(position: int) -> Colour:
    return {1: GOLD, 2: SILVER, 3: BRONZE}.get(position, WHITE)


def _asset(name: str) -> Filename:
    path = install_folder() / name
    if not path.is_file():
        raise InputError(path, Cause("this file is missing"))
    return Filename.from_os_specific(str(path))
