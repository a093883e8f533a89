"""How closely rivals copy slow, middling and fast laps of every shipped track.

python -m benchmarks.lap_rivals
"""

from itertools import cycle, product

from racer.lab.likeness import Scripted, likeness, source_lap
from racer.session import lap_rival
from racer.sim.tuning import KART_TYPES
from racer.track.library import open_track, shipped_tracks

SKILLS = (0.0, 0.5, 1.0)


def main() -> None:
    kinds, personalities = cycle(KART_TYPES), cycle(("ace", "painter", "magpie", "bruiser", "ace"))
    results = []
    print("track, skill, steering, source lap s, time error, RMS m, drift match, rescues")
    for path in shipped_tracks():
        track = open_track(str(path)).track
        for skill, keys in product(SKILLS, (False, True)):
            lap = source_lap(track, Scripted(skill, next(personalities), keys), next(kinds))
            results.append(copy := likeness(track, lap_rival("Rival", track, lap), lap))
            print(
                f"{track.name}, {skill}, {'keys' if keys else 'stick'}, {float(lap.notes['lap_s']):.1f}, "
                f"{copy.time_error:+.1%}, {copy.rms_m:.2f}, {copy.drift_match:.0%}, {copy.rescues}"
            )
        next(kinds)
    errors, distances, matches, rescues = zip(*results, strict=True)
    print(
        f"Time {min(errors):+.1%} to {max(errors):+.1%}, RMS at most {max(distances):.2f} m, "
        f"drifts match for at least {min(matches):.0%}, {sum(rescues)} rescues."
    )


if __name__ == "__main__":
    main()
