"""Tells a circuit file's format by how it begins, since its name can be anything."""

from pathlib import Path

from racer.causes import Cause
from racer.files import InputError, read_bytes, read_text
from racer.track.circuits.geojson import read_geojson
from racer.track.circuits.gpx import read_gpx
from racer.track.circuits.npy import MAGIC, read_npy
from racer.track.storage.csv_table import read_table
from racer.track.storage.point_table import PointTable

SUFFIXES = (".csv", ".tsv", ".gpx", ".geojson", ".npy")  # those that the workshop lists
WIDTHS = ("width", "w_tr_right", "w_tr_left")
DRIVING = ("t", "speed", "drift", "free_left")


def read_points(path: Path) -> PointTable:
    content = read_bytes(path)
    if content.startswith(MAGIC):
        return read_npy(path, content)
    if content.startswith((b"PK\x03\x04", b"\x1f\x8b")):
        cause = Cause("is a workbook or an archive").with_remedy("unpack it, or save it as CSV")
        raise InputError(path, cause)
    content = content.lstrip(b"\xef\xbb\xbf \t\r\n")
    if content.startswith(b"<"):
        return read_gpx(path, content)
    if content.startswith(b"{"):
        return read_geojson(path, read_text(path, errors="replace"))
    return read_table(path, ("z", *WIDTHS, *DRIVING), any_position=True)
