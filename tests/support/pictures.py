"""What an offscreen window shows."""

import numpy as np


def pixels_of(base):
    """Rows of RGB, from the bottom."""
    shot = base.win.get_screenshot()
    pixels = np.frombuffer(shot.get_ram_image_as("RGB").get_data(), np.uint8)
    return pixels.reshape(shot.get_y_size(), shot.get_x_size(), 3).astype(float)
