"""A replay that diverges says whether another kind of computer made it."""

from pathlib import Path

import pytest

from racer.cli import main
from racer.replay import replay_file
from racer.replay.computer import Computer, this_computer
from tests.support.racing import finished_session
from tests.support.tracks import oval


@pytest.mark.parametrize(
    ("made_on", "said"),
    [
        (Computer("macOS arm64", "0"), f"on macOS arm64, and this is {this_computer().description}"),
        (Computer(this_computer().description, "0"), "with other libraries"),
        (this_computer(), "into the race. It can still be watched"),
    ],
)
def test_verify_names_the_other_computer_only_if_the_race_differs(
    tmp_path, monkeypatch, capsys, made_on, said
):
    monkeypatch.setattr(replay_file, "this_computer", lambda: made_on)
    tape, command = (
        finished_session(oval(60.0), karts=1, laps=1).tape(),
        ["replay", str(tmp_path / "r"), "--verify"],
    )
    replay_file.save_replay(tmp_path / "r", tape)
    assert main(command) == 0 and "computer" not in "".join(capsys.readouterr())
    tape.checksums[5] = "0"
    replay_file.save_replay(tmp_path / "r", tape)
    assert main(command) == 1 and said in capsys.readouterr().err


def test_a_replay_of_release_1_is_called_outdated_and_of_no_known_computer(capsys):
    replay = Path(__file__).parents[1] / "fixtures" / "release-1" / "replays" / "creek.replay"
    assert main(["replay", str(replay), "--verify"]) == 1
    said = capsys.readouterr().err
    assert "is outdated: version 1.0.0" in said and "does not say what computer" in said
