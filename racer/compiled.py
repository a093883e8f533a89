"""Finds the compiled copy of the simulation that `scripts/compile` makes.

A copy is filed under a hash of its source, so an edit is never hidden by an older build.
"""

import hashlib
import os
import sys
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
BUILDS = PACKAGE.with_name(".compiled")
PARTS = ("controls.py", "geometry.py", "track", "sim", "ai")  # the layers that a copy stands in for


def sources() -> list[Path]:
    parts = [PACKAGE / part for part in PARTS]
    return [file for part in parts for file in (sorted(part.rglob("*.py")) if part.is_dir() else [part])]


def build_folder() -> Path:
    digest = hashlib.blake2b(digest_size=8)
    for file in sources():
        digest.update(file.name.encode() + file.read_bytes())
    return BUILDS / f"{sys.implementation.cache_tag}-{digest.hexdigest()}"


def prefer_in(package_path: list[str]) -> None:
    if os.environ.get("WET_PAINT_COMPILED") != "0" and BUILDS.is_dir():
        folder = build_folder()
        if folder.is_dir():
            package_path.insert(0, str(folder / "racer"))
            sys.path.append(str(folder))  # for the library that its modules share
