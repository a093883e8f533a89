"""How good the drivers of docs/write-a-driver.md are. That page has the figures.

python -m benchmarks.tutorial
"""

from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

from racer.api import simulate
from racer.track.library import shipped_tracks
from tests.support.tutorial import save_the_drivers


def main() -> None:
    tracks = [path.parent.name for path in shipped_tracks()]
    with TemporaryDirectory() as folder:
        drivers = save_the_drivers(Path(folder))
        for name, path in drivers.items():
            laps = [simulate(it, karts=1, laps=1, items=False, drivers=[path])["karts"][0] for it in tracks]
            times = [lap["time_s"] for lap in laps if lap["finished"]]
            rescues = sum(lap["rescues"] for lap in laps)
            print(f"{name}: finishes {len(times)} of {len(laps)}, in {fmean(times):.1f} s; {rescues} rescues")
        races = [
            simulate(track, karts=6, laps=2, seed=seed, skill=0.8, drivers=[drivers["heron"]])
            for seed, track in enumerate(tracks)
        ]
        places = [race["karts"][-1]["place"] for race in races]
        print(f"heron wins {places.count(1)} of {len(places)}; its mean place is {fmean(places):.1f} of 6")


if __name__ == "__main__":
    main()
