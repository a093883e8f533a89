"""What a person can say about how to read a circuit file."""

from dataclasses import dataclass
from pathlib import Path

from racer.causes import Cause
from racer.files import InputError, check_between, check_one_of

UNITS = ("m", "km", "dm", "cm", "mm", "ft")
UP_AXES = ("y", "z")
SCALES = (0.0001, 10_000.0)


@dataclass(frozen=True)
class Reading:
    units: str | None = None  # of the lengths whose unit the file does not state
    scale: float = 1.0  # multiplies every length and width
    up: str | None = None


AS_WRITTEN = Reading()


def checked(reading: Reading) -> Reading:
    """For one that a program gives."""
    check_between("scale", reading.scale, *SCALES)
    check_one_of("units", reading.units, (None, *UNITS))
    check_one_of("up", reading.up, (None, *UP_AXES))
    return reading


def refuse_reading(track: Path | str, reading: Reading) -> None:
    """For what is already a track, where the options would do nothing."""
    if reading != AS_WRITTEN:
        raise InputError(track, Cause("is not a circuit file, so it takes no --units, --scale or --up"))
