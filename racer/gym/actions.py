"""The two ways to act: four numbers, or one of a list of keys held together."""

from itertools import product
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import ArrayLike, NDArray

from racer.ai.own.move import Move, controls_for
from racer.controls import FULL, Controls

_KEYS = [
    Move(steer, throttle, drift, item)
    for item, drift, throttle, steer in product((False, True), (False, True), (1, 0, -1), (0, -1, 1))
]
_BEHIND = -0.5  # an item's number below this throws it backward
_WHEEL_STEP = 0.11  # how far a key turns the wheel in a tick


def move_for(action: ArrayLike) -> Move:
    """What an action of either kind means, so that a trained policy can be a driver."""
    numbers = np.asarray(action)
    if numbers.shape == (4,):
        steer, throttle, drift, item = numbers.tolist()
        return Move(steer, throttle, drift > 0.0, item > 0.0 or item < _BEHIND, item < _BEHIND)
    if numbers.size != 1 or numbers.item() not in range(len(_KEYS)):
        raise ValueError(f"an action is four numbers, or a whole number below {len(_KEYS)}, not {action!r}")
    return _KEYS[int(numbers.item())]


def controls_of(action: ArrayLike) -> Controls:
    return controls_for(move_for(action))


class Sticks:
    def space(self) -> spaces.Space[Any]:
        return spaces.Box(-1.0, 1.0, (4,), np.float32)

    def nearest(self, controls: Controls, wheel: float) -> NDArray[np.float32]:
        item = (-1.0 if controls.look_back else 1.0) * controls.item
        drift = 1.0 if controls.drift else -1.0
        return np.array([controls.steer / FULL, controls.throttle / FULL, drift, item], dtype=np.float32)


class HeldKeys:
    def space(self) -> spaces.Space[Any]:
        return spaces.Discrete(len(_KEYS))

    def nearest(self, controls: Controls, wheel: float) -> np.int64:
        """It taps a key to keep the wheel about where a stick would hold it."""
        wanted = controls.steer / FULL
        side = 1 if wanted > 0.0 else -1
        steer = side * (abs(wanted) > _WHEEL_STEP / 2 and (wanted - wheel) * side > -_WHEEL_STEP / 2)
        return np.int64(
            _KEYS.index(Move(steer, round(controls.throttle / FULL), controls.drift, controls.item))
        )


ACTIONS: dict[str, Sticks | HeldKeys] = {"continuous": Sticks(), "discrete": HeldKeys()}
