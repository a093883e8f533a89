"""The log: what Python's `logging`, its warnings and Panda3D have to say during one run.

A run starts a new log only once it draws a frame or has something to report, so that a `sim` or a
`track list` does not push out the log of the game that crashed.
"""

import faulthandler
import inspect
import logging
import platform
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from io import FileIO
from pathlib import Path

from panda3d.core import (
    AsyncTaskManager,
    GraphicsStateGuardian,
    LineStream,
    Notify,
    PandaSystem,
    PythonTask,
)

import racer
from racer.controls import axis
from racer.files import user_folder

MAX_BYTES = 1_000_000
_MAX_ENTRY_BYTES = 50_000
_LAST_WORDS = "Exit status"
_FATAL_WORDS = (b"Fatal Python error", b"Windows fatal exception")
_AFTER_DRAWING = 100

_log = logging.getLogger(__name__)
# Parts of Panda3D keep a bare pointer to this, so it lives as long as the process.
_engine_output = LineStream()


class RunLog(logging.Handler):
    """A disk that is full or read-only costs the log and nothing else."""

    def __init__(self, arguments: Sequence[str]) -> None:
        super().__init__()
        self.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))
        self.path = user_folder().absolute() / "wet-paint.log"
        self.previous_path = self.path.with_suffix(".previous.log")
        self.started = False
        self.is_written = False
        self._arguments = list(arguments)
        self._file: FileIO | None = None
        self._takes_faults = not faulthandler.is_enabled()

    def emit(self, record: logging.LogRecord) -> None:
        self.is_written = False
        try:
            entry = _encoded(self.format(record))
            if not self.started:
                self._start()
            if self._file:
                if self._file.tell() + len(entry) > MAX_BYTES:
                    self._file.truncate(0)
                    self._file.write(self._heading() + b"The log was full, so it starts again here.\n")
                self.is_written = self._file.write(entry) == len(entry)
        except OSError:
            pass
        except Exception:
            self.handleError(record)

    def finish(self, status: int) -> None:
        collect_engine_output()
        if self.started:
            _log.info("%s %d", _LAST_WORDS, status)

    def close(self) -> None:
        if self._file:
            if self._takes_faults:
                faulthandler.disable()
            with suppress(OSError):
                self._file.close()
            self._file = None
        super().close()

    def _start(self) -> None:
        self.started = True
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with suppress(OSError):  # there may be none, and Windows will not move another game's open log
            self.path.replace(self.previous_path)
        self._file = FileIO(self.path, "a")
        self._file.write(self._heading())
        if self._takes_faults:
            faulthandler.enable(self._file)

    def _heading(self) -> bytes:
        return _encoded(
            f"Wet Paint {racer.__version__}{', packaged' if hasattr(sys, 'frozen') else ''}\n"
            f"Python {platform.python_version()} and Panda3D {PandaSystem.get_version_string()}"
            f" on {platform.system()} {platform.release()} {platform.machine()}\n"
            f"The simulation {'is compiled' if inspect.isbuiltin(axis) else 'runs from source'}\n"
            f"Arguments: {self._arguments}"
        )


@contextmanager
def logging_run(arguments: Sequence[str]) -> Iterator[RunLog]:
    """Sends everything to the log, which leaves stdout and stderr to the commands."""
    with ExitStack() as undo:
        log = RunLog(arguments)
        undo.callback(log.close)
        logging.getLogger("racer").setLevel(logging.INFO)
        logging.root.addHandler(log)
        undo.callback(logging.root.removeHandler, log)
        logging.captureWarnings(True)
        undo.callback(logging.captureWarnings, False)
        Notify.ptr().set_ostream_ptr(_engine_output, False)
        undo.callback(Notify.ptr().set_ostream_ptr, None, False)
        for work in (_describe_graphics, _collect_every_frame):
            task = PythonTask(work, f"log{work.__name__}")
            task.sort = _AFTER_DRAWING
            AsyncTaskManager.get_global_ptr().add(task)
            undo.callback(task.remove)
        yield log


def collect_engine_output() -> None:
    while _engine_output.is_text_available():
        try:
            line = _engine_output.get_line()
        except UnicodeDecodeError as error:  # it passes on the system's words in the system's encoding
            line = error.object.decode(errors="replace")
        if line.strip():
            logging.getLogger("panda3d").warning("%s", line)


def ends_in_a_fault(path: Path) -> bool:
    """Whether that run died in native code, with no chance to tell the player."""
    try:
        text = path.read_bytes()
    except OSError:
        return False
    return any(words in text for words in _FATAL_WORDS) and _LAST_WORDS.encode() not in text


def _collect_every_frame(_: PythonTask) -> int:
    collect_engine_output()
    return PythonTask.DS_cont


def _describe_graphics(_: PythonTask) -> int:
    driver = GraphicsStateGuardian.get_default_gsg()
    if isinstance(driver, GraphicsStateGuardian):
        _log.info("Drawing with %s, OpenGL %s", driver.driver_renderer, driver.driver_version)
    return PythonTask.DS_done


def _encoded(entry: str) -> bytes:
    """The end of a very long traceback says more than its start."""
    return entry.encode(errors="backslashreplace")[-_MAX_ENTRY_BYTES:] + b"\n"
