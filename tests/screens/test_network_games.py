"""The window's side of a network game, against hosts and guests on a virtual clock."""

import threading

import pytest
from msgspec import structs

from racer.net.lobby.model import ScoreSheet
from racer.profile.network import NETWORK_FILE
from racer.profile.player import RaceChoices
from racer.replay.replay_file import load_replay
from racer.screens.network.connection import Connection
from racer.track import library
from racer.track.arena.arena_files import arena_file
from tests.support.network import HOST, USUAL, Evening, wishes
from tests.support.network_window import join_the_listed_game, plug_in
from tests.support.small_arena import SMALL_ARENA, write_arena


def ring():
    return library.open_track("ring").track


def racing_at(visitor, seconds):
    visitor.wait_until(lambda: visitor.screen.racing and visitor.screen.racing.state.time >= seconds)
    return visitor.screen.racing


def join_and_race(visitor, evening, seconds=0.0):
    evening.host.is_taking_races = False
    join_the_listed_game(visitor)
    visitor.wait_for("network-lobby")
    visitor.choose("Ready")
    evening.host.is_taking_races = True
    racing = racing_at(visitor, seconds)
    evening.host.is_taking_races = False
    assert racing.players
    return racing


def host_a_game(visitor, kind_steps=0):
    evening = plug_in(visitor, Evening())
    visitor.enter("network")
    visitor.choose("Host a game", *["Play"] * kind_steps, "Open the game")
    visitor.wait_for("network-lobby")
    return evening, visitor.screen.game


def test_a_guest_races_is_shown_the_hosts_result_and_keeps_the_track_and_a_replay(visitor, home):
    evening = plug_in(visitor, Evening(USUAL, karts=3, own=wishes()))
    racing = join_and_race(visitor, evening, 1.0)
    (own,) = racing.players
    assert own.entrant.name == "Saffron" and own.entrant.player_number == 1
    assert [viewport.kart for viewport in racing.presenter.view.viewports] == [own.id]
    assert not evening.host.race.minded, "the player's own controls drive"
    tags = visitor.stage.base.render.find_all_matches("**/player tag/**/+TextNode")
    assert {tag.node().get_wtext() for tag in tags} == {"Host", "Saffron"}

    visitor.wait_for("race-results")
    visitor.wait_until(lambda: racing.race.outcome)
    assert {"You", "Online"} <= set(visitor.reads()) and not any("Player" in it for it in visitor.reads())
    visitor.wait(30)
    assert min(kart.speed for kart in racing.state.karts) > 3.0, "they drive on behind the results"
    visitor.choose("Save replay", "Keep this track")
    assert (
        library.has_track(evening.host.race.state.track.design) and "Keep this track" not in visitor.reads()
    )
    tape = load_replay(home / "replays" / "oval-0001.replay")
    assert tape.setup.players[0] == own.id and tape.checksums == evening.host.race.tape().checksums

    visitor.choose("Ready for the next")
    visitor.look_over("network-scores")
    evening.host.is_taking_races = True
    visitor.wait_until(lambda: visitor.screen.racing is not racing)
    assert visitor.screen.racing.race.number == 2


def test_a_pause_or_lost_focus_gives_the_kart_to_an_ai_and_stops_nothing(visitor):
    evening = plug_in(visitor, Evening(venue=ring(), laps=9, own=wishes()))
    racing = join_and_race(visitor, evening)
    for interrupt in (lambda: visitor.press("escape"), visitor.screen.lose_focus):
        interrupt()
        before = racing.state.time
        visitor.wait(10)
        assert racing.state.time > before + 0.8 and evening.host.race.minded == racing.race.karts
        assert "An AI is minding your kart until you resume." in visitor.reads()
        visitor.choose("Resume")
        visitor.wait(10)
        assert not evening.host.race.minded


