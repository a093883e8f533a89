"""In a made-up language with no plain Latin letters, the real pages and HUDs must draw no English.

A new page belongs in one of these tours. They reach races through the menus, as a player does. On the way,
each page must keep within windows of every shape, and no player may read the name of a file. The language is
as wide as the widest real one, and its words must fit their places.
"""

import re
import shutil

import pytest
from msgspec import structs

from racer import language
from racer.ai.trace import Tracer
from racer.files import user_folder
from racer.input.keyboard import Keyboard
from racer.profile.cup import CUP_FILE
from racer.profile.player import BattleChoices, RaceChoices
from racer.screens.menus.choices import alone
from racer.screens.menus.title_layout import GROUPS
from racer.screens.modes.grand_prix import new_cup
from racer.track import library
from racer.track.set_pieces import PIECE_DESIGNS
from racer.track.storage.sharing import sharing_folder
from racer.ui.kit.menu import Menu
from racer.ui.kit.widgets import Button
from racer.ui.painted_track.card import EASEL
from racer.ui.workshop.words import word_for
from racer.view import style
from tests.support.gamepad_virtual import VirtualJoystick
from tests.support.messages import pseudo_language
from tests.support.network import Evening, wishes
from tests.support.network_window import plug_in
from tests.support.page_edges import watch_the_edges
from tests.support.page_fit import misfits_of_a_page, watch_the_fit
from tests.support.releases import RELEASE_1
from tests.support.short_tour import shorten_the_tour
from tests.support.small_arena import SMALL_ARENA, write_arena
from tests.support.tracks import oval_points, write_csv


@pytest.fixture
def drawn(monkeypatch):
    """Every text that is set, in the made-up language. Keys' labels and trees' nodes are left blank."""
    texts, set_text, rows = set(), style.Text.set, Tracer.rows
    monkeypatch.setattr(style.Text, "set", lambda self, text: texts.add(text) or set_text(self, text))
    monkeypatch.setattr(Keyboard, "label", lambda self, button: "#")
    monkeypatch.setattr(Tracer, "rows", lambda self: [row._replace(name="#") for row in rows(self)])
    language.use_catalogue(pseudo_language())
    yield texts
    language.use_catalogue()


def english_in(texts, home):
    names = {"Wet Paint", library.SHARED_SUFFIX, *language.LANGUAGES.values()}
    names |= {track.name for track in library.listings() if track.own}
    names |= {"Pat"}  # somebody on the network
    names |= {"Oval", "WET_PAINT_NETWORK"}  # a host's own track, and a setting
    names |= {"Yard", "A small yard."}  # the tour's own arena
    names |= {str(path) for path in home.rglob("*")}
    for path in (*home.glob("sharing/*.csv"), *home.glob("arenas/*")):
        names |= {path.name, path.stem, path.parent.name}
    names |= {"race"}  # a replay that somebody has named
    name = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    # A letter alone is a key of the keyboard on screen.
    return sorted(text for text in texts if len(text) > 1 and re.search("[A-Za-z]", re.sub(name, "", text)))


def settings(visitor):
    visitor.look_over("title")
    visitor.enter("settings")
    for label, page_id in (
        ("Picture", "picture-settings"),
        ("Colours", "colour-settings"),
        ("Sound", "sound-settings"),
        ("Assists", "assist-settings"),
        ("Comfort", "comfort-settings"),
    ):
        visitor.choose(label)
        visitor.look_over(page_id)
        visitor.choose("Back")
    visitor.choose("Language")
    visitor.look_over("language-settings")
    visitor.choose("Back", "Controls")
    visitor.look_over("controls")
    wheel = VirtualJoystick("#", [])
    try:
        visitor.choose("Set up a gamepad")
        visitor.wait(2)
        visitor.press("enter")
        visitor.wait_for("gamepad-question")
    finally:
        wheel.unplug()
    visitor.wait_for("gamepads")
    visitor.choose("Back", "Shared keyboard, left", "Brake")
    visitor.press("arrow_up")
    visitor.choose("Back")
    for layout in ("Keyboard", "Gamepad"):
        visitor.choose(layout, "Brake")
        visitor.look_over("press-a-button")
        visitor.choose("Cancel", "Back")


