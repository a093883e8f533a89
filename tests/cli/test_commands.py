import csv
import json
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image

from racer import api
from racer.cli import main
from racer.files import install_folder
from racer.track import collision_mesh, library
from racer.track.storage.track_file import save_track_file
from tests.support.tracks import SHIPPED, oval_design, oval_points, write_csv

KART_KEYS = {"id", "name", "personality", "player", "place", "finished", "time_s", "laps_s", "rescues"}
KART_KEYS |= {"wall_hits", "drift_boosts", "items_used", "paint_s", "bugs"}


@pytest.fixture
def run(capsys):
    def run_command(*arguments, status=0):
        try:
            returned = main([str(argument) for argument in arguments])
        except SystemExit as leaving:
            returned = leaving.code
        out, err = capsys.readouterr()
        assert returned == status, err
        return json.loads(out) if "--json" in arguments else out + err

    return run_command


@pytest.fixture
def circuit(tmp_path):
    return write_csv(tmp_path / "circuit.csv", oval_points(60))


def test_a_race_has_the_tracks_own_laps_unless_it_is_told(run, tmp_path):
    save_track_file(path := tmp_path / "track.toml", oval_design(0.0, 30.0, laps=2))
    races = [
        run("sim", path, "--karts", 1, "--json"),
        run("sim", path, "--karts", 1, "--laps", 3, "--json"),
        api.simulate(path, karts=1),
        api.simulate(path, karts=1, laps=3),
    ]
    assert [len(race["karts"][0]["laps_s"]) for race in races] == [2, 3, 2, 3]


def test_sim_reports_in_the_promised_shape_and_its_trace_agrees(run, circuit, tmp_path):
    trace = tmp_path / "trace.csv"
    race = run("sim", circuit, "--karts", 4, "--laps", 2, "--stand-in", 0.3, "--json", "--trace", trace)
    assert {"track", "seed", "race_seconds", "cpu_seconds", "checksum"} < set(race)
    assert race["track"] == {"name": "circuit", "length_m": pytest.approx(371, abs=1)}
    by_place = sorted(race["karts"], key=lambda kart: kart["place"])
    assert [kart["time_s"] for kart in by_place] == sorted(kart["time_s"] for kart in by_place)
    assert [kart["player"] for kart in race["karts"]] == [False, False, False, True]

    rows = list(csv.DictReader(trace.read_text().splitlines()))
    assert list(rows[0]) == ["t", "kart", "x", "y", "z", "speed", "distance", "offset", "steer", "skill"]
    for kart in race["karts"]:
        own = [row for row in rows if row["kart"] == str(kart["id"])]
        assert set(kart) >= KART_KEYS and sum(kart["laps_s"]) == pytest.approx(kart["time_s"], abs=0.01)
        assert len(own) == pytest.approx(60 * kart["time_s"], abs=1.1)
        assert float(own[-1]["distance"]) == pytest.approx(2 * race["track"]["length_m"], abs=1)
    assert {row["skill"] for row in own} == {"0.300"}


def test_the_python_api_gives_the_same_race_as_sim(run, circuit):
    printed = run("sim", circuit, "--karts", 2, "--laps", 1, "--seed", 7, "--skill", 0.5, "--json")
    returned = api.simulate(circuit, karts=2, laps=1, seed=7, skill=0.5)
    assert returned | {"cpu_seconds": 0} == printed | {"cpu_seconds": 0}
    with pytest.raises(api.InputError, match="karts"):
        api.simulate(circuit, karts=0)


def test_a_stall_costs_its_time_and_no_items_means_none(run, circuit):
    alone = ("sim", circuit, "--karts", 1, "--laps", 1, "--stand-in", 1, "--no-items", "--json")
    steady, stalled = (run(*alone, *stall)["karts"][0] for stall in ((), ("--stall", "4,10")))
    assert 7 < stalled["time_s"] - steady["time_s"] < 13
    assert steady["boxes"] == stalled["rescues"] == 0


