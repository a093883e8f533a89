"""Pages and screens, given presses directly. tests/window has those that need real devices."""

import pytest

from racer.ai.roster import CAST, Player
from racer.files import InputError
from racer.input.press import Press, meaning
from racer.screens.menus.first_title import FirstTitle
from racer.screens.menus.page_screen import PageScreen
from racer.screens.menus.track_facts import features
from racer.screens.workshop.sharing_pages import import_page
from racer.screens.workshop.track_editor import EditorExits, TrackEditor
from racer.track import library
from racer.track.storage.sharing import sharing_folder
from racer.track.storage.track_file import save_track_file
from racer.ui.before_race.driver_page import DriverPage
from racer.ui.before_race.track_page import RulesButton, TrackPage
from racer.ui.kit.menu import Menu
from racer.ui.kit.widgets import Button
from racer.ui.workshop.name_page import NamePage
from tests.support.tracks import oval, oval_design

A_TAP_S, A_LOOK_S = 0.4, 1.5


def work(page, steps):
    """Each step is a press, or the seconds for which nothing is pressed."""
    for step in steps:
        if isinstance(step, str):
            page.press(meaning(step))
        page.update(A_TAP_S if isinstance(step, str) else step)


@pytest.mark.parametrize(
    ("to_the_kart", "driver"),
    [
        (["down", "down", "down"], 0),
        (["right", "down", "down", "down"], 1),
        (["down", A_LOOK_S, "down", "down"], 4),
        (["down", "down", "right", "down"], 9),
    ],
)
def test_faces_passed_on_the_way_to_the_kart_do_not_change_the_driver(stage, to_the_kart, driver):
    chosen = []
    page = DriverPage(stage.base, Player(CAST[0], "medium"), [], chosen.append, pytest.fail)
    work(page, [*to_the_kart, "right", "up", "choose"])
    assert chosen == [Player(CAST[driver], "heavy")]


def test_a_face_can_be_chosen_as_soon_as_it_is_reached(stage):
    chosen = []
    page = DriverPage(stage.base, Player(CAST[0], "medium"), [], chosen.append, pytest.fail)
    work(page, ["down", "choose"])
    assert chosen == [Player(CAST[4], "medium")]


def test_tracks_passed_on_the_way_to_the_rules_do_not_change_the_track(stage):
    tracks, kept = library.listings(), []
    rules = RulesButton("", lambda: kept.append(page.chosen))
    page = TrackPage(stage.base, tracks, tracks[1].key, features, rules, pytest.fail, pytest.fail)
    work(page, ["down", "down", "choose"])
    assert kept == [tracks[1]]


def test_a_refused_name_is_explained_on_its_page(stage):
    def refuse(name):
        raise InputError(name, "that name is taken")

    page = NamePage(stage.base, "Name", "Ring", refuse, pytest.fail)
    page.press(meaning("choose"))
    shown = [path.node().get_wtext() for path in page.root.find_all_matches("**/+TextNode")]
    assert "That name is taken." in shown


def test_the_backdrop_lasts_from_menu_to_menu_until_the_scene_is_wanted(stage):
    stage.world_of(oval())
    PageScreen(stage).update(0.1)
    first = stage.backdrop
    PageScreen(stage).update(0.1)
    assert first and stage.backdrop is first
    stage.world_of(stage.built_track)
    assert stage.backdrop is None


def test_the_first_title_is_shown_before_its_race_is_built_and_then_unveils_it(stage):
    stage.world_of(oval())
    title = FirstTitle(stage)
    title.update(0.0)
    veil = stage.base.aspect2d.find("veil")
    assert title.page.widgets and stage.backdrop is None and not veil.is_hidden()
    for _ in range(15):
        title.update(0.1)
    assert stage.backdrop and veil.is_hidden()
    title.close()


def test_letting_go_of_the_mouse_selects_nothing(stage):
    rows = [Button("First", pytest.fail), Button("Second", pytest.fail)]
    page = Menu(stage.base, "two", "Two", rows)
    page.update(0.0)
    x, _, z = rows[1].node.get_pos(stage.base.render2d)
    page.press(Press(frozenset({"release"}), pointer=(x, z)))
    after_release = page.focused
    page.press(Press(frozenset({"point"}), pointer=(x, z)))
    assert [after_release, page.focused] == rows
    page.destroy()


def test_the_import_page_names_a_folder_that_is_there(stage):
    import_page(stage.base, pytest.fail, pytest.fail).destroy()
    assert sharing_folder().is_dir()


def test_the_ground_is_let_go_if_the_menu_opens_while_it_is_dragged(stage, tmp_path):
    def mouse(action, x):
        editor.press(Press(frozenset({action}), pointer=(x, 0.1)))

    save_track_file(tmp_path / "track.toml", oval_design())
    editor = TrackEditor(stage, tmp_path / "track.toml", EditorExits(pytest.fail, pytest.fail, pytest.fail))
    at_first = editor.camera.pose
    mouse("click", 0.1)
    mouse("point", 0.2)
    dragged = editor.camera.pose
    editor.press(meaning("back"))
    mouse("release", 0.2)
    editor.press(meaning("back"))
    mouse("point", 0.4)
    editor.close()
    assert at_first != dragged == editor.camera.pose
