"""Made-up drives round made-up circuits, written as phones, lap timers and maps write them."""

import json
import math
from datetime import UTC, datetime

import numpy as np

from racer import geometry
from racer.track.building import shaping
from racer.track.circuits.circuit import read_circuit
from racer.track.circuits.reading import Reading
from tests.support.tracks import random_circuit

HOME = (47.3125, 11.8125)  # latitude and longitude
_EARTH_M, _ECCENTRICITY_SQUARED = 6_378_137.0, 0.00669438


def track_from(path, name="Circuit", **reading):
    return read_circuit(path, name, reading=Reading(**reading)).track


def length_of(rows):
    return geometry.distances_along(rows, closed=True)[-1]


def kart_circuit(seed, size=110.0):
    """Rows of x, y and z a metre apart, with corners as tight as a real kart track's."""
    rows = random_circuit(seed, grade=0.06, size=size)
    return geometry.spline(shaping.centre_line(np.hstack([rows, 0 * rows[:, :2]]), True)[:, :3], 1.0, True)


def hairpin(gap=6.0, depth=50.0):
    """A square with one long, thin finger."""
    corners = [
        (0, 0),
        (60, 0),
        (60, 20),
        (60 + depth, 20),
        (60 + depth, 20 + gap),
        (60, 20 + gap),
        (60, 60),
        (0, 60),
    ]
    return geometry.resample(np.array(corners, dtype=float), 1.0, closed=True)


def drive(lap, seed, *, laps=3.3, hertz=5.0, noise=1.0, pits=True):
    """Rows of seconds, x, y and z.

    With `pits`, it waits in a paddock, drives to the circuit, and on its second lap stops in a pit lane.
    Half of the noise is fresh at each fix, and half wanders for seconds, as a receiver's does.
    """
    chance = np.random.default_rng(seed)
    path = lap[np.arange(int(laps * len(lap))) % len(lap)]
    if pits:
        outward = lap[0] - lap.mean(axis=0)
        outward *= (1, 1, 0) / np.hypot(*outward[:2])
        lane = np.arange(len(path)) - len(lap)
        path += np.outer(np.interp(np.abs(lane), (40, 80), (14, 0)), outward)
        path = np.vstack([lap[0] + np.outer(np.arange(500.0, 0, -1), outward), path])
    bend = geometry.smooth(np.abs(geometry.curvatures(path, closed=False)), 8.0, closed=False)
    seconds = 1 / np.sqrt(12 / np.maximum(bend, 12 / 22**2))
    if pits:
        seconds[[1, min(500 + len(lap), len(path) - 1)]] += (90, 40)
    clock = np.cumsum(seconds)
    times = np.arange(clock[0], clock[-1], 1 / hertz)
    fixes = np.column_stack([np.interp(times, clock, column) for column in path.T])
    wander = geometry.smooth(chance.normal(size=fixes.shape), 5 * hertz, closed=True)
    error = noise * math.sqrt(0.5) * (chance.normal(size=fixes.shape) + wander / wander.std())
    return np.column_stack([times, fixes + error])


def on_earth(points, home=HOME):
    """Rows of latitude, longitude and altitude."""
    squashed = 1 - _ECCENTRICITY_SQUARED * math.sin(math.radians(home[0])) ** 2
    latitude = home[0] + np.degrees(points[:, 1] * squashed**1.5 / _EARTH_M / (1 - _ECCENTRICITY_SQUARED))
    longitude = home[1] + np.degrees(
        points[:, 0] * squashed**0.5 / _EARTH_M / math.cos(math.radians(home[0]))
    )
    return np.column_stack([latitude, (longitude + 180) % 360 - 180, points[:, 2] + 812])


def gpx(rows, home=HOME):
    def point(t, latitude, longitude, altitude):
        when = datetime.fromtimestamp(1.7e9 + t, UTC).isoformat(timespec="milliseconds")
        inside = f"<ele>{altitude:.1f}</ele><time>{when}</time>"
        return f'<trkpt lat="{latitude:.7f}" lon="{longitude:.7f}">{inside}</trkpt>'

    points = "\n".join(
        point(*row) for row in np.column_stack([rows[:, 0], on_earth(rows[:, 1:], home)]).tolist()
    )
    opening = '<?xml version="1.0"?>\n<gpx version="1.1" xmlns="http://www.topografix.com/GPX/1/1">'
    return f"{opening}<trk><trkseg>\n{points}\n</trkseg></trk></gpx>\n"


def lap_timer(rows, home=HOME):
    fixes = np.column_stack([rows[:, 0], on_earth(rows[:, 1:], home)]).tolist()
    lines = "".join(f"{t:.3f},{north:.7f},{east:.7f},{up:.1f}\n" for t, north, east, up in fixes)
    return f"Session,Club day\n\nTime,Latitude,Longitude,Altitude\ns,deg,deg,m\n{lines}"


def positions(points):
    return on_earth(points)[:, [1, 0, 2]].round(7).tolist()


def geojson(*geometries):
    features = [
        {"type": "Feature", "properties": {"kind": "raceway"}, "geometry": {"type": kind, "coordinates": at}}
        for kind, at in geometries
    ]
    return json.dumps({"type": "FeatureCollection", "features": features})
