"""The cup page and the track page, with more on them than one sheet holds."""

from dataclasses import replace
from itertools import cycle, islice

import pytest
from msgspec import structs

from racer.files import install_folder
from racer.input.press import Press, meaning
from racer.screens.menus.track_facts import features
from racer.track import library
from racer.track.arena.arena_files import SHIPPED_ARENAS
from racer.track.storage.track_file import save_track_file
from racer.ui.before_race.cup_page import CupPage
from racer.ui.before_race.track_page import RulesButton, TrackPage
from racer.ui.kit.page import HALF_WIDTH
from tests.support.tracks import oval_design

RULES = RulesButton("", pytest.fail)


def made_up_tracks(count):
    shipped = islice(cycle(library.listings()), count)
    return [replace(it, name=f"Track {n}", key=f"track-{n}") for n, it in enumerate(shipped)]


def track_page(stage, count, on_done, last=0, rules=RULES):
    tracks = made_up_tracks(count)
    return TrackPage(stage.base, tracks, tracks[last].key, features, rules, on_done, pytest.fail), tracks


def cup_page(stage, count, on_done, last=0, rules=RULES):
    cups = [library.Cup(f"Cup {n}", tuple(made_up_tracks(3 + n % 4))) for n in range(count)]
    return CupPage(stage.base, cups, cups[last].name, {"Cup 0": 1}, rules, on_done, pytest.fail), cups


def click(page, widget, base, aside=0.0):
    x, _, z = base.render2d.get_relative_point(widget.node, (aside, 0, 0))
    page.press(Press(frozenset({"click"}), pointer=(x, z)))


def press(page, *actions):
    for action in actions:
        page.press(meaning(action))


PAGES = [(cup_page, 1), (cup_page, 3), (cup_page, 4), (cup_page, 9), (track_page, 12), (track_page, 21)]


@pytest.mark.parametrize(("make", "count"), PAGES)
def test_directions_alone_reach_every_one_and_each_is_on_the_screen(stage, make, count):
    chosen = []
    for first in {0, 4 * (make is track_page)}:
        page, things = make(stage, count, chosen.append, first)
        for _ in range(count):
            x, _, z = page.focused.node.get_pos()
            assert abs(x) + page.focused.width / 2 < HALF_WIDTH + 0.001
            assert abs(z) + page.focused.height / 2 < 0.82
            press(page, "choose", "right")
        page.destroy()
    assert {it.name for it in chosen} == {it.name for it in things}


@pytest.mark.parametrize(("make", "count"), PAGES)
@pytest.mark.parametrize("way", ["wheel", "turner"])
def test_the_mouse_alone_reaches_every_one(stage, make, count, way):
    chosen = []
    page, things = make(stage, count, chosen.append)
    page.update(0.0)
    for _ in range(count):
        for tile in page.tiles:
            click(page, tile, stage.base)
        if len(chosen) >= count:
            break
        if way == "wheel":
            page.press(Press(frozenset({"wheel_down"}), pointer=(0.0, 0.0)))
        else:
            click(page, page.widgets[2], stage.base, 0.2)
    page.destroy()
    assert chosen == things


@pytest.mark.parametrize("make", [cup_page, track_page])
def test_it_opens_on_the_last_one_and_the_rules_leave_it_chosen(stage, make):
    kept = []
    page, things = make(stage, 11, kept.append, 9, RulesButton("", lambda: kept.append(page.chosen)))
    press(page, "choose", "down", "choose", "up", "left", "left", "choose")
    page.destroy()
    assert kept == [things[9], things[9], things[7 if make is cup_page else 3]]


def test_the_track_page_shows_the_blurb(stage):
    track = library.listings()[0]
    track = replace(track, design=structs.replace(track.design, blurb="A bowl of soup."))
    page = TrackPage(stage.base, [track], "", features, None, pytest.fail, pytest.fail)
    shown = [path.node().get_wtext() for path in page.root.find_all_matches("**/+TextNode")]
    page.destroy()
    assert "A bowl of soup." in shown


def test_each_shipped_track_has_a_picture_of_its_own():
    """If one lacks it, run `python -m art.track_views`."""
    pictures = {path.stem for path in (install_folder() / "models" / "views").iterdir()}
    tracks = library.listings()
    assert pictures == {track.key for track in tracks} | set(SHIPPED_ARENAS)
    assert [library.look_alike(track).key for track in tracks] == [track.key for track in tracks]


@pytest.mark.parametrize(
    ("time_of_day", "borrowed"),
    [("day", "marigold-harbour"), ("dusk", "lantern-point"), ("night", "lantern-point")],
)
def test_a_users_track_borrows_the_picture_of_its_theme_and_time(home, time_of_day, borrowed):
    design = structs.replace(oval_design(), theme="harbour", time_of_day=time_of_day)
    save_track_file(home / "tracks" / "mine" / "track.toml", design)
    assert library.look_alike(library.listings()[-1]).key == borrowed
