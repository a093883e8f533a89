"""Who is in a game and what they play, on a virtual clock."""

from msgspec.structs import replace

from racer.net import keeping, troubles
from racer.net.host import WAITS_FOR_LOADING_S
from racer.net.lobby.model import Programme
from racer.net.lobby.room import WAITS_FOR_THE_IDLE_S, WAITS_FOR_THE_UNREADY_S
from racer.profile.player import RaceChoices
from racer.track import library
from racer.track.arena.arena_files import arena_files
from tests.support.battles import YARD
from tests.support.network import HOST, SHORT, USUAL, Evening, wishes


def in_the_lobby(evening, *addresses, **more):
    guests = [evening.join(address, driver=None, **more) for address in addresses]
    evening.until(lambda: all(it.trouble or it.lobby.members for it in guests))
    return guests


def test_everybody_sees_the_same_lobby_with_plain_and_distinct_names():
    evening = Evening(USUAL, own=wishes())
    evening.players.clear()
    guests = in_the_lobby(evening, "a", "b", name="\x01red\x02Ann\n")
    guests[0].wish(wishes(2, ready=True, vote=SHORT.name))
    evening.run(3)
    evening.until(lambda: evening.host.has_told_everybody)
    lobby = evening.host.lobby
    assert guests[0].lobby == guests[1].lobby == lobby and lobby.people == 4
    assert [member.name for member in lobby.members] == ["Host", "red Ann", "red Ann (2)"]
    assert all(120 < member.delay_ms < 200 for member in lobby.members[1:])


def test_a_game_holds_twelve_people():
    evening = Evening()
    three = in_the_lobby(evening, "a", "b", players=4) + in_the_lobby(evening, "c", players=3)
    (late,) = in_the_lobby(evening, "d", players=2)
    (last,) = in_the_lobby(evening, "e")
    last.wish(wishes(4))
    evening.run(0.5)
    assert "no room" in str(late.trouble) and not any(it.trouble for it in (*three, last))
    assert evening.host.lobby.people == 12


def test_phrases_reach_everybody_but_not_in_a_flood():
    evening = Evening(USUAL)
    speaker, listener = in_the_lobby(evening, "a", "b")
    for _ in range(20):
        speaker.say(2)
    evening.run(1.5)
    assert [(it.name, it.phrase) for it in listener.remarks] == [("a", 2)] * 3


def test_somebody_who_is_removed_is_told_and_cannot_come_back():
    evening = Evening()
    pest, friend = in_the_lobby(evening, "pest", "friend")
    evening.host.remove(pest.member)
    (again,) = in_the_lobby(evening, "elsewhere", name="Other", token="pest")
    evening.run(0.3)
    assert "removed" in str(pest.trouble) and again.trouble == pest.trouble
    assert [member.name for member in friend.lobby.members] == ["friend"]


def test_the_most_votes_win_and_one_who_is_never_ready_or_never_loads_holds_nobody_for_long():
    evening = Evening(venue=None, karts=4)
    keen, idle = in_the_lobby(evening, "keen", "idle")
    keen.wish(wishes(2, ready=True, vote="Teacup Tumble"))
    idle.wish(wishes(vote="Sherbet Lake"))
    evening.until(lambda: idle.lobby.starts_in_s)
    evening.until(lambda: idle.race and keen.race, WAITS_FOR_THE_UNREADY_S + 3)
    state = idle.race.state
    assert state.setup.ground.name == "Teacup Tumble" and not keen.wishes.ready
    assert [state.karts[kart].entrant.name for kart in keen.race.karts] == ["keen", "keen 2"]
    evening.until(lambda: evening.host.race.state.time > 0, WAITS_FOR_LOADING_S + 4)
    assert len(evening.host.race.minded) == 3


def test_a_cup_keeps_its_points_and_its_rivals_and_they_outlast_the_host():
    evening = Evening(venue=None, kind="cup", karts=3)
    (guest,) = in_the_lobby(evening, "a")
    guest.wish(wishes(vote=library.cups()[1].name))
    evening.run(0.2)
    tracks, grids = [], []
    for _ in range(4):
        evening.host.start()
        state = evening.host.race.state
        tracks.append(state.setup.ground.name)
        grids.append([entrant.name for entrant in state.setup.roster])
        for kart in state.standings:
            kart.finish_time = -10.0
        evening.until(lambda: guest.lobby.scores.races_run == len(tracks) and guest.race.outcome)
    evening.host.leave()
    evening.until(lambda: guest.trouble)
    scores = guest.lobby.scores
    assert tracks == [it.name for it in library.cups()[1].tracks] and grids[1] == grids[0][::-1]
    assert guest.trouble == troubles.HOST_LEFT and not scores.is_in_a_cup
    assert len(scores.rows) == 3 and sum(row.points for row in scores.rows) == 4 * (6 + 3 + 1)


