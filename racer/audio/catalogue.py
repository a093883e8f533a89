"""Every sound that the game can play: its file, and how loud it is in the mix."""

from enum import Enum
from pathlib import Path
from typing import Literal, get_args

from racer.ai.characters import SKETCHES, Mood
from racer.files import install_folder
from racer.sim.hazards.table import HAZARDS
from racer.sim.items import ITEMS
from racer.track.design import ThemeName
from racer.track.surfaces import SURFACES

FILE_PEAK = 0.9  # no file is louder than this, which is what lets the mixer promise not to clip

Tune = ThemeName | Literal["battle", "menu"]


class Effect:
    """A mono file in sounds/effects, and its level."""

    def __init__(self, stem: str, level: float) -> None:
        self.stem = stem
        self.level = level

    @property
    def path(self) -> Path:
        return install_folder() / "sounds" / "effects" / f"{self.stem}.ogg"


class Cue(Effect, Enum):
    """Played once."""

    HOP = "hop", 0.2
    LAND = "land", 0.42
    TIER_1 = "tier_1", 0.3
    TIER_2 = "tier_2", 0.34
    TIER_3 = "tier_3", 0.38
    BOOST = "boost", 0.46
    PAD = "pad", 0.4
    TRICK = "trick", 0.34
    SLIPSTREAM = "slipstream", 0.38
    FLOW_1 = "flow_1", 0.2
    FLOW_2 = "flow_2", 0.26
    FLOW_3 = "flow_3", 0.32
    SURGE = "surge", 0.52
    DRAIN = "drain", 0.24
    WALL = "wall", 0.6
    SHOVE = "shove", 0.48
    RESCUE = "rescue", 0.3

    BOX = "box", 0.36
    ROULETTE = "roulette", 0.17
    ITEM_READY = "item_ready", 0.28
    BLOCK = "block", 0.46
    BURST = "burst", 0.6
    HAZARD_GONE = "hazard_gone", 0.22
    SCORED = "scored", 0.28
    THREAT = "threat", 0.24

    PRESS_HISS = "press_hiss", 0.34
    PRESS_SLAM = "press_slam", 0.6
    SWING = "swing", 0.45
    BOULDER_FALL = "boulder_fall", 0.14
    BOULDER_LAND = "boulder_land", 0.55
    BOULDER_BURST = "boulder_burst", 0.45
    BOING = "boing", 0.46
    GATE_CLANG = "gate_clang", 0.55
    THUNDER = "thunder", 0.65
    VAT_GURGLE = "vat_gurgle", 0.45
    VAT_SPLASH = "vat_splash", 0.48

    SPLASH_SMALL = "splash_small", 0.34
    SPLASH_MEDIUM = "splash_medium", 0.46
    SPLASH_BIG = "splash_big", 0.6
    BALL_BOUNCE = "ball_bounce", 0.34
    FOUNTAIN_SWELL = "fountain_swell", 0.5
    FOUNTAIN_POP = "fountain_pop", 0.6
    WIPER_TOCK = "wiper_tock", 0.22
    TIDE_CONCH = "tide_conch", 0.3
    LEAD_WON = "lead_won", 0.38
    LEAD_LOST = "lead_lost", 0.22
    LAST_STRETCH = "last_stretch", 0.56
    LAST_SECONDS = "last_seconds", 0.5
    WHISTLE = "whistle", 0.36

    CATCH = "catch", 0.4

    COUNT = "count", 0.4
    GO = "go", 0.5
    LAP = "lap", 0.42
    FINAL_LAP = "final_lap", 0.56
    WIN = "win", 0.62
    FINISH = "finish", 0.52
    BEATEN = "beaten", 0.42
    HELD_BREATH = "held_breath", 0.55

    RECORDING = "recording", 0.3
    RECORDED = "recorded", 0.36
    MENU_MOVE = "menu_move", 0.2
    MENU_CHOOSE = "menu_choose", 0.3


class Loop(Effect, Enum):
    """Played round and round for as long as its cause lasts."""

    __hash__ = object.__hash__  # Enum's own is written in Python, and loops are looked up every frame

    LIGHT_HUM = "light_hum", 0.1
    LIGHT_GROWL = "light_growl", 0.1
    MEDIUM_HUM = "medium_hum", 0.13
    MEDIUM_GROWL = "medium_growl", 0.11
    HEAVY_HUM = "heavy_hum", 0.14
    HEAVY_GROWL = "heavy_growl", 0.12
    TYRES = "tyres", 0.11
    WIND = "wind", 0.16
    FLAME = "flame", 0.14
    ROLLER = "roller", 0.2
    WET_PAINT = "wet_paint", 0.17
    SLURP = "slurp", 0.24
    GOO = "goo", 0.16
    CROWD = "crowd", 0.3

    CROSSING_BELL = "crossing_bell", 0.26
    RUMBLE = "rumble", 0.28
    BELT = "belt", 0.16
    TURNTABLE = "turntable", 0.16
    GATE_ALARM = "gate_alarm", 0.16
    GATE_CHAIN = "gate_chain", 0.3
    RAIN = "rain", 0.2

    FOUNTAIN_GUSH = "fountain_gush", 0.26
    WIPER_SQUEAK = "wiper_squeak", 0.2
    TIDE_SURF = "tide_surf", 0.16
    ROUNDABOUT = "roundabout", 0.2
    DRUM_ROLL = "drum_roll", 0.5


FLOW_CUES = (Cue.FLOW_1, Cue.FLOW_2, Cue.FLOW_3)
# These are recorded in F, and played in the tune's key, which is so many semitones from there.
TUNED_CUES = (*FLOW_CUES, Cue.SURGE)
SEMITONES_FROM_F: dict[Tune, int] = {
    "harbour": 0,
    "canyon": -1,
    "snowfield": 4,
    "forest": -3,
    "works": -3,
    "picnic": 2,
    "fair": -2,
    "jungle": 4,
    "battle": 2,
}

USE_CUES = {name: Effect(f"use_{name}", item.use_level) for name, item in ITEMS.items()}
HIT_CUES = {name: Effect(f"hit_{name}", kind.hit_level) for name, kind in HAZARDS.items()}
WORN_LOOPS = {
    name: Effect(f"wear_{name}", item.worn.loop_level)
    for name, item in ITEMS.items()
    if item.worn and item.worn.loop_level
}
SURFACE_LOOPS = {it: Effect(it.sound.stem, it.sound.level) for it in SURFACES.values() if it.sound}
VOICES = {(animal, mood): Effect(f"{animal}_{mood}", 0.3) for animal in SKETCHES for mood in get_args(Mood)}
CUES: list[Effect] = [*Cue, *USE_CUES.values(), *HIT_CUES.values(), *VOICES.values()]
LOOPS: list[Effect] = [*Loop, *WORN_LOOPS.values(), *SURFACE_LOOPS.values()]


def tune_paths(tune: Tune) -> list[Path]:
    """The tune, and then its descant if it is one for racing to."""
    stems = [tune] if tune == "menu" else [tune, f"{tune}_descant"]
    return [install_folder() / "sounds" / "music" / f"{stem}.ogg" for stem in stems]
