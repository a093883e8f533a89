"""All that a host and a guest say to each other once they are linked.

Messages are resent until they arrive. Bulletins are not: the next one says it all again.
"""

import zlib
from typing import Annotated, Final, TypeVar

import msgspec
from msgspec import Meta, Struct

from racer.controls import MAX_LOCAL_PLAYERS
from racer.net.lobby.model import PHRASES, LobbyNews, PersonsName, Small, Title, Wishes
from racer.net.transport.handshake import Token
from racer.net.transport.protocol import MOST_PEOPLE
from racer.replay.packed_file import StoredEntrant
from racer.replay.stored_replay import StoredRules

MOST_BYTES_TO_A_HOST: Final = 1000
MOST_BYTES_TO_A_GUEST: Final = 1_000_000  # which is nearly a minute's sending
MOST_UNPACKED_BYTES: Final = 20_000_000  # as for a file
MOST_KEYFRAME_PARTS: Final = 12

Tick = Annotated[int, Meta(ge=-1000, le=10_000_000)]
_Value = TypeVar("_Value")
_KartId = Annotated[int, Meta(ge=0, lt=MOST_PEOPLE)]
_Phrase = Annotated[int, Meta(ge=0, lt=len(PHRASES))]


class NonsenseError(Exception):
    """The other end has said something that no copy of the game would."""


class _Said(Struct, frozen=True, array_like=True):
    pass


# Messages to a host


class Introduction(_Said, frozen=True, tag=1):
    name: PersonsName
    token: Token  # the same each time that this player joins, so that they get their kart back
    wishes: Wishes


class NewWishes(_Said, frozen=True, tag=2):
    wishes: Wishes
    after_race: Small  # a mark of being ready counts only for the race that follows this one


class Say(_Said, frozen=True, tag=3):
    phrase: _Phrase


# Messages to a guest


class Welcome(_Said, frozen=True, tag=4):
    member: Small
    races_begun: Small


class News(_Said, frozen=True, tag=5):
    lobby: LobbyNews


class Remark(_Said, frozen=True, tag=6):
    name: PersonsName
    phrase: _Phrase


class Begin(_Said, frozen=True, tag=7):
    race: Small
    mode: Title
    ground: bytes  # as a replay would store it
    is_mirrored: bool
    roster: Annotated[tuple[StoredEntrant, ...], Meta(min_length=1, max_length=MOST_PEOPLE)]
    rules: StoredRules
    seed: int
    karts: Annotated[tuple[_KartId, ...], Meta(max_length=MAX_LOCAL_PLAYERS)]  # the guest's; none to watch
    under_way: bytes | None  # the whole state, for one who comes late


class Ending(_Said, frozen=True, tag=8):
    race: Small
    state: bytes
    first: Tick
    controls: bytes  # from that tick to the last


# Bulletins


class Inputs(_Said, frozen=True, tag=9):
    """The guest's controls for every tick that the host has not yet acknowledged."""

    race: Small
    sent_at_ms: Annotated[int, Meta(ge=0, le=2**48)]  # on the guest's clock
    has_until: Tick  # everybody's controls, from the host
    first: Tick
    controls: bytes
    is_away: bool
    wants_paint: Annotated[tuple[Small, ...], Meta(max_length=16)]  # blocks that do not match the host's


class Frames(_Said, frozen=True, tag=10):
    """Everybody's controls, for ticks that the host has run."""

    race: Small
    first: Tick
    controls: bytes
    guesses: bytes  # for the ticks that come next
    has_until: Tick  # the guest's own controls
    arrival: tuple[int, Tick] | None  # when one of its bulletins was sent, and the host's tick as it came
    minded: Annotated[tuple[_KartId, ...], Meta(max_length=MOST_PEOPLE)]  # people's karts that an AI has


class KeyframePart(_Said, frozen=True, tag=11):
    race: Small
    tick: Tick
    number: Annotated[int, Meta(ge=0, lt=MOST_KEYFRAME_PARTS)]
    count: Annotated[int, Meta(ge=1, le=MOST_KEYFRAME_PARTS)]
    content: bytes


class Goodbye(_Said, frozen=True, tag=12):
    why: int = 0


ToAHost = Introduction | NewWishes | Say | Inputs | Goodbye
ToAGuest = Welcome | News | Remark | Begin | Ending | Frames | KeyframePart | Goodbye
_TO_A_HOST: Final = msgspec.msgpack.Decoder(ToAHost)
_TO_A_GUEST: Final = msgspec.msgpack.Decoder(ToAGuest)

encode = msgspec.msgpack.encode


def read_as_host(said: bytes) -> ToAHost:
    message: ToAHost = decoded(said, _TO_A_HOST)
    return message


def read_as_guest(said: bytes) -> ToAGuest:
    message: ToAGuest = decoded(said, _TO_A_GUEST)
    return message


def decoded(said: bytes, decoder: "msgspec.msgpack.Decoder[_Value]") -> _Value:
    try:
        return decoder.decode(said)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise NonsenseError from error


def unpacked(packed: bytes, most_bytes: int = MOST_UNPACKED_BYTES) -> bytes:
    unpacker = zlib.decompressobj()
    try:
        content = unpacker.decompress(packed, most_bytes)
    except zlib.error as error:
        raise NonsenseError from error
    if not unpacker.eof:
        raise NonsenseError
    return content
