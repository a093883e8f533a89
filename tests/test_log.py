"""The log, and how a player learns where it is."""

import logging
import os
import pty
import subprocess
import sys
import warnings
from contextlib import contextmanager

import numpy as np
import pytest
from panda3d.core import Filename, TexturePool
from PIL import ImageGrab

import racer
from racer.cli import main, notice
from racer.cli.log import MAX_BYTES
from racer.files import install_folder
from tests.support.window import PATIENCE_S, private_display

CRASH_WHILE_DRAWING = """
import sys
from panda3d.core import AsyncTaskManager, PythonTask
from racer.cli import main, notice
notice.SECONDS = {seconds}
AsyncTaskManager.get_global_ptr().add(PythonTask(lambda task: {fault}))
sys.exit(main())
"""
SMALL_RACE = ("race", "--karts", "1", "--quality", "low", "--size", "160x120")


@pytest.fixture
def command(monkeypatch, capfd):
    """Runs `track list` with this function for its work. Gives its status, stdout and stderr."""

    def run(work):
        monkeypatch.setattr("racer.cli.track.run", lambda _: work() or 0)
        return main(["track", "list"]), *capfd.readouterr()

    return run


def crash(words="the paint ran"):
    raise RuntimeError(words)


@pytest.mark.filterwarnings("always")
def test_a_crash_names_the_log_which_holds_all_that_led_to_it(command, home):
    def work():
        warnings.warn("thin paint", stacklevel=1)
        TexturePool.load_texture(Filename("no-such-picture.png"))
        crash()

    status, out, err = command(work)
    assert (status, out) == (70, "")
    assert (
        err
        == f"Wet Paint has crashed: RuntimeError: the paint ran\nThe details are in {home}/wet-paint.log\n"
    )
    log = (home / "wet-paint.log").read_text()
    wanted = (racer.__version__, "Linux", "['track', 'list']", "thin paint", "no-such-picture", "in crash")
    assert [words for words in wanted if words not in log] == []


def test_the_previous_log_is_kept_and_a_quiet_command_disturbs_neither(command, home):
    for words in ("first", "second", "third"):
        command(lambda words=words: crash(words))
    assert command(lambda: print("quiet")) == (0, "quiet\n", "")
    assert sorted(path.name for path in home.iterdir()) == ["wet-paint.log", "wet-paint.previous.log"]
    assert "RuntimeError: third" in (home / "wet-paint.log").read_text()
    assert "RuntimeError: second" in (home / "wet-paint.previous.log").read_text()


def test_a_flood_of_warnings_leaves_a_small_log_with_its_heading_and_its_end(command, home):
    def work():
        for _ in range(300):
            logging.getLogger("racer.test").warning("drip " * 2000)
        crash("x" * 2 * MAX_BYTES + " at last")

    assert len(command(work)[2]) < 1000
    log = (home / "wet-paint.log").read_text()
    assert len(log) <= MAX_BYTES and log.startswith("Wet Paint") and "at last" in log


@pytest.mark.parametrize("trouble", ["no folder", "disk full"])
def test_with_nowhere_to_log_commands_still_work_and_a_crash_is_printed_whole(command, home, trouble):
    if trouble == "no folder":
        home.write_text("a file is in the way")
    else:
        (home / "wet-paint.previous.log" / "immovable").mkdir(parents=True)
        (home / "wet-paint.log").symlink_to("/dev/full")
    assert command(lambda: logging.warning("unheard")) == (0, "", "")
    status, _, err = command(crash)
    assert status == 70 and "in crash" in err and "No log could be written" in err


@pytest.fixture(scope="module")
def display():
    with private_display() as name:
        yield name


@contextmanager
def game(display, *arguments, fault="1 / 0", seconds=10 * PATIENCE_S, stderr=subprocess.PIPE):
    script = CRASH_WHILE_DRAWING.format(fault=fault, seconds=seconds)
    environment = os.environ | {"DISPLAY": display, "ALSOFT_DRIVERS": "null"}
    with subprocess.Popen(
        [sys.executable, "-c", script, *arguments], cwd=install_folder(), env=environment, stderr=stderr
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def read_and_dismiss_notice(display, process):
    """The share of the notice that is ink."""
    environment = os.environ | {"DISPLAY": display}
    find = ["xdotool", "search", "--sync", "--onlyvisible", "--name", notice.TITLE]
    subprocess.run([*find, "windowfocus", "--sync"], env=environment, check=True, timeout=PATIENCE_S)
    for _ in range(10 * PATIENCE_S):
        pixels = np.array(ImageGrab.grab(xdisplay=display).convert("RGB")).astype(int)
        paper, ink = (np.abs(pixels - colour).sum(axis=2) < 20 for colour in ((255, 246, 227), (38, 26, 69)))
        if paper.any():
            break
        with pytest.raises(subprocess.TimeoutExpired):
            process.wait(0.1)
    subprocess.run(["xdotool", "key", "Return"], env=environment, check=True)
    return ink.sum() / paper.sum()


def test_a_player_with_no_terminal_sees_the_crash_on_screen(display, home):
    with game(display, *SMALL_RACE) as process:
        assert 0.01 < read_and_dismiss_notice(display, process) < 0.3
        assert process.wait(PATIENCE_S) == 70
    assert "ZeroDivisionError" in (home / "wet-paint.log").read_text()


def test_a_player_with_a_terminal_is_told_there_and_not_kept_waiting(display):
    ours, theirs = pty.openpty()
    with game(display, *SMALL_RACE, stderr=theirs) as process, os.fdopen(ours, "rb", 0) as terminal:
        assert process.wait(PATIENCE_S) == 70
        assert b"wet-paint.log" in terminal.read(4096)
    os.close(theirs)


def test_a_display_without_opengl_still_shows_why_and_a_script_is_not_held_up(home):
    command = ["Xvfb", "-displayfd", "1", "-extension", "GLX", "-noreset", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            display = f":{server.stdout.readline().strip()}"
            with game(display, *SMALL_RACE) as process:
                assert read_and_dismiss_notice(display, process) > 0.01
                assert process.wait(PATIENCE_S) == 2
            with game(display, seconds=0.2) as process:
                assert process.wait(PATIENCE_S) == 2
                assert "cannot open a window" in process.stderr.read().decode()
        finally:
            server.terminate()
    assert "GLX" in (home / "wet-paint.log").read_text()


def test_a_crash_in_native_code_is_logged_and_reported_at_the_next_start(display, home):
    with game(display, fault="__import__('ctypes').string_at(0)") as process:
        assert process.wait(PATIENCE_S) < 0
    for expected in (True, False):
        with game("") as process:
            assert (b"crashed the last time" in process.stderr.read()) == expected
            assert ("Segmentation fault" in (home / "wet-paint.previous.log").read_text()) == expected
