"""Plays the archives in dist/. Only scripts/check-package runs this file."""

import json
import os
import plistlib
import re
import shutil
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from zipfile import ZipFile

import numpy as np
import pytest
from PIL import Image

import racer
from racer.ai.personalities import PERSONALITIES
from racer.cli import notice
from racer.files import install_folder
from release.apps import PLATFORMS
from release.extensions import LIBRARY
from release.mac import signed_again
from release.notices import FILE_NAME
from tests.packaged.checkout import copy_of_checkout
from tests.packaged.installs import NOBODY, PATIENCE_S, Install, archive, colours_in, unpack
from tests.support import circuit_files
from tests.support.gamepad import Ports
from tests.support.gamepad_models import DUALSENSE_PLAIN_HID
from tests.support.tracks import SHIPPED, oval_points, write_csv
from tests.support.window import private_display

LINUX, WINDOWS, *MACS = PLATFORMS
READY = "racer.app: Ready"  # whatever is pressed before this is dropped
SMALL = ("--quality", "low", "--size", "640x360")
TINY = ("--quality", "low", "--size", "320x180")
CAPTURE_SOUND = "[general]\nsample-type = int16\n[wave]\nfile = heard.wav\n"


@pytest.fixture(scope="module")
def display():
    with private_display() as name:
        yield name


@pytest.fixture(scope="module")
def scratch():
    """Outside pytest's own folders, which another user may not enter."""
    with tempfile.TemporaryDirectory(prefix="wet-paint-") as name:
        Path(name).chmod(0o755)
        yield Path(name)


@pytest.fixture(scope="module")
def linux(display, scratch):
    """No Python, no locale, a read-only install, and not root, whom nothing stops from writing."""
    game = unpack(LINUX, scratch / "Игры de Zoë")
    subprocess.run(["chmod", "-R", "a-w", game], check=True)
    home = scratch / "Zoë 家"
    home.mkdir()
    account = {}
    if os.geteuid() == 0:
        account = {"user": NOBODY, "group": NOBODY, "extra_groups": []}
        os.chown(home, NOBODY, NOBODY)
    assert subprocess.run(["touch", game / "new"], capture_output=True, **account).returncode != 0
    environment = {"HOME": str(home), "PATH": "/nowhere", "DISPLAY": display, "ALSOFT_DRIVERS": "null"}
    environment["WET_PAINT_NETWORK"] = "loopback"
    return Install([game / "wet-paint"], environment, home, home / ".local/share/wet-paint", account)


@pytest.fixture(scope="module")
def windows(display, scratch):
    game = unpack(WINDOWS, scratch / "Spiele für Zoë")
    if runtime := os.environ.get("UCRTBASE"):
        shutil.copy(runtime, game / "ucrtbase.dll")
    home = scratch / "Зоя"
    home.mkdir()
    environment = os.environ | {
        "WINEPREFIX": str(scratch / "wine"),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=;ucrtbase=n,b",
        "WET_PAINT_HOME": f"Z:{home}/data",
        "WET_PAINT_NETWORK": "loopback",
        "LC_ALL": "C.UTF-8",
        "DISPLAY": display,
        "ALSOFT_DRIVERS": "null",
    }
    install = Install(["wine", game / "wet-paint.exe"], environment, home, home / "data")
    replace(install, command=["wine", "wineboot"]).run()
    return install


@contextmanager
def afresh(install):
    shutil.rmtree(install.user_folder, ignore_errors=True)
    write_csv(install.folder / "Zoë.csv", oval_points(40, 30))
    try:
        yield install
    finally:
        if install.command[0] == "wine":  # ends what still runs in this prefix, and in no other
            for option in ("--kill", "--wait"):
                subprocess.run(["wineserver", option], env=install.environment, timeout=PATIENCE_S)


@pytest.fixture(params=["linux", "windows"])
def game(request):
    with afresh(request.getfixturevalue(request.param)) as install:
        yield install


def go_gently(game):
    """Few frames, which spares the machine in a long race, and a kart that drives itself."""
    assists = [{"steering": True, "auto_accelerate": True}] * 4
    settings = {"format": 1, "frame_limit": 10, "flights": False, "assists": assists}
    game.save("settings.json", json.dumps(settings))


