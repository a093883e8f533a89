"""Lets a guest keep a track or an arena that the host sent. Nothing that is there is ever overwritten."""

from msgspec.structs import replace

from racer.net.racing.net_race import NetRace
from racer.sim.grounds.arena import ArenaGround
from racer.track import library
from racer.track.arena.arena_files import add_own_arena, has_arena
from racer.track.building.generator import build_track
from racer.track.design import TrackDesign, fitted_name
from racer.track.mirror import mirrored_design


def is_new_here(race: NetRace) -> bool:
    ground = race.state.setup.ground
    if isinstance(ground, ArenaGround):
        return not has_arena(ground.arena.design)
    return not library.has_track(_design(race))


def keep(race: NetRace) -> str:
    """Gives the name that it is kept under. Raises `InputError` if it cannot be saved."""
    ground = race.state.setup.ground
    if isinstance(ground, ArenaGround):
        return add_own_arena(ground.arena.design).design().name
    design = _design(race)
    name = library.free_name(fitted_name(design.name))
    return library.add_user_track(build_track(replace(design, name=name))).track.name


def _design(race: NetRace) -> TrackDesign:
    design = race.state.track.design
    return mirrored_design(design) if race.is_mirrored else design
