"""How well noisy GPS drives become their own circuit: python -m benchmarks.gps_laps [SEEDS] [--race]."""

import sys
import tempfile
from pathlib import Path

import numpy as np

from racer.files import InputError
from racer.track.circuits.circuit import read_circuit
from tests.support.circuit_files import drive, gpx, kart_circuit, length_of
from tests.support.racing import finished_session

RECEIVERS = {
    "phone, 1 Hz, 3 m": (1.0, 3.0),
    "5 Hz, 1.5 m": (5.0, 1.5),
    "lap timer, 25 Hz, 0.5 m": (25.0, 0.5),
}


def main() -> None:
    seeds = int(next((word for word in sys.argv[1:] if word.isdecimal()), 20))
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "drive.gpx")
        for receiver, (hertz, noise) in RECEIVERS.items():
            errors, finished = [], 0
            for seed in range(seeds):
                lap = kart_circuit(seed)
                path.write_text(gpx(drive(lap, seed, hertz=hertz, noise=noise)))
                try:
                    track = read_circuit(path, "Drive").track
                except InputError as error:
                    print(f"  seed {seed}: {error.cause}")
                    continue
                errors.append(100 * (track.length / length_of(lap) - 1))
                if "--race" in sys.argv:
                    finished += finished_session(track, karts=4, laps=1).state.all_finished
            raced = f", 4 AIs finish on {finished}" if "--race" in sys.argv else ""
            low, middle, high = np.percentile(errors, (0, 50, 100))
            print(
                f"{receiver}: {len(errors)} of {seeds} read{raced}; "
                f"length {middle:+.1f}% ({low:+.1f} to {high:+.1f})"
            )


if __name__ == "__main__":
    main()
