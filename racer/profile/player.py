"""profile.json: what the player chose last time, has been taught, and has won."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from racer.profile.stored import StoredFile
from racer.sim.setup import MAX_KARTS, MAX_LAPS


class Pick(Struct, frozen=True):
    driver: str
    kart: Literal["light", "medium", "heavy"]


class RaceChoices(Struct, frozen=True, kw_only=True):
    laps: Annotated[int, Meta(ge=1, le=MAX_LAPS)] = 3
    karts: Annotated[int, Meta(ge=1, le=MAX_KARTS)] = 12
    items: bool = True
    speed_class: Literal[20, 25, 30] = 25
    mirror: bool = False
    difficulty: Literal["auto", "easy", "normal", "hard", "expert"] = "auto"


class Profile(Struct, frozen=True, kw_only=True):
    auto_rating: Annotated[float, Meta(ge=0, le=1)] | None = None
    picks: tuple[Pick, ...] = ()  # by player
    track: str = ""
    choices: RaceChoices = RaceChoices()
    hints_done: tuple[str, ...] = ()
    trophies: dict[str, Annotated[int, Meta(ge=1)]] = {}


PROFILE_FILE = StoredFile("profile.json", Profile)