def test_scripts_get_what_the_contract_promises(game):
    assert game.run("--version") == (f"Wet Paint {racer.__version__}\n", "")
    assert len(json.loads(game.run("track", "list", "--json")[0])) == len(SHIPPED)
    out, err = game.run("sim", "нет.csv", status=2)
    assert out == "" and err.count("\n") == 1 and "нет.csv" in err

    race = json.loads(game.run("sim", SHIPPED[0], "--laps", 1, "--json", "--save-replay", "race.replay")[0])
    assert all(kart["finished"] for kart in race["karts"])
    assert {kart["personality"] for kart in race["karts"]} == set(PERSONALITIES)
    assert race["checksum"] in game.run("replay", "race.replay", "--verify")[0]

    game.run("track", "import", "Zoë.csv", "--name", "Лыжня")
    assert "Лыжня" in game.run("sim", "Лыжня", "--karts", 2, "--laps", 1)[0]
    game.run("track", "map", "Лыжня", "--out", "план.png")
    assert colours_in(Image.open(game.folder / "план.png")) > 10


def test_the_simulation_is_compiled_and_runs_the_same_races_as_its_source(game):
    races = ("teacup-tumble --laps 1 --stand-in 0.5", "clock-yard --mode battle --minutes 1 --karts 4")
    reports = []
    for switch, words in (("", "is compiled"), ("0", "runs from source")):
        form = replace(game, environment=game.environment | {"WET_PAINT_COMPILED": switch})
        with form.started(*TINY) as running:
            running.wait_for(lambda words=words: f"The simulation {words}" in running.log)
        outs = [form.run("sim", *race.split(), "--seed", 3, "--json")[0] for race in races]
        reports.append([json.loads(out) | {"cpu_seconds": 0} for out in outs])
    assert reports[0] == reports[1]


def test_a_gpx_file_is_imported_and_raced(game):
    circuit = circuit_files.kart_circuit(3, size=70.0)
    (game.folder / "Kart день.gpx").write_text(circuit_files.gpx(circuit_files.drive(circuit, 3)))
    game.run("track", "import", "Kart день.gpx", "--name", "День")
    race = json.loads(game.run("sim", "День", "--karts", 2, "--laps", 1, "--json")[0])
    assert race["track"]["length_m"] == pytest.approx(circuit_files.length_of(circuit), rel=0.05)
    assert all(kart["finished"] for kart in race["karts"])


def test_a_battle_is_fought_to_its_results(game):
    go_gently(game)
    battle = ("race", "fountain-square", "--mode", "battle", "--minutes", 1, "--karts", 4, "--autopilot")
    with game.started(*battle, *TINY) as running:
        running.wait_for(lambda: "Page: battle-results" in running.log)
    assert "Traceback" not in running.log


def test_the_first_event_of_the_tour_is_played_and_its_star_is_kept(game):
    go_gently(game)
    with game.started(*TINY) as running:
        for sign in (READY, "Page: tour-briefing"):
            running.wait_for(lambda sign=sign: sign in running.log)
            running.press("Return")
        running.wait_for(lambda: "Page: tour-result" in running.log)
    (stars,) = re.findall(r"First Coat: (\d) stars", running.out)
    profiles = [json.loads(path.read_bytes()) for path in game.user_folder.rglob("profile.json")]
    assert {"first-coat": int(stars)} in [it["stars"] for it in profiles] and int(stars) > 0


@pytest.mark.parametrize("hosting", ["linux", "windows"])
def test_linux_and_windows_race_each_other_on_the_loopback(hosting, linux, windows):
    host, guest = (linux, windows) if hosting == "linux" else (windows, linux)
    options = ("--bind", "127.0.0.1", "--port", 0, "--wait-for", 1, "--races", 1, "--karts", 4, "--laps", 1)
    with afresh(host), afresh(guest), host.started("host", "Zoë.csv", "--headless", "--json", *options) as it:
        it.wait_for(lambda: "Hosting on port" in it.err)
        (port,) = re.findall(r"Hosting on port (\d+)", it.err)
        joined = json.loads(
            guest.run("join", f"127.0.0.1:{port}", "--headless", "--json", "--name", "Zoë")[0]
        )
        assert it.process.wait(PATIENCE_S) == 0, it.report()
    hosted = json.loads(it.out)
    assert (joined["karts"], joined["paint_checksum"]) == (hosted["karts"], hosted["paint_checksum"])
    assert [kart["finished"] for kart in hosted["karts"] if kart["name"] == "Zoë"] == [True]


@pytest.mark.parametrize("game", ["linux"], indirect=True)
def test_balance_runs_its_processes(game):
    """Not under Wine 8, where any Python's process pool hangs."""
    small = ("--seeds", 2, "--laps", 1, "--karts", 3, "--study", "company")
    out, err = game.run("balance", "Zoë.csv", *small, "--json")
    assert 0 <= json.loads(out)["studies"]["company"]["alone"] <= 1 and not err.strip()
    assert "matplotlib" in game.run("balance", "--plots", "plots", status=2)[1]


