"""What a replay's file holds. These structs repeat the race's own types, so that those are free to change."""

from typing import Annotated

import msgspec

from racer.replay.computer import Computer
from racer.replay.packed_file import StoredEntrant, Words
from racer.replay.stored_film import StoredFilm
from racer.sim.checksums import NEWEST_CHECKSUM
from racer.sim.setup import MAX_KARTS, MAX_LAPS, MAX_MINUTES, Rules

_MAX_SECONDS = 1_000_000


class StoredRules(msgspec.Struct, frozen=True):
    laps: Annotated[int, msgspec.Meta(ge=1, le=MAX_LAPS)]
    items: bool
    speed_class: Annotated[float, msgspec.Meta(ge=10, le=50)]
    crews: bool = False
    minutes: Annotated[int, msgspec.Meta(ge=1, le=MAX_MINUTES)] = 3
    arming_ticks: Annotated[int, msgspec.Meta(ge=0, le=60)] = 0

    @classmethod
    def of(cls, rules: Rules) -> "StoredRules":
        return cls(rules.laps, rules.items, rules.speed_class, rules.crews, rules.minutes, rules.arming_ticks)

    def rules(self) -> Rules:
        return Rules(self.laps, self.items, self.speed_class, self.crews, self.minutes, self.arming_ticks)


class StoredRace(msgspec.Struct, frozen=True):
    """What every version of the format has."""

    game_version: Words
    roster: Annotated[tuple[StoredEntrant, ...], msgspec.Meta(min_length=1, max_length=MAX_KARTS)]
    rules: StoredRules
    seed: int
    controls: bytes
    checksums: Annotated[list[Words], msgspec.Meta(max_length=_MAX_SECONDS)]
    last_checksum: Words


class StoredReplay(StoredRace, frozen=True):
    mode: Words
    rules_hash: str
    ground_name: Words
    ground: msgspec.Raw  # as the `GroundFormat` of its mode's kind of ground stores it
    ground_hash: str
    checksum_version: Annotated[int, msgspec.Meta(ge=1, le=NEWEST_CHECKSUM)]
    film: StoredFilm
    made_on: Computer | None = None
    paint_stills: Annotated[tuple[bytes, ...], msgspec.Meta(max_length=_MAX_SECONDS)] = ()