def players_and_the_garage(visitor):
    for group in GROUPS:
        visitor.enter(group)
        visitor.look_over(group)
    visitor.stage.profile.change(
        stars={str(event): 3 for event in range(14)}, looks=("toadstool", "balloons")
    )
    visitor.enter("garage")
    visitor.press("enter")
    visitor.look_over("garage")
    visitor.enter("players")
    visitor.choose("New player")
    visitor.type("Юля")
    visitor.choose("Done")
    visitor.enter("play-together")
    visitor.press("space", "enter", "arrow_right")
    visitor.enter("players")
    visitor.look_over("players")
    visitor.choose("First player", "Statistics", "Back", "Rename", "Cancel", "Remove")
    visitor.look_over("remove-player")


def quick_race_and_its_replay(visitor):
    visitor.enter("replays")
    visitor.look_over("no-replays")
    visitor.choose("Back")
    visitor.enter("race")
    visitor.look_over("choose-driver")
    visitor.press("enter")
    visitor.look_over("choose-track")
    visitor.choose("Rules")
    visitor.look_over("rules")
    visitor.choose("Laps", "Done")
    visitor.press("enter")
    visitor.wait(20)
    visitor.press("r", "f3")
    visitor.wait(30)
    visitor.press("p", "f3", "escape")
    visitor.look_over("paused")
    visitor.choose("Resume")
    visitor.wait_for("race-results")
    visitor.choose("Save replay", "Save picture")
    EASEL.submit(int).result()
    visitor.wait(1)
    visitor.enter("replays")
    visitor.look_over("replays")
    visitor.choose("Delete")
    visitor.look_over("delete-replay")
    visitor.choose("Cancel")
    visitor.press("enter")
    visitor.wait_for("replay")
    visitor.press("arrow_up", "enter", "e", *"ccccf")
    visitor.wait_for("photo")
    visitor.press("escape", "enter", "escape")
    visitor.look_over("replay-paused")
    visitor.choose("Highlights")
    visitor.wait_for("highlights")
    visitor.wait_for("replay")
    visitor.wait_for("replay-ended")


def time_trial(visitor):
    visitor.enter("time-trial")
    visitor.press("enter", "enter")
    visitor.wait_for("time-trial-results")
    visitor.choose("Try again")
    visitor.press("escape")
    visitor.choose(*["Ghosts"] * 4, "Resume")
    visitor.wait_for("time-trial-results")
    visitor.choose("Leave")
    visitor.look_over("choose-track")


def earlier_rules(visitor):
    shutil.copytree(
        RELEASE_1, user_folder(), dirs_exist_ok=True, ignore=shutil.ignore_patterns("[psc]*.json", "creek.*")
    )
    visitor.stage.profile.change(track="sample-loop", choices=RaceChoices(laps=2))
    visitor.enter("time-trial")
    visitor.press("enter")
    visitor.look_over("choose-track")
    visitor.press("enter")
    visitor.press("escape")
    visitor.choose(*["Ghosts"] * 5, "Resume")
    visitor.wait_for("time-trial-results")
    visitor.enter("replays")
    visitor.look_over("replays")
    visitor.choose("race")
    visitor.wait(2)
    visitor.stage.notice.update(60.0)
    visitor.wait(1)


def crew_cup(visitor):
    visitor.stage.profile.change(choices=RaceChoices(laps=1, karts=5, crews=True))
    cup(visitor)


def cup(visitor):
    stage = visitor.stage
    CUP_FILE.save(structs.replace(new_cup(stage, library.cups()[0], alone(stage)), tracks=("ring",)))
    visitor.go_to_title()
    visitor.look_over("title")
    stage.change_settings(flights=True)
    visitor.choose("Continue cup", "Next race")
    visitor.wait_for("race-results")
    visitor.choose("Standings", "Leave for now")
    visitor.enter("grand-prix")
    visitor.press("enter", "enter")
    visitor.look_over("replace-cup")
    visitor.go_to_title()
    visitor.choose("Continue cup", "To the podium")
    visitor.look_over("podium")
    visitor.choose("Done")
    visitor.enter("grand-prix")
    visitor.press("enter")
    visitor.look_over("choose-cup")


