"""CPU time and peak memory of `track check` on the hardest files within the limits.

python -m benchmarks.circuit_files [WORD]. Exits with 1 if any passes 5 s or 500 MB. Linux only.
"""

import io
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

import numpy as np

from racer.files import MAX_FILE_BYTES
from tests.support import circuit_files as made

MOST_SECONDS, MOST_MEGABYTES = 5.0, 500
POINTS = 200_000


def ring(length: float, count: int = POINTS, noise: float = 0.0) -> np.ndarray:
    turn = np.linspace(0, 2 * np.pi, count, endpoint=False)
    plan = np.column_stack([np.cos(turn), np.sin(turn), 0 * turn]) * (1 + 0.1 * np.sin(5 * turn))[:, None]
    return plan * length / made.length_of(plan) + np.random.default_rng(0).normal(0, noise, plan.shape)


def csv(rows: np.ndarray, header: str, form: str = "%.3f") -> str:
    np.savetxt(text := io.StringIO(), rows, form, ",", header=header, comments="")
    return text.getvalue()


def npy(rows: np.ndarray) -> bytes:
    np.save(content := io.BytesIO(), rows)
    return content.getvalue()


def long_drive(count: int) -> np.ndarray:
    return made.drive(made.kart_circuit(1), 1, laps=330, hertz=10)[:count]


