"""Reads NumPy's .npy as bare numbers. It never unpickles, and believes no size that it has not checked."""

import io
import warnings
from pathlib import Path
from tokenize import TokenError

import numpy as np
from numpy.lib import format as npy

from racer.causes import Cause
from racer.files import InputError, damaged
from racer.track.design import MAX_POINTS
from racer.track.storage.point_table import LARGEST_NUMBER, TOO_MANY_POINTS, PointTable

MAGIC = b"\x93NUMPY"


def read_npy(path: Path, content: bytes) -> PointTable:
    try:
        with warnings.catch_warnings(action="ignore"):  # of how an old or a damaged header is written
            _check_header(path, io.BytesIO(content))
            array = np.load(io.BytesIO(content), allow_pickle=False).astype(float)
    except (ValueError, TypeError, SyntaxError, TokenError, RecursionError, MemoryError) as error:
        raise InputError(path, damaged(str(error)[:200])) from error
    columns = array.T if array.shape[1] <= 4 else array
    table = PointTable(path, {str(number): column for number, column in enumerate(columns, start=1)})
    if (unusable := ~(np.abs(columns) < LARGEST_NUMBER).all(axis=0)).any():
        raise table.error_at(int(np.argmax(unusable)), Cause("it holds a number that is not usable"))
    return table


def _check_header(path: Path, file: io.BytesIO) -> None:
    first_version = npy.read_magic(file) == (1, 0)  # type: ignore[no-untyped-call]
    read = npy.read_array_header_1_0 if first_version else npy.read_array_header_2_0
    shape, _, kind = read(file)  # type: ignore[no-untyped-call]
    if kind.kind not in "fiu":
        raise InputError(path, Cause("does not hold plain numbers").with_remedy("save an array of floats"))
    if len(shape) != 2 or not 2 <= min(shape) <= 4:
        cause = Cause("holds an array of shape {shape}", shape=str(shape)[:60])
        raise InputError(path, cause.with_remedy("it needs a row for each point, with two to four columns"))
    if max(shape) > MAX_POINTS:
        raise InputError(path, TOO_MANY_POINTS)