@pytest.mark.parametrize("quality", ["low", "medium", "high"])
def test_each_quality_draws(game, quality):
    with game.started("race", SHIPPED[0], "--karts", 2, "--quality", quality, "--size", "640x360") as running:
        running.wait_for(running.is_drawn)
    assert "Drawing with" in running.log and "(error)" not in running.log


def test_a_race_is_played_heard_and_its_lap_recorded(game):
    go_gently(game)
    (game.folder / "openal.conf").write_text(CAPTURE_SOUND)
    race = ("race", "Zoë.csv", "--autopilot", "--karts", 4, "--laps", 3, *SMALL)
    with game.started(*race, ALSOFT_DRIVERS="wave", ALSOFT_CONF="openal.conf") as running:
        running.wait_for(lambda: READY in running.log)
        running.press("r")
        running.wait_for(lambda: "Finished in place" in running.out)
        assert "Lap recorded" in running.out
    assert "packaged" in running.log
    (lap,) = game.user_folder.glob("laps/*/lap-*.csv")
    assert len(lap.read_text(encoding="utf-8").splitlines()) > 20
    heard = np.fromfile(game.folder / "heard.wav", np.int16, offset=1000)
    assert heard.std() > 300


def test_a_creek_is_made_and_run(game):
    assert (
        json.loads(game.run("sim", "creek", "--mode", "creek", "--karts", 2, "--json")[0])["race_seconds"] > 5
    )


def test_a_time_trial_saves_a_record(game):
    go_gently(game)
    with game.started(
        "race", "Zoë.csv", "--mode", "time-trial", "--autopilot", "--laps", 3, *SMALL
    ) as running:
        running.wait_for(lambda: any(game.user_folder.glob("records/**/*.json")))
    assert json.loads(next(game.user_folder.glob("records/**/*.json")).read_bytes())


def double_clicked(game):
    """Wine's `start` gives a program no stdout or stderr at all, as Explorer does."""
    if game.command[0] != "wine":
        return game
    return replace(
        game, command=["wine", "start", "/wait", "/unix", game.command[1].with_name("Wet Paint.exe")]
    )


def test_a_double_click_leads_through_the_menus_to_a_race(game):
    with double_clicked(game).started(*SMALL) as running:
        for sign in (READY, "Page: tour-briefing"):
            running.wait_for(lambda sign=sign: sign in running.log and running.is_drawn())
            running.press("Return")
        running.wait_for(lambda: "Page: paused" in running.log or running.press("Escape"))


@pytest.mark.parametrize("game", ["linux"], indirect=True)
def test_a_gamepad_leads_through_the_menus_to_a_race(game, scratch):
    ports = Ports(scratch)
    folder = Path(ports.variables["FAKE_INPUT_FOLDER"])
    folder.chmod(0o777)  # the game is another user
    with game.started(*SMALL, **ports.variables) as running:
        running.wait_for(lambda: READY in running.log)
        pad = ports.plug(model=DUALSENSE_PLAIN_HID)
        for page in ("tour-briefing", "loading"):
            pad.press("a")
            running.wait_for(lambda page=page: f"Page: {page}" in running.log.partition(READY)[2])
        running.wait_for(lambda: "Page: paused" in running.log or pad.press("start"))


def test_a_double_click_opens_the_game_even_with_nowhere_to_save(game):
    game.user_folder.parent.mkdir(parents=True, exist_ok=True)
    game.user_folder.write_text("a file is in the way")
    try:
        with double_clicked(game).started(*SMALL) as running:
            running.wait_for(running.is_drawn)
            running.press("Return")
            with pytest.raises(subprocess.TimeoutExpired):
                running.process.wait(3)
            assert not running.has_window(notice.TITLE), running.report()
    finally:
        game.user_folder.unlink()


def test_a_double_click_that_fails_says_so_on_screen(game):
    folder = game.command[-1].parent
    folder.chmod(0o755)
    (folder / "config.prc").rename(folder / "hidden")
    try:
        with double_clicked(game).started() as running:
            running.wait_for(lambda: running.has_window(notice.TITLE))
            running.press("Return", notice.TITLE)
            assert running.process.wait(notice.SECONDS / 2) == 70
        assert "Traceback" in running.log
    finally:
        (folder / "hidden").rename(folder / "config.prc")
        folder.chmod(0o555)