def test_an_ai_race_verifies_in_a_process_that_never_imports_the_ai(run, tmp_path):
    race = run(
        "sim", "marigold-harbour", "--laps", 1, "--stand-in", 0.5, "--json", "--save-replay", tmp_path / "r"
    )
    assert sum(kart["items_used"] for kart in race["karts"]) > 5
    without_ai = "import sys; sys.modules['racer.ai'] = None; from racer.cli import main; sys.exit(main())"
    command = [sys.executable, "-c", without_ai, "replay", tmp_path / "r", "--verify"]
    verified = subprocess.run(command, cwd=install_folder(), capture_output=True, text=True, check=True)
    assert race["checksum"] in verified.stdout


def test_verify_exits_1_when_the_race_no_longer_runs_the_same(run, circuit, tmp_path, monkeypatch):
    run("sim", circuit, "--karts", 1, "--laps", 1, "--save-replay", tmp_path / "r")
    ground = collision_mesh.ground_mesh(library.open_track(str(circuit)).track)
    monkeypatch.setattr(
        collision_mesh, "ground_mesh", lambda _: ground._replace(vertices=ground.vertices + 0.01)
    )
    assert "stops matching" in run("replay", tmp_path / "r", "--verify", status=1)


def test_an_imported_track_is_listed_checked_and_raced_by_name(run, circuit, home):
    run("track", "import", circuit, "--name", "../Côte [d'Azur]")
    assert (home / "tracks" / "côte-d-azur" / "track.toml").is_file()
    listed = run("track", "list", "--json")
    assert len(listed) == len(SHIPPED) + 1
    checked = run("track", "check", listed[-1]["name"], "--json")
    assert [checked[key] for key in ("name", "length_m", "warnings")] == [
        listed[-1]["name"],
        listed[-1]["length_m"],
        [],
    ]
    assert "Côte [d'Azur]" in run("sim", "côte d'azur", "--karts", 1, "--laps", 1)
    assert "already exists" in run("track", "import", circuit, "--name", "Côte d'Azur", status=2)


def test_a_recorded_lap_can_be_followed_and_imported(run, circuit, tmp_path):
    lap = tmp_path / "mine.csv"
    run("track", "record", circuit, "--out", lap)
    assert run("sim", circuit, "--karts", 1, "--laps", 1, "--line", lap, "--json")["line"] == "mine"
    run("track", "import", lap, "--name", "Driven")
    assert run("sim", "driven", "--karts", 1, "--laps", 1, "--json")["karts"][0]["finished"]


def test_track_line_keeps_its_margin_and_track_map_draws_it(run, circuit, tmp_path):
    run("track", "line", circuit, "--out", tmp_path / "line.csv", "--margin", 2)
    line = np.genfromtxt(tmp_path / "line.csv", delimiter=",", skip_header=3, names=True)
    assert min(line["free_left"].min(), line["free_right"].min()) == pytest.approx(2, abs=0.02)
    run("track", "map", circuit, "--out", tmp_path / "map.png", "--line", tmp_path / "line.csv")
    assert (np.array(Image.open(tmp_path / "map.png")) == (0x18, 0x79, 0xE0)).all(axis=2).sum() > 1000


def test_balance_runs_its_studies_and_draws_its_plots(run, circuit, tmp_path):
    small = ("--seeds", 2, "--laps", 1, "--karts", 4)
    studies = run("balance", circuit, *small, "--plots", tmp_path / "plots", "--json")["studies"]
    assert studies["earned"]["mean place, stand-in 0.8"] < studies["earned"]["mean place, stand-in 0.2"]
    assert 0 <= studies["company"]["alone"] <= 1
    assert sorted(path.name for path in (tmp_path / "plots").iterdir()) == [
        "gap.png",
        "place.png",
        "skill.png",
    ]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["sim", "bad.csv"], "bad.csv, line 3: y is 'oops'"),
        (["track", "import", "bad.csv", "--name", "Bad"], "bad.csv, line 3"),
        (["race", "bad.csv"], "bad.csv, line 3"),
        (["sim", SHIPPED[0], "--line", "bad.csv"], "bad.csv, line 3"),
        (["sim", SHIPPED[0], "--line", "missing.csv"], "missing.csv: cannot be read"),
        (["balance", "--study", "all", "--study", "luck"], "'luck' is not one of"),
        (["sim", "nowhere"], "the tracks are"),
        (["sim", "x" * 5000], "xxx"),
        (["replay", "bad.csv"], "not a Wet Paint replay"),
        (["sim", SHIPPED[0], "--karts", "25"], "from 1 to 24"),
        (["sim", SHIPPED[0], "--skill", "nan"], "from 0 to 1"),
        (["sim", SHIPPED[0], "--stall", "5,5"], "needs --stand-in"),
        (["sim", SHIPPED[0], "--stand-in", "1", "--driver", "nobody"], "Saffron"),
        (["race", SHIPPED[0], "--save-replay", "bad.csv/r"], "cannot be saved"),
        (["sim", SHIPPED[0], "--kart", "heavy"], "needs --stand-in"),
        (["track", "line", SHIPPED[0], "--out", "bad.csv/line.csv"], "cannot be saved"),
        (["track", "import", "circuit.csv", "--name", "..."], "at least one letter"),
    ],
)
def test_bad_input_gets_one_line_and_exit_2(run, circuit, tmp_path, monkeypatch, home, arguments, words):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "bad.csv").write_text("x,y\n0,0\n5,oops\n")
    message = run(*arguments, status=2)
    assert words in message and message.count("\n") == 1
    assert not home.exists()


