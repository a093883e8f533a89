"""What kind of computer this is. Another kind rounds differently, so a replay's controls diverge there."""

import math
import platform
import sys
from functools import cache

import msgspec
import numpy as np

from racer.replay.fingerprints import short_hash
from racer.replay.packed_file import Words

_SYSTEMS = {"linux": "Linux", "win32": "Windows", "darwin": "macOS"}
_INSTRUCTIONS = {"FMA3": "FMA", "AVX2": "AVX2", "AVX512F": "AVX-512"}  # those that change results


class Computer(msgspec.Struct, frozen=True):
    description: Words  # such as "Linux x86_64, FMA, AVX2"
    arithmetic: Words  # a hash of some sums, for differences that no description would show


@cache
def this_computer() -> Computer:
    found = np.show_config(mode="dicts")["SIMD Extensions"].get("found", ())
    instructions = [name for key, name in _INSTRUCTIONS.items() if key in found]
    system = f"{_SYSTEMS.get(sys.platform, sys.platform)} {platform.machine()}"
    return Computer(", ".join([system, *instructions]), short_hash(_sums()))


def _sums() -> list[list[float]]:
    """The kinds that building a track and running a race depend on."""
    angles = np.linspace(0.1, 40.0, 4000)
    by_numpy = [np.sin(angles), np.cos(angles), np.arctan2(angles, angles[::-1]), np.exp(-angles)]
    one_by_one = [
        [function(angle) for angle in angles.tolist()] for function in (math.sin, math.cos, math.atan)
    ]
    return [*(values.tolist() for values in by_numpy), *one_by_one]