def filled(start: str, piece: str, end: str = "") -> str:
    return start + piece * ((MAX_FILE_BYTES - len(start) - len(end)) // len(piece)) + end


def every_column() -> str:
    rows = np.hstack([ring(5000) + 2000, np.full((POINTS, 7), 4.5)])
    text = csv(rows, "x,y,z,right_width,left_width,width,t,speed,drift,free_left")
    return text.replace(",", ";").replace(".", ",").replace(";2", ";2.").replace("\n2", "\n2.")


def with_hairpin(length: float) -> str:
    rows = ring(length, int(length / 2))
    rows[:30, 0] += np.interp(np.arange(30), (12, 14, 15, 17), (0, 60, 60, 0))
    return csv(rows, "x,y,z")


def track_file(count: int, more: str = "") -> str:
    points = "".join(f"{{ x = {x:.2f}, y = {y:.2f}{more} }},\n" for x, y, _ in ring(79_000, count).tolist())
    return f'format = 1\nname = "Long"\npoints = [\n{points}]\n'


ENTITIES = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
LINE = '{"type":"LineString","coordinates":['
SHARED = '{"kind":"Wet Paint track","format":1,"laps":[{"columns":{"x":['
FILES: dict[str, Callable[[], str | bytes]] = {
    "16,000 commas and 50,000 short rows.csv": lambda: "x,y" + "," * 16_000 + "\n" + "1,2\n" * 50_000,
    "999 columns and 200,000 short rows.csv": lambda: "x,y" + "," * 997 + "\n" + "1,2\n" * POINTS,
    "19 MB of blank lines.csv": lambda: "x,y\n" + "\n" * 19_000_000,
    "a circuit and 20 MB of empty rows.csv": lambda: filled(csv(ring(600, 120), "x,y,z"), ",,\r\n"),
    "20 MB of comments.csv": lambda: filled("x,y\n", "#a\n"),
    "20 MB of titles.csv": lambda: filled("", "a,b;c\td|e " * 990 + "\n"),
    "one line of 20 MB.csv": lambda: filled("x y\n1 2", " 12"),
    "one row on many lines.csv": lambda: filled('x,y\n"', '",' + "ab," * 900 + '"\n'),
    "20 MB of numbers.toml": lambda: filled("a = [", "0,", "]"),
    "every column, with grouped digits.csv": every_column,
    "200,000 noisy points.csv": lambda: csv(ring(5000, noise=1.0), "x,y,z"),
    "200,000 noisy points.npy": lambda: npy(ring(5000, noise=1.0)),
    "200,000 points of pure noise.csv": lambda: csv(ring(1, noise=200.0), "x,y,t"),
    "a random walk.csv": lambda: csv(np.cumsum(ring(1, noise=0.25), axis=0), "x,y,t"),
    "79 km in 200,000 points.csv": lambda: csv(ring(79_000), "x,y,z"),
    "79 km, driven and noisy.csv": lambda: csv(ring(79_000, noise=0.5), "x,y,speed"),
    "79 km with a hairpin.csv": lambda: with_hairpin(79_000),
    "200,000 fixes from a lap timer.csv": lambda: made.lap_timer(long_drive(POINTS)),
    "20 MB of fixes.gpx": lambda: made.gpx(long_drive(178_000)),
    "20 MB of tags.gpx": lambda: filled("<gpx>", "<abcde/>", "</gpx>"),
    "790,000 attributes.gpx": lambda: "<gpx " + " ".join(f'a{n:x}=""' for n in range(790_000)) + "/>",
    "deep.gpx": lambda: "<gpx>" + "<a>" * 2_000_000,
    "entities.gpx": lambda: f'<!DOCTYPE gpx [<!ENTITY e0 "ha">{ENTITIES}]><gpx>&e9;</gpx>',
    "200,000 points.geojson": lambda: made.geojson(("LineString", made.positions(ring(5000)))),
    "deep.geojson": lambda: '{"geometry":' * 900_000,
    "deep properties.geojson": lambda: '{"properties":' + "[" * 900_000,
    "a million features.geojson": lambda: json.dumps({"features": [{}] * 999_000}),
    "a million positions.geojson": lambda: LINE + "[1.5,2.5,3.5]," * 999_000 + "[0,0]]}",
    "20 MB of numbers.wptrack": lambda: filled(SHARED, "0,", "0]}}]}"),
    "79 km in 20,000 points.toml": lambda: track_file(20_000),
    "79 km in 200,000 points.toml": lambda: track_file(POINTS),
    "every key of 200,000 points.toml": lambda: track_file(
        POINTS, ", z = 1.5, width = 13.5, bank = 1.5, shift = 0.5"
    ),
    "many tables.toml": lambda: "".join(f"[t{n:x}]\n" for n in range(1_500_000)),
    "one long dotted key.toml": lambda: filled("", "a.", "a = 1"),
    "many dotted keys.toml": lambda: "".join(f"k{n}{'.a' * 900} = 1\n" for n in range(10_000)),
    "many dotted keys in tables.toml": lambda: "[[points]]\na.a = 1\n" * 599_000,
    "200,000 points as tables.toml": lambda: (
        "format = 1\nname = 'Long'\n"
        + "".join(
            f"[[points]]\nx = {x:.2f}\ny = {y:.2f}\nz = 1.5\nwidth = 13.5\nbank = 1.5\nshift = 0.5\n"
            for x, y, _ in ring(79_000).tolist()
        )
    ),
    "many nested lists.toml": lambda: "a = [" + ("[" * 200 + "]" * 200 + ",") * 8900 + "]",
    "many nested tables.toml": lambda: "a = [" + ("{a" + ".a" * 200 + "=1},") * 8900 + "]",
    "20 MB of escapes.toml": lambda: filled('name = "', "\\t", '"'),
}


def measure(path: Path) -> tuple[float, float, str]:
    """A small process starts the game, since a child's peak memory begins at its parent's."""
    action = "import" if path.suffix == ".wptrack" else "check"
    watcher = (
        "import resource, subprocess, sys; subprocess.run(sys.argv[1:], stderr=subprocess.STDOUT);"
        "used = resource.getrusage(resource.RUSAGE_CHILDREN);"
        "print(used.ru_utime + used.ru_stime, used.ru_maxrss)"
    )
    command = [sys.executable, "-c", watcher, sys.executable, "main.py", "track", action, str(path)]
    said = subprocess.check_output(command, text=True, env=os.environ | {"WET_PAINT_HOME": str(path.parent)})
    seconds, kilobytes = said.splitlines()[-1].split()
    return float(seconds), int(kilobytes) / 1000, said.splitlines()[0].split(": ", 1)[-1]


def main() -> int:
    within = True
    for name in (name for name in FILES if "".join(sys.argv[1:]) in name):
        with tempfile.TemporaryDirectory() as scratch:
            content = FILES[name]()
            (path := Path(scratch, name)).write_bytes(
                content.encode() if isinstance(content, str) else content
            )
            seconds, megabytes, said = measure(path)
        within &= seconds <= MOST_SECONDS and megabytes <= MOST_MEGABYTES
        print(
            f"{name:<42}{len(content) / 1e6:5.1f} MB {seconds:5.1f} s {megabytes:4.0f} MB  {said[:80]}",
            flush=True,
        )
    return 0 if within else 1


if __name__ == "__main__":
    sys.exit(main())
