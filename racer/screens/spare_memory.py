"""Gives memory back to the system. The C library on Linux keeps what a race has freed unless it is asked."""

import ctypes
import gc
import sys

# The options of `mallopt`
_TRIM_THRESHOLD, _MMAP_THRESHOLD, _ARENA_MAX = -1, -3, -8
_MB = 2**20


def keep_little_spare_memory() -> None:
    """Left alone, it keeps a heap for each thread, and more at the end of each as larger arrays are freed."""
    if sys.platform == "linux":
        for option, value in ((_ARENA_MAX, 1), (_MMAP_THRESHOLD, 2 * _MB), (_TRIM_THRESHOLD, 4 * _MB)):
            ctypes.CDLL("libc.so.6").mallopt(option, value)


def return_spare_memory() -> None:
    """A race's meshes sit in cycles, and leave holes in the heap."""
    gc.collect()
    if sys.platform == "linux":
        ctypes.CDLL("libc.so.6").malloc_trim(0)
