"""From the title, with real keys, a real pointer and gamepads as the engine sees them."""

import json
import os
import subprocess
import sys
import time

import pytest
from msgspec import structs

from racer.controls import FULL
from racer.profile.cup import CUP_FILE
from racer.profile.player import PROFILE_FILE, Pick, Profile, RaceChoices
from racer.profile.settings import SETTINGS_FILE, Help, Settings
from racer.replay.replay_file import load_replay
from racer.track.storage.track_file import save_track_file
from tests.support.gamepad import AXES, BUTTONS, DPAD
from tests.support.tracks import oval_design
from tests.support.window import running_game

HANDS_OFF = Settings(assists=(Help(steering=True, auto_accelerate=True),) * 4)
UNSTARTLED_S = 2.0  # the results ignore a driving button at first; this allows for a slow frame too
QUICK_RACE = -0.75, -0.21  # where the title has it


@pytest.fixture
def ring(home):
    """Last time, the player raced one lap of a ring whose outer wall takes a kart round."""
    save_track_file(
        home / "tracks" / "ring" / "track.toml", oval_design(straight=0.0, radius=22.0, verge=0.0)
    )
    PROFILE_FILE.save(Profile(track="ring", choices=RaceChoices(laps=1, karts=4, items=False)))


def controls_of_players(home):
    (path,) = (home / "replays").iterdir()
    tape = load_replay(path)
    return [[tape.controls_at(tick, kart) for tick in range(tape.ticks)] for kart in tape.setup.players]


def racing(game, pause):
    """Waits until the race is there to be paused, and resumes it."""
    assert game.loads("Oval")
    pause()
    assert game.shows("paused")
    pause()
    assert game.logs("Resumed")


def test_keys_lead_from_the_title_to_a_race_and_finish_it(display, ring):
    with running_game(display) as game:
        assert game.shows("title")
        game.enter("race")
        game.press("Return", "Return")
        assert game.loads("Oval")
        game.hold("Up")
        assert game.hears("Finished in place") and game.shows("race-results")
        time.sleep(UNSTARTLED_S)
        game.release("Up")
        game.press("Down", "Return", "Up", "Up", "Up")
        assert game.shows("replay-ended")
        game.press("Escape")
        assert game.shows("race-results")
        game.press("Up", "Up", "Return")  # from the replay's button
        assert game.shows("choose-track")
        game.press("Escape", "Escape", "Escape", "Return")
        assert game.process.wait(60) == 0
    assert "drive" in PROFILE_FILE.load()[0].hints_done


def test_a_gamepad_alone_leads_from_the_title_to_a_finished_race(display, ring, ports, home):
    with running_game(display, **ports.variables) as game:
        assert game.shows("title")
        pad = ports.plug()
        game.enter("race", pad)
        assert game.shows("choose-driver")
        pad.press("right", "a", "a")
        pad.push("x", 0.1)  # a stick that does not quite centre
        racing(game, lambda: pad.press("start"))
        pad.push("rt", 1.0)
        pad.push("x", -0.5)
        pad.hold("rb")
        pad.unplug()
        assert game.shows("paused")

        pad.plug()
        pad.press("start")
        pad.push("rt", 1.0)
        pad.push("x", -0.3)
        assert game.hears("Finished in place") and game.shows("race-results")
        time.sleep(UNSTARTLED_S)
        pad.press("down", "down", "down", "a")
        assert game.hears("Replay saved")
        pad.press("down", "a")
        assert game.hears("Picture saved")
        pad.press("down", "a", "b", "b")
        assert game.shows("title")
        pad.press(*BUTTONS, *DPAD)
        for axis in AXES:
            pad.push(axis, 1.0)
        time.sleep(0.5)
        assert game.process.poll() is None

    (controls,) = controls_of_players(home)
    assert controls[0].steer == 0
    assert any(
        -FULL / 4 < pressed.steer < 0 and pressed.throttle == FULL and not pressed.drift
        for pressed in controls
    )
    assert PROFILE_FILE.load()[0].picks[0].driver == "Bramble"


def test_four_join_by_pressing_a_button_and_each_drives_their_own_kart(display, ring, ports, home):
    SETTINGS_FILE.save(HANDS_OFF)
    with running_game(display, **ports.variables) as game:
        assert game.shows("title")
        asleep, first, second = ports.plug(0), ports.plug(1), ports.plug(2)
        game.enter("play-together")
        assert game.shows("lobby")
        asleep.unplug()
        game.press("space", "Return")
        for pad in (first, second, first, second):
            pad.press("a")
            time.sleep(0.5)
        game.press("space", "Return")
        assert game.shows("party-modes")
        game.press("Return", "Return")
        racing(game, lambda: game.press("Escape"))
        second.unplug()
        assert game.shows("paused")
        second.plug()
        game.hold("q", "slash")
        first.hold("y")
        second.hold("lb")
        second.hold("y")
        second.press("start")
        assert all(game.hears("Finished in place") for _ in range(4)) and game.shows("race-results")
        time.sleep(UNSTARTLED_S)
        first.press("down", "down", "down", "a")
        assert game.hears("Replay saved")

    used = [
        {
            "look": any(each.look_back for each in controls[:170]),
            "item": any(each.item for each in controls[:170]),
        }
        for controls in controls_of_players(home)
    ]
    assert [[name for name, did in player.items() if did] for player in used] == [
        ["look"],
        ["item"],
        ["look"],
        ["look", "item"],
    ]


