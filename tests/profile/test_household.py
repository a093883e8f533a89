"""Several named players on one machine."""

import shutil

import pytest
from msgspec import structs

from racer.files import InputError
from racer.profile.cup import CUP_FILE, cup_to_continue, end_cup, keep_cup
from racer.profile.household import last_household
from racer.profile.player import PROFILE_FILE
from racer.profile.records import RecordBook
from racer.profile.settings import NO_ASSISTS, Help
from racer.sim.setup import Rules
from racer.track.storage.track_file import read_design
from tests.support.releases import RELEASE_1

TRACK = "tracks/sample-loop/track.toml"
HELPED = Help(steering=True, auto_accelerate=True)


def start():
    return last_household(pytest.fail)


def names(household):
    return [each.name for each in household.everyone()]


def what_is_won(household):
    book = RecordBook(
        read_design(RELEASE_1 / TRACK),
        Rules(laps=2),
        pytest.fail,
        folder=household.folder,
    )
    return household.profile.value.trophies, cup_to_continue(household.folder)[0], book.earlier.record


def files_in(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def upgraded(home):
    shutil.copytree(RELEASE_1, home)
    return start()


def test_what_release_1_stored_is_the_first_player_whole(upgraded):
    trophies, cup, record = what_is_won(upgraded)
    assert (trophies, cup.points, record.medal) == ({"Primer Cup": 2}, [3, 1, 6], "silver")
    assert upgraded.assists == (HELPED, Help(), Help(), Help())
    assert upgraded.profile.value == PROFILE_FILE.load()[0] and names(upgraded) == ["First player"]


def test_a_new_player_starts_afresh_and_touches_nothing_of_the_first(upgraded, home):
    first, cup = what_is_won(upgraded), CUP_FILE.load()[0]
    upgraded.add("Bo")
    assert what_is_won(upgraded) == ({}, None, None) and upgraded.assists == NO_ASSISTS
    upgraded.profile.change(stars={"one": 3}, trophies={"Primer Cup": 1})
    upgraded.change_assists(0, Help(steering=True))
    keep_cup(cup, upgraded.folder)
    end_cup(cup, upgraded.folder)

    later = start()
    assert (later.name, later.profile.value.star_count) == ("Bo", 3)
    later.switch_to("")
    assert what_is_won(later) == first and later.assists[0] == HELPED
    now = files_in(home)
    assert [path.name for path, was in files_in(RELEASE_1).items() if now[path] != was] == ["settings.json"]


@pytest.mark.parametrize(
    "name", ["../../up", "CON", "a/b\\c:*?", "{name} %s", "Юля 🐸", "\x01red\x01Al\x02", "."]
)
def test_a_name_is_only_text(home, name):
    household = start()
    household.add(name)
    shown = household.name
    assert shown.isprintable() and (shown == name or not name.isprintable()) and start().name == shown
    household.remove(next(each for each in household.everyone() if each.name == shown))
    (kept,) = (home / "deleted").iterdir()
    assert (kept / "profile.json").exists() and list(home.parent.iterdir()) == [home]


def test_two_players_cannot_share_a_name():
    household = start()
    household.add("Ana")
    with pytest.raises(InputError, match="another player"):
        household.add(" ANA ")
    with pytest.raises(InputError, match="another player"):
        household.rename("", "ana")
    household.rename(household.folder, "ANA")
    assert names(household) == ["ANA", "First player"]


def test_removing_the_first_player_keeps_their_files_and_leaves_what_is_everybodys(upgraded, home):
    (first,) = upgraded.everyone()
    with pytest.raises(InputError, match="only player"):
        upgraded.remove(first)
    upgraded.add("Bo")
    upgraded.remove(first)
    (home / "records" / "autopilot").mkdir(parents=True)
    assert names(start()) == ["Bo"] and (home / TRACK).exists()
    kept, stored = files_in(home / "deleted" / "player-first-player-0001"), files_in(RELEASE_1)
    assert len(kept) == 4 and all(stored[path] == content for path, content in kept.items())


def test_a_player_whom_another_copy_has_removed_gives_way_to_one_who_is_left():
    here = start()
    here.add("Bo")
    there = start()
    there.remove(there.everyone()[0])
    here.catch_up()
    assert here.name == "First player" and names(here) == ["First player"]


def test_a_damaged_profile_costs_only_its_own_player(upgraded, home):
    upgraded.add("Bo")
    (home / upgraded.folder / "profile.json").write_text("{")
    said = []
    household = last_household(said.append)
    assert len(said) == 1 and len(list(home.rglob("unreadable-*"))) == 1
    household.switch_to("")
    assert household.profile.value.trophies == {"Primer Cup": 2}


def test_a_named_player_brings_their_looks_and_assists_to_any_seat(upgraded):
    upgraded.profile.change(stars={"one": 1}, looks=("party_hat",))
    upgraded.add("Bo")
    upgraded.give_seat(2, "")
    household = start()
    assert [household.looks_in(seat) for seat in range(4)] == [(), (), ("party_hat",), ()]
    assert household.assists == (Help(), Help(), HELPED, Help())
    household.change_assists(2, Help(steering=True))
    assert PROFILE_FILE.load()[0].assists[0] == Help(steering=True)
    household.remove(household.everyone()[1])
    assert household.in_seat(2) is None and household.assists == NO_ASSISTS


def test_two_copies_add_up_their_statistics():
    here, there = start(), start()
    here.profile.change(statistics={"laps": 3})
    there.profile.change(statistics={"laps": 2, "bugs": 1})
    assert start().profile.value.statistics == {"laps": 5, "bugs": 1}


def test_only_what_has_been_earned_is_worn():
    profile = structs.replace(start().profile.value, stars={"one": 3}, looks=("crown", "pennant", "no such"))
    assert profile.worn == ("pennant",)
