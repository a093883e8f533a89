"""Back lands on the row that led away."""

import pytest

from racer.input.press import meaning
from racer.screens.menus.page_screen import PageScreen
from racer.screens.menus.settings_menu import SettingsMenu
from racer.screens.menus.track_facts import features
from racer.screens.racing.pause_pages import PausePages, PauseWords
from racer.track import library
from racer.ui.before_race.track_page import RulesButton, TrackPage
from racer.ui.kit.list_page import ListPage
from racer.ui.kit.menu import Menu, confirmation
from racer.ui.kit.widgets import Button


@pytest.fixture
def screen(stage):
    made = PageScreen(stage)
    yield made
    made.close()


def after(holder, *actions):
    """The first words on the row that then has the focus."""
    for action in actions:
        holder.page.press(meaning(action))
    return holder.page.focused.node.find("**/+TextNode").node().get_wtext()


def leading_on(screen, back):
    return lambda: screen.show(Menu(screen.stage.base, "next", "Next", [Button("Back", back)], on_back=back))


@pytest.mark.parametrize("back", [["back"], ["up", "choose"]])
def test_each_level_of_the_pause_menu_is_come_back_to_and_a_new_pause_starts_afresh(stage, back):
    pages = PausePages(stage, list, PauseWords(""), lambda: None, pytest.fail)
    pages.pause()
    after(pages, "down", "choose", "down", "down", "choose", "down", "choose")
    assert [after(pages, *back), after(pages, "back"), after(pages, "back")] == [
        "Shared keyboard, left",
        "Controls",
        "Settings",
    ]
    assert after(pages, "choose") == "Picture"
    pages.resume()
    pages.pause()
    assert after(pages) == "Resume"
    pages.close()


def test_a_question_always_begins_on_its_harmless_answer(screen):
    settings = SettingsMenu(screen.stage, screen.show, pytest.fail).open
    for _ in range(2):
        screen.show(confirmation(screen.stage.base, "sure", "Sure?", "", "Yes", settings, settings))
        assert after(screen) == "Cancel"
        after(screen, "down", "choose", "choose", "back")


def test_a_long_list_comes_back_scrolled_to_its_row(screen):
    def show():
        onward = leading_on(screen, show)
        above = [Button("New", onward), Button("Import", onward)]
        screen.show(
            ListPage(screen.stage.base, "list", "List", above, 30, lambda n: Button(str(n), onward), show)
        )

    show()
    assert after(screen, "down", "choose", "back") == "Import"
    assert after(screen, *["down"] * 20, "choose", "back") == "19"


def test_the_rules_button_is_come_back_to_with_the_track_still_chosen(screen):
    tracks = library.listings()

    def show():
        rules = RulesButton("", leading_on(screen, show), False)
        screen.show(TrackPage(screen.stage.base, tracks, tracks[2].key, features, rules, pytest.fail, show))

    show()
    rules = after(screen, "down", "down")
    assert after(screen, "choose", "back") == rules != tracks[2].name
    assert screen.page.chosen == tracks[2]