def test_a_cup_is_quit_and_resumed_to_its_podium(display, ring):
    SETTINGS_FILE.save(HANDS_OFF)
    with running_game(display) as game:
        assert game.shows("title")
        game.enter("grand-prix")
        game.press("Return", "Return")
        assert game.loads("Marigold Harbour")
    CUP_FILE.save(structs.replace(CUP_FILE.load()[0], tracks=("ring", "ring")))

    def run_a_race(game):
        assert game.shows("title")
        game.press("Return", "Return")
        assert game.shows("standings") and game.hears("Finished in place") and game.shows("race-results")
        return CUP_FILE.load()[0]

    with running_game(display) as game:
        begun = run_a_race(game)
    painters = [paint.racer for paint in begun.most_paint.values()]
    assert any(f"Watch out for {begun.rival}" in line for line in game.said)
    assert [points - (racer in painters) for racer, points in enumerate(begun.points)] == [
        (7, 4, 2, 0)[begun.races[0].index(racer)] for racer in range(4)
    ]
    with running_game(display) as game:
        ended = run_a_race(game)
        game.press("Return", "Return")
        assert game.shows("podium")
    assert (ended.racers, ended.rival, ended.races[:1]) == (begun.racers, begun.rival, begun.races)
    assert CUP_FILE.load() == (None, None) and "Primer Cup" in PROFILE_FILE.load()[0].trophies


def test_the_mouse_alone_changes_a_setting_and_starts_and_pauses_a_race(display, ring):
    def click(x, z):
        game.xdotool("mousemove", str(round(320 + 180 * x)), str(round(180 - 180 * z)))
        game.xdotool("click", "1")

    with running_game(display) as game:
        assert game.shows("title")
        click(*QUICK_RACE)
        assert game.shows("choose-driver")
        click(0.0, -0.57)
        # The engine reads the pointer once a frame, so it must stay until the click has been seen.
        game.wait_until(lambda _: PROFILE_FILE.load()[0].assists)
        click(-0.07, -0.44)
        time.sleep(0.5)
        click(-0.43, 0.23)
        assert game.shows("choose-track")
        click(-1.0, 0.47)
        assert game.loads("Oval")
        game.xdotool("click", "3")
        assert game.shows("paused")
    assert PROFILE_FILE.load()[0].assists[0].steering
    assert PROFILE_FILE.load()[0].picks == (Pick("Dumpling", "medium", 3),)


def test_a_rebound_key_drives_after_a_restart_and_quality_changes_in_a_pause(display, ring):
    with running_game(display) as game:
        assert game.shows("title")
        game.enter("settings")
        game.press("Down", "Down", "Return", "Return", "Return")
        assert game.shows("press-a-button")
        game.press("g")
        assert game.shows("bindings")

    with running_game(display, "race", "ring", "--karts", 1, "--laps", 1) as game:
        game.hold("g")
        game.press("Escape")
        assert game.shows("paused")
        game.press("Up", "Up", "Return", "Return", "Right", "Right")
        game.press("Down", "Left", "Down", "Right", "Escape", "Escape", "Escape")
        assert game.hears("Finished in place", seconds=120)
    stored = SETTINGS_FILE.load()[0]
    assert (stored.quality, stored.render_scale, stored.held_rate) == ("medium", 0.9, 30)


def run_module(display, *arguments, **variables):
    environment = os.environ | {"DISPLAY": display, "ALSOFT_DRIVERS": "null"} | variables
    command = [sys.executable, "-m", *map(str, arguments)]
    done = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines() if line.startswith("{")]


def test_races_through_the_menus_leave_nothing_behind(display, ring):
    first, *_, battle, tour = run_module(display, "benchmarks.menu_races", "ring", "--races", 4, "--karts", 3)
    for count in ("tasks", "event_handlers", "display_regions"):
        assert first[count] == battle[count] == tour[count]
    # The tour's first star changes the title itself.
    assert battle["scene_nodes"] == first["scene_nodes"]


def test_random_inputs_never_crash_the_game_or_lose_progress(display, ports, tmp_path):
    monkey = "tests.window.monkey", 1, 30, "players_and_the_garage"
    (pages,) = run_module(display, *monkey, HOME=str(tmp_path), **ports.variables)
    assert {"title", "garage", "remove-player"} < set(pages["began_on"]) < set(pages["reached"])
