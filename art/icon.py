"""Draws the program's icon, paint running down a chequered flag: `python -m art.icon`."""

from pathlib import Path

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter

FOLDER = Path(__file__).resolve().parent.parent / "models" / "icons"
SIZE, CANVAS = 512, 2048
INK, CREAM, PINK, DEEP_PINK, GLOSS = "#261a45", "#fff6e3", "#ff3d8b", "#c4146a", "#ffc2dc"
SQUARES = 4
EDGE, RIM, CORNER = 0.04, 0.035, 0.2
# Where the paint ends in each column, from left to right. It runs in the odd ones.
HEM = (0.36, 0.6, 0.37, 0.78, 0.33, 0.52, 0.35)


def _rounded(box: tuple[float, float, float, float], radius: float) -> Image.Image:
    mask = Image.new("L", (CANVAS, CANVAS))
    ImageDraw.Draw(mask).rounded_rectangle([CANVAS * side for side in box], CANVAS * radius, fill=255)
    return mask


def _inside(inset: float) -> Image.Image:
    return _rounded((inset, inset, 1 - inset, 1 - inset), CORNER + EDGE - inset)


def _paint() -> Image.Image:
    y, x = np.mgrid[:CANVAS, :CANVAS] / CANVAS
    column, across = np.divmod(x * len(HEM), 1)
    bulge = np.sqrt(1 - (2 * across - 1) ** 2) / (2 * len(HEM))
    hem = np.array(HEM)[column.astype(int)] + np.where(column % 2, bulge, -bulge)
    return Image.fromarray(y < hem).convert("L")


def draw_icon() -> Image.Image:
    face, paint = _inside(EDGE + RIM), _paint()
    rows, columns = ((np.mgrid[:CANVAS, :CANVAS] / CANVAS - EDGE - RIM) * SQUARES) // (1 - 2 * (EDGE + RIM))
    outline = paint.filter(ImageFilter.GaussianBlur(CANVAS * 0.012)).point(lambda value: 255 * (value > 12))
    lit = ImageChops.darker(paint, paint.transform(paint.size, Image.AFFINE, (1, 0, 36, 0, 1, 44)))
    layers = [
        (CREAM, Image.fromarray((rows + columns) % 2 == 1).convert("L")),
        (INK, outline),
        (DEEP_PINK, paint),
        (PINK, lit),
        (GLOSS, _rounded((0.17, 0.135, 0.42, 0.18), 0.022)),
        (GLOSS, _rounded((0.45, 0.135, 0.5, 0.18), 0.022)),
    ]
    for column in range(1, len(HEM), 2):
        left = (column + 0.22) / len(HEM)
        layers.append((GLOSS, _rounded((left, HEM[column] - 0.1, left + 0.03, HEM[column]), 0.014)))
    icon = Image.new("RGB", (CANVAS, CANVAS), INK)
    for colour, mask in layers:
        icon.paste(colour, mask=ImageChops.darker(mask, face))
    icon.putalpha(_inside(EDGE))
    return icon.reduce(CANVAS // SIZE)


if __name__ == "__main__":
    drawn = draw_icon()
    drawn.save(FOLDER / "wet-paint.png", optimize=True)
    drawn.save(
        FOLDER / "wet-paint.ico", sizes=[(side, side) for side in (16, 32, 48, 64)], bitmap_format="bmp"
    )
