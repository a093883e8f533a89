"""The wrapping of replays and ghosts: a signature, a version, then compressed MessagePack. Never code."""

import struct
import zlib
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal, TypeVar

import msgspec

from racer.causes import Cause
from racer.files import MAX_FILE_BYTES, InputError, damaged, plain_text, read_bytes, write_atomically
from racer.sim import tuning
from racer.sim.entrant import ANIMALS, Entrant
from racer.sim.looks import wearable
from racer.sim.setup import MAX_KARTS
from racer.track.design import DesignError

_VERSION = struct.Struct("<H")
_MAX_UNPACKED_BYTES = 150_000_000
_Contents = TypeVar("_Contents", bound=msgspec.Struct)
_TOO_LONG = {
    "replay": Cause("cannot be saved: the race is too long for a replay"),
    "ghost": Cause("cannot be saved: the race is too long for a ghost"),
}
_OTHER_KIND = {
    "replay": Cause("is not a Wet Paint replay"),
    "ghost": Cause("is not a Wet Paint ghost"),
}
_TRUNCATED = {
    "replay": Cause("is truncated: the file ends before the replay does"),
    "ghost": Cause("is truncated: the file ends before the ghost does"),
}
Words = Annotated[str, msgspec.Meta(max_length=200)]
LookNames = Annotated[tuple[Annotated[str, msgspec.Meta(max_length=30)], ...], msgspec.Meta(max_length=8)]


@dataclass(frozen=True)
class PackedFormat:
    kind: Literal["replay", "ghost"]
    version: int

    @property
    def _signature(self) -> bytes:
        return f"Wet Paint {self.kind}\n".encode()

    def save(self, path: Path, contents: msgspec.Struct) -> None:
        unpacked = msgspec.msgpack.encode(contents)
        packed = self._signature + _VERSION.pack(self.version) + zlib.compress(unpacked)
        if len(unpacked) > _MAX_UNPACKED_BYTES or len(packed) > MAX_FILE_BYTES:
            raise InputError(path, _TOO_LONG[self.kind])
        write_atomically(path, packed)

    def load(
        self, path: Path, contents: type[_Contents], older: Mapping[int, Callable[[bytes], _Contents]]
    ) -> _Contents:
        """`older` has a reader for each earlier version, which gives what this version would hold."""
        with blaming(path):
            version, unpacked = self._unpacked(path, {self.version, *older})
            return (
                older[version](unpacked)
                if version in older
                else msgspec.msgpack.decode(unpacked, type=contents)
            )

    def _unpacked(self, path: Path, known: Collection[int]) -> tuple[int, bytes]:
        content, signature = read_bytes(path), self._signature
        header_size = len(signature) + _VERSION.size
        if not content or not content.startswith(signature[: len(content)]):
            raise InputError(path, _OTHER_KIND[self.kind])
        version = self.version
        if len(content) >= header_size:
            (version,) = _VERSION.unpack_from(content, len(signature))
            if version not in known:
                detail = Cause(
                    "it has format {found}, and this one reads {known}", found=version, known=self.version
                )
                newer = Cause("is from a newer version of the game: {detail}", detail=detail)
                raise InputError(path, newer if version > self.version else damaged(detail))
        unpacker = zlib.decompressobj()
        try:
            unpacked = unpacker.decompress(content[header_size:], _MAX_UNPACKED_BYTES)
        except zlib.error as error:
            raise InputError(path, damaged(Cause("its contents do not match their check"))) from error
        if unpacker.unconsumed_tail:
            megabytes = _MAX_UNPACKED_BYTES // 1_000_000
            raise InputError(
                path, Cause("unpacks to more than the limit of {megabytes} MB", megabytes=megabytes)
            )
        if not unpacker.eof:
            raise InputError(path, _TRUNCATED[self.kind])
        return version, unpacked


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Contents that make no sense mean a damaged file."""
    try:
        yield
    except (msgspec.DecodeError, ValueError, RecursionError, DesignError) as error:
        raise InputError(path, damaged(error)) from error


class StoredEntrant(msgspec.Struct, frozen=True):
    name: Words
    animal: str
    kart: str
    colour: int
    personality: Words
    player: bool
    player_number: Annotated[int, msgspec.Meta(ge=0, lt=MAX_KARTS)] | None = None  # format 1 went by colour
    looks: LookNames = ()

    @classmethod
    def of(cls, entrant: Entrant) -> "StoredEntrant":
        return cls(
            entrant.name,
            entrant.animal,
            entrant.kart,
            entrant.colour,
            entrant.personality,
            entrant.player,
            entrant.player_number,
            entrant.looks,
        )

    def entrant(self) -> Entrant:
        known = self.kart in tuning.KART_TYPES and self.animal in ANIMALS
        if not (known and 0 <= self.colour < tuning.PAINT_COLOURS):
            raise ValueError(Cause("it has an unknown kart, driver or colour"))
        number = self.colour if self.player_number is None else self.player_number
        return Entrant(
            name=plain_text(self.name),
            animal=self.animal,
            kart=self.kart,
            colour=self.colour,
            personality=plain_text(self.personality),
            player_number=number if self.player else None,
            looks=wearable(self.looks),
        )
