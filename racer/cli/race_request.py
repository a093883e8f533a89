"""Turns the race options that several commands share into a track, a line and `RaceOptions`."""

import sys
from argparse import Namespace

from racer.ai.roster import CAST, Character
from racer.files import InputError
from racer.session import Player, RaceOptions
from racer.sim.setup import Rules
from racer.track.library import Entry, open_track
from racer.track.line import Line


def track_and_line(arguments: Namespace) -> tuple[Entry, Line]:
    entry = open_track(arguments.track)
    if arguments.mirror:
        entry = entry.mirrored()
    if arguments.line:
        return entry, entry.line(arguments.line)
    line, passed_over = entry.default_line(arguments.difficulty)
    for error in passed_over:
        print(f"Not used: {error}", file=sys.stderr)
    return entry, line


def race_options(arguments: Namespace, has_player: bool = True) -> RaceOptions:
    first = _character(arguments.driver)
    others = [Player(character) for character in CAST if character != first]
    players = (Player(first, arguments.kart), *others)[: arguments.players]
    if arguments.karts < len(players):
        raise InputError("--karts", f"{arguments.karts} is too few for {len(players)} players")
    return RaceOptions(
        karts=arguments.karts,
        rules=Rules(arguments.laps, not arguments.no_items, float(arguments.speed_class)),
        seed=arguments.seed or 0,
        players=players if has_player else (),
        difficulty=arguments.difficulty,
        directed=not arguments.no_director,
        skill=arguments.skill,
    )


def _character(name: str | None) -> Character:
    for character in CAST:
        if name is None or name.lower() in (character.name.lower(), character.animal):
            return character
    raise InputError("--driver", f"'{name}' is not one of {', '.join(character.name for character in CAST)}")