def creek_alone(visitor):
    visitor.enter("creek")
    visitor.press("enter")
    visitor.look_over("creek-setup")
    visitor.stage.change_settings(flights=True)
    visitor.choose("Go")
    visitor.press("f3")
    visitor.wait(40)
    visitor.press("f3", "escape")
    visitor.choose("Resume")
    visitor.wait_for("creek-results")


def battle(visitor):
    write_arena("arena-1", SMALL_ARENA)
    write_arena("arena-2", SMALL_ARENA.replace("format = 1", "format = 9"))
    visitor.stage.profile.change(arena="arena-1", battle=BattleChoices(minutes=1, karts=2, crew_count=2))
    visitor.enter("battle")
    visitor.press("enter")
    visitor.look_over("choose-arena")
    visitor.choose("Rules")
    visitor.look_over("battle-rules")
    visitor.choose("Done", "Yard")
    visitor.press("escape")
    visitor.choose("Resume")
    visitor.hold("arrow_left")
    visitor.wait_for("battle-results")
    visitor.release("arrow_left")
    visitor.choose("Save replay", "Save picture")
    EASEL.submit(int).result()
    visitor.enter("replays")
    visitor.look_over("replays")


def the_tour(visitor):
    shorten_the_tour(visitor)
    visitor.enter("tour")
    visitor.look_over("tour")
    visitor.press("enter")
    visitor.look_over("tour-briefing")
    visitor.choose("Go")
    visitor.press("escape")
    visitor.choose("Resume")
    visitor.wait_for("tour-result")
    visitor.choose("Wear it", "Map")
    visitor.press("arrow_right", "arrow_right", "enter", "enter")
    visitor.wait_for("tour-result")
    visitor.choose("To the podium")
    visitor.look_over("podium")
    visitor.go_to_title()
    visitor.choose("Today's event", "Go")
    visitor.wait_for("tour-result")
    visitor.choose("Leave")
    visitor.look_over("title")


def two_players(visitor):
    visitor.enter("play-together")
    visitor.press("space", "enter", "arrow_down", "arrow_down", "arrow_left", "space", "enter")
    visitor.look_over("party-modes")
    visitor.choose("Creek Run", "Go")
    visitor.press("escape")
    visitor.choose("Leave")
    visitor.look_over("leave-race")
    visitor.choose("Leave", "Back", "Quick race")
    visitor.press("enter")


def drive_a_track(visitor):
    visitor.enter("drive-a-track")
    visitor.look_over("drive-a-track")
    visitor.choose("Start driving")
    visitor.press("escape")
    visitor.look_over("paused")
    visitor.choose("Resume")
    visitor.hold("arrow_left")
    visitor.press("r")
    visitor.wait_for("your-track")
    visitor.release("arrow_left")
    visitor.choose("Back")


def workshop(visitor):
    visitor.enter("workshop")
    visitor.look_over("workshop")
    sharing_folder().mkdir()
    write_csv(sharing_folder() / "model.csv", oval_points().tolist() * 2)
    visitor.choose("Import")
    visitor.look_over("import-track")
    visitor.press("enter")
    visitor.look_over("import-warnings")
    write_csv(sharing_folder() / "model.csv", oval_points() / 100)
    visitor.choose("Back")
    visitor.press("enter")
    visitor.look_over("not-imported")
    visitor.choose("Back", "Back", "Oval", "Share it")
    visitor.look_over("track-exported")
    visitor.choose("Done", "Oval", "Rename")
    visitor.look_over("name")
    visitor.press("escape")
    visitor.choose("Oval", "Delete")
    visitor.look_over("delete-track")
    visitor.choose("Cancel", "Oval", "Edit")
    for tool in "123456789":
        visitor.press(tool, "tab", "enter", "arrow_up", "enter", "z")
    visitor.press("1", "tab", "tab", "tab", "9", "e")
    for kind in PIECE_DESIGNS:
        visitor.press("enter")
        visitor.look_over("choose-kind")
        visitor.choose(word_for(kind))
        visitor.press("c")
        visitor.look_over("adjust")
        visitor.choose("Delete")
    for choosing in (["enter", "enter"], ["enter"], ["enter"], ["enter", "enter"]):
        visitor.press("e", *choosing, "c")
        visitor.choose("Done")
    visitor.choose("Menu", "Sentence", "Done", "Menu")
    visitor.look_over("editor-menu")
    visitor.choose("Leave")
    visitor.look_over("save-changes")
    visitor.choose("Leave without saving", "Oval", "Edit", "Test lap")
    visitor.wait(60)


