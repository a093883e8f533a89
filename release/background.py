"""Runs scripts/compile for scripts/play, in whatever time the processor has to spare."""

import fcntl
import os
import shutil
import signal
import subprocess
import sys
import sysconfig
from contextlib import suppress
from pathlib import Path

from release.compile import COPY, digest_of

LOG = COPY.with_name("compile.log")
_FAILED = COPY.with_name("compile.failed")  # holds the digest of what could not be compiled
_LOCK = COPY.with_name("background.lock")


def compile_once(checkout: Path) -> None:
    """Does nothing if there is no compiler, if another is at work, or if this very source has failed."""
    if not _has_a_compiler():
        return
    (checkout / _LOCK).parent.mkdir(exist_ok=True)
    with (checkout / _LOCK).open("w") as lock, suppress(BlockingIOError):
        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        digest, failed = digest_of(checkout), checkout / _FAILED
        if failed.exists() and failed.read_text() == digest:
            return
        with (checkout / LOG).open("w") as log:
            status = subprocess.run([checkout / "scripts/compile"], stdout=log, stderr=log).returncode
        if status > 0:  # one that was ended by a signal is tried again
            failed.write_text(digest)


def _has_a_compiler() -> bool:
    # A Mac always has a `cc`, which without Xcode's tools puts up a window that offers them.
    if sys.platform == "darwin" and subprocess.run(["xcode-select", "-p"], capture_output=True).returncode:
        return False
    command = os.environ.get("CC") or sysconfig.get_config_var("CC") or "cc"
    return shutil.which(command.split()[0]) is not None


def _give_way() -> None:
    """Linux then takes the core away the moment that the game wants it. Elsewhere `nice` must do."""
    if sys.platform == "linux":
        with suppress(OSError):
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))


if __name__ == "__main__":
    _give_way()
    signal.signal(signal.SIGHUP, signal.SIG_IGN)  # it outlasts the terminal
    compile_once(Path.cwd())
