"""The command line. Each command is one small module, imported only when it is the one asked for."""

import importlib
import sys
import time
import traceback
from collections.abc import Sequence

import racer
from racer.cli.arguments import build_parser
from racer.files import InputError, user_folder, write_atomically

BAD_INPUT = 2
_CRASHED = 70
_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    # Python has been busy starting up and importing for all of the process's time so far.
    started = time.perf_counter() - time.process_time()
    arguments = build_parser().parse_args(argv if argv is not None else sys.argv[1:] or ["race"])
    arguments.started = started
    try:
        status: int = importlib.import_module(f"racer.cli.{arguments.module}").run(arguments)
    except InputError as error:
        print(error, file=sys.stderr)
        return BAD_INPUT
    except (KeyboardInterrupt, BrokenPipeError):
        return _INTERRUPTED
    except Exception:
        _report_crash()
        return _CRASHED
    return status


def _report_crash() -> None:
    details = traceback.format_exc()
    log = user_folder() / "crash.log"
    try:
        write_atomically(log, f"Wet Paint {racer.__version__} on {sys.platform}: {sys.argv[1:]}\n{details}")
    except InputError:
        print(details, file=sys.stderr)
    else:
        print(f"Wet Paint has crashed: {details.splitlines()[-1]}\nThe details are in {log}", file=sys.stderr)
