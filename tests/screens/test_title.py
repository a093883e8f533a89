"""The title, and the players and settings behind it."""

import pytest
from msgspec import structs

from racer.profile.cup import CUP_FILE
from racer.screens.menus.choices import alone
from racer.screens.menus.title_layout import GROUPS
from racer.screens.modes.grand_prix import new_cup
from racer.screens.racing.race_screen import RaceScreen
from racer.track import library
from racer.ui.kit.widgets import Button
from tests.support.page_edges import outside


@pytest.mark.parametrize("has_a_cup", [False, True])
def test_racing_is_at_most_three_presses_away(visitor, has_a_cup):
    stage = visitor.stage
    if has_a_cup:
        CUP_FILE.save(structs.replace(new_cup(stage, library.cups()[0], alone(stage)), tracks=("ring",)))
        visitor.go_to_title()
    visitor.press("enter", "enter", "enter")
    assert isinstance(visitor.screen, RaceScreen) and visitor.page is None
    assert (visitor.screen.state.track.name == "Oval") == has_a_cup


def test_going_back_lands_on_the_card_and_then_on_the_group_that_it_came_by(visitor):
    visitor.enter("time-trial")
    visitor.press("escape")
    assert visitor.page.row_of(visitor.page.focused) == GROUPS["more-modes"].index("time-trial")
    visitor.press("escape", "enter")
    visitor.look_over("more-modes")


def test_removing_a_player_asks_first_and_the_easy_answer_keeps_them(visitor):
    household = visitor.stage.household
    household.add("Bo")
    visitor.enter("players")
    visitor.choose("Bo", "Remove")
    visitor.look_over("remove-player")
    visitor.press("enter")
    assert len(household.everyone()) == 2
    visitor.choose("Remove", "Remove", "Back")
    assert len(household.everyone()) == 1 and "First player" in visitor.reads()


def test_the_interface_size_scales_a_menu(visitor):
    visitor.enter("settings")
    for size in (0.75, 1.25):
        visitor.stage.change_settings(interface_size=size)
        visitor.wait(1)
        assert visitor.page.root.get_sx() == pytest.approx(size)


def test_a_button_over_the_edge_is_noticed(visitor):
    visitor.page.place(Button("Astray", print), (0.0, 0.99))
    assert list(outside(visitor.page, visitor.stage.base.render2d)) == [
        f"widget {len(visitor.page.widgets) - 1}",
        "Astray",
    ]


@pytest.mark.parametrize(
    ("layout", "key", "said"),
    [
        ("Keyboard", "space", 'That was in use, so "Hop and drift" is now on Q.'),
        (
            "Shared keyboard, left",
            "arrow_up",
            'That was in use, so the other player\'s "Accelerate" is now on Q.',
        ),
        ("Keyboard", "q", None),
    ],
)
def test_rebinding_a_key_that_is_in_use_says_what_has_moved(visitor, layout, key, said):
    visitor.enter("settings")
    visitor.choose("Controls", layout, "Look back")
    visitor.press(key)
    assert [text for text in visitor.reads() if "in use" in text] == [said] * bool(said)
