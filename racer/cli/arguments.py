"""Every command and flag. docs/commands.md says what they do."""

import argparse
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn, TypeVar, get_args

import racer
from racer.controls import MAX_LOCAL_PLAYERS
from racer.files import plain_text
from racer.language import LANGUAGES, language_for
from racer.net.transport.protocol import DEFAULT_PORT, MOST_PEOPLE
from racer.sim.entrant import COLOURS
from racer.sim.modes import OFFERED_MODES
from racer.sim.setup import MAX_KARTS, MAX_LAPS, MAX_MINUTES, USUAL_MODE
from racer.sim.tuning import KART_TYPES, PAINT_COLOURS, SPEED_CLASSES, TOP_SPEED
from racer.track.circuits.reading import SCALES, UNITS, UP_AXES, Reading
from racer.track.design import ThemeName

_TRACK_HELP = "the name or the path of a track or an arena, or a circuit file: CSV, GPX, GeoJSON or .npy"
# Repeated, as `replay` must not import the AI.
_DIFFICULTIES = ("auto", "easy", "normal", "hard", "expert", "master")
_Number = TypeVar("_Number", int, float)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, plain_text(f"{self.prog}: {message}") + "\n")


def build_parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="wet-paint", description="A kart racer. With no command, it opens the game.")
    parser.add_argument("--version", action="version", version=f"Wet Paint {racer.__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(within: "argparse._SubParsersAction[_Parser]", name: str, module: str, does: str) -> _Parser:
        added = within.add_parser(name, help=does, description=does)
        added.set_defaults(module=module, command=name)
        return added

    play = command(commands, "play", "play", "open the game at its title")
    _window_options(play)
    play.add_argument("--no-flights", action="store_true", help="no look at the track before a race")

    race = command(commands, "race", "race", "go straight into a race")
    race.add_argument("track", nargs="?", metavar="TRACK", help=_TRACK_HELP)
    _reading_options(race)
    race.add_argument("--autopilot", action="store_true", help="an AI drives your kart; hotkeys still work")
    _race_options(race, seed=None)
    _window_options(race)
    race.add_argument("--save-replay", type=Path, metavar="FILE", help="keep the last race as a replay")

    host = command(commands, "host", "host", "open a network game")
    host.add_argument("track", nargs="?", metavar="TRACK", help=f"{_TRACK_HELP}; default: a vote")
    _reading_options(host)
    host.add_argument("--cup", action="store_true", help="vote on cups, not on single races")
    host.add_argument("--port", type=_between(0, 65535), metavar="N", help=f"default {DEFAULT_PORT}")
    host.add_argument("--bind", metavar="ADDRESS", help="listen only there")
    host.add_argument(
        "--wait-for", type=_between(1, MOST_PEOPLE), metavar="N", help="start when this many people are in"
    )
    host.add_argument("--races", type=_between(1, 10**6), metavar="N", help="end after this many")
    _race_options(host, seed=None)
    _network_options(host)

    join = command(commands, "join", "join", "join a network game")
    join.add_argument("address", metavar="ADDRESS[:PORT]")
    _player_options(join)
    join.add_argument("--skill", type=_between(0.0, 1.0), metavar="0..1", help="of the autopilot")
    _network_options(join)

    sim = command(commands, "sim", "sim", "run a race with no window and print the results")
    _track(sim)
    _race_options(sim, seed=0)
    _json(sim)
    sim.add_argument("--trace", type=Path, metavar="FILE.csv", help="write every kart's state at every tick")
    sim.add_argument("--save-replay", type=Path, metavar="FILE")
    sim.add_argument(
        "--stand-in", type=_between(0.0, 1.0), metavar="0..1", help="seat an AI of this skill as the player"
    )
    sim.add_argument("--paint-blind", action="store_true", help="the stand-in steers with no eye for paint")
    sim.add_argument(
        "--stall", type=_stall, metavar="AT,SECONDS", help="the stand-in lets go of the controls"
    )
    sim.add_argument(
        "--sync-test",
        type=_between(1, 600),
        metavar="TICKS",
        help="once a second, go back this far and run it again",
    )

    replay = command(commands, "replay", "replay", "watch a replay")
    replay.add_argument("file", type=Path, metavar="FILE")
    replay.add_argument(
        "--verify", action="store_true", help="re-run it with no window; exit 1 if it differs"
    )
    _window_options(replay)

    shot = command(commands, "shot", "shot", "take a picture of an autopilot race")
    _track(shot)
    shot.add_argument("--at", type=_between(-3.0, 3600.0), required=True, metavar="SECONDS", help="after GO")
    shot.add_argument("--inspect", action="store_true", help="with the AI inspector open")
    _out(shot, "FILE.png")
    _race_options(shot, seed=0)
    _window_options(shot)

    bench = command(commands, "bench", "bench", "time an autopilot race, uncapped, and count its draw calls")
    _track(bench)
    bench.add_argument("--seconds", type=_between(0.1, 3600.0), default=20.0, metavar="N")
    bench.add_argument(
        "--render-scale",
        type=_between(0.5, 1.0),
        default=1.0,
        metavar="SHARE",
        help="from 0.5 to 1 (default)",
    )
    bench.add_argument("--offscreen", action="store_true", help="with no window, so it needs no display")
    _race_options(bench, seed=0)
    _window_options(bench)
    _json(bench)

    balance = command(commands, "balance", "balance", "measure how close and fair races are, on all cores")
    balance.add_argument("tracks", nargs="*", metavar="TRACK", help="default: the shipped tracks")
    _reading_options(balance)
    balance.add_argument(
        "--seeds", type=_between(1, 1000), default=10, metavar="N", help="races for each case"
    )
    balance.add_argument(
        "--study", action="append", metavar="NAME", help="see docs/balance.md; may be repeated"
    )
    balance.add_argument(
        "--laps", type=_between(1, MAX_LAPS), default=3, metavar="N", help="on every track; default 3"
    )
    balance.add_argument("--karts", type=_between(2, MAX_KARTS), default=12, metavar="N")
    balance.add_argument("--seed", type=_between(0, 2**32), default=0, metavar="N", help="the first seed")
    balance.add_argument("--plots", type=Path, metavar="FOLDER", help="write plots here")
    _json(balance)

    tour = command(commands, "tour", "tour", "play every event of the tour with no window, on all cores")
    tour.add_argument(
        "--stand-in", type=_between(0.0, 1.0), default=1.0, metavar="0..1", help="its skill; default 1"
    )
    tour.add_argument("--idle", action="store_true", help="touch no control, whatever the stand-in")
    _json(tour)

    tracks = commands.add_parser("track", help="list, check, import, draw and solve tracks")
    actions = tracks.add_subparsers(required=True, metavar="ACTION")
    listing = command(actions, "list", "track", "list the tracks")
    listing.add_argument("--arenas", action="store_true", help="list the arenas in their place")
    _json(listing)
    check = command(actions, "check", "track", "validate a track or an arena")
    _track(check)
    _json(check)
    bring = command(actions, "import", "track", "make a user track from a file")
    bring.add_argument("file", type=Path, metavar="FILE", help="a circuit file or a shared track")
    _reading_options(bring)
    bring.add_argument("--name", help="default: the shared track's own, or the file's")
    bring.add_argument("--theme", choices=get_args(ThemeName))
    share = command(actions, "export", "track", "write a track and its laps as one file to share")
    _track(share)
    _out(share, "FILE")
    line = command(actions, "line", "track", "write the computed racing line")
    _track(line)
    _out(line, "FILE.csv")
    line.add_argument(
        "--margin", type=_between(0.0, 30.0), metavar="METRES", help="from the edges; default 1.5"
    )
    plan = command(actions, "map", "track", "draw a plan of a track with its lines")
    _track(plan)
    _out(plan, "FILE.png")
    plan.add_argument("--line", metavar="FILE.csv", help="draw this lap too")
    record = command(actions, "record", "track", "have the autopilot record a flying lap")
    _track(record)
    _out(record, "FILE.csv")
    solve = command(actions, "solve", "solve", "search for the best lap, on all cores")
    _track(solve)
    _out(solve, "FILE.replay")
    solve.add_argument(
        "--seconds", type=_between(1.0, 86_400.0), default=60.0, metavar="N", help="default 60"
    )
    solve.add_argument("--plot", type=Path, metavar="FILE.png", help="draw where it gains on the expert")
    _json(solve)
    return parser


def _track(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("track", metavar="TRACK", help=_TRACK_HELP)
    _reading_options(parser)


def _reading_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("how to read a circuit file").add_argument
    add("--units", choices=UNITS, help="of lengths whose unit the file does not state; default m")
    add(
        "--scale", type=_between(*SCALES), default=1.0, metavar="FACTOR", help="multiplies lengths and widths"
    )
    add("--up", choices=UP_AXES, help="the axis that is the height; default z")


def reading_of(arguments: argparse.Namespace) -> Reading:
    return Reading(arguments.units, arguments.scale, arguments.up)


def _json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")


def _out(parser: argparse.ArgumentParser, example: str) -> None:
    parser.add_argument("--out", type=Path, required=True, metavar=example)


def _race_options(parser: argparse.ArgumentParser, seed: int | None) -> None:
    add = parser.add_argument
    add(
        "--karts",
        type=_between(1, MAX_KARTS),
        metavar="N",
        help="players included; default 12, or what suits the mode",
    )
    add("--laps", type=_between(1, MAX_LAPS), metavar="N", help="default: the track's own")
    add("--minutes", type=_between(1, MAX_MINUTES), metavar="1-5", help="of a battle; default 3")
    add("--seed", type=_between(-(2**62), 2**62), default=seed, metavar="N")
    add("--mode", choices=[mode.name for mode in OFFERED_MODES], default=USUAL_MODE)
    add("--mirror", action="store_true", help="swap the track's left and right")
    _player_options(parser)
    add("--crews", action="store_true", help="a crew race: places are added up by colour")
    add(
        "--crew-count",
        type=_between(2, PAINT_COLOURS),
        metavar="2-4",
        help="in a battle or a crew race; default: as many as makes them most even",
    )
    add("--speed-class", type=int, choices=[int(speed) for speed in SPEED_CLASSES], default=int(TOP_SPEED))
    add("--difficulty", choices=_DIFFICULTIES, default="auto")
    add("--no-items", action="store_true")
    add("--no-director", action="store_true", help="rivals keep their own skills all race")
    add("--skill", type=_between(0.0, 1.0), metavar="0..1", help="every AI's skill, fixed")
    add(
        "--rival",
        type=Path,
        action="append",
        default=[],
        metavar="FILE.csv",
        help="an echo: an opponent who drives this lap",
    )
    add(
        "--ai",
        type=Path,
        action="append",
        default=[],
        metavar="FILE.py",
        help="run this Python file, and race the driver in it",
    )
    add("--line", metavar="FILE.csv", help="the AI follows this waypoint file, or 'computed'")


def _player_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--players", type=_between(1, MAX_LOCAL_PLAYERS), default=1, metavar="1-4", help="on a split screen")
    add("--driver", metavar="NAME", help="the character that you drive")
    add("--kart", choices=list(KART_TYPES), help="default: that character's own")
    add(
        "--colour",
        type=_colours,
        default=(),
        metavar="NAME[,NAME...]",
        help=f"each player's in turn: {', '.join(COLOURS)}",
    )


def _network_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--name", metavar="TEXT", help="that the others see")
    add("--code", default="", metavar="TEXT", help="that everybody needs to join")
    add("--headless", action="store_true", help="no window or sound")
    add("--autopilot", action="store_true", help="an AI drives your kart, and is always ready")
    add("--save-replay", type=Path, metavar="FILE", help="keep the last race as a replay")
    add("--json", action="store_true", help="print a line of JSON for each race")
    _window_options(parser)


def _window_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--quality", choices=["low", "medium", "high"], help="default: what suits the machine"
    )
    parser.add_argument("--calm", action="store_true", help="no shake, flashes, speed lines or view kick")
    parser.add_argument("--size", type=_size, metavar="WxH")
    parser.add_argument("--mute", action="store_true", help="start with the sound off; M turns it on")
    parser.add_argument(
        "--language",
        type=_language,
        metavar="CODE",
        help=f"of the window, for this run: {', '.join(LANGUAGES)}",
    )


def _language(text: str) -> str:
    if code := language_for(text):
        return code
    raise argparse.ArgumentTypeError(f"{text!r} is not one of {', '.join(LANGUAGES)}")


def _between(low: _Number, high: _Number) -> Callable[[str], _Number]:
    def parse(text: str) -> _Number:
        try:
            if low <= (value := type(low)(text)) <= high:
                return value
        except ValueError:
            pass
        kind = "whole number" if isinstance(low, int) else "number"
        raise argparse.ArgumentTypeError(f"'{text}' is not a {kind} from {low:g} to {high:g}")

    return parse


def _colours(text: str) -> tuple[int, ...]:
    names = [name.strip() for name in text.split(",")]
    for name in names:
        if name.lower() not in COLOURS:
            raise argparse.ArgumentTypeError(f"'{name}' is not one of {', '.join(COLOURS)}")
    return tuple(COLOURS.index(name.lower()) for name in names)


def _size(text: str) -> tuple[int, int]:
    width, separator, height = text.lower().partition("x")
    if not separator:
        raise argparse.ArgumentTypeError(f"'{text}' is not a size such as 1280x720")
    return _between(160, 8192)(width), _between(120, 8192)(height)


def _stall(text: str) -> tuple[float, float]:
    start, separator, seconds = text.partition(",")
    if not separator:
        raise argparse.ArgumentTypeError(f"'{text}' is not a time and a length, such as 20,10")
    return _between(0.0, 3600.0)(start), _between(0.0, 3600.0)(seconds)
