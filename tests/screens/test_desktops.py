"""Window sizes, the frame limit and a resting mouse, on made-up displays and a made-up clock."""

from types import SimpleNamespace

import pytest

from racer.input.press import Press, meaning
from racer.profile.settings import Settings
from racer.screens import window
from racer.screens.pointer import RestingMouse


def display(width, height, modes=()):
    information = SimpleNamespace(
        get_total_display_modes=lambda: len(modes),
        get_display_mode_width=lambda n: modes[n][0],
        get_display_mode_height=lambda n: modes[n][1],
        get_display_mode_refresh_rate=lambda n: modes[n][2],
    )
    return SimpleNamespace(
        get_display_width=lambda: width,
        get_display_height=lambda: height,
        get_display_information=lambda: information,
    )


@pytest.mark.parametrize(
    ("desktop", "first"),
    [
        ((1024, 768), (960, 540)),
        ((1440, 900), (1280, 720)),  # a Retina MacBook, in points
        ((1920, 1080), (1280, 720)),
        ((3840, 1080), (1280, 720)),
        ((2560, 1440), (1600, 900)),
        ((3840, 2160), (2560, 1440)),
        ((600, 400), (600, 400)),
        ((0, 0), (1280, 720)),
    ],
)
def test_the_first_window_suits_the_desktop_and_a_chosen_size_is_kept(desktop, first):
    assert window.wanted_size(display(*desktop), Settings()) == first
    assert window.wanted_size(display(*desktop), Settings(resolution=(1280, 720))) == (1280, 720)


def test_2560_by_1440_is_offered_where_it_fits():
    assert (2560, 1440) in window.window_sizes(display(3840, 2160))
    assert (2560, 1440) not in window.window_sizes(display(2560, 1080))


@pytest.mark.parametrize(
    ("system", "size"), [("linux", (1920, 1080)), ("win32", (800, 600)), ("darwin", (800, 600))]
)
def test_full_screen_changes_the_displays_mode_only_where_a_crash_would_undo_it(monkeypatch, system, size):
    monkeypatch.setattr(window, "sys", SimpleNamespace(platform=system))
    settings = Settings(full_screen=True, full_screen_resolution=(800, 600))
    assert window.wanted_size(display(1920, 1080, [(800, 600, 60)]), settings) == size


@pytest.mark.parametrize(
    ("settings", "hertz", "work_s", "rate"),
    [
        (Settings(), 60, 0.001, 63),
        (Settings(), 144, 0.001, 151.2),
        (Settings(), 0, 0.001, 126),
        (Settings(), 60, 1 / 60, 60),  # vsync works
        (Settings(vsync=False), 60, 0.001, 1000),
        (Settings(vsync=False, frame_limit=30), 60, 0.001, 30),
        (Settings(frame_limit=30), 60, 0.1, 10),
    ],
)
def test_frames_keep_to_the_limit_though_every_sleep_overruns(monkeypatch, settings, hertz, work_s, rate):
    passed = [100.0]
    clock = SimpleNamespace(perf_counter=lambda: sum(passed), sleep=lambda s: passed.append(s and s + 0.002))
    monkeypatch.setattr(window, "time", clock)
    limiter = window.FrameLimiter(display(1920, 1080, [(1920, 1080, hertz)]))
    for _ in range(300):
        passed.append(work_s)
        limiter.wait(settings)
    assert 300 / sum(passed[1:]) == pytest.approx(rate, rel=0.01)


def test_the_mouse_points_only_once_it_is_moved_on_purpose():
    mouse = RestingMouse()

    def heeded(action, y, place=(0, 0, 1280, 720), dt=1.0):
        return bool(mouse.sift([Press(frozenset({action}), pointer=(0.0, y))], (0.0, y), place, dt))

    mouse.sift([], (0.0, 0.0), (0, 0, 1280, 720), 1.0)
    assert [heeded("point", y) for y in (0.01, -0.01, 0.2, 0.21)] == [False, False, True, True]
    assert mouse.sift([meaning("down")], (0.0, 0.21), (0, 0, 1280, 720), 1.0) == [meaning("down")]
    assert [heeded("point", 0.22), heeded("click", 0.22), heeded("point", 0.23)] == [False, True, True]
    full = (0, 0, 1920, 1080)
    assert [heeded("point", y, full, dt) for y, dt in ((0.6, 0.1), (0.8, 0.1), (0.81, 1.0))] == [False] * 3
    assert heeded("point", 0.5, full)