def test_a_track_that_a_guest_lacks_is_sent_and_kept_unmirrored_under_a_free_name():
    sent = library.add_user_track(SHORT)
    evening = Evening(USUAL, venue=None)
    evening.host.change(Programme(choices=RaceChoices(karts=1, mirror=True)))
    (guest,) = in_the_lobby(evening, "a")
    guest.wish(wishes(ready=True, vote=SHORT.name))
    evening.until(lambda: guest.race)
    assert not keeping.is_new_here(guest.race)
    other = sent.path.read_text().replace("format = 1", "format = 1\nlaps = 9")
    sent.path.write_text(other)  # the guest has another track of that name
    assert keeping.is_new_here(guest.race)
    kept = library.open_track(keeping.keep(guest.race)).track.design
    assert kept == replace(SHORT.design, name=f"{SHORT.name} 2") and sent.path.read_text() == other


def test_an_arena_is_kept_too():
    evening = Evening(venue=YARD)
    (guest,) = in_the_lobby(evening, "a")
    evening.host.start()
    evening.until(lambda: guest.race)
    assert keeping.is_new_here(guest.race)
    assert [keeping.keep(guest.race) for _ in range(2)] == ["Yard", "Yard 2"] and not keeping.is_new_here(
        guest.race
    )
    assert arena_files()[-1].open().floor_m2 == YARD.floor_m2


def test_a_host_that_vanishes_is_given_up():
    evening = Evening()
    (guest,) = in_the_lobby(evening, "a")
    evening.unplug(HOST)
    evening.until(lambda: guest.trouble, 20)
    assert guest.trouble == troubles.LOST


def test_one_who_is_ready_is_not_kept_waiting_for_ever():
    evening = Evening()
    keen, *_ = in_the_lobby(evening, "keen", "idle", "asleep")
    keen.wish(wishes(ready=True))
    evening.until(lambda: keen.race, WAITS_FOR_THE_IDLE_S + 2)
    assert evening.now > WAITS_FOR_THE_UNREADY_S + 5


def test_a_track_that_cannot_be_played_leaves_the_ballot_and_another_is_raced():
    path = library.add_user_track(SHORT).path
    path.write_text(path.read_text() + "ramps = [{ at = 9000 }]\n")
    (damaged := path.parent.with_name("x" * 70)).mkdir()
    (damaged / path.name).write_text("?")
    evening = Evening(venue=None)
    (guest,) = in_the_lobby(evening, "a")
    guest.wish(wishes(ready=True, vote=SHORT.name))
    evening.until(lambda: guest.race)
    assert len(evening.host.problems) == 1 and len(guest.lobby.ballot) == len(library.shipped_tracks())


def test_points_belong_to_a_person_and_not_to_a_name():
    evening = Evening(karts=3)
    (first,) = in_the_lobby(evening, "a")

    def race():
        evening.host.start()
        for kart in evening.host.race.state.karts:
            kart.finish_time = -10.0
        evening.until(lambda: not evening.host.is_racing)
        return evening.host.lobby.scores.rows

    leader = race()[0]
    first.leave()
    in_the_lobby(evening, "b", name=leader.name)
    (newcomer,) = [row for row in race() if row.is_a_person and row.name == leader.name]
    assert leader.points > 0 and newcomer.points == newcomer.latest


def test_a_watcher_cannot_end_the_race_of_somebody_who_has_dropped_and_the_host_can_remove_them():
    evening = Evening()
    racer = evening.join("racer")
    evening.until_racing()
    (watcher,) = in_the_lobby(evening, "watcher")
    evening.until(lambda: watcher.race)
    racer.leave()
    watcher.wish(wishes(ready=True))
    evening.run(1)
    assert evening.host.is_racing and not watcher.lobby.members[0].is_connected and racer.trouble is None
    evening.host.remove(racer.member)
    (again,) = in_the_lobby(evening, "elsewhere", name="racer", token="racer")
    assert "removed" in str(again.trouble) and evening.host.lobby.people == 1


def test_a_second_copy_of_the_game_does_not_take_the_kart_of_one_that_is_loading():
    evening = Evening()
    in_the_lobby(evening, "a")
    evening.host.start()
    evening.unplug("a")
    evening.run(2)
    (twin,) = in_the_lobby(evening, "twin", name="a", token="a")
    assert [member.name for member in twin.lobby.members] == ["a", "a (2)"]
