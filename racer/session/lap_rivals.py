"""Makes a rival out of a lap file, taking nothing in it on trust."""

from collections.abc import Collection

from racer.ai.lap_rival import LapRival
from racer.ai.roster import CAST
from racer.files import plain_text
from racer.sim import tuning
from racer.sim.entrant import ANIMALS
from racer.track.laps.line import recorded_line
from racer.track.laps.pace import recorded_pace
from racer.track.laps.waypoints import Lap
from racer.track.track import Track

_LONGEST_NAME = 24


def rival_name(text: str) -> str:
    return plain_text(text).strip()[:_LONGEST_NAME].strip() or "Rival"


def lap_rival(name: str, track: Track, lap: Lap) -> LapRival:
    """Raises `InputError` for a lap of another road, or one whose times or speeds cannot be read."""
    if lap.driving_error:
        raise lap.driving_error

    def noted(key: str, known: Collection[str], otherwise: str) -> str:
        value = lap.notes.get(key, "").lower()
        return value if value in known else otherwise

    line = recorded_line(track, lap, faithful=True)
    classes = [f"{speed:g}" for speed in tuning.SPEED_CLASSES]
    return LapRival(
        name=rival_name(name),
        animal=noted("animal", ANIMALS, CAST[0].animal),
        kart=noted("kart", tuning.KART_TYPES, tuning.MEDIUM.name),
        line=line,
        pace=recorded_pace(track, lap, line),
        speed_class=float(noted("speed_class", classes, f"{tuning.TOP_SPEED:g}")),
    )
