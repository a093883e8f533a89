"""A road made of wafer."""

import numpy as np

from racer.geometry import Floats
from racer.view.colours import Colour
from racer.view.world.coats.tile import X, Y, cloud, from_whole, over, relief, shaded
from racer.view.world.land.noise import ease


def wafer(road: Colour, line: Colour) -> Floats:
    """Toasted hollows in a slanting grid of ridges, which are dusted with the line's colour."""
    hollow = ease(0.09, 0.17, np.minimum(from_whole(4 * (X + Y)), from_whole(4 * (X - Y))))
    light = 0.03 - 0.115 * hollow - 0.1 * relief(hollow) + 0.04 * (cloud(4, 4) - 0.5)
    return over(shaded(road, light), line, 0.3 * (1 - hollow))
