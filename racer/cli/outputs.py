"""Refuses, before any work is done, an output that would overwrite an input or cannot be made."""

import importlib.util
from argparse import Namespace
from collections.abc import Iterable
from os.path import realpath
from pathlib import Path

from racer.causes import Cause
from racer.files import InputError

_OUTPUTS = ("out", "trace", "save_replay", "plot")


def check_can_plot(flag: str) -> None:
    if importlib.util.find_spec("matplotlib") is None:
        raise InputError(
            flag, "needs matplotlib, which the packaged game lacks; in a checkout, pip install matplotlib"
        )


def check_outputs(arguments: Namespace, inputs: Iterable[Path] = ()) -> None:
    """`inputs` are the track's own files. Laps that the arguments name are added to them."""
    given = vars(arguments)
    read = [
        *inputs,
        *given.get("rival", ()),
        *given.get("ai", ()),
        *([Path(given["line"])] if given.get("line") else []),
    ]
    outputs: list[Path] = [given[option] for option in _OUTPUTS if given.get(option)]
    for number, output in enumerate(outputs):
        if any(_same_file(output, path) for path in read):
            cause = Cause("is read by this command, and would be overwritten")
            raise InputError(output, cause.with_remedy("choose another file to write"))
        if any(_same_file(output, other) for other in outputs[:number]):
            raise InputError(
                output, Cause("is given for two outputs").with_remedy("choose another file to write")
            )


def _same_file(one: Path, other: Path) -> bool:
    try:
        return one.samefile(other)
    except OSError:  # saving makes missing folders, so `new/../mine.csv` is still mine.csv
        return realpath(one) == realpath(other)
