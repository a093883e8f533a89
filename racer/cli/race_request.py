"""Turns the race options that several commands share into a track, a line and `RaceOptions`."""

import sys
from argparse import Namespace
from dataclasses import replace

from racer.ai.roster import CAST, Character
from racer.files import InputError
from racer.session import Player, RaceOptions, lap_rival
from racer.session.time_trial import alone
from racer.sim import creek_tuning
from racer.sim.setup import MAX_KARTS, Rules
from racer.track.creek import CREEK
from racer.track.laps.line import Line
from racer.track.library import Entry, open_track

DEFAULT_TRACK = "marigold-harbour"


def in_the_creek(arguments: Namespace) -> bool:
    """Either the mode or the track's name asks for it."""
    named = arguments.track is not None and arguments.track.lower() == CREEK
    if arguments.mode == CREEK and arguments.track and not named:
        raise InputError(
            "--mode", f"creek has a course of its own; give {CREEK} as the track, not {arguments.track}"
        )
    if named and arguments.mode == "time-trial":
        raise InputError("--mode", "the creek has no laps to time")
    return bool(named or arguments.mode == CREEK)


def race_options(arguments: Namespace, has_player: bool = True) -> RaceOptions:
    first = _character(arguments.driver)
    others = [Player(character) for character in CAST if character != first]
    players = (Player(first, arguments.kart), *others)[: arguments.players]
    options = RaceOptions(
        karts=_karts(arguments),
        rules=Rules(arguments.laps, not arguments.no_items, float(arguments.speed_class)),
        seed=arguments.seed,
        players=players if has_player else (),
        difficulty=arguments.difficulty,
        directed=not arguments.no_director,
        skill=arguments.skill,
    )
    return alone(options) if arguments.mode == "time-trial" else options


def on_a_circuit(arguments: Namespace, options: RaceOptions) -> tuple[Entry, Line, RaceOptions]:
    """The track, the line for its rivals, and the options with any rivals made from laps."""
    entry = open_track(arguments.track or DEFAULT_TRACK)
    entry = entry.mirrored() if arguments.mirror else entry
    if len(arguments.rival) + len(options.players) > MAX_KARTS:
        raise InputError("--rival", f"a race has at most {MAX_KARTS} karts")
    rivals = tuple(lap_rival(path.stem, entry.track, entry.lap(path)) for path in arguments.rival)
    options = replace(options, lap_rivals=rivals)
    if arguments.line:
        return entry, entry.line(arguments.line), options
    line, passed_over = entry.default_line(arguments.difficulty)
    for error in passed_over:
        print(f"Not used: {error}", file=sys.stderr)
    return entry, line, options


def _karts(arguments: Namespace) -> int:
    """Also refuses what the mode has no place for."""
    karts: int = arguments.karts or RaceOptions.karts
    if in_the_creek(arguments):
        karts = arguments.karts or creek_tuning.DEFAULT_KARTS
        _refuse_above("--karts", karts, creek_tuning.MAX_KARTS, "the creek")
        _refuse_above("--players", arguments.players, creek_tuning.MAX_PLAYERS, "the creek")
        for flag in ("line", "rival", "mirror"):
            if getattr(arguments, flag):
                raise InputError(f"--{flag}", "is for circuits; the creek is different every time")
    elif arguments.mode == "time-trial":
        _refuse_above("--players", arguments.players, 1, "a time trial")
        if arguments.rival:
            raise InputError("--rival", "is for races; a time trial is driven alone")
    if karts < arguments.players:
        raise InputError("--karts", f"{karts} is too few for {arguments.players} players")
    return karts


def _refuse_above(flag: str, number: int, most: int, where: str) -> None:
    if number > most:
        raise InputError(flag, f"{where} has room for {most}, not {number}")


def _character(name: str | None) -> Character:
    for character in CAST:
        if name is None or name.lower() in (character.name.lower(), character.animal):
            return character
    raise InputError("--driver", f"'{name}' is not one of {', '.join(character.name for character in CAST)}")
