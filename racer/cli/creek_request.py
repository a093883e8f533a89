"""Whether a command line asks for Creek Run, and whether what it asks makes sense there."""

from argparse import Namespace

from racer.files import InputError
from racer.sim.creek_tuning import MAX_KARTS, MAX_PLAYERS
from racer.track.creek import CREEK


def wants_creek(arguments: Namespace) -> bool:
    """Either `--mode creek` or the TRACK `creek` is enough."""
    named = (arguments.track or "").lower() == CREEK
    if not named and arguments.mode != CREEK:
        return False
    if arguments.track and not named:
        raise InputError("--mode", f"creek has a track of its own; give {CREEK} as the TRACK")
    if arguments.mode not in ("race", CREEK):
        raise InputError("--mode", f"a creek has no {arguments.mode}")
    if arguments.line or arguments.mirror:
        raise InputError(
            "--line" if arguments.line else "--mirror", "is not for a creek, which is new each game"
        )
    for option, limit in (("karts", MAX_KARTS), ("players", MAX_PLAYERS)):
        if (getattr(arguments, option) or 0) > limit:
            raise InputError(f"--{option}", f"a creek has room for at most {limit} {option}")
    return True
