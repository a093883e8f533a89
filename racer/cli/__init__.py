"""The command line. Each command is one small module, imported only when it is the one asked for."""

import importlib
import io
import logging
import os
import sys
import time
import traceback
from argparse import Namespace
from collections.abc import Sequence

# Before numpy loads. Its arrays here are small, and idle threads would spin on the cores that draw.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from racer.causes import Cause, Sayable
from racer.cli import notice
from racer.cli.arguments import build_parser
from racer.cli.log import RunLog, collect_engine_output, ends_in_a_fault, logging_run
from racer.files import InputError, NoWindowError, plain_text
from racer.screens.languages import speak

BAD_INPUT = 2
_CRASHED = 70
_INTERRUPTED = 130
_MAX_CAUSE_LETTERS = 300
_ABOUT_THE_PROGRAM = ("-h", "--help", "--version")

_log = logging.getLogger(__name__)


def main(argv: Sequence[str] | None = None) -> int:
    # Python has been busy starting up and importing for all of the process's time so far.
    started = time.perf_counter() - time.process_time()
    _pipe_as_utf8()
    given = sys.argv[1:] if argv is None else argv
    no_command = not given or (given[0].startswith("-") and given[0] not in _ABOUT_THE_PROGRAM)
    arguments = build_parser().parse_args(["play", *given] if no_command else given)
    arguments.started = started
    with logging_run(given) as log:
        status = _run(arguments, log, from_desktop=no_command)
        log.finish(status)
    return status


def _run(arguments: Namespace, log: RunLog, from_desktop: bool) -> int:
    try:
        if from_desktop:
            _begin_game_log(log, arguments.language)
        status: int = importlib.import_module(f"racer.cli.{arguments.module}").run(arguments)
    except InputError as error:
        collect_engine_output()
        if log.started:
            _log.error("%s", error, exc_info=error.__cause__)
        print(str(error), file=sys.stderr)
        if from_desktop or notice.game_window_is_open() or isinstance(error, NoWindowError):
            _show(error, _where(log))
        return BAD_INPUT
    except (KeyboardInterrupt, BrokenPipeError):
        return _INTERRUPTED
    except Exception as error:
        collect_engine_output()
        _log.critical("Crashed", exc_info=error)
        detail = plain_text(f"{type(error).__name__}: {error}")[:_MAX_CAUSE_LETTERS]
        crash = Cause("Wet Paint has crashed: {detail}", detail=detail)
        message = f"{crash}\n{_where(log)}"
        print(message if log.is_written else traceback.format_exc() + message, file=sys.stderr)
        if from_desktop or notice.game_window_is_open():
            _show(crash, _where(log))
        return _CRASHED
    return status


def _begin_game_log(log: RunLog, language: str | None) -> None:
    died = ends_in_a_fault(log.path)
    _log.info("Opening the game")
    if died and log.is_written:
        message = Cause(
            "Wet Paint crashed the last time it ran. The details are in {path}", path=log.previous_path
        )
        print(message, file=sys.stderr)
        speak(language or "")  # the settings are not read yet, and may be what went wrong
        _show(message)


def _where(log: RunLog) -> Cause:
    if log.is_written:
        return Cause("The details are in {path}", path=log.path)
    return Cause("No log could be written to {path}", path=log.path)


def _show(*paragraphs: Sayable) -> None:
    if not notice.stderr_is_seen():
        notice.show("\n\n".join(paragraph.translated() for paragraph in paragraphs))


def _pipe_as_utf8() -> None:
    """Windows would give a script its local code page, which has no room for most names."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper) and not stream.isatty():
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
