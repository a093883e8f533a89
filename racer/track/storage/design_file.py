"""Reads the TOML of a track or an arena, and traces any fault back to its line."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, Literal, TypeVar, get_args, get_origin, get_type_hints

import msgspec
import tomli  # tomllib, but compiled: the largest track file needs the speed

from racer.causes import Cause
from racer.files import InputError, other_format
from racer.track.design import MAX_POINTS, DesignError

_MOST_VALUES = 8 * MAX_POINTS  # every field of every point, each on a line, with some to spare
_MOST_MARKS = 9 * MAX_POINTS  # six decimal points and two brackets for each point, with some to spare
_MOST_KEYS = 1000
_LEADING_KEY = re.compile(r"^[ \t]*+(\[[^\]\n]*+|[^=#{\n]*+(?==))", re.MULTILINE)
_PLAIN_LIST = re.compile(r"""[ \t]*+\[\s*+["'\d]""")  # of words or numbers, with no tables to count
_CHOSEN_KEYS = {"kind", "look", "shut", "side", "theme", "time_of_day"}

_Design = TypeVar("_Design", bound=msgspec.Struct)


@dataclass(frozen=True)
class DesignFormat(Generic[_Design]):
    table: type[_Design]
    version: int
    called: Cause
    choices: Mapping[str, tuple[str, ...]]  # by key, with the list that it is in
    set_pieces: Mapping[str, type[msgspec.Struct]]  # by kind

    @contextmanager
    def blaming_lines(self, path: Path, text: str) -> Iterator[None]:
        try:
            yield
        except DesignError as error:
            raise InputError(path, error.causes, _line_of(error.key, text)) from error
        except tomli.TOMLDecodeError as error:
            detail, _, where = str(error).partition(" (at ")
            cause = Cause("is not TOML: {detail}", detail=detail)
            line = re.search(r"line (\d+)", where)
            raise InputError(path, cause, int(line[1]) if line else text.count("\n")) from error
        except RecursionError as error:
            raise InputError(path, Cause("is nested too deeply to be {file}", file=self.called)) from error

    def parse(self, text: str) -> _Design:
        self._check_size(text)
        try:
            fields = _in_lower_case(tomli.loads(text))
            version = str(fields.get("format", ""))
        except tomli.TOMLDecodeError:
            raise
        except ValueError as error:  # Python's own limit on digits
            raise DesignError(Cause("holds a number that is far too long")) from error
        if "format" not in fields:
            raise DesignError(
                Cause(
                    "is not {file}: it should begin with format = {version}",
                    file=self.called,
                    version=self.version,
                )
            )
        if version != str(self.version):
            raise DesignError(other_format(version, self.version), "format")
        try:
            return msgspec.convert(fields, self.table, strict=False)
        except msgspec.ValidationError as error:
            raise self._explained(error, fields) from error

    def _check_size(self, text: str) -> None:
        """Before it is parsed: each bracket or dot may make a table, and one with a name costs a kilobyte."""
        if sum(map(text.count, ",\n")) > _MOST_VALUES:
            raise DesignError(
                Cause("has more than the limit of {limit:,} values and lines", limit=_MOST_VALUES)
            )
        if sum(map(text.count, "[{.")) > _MOST_MARKS:
            raise DesignError(
                Cause("has more than the limit of {limit:,} brackets and dots", limit=_MOST_MARKS)
            )
        keys = {key[1].rstrip() for key in _LEADING_KEY.finditer(text)}
        # The only dotted key is the heading [[shortcuts.points]], or one like it.
        if len(keys) > _MOST_KEYS or any(key.count(".") > key.startswith("[") for key in keys):
            raise DesignError(
                Cause(
                    "is not {file}: it has too many kinds of key, or nests them too deeply", file=self.called
                )
            )

    def _explained(self, error: msgspec.ValidationError, fields: dict[str, Any]) -> DesignError:
        detail, _, where = str(error).partition(" - at `$.")
        key = where.rstrip("`")
        cause = Cause.verbatim(f"{key}: {detail}" if key else detail)
        every_choice = {**self.choices, "set_pieces.kind": tuple(self.set_pieces)}
        choices = every_choice.get(".".join(re.findall(r"[a-z_]+", key)[-2:]))
        if kind := self._kind_of_piece_at(key, fields):
            cause = Cause.verbatim(f"{key} ({kind}): {detail}")
            choices = _words_for(self.set_pieces[kind], key.rpartition(".")[2])
        if choices:
            cause = cause.with_remedy("use {choices}", choices=", ".join(choices))
        unknown = re.search(r"unknown field `(\w+)`", detail)
        return DesignError(cause, f"{key}.{unknown[1]}" if unknown else key)

    def _kind_of_piece_at(self, key: str, fields: dict[str, Any]) -> str | None:
        """If the key is within a set piece of a known kind."""
        if not (within := re.match(r"(?:shortcuts\[(\d+)\]\.)?set_pieces\[(\d+)\]", key)):
            return None
        road = fields["shortcuts"][int(within[1])] if within[1] else fields
        piece = road["set_pieces"][int(within[2])]
        return next(
            (kind for kind in self.set_pieces if isinstance(piece, dict) and piece.get("kind") == kind), None
        )


def _words_for(table: type[msgspec.Struct], key: str) -> tuple[str, ...]:
    wanted = get_type_hints(table).get(key)
    return get_args(wanted) if get_origin(wanted) is Literal else ()


def _in_lower_case(table: dict[str, Any]) -> dict[str, Any]:
    """Keys, and the values that are chosen from a list, mean the same in any letter case."""
    lowered = {key.lower(): value for key, value in table.items()}
    for key, value in lowered.items():
        if key in _CHOSEN_KEYS and isinstance(value, str):
            lowered[key] = value.strip().lower()
        elif isinstance(value, list):
            lowered[key] = [_in_lower_case(item) if isinstance(item, dict) else item for item in value]
        elif isinstance(value, dict):
            lowered[key] = _in_lower_case(value)
    return lowered


def _line_of(key: str, text: str) -> int:
    """The line of a key such as `shortcuts[0].points[3].x`. tomli keeps no positions, so search for it."""
    text = re.sub(r"#.*", "", text).lower()
    position = 0
    for name, number in re.findall(r"(\w+)(?:\[(\d+)\])?", key):
        found = re.compile(rf"\b{name}\s*(=|\]\])").search(text, position)
        if found is None:
            break
        position = found.start()
        if number and not _PLAIN_LIST.match(text, found.end()):
            opening = re.compile(r"\{" if found[1] == "=" else rf"{name}\s*\]\]")
            entries = [entry.start() for entry in opening.finditer(text, position)]
            position = entries[int(number)] if int(number) < len(entries) else position
    return text.count("\n", 0, position) + 1
