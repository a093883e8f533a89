"""Drivers that people write: the tutorial's, and ones that go wrong."""

import json
import math
import re

import pytest

from racer import drivers
from racer.api import InputError, simulate
from racer.cli import main
from racer.drivers import Move
from racer.files import install_folder
from racer.replay.replay_file import load_replay
from tests.support.tutorial import save_the_drivers


@pytest.fixture
def tutorial(tmp_path):
    return save_the_drivers(tmp_path)


def lap_alone(driver, track="marigold-harbour"):
    (kart,) = simulate(track, karts=1, laps=1, items=False, drivers=[driver])["karts"]
    return kart


@pytest.mark.parametrize("track", ["marigold-harbour", "lantern-point"])
def test_ten_lines_get_round_and_drifting_is_quicker(tutorial, track):
    follower, drifter = lap_alone(tutorial["follower"], track), lap_alone(tutorial["drifter"], track)
    assert follower["finished"] and not follower["rescues"] and not follower["drift_boosts"]
    assert drifter["drift_boosts"] >= 2 and drifter["time_s"] < 0.98 * follower["time_s"]


def test_the_shopper_uses_what_it_finds(tutorial):
    kart = simulate("marigold-harbour", karts=3, laps=1, drivers=[tutorial["shopper"]])["karts"][-1]
    assert (kart["name"], kart["personality"]) == ("shopper", "home-made")
    assert kart["finished"] and kart["items_used"] >= 1


def test_the_heron_beats_good_rivals_from_the_back(tutorial):
    races = [
        simulate(track, karts=4, laps=2, skill=0.8, drivers=[tutorial["heron"]])
        for track in ("marigold-harbour", "toadstool-hollow", "sherbet-lake")
    ]
    assert [race["karts"][-1]["name"] for race in races] == ["Heron"] * 3
    assert sum(race["karts"][-1]["place"] == 1 for race in races) >= 2


def test_the_reference_names_everything_that_is_offered():
    page = (install_folder() / "docs" / "write-a-driver.md").read_text(encoding="utf-8")
    members = [it for sight in (drivers.RoadSight, drivers.ArenaSight) for it in dir(sight) if it[0] != "_"]
    offered = {*drivers.__all__, *members} - {"NextBend"}
    assert {name for name in offered if not re.search(rf"`{name}\b", page)} == set()


def test_what_it_sees_is_where_it_is_said_to_be():
    nearest = []

    def fetch(sight):
        assert [it.distance for it in sight.karts] == sorted(it.distance for it in sight.karts)
        assert all(abs(it.bearing) < math.pi / 2 for it in sight.boxes + sight.pads if it.distance > 20)
        assert sight.line(15, 3).bearing >= sight.line(15, -3).bearing or abs(sight.offset) > 5
        nearest.extend(it.distance for it in sight.boxes[:1])
        aim = sight.boxes[0] if sight.boxes and sight.boxes[0].distance < 25 else sight.line(12)
        return Move(4 * aim.bearing, 0.7, item=sight.item is not None)

    kart = simulate("marigold-harbour", karts=2, laps=1, drivers=[fetch])["karts"][-1]
    assert kart["name"] == "fetch" and min(nearest) < 2.5 and kart["items_used"] >= 2


def test_a_function_fights_a_battle(tmp_path, capsys):
    (tmp_path / "roamer.py").write_text(
        "from racer.drivers import Move\n"
        "WORTH = {'rival': 3, 'bare': 2, 'own': 1, 'wall': -5}\n"
        "def drive(sight):\n"
        "    if sight.stuck_for % 3 > 2:\n"
        "        return Move(-1, -1)\n"
        "    best = max((0, -0.6, 0.6), key=lambda it: sum(WORTH[sight.floor(it, m)] for m in (6, 14)))\n"
        "    return Move(1 if sight.floor(best, 9) == 'wall' else 2 * best, 1)\n"
    )
    battle = ["sim", "fountain-square", "--karts", "2", "--minutes", "1", "--json"]
    assert main([*battle, "--ai", str(tmp_path / "roamer.py")]) == 0
    kart = json.loads(capsys.readouterr().out)["karts"][-1]
    assert kart["name"] == "roamer" and kart["painted_m2"] > 1000


def test_a_replay_holds_its_controls_and_not_its_code(tutorial, tmp_path, capsys):
    replay = tmp_path / "race.replay"
    race = ["sim", "marigold-harbour", "--karts", "2", "--laps", "1", "--save-replay", str(replay)]
    assert main([*race, "--ai", str(tutorial["drifter"])]) == 0
    tutorial["drifter"].unlink()
    assert main(["replay", str(replay), "--verify"]) == 0
    assert "every checksum matches" in capsys.readouterr().out
    assert load_replay(replay).setup.roster[-1].name == "drifter"


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("def drive(sight)\n", "bad.py, line 1: SyntaxError"),
        ("import nothing_of_the_kind\n", "bad.py, line 1: ModuleNotFoundError"),
        ("x = 1\n", "bad.py: defines neither drive(sight) nor tree()"),
        ("def drive(sight):\n    return 1 / (sight.time < 1) and None\n", "line 2: ZeroDivisionError"),
        ("def drive(sight):\n    return 0, 1\n", "drive returned tuple, not a Move"),
        ("def tree():\n    return 7\n", "tree returned int, not a node"),
        ("KART = 'tank'\ndef drive(sight): pass\n", "KART must be one of light, medium, heavy"),
    ],
)
def test_a_fault_in_the_file_is_one_line(code, message, tmp_path, capsys):
    (tmp_path / "bad.py").write_text(code)
    assert main(["sim", "marigold-harbour", "--karts", "1", "--ai", str(tmp_path / "bad.py")]) == 2
    (said,) = capsys.readouterr().err.splitlines()
    assert message in said


def test_only_a_python_file_is_run(tmp_path):
    (tmp_path / "lap.csv").write_text("raise SystemExit")
    with pytest.raises(InputError, match="is not a Python file"):
        lap_alone(tmp_path / "lap.csv")
    with pytest.raises(InputError, match=r"missing\.py"):
        lap_alone(tmp_path / "missing.py")