def test_signs_say_who_is_awaited_who_is_minded_and_when_the_connection_is_poor(visitor):
    evening = plug_in(visitor, Evening(venue=ring(), laps=9, own=wishes()))
    slow = evening.join("Slow", driver=None)
    slow.wish(wishes(ready=True))
    racing = join_and_race(visitor, evening, -9.0)
    visitor.wait(5)
    assert "Waiting for the others" in visitor.reads() and not racing.presenter._audio.paused
    racing_at(visitor, 0.0)
    assert "An AI is minding Slow" in visitor.reads() and "Waiting for the others" not in visitor.reads()
    evening.host.say(1)
    visitor.press("3")
    visitor.wait(3)
    assert (
        "Host: Good luck!\nSaffron: Well driven!" in visitor.reads()
        and "Poor connection" not in visitor.reads()
    )

    player, host = evening.players[HOST], evening.unplug(HOST)
    visitor.wait(12)
    assert "Poor connection" in visitor.reads()
    visitor.wait_for("network-trouble")
    visitor.press("space")  # which was meant for a drift
    visitor.look_over("network-trouble")
    evening.machines[HOST], evening.players[HOST] = host, player
    visitor.choose("Try again")
    assert racing_at(visitor, 0.0).race.karts == racing.race.karts


def test_somebody_who_comes_late_watches_any_kart_and_then_sees_the_results(visitor):
    evening = plug_in(visitor, Evening(karts=3, own=wishes()))
    evening.until_racing(1.0)
    evening.host.is_taking_races = False
    join_the_listed_game(visitor)
    racing = racing_at(visitor, 3.0)
    (viewport,), watched = racing.presenter.view.viewports, set()
    for _ in range(6):
        visitor.press("arrow_right")
        watched.add(viewport.kart)
        assert f"Watching {racing.state.karts[viewport.kart].entrant.name}" in visitor.reads()
    assert len(watched) > 1
    visitor.screen.lose_focus()
    assert racing.pages.page is None
    visitor.wait_for("race-results")
    assert not {"You", "Save replay"} & set(visitor.reads())


def test_a_typed_address_asks_for_the_code_until_it_is_right_and_is_remembered_with_the_name(visitor):
    evening = plug_in(visitor, Evening(code="Otter"))
    visitor.enter("network")
    visitor.choose("Your name")
    visitor.type("Ann")
    visitor.choose("Done", "Join by address")
    visitor.type("10.0.0.1")
    visitor.choose("Done")
    visitor.wait_for("network-trouble")
    visitor.choose("Back")
    visitor.type("127.0.0.1")
    visitor.choose("Done")
    for code, remark in (("stoat", "This game needs a join code"), ("otter", "That is not the join code")):
        visitor.wait_for("join-code")
        assert any(it.startswith(remark) for it in visitor.reads()) and not NETWORK_FILE.load()[0].addresses
        visitor.type(code)
        visitor.choose("Done")
    visitor.wait_for("network-lobby")
    assert [it.name for it in evening.host.lobby.members] == ["Ann"]
    visitor.choose("Leave", "Leave")
    visitor.wait(3)
    assert not evening.host.lobby.members and {"127.0.0.1", "Ann"} <= set(visitor.reads())


def test_the_list_marks_another_version_and_drops_a_game_that_has_gone(visitor, monkeypatch):
    evening = plug_in(visitor, Evening())
    monkeypatch.setattr("racer.net.search.VERSION", 0)
    visitor.enter("network")
    visitor.wait(3)
    visitor.press("arrow_down", "arrow_down", "arrow_down")
    assert {"Host", "another version"} <= set(visitor.reads())
    evening.unplug(HOST)
    visitor.wait(60)
    assert "Host" not in visitor.reads()
    visitor.press("enter")
    visitor.look_over("host-a-game")


def test_a_host_sees_votes_and_marks_changes_the_rules_and_removes_somebody(visitor):
    evening, host = host_a_game(visitor)
    ann, bo = evening.join("Ann", players=2, driver=None), evening.join("Bo", driver=None)
    visitor.wait(25)
    ann.wish(structs.replace(ann.wishes, vote="Toadstool Hollow"))
    bo.say(0)
    visitor.choose("Vote")
    visitor.press("enter")
    visitor.wait(3)
    shown = set(visitor.reads())
    assert {"127.0.0.1", "Ann", "Ann 2", "Toadstool Hollow", "2 votes", "Marigold Harbour", "1 vote"} <= shown
    assert any(it.endswith(" ms") for it in shown)
    visitor.choose("Rules", "Play", "Play", "Time")
    assert host.lobby.programme.kind == "race"
    visitor.choose("Done", "Remove", "Bo", "Remove")
    visitor.wait(5)
    assert (ann.lobby.programme.kind, ann.lobby.programme.minutes) == ("battle", 4) and bo.trouble
    visitor.go_to_title()
    evening.run(1)
    assert "ended the game" in str(ann.trouble)


