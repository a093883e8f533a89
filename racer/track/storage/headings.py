"""What people call the columns of a circuit or a lap, and the units that they give."""

import math
import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from racer.causes import Cause


def _axis(axis: str) -> str:
    kinds = ("pos", "position", "world", "worldposition", "coord", "coordinate", "centre", "center")
    return " ".join([axis, *(f"{kind}{axis} {axis}{kind}" for kind in kinds)])


def _side(side: str) -> str:
    return f"wtr{side} {side}width width{side} w{side} trackwidth{side} {side}trackwidth {side[0]}width"


def _sized(sizes: dict[str, float]) -> dict[str, float]:
    return {word: size for words, size in sizes.items() for word in words.split()}


# Without spaces or punctuation. Where a file has two for one column, the earlier here is used.
_NAMES = {
    "x": f"{_axis('x')} easting east",
    "y": f"{_axis('y')} northing north",
    "z": f"{_axis('z')} elevation altitude ele elev alt height gpsaltitude gpselevation gpsalt gpsheight",
    "latitude": "latitude lat gpslatitude gpslat positionlat",
    "longitude": "longitude lon lng long gpslongitude gpslon gpslong positionlong",
    "width": "width trackwidth roadwidth totalwidth fullwidth",
    "w_tr_right": _side("right"),
    "w_tr_left": _side("left"),
    "t": "t time elapsedtime sessiontime timestamp utctime gpstime datetime seconds laptime",
    "speed": "speed gpsspeed velocity groundspeed",
    "drift": "drift",
    "free_left": "freeleft",
    "free_right": "freeright",
}
_MEANINGS = {word: (name, rank) for name, words in _NAMES.items() for rank, word in enumerate(words.split())}

LENGTHS = _sized(
    {
        "m metre metres meter meters": 1.0,
        "km kilometre kilometres kilometer kilometers": 1000.0,
        "dm decimetres decimeters": 0.1,
        "cm centimetres centimeters": 0.01,
        "mm millimetres millimeters": 0.001,
        "ft foot feet": 0.3048,
        "in inch inches": 0.0254,
        "yd yards": 0.9144,
        "mi miles": 1609.344,
    }
)
ANGLES = _sized({"deg degree degrees °": 1.0, "rad radians": math.degrees(1), "semicircles": 180 / 2**31})
_SPEEDS = _sized({"m/s mps": 1.0, "km/h kmh kph kmph km/hr": 1 / 3.6, "mph": 0.44704, "kn knots": 0.5144})
_TIMES = _sized({"s sec secs seconds": 1.0, "ms milliseconds": 0.001, "min minutes": 60.0})
_ANY_UNIT = {*LENGTHS, *ANGLES, *_SPEEDS, *_TIMES}
_UNITS_OF = {"latitude": ANGLES, "longitude": ANGLES, "speed": _SPEEDS, "t": _TIMES, "drift": {}}

_LONGEST_HEADING = 80
_BRACKETED = re.compile(r"([^(\[]*)[(\[]\s*(?:in )?([^\s)\]]*)")
_SUFFIXED = re.compile(r"(.+?)(?:[\s_]in)?[\s_/,-]+([a-z°/]+)")
_PUNCTUATION = re.compile(r"[\W_]+")
_HEIGHT_OR_WIDTH = re.compile(r"width|wide|height|elev|altit|(\b|_)(alt|ele|z|w|h|left|right)(\b|_)")


class Heading(NamedTuple):
    text: str  # as the file has it
    name: str  # empty for a column that the game has no use for
    rank: int
    unit: str


def heading_of(cell: str) -> Heading:
    text = cell[:_LONGEST_HEADING].strip('#"\ufeff \t\u00a0')
    words, unit = unicodedata.normalize("NFKC", text).lower(), ""
    if (found := _BRACKETED.match(words)) or (
        (found := _SUFFIXED.fullmatch(words)) and found[2] in _ANY_UNIT
    ):
        words, unit = found.groups()
    return Heading(text, *_MEANINGS.get(_PUNCTUATION.sub("", words), ("", 0)), unit)


def unit_in(cell: str) -> str:
    """From a row of units."""
    return cell.strip("()[]- \t").lower()


def is_unit(text: str) -> bool:
    return text in _ANY_UNIT


def size_of_unit(name: str, unit: str) -> float | None:
    """In metres, seconds, metres a second or degrees."""
    return _UNITS_OF.get(name, LENGTHS).get(unit)


def passed_over(unused: Sequence[Heading]) -> list[Cause]:
    """A column that looks like a height or a width is never dropped in silence."""
    names = [
        heading.text
        for heading in unused
        if heading.name in ("z", "width", "w_tr_right", "w_tr_left")
        or (not heading.name and _HEIGHT_OR_WIDTH.search(heading.text.lower()))
    ]
    cause = Cause("these columns are not used: {names}", names=", ".join(names))
    return (
        [cause.with_remedy("to use one, fill it in and make it the only one headed z or width")]
        if names
        else []
    )
