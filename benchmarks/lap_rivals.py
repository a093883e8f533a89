"""How closely rivals copy slow, middling and fast laps of every shipped track.

python -m benchmarks.lap_rivals
"""

from itertools import cycle, product

from racer.lab.likeness import likeness, source_lap
from racer.lab.scripted import LateKeys, Scripted
from racer.session import lap_rival
from racer.sim.tuning import KART_TYPES
from racer.track.laps.waypoints import Lap
from racer.track.library import open_track, shipped_tracks
from racer.track.track import Track

SKILLS = (0.0, 0.5, 1.0)
LATE_TICKS = (8, 14)


def main() -> None:
    tracks = [open_track(str(path)).track for path in shipped_tracks()]
    kinds, personalities = cycle(KART_TYPES), cycle(("ace", "painter", "magpie", "bruiser", "ace"))
    for skill, keys in product(SKILLS, (False, True)):
        laps = [
            source_lap(track, Scripted(skill, next(personalities), keys), next(kinds)) for track in tracks
        ]
        report(f"Skill {skill}, {'keys' if keys else 'stick'}", tracks, laps, flying=True)
    for late in LATE_TICKS:
        laps = [source_lap(track, LateKeys(late, n % 4 < 2), flying=False) for n, track in enumerate(tracks)]
        report(f"Keys {late} ticks late, from the grid", tracks, laps, flying=False)


def report(title: str, tracks: list[Track], laps: list[Lap], flying: bool) -> None:
    copies = [
        likeness(track, lap_rival("Rival", track, lap), lap, flying)
        for track, lap in zip(tracks, laps, strict=True)
    ]
    seconds = [float(lap.notes["lap_s"]) for lap in laps]
    errors, distances, matches, rescues = zip(*copies, strict=True)
    print(
        f"{title}: laps of {min(seconds):.0f}-{max(seconds):.0f} s; "
        f"time {min(errors):+.1%} to {max(errors):+.1%}; "
        f"RMS {' '.join(f'{metres:.2f}' for metres in sorted(distances))} m; "
        f"drifts match for at least {min(matches):.0%}; {sum(rescues)} rescues",
        flush=True,
    )


if __name__ == "__main__":
    main()
