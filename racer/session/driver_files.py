"""Runs a Python file that holds a driver. Only a command line or a program ever names one."""

import runpy
import traceback
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from racer.ai.blackboard import Blackboard
from racer.ai.intent import Intent
from racer.ai.own.own_driver import OwnDriver
from racer.ai.tree import Node, Status
from racer.causes import Cause
from racer.files import InputError, read_text
from racer.session.lap_rivals import rival_name
from racer.sim.entrant import ANIMALS
from racer.sim.tuning import KART_TYPES


def driver_in(path: Path) -> OwnDriver:
    """Whatever goes wrong in the file, now or during a race, is an `InputError` that names its line."""
    if path.suffix.lower() != ".py":
        raise InputError(path, Cause("is not a Python file, whose name would end in .py"))
    read_text(path)  # for its plain refusal of one that is missing or unreadable
    with _blaming(path):
        found = runpy.run_path(str(path), run_name=path.stem)
    if callable(found.get("tree")):
        driver = OwnDriver("", found["tree"])
    elif callable(found.get("drive")):
        driver = OwnDriver.of(found["drive"])
    else:
        raise InputError(path, Cause("defines neither drive(sight) nor tree()"))
    return replace(
        driver,
        name=rival_name(str(found.get("NAME", path.stem))),
        tree=partial(_Minded, path, driver.tree),
        battle_tree=partial(_Minded, path, driver.battle_tree),
        animal=_one_of(ANIMALS, "ANIMAL", driver.animal, found, path),
        kart=_one_of(KART_TYPES, "KART", driver.kart, found, path),
    )


def _one_of(known: Collection[str], key: str, usual: str, found: dict[str, Any], path: Path) -> str:
    value = str(found.get(key, usual)).strip().lower()
    if value not in known:
        raise InputError(path, Cause("{key} must be one of {names}", key=key, names=", ".join(known)))
    return value


@contextmanager
def _blaming(path: Path) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # somebody else's code can raise anything
        raise _blame(path, error) from error


def _blame(path: Path, error: Exception) -> InputError:
    lines = [it.lineno for it in traceback.extract_tb(error.__traceback__) if it.filename == str(path)]
    line, words = (lines[-1] if lines else None), str(error)
    if isinstance(error, SyntaxError) and error.filename == str(path):
        line, words = error.lineno, error.msg
    return InputError(path, Cause("{kind}: {words}", kind=type(error).__name__, words=words), line)


class _Minded(Node):
    """The root of a tree from a file."""

    def __init__(self, path: Path, grow: Callable[[], Node]) -> None:
        self._path = path
        with _blaming(path):
            tree = grow()
            if not isinstance(tree, Node):
                raise TypeError(f"tree returned {type(tree).__name__}, not a node")
        self.children = (tree,)

    @property
    def name(self) -> str:
        return self._path.name

    def tick(self, board: Blackboard, intent: Intent) -> Status:
        with _blaming(self._path):
            return self.children[0].tick(board, intent)
