"""`replay`: watch a race again, or check that it still runs the same."""

import sys
from argparse import Namespace

from racer.files import plain_text
from racer.replay.computer import this_computer
from racer.replay.replay_file import load_replay
from racer.replay.tape import Playback, Tape


def run(arguments: Namespace) -> int:
    tape = load_replay(arguments.file)
    if arguments.verify:
        return _verify(tape, plain_text(str(arguments.file)))

    from racer.cli.window import open_window
    from racer.screens.theatre.replay_screen import ReplayScreen

    app = open_window(arguments)
    app.play(ReplayScreen(app.stage, tape))
    return 0


def _verify(tape: Tape, name: str) -> int:
    playback = Playback(tape, trust_controls=True)
    while not playback.ended and playback.diverged_at is None:
        playback.step()
    if playback.diverged_at is None:
        print(f"{name}: every checksum matches, ending on {tape.last_checksum}")
        return 0
    verdict = f"stops matching its checksums {max(playback.diverged_at, 0.0):.0f} s into the race"
    if tape.outdated_from is not None:
        verdict = (
            f"is outdated: version {tape.outdated_from} made it with other karts or roads, and it {verdict}"
        )
    print(
        plain_text(f"{name}: {verdict}. {_about_its_computer(tape)}It can still be watched."), file=sys.stderr
    )
    return 1


def _about_its_computer(tape: Tape) -> str:
    if tape.made_on is None:
        return "It does not say what computer made it, and another kind of processor would also do that. "
    if not tape.is_from_another_computer:
        return ""
    theirs, ours = tape.made_on.description, this_computer().description
    where = (
        f"on {theirs}, and this is {ours}" if theirs != ours else f"on {theirs} too, but with other libraries"
    )
    return f"It was made on another kind of computer, whose arithmetic rounds differently: {where}. "