@pytest.mark.parametrize("platform", PLATFORMS, ids=["linux", "windows", "mac-intel", "mac-arm"])
def test_each_archive_is_small_and_has_its_data_and_notices(platform, tmp_path):
    assert archive(platform).stat().st_size < 100_000_000
    folder = unpack(platform, tmp_path)
    notices = (folder / FILE_NAME).read_text(encoding="utf-8")
    assert "numpy 2" in notices and "Sam Lantinga" in notices and any(folder.rglob("sdl/*SDL2*"))
    assert ("1997-1998 Fabrice Bellard" in notices) == (platform == LINUX)
    assert ("MICROSOFT VISUAL C++" in notices) == (platform == WINDOWS)
    assert ("mypyc's runtime" in notices) == (platform in (LINUX, WINDOWS))
    assert "Customer Use of NVIDIA" in notices
    data, source = next(folder.rglob("config.prc")).parent, install_folder()
    for path in (
        path
        for name in ("fonts", "models", "sounds", "tracks", "translations")
        for path in (source / name).rglob("*.*")
    ):
        assert (data / path.relative_to(source)).read_bytes() == path.read_bytes(), path


def test_the_linux_archive_asks_for_no_glibc_after_2_17(tmp_path):
    programs = [it for it in unpack(LINUX, tmp_path).rglob("*") if it.is_file() and is_elf(it)]
    needs = subprocess.check_output(["objdump", "--private-headers", *programs], text=True)
    assert any(it.stem == LIBRARY for it in programs)
    assert max(int(minor) for minor in re.findall(r"GLIBC_2\.(\d+)", needs)) <= 17


def is_elf(path):
    with path.open("rb") as file:
        return file.read(4) == b"\x7fELF"


@pytest.mark.parametrize("platform", MACS, ids=["mac-intel", "mac-arm"])
def test_a_bundle_is_runnable_versioned_and_signed(platform):
    with ZipFile(archive(platform)) as files:
        contents = "wet-paint/Wet Paint.app/Contents"
        info = plistlib.loads(files.read(f"{contents}/Info.plist"))
        assert info["CFBundleShortVersionString"] == racer.__version__
        assert files.read(f"{contents}/Resources/{info['CFBundleIconFile']}.icns").startswith(b"icns")
        for name in ("wet-paint/wet-paint", f"{contents}/MacOS/{info['CFBundleExecutable']}"):
            assert files.getinfo(name).external_attr >> 16 & 0o111 == 0o111
        assert [name for name in files.namelist() if signed_again(files.read(name)) != files.read(name)] == []


@pytest.mark.parametrize("kind", ["wheel", "sdist", "git"])
def test_pip_installs_a_game_that_runs_from_any_folder(kind, tmp_path, monkeypatch):
    """From the last commit, with no compiler. The packages that it needs are this environment's."""
    monkeypatch.setenv("CC", "no-such-compiler")
    clone, pip = tmp_path / "clone", [sys.executable, "-m", "pip", "--quiet"]
    subprocess.run(["git", "clone", "--quiet", install_folder(), clone], check=True)
    if kind != "git":
        script = f"from setuptools import build_meta; build_meta.build_{kind}('made')"
        subprocess.run([sys.executable, "-c", script], cwd=clone, check=True, capture_output=True)
    source = f"git+file://{clone}" if kind == "git" else next(clone.glob("made/*"))
    subprocess.run([*pip, "install", "--no-deps", "--target", tmp_path / "site", source], check=True)
    shutil.rmtree(clone)
    with private_display() as display:
        environment = os.environ | {"PYTHONPATH": str(tmp_path / "site"), "DISPLAY": display}
        installed = Install([tmp_path / "site/bin/wet-paint"], environment, tmp_path, tmp_path)
        installed.run("shot", SHIPPED[0], "--at", 1, *SMALL, "--out", "shot.png")
    assert colours_in(Image.open(tmp_path / "shot.png")) > 500


def test_pip_installs_a_compiled_game_that_runs_the_same_race(tmp_path, monkeypatch):
    source, site = copy_of_checkout(tmp_path / "source"), tmp_path / "site"
    monkeypatch.delenv("WET_PAINT_COMPILED", raising=False)
    install = ["install", "--quiet", "--no-deps", "--target", site, source]
    subprocess.run([sys.executable, "-m", "pip", *install], check=True)
    shutil.rmtree(source)

    def race(*program, **variables):
        command = [sys.executable, "-v", *program, "sim", SHIPPED[0], "--laps", "1", "--seed", "3", "--json"]
        done = subprocess.run(command, env=os.environ | variables, capture_output=True, text=True, check=True)
        return json.loads(done.stdout)["checksum"], "extension module 'racer." in done.stderr

    checksum, compiled = race(site / "bin" / "wet-paint", PYTHONPATH=str(site))
    assert compiled and race(install_folder() / "main.py") == (checksum, False)
