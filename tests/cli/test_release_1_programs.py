"""Every flag, JSON key and name in `racer.api` that release 1.0.0 offered to programs. None may go."""

import inspect
import json

import pytest

from racer import api
from racer.cli import main
from racer.cli.arguments import build_parser
from racer.track.storage.track_file import save_track_file
from tests.support.tracks import oval_design

RACING = (
    "--mode race --players 2 --karts 24 --laps 99 --seed -5 --driver fox --kart heavy --speed-class 30"
    " --difficulty expert --no-items --no-director --mirror --skill 0.5 --line computed"
    " --rival a.csv --rival b.csv"
)
WINDOW = "--quality medium --size 800x600 --mute --calm"
COMMAND_LINES = [
    f"play {WINDOW}",
    "race",
    f"race T --autopilot --save-replay a.replay {RACING} {WINDOW}",
    f"sim T --json --trace a.csv --save-replay a.replay --stand-in 0.5 --stall 20,10 {RACING}",
    f"replay a.replay --verify {WINDOW}",
    f"shot T --at 5 --out a.png --inspect {RACING} {WINDOW}",
    f"bench T --seconds 5 --json {RACING} {WINDOW}",
    "balance T U --seeds 2 --study pace --study all --laps 2 --karts 4 --seed 3 --plots plots --json",
    "track list --json",
    "track check T --json",
    *(f"track import a.csv --name N --theme {it}" for it in ("harbour", "canyon", "snowfield", "forest")),
    "track export T --out a.wptrack",
    "track line T --out a.csv --margin 2",
    "track map T --out a.png --line a.csv",
    "track record T --out a.csv",
    *(f"sim T --mode {it}" for it in ("race", "time-trial", "creek")),
    *(f"sim T --difficulty {it}" for it in ("auto", "easy", "normal", "hard", "expert")),
    *(f"sim T --kart {it}" for it in ("light", "medium", "heavy")),
    *(f"sim T --speed-class {it}" for it in (20, 25, 30)),
    *(f"play --quality {it}" for it in ("low", "medium", "high")),
]
RACE_KEYS = {"track", "line", "seed", "race_seconds", "cpu_seconds", "checksum", "karts"}
KART_KEYS = {
    *("id", "name", "personality", "kart", "player", "place", "finished", "time_s", "laps_s"),
    *("rescues", "wall_hits", "shoves", "hits_dealt", "hits_taken", "drift_boosts", "tricks", "pads"),
    *("slipstreams", "shortcuts", "boxes", "items_used", "paint_s", "drift_s", "holding_s", "bugs"),
}


@pytest.fixture
def ring(tmp_path):
    save_track_file(path := tmp_path / "track.toml", oval_design(0.0, 30.0))
    return path


@pytest.fixture
def printed(capsys):
    def run(*arguments):
        assert main([*map(str, arguments), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return run


def check_keys(race):
    assert set(race) >= RACE_KEYS and set(race["track"]) >= {"name", "length_m"}
    assert all(set(kart) >= KART_KEYS for kart in race["karts"])


def test_every_command_line_is_still_understood():
    parser = build_parser()
    for line in COMMAND_LINES:
        words = line.split()
        assert parser.parse_args(words).command == words[words[0] == "track"]


def test_sim_has_every_key_in_each_mode(printed, ring):
    check_keys(printed("sim", ring, "--karts", 2, "--laps", 1))
    check_keys(printed("sim", ring, "--mode", "time-trial", "--laps", 1))
    check_keys(printed("sim", "creek", "--karts", 1))


def test_the_track_commands_have_every_key(printed, home):
    save_track_file(home / "tracks" / "oval" / "track.toml", oval_design(0.0, 30.0))
    assert set(printed("track", "check", "oval")) >= {"name", "length_m", "warnings"}
    first, *_, own = printed("track", "list")
    assert (first["name"], first["cup"], own["cup"]) == ("Marigold Harbour", "Primer Cup", None)
    assert first["length_m"] > own["length_m"] > 0


def test_the_python_api(ring):
    usual = {name: it.default for name, it in inspect.signature(api.simulate).parameters.items()}
    assert {"karts": 12, "seed": 0, "skill": None, "items": True, "line": None}.items() <= usual.items()
    race = api.simulate(track=ring, karts=1, seed=3, skill=0.8, items=False, line="computed")
    check_keys(race)
    assert len(race["karts"][0]["laps_s"]) == 3
    with pytest.raises(api.InputError) as refused:
        api.simulate(ring, laps=0)
    assert (refused.value.source, refused.value.line) == ("laps", None) and "0" in refused.value.cause
