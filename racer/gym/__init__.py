"""Wet Paint as a Gymnasium environment: `gymnasium.make("racer.gym:WetPaint-v0")`. See docs/learning.md.

Like `racer.api`, the names here keep working from one release to the next.
"""

import gymnasium

from racer.gym.actions import move_for
from racer.gym.environment import WetPaintEnv

__all__ = ["WetPaintEnv", "move_for"]

gymnasium.register("WetPaint-v0", entry_point="racer.gym:WetPaintEnv")
