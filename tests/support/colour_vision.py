"""How colours look with each kind of colour blindness, and how far apart they then are.

The three dichromacies follow Brettel, Viénot and Mollon (1997), with the matrices for linear sRGB that the
public-domain libDaltonLens gives. Distances are in Ottosson's Oklab, times 100: black to white is 100.
"""

from itertools import combinations, product

import numpy as np

# A matrix for each side of a plane, then the plane's normal.
_BRETTEL = {
    "protan": (
        [[0.14980, 1.19548, -0.34528], [0.10764, 0.84864, 0.04372], [0.00384, -0.00540, 1.00156]],
        [[0.14570, 1.16172, -0.30742], [0.10816, 0.85291, 0.03892], [0.00386, -0.00524, 1.00139]],
        [0.00048, 0.00393, -0.00441],
    ),
    "deutan": (
        [[0.36477, 0.86381, -0.22858], [0.26294, 0.64245, 0.09462], [-0.02006, 0.02728, 0.99278]],
        [[0.37298, 0.88166, -0.25464], [0.25954, 0.63506, 0.10540], [-0.01980, 0.02784, 0.99196]],
        [-0.00281, -0.00611, 0.00892],
    ),
    "tritan": (
        [[1.01277, 0.13548, -0.14826], [-0.01243, 0.86812, 0.14431], [0.07589, 0.80500, 0.11911]],
        [[0.93678, 0.18979, -0.12657], [0.06154, 0.81526, 0.12320], [-0.37562, 1.12767, 0.24796]],
        [0.03901, -0.02788, -0.01113],
    ),
}
_LUMINANCE = [0.2126, 0.7152, 0.0722]
_TO_CONES = [
    [0.4122214708, 0.5363325363, 0.0514459929],
    [0.2119034982, 0.6806995451, 0.1073969566],
    [0.0883024619, 0.2817188376, 0.6299787005],
]
_TO_OKLAB = [
    [0.2104542553, 0.7936177850, -0.0040720468],
    [1.9779984951, -2.4285922050, 0.4505937099],
    [0.0259040371, 0.7827717662, -0.8086757660],
]

# Whom each palette is for. People with full colour vision share the screen with them.
VISIONS = {
    "standard": ("full",),
    "red-green": ("protan", "deutan", "full"),
    "blue-yellow": ("tritan", "full"),
    "no-colour": ("none", "protan", "deutan", "tritan", "full"),
}


def as_seen(colours, vision):
    """Any array of sRGB colours from 0 to 1, such as a picture."""
    light = _decoded(colours)
    if vision == "none":
        light = np.repeat((light @ _LUMINANCE)[..., None], 3, axis=-1)
    elif vision != "full":
        one_side, other_side, normal = map(np.array, _BRETTEL[vision])
        light = np.where((light @ normal)[..., None] >= 0, light @ one_side.T, light @ other_side.T)
    light = light.clip(0.0, 1.0)
    return np.where(light < 0.0031308, light * 12.92, 1.055 * light ** (1 / 2.4) - 0.055)


def distance(first, second, vision):
    cones = _decoded(as_seen([first, second], vision)) @ np.transpose(_TO_CONES)
    one, other = np.cbrt(cones) @ np.transpose(_TO_OKLAB)
    return 100 * float(np.linalg.norm(one - other))


def closest(colours, vision, others=None):
    """The least distance among `colours`, or from any of them to any of `others`."""
    pairs = combinations(colours, 2) if others is None else product(colours, others)
    return min(distance(*pair, vision) for pair in pairs)


def _decoded(colours):
    colours = np.asarray(colours, dtype=float)
    return np.where(colours < 0.04045, colours / 12.92, ((colours + 0.055) / 1.055) ** 2.4)
