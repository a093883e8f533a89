"""`sim --mode battle`, `track` with arenas, and a battle's replay."""

import json

import pytest

from racer.cli import main
from racer.replay.replay_file import load_replay
from racer.replay.tape import Playback
from racer.sim.modes.battle.score import floor_shares
from racer.track.arena.arena_files import arena_file


def test_a_battle_is_simulated_rewound_saved_verified_and_shown_from_its_film(tmp_path, capsys):
    replay = tmp_path / "battle.replay"
    options = [
        "--minutes",
        "1",
        "--karts",
        "4",
        "--stand-in",
        "1",
        "--difficulty",
        "easy",
        "--sync-test",
        "8",
    ]
    assert (
        main(["sim", "Clock Yard", "--mode", "battle", *options, "--json", "--save-replay", str(replay)]) == 0
    )
    report = json.loads(capsys.readouterr().out)
    best = max(report["karts"], key=lambda kart: kart["painted_m2"])
    # A weak crewmate can lose the battle for the best painter.
    winners = [kart for kart in report["karts"] if kart["colour"] == next(iter(report["coverage"]))]
    assert best["player"] and sorted(kart["place"] for kart in winners) == [1, 2]
    assert max(winners, key=lambda kart: kart["painted_m2"])["place"] == 1
    assert [len(crew["karts"]) for crew in report["crews"]] == [2, 2]
    assert report["sync"]["exact"] == report["sync"]["rewinds"] == 60
    assert main(["replay", str(replay), "--verify"]) == 0

    tape = load_replay(replay)
    tape.outdated_from = "0.9"
    film = Playback(tape)
    while not film.ended:
        film.step()
    painted, floor_m2 = film.state.paint.area_by_colour(), report["track"]["floor_m2"]
    for (colour, share), real in zip(
        floor_shares(film.state).items(), report["coverage"].values(), strict=True
    ):
        assert share == pytest.approx(real, abs=1e-4) and painted[colour] / floor_m2 == pytest.approx(
            real, rel=0.1
        )


def test_arenas_are_listed_apart_and_each_listed_name_checks(capsys):
    assert main(["track", "list", "--arenas", "--json"]) == 0
    names = [row["name"] for row in json.loads(capsys.readouterr().out)]
    assert len(names) == 4
    for name in (*names, str(arena_file(names[0]).path)):
        assert main(["track", "check", name, "--json"]) == 0
        assert json.loads(capsys.readouterr().out)["set_pieces"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("marigold-harbour --mode battle", "is not an arena; use fountain-square"),
        ("marigold-harbour --minutes 2", "--minutes: is for battles"),
        ("marigold-harbour --crew-count 2", "--crew-count: is for battles and crew races"),
        ("clock-yard --mode time-trial", "a battle has no laps"),
        ("clock-yard --karts 13", "has room for 12"),
        ("clock-yard --karts 1", "needs at least 2"),
        ("clock-yard --karts 3 --crew-count 4", "at most the karts"),
        ("clock-yard --mirror", "has no road"),
        ("clock-yard --karts 2 --players 2 --stand-in 1 --colour pink,pink", "needs two crews"),
        ("missing.toml --mode battle", "cannot be read"),
    ],
)
def test_what_makes_no_sense_is_refused_in_a_line(words, cause, capsys):
    assert main(["sim", *words.split()]) == 2
    assert cause in capsys.readouterr().err
