"""`track list --arenas`, and `track check` of an arena."""

import json
import sys
from typing import Any

from racer.files import InputError, plain_text
from racer.track.arena.arena import Arena
from racer.track.arena.arena_files import arena_file, arena_files, find_arena


def list_arenas(as_json: bool) -> None:
    rows = []
    for file in arena_files():
        try:
            arena = file.open()
        except InputError as error:
            print(f"Not listed: {error}", file=sys.stderr)
        else:
            # The listed name always opens the arena.
            name = next((it for it in (arena.name, file.key) if find_arena(it) == file), str(file.path))
            rows.append(_facts(arena) | {"name": name, "own": file.own})
    if as_json:
        print(json.dumps(rows))
        return
    for row in rows:
        print(plain_text(f"{row['name']:<24} {row['floor_m2']:>7,.0f} square metres  {row['blurb']}"))


def check_arena(name: str, as_json: bool) -> None:
    facts = _facts(arena_file(name).open())
    if as_json:
        print(json.dumps(facts | {"warnings": []}))
    else:
        print(
            plain_text("{name}: {floor_m2:,.0f} square metres, {rise_m:.1f} m of rise, ready".format(**facts))
        )


def _facts(arena: Arena) -> dict[str, Any]:
    design = arena.design
    return {
        "name": arena.name,
        "blurb": design.blurb,
        "floor_m2": round(arena.floor_m2, 1),
        "rise_m": round(float(arena.heights[arena.takes_paint].max()) - arena.lowest, 2),
        "theme": design.theme,
        "set_pieces": sorted({piece.kind for piece in design.set_pieces}),
    }
