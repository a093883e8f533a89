"""Turns the race options that several commands share into a track, a line and `RaceOptions`."""

import sys
from argparse import Namespace
from dataclasses import replace
from itertools import zip_longest

from racer.ai.roster import CAST, Character
from racer.cli.arguments import reading_of
from racer.cli.given_track import given_track
from racer.cli.outputs import check_outputs
from racer.files import InputError
from racer.session import NO_LINE, Player, RaceOptions, lap_rival
from racer.session.driver_files import driver_in
from racer.session.options import Venue
from racer.sim.modes import MODES, OFFERED_MODES
from racer.sim.modes.battle.battle import Battle
from racer.sim.modes.mode import Mode
from racer.sim.setup import USUAL_MODE, Rules
from racer.track.arena.arena_files import SHIPPED_ARENAS, arena_file
from racer.track.circuits.reading import refuse_reading
from racer.track.laps.line import Line
from racer.track.library.lookup import means_an_arena

DEFAULT_TRACK = "marigold-harbour"


def race_options(arguments: Namespace, has_player: bool = True) -> RaceOptions:
    mode = _mode(arguments)
    players = chosen_players(arguments)
    rules = Rules(
        items=not arguments.no_items,
        speed_class=float(arguments.speed_class),
        crews=arguments.crews,
        minutes=arguments.minutes or Rules().minutes,
    )
    karts = _karts(arguments, mode)
    if len(arguments.rival) + len(arguments.ai) + len(players) * has_player > mode.most_karts:
        raise InputError(
            "--ai" if arguments.ai else "--rival", f"{mode.called} has at most {mode.most_karts} karts"
        )
    _check_the_rules(arguments, mode, karts, mode.fit(rules).crews)
    return RaceOptions(
        mode=mode.name,
        karts=karts,
        crew_count=arguments.crew_count,
        rules=rules,
        seed=arguments.seed,
        players=players if has_player else (),
        difficulty=arguments.difficulty,
        directed=not arguments.no_director,
        skill=arguments.skill,
        invited=tuple(map(driver_in, arguments.ai)),
    )


def where_to_race(arguments: Namespace, options: RaceOptions) -> tuple[Venue | None, Line, RaceOptions]:
    """The track or arena, the line for its rivals, and the options with its laps and recorded rivals."""
    if MODES[options.mode].needs_an_arena:
        file = arena_file(arguments.track or SHIPPED_ARENAS[0])
        refuse_reading(str(file.path), reading_of(arguments))
        check_outputs(arguments, [file.path])
        return file.open(), NO_LINE, options
    if not MODES[options.mode].needs_a_track:
        refuse_reading(options.mode, reading_of(arguments))
        check_outputs(arguments)
        return None, NO_LINE, options
    entry = given_track(arguments, arguments.track or DEFAULT_TRACK, reads_laps=True)
    entry = entry.mirrored() if arguments.mirror else entry
    rivals = tuple(lap_rival(path.stem, entry.track, entry.lap(path)) for path in arguments.rival)
    rules = replace(options.rules, laps=arguments.laps or entry.track.design.laps)
    options = replace(options, rules=rules, invited=(*rivals, *options.invited))
    if arguments.line:
        return entry, entry.line(arguments.line), options
    line, passed_over = entry.default_line(arguments.difficulty)
    for error in passed_over:
        print(f"Not used: {error}", file=sys.stderr)
    return entry, line, options


def _mode(arguments: Namespace) -> Mode:
    """A mode can also be asked for by naming its own ground, or an arena, as the track."""
    asked, track = MODES[arguments.mode], arguments.track
    if asked.needs_an_arena:
        return asked
    makes_its_own = [it for it in OFFERED_MODES if not (it.needs_a_track or it.needs_an_arena)]
    named = next((it for it in makes_its_own if it.name == (track or "").lower()), None)
    if track and means_an_arena(track):
        named = MODES[Battle.name]
    if named and asked.name not in (named.name, USUAL_MODE):
        raise InputError("--mode", f"{named.called} has no laps for {asked.called}")
    if track and not (named or asked.needs_a_track):
        cause = f"{asked.name} has a course of its own; give {asked.name} as the track, not {track}"
        raise InputError("--mode", cause)
    return named or asked


def _check_the_rules(arguments: Namespace, mode: Mode, karts: int, has_crews: bool) -> None:
    if arguments.crews and not mode.has_crews:
        raise InputError("--crews", f"is for races; {mode.called} has no crews")
    if arguments.minutes and not mode.needs_an_arena:
        raise InputError("--minutes", "is for battles; add --mode battle")
    if arguments.crew_count and not has_crews:
        raise InputError("--crew-count", "is for battles and crew races")
    if arguments.crew_count and not len(set(arguments.colour)) <= arguments.crew_count <= karts:
        raise InputError("--crew-count", "must be at least the colours named, and at most the karts")
    if mode.needs_an_arena and len(arguments.colour) == karts and len(set(arguments.colour)) == 1:
        raise InputError("--colour", f"{mode.called} needs two crews; add karts, or name another colour")


def chosen_players(arguments: Namespace) -> tuple[Player, ...]:
    if len(arguments.colour) > arguments.players:
        cause = f"names {len(arguments.colour)} colours, and --players is only {arguments.players}"
        raise InputError("--colour", cause)
    first = _character(arguments.driver)
    others = [Player(character) for character in CAST if character != first]
    players = (Player(first, arguments.kart), *others)[: arguments.players]
    return tuple(player._replace(colour=colour) for player, colour in zip_longest(players, arguments.colour))


def _karts(arguments: Namespace, mode: Mode) -> int:
    """Also refuses what the mode has no place for. One that is driven alone takes no notice of --karts."""
    alone = mode.most_karts == 1
    karts: int = 1 if alone else arguments.karts or mode.usual_karts
    _refuse_above("--karts", karts, mode.most_karts, mode.called)
    _refuse_above("--players", arguments.players, mode.most_players, mode.called)
    if karts < mode.least_karts:
        raise InputError("--karts", f"{mode.called} needs at least {mode.least_karts}")
    if not mode.needs_a_track:
        why = "has no road" if mode.needs_an_arena else "is different every time"
        for flag in ("line", "rival", "mirror"):
            if getattr(arguments, flag):
                raise InputError(f"--{flag}", f"is for circuits; {mode.called} {why}")
    if arguments.ai and not (mode.needs_a_track or mode.needs_an_arena):
        raise InputError("--ai", f"is for races and battles, not {mode.called}")
    if alone and arguments.rival:
        raise InputError("--rival", f"is for races; {mode.called} is driven alone")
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