def test_a_sync_test_rewinds_once_a_second_and_leaves_the_race_as_it_was(run, circuit):
    race = ("sim", circuit, "--karts", 2, "--laps", 1)
    plain, checked = run(*race, "--json"), run(*race, "--sync-test", 20, "--json")
    rewinds = checked["sync"]["rewinds"]
    assert rewinds == pytest.approx(plain["race_seconds"], abs=1)
    assert checked["sync"] == {"rewinds": rewinds, "exact": rewinds, "worst_m": 0}
    assert checked["checksum"] == plain["checksum"] and "sync" not in plain
    assert f"{rewinds} of {rewinds} rewinds exact; the worst is 0 m off." in run(*race, "--sync-test", 1)
    for out_of_range in (0, 601):
        assert "--sync-test" in run(*race, "--sync-test", out_of_range, status=2)


def test_sim_heeds_the_mirror_and_the_speed_class(run, circuit, tmp_path):
    trace = tmp_path / "trace.csv"
    alone = ("sim", circuit, "--karts", 1, "--laps", 1, "--no-items")
    run(*alone, "--mirror", "--speed-class", 20, "--trace", trace)
    rows = list(csv.DictReader(trace.read_text().splitlines()))
    assert float(rows[120]["x"]) < -5  # the oval itself sets off along +x
    assert 18 < np.median([float(row["speed"]) for row in rows]) < 22.5


def test_a_crew_race_reports_its_crews_and_who_owns_the_road(run, circuit):
    race = (
        "sim",
        circuit,
        "--karts",
        5,
        "--laps",
        1,
        "--stand-in",
        0.8,
        "--players",
        2,
        "--colour",
        "Green,green",
    )
    report = run(*race, "--crews", "--json")
    karts, crews = report["karts"], report["crews"]
    assert [kart["colour"] for kart in karts if kart["player"]] == ["green", "green"]
    assert [crew["place"] for crew in crews] == [1, 2] and crews[0]["points"] >= crews[1]["points"] > 0
    assert {kart: crew["colour"] for crew in crews for kart in crew["karts"]} == {
        kart["id"]: kart["colour"] for kart in karts
    }
    assert set(report["coverage"]) == {"green", "pink"} and 0.02 < sum(report["coverage"].values()) < 1
    assert f"Crew 1: {crews[0]['colour']}, {crews[0]['points']} points" in run(*race, "--crews")
    assert "crews" not in run(*race, "--json")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--stand-in", 1, "--colour", "mauve"], "'mauve' is not one of pink, yellow, blue, green"),
        (["--stand-in", 1, "--colour", "pink,blue"], "names 2 colours, and --players is only 1"),
        (["--colour", "pink"], "needs --stand-in"),
        (["--mode", "time-trial", "--crews"], "a time trial has no crews"),
    ],
)
def test_a_colour_or_a_crew_race_that_cannot_be_had_is_refused(run, circuit, arguments, cause):
    assert cause in run("sim", circuit, *arguments, status=2)
