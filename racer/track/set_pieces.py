"""What a track file says of the things that move on its road. `racer.sim.set_pieces` makes them act.

Each field is a key of the file, and docs/set-pieces.md describes them. The limits leave a way through.
"""

from typing import Annotated, ClassVar, Literal, get_args

from msgspec import Meta

from racer.track.measures import Across, Along, DesignTable

MAX_SET_PIECES = 100  # on a road

Hand = Literal["left", "right"]
Period = Annotated[float, Meta(ge=3, le=120)]
Delay = Annotated[float, Meta(ge=0, le=120)]
Breadth = Annotated[float, Meta(ge=2, le=30)]
Run = Annotated[float, Meta(ge=6, le=300)]
Pace = Annotated[float, Meta(ge=-8, le=8)]  # slower than any kart, so that none is held for ever


class PieceDesign(DesignTable, frozen=True, kw_only=True, tag_field="kind"):
    hits: ClassVar[bool] = False  # and so must keep off the grid

    at: Along

    @property
    def kind(self) -> str:
        return str(self.__struct_config__.tag)

    @property
    def extent(self) -> tuple[float, float]:
        """From where to where along its road it acts."""
        return self.at - 3.0, self.at + 3.0

    def deck_at(self, along: float) -> tuple[float, float] | None:
        """The offsets between which karts drive on the machine itself, which takes no paint."""
        return None


class StampingPress(PieceDesign, frozen=True, kw_only=True, tag="press"):
    hits: ClassVar[bool] = True

    offset: Across = 0.0
    width: Breadth = 5.0
    period: Period = 4.0
    delay: Delay = 0.0


class Swing(PieceDesign, frozen=True, kw_only=True, tag="swing"):
    hits: ClassVar[bool] = True

    offset: Across = 0.0
    reach: Annotated[float, Meta(ge=4, le=8)] = 6.0
    side: Hand = "right"  # to which it swings first
    period: Period = 4.0
    delay: Delay = 0.0
    look: Literal["log", "ship"] = "log"


class Crossing(PieceDesign, frozen=True, kw_only=True, tag="crossing"):
    hits: ClassVar[bool] = True

    side: Hand = "left"  # from which it comes first
    period: Annotated[float, Meta(ge=8, le=120)] = 9.0
    delay: Delay = 0.0
    look: Literal["tram", "tortoise"] = "tram"


class Boulders(PieceDesign, frozen=True, kw_only=True, tag="boulders"):
    hits: ClassVar[bool] = True

    length: Run = 60.0
    offset: Across = 0.0
    period: Period = 4.0
    delay: Delay = 0.0
    look: Literal["rock", "orange", "snowball"] = "rock"

    @property
    def extent(self) -> tuple[float, float]:
        return self.at, self.at + self.length


class Belt(PieceDesign, frozen=True, kw_only=True, tag="belt"):
    length: Run = 30.0
    offset: Across = 0.0
    width: Breadth = 4.0
    speed: Pace = 6.0  # below zero it runs against the karts

    @property
    def extent(self) -> tuple[float, float]:
        return self.at, self.at + self.length

    def deck_at(self, along: float) -> tuple[float, float] | None:
        return self.offset - self.width / 2, self.offset + self.width / 2


class Turntable(PieceDesign, frozen=True, kw_only=True, tag="turntable"):
    offset: Across = 0.0
    radius: Annotated[float, Meta(ge=6, le=20)] = 10.0
    speed: Annotated[float, Meta(ge=1, le=8)] = 6.0  # of its rim
    side: Hand = "right"  # the half that runs with the karts

    @property
    def extent(self) -> tuple[float, float]:
        return self.at - self.radius, self.at + self.radius

    def deck_at(self, along: float) -> tuple[float, float] | None:
        half_chord = max(0.0, self.radius**2 - (along - self.at) ** 2) ** 0.5
        return self.offset - half_chord, self.offset + half_chord


class Spring(PieceDesign, frozen=True, kw_only=True, tag="spring"):
    offset: Across = 0.0
    width: Breadth = 4.0
    height: Annotated[float, Meta(ge=1, le=8)] = 3.0

    @property
    def extent(self) -> tuple[float, float]:
        return self.at - 2.0, self.at + 2.0

    def deck_at(self, along: float) -> tuple[float, float] | None:
        return self.offset - self.width / 2, self.offset + self.width / 2


class Gate(PieceDesign, frozen=True, kw_only=True, tag="gate"):
    hits: ClassVar[bool] = True

    shut: Literal["first", "last", "odd", "even", "until_last"] = "first"  # on which of the leader's laps


class Shower(PieceDesign, frozen=True, kw_only=True, tag="shower"):
    length: Run = 80.0
    period: Annotated[float, Meta(ge=10, le=120)] = 25.0
    delay: Delay = 0.0

    @property
    def extent(self) -> tuple[float, float]:
        return self.at, self.at + self.length


class Vat(PieceDesign, frozen=True, kw_only=True, tag="vat"):
    length: Annotated[float, Meta(ge=6, le=90)] = 50.0
    offset: Across = 0.0
    period: Annotated[float, Meta(ge=6, le=120)] = 10.0
    delay: Delay = 0.0

    @property
    def extent(self) -> tuple[float, float]:
        return self.at, self.at + self.length


AnyPiece = StampingPress | Swing | Crossing | Boulders | Belt | Turntable | Spring | Gate | Shower | Vat
PIECE_DESIGNS: dict[str, type[AnyPiece]] = {str(it.__struct_config__.tag): it for it in get_args(AnyPiece)}
