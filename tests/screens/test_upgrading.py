"""Somebody who played release 1.0.0 finds all that they had, through the real menus."""

import shutil

import pytest
from msgspec import structs

from racer.profile.cup import CUP_FILE
from racer.screens.stage import Memory, Stage
from racer.ui.kit.trail import TRAIL
from tests.support.releases import RELEASE_1
from tests.support.visitor import Visitor, strike


@pytest.fixture
def visitor(base, home, monkeypatch):
    shutil.copytree(RELEASE_1, home, dirs_exist_ok=True)
    TRAIL.__init__()
    stage = Stage(base, Memory())
    stage.settings.override(quality="low", full_screen=False, interface_size=1.0, flights=False)
    stage.catch_up_with_quality()
    made = Visitor(stage, monkeypatch)
    made.go_to_title()
    yield made
    made.leave()
    strike(stage)
    assert not list(home.rglob("unreadable-*"))


def shows(visitor, *texts):
    return set(texts) <= set(visitor.reads())


def test_their_trophy_and_their_cup(visitor):
    visitor.enter("grand-prix")
    visitor.press("enter")
    assert shows(visitor, "Primer Cup", "Your best: 2nd")
    visitor.go_to_title()
    assert shows(visitor, "Primer Cup: race 2 of 4")
    visitor.choose("Continue cup")
    assert shows(visitor, "Saffron", "6", "Sprat", "3", "Dumpling", "1")
    visitor.choose("Next race")
    setup = visitor.screen.session.state.setup
    assert [it.name for it in setup.roster] == ["Dumpling", "Sprat", "Saffron"]
    assert (setup.rules.laps, setup.rules.items, setup.rules.speed_class) == (2, False, 30)
    assert visitor.screen.entry.key == "toadstool-hollow" and visitor.screen.entry.mirror
    assert CUP_FILE.load()[0].points == [3, 1, 6]


def test_their_record_and_its_ghost(visitor):
    profile = visitor.stage.profile
    profile.change(choices=structs.replace(profile.value.choices, mirror=False, speed_class=25))
    visitor.enter("time-trial")
    visitor.press("enter")
    assert shows(visitor, "Sample Loop", "Under earlier rules", "0:38.163")
    visitor.press("enter")
    visitor.wait(25)
    assert shows(visitor, "Under earlier rules", "0:38.163")
    assert any("Earlier rules" in text for text in visitor.reads())  # the gap to its ghost


def test_their_track_and_their_lap(visitor):
    visitor.enter("workshop")
    visitor.choose("Sample Loop", "Edit")
    assert visitor.screen.history.now.design.tunnels[0].end == 130
    visitor.enter("echo")
    visitor.press("enter")
    visitor.choose("Tidy (easy, hard)", "Race its echo")
    assert "Tidy" in [kart.entrant.name for kart in visitor.screen.session.state.karts]


def test_their_replays(visitor):
    for name, place in (("race", "Sample Loop"), ("creek", "Creek Run")):
        visitor.enter("replays")
        assert shows(visitor, name, place, "Earlier rules")
        visitor.choose(name)
        visitor.wait(25)
        assert all(abs(kart.speed) > 1 for kart in visitor.screen.screening.state.karts)
