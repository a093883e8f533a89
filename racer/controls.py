"""All that a driver can say to a kart. A person, an AI and a replay send exactly this."""

from typing import Final, NamedTuple

FULL: Final = 127
MAX_LOCAL_PLAYERS: Final = 4  # at one machine, each with a part of its screen


class Controls(NamedTuple):
    """Small integers, so the race runs on exactly the values that a tape stores."""

    steer: int = 0  # -FULL is left, FULL is right
    throttle: int = 0  # below zero brakes, then reverses
    drift: bool = False
    item: bool = False
    look_back: bool = False
    rescue: bool = False


IDLE: Final = Controls()


def axis(amount: float) -> int:
    """Round a stick or pedal position in -1..1 to what `Controls` holds."""
    if amount >= 1.0:
        return FULL
    if amount <= -1.0:
        return -FULL
    return round(amount * FULL)


def pressing(steer: int, throttle: int, drift: bool, item: bool, look_back: bool) -> Controls:
    """The same as `Controls(...)` in under half the time, for a driver that is asked on every tick."""
    return tuple.__new__(Controls, (steer, throttle, drift, item, look_back, False))
