"""What an arena's file says. Every field is a key of the file; docs/arenas.md describes them."""

import math
from collections.abc import Iterable, Iterator
from typing import Annotated, TypeVar, get_args

from msgspec import Meta
from msgspec.structs import replace

from racer.track.design import MAX_BLURB_LENGTH, Name, ThemeName, TimeOfDay
from racer.track.measures import DesignTable

FORMAT_VERSION = 1
SMALLEST_M, LARGEST_M = 60, 200
CAMPS = 4

Metres = Annotated[float, Meta(ge=-LARGEST_M, le=LARGEST_M)]
Size = Annotated[float, Meta(ge=4, le=LARGEST_M)]
Height = Annotated[float, Meta(ge=-12, le=12)]
Rounding = Annotated[float, Meta(ge=0, le=LARGEST_M / 2)]
Seconds = Annotated[float, Meta(ge=0, le=120)]
_FEW = Meta(max_length=16)


class Placed(DesignTable, frozen=True, kw_only=True):
    x: Metres = 0.0
    y: Metres = 0.0
    turn: Annotated[float, Meta(ge=-360, le=360)] = 0.0  # degrees anticlockwise from east
    around: Annotated[int, Meta(ge=1, le=8)] = 1  # how many there are, evenly round the middle

    @property
    def facing(self) -> tuple[float, float]:
        """Rounded, so that every machine builds the same arena."""
        angle = math.radians(self.turn)
        return round(math.cos(angle), 9), round(math.sin(angle), 9)


class Floor(DesignTable, frozen=True, kw_only=True):
    length: Annotated[float, Meta(ge=SMALLEST_M, le=LARGEST_M)]
    width: Annotated[float, Meta(ge=SMALLEST_M, le=LARGEST_M)]
    round: Annotated[float, Meta(ge=8, le=LARGEST_M / 2)] = 20.0  # never so square as to trap a kart


class Hill(Placed, frozen=True, kw_only=True):
    radius: Size
    top: Rounding = 0.0  # the radius of its flat part
    height: Height  # below zero, it is a bowl


class ArenaBlock(Placed, frozen=True, kw_only=True):
    length: Size
    width: Size
    round: Rounding = 2.0
    height: Height


class ArenaDeck(ArenaBlock, frozen=True, kw_only=True):
    """A block with nothing under it, so that karts pass beneath."""


class Incline(Placed, frozen=True, kw_only=True):
    """It rises the way that it faces."""

    length: Size
    width: Size
    low: Height = 0.0
    high: Height
    jump: bool = False  # its lip throws a kart up, and a trick pays


class Pillar(Placed, frozen=True, kw_only=True):
    radius: Annotated[float, Meta(ge=1, le=12)] = 2.0


class ArenaPieceDesign(Placed, frozen=True, kw_only=True, tag_field="kind"):
    @property
    def kind(self) -> str:
        return str(self.__struct_config__.tag)

    @property
    def hub_m(self) -> float:
        """The radius of what stands solid at its middle."""
        return 0.0

    @property
    def deck_m(self) -> float:
        """The radius within which karts drive on the machine itself, which takes no paint."""
        return 0.0


class Fountain(ArenaPieceDesign, frozen=True, kw_only=True, tag="fountain"):
    plate: Annotated[float, Meta(ge=7, le=16)] = 11.0
    reach: Annotated[float, Meta(ge=22, le=60)] = 34.0
    period: Annotated[float, Meta(ge=10, le=120)] = 20.0
    delay: Seconds = 15.0

    @property
    def hub_m(self) -> float:
        return 3.5


class Wiper(ArenaPieceDesign, frozen=True, kw_only=True, tag="wiper"):
    length: Annotated[float, Meta(ge=10, le=50)] = 26.0
    period: Annotated[float, Meta(ge=20, le=300)] = 60.0

    @property
    def hub_m(self) -> float:
        return 3.0


class Tide(ArenaPieceDesign, frozen=True, kw_only=True, tag="tide"):
    low: Height
    high: Height
    period: Annotated[float, Meta(ge=20, le=300)] = 60.0
    delay: Seconds = 25.0


class Trampoline(ArenaPieceDesign, frozen=True, kw_only=True, tag="trampoline"):
    radius: Annotated[float, Meta(ge=2, le=8)] = 4.0
    height: Annotated[float, Meta(ge=2, le=14)] = 8.0

    @property
    def deck_m(self) -> float:
        return self.radius


class Roundabout(ArenaPieceDesign, frozen=True, kw_only=True, tag="roundabout"):
    radius: Annotated[float, Meta(ge=8, le=24)] = 12.0
    speed: Annotated[float, Meta(ge=-8, le=8)] = 7.0  # of its rim, anticlockwise

    @property
    def hub_m(self) -> float:
        return 2.0

    @property
    def deck_m(self) -> float:
        return self.radius


AnyArenaPiece = Fountain | Wiper | Tide | Trampoline | Roundabout
ARENA_PIECES: dict[str, type[AnyArenaPiece]] = {
    str(it.__struct_config__.tag): it for it in get_args(AnyArenaPiece)
}


class ArenaDesign(DesignTable, frozen=True, kw_only=True):
    format: int
    name: Name
    blurb: Annotated[str, Meta(max_length=MAX_BLURB_LENGTH)] = ""
    theme: ThemeName = "forest"
    time_of_day: TimeOfDay = "day"
    floor: Floor
    camps: Annotated[tuple[Placed, ...], _FEW]  # where the crews start
    hills: Annotated[tuple[Hill, ...], _FEW] = ()
    blocks: Annotated[tuple[ArenaBlock, ...], _FEW] = ()
    decks: Annotated[tuple[ArenaDeck, ...], _FEW] = ()
    ramps: Annotated[tuple[Incline, ...], _FEW] = ()
    pillars: Annotated[tuple[Pillar, ...], _FEW] = ()
    boxes: Annotated[tuple[Placed, ...], _FEW] = ()
    set_pieces: Annotated[tuple[AnyArenaPiece, ...], Meta(max_length=4)] = ()


_Thing = TypeVar("_Thing", bound=Placed)


def every_copy(things: Iterable[_Thing]) -> Iterator[_Thing]:
    """Each thing as many times as its `around` says, turned about the middle of the arena."""
    for thing in things:
        for number in range(thing.around):
            degrees = 360 * number / thing.around
            cos, sin = Placed(turn=degrees).facing
            x, y = thing.x * cos - thing.y * sin, thing.x * sin + thing.y * cos
            yield replace(thing, x=x, y=y, turn=(thing.turn + degrees) % 360, around=1)
