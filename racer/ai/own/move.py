"""What a driver that somebody wrote does with its hands."""

from typing import NamedTuple

from racer.controls import Controls, axis


class Move(NamedTuple):
    steer: float = 0.0  # -1 is full left and 1 full right; more counts as full
    throttle: float = 0.0  # below zero brakes, then reverses
    drift: bool = False  # press to hop, and hold while steering to drift
    item: bool = False  # it is used as this goes down
    aim_behind: bool = False
    rescue: bool = False


def controls_for(move: Move) -> Controls:
    steer, throttle, drift, item, aim_behind, rescue = move
    return Controls(
        axis(float(steer)), axis(float(throttle)), bool(drift), bool(item), bool(aim_behind), bool(rescue)
    )