def recorded_laps(visitor):
    visitor.stage.profile.change(track="marigold-harbour")
    visitor.enter("echo")
    visitor.press("enter")
    visitor.look_over("recorded-laps")
    visitor.press("arrow_down", "enter")
    visitor.choose("Use it for a difficulty", "Done")
    visitor.press("enter")
    visitor.choose("Edit a copy")
    visitor.press("tab", "enter", "arrow_up", "enter")
    visitor.wait_for("lap-editor")


def hosting(visitor):
    evening = plug_in(visitor, Evening(name="Pat"))
    visitor.enter("network")
    visitor.choose("Your name")
    visitor.look_over("own-name")
    visitor.choose("Done", "Host a game", "Join code")
    visitor.type("12")
    visitor.choose("Done")
    visitor.look_over("host-a-game")
    visitor.choose("Open the game", "Ready", "Cancel", "Remove", "Back")
    guest = evening.join("guest", "Pat", code="12", driver=None)
    visitor.wait(30)
    guest.say(1)
    for _kind in range(3):
        visitor.choose("Vote")
        visitor.press("enter")
        visitor.choose("Rules")
        visitor.look_over("programme")
        visitor.choose(language.tr_in("kind of game", "Play"), "Done")
    visitor.choose("Say", "Hello!", "Remove", "Pat", "Cancel", "Ready", "Leave", "Leave")


def joining(visitor):
    evening = plug_in(visitor, Evening(own=wishes(), code="12", name="Pat"))
    evening.host.is_taking_races = False
    visitor.enter("network")
    visitor.choose("Join by address", "Done")
    visitor.look_over("address")
    visitor.type("10.0.0.1")
    visitor.choose("Done")
    visitor.wait_for("network-trouble")
    visitor.choose("Back", "Cancel")
    visitor.wait(3)
    visitor.look_over("network")
    visitor.choose("Pat")
    visitor.wait_for("join-code")
    visitor.type("12")
    visitor.choose("Done")
    visitor.wait_for("network-lobby")
    visitor.choose("Ready")
    visitor.stage.change_settings(flights=True)
    visitor.monkeypatch.setattr("racer.session.close_finish._CLOSE_S", 99.0)
    evening.host.start()
    visitor.wait_for(None)
    evening.host.race.is_away = True
    visitor.wait(60)
    visitor.press("escape")
    visitor.look_over("paused")
    visitor.wait_for("race-results")
    visitor.press("2")
    visitor.choose("Highlights")
    visitor.press("escape")
    visitor.choose("Scores")
    visitor.wait(10)
    evening.host.leave()
    visitor.wait_for("last-scores")


TOURS = (
    hosting,
    joining,
    settings,
    players_and_the_garage,
    quick_race_and_its_replay,
    time_trial,
    earlier_rules,
    cup,
    crew_cup,
    creek_alone,
    battle,
    the_tour,
    two_players,
    drive_a_track,
    workshop,
    recorded_laps,
)


def test_words_that_do_not_fit_are_found(stage):
    page = Menu(stage.base, "sample", "Title", [Button("Fine", print), Button("Far too long " * 12, print)])
    style.make_text(page.widgets[0].face, "Too wide " * 8, 0.05, (0.0, -0.02))
    faults = {(fault, words[:4]) for fault, words, *_ in misfits_of_a_page(page)}
    page.destroy()
    assert faults == {("too small", "Far "), ("out of its panel", "Too "), ("over each other", "Fine")}


@pytest.mark.parametrize("tour", TOURS)
def test_pages_fit_the_window_and_draw_no_english_nor_a_numbered_file(drawn, visitor, home, tour):
    outside, misfits = watch_the_edges(visitor), watch_the_fit(visitor)
    tour(visitor)
    assert english_in(drawn, home) == []
    assert [text for text in drawn if re.search(r"-\d{4}\b|autopilot", text.replace(str(home), ""))] == []
    assert outside == []
    assert misfits == set()