def test_two_at_the_hosts_machine_share_its_screen_and_it_runs_the_race_under_the_scores(visitor):
    visitor.stage.profile.change(choices=RaceChoices(laps=1, karts=3))
    evening, host = host_a_game(visitor)
    guest = evening.join("Ann", driver=None)
    visitor.choose("Split screen")
    visitor.press("space", "enter", "space", "enter")
    visitor.wait_for("network-lobby")
    host.wish(structs.replace(host.wishes, vote=ring().name))
    visitor.wait(5)
    visitor.choose("Start now")
    racing = racing_at(visitor, 0.0)
    assert [viewport.kart for viewport in racing.presenter.view.viewports] == host.race.karts
    assert len(host.race.karts) == 2 and host.wishes.vote is None
    visitor.wait_for("race-results")
    visitor.choose("Scores", "Lobby")
    before = racing.state.tick
    visitor.wait_until(lambda: guest.race.outcome and guest.lobby.scores.races_run == 1)
    visitor.wait(1)
    assert racing.state.tick > before


def test_a_cup_ends_on_a_podium_and_its_scores_outlast_the_host(visitor):
    evening = plug_in(visitor, Evening(venue=ring(), karts=3, own=wishes()))
    evening.host.schedule.scores = ScoreSheet("Primer Cup", 3, 4)
    join_and_race(visitor, evening)
    visitor.wait_for("race-results")
    assert "Ready for the next" not in visitor.reads()
    visitor.choose("Scores")
    visitor.wait_until(lambda: "After 4 of 4 races" in visitor.reads())
    visitor.choose("To the podium")
    visitor.look_over("podium")
    visitor.wait_until(lambda: visitor.screen.page.seconds > 3)
    assert visitor.stage.base.render.find("podium") and not visitor.stage.base.render.find("race")
    assert {row.name for row in evening.host.lobby.scores.rows} <= set(visitor.reads())
    evening.host.leave()
    visitor.wait_for("last-scores")
    assert {"Primer Cup", "Try again", "Saffron"} <= set(visitor.reads())
    assert visitor.stage.base.render.find("race") and not visitor.stage.base.render.find("podium")
    visitor.choose("Results", "Scores", "Leave")
    visitor.look_over("network")


def test_an_onlooker_at_a_battle_is_not_taken_for_the_person_whom_they_follow(visitor):
    write_arena("yard", SMALL_ARENA)
    evening = plug_in(visitor, Evening(venue=arena_file("yard").open(), own=wishes()))
    evening.until_racing()
    join_the_listed_game(visitor)
    racing_at(visitor, 1.0).presenter.view.viewports[0].follow(evening.host.race.karts[0])
    visitor.wait(1)
    assert "Host" in visitor.reads() and "You" not in visitor.reads()


def test_a_battles_results_are_the_hosts(visitor):
    write_arena("yard", SMALL_ARENA)
    evening = plug_in(visitor, Evening(venue=arena_file("yard").open(), own=wishes()))
    visitor.stage.change_settings(flights=True)
    racing = join_and_race(visitor, evening, -9.0)
    assert {"Battle 1", "Yard"} <= set(visitor.reads())
    visitor.wait_for("battle-results")
    assert racing.state.paint.stores() == evening.host.race.outcome.paint.stores()
    assert {"Host", "Saffron", "1"} <= set(visitor.reads())
    visitor.choose("Highlights")
    assert visitor.page_ids[-1] == "highlights"
    visitor.press("escape")
    visitor.choose("Scores")
    visitor.look_over("network-scores")


@pytest.mark.parametrize("stalled_s, is_served", [(0.0, False), (1.0, True)])
def test_a_connection_is_served_while_the_window_draws_no_frames(stalled_s, is_served):
    class StalledWire:
        now, sent = 0.0, threading.Event()
        receive = close = lambda *_: None

        def send(self, game):
            self.sent.set()

    wire = StalledWire()
    connection = Connection(Evening().host, wire)
    wire.now = stalled_s
    assert wire.sent.wait(30 if is_served else 0.2) == is_served
    connection.close()
