"""`sim creek`, and its replay."""

import csv
import json

from racer.cli import main


def test_a_creek_is_simulated_traced_saved_and_verified(tmp_path, capsys):
    trace, replay = tmp_path / "trace.csv", tmp_path / "creek.replay"
    options = ["--seed", "3", "--stand-in", "1", "--difficulty", "easy", "--stall", "20,5", "--json"]
    assert main(["sim", "creek", *options, "--trace", str(trace), "--save-replay", str(replay)]) == 0
    report = json.loads(capsys.readouterr().out)
    winner, loser = sorted(report["karts"], key=lambda kart: kart["place"])
    assert winner["player"] and winner["finished"] and loser["finished"]
    assert winner["bugs"] > loser["bugs"] > 0

    rows = list(csv.DictReader(trace.read_text().splitlines()))
    assert {float(row["skill"]) for row in rows if int(row["kart"]) == winner["id"]} == {1.0}
    assert float(rows[-1]["distance"]) > report["track"]["length_m"] - 1
    assert main(["replay", str(replay), "--verify"]) == 0
    assert report["checksum"] in capsys.readouterr().out


def test_more_karts_or_players_than_a_creek_holds_are_refused(capsys):
    for option, number in (("--karts", "5"), ("--players", "3")):
        assert main(["sim", "creek", "--mode", "creek", option, number]) == 2
        assert option in capsys.readouterr().err
