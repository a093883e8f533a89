"""`track list`, `check`, `import`, `export`, `line`, `map` and `record`."""

import io
import json
import sys
from argparse import Namespace
from typing import Any

import numpy as np

from racer.causes import Cause
from racer.cli.arenas import check_arena, list_arenas
from racer.cli.arguments import reading_of
from racer.cli.given_track import given_track
from racer.files import InputError, plain_text, write_atomically
from racer.lab.flying_lap import record_flying_lap
from racer.lab.track_map import draw_map
from racer.sim.jumps import jump_warnings
from racer.track import library
from racer.track.circuits.importing import import_file
from racer.track.laps.line import EDGE_MARGIN_M, computed_line
from racer.track.laps.racing_line import racing_line
from racer.track.laps.waypoints import write_lap, write_line
from racer.track.library.lookup import means_an_arena
from racer.track.route import LEFT, RIGHT
from racer.track.storage import sharing
from racer.track.track import Track

_LAPS_ON_A_MAP = 3


def run(arguments: Namespace) -> int:
    actions = {
        "list": _list,
        "check": _check,
        "import": _import,
        "export": _export,
        "line": _line,
        "map": _map,
        "record": _record,
    }
    actions[arguments.command](arguments)
    return 0


def _list(arguments: Namespace) -> None:
    if arguments.arenas:
        list_arenas(arguments.json)
        return
    rows = []
    for listing in library.listings():
        try:
            length = listing.open().track.length
        except InputError as error:
            print(f"Not listed: {error}", file=sys.stderr)
        else:
            # The listed name always opens the track, even if its file gives it another track's name.
            name = listing.name if library.find(listing.name) == listing.path else listing.key
            rows.append(
                {"name": name, "length_m": round(length, 2), "cup": None if listing.own else listing.cup}
            )
    if arguments.json:
        print(json.dumps(rows))
        return
    for row in rows:
        print(plain_text(f"{row['name']:<24} {row['length_m']:>7,.0f} m  {row['cup'] or 'your own'}"))


def _check(arguments: Namespace) -> None:
    if means_an_arena(arguments.track):
        check_arena(arguments.track, arguments.json)
        return
    entry = library.open_track(arguments.track, reading_of(arguments))
    track = entry.track
    # With no laps there are none to pass over, and a long track's computed line takes seconds.
    passed_over = entry.default_line()[1] if entry.lap_files() or entry.recordings_folder.exists() else []
    found = (*track.warnings, *jump_warnings(track), *_landmark_warnings(track), *passed_over)
    warnings = [str(each) for each in found]
    facts = _facts(track)
    if arguments.json:
        print(json.dumps(facts | {"warnings": warnings}))
        return
    print(plain_text(f"{track.name}: {track.length:,.0f} m, ready to race"))
    print("{rise_m:.1f} m of rise, {min_width_m:.1f} to {max_width_m:.1f} m wide".format(**facts))
    for warning in warnings:
        print(plain_text(f"warning: {warning}"))


def _landmark_warnings(track: Track) -> tuple[Cause, ...]:
    if not track.design.landmarks:
        return ()
    from racer.view.world.scenery.landmarks import landmark_warnings  # the view is slow to load

    return landmark_warnings(track)


def _facts(track: Track) -> dict[str, Any]:
    lap, design = track.lap, track.design
    widths = lap.road[:, RIGHT] - lap.road[:, LEFT]
    return {
        "name": track.name,
        "length_m": round(track.length, 2),
        "rise_m": round(float(np.ptp(lap.centre[:, 2] - lap.lift)), 2),
        "min_width_m": round(float(widths.min()), 2),
        "max_width_m": round(float(widths.max()), 2),
        "theme": design.theme,
        "surfaces": sorted({zone.kind for road in design.roads for zone in road.surfaces}),
        "set_pieces": sorted({it.kind for road in design.roads for it in road.set_pieces}),
    }


def _import(arguments: Namespace) -> None:
    entry = import_file(arguments.file, arguments.name, arguments.theme, reading_of(arguments))
    print(plain_text(f"{entry.track.name}: {entry.track.length:,.0f} m, saved as {entry.path}"))
    for warning in entry.track.warnings:
        print(plain_text(f"warning: {warning}"))


def _export(arguments: Namespace) -> None:
    entry = given_track(arguments, arguments.track, reads_laps=True)
    laps, left_out = sharing.export_track(entry, arguments.out)
    print(plain_text(f"{entry.track.name} and {laps} of its laps saved as {arguments.out}"))
    for error in left_out:
        print(f"Left out: {error}", file=sys.stderr)


def _line(arguments: Namespace) -> None:
    track = given_track(arguments, arguments.track, reads_laps=False).track
    offsets = racing_line(track.lap, EDGE_MARGIN_M if arguments.margin is None else arguments.margin)
    write_line(arguments.out, track, offsets)


def _map(arguments: Namespace) -> None:
    entry = given_track(arguments, arguments.track, reads_laps=True)
    lines = [computed_line(entry.track), *([entry.line(arguments.line)] if arguments.line else [])]
    for path in entry.lap_files()[:_LAPS_ON_A_MAP]:
        try:
            lines.append(entry.line(path))
        except InputError as error:
            print(f"Not drawn: {error}", file=sys.stderr)
    picture = io.BytesIO()
    draw_map(entry.track, lines).save(picture, "PNG")
    write_atomically(arguments.out, picture.getvalue())


def _record(arguments: Namespace) -> None:
    track = given_track(arguments, arguments.track, reads_laps=False).track
    recorder = record_flying_lap(track)
    if recorder.lap_seconds is None:
        raise InputError(arguments.track, Cause("the autopilot cannot get round this track"))
    write_lap(
        arguments.out, recorder.waypoints, track.name, "autopilot", recorder.lap_seconds, recorder.notes
    )
    print(f"{recorder.lap_seconds:.2f} s, {len(recorder.waypoints)} waypoints")
