"""Opens the tracks or arenas that an environment is asked for."""

from dataclasses import replace

from racer.gym.episode import Pitch
from racer.session import NO_LINE, RaceOptions
from racer.sim.modes.battle.battle import Battle
from racer.track.arena.arena_files import arena_file
from racer.track.circuits.reading import Reading
from racer.track.laps.line import computed_line
from racer.track.library import open_track


def open_a_track(name: str, reading: Reading, mirror: bool, options: RaceOptions) -> Pitch:
    """On the computed line, so that what a user has recorded changes no experiment."""
    entry = open_track(name, reading)
    track = (entry.mirrored() if mirror else entry).track
    return Pitch(options.setup_on(track).ground, computed_line(track), options)


def open_an_arena(name: str, options: RaceOptions) -> Pitch:
    options = replace(options, mode=Battle.name)
    return Pitch(options.setup_on(arena_file(name).open()).ground, NO_LINE, options)
